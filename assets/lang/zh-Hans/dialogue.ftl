### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: ORDER ZERO. CLEAR ALL OBSTRUCTIONS. DAY NINE.
say-signal-order_zero_clear = 零号指令。障碍全部清除。第九日。

# en: Wren? They've run out of rubble, so now it means us. Somebody has to cut that signal.
say-radio-wren_theyve_run = 芮恩？瓦砾清完了，现在轮到咱们了。得有人去切断那个信号。

# en: Oda! You've been gone a week. Where are you?
say-wren-oda_youve_been = 奥达！你都走了一个星期了。你在哪儿？

# en: Halfway up the Spire, sitting down. Don't fuss.
say-radio-halfway_up_the = 广播塔半腰上，坐着呢。别大惊小怪。

# en: My tether's on the bench in the loft. It's yours now.
say-radio-my_tethers_on = 我的钩索在阁楼的工作台上。归你了。

# en: Found it? It bites anything that's bolted down, and fetches anything that isn't.
say-radio-found_it_it = 找着了？钉死的东西它能咬住，没钉死的它能叼回来。

# en: You never even let me hold it.
say-wren-you_never_even = 你以前连碰都不让我碰。

# en: Well, don't drop it. Go down to the street. There are people at Stop Seven.
say-radio-well_dont_drop = 那就别摔了它。下到街上去，七号站有人。

# en: LINE BLOCKED. OBSTRUCTION IS MOVING EAST.
say-signal-line_blocked_obstruction = 线路受阻。障碍正向东移动。

# en: The Engine's down, but the way to the Spire is bolted from your side.
say-wren-the_engines_down = 机车解决了，可去广播塔的路从你那边闩上了。

# en: Then come up from underneath. There's a drain below Stop Seven. Take that thing's coupler first.
say-radio-then_come_up = 那就从底下上来。七号站下面有条雨水道。先把那家伙的车钩拿上。

# en: Oda, the order should have lapsed in an hour. What's holding it open?
say-wren-oda_the_order = 奥达，指令本该一小时就失效的。是什么让它一直开着？

# en: Bad line. Can't hear you.
say-radio-bad_line_cant = 线路不好。听不见。

# en: WARDEN LOST. PUMPS ANSWER TO THE SPIRE.
say-signal-warden_lost_pumps = 守卫失联。水泵改由广播塔直辖。

# en: I've read the Warden's wiring. Someone spliced round the timer, live, on storm night.
say-wren-ive_read_the = 我看了守卫的线路。有人绕过计时器接了线，带电接的，就在暴雨夜。

# en: My name's on the ticket.
say-radio-my_names_on = 工作票上是我的名字。

# en: You were across town on storm night. You were on the radio, to me.
say-wren-you_were_across = 那天晚上你在城那头。你在用无线电说话，跟我。

# en: Take its coil. It'll wake the lift in the Surge Shaft. Then come and shout at me in person.
say-radio-take_its_coil = 拿上它的线圈，能启动调压井的升降机。然后过来，当面冲我嚷。

# en: I've been here. It was pitch dark, and I had water up to my knees.
say-wren-ive_been_here = 我来过这儿。当时一片漆黑，水没到膝盖。

# en: Blue to blue, she said. Quick as you can.
say-wren-blue_to_blue = 蓝接蓝，她说。越快越好。

# en: It's my splice.
say-wren-its_my_splice = 这接头是我接的。

# en: OBSTRUCTION IDENTIFIED. SPLICER, APPRENTICE. YOUR WORK IS HOLDING WELL.
say-signal-obstruction_identified_splicer = 障碍已识别。接线工，学徒。你的施工状况良好。

# en: I know. I'm coming to ruin it.
say-wren-i_know_im = 我知道。我这就来毁了它。

# en: The way up is locked.
say-wren-the_way_up = 上去的路锁了。

# en: The lever's in the Line Shed, next door. So is the Linesman. They built it to replace me.
say-radio-the_levers_in = 拉杆在隔壁的线务棚。巡线工也在。他们造它就是为了顶替我。

# en: It learnt the cable from thirty years of my shifts. It's why I took the outside of the Mast.
say-radio-it_learnt_the = 它照着我三十年的当班记录学会了使缆绳。所以我才从桅杆外面爬。

# en: “Shift 212. Renn, on the Mast. Lovely night for it.”
say-linesman-shift_212_renn = “第212班。雷纳，在桅杆上。今晚天气真不赖。”

# en: Oda?
say-wren-oda = 奥达？

# en: That's a tape. That's me with knees.
say-radio-thats_a_tape = 那是录音带。是膝盖还好使的我。

# en: “Shift 3,090. Something's fouling the line.” “Shift 88. Small. Probably nesting.”
say-linesman-shift_3090_somethings = “第3090班。线上缠了个东西。”“第88班。个头不大。八成是来做窝的。”

# en: “Shift 5,406. Hold still, Wren. This won't take a minute.”
say-linesman-shift_5406_hold = “第5406班。别动，芮恩。一下就好。”

# en: That was a splinter. Listen: it hangs about on a hook when it's tired. I always did. Pull it off.
say-radio-that_was_a = 那回是给你拔木刺。听着：它累了就挂在挂钩上歇着。我以前老这样。把它拽下来。

# en: “Shift 6,114. Line's good. Kid asked to hold the tether again. Told her she isn't ready.”
say-linesman-shift_6114_lines = “第6114班。线路正常。孩子又想拿钩索。我说她还不够格。”

# en: You can switch that off now.
say-radio-you_can_switch = 那个可以关了。

# en: “She's been ready a year. But then she'll go up, and I'll be the one on the ground, looking.”
say-linesman-shes_been_ready = “她一年前就够格了。可那样她就要上去了，留在地上仰头看的就成了我。”

# en: A year?
say-wren-a_year = 一年？

# en: Two. It's an old tape.
say-radio-two_its_an = 两年。带子旧了。

# en: How is it, on the ground?
say-wren-how_is_it = 在地上的感觉怎么样？

# en: Horrible. You're very good. Get the lever.
say-radio-horrible_youre_very = 糟透了。你真的很棒。去扳拉杆。

# en: Marl has twelve wheels, and Bax has brought half the Ward down to turn them. They're waiting on you.
say-radio-marl_has_twelve = 玛尔有十二个手轮，巴克斯带了半个交通区的人下去转。就等你了。

# en: And if they can't keep up?
say-wren-and_if_they = 要是他们顶不住呢？

# en: Good. You asked. Then we get wet, and think of something else. Up you go.
say-radio-good_you_asked = 好。你问了。那咱们就泡泡水，再想别的办法。上去吧。

# en: The old join's still up there, and some of them are still listening. Would you mind?
say-radio-the_old_joins = 那个旧接头还在上面，有些机器还在听它的。劳驾？

# en: CLEAR ALL OBSTRUCTIONS. CLEAR ALL OBSTRUCTIONS.
say-signal-clear_all_obstructions = 障碍全部清除。障碍全部清除。

# en: There it is. Blue to blue. It's smaller than I remember.
say-wren-there_it_is = 就是它。蓝接蓝。比我记得的要小。

# en: Best join I ever saw. I'm not telling you to cut it, Wren. I'm asking.
say-radio-best_join_i = 我见过的最好的接头。我不是叫你切，芮恩。我是请你切。

# en: Marl? Hands on the wheels.
say-wren-marl_hands_on = 玛尔？握好手轮。

# en: CLEAR ALL. CLEAR ALL. ALL
say-signal-clear_all_clear = 全部清除。全部清除。全部

# en: ALL CLEAR.
say-signal-all_clear = 全部解除。

# en: They're stopping, Wren. All over the city. One of them has just put down a bench.
say-radio-theyre_stopping_wren = 它们停下了，芮恩。全城都是。有一台刚把长椅放下。

# en: And the pumps?
say-wren-and_the_pumps = 水泵呢？

# en: And round! And round! Bax, that is leaning.
say-vendor-and_round_and = 转哪！转哪！巴克斯，你那叫靠着。

# en: Turning! Ugly, but turning. The water's holding, Wren.
say-diver-turning_ugly_but = 在转！难看，但在转。水位稳住了，芮恩。

# en: Mind the leg. And slower, Ohm. I'm looking up.
say-operator-mind_the_leg = 当心我的腿。慢点儿，欧姆。我往上看着呢。

# en: She is too far off to see.
say-monk-she_is_too = 她太远了，看不见的。

# en: I know where she is.
say-operator-i_know_where = 我知道她在哪儿。

# en: They can't pump for ever. The line will need joining again.
say-radio-they_cant_pump = 他们不能一直摇下去。那条线还得再接上。

# en: I know. I'm putting a switch in it.
say-wren-i_know_im_putting = 我知道。这回我要装个开关。

# en: Whose name goes on the ticket?
say-radio-whose_name_goes = 工作票上写谁的名字？

# en: Mine.
say-wren-mine = 我的。

# en: A scout swept my platform this morning. It went round me. I nearly wept.
say-fixer-a_scout_swept = 今早有台斥候来扫我的站台。它绕开了我。我差点哭出来。

# en: A splicer! You'll be Renn's kid. I'm Bax. I ran this stop, back when things stopped at it.
say-fixer-a_splicer_youll = 接线工！你是雷纳家那孩子吧。我是巴克斯。以前这站归我管，那会儿还有车停。

# en: The Express Line goes straight to the Spire, but the Pursuit Engine has it. The way on is up a dead lift shaft.
say-fixer-the_express_line = 快车线直通广播塔，可让追猎机车占了。要过去，得爬一口废电梯井。

# en: The riggers at Depot Three had gloves for that. East, through the arcade.
say-fixer-the_riggers_at = 三号车库的吊装工有专门的手套。往东，穿过商街。

# en: And my station still works. Find another, and I'll run you between them.
say-fixer-and_my_station = 还有，我这车站还能用。再找到一座，我就送你来回。

# en: Marl wants hands for her wheels. I've told everyone it's a replacement bus service.
say-fixer-marl_wants_hands = 玛尔缺人摇手轮。我跟大伙儿说那是临时接驳车。

# en: There's a cage of that pink static in the roof of Renn's loft, if you can walk through it now.
say-fixer-theres_a_cage = 雷纳的阁楼顶上有个粉色杂波围成的笼子，你现在能穿过去的话，不妨去看看。

# en: You've got a spark about you. The crane at Depot Three has been wanting one all week.
say-fixer-youve_got_a = 你这人挺来电啊。三号车库的吊车等这点电等了一星期了。

# en: The wages car went off the Viaduct on day two. It's still under the high span, for anyone who can swing.
say-fixer-the_wages_car = 第二天，运工资的车厢掉下了高架桥。还在最高那段底下，谁荡得过去归谁。

# en: My kiosk has locked itself. The catch is behind a grille, if you can hit it from out here.
say-fixer-my_kiosk_has = 我的售货亭自己锁上了。锁扣在栅栏后头，看你能不能从外面打中。

# en: We heard the crash from here. First time that train's been early.
say-fixer-we_heard_the = 撞车声这儿都听见了。那趟车头一回提前到站。

# en: The drain's behind the cracked wall in our cellar. There's a scout down there too. Introduce them.
say-fixer-the_drains_behind = 雨水道在我们地窖那面裂墙后头。下面还有台斥候。介绍它俩认识认识。

# en: Nice gloves. The dead shaft is at the top of Stack Nineteen. Come at it along the Viaduct.
say-fixer-nice_gloves_the = 手套不错。废电梯井在十九号楼顶上。沿高架桥过去。

# en: The riggers used to cross the high span by its cradles. Slide, then jump. We lost a few riggers.
say-fixer-the_riggers_used = 吊装工以前踩着吊篮过最高那段。先滑铲，再起跳。我们少了几个吊装工。

# en: Depot Three, east through the arcade. The shutters are on timers, so pull the cord and don't admire them.
say-fixer-depot_three_east = 三号车库，往东穿过商街。卷帘门是定时的，拉了绳就别站着欣赏。

# en: Six hours on a pump wheel, at my age. You're buying something.
say-vendor-six_hours_on = 我这把年纪，转了六个钟头手轮。你今天非买点什么不可。

# en: Nine days without a delivery. There's no soup, but I have parts. Bring me scrap.
say-vendor-nine_days_without = 九天没来货了。汤没有，零件倒有。拿废料来换。

# en: You look like someone who has found something out. Buy a thing. It helps.
say-vendor-you_look_like = 看你这脸色，是知道了什么吧。买点东西，管用。

# en: The pots have stopped rattling every ten minutes. That was you? Same prices.
say-vendor-the_pots_have = 锅不再十分钟响一回了。你干的？价钱照旧。

# en: Still in one piece. Let's keep it so.
say-vendor-still_in_one = 还没缺胳膊少腿。继续保持。

# en: Water's down two fingers, all by hand. I've never been so tired, or so well informed about Bax.
say-diver-waters_down_two = 水退了两指，全靠手摇。我从没这么累过，也从没这么了解过巴克斯。

# en: Marl. I dive the intakes. You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-marl_i_dive = 玛尔，进水口的潜水员。你要去切断信号？那你得知道：水泵也靠它转。

# en: So if I cut it, the Ward floods.
say-wren-so_if_i = 所以我一切断，交通区就淹了。

# en: Unless we turn them by hand, and the Warden won't let us near the wheels.
say-diver-unless_we_turn = 除非我们用手摇，可守卫不让我们靠近手轮。

# en: Start in the Tank Farm, west past the sluice. There's a pulse driver there that opens our east door.
say-diver-start_in_the = 先去储罐区，过了水闸往西。那儿有把脉冲枪，能开我们的东门。

# en: Marl. I dive the intakes. That's our pulse driver. No, keep it. It opens our east door.
say-diver-marl_i_dive_the = 玛尔，进水口的潜水员。那是我们的脉冲枪。不用还，留着吧。它能开我们的东门。

# en: You're off to cut the signal? Then know this: it runs the pumps too.
say-diver-youre_off_to = 你要去切断信号？那你得知道：水泵也靠它转。

# en: You won't get near it without a swivel for that cable. Ride the Culverts, and climb to the Reservoir.
say-diver-you_wont_get = 缆绳上没个转环，你近不了它的身。顺着涵洞漂过去，再爬到大水库。

# en: We can turn them by hand, so long as there's no Warden on the wheels. You seem the sort to see to that.
say-diver-we_can_turn = 我们可以用手摇，只要手轮那儿没有守卫。我看你像是能办这事的人。

# en: Renn told you, then. I'm the one who rang her that night, so save some blame for me.
say-diver-renn_told_you = 看来雷纳告诉你了。那晚是我给她打的电话，要怪也给我留一份。

# en: I'd ring her again.
say-diver-id_ring_her = 再来一回，我还是会打。

# en: The wheels are ours. I'll find the hands, and you find the Spire.
say-diver-the_wheels_are = 手轮是我们的了。我去找人手，你去找广播塔。

# en: The Outfall runs to the Surge Shaft. So does the flume at the mouth of the Culverts, if you'd rather stay drier.
say-diver-the_outfall_runs = 排水口通到调压井。想少湿一点，涵洞口的水槽也通。

# en: Swing the west spillway of the sluice, and the Pump Hall's below you.
say-diver-swing_the_west = 荡过水闸西边的溢洪道，泵房就在你脚下。

# en: The Warden swallows whatever comes near its intakes. It isn't fussy, and it has drones.
say-diver-the_warden_swallows = 什么东西靠近进水口，守卫都往里吞。它不挑食，而且它带着无人机。

# en: Shoot our east door open, ride the Culverts, and climb. The Reservoir crew left a swivel for that cable.
say-diver-shoot_our_east = 开枪打开我们的东门，顺着涵洞漂，再往上爬。大水库的人留下了一个转环，你的缆绳能用。

# en: West, past the sluice, to the Tank Farm. Don't fight the tide. It comes back.
say-diver-west_past_the = 往西，过水闸，到储罐区。别跟潮水较劲，它会回来的。

# en: Nothing's trying to kill us, and trade is terrible. Please look at the stock.
say-tinker-nothings_trying_to = 没东西来杀我们了，生意差得要命。求你看看货吧。

# en: I'm Pim! Everything here came out of the drain, and nearly all of it has been rinsed.
say-tinker-im_pim_everything = 我是皮姆！这儿的东西全是雨水道里捞的，差不多都冲洗过了。

# en: Is that the Warden's coil? Try it on our hoist. Not on me! On the hoist.
say-tinker-is_that_the = 那是守卫的线圈吗？拿我们的吊机试试。别冲我！冲吊机。

# en: I saw you cross the lake. Well, I heard the screaming.
say-tinker-i_saw_you = 我看见你过湖了。好吧，是听见你尖叫了。

# en: Fresh in today! Well, damp.
say-tinker-fresh_in_today = 今天刚到的鲜货！好吧，湿货。

# en: Ohm carried me down to a doctor, and straight back up. I've seen your drawing. It's a good switch.
say-operator-ohm_carried_me = 欧姆背我下去看了大夫，又直接背了回来。你的图纸我看了。是个好开关。

# en: Go on, there's a whole city of loose ends. I'll want the tether back some day. Not soon.
say-operator-go_on_theres = 去吧，满城都是没收拾的线头。钩索我早晚要拿回来的。不急。

# en: There you are. Mind the leg.
say-operator-there_you_are = 你来啦。当心我的腿。

# en: You had me splice round the timer, and you let me think it was a street lamp.
say-wren-you_had_me = 你让我绕过计时器接线，还由着我以为那是盏路灯。

# en: The pumps had three minutes left. Your join saved ninety thousand people. Then it did all this.
say-operator-the_pumps_had = 水泵只剩三分钟了。你的接头救了九万人。然后又闹出了这一切。

# en: The hands were yours and the call was mine, so I signed for it. I thought I could undo it before you knew.
say-operator-the_hands_were = 手是你的，主意是我的，所以我签了字。我以为能赶在你知道之前把它拆了。

# en: You should have told me.
say-wren-you_should_have = 你该告诉我的。

# en: Yes.
say-operator-yes = 是。

# en: The Chassis has taken the join up to the Crown, behind barriers.
say-operator-the_chassis_has = 指挥机把接头带上了塔冠，隔着好几道屏障。

# en: You've got the phase rig already. I won't ask how. The Guy Wires are above the Gale Steps.
say-operator-youve_got_the = 相位装置你已经到手了。怎么弄的我就不问了。拉索在疾风阶上面。

# en: The Chassis has taken the join up to the Crown, behind barriers. You need the phase rig from the Quiet Room.
say-operator-the_chassis_has_taken = 指挥机把接头带上了塔冠，隔着好几道屏障。你得去静室拿相位装置。

# en: Up the Gale Steps, then east past the dishes.
say-operator-up_the_gale = 上疾风阶，再往东，过了那些天线锅。

# en: I can still hear it. The splice is up there, and it's yours to cut.
say-operator-i_can_still = 我还听得见它。接头就在上面，该由你来切。

# en: We needn't discuss the tape.
say-operator-we_neednt_discuss = 录音带的事就不必谈了。

# en: The Chassis has watched everything you've learned, and it will ask for all of it. So would I.
say-operator-the_chassis_has_watched = 你学会的每一样，指挥机都看在眼里，样样都会考你。换我也一样。

# en: There's a machine in the Line Shed that learnt the cable from tapes of me. It has all my bad habits.
say-operator-theres_a_machine = 线务棚里有台机器，照着我的录音带学会了使缆绳。我的坏毛病它全有。

# en: If it says anything, it's out of context.
say-operator-if_it_says = 它要是说了什么，那都是断章取义。

# en: That's the rig. The Guy Wires are above the Gale Steps. It put up the barrier after I fell off the Mast.
say-operator-thats_the_rig = 就是这装置。拉索在疾风阶上面。我从桅杆上摔下来以后，它就竖起了屏障。

# en: And mind the Linesman, at the foot. It works the cable as I did, and it has both its legs.
say-operator-and_mind_the = 还有，当心桅杆脚下的巡线工。它使缆绳跟我当年一样，两条腿还都是好的。

# en: If you've left anything undone below, the station's right here.
say-operator-if_youve_left = 下面要是还有没办完的事，车站就在这儿。

# en: West, up the Gale Steps, then east past the dishes. Watch the windsocks. I didn't.
say-operator-west_up_the = 往西，上疾风阶，再往东过那些天线锅。看着点风向袋。我当时就没看。

# en: Listen. Nothing at all. Thirty years I waited, and it is even better than I hoped.
say-monk-listen_nothing_at = 听。什么都没有。我等了三十年，比我盼的还要好。

# en: I came up here to hear the silence between stations. It has been a poor week.
say-monk-i_came_up = 我上山来，是为了聆听电台与电台之间的寂静。这一周收获甚微。

# en: I have given up all possessions. To you, for scrap.
say-monk-i_have_given = 我已舍弃一切身外之物。舍给你，换废料。

# en: You pass through walls of noise, and are not changed. Still, consider an upgrade.
say-monk-you_pass_through = 你穿过噪声之墙，而本心不改。不过，还是考虑升个级吧。

# en: Resistance is not futile. It is merely warm.
say-monk-resistance_is_not = 阻抗并非徒劳，只是有些发热。
