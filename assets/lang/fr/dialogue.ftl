### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ORDRE ZÉRO. DÉGAGER TOUT OBSTACLE. JOUR NEUF.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = Wren ? Les machines n'ont plus de gravats, alors l'obstacle, c'est nous. Quelqu'un doit couper ce signal.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = Oda ! Ça fait une semaine. Où es-tu ?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = À mi-hauteur de la Flèche, assise. Pas d'histoires.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = Mon grappin est sur l'établi, au grenier. Il est à toi, maintenant.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = Tu l'as ? Il mord tout ce qui est boulonné, et rapporte le reste.

# en: You never even let me hold it.
say-wren-you_never_even = Tu ne m'as même jamais laissée le tenir.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = Eh bien, ne le fais pas tomber. Descends dans la rue. Il y a du monde à l'Arrêt Sept.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = VOIE BLOQUÉE. L'OBSTACLE SE DÉPLACE VERS L'EST.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = La Loco est hors service, mais l'accès à la Flèche est verrouillé de ton côté.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = Alors passe par-dessous. Il y a un collecteur sous l'Arrêt Sept. Prends d'abord l'attelage de cet engin.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = Oda, l'ordre devait expirer au bout d'une heure. Qu'est-ce qui le maintient ?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = Ça grésille. Je ne t'entends pas.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = GARDE-POMPES PERDU. LES POMPES OBÉISSENT À LA FLÈCHE.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = J'ai lu le câblage du Garde-pompes. Une épissure contourne la minuterie. Faite sous tension, la nuit de la tempête.

# en: My name's on the ticket.
say-radio-my_names_on = C'est mon nom sur la fiche.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = Cette nuit-là, tu étais à l'autre bout de la ville. À la radio. Avec moi.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = Prends sa bobine. Elle réveillera l'ascenseur du Puits de crue. Ensuite, viens me crier dessus en personne.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = Je suis déjà venue ici. Il faisait nuit noire, et j'avais de l'eau jusqu'aux genoux.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = Bleu sur bleu, elle a dit. Aussi vite que tu peux.

# en: It's my splice.
say-wren-its_my_splice = C'est mon épissure.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = OBSTACLE IDENTIFIÉ. ÉPISSEUSE, APPRENTIE. VOTRE OUVRAGE TIENT BIEN.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = Je sais. Je viens le saboter.

# en: The way up is locked.
say-wren-the_way_up = La montée est verrouillée.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = Le levier est à côté, dans la Remise des lignes. Le Lignard aussi. Ils l'ont construit pour me remplacer.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = Il a appris le câble sur mes trente ans de service. C'est pour ça que j'ai pris le Mât par l'extérieur.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = « Service 212. Renn, sur le Mât. Belle nuit pour ça. »

# en: Oda?
say-wren-oda = Oda ?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = C'est une bande. C'est moi, avec des genoux.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = « Service 3090. Un truc encombre la ligne. » « Service 88. Petit. Ça doit nicher. »

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = « Service 5406. Ne bouge pas, Wren. Ce ne sera pas long. »

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = C'était une écharde. Écoute : quand il fatigue, il traîne à un crochet. Je faisais pareil. Décroche-le.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = « Service 6114. Ligne en état. La petite a encore demandé à tenir le grappin. Je lui ai dit qu'elle n'était pas prête. »

# en: You can switch that off now.
say-radio-you_can_switch = Tu peux éteindre, maintenant.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = « Elle est prête depuis un an. Mais alors elle montera, et c'est moi qui resterai en bas, à regarder. »

# en: A year?
say-wren-a_year = Un an ?

# en: Two. It's an old tape.
say-radio-two_its_an = Deux. La bande date un peu.

# en: How is it, on the ground?
say-wren-how_is_it = Et c'est comment, en bas ?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = Affreux. Tu es très douée. Va au levier.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = Marl a douze volants, et Bax a fait descendre la moitié du Quartier pour les tourner. On n'attend plus que toi.

# en: And if they can't keep up?
say-wren-and_if_they = Et s'ils ne tiennent pas le rythme ?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = Bien. Tu as demandé. Alors on se mouille, et on trouve autre chose. Allez, monte.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = Le vieux raccord est toujours là-haut, et certaines écoutent encore. Tu veux bien ?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = DÉGAGER TOUT OBSTACLE. DÉGAGER TOUT OBSTACLE.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = La voilà. Bleu sur bleu. Je la voyais plus grande.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = La plus belle que j'aie jamais vue. Je ne te dis pas de la couper, Wren. Je te le demande.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = Marl ? Tout le monde aux volants.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = DÉGAGER TOUT. DÉGAGER TOUT. TOUT

# en: ALL CLEAR.
say-signal-all_clear = TOUT EST DÉGAGÉ.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = Elles s'arrêtent, Wren. Dans toute la ville. Il y en a une qui vient de reposer un banc.

# en: And the pumps?
say-wren-and_the_pumps = Et les pompes ?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = Et on tourne ! Et on tourne ! Bax, ça, c'est s'accouder.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = Ça tourne ! C'est moche, mais ça tourne. L'eau ne monte pas, Wren.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = Attention à la jambe. Et moins vite, Ohm. Je regarde là-haut.

# en: She is too far off to see.
say-monk-she_is_too = Elle est trop loin pour qu'on la voie.

# en: I know where she is.
say-operator-i_know_where = Je sais où elle est.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = Ils ne pomperont pas éternellement. Il faudra raccorder la ligne.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = Je sais. J'y mets un interrupteur.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = Quel nom, sur la fiche ?

# en: Mine.
say-wren-mine = Le mien.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = Un éclaireur a balayé mon quai ce matin. Il m'a contourné. J'ai failli pleurer.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = Une épisseuse ! Tu dois être la petite de Renn. Moi, c'est Bax. Je tenais cet arrêt, du temps où on s'y arrêtait.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = La Ligne express va droit à la Flèche, mais la Loco de chasse la tient. Il faut grimper par une cage d'ascenseur en panne.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = Les monteurs du Dépôt Trois avaient des gants pour ça. À l'est, par le passage.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = Et ma station marche encore. Trouves-en une autre, et je te fais la navette.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = Marl veut des bras pour ses volants. J'ai dit à tout le monde que c'était un bus de remplacement.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = Il y a une cage de ces parasites roses sous le toit du grenier de Renn, si tu passes au travers, maintenant.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = Tu fais des étincelles, toi. La grue du Dépôt Trois en attend une depuis une semaine.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = Le wagon de la paie est tombé du Viaduc le deuxième jour. Il est toujours sous la grande travée, pour qui sait se balancer.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = Mon kiosque s'est verrouillé tout seul. Le loquet est derrière une grille, si tu peux le toucher d'ici.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = On a entendu le choc d'ici. Première fois que ce train est en avance.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = Le collecteur est derrière le mur fissuré de la cave. Il y a aussi un éclaireur en bas. Fais les présentations.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = Jolis gants. La cage d'ascenseur est en haut du Bloc Dix-Neuf. Vas-y par le Viaduc.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = Les monteurs passaient la grande travée par les nacelles. Glissade, puis saut. On a perdu quelques monteurs.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = Dépôt Trois, à l'est par le passage. Les volets sont sur minuterie, alors tire le cordon et ne les admire pas.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = Six heures au volant d'une pompe, à mon âge. Tu vas m'acheter quelque chose.

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = Neuf jours sans livraison. Pas de soupe, mais j'ai des pièces. Apporte-moi de la ferraille.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = Toi, tu as la tête de quelqu'un qui a appris quelque chose. Achète un truc. Ça aide.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = Les casseroles ne tremblent plus toutes les dix minutes. C'était toi ? Mêmes prix.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = Toujours entière. Faisons en sorte que ça dure.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = L'eau a baissé de deux doigts, tout à la main. Je n'ai jamais été aussi fatiguée, ni aussi renseignée sur Bax.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = Marl. Je plonge aux prises d'eau. Tu pars couper le signal ? Alors sache qu'il fait aussi tourner les pompes.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = Donc si je le coupe, le Quartier est inondé.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = Sauf si on les tourne à la main, et le Garde-pompes ne nous laisse pas approcher des volants.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = Commence par le Parc à cuves, à l'ouest après l'écluse. Il y a là un pulseur qui ouvre notre porte est.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = Marl. Je plonge aux prises d'eau. C'est notre pulseur, ça. Non, garde-le. Il ouvre notre porte est.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = Tu pars couper le signal ? Alors sache qu'il fait aussi tourner les pompes.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = Tu ne l'approcheras pas sans un pivot pour ton câble. Laisse-toi porter par les Conduites, et grimpe au Réservoir.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = On peut les tourner à la main, tant qu'il n'y a pas de Garde-pompes sur les volants. Tu m'as l'air du genre à régler ça.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = Renn t'a tout dit, alors. C'est moi qui l'ai appelée cette nuit-là, garde-moi une part de reproches.

# en: I'd ring her again.
say-diver-id_ring_her = Si c'était à refaire, je l'appellerais.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = Les volants sont à nous. Je trouve les bras, tu trouves la Flèche.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = L'Exutoire mène au Puits de crue. La goulotte à l'entrée des Conduites aussi, si tu veux rester plus au sec.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = Balance-toi par-dessus le déversoir ouest de l'écluse : la Salle des pompes est en dessous.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = Le Garde-pompes avale tout ce qui passe près de ses prises d'eau. Il n'est pas difficile, et il a des drones.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = Ouvre notre porte est d'un tir, prends les Conduites, et grimpe. L'équipe du Réservoir a laissé un pivot pour ton câble.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = À l'ouest, après l'écluse, jusqu'au Parc à cuves. Ne lutte pas contre la marée. Elle revient.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = Plus rien n'essaie de nous tuer, et les affaires vont mal. Regarde le stock, s'il te plaît.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = Moi, c'est Pim ! Tout ça sort du collecteur, et presque tout a été rincé.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = C'est la bobine du Garde-pompes ? Essaie-la sur notre palan. Pas sur moi ! Sur le palan.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = Je t'ai vue traverser le lac. Enfin, j'ai entendu les cris.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = Tout frais du jour ! Enfin, humide.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = Ohm m'a descendue chez le médecin, et remontée aussitôt. J'ai vu ton schéma. C'est un bon interrupteur.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = Va, il reste toute une ville de fils à renouer. Je reprendrai le grappin un jour. Pas de sitôt.

# en: There you are. Mind the leg.
say-operator-there_you_are = Te voilà. Attention à la jambe.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = Tu m'as fait contourner la minuterie, et tu m'as laissée croire que c'était un réverbère.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = Il restait trois minutes aux pompes. Ton épissure a sauvé quatre-vingt-dix mille personnes. Ensuite, elle a fait tout ça.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = C'étaient tes mains, mais ma décision, alors j'ai signé. Je pensais tout défaire avant que tu l'apprennes.

# en: You should have told me.
say-wren-you_should_have = Tu aurais dû me le dire.

# en: Yes.
say-operator-yes = Oui.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = Le Châssis a monté l'épissure à la Couronne, derrière des barrières.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = Tu as déjà le harnais de phase. Je ne demande pas comment. Les Haubans sont au-dessus des Marches du vent.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = Le Châssis a monté l'épissure à la Couronne, derrière des barrières. Il te faut le harnais de phase de la Chambre sourde.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = Monte les Marches du vent, puis à l'est, après les paraboles.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = Je l'entends encore. L'épissure est là-haut, et c'est à toi de la couper.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = Inutile de parler de la bande.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = Le Châssis a vu tout ce que tu as appris, et il t'interrogera sur tout. J'en ferais autant.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = Dans la Remise des lignes, il y a une machine qui a appris le câble sur des bandes de moi. Elle a toutes mes manies.

# en: If it says anything, it's out of context.
say-operator-if_it_says = Si elle dit quoi que ce soit, c'est sorti de son contexte.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = C'est bien le harnais. Les Haubans sont au-dessus des Marches du vent. La barrière date de ma chute du Mât.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = Et gare au Lignard, au pied du Mât. Il manie le câble comme moi autrefois, et il a ses deux jambes.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = S'il te reste à faire en bas, la station est juste là.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = À l'ouest, monte les Marches du vent, puis à l'est, après les paraboles. Surveille les manches à air. Moi, j'ai oublié.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = Écoute. Rien du tout. Trente ans que j'attends, et c'est encore mieux que je ne l'espérais.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = Je suis monté ici écouter le silence entre les fréquences. La semaine fut médiocre.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = Je renonce à tous mes biens. En ta faveur, contre de la ferraille.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = Tu traverses des murs de bruit, et rien en toi ne change. Songe tout de même à une amélioration.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = La résistance n'est pas futile. Elle chauffe, voilà tout.
