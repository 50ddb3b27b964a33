### The menus, the options and the credits. KEY("jump") is drawn as the key or the button of that action.

# The name of this language, in this language.
language-name = English

## The title

menus-motto = Cut the signal
menus-version = v{ $version }
menus-continue = Continue
menus-new_game = New game
menus-load = Load
menus-options = Options
menus-credits = Credits
menus-quit = Quit
menus-save_brief = { $place }   { $time }   { $percent }%
menus-save_owner = { $owner }   { $text }

## Two players

menus-two_players = Two players
menus-tam_joins = Tam joins here
menus-tam_joins_about = Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_leaves = Tam leaves
menus-tam_leaves_about = Wren goes on alone, and keeps all that the two have found.
menus-host_online = Invite a friend online
menus-host_online_about = Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-join_online = Join a friend online
menus-join_online_about = Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-go_offline = Go offline
menus-go_offline_about = Ends the online game, and closes any invitation of yours.
menus-haul_up = Haul up

## Hints and answers

menus-choose = Choose
menus-back = Back
menus-change = Change
menus-less = Less
menus-more = More
menus-next = Next
menus-next_page = Next page
menus-skip = Skip
menus-go_on = Continue
menus-faster = Faster
menus-leave = Leave
menus-ok = OK
menus-no = Cancel
menus-on = On
menus-off = Off

## Saves

menus-auto = Autosave
menus-slot1 = Slot 1
menus-slot2 = Slot 2
menus-slot3 = Slot 3
menus-no_slot = No slot
menus-trial = Trial run
menus-slot_empty = Empty
menus-slot_previous = Damaged; backup found
menus-slot_damaged = Damaged
menus-slot_newer = From a newer version
menus-slot_conflict = Two different saves
menus-slot_autosave_only = Only the autosave is left
menus-save = Save
menus-saved = Saved
menus-delete = Delete
menus-overwrite = Overwrite
menus-load_previous = Load the backup
menus-load_save = Load the save
menus-load_autosave = Load the autosave
menus-keep_both = Keep both: move the autosave to an empty slot
menus-ask_delete = Delete { $slot }? This cannot be undone.
menus-ask_delete_autosave = Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_overwrite = { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_previous = The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_damaged = A file of { $slot } is damaged. This can still be read:
menus-ask_conflict = { $slot } holds two different saves.
menus-ask_autosave_only = The save in { $slot } is gone, but its autosave is left.
menus-about_save = Save: { $place }, at { $time }
menus-about_previous = Backup: { $place }, at { $time }
menus-about_autosave = Autosave: { $place }, at { $time }
menus-other_is_lost = Loading one replaces the other.
menus-tell_damaged = This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_newer = This save is from a newer version of Hotsplice. It has been left untouched.
menus-save_disk_full = Not saved: the disk is full. Your last save still stands.
menus-save_read_only = Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_newer = Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_conflict = Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_failed = Not saved: the file could not be written. Your last save still stands.
menus-pad_unplugged = The controller was disconnected.

## The pause menu

menus-game = Game
menus-map = Map
menus-gear = Gear
menus-logs = Logs
menus-resume = Resume
menus-skip_scene = Skip the scene
menus-save_and_quit = Save and quit
menus-time = Time
menus-completion = Completion
menus-scrap = Scrap
menus-deaths = Deaths
menus-zoom = Zoom
menus-pin = Pin
menus-map_empty = This place is on no map.
menus-mark_hero = You
menus-mark_objective = Objective
menus-mark_checkpoint = Checkpoint
menus-mark_station = Station
menus-mark_shop = Shop
menus-mark_exit = Unexplored
menus-mark_gate = Needs gear
menus-mark_gate_needs = Needs { $gear }
menus-mark_pin = Pin
menus-mark_find = Something to find
menus-mark_boss = A great machine
menus-shelf_basics = Kit
menus-shelf_unlocks = Rig
menus-shelf_modules = Modules
menus-gear_missing = Empty socket
menus-gear_out_there = The part that fits here is somewhere in the city.
menus-gear_for_sale = A shopkeeper will have something that fits here.
menus-gear_found = Fitted: { $done } of { $all }
menus-fit = Fit
menus-take_out = Take out
menus-module_fitted = Fitted
menus-module_spare = Spare. Fit it at a checkpoint.
menus-module_free = Spare
menus-module_full = Spare. Take another out first.
menus-logs_found = { $done } of { $all }
menus-log_missing = Not found
menus-log_lies_in = It lies somewhere in the { $area }.
menus-sound = Sound
menus-display = Display
menus-controls = Controls
menus-assists = Assists
menus-reset = Reset
menus-ask_reset = Put every key and button back as it first was?
menus-bind_press = Press a key or a button for { $action }... { $secs }
menus-bind_taken = Taken from { $action }, which still has another.
menus-bind_swapped = Swapped with { $action }.
menus-bind_refused = The menus need that one, so it stays as it is.

## In the world

menus-talk = Talk
menus-travel = Travel
menus-use = Use
menus-modules = Modules
menus-repair_hint = Hold { KEY("interact") } to repair
menus-cache_found = Scrap cache { $done } of { $all }
menus-card_unlock = New gear
menus-card_upgrade = Upgrade
menus-card_module = Module
menus-no_free_slot = Your slots are full. Swap it in at a checkpoint.
menus-card_log = Log recovered
menus-shop = Shop
menus-buy = Buy
menus-shop_price = { $count } scrap
menus-shop_short = You need { $count } more scrap.
menus-shop_sold = Bought and fitted.
menus-shop_spare = Bought. Fit it at a checkpoint.
menus-transit_line = Transit line
menus-ride = Ride
menus-travel_alone = Wake another station, and you can ride between them.

## The end

menus-closing = Signal cut
menus-upgrades = Upgrades
menus-caches = Caches
menus-play_on = Go back to the city
menus-runs = Timed runs
menus-runs_about = You race the ghost of your best run.
menus-start_run = Start
menus-restart_run = Start again
menus-leave_run = Leave the run
menus-run_best = { $time }, a new best
menus-language = Language

## Each option, and with `_about` the note that shows under it

options-sound_about = How loud each part of the game is.
options-display_about = The window, the size of text, and how much the picture moves.
options-controls_about = Keys, buttons and rumble.
options-assists_about = Make the game fit you. Nothing is withheld for using these.
options-volume = Master volume
options-volume_about = Everything at once.
options-music_volume = Music
options-music_volume_about = The score.
options-effects_volume = Effects
options-effects_volume_about = You, the machines and the city.
options-ambience_volume = Ambience
options-ambience_volume_about = Rain, water and wind.
options-menus_volume = Menus and voices
options-menus_volume_about = These clicks, and people talking.
options-text_size = Text size
options-text_size_about = For menus, dialogue, signs and the HUD.
options-shake = Screen shake
options-shake_about = How far hits and blasts jolt the view.
options-flash = Flashes
options-flash_about = How brightly hits and blasts flash.
options-fullscreen = Full screen
options-fullscreen_about = Fill the screen, or play in a window. F11 does the same.
options-vsync = Vsync
options-vsync_about = Wait for the display, so that the picture does not tear.
options-minimap = Minimap
options-minimap_about = The small map in the corner.
options-run_timer = Run timer
options-run_timer_about = Shows the time played. It stops while a menu is open.
options-left = Left
options-right = Right
options-up = Up
options-down = Down
options-jump = Jump
options-attack = Attack
options-guard = Guard
options-tether = Tether
options-shoot = Shoot
options-dash = Dash
options-interact = Use, repair
options-map = Map
options-binding_about = Choose it, then press the key or the button that you want.
options-rumble = Rumble
options-rumble_about = How strongly a controller shakes.
options-reset = Reset keys and buttons
options-reset_about = Puts them all back as they first were.
options-game_speed = Game speed
options-game_speed_about = Slows the whole world down, and you with it.
options-wide_parry = Wider parry
options-wide_parry_about = Gives you longer to parry a blow or a shot.
options-no_damage = No damage
options-no_damage_about = You can be knocked about, but lose no health.
options-language_about = The language of menus, signs and dialogue.

## The credits

credits-splicer = The splicer
credits-machines = The machines
credits-scout = Scout
credits-drone = Drone
credits-turret = Turret
credits-enforcer = Enforcer
credits-walker = Riot Walker
credits-duelist = Duelist
credits-hauler = Hauler
credits-lamprey = Lamprey, who scoured the pipes
credits-dredger = Dredger, who shifted the silt
credits-shear = Shear, who cut dead line
credits-kite = Kite, who watched the weather
credits-linesman = The Linesman, after O. Renn
credits-bosses =
    and the Pursuit Engine, the Pump Warden
    and the Command Chassis
credits-makers = Design, code, art, sound and words
credits-project = The Hotsplice project
credits-method =
    Every picture is baked from shapes,
    and every sound is synthesised.
credits-built_with = Built with
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui and Tiled
credits-thanks = Our thanks to the people who make them.
credits-lettering = Lettering
credits-fonts =
    The X11 6x10 face, in the public domain
    Fusion Pixel by TakWolf, under the Open Font License
credits-translations = Translations
credits-translated =
    Translated from English by a language model, and not reviewed by a native speaker.
    To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-end = Thank you for playing.
