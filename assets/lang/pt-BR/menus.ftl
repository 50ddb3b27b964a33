### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: English
language-name = Português (BR)

# en: Cut the signal
menus-motto = Corte o sinal

# en: v{ $version }
menus-version = v{ $version }

# en: Continue
menus-continue = Continuar

# en: New game
menus-new_game = Novo jogo

# en: Load
menus-load = Carregar

# en: Options
menus-options = Opções

# en: Credits
menus-credits = Créditos

# en: Quit
menus-quit = Sair

# en: { $place }   { $time }   { $percent }%
menus-save_brief = { $place }   { $time }   { $percent }%

# en: { $owner }   { $text }
menus-save_owner = { $owner }   { $text }

# en: Two players
menus-two_players = Dois jogadores

# en: Tam joins here
menus-tam_joins = Tam entra aqui

# en: Tam takes a second pad, or the arrow keys with N to jump, J to strike, K for the cable, L to guard, I to shoot, O to use and right Shift to dash. Wren keeps the left of the keyboard.
menus-tam_joins_about = Tam usa um segundo controle, ou as setas, com N para pular, J para atacar, K para o cabo, L para defender, I para atirar, O para usar e Shift direito para o dash. Wren fica com a esquerda do teclado.

# en: Tam leaves
menus-tam_leaves = Tam sai

# en: Wren goes on alone, and keeps all that the two have found.
menus-tam_leaves_about = Wren segue sozinha e fica com tudo o que a dupla achou.

# en: Invite a friend online
menus-host_online = Convidar amigo online

# en: Copies an invitation. Send it to a friend, who joins as Tam. You play on your save, and can go on meanwhile.
menus-host_online_about = Copia um convite. Mande para um amigo, que entra como Tam. Vocês jogam no seu save, e você não precisa esperar.

# en: Join a friend online
menus-join_online = Entrar em jogo online

# en: Copy your friend's invitation, and choose this. Your own game waits, and your saves are not touched.
menus-join_online_about = Copie o convite do seu amigo e escolha esta opção. Seu jogo espera, e seus saves ficam intactos.

# en: Go offline
menus-go_offline = Ficar offline

# en: Ends the online game, and closes any invitation of yours.
menus-go_offline_about = Encerra o jogo online e cancela seus convites.

# en: Haul up
menus-haul_up = Levantar

# en: Choose
menus-choose = Escolher

# en: Back
menus-back = Voltar

# en: Change
menus-change = Mudar

# en: Less
menus-less = Menos

# en: More
menus-more = Mais

# en: Next
menus-next = Seguir

# en: Next page
menus-next_page = Próx. página

# en: Skip
menus-skip = Pular

# en: Continue
menus-go_on = Continuar

# en: Faster
menus-faster = Acelerar

# en: Leave
menus-leave = Sair

# en: OK
menus-ok = OK

# en: Cancel
menus-no = Cancelar

# en: On
menus-on = Sim

# en: Off
menus-off = Não

# en: Autosave
menus-auto = Autosave

# en: Slot 1
menus-slot1 = Slot 1

# en: Slot 2
menus-slot2 = Slot 2

# en: Slot 3
menus-slot3 = Slot 3

# en: No slot
menus-no_slot = Sem slot

# en: Trial run
menus-trial = Teste

# en: Empty
menus-slot_empty = Vazio

# en: Damaged; backup found
menus-slot_previous = Corrompido; há backup

# en: Damaged
menus-slot_damaged = Corrompido

# en: From a newer version
menus-slot_newer = De uma versão mais nova

# en: Two different saves
menus-slot_conflict = Dois saves diferentes

# en: Only the autosave is left
menus-slot_autosave_only = Só resta o autosave

# en: Save
menus-save = Salvar

# en: Saved
menus-saved = Salvo

# en: Delete
menus-delete = Apagar

# en: Overwrite
menus-overwrite = Substituir

# en: Load the backup
menus-load_previous = Carregar o backup

# en: Load the save
menus-load_save = Carregar o save

# en: Load the autosave
menus-load_autosave = Carregar o autosave

# en: Keep both: move the autosave to an empty slot
menus-keep_both = Manter ambos: mover o autosave para um slot vazio

# en: Delete { $slot }? This cannot be undone.
menus-ask_delete = Apagar { $slot }? Não dá para desfazer.

# en: Delete the autosave of { $slot }? That game goes back to its last save. This cannot be undone.
menus-ask_delete_autosave = Apagar o autosave de { $slot }? Esse jogo volta ao último save. Não dá para desfazer.

# en: { $slot } already holds a game. Overwrite it? This cannot be undone.
menus-ask_overwrite = { $slot } já tem um jogo. Substituir? Não dá para desfazer.

# en: The last save in { $slot } is damaged. The one before it is sound: { $place }, at { $time }.
menus-ask_previous = O último save em { $slot } está corrompido. O anterior está inteiro: { $place }, { $time }.

# en: A file of { $slot } is damaged. This can still be read:
menus-ask_damaged = Um arquivo de { $slot } está corrompido. Ainda dá para ler isto:

# en: { $slot } holds two different saves.
menus-ask_conflict = { $slot } tem dois saves diferentes.

# en: The save in { $slot } is gone, but its autosave is left.
menus-ask_autosave_only = O save em { $slot } sumiu, mas restou o autosave.

# en: Save: { $place }, at { $time }
menus-about_save = Save: { $place }, { $time }

# en: Backup: { $place }, at { $time }
menus-about_previous = Backup: { $place }, { $time }

# en: Autosave: { $place }, at { $time }
menus-about_autosave = Autosave: { $place }, { $time }

# en: Loading one replaces the other.
menus-other_is_lost = Carregar um substitui o outro.

# en: This save is damaged and has no backup. Its file has been kept in the save folder.
menus-tell_damaged = Este save está corrompido e não tem backup. O arquivo foi mantido na pasta de saves.

# en: This save is from a newer version of Hotsplice. It has been left untouched.
menus-tell_newer = Este save é de uma versão mais nova de Hotsplice. Ele não foi alterado.

# en: Not saved: the disk is full. Your last save still stands.
menus-save_disk_full = Não foi salvo: o disco está cheio. Seu último save continua valendo.

# en: Not saved: the save folder cannot be written to. Your last save still stands.
menus-save_read_only = Não foi salvo: a pasta de saves não aceita gravação. Seu último save continua valendo.

# en: Not saved: that save is from a newer version of Hotsplice, and has been left untouched.
menus-save_newer = Não foi salvo: esse save é de uma versão mais nova de Hotsplice e não foi alterado.

# en: Only autosaved: the slot now holds a different save. Load the slot to choose between them.
menus-save_conflict = Só o autosave foi gravado: o slot agora tem outro save. Carregue-o para escolher entre os dois.

# en: Not saved: the file could not be written. Your last save still stands.
menus-save_failed = Não foi salvo: falha ao gravar o arquivo. Seu último save continua valendo.

# en: The controller was disconnected.
menus-pad_unplugged = O controle foi desconectado.

# en: Game
menus-game = Jogo

# en: Map
menus-map = Mapa

# en: Gear
menus-gear = Itens

# en: Logs
menus-logs = Notas

# en: Resume
menus-resume = Retomar

# en: Skip the scene
menus-skip_scene = Pular a cena

# en: Save and quit
menus-save_and_quit = Salvar e sair

# en: Time
menus-time = Tempo

# en: Completion
menus-completion = Progresso

# en: Scrap
menus-scrap = Sucata

# en: Deaths
menus-deaths = Mortes

# en: Zoom
menus-zoom = Zoom

# en: Pin
menus-pin = Marcar

# en: This place is on no map.
menus-map_empty = Este lugar não está no mapa.

# en: You
menus-mark_hero = Você

# en: Objective
menus-mark_objective = Objetivo

# en: Checkpoint
menus-mark_checkpoint = Checkpoint

# en: Station
menus-mark_station = Estação

# en: Shop
menus-mark_shop = Loja

# en: Unexplored
menus-mark_exit = Inexplorado

# en: Needs gear
menus-mark_gate = Requer item

# en: Needs { $gear }
menus-mark_gate_needs = Requer { $gear }

# en: Pin
menus-mark_pin = Marca

# en: Something to find
menus-mark_find = Algo a encontrar

# en: A great machine
menus-mark_boss = Uma grande máquina

# en: Kit
menus-shelf_basics = Kit

# en: Rig
menus-shelf_unlocks = Equip.

# en: Modules
menus-shelf_modules = Módulos

# en: Empty socket
menus-gear_missing = Encaixe vazio

# en: The part that fits here is somewhere in the city.
menus-gear_out_there = A peça que vai aqui está em algum lugar da cidade.

# en: A shopkeeper will have something that fits here.
menus-gear_for_sale = Alguma loja deve ter a peça que vai aqui.

# en: Fitted: { $done } of { $all }
menus-gear_found = Instalados: { $done } de { $all }

# en: Fit
menus-fit = Instalar

# en: Take out
menus-take_out = Remover

# en: Fitted
menus-module_fitted = Instalado

# en: Spare. Fit it at a checkpoint.
menus-module_spare = Reserva. Instale num checkpoint.

# en: Spare
menus-module_free = Reserva

# en: Spare. Take another out first.
menus-module_full = Reserva. Remova outro antes.

# en: { $done } of { $all }
menus-logs_found = { $done } de { $all }

# en: Not found
menus-log_missing = Não achada

# en: It lies somewhere in the { $area }.
menus-log_lies_in = Está em algum lugar desta área: { $area }.

# en: Sound
menus-sound = Som

# en: Display
menus-display = Vídeo

# en: Controls
menus-controls = Controles

# en: Assists
menus-assists = Auxílios

# en: Reset
menus-reset = Restaurar

# en: Put every key and button back as it first was?
menus-ask_reset = Restaurar todas as teclas e botões ao padrão?

# en: Press a key or a button for { $action }... { $secs }
menus-bind_press = Aperte uma tecla ou botão para { $action }... { $secs }

# en: Taken from { $action }, which still has another.
menus-bind_taken = Saiu de { $action }, que ainda tem outro comando.

# en: Swapped with { $action }.
menus-bind_swapped = Trocado com { $action }.

# en: The menus need that one, so it stays as it is.
menus-bind_refused = Os menus precisam desse, então fica como está.

# en: Talk
menus-talk = Falar

# en: Travel
menus-travel = Viajar

# en: Use
menus-use = Usar

# en: Modules
menus-modules = Módulos

# en: Hold { KEY("interact") } to repair
menus-repair_hint = Segure { KEY("interact") } para reparar

# en: Scrap cache { $done } of { $all }
menus-cache_found = Baú de sucata { $done } de { $all }

# en: New gear
menus-card_unlock = Novo item

# en: Upgrade
menus-card_upgrade = Melhoria

# en: Module
menus-card_module = Módulo

# en: Your slots are full. Swap it in at a checkpoint.
menus-no_free_slot = Sem encaixe livre. Faça a troca num checkpoint.

# en: Log recovered
menus-card_log = Nota recuperada

# en: Shop
menus-shop = Loja

# en: Buy
menus-buy = Comprar

# en: { $count } scrap
menus-shop_price = { $count } de sucata

# en: You need { $count } more scrap.
menus-shop_short = Junte mais { $count } de sucata.

# en: Bought and fitted.
menus-shop_sold = Comprado e instalado.

# en: Bought. Fit it at a checkpoint.
menus-shop_spare = Comprado. Instale num checkpoint.

# en: Transit line
menus-transit_line = Linha de trem

# en: Ride
menus-ride = Viajar

# en: Wake another station, and you can ride between them.
menus-travel_alone = Ative outra estação para viajar entre elas.

# en: Signal cut
menus-closing = Sinal cortado

# en: Upgrades
menus-upgrades = Melhorias

# en: Caches
menus-caches = Baús

# en: Go back to the city
menus-play_on = Voltar à cidade

# en: Timed runs
menus-runs = Corridas

# en: You race the ghost of your best run.
menus-runs_about = Corra contra o fantasma do seu recorde.

# en: Start
menus-start_run = Iniciar

# en: Start again
menus-restart_run = Recomeçar

# en: Leave the run
menus-leave_run = Sair da corrida

# en: { $time }, a new best
menus-run_best = { $time }, novo recorde

# en: Language
menus-language = Idioma

# en: How loud each part of the game is.
options-sound_about = O volume de cada parte do jogo.

# en: The window, the size of text, and how much the picture moves.
options-display_about = A janela, o tamanho do texto e o quanto a imagem se mexe.

# en: Keys, buttons and rumble.
options-controls_about = Teclas, botões e vibração.

# en: Make the game fit you. Nothing is withheld for using these.
options-assists_about = Ajuste o jogo a você. Nada fica bloqueado por usar estas opções.

# en: Master volume
options-volume = Volume geral

# en: Everything at once.
options-volume_about = Tudo de uma vez.

# en: Music
options-music_volume = Música

# en: The score.
options-music_volume_about = A trilha sonora.

# en: Effects
options-effects_volume = Efeitos

# en: You, the machines and the city.
options-effects_volume_about = Você, as máquinas e a cidade.

# en: Ambience
options-ambience_volume = Ambiente

# en: Rain, water and wind.
options-ambience_volume_about = Chuva, água e vento.

# en: Menus and voices
options-menus_volume = Menus e vozes

# en: These clicks, and people talking.
options-menus_volume_about = Estes cliques e gente falando.

# en: Text size
options-text_size = Tam. do texto

# en: For menus, dialogue, signs and the HUD.
options-text_size_about = Para menus, diálogos, avisos e o HUD.

# en: Screen shake
options-shake = Tremor de tela

# en: How far hits and blasts jolt the view.
options-shake_about = O quanto golpes e explosões sacodem a tela.

# en: Flashes
options-flash = Clarões

# en: How brightly hits and blasts flash.
options-flash_about = O brilho de golpes e explosões.

# en: Full screen
options-fullscreen = Tela cheia

# en: Fill the screen, or play in a window. F11 does the same.
options-fullscreen_about = Jogue em tela cheia ou em janela. F11 faz o mesmo.

# en: Vsync
options-vsync = Vsync

# en: Wait for the display, so that the picture does not tear.
options-vsync_about = Espera o monitor, para a imagem não sair cortada.

# en: Minimap
options-minimap = Minimapa

# en: The small map in the corner.
options-minimap_about = O mapinha no canto.

# en: Run timer
options-run_timer = Cronômetro

# en: Shows the time played. It stops while a menu is open.
options-run_timer_about = Mostra o tempo de jogo. Fica parado nos menus.

# en: Left
options-left = Esquerda

# en: Right
options-right = Direita

# en: Up
options-up = Cima

# en: Down
options-down = Baixo

# en: Jump
options-jump = Pular

# en: Attack
options-attack = Atacar

# en: Guard
options-guard = Defesa

# en: Tether
options-tether = Arpéu

# en: Shoot
options-shoot = Atirar

# en: Dash
options-dash = Dash

# en: Use, repair
options-interact = Usar, reparar

# en: Map
options-map = Mapa

# en: Choose it, then press the key or the button that you want.
options-binding_about = Escolha e depois aperte a tecla ou o botão que quiser.

# en: Rumble
options-rumble = Vibração

# en: How strongly a controller shakes.
options-rumble_about = A força com que o controle vibra.

# en: Reset keys and buttons
options-reset = Restaurar teclas e botões

# en: Puts them all back as they first were.
options-reset_about = Volta tudo ao padrão.

# en: Game speed
options-game_speed = Velocidade

# en: Slows the whole world down, and you with it.
options-game_speed_about = Desacelera o mundo inteiro, e você junto.

# en: Wider parry
options-wide_parry = Aparo fácil

# en: Gives you longer to parry a blow or a shot.
options-wide_parry_about = Dá mais tempo para aparar um golpe ou tiro.

# en: No damage
options-no_damage = Sem dano

# en: You can be knocked about, but lose no health.
options-no_damage_about = Você ainda apanha, mas não perde vida.

# en: The language of menus, signs and dialogue.
options-language_about = O idioma de menus, avisos e diálogos.

# en: The splicer
credits-splicer = A cabista

# en: The machines
credits-machines = As máquinas

# en: Scout
credits-scout = Batedor

# en: Drone
credits-drone = Drone

# en: Turret
credits-turret = Torreta

# en: Enforcer
credits-enforcer = Capanga

# en: Riot Walker
credits-walker = Mecha de Choque

# en: Duelist
credits-duelist = Duelista

# en: Hauler
credits-hauler = Estivador

# en: Lamprey, who scoured the pipes
credits-lamprey = Lampreia, que limpava os canos

# en: Dredger, who shifted the silt
credits-dredger = Draga, que tirava o lodo

# en: Shear, who cut dead line
credits-shear = Tesoura, que podava fio morto

# en: Kite, who watched the weather
credits-kite = Pipa, que vigiava o tempo

# en: The Linesman, after O. Renn
credits-linesman = O Guarda-Fios, baseado em O. Renn

# en: and the Pursuit Engine, the Pump Warden
# en: and the Command Chassis
credits-bosses =
    e o Trem Caçador, o Vigia das Bombas
    e o Chassi de Comando

# en: Design, code, art, sound and words
credits-makers = Design, código, arte, som e texto

# en: The Hotsplice project
credits-project = O projeto Hotsplice

# en: Every picture is baked from shapes,
# en: and every sound is synthesised.
credits-method =
    Toda imagem é gerada a partir de formas,
    e todo som é sintetizado.

# en: Built with
credits-built_with = Feito com

# en: Rust, wgpu, winit, Rapier, Kira, gilrs,
# en: serde, iroh, Fluent, egui and Tiled
credits-libraries =
    Rust, wgpu, winit, Rapier, Kira, gilrs,
    serde, iroh, Fluent, egui e Tiled

# en: Our thanks to the people who make them.
credits-thanks = Agradecemos a quem os desenvolve.

# en: Lettering
credits-lettering = Fontes

# en: The X11 6x10 face, in the public domain
# en: Fusion Pixel by TakWolf, under the Open Font License
credits-fonts =
    X11 6x10, em domínio público
    Fusion Pixel, de TakWolf, sob a Open Font License

# en: Translations
credits-translations = Traduções

# en: Translated from English by a language model, and not reviewed by a native speaker.
# en: To correct a line, edit its file in assets/lang in the source. The change shows at once in the running game.
credits-translated =
    Traduzido do inglês por um modelo de linguagem, sem revisão de um falante nativo.
    Para corrigir uma linha, edite o arquivo dela em assets/lang, no código-fonte. A mudança aparece na hora no jogo em execução.

# en: Thank you for playing.
credits-end = Obrigado por jogar.
