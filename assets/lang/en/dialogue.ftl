### What people say. `say-SPEAKER-NAME` is the line "SPEAKER: NAME" of a script in dialogue/.

## story.opening

say-signal-order_zero_clear = ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-radio-wren_theyve_run = Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-wren-oda_youve_been = Oda! You've been gone a week. Where are you?
say-radio-halfway_up_the = Halfway up the Spire, sitting down. Don't fuss.
say-radio-my_tethers_on = My tether's on the bench in the loft. It's yours now.

## story.tether

say-radio-found_it_it = Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-wren-you_never_even = You never even let me hold it.
say-radio-well_dont_drop = Well, don't drop it. Go down to the street. There are people at Stop Seven.

## story.after_engine

say-signal-line_blocked_obstruction = LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-wren-the_engines_down = The Engine's down, but the way to the Spire is bolted from your side.
say-radio-then_come_up = Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-wren-oda_the_order = Oda, the order should have lapsed in an hour. What's holding it open?
say-radio-bad_line_cant = Bad line. Can't hear you.

## story.after_warden

say-signal-warden_lost_pumps = WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-wren-ive_read_the = I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-radio-my_names_on = My name's on the ticket.
say-wren-you_were_across = You were across town on storm night. You were on the radio, to me.
say-radio-take_its_coil = Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.

## story.root

say-wren-ive_been_here = I've been here. It was pitch dark, and I had water up to my knees.
say-wren-blue_to_blue = Blue to blue, she said. Quick as you can.
say-wren-its_my_splice = It's my splice.

## story.vault

say-signal-obstruction_identified_splicer = OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-wren-i_know_im = I know. I'm coming to ruin it.

## story.mast_foot

say-wren-the_way_up = The way up is locked.
say-radio-the_levers_in = The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-it_learnt_the = It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.

## story.linesman

say-linesman-shift_212_renn = “Shift 212. Renn, on the Mast. Lovely night for it.”
say-wren-oda = Oda?
say-radio-thats_a_tape = That's a tape. That's me with knees.
say-linesman-shift_3090_somethings = “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_5406_hold = “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-radio-that_was_a = That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.

## story.after_linesman

say-linesman-shift_6114_lines = “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-radio-you_can_switch = You can switch that off now.
say-linesman-shes_been_ready = “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-wren-a_year = A year?
say-radio-two_its_an = Two. It's an old tape.
say-wren-how_is_it = How is it, on the ground?
say-radio-horrible_youre_very = Horrible. You're very good. Get the lever.

## story.mast

say-radio-marl_has_twelve = Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-wren-and_if_they = And if they can't keep up?
say-radio-good_you_asked = Good. You asked. Then we get wet, and think of something else. Up you go.

## story.splice

say-radio-the_old_joins = The old join's still up there, and some of them are still listening. Would you mind?
say-signal-clear_all_obstructions = CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-wren-there_it_is = There it is. Blue to blue. It's smaller than I remember.
say-radio-best_join_i = Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-wren-marl_hands_on = Marl? Hands on the wheels.

## story.ending

say-signal-clear_all_clear = CLEAR ALL. CLEAR ALL. ALL
say-signal-all_clear = ALL CLEAR.
say-radio-theyre_stopping_wren = They're stopping, Wren. All over the city. One of them has just put down a bench.
say-wren-and_the_pumps = And the pumps?
say-vendor-and_round_and = And round! And round! Bax, that is leaning.
say-diver-turning_ugly_but = Turning! Ugly, but turning. The water's holding, Wren.
say-operator-mind_the_leg = Mind the leg. And slower, Ohm. I'm looking up.
say-monk-she_is_too = She is too far off to see.
say-operator-i_know_where = I know where she is.
say-radio-they_cant_pump = They can't pump for ever. The line will need joining again.
say-wren-i_know_im_putting = I know. I'm putting a switch in it.
say-radio-whose_name_goes = Whose name goes on the ticket?
say-wren-mine = Mine.

## transit.fixer

say-fixer-a_scout_swept = A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_splicer_youll = A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-the_express_line = The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_riggers_at = The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-and_my_station = And my station still works. Find another, and I'll run you between them.
say-fixer-marl_wants_hands = Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-theres_a_cage = There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-youve_got_a = You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-the_wages_car = The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-my_kiosk_has = My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-we_heard_the = We heard the crash from here. First time that train's been early.
say-fixer-the_drains_behind = The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-nice_gloves_the = Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-the_riggers_used = The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-depot_three_east = Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.

## transit.vendor

say-vendor-six_hours_on = Six hours on a pump wheel, at my age. You're buying something.
say-vendor-nine_days_without = Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-you_look_like = You look like someone who has found something out. Buy a thing. It helps.
say-vendor-the_pots_have = The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-still_in_one = Still in one piece. Let's keep it so.

## floodworks.diver

say-diver-waters_down_two = Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-marl_i_dive = Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-wren-so_if_i = So if I cut it, the Ward floods.
say-diver-unless_we_turn = Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-start_in_the = Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-marl_i_dive_the = Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-youre_off_to = You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-you_wont_get = You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-we_can_turn = We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-renn_told_you = Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-id_ring_her = I'd ring her again.
say-diver-the_wheels_are = The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_outfall_runs = The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-swing_the_west = Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-the_warden_swallows = The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-shoot_our_east = Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-west_past_the = West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.

## floodworks.tinker

say-tinker-nothings_trying_to = Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-im_pim_everything = I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-is_that_the = Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-i_saw_you = I saw you cross the lake. Well, I heard the screaming.
say-tinker-fresh_in_today = Fresh in today! Well, damp.

## spire.operator

say-operator-ohm_carried_me = Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-go_on_theres = Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-there_you_are = There you are. Mind the leg.
say-wren-you_had_me = You had me splice round the timer, and you let me think it was a street lamp.
say-operator-the_pumps_had = The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_hands_were = The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-wren-you_should_have = You should have told me.
say-operator-yes = Yes.
say-operator-the_chassis_has = The Chassis has taken the join up to the Crown, behind barriers.
say-operator-youve_got_the = You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-the_chassis_has_taken = The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-up_the_gale = Up the Gale Steps, then east past the dishes.
say-operator-i_can_still = I can still hear it. The splice is up there, and it's yours to cut.
say-operator-we_neednt_discuss = We needn't discuss the tape.
say-operator-the_chassis_has_watched = The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-theres_a_machine = There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-if_it_says = If it says anything, it's out of context.
say-operator-thats_the_rig = That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-and_mind_the = And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-if_youve_left = If you've left anything undone below, the station's right here.
say-operator-west_up_the = West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.

## spire.monk

say-monk-listen_nothing_at = Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-i_came_up = I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_have_given = I have given up all possessions. To you, for scrap.
say-monk-you_pass_through = You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-resistance_is_not = Resistance is not futile. It is merely warm.
