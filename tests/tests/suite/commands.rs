//! The commands and the drive protocol, through the real binaries.

use hotsplice_tests::*;
use serde_json::json;
use std::fs;
use std::process::{Command, Output};

/// The development host on the built game. It is started in `folder`, so that relative paths are tested.
fn host(folder: &std::path::Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(built("hotsplice-dev"));
    command.current_dir(folder).args(arguments).arg("--plugin").arg(game_library()).env("HOTSPLICE_CHECKOUT", root());
    command
}

fn said(ran: &Output) -> String {
    String::from_utf8_lossy(&[&ran.stderr[..], &ran.stdout].concat()).into_owned()
}

#[test]
fn a_failed_command_never_ends_the_process() {
    let mut drive = Drive::game(&[]);
    let before = drive.step(3);
    for line in [&b"step"[..], b"{", b"[]", b"\xff\xfe", br#"{"cmd":"step"}"#, &vec![b'x'; 17 << 20]] {
        assert_eq!(drive.line(line)["ok"], false);
    }
    let failures: [(serde_json::Value, &[&str]); 9] = [
        (json!({ "cmd": "jump" }), &["jump", "hold", "screenshot"]),
        (json!({ "cmd": "hold", "actions": ["rihgt"] }), &["`rihgt`", "did you mean `right`"]),
        (json!({ "cmd": "step", "ticks": -1 }), &["ticks", "-1"]),
        (json!({ "cmd": "step", "tiks": 1 }), &["tiks", "ticks"]),
        (json!({ "cmd": "state", "path": "player.helth" }), &["helth", "did you mean `health`"]),
        (json!({ "cmd": "set", "path": "player.health", "value": "full" }), &["player.health", "full"]),
        (json!({ "cmd": "set", "path": "player.mover.velocity", "value": { "x": 1, "z": 2 } }), &["`z`"]),
        (json!({ "cmd": "record", "path": game_library().join("under a file") }), &["under a file"]),
        (json!({ "cmd": "reload", "plugin": "nowhere.so" }), &["nowhere.so"]),
    ];
    failures.into_iter().for_each(|(command, says)| assert_says(&drive.error(command), says));
    assert_eq!(drive.line("\u{feff}{\"cmd\":\"step\",\"ticks\":0.0}\r".as_bytes()), before);
}

#[test]
fn the_gym_has_scrap_a_crate_and_a_checkpoint_that_survives_quitting() {
    let saves = tempfile::tempdir().unwrap();
    let mut drive = Drive::game(&[&"--save-dir", &saves.path()]);
    let (start, crate_start) = (drive.readout("player.x"), drive.readout("crate.x").as_f64().unwrap());
    drive.play(&["right"], 30);
    assert_eq!(drive.readout("score"), 1);
    assert_says(
        &drive.ok(json!({ "cmd": "audio" }))["voices"].to_string(),
        &["pickup.wav", "music/transit.ogg", "ambience/transit.ogg"],
    );
    drive.step(120);
    assert!(drive.readout("crate.x").as_f64().unwrap() > crate_start + 40.0);
    drop(drive);

    let mut drive = Drive::game(&[&"--save-dir", &saves.path()]);
    assert_eq!(
        (drive.readout("player.x"), drive.readout("score")),
        (json!(start.as_f64().unwrap() + 13.0 * 16.0), json!(3))
    );
    drive.play(&["left"], 80);
    assert_eq!(drive.readout("score"), 3, "what was taken stays taken");
    assert_eq!(Drive::game(&[]).readout("player.x"), start, "without a save folder, drive keeps nothing");
}

#[test]
fn a_replay_holds_its_saves_edits_and_rewinds_and_says_when_the_game_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    Drive::game(&[&"--save-dir", &saves]).play(&["right"], 90);
    let mut drive = Drive::game(&[&"--save-dir", &saves, &"--seed", &"5"]);
    drive.play(&["left", "jump"], 70);
    drive.ok(json!({ "cmd": "rewind", "ticks": 25 }));
    assert_eq!(drive.ok(json!({ "cmd": "set", "path": "player.mover.velocity.y", "value": -500 }))["value"], -500.0);
    drive.play(&["right"], 30);
    drive.ok(json!({ "cmd": "reload", "restart": true }));
    drive.step(30);
    drive.ok(json!({ "cmd": "set", "path": "progress.scrap", "value": 99 }));
    drive.ok(json!({ "cmd": "record", "path": folder.path().join("ma partie.replay") }));
    let last_line = format!("tick 105 hash {}\n", drive.step(0)["hash"].as_str().unwrap());

    let replay =
        |more: &[&str]| host(folder.path(), &[&["replay", "ma partie.replay"], more].concat()).output().unwrap();
    copy_game_assets(&folder.path().join("assets"));
    assert_eq!(said(&replay(&["--assets", "assets"])), last_line);
    edit(&folder.path().join("assets/tuning/player.toml"), "run_speed = 190.0", "run_speed = 150");
    let drifted = replay(&["--assets", "assets"]);
    assert_eq!(drifted.status.code(), Some(1));
    assert!(said(&drifted).lines().last().unwrap().starts_with("tick 105 hash"));
    assert_says(&said(&drifted), &["the game has changed", "by tick 40", "tick 105 hash"]);

    edit(&folder.path().join("ma partie.replay"), "\"hotsplice_replay\":2", "\"hotsplice_replay\":3");
    assert_says(&said(&replay(&[])), &["ma partie.replay", "format 3"]);
}

#[test]
fn a_missing_display_or_adapter_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    for (mut command, is_dev) in [(host(folder.path(), &[]), true), (Command::new(built("hotsplice")), false)] {
        let ran = command
            .args(["--save-dir"])
            .arg(folder.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(1));
        assert_says(&said(&ran), &["cannot open a window", "apt install"]);
        assert_eq!(said(&ran).contains("tools/run drive"), is_dev, "a player has no such script");
    }
    let map = root().join("assets/maps/transit/gym.tmx");
    let mut command = host(folder.path(), &["map", "render", map.to_str().unwrap(), "-o", "gym.png"]);
    let drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"];
    let ran = command.envs(drivers.map(|variable| (variable, "none.json"))).output().unwrap();
    assert_says(&said(&ran), &["no graphics adapter", "mesa-vulkan-drivers"]);
}

#[test]
fn a_map_of_any_name_is_rendered() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16"/>"#;
    std::fs::write(folder.path().join("room.xml"), map).unwrap();
    let ran = host(folder.path(), &["map", "render", "room.xml", "-o", "room.png"]).output().unwrap();
    assert!(ran.status.success(), "{}", said(&ran));
    assert_eq!(image::image_dimensions(folder.path().join("room.png")).unwrap(), (48, 32));
}

#[test]
fn the_example_game_moves_and_draws() {
    let folder = tempfile::tempdir().unwrap();
    let mut drive = Drive::start(&[&"--game", &root().join("api/hello")]);
    drive.play(&["right"], 30);
    assert_near(drive.state("at.x").as_f64().unwrap() as f32, 400.0, 0.01);
    drive.ok(json!({ "cmd": "screenshot", "path": folder.path().join("new folder/view.png") }));
    let picture = image::open(folder.path().join("new folder/view.png")).unwrap().into_rgba8();
    assert_eq!(
        (picture.dimensions(), picture[(400, 180)].0, picture[(320, 180)].0),
        ((640, 360), [80, 240, 255, 255], [0, 0, 0, 255])
    );
}

#[test]
fn check_finds_what_is_broken_on_purpose() {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().join("assets");
    copy_game_assets(&assets);
    let check = || host(folder.path(), &["check", "--assets", "assets"]).output().unwrap();
    assert!(check().status.success(), "{}", said(&check()));
    let gym = assets.join("maps/transit/gym.tmx");
    edit(&gym, "type=\"crate\"", "type=\"crat\"");
    edit(&gym, "name=\"text\"", "name=\"txet\"");
    edit(&gym, "value=\"arena\"", "value=\"nowhere\"");
    edit(&gym, "type=\"start\" x=\"328\" y=\"448\"", "type=\"start\" x=\"328\" y=\"470\"");
    edit(&assets.join("shaders/water.wgsl"), "let light", "let lihgt");
    fs::write(assets.join("stray.png"), png(1, 1, |_, _| [0; 4])).unwrap();
    let ran = check();
    assert_eq!(ran.status.code(), Some(1));
    assert_says(
        &said(&ran),
        &["gym.tmx: object", "`crat`", "`txet`", "`nowhere`", "inside a wall", "water.wgsl:", "stray.png", "6 faults"],
    );
}

#[test]
fn a_failing_scenario_shows_its_tick_values_and_filmstrip() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(root().join("scenarios/legend.toml"), folder.path().join("legend.toml")).unwrap();
    copy_folder(&root().join("scenarios/pinned"), &folder.path().join("pinned"));
    let scenario = "[runs]\nframe_ms = [7, 30]\nroom = '''\n.........\n.........\n.P.......\n#########\n'''\nscript = '''\nhold right\nwait 12\nexpect player.vx == 190\n'''\n";
    let lab = |text: &str| {
        fs::write(folder.path().join("mine.toml"), text).unwrap();
        host(folder.path(), &["lab", "--scenarios", ".", "--out", "films"]).output().unwrap()
    };
    assert_says(&said(&lab(scenario)), &["ok     mine/runs", "1 passed, 0 failed"]);
    let ran = lab(&scenario.replace("== 190", "== 200"));
    assert_eq!(ran.status.code(), Some(1));
    assert_says(&said(&ran), &["mine.toml:12:", "at tick 12", "expected player.vx == 200, found 190", "mine-runs.png"]);
    assert!(image::open(folder.path().join("films/mine-runs.png")).unwrap().width() > 1000);
    assert_says(&said(&lab(&scenario.replace("wait 12", "wiat 12"))), &["mine.toml:11:", "wiat"]);
    assert_says(&said(&lab(&scenario.replace("expect player.vx == 190", ""))), &["checks nothing"]);
}
