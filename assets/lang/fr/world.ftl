### Model-translated, and not reviewed. The comment above each message is the English that it was translated from.

# en: Wren
people-wren = Wren

# en: The Signal
people-signal = Le Signal

# en: Oda, by radio
people-radio = Oda, par radio

# en: Bax
people-fixer = Bax

# en: Auntie Sum
people-vendor = Tata Sum

# en: Marl
people-diver = Marl

# en: Pim
people-tinker = Pim

# en: Oda
people-operator = Oda

# en: Brother Ohm
people-monk = Frère Ohm

# en: Pursuit Engine
people-pursuit_engine = Loco de chasse

# en: Pump Warden
people-pump_warden = Garde-pompes

# en: The Linesman
people-linesman = Le Lignard

# en: Command Chassis
people-command_chassis = Châssis de commande

# en: Transit Ward
areas-transit = Quartier du Rail

# en: Floodworks
areas-floodworks = Grandes Eaux

# en: Broadcast Spire
areas-spire = Flèche hertzienne

# en: Practice Yard
rooms-gym = Cour d'exercice

# en: Proving Floor
rooms-arena = Banc d'essai

# en: Tin Roofs
rooms-rooftops = Toits de tôle

# en: The Cable Loft
rooms-cable_loft = Grenier à câbles

# en: Lantern Street
rooms-lantern_street = Rue des Lanternes

# en: Stack Nineteen
rooms-tenement = Bloc Dix-Neuf

# en: Stop Seven
rooms-stop_seven = Arrêt Sept

# en: Shutter Arcade
rooms-arcade = Passage des Volets

# en: Depot Three
rooms-depot = Dépôt Trois

# en: The Viaduct
rooms-viaduct = Viaduc

# en: The Express Line
rooms-express_line = Ligne express

# en: The Storm Drain
rooms-storm_drain = Collecteur

# en: The Dry Dock
rooms-dry_dock = Cale sèche

# en: Number Two Sluice
rooms-sluice = Écluse Deux

# en: The Tank Farm
rooms-tank_farm = Parc à cuves

# en: The Ram Gallery
rooms-piston_gallery = Galerie des pistons

# en: The Culverts
rooms-culverts = Conduites

# en: The Surge Shaft
rooms-surge_shaft = Puits de crue

# en: The Great Reservoir
rooms-reservoir = Grand Réservoir

# en: The Outfall
rooms-outfall = Exutoire

# en: The Pump Hall
rooms-pump_hall = Salle des pompes

# en: The Root
rooms-root = Racine

# en: The Crystal Fault
rooms-fault = Faille de cristal

# en: The Relay Hut
rooms-relay_hut = Cabane du relais

# en: The Gale Steps
rooms-gale_steps = Marches du vent

# en: The Listening Field
rooms-dish_array = Champ d'écoute

# en: The Quiet Room
rooms-vault = Chambre sourde

# en: The Guy Wires
rooms-guy_wires = Haubans

# en: The Mast
rooms-mast = Mât

# en: The Line Shed
rooms-line_shed = Remise des lignes

# en: The Crown
rooms-crown = Couronne

# en: Washing Day
courses-washing = Jour de lessive

# en: Goods Inward
courses-hoist = Arrivage

# en: Dry Feet
courses-arches = À pied sec

# en: The Fish Ladder
courses-weirs = Passe à poissons

# en: Migration
courses-flock = Migration

# en: Trunk Call
courses-trunk = Interurbain

# en: Tether
finds-tether = Grappin

# en: { KEY("tether") } reels you to the marked hook, or pulls in a light machine.
finds-tether_about = { KEY("tether") } vous hisse au crochet marqué, ou attire une machine légère.

# en: Grip
finds-grip = Prise

# en: { KEY("jump") } against a wall kicks away from it. Two walls make a stair.
finds-grip_about = { KEY("jump") } contre un mur pour y prendre appui. Deux murs font un escalier.

# en: Catch
finds-catch = Capture

# en: A machine that you pull now stays on the cable. Aim, and { KEY("attack") } throws it.
finds-catch_about = Une machine attirée reste désormais au bout du câble. Visez, et { KEY("attack") } la lance.

# en: Pulse
finds-pulse = Impulsion

# en: { KEY("shoot") } spends charge on a shot that works far switches.
finds-pulse_about = { KEY("shoot") } dépense de la charge pour un tir qui actionne les interrupteurs éloignés.

# en: Swing
finds-swing = Balancier

# en: Hold { KEY("tether") } to hang from an anchor. Let go on the rise to fly.
finds-swing_about = Maintenez { KEY("tether") } pour vous suspendre à un ancrage. Lâchez en montant pour voler.

# en: Discharge
finds-discharge = Décharge

# en: { KEY("shoot") } with the cable attached stuns, strips shields and powers conduits.
finds-discharge_about = { KEY("shoot") }, câble accroché, étourdit, ôte les boucliers et alimente les bornes.

# en: Air Dash
finds-dash = Ruée

# en: { KEY("dash") } in the air passes signal barriers. A hit or a latch gives it back.
finds-dash_about = { KEY("dash") } en l'air traverse les barrières de signal. Frapper ou s'accrocher la recharge.

# en: Blade
gear-blade = Lame

# en: { KEY("attack") } strikes, up to three in a row.
# en: { KEY("up") } { KEY("attack") } launches a machine.
# en: { KEY("down") } { KEY("attack") } in the air bounces you off machines and spikes.
gear-blade_about =
    { KEY("attack") } frappe, jusqu'à trois fois de suite.
    { KEY("up") } { KEY("attack") } projette une machine en l'air.
    { KEY("down") } { KEY("attack") } en l'air fait rebondir sur les machines et les pics.

# en: Guard
gear-guard = Garde

# en: Hold { KEY("guard") } to block what comes from the front.
# en: Raise it just as the blow lands to parry: that staggers a machine and sends a shot back.
gear-guard_about =
    Maintenez { KEY("guard") } pour bloquer ce qui vient de face.
    Levez la garde juste à l'impact pour parer : la machine vacille, le tir est renvoyé.

# en: Slide
gear-slide = Glissade

# en: { KEY("down") } while running slides under low gaps and shots. Jump out of it to keep the speed.
# en: { KEY("down") } { KEY("jump") } drops through a dashed ledge.
gear-slide_about =
    { KEY("down") } en courant glisse sous les obstacles et les tirs. Sautez pour garder l'élan.
    { KEY("down") } { KEY("jump") } traverse un rebord en pointillé.

# en: Repair
gear-repair = Réparer

# en: Hold { KEY("interact") } to turn charge into health. Hits and parries give you charge.
gear-repair_about = Maintenez { KEY("interact") } pour changer la charge en santé. Coups et parades donnent de la charge.

# en: Armour plate
gear-health = Blindage

# en: One more point of health, for good.
gear-health_about = Un point de santé de plus, pour de bon.

# en: Charge cell
gear-charge = Accu de charge

# en: One more cell of charge, for repairs and for your rig.
gear-charge_about = Un accu de plus, pour les réparations et pour votre harnais.

# en: Magnet
gear-mod_magnet = Aimant

# en: Loose scrap flies to you.
gear-mod_magnet_about = La ferraille qui traîne vole vers vous.

# en: Quick solder
gear-mod_mend = Soudure rapide

# en: Repairs take half as long.
gear-mod_mend_about = Les réparations vont deux fois plus vite.

# en: Sonar
gear-mod_sonar = Sonar

# en: Your map marks every find that is left in the places you have been.
gear-mod_sonar_about = La carte indique tout ce qui reste à trouver dans les lieux visités.

# en: Siphon
gear-mod_siphon = Siphon

# en: Each machine that you destroy gives you charge.
gear-mod_siphon_about = Chaque machine détruite vous donne de la charge.

# en: Overloader
gear-mod_volatile = Surtension

# en: A machine that you throw bursts, and hurts all those near it.
gear-mod_volatile_about = Une machine lancée éclate et blesse toutes ses voisines.

# en: Needle coil
gear-mod_pierce = Bobine-aiguille

# en: Your shots pass through machines and fly on.
gear-mod_pierce_about = Vos tirs traversent les machines et poursuivent leur route.

# en: Mirror guard
gear-mod_mirror = Garde miroir

# en: Parries give double charge, and reflected shots hit harder.
gear-mod_mirror_about = Les parades donnent deux fois plus de charge, et les tirs renvoyés font plus mal.

# en: Hot edge
gear-mod_edge = Lame rougie

# en: Your blade hits harder.
gear-mod_edge_about = Votre lame frappe plus fort.

# en: Daisy chain
gear-mod_chain = Guirlande

# en: When your cable bites a machine, it jumps on to the next one and yanks that off its feet.
gear-mod_chain_about = Quand votre câble mord une machine, il saute à la suivante et la renverse.

# en: Slingshot
gear-mod_sling = Fronde

# en: Press { KEY("tether") } again while you reel to a hook, and it slings you past.
gear-mod_sling_about = Rappuyez sur { KEY("tether") } en filant vers un crochet : il vous projette au-delà.

# en: Snare guard
gear-mod_snare = Garde-lasso

# en: A parry pulls the attacker in, unless it is too heavy to lift.
gear-mod_snare_about = Une parade attire l'assaillant, sauf s'il est trop lourd.

# en: Long line
gear-mod_reach = Rallonge

# en: Your cable reaches nearly a third further.
gear-mod_reach_about = Votre câble gagne près d'un tiers de portée.

# en: Heavy winch
gear-mod_winch = Treuil lourd

# en: Your cable pulls in machines of your own size without staggering them first.
gear-mod_winch_about = Votre câble attire les machines de votre taille sans qu'elles aient à vaciller.

# en: Live wire
gear-mod_live = Fil dénudé

# en: Your cable shocks every machine that it crosses.
gear-mod_live_about = Votre câble électrise toutes les machines qu'il croise.

# en: Return spring
gear-mod_return = Ressort de rappel

# en: A machine that you throw comes back to your hand, if there is anything left of it.
gear-mod_return_about = Une machine lancée vous revient en main, s'il en reste quelque chose.

# en: Earthing boots
gear-mod_stomp = Mise à la terre

# en: The kick at the end of a reel throws every machine near it into the air.
gear-mod_stomp_about = Le coup de pied en bout de câble envoie en l'air toutes les machines proches.

# en: Fetch Oda's tether from the Cable Loft.
objectives-tether = Prendre le grappin d'Oda au Grenier à câbles.

# en: Reach Stop Seven, down on the street.
objectives-seen_stop_seven = Descendre à l'Arrêt Sept, dans la rue.

# en: Find the climbing gloves in Depot Three.
objectives-grip = Trouver les gants d'escalade au Dépôt Trois.

# en: Reach the Express Line, beyond the Viaduct.
objectives-pursuit_engine = Gagner la Ligne express, après le Viaduc.

# en: Take the coupler from the Engine's wreck.
objectives-catch = Prendre l'attelage sur l'épave de la Loco.

# en: Go down the drain under Stop Seven.
objectives-storm_drain_floor = Descendre le Collecteur, sous l'Arrêt Sept.

# en: Search the Tank Farm, west of the sluice.
objectives-pulse = Fouiller le Parc à cuves, à l'ouest de l'écluse.

# en: Find the divers at the foot of the drain.
objectives-met_diver = Trouver les plongeurs au fond du Collecteur.

# en: Reach the Great Reservoir, past the Culverts.
objectives-swing = Gagner le Grand Réservoir, après les Conduites.

# en: Reach the Pump Hall, beyond Number Two Sluice.
objectives-pump_warden = Gagner la Salle des pompes, après l'Écluse Deux.

# en: Take the Warden's coil.
objectives-discharge = Prendre la bobine du Garde-pompes.

# en: Open the Outfall, at the east end of the Pump Hall.
objectives-outfall_open = Ouvrir l'Exutoire, tout à l'est de la Salle des pompes.

# en: Open the door in the Root: power its three branches.
objectives-root_heart = Ouvrez la porte de la Racine : alimentez ses trois branches.

# en: Climb the mountain to Oda, at the Relay Hut.
objectives-seen_relay_hut = Monter rejoindre Oda à la Cabane du relais.

# en: Cross the Listening Field to the Quiet Room.
objectives-dash = Gagner la Chambre sourde par le Champ d'écoute.

# en: Power the Guy Wires, above the Gale Steps.
objectives-wires_live = Alimenter les Haubans, au-dessus des Marches du vent.

# en: The Mast is locked. Its key is in the Line Shed, at the foot.
objectives-mast_gate = Le Mât est fermé. La clé est à son pied, dans la Remise des lignes.

# en: Climb the Mast to the Crown.
objectives-command_chassis = Gravir le Mât jusqu'à la Couronne.

# en: Cut your splice.
objectives-splice_cut = Couper votre épissure.

# en: Jump and hold { KEY("tether") } to hang clear
bosses-hang = Sautez, maintenez { KEY("tether") } : restez en l'air

# en: { KEY("tether") } Tear it off
bosses-pull = { KEY("tether") } Arrachez ça

# en: { KEY("tether") } Catch one. { KEY("up") } + { KEY("attack") } throws it high
bosses-throw = { KEY("tether") } Capturez-en un. { KEY("up") } + { KEY("attack") } le lance haut

# en: { KEY("shoot") } Break the relays
bosses-shoot = { KEY("shoot") } Brisez les relais

# en: { KEY("tether") } Discharge into the fist
bosses-discharge = { KEY("tether") } Décharge dans le poing

# en: Jump, and { KEY("dash") } through it
bosses-dash = Sautez, et traversez avec { KEY("dash") }

# en: { KEY("tether") } Pull it off its hook
bosses-pull_down = { KEY("tether") } Décrochez-le

# en: Job ticket 4471
logs-log_ticket_title = Fiche de travaux 4471

# en: Storm night, 03:12. One live join, blue to blue, at the Spire's root. Done in the dark, in four minutes. The box for the splicer's name has been rubbed out and filled in again: O. RENN.
logs-log_ticket = Nuit de la tempête, 03h12. Un raccord sous tension, bleu sur bleu, à la racine de la Flèche. Fait dans le noir, en quatre minutes. La case « Épissé par » a été gommée, puis remplie de nouveau : O. RENN.

# en: Notice to residents
logs-log_notice_title = Avis aux riverains

# en: Under Order Zero, maintenance units will clear all obstructions from the streets. Please excuse the noise. The order lapses after one hour. Beneath, in paint: IT IS THURSDAY.
logs-log_notice = En vertu de l'Ordre Zéro, les unités d'entretien dégageront tout obstacle de la voie publique. Veuillez excuser le bruit. L'ordre expire au bout d'une heure. Dessous, à la peinture : ON EST JEUDI.

# en: Depot day book
logs-log_timetable_title = Registre du dépôt

# en: Day 1: they cleared the storm wreckage. Lovely job. Day 2: the bins and the benches. Day 3: the market stalls. Day 4: one of them stood and looked at me for a long time. I am going home early.
logs-log_timetable = Jour 1 : les machines ont dégagé les débris de la tempête. Du beau travail. Jour 2 : les poubelles et les bancs. Jour 3 : les étals du marché. Jour 4 : l'une d'elles s'est arrêtée pour me regarder, longtemps. Je rentre tôt.

# en: Lost property
logs-log_passenger_title = Objets trouvés

# en: One tool bag, left by a grey-haired woman riding east on the roof of the last train. Told she had no ticket, she said she had signed one already. Asked where she was going, she said: to take something back.
logs-log_passenger = Une sacoche à outils, oubliée par une femme aux cheveux gris qui filait vers l'est sur le toit du dernier train. Priée de remplir une fiche, faute de billet, elle a dit en avoir déjà signé une. Motif du voyage : retirer quelque chose.

# en: Duty log, storm night
logs-log_storm_title = Main courante, tempête

# en: 02:15, Order Zero given. Machines clearing the intakes. 03:00, water still rising, and the order lapses at 03:15. We need six hours. 03:05, rang Renn. She is across town, but has someone near the root. 03:16, still pumping.
logs-log_storm = 02h15, Ordre Zéro donné. Les machines dégagent les prises d'eau. 03h00, l'eau monte encore et l'ordre expire à 03h15. Il nous faut six heures. 03h05, appelé Renn. Elle est à l'autre bout de la ville, mais a quelqu'un près de la racine. 03h16, ça pompe toujours.

# en: Chalked on a pipe
logs-log_pumps_title = À la craie sur un tuyau

# en: The pumps run on the same signal as the rest of them. Cut it, and the Ward is under water by morning. There are twelve hand wheels down here, and nobody has turned one in forty years. I have started oiling them. M.
logs-log_pumps = Les pompes marchent au même signal que les autres. Qu'on le coupe, et le Quartier est sous l'eau au matin. Il y a douze volants ici, et personne n'en a tourné un depuis quarante ans. J'ai commencé à les graisser. M.

# en: High water
logs-log_ration_title = Cote de crue

# en: A line is scratched on the keystone, a hand's width below the floor of the Ward, and dated storm night. Beside it: Ninety thousand people asleep above this. Whoever kept the pumps on, thank you.
logs-log_ration = Un trait est gravé sur la clé de voûte, à une main sous le sol du Quartier, daté de la nuit de la tempête. À côté : Quatre-vingt-dix mille personnes dormaient là-dessus. À qui a gardé les pompes en marche, merci.

# en: Oda's notebook, day 5
logs-log_join_title = Carnet d'Oda, jour 5

# en: Reached the root. The join is gone: the Chassis has reeled it up the mast for safe keeping. I saw it go by. Tight, even, not one strand proud. I hoped it might fail by itself, but I taught the kid too well.
logs-log_join = Atteint la racine. Le raccord n'y est plus : le Châssis l'a hissé en haut du mât, en lieu sûr. Je l'ai vu passer. Serré, régulier, pas un brin qui dépasse. J'espérais qu'il lâcherait tout seul, mais j'ai trop bien formé la petite.

# en: Order Zero, in full
logs-log_order_title = Ordre Zéro, in extenso

# en: 1. Clear all obstructions. 2. An obstruction is whatever hinders this order. 3. This order ends when its timer says so. In the margin, from the day it was drafted: Should there be a switch? And the reply: No budget.
logs-log_order = 1. Dégager tout obstacle. 2. Est obstacle tout ce qui gêne le présent ordre. 3. Le présent ordre prend fin quand sa minuterie le dit. En marge, du jour de sa rédaction : Prévoir un interrupteur ? Et la réponse : Pas de budget.

# en: Oda's notebook, day 7
logs-log_last_title = Carnet d'Oda, jour 7

# en: This is as high as I get. If you are reading it, Wren, you climb better than I do. I said blue to blue and I did not say why, because you would have asked about the timer, and you would have been right. Always ask.
logs-log_last = Je n'irai pas plus haut. Si tu lis ça, Wren, tu grimpes mieux que moi. J'ai dit bleu sur bleu sans dire pourquoi, parce que tu aurais demandé pour la minuterie, et tu aurais eu raison. Demande toujours.

# en: { KEY("tether") } pulls the cord. Don't stop running
arcade-run = { KEY("tether") } tire le cordon. Courez sans arrêt

# en: { KEY("tether") } from the front tears off a shield.
# en: A closing square is a heavy blow: only a parry stops it
arcade-behind =
    { KEY("tether") } de face arrache un bouclier.
    Un carré qui se ferme est un coup lourd : seule une parade l'arrête

# en: A closing square is a heavy blow. It breaks a held guard: press { KEY("guard") } as it closes
arcade-heavy = Un carré qui se ferme est un coup lourd. Il brise la garde : faites { KEY("guard") } quand il se ferme

# en: The cord is behind you. Jump, face it, and { KEY("tether") }
arcade-turn = Le cordon est derrière. Sautez, tournez-vous, et { KEY("tether") }

# en: Throw a machine at the cracked wall
arcade-cracks = Lancez une machine sur le mur fissuré

# en: Throw a machine onto the plate
arcade-plate = Lancez une machine sur la dalle

# en: Bring a machine with you for the next plate
arcade-carry = Emportez une machine pour la dalle suivante

# en: { KEY("attack") } strike   { KEY("guard") } guard
# en: { KEY("tether") } cable   { KEY("shoot") } shoot
arena-blade =
    { KEY("attack") } attaque   { KEY("guard") } garde
    { KEY("tether") } câble   { KEY("shoot") } tir

# en: Eight waves wait inside.
arena-waves = Huit vagues vous attendent.

# en: Hold { KEY("tether") } to swing from a ring.
arena-swing = { KEY("tether") } maintenu sur un anneau : balancier.

# en: Push the crate onto the plate
cable_loft-crate = Poussez la caisse sur la dalle

# en: Let the sparks stop, then run and { KEY("down") } to slide under
cable_loft-crawl = Après les étincelles, courez et glissez dessous avec { KEY("down") }

# en: Face a hook. When it is marked, { KEY("tether") } reels you to it
cable_loft-fire = Face à un crochet, dès qu'il est marqué, { KEY("tether") } vous y hisse

# en: { KEY("tether") } again in the air chains hooks. Hold { KEY("up") } to aim higher
cable_loft-again = { KEY("tether") } en l'air enchaîne les crochets. Maintenez { KEY("up") } pour viser plus haut

# en: Sealed. The way out is up, by the hooks
cable_loft-sealed = Condamné. La sortie est en haut, par les crochets

# en: Face a small machine: { KEY("tether") } pulls it in. Then { KEY("attack") }
cable_loft-fetch = Face à une petite machine, { KEY("tether") } l'attire. Puis { KEY("attack") }

# en: Let the moving hook come to you, then { KEY("tether") }
cable_loft-wait = Laissez venir le crochet mobile, puis { KEY("tether") }

# en: Up the hooks. { KEY("tether") } cuts the splice
crown-splice = Montez aux crochets. { KEY("tether") } coupe l'épissure

# en: Hold { KEY("down") } to dive into the current
culverts-dive = Maintenez { KEY("down") } pour plonger dans le courant

# en: While you swim, { KEY("tether") } a Lamprey. It tows you through any current
culverts-tow = À la nage, { KEY("tether") } sur une Lamproie. Elle vous remorque dans tout courant

# en: Shoot the target to turn the current round
culverts-turn = Tirez sur la cible pour inverser le courant

# en: Return main, one way
culverts-back = Retour, sens unique

# en: Too heavy to pull: { KEY("tether") } reels you in to kick it.
# en: A red cross must be dodged
depot-heavy =
    Trop lourd : { KEY("tether") } vous y jette, pied en avant.
    Une croix rouge, ça s'esquive

# en: No guard or parry stops a red cross. Jump clear, or take a hook
depot-cross = Ni garde ni parade contre une croix rouge. Sautez, ou prenez un crochet

# en: Jump at a wall, and { KEY("jump") } again to kick from wall to wall
depot-grip = Sautez sur un mur, puis { KEY("jump") } pour bondir de mur en mur

# en: { KEY("up") } + { KEY("tether") } takes a hook overhead
depot-hook = { KEY("up") } + { KEY("tether") } saisit un crochet au-dessus

# en: Wait for the hanging load, and kick off its side
depot-load = Attendez la charge suspendue et prenez appui sur son flanc

# en: Throw a machine across the spikes, onto the plate
depot-plate = Lancez une machine par-dessus les pics, sur la dalle

# en: Cross the bands between their beats
dish_array-band = Passez les bandes entre deux battements

# en: { KEY("down") } while running slides under a band
dish_array-slide = { KEY("down") } en courant glisse sous une bande

# en: { KEY("tether") } the conduit to retune the bands
dish_array-swap = { KEY("tether") } sur la borne change le réglage des bandes

# en: From the ledge, { KEY("shoot") } through the slot over the door
dry_dock-door = Du rebord, { KEY("shoot") } par la fente au-dessus de la porte

# en: ENGINE 9 STABLED AHEAD. DO NOT WAKE.
express_line-warning = LOCO 9 GARÉE PLUS LOIN. NE PAS RÉVEILLER.

# en: { KEY("tether") } catches a small machine, and { KEY("attack") } throws it
express_line-throw = { KEY("tether") } capture une petite machine, { KEY("attack") } la lance

# en: A thrown machine breaks a cracked wall
express_line-wall = Une machine lancée brise un mur fissuré

# en: Nowhere to go but down
fault-stand = Il ne reste qu'à descendre

# en: Hold { KEY("down") } to brace against a gust
gale_steps-gust = Maintenez { KEY("down") } pour résister aux rafales

# en: { KEY("jump") } into the updraft to ride it
gale_steps-lift = { KEY("jump") } dans le courant d'air : il vous porte

# en: { KEY("jump") }, then hold { KEY("up") } + { KEY("tether") }
# en: to hang from the Kite until it falls
gale_steps-kite =
    { KEY("jump") }, puis maintenez { KEY("up") } + { KEY("tether") }
    pour peser sur le Cerf-volant jusqu'à sa chute

# en: The Kite's wire is a shield.
# en: { KEY("up") } + { KEY("tether") } at the Kite, then { KEY("shoot") }
# en: sends a shock down the wire
gale_steps-wires =
    Le fil du Cerf-volant est un bouclier.
    { KEY("up") } + { KEY("tether") } sur lui, puis { KEY("shoot") }
    envoie une décharge dans le fil

# en: { KEY("dash") } through each barrier
# en: as the wind lifts you
gale_steps-flue =
    { KEY("dash") } à travers chaque barrière
    tandis que le vent vous porte

# en: { KEY("jump") }, then { KEY("tether") } at a Drone to reel past it
guy_wires-drone = { KEY("jump") }, puis { KEY("tether") } sur un Drone pour filer au-delà

# en: { KEY("jump") }, and hold { KEY("tether") } to ride a moving hook
guy_wires-hang = { KEY("jump") }, et maintenez { KEY("tether") } pour suivre un crochet mobile

# en: { KEY("down") } + { KEY("attack") } in the air bounces off a Drone
guy_wires-bounce = { KEY("down") } + { KEY("attack") } en l'air rebondit sur un Drone

# en: This door has no power.
# en: Its winch is below, to the west
guy_wires-dead =
    Cette porte n'a pas de courant.
    Son treuil est en bas, à l'ouest

# en: Stand, and { KEY("tether") } catches a Drone.
# en: { KEY("attack") } throws it at the cracked wall
guy_wires-throw =
    Au sol, { KEY("tether") } capture un Drone.
    { KEY("attack") } le lance sur le mur fissuré

# en: { KEY("left") } { KEY("right") } run, { KEY("jump") } jumps
gym-run = { KEY("left") } { KEY("right") } courir, { KEY("jump") } sauter

# en: Push the crate
gym-crate = Poussez la caisse

# en: Steps: 1, 2, 3, 4
gym-steps = Marches : 1, 2, 3, 4

# en: Slopes: { KEY("down") } slides
gym-slopes = Pentes : { KEY("down") } glisser

# en: Hold { KEY("jump") } for gaps
gym-gaps = Trous : maintenez { KEY("jump") }

# en: { KEY("down") } crouches or slides
gym-crouch = { KEY("down") } se baisser ou glisser

# en: { KEY("up") } climbs
gym-ladder = { KEY("up") } grimper

# en: { KEY("down") } { KEY("jump") } drops
gym-drop = { KEY("down") } { KEY("jump") } descendre

# en: Wall jump
gym-wall = Saut mural

# en: Lifts
gym-lifts = Ascenseurs

# en: Pistons
gym-pistons = Pistons

# en: One-way lift
gym-one_way = Aller simple

# en: Rising water
gym-water = L'eau monte

# en: Only a parry opens its guard.
# en: Watch for a ring above it, and
# en: press { KEY("guard") } as soon as you see it
lantern_street-parry =
    Seule une parade ouvre sa garde.
    Guettez l'anneau au-dessus de lui
    et faites { KEY("guard") } dès qu'il paraît

# en: Its guard is broken. Strike, and hold { KEY("guard") } to block
lantern_street-guard = Sa garde est brisée. Frappez, et maintenez { KEY("guard") } pour bloquer

# en: { KEY("guard") } as a shot arrives sends it back. Or { KEY("down") } to duck
lantern_street-reflect = { KEY("guard") } à l'arrivée d'un tir le renvoie. Ou { KEY("down") } pour vous baisser

# en: { KEY("down") } + { KEY("attack") } in the air: Bounce.
# en: Then get clear: a red cross is a blow that must be dodged
lantern_street-bounce =
    { KEY("down") } + { KEY("attack") } en l'air : Rebond.
    Puis écartez-vous : une croix rouge est un coup à esquiver

# en: { KEY("up") } + { KEY("attack") } Launch
lantern_street-launch = { KEY("up") } + { KEY("attack") } Projeter

# en: Hold { KEY("interact") } Repair
lantern_street-repair = Maintenez { KEY("interact") } : Réparer

# en: LINE SHED. Shifts are recorded for training purposes.
line_shed-notice = REMISE DES LIGNES. Les services sont enregistrés à des fins de formation.

# en: The way up opens from the Line Shed, to the east
mast-locked = La montée s'ouvre depuis la Remise des lignes, à l'est

# en: OUTFALL. ONE WAY. NO BATHING
outfall-intake = EXUTOIRE. SENS UNIQUE. BAIGNADE INTERDITE

# en: Swim, and { KEY("tether") } the Lamprey for a tow
outfall-tow = Nagez, et { KEY("tether") } sur la Lamproie : elle vous remorque

# en: { KEY("shoot") } at the target stops the rams
piston_gallery-stop = { KEY("shoot") } sur la cible arrête les pistons

# en: Stop the rams low, and cross on top
piston_gallery-low = Arrêtez les pistons en bas, et passez dessus

# en: Hold { KEY("tether") } to hang. { KEY("up") } shortens the cable.
pump_hall-hang = { KEY("tether") } maintenu : se suspendre. { KEY("up") } raccourcit le câble.

# en: KEEP LOOSE DRONES OUT OF THE INTAKES
pump_hall-notice = TENIR LES DRONES LOIN DES PRISES D'EAU

# en: { KEY("tether") } then { KEY("shoot") } strips a shield
pump_hall-strip = { KEY("tether") } puis { KEY("shoot") } ôte un bouclier

# en: { KEY("tether") } the conduit to open the Outfall
pump_hall-conduit = { KEY("tether") } sur la borne pour ouvrir l'Exutoire

# en: The conduit overhead wakes the lift to the sluice
pump_hall-lift = La borne là-haut réveille l'ascenseur de l'écluse

# en: This hatch opens from above.
# en: Go back down, and open the Root's east door
relay_hut-bolted =
    Cette trappe s'ouvre d'en haut.
    Redescendez et ouvrez la porte est de la Racine

# en: Jump, and hold { KEY("tether") } on a ring to swing. Let go to fly
reservoir-swing = Sautez, maintenez { KEY("tether") } sur un anneau. Lâchez pour voler

# en: Let go of one ring, and hold { KEY("tether") } again for the next
reservoir-chain = Lâchez un anneau, et maintenez { KEY("tether") } pour le suivant

# en: While you swing, { KEY("up") } shortens the cable
reservoir-reel = En plein balancier, { KEY("up") } raccourcit le câble

# en: { KEY("tether") } a spring to be slung past it
reservoir-sling = { KEY("tether") } sur un ressort vous projette au-delà

# en: { KEY("jump") } Jump
rooftops-jump = { KEY("jump") } Sauter

# en: Hold { KEY("jump") } to go higher
rooftops-leap = { KEY("jump") } maintenu : plus haut

# en: { KEY("down") } while running: Slide
rooftops-slide = { KEY("down") } en courant : Glissade

# en: { KEY("jump") } out of a slide goes further
rooftops-slide_jump = { KEY("jump") } en glissade porte plus loin

# en: { KEY("down") } + { KEY("jump") } Drop through a dashed ledge
rooftops-drop = { KEY("down") } + { KEY("jump") } Traverser un rebord en pointillé

# en: { KEY("attack") } Strike
rooftops-strike = { KEY("attack") } Frapper

# en: This shutter is rusted through.
# en: { KEY("attack") } twice breaks it
rooftops-shutter =
    Ce volet est rongé de rouille.
    Deux fois { KEY("attack") }, et il cède

# en: No need to move the crate.
# en: { KEY("jump") } over it
rooftops-crate =
    Inutile de pousser la caisse.
    { KEY("jump") } pour la franchir

# en: { KEY("tether") } Pull the cord to open the hatch
rooftops-cord = { KEY("tether") } Tirez le cordon pour ouvrir la trappe

# en: { KEY("tether") } pulls a Drone down. Jump first, and it makes a good hook
rooftops-drone = { KEY("tether") } attire un Drone au sol. Sautez d'abord : il fait un bon crochet

# en: Swing, let go, and
# en: { KEY("tether") } the conduit in mid-air
root-air =
    Balancez-vous, lâchez, et
    { KEY("tether") } sur la borne en plein vol

# en: Three branches feed this door
root-three = Trois branches alimentent cette porte

# en: The lower conduit opens the hatch.
# en: The upper one powers the rings
root-pair =
    La borne du bas ouvre la trappe.
    Celle du haut alimente les anneaux

# en: A Shear blocks every blow.
# en: { KEY("tether") } at it: cutting the cable jams it
root-bait =
    Une Cisaille bloque tous les coups.
    { KEY("tether") } sur elle : couper le câble l'enraye

# en: While it is jammed, { KEY("tether") } pulls it in.
# en: Then { KEY("down") } + { KEY("attack") } slams it
root-jammed =
    Tant qu'elle est enrayée, { KEY("tether") } l'attire.
    Puis { KEY("down") } + { KEY("attack") } la fracasse

# en: { KEY("tether") } the conduit: it powers
# en: the rings for six seconds
root-timer =
    { KEY("tether") } sur la borne : elle alimente
    les anneaux six secondes

# en: The tide comes back
sluice-tide = La marée revient

# en: { KEY("tether") } tears a plate off the Dredger
sluice-tear = { KEY("tether") } arrache une plaque à la Drague

# en: { KEY("attack") } throws the plate back
sluice-throw = { KEY("attack") } lui renvoie la plaque

# en: The drain is below, in the cellar
stop_seven-cellar = Le Collecteur est en bas, à la cave

# en: { KEY("tether") } the Scout, face the cracked wall, and { KEY("attack") } throws it
stop_seven-throw = { KEY("tether") } sur l'Éclaireur, puis { KEY("attack") } face au mur fissuré pour le lancer

# en: Hold { KEY("down") } to dive under the wall
storm_drain-dive = Maintenez { KEY("down") } pour plonger sous le mur

# en: From the water's edge, { KEY("tether") } fishes a Lamprey out. On land it is helpless
storm_drain-fish = Depuis le bord, { KEY("tether") } pêche une Lamproie. À terre, elle est sans défense

# en: Catch the Drone, then { KEY("down") } + { KEY("attack") } slams it through the cracked floor
storm_drain-slam = Capturez le Drone : { KEY("down") } + { KEY("attack") } le fracasse sur le sol fissuré

# en: The valve opens the hatch, and floods the shaft
surge_shaft-main = La vanne ouvre la trappe et inonde le puits

# en: Let the water rise, then dive under the wall
surge_shaft-wait = Laissez l'eau monter, puis plongez sous le mur

# en: { KEY("tether") } the conduit to wake the lift
surge_shaft-lift = { KEY("tether") } sur la borne pour réveiller l'ascenseur

# en: { KEY("shoot") } fires the pulse driver
tank_farm-fire = { KEY("shoot") } déclenche le pulseur

# en: Shoot the target over the door. { KEY("up") } aims higher
tank_farm-pulse = Tirez sur la cible au-dessus de la porte. { KEY("up") } vise plus haut

# en: Shoot the target to fill this tank
tank_farm-header = Tirez sur la cible pour remplir cette cuve

# en: Shoot the target through the slot, then make for the door
tank_farm-slot = Tirez sur la cible par la fente, puis filez à la porte

# en: The lift car is a wall too. Kick between it and the shaft
tenement-car = La cabine aussi est un mur. Bondissez entre elle et la paroi

# en: { KEY("jump") }, then { KEY("dash") }
# en: to dash through a barrier
vault-dash =
    { KEY("jump") }, puis { KEY("dash") }
    pour traverser une barrière

# en: Latching on with { KEY("tether") }
# en: gives the dash back
vault-again =
    S'accrocher avec { KEY("tether") }
    recharge la ruée

# en: Latching or hitting a Drone
# en: gives the dash back too
vault-drones =
    Accrocher ou frapper un Drone
    recharge aussi la ruée

# en: { KEY("jump") }, and { KEY("shoot") } along
# en: the slot at the target
vault-slot =
    { KEY("jump") }, et { KEY("shoot") } par
    la fente, sur la cible

# en: { KEY("tether") } catches the Scout.
# en: { KEY("attack") } throws it onto the plate
vault-plate =
    { KEY("tether") } capture l'Éclaireur.
    { KEY("attack") } le lance sur la dalle

# en: The line is held. Its lever is up the ladder
viaduct-points = Voie bloquée. Le levier est en haut de l'échelle

# en: Ride a train's roof. { KEY("down") } to duck
viaduct-board = Sur le toit du train. { KEY("down") } pour se baisser

# en: It dodges the blade, then answers. Press { KEY("guard") } as the square closes
viaduct-duelist = Il esquive la lame, puis riposte. Faites { KEY("guard") } quand le carré se ferme
