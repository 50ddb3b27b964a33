### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = 렌

# en: The Signal
people-signal = 신호

# en: Oda, by radio
people-radio = 오다 (무전)

# en: Bax
people-fixer = 백스

# en: Auntie Sum
people-vendor = 섬 아줌마

# en: Marl
people-diver = 마알

# en: Pim
people-tinker = 핌

# en: Oda
people-operator = 오다

# en: Brother Ohm
people-monk = 옴 수도사

# en: Pursuit Engine
people-pursuit_engine = 추격 기관차

# en: Pump Warden
people-pump_warden = 펌프 파수꾼

# en: The Linesman
people-linesman = 라인맨

# en: Command Chassis
people-command_chassis = 사령기

# en: Transit Ward
areas-transit = 교통 지구

# en: Floodworks
areas-floodworks = 치수 지구

# en: Broadcast Spire
areas-spire = 방송탑

# en: Practice Yard
rooms-gym = 연습장

# en: Proving Floor
rooms-arena = 시험장

# en: Tin Roofs
rooms-rooftops = 양철 지붕

# en: The Cable Loft
rooms-cable_loft = 케이블 다락

# en: Lantern Street
rooms-lantern_street = 등불 거리

# en: Stack Nineteen
rooms-tenement = 19동

# en: Stop Seven
rooms-stop_seven = 7번 정류장

# en: Shutter Arcade
rooms-arcade = 셔터 상가

# en: Depot Three
rooms-depot = 제3 차고

# en: The Viaduct
rooms-viaduct = 고가교

# en: The Express Line
rooms-express_line = 급행선

# en: The Storm Drain
rooms-storm_drain = 빗물 배수로

# en: The Dry Dock
rooms-dry_dock = 드라이 독

# en: Number Two Sluice
rooms-sluice = 제2 수문

# en: The Tank Farm
rooms-tank_farm = 탱크 단지

# en: The Ram Gallery
rooms-piston_gallery = 피스톤 회랑

# en: The Culverts
rooms-culverts = 지하 수로

# en: The Surge Shaft
rooms-surge_shaft = 조압 수직갱

# en: The Great Reservoir
rooms-reservoir = 대저수지

# en: The Outfall
rooms-outfall = 방류구

# en: The Pump Hall
rooms-pump_hall = 펌프장

# en: The Root
rooms-root = 탑의 뿌리

# en: The Crystal Fault
rooms-fault = 수정 단층

# en: The Relay Hut
rooms-relay_hut = 중계 오두막

# en: The Gale Steps
rooms-gale_steps = 돌풍 계단

# en: The Listening Field
rooms-dish_array = 경청의 들판

# en: The Quiet Room
rooms-vault = 고요의 방

# en: The Guy Wires
rooms-guy_wires = 버팀줄

# en: The Mast
rooms-mast = 마스트

# en: The Line Shed
rooms-line_shed = 선로 창고

# en: The Crown
rooms-crown = 탑의 왕관

# en: Washing Day
courses-washing = 빨래하는 날

# en: Goods Inward
courses-hoist = 화물 반입

# en: Dry Feet
courses-arches = 마른 발로

# en: The Fish Ladder
courses-weirs = 물고기 길

# en: Migration
courses-flock = 철새

# en: Trunk Call
courses-trunk = 장거리 전화

# en: Tether
finds-tether = 테더

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } 키를 누르면 표시된 갈고리로 날아가거나, 가벼운 기계를 끌어온다.

# en: Grip
finds-grip = 그립

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = 벽에서 { KEY("jump") } 키를 누르면 벽을 차고 뛴다. 벽이 둘이면 계단이다.

# en: Catch
finds-catch = 캐치

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = 끌어온 기계를 케이블로 붙잡아 둔다. 조준하고 { KEY("attack") } 키로 던진다.

# en: Pulse
finds-pulse = 펄스

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } 키로 전력을 써서 쏜다. 멀리 있는 스위치도 작동시킨다.

# en: Swing
finds-swing = 스윙

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = { KEY("tether") } 키를 길게 눌러 고정점에 매달린다. 올라갈 때 놓으면 날아간다.

# en: Discharge
finds-discharge = 방전

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = 케이블을 건 채 { KEY("shoot") } 키를 누르면 기절시키고, 실드를 벗기고, 단자에 전기를 넣는다.

# en: Air Dash
finds-dash = 공중 대시

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = 공중에서 { KEY("dash") } 키로 신호 장벽을 통과한다. 공격을 맞히거나 케이블을 걸면 다시 쓸 수 있다.

# en: Blade
gear-blade = 칼날

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } 키로 공격. 3연타까지 이어진다.
    { KEY("up") } { KEY("attack") } 키로 기계를 띄운다.
    공중에서 { KEY("down") } { KEY("attack") } 키로 기계와 가시를 찍고 튀어 오른다.

# en: Guard
gear-guard = 가드

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    { KEY("guard") } 키를 누르고 있으면 정면 공격을 막는다.
    맞는 순간에 올리면 패링. 기계를 휘청이게 하고 탄을 되돌린다.

# en: Slide
gear-slide = 슬라이드

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    달리다가 { KEY("down") } 키로 낮은 틈과 탄 아래를 지난다. 도중에 점프하면 속도가 유지된다.
    { KEY("down") } { KEY("jump") } 키로 점선 발판에서 내려간다.

# en: Repair
gear-repair = 수리

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = { KEY("interact") } 키를 길게 눌러 전력을 체력으로 바꾼다. 전력은 공격과 패링으로 모인다.

# en: Armour plate
gear-health = 장갑판

# en: One more point of health, for good.
gear-health_about = 최대 체력이 1 늘어난다.

# en: Charge cell
gear-charge = 전력 셀

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = 수리와 장치에 쓰는 전력이 한 칸 늘어난다.

# en: Magnet
gear-mod_magnet = 자석

# en: Loose scrap flies to you.
gear-mod_magnet_about = 떨어진 고철이 날아온다.

# en: Quick solder
gear-mod_mend = 고속 납땜

# en: Repairs take half as long.
gear-mod_mend_about = 수리 시간이 절반이 된다.

# en: Sonar
gear-mod_sonar = 소나

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = 가 본 곳에 남은 물건이 모두 지도에 표시된다.

# en: Siphon
gear-mod_siphon = 흡전기

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = 기계를 부술 때마다 전력을 얻는다.

# en: Overloader
gear-mod_volatile = 과부하 장치

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = 던진 기계가 터지며 주변 기계에 피해를 준다.

# en: Needle coil
gear-mod_pierce = 바늘 코일

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = 탄이 기계를 뚫고 계속 날아간다.

# en: Mirror guard
gear-mod_mirror = 거울 가드

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = 패링으로 얻는 전력이 두 배가 되고, 되돌린 탄이 더 강해진다.

# en: Hot edge
gear-mod_edge = 달군 날

# en: Your blade hits harder.
gear-mod_edge_about = 칼날이 더 강해진다.

# en: Daisy chain
gear-mod_chain = 줄줄이 연결

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = 기계를 문 케이블이 다음 기계로 옮겨 가 넘어뜨린다.

# en: Slingshot
gear-mod_sling = 새총

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = 갈고리로 날아가는 중에 { KEY("tether") } 키를 다시 누르면 그 너머로 튕겨 나간다.

# en: Snare guard
gear-mod_snare = 올가미 가드

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = 패링하면 상대를 끌어온다. 너무 무거우면 안 된다.

# en: Long line
gear-mod_reach = 긴 케이블

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = 케이블이 3분의 1 가까이 더 멀리 닿는다.

# en: Heavy winch
gear-mod_winch = 강력 윈치

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = 몸집이 비슷한 기계도 휘청이게 할 필요 없이 끌어온다.

# en: Live wire
gear-mod_live = 활선

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = 케이블에 닿는 기계는 모두 감전된다.

# en: Return spring
gear-mod_return = 복귀 스프링

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = 던진 기계가 손으로 돌아온다. 남은 게 있다면.

# en: Earthing boots
gear-mod_stomp = 접지 부츠

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = 케이블을 타고 날아가 걷어차면 주변 기계가 모두 떠오른다.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = 케이블 다락에서 오다의 테더를 챙기자.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = 거리로 내려가 7번 정류장으로 가자.

# en: Find the climbing gloves in Depot Three.
objectives-grip = 제3 차고에서 등반 장갑을 찾자.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = 고가교 너머 급행선으로 가자.

# en: Take the coupler from the Engine's wreck.
objectives-catch = 기관차 잔해에서 연결기를 챙기자.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = 7번 정류장 밑 배수로로 내려가자.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = 수문 서쪽의 탱크 단지를 뒤져 보자.

# en: Find the divers at the foot of the drain.
objectives-met_diver = 배수로 바닥에서 잠수부들을 찾자.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = 지하 수로를 지나 대저수지로 가자.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = 제2 수문 너머 펌프장으로 가자.

# en: Take the Warden's coil.
objectives-discharge = 파수꾼의 코일을 챙기자.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = 펌프장 동쪽 끝의 방류구를 열자.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = 탑의 뿌리에서 세 갈래 선에 전기를 넣어 문을 열자.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = 산을 올라 중계 오두막의 오다에게 가자.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = 경청의 들판을 건너 고요의 방으로 가자.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = 돌풍 계단 위 버팀줄에 전기를 넣자.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = 마스트가 잠겼다. 열쇠는 그 밑 선로 창고에 있다.

# en: Climb the Mast to the Crown.
objectives-command_chassis = 마스트를 올라 탑의 왕관으로 가자.

# en: Cut your splice.
objectives-splice_cut = 내가 이은 이음매를 끊자.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = 점프 후 { KEY("tether") } 길게 눌러 매달려 피하기

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } 뜯어내기

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } 붙잡고 { KEY("up") } + { KEY("attack") } 높이 던지기

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } 중계기 부수기

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } 주먹에 방전하기

# en: Jump, and { KEY("dash") } through it
bosses-dash = 점프 후 { KEY("dash") } 키로 통과

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } 갈고리에서 끌어내리기

# en: Job ticket 4471
logs-log_ticket_title = 작업표 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = 폭풍의 밤, 03:12. 방송탑 뿌리에서 활선 결선 1건, 파랑에 파랑. 어둠 속에서 4분 만에 완료. 결선공 이름 칸은 지웠다가 다시 썼다. “오다 레너”

# en: Notice to residents
logs-log_notice_title = 주민 안내문

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = 0호 명령에 따라 정비 기계가 거리의 장애물을 전부 제거합니다. 소음 양해 바랍니다. 명령은 한 시간 뒤 만료됩니다. 그 밑에 페인트로: “벌써 목요일이다”

# en: Depot day book
logs-log_timetable_title = 차고 일지

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = 1일째: 폭풍 잔해를 치워 줬다. 일 참 잘한다. 2일째: 쓰레기통과 벤치. 3일째: 시장 노점. 4일째: 한 대가 멈춰 서서 나를 한참 쳐다봤다. 오늘은 일찍 퇴근한다.

# en: Lost property
logs-log_passenger_title = 분실물

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = 공구 가방 1개. 막차 지붕에 타고 동쪽으로 간 백발 여성이 두고 감. 표가 없다고 하자, 표라면 벌써 서명했다고 함. 어디 가느냐고 묻자, 뭘 좀 무르러 간다고 함.

# en: Duty log, storm night
logs-log_storm_title = 폭풍의 밤 당직 일지

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, 0호 명령 발령. 기계들이 취수구 정리 중. 03:00, 수위 계속 상승. 명령은 03:15에 만료. 여섯 시간은 필요하다. 03:05, 레너에게 전화. 도시 반대편에 있지만 뿌리 근처에 사람이 있다고 함. 03:16, 펌프 계속 가동 중.

# en: Chalked on a pipe
logs-log_pumps_title = 배관의 분필 글씨

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = 펌프도 저것들과 같은 신호로 돈다. 끊으면 교통 지구는 아침이면 물속이다. 여기 수동 핸들이 열두 개 있는데, 40년 동안 아무도 돌린 적이 없다. 기름칠을 시작했다. M.

# en: High water
logs-log_ration_title = 최고 수위

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = 쐐기돌에 금이 하나 그어져 있다. 교통 지구 바닥에서 한 뼘 아래, 날짜는 폭풍의 밤. 그 옆에: “이 위에 9만 명이 자고 있었다. 펌프를 계속 돌려 준 누군가에게, 고맙습니다.”

# en: Oda's notebook, day 5
logs-log_join_title = 오다의 수첩, 5일째

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = 뿌리에 도착. 이음매는 없다. 사령기가 잘 모셔 두려고 마스트 위로 감아올렸다. 지나가는 걸 봤다. 단단하고, 고르고, 한 가닥도 삐져나오지 않았다. 저절로 끊어지길 바랐는데, 애를 너무 잘 가르쳤다.

# en: Order Zero, in full
logs-log_order_title = 0호 명령 전문

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. 장애물을 전부 제거한다. 2. 장애물이란 본 명령을 방해하는 모든 것을 말한다. 3. 본 명령은 타이머가 만료되면 종료된다. 여백에 작성 당일의 메모: “스위치가 있어야 하지 않나?” 그 답: “예산 없음.”

# en: Oda's notebook, day 7
logs-log_last_title = 오다의 수첩, 7일째

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = 나는 여기까지다. 이걸 읽고 있다면, 렌, 네가 나보다 잘 오르는구나. 파랑에 파랑이라고만 하고 이유는 말하지 않았지. 너라면 타이머에 대해 물었을 테고, 네가 옳았을 테니까. 언제든 꼭 물어봐라.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } 키로 줄을 당긴다. 멈추지 말고 달리자

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    정면에서 { KEY("tether") } 키로 방패를 뜯는다.
    좁혀지는 네모는 강공격. 패링으로만 막는다

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = 좁혀지는 네모는 강공격. 가드를 깬다. 닫히는 순간 { KEY("guard") }

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = 줄은 뒤에 있다. 점프하고 돌아서 { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = 금 간 벽에 기계를 던지자

# en: Throw a machine onto the plate
arcade-plate = 압력판 위로 기계를 던지자

# en: Bring a machine with you for the next plate
arcade-carry = 다음 압력판에 쓸 기계를 들고 가자

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } 공격   { KEY("guard") } 가드
    { KEY("tether") } 케이블   { KEY("shoot") } 사격

# en: Eight waves wait inside.
arena-waves = 안에서 여덟 웨이브가 기다린다.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = { KEY("tether") } 키를 길게 눌러 고리에서 스윙.

# en: Push the crate onto the plate
cable_loft-crate = 상자를 압력판 위로 밀자

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = 불꽃이 멎으면 달리다가 { KEY("down") } 키로 슬라이드

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = 갈고리를 향하고, 표시가 뜨면 { KEY("tether") } 키로 날아간다

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = 공중에서 다시 { KEY("tether") } 키로 다음 갈고리에. { KEY("up") } 키를 누른 채 위쪽 조준

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = 막혔다. 출구는 위쪽, 갈고리를 타자

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = 작은 기계를 향해 { KEY("tether") } 키로 끌어온 뒤 { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = 움직이는 갈고리가 다가오면 { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = 갈고리를 타고 위로. { KEY("tether") } 키로 이음매를 끊는다

# en: Hold { KEY("down") } to dive into the current
culverts-dive = { KEY("down") } 키를 길게 눌러 물살 속으로 잠수

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = 헤엄치며 칠성장어에 { KEY("tether") }. 어떤 물살도 뚫고 끌어 준다

# en: Shoot the target to turn the current round
culverts-turn = 표적을 쏘면 물살이 뒤바뀐다

# en: Return main, one way
culverts-back = 회수관, 일방통행

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    무거워서 못 끄는 상대는 { KEY("tether") } 키로 날아가 걷어찬다.
    빨간 X는 피해야 한다

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = 빨간 X는 가드도 패링도 안 된다. 점프나 갈고리로 피하자

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = 벽으로 뛰고, 다시 { KEY("jump") } 키로 벽에서 벽으로

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } 머리 위 갈고리 잡기

# en: Wait for the hanging load, and kick off its side
depot-load = 매달린 짐을 기다렸다가 옆면을 차자

# en: Throw a machine across the spikes, onto the plate
depot-plate = 가시 너머 압력판으로 기계를 던지자

# en: Cross the bands between their beats
dish_array-band = 광선이 꺼진 틈에 건너자

# en: { KEY("down") } while running slides under a band
dish_array-slide = 달리다가 { KEY("down") } 키로 광선 밑을 지난다

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = 단자에 { KEY("tether") } 키를 써서 광선을 바꾸자

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = 발판에서 문 위의 틈으로 { KEY("shoot") }

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = 전방 9호 기관차 대기 중. 깨우지 마시오.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } 키로 작은 기계를 잡고 { KEY("attack") } 키로 던진다

# en: A thrown machine breaks a cracked wall
express_line-wall = 금 간 벽은 기계를 던지면 부서진다

# en: Nowhere to go but down
fault-stand = 내려가는 수밖에 없다

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = { KEY("down") } 키를 길게 눌러 돌풍을 버틴다

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } 키로 상승 기류를 탄다

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") } 후 { KEY("up") } + { KEY("tether") } 키를 길게 눌러
    카이트가 떨어질 때까지 매달리자

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    카이트의 줄은 실드다.
    카이트에 { KEY("up") } + { KEY("tether") }, 이어서 { KEY("shoot") } 키로
    줄에 전기를 흘려보내자

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    바람을 타고 오르며
    { KEY("dash") } 키로 장벽을 하나씩 통과하자

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") } 후 드론에 { KEY("tether") } 키를 쓰면 그 너머로 날아간다

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } 후 { KEY("tether") } 키를 길게 눌러 움직이는 갈고리를 탄다

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = 공중에서 { KEY("down") } + { KEY("attack") } 키로 드론을 찍고 튀어 오른다

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    이 문에는 전기가 없다.
    윈치는 아래, 서쪽에 있다

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    땅에 서서 { KEY("tether") } 키로 드론을 잡고
    { KEY("attack") } 키로 금 간 벽에 던지자

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } 달리기, { KEY("jump") } 점프

# en: Push the crate
gym-crate = 상자 밀기

# en: Steps: 1, 2, 3, 4
gym-steps = 계단: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = 비탈: { KEY("down") } 슬라이드

# en: Hold { KEY("jump") } for gaps
gym-gaps = { KEY("jump") } 길게 눌러 건너뛰기

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } 앉기, 슬라이드

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } 오르기

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } 내려가기

# en: Wall jump
gym-wall = 벽 점프

# en: Lifts
gym-lifts = 승강기

# en: Pistons
gym-pistons = 피스톤

# en: One-way lift
gym-one_way = 편도 승강기

# en: Rising water
gym-water = 차오르는 물

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    저 가드는 패링으로만 깨진다.
    머리 위에 원이 보이면
    곧바로 { KEY("guard") }

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = 가드가 깨졌다. 공격하고, { KEY("guard") } 키를 누른 채 막자

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = 탄이 닿는 순간 { KEY("guard") } 키로 되돌린다. 또는 { KEY("down") } 키로 숙이자

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    공중에서 { KEY("down") } + { KEY("attack") } 내려찍기.
    그리고 물러나자. 빨간 X는 피해야 하는 공격이다

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } 띄우기

# en: Hold { KEY("interact") } Repair
lantern_street-repair = { KEY("interact") } 길게 눌러 수리

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = 선로 창고. 근무 내용은 교육 목적으로 녹음됩니다.

# en: The way up opens from the Line Shed, to the east
mast-locked = 올라가는 길은 동쪽 선로 창고에서 연다

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = 방류구. 일방통행. 수영 금지

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = 헤엄치며 칠성장어에 { KEY("tether") }. 끌어 준다

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } 키로 표적을 쏘면 피스톤이 멈춘다

# en: Stop the rams low, and cross on top
piston_gallery-low = 피스톤을 낮을 때 멈추고 위로 건너자

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = { KEY("tether") } 길게 눌러 매달리기. { KEY("up") } 케이블 줄이기.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = 취수구에 드론 투입 금지

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") } 후 { KEY("shoot") } 키로 실드를 벗긴다

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = 단자에 { KEY("tether") } 키로 방류구를 열자

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = 머리 위 단자로 수문행 승강기를 켠다

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    이 해치는 위에서 열린다.
    도로 내려가 탑의 뿌리 동쪽 문을 열자

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = 점프 후 고리에 { KEY("tether") } 길게 눌러 스윙. 놓으면 날아간다

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = 고리를 놓고, 다시 { KEY("tether") } 길게 눌러 다음 고리로

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = 스윙 중 { KEY("up") } 키로 케이블을 줄인다

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = 스프링에 { KEY("tether") } 키를 쓰면 그 너머로 튕겨 나간다

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } 점프

# en: Hold { KEY("jump") } to go higher
rooftops-leap = { KEY("jump") } 길게 눌러 더 높이

# en: { KEY("down") } while running: Slide
rooftops-slide = 달리다가 { KEY("down") } 슬라이드

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = 슬라이드 중 { KEY("jump") } 키로 더 멀리

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } 점선 발판에서 내려가기

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } 공격

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    이 셔터는 녹슬어 삭았다.
    { KEY("attack") } 두 번이면 부서진다

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    상자는 밀지 말고
    { KEY("jump") } 키로 넘어가자

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } 줄을 당겨 해치 열기

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } 키로 드론을 끌어내린다. 먼저 점프하면 좋은 갈고리가 된다

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    스윙하다 놓고,
    공중에서 단자에 { KEY("tether") }

# en: Three branches feed this door
root-three = 이 문에는 세 갈래 선이 이어져 있다

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    아래 단자는 해치를 연다.
    위 단자는 고리에 전기를 넣는다

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    절단기는 모든 공격을 막는다.
    { KEY("tether") } 키로 케이블을 자르게 하면 날이 낀다

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    날이 낀 동안 { KEY("tether") } 키로 끌어와
    { KEY("down") } + { KEY("attack") } 키로 내리꽂자

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    단자에 { KEY("tether") } 키를 쓰면
    고리에 6초간 전기가 흐른다

# en: The tide comes back
sluice-tide = 물은 다시 차오른다

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } 키로 준설기의 철판을 뜯는다

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } 키로 철판을 되던진다

# en: The drain is below, in the cellar
stop_seven-cellar = 배수로는 아래 지하실에 있다

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } 키로 정찰기를 잡고, 금 간 벽을 향해 { KEY("attack") } 키로 던지자

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = { KEY("down") } 키를 길게 눌러 벽 밑으로 잠수

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = 물가에서 { KEY("tether") } 키로 칠성장어를 낚는다. 뭍에서는 꼼짝 못 한다

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = 드론을 잡고 { KEY("down") } + { KEY("attack") } 키로 금 간 바닥에 내리꽂자

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = 밸브를 돌리면 해치가 열리고 수직갱에 물이 찬다

# en: Let the water rise, then dive under the wall
surge_shaft-wait = 물이 차오르면 벽 밑으로 잠수하자

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = 단자에 { KEY("tether") } 키로 승강기를 켜자

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } 펄스 발사기 쏘기

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = 문 위의 표적을 쏘자. { KEY("up") } 위쪽 조준

# en: Shoot the target to fill this tank
tank_farm-header = 표적을 쏘면 이 탱크에 물이 찬다

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = 틈으로 표적을 쏘고 문으로 달리자

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = 승강기도 벽이다. 통로 벽과 번갈아 차자

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") } 후 { KEY("dash") } 키로
    장벽을 통과한다

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    { KEY("tether") } 키로 케이블을 걸면
    다시 대시할 수 있다

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    드론에 걸거나 드론을 때려도
    다시 대시할 수 있다

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } 후 틈 안쪽의
    표적을 향해 { KEY("shoot") }

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } 키로 정찰기를 잡고
    { KEY("attack") } 키로 압력판에 던지자

# en: The line is held. Its lever is up the ladder
viaduct-points = 운행 정지 중. 레버는 사다리 위에 있다

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = 열차 지붕에 올라타자. { KEY("down") } 숙이기

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = 칼을 피하고 반격해 온다. 네모가 닫히는 순간 { KEY("guard") }
