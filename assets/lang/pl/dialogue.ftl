### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ROZKAZ ZERO. USUNĄĆ WSZYSTKIE PRZESZKODY. DZIEŃ DZIEWIĄTY.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = Wren? Gruz im się skończył, więc teraz przeszkody to my. Ktoś musi odciąć ten sygnał.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = Oda! Nie ma cię od tygodnia. Gdzie jesteś?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = W połowie Iglicy. Siedzę sobie. Nie panikuj.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Mój harpun leży na stole na strychu. Teraz jest twój.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = Masz? Co przykręcone, w to się wgryzie. Co nie, to przyniesie.

# en: You never even let me hold it.
say-wren-you_never_even = Nigdy nie dałaś mi go nawet potrzymać.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = No to nie upuść. Zejdź na ulicę. Na Peronie Siódmym są ludzie.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = TOR ZABLOKOWANY. PRZESZKODA ZMIERZA NA WSCHÓD.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = Pociąg leży, ale droga do Iglicy jest zaryglowana od twojej strony.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = To wejdź od spodu. Pod Peronem Siódmym jest kanał. Tylko najpierw weź sprzęg z tego grata.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Oda, rozkaz miał wygasnąć po godzinie. Co go trzyma?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = Coś przerywa. Nie słyszę cię.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = STRAŻNIK UTRACONY. POMPY PODLEGAJĄ IGLICY.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = Obejrzałam kable Strażnika. W noc burzy ktoś obszedł zegar złączem. Pod napięciem.

# en: My name's on the ticket.
say-radio-my_names_on = W protokole jest moje nazwisko.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = Tamtej nocy byłaś na drugim końcu miasta. Gadałaś przez radio. Ze mną.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Weź jego cewkę. Uruchomi windę w Szybie Przelewowym. Potem przyjdź nawrzeszczeć na mnie osobiście.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Już tu byłam. Ciemno choć oko wykol, woda po kolana.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Niebieski do niebieskiego, mówiła. Jak najszybciej.

# en: It's my splice.
say-wren-its_my_splice = To moje złącze.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = PRZESZKODA ROZPOZNANA. MONTERKA, UCZENNICA. TWOJA ROBOTA DOBRZE TRZYMA.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Wiem. Idę ją zepsuć.

# en: The way up is locked.
say-wren-the_way_up = Droga w górę zamknięta.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = Dźwignia jest obok, w Kablowni. Liniowy też. Zbudowali go, żeby mnie zastąpił.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Uczył się liny z moich zmian, trzydzieści lat nagrań. Dlatego szłam po Maszcie od zewnątrz.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = „Zmiana 212. Renn, na Maszcie. Piękna noc na robotę.”

# en: Oda?
say-wren-oda = Oda?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = To taśma. To ja, kiedy miałam kolana.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = „Zmiana 3090. Coś siedzi na linii.” „Zmiana 88. Małe. Pewnie wije gniazdo.”

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = „Zmiana 5406. Nie ruszaj się, Wren. To tylko chwilka.”

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = To była drzazga. Słuchaj: kiedy się zmęczy, dynda na haku. Zawsze tak robiłam. Ściągnij go.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = „Zmiana 6114. Linia sprawna. Mała znów chciała potrzymać harpun. Powiedziałam, że nie jest gotowa.”

# en: You can switch that off now.
say-radio-you_can_switch = Możesz to już wyłączyć.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = „Jest gotowa od roku. Ale wtedy ona pójdzie w górę, a ja zostanę na ziemi i będę patrzeć.”

# en: A year?
say-wren-a_year = Od roku?

# en: Two. It's an old tape.
say-radio-two_its_an = Od dwóch. To stara taśma.

# en: How is it, on the ground?
say-wren-how_is_it = I jak tam, na ziemi?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Okropnie. Jesteś bardzo dobra. Idź do dźwigni.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = Marl ma dwanaście korb, a Bax sprowadził do nich pół Dzielnicy. Czekają na ciebie.

# en: And if they can't keep up?
say-wren-and_if_they = A jeśli nie nadążą?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Dobrze. Zapytałaś. Wtedy zmokniemy i wymyślimy coś innego. No, w górę.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = Stare złącze wciąż tam wisi, a niektóre maszyny wciąż słuchają. Mogłabyś?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = USUNĄĆ WSZYSTKIE PRZESZKODY. USUNĄĆ WSZYSTKIE PRZESZKODY.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = Jest. Niebieski do niebieskiego. Mniejsze, niż pamiętam.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = Najlepsze złącze, jakie widziałam. Nie każę ci go ciąć, Wren. Proszę cię o to.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = Marl? Ręce na korby.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = USUNĄĆ WSZYSTKO. USUNĄĆ WSZYSTKO. WSZYSTKO

# en: ALL CLEAR.
say-signal-all_clear = WSZYSTKO W PORZĄDKU.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Maszyny stają, Wren. W całym mieście. Jedna właśnie odstawiła ławkę.

# en: And the pumps?
say-wren-and_the_pumps = A pompy?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = I raz! I dwa! Bax, ty się tylko opierasz.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = Kręcą się! Brzydko, ale się kręcą. Woda stoi, Wren.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Uwaga na nogę. I wolniej, Ohm. Patrzę w górę.

# en: She is too far off to see.
say-monk-she_is_too = Jest za daleko, by ją dojrzeć.

# en: I know where she is.
say-operator-i_know_where = Wiem, gdzie jest.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = Nie mogą pompować bez końca. Linię trzeba będzie znów połączyć.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Wiem. Wstawię wyłącznik.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = Czyje nazwisko idzie do protokołu?

# en: Mine.
say-wren-mine = Moje.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Rano zwiadowca zamiótł mi peron. Ominął mnie. Mało się nie popłakałem.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = Monterka! Ty pewnie od Renn. Jestem Bax. Byłem tu zawiadowcą, póki było czym zawiadywać.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = Linia Ekspresowa idzie prosto do Iglicy, ale zajął ją Pociąg Pościgowy. Droga wiedzie w górę nieczynnym szybem windy.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = Montażyści z Zajezdni nr 3 mieli do tego rękawice. Na wschód, przez pasaż.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = A moja stacja wciąż działa. Znajdź drugą, to będę cię woził.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = Marl szuka rąk do korb. Powiedziałem wszystkim, że to komunikacja zastępcza.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = Pod dachem strychu Renn jest klatka z tego różowego szumu, skoro już umiesz przez niego przechodzić.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = Masz w sobie iskrę. Dźwig w Zajezdni nr 3 czeka na taką od tygodnia.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = Drugiego dnia z Wiaduktu spadł wagon z wypłatami. Dalej leży pod wysokim przęsłem, jeśli ktoś umie się bujać.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Kiosk mi się zatrzasnął. Zapadka jest za kratką, może trafisz stąd.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = Huk było słychać aż tu. Pierwszy raz ten pociąg skończył kurs przed czasem.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = Kanał jest za pękniętą ścianą w naszej piwnicy. Siedzi tam też zwiadowca. Zapoznaj ich.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Ładne rękawice. Nieczynny szyb jest na szczycie Bloku Dziewiętnastego. Dojdziesz Wiaduktem.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Montażyści przechodzili wysokie przęsło po wiszących pomostach. Ślizg, potem skok. Paru montażystów nam ubyło.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Zajezdnia nr 3, na wschód przez pasaż. Rolety są na czas, więc ciągnij za sznur i ich nie podziwiaj.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Sześć godzin przy korbie, w moim wieku. Bez zakupów nie wyjdziesz.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Dziewięć dni bez dostawy. Zupy nie ma, ale są części. Przynieś złom.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Wyglądasz, jakbyś się czegoś dowiedziała. Kup coś. To pomaga.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = Garnki przestały dzwonić co dziesięć minut. To ty? Ceny bez zmian.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Wciąż w jednym kawałku. I niech tak zostanie.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = Woda opadła o dwa palce, wszystko ręcznie. W życiu nie byłam tak zmęczona ani tyle nie wiedziałam o Baksie.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Marl. Nurkuję przy wlotach. Idziesz odciąć sygnał? To wiedz, że pompy też na nim chodzą.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = Czyli jak go odetnę, zaleje Dzielnicę.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = Chyba że będziemy kręcić ręcznie, a Strażnik nie dopuszcza nas do korb.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Zacznij od Parku Cystern, na zachód za śluzą. Jest tam impulsator, który otwiera nasze wschodnie drzwi.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Marl. Nurkuję przy wlotach. To nasz impulsator. Nie, zatrzymaj go. Otwiera nasze wschodnie drzwi.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = Idziesz odciąć sygnał? To wiedz, że pompy też na nim chodzą.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = Bez krętlika do tej liny nawet do niego nie podejdziesz. Spłyń Przepustami i wejdź do Zbiornika.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = Możemy kręcić ręcznie, byle przy korbach nie było Strażnika. Wyglądasz na taką, co to załatwi.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Czyli Renn ci powiedziała. To ja do niej wtedy dzwoniłam, więc zostaw trochę pretensji dla mnie.

# en: I'd ring her again.
say-diver-id_ring_her = Zadzwoniłabym drugi raz.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = Korby są nasze. Ja znajdę ręce, ty znajdź Iglicę.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = Odpływ prowadzi do Szybu Przelewowego. Rynna u wejścia do Przepustów też, jeśli wolisz mniej zmoknąć.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Przeleć na linie nad zachodnim upustem śluzy, a Halę Pomp masz pod sobą.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = Strażnik łyka wszystko, co zbliży się do wlotów. Nie jest wybredny, a ma drony.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Otwórz strzałem wschodnie drzwi, spłyń Przepustami i w górę. Ekipa ze Zbiornika zostawiła krętlik do tej liny.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = Na zachód, za śluzę, do Parku Cystern. Nie walcz z przypływem. On wraca.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Nic nie próbuje nas zabić i handel leży. Proszę, obejrzyj towar.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = Jestem Pim! Wszystko tu jest z kanału i prawie wszystko opłukane.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = To cewka Strażnika? Wypróbuj na naszym wyciągu. Nie na mnie! Na wyciągu.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Widać było, jak lecisz przez jezioro. No, słychać było wrzask.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = Świeża dostawa! No, wilgotna.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = Ohm zniósł mnie do lekarza i od razu wniósł z powrotem. Widziałam twój rysunek. Dobry wyłącznik.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Idź, całe miasto czeka na podłączenie. Kiedyś upomnę się o harpun. Nieprędko.

# en: There you are. Mind the leg.
say-operator-there_you_are = No, jesteś. Uwaga na nogę.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Kazałaś mi obejść zegar i pozwoliłaś myśleć, że to latarnia.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = Pompom zostały trzy minuty. Twoje złącze ocaliło dziewięćdziesiąt tysięcy ludzi. A potem narobiło tego bałaganu.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = Ręce były twoje, decyzja moja, więc ja podpisałam. Myślałam, że to odkręcę, zanim się dowiesz.

# en: You should have told me.
say-wren-you_should_have = Trzeba było mi powiedzieć.

# en: Yes.
say-operator-yes = Trzeba było.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = Korpus zabrał złącze na Koronę, za bariery.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Masz już fazownik. Nie pytam skąd. Odciągi są nad Wichrowymi Schodami.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = Korpus zabrał złącze na Koronę, za bariery. Potrzebujesz fazownika z Cichego Pokoju.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = W górę Wichrowymi Schodami, potem na wschód, za anteny.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Wciąż go słyszę. Złącze jest na górze i to ty je przetniesz.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = O taśmie nie musimy rozmawiać.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = Korpus widział wszystko, czego się nauczyłaś, i ze wszystkiego odpyta. Też bym tak zrobiła.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = W Kablowni jest maszyna, która uczyła się liny z moich taśm. Ma wszystkie moje złe nawyki.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Jeśli coś powie, to wyrwane z kontekstu.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = To ten fazownik. Odciągi są nad Wichrowymi Schodami. Korpus postawił barierę, kiedy spadłam z Masztu.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = I uważaj na Liniowego, na dole. Włada liną jak ja kiedyś, a do tego ma obie nogi całe.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = Jeśli masz na dole coś do załatwienia, stacja jest tuż obok.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = Na zachód, w górę Wichrowymi Schodami, potem na wschód, za anteny. Patrz na wiatrowskazy. Ja nie patrzyłam.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Posłuchaj. Zupełnie nic. Czekałem trzydzieści lat, a jest jeszcze piękniej, niż marzyłem.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Przybyłem tu słuchać ciszy między stacjami. To był słaby tydzień.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Wyrzekam się wszelkich dóbr. Na twoją rzecz, za złom.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Przenikasz ściany szumu i pozostajesz niezmieniona. Mimo to rozważ ulepszenie.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = Opór nie jest daremny. On po prostu grzeje.
