### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Español

# en: Cut the signal
menus-motto = Corta la señal

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Continuar

# en: New game
menus-new_game = Nueva partida

# en: Load
menus-load = Cargar

# en: Options
menus-options = Opciones

# en: Credits
menus-credits = Créditos

# en: Quit
menus-quit = Salir

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Dos jugadores

# en: Tam joins here
menus-tam_joins = Tam se une aquí

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Tam usa otro mando o las flechas, con N para saltar, J atacar, K el cable, L la guardia, I disparar, O usar y Mayús derecha el impulso. Wren se queda con la izquierda del teclado.

# en: Tam leaves
menus-tam_leaves = Tam se va

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Wren sigue sola y conserva todo lo que hayan encontrado.

# en: Invite a friend online
menus-host_online = Invitar a alguien en línea

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Copia una invitación. Quien la reciba se unirá como Tam. Se juega en tu partida, y puedes seguir mientras esperas.

# en: Join a friend online
menus-join_online = Unirse a alguien en línea

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Copia la invitación que recibiste y elige esta opción. Tu partida espera y tus datos guardados no se tocan.

# en: Go offline
menus-go_offline = Desconectarse

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Termina la partida en línea y anula tu invitación, si la hay.

# en: Haul up
menus-haul_up = Levantar

# en: Choose
menus-choose = Elegir

# en: Back
menus-back = Atrás

# en: Change
menus-change = Cambiar

# en: Less
menus-less = Menos

# en: More
menus-more = Más

# en: Next
menus-next = Seguir

# en: Next page
menus-next_page = Pasar página

# en: Skip
menus-skip = Omitir

# en: Continue
menus-go_on = Continuar

# en: Faster
menus-faster = Acelerar

# en: Leave
menus-leave = Salir

# en: OK
menus-ok = OK

# en: Cancel
menus-no = Cancelar

# en: On
menus-on = Sí

# en: Off
menus-off = No

# en: Autosave
menus-auto = Autoguardado

# en: Slot 1
menus-slot1 = Ranura 1

# en: Slot 2
menus-slot2 = Ranura 2

# en: Slot 3
menus-slot3 = Ranura 3

# en: No slot
menus-no_slot = Sin ranura

# en: Trial run
menus-trial = Prueba

# en: Empty
menus-slot_empty = Vacía

# en: Damaged; backup found
menus-slot_previous = Dañada; hay respaldo

# en: Damaged
menus-slot_damaged = Dañada

# en: From a newer version
menus-slot_newer = De una versión más nueva

# en: Two different saves
menus-slot_conflict = Dos partidas distintas

# en: Only the autosave is left
menus-slot_autosave_only = Solo queda el autoguardado

# en: Save
menus-save = Guardar

# en: Saved
menus-saved = Guardado

# en: Delete
menus-delete = Borrar

# en: Overwrite
menus-overwrite = Sobrescribir

# en: Load the backup
menus-load_previous = Cargar el respaldo

# en: Load the save
menus-load_save = Cargar la partida

# en: Load the autosave
menus-load_autosave = Cargar el autoguardado

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Conservar ambos: autoguardado a una ranura vacía

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = ¿Borrar { $slot }? No se puede deshacer.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = ¿Borrar el autoguardado de { $slot }? Esa partida volverá a su último guardado. No se puede deshacer.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot } ya contiene una partida. ¿Sobrescribirla? No se puede deshacer.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot }: el último guardado está dañado. El anterior está bien: { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot }: hay un archivo dañado. Aún se puede leer esto:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot } contiene dos partidas distintas.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot }: la partida ya no está, pero queda su autoguardado.

# en: Save: { $place }, at { $time }
menus-about_save = Partida: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Respaldo: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Autoguardado: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Lo que cargues reemplazará a lo otro.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Esta partida está dañada y no tiene respaldo. Su archivo sigue en la carpeta de partidas.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Esta partida es de una versión más nueva de Hotsplice. Se ha dejado intacta.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = No se guardó: el disco está lleno. Tu último guardado sigue intacto.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = No se guardó: no se puede escribir en la carpeta de partidas. Tu último guardado sigue intacto.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = No se guardó: esa partida es de una versión más nueva de Hotsplice y se ha dejado intacta.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Solo se autoguardó: la ranura contiene ahora otra partida. Carga la ranura para elegir entre las dos.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = No se guardó: no se pudo escribir el archivo. Tu último guardado sigue intacto.

# en: The controller was disconnected.
menus-pad_unplugged = Se desconectó el mando.

# en: Game
menus-game = Juego

# en: Map
menus-map = Mapa

# en: Gear
menus-gear = Equipo

# en: Logs
menus-logs = Notas

# en: Resume
menus-resume = Reanudar

# en: Skip the scene
menus-skip_scene = Omitir la escena

# en: Save and quit
menus-save_and_quit = Guardar y salir

# en: Time
menus-time = Tiempo

# en: Completion
menus-completion = Progreso

# en: Scrap
menus-scrap = Chatarra

# en: Deaths
menus-deaths = Muertes

# en: Zoom
menus-zoom = Zoom

# en: Pin
menus-pin = Marca

# en: This place is on no map.
menus-map_empty = Este lugar no sale en los mapas.

# en: You
menus-mark_hero = Tú

# en: Objective
menus-mark_objective = Objetivo

# en: Checkpoint
menus-mark_checkpoint = P. de control

# en: Station
menus-mark_station = Estación

# en: Shop
menus-mark_shop = Tienda

# en: Unexplored
menus-mark_exit = Sin explorar

# en: Needs gear
menus-mark_gate = Falta equipo

# en: Needs { $gear }
menus-mark_gate_needs = Requiere { $gear }

# en: Pin
menus-mark_pin = Marca

# en: Something to find
menus-mark_find = Algo por encontrar

# en: A great machine
menus-mark_boss = Una gran máquina

# en: Kit
menus-shelf_basics = Kit

# en: Rig
menus-shelf_unlocks = Arnés

# en: Modules
menus-shelf_modules = Módulos

# en: Empty socket
menus-gear_missing = Hueco vacío

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = La pieza que va aquí está en algún lugar de la ciudad.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = En alguna tienda tendrán algo que encaje aquí.

# en: Fitted: { $done } of { $all }
menus-gear_found = Instalado: { $done } de { $all }

# en: Fit
menus-fit = Poner

# en: Take out
menus-take_out = Quitar

# en: Fitted
menus-module_fitted = Instalado

# en: Spare. Fit it at a checkpoint.
menus-module_spare = En reserva. Ponlo en un punto de control.

# en: Spare
menus-module_free = En reserva

# en: Spare. Take another out first.
menus-module_full = En reserva. Quita otro primero.

# en: { $done } of { $all }
menus-logs_found = { $done } de { $all }

# en: Not found
menus-log_missing = Sin encontrar

# en: It lies somewhere in the { $area }.
menus-log_lies_in = Búscala en esta zona: { $area }.

# en: Sound
menus-sound = Sonido

# en: Display
menus-display = Pantalla

# en: Controls
menus-controls = Controles

# en: Assists
menus-assists = Ayudas

# en: Reset
menus-reset = Restaurar

# en: Put every key and button back as it first was?
menus-ask_reset = ¿Dejar todas las teclas y botones como al principio?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = Presiona una tecla o botón para «{ $action }»... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Se le quitó a «{ $action }», que aún tiene otra.

# en: Swapped with { $action }.
menus-bind_swapped = Intercambiada con «{ $action }».

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Los menús necesitan esa, así que se queda como está.

# en: Talk
menus-talk = Hablar

# en: Travel
menus-travel = Viajar

# en: Use
menus-use = Usar

# en: Modules
menus-modules = Módulos

# en: Hold { KEY("interact") } to repair
menus-repair_hint = Mantén { KEY("interact") } para reparar

# en: Scrap cache { $done } of { $all }
menus-cache_found = Escondite { $done } de { $all }

# en: New gear
menus-card_unlock = Equipo nuevo

# en: Upgrade
menus-card_upgrade = Mejora

# en: Module
menus-card_module = Módulo

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = No te quedan huecos. Cámbialo en un punto de control.

# en: Log recovered
menus-card_log = Nota recuperada

# en: Shop
menus-shop = Tienda

# en: Buy
menus-buy = Comprar

# en: { $count } scrap
menus-shop_price = { $count } de chatarra

# en: You need { $count } more scrap.
menus-shop_short =
    { $count ->
        [one] Te falta { $count } de chatarra.
       *[other] Te faltan { $count } de chatarra.
    }

# en: Bought and fitted.
menus-shop_sold = Comprado e instalado.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Comprado. Ponlo en un punto de control.

# en: Transit line
menus-transit_line = Línea de tren

# en: Ride
menus-ride = Viajar

# en: Wake another station, and you can ride between them.
menus-travel_alone = Activa otra estación y podrás viajar entre ellas.

# en: Signal cut
menus-closing = Señal cortada

# en: Upgrades
menus-upgrades = Mejoras

# en: Caches
menus-caches = Escondites

# en: Go back to the city
menus-play_on = Volver a la ciudad

# en: Timed runs
menus-runs = Contrarreloj

# en: You race the ghost of your best run.
menus-runs_about = Corres contra el fantasma de tu récord.

# en: Start
menus-start_run = Empezar

# en: Start again
menus-restart_run = Reiniciar

# en: Leave the run
menus-leave_run = Dejar la carrera

# en: { $time }, a new best
menus-run_best = { $time }, nuevo récord

# en: Language
menus-language = Idioma

# en: How loud each part of the game is.
options-sound_about = El volumen de cada parte del juego.

# en: The window, the size of text, and how much the picture moves.
options-display_about = La ventana, el tamaño del texto y cuánto se mueve la imagen.

# en: Keys, buttons and rumble.
options-controls_about = Teclas, botones y vibración.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Adapta el juego a ti. No te pierdes nada por usarlas.

# en: Master volume
options-volume = Volumen general

# en: Everything at once.
options-volume_about = Todo a la vez.

# en: Music
options-music_volume = Música

# en: The score.
options-music_volume_about = La banda sonora.

# en: Effects
options-effects_volume = Efectos

# en: You, the machines and the city.
options-effects_volume_about = Tú, las máquinas y la ciudad.

# en: Ambience
options-ambience_volume = Ambiente

# en: Rain, water and wind.
options-ambience_volume_about = Lluvia, agua y viento.

# en: Menus and voices
options-menus_volume = Menús y voces

# en: These clicks, and people talking.
options-menus_volume_about = Estos clics y la gente al hablar.

# en: Text size
options-text_size = Tamaño texto

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = Para menús, diálogos, carteles e interfaz.

# en: Screen shake
options-shake = Sacudidas

# en: How far hits and blasts jolt the view.
options-shake_about = Cuánto sacuden la imagen los golpes y las explosiones.

# en: Flashes
options-flash = Destellos

# en: How brightly hits and blasts flash.
options-flash_about = Cuánto brillan los golpes y las explosiones.

# en: Full screen
options-fullscreen = Pant. completa

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Juega a pantalla completa o en una ventana. F11 hace lo mismo.

# en: Vsync
options-vsync = VSync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Espera a la pantalla para que la imagen no se parta.

# en: Minimap
options-minimap = Minimapa

# en: The small map in the corner.
options-minimap_about = El mapa pequeño de la esquina.

# en: Run timer
options-run_timer = Cronómetro

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Muestra el tiempo de juego. Se detiene en los menús.

# en: Left
options-left = Izquierda

# en: Right
options-right = Derecha

# en: Up
options-up = Arriba

# en: Down
options-down = Abajo

# en: Jump
options-jump = Saltar

# en: Attack
options-attack = Atacar

# en: Guard
options-guard = Guardia

# en: Tether
options-tether = Garfio

# en: Shoot
options-shoot = Disparar

# en: Dash
options-dash = Impulso

# en: Use, repair
options-interact = Usar, reparar

# en: Map
options-map = Mapa

# en: Choose it, then press the key or the button that you want.
options-binding_about = Elige la acción y presiona la tecla o el botón que quieras.

# en: Rumble
options-rumble = Vibración

# en: How strongly a controller shakes.
options-rumble_about = La fuerza con que vibra el mando.

# en: Reset keys and buttons
options-reset = Restaurar teclas y botones

# en: Puts them all back as they first were.
options-reset_about = Lo deja todo como al principio.

# en: Game speed
options-game_speed = Velocidad

# en: Slows the whole world down, and you with it.
options-game_speed_about = Ralentiza el mundo entero, y a ti con él.

# en: Wider parry
options-wide_parry = Desvío fácil

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Te da más tiempo para desviar un golpe o un disparo.

# en: No damage
options-no_damage = Sin daño

# en: You can be knocked about, but lose no health.
options-no_damage_about = Pueden zarandearte, pero no pierdes salud.

# en: The language of menus, signs and dialogue.
options-language_about = El idioma de los menús, los carteles y los diálogos.

# en: The splicer
credits-splicer = La empalmadora

# en: The machines
credits-machines = Las máquinas

# en: Scout
credits-scout = Explorador

# en: Drone
credits-drone = Dron

# en: Turret
credits-turret = Torreta

# en: Enforcer
credits-enforcer = Agente

# en: Riot Walker
credits-walker = Antidisturbios

# en: Duelist
credits-duelist = Duelista

# en: Hauler
credits-hauler = Estibador

# en: Lamprey, who scoured the pipes
credits-lamprey = Lamprea, que limpiaba las tuberías

# en: Dredger, who shifted the silt
credits-dredger = Draga, que sacaba el lodo

# en: Shear, who cut dead line
credits-shear = Cizalla, que cortaba líneas muertas

# en: Kite, who watched the weather
credits-kite = Cometa, que vigilaba el tiempo

# en: The Linesman, after O. Renn
credits-linesman = El Liniero, basado en O. Renn

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    y la Locomotora de Caza, el Guardabombas
    y el Chasis de Mando

# en: Design, code, art, sound and words
credits-makers = Diseño, código, arte, sonido y textos

# en: The Hotsplice project
credits-project = El proyecto Hotsplice

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Cada imagen se genera a partir de formas
    y cada sonido es sintetizado.

# en: Built with
credits-built_with = Hecho con

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui y Tiled

# en: Our thanks to the people who make them.
credits-thanks = Gracias a quienes los hacen.

# en: Lettering
credits-lettering = Tipografía

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    La fuente 6x10 de X11, de dominio público
    Fusion Pixel, de TakWolf, bajo la Open Font License

# en: Translations
credits-translations = Traducciones

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Traducido del inglés por un modelo de lenguaje y no revisado por un hablante nativo.
    Para corregir una línea, edita su archivo en assets/lang, en el código fuente. El cambio se ve al instante con el juego en marcha.

# en: Thank you for playing.
credits-end = Gracias por jugar.
