### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Wren

# en: The Signal
people-signal = Sygnał

# en: Oda, by radio
people-radio = Oda, przez radio

# en: Bax
people-fixer = Bax

# en: Auntie Sum
people-vendor = Ciocia Sum

# en: Marl
people-diver = Marl

# en: Pim
people-tinker = Pim

# en: Oda
people-operator = Oda

# en: Brother Ohm
people-monk = Brat Ohm

# en: Pursuit Engine
people-pursuit_engine = Pociąg Pościgowy

# en: Pump Warden
people-pump_warden = Strażnik Pomp

# en: The Linesman
people-linesman = Liniowy

# en: Command Chassis
people-command_chassis = Korpus Dowodzenia

# en: Transit Ward
areas-transit = Dzielnica Torowa

# en: Floodworks
areas-floodworks = Hydrowęzeł

# en: Broadcast Spire
areas-spire = Iglica Nadawcza

# en: Practice Yard
rooms-gym = Plac Ćwiczeń

# en: Proving Floor
rooms-arena = Poligon

# en: Tin Roofs
rooms-rooftops = Blaszane Dachy

# en: The Cable Loft
rooms-cable_loft = Strych Kablowy

# en: Lantern Street
rooms-lantern_street = Ulica Lampionów

# en: Stack Nineteen
rooms-tenement = Blok Dziewiętnasty

# en: Stop Seven
rooms-stop_seven = Peron Siódmy

# en: Shutter Arcade
rooms-arcade = Pasaż Rolet

# en: Depot Three
rooms-depot = Zajezdnia nr 3

# en: The Viaduct
rooms-viaduct = Wiadukt

# en: The Express Line
rooms-express_line = Linia Ekspresowa

# en: The Storm Drain
rooms-storm_drain = Kanał Burzowy

# en: The Dry Dock
rooms-dry_dock = Suchy Dok

# en: Number Two Sluice
rooms-sluice = Śluza nr 2

# en: The Tank Farm
rooms-tank_farm = Park Cystern

# en: The Ram Gallery
rooms-piston_gallery = Galeria Tłoków

# en: The Culverts
rooms-culverts = Przepusty

# en: The Surge Shaft
rooms-surge_shaft = Szyb Przelewowy

# en: The Great Reservoir
rooms-reservoir = Wielki Zbiornik

# en: The Outfall
rooms-outfall = Odpływ

# en: The Pump Hall
rooms-pump_hall = Hala Pomp

# en: The Root
rooms-root = Korzeń

# en: The Crystal Fault
rooms-fault = Kryształowy Uskok

# en: The Relay Hut
rooms-relay_hut = Chata Radiowa

# en: The Gale Steps
rooms-gale_steps = Wichrowe Schody

# en: The Listening Field
rooms-dish_array = Pole Nasłuchu

# en: The Quiet Room
rooms-vault = Cichy Pokój

# en: The Guy Wires
rooms-guy_wires = Odciągi

# en: The Mast
rooms-mast = Maszt

# en: The Line Shed
rooms-line_shed = Kablownia

# en: The Crown
rooms-crown = Korona

# en: Washing Day
courses-washing = Wielkie pranie

# en: Goods Inward
courses-hoist = Przyjęcie towaru

# en: Dry Feet
courses-arches = Suchą stopą

# en: The Fish Ladder
courses-weirs = Przepławka

# en: Migration
courses-flock = Odlot

# en: Trunk Call
courses-trunk = Międzymiastowa

# en: Tether
finds-tether = Harpun

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } ciągnie cię do oznaczonego haka albo przyciąga lekką maszynę.

# en: Grip
finds-grip = Wspinaczka

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } przy ścianie odbija cię od niej. Dwie ściany to już schody.

# en: Catch
finds-catch = Chwyt

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = Przyciągnięta maszyna zostaje teraz na linie. Wyceluj i rzuć nią: { KEY("attack") }.

# en: Pulse
finds-pulse = Impuls

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } zużywa energię na strzał, który uruchamia odległe przełączniki.

# en: Swing
finds-swing = Wahadło

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Trzymaj { KEY("tether") }, by zawisnąć na zaczepie. Puść, gdy się wznosisz, a polecisz.

# en: Discharge
finds-discharge = Wyładowanie

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") } przy zaczepionej linie ogłusza, zdejmuje osłony i zasila styki.

# en: Air Dash
finds-dash = Zryw

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } w powietrzu przenika bariery sygnału. Trafienie lub zaczepienie liny odnawia zryw.

# en: Blade
gear-blade = Ostrze

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } uderza, do trzech razy z rzędu.
    { KEY("up") } { KEY("attack") } podbija maszynę.
    { KEY("down") } { KEY("attack") } w powietrzu odbija cię od maszyn i kolców.

# en: Guard
gear-guard = Blok

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Trzymaj { KEY("guard") }, by blokować ataki z przodu.
    Zablokuj w chwili ciosu, by sparować: maszyna się zachwieje, a pocisk zawróci.

# en: Slide
gear-slide = Ślizg

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    { KEY("down") } w biegu to ślizg pod przeszkodą lub pociskiem. Skok ze ślizgu zachowuje pęd.
    { KEY("down") } { KEY("jump") } to zeskok z kreskowanej półki.

# en: Repair
gear-repair = Naprawa

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Trzymaj { KEY("interact") }, by zmienić energię w zdrowie. Trafienia i parowanie dają energię.

# en: Armour plate
gear-health = Płyta pancerza

# en: One more point of health, for good.
gear-health_about = Punkt zdrowia więcej, na stałe.

# en: Charge cell
gear-charge = Ogniwo

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Ogniwo energii więcej, na naprawy i osprzęt.

# en: Magnet
gear-mod_magnet = Magnes

# en: Loose scrap flies to you.
gear-mod_magnet_about = Złom sam do ciebie leci.

# en: Quick solder
gear-mod_mend = Szybki lut

# en: Repairs take half as long.
gear-mod_mend_about = Naprawa trwa o połowę krócej.

# en: Sonar
gear-mod_sonar = Sonar

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = Mapa pokazuje wszystko, co zostało do znalezienia w odwiedzonych miejscach.

# en: Siphon
gear-mod_siphon = Syfon

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Każda zniszczona maszyna daje energię.

# en: Overloader
gear-mod_volatile = Przeciążacz

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = Rzucona maszyna wybucha i rani wszystkie w pobliżu.

# en: Needle coil
gear-mod_pierce = Cewka igłowa

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Twoje strzały przebijają maszyny i lecą dalej.

# en: Mirror guard
gear-mod_mirror = Lustrzany blok

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Parowanie daje podwójną energię, a odbite pociski biją mocniej.

# en: Hot edge
gear-mod_edge = Gorąca stal

# en: Your blade hits harder.
gear-mod_edge_about = Twoje ostrze bije mocniej.

# en: Daisy chain
gear-mod_chain = Łańcuszek

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Gdy lina złapie maszynę, przeskakuje na następną i zwala ją z nóg.

# en: Slingshot
gear-mod_sling = Proca

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Naciśnij { KEY("tether") } ponownie w drodze do haka, a wystrzelisz poza niego.

# en: Snare guard
gear-mod_snare = Sidła

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Parowanie przyciąga napastnika, o ile nie jest za ciężki.

# en: Long line
gear-mod_reach = Przedłużacz

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Lina sięga prawie o jedną trzecią dalej.

# en: Heavy winch
gear-mod_winch = Wciągarka

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Lina przyciąga maszyny twojej wielkości, nawet jeśli się nie chwieją.

# en: Live wire
gear-mod_live = Pod prądem

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Lina razi każdą maszynę, której dotknie.

# en: Return spring
gear-mod_return = Sprężyna zwrotna

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = Rzucona maszyna wraca ci do ręki, jeśli coś z niej zostało.

# en: Earthing boots
gear-mod_stomp = Uziemione buty

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = Kopniak kończący lot na linie podrzuca wszystkie pobliskie maszyny.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Weź harpun Ody ze Strychu Kablowego.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Zejdź na ulicę, na Peron Siódmy.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Znajdź rękawice do wspinaczki w Zajezdni nr 3.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Dotrzyj do Linii Ekspresowej za Wiaduktem.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Weź sprzęg z wraku Pociągu.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Zejdź do kanału pod Peronem Siódmym.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Przeszukaj Park Cystern na zachód od śluzy.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Znajdź nurków na dnie kanału.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Dotrzyj do Wielkiego Zbiornika za Przepustami.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Dotrzyj do Hali Pomp za Śluzą nr 2.

# en: Take the Warden's coil.
objectives-discharge = Weź cewkę Strażnika.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Otwórz Odpływ na wschodnim końcu Hali Pomp.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Otwórz drzwi w Korzeniu: zasil trzy odnogi.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Wejdź na górę do Ody, do Chaty Radiowej.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Przejdź przez Pole Nasłuchu do Cichego Pokoju.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Zasil Odciągi nad Wichrowymi Schodami.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = Maszt jest zamknięty. Klucz jest w Kablowni u jego stóp.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Wejdź po Maszcie na Koronę.

# en: Cut your splice.
objectives-splice_cut = Przetnij swoje złącze.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Skocz i trzymaj { KEY("tether") }, by zawisnąć

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Oderwij

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Złap. { KEY("up") } + { KEY("attack") } rzuca w górę

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Rozbij przekaźniki

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Wyładowanie w pięść

# en: Jump, and { KEY("dash") } through it
bosses-dash = Skocz i przeleć na wylot: { KEY("dash") }

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Ściągnij go z haka

# en: Job ticket 4471
logs-log_ticket_title = Protokół nr 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Noc burzy, 03:12. Jedno złącze pod napięciem, niebieski do niebieskiego, u korzenia Iglicy. Wykonane po ciemku, w cztery minuty. Rubrykę z nazwiskiem wytarto i wypełniono na nowo: O. RENN.

# en: Notice to residents
logs-log_notice_title = Do mieszkańców

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = Na mocy Rozkazu Zero jednostki porządkowe usuną z ulic wszystkie przeszkody. Za hałas przepraszamy. Rozkaz wygasa po godzinie. Niżej, farbą: JEST CZWARTEK.

# en: Depot day book
logs-log_timetable_title = Dziennik zajezdni

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = Dzień 1: maszyny uprzątnęły gruz po burzy. Piękna robota. Dzień 2: kosze i ławki. Dzień 3: stragany. Dzień 4: jedna stanęła i długo mi się przyglądała. Wychodzę dziś wcześniej.

# en: Lost property
logs-log_passenger_title = Rzeczy znalezione

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Torba z narzędziami, sztuk jedna. Zostawiła ją siwa kobieta jadąca na wschód na dachu ostatniego pociągu. Na groźbę spisania protokołu odparła, że jeden już podpisała. Zapytana, po co jedzie, rzuciła: coś odkręcić.

# en: Duty log, storm night
logs-log_storm_title = Dyżur w noc burzy

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, wydano Rozkaz Zero. Maszyny czyszczą wloty. 03:00, woda wciąż rośnie, a rozkaz wygasa o 03:15. Trzeba nam sześciu godzin. 03:05, telefon do Renn. Jest na drugim końcu miasta, ale ma kogoś przy korzeniu. 03:16, pompy nadal chodzą.

# en: Chalked on a pipe
logs-log_pumps_title = Kredą na rurze

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = Pompy chodzą na tym samym sygnale co reszta. Odetnij go, a do rana Dzielnica będzie pod wodą. Jest tu dwanaście korb i od czterdziestu lat nikt żadnej nie ruszył. Zaczęłam je oliwić. M.

# en: High water
logs-log_ration_title = Wielka woda

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = Na zworniku, o dłoń poniżej bruku Dzielnicy, wydrapano kreskę z datą burzy. Obok: Nad tym spało dziewięćdziesiąt tysięcy ludzi. Temu, kto utrzymał pompy w ruchu: dziękuję.

# en: Oda's notebook, day 5
logs-log_join_title = Notes Ody, dzień 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Dotarłam do korzenia. Złącza nie ma: Korpus wciągnął je na maszt, na przechowanie. Widziałam, jak jedzie. Ciasne, równe, ani drucik nie odstaje. Liczyłam, że samo puści, ale za dobrze małą wyuczyłam.

# en: Order Zero, in full
logs-log_order_title = Rozkaz Zero, całość

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Usunąć wszystkie przeszkody. 2. Przeszkodą jest wszystko, co utrudnia wykonanie rozkazu. 3. Rozkaz wygasa, gdy tak wskaże zegar. Na marginesie, z dnia, gdy go spisano: Może dodać wyłącznik? I odpowiedź: Brak środków.

# en: Oda's notebook, day 7
logs-log_last_title = Notes Ody, dzień 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Wyżej nie wejdę. Jeśli to czytasz, Wren, wspinasz się lepiej ode mnie. Powiedziałam: niebieski do niebieskiego, i nie powiedziałam po co, bo spytałabyś o zegar i miałabyś rację. Zawsze pytaj.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } ciągnie za sznur. Nie zwalniaj

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } od przodu wyrywa tarczę.
    Malejący kwadrat to ciężki cios: trzeba go sparować

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Malejący kwadrat to ciężki cios. Przełamuje blok: naciśnij { KEY("guard") }, gdy się zamyka

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = Sznur jest za tobą. Skocz, obróć się i { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Rzuć maszyną w pękniętą ścianę

# en: Throw a machine onto the plate
arcade-plate = Rzuć maszynę na płytę

# en: Bring a machine with you for the next plate
arcade-carry = Zabierz maszynę na następną płytę

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } atak   { KEY("guard") } blok
    { KEY("tether") } lina   { KEY("shoot") } strzał

# en: Eight waves wait inside.
arena-waves = W środku czeka osiem fal.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = Trzymaj { KEY("tether") }, by bujać się na obręczy.

# en: Push the crate onto the plate
cable_loft-crate = Wepchnij skrzynię na płytę

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Przeczekaj iskry, potem bieg i ślizg: { KEY("down") }

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Stań przodem do haka. Gdy się podświetli, { KEY("tether") } ciągnie cię do niego

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = { KEY("tether") } w locie łapie kolejny hak. Trzymaj { KEY("up") }, by celować wyżej

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Zamknięte. Wyjście górą, po hakach

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Stań przodem do małej maszyny: { KEY("tether") } ją przyciąga. Potem { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Poczekaj na ruchomy hak, potem { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = W górę po hakach. { KEY("tether") } przecina złącze

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Trzymaj { KEY("down") }, by zanurkować w nurt

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = Płynąc, złap Minoga: { KEY("tether") }. Przeciągnie cię przez każdy nurt

# en: Shoot the target to turn the current round
culverts-turn = Strzel w cel, by odwrócić nurt

# en: Return main, one way
culverts-back = Powrót, jeden kierunek

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Za ciężki: { KEY("tether") } ciągnie cię do niego z kopniakiem.
    Czerwony krzyżyk: zrób unik

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = Na czerwony krzyżyk nie działa blok ani parowanie. Odskocz lub złap hak

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Skocz na ścianę i znów { KEY("jump") }, by odbijać się między ścianami

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } łapie hak nad głową

# en: Wait for the hanging load, and kick off its side
depot-load = Poczekaj na wiszący ładunek i odbij się od niego

# en: Throw a machine across the spikes, onto the plate
depot-plate = Rzuć maszynę nad kolcami na płytę

# en: Cross the bands between their beats
dish_array-band = Mijaj pasma, gdy gasną

# en: { KEY("down") } while running slides under a band
dish_array-slide = { KEY("down") } w biegu to ślizg pod pasmem

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } w styk przestraja pasma

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = Z półki { KEY("shoot") } przez szczelinę nad drzwiami

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = POSTÓJ POCIĄGU NR 9. NIE BUDZIĆ.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } łapie małą maszynę, a { KEY("attack") } nią rzuca

# en: A thrown machine breaks a cracked wall
express_line-wall = Rzucona maszyna rozbija pękniętą ścianę

# en: Nowhere to go but down
fault-stand = Stąd tylko w dół

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Trzymaj { KEY("down") }, by oprzeć się wichurze

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } w prąd powietrza, a cię uniesie

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") }, potem trzymaj { KEY("up") } + { KEY("tether") },
    by wisieć na Latawcu, aż spadnie

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    Przewód Latawca to osłona.
    { KEY("up") } + { KEY("tether") } w Latawiec, potem { KEY("shoot") }
    puszcza prąd po przewodzie

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    { KEY("dash") } przez każdą barierę,
    gdy niesie cię wiatr

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") }, potem { KEY("tether") } w Drona, by przelecieć dalej

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } i trzymaj { KEY("tether") }, by jechać na haku

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } w locie odbija cię od Drona

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Te drzwi nie mają zasilania.
    Wciągarka jest niżej, na zachodzie

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    Stań, a { KEY("tether") } złapie Drona.
    { KEY("attack") } rzuca nim w pękniętą ścianę

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } bieg, { KEY("jump") } skok

# en: Push the crate
gym-crate = Pchnij skrzynię

# en: Steps: 1, 2, 3, 4
gym-steps = Stopnie: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Pochylnie: { KEY("down") } ślizg

# en: Hold { KEY("jump") } for gaps
gym-gaps = Trzymaj { KEY("jump") } nad dziurą

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } kucanie lub ślizg

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } wspinaczka

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } zeskok

# en: Wall jump
gym-wall = Skok od ściany

# en: Lifts
gym-lifts = Windy

# en: Pistons
gym-pistons = Tłoki

# en: One-way lift
gym-one_way = Winda w jedną stronę

# en: Rising water
gym-water = Przybór wody

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Tylko parowanie przełamie jego blok.
    Wypatruj nad nim kręgu
    i od razu naciśnij { KEY("guard") }

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = Blok przełamany. Atakuj i trzymaj { KEY("guard") }, by się zasłonić

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } w ostatniej chwili odbija pocisk. Albo kucnij: { KEY("down") }

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } w locie: odbicie.
    Potem uciekaj: czerwony krzyżyk wymaga uniku

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Podbicie

# en: Hold { KEY("interact") } Repair
lantern_street-repair = Trzymaj { KEY("interact") } Naprawa

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = KABLOWNIA. Zmiany są nagrywane w celach szkoleniowych.

# en: The way up opens from the Line Shed, to the east
mast-locked = Drogę w górę otwiera się z Kablowni, na wschodzie

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = ODPŁYW. JEDEN KIERUNEK. ZAKAZ KĄPIELI

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Płyń i { KEY("tether") } w Minoga, a weźmie cię na hol

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } w cel zatrzymuje tłoki

# en: Stop the rams low, and cross on top
piston_gallery-low = Zatrzymaj tłoki nisko i przejdź górą

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = Trzymaj { KEY("tether") }, by wisieć. { KEY("up") } skraca linę.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = NIE WRZUCAĆ DRONÓW DO WLOTÓW

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") }, potem { KEY("shoot") } zdejmuje osłonę

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } w styk, by otworzyć Odpływ

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = Styk u góry uruchamia windę do śluzy

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Ten właz otwiera się od góry.
    Wróć na dół i otwórz wschodnie drzwi Korzenia

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Skocz i trzymaj { KEY("tether") }, by bujać się na obręczy. Puść, by polecieć

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Puść obręcz i znów trzymaj { KEY("tether") }, by złapać następną

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = Gdy się bujasz, { KEY("up") } skraca linę

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } w sprężynę wystrzeli cię dalej

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Skok

# en: Hold { KEY("jump") } to go higher
rooftops-leap = Trzymaj { KEY("jump") }, by skoczyć wyżej

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } w biegu: ślizg

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } ze ślizgu niesie dalej

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Zeskok z kreskowanej półki

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Atak

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Ta roleta przerdzewiała.
    Rozbij ją: dwa razy { KEY("attack") }

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    Nie trzeba ruszać skrzyni.
    { KEY("jump") }, by ją przeskoczyć

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Pociągnij za sznur, by otworzyć właz

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } ściąga Drona. Najpierw skocz, a posłuży za hak

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Rozbujaj się, puść
    i w locie { KEY("tether") } w styk

# en: Three branches feed this door
root-three = Prąd płynie do tych drzwi z trzech odnóg

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    Dolny styk otwiera właz.
    Górny zasila obręcze

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    Sekator blokuje każdy cios.
    { KEY("tether") } w niego: tnąc linę, zatnie się

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Gdy się zatnie, { KEY("tether") } go przyciąga.
    Potem { KEY("down") } + { KEY("attack") } wbija go w ziemię

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } w styk: zasila
    obręcze przez sześć sekund

# en: The tide comes back
sluice-tide = Przypływ wróci

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } zrywa blachę z Dragi

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } odrzuca blachę

# en: The drain is below, in the cellar
stop_seven-cellar = Kanał jest niżej, w piwnicy

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } w Zwiadowcę, obrót do pękniętej ściany i rzut: { KEY("attack") }

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Trzymaj { KEY("down") }, by przepłynąć pod ścianą

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = Z brzegu { KEY("tether") } wyławia Minoga. Na lądzie jest bezradny

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Złap Drona, potem { KEY("down") } + { KEY("attack") } przebija nim pękniętą podłogę

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = Zawór otwiera właz i zalewa szyb

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Poczekaj, aż woda wzbierze, i przepłyń pod ścianą

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } w styk, by uruchomić windę

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } strzela z impulsatora

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Strzel w cel nad drzwiami. { KEY("up") } celuje wyżej

# en: Shoot the target to fill this tank
tank_farm-header = Strzel w cel, by napełnić tę cysternę

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Strzel w cel przez szczelinę i pędź do drzwi

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = Kabina to też ściana. Odbijaj się między nią a szybem

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") }, potem { KEY("dash") },
    by przeniknąć barierę

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    Zaczepienie liny { KEY("tether") }
    odnawia zryw

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Złapanie lub trafienie Drona
    też odnawia zryw

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") } i { KEY("shoot") } w cel
    przez szczelinę

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } łapie Zwiadowcę.
    { KEY("attack") } rzuca go na płytę

# en: The line is held. Its lever is up the ladder
viaduct-points = Ruch wstrzymany. Dźwignia jest na szczycie drabiny

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Jedź na dachu pociągu. Kucanie: { KEY("down") }

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Unika ostrza i kontruje. Naciśnij { KEY("guard") }, gdy kwadrat się zamyka
