### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = 芮恩

# en: The Signal
people-signal = 信号

# en: Oda, by radio
people-radio = 奥达（无线电）

# en: Bax
people-fixer = 巴克斯

# en: Auntie Sum
people-vendor = 岑婶

# en: Marl
people-diver = 玛尔

# en: Pim
people-tinker = 皮姆

# en: Oda
people-operator = 奥达

# en: Brother Ohm
people-monk = 欧姆修士

# en: Pursuit Engine
people-pursuit_engine = 追猎机车

# en: Pump Warden
people-pump_warden = 泵房守卫

# en: The Linesman
people-linesman = 巡线工

# en: Command Chassis
people-command_chassis = 指挥机

# en: Transit Ward
areas-transit = 交通区

# en: Floodworks
areas-floodworks = 防洪区

# en: Broadcast Spire
areas-spire = 广播塔

# en: Practice Yard
rooms-gym = 练习场

# en: Proving Floor
rooms-arena = 试炼场

# en: Tin Roofs
rooms-rooftops = 铁皮屋顶

# en: The Cable Loft
rooms-cable_loft = 线缆阁楼

# en: Lantern Street
rooms-lantern_street = 灯笼街

# en: Stack Nineteen
rooms-tenement = 十九号楼

# en: Stop Seven
rooms-stop_seven = 七号站

# en: Shutter Arcade
rooms-arcade = 卷帘门商街

# en: Depot Three
rooms-depot = 三号车库

# en: The Viaduct
rooms-viaduct = 高架桥

# en: The Express Line
rooms-express_line = 快车线

# en: The Storm Drain
rooms-storm_drain = 雨水道

# en: The Dry Dock
rooms-dry_dock = 干船坞

# en: Number Two Sluice
rooms-sluice = 二号水闸

# en: The Tank Farm
rooms-tank_farm = 储罐区

# en: The Ram Gallery
rooms-piston_gallery = 活塞长廊

# en: The Culverts
rooms-culverts = 涵洞

# en: The Surge Shaft
rooms-surge_shaft = 调压井

# en: The Great Reservoir
rooms-reservoir = 大水库

# en: The Outfall
rooms-outfall = 排水口

# en: The Pump Hall
rooms-pump_hall = 泵房

# en: The Root
rooms-root = 塔根

# en: The Crystal Fault
rooms-fault = 水晶断层

# en: The Relay Hut
rooms-relay_hut = 中继小屋

# en: The Gale Steps
rooms-gale_steps = 疾风阶

# en: The Listening Field
rooms-dish_array = 聆听原野

# en: The Quiet Room
rooms-vault = 静室

# en: The Guy Wires
rooms-guy_wires = 拉索

# en: The Mast
rooms-mast = 桅杆

# en: The Line Shed
rooms-line_shed = 线务棚

# en: The Crown
rooms-crown = 塔冠

# en: Washing Day
courses-washing = 洗衣日

# en: Goods Inward
courses-hoist = 货物入库

# en: Dry Feet
courses-arches = 不湿鞋

# en: The Fish Ladder
courses-weirs = 鱼梯

# en: Migration
courses-flock = 迁徙

# en: Trunk Call
courses-trunk = 长途电话

# en: Tether
finds-tether = 钩索

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = 按 { KEY("tether") } 把自己拉向标出的挂钩，或把轻型机器拽过来。

# en: Grip
finds-grip = 攀墙

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = 贴墙按 { KEY("jump") } 蹬墙跳。两面墙就是一道楼梯。

# en: Catch
finds-catch = 抓取

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = 拽来的机器现在会留在缆绳上。瞄准后按 { KEY("attack") } 扔出。

# en: Pulse
finds-pulse = 脉冲

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = 按 { KEY("shoot") } 消耗电量射击，可触发远处的开关。

# en: Swing
finds-swing = 摆荡

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = 按住 { KEY("tether") } 挂在锚点上。上荡时松手就能飞出去。

# en: Discharge
finds-discharge = 放电

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = 连着缆绳时按 { KEY("shoot") }，可击晕敌人、剥除护盾、给电极通电。

# en: Air Dash
finds-dash = 空中冲刺

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = 在空中按 { KEY("dash") } 可穿过信号屏障。命中或钩住目标后可再次使用。

# en: Blade
gear-blade = 刀

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    按 { KEY("attack") } 攻击，最多三连击。
    按 { KEY("up") } { KEY("attack") } 挑飞机器。
    在空中按 { KEY("down") } { KEY("attack") }，可借机器或尖刺弹起。

# en: Guard
gear-guard = 格挡

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    按住 { KEY("guard") } 挡下正面的攻击。
    在命中瞬间格挡即为弹反：能让机器失衡，也能把子弹打回去。

# en: Slide
gear-slide = 滑铲

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    奔跑时按 { KEY("down") }，从矮缝和子弹下滑过。滑铲中起跳可保持速度。
    按 { KEY("down") } { KEY("jump") } 从虚线平台落下。

# en: Repair
gear-repair = 修理

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = 按住 { KEY("interact") } 把电量转为生命。命中和弹反可获得电量。

# en: Armour plate
gear-health = 装甲板

# en: One more point of health, for good.
gear-health_about = 生命上限永久加一。

# en: Charge cell
gear-charge = 电池

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = 电量多一格，供修理和器械使用。

# en: Magnet
gear-mod_magnet = 磁铁

# en: Loose scrap flies to you.
gear-mod_magnet_about = 散落的废料会飞向你。

# en: Quick solder
gear-mod_mend = 速焊

# en: Repairs take half as long.
gear-mod_mend_about = 修理时间减半。

# en: Sonar
gear-mod_sonar = 声呐

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = 地图会标出你到过的地方还剩下的所有物品。

# en: Siphon
gear-mod_siphon = 汲电器

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = 每摧毁一台机器都能获得电量。

# en: Overloader
gear-mod_volatile = 过载器

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = 扔出的机器会爆炸，伤及附近所有机器。

# en: Needle coil
gear-mod_pierce = 针形线圈

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = 你的子弹会穿透机器继续飞行。

# en: Mirror guard
gear-mod_mirror = 镜面格挡

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = 弹反获得双倍电量，打回的子弹伤害更高。

# en: Hot edge
gear-mod_edge = 灼热刀锋

# en: Your blade hits harder.
gear-mod_edge_about = 刀的伤害更高。

# en: Daisy chain
gear-mod_chain = 串联

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = 缆绳咬住一台机器后，会跳向下一台，把它拽倒。

# en: Slingshot
gear-mod_sling = 弹弓

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = 拉向挂钩途中再按 { KEY("tether") }，就会被弹射过去。

# en: Snare guard
gear-mod_snare = 套索格挡

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = 弹反会把攻击者拽过来，太重的除外。

# en: Long line
gear-mod_reach = 加长缆绳

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = 缆绳的射程增加近三分之一。

# en: Heavy winch
gear-mod_winch = 重型绞盘

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = 体型与你相当的机器，无需失衡就能拽过来。

# en: Live wire
gear-mod_live = 火线

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = 缆绳会电击它碰到的每台机器。

# en: Return spring
gear-mod_return = 回位弹簧

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = 扔出的机器会回到你手里，如果还剩下点什么的话。

# en: Earthing boots
gear-mod_stomp = 接地靴

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = 收绳到头时的那一脚，会把附近的机器全部震上天。

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = 去线缆阁楼取奥达的钩索。

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = 下到街上，前往七号站。

# en: Find the climbing gloves in Depot Three.
objectives-grip = 在三号车库找到攀爬手套。

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = 过高架桥，前往快车线。

# en: Take the coupler from the Engine's wreck.
objectives-catch = 从机车残骸上取下车钩。

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = 从七号站底下的雨水道下去。

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = 搜索水闸西边的储罐区。

# en: Find the divers at the foot of the drain.
objectives-met_diver = 到雨水道底部找潜水员。

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = 穿过涵洞，前往大水库。

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = 过二号水闸，前往泵房。

# en: Take the Warden's coil.
objectives-discharge = 取下守卫的线圈。

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = 打开泵房东头的排水口。

# en: Open the door in the Root: power its three branches.
objectives-root_heart = 给塔根的三条支路通电，打开那扇门。

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = 上山，到中继小屋找奥达。

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = 穿过聆听原野，前往静室。

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = 给疾风阶上方的拉索通电。

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = 桅杆锁住了。钥匙在底下的线务棚里。

# en: Climb the Mast to the Crown.
objectives-command_chassis = 爬上桅杆，前往塔冠。

# en: Cut your splice.
objectives-splice_cut = 切断你亲手做的接头。

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = 跳起并按住 { KEY("tether") }，悬空躲开

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } 扯下来

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } 抓一个，{ KEY("up") } + { KEY("attack") } 往高处扔

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } 打坏中继器

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } 向拳头放电

# en: Jump, and { KEY("dash") } through it
bosses-dash = 跳起，按 { KEY("dash") } 穿过去

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } 把它从挂钩上拽下来

# en: Job ticket 4471
logs-log_ticket_title = 4471号工作票

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = 暴雨夜，03:12。广播塔塔根，带电接线一处，蓝接蓝。摸黑作业，用时四分钟。接线工姓名一栏被擦掉重填过：奥达·雷纳。

# en: Notice to residents
logs-log_notice_title = 告居民书

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = 根据零号指令，维护机器将清除街面全部障碍。噪音扰民，敬请谅解。本指令一小时后失效。下面用油漆写着：都星期四了。

# en: Depot day book
logs-log_timetable_title = 车库日志

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = 第1天：它们清走了暴雨留下的残骸。干得漂亮。第2天：垃圾桶和长椅。第3天：集市的摊位。第4天：有一台站在那儿看了我好久。我今天早点回家。

# en: Lost property
logs-log_passenger_title = 失物招领

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = 工具包一个，失主为一名白发妇女，坐末班车车顶往东去了。告知她没有票，她说票她已经签过一张了。问她去哪儿，她说：去收回一件事。

# en: Duty log, storm night
logs-log_storm_title = 暴雨夜值班记录

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15，零号指令下达。机器正在清理进水口。03:00，水位仍在上涨，而指令03:15失效。我们需要六小时。03:05，致电雷纳。她在城那头，但塔根附近有她的人。03:16，水泵还在转。

# en: Chalked on a pipe
logs-log_pumps_title = 管道上的粉笔字

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = 水泵和那些机器用的是同一个信号。切断它，交通区天亮前就得泡在水里。这下面有十二个手轮，四十年没人转过。我已经开始给它们上油了。玛。

# en: High water
logs-log_ration_title = 最高水位

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = 拱顶石上刻着一道线，离交通区的地面只差一掌，日期是暴雨夜。旁边写着：这上面睡着九万人。不管是谁让水泵没停，谢谢你。

# en: Oda's notebook, day 5
logs-log_join_title = 奥达的笔记，第5天

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = 到了塔根。接头不在了：指挥机把它卷上桅杆保管起来了。我看着它过去的。紧实，匀称，一根毛刺都没有。本指望它自己断掉，可我把那孩子教得太好了。

# en: Order Zero, in full
logs-log_order_title = 零号指令全文

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 一、清除全部障碍。二、凡妨碍本指令者，均属障碍。三、本指令何时终止，以计时器为准。页边有起草当天的批注：要不要装个开关？答复：没预算。

# en: Oda's notebook, day 7
logs-log_last_title = 奥达的笔记，第7天

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = 我只能爬到这儿了。芮恩，你要是读到这个，就是比我会爬。我只说了蓝接蓝，没说为什么，因为你准会问起计时器，而且你会是对的。永远要问。

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = 按 { KEY("tether") } 拉绳。别停下脚步

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    从正面按 { KEY("tether") } 可扯下盾牌。
    收拢的方框是重击：只有弹反挡得住

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = 收拢的方框是重击，会打破格挡：在合拢时按 { KEY("guard") }

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = 拉绳在身后。跳起，转身，按 { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = 把机器扔向有裂缝的墙

# en: Throw a machine onto the plate
arcade-plate = 把机器扔到压板上

# en: Bring a machine with you for the next plate
arcade-carry = 带上一台机器，下一块压板要用

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } 攻击   { KEY("guard") } 格挡
    { KEY("tether") } 缆绳   { KEY("shoot") } 射击

# en: Eight waves wait inside.
arena-waves = 里面有八波敌人。

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = 按住 { KEY("tether") } 在吊环上摆荡。

# en: Push the crate onto the plate
cable_loft-crate = 把箱子推到压板上

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = 等火花停下，再跑起来按 { KEY("down") } 滑过去

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = 面向挂钩。出现标记后，按 { KEY("tether") } 拉过去

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = 在空中再按 { KEY("tether") } 可连钩。按住 { KEY("up") } 瞄准高处

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = 封死了。出口在上面，顺着挂钩走

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = 面向小型机器，按 { KEY("tether") } 拽过来，再按 { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = 等移动的挂钩靠近，再按 { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = 顺着挂钩上去。按 { KEY("tether") } 切断接头

# en: Hold { KEY("down") } to dive into the current
culverts-dive = 按住 { KEY("down") } 潜入水流

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = 游泳时按 { KEY("tether") } 钩住七鳃鳗，它能拖你穿过任何水流

# en: Shoot the target to turn the current round
culverts-turn = 射击靶子，让水流掉头

# en: Return main, one way
culverts-back = 回水干管，单向通行

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    太重拽不动：按 { KEY("tether") } 飞过去踢它。
    红叉必须躲开

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = 红叉挡不住，也弹反不了。跳开，或者上挂钩

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = 跳向墙壁，再按 { KEY("jump") } 在两墙之间蹬跳

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } 钩住头顶的挂钩

# en: Wait for the hanging load, and kick off its side
depot-load = 等吊着的货物过来，蹬它的侧面

# en: Throw a machine across the spikes, onto the plate
depot-plate = 把机器扔过尖刺，落到压板上

# en: Cross the bands between their beats
dish_array-band = 趁光束的间歇穿过去

# en: { KEY("down") } while running slides under a band
dish_array-slide = 奔跑时按 { KEY("down") } 从光束下滑过

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = 按 { KEY("tether") } 钩住电极，给光束调频

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = 站上平台，按 { KEY("shoot") } 射进门上的缝隙

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = 前方停放9号机车。请勿唤醒。

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = 按 { KEY("tether") } 抓住小型机器，按 { KEY("attack") } 扔出

# en: A thrown machine breaks a cracked wall
express_line-wall = 扔出的机器能砸开有裂缝的墙

# en: Nowhere to go but down
fault-stand = 只能往下走

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = 按住 { KEY("down") } 顶住阵风

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = 按 { KEY("jump") } 跳进上升气流，乘风而上

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    按 { KEY("jump") }，再按住 { KEY("up") } + { KEY("tether") }
    挂在风筝上，直到它坠落

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    风筝的线就是护盾。
    对风筝按 { KEY("up") } + { KEY("tether") }，再按 { KEY("shoot") }
    让电流顺线而下

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    乘风上升时
    按 { KEY("dash") } 穿过每道屏障

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = 按 { KEY("jump") }，再对无人机按 { KEY("tether") }，借它飞过去

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = 按 { KEY("jump") }，再按住 { KEY("tether") } 搭乘移动的挂钩

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = 在空中按 { KEY("down") } + { KEY("attack") }，借无人机弹起

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    这扇门没电。
    它的绞盘在下方西侧

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    站定，按 { KEY("tether") } 抓住无人机。
    按 { KEY("attack") } 扔向有裂缝的墙

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } 奔跑，{ KEY("jump") } 跳跃

# en: Push the crate
gym-crate = 推箱子

# en: Steps: 1, 2, 3, 4
gym-steps = 台阶：1、2、3、4

# en: Slopes: { KEY("down") } slides
gym-slopes = 斜坡：{ KEY("down") } 滑铲

# en: Hold { KEY("jump") } for gaps
gym-gaps = 按住 { KEY("jump") } 跳过缺口

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } 蹲下或滑铲

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } 攀爬

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } 落下

# en: Wall jump
gym-wall = 蹬墙跳

# en: Lifts
gym-lifts = 升降机

# en: Pistons
gym-pistons = 活塞

# en: One-way lift
gym-one_way = 单向升降机

# en: Rising water
gym-water = 涨水

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    只有弹反能破它的防。
    留意它头顶的圆圈，
    一出现就按 { KEY("guard") }

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = 它破防了。攻击，按住 { KEY("guard") } 格挡

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = 子弹飞到时按 { KEY("guard") } 打回去，或按 { KEY("down") } 蹲下

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    在空中按 { KEY("down") } + { KEY("attack") }：下劈弹起。
    然后闪开：红叉是必须躲的攻击

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } 挑飞

# en: Hold { KEY("interact") } Repair
lantern_street-repair = 按住 { KEY("interact") } 修理

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = 线务棚。为便于培训，当班过程将被录音。

# en: The way up opens from the Line Shed, to the east
mast-locked = 上去的路要从东边的线务棚打开

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = 排水口。单向通行。禁止游泳

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = 游起来，按 { KEY("tether") } 钩住七鳃鳗，让它拖你走

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = 按 { KEY("shoot") } 射击靶子，让活塞停下

# en: Stop the rams low, and cross on top
piston_gallery-low = 让活塞停在低处，从上面过去

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = 按住 { KEY("tether") } 悬挂。按 { KEY("up") } 收短缆绳。

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = 严禁无人机落入进水口

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = 先 { KEY("tether") } 再 { KEY("shoot") }，剥除护盾

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = 按 { KEY("tether") } 钩住电极，打开排水口

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = 头顶的电极能启动去水闸的升降机

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    这道舱门只能从上面打开。
    先回下面，打开塔根东侧的门

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = 跳起，对吊环按住 { KEY("tether") } 摆荡。松手飞出

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = 松开一个吊环，再按住 { KEY("tether") } 钩下一个

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = 摆荡时按 { KEY("up") } 收短缆绳

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = 按 { KEY("tether") } 钩住弹簧，就会被弹射过去

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } 跳跃

# en: Hold { KEY("jump") } to go higher
rooftops-leap = 按住 { KEY("jump") } 跳得更高

# en: { KEY("down") } while running: Slide
rooftops-slide = 奔跑时按 { KEY("down") }：滑铲

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = 滑铲中按 { KEY("jump") } 跳得更远

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } 从虚线平台落下

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } 攻击

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    这道卷帘门锈透了。
    按两次 { KEY("attack") } 就能打破

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    箱子不用推，
    按 { KEY("jump") } 跳过去

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } 拉绳打开舱门

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = 按 { KEY("tether") } 拽下无人机。先跳起来，它就是个好挂钩

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    摆荡，松手，
    在半空按 { KEY("tether") } 钩住电极

# en: Three branches feed this door
root-three = 这扇门由三条支路供电

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    下面的电极打开舱门。
    上面的给吊环通电

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    剪线机能挡下所有攻击。
    对它按 { KEY("tether") }：它一剪缆绳就会卡住

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    趁它卡住，按 { KEY("tether") } 拽过来。
    再按 { KEY("down") } + { KEY("attack") } 砸向地面

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    按 { KEY("tether") } 钩住电极，
    可给吊环通电六秒

# en: The tide comes back
sluice-tide = 潮水还会回来

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = 按 { KEY("tether") } 扯下清淤机的装甲

# en: { KEY("attack") } throws the plate back
sluice-throw = 按 { KEY("attack") } 把装甲扔回去

# en: The drain is below, in the cellar
stop_seven-cellar = 雨水道在下面的地窖里

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = 按 { KEY("tether") } 抓住斥候，面向有裂缝的墙，按 { KEY("attack") } 扔出

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = 按住 { KEY("down") } 从墙下潜过去

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = 在水边按 { KEY("tether") } 钓出七鳃鳗。上了岸它就没辙了

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = 抓住无人机，按 { KEY("down") } + { KEY("attack") } 砸穿有裂缝的地板

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = 阀门会打开舱门，并往井里灌水

# en: Let the water rise, then dive under the wall
surge_shaft-wait = 等水涨上来，再从墙下潜过去

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = 按 { KEY("tether") } 钩住电极，启动升降机

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = 按 { KEY("shoot") } 用脉冲枪射击

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = 射击门上方的靶子。按 { KEY("up") } 瞄准高处

# en: Shoot the target to fill this tank
tank_farm-header = 射击靶子，给这个储罐注水

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = 透过缝隙射击靶子，然后冲向门口

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = 轿厢也是一面墙。在它和井壁之间蹬跳

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    先 { KEY("jump") } 再 { KEY("dash") }
    冲过屏障

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    用 { KEY("tether") } 钩住目标
    就能再次冲刺

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    钩住或击中无人机
    也能再次冲刺

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    按 { KEY("jump") }，再按 { KEY("shoot") }
    顺着缝隙射击靶子

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    按 { KEY("tether") } 抓住斥候。
    按 { KEY("attack") } 扔到压板上

# en: The line is held. Its lever is up the ladder
viaduct-points = 线路停运中。拉杆在梯子上面

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = 搭上列车车顶。按 { KEY("down") } 蹲下

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = 它会闪开刀再还击。在方框合拢时按 { KEY("guard") }
