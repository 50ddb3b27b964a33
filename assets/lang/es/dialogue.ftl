### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ORDEN CERO. DESPEJAR TODO OBSTÁCULO. DÍA NUEVE.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = ¿Wren? Se les acabaron los escombros, así que ahora el obstáculo somos nosotros. Alguien tiene que cortar esa señal.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = ¡Oda! Llevas una semana fuera. ¿Dónde estás?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = A media Torre, sentada. No hagas un drama.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Mi garfio está en la mesa del desván. Ahora es tuyo.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = ¿Lo tienes? Muerde todo lo que esté atornillado y te trae lo que no.

# en: You never even let me hold it.
say-wren-you_never_even = Nunca me dejaste ni tocarlo.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = Pues que no se te caiga. Baja a la calle. Hay gente en la Parada Siete.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = VÍA BLOQUEADA. EL OBSTÁCULO AVANZA HACIA EL ESTE.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = Cayó la Locomotora, pero el paso a la Torre está cerrado por tu lado.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = Entonces sube por debajo. Hay un sumidero bajo la Parada Siete. Antes, quítale el acople a esa cosa.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Oda, la orden debía vencer en una hora. ¿Qué la mantiene activa?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = Se corta. No te oigo.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = GUARDABOMBAS PERDIDO. LAS BOMBAS OBEDECEN A LA TORRE.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = Revisé el cableado del Guardabombas. Alguien puenteó el temporizador la noche de la tormenta. Un empalme con corriente.

# en: My name's on the ticket.
say-radio-my_names_on = El parte lleva mi nombre.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = Esa noche estabas al otro lado de la ciudad. Hablando por radio. Conmigo.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Llévate su bobina. Activará el ascensor del Pozo de Crecida. Luego ven a gritarme en persona.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Ya estuve aquí. No se veía nada y el agua me llegaba a las rodillas.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Azul con azul, me dijo. Lo más rápido que puedas.

# en: It's my splice.
say-wren-its_my_splice = Es mi empalme.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = OBSTÁCULO IDENTIFICADO. EMPALMADORA, APRENDIZ. SU TRABAJO AGUANTA BIEN.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Lo sé. Voy a arruinarlo.

# en: The way up is locked.
say-wren-the_way_up = La subida está cerrada.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = La palanca está al lado, en el Taller de Línea. El Liniero también. Lo construyeron para reemplazarme.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Aprendió a usar el cable con treinta años de mis turnos. Por eso subí el Mástil por fuera.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = «Turno 212. Renn, en el Mástil. Hace una noche preciosa».

# en: Oda?
say-wren-oda = ¿Oda?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = Es una cinta. Soy yo con rodillas.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = «Turno 3090. Hay algo enredado en la línea». «Turno 88. Es pequeño. Estará anidando».

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = «Turno 5406. Quieta, Wren. Será solo un momento».

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = Eso fue una astilla. Escucha: cuando se cansa, se queda colgado de un gancho. Yo siempre lo hacía. Bájalo de un tirón.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = «Turno 6114. Línea en orden. La chica volvió a pedirme el garfio. Le dije que no está lista».

# en: You can switch that off now.
say-radio-you_can_switch = Ya puedes apagar eso.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = «Hace un año que está lista. Pero entonces subirá, y seré yo la que se quede abajo, mirando».

# en: A year?
say-wren-a_year = ¿Un año?

# en: Two. It's an old tape.
say-radio-two_its_an = Dos. La cinta es vieja.

# en: How is it, on the ground?
say-wren-how_is_it = ¿Y qué tal se está abajo?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Horrible. Eres muy buena. Anda, la palanca.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = Marl tiene doce ruedas, y Bax bajó con medio Barrio para girarlas. Solo faltas tú.

# en: And if they can't keep up?
say-wren-and_if_they = ¿Y si no dan abasto?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Bien. Preguntaste. Entonces nos mojamos y pensamos otra cosa. Arriba.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = La vieja unión sigue ahí arriba, y algunas todavía escuchan. ¿Te importaría?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = DESPEJAR TODO OBSTÁCULO. DESPEJAR TODO OBSTÁCULO.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = Ahí está. Azul con azul. Lo recordaba más grande.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = El mejor empalme que he visto. No te ordeno que lo cortes, Wren. Te lo pido.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = ¿Marl? Manos a las ruedas.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = DESPEJAR TODO. DESPEJAR TODO. TODO

# en: ALL CLEAR.
say-signal-all_clear = TODO DESPEJADO.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Se están deteniendo, Wren. Por toda la ciudad. Una acaba de dejar un banco en el suelo.

# en: And the pumps?
say-wren-and_the_pumps = ¿Y las bombas?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = ¡Y vuelta! ¡Y vuelta! Bax, eso es apoyarse.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = ¡Giran! Mal, pero giran. El agua no sube, Wren.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Cuidado con la pierna. Y más despacio, Ohm. Estoy mirando arriba.

# en: She is too far off to see.
say-monk-she_is_too = Está demasiado lejos para verla.

# en: I know where she is.
say-operator-i_know_where = Yo sé dónde está.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = No pueden bombear para siempre. Habrá que volver a unir la línea.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Lo sé. Le voy a poner un interruptor.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = ¿Qué nombre va en el parte?

# en: Mine.
say-wren-mine = El mío.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Esta mañana un explorador limpió mi andén. Barrió a mi alrededor. Casi lloro.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = ¡Una empalmadora! Serás la chica de Renn. Soy Bax. Era el jefe de esta parada, cuando aquí paraba algo.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = La Línea Exprés va directo a la Torre, pero es de la Locomotora de Caza. Se llega subiendo por el hueco de un ascensor muerto.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = Los montadores del Depósito Tres tenían guantes para eso. Al este, por el pasaje.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = Y mi estación aún funciona. Encuentra otra y te llevo de una a otra.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = Marl quiere brazos para sus ruedas. Les dije a todos que es un servicio alternativo de transporte.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = En el techo del desván de Renn hay una jaula de esa estática rosa, si es que ya puedes atravesarla.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = Te noto con chispa. La grúa del Depósito Tres lleva toda la semana esperando una.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = El vagón de los sueldos se cayó del Viaducto el segundo día. Sigue bajo el tramo alto, para quien sepa balancearse.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Mi quiosco se cerró solo. El pestillo está tras una reja, si le aciertas desde aquí.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = El choque se oyó desde aquí. Es la primera vez que ese tren llega antes de tiempo.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = El sumidero está tras la pared agrietada del sótano. Ahí abajo también hay un explorador. Preséntalos.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Bonitos guantes. El ascensor muerto está en lo alto del Bloque Diecinueve. Llega por el Viaducto.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Los montadores cruzaban el tramo alto por los andamios colgantes. Deslizarse y saltar. Antes teníamos más montadores.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Depósito Tres, al este por el pasaje. Las persianas llevan temporizador: tira del cordón y no te quedes admirándolas.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Seis horas dándole a la rueda, a mi edad. Algo me vas a comprar.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Nueve días sin reparto. No hay sopa, pero tengo piezas. Tráeme chatarra.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Tienes cara de haberte enterado de algo. Compra cualquier cosa. Ayuda.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = Las ollas ya no tiemblan cada diez minutos. ¿Fuiste tú? Mismos precios.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Todavía entera. Que siga así.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = El agua bajó dos dedos, todo a mano. Nunca estuve tan cansada, ni tan informada sobre Bax.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Marl. Buceo en las tomas. ¿Vas a cortar la señal? Pues entérate: también mueve las bombas.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = O sea que, si la corto, el Barrio se inunda.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = Salvo que las giremos a mano, y el Guardabombas no nos deja acercarnos a las ruedas.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Empieza por el Patio de Tanques, al oeste, pasada la esclusa. Allí hay un emisor de pulsos que abre nuestra puerta este.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Marl. Buceo en las tomas. Ese emisor de pulsos es nuestro. No, quédatelo. Abre nuestra puerta este.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = ¿Vas a cortar la señal? Pues entérate: también mueve las bombas.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = No podrás acercarte sin un pivote para ese cable. Déjate llevar por las Alcantarillas y sube al Embalse.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = Podemos girarlas a mano, mientras no haya un Guardabombas en las ruedas. Pareces de las que arreglan eso.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Así que Renn te lo contó. Fui yo quien la llamó esa noche, así que guárdame algo de culpa.

# en: I'd ring her again.
say-diver-id_ring_her = Volvería a llamarla.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = Las ruedas son nuestras. Yo busco brazos y tú buscas la Torre.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = El Desagüe da al Pozo de Crecida. El canal de la boca de las Alcantarillas también, si prefieres mojarte menos.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Cruza balanceándote el aliviadero oeste de la esclusa y tendrás debajo la Sala de Bombas.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = El Guardabombas se traga todo lo que se acerque a sus tomas. No es exigente, y tiene drones.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Abre de un disparo la puerta este, déjate llevar por las Alcantarillas y sube. Los del Embalse dejaron un pivote para ese cable.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = Al oeste, pasada la esclusa, hasta el Patio de Tanques. No pelees con la marea. Siempre vuelve.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Ya nada intenta matarnos y no se vende nada. Mira lo que tengo, por favor.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = ¡Soy Pim! Todo esto salió del sumidero, y casi todo está enjuagado.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = ¿Esa es la bobina del Guardabombas? Pruébala con el montacargas. ¡Conmigo no! Con el montacargas.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Te vi cruzar el lago. Bueno, oí los gritos.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = ¡Todo fresco, de hoy! Bueno, húmedo.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = Ohm me bajó al médico y me volvió a subir. Vi tu plano. Es un buen interruptor.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Anda, hay toda una ciudad de cabos sueltos. Algún día querré el garfio de vuelta. No será pronto.

# en: There you are. Mind the leg.
say-operator-there_you_are = Por fin llegas. Cuidado con la pierna.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Me hiciste puentear el temporizador y me dejaste creer que era un farol.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = A las bombas les quedaban tres minutos. Tu empalme salvó a noventa mil personas. Luego hizo todo esto.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = Las manos fueron tuyas y la decisión mía, así que firmé yo. Creí que podría deshacerlo antes de que lo supieras.

# en: You should have told me.
say-wren-you_should_have = Debiste decírmelo.

# en: Yes.
say-operator-yes = Sí.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = El Chasis subió el empalme a la Corona, tras unas barreras.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Ya tienes el arnés de fase. No preguntaré cómo. Los Tirantes están sobre las Gradas del Viento.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = El Chasis subió el empalme a la Corona, tras unas barreras. Necesitas el arnés de fase de la Sala del Silencio.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = Sube las Gradas del Viento y sigue al este, pasadas las antenas.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Todavía la oigo. El empalme está ahí arriba, y te toca a ti cortarlo.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = No hace falta hablar de la cinta.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = El Chasis ha visto todo lo que aprendiste, y todo entra en el examen. Yo haría lo mismo.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = En el Taller de Línea hay una máquina que aprendió a usar el cable con cintas mías. Tiene todas mis mañas.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Si dice algo, está sacado de contexto.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = Ese es el arnés. Los Tirantes están sobre las Gradas del Viento. El Chasis puso la barrera cuando me caí del Mástil.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = Y cuidado con el Liniero, al pie. Maneja el cable como yo, y tiene las dos piernas.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = Si dejaste algo pendiente abajo, la estación está aquí mismo.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = Al oeste, sube las Gradas del Viento y sigue al este, pasadas las antenas. Mira las mangas de viento. Yo no las miré.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Escucha. Nada de nada. Treinta años esperé, y es aún mejor de lo que soñaba.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Subí aquí para oír el silencio entre emisoras. Ha sido una mala semana.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Me desprendo de todos mis bienes. A tu favor, por chatarra.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Atraviesas muros de ruido y nada en ti cambia. Aun así, plantéate una mejora.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = La resistencia no es inútil. Solo da calor.
