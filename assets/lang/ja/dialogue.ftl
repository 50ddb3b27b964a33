### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = ゼロ号指令。障害物ヲ全テ排除セヨ。第九日。

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = レン？連中、がれきを片づけ尽くしてね。今度はあたしらが障害物だとさ。誰かがあのシグナルを切らないと。

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = オダ！一週間も帰らないで。どこにいるの？

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = 電波塔の中腹で、座ってるよ。騒ぎなさんな。

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = 工房の作業台にあたしのテザーがある。今日からあんたのだ。

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = 見つけたかい？留めてある物には食いつく。留めてない物は取ってくる。

# en: You never even let me hold it.
say-wren-you_never_even = 持たせてもくれなかったのに。

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = じゃあ落とすんじゃないよ。通りへ下りな。七番停留所に人がいる。

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = 線路不通。障害物ハ東ヘ移動中。

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = 機関車は止めた。でも電波塔への道は、そっち側から閉まってる。

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = なら下から上がっといで。七番停留所の下に雨水管がある。その前に、そいつの連結器をもらっときな。

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = オダ、指令は1時間で切れるはずでしょ。なんでまだ続いてるの？

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = 電波が悪いね。聞こえないよ。

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = 番人、喪失。ポンプハ電波塔ノ直轄トスル。

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = 番人の配線を見たよ。誰かがタイマーを飛ばして結線してる。活線のまま、嵐の夜に。

# en: My name's on the ticket.
say-radio-my_names_on = 作業票には、あたしの名前がある。

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = あの夜は街の反対側にいたじゃない。無線で話してた。私と。

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = そいつのコイルを取りな。調圧立坑のリフトが動く。怒鳴るのは、会ってからにしておくれ。

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = ここ、来たことがある。真っ暗で、ひざまで水があった。

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = 青と青、って言われた。大急ぎで、って。

# en: It's my splice.
say-wren-its_my_splice = 私の結線だ。

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = 障害物ヲ特定。結線工、見習イ。貴殿ノ施工ハ良好ナリ。

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = 知ってる。今から台なしにしに行く。

# en: The way up is locked.
say-wren-the_way_up = 上への道、鍵がかかってる。

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = レバーは隣の架線詰所だ。ラインマンもそこにいる。あたしの後釜に造られたやつさ。

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = あたしの勤務30年分でケーブルを覚えた。だからあたしは、マストの外側を登ったんだよ。

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = 「勤務212。レナー、マスト上。いい夜だねえ」

# en: Oda?
say-wren-oda = オダ？

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = テープだよ。ひざが達者だったころのあたしさ。

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = 「勤務3090。線に何か引っかかってる」「勤務88。小さいね。巣でも作る気だろ」

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = 「勤務5406。じっとしてな、レン。すぐ済むから」

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = あれはトゲを抜いたときのだ。いいかい、そいつは疲れるとフックで休む。あたしの癖でね。引きずり下ろしな。

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = 「勤務6114。線は良好。あの子がまたテザーを持ちたがった。まだ早いと言っといた」

# en: You can switch that off now.
say-radio-you_can_switch = もう止めていいよ、それ。

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = 「ほんとは1年前から一人前さ。でも渡せばあの子は登っていく。あたしは下で、見上げる側だ」

# en: A year?
say-wren-a_year = 1年前？

# en: Two. It's an old tape.
say-radio-two_its_an = 2年前だ。古いテープでね。

# en: How is it, on the ground?
say-wren-how_is_it = どう？下にいるのは。

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = 最悪だよ。あんた、いい腕だ。レバーを引きな。

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = マールがハンドルを12基そろえた。バクスは回し手に交通区の半分を連れてきた。みんなあんた待ちだよ。

# en: And if they can't keep up?
say-wren-and_if_they = それで追いつかなかったら？

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = よし。ちゃんと聞いたね。そのときは濡れて、別の手を考えるさ。さあ、登りな。

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = 例の結線がまだ上に残っててね。まだ言うことを聞いてるやつもいる。頼めるかい？

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = 障害物ヲ全テ排除。障害物ヲ全テ排除。

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = あった。青と青。こんなに小さかったっけ。

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = あんな見事な結線は見たことがない。切れとは言わないよ、レン。頼んでるんだ。

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = マール？ハンドルを握って。

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = 全テ排除。全テ排除。全テ

# en: ALL CLEAR.
say-signal-all_clear = 全テ、解除。

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = 止まっていくよ、レン。街じゅうで。いま1台、ベンチを下ろした。

# en: And the pumps?
say-wren-and_the_pumps = ポンプは？

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = そーれ回せ！そーれ回せ！バクス、それは寄りかかってるだけ。

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = 回ってる！ひどいざまだが回ってる。水位は上がってないよ、レン。

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = 脚に気をつけとくれ。それと、もっとゆっくりだ、オーム。上を見てるんだから。

# en: She is too far off to see.
say-monk-she_is_too = 遠すぎて見えませんよ。

# en: I know where she is.
say-operator-i_know_where = どこにいるかはわかる。

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = いつまでも手で回しちゃいられない。線はまたつながないとね。

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = わかってる。今度はスイッチをつける。

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = 作業票の名前は？

# en: Mine.
say-wren-mine = 私の。

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = 今朝、スカウトがうちのホームを掃いてった。俺をよけてだぞ。泣きそうになったね。

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = 結線工か！レナーんとこの子だな。俺はバクス。この停留所の係だった。何かが停まってたころはな。

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = 急行線なら電波塔まで一本だが、追撃機関車が居座ってる。行くなら、止まったリフトの縦穴を登るしかない。

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = 第三車庫のとび職が、それ用の手袋を持ってた。商店街を抜けて東だ。

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = それと、うちの駅はまだ動く。ほかの駅を見つけたら送ってやるよ。

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = マールがハンドルの回し手を欲しがってる。みんなには振替輸送の列だと言っといた。

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = レナーの工房の天井に、あのピンクのノイズの檻がある。もう通り抜けられるんだろ？

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = なんだかビリッとしてきたな。第三車庫のクレーンが、今週ずっとそいつを欲しがってる。

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = 2日目に給料車が高架橋から落ちた。いちばん高い橋げたの下にまだある。スイングできるやつのもんだ。

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = 売店が勝手に閉まっちまった。留め金は格子の奥だ。ここから当てられればなあ。

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = 激突の音、ここまで聞こえたぞ。あの列車が定刻より早く着いたのは初めてだ。

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = 雨水管は地下室の、ひびの入った壁の向こうだ。スカウトも1台いる。引き合わせてやんな。

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = いい手袋だ。例の縦穴は十九号棟のてっぺんにある。高架橋づたいに行きな。

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = とび職は、高い橋げたをゴンドラづたいに渡ってた。スライドして、ジャンプだ。とび職は何人か減った。

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = 第三車庫は商店街を抜けて東。シャッターはタイマー式だ。ひもを引いたら見とれてるなよ。

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = この歳でポンプのハンドルを6時間だよ。手ぶらじゃ帰さないからね。

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = 仕入れが止まって9日。スープはないけど部品ならあるよ。くず鉄を持っといで。

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = 何か知っちまったって顔だね。何かお買い。効くから。

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = 10分おきに鍋が鳴るのがやんだよ。あんたかい？値段は同じだよ。

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = まだくたばってないね。その調子で頼むよ。

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = 水位が指2本ぶん下がった。全部人力だ。こんなに疲れたのも、こんなにバクスに詳しくなったのも初めてだよ。

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = マールだ。取水口の潜水士。シグナルを切りに行くって？なら覚えときな。ポンプもあれで動いてる。

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = じゃあ切ったら、交通区が沈む。

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = 手で回さないかぎりはね。でも番人がハンドルに近づかせない。

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = まずはタンク群だ。水門を越えて西。そこのパルス銃で、うちの東の扉が開く。

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = マールだ。取水口の潜水士。それ、うちのパルス銃だね。いや、持ってな。東の扉はそれで開く。

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = シグナルを切りに行くって？なら覚えときな。ポンプもあれで動いてる。

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = ケーブルに回転金具をつけなきゃ、やつには近づけない。地下水路の流れに乗って、大貯水池まで登りな。

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = ポンプは手でも回せる。ハンドルに番人さえいなければね。あんた、そういうのは得意そうだ。

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = レナーから聞いたんだね。あの夜、電話したのは私だ。恨むなら私のぶんも取っといて。

# en: I'd ring her again.
say-diver-id_ring_her = 同じことがあれば、また電話するよ。

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = ハンドルは取り返した。人手はこっちで集める。あんたは電波塔へ。

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = 放水口は調圧立坑に通じてる。あまり濡れたくないなら、地下水路の入口の樋からも行けるよ。

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = 水門の西の放水路をスイングで越えれば、その下がポンプ場だ。

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = 番人は取水口に近づく物を何でも飲み込む。好き嫌いはない。そして、やつはドローンを連れてる。

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = 東の扉を撃って開け、地下水路の流れに乗って、登るんだ。大貯水池の作業班が、ケーブル用の回転金具を置いてった。

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = 西へ、水門を越えてタンク群だ。潮には逆らわないこと。また戻ってくるから。

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = だれも殺しに来ないから、商売あがったりだよ。お願い、見てって。

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = ピムだよ！ここのは全部、雨水管で拾ったの。だいたいは洗ってあるよ。

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = それ、番人のコイル？うちの巻き上げ機で試してよ。こっちじゃない！巻き上げ機！

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = 湖を渡るの、見てたよ。ていうか、悲鳴が聞こえた。

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = 本日入荷、ぴっちぴち！ていうか、びっちゃびちゃ。

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = オームが医者までかついで下りて、そのまま上まで連れ戻してくれた。図面は見たよ。いいスイッチだ。

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = 行っといで。街じゅう、つなぎ残しだらけだ。テザーはいつか返してもらうよ。当分先だけどね。

# en: There you are. Mind the leg.
say-operator-there_you_are = 来たね。脚に気をつけとくれ。

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = 私にタイマーを飛ばす結線をさせて、街灯の修理だと思わせてたんだね。

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = ポンプはあと3分で止まるところだった。あんたの結線は9万人を救った。そのあと、このありさまになった。

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = 手はあんたのでも、決めたのはあたしだ。だからサインした。気づかれる前に元へ戻せると思ってた。

# en: You should have told me.
say-wren-you_should_have = 言ってくれればよかった。

# en: Yes.
say-operator-yes = そうだね。

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = 司令機が結線を塔の冠へ持っていった。バリアの奥だ。

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = もう位相装置を持ってるのかい。どうやったかは聞かないよ。支線ワイヤーは烈風の階段の上だ。

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = 司令機が結線を塔の冠へ持っていった。バリアの奥だ。静寂の間にある位相装置が要る。

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = 烈風の階段を上がって、パラボラを越えて東だ。

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = まだ聞こえるよ。結線は上にある。切るのはあんただ。

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = テープの話は、しなくていいからね。

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = 司令機は、あんたが覚えたことを全部見てた。全部試してくるよ。あたしでもそうする。

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = 架線詰所に、あたしのテープでケーブルを覚えた機械がいる。悪い癖まで全部そっくりだ。

# en: If it says anything, it's out of context.
say-operator-if_it_says = そいつが何か言っても、話の切り取りだからね。

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = その装置だ。支線ワイヤーは烈風の階段の上。あたしがマストから落ちたあと、やつがバリアを張ったんだ。

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = ふもとのラインマンにも気をつけな。ケーブルさばきは昔のあたしで、おまけに脚が2本とも動く。

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = 下にやり残しがあるなら、駅はすぐそこだよ。

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = 西の烈風の階段を上がって、パラボラを越えて東。吹き流しをよく見るんだよ。あたしは見なかった。

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = お聞きなさい。何も聞こえない。30年待ちましたが、思っていた以上です。

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = 局と局のあいだの静寂を聴きに、ここまで登ってきました。今週は不作です。

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = 私は持ち物をすべて手放すことにしました。あなたに。くず鉄と引き換えで。

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = 雑音の壁を抜けてなお、あなたは変わらない。それはそれとして、強化はいかがです。

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = 抵抗は無駄ではありません。ほんのり温かくなるだけです。
