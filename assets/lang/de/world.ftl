### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Wren

# en: The Signal
people-signal = Das Signal

# en: Oda, by radio
people-radio = Oda, per Funk

# en: Bax
people-fixer = Bax

# en: Auntie Sum
people-vendor = Tante Sum

# en: Marl
people-diver = Marl

# en: Pim
people-tinker = Pim

# en: Oda
people-operator = Oda

# en: Brother Ohm
people-monk = Bruder Ohm

# en: Pursuit Engine
people-pursuit_engine = Hetzlok

# en: Pump Warden
people-pump_warden = Pumpenwächter

# en: The Linesman
people-linesman = Strippenzieher

# en: Command Chassis
people-command_chassis = Kommandochassis

# en: Transit Ward
areas-transit = Bahnviertel

# en: Floodworks
areas-floodworks = Flutwerk

# en: Broadcast Spire
areas-spire = Sendeturm

# en: Practice Yard
rooms-gym = Übungshof

# en: Proving Floor
rooms-arena = Prüfstand

# en: Tin Roofs
rooms-rooftops = Blechdächer

# en: The Cable Loft
rooms-cable_loft = Kabelboden

# en: Lantern Street
rooms-lantern_street = Laternengasse

# en: Stack Nineteen
rooms-tenement = Block Neunzehn

# en: Stop Seven
rooms-stop_seven = Halt Sieben

# en: Shutter Arcade
rooms-arcade = Rolltorpassage

# en: Depot Three
rooms-depot = Depot Drei

# en: The Viaduct
rooms-viaduct = Viadukt

# en: The Express Line
rooms-express_line = Expresslinie

# en: The Storm Drain
rooms-storm_drain = Regenkanal

# en: The Dry Dock
rooms-dry_dock = Trockendock

# en: Number Two Sluice
rooms-sluice = Schleuse Zwei

# en: The Tank Farm
rooms-tank_farm = Tanklager

# en: The Ram Gallery
rooms-piston_gallery = Kolbengalerie

# en: The Culverts
rooms-culverts = Flutröhren

# en: The Surge Shaft
rooms-surge_shaft = Schwallschacht

# en: The Great Reservoir
rooms-reservoir = Hauptbecken

# en: The Outfall
rooms-outfall = Auslass

# en: The Pump Hall
rooms-pump_hall = Pumpenhalle

# en: The Root
rooms-root = Wurzel

# en: The Crystal Fault
rooms-fault = Kristallspalte

# en: The Relay Hut
rooms-relay_hut = Relaishütte

# en: The Gale Steps
rooms-gale_steps = Sturmtreppe

# en: The Listening Field
rooms-dish_array = Horchfeld

# en: The Quiet Room
rooms-vault = Ruheraum

# en: The Guy Wires
rooms-guy_wires = Spannseile

# en: The Mast
rooms-mast = Mast

# en: The Line Shed
rooms-line_shed = Leitungsschuppen

# en: The Crown
rooms-crown = Krone

# en: Washing Day
courses-washing = Waschtag

# en: Goods Inward
courses-hoist = Wareneingang

# en: Dry Feet
courses-arches = Trockene Füße

# en: The Fish Ladder
courses-weirs = Fischtreppe

# en: Migration
courses-flock = Vogelzug

# en: Trunk Call
courses-trunk = Ferngespräch

# en: Tether
finds-tether = Greifer

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } zieht dich zum markierten Haken oder holt eine leichte Maschine heran.

# en: Grip
finds-grip = Griff

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } an einer Wand stößt dich ab. Zwei Wände sind eine Treppe.

# en: Catch
finds-catch = Fang

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = Herangezogene Maschinen bleiben jetzt am Kabel. Zielen und mit { KEY("attack") } werfen.

# en: Pulse
finds-pulse = Impuls

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } verbraucht Ladung für einen Schuss, der ferne Schalter auslöst.

# en: Swing
finds-swing = Schwung

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Halte { KEY("tether") }, um an einem Anker zu hängen. Lass im Aufschwung los und flieg.

# en: Discharge
finds-discharge = Entladung

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") } bei eingehaktem Kabel betäubt, bricht Schilde und speist Anschlüsse.

# en: Air Dash
finds-dash = Luft-Dash

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } in der Luft durchquert Signalsperren. Treffen oder Einhaken lädt ihn neu.

# en: Blade
gear-blade = Klinge

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } schlägt zu, bis zu dreimal in Folge.
    { KEY("up") } { KEY("attack") } schleudert eine Maschine hoch.
    { KEY("down") } { KEY("attack") } in der Luft lässt dich von Maschinen und Stacheln abprallen.

# en: Guard
gear-guard = Block

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Halte { KEY("guard") }, um Angriffe von vorn zu blocken.
    Blocke genau beim Treffer, um zu parieren: Maschinen taumeln, Schüsse fliegen zurück.

# en: Slide
gear-slide = Rutschen

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    Mit { KEY("down") } rutschst du im Lauf durch Spalten und unter Schüssen durch. Spring ab, um das Tempo zu halten.
    { KEY("down") } { KEY("jump") } lässt dich durch gestrichelte Simse fallen.

# en: Repair
gear-repair = Reparatur

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Halte { KEY("interact") }, um Ladung in Leben zu verwandeln. Treffer und Paraden bringen Ladung.

# en: Armour plate
gear-health = Panzerplatte

# en: One more point of health, for good.
gear-health_about = Ein Lebenspunkt mehr, für immer.

# en: Charge cell
gear-charge = Ladezelle

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Eine Zelle Ladung mehr, für Reparaturen und deine Technik.

# en: Magnet
gear-mod_magnet = Magnet

# en: Loose scrap flies to you.
gear-mod_magnet_about = Loser Schrott fliegt dir zu.

# en: Quick solder
gear-mod_mend = Schnelllot

# en: Repairs take half as long.
gear-mod_mend_about = Reparaturen dauern halb so lang.

# en: Sonar
gear-mod_sonar = Sonar

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = Deine Karte zeigt alle übrigen Funde an Orten, wo du schon warst.

# en: Siphon
gear-mod_siphon = Zapfer

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Jede Maschine, die du zerstörst, bringt Ladung.

# en: Overloader
gear-mod_volatile = Überlader

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = Geworfene Maschinen bersten und schaden allen in ihrer Nähe.

# en: Needle coil
gear-mod_pierce = Nadelspule

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Deine Schüsse durchschlagen Maschinen und fliegen weiter.

# en: Mirror guard
gear-mod_mirror = Spiegelblock

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Paraden bringen doppelte Ladung, reflektierte Schüsse treffen härter.

# en: Hot edge
gear-mod_edge = Glutklinge

# en: Your blade hits harder.
gear-mod_edge_about = Deine Klinge trifft härter.

# en: Daisy chain
gear-mod_chain = Lichterkette

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Packt dein Kabel eine Maschine, springt es zur nächsten über und reißt sie um.

# en: Slingshot
gear-mod_sling = Schleuder

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Drück auf dem Weg zum Haken erneut { KEY("tether") }, und er schleudert dich weiter.

# en: Snare guard
gear-mod_snare = Fangblock

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Eine Parade zieht den Angreifer heran, wenn er nicht zu schwer ist.

# en: Long line
gear-mod_reach = Lange Leitung

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Dein Kabel reicht fast ein Drittel weiter.

# en: Heavy winch
gear-mod_winch = Lastwinde

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Dein Kabel holt Maschinen deiner Größe heran, auch wenn sie nicht taumeln.

# en: Live wire
gear-mod_live = Unter Strom

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Dein Kabel versetzt jeder Maschine, die es streift, einen Schlag.

# en: Return spring
gear-mod_return = Rückholfeder

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = Geworfene Maschinen kehren in deine Hand zurück, sofern etwas von ihnen übrig ist.

# en: Earthing boots
gear-mod_stomp = Erdungsstiefel

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = Der Tritt am Ende eines Kabelzugs wirft alle Maschinen ringsum in die Luft.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Hol Odas Greifer vom Kabelboden.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Geh zum Halt Sieben, unten an der Straße.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Finde die Kletterhandschuhe im Depot Drei.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Erreiche die Expresslinie hinter dem Viadukt.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Nimm die Kupplung aus dem Wrack der Lok.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Steig in den Regenkanal unter Halt Sieben.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Durchsuch das Tanklager westlich der Schleuse.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Finde die Taucher unten im Regenkanal.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Erreiche das Hauptbecken hinter den Flutröhren.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Erreiche die Pumpenhalle hinter Schleuse Zwei.

# en: Take the Warden's coil.
objectives-discharge = Nimm die Spule des Wächters.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Öffne den Auslass am Ostende der Pumpenhalle.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Öffne die Tür in der Wurzel: Setz ihre drei Zweige unter Strom.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Steig den Berg hinauf zu Oda in die Relaishütte.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Geh über das Horchfeld zum Ruheraum.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Setz die Spannseile über der Sturmtreppe unter Strom.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = Der Mast ist zu. Der Schlüssel ist unten im Leitungsschuppen.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Erklimm den Mast bis zur Krone.

# en: Cut your splice.
objectives-splice_cut = Kapp deinen Spleiß.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Spring und halte { KEY("tether") }, um oben zu hängen

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Reiß es ab

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Fang eine. { KEY("up") } + { KEY("attack") } wirft sie hoch

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Zerstör die Relais

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Entladung in die Faust

# en: Jump, and { KEY("dash") } through it
bosses-dash = Spring, und mit { KEY("dash") } hindurch

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Reiß ihn vom Haken

# en: Job ticket 4471
logs-log_ticket_title = Auftragsschein 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Sturmnacht, 03:12. Eine Verbindung unter Spannung, Blau an Blau, an der Wurzel des Turms. Im Dunkeln erledigt, in vier Minuten. Der Name im Feld „Gespleißt von“ wurde ausradiert und neu eingetragen: O. RENN.

# en: Notice to residents
logs-log_notice_title = An alle Anwohner

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = Gemäß Befehl Null räumen Wartungseinheiten alle Hindernisse von den Straßen. Wir bitten, den Lärm zu entschuldigen. Der Befehl erlischt nach einer Stunde. Darunter, gepinselt: ES IST DONNERSTAG.

# en: Depot day book
logs-log_timetable_title = Depot-Tagebuch

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = Tag 1: Die Maschinen haben die Sturmtrümmer geräumt. Saubere Arbeit. Tag 2: die Mülleimer und die Bänke. Tag 3: die Marktstände. Tag 4: Eine von ihnen stand da und hat mich lange angesehen. Ich mache heute früher Schluss.

# en: Lost property
logs-log_passenger_title = Fundsachen

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Eine Werkzeugtasche, vergessen von einer grauhaarigen Frau, die auf dem Dach des letzten Zuges nach Osten fuhr. Nach ihrem Schein gefragt, sagte sie, sie habe schon einen unterschrieben. Nach ihrem Ziel gefragt: etwas zurücknehmen.

# en: Duty log, storm night
logs-log_storm_title = Dienstbuch, Sturmnacht

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02:15, Befehl Null erteilt. Maschinen räumen die Einläufe. 03:00, Wasser steigt weiter, und der Befehl erlischt um 03:15. Wir brauchen sechs Stunden. 03:05, Renn angerufen. Sie ist am anderen Ende der Stadt, hat aber jemanden nahe der Wurzel. 03:16, Pumpen laufen noch.

# en: Chalked on a pipe
logs-log_pumps_title = Kreide auf einem Rohr

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = Die Pumpen hängen am selben Signal wie alle anderen. Kappt man es, steht das Viertel bis zum Morgen unter Wasser. Hier unten gibt es zwölf Handräder, und seit vierzig Jahren hat keiner eins gedreht. Ich habe angefangen, sie zu ölen. M.

# en: High water
logs-log_ration_title = Hochwasser

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = In den Schlussstein ist ein Strich geritzt, eine Handbreit unter dem Boden des Viertels, datiert auf die Sturmnacht. Daneben: Hier drüber schliefen neunzigtausend Menschen. Wer immer die Pumpen am Laufen hielt: danke.

# en: Oda's notebook, day 5
logs-log_join_title = Odas Notizbuch, Tag 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Wurzel erreicht. Die Verbindung ist weg: Das Chassis hat sie zur Sicherheit den Mast hochgezogen. Ich sah sie vorbeikommen. Fest, gleichmäßig, kein Draht steht ab. Ich hatte gehofft, sie gibt von selbst nach, aber ich habe die Kleine zu gut ausgebildet.

# en: Order Zero, in full
logs-log_order_title = Befehl Null, Wortlaut

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Alle Hindernisse räumen. 2. Hindernis ist, was diesen Befehl behindert. 3. Dieser Befehl endet, wenn seine Zeituhr es sagt. Am Rand, vom Tag des Entwurfs: Sollte es einen Schalter geben? Und die Antwort: Kein Budget.

# en: Oda's notebook, day 7
logs-log_last_title = Odas Notizbuch, Tag 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Höher komme ich nicht. Wenn du das liest, Wren, kletterst du besser als ich. Ich sagte Blau an Blau, und ich sagte nicht, warum, denn du hättest nach der Zeituhr gefragt, und du hättest recht gehabt. Frag immer.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } zieht die Leine. Bleib nicht stehen

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } von vorn reißt einen Schild ab.
    Schrumpfendes Quadrat: schwerer Schlag. Nur Parieren stoppt ihn

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Schrumpfendes Quadrat: schwerer Schlag. Er bricht den Block. Drück { KEY("guard") }, wenn es sich schließt

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = Die Leine ist hinter dir. Springen, umdrehen, { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Wirf eine Maschine gegen die rissige Wand

# en: Throw a machine onto the plate
arcade-plate = Wirf eine Maschine auf die Platte

# en: Bring a machine with you for the next plate
arcade-carry = Nimm eine Maschine für die nächste Platte mit

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } Angriff   { KEY("guard") } Block
    { KEY("tether") } Kabel   { KEY("shoot") } Schuss

# en: Eight waves wait inside.
arena-waves = Drinnen warten acht Wellen.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = Halte { KEY("tether") }, um an einem Ring zu schwingen.

# en: Push the crate onto the plate
cable_loft-crate = Schieb die Kiste auf die Platte

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Warte die Funken ab, lauf los und rutsch mit { KEY("down") } durch

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Sieh zu einem Haken. Ist er markiert, zieht { KEY("tether") } dich hin

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = Erneut { KEY("tether") } in der Luft: nächster Haken. Halte { KEY("up") }, um höher zu zielen

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Versiegelt. Raus geht es oben, über die Haken

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Sieh zu einer kleinen Maschine: { KEY("tether") } holt sie her. Dann { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Lass den fahrenden Haken kommen, dann { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = Die Haken hinauf. { KEY("tether") } kappt den Spleiß

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Halte { KEY("down") }, um in die Strömung zu tauchen

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = Im Wasser { KEY("tether") } auf ein Neunauge: Es schleppt dich durch jede Strömung

# en: Shoot the target to turn the current round
culverts-turn = Triff die Zielscheibe, um die Strömung umzukehren

# en: Return main, one way
culverts-back = Rücklauf, nur eine Richtung

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Zu schwer: { KEY("tether") } zieht dich zum Tritt heran.
    Einem roten Kreuz musst du ausweichen

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = Kein Block, keine Parade stoppt ein rotes Kreuz. Spring weg oder nimm einen Haken

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Spring an eine Wand, dann mit { KEY("jump") } von Wand zu Wand

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } greift einen Haken über dir

# en: Wait for the hanging load, and kick off its side
depot-load = Warte auf die hängende Last und stoß dich seitlich ab

# en: Throw a machine across the spikes, onto the plate
depot-plate = Wirf eine Maschine über die Stacheln auf die Platte

# en: Cross the bands between their beats
dish_array-band = Zwischen zwei Takten durch die Bänder

# en: { KEY("down") } while running slides under a band
dish_array-slide = Mit { KEY("down") } im Lauf unter einem Band durchrutschen

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } auf den Anschluss stimmt die Bänder um

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = Vom Sims aus: { KEY("shoot") } durch den Schlitz über der Tür

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = LOK 9 ABGESTELLT. NICHT WECKEN.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } fängt eine kleine Maschine, { KEY("attack") } wirft sie

# en: A thrown machine breaks a cracked wall
express_line-wall = Geworfene Maschinen brechen rissige Wände

# en: Nowhere to go but down
fault-stand = Von hier geht es nur abwärts

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Halte { KEY("down") }, um einer Bö zu trotzen

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } in den Aufwind, er trägt dich

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") }, dann { KEY("up") } + { KEY("tether") } halten:
    Häng am Drachen, bis er fällt

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    Der Draht des Drachens ist ein Schild.
    { KEY("up") } + { KEY("tether") } auf den Drachen, dann jagt
    { KEY("shoot") } Strom durch den Draht

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    Mit { KEY("dash") } durch jede Sperre,
    während der Wind dich hebt

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") }, dann { KEY("tether") } auf eine Drohne zieht dich vorbei

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") } und { KEY("tether") } halten, um am Haken mitzufahren

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } in der Luft: von einer Drohne abprallen

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Diese Tür hat keinen Strom.
    Ihre Winde ist unten, im Westen

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    Im Stand fängt { KEY("tether") } eine Drohne.
    { KEY("attack") } wirft sie gegen die rissige Wand

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } laufen, { KEY("jump") } springen

# en: Push the crate
gym-crate = Schieb die Kiste

# en: Steps: 1, 2, 3, 4
gym-steps = Stufen: 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Hänge: { KEY("down") } rutschen

# en: Hold { KEY("jump") } for gaps
gym-gaps = Lücken: { KEY("jump") } halten

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } ducken oder rutschen

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } klettern

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } fallen

# en: Wall jump
gym-wall = Wandsprung

# en: Lifts
gym-lifts = Aufzüge

# en: Pistons
gym-pistons = Kolben

# en: One-way lift
gym-one_way = Einbahn-Aufzug

# en: Rising water
gym-water = Wasser steigt

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Nur eine Parade öffnet seine Deckung.
    Achte auf den Ring über ihm und
    drück { KEY("guard") }, sobald du ihn siehst

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = Seine Deckung ist offen. Schlag zu, und halte { KEY("guard") } zum Blocken

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } im letzten Moment wirft Schüsse zurück. Oder { KEY("down") } zum Ducken

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } in der Luft: Abprallen.
    Dann weg: Ein rotes Kreuz heißt ausweichen

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Hochschlag

# en: Hold { KEY("interact") } Repair
lantern_street-repair = { KEY("interact") } halten: Reparieren

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = LEITUNGSSCHUPPEN. Schichten werden zu Schulungszwecken aufgezeichnet.

# en: The way up opens from the Line Shed, to the east
mast-locked = Der Aufstieg wird im Leitungsschuppen geöffnet, im Osten

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = AUSLASS. KEIN RÜCKWEG. BADEN VERBOTEN

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Schwimm, dann { KEY("tether") }: Das Neunauge schleppt dich

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } auf die Zielscheibe stoppt die Kolben

# en: Stop the rams low, and cross on top
piston_gallery-low = Stopp die Kolben unten und geh oben drüber

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = Halte { KEY("tether") } zum Hängen. { KEY("up") } kürzt das Kabel.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = LOSE DROHNEN VON DEN EINLÄUFEN FERNHALTEN

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") }, dann { KEY("shoot") } bricht einen Schild

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } auf den Anschluss öffnet den Auslass

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = Der Anschluss oben weckt den Aufzug zur Schleuse

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Diese Luke öffnet sich von oben.
    Geh wieder runter und öffne die Osttür der Wurzel

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Spring und halte { KEY("tether") }, um am Ring zu schwingen. Lass los und flieg

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Lass einen Ring los und halte { KEY("tether") } für den nächsten

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = Beim Schwingen kürzt { KEY("up") } das Kabel

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } auf eine Feder schleudert dich vorbei

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Springen

# en: Hold { KEY("jump") } to go higher
rooftops-leap = Halte { KEY("jump") } für mehr Höhe

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } im Lauf: Rutschen

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } aus dem Rutschen trägt weiter

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Durch gestrichelte Simse fallen

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Zuschlagen

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Dieses Rolltor ist durchgerostet.
    Zweimal { KEY("attack") }, und es bricht

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    Die Kiste kann stehen bleiben.
    Spring mit { KEY("jump") } darüber

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Zieh die Leine, um die Luke zu öffnen

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } holt eine Drohne herunter. Spring vorher, und sie taugt als Haken

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Schwingen, loslassen und im Flug
    { KEY("tether") } auf den Anschluss

# en: Three branches feed this door
root-three = Drei Zweige speisen diese Tür

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    Der untere Anschluss öffnet die Luke.
    Der obere speist die Ringe

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    Eine Schere blockt jeden Schlag.
    { KEY("tether") } auf sie: Kappt sie das Kabel, klemmt sie

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Solange sie klemmt, holt { KEY("tether") } sie her.
    { KEY("down") } + { KEY("attack") } schmettert sie zu Boden

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } auf den Anschluss: Er speist
    die Ringe sechs Sekunden lang

# en: The tide comes back
sluice-tide = Die Flut kommt wieder

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } reißt dem Bagger eine Platte ab

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } wirft die Platte zurück

# en: The drain is below, in the cellar
stop_seven-cellar = Der Regenkanal ist unten, im Keller

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } auf den Späher, zur rissigen Wand drehen, mit { KEY("attack") } werfen

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Halte { KEY("down") }, um unter der Wand durchzutauchen

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = Vom Ufer aus angelt { KEY("tether") } ein Neunauge. An Land ist es hilflos

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Fang die Drohne. { KEY("down") } + { KEY("attack") } schmettert sie durch den rissigen Boden

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = Das Ventil öffnet die Luke und flutet den Schacht

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Lass das Wasser steigen, dann tauch unter der Wand durch

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } auf den Anschluss weckt den Aufzug

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } feuert den Impulsgeber ab

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Triff die Zielscheibe über der Tür. { KEY("up") } zielt höher

# en: Shoot the target to fill this tank
tank_farm-header = Triff die Zielscheibe, um den Tank zu füllen

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Triff die Zielscheibe durch den Schlitz, dann ab zur Tür

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = Auch die Kabine ist eine Wand. Spring zwischen ihr und dem Schacht hoch

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") }, dann mit { KEY("dash") }
    durch eine Sperre

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    Einhaken mit { KEY("tether") }
    lädt den Dash neu

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Eine Drohne greifen oder treffen
    lädt den Dash auch neu

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") }, und { KEY("shoot") } durch den
    Schlitz auf die Zielscheibe

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } fängt den Späher.
    { KEY("attack") } wirft ihn auf die Platte

# en: The line is held. Its lever is up the ladder
viaduct-points = Strecke gesperrt. Der Hebel ist oben an der Leiter

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Fahr auf dem Zugdach mit. { KEY("down") } zum Ducken

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Er weicht der Klinge aus und kontert. Drück { KEY("guard") }, wenn sich das Quadrat schließt
