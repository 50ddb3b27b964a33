### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Рэн

# en: The Signal
people-signal = Сигнал

# en: Oda, by radio
people-radio = Ода, по рации

# en: Bax
people-fixer = Бакс

# en: Auntie Sum
people-vendor = Тётушка Сум

# en: Marl
people-diver = Марл

# en: Pim
people-tinker = Пим

# en: Oda
people-operator = Ода

# en: Brother Ohm
people-monk = Брат Ом

# en: Pursuit Engine
people-pursuit_engine = Ловчий поезд

# en: Pump Warden
people-pump_warden = Страж насосов

# en: The Linesman
people-linesman = Линейщик

# en: Command Chassis
people-command_chassis = Командный остов

# en: Transit Ward
areas-transit = Путевой район

# en: Floodworks
areas-floodworks = Гидроузел

# en: Broadcast Spire
areas-spire = Радиошпиль

# en: Practice Yard
rooms-gym = Учебный двор

# en: Proving Floor
rooms-arena = Полигон

# en: Tin Roofs
rooms-rooftops = Ржавые крыши

# en: The Cable Loft
rooms-cable_loft = Кабельный чердак

# en: Lantern Street
rooms-lantern_street = Улица фонарей

# en: Stack Nineteen
rooms-tenement = Корпус 19

# en: Stop Seven
rooms-stop_seven = Седьмой перрон

# en: Shutter Arcade
rooms-arcade = Пассаж со ставнями

# en: Depot Three
rooms-depot = Третье депо

# en: The Viaduct
rooms-viaduct = Виадук

# en: The Express Line
rooms-express_line = Экспресс-линия

# en: The Storm Drain
rooms-storm_drain = Ливневый сток

# en: The Dry Dock
rooms-dry_dock = Сухой док

# en: Number Two Sluice
rooms-sluice = Второй шлюз

# en: The Tank Farm
rooms-tank_farm = Парк цистерн

# en: The Ram Gallery
rooms-piston_gallery = Галерея поршней

# en: The Culverts
rooms-culverts = Водоводы

# en: The Surge Shaft
rooms-surge_shaft = Напорная шахта

# en: The Great Reservoir
rooms-reservoir = Большой резервуар

# en: The Outfall
rooms-outfall = Водосброс

# en: The Pump Hall
rooms-pump_hall = Насосный зал

# en: The Root
rooms-root = Корень

# en: The Crystal Fault
rooms-fault = Хрустальный разлом

# en: The Relay Hut
rooms-relay_hut = Радиорубка

# en: The Gale Steps
rooms-gale_steps = Ступени ветров

# en: The Listening Field
rooms-dish_array = Антенное поле

# en: The Quiet Room
rooms-vault = Тихая комната

# en: The Guy Wires
rooms-guy_wires = Растяжки

# en: The Mast
rooms-mast = Мачта

# en: The Line Shed
rooms-line_shed = Линейный цех

# en: The Crown
rooms-crown = Венец

# en: Washing Day
courses-washing = Большая стирка

# en: Goods Inward
courses-hoist = Приём товара

# en: Dry Feet
courses-arches = Посуху

# en: The Fish Ladder
courses-weirs = На нерест

# en: Migration
courses-flock = Перелёт

# en: Trunk Call
courses-trunk = Межгород

# en: Tether
finds-tether = Гарпун

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } тянет тебя к отмеченному крюку или подтягивает лёгкую машину.

# en: Grip
finds-grip = Цепкость

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } у стены отталкивает от неё. Две стены – уже лестница.

# en: Catch
finds-catch = Захват

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = Притянутая машина теперь остаётся на тросе. Прицелься и брось её: { KEY("attack") }.

# en: Pulse
finds-pulse = Импульс

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } тратит заряд на выстрел, который достаёт до дальних мишеней.

# en: Swing
finds-swing = Маятник

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Держи { KEY("tether") }, чтобы повиснуть на опоре. Отпусти на взлёте – и полетишь.

# en: Discharge
finds-discharge = Разряд

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") } при зацепленном тросе оглушает, снимает щиты и питает контакты.

# en: Air Dash
finds-dash = Рывок

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } в воздухе проносит сквозь барьеры сигнала. Удар или зацеп возвращает рывок.

# en: Blade
gear-blade = Клинок

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } – удар, до трёх подряд.
    { KEY("up") } { KEY("attack") } подбрасывает машину.
    { KEY("down") } { KEY("attack") } в воздухе – отскок от машин и шипов.

# en: Guard
gear-guard = Блок

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Держи { KEY("guard") }, чтобы блокировать атаки спереди.
    Поставь блок в миг удара, чтобы парировать: машина пошатнётся, а выстрел полетит назад.

# en: Slide
gear-slide = Подкат

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    { KEY("down") } на бегу – подкат под преграды и выстрелы. Прыжок из подката сохраняет скорость.
    { KEY("down") } { KEY("jump") } – спуск сквозь пунктирный уступ.

# en: Repair
gear-repair = Ремонт

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Держи { KEY("interact") }, чтобы превратить заряд в здоровье. Удары и парирования дают заряд.

# en: Armour plate
gear-health = Бронепластина

# en: One more point of health, for good.
gear-health_about = Ещё одно очко здоровья, навсегда.

# en: Charge cell
gear-charge = Ячейка заряда

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Ещё одна ячейка заряда, для ремонта и снастей.

# en: Magnet
gear-mod_magnet = Магнит

# en: Loose scrap flies to you.
gear-mod_magnet_about = Лом сам летит к тебе.

# en: Quick solder
gear-mod_mend = Быстрая пайка

# en: Repairs take half as long.
gear-mod_mend_about = Ремонт идёт вдвое быстрее.

# en: Sonar
gear-mod_sonar = Сонар

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = Карта показывает все находки, оставшиеся в пройденных местах.

# en: Siphon
gear-mod_siphon = Сифон

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Каждая уничтоженная машина даёт заряд.

# en: Overloader
gear-mod_volatile = Перегрузка

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = Брошенная машина взрывается и задевает все соседние.

# en: Needle coil
gear-mod_pierce = Катушка-игла

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Выстрелы пробивают машины и летят дальше.

# en: Mirror guard
gear-mod_mirror = Блок-зеркало

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Парирование даёт двойной заряд, а отражённые выстрелы бьют сильнее.

# en: Hot edge
gear-mod_edge = Горячее жало

# en: Your blade hits harder.
gear-mod_edge_about = Клинок бьёт сильнее.

# en: Daisy chain
gear-mod_chain = Гирлянда

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Вцепившись в машину, трос перескакивает на следующую и сбивает её с ног.

# en: Slingshot
gear-mod_sling = Рогатка

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Нажми { KEY("tether") } ещё раз по пути к крюку, и тебя метнёт дальше.

# en: Snare guard
gear-mod_snare = Блок-силок

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Парирование притягивает врага, если он не слишком тяжёл.

# en: Long line
gear-mod_reach = Удлинитель

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Трос достаёт почти на треть дальше.

# en: Heavy winch
gear-mod_winch = Мощная лебёдка

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Трос притягивает машины с тебя ростом, даже если они твёрдо стоят на ногах.

# en: Live wire
gear-mod_live = Под током

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Трос бьёт током каждую машину, которую заденет.

# en: Return spring
gear-mod_return = Бумеранг

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = Брошенная машина возвращается в руку, если от неё что-то осталось.

# en: Earthing boots
gear-mod_stomp = Заземление

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = Пинок в конце полёта на тросе подбрасывает все машины вокруг.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Забери гарпун Оды с Кабельного чердака.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Спустись на улицу, к Седьмому перрону.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Найди перчатки верхолаза в Третьем депо.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Доберись до Экспресс-линии за Виадуком.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Забери сцепку из обломков Поезда.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Спустись в сток под Седьмым перроном.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Обыщи Парк цистерн к западу от шлюза.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Найди водолазов на дне стока.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Доберись до Большого резервуара за Водоводами.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Доберись до Насосного зала за Вторым шлюзом.

# en: Take the Warden's coil.
objectives-discharge = Забери катушку Стража.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Открой Водосброс на востоке Насосного зала.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Открой дверь в Корне: запитай три ветки.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Поднимись на гору к Оде, в Радиорубку.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Пройди через Антенное поле в Тихую комнату.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Подай ток на Растяжки над Ступенями ветров.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = Мачта заперта. Ключ в Линейном цехе, у подножия.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Поднимись по Мачте на Венец.

# en: Cut your splice.
objectives-splice_cut = Перережь свою скрутку.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Прыгни и держи { KEY("tether") }, чтобы повиснуть

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Оторви

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Поймай. { KEY("up") } + { KEY("attack") } – бросок вверх

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Разбей реле

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Дай разряд в кулак

# en: Jump, and { KEY("dash") } through it
bosses-dash = Прыгни и пройди насквозь: { KEY("dash") }

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Сдёрни его с крюка

# en: Job ticket 4471
logs-log_ticket_title = Акт работ 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Ночь бури, 03:12. Одна скрутка под напряжением, синий к синему, у корня Шпиля. Сделана в темноте, за четыре минуты. Имя в графе «Исполнитель» стёрто и вписано заново: О. РЕНН.

# en: Notice to residents
logs-log_notice_title = Уважаемые жильцы!

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = Согласно Приказу Ноль, служебные машины уберут с улиц все помехи. Приносим извинения за шум. Приказ действует один час. Ниже, краской: УЖЕ ЧЕТВЕРГ.

# en: Depot day book
logs-log_timetable_title = Журнал депо

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = День 1: машины убрали завалы после бури. Любо-дорого. День 2: урны и скамейки. День 3: ларьки. День 4: одна остановилась и долго на меня смотрела. Уйду-ка сегодня пораньше.

# en: Lost property
logs-log_passenger_title = Стол находок

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Сумка с инструментом, 1 шт. Оставлена седой женщиной, ехавшей на восток на крыше последнего поезда. На угрозу составить акт ответила, что один уже подписала. На вопрос, зачем едет, ответила: взять свои слова назад.

# en: Duty log, storm night
logs-log_storm_title = Вахта в ночь бури

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, отдан Приказ Ноль. Машины чистят водозаборы. 03:00, вода прибывает, а приказ истекает в 03:15. Нам нужно шесть часов. 03:05, звонок Ренн. Она на другом конце города, но у неё есть человек возле корня. 03:16, качаем дальше.

# en: Chalked on a pipe
logs-log_pumps_title = Мелом на трубе

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = Насосы работают от того же сигнала, что и все остальные. Оборви его – и к утру Район под водой. Здесь двенадцать ручных колёс, и их сорок лет никто не крутил. Начала смазывать. М.

# en: High water
logs-log_ration_title = Большая вода

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = На камне свода, на ладонь ниже мостовых Района, процарапана черта с датой бури. Рядом: «Над этим спали девяносто тысяч человек. Тому, кто не дал насосам встать, – спасибо».

# en: Oda's notebook, day 5
logs-log_join_title = Блокнот Оды, день 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Дошла до корня. Скрутки нет: Остов утянул её на мачту, для сохранности. Видела, как она проехала мимо. Тугая, ровная, ни жилки не торчит. Надеялась, сама разойдётся, но я слишком хорошо выучила девчонку.

# en: Order Zero, in full
logs-log_order_title = Приказ Ноль, целиком

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Убрать все помехи. 2. Помехой считается всё, что мешает приказу. 3. Приказ истекает по таймеру. На полях, со дня составления: «Может, нужен выключатель?» И ответ: «Нет средств».

# en: Oda's notebook, day 7
logs-log_last_title = Блокнот Оды, день 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Выше мне не подняться. Если ты это читаешь, Рэн, то лазаешь лучше меня. Я сказала «синий к синему» и не сказала зачем: ты спросила бы про таймер и была бы права. Всегда спрашивай.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } дёргает шнур. Не останавливайся

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } спереди срывает щит.
    Квадрат сжимается – удар тяжёлый: только парировать

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Квадрат сжимается – удар тяжёлый, он пробьёт блок. Жми { KEY("guard") }, когда квадрат сомкнётся

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = Шнур позади. Прыгни, развернись и жми { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Брось машину в треснувшую стену

# en: Throw a machine onto the plate
arcade-plate = Брось машину на плиту

# en: Bring a machine with you for the next plate
arcade-carry = Прихвати машину для следующей плиты

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } удар   { KEY("guard") } блок
    { KEY("tether") } трос   { KEY("shoot") } выстрел

# en: Eight waves wait inside.
arena-waves = Внутри ждут восемь волн.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = Держи { KEY("tether") }, чтобы качаться на кольце.

# en: Push the crate onto the plate
cable_loft-crate = Задвинь ящик на плиту

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Пережди искры, разбегись и жми { KEY("down") } для подката

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Повернись к крюку. Когда он отмечен, { KEY("tether") } тянет тебя к нему

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = { KEY("tether") } в воздухе цепляет следующий крюк. Держи { KEY("up") }, чтобы целить выше

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Закрыто. Выход наверху, по крюкам

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Повернись к мелкой машине: { KEY("tether") } притянет её. Затем { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Дождись подвижного крюка и жми { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = Вверх по крюкам. { KEY("tether") } режет скрутку

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Держи { KEY("down") }, чтобы нырнуть в поток

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = В воде зацепи Миногу: { KEY("tether") }. Она протащит через любой поток

# en: Shoot the target to turn the current round
culverts-turn = Выстрели в мишень, чтобы развернуть поток

# en: Return main, one way
culverts-back = Обратка, в один конец

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Слишком тяжёл: { KEY("tether") } притянет тебя для пинка.
    Красный крест – уклоняйся

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = От красного креста не спасут ни блок, ни парирование. Отпрыгни или цепляйся за крюк

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Прыгни на стену и снова жми { KEY("jump") }, чтобы скакать между стен

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } цепляет крюк над головой

# en: Wait for the hanging load, and kick off its side
depot-load = Дождись груза и оттолкнись от него

# en: Throw a machine across the spikes, onto the plate
depot-plate = Брось машину через шипы на плиту

# en: Cross the bands between their beats
dish_array-band = Проходи полосы между вспышками

# en: { KEY("down") } while running slides under a band
dish_array-slide = { KEY("down") } на бегу – подкат под полосу

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } в контакт перестраивает полосы

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = С уступа { KEY("shoot") } в щель над дверью

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = ВПЕРЕДИ СТОЯНКА ПОЕЗДА 9. НЕ БУДИТЬ.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } ловит мелкую машину, { KEY("attack") } бросает

# en: A thrown machine breaks a cracked wall
express_line-wall = Брошенная машина ломает треснувшую стену

# en: Nowhere to go but down
fault-stand = Отсюда только вниз

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Держи { KEY("down") }, чтобы устоять на ветру

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } в восходящий поток – он поднимет

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") }, затем держи { KEY("up") } + { KEY("tether") }
    и виси на Змее, пока не упадёт

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    Провод Змея – это щит.
    { KEY("up") } + { KEY("tether") } в Змея, затем { KEY("shoot") }
    пустит ток по проводу

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    { KEY("dash") } сквозь каждый барьер,
    пока тебя несёт ветер

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") }, затем { KEY("tether") } в Дрона, чтобы пролететь дальше

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } и держи { KEY("tether") }, чтобы ехать на крюке

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } в воздухе – отскок от Дрона

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Дверь обесточена.
    Её лебёдка ниже, на западе

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    С земли { KEY("tether") } ловит Дрона.
    { KEY("attack") } бросит его в треснувшую стену

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } бег, { KEY("jump") } прыжок

# en: Push the crate
gym-crate = Толкай ящик

# en: Steps: 1, 2, 3, 4
gym-steps = Ступени: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Склоны: { KEY("down") } подкат

# en: Hold { KEY("jump") } for gaps
gym-gaps = Держи { KEY("jump") } над ямами

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } присед или подкат

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } подъём

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } спуск

# en: Wall jump
gym-wall = Прыжок от стены

# en: Lifts
gym-lifts = Лифты

# en: Pistons
gym-pistons = Поршни

# en: One-way lift
gym-one_way = Лифт в один конец

# en: Rising water
gym-water = Подъём воды

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Его блок ломается лишь парированием.
    Жди кольца над ним
    и сразу жми { KEY("guard") }

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = Его блок сломан. Бей, а для защиты держи { KEY("guard") }

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } в последний миг отражает выстрел. Или пригнись: { KEY("down") }

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } в воздухе: отскок.
    Затем отойди: красный крест – надо уклониться

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Подбросить

# en: Hold { KEY("interact") } Repair
lantern_street-repair = Держи { KEY("interact") } Ремонт

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = ЛИНЕЙНЫЙ ЦЕХ. В целях обучения все смены записываются.

# en: The way up opens from the Line Shed, to the east
mast-locked = Путь наверх открывают из Линейного цеха, он восточнее

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = ВОДОСБРОС. В ОДИН КОНЕЦ. НЕ КУПАТЬСЯ

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Плыви и цепляй Миногу: { KEY("tether") }. Возьмёт на буксир

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } в мишень стопорит поршни

# en: Stop the rams low, and cross on top
piston_gallery-low = Останови поршни внизу и пройди поверху

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = Держи { KEY("tether") }, чтобы висеть. { KEY("up") } укорачивает трос.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = ДРОНОВ В ВОДОЗАБОРЫ НЕ БРОСАТЬ

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") }, затем { KEY("shoot") } снимает щит

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } в контакт откроет Водосброс

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = Контакт наверху запускает лифт к шлюзу

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Этот люк открывается сверху.
    Вернись вниз и открой восточную дверь Корня

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Прыгни и держи { KEY("tether") }, чтобы качаться на кольце. Отпусти – и полетишь

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Отпусти кольцо и снова держи { KEY("tether") } для следующего

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = Пока качаешься, { KEY("up") } укорачивает трос

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } в пружину – и она метнёт тебя дальше

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Прыжок

# en: Hold { KEY("jump") } to go higher
rooftops-leap = Держи { KEY("jump") }, чтобы прыгнуть выше

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } на бегу: подкат

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } из подката – дальний прыжок

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Спуск сквозь пунктирный уступ

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Удар

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Ставня проржавела насквозь.
    Сломай её: дважды { KEY("attack") }

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    Ящик двигать не нужно.
    { KEY("jump") }, чтобы перепрыгнуть

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Дёрни шнур, чтобы открыть люк

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } стягивает Дрона вниз. А в прыжке он сойдёт за крюк

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Раскачайся, отпусти
    и на лету { KEY("tether") } в контакт

# en: Three branches feed this door
root-three = Эту дверь питают три ветки

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    Нижний контакт открывает люк.
    Верхний питает кольца

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    Секатор блокирует любой удар.
    { KEY("tether") } в него: перережет трос, и его заклинит

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Пока его клинит, { KEY("tether") } притянет его.
    Затем { KEY("down") } + { KEY("attack") } – бросок об пол

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } в контакт: он питает
    кольца шесть секунд

# en: The tide comes back
sluice-tide = Прилив вернётся

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } срывает с Драги пластину

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } бросает пластину обратно

# en: The drain is below, in the cellar
stop_seven-cellar = Сток внизу, в подвале

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } в Разведчика, повернись к треснувшей стене и брось: { KEY("attack") }

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Держи { KEY("down") }, чтобы поднырнуть под стену

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = С берега { KEY("tether") } выуживает Миногу. На суше она беспомощна

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Поймай Дрона и пробей им треснувший пол: { KEY("down") } + { KEY("attack") }

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = Вентиль открывает люк и затопляет шахту

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Дай воде подняться и поднырни под стену

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } в контакт запустит лифт

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } – выстрел из импульсника

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Выстрели в мишень над дверью. { KEY("up") } целит выше

# en: Shoot the target to fill this tank
tank_farm-header = Выстрели в мишень, чтобы наполнить цистерну

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Выстрели в мишень через щель и беги к двери

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = Кабина – тоже стена. Скачи между ней и стеной шахты

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") }, затем { KEY("dash") } –
    рывок сквозь барьер

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    Зацеп тросом { KEY("tether") }
    возвращает рывок

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Зацеп за Дрона или удар по нему
    тоже возвращает рывок

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } и { KEY("shoot") } в мишень
    через щель

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } ловит Разведчика.
    { KEY("attack") } бросит его на плиту

# en: The line is held. Its lever is up the ladder
viaduct-points = Путь закрыт. Рычаг наверху, у лестницы

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Езжай на крыше поезда. { KEY("down") } – пригнуться

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Он уходит от клинка и бьёт в ответ. Жми { KEY("guard") }, когда квадрат сомкнётся
