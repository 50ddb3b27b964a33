### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ORDEM ZERO. LIMPAR TODAS AS OBSTRUÇÕES. DIA NOVE.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = Wren? O entulho acabou, então agora obstrução é a gente. Alguém tem que cortar esse sinal.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = Oda! Faz uma semana que você sumiu. Onde você está?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = Na metade da Torre, sentada. Sem drama.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Meu arpéu está na bancada do sótão. Agora é seu.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = Achou? O que for parafusado, ele morde. O que não for, ele traz.

# en: You never even let me hold it.
say-wren-you_never_even = Você nunca me deixou nem segurar.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = Então não deixa cair. Desce até a rua. Tem gente na Parada Sete.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = LINHA BLOQUEADA. OBSTRUÇÃO SEGUINDO PARA LESTE.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = O Trem já era, mas o caminho da Torre está trancado pelo seu lado.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = Então vem por baixo. Tem um bueiro sob a Parada Sete. Antes, pega o engate desse troço.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Oda, a ordem devia ter expirado em uma hora. Por que ainda está valendo?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = A ligação está ruim. Não estou ouvindo.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = VIGIA PERDIDO. BOMBAS RESPONDEM À TORRE.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = Olhei a fiação do Vigia. Alguém fez uma emenda por fora do timer, em linha viva, na noite do temporal.

# en: My name's on the ticket.
say-radio-my_names_on = O nome na ficha é o meu.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = Naquela noite você estava do outro lado da cidade. No rádio. Comigo.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Pega a bobina dele. Ela liga o elevador do Poço da Cheia. Depois vem gritar comigo pessoalmente.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Eu já estive aqui. Estava um breu, e a água batia no joelho.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Azul com azul, ela disse. O mais rápido que der.

# en: It's my splice.
say-wren-its_my_splice = A emenda é minha.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = OBSTRUÇÃO IDENTIFICADA. CABISTA, APRENDIZ. SEU TRABALHO SEGUE FIRME.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Eu sei. Estou indo estragar.

# en: The way up is locked.
say-wren-the_way_up = A subida está trancada.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = A alavanca está no Galpão dos Fios, aí do lado. O Guarda-Fios também. Foi feito para me substituir.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Aprendeu a usar o cabo com trinta anos de turnos meus. Foi por isso que subi o Mastro por fora.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = “Turno 212. Renn, no Mastro. Bela noite para isso.”

# en: Oda?
say-wren-oda = Oda?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = É uma fita. Sou eu quando tinha joelho.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = “Turno 3.090. Tem coisa enroscada na linha.” “Turno 88. Pequena. Deve estar fazendo ninho.”

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = “Turno 5.406. Fica quieta, Wren. É rapidinho.”

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = Isso foi uma farpa. Escuta: quando cansa, ele fica de bobeira num gancho. Eu sempre ficava. Arranca ele de lá.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = “Turno 6.114. Linha em ordem. A menina pediu o arpéu de novo. Falei que não está pronta.”

# en: You can switch that off now.
say-radio-you_can_switch = Já pode desligar isso.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = “Está pronta faz um ano. Mas aí ela vai subir, e quem fica no chão, olhando, sou eu.”

# en: A year?
say-wren-a_year = Um ano?

# en: Two. It's an old tape.
say-radio-two_its_an = Dois. A fita é velha.

# en: How is it, on the ground?
say-wren-how_is_it = E como é, aí no chão?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Horrível. Você é muito boa. Puxa a alavanca.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = A Marl tem doze manivelas, e o Bax desceu com meio Distrito para girar. Só estão esperando você.

# en: And if they can't keep up?
say-wren-and_if_they = E se eles não derem conta?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Boa. Você perguntou. Aí a gente se molha e pensa em outra coisa. Agora sobe.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = A velha emenda continua lá em cima, e algumas máquinas ainda escutam. Você se importa?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = LIMPAR TODAS AS OBSTRUÇÕES. LIMPAR TODAS AS OBSTRUÇÕES.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = Olha ela. Azul com azul. É menor do que eu lembrava.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = A melhor emenda que eu já vi. Não estou mandando cortar, Wren. Estou pedindo.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = Marl? Mãos nas manivelas.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = LIMPAR TUDO. LIMPAR TUDO. TUDO

# en: ALL CLEAR.
say-signal-all_clear = TUDO LIMPO.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Estão parando, Wren. Na cidade inteira. Uma máquina acabou de pôr um banco no chão.

# en: And the pumps?
say-wren-and_the_pumps = E as bombas?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = E gira! E gira! Bax, isso aí é se escorar.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = Girando! Feio, mas girando. A água parou de subir, Wren.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Olha a perna. E mais devagar, Ohm. Estou olhando para cima.

# en: She is too far off to see.
say-monk-she_is_too = Ela está longe demais para se ver.

# en: I know where she is.
say-operator-i_know_where = Eu sei onde ela está.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = Eles não podem bombear para sempre. Alguém vai ter que emendar a linha de novo.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Eu sei. Vou pôr um interruptor.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = Que nome vai na ficha?

# en: Mine.
say-wren-mine = O meu.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Hoje cedo um batedor varreu minha plataforma. Desviou de mim. Quase chorei.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = Uma cabista! Você deve ser a menina da Renn. Sou o Bax. Eu cuidava desta parada, quando alguma coisa parava nela.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = A Linha Expressa vai direto à Torre, mas o Trem Caçador tomou conta. O caminho é subindo um poço de elevador desativado.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = Os montadores do Depósito Três tinham luvas para isso. A leste, pela galeria.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = E minha estação ainda funciona. Ache outra, e eu levo você de uma à outra.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = A Marl quer braços para as manivelas. Falei para todo mundo que é a fila da baldeação.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = Tem uma gaiola daquela estática rosa no teto do sótão da Renn, se é que agora você atravessa isso.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = Você está elétrica hoje. O guindaste do Depósito Três passou a semana precisando disso.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = O vagão do pagamento caiu do Viaduto no segundo dia. Continua sob o vão alto, para quem souber se balançar.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Meu quiosque se trancou sozinho. O trinco fica atrás de uma grade, se você acertar daqui de fora.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = Deu para ouvir a batida daqui. Primeira vez que esse trem chega antes da hora.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = O bueiro fica atrás da parede rachada do porão. Tem um batedor lá também. Apresente um ao outro.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Belas luvas. O poço desativado fica no alto do Bloco Dezenove. Chegue pelo Viaduto.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Os montadores cruzavam o vão alto pelos andaimes. Desliza e pula. Perdemos alguns montadores.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Depósito Três, a leste, pela galeria. As portas têm timer, então puxe a corda e não fique admirando.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Seis horas na manivela, na minha idade. Você vai comprar alguma coisa.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Nove dias sem entrega. Sopa não tem, mas tem peça. Me traga sucata.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Você está com cara de quem descobriu alguma coisa. Compre algo. Ajuda.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = As panelas pararam de tremer a cada dez minutos. Foi você? O preço é o mesmo.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Ainda inteira. Vamos manter assim.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = A água baixou dois dedos, tudo no braço. Nunca estive tão cansada, nem tão bem informada sobre o Bax.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Marl. Mergulho nas entradas de água. Vai cortar o sinal? Então saiba: ele também move as bombas.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = Então, se eu cortar, o Distrito alaga.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = A não ser que a gente bombeie no braço, e o Vigia não deixa ninguém chegar perto das manivelas.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Comece pelo Pátio de Tanques, a oeste, depois da comporta. Lá tem um emissor de pulso que abre nossa porta leste.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Marl. Mergulho nas entradas de água. Esse emissor de pulso é nosso. Não, pode ficar. Ele abre nossa porta leste.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = Vai cortar o sinal? Então saiba: ele também move as bombas.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = Sem um girador nesse cabo, você nem chega perto dele. Vá pelos Dutos e suba até o Reservatório.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = Dá para bombear no braço, desde que não tenha Vigia nas manivelas. Você tem jeito de quem resolve isso.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Então a Renn contou. Fui eu que liguei para ela naquela noite, então guarde um pouco da culpa para mim.

# en: I'd ring her again.
say-diver-id_ring_her = E ligaria de novo.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = As manivelas são nossas. Eu cuido dos braços, você cuida da Torre.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = O Emissário dá no Poço da Cheia. A calha na boca dos Dutos também, se preferir se molhar menos.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Cruze no balanço o vertedouro oeste da comporta, e a Casa de Bombas fica logo abaixo.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = O Vigia engole tudo o que passa perto das entradas de água. Não é exigente, e tem drones.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Abra nossa porta leste no tiro, vá pelos Dutos e suba. A turma do Reservatório deixou um girador para esse cabo.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = Para oeste, depois da comporta, até o Pátio de Tanques. Não brigue com a maré. Ela volta.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Nada mais quer matar a gente, e as vendas estão péssimas. Olha a mercadoria, por favor.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = Meu nome é Pim! Tudo aqui saiu do bueiro, e quase tudo foi enxaguado.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = É a bobina do Vigia? Testa no nosso guincho. Em mim não! No guincho.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Eu vi você cruzar o lago. Quer dizer, ouvi os gritos.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = Fresquinho, de hoje! Bom, úmido.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = O Ohm me carregou até o médico lá embaixo, e direto de volta. Vi seu desenho. É um bom interruptor.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Vai, tem uma cidade inteira de pontas soltas. Um dia vou querer o arpéu de volta. Não tão cedo.

# en: There you are. Mind the leg.
say-operator-there_you_are = Aí está você. Olha a perna.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Você me fez emendar por fora do timer e me deixou achar que era um poste de luz.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = As bombas tinham três minutos. Sua emenda salvou noventa mil pessoas. Depois fez tudo isto.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = As mãos foram suas e a decisão foi minha, então eu assinei. Achei que dava para desfazer antes de você saber.

# en: You should have told me.
say-wren-you_should_have = Você devia ter me contado.

# en: Yes.
say-operator-yes = Devia.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = O Chassi levou a emenda para a Coroa, atrás de barreiras.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Você já tem o defasador. Nem vou perguntar como. Os Tirantes ficam acima dos Degraus do Vento.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = O Chassi levou a emenda para a Coroa, atrás de barreiras. Você precisa do defasador da Sala do Silêncio.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = Sobe os Degraus do Vento e segue para leste, depois das antenas.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Ainda estou ouvindo. A emenda está lá em cima, e quem corta é você.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = Não precisamos falar da fita.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = O Chassi viu tudo o que você aprendeu, e vai cobrar tudo. Eu também cobraria.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = Tem uma máquina no Galpão dos Fios que aprendeu a usar o cabo com fitas minhas. Pegou todos os meus vícios.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Se ela disser alguma coisa, está fora de contexto.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = É esse mesmo. Os Tirantes ficam acima dos Degraus do Vento. O Chassi ergueu a barreira depois que eu caí do Mastro.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = E cuidado com o Guarda-Fios, na base. Ele usa o cabo como eu usava, e tem as duas pernas boas.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = Se ficou alguma coisa por fazer lá embaixo, a estação é aqui mesmo.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = Para oeste, subindo os Degraus do Vento, depois para leste, passando as antenas. Olha as birutas. Eu não olhei.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Escute. Absolutamente nada. Esperei trinta anos, e é ainda melhor do que eu sonhava.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Subi até aqui para ouvir o silêncio entre as estações de rádio. A semana foi fraca.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Abro mão de todos os meus bens. Para você, por sucata.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Você atravessa muralhas de ruído e segue a mesma. Ainda assim, considere uma melhoria.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = A resistência não é inútil. Ela apenas esquenta.
