### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = 简体中文

# en: Cut the signal
menus-motto = 切断信号

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = 继续游戏

# en: New game
menus-new_game = 新游戏

# en: Load
menus-load = 读档

# en: Options
menus-options = 设置

# en: Credits
menus-credits = 制作名单

# en: Quit
menus-quit = 退出

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = 双人游戏

# en: Tam joins here
menus-tam_joins = 塔姆本地加入

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = 塔姆使用第二个手柄，或用方向键移动：N跳跃，J攻击，K缆绳，L格挡，I射击，O使用，右Shift冲刺。芮恩仍用键盘左侧。

# en: Tam leaves
menus-tam_leaves = 塔姆退出

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = 芮恩独自继续，两人找到的东西全部保留。

# en: Invite a friend online
menus-host_online = 邀请好友联机

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = 复制邀请码。发给好友，对方即可作为塔姆加入。使用你的存档，等待时也能继续玩。

# en: Join a friend online
menus-join_online = 加入好友的游戏

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = 先复制好友的邀请码，再选此项。你自己的游戏会暂停，存档不受影响。

# en: Go offline
menus-go_offline = 断开联机

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = 结束联机，你发出的邀请也会失效。

# en: Haul up
menus-haul_up = 拉起

# en: Choose
menus-choose = 选择

# en: Back
menus-back = 返回

# en: Change
menus-change = 更改

# en: Less
menus-less = 减少

# en: More
menus-more = 增加

# en: Next
menus-next = 继续

# en: Next page
menus-next_page = 下一页

# en: Skip
menus-skip = 跳过

# en: Continue
menus-go_on = 继续

# en: Faster
menus-faster = 加速

# en: Leave
menus-leave = 离开

# en: OK
menus-ok = 确定

# en: Cancel
menus-no = 取消

# en: On
menus-on = 开

# en: Off
menus-off = 关

# en: Autosave
menus-auto = 自动存档

# en: Slot 1
menus-slot1 = 存档位1

# en: Slot 2
menus-slot2 = 存档位2

# en: Slot 3
menus-slot3 = 存档位3

# en: No slot
menus-no_slot = 无存档位

# en: Trial run
menus-trial = 试玩

# en: Empty
menus-slot_empty = 空

# en: Damaged; backup found
menus-slot_previous = 已损坏，有备份

# en: Damaged
menus-slot_damaged = 已损坏

# en: From a newer version
menus-slot_newer = 来自更新的版本

# en: Two different saves
menus-slot_conflict = 有两份不同的存档

# en: Only the autosave is left
menus-slot_autosave_only = 仅剩自动存档

# en: Save
menus-save = 保存

# en: Saved
menus-saved = 已保存

# en: Delete
menus-delete = 删除

# en: Overwrite
menus-overwrite = 覆盖

# en: Load the backup
menus-load_previous = 读取备份

# en: Load the save
menus-load_save = 读取存档

# en: Load the autosave
menus-load_autosave = 读取自动存档

# en: Keep both: move the autosave to an empty slot
menus-keep_both = 都保留：把自动存档移到空存档位

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = 删除{ $slot }？此操作无法撤销。

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = 删除{ $slot }的自动存档？该进度将退回上次保存时。此操作无法撤销。

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot }已有存档。要覆盖吗？此操作无法撤销。

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }的最新存档已损坏。上一份完好：{ $place }，{ $time }。

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }有一个文件已损坏。以下存档仍可读取：

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot }中有两份不同的存档。

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }的存档已丢失，但自动存档还在。

# en: Save: { $place }, at { $time }
menus-about_save = 存档：{ $place }，{ $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = 备份：{ $place }，{ $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = 自动存档：{ $place }，{ $time }

# en: Loading one replaces the other.
menus-other_is_lost = 读取其中一份，另一份就会被替换。

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = 此存档已损坏，且没有备份。文件仍保留在存档文件夹中。

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = 此存档来自更新版本的Hotsplice，未作任何改动。

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = 未保存：磁盘已满。上次的存档仍在。

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = 未保存：无法写入存档文件夹。上次的存档仍在。

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = 未保存：该存档来自更新版本的Hotsplice，未作任何改动。

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = 仅自动保存：该存档位现有另一份存档。请读取该存档位，从中选择一份。

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = 未保存：无法写入文件。上次的存档仍在。

# en: The controller was disconnected.
menus-pad_unplugged = 手柄已断开。

# en: Game
menus-game = 游戏

# en: Map
menus-map = 地图

# en: Gear
menus-gear = 装备

# en: Logs
menus-logs = 记录

# en: Resume
menus-resume = 继续

# en: Skip the scene
menus-skip_scene = 跳过剧情

# en: Save and quit
menus-save_and_quit = 保存并退出

# en: Time
menus-time = 时间

# en: Completion
menus-completion = 完成度

# en: Scrap
menus-scrap = 废料

# en: Deaths
menus-deaths = 死亡次数

# en: Zoom
menus-zoom = 缩放

# en: Pin
menus-pin = 标记

# en: This place is on no map.
menus-map_empty = 哪张地图上都没有这里。

# en: You
menus-mark_hero = 你

# en: Objective
menus-mark_objective = 目标

# en: Checkpoint
menus-mark_checkpoint = 检查点

# en: Station
menus-mark_station = 车站

# en: Shop
menus-mark_shop = 商店

# en: Unexplored
menus-mark_exit = 未探索

# en: Needs gear
menus-mark_gate = 需要装备

# en: Needs { $gear }
menus-mark_gate_needs = 需要{ $gear }

# en: Pin
menus-mark_pin = 标记

# en: Something to find
menus-mark_find = 待发现物品

# en: A great machine
menus-mark_boss = 巨型机器

# en: Kit
menus-shelf_basics = 基础

# en: Rig
menus-shelf_unlocks = 器械

# en: Modules
menus-shelf_modules = 模块

# en: Empty socket
menus-gear_missing = 空插口

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = 装在这里的部件，就在城里某处。

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = 某位店主那里有能装在这里的东西。

# en: Fitted: { $done } of { $all }
menus-gear_found = 已装配：{ $done }/{ $all }

# en: Fit
menus-fit = 装上

# en: Take out
menus-take_out = 卸下

# en: Fitted
menus-module_fitted = 已装配

# en: Spare. Fit it at a checkpoint.
menus-module_spare = 备用。可在检查点装上。

# en: Spare
menus-module_free = 备用

# en: Spare. Take another out first.
menus-module_full = 备用。请先卸下一个。

# en: { $done } of { $all }
menus-logs_found = { $done }/{ $all }

# en: Not found
menus-log_missing = 未找到

# en: It lies somewhere in the { $area }.
menus-log_lies_in = 就在{ $area }的某处。

# en: Sound
menus-sound = 声音

# en: Display
menus-display = 显示

# en: Controls
menus-controls = 操作

# en: Assists
menus-assists = 辅助

# en: Reset
menus-reset = 重置

# en: Put every key and button back as it first was?
menus-ask_reset = 将所有按键恢复为默认设置？

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = 请按下用于“{ $action }”的按键……{ $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = 已从“{ $action }”移来，该操作还有别的按键。

# en: Swapped with { $action }.
menus-bind_swapped = 已与“{ $action }”互换。

# en: The menus need that one, so it stays as it is.
menus-bind_refused = 菜单要用这个键，不能更改。

# en: Talk
menus-talk = 交谈

# en: Travel
menus-travel = 乘车

# en: Use
menus-use = 使用

# en: Modules
menus-modules = 模块

# en: Hold { KEY("interact") } to repair
menus-repair_hint = 按住 { KEY("interact") } 修理

# en: Scrap cache { $done } of { $all }
menus-cache_found = 废料储藏 { $done }/{ $all }

# en: New gear
menus-card_unlock = 新装备

# en: Upgrade
menus-card_upgrade = 升级

# en: Module
menus-card_module = 模块

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = 插槽已满。可在检查点换上。

# en: Log recovered
menus-card_log = 获得记录

# en: Shop
menus-shop = 商店

# en: Buy
menus-buy = 购买

# en: { $count } scrap
menus-shop_price = { $count }废料

# en: You need { $count } more scrap.
menus-shop_short = 还差{ $count }废料。

# en: Bought and fitted.
menus-shop_sold = 已购买并装上。

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = 已购买。可在检查点装上。

# en: Transit line
menus-transit_line = 交通线路

# en: Ride
menus-ride = 乘坐

# en: Wake another station, and you can ride between them.
menus-travel_alone = 再启动一座车站，就能乘车往返。

# en: Signal cut
menus-closing = 信号已切断

# en: Upgrades
menus-upgrades = 升级

# en: Caches
menus-caches = 储藏

# en: Go back to the city
menus-play_on = 回到城里

# en: Timed runs
menus-runs = 计时赛

# en: You race the ghost of your best run.
menus-runs_about = 与你最佳成绩的影子赛跑。

# en: Start
menus-start_run = 开始

# en: Start again
menus-restart_run = 重新开始

# en: Leave the run
menus-leave_run = 退出计时赛

# en: { $time }, a new best
menus-run_best = { $time }，新纪录

# en: Language
menus-language = 语言

# en: How loud each part of the game is.
options-sound_about = 游戏各部分的音量。

# en: The window, the size of text, and how much the picture moves.
options-display_about = 窗口、文字大小和画面晃动程度。

# en: Keys, buttons and rumble.
options-controls_about = 按键与震动。

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = 让游戏适合你。使用这些不会错过任何内容。

# en: Master volume
options-volume = 主音量

# en: Everything at once.
options-volume_about = 所有声音一起调。

# en: Music
options-music_volume = 音乐

# en: The score.
options-music_volume_about = 配乐。

# en: Effects
options-effects_volume = 音效

# en: You, the machines and the city.
options-effects_volume_about = 你、机器和这座城市。

# en: Ambience
options-ambience_volume = 环境音

# en: Rain, water and wind.
options-ambience_volume_about = 雨声、水声、风声。

# en: Menus and voices
options-menus_volume = 菜单与语音

# en: These clicks, and people talking.
options-menus_volume_about = 这些咔嗒声，还有说话声。

# en: Text size
options-text_size = 文字大小

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = 用于菜单、对话、标牌和状态栏。

# en: Screen shake
options-shake = 画面震动

# en: How far hits and blasts jolt the view.
options-shake_about = 打击和爆炸时画面晃动的幅度。

# en: Flashes
options-flash = 闪光

# en: How brightly hits and blasts flash.
options-flash_about = 打击和爆炸时闪光的亮度。

# en: Full screen
options-fullscreen = 全屏

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = 全屏或窗口游玩。也可按F11切换。

# en: Vsync
options-vsync = 垂直同步

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = 与显示器同步，避免画面撕裂。

# en: Minimap
options-minimap = 小地图

# en: The small map in the corner.
options-minimap_about = 角落里的小地图。

# en: Run timer
options-run_timer = 计时器

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = 显示游玩时间。打开菜单时暂停。

# en: Left
options-left = 左

# en: Right
options-right = 右

# en: Up
options-up = 上

# en: Down
options-down = 下

# en: Jump
options-jump = 跳跃

# en: Attack
options-attack = 攻击

# en: Guard
options-guard = 格挡

# en: Tether
options-tether = 钩索

# en: Shoot
options-shoot = 射击

# en: Dash
options-dash = 冲刺

# en: Use, repair
options-interact = 使用、修理

# en: Map
options-map = 地图

# en: Choose it, then press the key or the button that you want.
options-binding_about = 选中后，按下你想用的按键。

# en: Rumble
options-rumble = 手柄震动

# en: How strongly a controller shakes.
options-rumble_about = 手柄震动的强度。

# en: Reset keys and buttons
options-reset = 重置按键

# en: Puts them all back as they first were.
options-reset_about = 全部恢复为默认设置。

# en: Game speed
options-game_speed = 游戏速度

# en: Slows the whole world down, and you with it.
options-game_speed_about = 让整个世界慢下来，你也一样。

# en: Wider parry
options-wide_parry = 放宽弹反

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = 弹反攻击或子弹的时机更宽松。

# en: No damage
options-no_damage = 免受伤害

# en: You can be knocked about, but lose no health.
options-no_damage_about = 仍会被击退，但不损失生命。

# en: The language of menus, signs and dialogue.
options-language_about = 菜单、标牌和对话的语言。

# en: The splicer
credits-splicer = 接线工

# en: The machines
credits-machines = 机器们

# en: Scout
credits-scout = 斥候

# en: Drone
credits-drone = 无人机

# en: Turret
credits-turret = 炮塔

# en: Enforcer
credits-enforcer = 执法者

# en: Riot Walker
credits-walker = 防暴机甲

# en: Duelist
credits-duelist = 决斗者

# en: Hauler
credits-hauler = 搬运工

# en: Lamprey, who scoured the pipes
credits-lamprey = 七鳃鳗，曾经刷洗管道

# en: Dredger, who shifted the silt
credits-dredger = 清淤机，曾经清运淤泥

# en: Shear, who cut dead line
credits-shear = 剪线机，曾经剪除废线

# en: Kite, who watched the weather
credits-kite = 风筝，曾经观测天气

# en: The Linesman, after O. Renn
credits-linesman = 巡线工，原型为奥达·雷纳

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    以及追猎机车、泵房守卫
    和指挥机

# en: Design, code, art, sound and words
credits-makers = 设计、程序、美术、声音与文字

# en: The Hotsplice project
credits-project = Hotsplice项目

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    每幅画面都由图形生成，
    每个声音都出自合成。

# en: Built with
credits-built_with = 所用技术

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust、wgpu、winit、Rapier、Kira、gilrs、
    serde、iroh、Fluent、egui和Tiled

# en: Our thanks to the people who make them.
credits-thanks = 感谢它们的开发者。

# en: Lettering
credits-lettering = 字体

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10字体，属公有领域
    Fusion Pixel，TakWolf制作，以Open Font License授权

# en: Translations
credits-translations = 翻译

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    由语言模型译自英语，未经母语者审校。
    如需更正某句，请编辑源码中assets/lang下的相应文件。改动会立即显示在运行中的游戏里。

# en: Thank you for playing.
credits-end = 感谢游玩。
