### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Wren

# en: The Signal
people-signal = O Sinal

# en: Oda, by radio
people-radio = Oda, pelo rádio

# en: Bax
people-fixer = Bax

# en: Auntie Sum
people-vendor = Tia Sum

# en: Marl
people-diver = Marl

# en: Pim
people-tinker = Pim

# en: Oda
people-operator = Oda

# en: Brother Ohm
people-monk = Irmão Ohm

# en: Pursuit Engine
people-pursuit_engine = Trem Caçador

# en: Pump Warden
people-pump_warden = Vigia das Bombas

# en: The Linesman
people-linesman = O Guarda-Fios

# en: Command Chassis
people-command_chassis = Chassi de Comando

# en: Transit Ward
areas-transit = Distrito Viário

# en: Floodworks
areas-floodworks = Rede Pluvial

# en: Broadcast Spire
areas-spire = Torre Emissora

# en: Practice Yard
rooms-gym = Pátio de Treino

# en: Proving Floor
rooms-arena = Campo de Provas

# en: Tin Roofs
rooms-rooftops = Tetos de Zinco

# en: The Cable Loft
rooms-cable_loft = Sótão dos Cabos

# en: Lantern Street
rooms-lantern_street = Rua das Lanternas

# en: Stack Nineteen
rooms-tenement = Bloco Dezenove

# en: Stop Seven
rooms-stop_seven = Parada Sete

# en: Shutter Arcade
rooms-arcade = Galeria das Portas

# en: Depot Three
rooms-depot = Depósito Três

# en: The Viaduct
rooms-viaduct = Viaduto

# en: The Express Line
rooms-express_line = Linha Expressa

# en: The Storm Drain
rooms-storm_drain = Grande Bueiro

# en: The Dry Dock
rooms-dry_dock = Doca Seca

# en: Number Two Sluice
rooms-sluice = Comporta Dois

# en: The Tank Farm
rooms-tank_farm = Pátio de Tanques

# en: The Ram Gallery
rooms-piston_gallery = Salão dos Pistões

# en: The Culverts
rooms-culverts = Dutos

# en: The Surge Shaft
rooms-surge_shaft = Poço da Cheia

# en: The Great Reservoir
rooms-reservoir = Grande Reservatório

# en: The Outfall
rooms-outfall = Emissário

# en: The Pump Hall
rooms-pump_hall = Casa de Bombas

# en: The Root
rooms-root = Raiz

# en: The Crystal Fault
rooms-fault = Fenda de Cristal

# en: The Relay Hut
rooms-relay_hut = Cabana do Rádio

# en: The Gale Steps
rooms-gale_steps = Degraus do Vento

# en: The Listening Field
rooms-dish_array = Campo de Escuta

# en: The Quiet Room
rooms-vault = Sala do Silêncio

# en: The Guy Wires
rooms-guy_wires = Tirantes

# en: The Mast
rooms-mast = Mastro

# en: The Line Shed
rooms-line_shed = Galpão dos Fios

# en: The Crown
rooms-crown = Coroa

# en: Washing Day
courses-washing = Roupa no Varal

# en: Goods Inward
courses-hoist = Carga e Descarga

# en: Dry Feet
courses-arches = Pés Secos

# en: The Fish Ladder
courses-weirs = Piracema

# en: Migration
courses-flock = Revoada

# en: Trunk Call
courses-trunk = Interurbano

# en: Tether
finds-tether = Arpéu

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } leva você ao gancho marcado, ou puxa uma máquina leve.

# en: Grip
finds-grip = Aderência

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } contra uma parede dá impulso nela. Duas paredes viram escada.

# en: Catch
finds-catch = Captura

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = A máquina que você puxa agora fica no cabo. Mire e arremesse com { KEY("attack") }.

# en: Pulse
finds-pulse = Pulso

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } gasta carga num tiro que aciona alvos distantes.

# en: Swing
finds-swing = Balanço

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Segure { KEY("tether") } para se pendurar numa argola. Solte na subida para voar.

# en: Discharge
finds-discharge = Descarga

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") } com o cabo preso atordoa, desfaz escudos e energiza condutores.

# en: Air Dash
finds-dash = Dash Aéreo

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } no ar atravessa barreiras de sinal. Acerte um golpe ou prenda o cabo para recuperá-lo.

# en: Blade
gear-blade = Lâmina

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } golpeia, até três vezes seguidas.
    { KEY("up") } { KEY("attack") } joga uma máquina para o alto.
    { KEY("down") } { KEY("attack") } no ar faz você quicar em máquinas e espinhos.

# en: Guard
gear-guard = Defesa

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Segure { KEY("guard") } para bloquear o que vem de frente.
    Defenda bem na hora do golpe para aparar: isso desequilibra máquinas e devolve tiros.

# en: Slide
gear-slide = Deslize

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    { KEY("down") } na corrida desliza sob vãos baixos e tiros. Pule no meio para manter o embalo.
    { KEY("down") } { KEY("jump") } desce de uma plataforma tracejada.

# en: Repair
gear-repair = Reparo

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Segure { KEY("interact") } para transformar carga em vida. Golpes e aparos dão carga.

# en: Armour plate
gear-health = Blindagem

# en: One more point of health, for good.
gear-health_about = Mais um ponto de vida, para sempre.

# en: Charge cell
gear-charge = Célula de carga

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Mais uma célula de carga, para reparos e equipamento.

# en: Magnet
gear-mod_magnet = Ímã

# en: Loose scrap flies to you.
gear-mod_magnet_about = A sucata solta voa até você.

# en: Quick solder
gear-mod_mend = Solda rápida

# en: Repairs take half as long.
gear-mod_mend_about = Reparos levam metade do tempo.

# en: Sonar
gear-mod_sonar = Sonar

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = O mapa marca tudo o que falta achar por onde você já passou.

# en: Siphon
gear-mod_siphon = Sifão

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Cada máquina destruída dá carga.

# en: Overloader
gear-mod_volatile = Sobrecarga

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = A máquina arremessada explode e fere as que estão por perto.

# en: Needle coil
gear-mod_pierce = Bobina-agulha

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Seus tiros atravessam máquinas e seguem em frente.

# en: Mirror guard
gear-mod_mirror = Defesa-espelho

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Aparos dão o dobro de carga, e tiros devolvidos batem mais forte.

# en: Hot edge
gear-mod_edge = Gume quente

# en: Your blade hits harder.
gear-mod_edge_about = Sua lâmina bate mais forte.

# en: Daisy chain
gear-mod_chain = Em série

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Ao morder uma máquina, o cabo salta para a próxima e a derruba.

# en: Slingshot
gear-mod_sling = Estilingue

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Aperte { KEY("tether") } de novo a caminho de um gancho para passar voando por ele.

# en: Snare guard
gear-mod_snare = Defesa-laço

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Aparar puxa quem atacou, a menos que pese demais.

# en: Long line
gear-mod_reach = Extensão

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Seu cabo vai quase um terço mais longe.

# en: Heavy winch
gear-mod_winch = Guincho forte

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Seu cabo puxa máquinas do seu tamanho sem precisar desequilibrá-las.

# en: Live wire
gear-mod_live = Fio vivo

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Seu cabo dá choque em toda máquina que cruza.

# en: Return spring
gear-mod_return = Mola de retorno

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = A máquina arremessada volta à sua mão, se sobrar algo dela.

# en: Earthing boots
gear-mod_stomp = Botas aterradas

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = O chute no fim de um puxão joga para o alto as máquinas por perto.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Pegue o arpéu da Oda no Sótão dos Cabos.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Desça até a Parada Sete, na rua.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Ache as luvas de escalada no Depósito Três.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Vá à Linha Expressa, depois do Viaduto.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Pegue o engate nos destroços do Trem.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Desça o bueiro sob a Parada Sete.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Vasculhe o Pátio de Tanques, a oeste da comporta.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Ache os mergulhadores no fundo do bueiro.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Vá ao Grande Reservatório, depois dos Dutos.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Vá à Casa de Bombas, depois da Comporta Dois.

# en: Take the Warden's coil.
objectives-discharge = Pegue a bobina do Vigia.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Abra o Emissário, na ponta leste da Casa de Bombas.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Abra a porta da Raiz: energize os três ramais.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Suba a montanha até Oda, na Cabana do Rádio.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Cruze o Campo de Escuta até a Sala do Silêncio.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Energize os Tirantes, acima dos Degraus do Vento.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = O Mastro está trancado. A chave está no Galpão dos Fios, na base.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Suba o Mastro até a Coroa.

# en: Cut your splice.
objectives-splice_cut = Corte a sua emenda.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Pule e segure { KEY("tether") } para ficar no alto

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Arranque

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Pegue um. { KEY("up") } + { KEY("attack") } joga para cima

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Quebre os relés

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Descarregue no punho

# en: Jump, and { KEY("dash") } through it
bosses-dash = Pule e atravesse com { KEY("dash") }

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Arranque-o do gancho

# en: Job ticket 4471
logs-log_ticket_title = Ficha nº 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Noite do temporal, 03:12. Uma emenda em linha viva, azul com azul, na raiz da Torre. Feita no escuro, em quatro minutos. O nome da cabista foi apagado e preenchido de novo: O. RENN.

# en: Notice to residents
logs-log_notice_title = Aviso aos moradores

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = Conforme a Ordem Zero, unidades de manutenção vão limpar todas as obstruções das ruas. Desculpe o transtorno. A ordem expira em uma hora. Embaixo, pichado: JÁ É QUINTA.

# en: Depot day book
logs-log_timetable_title = Diário do depósito

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = Dia 1: levaram o entulho do temporal. Serviço caprichado. Dia 2: as lixeiras e os bancos. Dia 3: as barracas da feira. Dia 4: uma máquina parou e ficou um tempão me olhando. Hoje saio mais cedo.

# en: Lost property
logs-log_passenger_title = Achados e perdidos

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Uma bolsa de ferramentas, deixada por uma senhora grisalha que ia para o leste no teto do último trem. Avisada de que seria fichada, disse que já tinha assinado uma ficha. Perguntada aonde ia, disse: voltar atrás.

# en: Duty log, storm night
logs-log_storm_title = Plantão do temporal

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, dada a Ordem Zero. Máquinas limpando as entradas de água. 03:00, a água ainda sobe, e a ordem expira às 03:15. Precisamos de seis horas. 03:05, liguei para a Renn. Está do outro lado da cidade, mas tem alguém perto da raiz. 03:16, seguimos bombeando.

# en: Chalked on a pipe
logs-log_pumps_title = A giz, num cano

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = As bombas obedecem ao mesmo sinal que o resto. Se cortarem, o Distrito amanhece debaixo d'água. Há doze manivelas aqui embaixo, e ninguém gira nenhuma faz quarenta anos. Comecei a passar óleo. M.

# en: High water
logs-log_ration_title = Marca da cheia

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = Há um risco na pedra do arco, um palmo abaixo do chão do Distrito, com a data do temporal. Ao lado: Noventa mil pessoas dormindo aqui em cima. A quem manteve as bombas ligadas, obrigado.

# en: Oda's notebook, day 5
logs-log_join_title = Caderno da Oda, dia 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Cheguei à raiz. A emenda sumiu: o Chassi a içou pelo mastro, para guardar. Vi quando passou. Firme, uniforme, nem um fio fora do lugar. Torci para que cedesse sozinha, mas ensinei a menina bem demais.

# en: Order Zero, in full
logs-log_order_title = Ordem Zero, na íntegra

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Limpar todas as obstruções. 2. Obstrução é tudo o que atrapalhe esta ordem. 3. Esta ordem termina quando o timer mandar. Na margem, do dia em que foi redigida: Não devia ter um interruptor? E a resposta: Sem verba.

# en: Oda's notebook, day 7
logs-log_last_title = Caderno da Oda, dia 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Daqui eu não passo. Se está lendo isto, Wren, você escala melhor que eu. Eu disse azul com azul e não disse por quê, pois você ia perguntar do timer, e com razão. Pergunte sempre.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } puxa a corda. Não pare de correr

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } de frente arranca o escudo.
    Quadrado fechando é golpe pesado: só aparando

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Quadrado fechando é golpe pesado. Ele quebra a defesa: aperte { KEY("guard") } quando fechar

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = A corda está atrás de você. Pule, vire e { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Jogue uma máquina na parede rachada

# en: Throw a machine onto the plate
arcade-plate = Jogue uma máquina na placa

# en: Bring a machine with you for the next plate
arcade-carry = Leve uma máquina para a próxima placa

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } golpe   { KEY("guard") } defesa
    { KEY("tether") } cabo   { KEY("shoot") } tiro

# en: Eight waves wait inside.
arena-waves = Oito ondas esperam lá dentro.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = Segure { KEY("tether") } para balançar numa argola.

# en: Push the crate onto the plate
cable_loft-crate = Empurre a caixa até a placa

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Espere as faíscas pararem, corra e deslize com { KEY("down") }

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Vire para um gancho. Quando ele for marcado, { KEY("tether") } leva você até lá

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = { KEY("tether") } de novo no ar encadeia ganchos. Segure { KEY("up") } para mirar mais alto

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Lacrado. A saída é por cima, pelos ganchos

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Vire para uma máquina pequena: { KEY("tether") } a puxa. Depois, { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Espere o gancho móvel chegar, e então { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = Suba pelos ganchos. { KEY("tether") } corta a emenda

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Segure { KEY("down") } para mergulhar na correnteza

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = Nadando, use { KEY("tether") } numa Lampreia. Ela reboca você em qualquer correnteza

# en: Shoot the target to turn the current round
culverts-turn = Atire no alvo para inverter a correnteza

# en: Return main, one way
culverts-back = Duto de retorno, mão única

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Pesado demais: { KEY("tether") } leva você até ele com um chute.
    Cruz vermelha: desvie

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = Cruz vermelha não se defende nem se apara. Pule ou use um gancho

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Pule na parede e aperte { KEY("jump") } de novo para ir de uma à outra

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } pega um gancho acima

# en: Wait for the hanging load, and kick off its side
depot-load = Espere a carga suspensa e dê impulso na lateral

# en: Throw a machine across the spikes, onto the plate
depot-plate = Jogue uma máquina na placa, por cima dos espinhos

# en: Cross the bands between their beats
dish_array-band = Cruze as faixas entre as batidas

# en: { KEY("down") } while running slides under a band
dish_array-slide = { KEY("down") } na corrida desliza sob uma faixa

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } no condutor muda a sintonia das faixas

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = Da beirada, { KEY("shoot") } pela fresta sobre a porta

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = TREM 9 RECOLHIDO À FRENTE. NÃO O ACORDE.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } captura uma máquina pequena, e { KEY("attack") } a arremessa

# en: A thrown machine breaks a cracked wall
express_line-wall = Máquina arremessada quebra parede rachada

# en: Nowhere to go but down
fault-stand = Daqui, só para baixo

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Segure { KEY("down") } para aguentar a rajada

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } no vento que sobe para pegar carona

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") }, depois segure { KEY("up") } + { KEY("tether") }
    para se pendurar na Pipa até ela cair

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    O fio da Pipa é um escudo.
    { KEY("up") } + { KEY("tether") } na Pipa, depois { KEY("shoot") }
    manda um choque pelo fio

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    { KEY("dash") } em cada barreira
    enquanto o vento leva você

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") }, depois { KEY("tether") } num Drone para passar por ele

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } e segure { KEY("tether") } para ir no gancho móvel

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } no ar quica num Drone

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Esta porta está sem energia.
    O guincho fica abaixo, a oeste

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    Do chão, { KEY("tether") } captura um Drone.
    { KEY("attack") } o joga na parede rachada

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } corre, { KEY("jump") } pula

# en: Push the crate
gym-crate = Empurre a caixa

# en: Steps: 1, 2, 3, 4
gym-steps = Degraus: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Rampas: { KEY("down") } desliza

# en: Hold { KEY("jump") } for gaps
gym-gaps = Segure { KEY("jump") } nos vãos

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } agacha ou desliza

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } sobe

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } desce

# en: Wall jump
gym-wall = Pulo na parede

# en: Lifts
gym-lifts = Elevadores

# en: Pistons
gym-pistons = Pistões

# en: One-way lift
gym-one_way = Elevador só de ida

# en: Rising water
gym-water = Água subindo

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Só um aparo abre a defesa dele.
    Um anel vai surgir em cima:
    aperte { KEY("guard") } assim que o vir

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = A defesa dele caiu. Ataque, e segure { KEY("guard") } para bloquear

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } na hora certa devolve o tiro. Ou agache com { KEY("down") }

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } no ar: quicar.
    Depois saia: cruz vermelha é golpe para desviar

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Lançar

# en: Hold { KEY("interact") } Repair
lantern_street-repair = Segure { KEY("interact") } Reparar

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = GALPÃO DOS FIOS. Seu turno poderá ser gravado para fins de treinamento.

# en: The way up opens from the Line Shed, to the east
mast-locked = A subida se abre no Galpão dos Fios, a leste

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = EMISSÁRIO. MÃO ÚNICA. PROIBIDO NADAR

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Nade e use { KEY("tether") } na Lampreia para ir a reboque

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } no alvo trava os pistões

# en: Stop the rams low, and cross on top
piston_gallery-low = Trave os pistões embaixo e passe por cima

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = Segure { KEY("tether") } para se pendurar. { KEY("up") } encurta o cabo.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = MANTENHA DRONES LONGE DAS ENTRADAS DE ÁGUA

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") } e depois { KEY("shoot") } desfaz um escudo

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } no condutor abre o Emissário

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = O condutor acima liga o elevador para a comporta

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Este alçapão abre por cima.
    Desça de volta e abra a porta leste da Raiz

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Pule e segure { KEY("tether") } numa argola para balançar. Solte para voar

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Solte uma argola e segure { KEY("tether") } de novo na próxima

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = No balanço, { KEY("up") } encurta o cabo

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } numa mola lança você adiante

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Pular

# en: Hold { KEY("jump") } to go higher
rooftops-leap = Segure { KEY("jump") } para ir mais alto

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } na corrida: Deslizar

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } no meio do deslize vai mais longe

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Descer da plataforma tracejada

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Atacar

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Esta porta é pura ferrugem.
    { KEY("attack") } duas vezes a quebra

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    Não precisa mover a caixa.
    Pule por cima com { KEY("jump") }

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Puxe a corda para abrir o alçapão

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } puxa um Drone. Pule antes, e ele vira um bom gancho

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Balance, solte e use
    { KEY("tether") } no condutor em pleno ar

# en: Three branches feed this door
root-three = Três ramais alimentam esta porta

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    O condutor de baixo abre o alçapão.
    O de cima liga as argolas

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    A Tesoura bloqueia todo golpe.
    { KEY("tether") } nela: ao cortar o cabo, ela emperra

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Com ela emperrada, { KEY("tether") } a puxa.
    Depois { KEY("down") } + { KEY("attack") } a joga no chão

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } no condutor liga
    as argolas por seis segundos

# en: The tide comes back
sluice-tide = A maré volta

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } arranca uma chapa da Draga

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } joga a chapa de volta

# en: The drain is below, in the cellar
stop_seven-cellar = O bueiro fica embaixo, no porão

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } no Batedor, vire para a parede rachada e jogue com { KEY("attack") }

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Segure { KEY("down") } para mergulhar sob a parede

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = Da margem, { KEY("tether") } pesca uma Lampreia. Em terra, ela é indefesa

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Capture o Drone, e { KEY("down") } + { KEY("attack") } quebra com ele o chão rachado

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = A válvula abre o alçapão e inunda o poço

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Deixe a água subir e mergulhe sob a parede

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } no condutor liga o elevador

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } dispara o emissor de pulso

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Atire no alvo sobre a porta. { KEY("up") } mira mais alto

# en: Shoot the target to fill this tank
tank_farm-header = Atire no alvo para encher este tanque

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Atire no alvo pela fresta e corra para a porta

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = O elevador também é parede. Pule entre ele e o poço

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") } e depois { KEY("dash") }
    para atravessar uma barreira

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    Prender o cabo com { KEY("tether") }
    devolve o dash

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Laçar ou acertar um Drone
    também devolve o dash

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } e { KEY("shoot") } no alvo,
    pela fresta

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } captura o Batedor.
    { KEY("attack") } o joga na placa

# en: The line is held. Its lever is up the ladder
viaduct-points = A linha está travada. A alavanca fica no alto da escada

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Vá no teto do trem. { KEY("down") } agacha

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Ele desvia da lâmina e revida. Aperte { KEY("guard") } quando o quadrado fechar
