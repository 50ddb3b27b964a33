//! A command that failed, or that left out part of its work, does not report success.

use crate::shipping::{run, succeeds};
use hotsplice_tests::*;
use serde_json::json;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

fn host() -> Command {
    let mut command = Command::new(built("hotsplice-dev"));
    command.env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    command
}

#[track_caller]
fn fails(command: &mut Command, says: &[&str]) {
    let (succeeded, said) = run(command);
    assert!(!succeeded, "{said}");
    assert_says(&said, says);
}

fn write(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
}

#[test]
fn dist_refuses_a_game_that_fails_check() {
    let home = tempfile::tempdir().unwrap();
    let game = home.path().join("unfit");
    succeeds(host().arg("new").arg(&game));
    write(&game.join("assets/maps/cellar.tmx"), "<map");
    let dist = || {
        let mut dist = host();
        dist.args(["dist", "--profile", "dev", "--game"]).arg(&game);
        dist
    };
    fails(&mut dist(), &["not shipped", "cellar.tmx"]);
    fails(dist().arg("--assets").arg(root().join("template/assets")), &["--assets"]);
    assert!(!target().join("debug/unfit").exists(), "the release was built");
}

#[test]
fn a_drifted_replay_fails_in_the_shipped_game_with_and_without_a_window() {
    let desktop = Desktop::new();
    let replay = desktop.folder.path().join("run.replay");
    let mut drive = Drive::shipped_game(&[]);
    drive.play(&["right"], 5);
    drive.ok(json!({ "cmd": "record", "path": replay }));
    let hash = drive.step(0)["hash"].as_str().unwrap().to_owned();
    for has_drifted in [false, true] {
        for window in [&["--headless"][..], &["--quality", "low"]] {
            let mut game = Command::new(built("hotsplice"));
            game.arg("--replay").arg(&replay).args(window).env("DISPLAY", &desktop.display);
            let ran = game.env_remove("WAYLAND_DISPLAY").output().unwrap();
            assert_eq!(ran.status.code(), Some(has_drifted.into()), "{window:?}: {ran:?}");
            assert_eq!(String::from_utf8_lossy(&ran.stdout), format!("tick 5 hash {hash}\n"));
            assert_eq!(String::from_utf8_lossy(&ran.stderr).contains("by tick 5"), has_drifted);
        }
        if !has_drifted {
            edit(&replay, &hash, "0123456789abcdef");
        }
    }
}

#[test]
fn the_lab_finds_subfolders_and_their_legends_and_passes_over_hidden_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |inside: &str| folder.path().join(inside);
    let lab = |more: &[&str]| {
        let mut lab = host();
        lab.args(["lab", "--scenarios", ".", "--out", ".films", "--plugin"]).arg(game_library()).args(more);
        lab.current_dir(folder.path());
        lab
    };
    let legend = fs::read_to_string(root().join("scenarios/legend.toml")).unwrap();
    let stands =
        |letter| format!("[stands]\nroom = '''\n...\n...\n.{letter}.\n###\n'''\nscript = 'until player.grounded'");
    write(&path("legend.toml"), &legend);
    write(&path("moves/deep/floor.toml"), &stands('P'));
    write(&path("own/legend.toml"), &format!("{legend}\n[objects.9]\nclass = 'start'\npoint = 'feet'\n"));
    write(&path("own/floor.toml"), &stands('9'));
    write(&path(".floor.toml"), "not TOML");
    write(&path(".trash/floor.toml"), "not TOML");
    std::os::unix::fs::symlink("nowhere", path(".#floor.toml")).unwrap();
    assert_says(&succeeds(&mut lab(&[])), &["ok     moves/deep/floor/stands", "ok     own/floor/stands", "2 passed"]);

    write(&path(".films"), "a file where the filmstrips should go");
    fails(&mut lab(&["own/", "--film"]), &["1 passed", "could not be written"]);
    std::os::unix::fs::symlink("nowhere", path("moved.toml")).unwrap();
    fails(&mut lab(&[]), &["moved.toml"]);
}

#[test]
fn the_lab_fails_on_a_word_or_a_readout_that_does_not_exist() {
    let scratch = Scratch::counter("words");
    let watch = r#"#[derive(Debug)] #[allow(dead_code)] enum Pose { Standing, WallClimb }
        // Nothing is ever petrified.
        out.text("pose", &format!("{:?}", if self.count < 999 { Pose::Standing } else { Pose::WallClimb }).to_lowercase());
        out.text("environment", &format!("round_{}", self.count));
        out.text("digit", "7");
        out.text("pet.name", "rex");
        out.flag("awake", true);
        if !(3..6).contains(&self.count) { out.text("guest", "here"); }
        out.trail("#;
    edit(&scratch.path("src/lib.rs"), "out.trail(", watch);
    write(&scratch.path("assets/keys.txt"), "brass_key");
    let cases = [
        ("expect pose != wallclimb", ""),
        ("expect environment != round_9", ""),
        ("expect pose lacks brass_key", ""),
        ("expect pose != zanzibar", ""),
        ("expect pose != \"xyzzy\"", ""),
        ("expect digit == 7; expect digit != 8", ""),
        ("wait 3; until guest == here within 5", ""),
        ("note first = guest; wait 3; expect first == here", ""),
        (
            "expect pose != standnig",
            "`standnig`: the game's code and assets have no such word (did you mean `standing`?)",
        ),
        ("always pose != wallclim", "no such word"),
        ("until pose lacks bras_key", "no such word"),
        ("expect pose != petrified", "no such word"),
        ("expect pose != Standing", "spells `Standing` as `standing`"),
        ("expect pose != pet.mood", "there is no readout or note `pet.mood`"),
        ("expect digit != 7", "found \"7\""),
        ("expect awake != 1", "another kind of value"),
        ("wait 3; expect guest == here", "no longer publishes the readout `guest`"),
        ("wait 3; expect pose != guest", "no longer publishes the readout `guest`"),
        ("always guest == here; wait 9", "at tick 3"),
        ("wait 3; note last = guest; expect awake", "there is no readout or note `guest`"),
    ];
    let table =
        |(n, (script, _)): (usize, &(&str, &str))| format!("[n{n}]\nstart.city = 'zanzibar'\nscript = '{script}'\n");
    write(&scratch.path("scenarios/all.toml"), &cases.iter().enumerate().map(table).collect::<String>());
    let (_, said) = run(host().args(["lab", "--game"]).arg(&scratch.folder));
    let verdicts: Vec<_> = said.lines().filter(|line| line.starts_with("ok ") || line.starts_with("FAILED")).collect();
    assert_eq!(verdicts.len(), cases.len(), "{said}");
    for ((script, cause), verdict) in cases.into_iter().zip(verdicts) {
        assert!(verdict.starts_with("ok") == cause.is_empty() && verdict.contains(cause), "{script}: {verdict}");
    }

    // With no sources to read, the library's own texts decide.
    write(
        &scratch.path("scenarios/all.toml"),
        "[a]\nscript = 'expect pose != wall_climb'\n[b]\nscript = 'expect pose != standnig'",
    );
    let mut lab = host();
    lab.args(["lab", "--game"]).arg(&scratch.folder).arg("--plugin").arg(scratch.build("copied"));
    fails(&mut lab, &["ok     all/a", "FAILED all/b"]);
}

#[test]
fn playthrough_fails_on_a_leg_that_does_not_exist_and_on_nothing_to_play() {
    let mut bot = host();
    fails(
        bot.args(["playthrough", "crown/fight", "crwon", "--plugin"]).arg(game_library()),
        &["no room or leg `crwon`"],
    );
    let mut bot = host();
    bot.args(["playthrough", "--random", "1", "--plugin"]).arg(plugin(""));
    fails(bot.arg("--assets").arg(root().join("tests/plugin/assets")), &["no maps"]);
}

#[test]
fn drive_fails_if_its_answers_cannot_be_written() {
    let mut drive = host();
    drive.args(["drive", "--plugin"]).arg(plugin("")).arg("--assets").arg(root().join("tests/plugin/assets"));
    let mut commands = tempfile::NamedTempFile::new().unwrap();
    writeln!(commands, "{}", json!({ "cmd": "step", "ticks": 1 })).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    drive.stdin(File::open(commands.path()).unwrap()).stdout(writer).stderr(Stdio::piped());
    fails(&mut drive, &["cannot write an answer"]);
}
