### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Français

# en: Cut the signal
menus-motto = Coupez le signal

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Continuer

# en: New game
menus-new_game = Nouvelle partie

# en: Load
menus-load = Charger

# en: Options
menus-options = Options

# en: Credits
menus-credits = Crédits

# en: Quit
menus-quit = Quitter

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent } %

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Deux joueurs

# en: Tam joins here
menus-tam_joins = Tam arrive ici

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Tam prend une autre manette, ou les flèches avec N pour sauter, J frapper, K le câble, L la garde, I tirer, O utiliser et Maj droite la ruée. Wren garde la gauche du clavier.

# en: Tam leaves
menus-tam_leaves = Tam s'en va

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Wren continue seule et garde tout ce que le duo a trouvé.

# en: Invite a friend online
menus-host_online = Inviter un ami en ligne

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Copie une invitation. Envoyez-la à un ami, qui jouera Tam. Vous jouez sur votre sauvegarde et pouvez continuer en attendant.

# en: Join a friend online
menus-join_online = Rejoindre un ami en ligne

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Copiez l'invitation de votre ami, puis validez ici. Votre partie attend et vos sauvegardes restent intactes.

# en: Go offline
menus-go_offline = Se déconnecter

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Met fin à la partie en ligne et annule toute invitation de votre part.

# en: Haul up
menus-haul_up = Relever

# en: Choose
menus-choose = Choisir

# en: Back
menus-back = Retour

# en: Change
menus-change = Changer

# en: Less
menus-less = Moins

# en: More
menus-more = Plus

# en: Next
menus-next = Suite

# en: Next page
menus-next_page = Page suiv.

# en: Skip
menus-skip = Passer

# en: Continue
menus-go_on = Continuer

# en: Faster
menus-faster = Accélérer

# en: Leave
menus-leave = Partir

# en: OK
menus-ok = OK

# en: Cancel
menus-no = Annuler

# en: On
menus-on = Oui

# en: Off
menus-off = Non

# en: Autosave
menus-auto = Sauv. auto

# en: Slot 1
menus-slot1 = Partie 1

# en: Slot 2
menus-slot2 = Partie 2

# en: Slot 3
menus-slot3 = Partie 3

# en: No slot
menus-no_slot = Sans numéro

# en: Trial run
menus-trial = Essai

# en: Empty
menus-slot_empty = Vide

# en: Damaged; backup found
menus-slot_previous = Endommagée ; copie trouvée

# en: Damaged
menus-slot_damaged = Endommagée

# en: From a newer version
menus-slot_newer = Version plus récente

# en: Two different saves
menus-slot_conflict = Deux sauv. différentes

# en: Only the autosave is left
menus-slot_autosave_only = Seule reste la sauv. auto

# en: Save
menus-save = Sauver

# en: Saved
menus-saved = Sauvegardé

# en: Delete
menus-delete = Effacer

# en: Overwrite
menus-overwrite = Écraser

# en: Load the backup
menus-load_previous = Charger la copie

# en: Load the save
menus-load_save = Charger la sauv.

# en: Load the autosave
menus-load_autosave = Charger la sauv. auto

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Garder les deux : sauv. auto vers un emplacement vide

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = Effacer « { $slot } » ? C'est irréversible.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = Effacer la sauvegarde auto de « { $slot } » ? Cette partie reviendra à sa dernière sauvegarde. C'est irréversible.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = « { $slot } » contient déjà une sauvegarde. L'écraser ? C'est irréversible.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = { $slot } : la dernière sauvegarde est endommagée. La précédente est intacte : { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = { $slot } : un fichier est endommagé. Ceci reste lisible :

# en: { $slot } holds two different saves.
menus-ask_conflict = « { $slot } » contient deux sauvegardes différentes.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = { $slot } : la sauvegarde a disparu, mais il reste la sauvegarde auto.

# en: Save: { $place }, at { $time }
menus-about_save = Sauvegarde : { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Copie : { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Sauv. auto : { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Celle que vous chargez remplace l'autre.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Cette sauvegarde est endommagée et n'a pas de copie. Son fichier reste dans le dossier des sauvegardes.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Cette sauvegarde vient d'une version plus récente de Hotsplice. Elle reste intacte.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = Échec de la sauvegarde : le disque est plein. La précédente est conservée.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = Échec de la sauvegarde : impossible d'écrire dans le dossier. La précédente est conservée.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = Échec de la sauvegarde : celle-ci vient d'une version plus récente de Hotsplice et reste intacte.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Sauvegarde auto seulement : l'emplacement contient désormais une autre sauvegarde. Chargez-le pour choisir.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = Échec de la sauvegarde : impossible d'écrire le fichier. La précédente est conservée.

# en: The controller was disconnected.
menus-pad_unplugged = La manette a été déconnectée.

# en: Game
menus-game = Jeu

# en: Map
menus-map = Carte

# en: Gear
menus-gear = Outils

# en: Logs
menus-logs = Notes

# en: Resume
menus-resume = Reprendre

# en: Skip the scene
menus-skip_scene = Passer la scène

# en: Save and quit
menus-save_and_quit = Sauver et quitter

# en: Time
menus-time = Temps

# en: Completion
menus-completion = Progression

# en: Scrap
menus-scrap = Ferraille

# en: Deaths
menus-deaths = Morts

# en: Zoom
menus-zoom = Zoom

# en: Pin
menus-pin = Repère

# en: This place is on no map.
menus-map_empty = Ce lieu n'est sur aucune carte.

# en: You
menus-mark_hero = Vous

# en: Objective
menus-mark_objective = Objectif

# en: Checkpoint
menus-mark_checkpoint = Checkpoint

# en: Station
menus-mark_station = Station

# en: Shop
menus-mark_shop = Étal

# en: Unexplored
menus-mark_exit = Inexploré

# en: Needs gear
menus-mark_gate = Outil requis

# en: Needs { $gear }
menus-mark_gate_needs = Requis : { $gear }

# en: Pin
menus-mark_pin = Repère

# en: Something to find
menus-mark_find = Objet à trouver

# en: A great machine
menus-mark_boss = Une grande machine

# en: Kit
menus-shelf_basics = Kit

# en: Rig
menus-shelf_unlocks = Harnais

# en: Modules
menus-shelf_modules = Modules

# en: Empty socket
menus-gear_missing = Logement vide

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = La pièce qui va ici est quelque part en ville.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = Un marchand aura bien une pièce qui va ici.

# en: Fitted: { $done } of { $all }
menus-gear_found = Installé : { $done } sur { $all }

# en: Fit
menus-fit = Poser

# en: Take out
menus-take_out = Retirer

# en: Fitted
menus-module_fitted = Installé

# en: Spare. Fit it at a checkpoint.
menus-module_spare = En réserve. À poser à un checkpoint.

# en: Spare
menus-module_free = En réserve

# en: Spare. Take another out first.
menus-module_full = En réserve. Retirez-en un d'abord.

# en: { $done } of { $all }
menus-logs_found = { $done } sur { $all }

# en: Not found
menus-log_missing = Non trouvée

# en: It lies somewhere in the { $area }.
menus-log_lies_in = À chercher dans cette zone : { $area }.

# en: Sound
menus-sound = Son

# en: Display
menus-display = Affichage

# en: Controls
menus-controls = Commandes

# en: Assists
menus-assists = Aides

# en: Reset
menus-reset = Rétablir

# en: Put every key and button back as it first was?
menus-ask_reset = Rétablir toutes les touches et tous les boutons d'origine ?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = Touche ou bouton pour « { $action } »... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Prise à « { $action } », qui en garde une autre.

# en: Swapped with { $action }.
menus-bind_swapped = Échangée avec « { $action } ».

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Les menus en ont besoin : elle ne change pas.

# en: Talk
menus-talk = Parler

# en: Travel
menus-travel = Voyager

# en: Use
menus-use = Utiliser

# en: Modules
menus-modules = Modules

# en: Hold { KEY("interact") } to repair
menus-repair_hint = Maintenez { KEY("interact") } pour réparer

# en: Scrap cache { $done } of { $all }
menus-cache_found = Cachette { $done } sur { $all }

# en: New gear
menus-card_unlock = Nouvel outil

# en: Upgrade
menus-card_upgrade = Amélioration

# en: Module
menus-card_module = Module

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = Plus de place. Échangez-le à un checkpoint.

# en: Log recovered
menus-card_log = Note retrouvée

# en: Shop
menus-shop = Étal

# en: Buy
menus-buy = Acheter

# en: { $count } scrap
menus-shop_price =
    { $count ->
        [one] { $count } ferraille
       *[other] { $count } ferrailles
    }

# en: You need { $count } more scrap.
menus-shop_short =
    { $count ->
        [one] Il vous manque { $count } ferraille.
       *[other] Il vous manque { $count } ferrailles.
    }

# en: Bought and fitted.
menus-shop_sold = Acheté et installé.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Acheté. À poser à un checkpoint.

# en: Transit line
menus-transit_line = Réseau ferré

# en: Ride
menus-ride = Monter

# en: Wake another station, and you can ride between them.
menus-travel_alone = Réveillez une autre station pour voyager de l'une à l'autre.

# en: Signal cut
menus-closing = Signal coupé

# en: Upgrades
menus-upgrades = Améliorations

# en: Caches
menus-caches = Cachettes

# en: Go back to the city
menus-play_on = Retourner en ville

# en: Timed runs
menus-runs = Chronos

# en: You race the ghost of your best run.
menus-runs_about = Vous affrontez le fantôme de votre record.

# en: Start
menus-start_run = Lancer

# en: Start again
menus-restart_run = Recommencer

# en: Leave the run
menus-leave_run = Quitter la course

# en: { $time }, a new best
menus-run_best = { $time }, nouveau record

# en: Language
menus-language = Langue

# en: How loud each part of the game is.
options-sound_about = Le volume de chaque élément du jeu.

# en: The window, the size of text, and how much the picture moves.
options-display_about = La fenêtre, la taille du texte et les mouvements de l'image.

# en: Keys, buttons and rumble.
options-controls_about = Touches, boutons et vibrations.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Adaptez le jeu à votre main. Ces aides ne vous privent de rien.

# en: Master volume
options-volume = Volume général

# en: Everything at once.
options-volume_about = Tout à la fois.

# en: Music
options-music_volume = Musique

# en: The score.
options-music_volume_about = La bande originale.

# en: Effects
options-effects_volume = Effets

# en: You, the machines and the city.
options-effects_volume_about = Vous, les machines et la ville.

# en: Ambience
options-ambience_volume = Ambiance

# en: Rain, water and wind.
options-ambience_volume_about = La pluie, l'eau et le vent.

# en: Menus and voices
options-menus_volume = Menus et voix

# en: These clicks, and people talking.
options-menus_volume_about = Ces clics, et les gens qui parlent.

# en: Text size
options-text_size = Taille texte

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = Pour les menus, les dialogues, les panneaux et l'interface.

# en: Screen shake
options-shake = Secousses

# en: How far hits and blasts jolt the view.
options-shake_about = À quel point les coups et les explosions secouent l'image.

# en: Flashes
options-flash = Flashs

# en: How brightly hits and blasts flash.
options-flash_about = L'éclat des coups et des explosions.

# en: Full screen
options-fullscreen = Plein écran

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Jouez en plein écran ou dans une fenêtre. F11 fait de même.

# en: Vsync
options-vsync = VSync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Attend l'écran pour que l'image ne se déchire pas.

# en: Minimap
options-minimap = Minicarte

# en: The small map in the corner.
options-minimap_about = La petite carte dans le coin.

# en: Run timer
options-run_timer = Chronomètre

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Affiche le temps de jeu. S'arrête dans les menus.

# en: Left
options-left = Gauche

# en: Right
options-right = Droite

# en: Up
options-up = Haut

# en: Down
options-down = Bas

# en: Jump
options-jump = Saut

# en: Attack
options-attack = Attaque

# en: Guard
options-guard = Garde

# en: Tether
options-tether = Grappin

# en: Shoot
options-shoot = Tir

# en: Dash
options-dash = Ruée

# en: Use, repair
options-interact = Agir, réparer

# en: Map
options-map = Carte

# en: Choose it, then press the key or the button that you want.
options-binding_about = Validez, puis appuyez sur la touche ou le bouton voulu.

# en: Rumble
options-rumble = Vibration

# en: How strongly a controller shakes.
options-rumble_about = La force des vibrations de la manette.

# en: Reset keys and buttons
options-reset = Rétablir les commandes

# en: Puts them all back as they first were.
options-reset_about = Remet tout comme à l'origine.

# en: Game speed
options-game_speed = Vitesse du jeu

# en: Slows the whole world down, and you with it.
options-game_speed_about = Ralentit le monde entier, et vous avec.

# en: Wider parry
options-wide_parry = Parade facile

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Laisse plus de temps pour parer un coup ou un tir.

# en: No damage
options-no_damage = Aucun dégât

# en: You can be knocked about, but lose no health.
options-no_damage_about = On peut vous bousculer, mais vous ne perdez pas de santé.

# en: The language of menus, signs and dialogue.
options-language_about = La langue des menus, des panneaux et des dialogues.

# en: The splicer
credits-splicer = L'épisseuse

# en: The machines
credits-machines = Les machines

# en: Scout
credits-scout = Éclaireur

# en: Drone
credits-drone = Drone

# en: Turret
credits-turret = Tourelle

# en: Enforcer
credits-enforcer = Vigile

# en: Riot Walker
credits-walker = Antiémeute

# en: Duelist
credits-duelist = Duelliste

# en: Hauler
credits-hauler = Docker

# en: Lamprey, who scoured the pipes
credits-lamprey = Lamproie, qui récurait les tuyaux

# en: Dredger, who shifted the silt
credits-dredger = Drague, qui curait la vase

# en: Shear, who cut dead line
credits-shear = Cisaille, qui coupait les lignes mortes

# en: Kite, who watched the weather
credits-kite = Cerf-volant, qui guettait la météo

# en: The Linesman, after O. Renn
credits-linesman = Le Lignard, d'après O. Renn

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    et la Loco de chasse, le Garde-pompes
    et le Châssis de commande

# en: Design, code, art, sound and words
credits-makers = Conception, code, images, sons et textes

# en: The Hotsplice project
credits-project = Le projet Hotsplice

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Chaque image est calculée à partir de formes,
    et chaque son est synthétisé.

# en: Built with
credits-built_with = Réalisé avec

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui et Tiled

# en: Our thanks to the people who make them.
credits-thanks = Merci à celles et ceux qui les font.

# en: Lettering
credits-lettering = Typographie

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    La police 6x10 de X11, dans le domaine public
    Fusion Pixel de TakWolf, sous Open Font License

# en: Translations
credits-translations = Traductions

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Traduit de l'anglais par un modèle de langage, et non relu par un locuteur natif.
    Pour corriger une ligne, modifiez son fichier dans assets/lang, dans les sources. Le changement apparaît aussitôt dans le jeu en cours d'exécution.

# en: Thank you for playing.
credits-end = Merci d'avoir joué.
