### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = レン

# en: The Signal
people-signal = シグナル

# en: Oda, by radio
people-radio = オダ（無線）

# en: Bax
people-fixer = バクス

# en: Auntie Sum
people-vendor = サムおばさん

# en: Marl
people-diver = マール

# en: Pim
people-tinker = ピム

# en: Oda
people-operator = オダ

# en: Brother Ohm
people-monk = オーム修道士

# en: Pursuit Engine
people-pursuit_engine = 追撃機関車

# en: Pump Warden
people-pump_warden = ポンプの番人

# en: The Linesman
people-linesman = ラインマン

# en: Command Chassis
people-command_chassis = 司令機

# en: Transit Ward
areas-transit = 交通区

# en: Floodworks
areas-floodworks = 治水区

# en: Broadcast Spire
areas-spire = 電波塔

# en: Practice Yard
rooms-gym = 練習場

# en: Proving Floor
rooms-arena = 試験場

# en: Tin Roofs
rooms-rooftops = トタン屋根

# en: The Cable Loft
rooms-cable_loft = ケーブル工房

# en: Lantern Street
rooms-lantern_street = ちょうちん通り

# en: Stack Nineteen
rooms-tenement = 十九号棟

# en: Stop Seven
rooms-stop_seven = 七番停留所

# en: Shutter Arcade
rooms-arcade = シャッター商店街

# en: Depot Three
rooms-depot = 第三車庫

# en: The Viaduct
rooms-viaduct = 高架橋

# en: The Express Line
rooms-express_line = 急行線

# en: The Storm Drain
rooms-storm_drain = 雨水管

# en: The Dry Dock
rooms-dry_dock = 乾ドック

# en: Number Two Sluice
rooms-sluice = 第二水門

# en: The Tank Farm
rooms-tank_farm = タンク群

# en: The Ram Gallery
rooms-piston_gallery = ピストン回廊

# en: The Culverts
rooms-culverts = 地下水路

# en: The Surge Shaft
rooms-surge_shaft = 調圧立坑

# en: The Great Reservoir
rooms-reservoir = 大貯水池

# en: The Outfall
rooms-outfall = 放水口

# en: The Pump Hall
rooms-pump_hall = ポンプ場

# en: The Root
rooms-root = 塔の根

# en: The Crystal Fault
rooms-fault = 水晶の断層

# en: The Relay Hut
rooms-relay_hut = 中継小屋

# en: The Gale Steps
rooms-gale_steps = 烈風の階段

# en: The Listening Field
rooms-dish_array = 耳すましの原

# en: The Quiet Room
rooms-vault = 静寂の間

# en: The Guy Wires
rooms-guy_wires = 支線ワイヤー

# en: The Mast
rooms-mast = マスト

# en: The Line Shed
rooms-line_shed = 架線詰所

# en: The Crown
rooms-crown = 塔の冠

# en: Washing Day
courses-washing = 洗濯日和

# en: Goods Inward
courses-hoist = 搬入口

# en: Dry Feet
courses-arches = 濡れずに

# en: The Fish Ladder
courses-weirs = 魚道

# en: Migration
courses-flock = 渡り鳥

# en: Trunk Call
courses-trunk = 長距離電話

# en: Tether
finds-tether = テザー

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } で印のついたフックへ飛ぶ。軽い機械なら引き寄せる。

# en: Grip
finds-grip = グリップ

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = 壁ぎわで { KEY("jump") } を押すと壁を蹴る。壁が2枚あれば階段になる。

# en: Catch
finds-catch = キャッチ

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = 引き寄せた機械をケーブルでつかんでおける。狙って { KEY("attack") } で投げる。

# en: Pulse
finds-pulse = パルス

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } で電力を使って撃つ。遠くのスイッチも動かせる。

# en: Swing
finds-swing = スイング

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = { KEY("tether") } 長押しで支点にぶら下がる。上がり際に離せば飛べる。

# en: Discharge
finds-discharge = 放電

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = ケーブルをつないだまま { KEY("shoot") } を押すと、敵をしびれさせ、シールドをはがし、端子に通電する。

# en: Air Dash
finds-dash = 空中ダッシュ

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = 空中で { KEY("dash") } を押すとシグナルのバリアを抜ける。攻撃を当てるかケーブルを掛ければ、また使える。

# en: Blade
gear-blade = 刃

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } で攻撃。3連撃まで。
    { KEY("up") } { KEY("attack") } で機械を打ち上げる。
    空中で { KEY("down") } { KEY("attack") } を押すと、機械やトゲを踏んで跳ねる。

# en: Guard
gear-guard = ガード

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    { KEY("guard") } 長押しで正面からの攻撃を防ぐ。
    当たる瞬間に構えればパリィ。機械をよろめかせ、弾をはね返す。

# en: Slide
gear-slide = スライド

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    走りながら { KEY("down") } でスライドし、すき間や弾の下をくぐる。そこからジャンプすれば勢いが残る。
    { KEY("down") } { KEY("jump") } で破線の足場から降りる。

# en: Repair
gear-repair = 修理

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = { KEY("interact") } 長押しで電力を体力に変える。電力は攻撃やパリィでたまる。

# en: Armour plate
gear-health = 装甲板

# en: One more point of health, for good.
gear-health_about = 体力の上限が1増える。

# en: Charge cell
gear-charge = 電力セル

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = 修理や機材に使う電力の上限が1増える。

# en: Magnet
gear-mod_magnet = 磁石

# en: Loose scrap flies to you.
gear-mod_magnet_about = 落ちているくず鉄が飛んでくる。

# en: Quick solder
gear-mod_mend = 速効はんだ

# en: Repairs take half as long.
gear-mod_mend_about = 修理の時間が半分になる。

# en: Sonar
gear-mod_sonar = ソナー

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = 訪れた場所に残っている品が、すべて地図に出る。

# en: Siphon
gear-mod_siphon = 吸電器

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = 機械を壊すたびに電力を得る。

# en: Overloader
gear-mod_volatile = 過負荷装置

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = 投げた機械が爆発し、まわりの機械を巻き込む。

# en: Needle coil
gear-mod_pierce = 貫通コイル

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = 弾が機械を貫いて飛び続ける。

# en: Mirror guard
gear-mod_mirror = ミラーガード

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = パリィで得る電力が2倍になり、はね返した弾の威力も上がる。

# en: Hot edge
gear-mod_edge = 灼熱の刃

# en: Your blade hits harder.
gear-mod_edge_about = 刃の威力が上がる。

# en: Daisy chain
gear-mod_chain = 数珠つなぎ

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = 機械に食いついたケーブルが次の機械へ飛び移り、引き倒す。

# en: Slingshot
gear-mod_sling = スリング

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = フックへ飛んでいる間にもう一度 { KEY("tether") } を押すと、その先へはじき出される。

# en: Snare guard
gear-mod_snare = からめガード

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = パリィした相手を引き寄せる。重すぎる相手は無理。

# en: Long line
gear-mod_reach = 長ケーブル

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = ケーブルが3割ほど遠くまで届く。

# en: Heavy winch
gear-mod_winch = 強力ウインチ

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = 自分と同じ大きさの機械を、よろめかせなくても引き寄せられる。

# en: Live wire
gear-mod_live = 活線

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = ケーブルに触れた機械はすべて感電する。

# en: Return spring
gear-mod_return = 戻しバネ

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = 投げた機械が手元に戻る。形が残っていれば。

# en: Earthing boots
gear-mod_stomp = アースブーツ

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = ケーブルで飛び込んだときの蹴りが、近くの機械をすべて打ち上げる。

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = ケーブル工房でオダのテザーを取る。

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = 通りへ下りて七番停留所へ。

# en: Find the climbing gloves in Depot Three.
objectives-grip = 第三車庫で登り用の手袋を探す。

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = 高架橋の先の急行線へ。

# en: Take the coupler from the Engine's wreck.
objectives-catch = 機関車の残骸から連結器を取る。

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = 七番停留所の下の雨水管を下りる。

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = 水門の西のタンク群を調べる。

# en: Find the divers at the foot of the drain.
objectives-met_diver = 雨水管の底で潜水士たちを探す。

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = 地下水路を抜けて大貯水池へ。

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = 第二水門の先のポンプ場へ。

# en: Take the Warden's coil.
objectives-discharge = 番人のコイルを取る。

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = ポンプ場の東端で放水口を開く。

# en: Open the door in the Root: power its three branches.
objectives-root_heart = 塔の根の3本の回線に通電し、扉を開ける。

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = 山を登り、中継小屋のオダのもとへ。

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = 耳すましの原を越えて静寂の間へ。

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = 烈風の階段の上で支線ワイヤーに通電する。

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = マストは施錠中。鍵はふもとの架線詰所に。

# en: Climb the Mast to the Crown.
objectives-command_chassis = マストを登って塔の冠へ。

# en: Cut your splice.
objectives-splice_cut = 自分の結線を断つ。

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = 跳んで { KEY("tether") } 長押し。ぶら下がってかわせ

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } 引きはがせ

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } でつかみ、{ KEY("up") } + { KEY("attack") } で高く投げろ

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } 中継器を壊せ

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } 拳に放電しろ

# en: Jump, and { KEY("dash") } through it
bosses-dash = 跳んで { KEY("dash") } で抜けろ

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } フックから引きずり下ろせ

# en: Job ticket 4471
logs-log_ticket_title = 作業票4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = 嵐の夜、03:12。電波塔の根元で活線の結線1件、青と青。暗闇の中、4分で完了。結線工の名前の欄は、一度消して書き直してある。「オダ・レナー」

# en: Notice to residents
logs-log_notice_title = 住民のみなさまへ

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = ゼロ号指令により、整備機が路上の障害物をすべて排除します。騒音にご理解ください。指令は1時間で失効します。その下にペンキで「もう木曜だぞ」

# en: Depot day book
logs-log_timetable_title = 車庫の日誌

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = 1日目：嵐のがれきを片づけてくれた。見事なもんだ。2日目：ゴミ箱とベンチ。3日目：市場の屋台。4日目：1台が立ち止まって、ずいぶん長いことこっちを見ていた。今日は早退する。

# en: Lost property
logs-log_passenger_title = 忘れ物

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = 工具袋1点。終電の屋根に乗って東へ向かった白髪の女性のもの。乗車票がないと注意すると、票ならもうサインしてきた、とのこと。行き先を尋ねると、取り消しに行くんだ、とのこと。

# en: Duty log, storm night
logs-log_storm_title = 当直日誌・嵐の夜

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15、ゼロ号指令発令。機械が取水口を清掃中。03:00、水位なお上昇。指令は03:15に失効する。6時間は必要だ。03:05、レナーに電話。本人は街の反対側だが、塔の根の近くに誰かいるという。03:16、ポンプは動いている。

# en: Chalked on a pipe
logs-log_pumps_title = 配管のチョーク書き

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = ポンプも、連中と同じシグナルで動いている。切れば交通区は朝までに水の底だ。ここには手回しハンドルが12基あるが、40年間だれも回していない。油を差し始めた。M

# en: High water
logs-log_ration_title = 最高水位

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = 要石に線が1本刻まれている。交通区の地面まで、あと手のひらひとつ。日付は嵐の夜。その横に「この上で9万人が眠っていた。ポンプを止めずにいてくれた誰か、ありがとう」

# en: Oda's notebook, day 5
logs-log_join_title = オダの手帳・5日目

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = 塔の根に着いた。結線はもうない。司令機が大事にマストの上へ巻き上げてしまった。通り過ぎるのが見えた。固く、むらなく、素線1本はみ出していない。勝手に切れてくれればと思っていたが、あの子をうまく仕込みすぎた。

# en: Order Zero, in full
logs-log_order_title = ゼロ号指令・全文

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 一、障害物をすべて排除せよ。二、障害物とは、本指令を妨げるものをいう。三、本指令はタイマーの満了をもって終了する。余白に起草当日の書き込み。「スイッチは要らないのか？」その返事。「予算なし」

# en: Oda's notebook, day 7
logs-log_last_title = オダの手帳・7日目

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = あたしはここまでだ。これを読んでいるなら、レン、あんたのほうが登るのはうまい。青と青、とだけ言って、わけは言わなかった。言えばあんたはタイマーのことを聞いただろうし、正しいのはあんただったろうから。いつでも、聞くんだよ。

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } でひもを引く。足を止めるな

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    正面から { KEY("tether") } で盾を引きはがす。
    縮む四角は強攻撃。パリィでしか止められない

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = 縮む四角は強攻撃。構えたままでは破られる。閉じる瞬間に { KEY("guard") }

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = ひもは後ろだ。跳んで振り向き { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = ひびの入った壁に機械を投げよう

# en: Throw a machine onto the plate
arcade-plate = 感圧板に機械を投げよう

# en: Bring a machine with you for the next plate
arcade-carry = 次の感圧板用に機械を持っていこう

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } 攻撃   { KEY("guard") } ガード
    { KEY("tether") } ケーブル   { KEY("shoot") } 射撃

# en: Eight waves wait inside.
arena-waves = この先、全8ウェーブ。

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = { KEY("tether") } 長押しでリングからスイング。

# en: Push the crate onto the plate
cable_loft-crate = 木箱を感圧板まで押そう

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = 火花がやんだら、走って { KEY("down") } でくぐろう

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = フックのほうを向き、印が出たら { KEY("tether") } で飛ぶ

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = 空中でもう一度 { KEY("tether") } で次のフックへ。{ KEY("up") } 長押しで上を狙う

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = 封鎖中。出口は上、フックづたいに

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = 小さな機械のほうを向き、{ KEY("tether") } で引き寄せて { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = 動くフックが近づくのを待って { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = フックで上へ。{ KEY("tether") } で結線を断つ

# en: Hold { KEY("down") } to dive into the current
culverts-dive = { KEY("down") } 長押しで流れに潜る

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = 泳ぎながらヤツメに { KEY("tether") }。どんな流れでも引いてくれる

# en: Shoot the target to turn the current round
culverts-turn = 的を撃つと流れが逆になる

# en: Return main, one way
culverts-back = 戻り本管・一方通行

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    重くて引けない相手には { KEY("tether") } で飛び込んで蹴る。
    赤いバツ印はよけるしかない

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = 赤いバツ印はガードもパリィも不可。ジャンプかフックで逃げろ

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = 壁へ跳び、もう一度 { KEY("jump") } で壁から壁へ

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } で真上のフックへ

# en: Wait for the hanging load, and kick off its side
depot-load = 吊り荷を待って、側面を蹴ろう

# en: Throw a machine across the spikes, onto the plate
depot-plate = トゲの向こうの感圧板へ機械を投げよう

# en: Cross the bands between their beats
dish_array-band = ビームの切れ間に渡ろう

# en: { KEY("down") } while running slides under a band
dish_array-slide = 走りながら { KEY("down") } でビームをくぐる

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = 端子に { KEY("tether") } でビームを切り替える

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = 足場から、扉の上のすき間へ { KEY("shoot") }

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = この先9号機関車留置中。起こすな。

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } で小さな機械をつかみ、{ KEY("attack") } で投げる

# en: A thrown machine breaks a cracked wall
express_line-wall = ひびの入った壁は、機械をぶつければ壊せる

# en: Nowhere to go but down
fault-stand = 下りるしかない

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = { KEY("down") } 長押しで突風に耐える

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } で上昇気流に乗る

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") } のあと { KEY("up") } + { KEY("tether") } 長押しで
    カイトが落ちるまでぶら下がる

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    カイトの線はシールドになる。
    カイトに { KEY("up") } + { KEY("tether") }、続けて { KEY("shoot") } で
    線に電撃を流せ

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    風に乗って上がりながら
    { KEY("dash") } でバリアを抜けよう

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") } のあとドローンに { KEY("tether") } で、その先へ飛ぶ

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } のあと { KEY("tether") } 長押しで動くフックに乗る

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = 空中で { KEY("down") } + { KEY("attack") }、ドローンを踏んで跳ねる

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    この扉には電気が来ていない。
    ウインチは下の西側

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    地上から { KEY("tether") } でドローンをつかみ、
    { KEY("attack") } でひびの入った壁へ投げよう

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } 走る、{ KEY("jump") } ジャンプ

# en: Push the crate
gym-crate = 木箱を押す

# en: Steps: 1, 2, 3, 4
gym-steps = 段差：1、2、3、4

# en: Slopes: { KEY("down") } slides
gym-slopes = 坂：{ KEY("down") } でスライド

# en: Hold { KEY("jump") } for gaps
gym-gaps = { KEY("jump") } 長押しで穴を越える

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } しゃがむ・スライド

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } 登る

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } 降りる

# en: Wall jump
gym-wall = 壁ジャンプ

# en: Lifts
gym-lifts = リフト

# en: Pistons
gym-pistons = ピストン

# en: One-way lift
gym-one_way = 片道リフト

# en: Rising water
gym-water = 増水

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    このガードはパリィでしか崩せない。
    頭上に輪が見えたら
    すぐに { KEY("guard") }

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = ガードは崩れた。攻撃し、{ KEY("guard") } 長押しで防ごう

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = 弾が届く瞬間に { KEY("guard") } ではね返す。{ KEY("down") } でしゃがんでもいい

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    空中で { KEY("down") } + { KEY("attack") }：踏みつけ。
    すぐ離れろ。赤いバツ印はよけるしかない

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } 打ち上げ

# en: Hold { KEY("interact") } Repair
lantern_street-repair = { KEY("interact") } 長押しで修理

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = 架線詰所。品質向上のため、勤務は録音しています。

# en: The way up opens from the Line Shed, to the east
mast-locked = 上への道は、東の架線詰所から開く

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = 放水口。一方通行。遊泳禁止

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = 泳いでヤツメに { KEY("tether") }。引いてもらおう

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = 的に { KEY("shoot") } でピストンが止まる

# en: Stop the rams low, and cross on top
piston_gallery-low = ピストンを低い位置で止めて、上を渡ろう

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = { KEY("tether") } 長押しでぶら下がる。{ KEY("up") } でケーブルが縮む。

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = 取水口にドローンを入れないこと

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") } のあと { KEY("shoot") } でシールドをはがす

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = 端子に { KEY("tether") } で放水口が開く

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = 頭上の端子で、水門行きのリフトが動く

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    このハッチは上からしか開かない。
    下へ戻り、塔の根の東の扉を開けよう

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = 跳んでリングに { KEY("tether") } 長押しでスイング。離せば飛ぶ

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = リングを離したら、また { KEY("tether") } 長押しで次へ

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = スイング中は { KEY("up") } でケーブルが縮む

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = バネに { KEY("tether") } で、その先へはじき出される

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } ジャンプ

# en: Hold { KEY("jump") } to go higher
rooftops-leap = { KEY("jump") } 長押しで高く跳ぶ

# en: { KEY("down") } while running: Slide
rooftops-slide = 走りながら { KEY("down") } でスライド

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = スライド中に { KEY("jump") } で遠くへ跳ぶ

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } で破線の足場から降りる

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } 攻撃

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    このシャッターは錆びきっている。
    { KEY("attack") } 2回で壊せる

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    木箱は押さずに
    { KEY("jump") } で跳び越えよう

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } でひもを引いてハッチを開く

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } でドローンを引き落とす。先に跳べばフック代わりになる

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    スイングして離し、
    空中で端子に { KEY("tether") }

# en: Three branches feed this door
root-three = この扉には3本の回線がつながっている

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    下の端子でハッチが開く。
    上の端子でリングに通電する

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    シザーは攻撃をすべて防ぐ。
    { KEY("tether") } でケーブルを切らせれば、刃がつかえる

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    つかえている間に { KEY("tether") } で引き寄せ、
    { KEY("down") } + { KEY("attack") } で叩きつけろ

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    端子に { KEY("tether") } で
    リングに6秒間通電する

# en: The tide comes back
sluice-tide = 潮はまた満ちる

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } でドレッジャーの装甲をはがす

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } で装甲を投げ返す

# en: The drain is below, in the cellar
stop_seven-cellar = 雨水管はこの下、地下室にある

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = スカウトに { KEY("tether") }、ひびの入った壁を向いて { KEY("attack") } で投げる

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = { KEY("down") } 長押しで壁の下を潜る

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = 水際から { KEY("tether") } でヤツメを釣り上げる。陸では無力だ

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = ドローンをつかみ、{ KEY("down") } + { KEY("attack") } でひびの入った床に叩きつけろ

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = バルブでハッチが開き、立坑に水が入る

# en: Let the water rise, then dive under the wall
surge_shaft-wait = 水位が上がるのを待って、壁の下を潜ろう

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = 端子に { KEY("tether") } でリフトが動く

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } でパルス銃を撃つ

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = 扉の上の的を撃とう。{ KEY("up") } で上を狙う

# en: Shoot the target to fill this tank
tank_farm-header = 的を撃つとこのタンクに水がたまる

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = すき間から的を撃ち、扉へ急げ

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = リフトのかごも壁になる。かごと壁を交互に蹴ろう

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") } のあと { KEY("dash") } で
    バリアを抜ける

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    { KEY("tether") } でケーブルを掛ければ
    またダッシュできる

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    ドローンに掛けても、攻撃を当てても
    またダッシュできる

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } のあと、すき間の奥の
    的へ { KEY("shoot") }

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } でスカウトをつかみ、
    { KEY("attack") } で感圧板へ投げよう

# en: The line is held. Its lever is up the ladder
viaduct-points = 運転見合わせ中。レバーははしごの上

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = 列車の屋根に乗ろう。{ KEY("down") } でしゃがむ

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = 刃をかわして反撃してくる。四角が閉じる瞬間に { KEY("guard") }
