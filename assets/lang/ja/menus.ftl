### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = 日本語

# en: Cut the signal
menus-motto = シグナルを断て

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = つづきから

# en: New game
menus-new_game = はじめから

# en: Load
menus-load = ロード

# en: Options
menus-options = 設定

# en: Credits
menus-credits = クレジット

# en: Quit
menus-quit = 終了

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = 2人プレイ

# en: Tam joins here
menus-tam_joins = タムがここで参加

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = タムは2台目のコントローラーか矢印キーで操作。Nでジャンプ、Jで攻撃、Kでケーブル、Lでガード、Iで射撃、Oで使う、右Shiftでダッシュ。レンはキーボードの左側を使います。

# en: Tam leaves
menus-tam_leaves = タムが抜ける

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = レンはひとりで進みます。2人で見つけた物はすべて残ります。

# en: Invite a friend online
menus-host_online = オンラインで友達を招待

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = 招待コードをコピーします。友達に送ると、タムとして参加できます。自分のセーブで遊び、待つ間も先へ進めます。

# en: Join a friend online
menus-join_online = 友達のゲームに参加

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = 友達の招待コードをコピーしてから選んでください。自分のゲームは一時中断され、セーブには影響しません。

# en: Go offline
menus-go_offline = 接続を切る

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = オンラインプレイを終了し、出した招待も無効にします。

# en: Haul up
menus-haul_up = 助ける

# en: Choose
menus-choose = 決定

# en: Back
menus-back = 戻る

# en: Change
menus-change = 変更

# en: Less
menus-less = 減らす

# en: More
menus-more = 増やす

# en: Next
menus-next = 次へ

# en: Next page
menus-next_page = 次のページ

# en: Skip
menus-skip = 飛ばす

# en: Continue
menus-go_on = 続ける

# en: Faster
menus-faster = 早送り

# en: Leave
menus-leave = 出る

# en: OK
menus-ok = OK

# en: Cancel
menus-no = やめる

# en: On
menus-on = オン

# en: Off
menus-off = オフ

# en: Autosave
menus-auto = オートセーブ

# en: Slot 1
menus-slot1 = スロット1

# en: Slot 2
menus-slot2 = スロット2

# en: Slot 3
menus-slot3 = スロット3

# en: No slot
menus-no_slot = なし

# en: Trial run
menus-trial = お試し

# en: Empty
menus-slot_empty = 空き

# en: Damaged; backup found
menus-slot_previous = 破損（バックアップあり）

# en: Damaged
menus-slot_damaged = 破損

# en: From a newer version
menus-slot_newer = 新しいバージョンのデータ

# en: Two different saves
menus-slot_conflict = 異なるセーブが2つ

# en: Only the autosave is left
menus-slot_autosave_only = オートセーブのみ残存

# en: Save
menus-save = セーブ

# en: Saved
menus-saved = セーブ済

# en: Delete
menus-delete = 削除

# en: Overwrite
menus-overwrite = 上書き

# en: Load the backup
menus-load_previous = バックアップをロード

# en: Load the save
menus-load_save = セーブをロード

# en: Load the autosave
menus-load_autosave = オートセーブをロード

# en: Keep both: move the autosave to an empty slot
menus-keep_both = 両方残す：オートセーブを空きスロットへ移す

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = { $slot }を削除しますか？元には戻せません。

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = { $slot }のオートセーブを削除しますか？そのゲームは最後のセーブまで戻ります。元には戻せません。

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot }にはすでにデータがあります。上書きしますか？元には戻せません。

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }の最新のセーブは破損しています。ひとつ前のものは無事です：{ $place }（{ $time }）

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }のファイルがひとつ破損しています。こちらはまだ読み込めます：

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot }に異なるセーブが2つあります。

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }のセーブは失われましたが、オートセーブは残っています。

# en: Save: { $place }, at { $time }
menus-about_save = セーブ：{ $place }（{ $time }）

# en: Backup: { $place }, at { $time }
menus-about_previous = バックアップ：{ $place }（{ $time }）

# en: Autosave: { $place }, at { $time }
menus-about_autosave = オートセーブ：{ $place }（{ $time }）

# en: Loading one replaces the other.
menus-other_is_lost = 一方をロードすると、もう一方は上書きされます。

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = このセーブは破損しており、バックアップもありません。ファイルはセーブフォルダに残してあります。

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = このセーブは新しいバージョンのHotspliceのものです。変更せずに残してあります。

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = セーブ失敗：ディスクに空きがありません。前回のセーブは無事です。

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = セーブ失敗：セーブフォルダに書き込めません。前回のセーブは無事です。

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = セーブ失敗：新しいバージョンのHotspliceのセーブのため、変更せずに残してあります。

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = オートセーブのみ実行：スロットに別のセーブがあります。スロットをロードして、どちらかを選んでください。

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = セーブ失敗：ファイルを書き込めませんでした。前回のセーブは無事です。

# en: The controller was disconnected.
menus-pad_unplugged = コントローラーの接続が切れました。

# en: Game
menus-game = ゲーム

# en: Map
menus-map = 地図

# en: Gear
menus-gear = 装備

# en: Logs
menus-logs = 記録

# en: Resume
menus-resume = 再開

# en: Skip the scene
menus-skip_scene = シーンを飛ばす

# en: Save and quit
menus-save_and_quit = セーブして終了

# en: Time
menus-time = 時間

# en: Completion
menus-completion = 達成率

# en: Scrap
menus-scrap = くず鉄

# en: Deaths
menus-deaths = 死亡回数

# en: Zoom
menus-zoom = ズーム

# en: Pin
menus-pin = ピン

# en: This place is on no map.
menus-map_empty = ここはどの地図にも載っていない。

# en: You
menus-mark_hero = 自分

# en: Objective
menus-mark_objective = 目的地

# en: Checkpoint
menus-mark_checkpoint = 復帰地点

# en: Station
menus-mark_station = 駅

# en: Shop
menus-mark_shop = 店

# en: Unexplored
menus-mark_exit = 未探索

# en: Needs gear
menus-mark_gate = 装備が必要

# en: Needs { $gear }
menus-mark_gate_needs = { $gear }が必要

# en: Pin
menus-mark_pin = ピン

# en: Something to find
menus-mark_find = 未回収の品

# en: A great machine
menus-mark_boss = 大型機械

# en: Kit
menus-shelf_basics = 基本

# en: Rig
menus-shelf_unlocks = 機材

# en: Modules
menus-shelf_modules = モジュール

# en: Empty socket
menus-gear_missing = 空のソケット

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = ここに合う部品が、街のどこかにある。

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = ここに合う品は、どこかの店で売っている。

# en: Fitted: { $done } of { $all }
menus-gear_found = 装着：{ $done }/{ $all }

# en: Fit
menus-fit = 装着

# en: Take out
menus-take_out = 外す

# en: Fitted
menus-module_fitted = 装着中

# en: Spare. Fit it at a checkpoint.
menus-module_spare = 予備。復帰地点で装着できる。

# en: Spare
menus-module_free = 予備

# en: Spare. Take another out first.
menus-module_full = 予備。先にどれかを外そう。

# en: { $done } of { $all }
menus-logs_found = { $done }/{ $all }

# en: Not found
menus-log_missing = 未発見

# en: It lies somewhere in the { $area }.
menus-log_lies_in = { $area }のどこかにある。

# en: Sound
menus-sound = 音量

# en: Display
menus-display = 画面

# en: Controls
menus-controls = 操作

# en: Assists
menus-assists = アシスト

# en: Reset
menus-reset = 初期化

# en: Put every key and button back as it first was?
menus-ask_reset = すべてのキーとボタンを初期設定に戻しますか？

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = 「{ $action }」のキーかボタンを押してください…{ $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = 「{ $action }」から移しました。そちらには別の割り当てが残っています。

# en: Swapped with { $action }.
menus-bind_swapped = 「{ $action }」と入れ替えました。

# en: The menus need that one, so it stays as it is.
menus-bind_refused = メニューの操作に必要なため、変更できません。

# en: Talk
menus-talk = 話す

# en: Travel
menus-travel = 移動

# en: Use
menus-use = 使う

# en: Modules
menus-modules = モジュール

# en: Hold { KEY("interact") } to repair
menus-repair_hint = { KEY("interact") } 長押しで修理

# en: Scrap cache { $done } of { $all }
menus-cache_found = くず鉄の隠し場所 { $done }/{ $all }

# en: New gear
menus-card_unlock = 新装備

# en: Upgrade
menus-card_upgrade = 強化

# en: Module
menus-card_module = モジュール

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = スロットがいっぱいだ。復帰地点で付け替えよう。

# en: Log recovered
menus-card_log = 記録を回収

# en: Shop
menus-shop = 店

# en: Buy
menus-buy = 買う

# en: { $count } scrap
menus-shop_price = くず鉄{ $count }

# en: You need { $count } more scrap.
menus-shop_short = くず鉄があと{ $count }足りない。

# en: Bought and fitted.
menus-shop_sold = 購入して装着した。

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = 購入した。復帰地点で装着しよう。

# en: Transit line
menus-transit_line = 路線図

# en: Ride
menus-ride = 乗る

# en: Wake another station, and you can ride between them.
menus-travel_alone = 別の駅を起動すれば、行き来できるようになる。

# en: Signal cut
menus-closing = シグナル切断

# en: Upgrades
menus-upgrades = 強化

# en: Caches
menus-caches = 隠し場所

# en: Go back to the city
menus-play_on = 街へ戻る

# en: Timed runs
menus-runs = タイムアタック

# en: You race the ghost of your best run.
menus-runs_about = 自己ベストのゴーストと競走します。

# en: Start
menus-start_run = 開始

# en: Start again
menus-restart_run = やり直す

# en: Leave the run
menus-leave_run = リタイア

# en: { $time }, a new best
menus-run_best = { $time } 自己ベスト更新

# en: Language
menus-language = 言語

# en: How loud each part of the game is.
options-sound_about = それぞれの音の大きさ。

# en: The window, the size of text, and how much the picture moves.
options-display_about = ウィンドウ、文字の大きさ、画面の揺れ。

# en: Keys, buttons and rumble.
options-controls_about = キー、ボタン、振動。

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = 自分に合った遊び方に。使っても失うものはありません。

# en: Master volume
options-volume = 全体の音量

# en: Everything at once.
options-volume_about = すべての音をまとめて。

# en: Music
options-music_volume = 音楽

# en: The score.
options-music_volume_about = BGM。

# en: Effects
options-effects_volume = 効果音

# en: You, the machines and the city.
options-effects_volume_about = 自分と、機械と、街の音。

# en: Ambience
options-ambience_volume = 環境音

# en: Rain, water and wind.
options-ambience_volume_about = 雨、水、風。

# en: Menus and voices
options-menus_volume = メニューと声

# en: These clicks, and people talking.
options-menus_volume_about = この操作音と、話し声。

# en: Text size
options-text_size = 文字サイズ

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = メニュー、会話、看板、HUDの文字。

# en: Screen shake
options-shake = 画面の揺れ

# en: How far hits and blasts jolt the view.
options-shake_about = 打撃や爆発で画面が揺れる強さ。

# en: Flashes
options-flash = 閃光

# en: How brightly hits and blasts flash.
options-flash_about = 打撃や爆発の光の強さ。

# en: Full screen
options-fullscreen = 全画面

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = 全画面かウィンドウかを選びます。F11でも切り替えられます。

# en: Vsync
options-vsync = 垂直同期

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = ディスプレイと同期して、映像のずれを防ぎます。

# en: Minimap
options-minimap = ミニマップ

# en: The small map in the corner.
options-minimap_about = 画面の隅の小さな地図。

# en: Run timer
options-run_timer = タイマー

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = プレイ時間を表示します。メニューを開いている間は止まります。

# en: Left
options-left = 左

# en: Right
options-right = 右

# en: Up
options-up = 上

# en: Down
options-down = 下

# en: Jump
options-jump = ジャンプ

# en: Attack
options-attack = 攻撃

# en: Guard
options-guard = ガード

# en: Tether
options-tether = テザー

# en: Shoot
options-shoot = 射撃

# en: Dash
options-dash = ダッシュ

# en: Use, repair
options-interact = 使う・修理

# en: Map
options-map = 地図

# en: Choose it, then press the key or the button that you want.
options-binding_about = 選んでから、割り当てたいキーかボタンを押します。

# en: Rumble
options-rumble = 振動

# en: How strongly a controller shakes.
options-rumble_about = コントローラーの振動の強さ。

# en: Reset keys and buttons
options-reset = キーとボタンを初期化

# en: Puts them all back as they first were.
options-reset_about = すべて初期設定に戻します。

# en: Game speed
options-game_speed = ゲーム速度

# en: Slows the whole world down, and you with it.
options-game_speed_about = 世界全体を遅くします。自分もいっしょに。

# en: Wider parry
options-wide_parry = パリィ緩和

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = 攻撃や弾をパリィできる時間が長くなります。

# en: No damage
options-no_damage = 体力無限

# en: You can be knocked about, but lose no health.
options-no_damage_about = 吹き飛ばされはしますが、体力は減りません。

# en: The language of menus, signs and dialogue.
options-language_about = メニュー、看板、会話の言語。

# en: The splicer
credits-splicer = 結線工

# en: The machines
credits-machines = 機械たち

# en: Scout
credits-scout = スカウト

# en: Drone
credits-drone = ドローン

# en: Turret
credits-turret = タレット

# en: Enforcer
credits-enforcer = エンフォーサー

# en: Riot Walker
credits-walker = 鎮圧ウォーカー

# en: Duelist
credits-duelist = デュエリスト

# en: Hauler
credits-hauler = ホーラー

# en: Lamprey, who scoured the pipes
credits-lamprey = 管を磨いていたヤツメ

# en: Dredger, who shifted the silt
credits-dredger = 泥をさらっていたドレッジャー

# en: Shear, who cut dead line
credits-shear = 死んだ線を切っていたシザー

# en: Kite, who watched the weather
credits-kite = 空模様を見ていたカイト

# en: The Linesman, after O. Renn
credits-linesman = ラインマン（原型：オダ・レナー）

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    そして追撃機関車、ポンプの番人、
    司令機

# en: Design, code, art, sound and words
credits-makers = 企画・プログラム・アート・音・文

# en: The Hotsplice project
credits-project = Hotspliceプロジェクト

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    絵はすべて図形から生成し、
    音はすべて合成しています。

# en: Built with
credits-built_with = 使用技術

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust、wgpu、winit、Rapier、Kira、gilrs、
    serde、iroh、Fluent、egui、Tiled

# en: Our thanks to the people who make them.
credits-thanks = 開発者のみなさんに感謝します。

# en: Lettering
credits-lettering = フォント

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10（パブリックドメイン）
    Fusion Pixel（TakWolf作、Open Font License）

# en: Translations
credits-translations = 翻訳

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    言語モデルが英語から翻訳したもので、母語話者による確認は受けていません。
    文を直すには、ソースのassets/langにある該当ファイルを編集してください。変更は実行中のゲームにすぐ反映されます。

# en: Thank you for playing.
credits-end = 遊んでくれてありがとう。
