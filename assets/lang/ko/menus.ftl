### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = 한국어

# en: Cut the signal
menus-motto = 신호를 끊어라

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = 이어하기

# en: New game
menus-new_game = 새 게임

# en: Load
menus-load = 불러오기

# en: Options
menus-options = 설정

# en: Credits
menus-credits = 제작진

# en: Quit
menus-quit = 종료

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = 2인 플레이

# en: Tam joins here
menus-tam_joins = 탐 로컬 참가

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = 탐은 두 번째 컨트롤러나 방향키로 조작합니다. N 점프, J 공격, K 케이블, L 가드, I 사격, O 사용, 오른쪽 Shift 대시. 렌은 키보드 왼쪽을 씁니다.

# en: Tam leaves
menus-tam_leaves = 탐 나가기

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = 렌 혼자 계속합니다. 둘이 찾은 것은 모두 남습니다.

# en: Invite a friend online
menus-host_online = 온라인으로 친구 초대

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = 초대 코드를 복사합니다. 친구에게 보내면 탐으로 참가합니다. 내 저장 데이터로 진행하며, 기다리는 동안에도 플레이할 수 있습니다.

# en: Join a friend online
menus-join_online = 친구의 게임에 참가

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = 친구의 초대 코드를 복사한 뒤 선택하세요. 내 게임은 잠시 멈추고, 저장 데이터는 그대로 남습니다.

# en: Go offline
menus-go_offline = 연결 끊기

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = 온라인 게임을 끝내고, 보낸 초대도 취소합니다.

# en: Haul up
menus-haul_up = 일으키기

# en: Choose
menus-choose = 선택

# en: Back
menus-back = 뒤로

# en: Change
menus-change = 변경

# en: Less
menus-less = 감소

# en: More
menus-more = 증가

# en: Next
menus-next = 다음

# en: Next page
menus-next_page = 다음 쪽

# en: Skip
menus-skip = 넘기기

# en: Continue
menus-go_on = 계속

# en: Faster
menus-faster = 빠르게

# en: Leave
menus-leave = 나가기

# en: OK
menus-ok = 확인

# en: Cancel
menus-no = 취소

# en: On
menus-on = 켬

# en: Off
menus-off = 끔

# en: Autosave
menus-auto = 자동 저장

# en: Slot 1
menus-slot1 = 슬롯 1

# en: Slot 2
menus-slot2 = 슬롯 2

# en: Slot 3
menus-slot3 = 슬롯 3

# en: No slot
menus-no_slot = 슬롯 없음

# en: Trial run
menus-trial = 시험 플레이

# en: Empty
menus-slot_empty = 없음

# en: Damaged; backup found
menus-slot_previous = 손상됨 (백업 있음)

# en: Damaged
menus-slot_damaged = 손상됨

# en: From a newer version
menus-slot_newer = 더 새로운 버전의 데이터

# en: Two different saves
menus-slot_conflict = 서로 다른 데이터 2개

# en: Only the autosave is left
menus-slot_autosave_only = 자동 저장만 남음

# en: Save
menus-save = 저장

# en: Saved
menus-saved = 저장됨

# en: Delete
menus-delete = 삭제

# en: Overwrite
menus-overwrite = 덮어쓰기

# en: Load the backup
menus-load_previous = 백업 불러오기

# en: Load the save
menus-load_save = 저장본 불러오기

# en: Load the autosave
menus-load_autosave = 자동 저장 불러오기

# en: Keep both: move the autosave to an empty slot
menus-keep_both = 둘 다 보관: 자동 저장을 빈 슬롯으로 옮기기

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = { $slot } 데이터를 삭제할까요? 되돌릴 수 없습니다.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = { $slot }의 자동 저장을 삭제할까요? 그 게임은 마지막 저장 시점으로 돌아갑니다. 되돌릴 수 없습니다.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot }에 이미 데이터가 있습니다. 덮어쓸까요? 되돌릴 수 없습니다.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }의 마지막 저장본이 손상되었습니다. 그 전 것은 온전합니다: { $place }, { $time }

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }의 파일 하나가 손상되었습니다. 다음은 아직 불러올 수 있습니다:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot }에 서로 다른 저장 데이터가 2개 있습니다.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }의 저장본은 사라졌지만 자동 저장은 남아 있습니다.

# en: Save: { $place }, at { $time }
menus-about_save = 저장본: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = 백업: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = 자동 저장: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = 하나를 불러오면 다른 하나를 덮어씁니다.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = 이 데이터는 손상되었고 백업도 없습니다. 파일은 저장 폴더에 남겨 두었습니다.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = 더 새로운 버전의 Hotsplice에서 저장한 데이터입니다. 건드리지 않고 그대로 두었습니다.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = 저장 실패: 디스크가 가득 찼습니다. 이전 저장본은 그대로입니다.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = 저장 실패: 저장 폴더에 쓸 수 없습니다. 이전 저장본은 그대로입니다.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = 저장 실패: 더 새로운 버전의 Hotsplice에서 저장한 데이터라서 그대로 두었습니다.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = 자동 저장만 됨: 슬롯에 다른 저장 데이터가 있습니다. 슬롯을 불러와 둘 중 하나를 고르세요.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = 저장 실패: 파일을 쓰지 못했습니다. 이전 저장본은 그대로입니다.

# en: The controller was disconnected.
menus-pad_unplugged = 컨트롤러 연결이 끊겼습니다.

# en: Game
menus-game = 게임

# en: Map
menus-map = 지도

# en: Gear
menus-gear = 장비

# en: Logs
menus-logs = 기록

# en: Resume
menus-resume = 계속하기

# en: Skip the scene
menus-skip_scene = 장면 넘기기

# en: Save and quit
menus-save_and_quit = 저장 후 종료

# en: Time
menus-time = 시간

# en: Completion
menus-completion = 달성률

# en: Scrap
menus-scrap = 고철

# en: Deaths
menus-deaths = 사망

# en: Zoom
menus-zoom = 확대

# en: Pin
menus-pin = 핀

# en: This place is on no map.
menus-map_empty = 어느 지도에도 없는 곳이다.

# en: You
menus-mark_hero = 나

# en: Objective
menus-mark_objective = 목표

# en: Checkpoint
menus-mark_checkpoint = 체크포인트

# en: Station
menus-mark_station = 역

# en: Shop
menus-mark_shop = 상점

# en: Unexplored
menus-mark_exit = 미탐색

# en: Needs gear
menus-mark_gate = 장비 필요

# en: Needs { $gear }
menus-mark_gate_needs = { $gear } 필요

# en: Pin
menus-mark_pin = 핀

# en: Something to find
menus-mark_find = 찾을 물건

# en: A great machine
menus-mark_boss = 거대 기계

# en: Kit
menus-shelf_basics = 기본

# en: Rig
menus-shelf_unlocks = 장치

# en: Modules
menus-shelf_modules = 모듈

# en: Empty socket
menus-gear_missing = 빈 소켓

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = 여기에 맞는 부품이 도시 어딘가에 있다.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = 여기에 맞는 물건은 어느 상인이 팔고 있다.

# en: Fitted: { $done } of { $all }
menus-gear_found = 장착: { $done }/{ $all }

# en: Fit
menus-fit = 장착

# en: Take out
menus-take_out = 해제

# en: Fitted
menus-module_fitted = 장착 중

# en: Spare. Fit it at a checkpoint.
menus-module_spare = 예비. 체크포인트에서 장착할 수 있다.

# en: Spare
menus-module_free = 예비

# en: Spare. Take another out first.
menus-module_full = 예비. 먼저 다른 것을 해제하자.

# en: { $done } of { $all }
menus-logs_found = { $done }/{ $all }

# en: Not found
menus-log_missing = 미발견

# en: It lies somewhere in the { $area }.
menus-log_lies_in = { $area } 어딘가에 있다.

# en: Sound
menus-sound = 소리

# en: Display
menus-display = 화면

# en: Controls
menus-controls = 조작

# en: Assists
menus-assists = 보조

# en: Reset
menus-reset = 초기화

# en: Put every key and button back as it first was?
menus-ask_reset = 모든 키와 버튼을 처음 설정으로 되돌릴까요?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = { $action }: 키나 버튼을 누르세요... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = { $action }에서 가져왔습니다. 그쪽에는 다른 키가 남아 있습니다.

# en: Swapped with { $action }.
menus-bind_swapped = { $action } 키와 맞바꿨습니다.

# en: The menus need that one, so it stays as it is.
menus-bind_refused = 메뉴 조작에 필요해서 바꿀 수 없습니다.

# en: Talk
menus-talk = 대화

# en: Travel
menus-travel = 이동

# en: Use
menus-use = 사용

# en: Modules
menus-modules = 모듈

# en: Hold { KEY("interact") } to repair
menus-repair_hint = { KEY("interact") } 길게 눌러 수리

# en: Scrap cache { $done } of { $all }
menus-cache_found = 고철 은닉처 { $done }/{ $all }

# en: New gear
menus-card_unlock = 새 장비

# en: Upgrade
menus-card_upgrade = 강화

# en: Module
menus-card_module = 모듈

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = 슬롯이 가득 찼다. 체크포인트에서 교체하자.

# en: Log recovered
menus-card_log = 기록 회수

# en: Shop
menus-shop = 상점

# en: Buy
menus-buy = 구매

# en: { $count } scrap
menus-shop_price = 고철 { $count }

# en: You need { $count } more scrap.
menus-shop_short = 고철이 { $count }개 모자란다.

# en: Bought and fitted.
menus-shop_sold = 구매해서 장착했다.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = 구매했다. 체크포인트에서 장착하자.

# en: Transit line
menus-transit_line = 노선도

# en: Ride
menus-ride = 탑승

# en: Wake another station, and you can ride between them.
menus-travel_alone = 다른 역을 가동하면 두 역을 오갈 수 있다.

# en: Signal cut
menus-closing = 신호 차단

# en: Upgrades
menus-upgrades = 강화

# en: Caches
menus-caches = 은닉처

# en: Go back to the city
menus-play_on = 도시로 돌아가기

# en: Timed runs
menus-runs = 타임 어택

# en: You race the ghost of your best run.
menus-runs_about = 내 최고 기록의 고스트와 겨룹니다.

# en: Start
menus-start_run = 시작

# en: Start again
menus-restart_run = 다시 시작

# en: Leave the run
menus-leave_run = 그만두기

# en: { $time }, a new best
menus-run_best = { $time }, 최고 기록

# en: Language
menus-language = 언어

# en: How loud each part of the game is.
options-sound_about = 각 소리의 크기를 조절합니다.

# en: The window, the size of text, and how much the picture moves.
options-display_about = 창, 글자 크기, 화면이 움직이는 정도.

# en: Keys, buttons and rumble.
options-controls_about = 키, 버튼, 진동.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = 게임을 나에게 맞춥니다. 사용해도 불이익은 없습니다.

# en: Master volume
options-volume = 전체 음량

# en: Everything at once.
options-volume_about = 모든 소리를 한꺼번에.

# en: Music
options-music_volume = 음악

# en: The score.
options-music_volume_about = 배경 음악.

# en: Effects
options-effects_volume = 효과음

# en: You, the machines and the city.
options-effects_volume_about = 나와 기계, 도시의 소리.

# en: Ambience
options-ambience_volume = 환경음

# en: Rain, water and wind.
options-ambience_volume_about = 비, 물, 바람.

# en: Menus and voices
options-menus_volume = 메뉴와 목소리

# en: These clicks, and people talking.
options-menus_volume_about = 이 딸깍 소리와 말소리.

# en: Text size
options-text_size = 글자 크기

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = 메뉴, 대화, 표지판, HUD에 적용됩니다.

# en: Screen shake
options-shake = 화면 흔들림

# en: How far hits and blasts jolt the view.
options-shake_about = 타격과 폭발에 화면이 흔들리는 정도.

# en: Flashes
options-flash = 섬광

# en: How brightly hits and blasts flash.
options-flash_about = 타격과 폭발이 번쩍이는 밝기.

# en: Full screen
options-fullscreen = 전체 화면

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = 전체 화면과 창 모드를 전환합니다. F11 키로도 됩니다.

# en: Vsync
options-vsync = 수직동기

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = 디스플레이에 맞춰 화면 찢어짐을 막습니다.

# en: Minimap
options-minimap = 미니맵

# en: The small map in the corner.
options-minimap_about = 화면 구석의 작은 지도.

# en: Run timer
options-run_timer = 타이머

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = 플레이 시간을 표시합니다. 메뉴를 연 동안은 멈춥니다.

# en: Left
options-left = 왼쪽

# en: Right
options-right = 오른쪽

# en: Up
options-up = 위

# en: Down
options-down = 아래

# en: Jump
options-jump = 점프

# en: Attack
options-attack = 공격

# en: Guard
options-guard = 가드

# en: Tether
options-tether = 테더

# en: Shoot
options-shoot = 사격

# en: Dash
options-dash = 대시

# en: Use, repair
options-interact = 사용, 수리

# en: Map
options-map = 지도

# en: Choose it, then press the key or the button that you want.
options-binding_about = 선택한 뒤 원하는 키나 버튼을 누르세요.

# en: Rumble
options-rumble = 진동

# en: How strongly a controller shakes.
options-rumble_about = 컨트롤러 진동의 세기.

# en: Reset keys and buttons
options-reset = 키와 버튼 초기화

# en: Puts them all back as they first were.
options-reset_about = 모두 처음 설정으로 되돌립니다.

# en: Game speed
options-game_speed = 게임 속도

# en: Slows the whole world down, and you with it.
options-game_speed_about = 온 세상이 느려집니다. 나도 함께.

# en: Wider parry
options-wide_parry = 패링 완화

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = 공격과 탄을 패링할 수 있는 시간이 늘어납니다.

# en: No damage
options-no_damage = 피해 없음

# en: You can be knocked about, but lose no health.
options-no_damage_about = 맞고 밀려나도 체력은 줄지 않습니다.

# en: The language of menus, signs and dialogue.
options-language_about = 메뉴, 표지판, 대화의 언어.

# en: The splicer
credits-splicer = 결선공

# en: The machines
credits-machines = 기계들

# en: Scout
credits-scout = 정찰기

# en: Drone
credits-drone = 드론

# en: Turret
credits-turret = 포탑

# en: Enforcer
credits-enforcer = 집행기

# en: Riot Walker
credits-walker = 진압 워커

# en: Duelist
credits-duelist = 결투기

# en: Hauler
credits-hauler = 운반기

# en: Lamprey, who scoured the pipes
credits-lamprey = 배관을 닦던 칠성장어

# en: Dredger, who shifted the silt
credits-dredger = 진흙을 퍼내던 준설기

# en: Shear, who cut dead line
credits-shear = 죽은 선을 자르던 절단기

# en: Kite, who watched the weather
credits-kite = 날씨를 살피던 카이트

# en: The Linesman, after O. Renn
credits-linesman = 라인맨 (원본: 오다 레너)

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    그리고 추격 기관차, 펌프 파수꾼,
    사령기

# en: Design, code, art, sound and words
credits-makers = 기획, 코드, 아트, 사운드, 글

# en: The Hotsplice project
credits-project = Hotsplice 프로젝트

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    모든 그림은 도형으로 빚었고,
    모든 소리는 합성했습니다.

# en: Built with
credits-built_with = 사용 기술

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui, Tiled

# en: Our thanks to the people who make them.
credits-thanks = 만들어 주신 분들께 감사드립니다.

# en: Lettering
credits-lettering = 글꼴

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10 (퍼블릭 도메인)
    Fusion Pixel (TakWolf 제작, Open Font License)

# en: Translations
credits-translations = 번역

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    언어 모델이 영어에서 번역했으며, 원어민의 검수를 거치지 않았습니다.
    문장을 고치려면 소스의 assets/lang에 있는 해당 파일을 수정하세요. 실행 중인 게임에 바로 반영됩니다.

# en: Thank you for playing.
credits-end = 플레이해 주셔서 감사합니다.
