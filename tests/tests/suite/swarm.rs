//! The third game, in `examples/swarm`, through the real development host.

use hotsplice_tests::*;
use serde_json::json;
use std::{path::PathBuf, process::Command};

fn folder() -> PathBuf {
    root().join("examples/swarm")
}

fn host(command: &str) -> Command {
    let mut host = Command::new(built("hotsplice-dev"));
    host.args([command, "--game"]).arg(folder()).env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    host
}

#[track_caller]
fn assert_passes(command: &mut Command, verdict: &str) {
    let ran = command.output().unwrap();
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(ran.status.success() && said.contains(verdict), "{said}");
}

fn number(drive: &mut Drive, name: &str) -> f64 {
    drive.readout(name).as_f64().unwrap()
}

#[test]
fn its_assets_are_sound_and_its_scenarios_pass() {
    assert_passes(&mut host("check"), ", 0 faults");
    assert_passes(&mut host("lab"), " passed, 0 failed");
}

#[test]
fn every_drive_command_of_input_is_played_rewound_and_replayed() {
    let (mut drive, scratch) = (Drive::start(&[&"--game", &folder()]), tempfile::tempdir().unwrap());
    // In a square window the view is 1920 high, and the menu has moved down with its middle.
    drive.ok(json!({ "cmd": "resize", "width": 900, "height": 900 }));
    let click = |drive: &mut Drive, y: f32| {
        for buttons in [json!(["left"]), json!([])] {
            drive.ok(json!({ "cmd": "point", "x": 960, "y": y, "buttons": buttons }));
            drive.step(1);
        }
    };
    click(&mut drive, 1085.0);
    drive.ok(json!({ "cmd": "type", "text": "Żółx\u{8}ć 日本", "composing": "ご" }));
    drive.step(1);
    assert_eq!([drive.readout("name"), drive.state("menus.composing")], ["Żółć 日本", "ご"]);
    let picture = scratch.path().join("title.png");
    drive.ok(json!({ "cmd": "screenshot", "path": picture }));
    assert_eq!(image::image_dimensions(&picture).unwrap(), (1920, 1920));
    (0..2).for_each(|_| click(&mut drive, 997.0));
    drive.ok(json!({ "cmd": "stick", "side": "left", "x": 1, "y": 0, "player": 2 }));
    drive.ok(json!({ "cmd": "stick", "side": "right", "x": 0, "y": -1 }));
    drive.ok(json!({ "cmd": "trigger", "side": "right", "pull": 0.4 }));
    drive.ok(json!({ "cmd": "touch", "id": 3, "x": 480, "y": 1500 }));
    drive.step(30);
    assert!(number(&mut drive, "player2.x") > 150.0 && number(&mut drive, "player1.y") > 70.0);
    assert_eq!(number(&mut drive, "player1.aim.y"), -1.0);
    drive.ok(json!({ "cmd": "lift", "id": 3 }));
    let middle = drive.step(1);
    let end = drive.step(90);
    let replay = scratch.path().join("run.replay");
    drive.ok(json!({ "cmd": "record", "path": replay }));
    assert_passes(host("replay").arg(&replay), &format!("tick {} hash {}", end["tick"], end["hash"].as_str().unwrap()));
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 90 })), middle);
    assert_eq!(drive.step(90), end);

    for (command, told) in [
        (json!({ "cmd": "stick", "side": "left", "x": 2, "y": 0 }), "-1 to 1"),
        (json!({ "cmd": "stick", "side": "left", "x": 0, "y": 0, "player": 0 }), "1 to 4"),
        (json!({ "cmd": "stick", "side": "up", "x": 0, "y": 0 }), "`left` or `right`"),
        (json!({ "cmd": "point", "x": 0, "y": 0, "buttons": ["back"] }), "no button `back`"),
        (json!({ "cmd": "type", "text": "a".repeat(5000) }), "4096"),
    ] {
        assert_says(&drive.error(command), &[told]);
    }
}

#[test]
fn its_fonts_have_every_letter_of_its_three_languages() {
    let scratch = tempfile::tempdir().unwrap();
    let mut drive = Drive::start(&[&"--game", &folder(), &"--quality", &"low"]);
    let assets = hotsplice_assets::files::read_folder(&folder().join("assets")).unwrap();
    let words: String = ["en", "pl", "ja"]
        .map(|it| String::from_utf8(assets[&format!("text/{it}.toml")].bytes.to_vec()).unwrap())
        .concat();
    drive.ok(json!({ "cmd": "set", "path": "menus.name", "value": words }));
    drive.ok(json!({ "cmd": "screenshot", "path": scratch.path().join("all.png") }));
    drive.step(1);
    drive.ok(json!({ "cmd": "set", "path": "menus.name", "value": "한" }));
    drive.ok(json!({ "cmd": "screenshot", "path": scratch.path().join("all.png") }));
    drive.step(1);
    // The supervisor passes warnings on from another thread, in order, so any about the words come before this one.
    wait_for("the warning about a letter that it lacks", || drive.said().contains("no font has the letter `한`"));
    assert!(words.contains('ż') && words.contains('海'));
    assert_eq!(drive.said().matches("no font").count(), 1, "{}", drive.said());
}
