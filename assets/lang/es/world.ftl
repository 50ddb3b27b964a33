### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Wren

# en: The Signal
people-signal = La Señal

# en: Oda, by radio
people-radio = Oda, por radio

# en: Bax
people-fixer = Bax

# en: Auntie Sum
people-vendor = Tía Sum

# en: Marl
people-diver = Marl

# en: Pim
people-tinker = Pim

# en: Oda
people-operator = Oda

# en: Brother Ohm
people-monk = Hermano Ohm

# en: Pursuit Engine
people-pursuit_engine = Locomotora de Caza

# en: Pump Warden
people-pump_warden = Guardabombas

# en: The Linesman
people-linesman = El Liniero

# en: Command Chassis
people-command_chassis = Chasis de Mando

# en: Transit Ward
areas-transit = Barrio del Tren

# en: Floodworks
areas-floodworks = Los Drenajes

# en: Broadcast Spire
areas-spire = Torre Emisora

# en: Practice Yard
rooms-gym = Patio de Práctica

# en: Proving Floor
rooms-arena = Pista de Pruebas

# en: Tin Roofs
rooms-rooftops = Techos de Lata

# en: The Cable Loft
rooms-cable_loft = Desván del Cable

# en: Lantern Street
rooms-lantern_street = Calle del Farol

# en: Stack Nineteen
rooms-tenement = Bloque Diecinueve

# en: Stop Seven
rooms-stop_seven = Parada Siete

# en: Shutter Arcade
rooms-arcade = Pasaje Persianas

# en: Depot Three
rooms-depot = Depósito Tres

# en: The Viaduct
rooms-viaduct = Viaducto

# en: The Express Line
rooms-express_line = Línea Exprés

# en: The Storm Drain
rooms-storm_drain = Sumidero

# en: The Dry Dock
rooms-dry_dock = Dique Seco

# en: Number Two Sluice
rooms-sluice = Esclusa Dos

# en: The Tank Farm
rooms-tank_farm = Patio de Tanques

# en: The Ram Gallery
rooms-piston_gallery = Galería de Pistones

# en: The Culverts
rooms-culverts = Alcantarillas

# en: The Surge Shaft
rooms-surge_shaft = Pozo de Crecida

# en: The Great Reservoir
rooms-reservoir = Gran Embalse

# en: The Outfall
rooms-outfall = Desagüe

# en: The Pump Hall
rooms-pump_hall = Sala de Bombas

# en: The Root
rooms-root = Raíz

# en: The Crystal Fault
rooms-fault = Falla de Cristal

# en: The Relay Hut
rooms-relay_hut = Caseta del Relé

# en: The Gale Steps
rooms-gale_steps = Gradas del Viento

# en: The Listening Field
rooms-dish_array = Campo de Escucha

# en: The Quiet Room
rooms-vault = Sala del Silencio

# en: The Guy Wires
rooms-guy_wires = Tirantes

# en: The Mast
rooms-mast = Mástil

# en: The Line Shed
rooms-line_shed = Taller de Línea

# en: The Crown
rooms-crown = Corona

# en: Washing Day
courses-washing = Ropa tendida

# en: Goods Inward
courses-hoist = Carga y descarga

# en: Dry Feet
courses-arches = Pies secos

# en: The Fish Ladder
courses-weirs = Escala de peces

# en: Migration
courses-flock = Migración

# en: Trunk Call
courses-trunk = Larga distancia

# en: Tether
finds-tether = Garfio

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } te lleva al gancho marcado o atrae una máquina ligera.

# en: Grip
finds-grip = Agarre

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } contra una pared te hace rebotar. Dos paredes son una escalera.

# en: Catch
finds-catch = Captura

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = La máquina que atraes ahora se queda en el cable. Apunta y lánzala con { KEY("attack") }.

# en: Pulse
finds-pulse = Pulso

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } gasta carga en un disparo que activa interruptores lejanos.

# en: Swing
finds-swing = Balanceo

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Mantén { KEY("tether") } para colgarte de un anclaje. Suelta al subir para volar.

# en: Discharge
finds-discharge = Descarga

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") } con el cable enganchado aturde, quita escudos y alimenta conectores.

# en: Air Dash
finds-dash = Impulso aéreo

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } en el aire atraviesa barreras de señal. Se recupera al golpear o engancharte.

# en: Blade
gear-blade = Hoja

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } golpea, hasta tres veces seguidas.
    { KEY("up") } { KEY("attack") } eleva una máquina.
    { KEY("down") } { KEY("attack") } en el aire te hace rebotar en máquinas y púas.

# en: Guard
gear-guard = Guardia

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Mantén { KEY("guard") } para bloquear lo que llega de frente.
    Alza la guardia justo al llegar el golpe para desviarlo: la máquina se tambalea y el disparo vuelve.

# en: Slide
gear-slide = Deslizarse

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    { KEY("down") } al correr te desliza por huecos bajos y bajo disparos. Sal saltando para no frenar.
    { KEY("down") } { KEY("jump") } te deja caer por una repisa discontinua.

# en: Repair
gear-repair = Reparar

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Mantén { KEY("interact") } para convertir carga en salud. Golpear y desviar te da carga.

# en: Armour plate
gear-health = Blindaje

# en: One more point of health, for good.
gear-health_about = Un punto más de salud, para siempre.

# en: Charge cell
gear-charge = Celda de carga

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Una celda más de carga, para reparaciones y para tu arnés.

# en: Magnet
gear-mod_magnet = Imán

# en: Loose scrap flies to you.
gear-mod_magnet_about = La chatarra suelta vuela hacia ti.

# en: Quick solder
gear-mod_mend = Soldador rápido

# en: Repairs take half as long.
gear-mod_mend_about = Las reparaciones tardan la mitad.

# en: Sonar
gear-mod_sonar = Sonar

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = Tu mapa marca todo lo que queda por encontrar en los lugares visitados.

# en: Siphon
gear-mod_siphon = Sifón

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Cada máquina que destruyes te da carga.

# en: Overloader
gear-mod_volatile = Sobrecarga

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = La máquina que lanzas estalla y daña a las que estén cerca.

# en: Needle coil
gear-mod_pierce = Bobina aguja

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Tus disparos atraviesan las máquinas y siguen de largo.

# en: Mirror guard
gear-mod_mirror = Guardia espejo

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Los desvíos dan el doble de carga y los disparos devueltos dañan más.

# en: Hot edge
gear-mod_edge = Filo al rojo

# en: Your blade hits harder.
gear-mod_edge_about = Tu hoja golpea más fuerte.

# en: Daisy chain
gear-mod_chain = En serie

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Cuando tu cable muerde una máquina, salta a la siguiente y la derriba.

# en: Slingshot
gear-mod_sling = Catapulta

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Presiona { KEY("tether") } otra vez de camino a un gancho y te lanzará más allá.

# en: Snare guard
gear-mod_snare = Guardia lazo

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Un desvío atrae al atacante, salvo que pese demasiado.

# en: Long line
gear-mod_reach = Cable largo

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Tu cable llega casi un tercio más lejos.

# en: Heavy winch
gear-mod_winch = Torno pesado

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Tu cable atrae máquinas de tu tamaño aunque no se tambaleen.

# en: Live wire
gear-mod_live = Cable pelado

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Tu cable electrocuta a toda máquina que cruza.

# en: Return spring
gear-mod_return = Resorte de vuelta

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = La máquina que lanzas vuelve a tu mano, si queda algo de ella.

# en: Earthing boots
gear-mod_stomp = Botas a tierra

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = La patada al final de un tirón lanza por los aires a las máquinas cercanas.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Busca el garfio de Oda en el Desván del Cable.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Ve a la Parada Siete, abajo en la calle.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Busca los guantes de escalar en el Depósito Tres.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Llega a la Línea Exprés, tras el Viaducto.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Saca el acople de los restos de la Locomotora.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Entra al Sumidero, bajo la Parada Siete.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Explora el Patio de Tanques, al oeste de la esclusa.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Busca a los buzos al fondo del Sumidero.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Llega al Gran Embalse, tras las Alcantarillas.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Llega a la Sala de Bombas, tras la Esclusa Dos.

# en: Take the Warden's coil.
objectives-discharge = Toma la bobina del Guardabombas.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Abre el Desagüe, al extremo este de la Sala de Bombas.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Abre la puerta de la Raíz: da corriente a sus tres ramales.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Sube la montaña hasta Oda, en la Caseta del Relé.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Cruza el Campo de Escucha hasta la Sala del Silencio.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Da corriente a los Tirantes, sobre las Gradas del Viento.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = El Mástil está cerrado. Se abre desde el Taller de Línea, al pie.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Sube por el Mástil hasta la Corona.

# en: Cut your splice.
objectives-splice_cut = Corta tu empalme.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Salta y mantén { KEY("tether") } para colgarte a salvo

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Arráncalo

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Atrapa uno. { KEY("up") } + { KEY("attack") } lo lanza alto

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Rompe los relés

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Descarga en el puño

# en: Jump, and { KEY("dash") } through it
bosses-dash = Salta y atraviesa con { KEY("dash") }

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Bájalo de su gancho

# en: Job ticket 4471
logs-log_ticket_title = Parte de trabajo 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Noche de la tormenta, 03:12. Una unión con corriente, azul con azul, en la raíz de la Torre. Hecha a oscuras, en cuatro minutos. Alguien borró la casilla «Empalmado por» y volvió a llenarla: O. RENN.

# en: Notice to residents
logs-log_notice_title = Aviso a los vecinos

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = En virtud de la Orden Cero, las unidades de mantenimiento despejarán todo obstáculo de las calles. Disculpen el ruido. La orden vence en una hora. Debajo, con pintura: YA ES JUEVES.

# en: Depot day book
logs-log_timetable_title = Diario del depósito

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = Día 1: las máquinas despejaron los escombros de la tormenta. Un trabajo precioso. Día 2: los contenedores y los bancos. Día 3: los puestos del mercado. Día 4: una se quedó mirándome un buen rato. Hoy me voy temprano.

# en: Lost property
logs-log_passenger_title = Objetos perdidos

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Una bolsa de herramientas, olvidada por una mujer canosa que iba al este en el techo del último tren. Amenazada con un parte por no pagar, dijo que ya había firmado uno. Al preguntarle adónde iba, dijo: a deshacer algo.

# en: Duty log, storm night
logs-log_storm_title = Bitácora de la tormenta

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, se da la Orden Cero. Las máquinas despejan las tomas. 03:00, el agua sigue subiendo y la orden vence a las 03:15. Necesitamos seis horas. 03:05, llamo a Renn. Está al otro lado de la ciudad, pero tiene a alguien cerca de la raíz. 03:16, seguimos bombeando.

# en: Chalked on a pipe
logs-log_pumps_title = Tiza en una tubería

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = Las bombas van con la misma señal que todas las demás. Si se corta, el Barrio amanece bajo el agua. Aquí abajo hay doce ruedas manuales, y nadie ha girado una en cuarenta años. He empezado a engrasarlas. M.

# en: High water
logs-log_ration_title = La crecida

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = Hay una raya en la clave del arco, un palmo por debajo del suelo del Barrio, con fecha de la noche de la tormenta. Al lado: Noventa mil personas dormían aquí encima. A quien mantuvo las bombas en marcha, gracias.

# en: Oda's notebook, day 5
logs-log_join_title = Cuaderno de Oda, día 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Llegué a la raíz. La unión ya no está: el Chasis la subió por el mástil para ponerla a salvo. La vi pasar. Firme, pareja, ni un hilo fuera. Esperaba que fallara sola, pero le enseñé demasiado bien a la chica.

# en: Order Zero, in full
logs-log_order_title = Orden Cero, íntegra

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Despejar todo obstáculo. 2. Es obstáculo cuanto estorbe esta orden. 3. Esta orden termina cuando lo diga su temporizador. Al margen, del día en que se redactó: ¿No debería haber un interruptor? Y la respuesta: No hay presupuesto.

# en: Oda's notebook, day 7
logs-log_last_title = Cuaderno de Oda, día 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Hasta aquí llego. Si lees esto, Wren, trepas mejor que yo. Te dije azul con azul y no te dije por qué, porque habrías preguntado por el temporizador, y habrías tenido razón. Pregunta siempre.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } tira del cordón. No dejes de correr

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } de frente arranca un escudo.
    Un cuadrado que se cierra es un golpe fuerte: solo un desvío lo para

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Un cuadrado que se cierra es un golpe fuerte. Rompe la guardia: presiona { KEY("guard") } cuando se cierre

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = El cordón está detrás. Salta, gírate y { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Lanza una máquina a la pared agrietada

# en: Throw a machine onto the plate
arcade-plate = Lanza una máquina sobre la placa

# en: Bring a machine with you for the next plate
arcade-carry = Llévate una máquina para la próxima placa

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } atacar   { KEY("guard") } guardia
    { KEY("tether") } cable   { KEY("shoot") } disparar

# en: Eight waves wait inside.
arena-waves = Dentro esperan ocho oleadas.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = Mantén { KEY("tether") } para balancearte de un aro.

# en: Push the crate onto the plate
cable_loft-crate = Empuja la caja hasta la placa

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Cuando paren las chispas, corre y deslízate con { KEY("down") }

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Mira a un gancho. Cuando se marque, { KEY("tether") } te lleva a él

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = Otro { KEY("tether") } en el aire encadena ganchos. Mantén { KEY("up") } para apuntar más alto

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Sellado. Se sale por arriba, por los ganchos

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Mira a una máquina pequeña: { KEY("tether") } la atrae. Luego, { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Espera a que llegue el gancho móvil y { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = Sube por los ganchos. { KEY("tether") } corta el empalme

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Mantén { KEY("down") } para bucear hasta la corriente

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = Al nadar, { KEY("tether") } a una Lamprea. Te remolca por cualquier corriente

# en: Shoot the target to turn the current round
culverts-turn = Dispara a la diana para invertir la corriente

# en: Return main, one way
culverts-back = Retorno, sentido único

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Pesa demasiado: { KEY("tether") } te acerca para patearla.
    Una cruz roja hay que esquivarla

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = Ni guardia ni desvío paran una cruz roja. Salta o usa un gancho

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Salta a una pared y rebota de una a otra con { KEY("jump") }

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } alcanza un gancho sobre ti

# en: Wait for the hanging load, and kick off its side
depot-load = Espera la carga colgante y rebota en su costado

# en: Throw a machine across the spikes, onto the plate
depot-plate = Lanza una máquina sobre las púas, hasta la placa

# en: Cross the bands between their beats
dish_array-band = Cruza las bandas entre latido y latido

# en: { KEY("down") } while running slides under a band
dish_array-slide = { KEY("down") } al correr te desliza bajo una banda

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } al conector resintoniza las bandas

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = Desde la repisa, { KEY("shoot") } por la rendija sobre la puerta

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = LOCOMOTORA 9 EN REPOSO. NO DESPERTAR.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } atrapa una máquina pequeña y { KEY("attack") } la lanza

# en: A thrown machine breaks a cracked wall
express_line-wall = Una máquina lanzada rompe una pared agrietada

# en: Nowhere to go but down
fault-stand = Solo queda bajar

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Mantén { KEY("down") } para aguantar una ráfaga

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } hacia el aire que sube y déjate llevar

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") } y mantén { KEY("up") } + { KEY("tether") }
    para colgarte de la Cometa hasta que caiga

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    El hilo de la Cometa es un escudo.
    { KEY("up") } + { KEY("tether") } a la Cometa, y { KEY("shoot") }
    manda una descarga por el hilo

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    Cruza cada barrera con { KEY("dash") }
    mientras el viento te eleva

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") } y { KEY("tether") } a un Dron para pasarlo de largo

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } y mantén { KEY("tether") } para viajar en un gancho móvil

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } en el aire rebota en un Dron

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Esta puerta no tiene corriente.
    Su torno está abajo, al oeste

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    Desde el suelo, { KEY("tether") } atrapa un Dron.
    { KEY("attack") } lo lanza a la pared agrietada

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } correr, { KEY("jump") } saltar

# en: Push the crate
gym-crate = Empuja la caja

# en: Steps: 1, 2, 3, 4
gym-steps = Escalones: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Rampas: { KEY("down") } deslizarse

# en: Hold { KEY("jump") } for gaps
gym-gaps = Huecos: mantén { KEY("jump") }

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } agacharse o deslizarse

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } trepar

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } bajar

# en: Wall jump
gym-wall = Salto de pared

# en: Lifts
gym-lifts = Ascensores

# en: Pistons
gym-pistons = Pistones

# en: One-way lift
gym-one_way = Ascensor de ida

# en: Rising water
gym-water = Sube el agua

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Solo un desvío abre su guardia.
    Espera a que le salga un aro encima
    y presiona { KEY("guard") } en cuanto lo veas

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = Su guardia está rota. Golpea, y mantén { KEY("guard") } para bloquear

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } al llegar un disparo lo devuelve. O agáchate con { KEY("down") }

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } en el aire: Rebote.
    Luego aléjate: una cruz roja es un golpe que hay que esquivar

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Elevar

# en: Hold { KEY("interact") } Repair
lantern_street-repair = Mantén { KEY("interact") }: Reparar

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = TALLER DE LÍNEA. Los turnos se graban con fines de formación.

# en: The way up opens from the Line Shed, to the east
mast-locked = La subida se abre desde el Taller de Línea, al este

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = DESAGÜE. SENTIDO ÚNICO. PROHIBIDO BAÑARSE

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Nada, y { KEY("tether") } a la Lamprea para que te remolque

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } a la diana detiene los pistones

# en: Stop the rams low, and cross on top
piston_gallery-low = Detén los pistones abajo y cruza por encima

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = Mantén { KEY("tether") } para colgarte. { KEY("up") } acorta el cable.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = NO ACERCAR DRONES SUELTOS A LAS TOMAS

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") } y luego { KEY("shoot") } quita un escudo

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } al conector para abrir el Desagüe

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = El conector de arriba activa el ascensor a la esclusa

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Esta escotilla se abre desde arriba.
    Vuelve a bajar y abre la puerta este de la Raíz

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Salta y mantén { KEY("tether") } en un aro para balancearte. Suelta para volar

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Suelta un aro y mantén { KEY("tether") } otra vez para el siguiente

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = Al balancearte, { KEY("up") } acorta el cable

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } a un resorte te lanza más allá

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Saltar

# en: Hold { KEY("jump") } to go higher
rooftops-leap = Mantén { KEY("jump") } para saltar más

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } al correr: Deslizarse

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } al deslizarte llega más lejos

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Bajar por una repisa discontinua

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Golpear

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Esta persiana es puro óxido.
    { KEY("attack") } dos veces la rompe

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    No hace falta mover la caja.
    Sáltala con { KEY("jump") }

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Tira del cordón para abrir la escotilla

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } baja un Dron. Si saltas antes, sirve de gancho

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Balancéate, suelta y
    { KEY("tether") } al conector en pleno vuelo

# en: Three branches feed this door
root-three = Tres ramales alimentan esta puerta

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    El conector de abajo abre la escotilla.
    El de arriba alimenta los aros

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    Una Cizalla bloquea todos los golpes.
    { KEY("tether") } hacia ella: al cortar el cable se atasca

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Mientras está atascada, { KEY("tether") } la atrae.
    Luego { KEY("down") } + { KEY("attack") } la estrella

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } al conector: alimenta
    los aros durante seis segundos

# en: The tide comes back
sluice-tide = La marea vuelve

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } le arranca una plancha a la Draga

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } le devuelve la plancha

# en: The drain is below, in the cellar
stop_seven-cellar = El Sumidero está abajo, en el sótano

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } al Explorador, mira a la pared agrietada y lánzalo con { KEY("attack") }

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Mantén { KEY("down") } para bucear bajo el muro

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = Desde la orilla, { KEY("tether") } pesca una Lamprea. En tierra está indefensa

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Atrapa el Dron: { KEY("down") } + { KEY("attack") } lo estrella contra el suelo agrietado

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = La válvula abre la escotilla e inunda el pozo

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Deja que suba el agua y bucea bajo el muro

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } al conector para activar el ascensor

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } dispara el emisor de pulsos

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Dispara a la diana sobre la puerta. { KEY("up") } apunta más alto

# en: Shoot the target to fill this tank
tank_farm-header = Dispara a la diana para llenar este tanque

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Dispara a la diana por la rendija y corre a la puerta

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = La cabina también es una pared. Rebota entre ella y el hueco

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") } y luego { KEY("dash") }
    para atravesar una barrera

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    Al engancharte con { KEY("tether") }
    recuperas el impulso

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Enganchar o golpear un Dron
    también te devuelve el impulso

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } y { KEY("shoot") } por
    la rendija, a la diana

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } atrapa al Explorador.
    { KEY("attack") } lo lanza sobre la placa

# en: The line is held. Its lever is up the ladder
viaduct-points = Vía cerrada. La palanca está escalera arriba

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Sube al techo del tren. Agáchate con { KEY("down") }

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Esquiva tu hoja y contraataca. Presiona { KEY("guard") } cuando se cierre el cuadrado
