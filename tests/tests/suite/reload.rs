//! Swapping real compiled libraries in a real host process.

use hotsplice_tests::*;
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

/// Past the scrap and the checkpoint, pushing the crate, and over it.
const TOUR: [(&[&str], u64); 6] = [
    (&["right"], 150),
    (&["right", "jump"], 25),
    (&["right"], 30),
    (&["right", "down"], 25),
    (&["left", "jump"], 20),
    (&[], 20),
];

#[test]
fn reload_runs_the_new_code() {
    let mut drive = Drive::counter("", &[]);
    let before = (drive.play(&["confirm"], 20), drive.state(""));
    assert_eq!(before.1["count"], 20);
    drive.swap(&plugin("edited"));
    assert_eq!((drive.step(0), drive.state("")), before);
    drive.step(3);
    assert_eq!(drive.state("count"), 50);
    drive.swap(&plugin(""));
    drive.step(3);
    assert_eq!(drive.state("count"), 53);
}

#[test]
fn reload_every_tick_changes_nothing() {
    use hotsplice_reload::{Guard, Library, LibraryFile};
    use {hotsplice_input::Devices, hotsplice_sim::Sim};
    let folder = tempfile::tempdir().unwrap();
    let open = || Library::open(LibraryFile::copy(&game_library(), folder.path()).unwrap(), &Guard::default()).unwrap();
    let (libraries, mut devices) = ([open(), open()], Devices::default());
    let [mut unbroken, mut broken] = [(); 2].map(|()| start_game(game_assets(), &[("room", "gym")]));
    for (actions, ticks) in TOUR {
        devices.hold(&actions.iter().map(ToString::to_string).collect::<Vec<_>>(), unbroken.environment()).unwrap();
        for _ in 0..ticks {
            let (input, plugin) = (devices.next_frame(&unbroken), &libraries[broken.tick() as usize % 2].plugin);
            broken = Sim::resume(plugin, unbroken.environment().clone(), &broken.snapshot().unwrap()).unwrap().0;
            broken.refresh().unwrap();
            for sim in [&mut unbroken, &mut broken] {
                sim.step(&input).unwrap();
            }
            assert_eq!(broken.hash(), unbroken.hash(), "at tick {}", broken.tick());
        }
    }
    let values = broken.readouts().unwrap().values;
    assert!(
        values["crate.x"].as_f64().unwrap() > 660.0 && values["score"] == 3,
        "the tour missed its stops: {values:?}"
    );
}

/// Holds a random few of the hero's actions, some ticks at a time.
fn mash(drive: &mut Drive, rng: &mut fastrand::Rng) -> Value {
    let way = ["left", "right", "right"][rng.usize(..3)];
    let others = ["up", "down", "jump", "attack", "guard", "tether", "shoot", "dash"];
    let actions: Vec<_> = others.into_iter().filter(|_| rng.u8(..4) == 0).chain([way]).collect();
    drive.play(&actions, 10)
}

#[test]
fn static_and_dylib_agree() {
    let others = ["hotsplice-kit", "hotsplice"].map(str::to_owned);
    let optimised = optimised_release(&[crate::project::parts_of_the_game(), others.into()].concat());
    let folder = tempfile::tempdir().unwrap();
    // It runs in a folder with no assets.
    let hashes = |command: &mut Command| {
        let ran =
            command.arg("--every-tick").current_dir(folder.path()).env("HOTSPLICE_CHECKOUT", root()).output().unwrap();
        assert!(ran.status.success() && ran.stderr.is_empty(), "{}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap()
    };
    // Between them, these rooms have machines, water, wind, lifts and each boss.
    for room in ["gym", "arena", "sluice", "gale_steps", "express_line", "pump_hall", "crown"] {
        let start = format!("room={room}");
        let mut drive = Drive::start(&[
            &"--plugin",
            &game_library(),
            &"--seed",
            &"77",
            &"--start",
            &start,
            &"--start",
            &"unlock=all",
        ]);
        let mut rng = fastrand::Rng::with_seed(1);
        let end = (0..90).map(|_| mash(&mut drive, &mut rng)).collect::<Vec<_>>().pop().unwrap();
        drive.ok(json!({ "cmd": "record", "path": folder.path().join("run.replay") }));

        let loaded =
            hashes(Command::new(built("hotsplice-dev")).args(["replay", "run.replay", "--plugin"]).arg(game_library()));
        let linked = hashes(Command::new(&optimised).args(["--replay", "run.replay", "--headless"]));
        assert_eq!((loaded.lines().count(), linked.lines().count()), (901, 901));
        assert_eq!(loaded.lines().zip(linked.lines()).find(|(loaded, linked)| loaded != linked), None, "in {room}");
        assert_eq!(loaded.lines().last().unwrap(), format!("tick 900 hash {}", end["hash"].as_str().unwrap()));
    }
}

#[test]
fn reload_survives_schema_edits() {
    let mut drive = Drive::counter("", &[]);
    drive.play(&["confirm"], 20);
    let report = drive.swap(&plugin("reshaped"));
    assert_eq!(report["defaulted"], json!(["lives", "pets[*].home", "pets[*].hunger", "spare_ball"]));
    assert_eq!(report["dropped"], json!(["motto"]));
    assert_eq!(report["renamed"], json!(["count -> total"]));
    let state = drive.state("");
    assert_eq!((&state["total"], &state["jumps"]), (&json!(20), &json!(1)));
    assert_eq!(state["lives"], 3, "a new field takes what `start` gives it");
    assert_eq!(state["spare_ball"], 0, "but never an id from the world that `start` was tried in");
    let pet = |mood: Value| json!({ "age": 7.0, "hunger": 9, "home": { "x": 0.0, "y": 0.0 }, "mood": mood });
    assert_eq!(state["pets"], json!([pet(json!("Calm")), pet(json!({ "Wild": 4 }))]));
    drive.step(5);
    assert_eq!(drive.state("total"), 25);
    drive.ok(json!({ "cmd": "rewind", "ticks": 15 }));
    assert_eq!(drive.state("total"), 10, "the past of the old schema is still there");
}

#[test]
fn unfit_state_keeps_old_code() {
    let mut drive = Drive::counter("", &[]);
    let before = drive.play(&["confirm"], 20);
    assert_says(&drive.refused(&plugin("unfit")), &["old code keeps running", "pets[0].age", "7", "bool", "restart"]);
    assert_eq!(drive.step(0), before);
    drive.step(2);
    assert_eq!(drive.state("count"), 22);

    let report = drive.ok(json!({ "cmd": "reload", "plugin": plugin("unfit"), "restart": true }));
    assert_eq!(report["report"]["restarted"], true);
    let state = drive.state("");
    assert_eq!((&state["count"], &state["jumps"], &state["pets"][0]["age"]), (&json!(0), &json!(1), &json!(false)));
}

#[test]
fn bad_library_is_refused() {
    let (folder, good) = (tempfile::tempdir().unwrap(), fs::read(plugin("edited")).unwrap());
    let zeroed = |from: usize, to: usize| [&good[..from], &vec![0; to - from], &good[to..]].concat();
    let cases = [
        (Vec::new(), "empty"),
        (good[..100].to_vec(), "truncated"),
        (good[..good.len() / 2].to_vec(), "truncated"),
        (good[..good.len() - 1].to_vec(), "truncated"),
        (zeroed(good.len() / 2, good.len()), "half written"),
        (zeroed(0, 4096), "half written"),
        (b"fn main() {}\n".to_vec(), "not a shared library"),
        (fs::read(plugin("bare")).unwrap(), "not a Hotsplice plugin"),
    ];
    let mut drive = Drive::counter("", &[]);
    let path = folder.path().join("bad.so");
    assert_says(&drive.refused(&path), &["cannot read", "bad.so"]);
    for (bytes, cause) in &cases {
        fs::write(&path, bytes).unwrap();
        assert_says(&drive.refused(&path), &["bad.so", cause]);
        drive.step(1);
    }

    let changed = Scratch::counter("layout").with_own_api();
    edit(&changed.api("src/sound.rs"), "pub muffle: f32,", "pub muffle: f64,");
    assert_says(&drive.refused(&changed.build("changed")), &["another API", "rebuild"]);
    drive.step(1);
    assert_eq!(drive.state("count"), cases.len() + 1);
}

#[test]
fn new_code_waits_for_its_tuning() {
    let scratch = Scratch::counter("unbuilt");
    let mut drive = Drive::start(&[&"--plugin", &plugin(""), &"--assets", &scratch.path("assets")]);
    assert_says(&drive.refused(&plugin("retuned")), &["tuning/counter.toml", "`bonus` is missing"]);
    fs::write(scratch.path("assets/tuning/counter.toml"), "step = 1\nbonus = 100\n").unwrap();
    assert_eq!(drive.swap(&plugin("retuned"))["problems"], json!([]));
    drive.step(1);
    assert_eq!(drive.state("count"), 101);
    // A key that is no longer read does not hold the code back.
    assert_says(&drive.swap(&plugin(""))["problems"].to_string(), &["counter.toml:2", "bonus"]);
}

#[test]
fn rewinding_shows_the_past_as_it_was_played() {
    let mut drive = Drive::counter("", &[]);
    let mut moments = vec![drive.step(0)];
    for tick in 1..=130 {
        if tick == 55 || tick == 100 {
            drive.swap(&plugin(if tick == 55 { "edited" } else { "" }));
        }
        moments.push(drive.play(if tick % 9 == 0 { &["confirm"] } else { &[] }, 1));
    }
    for tick in (0..130).rev().step_by(3) {
        let now = drive.step(0)["tick"].as_u64().unwrap();
        assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": now - tick })), moments[tick as usize]);
    }
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 9999 })), moments[0]);
    assert_eq!(drive.play(&[], 5), moments[5]);
    drive.step(60);
    assert_eq!((drive.state("count"), drive.state("jumps")), (json!(65), json!(0)), "playing on replaces the future");
}

#[test]
fn history_reaches_back_five_minutes() {
    let mut drive = Drive::counter("", &[]);
    let then = drive.step(1234);
    drive.step(18_000);
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 18_000 })), then);
    let oldest = drive.ok(json!({ "cmd": "rewind", "ticks": 1234 }))["tick"].as_u64().unwrap();
    assert!((1150..=1234).contains(&oldest), "the history is unbounded: it reaches tick {oldest}");
}

#[test]
fn a_quit_session_resumes() {
    let saves = tempfile::tempdir().unwrap();
    let mut drive = Drive::counter("", &[&"--save-dir", &saves.path()]);
    let (earlier, last) = (drive.play(&["confirm"], 30), drive.step(45));
    drop(drive);
    // Opening and closing without playing does not cost the session.
    Drive::counter("", &[&"--save-dir", &saves.path()]).step(5);
    let mut drive = Drive::counter("edited", &[&"--save-dir", &saves.path(), &"--resume"]);
    assert_eq!(drive.step(0), last);
    drive.step(1);
    assert_eq!(drive.state("count"), 85, "it goes on with the newest code");
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 46 }))["tick"], earlier["tick"]);
}

#[test]
fn bad_asset_keeps_last_good() {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().join("assets");
    copy_game_assets(&assets);
    let mut drive = Drive::game(&[&"--assets", &assets]);
    let mut control = Drive::game(&[]);
    assert_eq!(drive.step(0), control.step(0));
    let cut = |path: &str| fs::write(assets.join(path), &fs::read(assets.join(path)).unwrap()[..30]).unwrap();
    edit(&assets.join("tuning/player.toml"), "run_speed = 190.0", "run_speed = 19,5");
    let player = fs::read_to_string(assets.join("tuning/player.toml")).unwrap();
    let speed_line = 1 + player.lines().position(|line| line.contains("19,5")).unwrap();
    edit(&assets.join("maps/transit/gym.tmx"), "<tileset ", "<tileset <");
    edit(&assets.join("shaders/rain.wgsl"), "floor(position)", "floor(postion)");
    edit(&assets.join("input.toml"), "\"KeyD\"", "\"KeyDD\"");
    ["sprites/hero.png", "sprites/crate.json", "sounds/pickup.wav"].into_iter().for_each(cut);
    fs::write(assets.join("sprites/checkpoint.png"), png(4, 4, |_, _| [255; 4])).unwrap();
    fs::remove_file(assets.join("backdrops/transit/sky.png")).unwrap();

    let problems = drive.ok(json!({ "cmd": "reload" }))["report"]["problems"].to_string();
    let places = [
        &format!("player.toml:{speed_line}:"),
        "gym.tmx:12:",
        "rain.wgsl:4:",
        "input.toml:4:",
        "hero.png",
        "crate.json:",
        "outside sprites/checkpoint.png",
        "pickup.wav",
        "sky.png",
    ];
    assert_says(&problems, &places);
    assert_eq!(drive.play(&["right"], 30), control.play(&["right"], 30));
    assert_says(&drive.ok(json!({ "cmd": "audio" })).to_string(), &["pickup.wav"]);
    let [broken, whole] = [(&mut drive, "broken.png"), (&mut control, "whole.png")].map(|(drive, name)| {
        drive.ok(json!({ "cmd": "screenshot", "path": folder.path().join(name) }));
        image::open(folder.path().join(name)).unwrap().into_rgba8()
    });
    assert_alike("bad_asset_keeps_last_good", &broken, &whole, 0);

    copy_game_assets(&assets);
    edit(&assets.join("tuning/player.toml"), "run_speed = 190.0", "run_speed = 100");
    assert_eq!(drive.readout("player.vx"), 190.0, "files are taken up only by `reload`");
    assert_eq!(drive.ok(json!({ "cmd": "reload" }))["report"]["problems"], json!([]));
    drive.step(20);
    assert_eq!(drive.readout("player.vx"), 100.0);
}
