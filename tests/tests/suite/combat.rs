//! The rules of a hit, the swing, and reloading and rewinding in the middle of a fight.

use crate::rooms::Play;
use hotsplice_api::prelude::*;
use hotsplice_common::*;
use hotsplice_input::InputDevice;
use hotsplice_tests::*;
use serde_json::json;

const IMPACT: Impact = Impact { damage: 10, stagger: 0, knockback: vec2(100.0, -50.0), hit_stop_ticks: 0 };

fn hall(floor_row: &str) -> String {
    let air = format!("{}\n", ".".repeat(floor_row.len()));
    format!("{}{floor_row}\n{}", air.repeat(7), "#".repeat(floor_row.len()))
}

pub fn one_hit_per_attack_instance() {
    let hurtbox = |actor, x| Hurtbox::new(actor, Team::Enemies, rect(x, 0.0, 10.0, 10.0));
    let hitbox = |attack_id, x| {
        Hitbox::new(
            ActorId::Hero(Default::default()),
            attack_id,
            Team::Hero,
            DamageKind::Blade,
            rect(x, 0.0, 40.0, 10.0),
            IMPACT,
        )
    };
    let colliders = |attack_id| Colliders {
        hitboxes: vec![hitbox(attack_id, 0.0), hitbox(attack_id, 2.0)],
        hurtboxes: vec![
            hurtbox(ActorId::Boss(BossPart::WeakSpot), 0.0),
            hurtbox(ActorId::Boss(BossPart::WeakSpot), 12.0),
            hurtbox(ActorId::Enemy(1), 24.0),
        ],
        ..Colliders::default()
    };
    let mut resolver = HitResolver::default();
    let mut victims = |attack_id| {
        resolver.resolve(&colliders(attack_id), &|_, _| Ok(true)).unwrap().iter().map(|hit| hit.to).collect::<Vec<_>>()
    };
    assert_eq!(
        victims(1),
        [ActorId::Boss(BossPart::WeakSpot), ActorId::Enemy(1)],
        "two hitboxes on two hurtboxes are one hit"
    );
    assert!((0..20).all(|_| victims(1).is_empty()), "however many ticks they overlap");
    assert_eq!(victims(2).len(), 2);

    // In the game: one swing is one hit, and each parry's riposte lands.
    let mut play = Play::new(assets_with(&[("lab", &hall("....P.e........."))], ""));
    for ripostes in 1..=2 {
        play.until(&[], |play| play.read("enforcer.state") == "telegraph");
        play.hold(&[], 26);
        play.hold(&["guard"], 30);
        assert_eq!([play.number("dealt"), play.number("damage")], [6.0 * ripostes as f32, 0.0]);
    }
    play.hold(&["right"], 10);
    play.hold(&["attack"], 40);
    assert_eq!(play.number("dealt"), 22.0);
}

pub fn hitboxes_mirror() {
    let (hitbox, feet) = (HitboxShape { x: vec2(4.0, 42.0), y: vec2(-36.0, -8.0) }, vec2(100.0, 200.0));
    assert_eq!(hitbox.at(feet, 1.0), rect(104.0, 164.0, 38.0, 28.0));
    assert_eq!(hitbox.at(feet, -1.0), rect(58.0, 164.0, 38.0, 28.0));

    // A launcher does the same to the left as to the right.
    let [right, left] = [("......P.m....", 1.0), ("....m.P......", -1.0)].map(|(row, side)| {
        let mut play = Play::new(assets_with(&[("lab", &hall(row))], ""));
        play.face(side);
        play.hold(&["up", "attack"], 30);
        (play.number("dealt"), (play.number("dummy.x") - 104.0) * side, play.number("dummy.y"))
    });
    assert!(right == left && right.0 > 0.0 && right.2 < 100.0, "{right:?} against {left:?}");
}

#[test]
fn shots_carry_their_direction() {
    // A turret's own shot is made light, and so fast that, in the tick in which it lands, most of its path lies behind the hero.
    let damage = |facing: f32, flight: Vec2| {
        let mut play = Play::with(assets_with(&[("lab", &hall("....P...........t..."))], ""), "all");
        play.hold(&["guard"], 30);
        play.until(&["guard"], |play| play.read("shots") == 1);
        play.face(facing);
        let chest = vec2(play.number("player.x"), play.number("player.y") - 20.0);
        play.set("room.shots.all[0].shot.at", json!(chest - flight * TICK_SECS * 0.25));
        play.set("room.shots.all[0].shot.stopped_by", json!("Guard"));
        play.set("room.shots.all[0].shot.velocity", json!(flight));
        play.hold(&["guard"], 2);
        assert_eq!(play.read("shots"), 0, "the shot missed");
        play.number("damage")
    };
    for side in [1.0, -1.0] {
        assert_eq!(damage(side, vec2(-side * 3600.0, 0.0)), 0.0, "from the front, facing {side}");
        assert_eq!(damage(side, vec2(side * 3600.0, 0.0)), 1.0, "from behind, facing {side}");
    }
}

#[test]
fn a_guard_judges_a_blow_that_flies_by_its_flight() {
    let outcome = |x: f32, flight: Vec2| {
        let defence = Defence::Guard { facing: 1.0, half_angle: 1.2, parries: false };
        let shot = Hitbox::new(
            ActorId::Shot(1),
            0,
            Team::Enemies,
            DamageKind::Shot,
            Rect::around(vec2(x, 0.0), Vec2::ONE * 6.0),
            IMPACT,
        );
        let hurtbox = Hurtbox {
            defence,
            ..Hurtbox::new(ActorId::Hero(Default::default()), Team::Hero, Rect::around(Vec2::ZERO, vec2(14.0, 36.0)))
        };
        let colliders = Colliders {
            hitboxes: vec![Hitbox { flight: Some(flight), ..shot }],
            hurtboxes: vec![hurtbox],
            ..Colliders::default()
        };
        let hit = HitResolver::default().resolve(&colliders, &|_, _| Ok(true)).unwrap()[0];
        (hit.outcome, hit.impact.knockback.x)
    };
    for x in [-8.0, 0.0, 8.0] {
        assert_eq!(outcome(x, vec2(-900.0, 0.0)), (HitOutcome::Blocked, -100.0), "from the front, overlapping at {x}");
        assert_eq!(outcome(x, vec2(900.0, 0.0)), (HitOutcome::Struck, 100.0), "from behind, overlapping at {x}");
        assert_eq!(outcome(x, vec2(-100.0, 900.0)).0, HitOutcome::Struck, "from above the cone, overlapping at {x}");
    }
}

#[test]
fn a_thrown_machine_deals_by_its_approach_speed() {
    let damage = |flight: f32, fleeing: f32| {
        let area = rect(0.0, 0.0, 10.0, 10.0);
        let hitbox = Hitbox {
            flight: Some(vec2(flight, 0.0)),
            ..Hitbox::new(ActorId::Enemy(1), 0, Team::Hero, DamageKind::Thrown, area, IMPACT)
        };
        let hurtbox = Hurtbox { velocity: vec2(fleeing, 0.0), ..Hurtbox::new(ActorId::Enemy(2), Team::Enemies, area) };
        HitResolver::default()
            .resolve(
                &Colliders { hitboxes: vec![hitbox], hurtboxes: vec![hurtbox], ..Colliders::default() },
                &|_, _| Ok(true),
            )
            .unwrap()[0]
            .impact
            .damage
    };
    assert_eq!([damage(500.0, 0.0), damage(250.0, 0.0), damage(500.0, -250.0), damage(500.0, 600.0)], [10, 5, 15, 0]);
}

pub fn swing_keeps_momentum() {
    for (top, side) in [(".P......V...............", 1.0), ("...........V....P.......", -1.0)] {
        let air = format!("{}\n", ".".repeat(top.len()));
        let room = format!("{}{top}\n{}{}", air.repeat(2), air.repeat(14), "#".repeat(top.len()));
        let mut play = Play::with(assets_with(&[("lab", &room)], "P = { shift = [0, 16] }"), "tether,swing");
        play.face(side);
        play.until(&["tether"], |play| play.read("player.state") == "swing");
        play.tick(&["tether"]);
        let speed = |play: &mut Play| vec2(play.number("player.vx"), play.number("player.vy"));
        let (from, height) = (speed(&mut play), play.number("player.y"));
        play.until(&["tether"], |play| (play.number("player.x") - play.number("pivot.x")) * side >= 0.0);
        let (drop, gravity) = (play.number("player.y") - height, 1400.0 * 0.8);
        let expected = (from.dot(from) + 2.0 * gravity * drop).sqrt();
        play.tick(&[]);
        assert!(drop > 50.0 && play.read("player.cable") == "none");
        assert_near(speed(&mut play).x * side, expected, 0.05 * expected);
        let kept = speed(&mut play).x;
        play.hold(&[], 10);
        assert_eq!(speed(&mut play).x, kept, "and it flies on");
    }
}

/// `before` leads into the moment, and `after` goes on from it.
fn survives_reload_and_rewind(at: &str, before: &[(&[&str], u64)], moment: (&str, &str), after: &[(&[&str], u64)]) {
    let start = || {
        let mut drive =
            Drive::game(&[&"--start", &"room=arena", &"--start", &"unlock=all", &"--start", &format!("at={at}")]);
        before.iter().for_each(|(actions, ticks)| _ = drive.play(actions, *ticks));
        assert_eq!(drive.readout(moment.0), moment.1);
        drive
    };
    let go_on =
        |drive: &mut Drive| after.iter().map(|(actions, ticks)| drive.play(actions, *ticks)).collect::<Vec<_>>();
    let unbroken = go_on(&mut start());

    let mut drive = start();
    let report = drive.swap(&game_library());
    assert_eq!((&report["defaulted"], &report["dropped"]), (&json!([]), &json!([])));
    assert_eq!(go_on(&mut drive), unbroken, "after a reload");
    drive.ok(json!({ "cmd": "rewind", "ticks": after.iter().map(|(_, ticks)| ticks).sum::<u64>() }));
    assert_eq!(drive.readout(moment.0), moment.1);
    assert_eq!(go_on(&mut drive), unbroken, "after a rewind");
}

#[test]
fn a_swing_survives_a_reload_and_a_rewind() {
    let before: [(&[&str], u64); 3] = [(&["right"], 15), (&["right", "jump"], 10), (&["right", "tether"], 16)];
    survives_reload_and_rewind(
        "1150,400",
        &before,
        ("player.state", "swing"),
        &[(&["right", "tether"], 12), (&["right"], 60)],
    );
}

#[test]
fn a_combo_survives_a_reload_and_a_rewind() {
    let before: [(&[&str], u64); 4] = [(&["attack"], 2), (&[], 11), (&["attack"], 2), (&[], 6)];
    survives_reload_and_rewind(
        "236,400",
        &before,
        ("player.attack", "slash_2"),
        &[(&[], 6), (&["attack"], 2), (&[], 60)],
    );
}

#[test]
fn an_edit_of_an_attack_shows_in_mid_swing() {
    let room = hall("....P...m.......");
    let mut play = Play::new(assets_with(&[("lab", &room)], ""));
    play.hold(&["attack"], 3);
    let assets = play.sim.environment().assets.clone();
    let mut files = assets.files().clone();
    let text = String::from_utf8_lossy(&files["tuning/attacks.toml"].bytes).replacen("x = [4, 42]", "x = [4, 90]", 1);
    files.insert("tuning/attacks.toml".to_owned(), hotsplice_assets::File::new(text.into_bytes()));
    let mut unedited = play.restored();
    let environment =
        play.sim.environment().refitted(&play.sim.description, assets.updated(&files, &[]).into()).unwrap();
    play.sim.set_environment(environment).unwrap();
    [&mut play, &mut unedited].into_iter().for_each(|play| play.hold(&[], 30));
    assert_eq!([play.number("dealt"), unedited.number("dealt")], [10.0, 0.0]);
}

#[test]
fn every_telegraph_lasts_long_enough_and_is_heard() {
    let kinds = ["scout", "enforcer", "hauler", "walker", "duelist", "turret", "drone", "dredger", "shear", "kite"];
    for (letter, kind) in "sehwutfgxk".chars().zip(kinds) {
        let mut play = Play::new(assets_with(
            &[("lab", &hall(&format!("...P........{letter}.......")))],
            "f = { shift = [0, -60] }, k = { shift = [0, -60] }",
        ));
        play.set("player.health", json!(50));
        let (sound, state) = (format!("sounds/{kind}_telegraph.wav"), format!("{kind}.state"));
        for _ in 0..3 {
            while !play.tick(&["guard"]).sounds.requests.iter().any(|heard| heard.path == sound) {
                assert!(play.sim.tick() < 3000, "the {kind} does not attack");
            }
            let began = play.sim.tick();
            assert_eq!(play.read(&state), "telegraph");
            play.until(&["guard"], |play| play.read(&state) != "telegraph");
            assert!(play.sim.tick() - began >= 21, "the {kind} gives {} ticks", play.sim.tick() - began);
        }
    }
}

#[test]
fn no_loop_outlives_its_source() {
    let mut play = Play::with(assets_with(&[("lab", &hall("#..P....f......#"))], "f = { shift = [0, -50] }"), "all");
    let hums =
        |play: &mut Play| play.tick(&[]).sounds.requests.iter().any(|sound| sound.path == "sounds/drone_hum.wav");
    assert!(hums(&mut play));
    play.until(&["tether"], |play| play.read("player.holding") == true);
    play.until(&["down", "attack"], |play| play.read("enemies") == 0);
    assert!(!hums(&mut play));
}

#[test]
fn a_stick_aims_between_the_eight_keys() {
    // Both hooks lie up and to the right, at 36° and 53°, where the keys would point the same way.
    let air = "............\n";
    let room = format!("{air}{air}......B.....\n........A...\n{air}{air}{air}{air}..P.........\n############");
    for (degrees, name) in [(36.0_f32, "anchor.x"), (53.0, "other_anchor.x")] {
        let mut play = Play::with(assets_with(&[("lab", &room)], ""), "tether");
        play.devices.plug(0, Device::Xbox);
        play.devices.set_stick(InputDevice::Pad(0), hotsplice_input::Side::Left, Vec2::ZERO);
        play.devices.set_stick(
            InputDevice::Pad(0),
            hotsplice_input::Side::Left,
            vec2(1.0, 0.0).rotated(-degrees.to_radians()),
        );
        play.tick(&[]);
        assert_eq!(play.read("target.x"), play.read(name), "at {degrees}°");
    }
}

/// The bot's random player allows a few spare bodies and does not listen. This counts both exactly.
#[test]
fn ten_random_minutes_in_the_arena_leave_no_body_or_loop_behind() {
    let mut play = Play::of(start_game(game_assets(), &[("room", "arena"), ("unlock", "all"), ("at", "620,400")]));
    let fixtures = play.number("bodies") - play.number("enemies");
    let (mut rng, mut held, mut last_tidy, mut swings) = (fastrand::Rng::with_seed(1), Vec::new(), 0, 0);
    for tick in 0..36_000 {
        if tick % 12 == 0 {
            held = vec!["left", "right", "up", "down", "jump", "attack", "guard", "tether", "shoot", "dash"];
            held.retain(|action| rng.f32() < if matches!(*action, "guard" | "down") { 0.1 } else { 0.45 });
        }
        let sounds = play.tick(&held).sounds;
        if tick % 6 != 0 {
            continue;
        }
        let values = play.sim.readouts().unwrap().values;
        let count = |name: &str| values[name].as_f64().unwrap() as f32;
        let loops =
            |name: &str| sounds.requests.iter().filter(|it| it.loop_key.is_some() && it.path.contains(name)).count();
        let is_swinging = values["player.cable"] == "swing";
        swings += u32::from(is_swinging);
        assert!(loops("drone_hum") as f32 <= count("enemies"), "at tick {tick}");
        assert!(loops("swing_rope") == 0 || is_swinging, "at tick {tick}");
        assert!(loops("reel") == 0 || values["player.cable"] == "reel", "at tick {tick}");
        // A swing and a wreck have bodies for a while.
        if values["room"] != "arena" || count("bodies") - count("enemies") == fixtures {
            last_tidy = tick;
        }
        assert!(tick - last_tidy < 600, "bodies have been left since tick {last_tidy}");
    }
    assert!(swings > 0 && play.number("dealt") > 100.0, "it did too little to show anything");
}
