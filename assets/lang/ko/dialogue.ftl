### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = 0호 명령. 장애물 전부 제거. 9일 차.

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = 렌? 치울 잔해가 떨어져서 이젠 우리가 장애물이란다. 누가 저 신호를 끊어야 해.

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = 오다! 일주일이나 안 들어오고. 어디야?

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = 방송탑 중턱에 앉아 있다. 호들갑 떨지 마.

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = 다락 작업대에 내 테더가 있어. 이제 네 거다.

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = 찾았니? 고정된 건 물고, 안 된 건 물어 온단다.

# en: You never even let me hold it.
say-wren-you_never_even = 만져 보지도 못하게 했으면서.

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = 그러니 떨어뜨리지 마라. 거리로 내려가. 7번 정류장에 사람들이 있어.

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = 선로 불통. 장애물 동쪽으로 이동 중.

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = 기관차는 잡았어. 근데 방송탑 가는 길이 그쪽에서 잠겨 있어.

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = 그럼 밑에서 올라와. 7번 정류장 아래에 배수로가 있다. 그놈 연결기부터 챙기고.

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = 오다, 명령은 한 시간이면 끝났어야 하잖아. 뭐가 붙들고 있는 거야?

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = 잡음이 심하네. 안 들린다.

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = 파수꾼 상실. 펌프는 방송탑 직할로 전환.

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = 파수꾼 배선을 봤어. 누가 타이머를 건너뛰게 선을 이었어. 전기가 흐르는 채로, 폭풍의 밤에.

# en: My name's on the ticket.
say-radio-my_names_on = 작업표에 적힌 건 내 이름이다.

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = 그날 밤 도시 반대편에 있었잖아. 무전하고 있었잖아, 나랑.

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = 그놈 코일을 챙겨. 조압 수직갱 승강기가 켜질 거다. 그다음에 와서 얼굴 보고 소리 질러.

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = 여기 와 본 적 있어. 캄캄했고, 물이 무릎까지 찼었지.

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = 파랑에 파랑이라고 했어. 최대한 빨리 하라고.

# en: It's my splice.
say-wren-its_my_splice = 내가 이은 거야.

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = 장애물 식별. 결선공, 수습. 귀하의 시공 상태는 양호함.

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = 알아. 망치러 가는 중이야.

# en: The way up is locked.
say-wren-the_way_up = 올라가는 길이 잠겼어.

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = 레버는 바로 옆 선로 창고에 있다. 라인맨도 거기 있고. 나 대신 쓰려고 만든 놈이지.

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = 내 30년 치 근무로 케이블을 배웠어. 그래서 내가 마스트 바깥쪽으로 올라간 거다.

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = “근무 212. 레너, 마스트 위. 일하기 좋은 밤이네.”

# en: Oda?
say-wren-oda = 오다?

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = 테이프다. 무릎 멀쩡하던 시절의 나야.

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = “근무 3090. 선에 뭐가 걸렸네.” “근무 88. 작다. 둥지라도 트나 보지.”

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = “근무 5406. 가만있어, 렌. 금방 끝나.”

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = 저건 가시 빼 줄 때고. 잘 들어. 저놈은 지치면 갈고리에 매달려 쉰다. 내가 늘 그랬거든. 끌어내려.

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = “근무 6114. 선로 양호. 애가 또 테더를 잡아 보겠단다. 아직 멀었다고 했다.”

# en: You can switch that off now.
say-radio-you_can_switch = 그거 이제 꺼도 된다.

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = “준비는 1년 전에 끝났지. 하지만 그럼 걔는 올라갈 테고, 나는 땅에서 쳐다보는 쪽이 되겠지.”

# en: A year?
say-wren-a_year = 1년?

# en: Two. It's an old tape.
say-radio-two_its_an = 2년. 오래된 테이프야.

# en: How is it, on the ground?
say-wren-how_is_it = 땅에 있는 기분은 어때?

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = 끔찍해. 너 참 잘하더라. 레버나 당겨.

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = 마알이 핸들 열두 개를 준비했고, 백스가 그걸 돌릴 사람으로 교통 지구 절반을 데려왔다. 다들 너만 기다려.

# en: And if they can't keep up?
say-wren-and_if_they = 그걸로 감당이 안 되면?

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = 그래, 물어봤구나. 그럼 좀 젖고 다른 수를 찾는 거지. 올라가라.

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = 그 이음매가 아직 위에 있고, 여태 듣고 있는 놈들도 있어. 부탁 좀 할까?

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = 장애물 전부 제거. 장애물 전부 제거.

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = 저기 있네. 파랑에 파랑. 기억보다 작다.

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = 내가 본 최고의 이음매다. 끊으라고 시키는 게 아니야, 렌. 부탁하는 거다.

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = 마알? 핸들 잡아요.

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = 전부 제거. 전부 제거. 전부

# en: ALL CLEAR.
say-signal-all_clear = 전부 해제.

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = 멈추고 있다, 렌. 온 도시에서. 한 놈은 방금 벤치를 내려놨어.

# en: And the pumps?
say-wren-and_the_pumps = 펌프는?

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = 돌리고! 돌리고! 백스, 그건 기대는 거고.

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = 돈다! 꼴사납지만 돌아. 수위는 버티고 있어, 렌.

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = 다리 조심해. 그리고 천천히 가, 옴. 올려다보는 중이니까.

# en: She is too far off to see.
say-monk-she_is_too = 너무 멀어서 안 보입니다.

# en: I know where she is.
say-operator-i_know_where = 어디 있는지는 알아.

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = 언제까지고 손으로 돌릴 순 없어. 선은 다시 이어야 할 거다.

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = 알아. 이번엔 스위치를 달 거야.

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = 작업표엔 누구 이름을 쓸까?

# en: Mine.
say-wren-mine = 내 이름.

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = 오늘 아침 정찰기가 내 승강장을 쓸더라. 나를 비켜 가면서. 울 뻔했다니까.

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = 결선공이네! 레너네 꼬마구나. 난 백스. 이 정류장을 맡았었지. 뭐라도 정차하던 시절에.

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = 급행선이 방송탑까지 직통인데, 추격 기관차가 차지했어. 거기 가려면 멈춘 승강기 통로를 올라야 해.

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = 제3 차고 비계공들이 그럴 때 쓰는 장갑이 있었지. 상가를 지나 동쪽이야.

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = 그리고 우리 역은 아직 돌아가. 다른 역을 찾으면 태워다 줄게.

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = 마알이 핸들 돌릴 일손을 찾아. 사람들한테는 대체 버스 타는 줄이라고 해 뒀지.

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = 레너네 다락 천장에 그 분홍 잡음으로 된 철창이 있어. 이제 통과할 수 있다면 말이야.

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = 너 좀 짜릿해졌다? 제3 차고 크레인이 일주일 내내 그걸 기다렸는데.

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = 둘째 날에 월급 수송차가 고가교에서 떨어졌어. 아직 높은 구간 밑에 있지. 스윙할 줄 아는 사람이 임자야.

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = 내 매점이 저 혼자 잠겼어. 걸쇠가 창살 뒤에 있는데, 밖에서 맞힐 수 있으려나.

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = 박살 나는 소리가 여기까지 들리더라. 그 열차가 일찍 도착한 건 처음이야.

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = 배수로는 지하실 금 간 벽 뒤야. 거기 정찰기도 하나 있어. 둘이 인사 좀 시켜 줘.

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = 장갑 좋네. 멈춘 통로는 19동 꼭대기야. 고가교를 따라가.

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = 비계공들은 높은 구간을 작업대를 밟고 건넜어. 슬라이드하고 점프. 비계공이 몇 명 줄긴 했지.

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = 제3 차고는 상가 지나 동쪽. 셔터는 타이머식이니까 줄 당기고 감상하진 마.

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = 이 나이에 펌프 핸들을 여섯 시간 돌렸다. 뭐라도 사야겠지?

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = 아흐레째 물건이 안 와. 국은 없고 부품은 있다. 고철 가져와.

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = 뭘 알아 버린 얼굴이네. 하나 사. 좀 나아져.

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = 10분마다 덜컹대던 냄비가 조용하네. 네가 한 거야? 값은 그대로다.

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = 아직 멀쩡하네. 계속 그러자고.

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = 물이 손가락 두 개만큼 빠졌어. 전부 손으로. 이렇게 피곤한 것도, 백스를 이렇게 잘 알게 된 것도 처음이야.

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = 마알이야. 취수구 잠수부. 신호를 끊으러 간다고? 그럼 알아 둬. 펌프도 그걸로 돌아.

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = 그럼 끊으면 교통 지구가 잠기는군요.

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = 손으로 돌리지 않는 한은. 그런데 파수꾼이 핸들 근처에도 못 가게 해.

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = 탱크 단지부터 가. 수문 지나 서쪽이야. 거기 있는 펄스 발사기로 우리 동쪽 문이 열려.

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = 마알이야. 취수구 잠수부. 그거 우리 펄스 발사기네. 아니, 가져. 그걸로 동쪽 문이 열려.

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = 신호를 끊으러 간다고? 그럼 알아 둬. 펌프도 그걸로 돌아.

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = 케이블에 회전 고리를 안 달면 놈한테 다가가지도 못해. 지하 수로를 타고 가서 대저수지로 올라가.

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = 손으로 돌릴 수는 있어. 핸들 앞에 파수꾼만 없으면. 넌 그런 일을 해결할 사람 같네.

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = 레너가 말했구나. 그날 밤 전화한 게 나야. 원망은 내 몫도 남겨 둬.

# en: I'd ring her again.
say-diver-id_ring_her = 그때로 돌아가도 또 걸 거야.

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = 핸들은 이제 우리 거야. 일손은 내가 찾을 테니 넌 방송탑을 찾아.

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = 방류구는 조압 수직갱으로 이어져. 덜 젖고 싶으면 지하 수로 입구의 물길로 가도 되고.

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = 수문 서쪽 여수로를 스윙으로 건너면 바로 아래가 펌프장이야.

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = 파수꾼은 취수구 근처에 오는 건 뭐든 삼켜. 편식을 안 하지. 그리고 드론을 데리고 다녀.

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = 동쪽 문을 쏴서 열고, 지하 수로를 타고, 올라가. 대저수지 작업반이 케이블용 회전 고리를 두고 갔어.

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = 서쪽으로, 수문 지나 탱크 단지. 물때랑 싸우지 마. 다시 차오르니까.

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = 아무도 우릴 죽이려 들지 않으니까 장사가 안 돼. 제발 구경 좀 해.

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = 난 핌이야! 전부 배수로에서 건진 건데, 거의 다 헹궜어.

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = 그거 파수꾼 코일이야? 우리 기중기에 써 봐. 나 말고! 기중기에.

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = 호수 건너는 거 봤어. 음, 비명을 들었어.

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = 오늘 들어온 싱싱한 물건! 음, 축축한 물건.

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = 옴이 날 업고 의사한테 내려갔다가 곧장 도로 올라왔다. 네 도면 봤어. 좋은 스위치더라.

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = 가 봐. 온 도시가 못다 이은 선투성이야. 테더는 언젠가 돌려받을 거다. 당장은 아니고.

# en: There you are. Mind the leg.
say-operator-there_you_are = 왔구나. 다리 조심해라.

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = 타이머를 건너뛰는 결선을 시켜 놓고, 가로등 고치는 줄 알게 놔뒀지.

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = 펌프가 멈추기까지 3분이었다. 네 이음매가 9만 명을 살렸어. 그러고는 이 사달을 냈고.

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = 손은 네 손이어도 결정은 내가 했으니 내가 서명했다. 네가 알기 전에 되돌릴 수 있을 줄 알았어.

# en: You should have told me.
say-wren-you_should_have = 말해 줬어야지.

# en: Yes.
say-operator-yes = 그래.

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = 사령기가 이음매를 탑의 왕관으로 가져갔다. 장벽 너머에 있어.

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = 위상 장치는 벌써 챙겼구나. 어떻게 했는지는 안 묻겠다. 버팀줄은 돌풍 계단 위야.

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = 사령기가 이음매를 탑의 왕관으로 가져갔다. 장벽 너머에 있어. 고요의 방에 있는 위상 장치가 필요해.

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = 돌풍 계단을 올라가서, 접시 안테나를 지나 동쪽이다.

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = 아직 들린다. 이음매는 저 위에 있고, 끊는 건 네 몫이야.

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = 테이프 얘기는 안 해도 된다.

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = 사령기는 네가 배운 걸 전부 지켜봤고, 전부 시험할 거다. 나라도 그러겠어.

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = 선로 창고에 내 테이프로 케이블을 배운 기계가 있다. 내 나쁜 버릇을 죄다 가졌어.

# en: If it says anything, it's out of context.
say-operator-if_it_says = 그놈이 뭐라고 하든, 앞뒤 잘라먹은 말이다.

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = 그 장치 맞다. 버팀줄은 돌풍 계단 위야. 내가 마스트에서 떨어진 뒤에 놈이 장벽을 쳤어.

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = 그리고 밑에 있는 라인맨 조심해. 케이블은 나처럼 다루는데, 다리는 둘 다 멀쩡하거든.

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = 아래에 남겨 둔 일이 있으면, 역은 바로 여기다.

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = 서쪽 돌풍 계단을 올라가서, 접시 안테나를 지나 동쪽. 바람자루를 잘 봐. 난 안 봤다.

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = 들어 보십시오. 아무 소리도 없습니다. 30년을 기다렸는데, 바라던 것보다 더 좋군요.

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = 방송과 방송 사이의 침묵을 들으러 올라왔습니다. 이번 주는 영 흉작이군요.

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = 저는 모든 소유를 내려놓았습니다. 당신께, 고철을 받고.

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = 소음의 벽을 지나고도 그대로이시군요. 그래도 강화는 생각해 보십시오.

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = 저항은 헛되지 않습니다. 그저 따뜻해질 뿐이지요.
