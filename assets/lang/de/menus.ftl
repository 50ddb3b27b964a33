### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Deutsch

# en: Cut the signal
menus-motto = Kapp das Signal

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Fortsetzen

# en: New game
menus-new_game = Neues Spiel

# en: Load
menus-load = Laden

# en: Options
menus-options = Optionen

# en: Credits
menus-credits = Credits

# en: Quit
menus-quit = Beenden

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent } %

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Zu zweit

# en: Tam joins here
menus-tam_joins = Tam steigt hier ein

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Tam nimmt einen zweiten Controller oder die Pfeiltasten: N Sprung, J Angriff, K Kabel, L Block, I Schuss, O Benutzen, Umschalt rechts Dash. Wren behält die linke Tastaturhälfte.

# en: Tam leaves
menus-tam_leaves = Tam steigt aus

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Wren macht allein weiter und behält alles, was die beiden gefunden haben.

# en: Invite a friend online
menus-host_online = Online einladen

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Kopiert eine Einladung. Wem du sie schickst, der steigt als Tam ein. Ihr nutzt deinen Spielstand, und du kannst inzwischen weiterspielen.

# en: Join a friend online
menus-join_online = Online beitreten

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Kopiere die Einladung und wähle dann dies. Dein eigenes Spiel wartet, deine Spielstände bleiben unberührt.

# en: Go offline
menus-go_offline = Offline gehen

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Beendet das Online-Spiel und schließt deine offenen Einladungen.

# en: Haul up
menus-haul_up = Aufhelfen

# en: Choose
menus-choose = Wählen

# en: Back
menus-back = Zurück

# en: Change
menus-change = Ändern

# en: Less
menus-less = Weniger

# en: More
menus-more = Mehr

# en: Next
menus-next = Weiter

# en: Next page
menus-next_page = Blättern

# en: Skip
menus-skip = Überspr.

# en: Continue
menus-go_on = Weiter

# en: Faster
menus-faster = Schneller

# en: Leave
menus-leave = Gehen

# en: OK
menus-ok = OK

# en: Cancel
menus-no = Abbrechen

# en: On
menus-on = An

# en: Off
menus-off = Aus

# en: Autosave
menus-auto = Autosave

# en: Slot 1
menus-slot1 = Platz 1

# en: Slot 2
menus-slot2 = Platz 2

# en: Slot 3
menus-slot3 = Platz 3

# en: No slot
menus-no_slot = Kein Platz

# en: Trial run
menus-trial = Probelauf

# en: Empty
menus-slot_empty = Leer

# en: Damaged; backup found
menus-slot_previous = Beschädigt; Backup gefunden

# en: Damaged
menus-slot_damaged = Beschädigt

# en: From a newer version
menus-slot_newer = Aus neuerer Version

# en: Two different saves
menus-slot_conflict = Zwei verschiedene Stände

# en: Only the autosave is left
menus-slot_autosave_only = Nur noch Autosave vorhanden

# en: Save
menus-save = Speichern

# en: Saved
menus-saved = Gespeichert

# en: Delete
menus-delete = Löschen

# en: Overwrite
menus-overwrite = Ersetzen

# en: Load the backup
menus-load_previous = Backup laden

# en: Load the save
menus-load_save = Spielstand laden

# en: Load the autosave
menus-load_autosave = Autosave laden

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Beide behalten: Autosave auf freien Platz legen

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = { $slot } löschen? Das lässt sich nicht rückgängig machen.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = Autosave von { $slot } löschen? Das Spiel fällt auf den letzten Spielstand zurück. Das lässt sich nicht rückgängig machen.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot } enthält schon ein Spiel. Ersetzen? Das lässt sich nicht rückgängig machen.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }: Der letzte Spielstand ist beschädigt. Der davor ist intakt: { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }: Eine Datei ist beschädigt. Noch lesbar ist:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot } enthält zwei verschiedene Spielstände.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }: Der Spielstand fehlt, aber der Autosave ist noch da.

# en: Save: { $place }, at { $time }
menus-about_save = Spielstand: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Backup: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Autosave: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Lädst du den einen, ersetzt er den anderen.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Dieser Spielstand ist beschädigt und hat kein Backup. Seine Datei bleibt im Speicherordner.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Dieser Spielstand stammt aus einer neueren Version von Hotsplice. Er bleibt unverändert.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = Nicht gespeichert: Der Datenträger ist voll. Dein letzter Spielstand bleibt erhalten.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = Nicht gespeichert: Der Speicherordner ist nicht beschreibbar. Dein letzter Spielstand bleibt erhalten.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = Nicht gespeichert: Dieser Spielstand stammt aus einer neueren Version von Hotsplice und bleibt unverändert.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Nur Autosave angelegt: Auf dem Platz liegt jetzt ein anderer Spielstand. Lade den Platz, um zu wählen.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = Nicht gespeichert: Die Datei ließ sich nicht schreiben. Dein letzter Spielstand bleibt erhalten.

# en: The controller was disconnected.
menus-pad_unplugged = Der Controller wurde getrennt.

# en: Game
menus-game = Spiel

# en: Map
menus-map = Karte

# en: Gear
menus-gear = Geräte

# en: Logs
menus-logs = Notizen

# en: Resume
menus-resume = Weiter

# en: Skip the scene
menus-skip_scene = Szene überspringen

# en: Save and quit
menus-save_and_quit = Speichern, beenden

# en: Time
menus-time = Zeit

# en: Completion
menus-completion = Fortschritt

# en: Scrap
menus-scrap = Schrott

# en: Deaths
menus-deaths = Tode

# en: Zoom
menus-zoom = Zoom

# en: Pin
menus-pin = Nadel

# en: This place is on no map.
menus-map_empty = Dieser Ort steht auf keiner Karte.

# en: You
menus-mark_hero = Du

# en: Objective
menus-mark_objective = Ziel

# en: Checkpoint
menus-mark_checkpoint = Checkpoint

# en: Station
menus-mark_station = Station

# en: Shop
menus-mark_shop = Shop

# en: Unexplored
menus-mark_exit = Unerkundet

# en: Needs gear
menus-mark_gate = Gerät nötig

# en: Needs { $gear }
menus-mark_gate_needs = Nötig: { $gear }

# en: Pin
menus-mark_pin = Nadel

# en: Something to find
menus-mark_find = Etwas zu finden

# en: A great machine
menus-mark_boss = Eine große Maschine

# en: Kit
menus-shelf_basics = Basis

# en: Rig
menus-shelf_unlocks = Technik

# en: Modules
menus-shelf_modules = Module

# en: Empty socket
menus-gear_missing = Leerer Sockel

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = Das passende Teil liegt irgendwo in der Stadt.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = Irgendein Laden hat sicher etwas Passendes.

# en: Fitted: { $done } of { $all }
menus-gear_found = Eingebaut: { $done } von { $all }

# en: Fit
menus-fit = Einbauen

# en: Take out
menus-take_out = Ausbauen

# en: Fitted
menus-module_fitted = Eingebaut

# en: Spare. Fit it at a checkpoint.
menus-module_spare = Reserve. Am Checkpoint einbauen.

# en: Spare
menus-module_free = Reserve

# en: Spare. Take another out first.
menus-module_full = Reserve. Erst ein anderes ausbauen.

# en: { $done } of { $all }
menus-logs_found = { $done } von { $all }

# en: Not found
menus-log_missing = Nicht gefunden

# en: It lies somewhere in the { $area }.
menus-log_lies_in = Liegt irgendwo im { $area }.

# en: Sound
menus-sound = Ton

# en: Display
menus-display = Anzeige

# en: Controls
menus-controls = Steuerung

# en: Assists
menus-assists = Hilfen

# en: Reset
menus-reset = Standard

# en: Put every key and button back as it first was?
menus-ask_reset = Alle Tasten auf den Standard zurücksetzen?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = Drück eine Taste für „{ $action }“... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Von „{ $action }“ übernommen; dort bleibt eine andere.

# en: Swapped with { $action }.
menus-bind_swapped = Mit „{ $action }“ getauscht.

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Die brauchen die Menüs, also bleibt sie, wie sie ist.

# en: Talk
menus-talk = Reden

# en: Travel
menus-travel = Reisen

# en: Use
menus-use = Nutzen

# en: Modules
menus-modules = Module

# en: Hold { KEY("interact") } to repair
menus-repair_hint = { KEY("interact") } halten: reparieren

# en: Scrap cache { $done } of { $all }
menus-cache_found = Schrottlager { $done } von { $all }

# en: New gear
menus-card_unlock = Neues Gerät

# en: Upgrade
menus-card_upgrade = Upgrade

# en: Module
menus-card_module = Modul

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = Alle Steckplätze belegt. Tausch es am Checkpoint ein.

# en: Log recovered
menus-card_log = Notiz gefunden

# en: Shop
menus-shop = Shop

# en: Buy
menus-buy = Kaufen

# en: { $count } scrap
menus-shop_price = { $count } Schrott

# en: You need { $count } more scrap.
menus-shop_short =
    { $count ->
        [one] Dir fehlt noch { $count } Schrott.
       *[other] Dir fehlen noch { $count } Schrott.
    }

# en: Bought and fitted.
menus-shop_sold = Gekauft und eingebaut.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Gekauft. Am Checkpoint einbauen.

# en: Transit line
menus-transit_line = Stadtbahn

# en: Ride
menus-ride = Fahren

# en: Wake another station, and you can ride between them.
menus-travel_alone = Weck eine zweite Station, dann kannst du hin- und herfahren.

# en: Signal cut
menus-closing = Signal gekappt

# en: Upgrades
menus-upgrades = Upgrades

# en: Caches
menus-caches = Lager

# en: Go back to the city
menus-play_on = Zurück in die Stadt

# en: Timed runs
menus-runs = Zeitläufe

# en: You race the ghost of your best run.
menus-runs_about = Du läufst gegen den Geist deiner Bestzeit.

# en: Start
menus-start_run = Start

# en: Start again
menus-restart_run = Neustart

# en: Leave the run
menus-leave_run = Lauf verlassen

# en: { $time }, a new best
menus-run_best = { $time }, neue Bestzeit

# en: Language
menus-language = Sprache

# en: How loud each part of the game is.
options-sound_about = Wie laut die einzelnen Teile des Spiels sind.

# en: The window, the size of text, and how much the picture moves.
options-display_about = Fenster, Textgröße und wie stark sich das Bild bewegt.

# en: Keys, buttons and rumble.
options-controls_about = Tasten, Knöpfe und Vibration.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Pass das Spiel an dich an. Dir entgeht dadurch nichts.

# en: Master volume
options-volume = Gesamtlautstärke

# en: Everything at once.
options-volume_about = Alles auf einmal.

# en: Music
options-music_volume = Musik

# en: The score.
options-music_volume_about = Der Soundtrack.

# en: Effects
options-effects_volume = Effekte

# en: You, the machines and the city.
options-effects_volume_about = Du, die Maschinen und die Stadt.

# en: Ambience
options-ambience_volume = Umgebung

# en: Rain, water and wind.
options-ambience_volume_about = Regen, Wasser und Wind.

# en: Menus and voices
options-menus_volume = Menüs und Stimmen

# en: These clicks, and people talking.
options-menus_volume_about = Diese Klicks und das Gerede der Leute.

# en: Text size
options-text_size = Textgröße

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = Für Menüs, Dialoge, Schilder und das HUD.

# en: Screen shake
options-shake = Bildwackeln

# en: How far hits and blasts jolt the view.
options-shake_about = Wie stark Treffer und Explosionen das Bild erschüttern.

# en: Flashes
options-flash = Blitze

# en: How brightly hits and blasts flash.
options-flash_about = Wie hell Treffer und Explosionen aufblitzen.

# en: Full screen
options-fullscreen = Vollbild

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Im Vollbild oder im Fenster spielen. Geht auch mit F11.

# en: Vsync
options-vsync = VSync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Wartet auf den Bildschirm, damit das Bild nicht reißt.

# en: Minimap
options-minimap = Minikarte

# en: The small map in the corner.
options-minimap_about = Die kleine Karte in der Ecke.

# en: Run timer
options-run_timer = Stoppuhr

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Zeigt die Spielzeit. Steht still, solange ein Menü offen ist.

# en: Left
options-left = Links

# en: Right
options-right = Rechts

# en: Up
options-up = Hoch

# en: Down
options-down = Runter

# en: Jump
options-jump = Sprung

# en: Attack
options-attack = Angriff

# en: Guard
options-guard = Block

# en: Tether
options-tether = Greifer

# en: Shoot
options-shoot = Schuss

# en: Dash
options-dash = Dash

# en: Use, repair
options-interact = Nutzen, Repar.

# en: Map
options-map = Karte

# en: Choose it, then press the key or the button that you want.
options-binding_about = Auswählen, dann die gewünschte Taste drücken.

# en: Rumble
options-rumble = Vibration

# en: How strongly a controller shakes.
options-rumble_about = Wie stark der Controller vibriert.

# en: Reset keys and buttons
options-reset = Tasten zurücksetzen

# en: Puts them all back as they first were.
options-reset_about = Stellt alle wieder so ein wie am Anfang.

# en: Game speed
options-game_speed = Spieltempo

# en: Slows the whole world down, and you with it.
options-game_speed_about = Bremst die ganze Welt, und dich gleich mit.

# en: Wider parry
options-wide_parry = Leichte Parade

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Gibt dir mehr Zeit, einen Schlag oder Schuss zu parieren.

# en: No damage
options-no_damage = Kein Schaden

# en: You can be knocked about, but lose no health.
options-no_damage_about = Du wirst herumgestoßen, verlierst aber kein Leben.

# en: The language of menus, signs and dialogue.
options-language_about = Die Sprache der Menüs, Schilder und Dialoge.

# en: The splicer
credits-splicer = Die Spleißerin

# en: The machines
credits-machines = Die Maschinen

# en: Scout
credits-scout = Späher

# en: Drone
credits-drone = Drohne

# en: Turret
credits-turret = Geschütz

# en: Enforcer
credits-enforcer = Ordner

# en: Riot Walker
credits-walker = Schildläufer

# en: Duelist
credits-duelist = Duellant

# en: Hauler
credits-hauler = Schlepper

# en: Lamprey, who scoured the pipes
credits-lamprey = Neunauge, das die Rohre putzte

# en: Dredger, who shifted the silt
credits-dredger = Bagger, der den Schlick hob

# en: Shear, who cut dead line
credits-shear = Schere, die tote Leitungen kappte

# en: Kite, who watched the weather
credits-kite = Drachen, der nach dem Wetter sah

# en: The Linesman, after O. Renn
credits-linesman = Der Strippenzieher, frei nach O. Renn

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    sowie die Hetzlok, der Pumpenwächter
    und das Kommandochassis

# en: Design, code, art, sound and words
credits-makers = Design, Code, Grafik, Ton und Text

# en: The Hotsplice project
credits-project = Das Hotsplice-Projekt

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Jedes Bild ist aus Formen berechnet,
    jeder Klang synthetisiert.

# en: Built with
credits-built_with = Gebaut mit

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui und Tiled

# en: Our thanks to the people who make them.
credits-thanks = Unser Dank gilt den Menschen dahinter.

# en: Lettering
credits-lettering = Schriften

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    Die X11-Schrift 6x10, gemeinfrei
    Fusion Pixel von TakWolf, unter der Open Font License

# en: Translations
credits-translations = Übersetzungen

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Von einem Sprachmodell aus dem Englischen übersetzt und nicht muttersprachlich geprüft.
    Um eine Zeile zu korrigieren, bearbeite ihre Datei unter assets/lang im Quellcode. Die Änderung erscheint sofort im laufenden Spiel.

# en: Thank you for playing.
credits-end = Danke fürs Spielen.
