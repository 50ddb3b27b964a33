### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Русский

# en: Cut the signal
menus-motto = Оборви сигнал

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Продолжить

# en: New game
menus-new_game = Новая игра

# en: Load
menus-load = Загрузить

# en: Options
menus-options = Настройки

# en: Credits
menus-credits = Авторы

# en: Quit
menus-quit = Выход

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Игра вдвоём

# en: Tam joins here
menus-tam_joins = Тэм входит в игру

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Тэм берёт второй геймпад или стрелки: N – прыжок, J – удар, K – трос, L – блок, I – выстрел, O – действие, правый Shift – рывок. За Рэн остаётся левая часть клавиатуры.

# en: Tam leaves
menus-tam_leaves = Тэм уходит

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Рэн идёт дальше одна. Всё найденное вдвоём остаётся у неё.

# en: Invite a friend online
menus-host_online = Позвать друга по сети

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Копирует приглашение. Отправь его другу, и он войдёт как Тэм. Сохранение твоё, и ждать не обязательно.

# en: Join a friend online
menus-join_online = Войти к другу по сети

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Скопируй приглашение друга и выбери этот пункт. Твоя игра подождёт, сохранения не изменятся.

# en: Go offline
menus-go_offline = Отключиться

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Завершает сетевую игру и отменяет твои приглашения.

# en: Haul up
menus-haul_up = Поднять

# en: Choose
menus-choose = Выбрать

# en: Back
menus-back = Назад

# en: Change
menus-change = Изменить

# en: Less
menus-less = Меньше

# en: More
menus-more = Больше

# en: Next
menus-next = Далее

# en: Next page
menus-next_page = Листать

# en: Skip
menus-skip = Пропуск

# en: Continue
menus-go_on = Дальше

# en: Faster
menus-faster = Быстрее

# en: Leave
menus-leave = Уйти

# en: OK
menus-ok = ОК

# en: Cancel
menus-no = Отмена

# en: On
menus-on = Вкл

# en: Off
menus-off = Выкл

# en: Autosave
menus-auto = Автосейв

# en: Slot 1
menus-slot1 = Слот 1

# en: Slot 2
menus-slot2 = Слот 2

# en: Slot 3
menus-slot3 = Слот 3

# en: No slot
menus-no_slot = Без слота

# en: Trial run
menus-trial = Пробная игра

# en: Empty
menus-slot_empty = Пусто

# en: Damaged; backup found
menus-slot_previous = Повреждено; есть копия

# en: Damaged
menus-slot_damaged = Повреждено

# en: From a newer version
menus-slot_newer = Из более новой версии

# en: Two different saves
menus-slot_conflict = Два разных сохранения

# en: Only the autosave is left
menus-slot_autosave_only = Остался только автосейв

# en: Save
menus-save = Сохранить

# en: Saved
menus-saved = Сохранено

# en: Delete
menus-delete = Удалить

# en: Overwrite
menus-overwrite = Заменить

# en: Load the backup
menus-load_previous = Загрузить копию

# en: Load the save
menus-load_save = Загрузить сохранение

# en: Load the autosave
menus-load_autosave = Загрузить автосейв

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Оставить оба: перенести автосейв в пустой слот

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = Удалить «{ $slot }»? Это нельзя отменить.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = { $slot }: удалить автосейв? Эта игра вернётся к последнему сохранению. Это нельзя отменить.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot }: здесь уже есть игра. Заменить её? Это нельзя отменить.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }: последнее сохранение повреждено. Предыдущее цело: { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }: один из файлов повреждён. Вот что ещё читается:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot }: здесь два разных сохранения.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }: сохранение пропало, но остался автосейв.

# en: Save: { $place }, at { $time }
menus-about_save = Сохранение: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Копия: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Автосейв: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Загрузишь одно – оно заменит другое.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Сохранение повреждено, а копии нет. Его файл оставлен в папке сохранений.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Это сохранение из более новой версии Hotsplice. Оно осталось нетронутым.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = Не сохранено: диск заполнен. Прошлое сохранение цело.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = Не сохранено: папка сохранений закрыта для записи. Прошлое сохранение цело.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = Не сохранено: это сохранение из более новой версии Hotsplice, оно осталось нетронутым.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Записан только автосейв: в слоте теперь другое сохранение. Загрузи слот, чтобы выбрать одно из них.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = Не сохранено: не удалось записать файл. Прошлое сохранение цело.

# en: The controller was disconnected.
menus-pad_unplugged = Геймпад отключён.

# en: Game
menus-game = Игра

# en: Map
menus-map = Карта

# en: Gear
menus-gear = Вещи

# en: Logs
menus-logs = Записи

# en: Resume
menus-resume = Вернуться

# en: Skip the scene
menus-skip_scene = Пропустить сцену

# en: Save and quit
menus-save_and_quit = Сохранить и выйти

# en: Time
menus-time = Время

# en: Completion
menus-completion = Пройдено

# en: Scrap
menus-scrap = Лом

# en: Deaths
menus-deaths = Смерти

# en: Zoom
menus-zoom = Зум

# en: Pin
menus-pin = Метка

# en: This place is on no map.
menus-map_empty = Этого места нет на картах.

# en: You
menus-mark_hero = Ты

# en: Objective
menus-mark_objective = Цель

# en: Checkpoint
menus-mark_checkpoint = Чекпойнт

# en: Station
menus-mark_station = Станция

# en: Shop
menus-mark_shop = Лавка

# en: Unexplored
menus-mark_exit = Не изучено

# en: Needs gear
menus-mark_gate = Нужна деталь

# en: Needs { $gear }
menus-mark_gate_needs = Нужно: { $gear }

# en: Pin
menus-mark_pin = Метка

# en: Something to find
menus-mark_find = Здесь что-то есть

# en: A great machine
menus-mark_boss = Большая машина

# en: Kit
menus-shelf_basics = База

# en: Rig
menus-shelf_unlocks = Снасти

# en: Modules
menus-shelf_modules = Модули

# en: Empty socket
menus-gear_missing = Пустое гнездо

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = Подходящая деталь лежит где-то в городе.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = Подходящая деталь найдётся у торговца.

# en: Fitted: { $done } of { $all }
menus-gear_found = Собрано: { $done } из { $all }

# en: Fit
menus-fit = Вставить

# en: Take out
menus-take_out = Вынуть

# en: Fitted
menus-module_fitted = Вставлен

# en: Spare. Fit it at a checkpoint.
menus-module_spare = В запасе. Вставь на чекпойнте.

# en: Spare
menus-module_free = В запасе

# en: Spare. Take another out first.
menus-module_full = В запасе. Сначала вынь другой.

# en: { $done } of { $all }
menus-logs_found = { $done } из { $all }

# en: Not found
menus-log_missing = Не найдено

# en: It lies somewhere in the { $area }.
menus-log_lies_in = Где искать: { $area }.

# en: Sound
menus-sound = Звук

# en: Display
menus-display = Экран

# en: Controls
menus-controls = Управление

# en: Assists
menus-assists = Помощь

# en: Reset
menus-reset = Сброс

# en: Put every key and button back as it first was?
menus-ask_reset = Вернуть все клавиши и кнопки как было?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = { $action }: нажми клавишу или кнопку... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Снято с действия «{ $action }»: у него есть другая.

# en: Swapped with { $action }.
menus-bind_swapped = Обмен с действием «{ $action }».

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Эта кнопка нужна в меню, она останется как есть.

# en: Talk
menus-talk = Говорить

# en: Travel
menus-travel = Ехать

# en: Use
menus-use = Действие

# en: Modules
menus-modules = Модули

# en: Hold { KEY("interact") } to repair
menus-repair_hint = Держи { KEY("interact") } для ремонта

# en: Scrap cache { $done } of { $all }
menus-cache_found = Тайник с ломом: { $done } из { $all }

# en: New gear
menus-card_unlock = Новая снасть

# en: Upgrade
menus-card_upgrade = Улучшение

# en: Module
menus-card_module = Модуль

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = Все гнёзда заняты. Замени модуль на чекпойнте.

# en: Log recovered
menus-card_log = Найдена запись

# en: Shop
menus-shop = Лавка

# en: Buy
menus-buy = Купить

# en: { $count } scrap
menus-shop_price = { $count } ед. лома

# en: You need { $count } more scrap.
menus-shop_short = Нужно ещё { $count } ед. лома.

# en: Bought and fitted.
menus-shop_sold = Куплено и вставлено.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Куплено. Вставь на чекпойнте.

# en: Transit line
menus-transit_line = Схема линии

# en: Ride
menus-ride = Ехать

# en: Wake another station, and you can ride between them.
menus-travel_alone = Запусти ещё одну станцию, чтобы ездить между ними.

# en: Signal cut
menus-closing = Сигнал оборван

# en: Upgrades
menus-upgrades = Улучшения

# en: Caches
menus-caches = Тайники

# en: Go back to the city
menus-play_on = Вернуться в город

# en: Timed runs
menus-runs = Забеги

# en: You race the ghost of your best run.
menus-runs_about = Гонка с призраком твоего рекорда.

# en: Start
menus-start_run = Старт

# en: Start again
menus-restart_run = Заново

# en: Leave the run
menus-leave_run = Выйти из забега

# en: { $time }, a new best
menus-run_best = { $time }, новый рекорд

# en: Language
menus-language = Язык

# en: How loud each part of the game is.
options-sound_about = Громкость каждой части игры.

# en: The window, the size of text, and how much the picture moves.
options-display_about = Окно, размер текста и подвижность картинки.

# en: Keys, buttons and rumble.
options-controls_about = Клавиши, кнопки и вибрация.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Подстрой игру под себя. За это ничего не отнимут.

# en: Master volume
options-volume = Общая громкость

# en: Everything at once.
options-volume_about = Всё сразу.

# en: Music
options-music_volume = Музыка

# en: The score.
options-music_volume_about = Саундтрек.

# en: Effects
options-effects_volume = Эффекты

# en: You, the machines and the city.
options-effects_volume_about = Ты, машины и город.

# en: Ambience
options-ambience_volume = Окружение

# en: Rain, water and wind.
options-ambience_volume_about = Дождь, вода и ветер.

# en: Menus and voices
options-menus_volume = Меню и голоса

# en: These clicks, and people talking.
options-menus_volume_about = Эти щелчки и разговоры.

# en: Text size
options-text_size = Размер текста

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = Для меню, диалогов, табличек и интерфейса.

# en: Screen shake
options-shake = Тряска экрана

# en: How far hits and blasts jolt the view.
options-shake_about = Как сильно удары и взрывы трясут экран.

# en: Flashes
options-flash = Вспышки

# en: How brightly hits and blasts flash.
options-flash_about = Яркость вспышек от ударов и взрывов.

# en: Full screen
options-fullscreen = Полный экран

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Во весь экран или в окне. F11 делает то же самое.

# en: Vsync
options-vsync = Vsync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Ждать монитор, чтобы картинка не рвалась.

# en: Minimap
options-minimap = Мини-карта

# en: The small map in the corner.
options-minimap_about = Маленькая карта в углу.

# en: Run timer
options-run_timer = Таймер игры

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Показывает время игры. В меню он стоит.

# en: Left
options-left = Влево

# en: Right
options-right = Вправо

# en: Up
options-up = Вверх

# en: Down
options-down = Вниз

# en: Jump
options-jump = Прыжок

# en: Attack
options-attack = Удар

# en: Guard
options-guard = Блок

# en: Tether
options-tether = Гарпун

# en: Shoot
options-shoot = Выстрел

# en: Dash
options-dash = Рывок

# en: Use, repair
options-interact = Действие/ремонт

# en: Map
options-map = Карта

# en: Choose it, then press the key or the button that you want.
options-binding_about = Выбери, затем нажми нужную клавишу или кнопку.

# en: Rumble
options-rumble = Вибрация

# en: How strongly a controller shakes.
options-rumble_about = Как сильно дрожит геймпад.

# en: Reset keys and buttons
options-reset = Сбросить управление

# en: Puts them all back as they first were.
options-reset_about = Возвращает все клавиши и кнопки как было.

# en: Game speed
options-game_speed = Скорость игры

# en: Slows the whole world down, and you with it.
options-game_speed_about = Замедляет весь мир, и тебя заодно.

# en: Wider parry
options-wide_parry = Проще парировать

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Даёт больше времени, чтобы парировать удар или выстрел.

# en: No damage
options-no_damage = Без урона

# en: You can be knocked about, but lose no health.
options-no_damage_about = Тебя всё так же швыряет, но здоровье не убывает.

# en: The language of menus, signs and dialogue.
options-language_about = Язык меню, табличек и диалогов.

# en: The splicer
credits-splicer = Монтажница

# en: The machines
credits-machines = Машины

# en: Scout
credits-scout = Разведчик

# en: Drone
credits-drone = Дрон

# en: Turret
credits-turret = Турель

# en: Enforcer
credits-enforcer = Пристав

# en: Riot Walker
credits-walker = Шагоход

# en: Duelist
credits-duelist = Дуэлянт

# en: Hauler
credits-hauler = Грузчик

# en: Lamprey, who scoured the pipes
credits-lamprey = Минога, что чистила трубы

# en: Dredger, who shifted the silt
credits-dredger = Драга, что черпала ил

# en: Shear, who cut dead line
credits-shear = Секатор, что срезал старый провод

# en: Kite, who watched the weather
credits-kite = Змей, что следил за погодой

# en: The Linesman, after O. Renn
credits-linesman = Линейщик, по мотивам О. Ренн

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    а также Ловчий поезд, Страж насосов
    и Командный остов

# en: Design, code, art, sound and words
credits-makers = Дизайн, код, графика, звук и текст

# en: The Hotsplice project
credits-project = Проект Hotsplice

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Каждая картинка собрана из фигур,
    а каждый звук синтезирован.

# en: Built with
credits-built_with = Инструменты

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui и Tiled

# en: Our thanks to the people who make them.
credits-thanks = Спасибо тем, кто их создаёт.

# en: Lettering
credits-lettering = Шрифты

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10, общественное достояние
    Fusion Pixel от TakWolf, лицензия Open Font License

# en: Translations
credits-translations = Переводы

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Переведено с английского языковой моделью и не проверено носителем языка.
    Чтобы исправить строку, измени её файл в папке assets/lang в исходниках. Правка сразу появится в запущенной игре.

# en: Thank you for playing.
credits-end = Спасибо за игру.
