//! `new`, and the game that it makes.

use crate::shipping::{run, succeeds};
use hotsplice_tests::*;
use serde_json::json;
use std::path::Path;
use std::{fs, process::Command};

fn host(folder: &Path) -> Command {
    let mut command = Command::new(built("hotsplice-dev"));
    command.current_dir(folder).env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    command
}

#[test]
fn a_new_game_checks_plays_saves_and_reloads() {
    // It lies inside a workspace that knows nothing of it.
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("Cargo.toml"), "[workspace]\n").unwrap();
    let game = home.path().join("mes jeux/2 l'\u{e9}t\u{e9}");
    assert_says(&succeeds(host(home.path()).args(["new", "mes jeux/2 l'\u{e9}t\u{e9}"])), &["tools/run --game 'mes"]);
    let checked = succeeds(host(&game).args(["check", "--game", "."]));
    assert!(checked.contains(" 0 faults") && !checked.contains("warning"), "{checked}");
    let tested = succeeds(host(&game).args(["lab", "--game", "."]));
    assert_says(&tested, &["4 passed, 0 failed"]);
    assert!(!tested.contains("Updating"), "the lock file must cover all that a build needs: {tested}");

    let mut drive = Drive::start(&[&"--game", &game]);
    let speed = |drive: &mut Drive| {
        let from = drive.readout("player.y").as_f64().unwrap();
        drive.step(1);
        (from - drive.readout("player.y").as_f64().unwrap()) as f32 * 60.0
    };
    drive.play(&["up"], 40);
    assert_near(speed(&mut drive), 135.0, 2.0);
    let sparks = drive.state("sparks");
    edit(&game.join("src/player.rs"), "heading * tuning.speed, grip", "heading * tuning.speed / 3.0, 1.0 + 0.0 * grip");
    drive.ok(json!({ "cmd": "reload" }));
    assert_eq!(drive.state("sparks"), sparks);
    assert_near(speed(&mut drive), 45.0, 1.0);
    edit(&game.join("assets/maps/garden.tmx"), r#"type="lantern" x="232""#, r#"type="lantern" x="100""#);
    drive.ok(json!({ "cmd": "reload" }));
    assert_eq!(drive.state("garden.lantern.x"), 100.0);
}

#[test]
fn namesakes_that_share_a_target_folder_each_get_their_own_code() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] = ["a", "b"].map(|parent| home.path().join(parent).join("twin"));
    [&first, &second].into_iter().for_each(|game| _ = succeeds(host(home.path()).arg("new").arg(game)));
    edit(&second.join("src/lib.rs"), "score: 0,", "score: 77,");
    assert_eq!([&second, &first].map(|game| Drive::start(&[&"--game", game]).readout("score")), [77, 0]);
}

#[test]
fn new_takes_any_name_and_never_overwrites() {
    let home = tempfile::tempdir().unwrap();
    let names = [
        ("fn", "Fn", "fn"),
        ("2048", "2048", "play-2048"),
        ("build", "Build", "play-build"),
        ("hotsplice", "Hotsplice", "play-hotsplice"),
        ("serde", "Serde", "serde"),
        ("my_firefly", "My Firefly", "my-firefly"),
        ("\u{438}\u{433}\u{440}\u{430} \"1\"", "\u{418}\u{433}\u{440}\u{430} 1", "igra-1"),
        ("___", "Game", "play"),
    ];
    for (name, title, command) in names {
        let game = home.path().join(name);
        fs::create_dir(&game).unwrap();
        succeeds(host(&game).args(["new", "."]));
        assert_says(&fs::read_to_string(game.join("src/lib.rs")).unwrap(), &[&format!("NAME: &str = \"{title}\";")]);
        let mut cargo = Command::new(env!("CARGO"));
        let members = succeeds(cargo.current_dir(&game).args(["metadata", "--no-deps", "--format-version=1"]));
        assert_says(
            &members,
            &[format!("\"{command}\""), format!("\"{command}-game\"")].each_ref().map(String::as_str),
        );
    }

    fs::create_dir(home.path().join("taken")).unwrap();
    fs::write(home.path().join("taken/.hidden"), "mine").unwrap();
    for (folder, says) in [("taken", "has files in it"), ("taken/.hidden", "cannot be a game's folder")] {
        let (succeeded, said) = run(host(home.path()).args(["new", folder]));
        assert!(!succeeded && said.contains(says), "{said}");
    }
    assert_eq!(fs::read_dir(home.path().join("taken")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.path().join("taken/.hidden")).unwrap(), "mine");
}

#[test]
fn a_host_without_a_checkout_brings_the_engine_with_it() {
    let home = tempfile::tempdir().unwrap();
    let mut new = host(home.path());
    new.env("HOTSPLICE_CHECKOUT", home.path().join("gone")).env("XDG_DATA_HOME", home.path().join("data"));
    assert_says(&succeeds(new.args(["new", "solo"])), &["hotsplice-dev --game solo"]);
    let mut cargo = Command::new(env!("CARGO"));
    let tree = succeeds(cargo.current_dir(home.path().join("solo")).args(["tree", "--package", "solo-release"]));
    assert_says(&tree, &["hotsplice-render", "data/hotsplice-dev/engine-"]);
    assert!(!tree.contains(root().to_str().unwrap()) && !tree.contains("warning"), "{tree}");
}
