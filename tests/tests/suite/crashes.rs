//! A game that fails, in every way and in every export.

use hotsplice_api::prelude::*;
use hotsplice_tests::*;
use serde_json::{Value, json};

fn failing(how: &str, export: &str) -> Drive {
    let mut drive = Drive::counter(
        "",
        &[&"--start", &format!("fail={how}"), &"--start", &format!("in={export}"), &"--hang-secs", &"2"],
    );
    drive.play(&[], 44);
    drive.play(&["confirm"], 6);
    drive
}

/// The line of the test plugin that holds this text.
fn place_of(text: &str) -> String {
    let source = std::fs::read_to_string(root().join("tests/plugin/src/lib.rs")).unwrap();
    format!("tests/plugin/src/lib.rs:{}:", source.lines().position(|line| line.contains(text)).unwrap() + 1)
}

/// The command that reaches an export.
fn command_for(export: &str, folder: &tempfile::TempDir) -> Value {
    match export {
        "tick" => json!({ "cmd": "step", "ticks": 10 }),
        "draw" => json!({ "cmd": "screenshot", "path": folder.path().join("view.png") }),
        "watch" => json!({ "cmd": "watch" }),
        "save" => json!({ "cmd": "state" }),
        "start" => json!({ "cmd": "reload", "restart": true }),
        _ => json!({ "cmd": "reload" }),
    }
}

#[track_caller]
fn assert_mended_build_goes_on(drive: &mut Drive) {
    drive.swap(&plugin("edited"));
    assert_eq!(drive.step(0)["tick"], 50);
    let count = drive.state("count").as_u64().unwrap();
    assert_eq!(drive.step(2)["tick"], 52);
    assert_eq!(
        (drive.state("count"), drive.state("jumps")),
        (json!(count + 20), json!(1)),
        "what was held is still held"
    );
}

#[test]
fn panic_rolls_back() {
    let folder = tempfile::tempdir().unwrap();
    for export in ["tick", "draw", "watch", "save", "refresh", "start"] {
        let mut drive = if export == "save" {
            let mut drive = Drive::counter("", &[&"--start", &"fail=panic", &"--start", &"in=save"]);
            drive.play(&["confirm"], 49);
            drive.error(json!({ "cmd": "step", "ticks": 1 }));
            drive
        } else {
            failing("panic", export)
        };
        let before = (export != "save").then(|| drive.step(0));
        assert_says(
            &drive.error(command_for(export, &folder)),
            &[&format!("the {export} broke"), &place_of("panic!(\"the {export}")],
        );
        before.into_iter().for_each(|before| assert_eq!(drive.step(0), before, "after a panic in {export}"));
        assert_mended_build_goes_on(&mut drive);
    }

    let mut drive = failing("error", "tick");
    assert_says(&drive.error(command_for("tick", &folder)), &["the tick gave up", &place_of("gave up"), "tick 50"]);
    assert_says(&drive.refused(&plugin("panics-on-load")), &["the load broke", &place_of("the load broke")]);
    assert_mended_build_goes_on(&mut drive);

    assert_mended_build_goes_on(&mut failing("panic", "drop"));
    let mut drive = failing("panic", "progress");
    assert_eq!(
        drive.ok(json!({ "cmd": "reload", "plugin": plugin("unfit"), "restart": true }))["report"]["restarted"],
        true
    );

    // `check` runs no game to roll back, so its panic is one more fault in the list.
    let assets = folder.path().join("assets");
    copy_folder(&root().join("tests/plugin/assets"), &assets);
    std::fs::write(assets.join("tuning/counter.toml"), "step = 13\n").unwrap();
    std::fs::write(assets.join("licences.txt"), "tuning/ | made here | MIT\n").unwrap();
    let mut check = std::process::Command::new(built("hotsplice-dev"));
    check.arg("check").arg("--plugin").arg(plugin("")).arg("--assets").arg(&assets).env("HOTSPLICE_CHECKOUT", root());
    let ran = check.output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&ran.stdout), &[&place_of("the check broke"), "the check broke", ", 1 fault"]);
}

#[test]
fn crash_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("abort", "tick", "an abort"),
        ("segfault", "tick", "a segmentation fault"),
        ("overflow", "tick", "a stack overflow"),
        ("loop", "tick", "an endless loop"),
        ("segfault", "draw", "a segmentation fault"),
        ("abort", "watch", "an abort"),
    ];
    for (how, export, cause) in cases {
        let mut drive = failing(how, export);
        let before = drive.step(0);
        assert_says(&drive.error(command_for(export, &folder)), &[cause, export, "tick 50"]);
        assert_eq!(drive.step(0), before, "after {cause} in {export}");
        if how == "abort" {
            assert_says(&drive.error(command_for(export, &folder)), &[cause]);
        }
        assert_mended_build_goes_on(&mut drive);
        assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 12 }))["tick"], 40);
        assert_eq!(drive.state("count"), 40, "the history is still there");
    }
}

#[test]
fn a_library_that_crashes_while_taking_over_is_refused() {
    let mut drive = Drive::counter("edited", &[]);
    let before = drive.play(&["confirm"], 70);
    for _ in 0..2 {
        assert_says(&drive.refused(&plugin("aborts-on-load")), &["an abort", "load"]);
        assert_eq!(drive.step(0), before);
    }
    drive.step(1);
    assert_eq!(drive.state("count"), 710);
}

pub fn bad_arguments_are_errors() {
    let mut rig = Rig::default();
    let [live, other, stale] = [0.0, 50.0, 100.0].map(|x| rig.block(rect(x, 0.0, 8.0, 8.0), BodySettings::DYNAMIC));
    let wall = rig.block(rect(0.0, 90.0, 8.0, 8.0), BodySettings::FIXED);
    let rope = |length| Joint::new(JointKind::Rope { length });
    let (joint, stale_joint) =
        rig.tick(move |cx| Ok((cx.add_joint(live, other, rope(60.0))?, cx.add_joint(live, stale, rope(200.0))?)));
    rig.tick(move |cx| cx.remove_body(stale));
    let before = rig.sim.hash();

    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        let errors = rig.tick(move |cx| {
            let (point, square, plain) = (vec2(0.0, bad), Shape::rect(rect(0.0, 0.0, 4.0, 4.0)), BodySettings::DYNAMIC);
            let (line, crowd) = ([Vec2::ZERO, Vec2::ONE, Vec2::ONE * 2.0], [Vec2::ONE; 65]);
            let hinge = JointKind::Hinge { min: 0.0, max: bad, motor: Motor::default() };
            let stale_asker = Filter { asker: stale, ..Filter::default() };
            Ok(vec![
                ("set_gravity", cx.set_gravity(point).err()),
                ("step_physics", cx.step_physics(bad).err()),
                ("step_physics", cx.step_physics(-0.1).err()),
                ("add_body", cx.add_body(point, square, plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::rect(rect(0.0, 0.0, -4.0, 4.0)), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::circle(Vec2::ZERO, bad), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::circle(Vec2::ZERO, 0.0), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::polygon(&line), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::polygon(&crowd), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::polygon(&[Vec2::ZERO, Vec2::ONE, point]), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::cells(Vec2::ONE, &[point]), BodySettings::FIXED).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::cells(Vec2::ONE, &[]), BodySettings::FIXED).err()),
                ("add_body", cx.add_body(Vec2::ZERO, Shape::cells(Vec2::ONE, &line), plain).err()),
                ("add_body", cx.add_body(Vec2::ZERO, square, BodySettings { mass: bad, ..plain }).err()),
                ("remove_body", cx.remove_body(stale).err()),
                ("body", cx.body(stale).err()),
                ("body", cx.body(BodyId::default()).err()),
                ("body_settings", cx.body_settings(stale).err()),
                ("set_body_settings", cx.set_body_settings(stale, plain).err()),
                ("set_body_settings", cx.set_body_settings(live, BodySettings { friction: bad, ..plain }).err()),
                ("reshape_body", cx.reshape_body(stale, square).err()),
                ("reshape_body", cx.reshape_body(live, Shape::capsule(rect(0.0, 0.0, 4.0, bad))).err()),
                ("move_body", cx.move_body(live, Motion::Teleport { to: point, velocity: Vec2::ZERO }).err()),
                ("move_body", cx.move_body(live, Motion::Velocity { linear: Vec2::ZERO, spin: bad }).err()),
                ("move_body", cx.move_body(wall, Motion::Glide { to: Vec2::ZERO }).err()),
                ("move_body", cx.move_body(stale, Motion::Place { at: Vec2::ZERO, velocity: Vec2::ZERO }).err()),
                ("push_body", cx.push_body(live, point).err()),
                ("push_body", cx.push_body(wall, Vec2::ONE).err()),
                ("push_body_at", cx.push_body_at(live, Vec2::ONE, point).err()),
                ("spin_body", cx.spin_body(live, bad).err()),
                ("turn_body", cx.turn_body(live, bad, 0.0).err()),
                ("turn_body", cx.turn_body(wall, 0.0, 1.0).err()),
                ("add_joint", cx.add_joint(live, other, Joint::new(hinge)).err()),
                ("rumble", cx.rumble(0, bad, 1.0).err()),
                ("mix", cx.mix(Bus::Music, Mix { muffle: bad, ..Mix::default() }).err()),
                ("add_joint", cx.add_joint(live, stale, rope(9.0)).err()),
                ("add_joint", cx.add_joint(live, live, rope(9.0)).err()),
                ("add_joint", cx.add_joint(live, other, rope(bad)).err()),
                ("set_joint", cx.set_joint(joint, rope(-1.0)).err()),
                ("set_joint", cx.set_joint(stale_joint, rope(9.0)).err()),
                ("remove_joint", cx.remove_joint(stale_joint).err()),
                ("cast_ray", cx.cast_ray(Vec2::ZERO, point, Filter::default()).err()),
                ("cast_shape", cx.cast_shape(square, point, Vec2::ONE, Filter::default()).err()),
                ("cast_shape", cx.cast_shape(square, Vec2::ZERO, Vec2::ONE, stale_asker).err()),
                ("overlaps", cx.overlaps(square, point, Filter::default()).err()),
                ("overlaps", cx.overlaps(Shape::cells(Vec2::ONE, &line), Vec2::ZERO, Filter::default()).err()),
                ("contacts_of", cx.contacts_of(stale).err()),
                ("map", cx.map("nowhere.tmx").err()),
                ("save", cx.save("../outside", &1).err()),
                ("play_with", cx.play_with("a.wav", Sound { volume: bad, ..Sound::default() }).err()),
                ("keep_playing", cx.keep_playing("a.wav", 0, Sound { pitch: 0.0, ..Sound::default() }).err()),
            ])
        });
        for (row, (call, error)) in errors.into_iter().enumerate() {
            let error = error.unwrap_or_else(|| panic!("row {row}, {call}, took {bad}"));
            assert!(error.message().starts_with(&format!("{call}: ")), "{error}");
            assert_says(&error.to_string(), &["crashes.rs:"]);
        }
        assert_eq!(rig.sim.hash(), before, "a refused call changed something");
    }

    for scale in [f32::NAN, f32::MAX, -1.0] {
        let style = TextStyle { scale, ..TextStyle::default() };
        assert_eq!(rig.tick(move |cx| Ok(cx.measure_text("words", style))), Vec2::ZERO);
    }

    type Drawing = fn(&mut Canvas);
    let frames: [(&str, Drawing); 7] = [
        ("sprite", |canvas| canvas.sprite(Frame::default(), vec2(f32::NAN, 0.0))),
        ("camera", |canvas| canvas.camera(vec2(f32::INFINITY, 0.0))),
        ("light", |canvas| canvas.light(Light::point(Vec2::ZERO, -1.0, Color::WHITE))),
        ("look", |canvas| canvas.look(Look { bloom: f32::NAN, ..Look::default() })),
        ("text", |canvas| canvas.text("a", Vec2::ZERO, TextStyle { scale: 0.0, ..Color::WHITE.into() })),
        ("at most 1024 lights", |canvas| {
            (0..1025).for_each(|_| canvas.light(Light::point(Vec2::ONE, 9.0, Color::WHITE)))
        }),
        ("at most 2000000 quads", |canvas| (0..2_000_001).for_each(|_| canvas.rect(Rect::default(), Color::WHITE))),
    ];
    for (call, draw) in frames {
        let drawn = rig.try_draw(1.0, move |canvas| {
            draw(canvas);
            Ok(())
        });
        assert_says(&drawn.err().unwrap().message, &[call]);
    }
}
