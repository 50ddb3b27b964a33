### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ПРИКАЗ НОЛЬ. УБРАТЬ ВСЕ ПОМЕХИ. ДЕНЬ ДЕВЯТЫЙ.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = Рэн? Завалы у них кончились, так что теперь помехи – это мы. Кто-то должен оборвать этот сигнал.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = Ода! Тебя неделю не было. Ты где?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = На середине Шпиля. Сижу. Не суетись.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Мой гарпун на чердаке, на верстаке. Теперь он твой.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = Нашла? Что привинчено, в то он вцепится. Что нет – принесёт.

# en: You never even let me hold it.
say-wren-you_never_even = Ты мне его даже подержать не давала.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = Вот и не урони. Спускайся на улицу. На Седьмом перроне есть люди.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = ПУТЬ ПЕРЕКРЫТ. ПОМЕХА ДВИЖЕТСЯ НА ВОСТОК.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = Поезду конец, но ход к Шпилю заперт с твоей стороны.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = Тогда заходи снизу. Под Седьмым перроном есть сток. Только сперва сними с этой штуки сцепку.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Ода, приказ должен был истечь через час. Что его держит?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = Связь плохая. Не слышу.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = СТРАЖ ПОТЕРЯН. НАСОСЫ ПОДЧИНЯЮТСЯ ШПИЛЮ.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = Я посмотрела проводку Стража. В ночь бури кто-то сделал скрутку в обход таймера. Под напряжением.

# en: My name's on the ticket.
say-radio-my_names_on = В акте моё имя.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = В ту ночь ты была на другом конце города. Говорила по рации. Со мной.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Забери его катушку. Она запустит лифт в Напорной шахте. Потом приходи и наори на меня лично.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Я здесь была. Темно, хоть глаз выколи, и воды по колено.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Синий к синему, сказала она. И поживее.

# en: It's my splice.
say-wren-its_my_splice = Это моя скрутка.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = ПОМЕХА ОПОЗНАНА. МОНТАЖНИЦА, УЧЕНИЦА. ВАША РАБОТА ДЕРЖИТСЯ ХОРОШО.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Знаю. Иду её портить.

# en: The way up is locked.
say-wren-the_way_up = Путь наверх заперт.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = Рычаг рядом, в Линейном цехе. Линейщик там же. Его собрали мне на замену.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Он освоил трос по записям моих смен за тридцать лет. Потому я и полезла по Мачте снаружи.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = «Смена 212. Ренн, на Мачте. Ночка что надо».

# en: Oda?
say-wren-oda = Ода?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = Это плёнка. Это я, ещё с коленями.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = «Смена 3090. На линии что-то застряло». «Смена 88. Мелкое. Небось гнездо вьёт».

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = «Смена 5406. Не дёргайся, Рэн. Это быстро».

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = Это была заноза. Слушай: когда он устаёт, то болтается на крюке. Я всегда так делала. Сдёрни его.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = «Смена 6114. Линия в норме. Девчонка опять просила подержать гарпун. Сказала ей, что не готова».

# en: You can switch that off now.
say-radio-you_can_switch = Можешь уже выключить.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = «Она уже год как готова. Но тогда наверх полезет она, а я останусь на земле. Смотреть».

# en: A year?
say-wren-a_year = Год?

# en: Two. It's an old tape.
say-radio-two_its_an = Два. Плёнка старая.

# en: How is it, on the ground?
say-wren-how_is_it = И как оно, на земле?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Ужасно. Ты молодчина. Иди к рычагу.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = У Марл двенадцать колёс, а Бакс привёл полрайона их крутить. Ждут только тебя.

# en: And if they can't keep up?
say-wren-and_if_they = А если не справятся?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Вот. Спросила. Тогда промокнем и придумаем что-нибудь ещё. Давай наверх.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = Старая скрутка всё ещё наверху, и кое-кто из них всё ещё слушает. Тебя не затруднит?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = УБРАТЬ ВСЕ ПОМЕХИ. УБРАТЬ ВСЕ ПОМЕХИ.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = Вот она. Синий к синему. Мне казалось, она больше.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = Лучшая скрутка, что я видела. Я не приказываю её резать, Рэн. Я прошу.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = Марл? Беритесь за колёса.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = УБРАТЬ ВСЁ. УБРАТЬ ВСЁ. ВСЁ

# en: ALL CLEAR.
say-signal-all_clear = ВСЁ ЧИСТО.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Машины останавливаются, Рэн. По всему городу. Одна только что поставила скамейку.

# en: And the pumps?
say-wren-and_the_pumps = А насосы?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = И-и раз! И-и два! Бакс, это называется «облокотился».

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = Крутятся! Криво, но крутятся. Вода стоит, Рэн.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Осторожно, нога. И помедленнее, Ом. Я смотрю наверх.

# en: She is too far off to see.
say-monk-she_is_too = Она слишком далеко, её не увидеть.

# en: I know where she is.
say-operator-i_know_where = Я знаю, где она.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = Вечно качать они не смогут. Линию придётся соединить заново.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Знаю. Я поставлю выключатель.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = Чьё имя пишем в акт?

# en: Mine.
say-wren-mine = Моё.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Утром разведчик подмёл мой перрон. Меня обошёл. Я чуть не прослезился.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = Монтажница! Ты, видать, девчонка Ренн. Я Бакс. Заведовал этой остановкой, пока тут что-то останавливалось.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = Экспресс-линия ведёт прямо к Шпилю, но на ней Ловчий поезд. Путь туда – вверх по заброшенной шахте лифта.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = У верхолазов из Третьего депо были для этого перчатки. На восток, через пассаж.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = А станция моя ещё работает. Найди вторую, и буду тебя возить.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = Марл нужны руки на колёса. Я всем сказал, что это очередь на автобус.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = У Ренн на чердаке, под крышей, клетка из этой розовой ряби. Раз уж ты теперь сквозь неё ходишь.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = А в тебе есть искра. Крану в Третьем депо её всю неделю не хватает.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = На второй день с Виадука слетел вагон с получкой. Так и лежит под высоким пролётом, ждёт, кто раскачается.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Мой киоск сам себя запер. Защёлка за решёткой, может, попадёшь отсюда.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = Грохот и здесь было слышно. Впервые этот поезд прибыл раньше времени.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = Сток у нас в подвале, за треснувшей стеной. Там же бродит разведчик. Познакомь их.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Славные перчатки. Заброшенная шахта на самом верху Корпуса 19. Заходи с Виадука.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Верхолазы перебирались через высокий пролёт по люлькам. Подкат, потом прыжок. Верхолазов у нас поубавилось.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Третье депо, на восток через пассаж. Ставни на таймерах, так что дёрни шнур и не любуйся.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Шесть часов на колесе, в мои-то годы. Без покупки не уйдёшь.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Девять дней без завоза. Супа нет, зато есть запчасти. Неси лом.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Вид у тебя такой, будто ты что-то узнала. Купи что-нибудь. Помогает.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = Кастрюли больше не дребезжат каждые десять минут. Твоя работа? Цены те же.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Цела пока. Так и держись.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = Вода упала на два пальца, и всё вручную. В жизни так не уставала и столько не знала о Баксе.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Марл. Водолаз на водозаборах. Идёшь обрывать сигнал? Тогда знай: насосы тоже на нём.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = Значит, оборву – и Район затопит.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = Разве что крутить их вручную. А Страж нас к колёсам не подпускает.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Начни с Парка цистерн, это на запад, за шлюзом. Там лежит импульсник, он откроет нашу восточную дверь.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Марл. Водолаз на водозаборах. А это наш импульсник. Да нет, оставь себе. Он откроет нашу восточную дверь.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = Идёшь обрывать сигнал? Тогда знай: насосы тоже на нём.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = Без вертлюга на тросе к нему не подобраться. Плыви по Водоводам и лезь к Резервуару.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = Мы можем крутить их вручную, лишь бы у колёс не было Стража. Ты, похоже, из тех, кто такое улаживает.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Значит, Ренн рассказала. Это я ей позвонила в ту ночь, так что оставь упрёков и на мою долю.

# en: I'd ring her again.
say-diver-id_ring_her = И позвонила бы снова.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = Колёса наши. С меня руки, с тебя Шпиль.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = Водосброс выходит к Напорной шахте. Жёлоб у входа в Водоводы тоже, если хочешь посуше.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Перемахни на тросе западный слив шлюза, и Насосный зал будет под тобой.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = Страж глотает всё, что окажется у водозаборов. Он не привередлив, и у него есть дроны.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Открой выстрелом восточную дверь, плыви по Водоводам и лезь вверх. Бригада Резервуара оставила вертлюг для троса.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = На запад, за шлюз, в Парк цистерн. С приливом не спорь. Он вернётся.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Нас никто не убивает, и торговля встала. Ну посмотри товар, пожалуйста.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = Я Пим! Всё тут выловлено из стока, и почти всё сполоснуто.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = Это катушка Стража? Испытай на нашем подъёмнике. Не на мне! На подъёмнике.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Отсюда было видно, как ты летишь над озером. Ну, слышно, как визжишь.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = Свежий товар! Ну, сырой.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = Ом отнёс меня вниз к врачу и сразу обратно. Видела твой чертёж. Хороший выключатель.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Иди, в городе полно оборванных концов. Гарпун когда-нибудь попрошу назад. Не скоро.

# en: There you are. Mind the leg.
say-operator-there_you_are = А вот и ты. Осторожно, нога.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Ты моими руками обошла таймер, а я думала, что чиню фонарь.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = Насосам оставалось три минуты. Твоя скрутка спасла девяносто тысяч человек. А потом натворила всё это.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = Руки были твои, а решение моё, вот я и расписалась. Думала, успею исправить, пока ты не узнала.

# en: You should have told me.
say-wren-you_should_have = Надо было мне сказать.

# en: Yes.
say-operator-yes = Надо было.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = Остов утащил скрутку на Венец, за барьеры.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Фазовик у тебя уже есть. Не спрашиваю откуда. Растяжки – над Ступенями ветров.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = Остов утащил скрутку на Венец, за барьеры. Тебе нужен фазовик из Тихой комнаты.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = Вверх по Ступеням ветров, потом на восток, мимо тарелок.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Я всё ещё слышу сигнал. Скрутка наверху, и резать её тебе.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = Плёнку обсуждать не обязательно.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = Остов видел всё, чему ты научилась, и спросит всё. Я бы тоже спросила.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = В Линейном цехе есть машина, которая освоила трос по моим плёнкам. У неё все мои дурные привычки.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Если она что-то скажет, это вырвано из контекста.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = Он самый. Растяжки – над Ступенями ветров. Остов поставил барьер, когда я свалилась с Мачты.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = И берегись Линейщика у подножия. Тросом он работает, как я когда-то, и обе ноги у него целы.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = Если внизу остались дела, станция прямо здесь.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = На запад, вверх по Ступеням ветров, потом на восток, мимо тарелок. Следи за ветроуказателями. Я вот не следила.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Прислушайся. Совсем ничего. Я ждал тридцать лет, и это даже лучше, чем я надеялся.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Я поднялся сюда слушать тишину между станциями. Неделя выдалась неважная.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Я отрёкся от всего имущества. В твою пользу, за лом.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Ты проходишь сквозь стены шума и остаёшься прежней. И всё же подумай об улучшении.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = Сопротивление не бесполезно. Оно просто греет.
