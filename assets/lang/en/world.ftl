### The names of people and places, the gear, the objectives, the signs and the logs.

## People and bosses

people-wren = Wren
people-signal = The Signal
people-radio = Oda, by radio
people-fixer = Bax
people-vendor = Auntie Sum
people-diver = Marl
people-tinker = Pim
people-operator = Oda
people-monk = Brother Ohm
people-pursuit_engine = Pursuit Engine
people-pump_warden = Pump Warden
people-linesman = The Linesman
people-command_chassis = Command Chassis

## Areas

areas-transit = Transit Ward
areas-floodworks = Floodworks
areas-spire = Broadcast Spire

## Rooms

rooms-gym = Practice Yard
rooms-arena = Proving Floor
rooms-rooftops = Tin Roofs
rooms-cable_loft = The Cable Loft
rooms-lantern_street = Lantern Street
rooms-tenement = Stack Nineteen
rooms-stop_seven = Stop Seven
rooms-arcade = Shutter Arcade
rooms-depot = Depot Three
rooms-viaduct = The Viaduct
rooms-express_line = The Express Line
rooms-storm_drain = The Storm Drain
rooms-dry_dock = The Dry Dock
rooms-sluice = Number Two Sluice
rooms-tank_farm = The Tank Farm
rooms-piston_gallery = The Ram Gallery
rooms-culverts = The Culverts
rooms-surge_shaft = The Surge Shaft
rooms-reservoir = The Great Reservoir
rooms-outfall = The Outfall
rooms-pump_hall = The Pump Hall
rooms-root = The Root
rooms-fault = The Crystal Fault
rooms-relay_hut = The Relay Hut
rooms-gale_steps = The Gale Steps
rooms-dish_array = The Listening Field
rooms-vault = The Quiet Room
rooms-guy_wires = The Guy Wires
rooms-mast = The Mast
rooms-line_shed = The Line Shed
rooms-crown = The Crown

## The timed courses

courses-washing = Washing Day
courses-hoist = Goods Inward
courses-arches = Dry Feet
courses-weirs = The Fish Ladder
courses-flock = Migration
courses-trunk = Trunk Call

## The unlocks

finds-tether = Tether
finds-tether_about = { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-grip = Grip
finds-grip_about = { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-catch = Catch
finds-catch_about = A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-pulse = Pulse
finds-pulse_about = { KEY("shoot") } spends charge on a shot that works far switches.
finds-swing = Swing
finds-swing_about = Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-discharge = Discharge
finds-discharge_about = { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-dash = Air Dash
finds-dash_about = { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.

## What the hero starts with, upgrades and modules

gear-blade = Blade
gear-blade_about =
    { KEY("attack") } strikes, up to three in a row.
    { KEY("up") } { KEY("attack") } launches a machine.
    { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-guard = Guard
gear-guard_about =
    Hold { KEY("guard") } to block what comes from the front.
    Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-slide = Slide
gear-slide_about =
    { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
    { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-repair = Repair
gear-repair_about = Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-health = Armour plate
gear-health_about = One more point of health, for good.
gear-charge = Charge cell
gear-charge_about = One more cell of charge, for repairs and for your rig.
gear-mod_magnet = Magnet
gear-mod_magnet_about = Loose scrap flies to you.
gear-mod_mend = Quick solder
gear-mod_mend_about = Repairs take half as long.
gear-mod_sonar = Sonar
gear-mod_sonar_about = Your map marks every find that is left in the places you have been.
gear-mod_siphon = Siphon
gear-mod_siphon_about = Each machine that you destroy gives you charge.
gear-mod_volatile = Overloader
gear-mod_volatile_about = A machine that you throw bursts, and hurts all those near it.
gear-mod_pierce = Needle coil
gear-mod_pierce_about = Your shots pass through machines and fly on.
gear-mod_mirror = Mirror guard
gear-mod_mirror_about = Parries give double charge, and reflected shots hit harder.
gear-mod_edge = Hot edge
gear-mod_edge_about = Your blade hits harder.
gear-mod_chain = Daisy chain
gear-mod_chain_about = When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_sling = Slingshot
gear-mod_sling_about = Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_snare = Snare guard
gear-mod_snare_about = A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_reach = Long line
gear-mod_reach_about = Your cable reaches nearly a third further.
gear-mod_winch = Heavy winch
gear-mod_winch_about = Your cable pulls in machines of your own size without staggering them first.
gear-mod_live = Live wire
gear-mod_live_about = Your cable shocks every machine that it crosses.
gear-mod_return = Return spring
gear-mod_return_about = A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_stomp = Earthing boots
gear-mod_stomp_about = The kick at the end of a reel throws every machine near it into the air.

## Objectives

objectives-tether = Fetch Oda's tether from the Cable Loft.
objectives-seen_stop_seven = Reach Stop Seven, down on the street.
objectives-grip = Find the climbing gloves in Depot Three.
objectives-pursuit_engine = Reach the Express Line, beyond the Viaduct.
objectives-catch = Take the coupler from the Engine's wreck.
objectives-storm_drain_floor = Go down the drain under Stop Seven.
objectives-pulse = Search the Tank Farm, west of the sluice.
objectives-met_diver = Find the divers at the foot of the drain.
objectives-swing = Reach the Great Reservoir, past the Culverts.
objectives-pump_warden = Reach the Pump Hall, beyond Number Two Sluice.
objectives-discharge = Take the Warden's coil.
objectives-outfall_open = Open the Outfall, at the east end of the Pump Hall.
objectives-root_heart = Open the door in the Root: power its three branches.
objectives-seen_relay_hut = Climb the mountain to Oda, at the Relay Hut.
objectives-dash = Cross the Listening Field to the Quiet Room.
objectives-wires_live = Power the Guy Wires, above the Gale Steps.
objectives-mast_gate = The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-command_chassis = Climb the Mast to the Crown.
objectives-splice_cut = Cut your splice.

## Advice during a boss fight

bosses-hang = Jump and hold { KEY("tether") } to hang clear
bosses-pull = { KEY("tether") } Tear it off
bosses-throw = { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-shoot = { KEY("shoot") } Break the relays
bosses-discharge = { KEY("tether") } Discharge into the fist
bosses-dash = Jump, and { KEY("dash") } through it
bosses-pull_down = { KEY("tether") } Pull it off its hook

## Logs

logs-log_ticket_title = Job ticket 4471
logs-log_ticket = Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_notice_title = Notice to residents
logs-log_notice = Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_timetable_title = Depot day book
logs-log_timetable = Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_passenger_title = Lost property
logs-log_passenger = One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_storm_title = Duty log, storm night
logs-log_storm = 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_pumps_title = Chalked on a pipe
logs-log_pumps = The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_ration_title = High water
logs-log_ration = A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_join_title = Oda's notebook, day 5
logs-log_join = Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_order_title = Order Zero, in full
logs-log_order = 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_last_title = Oda's notebook, day 7
logs-log_last = This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.

## Signs, by room

arcade-run = { KEY("tether") } pulls the cord. Don't stop running
arcade-behind =
    { KEY("tether") } from the front tears off a shield.
    A closing square is a heavy blow: only a parry stops it
arcade-heavy = A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-turn = The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-cracks = Throw a machine at the cracked wall
arcade-plate = Throw a machine onto the plate
arcade-carry = Bring a machine with you for the next plate
arena-blade =
    { KEY("attack") } strike   { KEY("guard") } guard
    { KEY("tether") } cable   { KEY("shoot") } shoot
arena-waves = Eight waves wait inside.
arena-swing = Hold { KEY("tether") } to swing from a ring.
cable_loft-crate = Push the crate onto the plate
cable_loft-crawl = Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-fire = Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-again = { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-sealed = Sealed. The way out is up, by the hooks
cable_loft-fetch = Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-wait = Let the moving hook come to you, then { KEY("tether") }
crown-splice = Up the hooks. { KEY("tether") } cuts the splice
culverts-dive = Hold { KEY("down") } to dive into the current
culverts-tow = While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-turn = Shoot the target to turn the current round
culverts-back = Return main, one way
depot-heavy =
    Too heavy to pull: { KEY("tether") } reels you in to kick it.
    A red cross must be dodged
depot-cross = No guard or parry stops a red cross. Jump clear, or take a hook
depot-grip = Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-hook = { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-load = Wait for the hanging load, and kick off its side
depot-plate = Throw a machine across the spikes, onto the plate
dish_array-band = Cross the bands between their beats
dish_array-slide = { KEY("down") } while running slides under a band
dish_array-swap = { KEY("tether") } the conduit to retune the bands
dry_dock-door = From the ledge, { KEY("shoot") } through the slot over the door
express_line-warning = ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-throw = { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-wall = A thrown machine breaks a cracked wall
fault-stand = Nowhere to go but down
gale_steps-gust = Hold { KEY("down") } to brace against a gust
gale_steps-lift = { KEY("jump") } into the updraft to ride it
gale_steps-kite =
    { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
    to hang from the Kite until it falls
gale_steps-wires =
    The Kite's wire is a shield.
    { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
    sends a shock down the wire
gale_steps-flue =
    { KEY("dash") } through each barrier
    as the wind lifts you
guy_wires-drone = { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-hang = { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-bounce = { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-dead =
    This door has no power.
    Its winch is below, to the west
guy_wires-throw =
    Stand, and { KEY("tether") } catches a Drone.
    { KEY("attack") } throws it at the cracked wall
gym-run = { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-crate = Push the crate
gym-steps = Steps: 1, 2, 3, 4
gym-slopes = Slopes: { KEY("down") } slides
gym-gaps = Hold { KEY("jump") } for gaps
gym-crouch = { KEY("down") } crouches or slides
gym-ladder = { KEY("up") } climbs
gym-drop = { KEY("down") } { KEY("jump") } drops
gym-wall = Wall jump
gym-lifts = Lifts
gym-pistons = Pistons
gym-one_way = One-way lift
gym-water = Rising water
lantern_street-parry =
    Only a parry opens its guard.
    Watch for a ring above it, and
    press { KEY("guard") } as soon as you see it
lantern_street-guard = Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-reflect = { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } in the air: Bounce.
    Then get clear: a red cross is a blow that must be dodged
lantern_street-launch = { KEY("up") } + { KEY("attack") } Launch
lantern_street-repair = Hold { KEY("interact") } Repair
line_shed-notice = LINE SHED. Shifts are recorded for training purposes.
mast-locked = The way up opens from the Line Shed, to the east
outfall-intake = OUTFALL. ONE WAY. NO BATHING
outfall-tow = Swim, and { KEY("tether") } the Lamprey for a tow
piston_gallery-stop = { KEY("shoot") } at the target stops the rams
piston_gallery-low = Stop the rams low, and cross on top
pump_hall-hang = Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-notice = KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-strip = { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-conduit = { KEY("tether") } the conduit to open the Outfall
pump_hall-lift = The conduit overhead wakes the lift to the sluice
relay_hut-bolted =
    This hatch opens from above.
    Go back down, and open the Root's east door
reservoir-swing = Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-chain = Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-reel = While you swing, { KEY("up") } shortens the cable
reservoir-sling = { KEY("tether") } a spring to be slung past it
rooftops-jump = { KEY("jump") } Jump
rooftops-leap = Hold { KEY("jump") } to go higher
rooftops-slide = { KEY("down") } while running: Slide
rooftops-slide_jump = { KEY("jump") } out of a slide goes further
rooftops-drop = { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-strike = { KEY("attack") } Strike
rooftops-shutter =
    This shutter is rusted through.
    { KEY("attack") } twice breaks it
rooftops-crate =
    No need to move the crate.
    { KEY("jump") } over it
rooftops-cord = { KEY("tether") } Pull the cord to open the hatch
rooftops-drone = { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
root-air =
    Swing, let go, and
    { KEY("tether") } the conduit in mid-air
root-three = Three branches feed this door
root-pair =
    The lower conduit opens the hatch.
    The upper one powers the rings
root-bait =
    A Shear blocks every blow.
    { KEY("tether") } at it: cutting the cable jams it
root-jammed =
    While it is jammed, { KEY("tether") } pulls it in.
    Then { KEY("down") } + { KEY("attack") } slams it
root-timer =
    { KEY("tether") } the conduit: it powers
    the rings for six seconds
sluice-tide = The tide comes back
sluice-tear = { KEY("tether") } tears a plate off the Dredger
sluice-throw = { KEY("attack") } throws the plate back
stop_seven-cellar = The drain is below, in the cellar
stop_seven-throw = { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
storm_drain-dive = Hold { KEY("down") } to dive under the wall
storm_drain-fish = From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-slam = Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
surge_shaft-main = The valve opens the hatch, and floods the shaft
surge_shaft-wait = Let the water rise, then dive under the wall
surge_shaft-lift = { KEY("tether") } the conduit to wake the lift
tank_farm-fire = { KEY("shoot") } fires the pulse driver
tank_farm-pulse = Shoot the target over the door. { KEY("up") } aims higher
tank_farm-header = Shoot the target to fill this tank
tank_farm-slot = Shoot the target through the slot, then make for the door
tenement-car = The lift car is a wall too. Kick between it and the shaft
vault-dash =
    { KEY("jump") }, then { KEY("dash") }
    to dash through a barrier
vault-again =
    Latching on with { KEY("tether") }
    gives the dash back
vault-drones =
    Latching or hitting a Drone
    gives the dash back too
vault-slot =
    { KEY("jump") }, and { KEY("shoot") } along
    the slot at the target
vault-plate =
    { KEY("tether") } catches the Scout.
    { KEY("attack") } throws it onto the plate
viaduct-points = The line is held. Its lever is up the ladder
viaduct-board = Ride a train's roof. { KEY("down") } to duck
viaduct-duelist = It dodges the blade, then answers. Press { KEY("guard") } as the square closes
