### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Polski

# en: Cut the signal
menus-motto = Odetnij sygnał

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Kontynuuj

# en: New game
menus-new_game = Nowa gra

# en: Load
menus-load = Wczytaj

# en: Options
menus-options = Opcje

# en: Credits
menus-credits = Twórcy

# en: Quit
menus-quit = Wyjdź

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Dwóch graczy

# en: Tam joins here
menus-tam_joins = Dołącza Tam

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Jako Tam gra się drugim padem albo strzałkami: N to skok, J atak, K lina, L blok, I strzał, O użycie, a prawy Shift zryw. Wren zostaje po lewej stronie klawiatury.

# en: Tam leaves
menus-tam_leaves = Odchodzi Tam

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Wren idzie dalej sama i zachowuje wszystkie wspólne znaleziska.

# en: Invite a friend online
menus-host_online = Zaproś do gry online

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Kopiuje zaproszenie. Wyślij je komuś, a dołączy jako Tam. Gracie na twoim zapisie; nie musisz czekać.

# en: Join a friend online
menus-join_online = Dołącz do gry online

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Skopiuj otrzymane zaproszenie i wybierz tę opcję. Twoja gra poczeka, a zapisy zostaną nietknięte.

# en: Go offline
menus-go_offline = Rozłącz się

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Kończy grę online i unieważnia twoje zaproszenia.

# en: Haul up
menus-haul_up = Podnieś

# en: Choose
menus-choose = Wybierz

# en: Back
menus-back = Wróć

# en: Change
menus-change = Zmień

# en: Less
menus-less = Mniej

# en: More
menus-more = Więcej

# en: Next
menus-next = Dalej

# en: Next page
menus-next_page = Nast. strona

# en: Skip
menus-skip = Pomiń

# en: Continue
menus-go_on = Dalej

# en: Faster
menus-faster = Szybciej

# en: Leave
menus-leave = Wyjdź

# en: OK
menus-ok = OK

# en: Cancel
menus-no = Anuluj

# en: On
menus-on = Wł.

# en: Off
menus-off = Wył.

# en: Autosave
menus-auto = Autozapis

# en: Slot 1
menus-slot1 = Slot 1

# en: Slot 2
menus-slot2 = Slot 2

# en: Slot 3
menus-slot3 = Slot 3

# en: No slot
menus-no_slot = Bez slotu

# en: Trial run
menus-trial = Gra próbna

# en: Empty
menus-slot_empty = Pusty

# en: Damaged; backup found
menus-slot_previous = Uszkodzony; jest kopia

# en: Damaged
menus-slot_damaged = Uszkodzony

# en: From a newer version
menus-slot_newer = Z nowszej wersji

# en: Two different saves
menus-slot_conflict = Dwa różne zapisy

# en: Only the autosave is left
menus-slot_autosave_only = Został tylko autozapis

# en: Save
menus-save = Zapisz

# en: Saved
menus-saved = Zapisano

# en: Delete
menus-delete = Usuń

# en: Overwrite
menus-overwrite = Nadpisz

# en: Load the backup
menus-load_previous = Wczytaj kopię

# en: Load the save
menus-load_save = Wczytaj zapis

# en: Load the autosave
menus-load_autosave = Wczytaj autozapis

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Zachowaj oba: przenieś autozapis do pustego slotu

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = { $slot }: usunąć? Tego nie da się cofnąć.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = { $slot }: usunąć autozapis? Ta gra wróci do ostatniego zapisu. Tego nie da się cofnąć.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot } zawiera już grę. Nadpisać? Tego nie da się cofnąć.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }: ostatni zapis jest uszkodzony. Poprzedni jest cały: { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }: jeden z plików jest uszkodzony. To da się jeszcze odczytać:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot } zawiera dwa różne zapisy.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }: zapis zniknął, ale został autozapis.

# en: Save: { $place }, at { $time }
menus-about_save = Zapis: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Kopia: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Autozapis: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Wczytanie jednego zastąpi drugi.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Ten zapis jest uszkodzony i nie ma kopii. Jego plik pozostał w folderze zapisów.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Ten zapis pochodzi z nowszej wersji Hotsplice. Pozostał nietknięty.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = Nie zapisano: dysk jest pełny. Ostatni zapis jest cały.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = Nie zapisano: folder zapisów jest tylko do odczytu. Ostatni zapis jest cały.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = Nie zapisano: ten zapis pochodzi z nowszej wersji Hotsplice i pozostał nietknięty.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Tylko autozapis: w slocie jest teraz inny zapis. Wczytaj slot, by wybrać jeden z nich.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = Nie zapisano: błąd zapisu pliku. Ostatni zapis jest cały.

# en: The controller was disconnected.
menus-pad_unplugged = Odłączono kontroler.

# en: Game
menus-game = Gra

# en: Map
menus-map = Mapa

# en: Gear
menus-gear = Sprzęt

# en: Logs
menus-logs = Notatki

# en: Resume
menus-resume = Wznów

# en: Skip the scene
menus-skip_scene = Pomiń scenę

# en: Save and quit
menus-save_and_quit = Zapisz i wyjdź

# en: Time
menus-time = Czas

# en: Completion
menus-completion = Ukończono

# en: Scrap
menus-scrap = Złom

# en: Deaths
menus-deaths = Zgony

# en: Zoom
menus-zoom = Skala

# en: Pin
menus-pin = Oznacz

# en: This place is on no map.
menus-map_empty = Tego miejsca nie ma na mapie.

# en: You
menus-mark_hero = Ty

# en: Objective
menus-mark_objective = Cel

# en: Checkpoint
menus-mark_checkpoint = Punkt zapisu

# en: Station
menus-mark_station = Stacja

# en: Shop
menus-mark_shop = Sklep

# en: Unexplored
menus-mark_exit = Niezbadane

# en: Needs gear
menus-mark_gate = Brak sprzętu

# en: Needs { $gear }
menus-mark_gate_needs = Wymaga: { $gear }

# en: Pin
menus-mark_pin = Znak

# en: Something to find
menus-mark_find = Coś do znalezienia

# en: A great machine
menus-mark_boss = Wielka maszyna

# en: Kit
menus-shelf_basics = Baza

# en: Rig
menus-shelf_unlocks = Osprzęt

# en: Modules
menus-shelf_modules = Moduły

# en: Empty socket
menus-gear_missing = Puste gniazdo

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = Pasująca część leży gdzieś w mieście.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = Pasującą część znajdziesz w którymś sklepie.

# en: Fitted: { $done } of { $all }
menus-gear_found = Założone: { $done } z { $all }

# en: Fit
menus-fit = Załóż

# en: Take out
menus-take_out = Wyjmij

# en: Fitted
menus-module_fitted = Założony

# en: Spare. Fit it at a checkpoint.
menus-module_spare = W zapasie. Załóż w punkcie zapisu.

# en: Spare
menus-module_free = W zapasie

# en: Spare. Take another out first.
menus-module_full = W zapasie. Najpierw wyjmij inny.

# en: { $done } of { $all }
menus-logs_found = { $done } z { $all }

# en: Not found
menus-log_missing = Brak

# en: It lies somewhere in the { $area }.
menus-log_lies_in = Leży gdzieś w rejonie: { $area }.

# en: Sound
menus-sound = Dźwięk

# en: Display
menus-display = Obraz

# en: Controls
menus-controls = Sterowanie

# en: Assists
menus-assists = Ułatwienia

# en: Reset
menus-reset = Resetuj

# en: Put every key and button back as it first was?
menus-ask_reset = Przywrócić domyślne klawisze i przyciski?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = { $action }: naciśnij klawisz lub przycisk... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Odebrano akcji „{ $action }”; ma ona jeszcze inny przycisk.

# en: Swapped with { $action }.
menus-bind_swapped = Zamieniono z akcją „{ $action }”.

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Ten jest potrzebny w menu, więc zostaje bez zmian.

# en: Talk
menus-talk = Zagadaj

# en: Travel
menus-travel = Podróż

# en: Use
menus-use = Użyj

# en: Modules
menus-modules = Moduły

# en: Hold { KEY("interact") } to repair
menus-repair_hint = Trzymaj { KEY("interact") }, by naprawić

# en: Scrap cache { $done } of { $all }
menus-cache_found = Skrytka ze złomem { $done } z { $all }

# en: New gear
menus-card_unlock = Nowy sprzęt

# en: Upgrade
menus-card_upgrade = Ulepszenie

# en: Module
menus-card_module = Moduł

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = Brak wolnych gniazd. Wymień moduł w punkcie zapisu.

# en: Log recovered
menus-card_log = Nowa notatka

# en: Shop
menus-shop = Sklep

# en: Buy
menus-buy = Kup

# en: { $count } scrap
menus-shop_price = { $count } szt. złomu

# en: You need { $count } more scrap.
menus-shop_short = Brakuje { $count } szt. złomu.

# en: Bought and fitted.
menus-shop_sold = Kupione i założone.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Kupione. Załóż w punkcie zapisu.

# en: Transit line
menus-transit_line = Kolej miejska

# en: Ride
menus-ride = Jedź

# en: Wake another station, and you can ride between them.
menus-travel_alone = Uruchom drugą stację, by między nimi jeździć.

# en: Signal cut
menus-closing = Sygnał odcięty

# en: Upgrades
menus-upgrades = Ulepszenia

# en: Caches
menus-caches = Skrytki

# en: Go back to the city
menus-play_on = Wróć do miasta

# en: Timed runs
menus-runs = Biegi na czas

# en: You race the ghost of your best run.
menus-runs_about = Ścigasz się z duchem swojego rekordu.

# en: Start
menus-start_run = Start

# en: Start again
menus-restart_run = Od nowa

# en: Leave the run
menus-leave_run = Przerwij bieg

# en: { $time }, a new best
menus-run_best = { $time }, nowy rekord

# en: Language
menus-language = Język

# en: How loud each part of the game is.
options-sound_about = Głośność poszczególnych części gry.

# en: The window, the size of text, and how much the picture moves.
options-display_about = Okno, rozmiar tekstu i to, jak bardzo rusza się obraz.

# en: Keys, buttons and rumble.
options-controls_about = Klawisze, przyciski i wibracje.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Dopasuj grę do siebie. Niczego przez to nie tracisz.

# en: Master volume
options-volume = Głośność ogólna

# en: Everything at once.
options-volume_about = Wszystko naraz.

# en: Music
options-music_volume = Muzyka

# en: The score.
options-music_volume_about = Ścieżka dźwiękowa.

# en: Effects
options-effects_volume = Efekty

# en: You, the machines and the city.
options-effects_volume_about = Ty, maszyny i miasto.

# en: Ambience
options-ambience_volume = Otoczenie

# en: Rain, water and wind.
options-ambience_volume_about = Deszcz, woda i wiatr.

# en: Menus and voices
options-menus_volume = Menu i głosy

# en: These clicks, and people talking.
options-menus_volume_about = Te kliknięcia oraz rozmowy.

# en: Text size
options-text_size = Rozm. tekstu

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = W menu, dialogach, na tablicach i w HUD-zie.

# en: Screen shake
options-shake = Wstrząsy ekranu

# en: How far hits and blasts jolt the view.
options-shake_about = Jak mocno ciosy i wybuchy trzęsą obrazem.

# en: Flashes
options-flash = Błyski

# en: How brightly hits and blasts flash.
options-flash_about = Jak jasno błyskają ciosy i wybuchy.

# en: Full screen
options-fullscreen = Pełny ekran

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Graj na pełnym ekranie lub w oknie. F11 robi to samo.

# en: Vsync
options-vsync = Vsync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Czeka na monitor, żeby obraz się nie rwał.

# en: Minimap
options-minimap = Minimapa

# en: The small map in the corner.
options-minimap_about = Mała mapa w rogu.

# en: Run timer
options-run_timer = Stoper

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Pokazuje czas gry. Staje, gdy otwierasz menu.

# en: Left
options-left = Lewo

# en: Right
options-right = Prawo

# en: Up
options-up = Góra

# en: Down
options-down = Dół

# en: Jump
options-jump = Skok

# en: Attack
options-attack = Atak

# en: Guard
options-guard = Blok

# en: Tether
options-tether = Harpun

# en: Shoot
options-shoot = Strzał

# en: Dash
options-dash = Zryw

# en: Use, repair
options-interact = Użyj, napraw

# en: Map
options-map = Mapa

# en: Choose it, then press the key or the button that you want.
options-binding_about = Wybierz, a potem naciśnij nowy klawisz lub przycisk.

# en: Rumble
options-rumble = Wibracje

# en: How strongly a controller shakes.
options-rumble_about = Jak mocno drży kontroler.

# en: Reset keys and buttons
options-reset = Resetuj sterowanie

# en: Puts them all back as they first were.
options-reset_about = Przywraca domyślne klawisze i przyciski.

# en: Game speed
options-game_speed = Tempo gry

# en: Slows the whole world down, and you with it.
options-game_speed_about = Spowalnia cały świat, a z nim i ciebie.

# en: Wider parry
options-wide_parry = Łatwe parowanie

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Daje więcej czasu na sparowanie ciosu lub strzału.

# en: No damage
options-no_damage = Bez obrażeń

# en: You can be knocked about, but lose no health.
options-no_damage_about = Możesz oberwać, ale nie tracisz zdrowia.

# en: The language of menus, signs and dialogue.
options-language_about = Język menu, tablic i dialogów.

# en: The splicer
credits-splicer = Monterka

# en: The machines
credits-machines = Maszyny

# en: Scout
credits-scout = Zwiadowca

# en: Drone
credits-drone = Dron

# en: Turret
credits-turret = Wieżyczka

# en: Enforcer
credits-enforcer = Egzekutor

# en: Riot Walker
credits-walker = Pacyfikator

# en: Duelist
credits-duelist = Szermierz

# en: Hauler
credits-hauler = Tragarz

# en: Lamprey, who scoured the pipes
credits-lamprey = Minóg, który czyścił rury

# en: Dredger, who shifted the silt
credits-dredger = Draga, która wybierała muł

# en: Shear, who cut dead line
credits-shear = Sekator, który ciął martwe kable

# en: Kite, who watched the weather
credits-kite = Latawiec, który pilnował pogody

# en: The Linesman, after O. Renn
credits-linesman = Liniowy, na motywach O. Renn

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    oraz Pociąg Pościgowy, Strażnik Pomp
    i Korpus Dowodzenia

# en: Design, code, art, sound and words
credits-makers = Projekt, kod, grafika, dźwięk i słowa

# en: The Hotsplice project
credits-project = Projekt Hotsplice

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Każdy obraz powstał z kształtów,
    a każdy dźwięk z syntezy.

# en: Built with
credits-built_with = Narzędzia

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui i Tiled

# en: Our thanks to the people who make them.
credits-thanks = Dziękujemy ich twórcom.

# en: Lettering
credits-lettering = Kroje pisma

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10, w domenie publicznej
    Fusion Pixel od TakWolf, na licencji Open Font License

# en: Translations
credits-translations = Tłumaczenia

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Przetłumaczone z angielskiego przez model językowy i niesprawdzone przez rodzimego użytkownika języka.
    Aby poprawić wiersz, edytuj jego plik w assets/lang w źródłach. Zmianę od razu widać w uruchomionej grze.

# en: Thank you for playing.
credits-end = Dziękujemy za grę.
