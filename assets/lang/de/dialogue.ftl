### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = BEFEHL NULL. ALLE HINDERNISSE RÄUMEN. TAG NEUN.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = Wren? Der Schutt ist ihnen ausgegangen, jetzt sind wir gemeint. Jemand muss dieses Signal kappen.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = Oda! Du bist seit einer Woche weg. Wo steckst du?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = Auf halber Höhe am Turm. Ich sitze. Mach kein Theater.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Mein Greifer liegt im Kabelboden auf der Werkbank. Er gehört jetzt dir.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = Gefunden? Er beißt in alles, was festgeschraubt ist, und apportiert den Rest.

# en: You never even let me hold it.
say-wren-you_never_even = Ich durfte ihn nie auch nur halten.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = Dann lass ihn nicht fallen. Geh runter zur Straße. Am Halt Sieben sind Leute.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = STRECKE BLOCKIERT. HINDERNIS BEWEGT SICH OSTWÄRTS.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = Die Lok ist hin, aber der Weg zum Turm ist von deiner Seite verriegelt.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = Dann komm von unten. Unter Halt Sieben liegt ein Regenkanal. Nimm dem Ding vorher die Kupplung ab.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Oda, der Befehl hätte nach einer Stunde erlöschen müssen. Was hält ihn am Laufen?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = Schlechter Empfang. Ich hör dich nicht.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = WÄCHTER AUSGEFALLEN. PUMPEN UNTERSTEHEN DEM TURM.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = Ich hab mir die Verkabelung des Wächters angesehen. Jemand hat in der Sturmnacht an der Zeituhr vorbeigespleißt. Unter Spannung.

# en: My name's on the ticket.
say-radio-my_names_on = Auf dem Schein steht mein Name.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = In der Sturmnacht warst du am anderen Ende der Stadt. Du warst am Funk. Mit mir.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Nimm seine Spule. Sie weckt den Aufzug im Schwallschacht. Dann komm und schrei mich persönlich an.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Hier war ich schon mal. Es war stockdunkel, und das Wasser stand mir bis zu den Knien.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Blau an Blau, hat sie gesagt. So schnell du kannst.

# en: It's my splice.
say-wren-its_my_splice = Es ist mein Spleiß.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = HINDERNIS IDENTIFIZIERT. SPLEISSERIN, IN AUSBILDUNG. IHRE ARBEIT HÄLT GUT.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Ich weiß. Ich komme, um sie zu ruinieren.

# en: The way up is locked.
say-wren-the_way_up = Der Weg nach oben ist versperrt.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = Der Hebel ist nebenan im Leitungsschuppen. Der Strippenzieher auch. Den haben sie gebaut, um mich zu ersetzen.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Das Kabel hat er aus dreißig Jahren meiner Schichten gelernt. Darum bin ich außen am Mast hoch.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = „Schicht 212. Renn, auf dem Mast. Herrliche Nacht dafür.“

# en: Oda?
say-wren-oda = Oda?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = Das ist ein Band. Das bin ich mit Knien.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = „Schicht 3090. Da hängt was in der Leitung.“ „Schicht 88. Klein. Nistet wohl.“

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = „Schicht 5406. Halt still, Wren. Ist gleich vorbei.“

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = Das war ein Splitter. Hör zu: Wenn er müde ist, hängt er am Haken rum. Hab ich auch immer. Reiß ihn runter.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = „Schicht 6114. Leitung in Ordnung. Die Kleine wollte wieder den Greifer halten. Hab gesagt, sie ist noch nicht so weit.“

# en: You can switch that off now.
say-radio-you_can_switch = Du kannst das jetzt ausmachen.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = „Sie ist seit einem Jahr so weit. Aber dann steigt sie rauf, und ich bin die, die unten steht und guckt.“

# en: A year?
say-wren-a_year = Seit einem Jahr?

# en: Two. It's an old tape.
say-radio-two_its_an = Seit zwei. Das Band ist alt.

# en: How is it, on the ground?
say-wren-how_is_it = Und wie ist es da unten?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Grässlich. Du bist sehr gut. Ab zum Hebel.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = Marl hat zwölf Räder, und Bax hat das halbe Viertel zum Drehen runtergeholt. Sie warten auf dich.

# en: And if they can't keep up?
say-wren-and_if_they = Und wenn sie nicht nachkommen?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Gut. Du hast gefragt. Dann werden wir nass und denken uns was anderes aus. Rauf mit dir.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = Die alte Verbindung hängt noch da oben, und ein paar von ihnen hören noch zu. Wärst du so gut?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = ALLE HINDERNISSE RÄUMEN. ALLE HINDERNISSE RÄUMEN.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = Da ist er. Blau an Blau. Ich hatte ihn größer in Erinnerung.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = Der beste Spleiß, den ich je gesehen habe. Ich befehle dir nicht, ihn zu kappen, Wren. Ich frage dich.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = Marl? Hände an die Räder.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = ALLES FREIRÄUMEN. ALLES FREIRÄUMEN. ALLES

# en: ALL CLEAR.
say-signal-all_clear = ALLES FREI.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Sie bleiben stehen, Wren. In der ganzen Stadt. Eine hat gerade eine Bank abgesetzt.

# en: And the pumps?
say-wren-and_the_pumps = Und die Pumpen?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = Und rum! Und rum! Bax, das ist Anlehnen.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = Sie drehen sich! Nicht schön, aber sie drehen sich. Der Pegel hält, Wren.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Vorsicht, das Bein. Und langsamer, Ohm. Ich gucke nach oben.

# en: She is too far off to see.
say-monk-she_is_too = Sie ist zu fern, um sie zu sehen.

# en: I know where she is.
say-operator-i_know_where = Ich weiß, wo sie ist.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = Ewig können sie nicht pumpen. Die Leitung muss wieder verbunden werden.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Ich weiß. Ich baue einen Schalter ein.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = Wessen Name kommt auf den Schein?

# en: Mine.
say-wren-mine = Meiner.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Heute früh hat ein Späher meinen Bahnsteig gefegt. Um mich herum. Ich hätte fast geweint.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = Eine Spleißerin! Du musst Renns Kleine sein. Ich bin Bax. Ich hab diesen Halt geleitet, als hier noch was hielt.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = Die Expresslinie führt direkt zum Turm, aber die gehört der Hetzlok. Weiter geht's durch einen toten Aufzugschacht nach oben.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = Die Monteure im Depot Drei hatten Handschuhe dafür. Nach Osten, durch die Passage.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = Und meine Station läuft noch. Finde eine zweite, und ich fahr dich hin und her.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = Marl braucht Leute für ihre Räder. Ich hab allen gesagt, das sei der Schienenersatzverkehr.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = Unterm Dach von Renns Kabelboden ist ein Käfig aus diesem rosa Rauschen. Falls du da jetzt durchkommst.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = Du sprühst ja Funken. Auf so einen wartet der Kran im Depot Drei schon die ganze Woche.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = Der Lohnwagen ist an Tag zwei vom Viadukt gestürzt. Er liegt noch unterm hohen Bogen, für alle, die schwingen können.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Mein Kiosk hat sich selbst abgeschlossen. Der Riegel sitzt hinter einem Gitter, falls du ihn von hier triffst.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = Den Knall haben wir bis hier gehört. Das erste Mal, dass dieser Zug zu früh dran war.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = Der Kanal liegt hinter der rissigen Wand in unserem Keller. Ein Späher ist auch da unten. Mach die beiden bekannt.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Schicke Handschuhe. Der tote Schacht ist ganz oben in Block Neunzehn. Geh über den Viadukt ran.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Die Monteure sind früher über die Gondeln am hohen Bogen rüber. Rutschen, dann springen. Wir hatten mal mehr Monteure.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Depot Drei, nach Osten durch die Passage. Die Rolltore laufen auf Zeit, also zieh die Leine und bewundere sie nicht lange.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Sechs Stunden am Pumpenrad, in meinem Alter. Du kaufst jetzt was.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Neun Tage ohne Lieferung. Suppe gibt's nicht, aber Ersatzteile. Bring mir Schrott.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Du siehst aus, als hättest du was herausgefunden. Kauf was. Das hilft.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = Die Töpfe scheppern nicht mehr alle zehn Minuten. Warst du das? Die Preise bleiben.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Noch alles dran. So soll es bleiben.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = Zwei Finger weniger Wasser, alles von Hand. Ich war noch nie so müde. Oder so gut über Bax informiert.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Marl. Ich tauche an den Einläufen. Du willst das Signal kappen? Dann merk dir: Es steuert auch die Pumpen.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = Wenn ich es kappe, säuft also das Viertel ab.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = Außer wir drehen sie von Hand. Und der Wächter lässt uns nicht an die Räder.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Fang im Tanklager an, westlich hinter der Schleuse. Da liegt ein Impulsgeber, der unsere Osttür öffnet.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Marl. Ich tauche an den Einläufen. Das ist unser Impulsgeber. Nein, behalt ihn. Er öffnet unsere Osttür.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = Du willst das Signal kappen? Dann merk dir: Es steuert auch die Pumpen.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = Ohne Drehgelenk für dein Kabel kommst du nicht an ihn ran. Lass dich durch die Flutröhren treiben und kletter zum Hauptbecken.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = Wir können sie von Hand drehen, solange kein Wächter auf den Rädern hockt. Du siehst aus, als könntest du das regeln.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Renn hat's dir also gesagt. Angerufen hab ich sie in der Nacht, also heb mir was von der Schuld auf.

# en: I'd ring her again.
say-diver-id_ring_her = Ich würde sie wieder anrufen.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = Die Räder gehören uns. Ich kümmere mich um Leute, du dich um den Turm.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = Der Auslass führt zum Schwallschacht. Die Rinne am Eingang der Flutröhren auch, wenn du's trockener magst.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Schwing dich über den westlichen Überlauf der Schleuse, dann liegt die Pumpenhalle unter dir.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = Der Wächter schluckt alles, was seinen Einläufen zu nah kommt. Er ist nicht wählerisch, und er hat Drohnen.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Schieß unsere Osttür auf, lass dich durch die Flutröhren treiben und kletter. Der Trupp am Hauptbecken hat ein Drehgelenk für dein Kabel dagelassen.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = Nach Westen, an der Schleuse vorbei, zum Tanklager. Kämpf nicht gegen die Flut. Sie kommt wieder.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Nichts will uns mehr umbringen, und das Geschäft läuft mies. Bitte guck dir die Ware an.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = Ich bin Pim! Alles hier kommt aus dem Kanal, und fast alles ist abgespült.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = Ist das die Spule vom Wächter? Probier sie an unserer Winde aus. Nicht an mir! An der Winde.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Ich hab gesehen, wie du über den See bist. Na ja, ich hab das Schreien gehört.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = Heute frisch reingekommen! Na ja, feucht.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = Ohm hat mich runter zum Arzt getragen und gleich wieder rauf. Ich hab deine Zeichnung gesehen. Guter Schalter.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Na los, die ganze Stadt ist voller loser Enden. Irgendwann will ich den Greifer zurück. Nicht so bald.

# en: There you are. Mind the leg.
say-operator-there_you_are = Da bist du ja. Vorsicht, das Bein.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Du hast mich an der Zeituhr vorbeispleißen lassen, und ich sollte glauben, es wär eine Straßenlaterne.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = Die Pumpen hatten noch drei Minuten. Dein Spleiß hat neunzigtausend Menschen gerettet. Und dann all das hier angerichtet.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = Deine Hände, meine Entscheidung, also hab ich unterschrieben. Ich dachte, ich bring es in Ordnung, bevor du es merkst.

# en: You should have told me.
say-wren-you_should_have = Du hättest es mir sagen müssen.

# en: Yes.
say-operator-yes = Ja.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = Das Chassis hat den Spleiß hoch in die Krone gebracht, hinter Sperren.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Das Phasengerät hast du ja schon. Ich frag nicht, woher. Die Spannseile sind über der Sturmtreppe.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = Das Chassis hat den Spleiß hoch in die Krone gebracht, hinter Sperren. Du brauchst das Phasengerät aus dem Ruheraum.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = Die Sturmtreppe rauf, dann nach Osten, an den Schüsseln vorbei.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Ich höre es immer noch. Der Spleiß ist da oben, und kappen musst du ihn.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = Über das Band müssen wir nicht reden.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = Das Chassis hat alles gesehen, was du gelernt hast, und es wird alles abfragen. Würde ich auch.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = Im Leitungsschuppen steht eine Maschine, die das Kabel von meinen Bändern gelernt hat. Sie hat all meine Unarten.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Falls sie was sagt: Es ist aus dem Zusammenhang gerissen.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = Das ist das Gerät. Die Spannseile sind über der Sturmtreppe. Die Sperre steht da, seit ich vom Mast gefallen bin.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = Und pass auf den Strippenzieher auf, unten am Fuß. Er führt das Kabel wie ich früher, und er hat noch beide Beine.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = Falls du unten noch was zu erledigen hast: Die Station ist gleich hier.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = Nach Westen, die Sturmtreppe rauf, dann nach Osten, an den Schüsseln vorbei. Achte auf die Windsäcke. Hab ich nicht.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Horch. Gar nichts. Dreißig Jahre habe ich gewartet, und es ist noch schöner als erhofft.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Ich kam herauf, um die Stille zwischen den Sendern zu hören. Es war eine magere Woche.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Ich gebe allen Besitz auf. An dich, gegen Schrott.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Du gehst durch Wände aus Rauschen und bleibst unverändert. Erwäge dennoch ein Upgrade.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = Widerstand ist nicht zwecklos. Er wird nur warm.
