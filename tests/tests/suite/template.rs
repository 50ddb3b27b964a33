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
    assert_eq!(drive.ok(json!({ "cmd": "reload" }))["build"]["way"], "patch");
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
fn a_new_game_names_no_path_outside_itself_and_builds_from_a_clone() {
    // Not even the host has a checkout.
    let home = tempfile::tempdir().unwrap();
    let (game, clone) = (home.path().join("solo"), home.path().join("elsewhere/clone"));
    let mut new = host(home.path());
    assert_says(
        &succeeds(new.env("HOTSPLICE_CHECKOUT", "/gone").args(["new", "solo"])),
        &["hotsplice-dev --game solo"],
    );
    let identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    for arguments in
        [&["init"][..], &["add", "."], &["commit", "-m", "first"], &["clone", ".", clone.to_str().unwrap()]]
    {
        succeeds(Command::new("git").current_dir(&game).args(identity).args(arguments));
    }
    fs::remove_dir_all(game).unwrap();
    for file in walkdir::WalkDir::new(&clone).into_iter().filter_entry(|it| it.file_name() != ".git").flatten() {
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        assert!([root().as_path(), home.path()].iter().all(|it| !text.contains(it.to_str().unwrap())), "{file:?}");
    }

    let mut cargo = Command::new(env!("CARGO"));
    let tree = succeeds(cargo.current_dir(&clone).args(["tree", "--locked", "--workspace", "--edges=all"]));
    assert_says(&tree, &["clone/hotsplice/host/render", "clone/hotsplice/host/harness"]);
    assert!(!tree.contains(root().to_str().unwrap()) && !tree.contains("warning"), "{tree}");
    assert_says(&succeeds(host(&clone).args(["lab", "--game", "."])), &["4 passed, 0 failed"]);
    assert_eq!(succeeds(Command::new("git").current_dir(&clone).args(["status", "--porcelain"])), "");
}

#[test]
fn update_gives_a_game_the_hosts_engine_and_keeps_the_old_copy() {
    let home = tempfile::tempdir().unwrap();
    succeeds(host(home.path()).args(["new", "aged"]));
    let game = home.path().join("aged");
    let (manifest, source) = (game.join("hotsplice/Cargo.toml"), game.join("hotsplice/api/src/lib.rs"));
    let update = || succeeds(host(&game).args(["update", "--game", "."]));
    let present = [&manifest, &source].map(|file| fs::read(file).unwrap());
    assert_says(&update(), &["this host's engine already"]);
    edit(&source, "//!", "//! Mine.");
    assert_says(&update(), &["target/hotsplice-before-1"]);
    assert_eq!([&manifest, &source].map(|file| fs::read(file).unwrap()), present);
    assert_says(&fs::read_to_string(game.join("target/hotsplice-before-1/api/src/lib.rs")).unwrap(), &["Mine."]);
}
