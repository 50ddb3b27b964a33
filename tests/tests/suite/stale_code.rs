//! Whatever a build reads, and whatever dates its files have, the code that runs is that of the present sources.

use crate::live::{open, stride, until};
use crate::shipping::{run, succeeds};
use hotsplice_reload::{BuildStatus, Live};
use hotsplice_tests::*;
use serde_json::json;
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

fn write(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
}

/// Moves a file from 2004 into place, as restoring a backup does.
fn restore(file: &Path, text: &str) {
    let backup = file.with_file_name(".backup");
    write(&backup, text);
    File::open(&backup).unwrap().set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)).unwrap();
    fs::rename(backup, file).unwrap();
}

fn package(folder: &Path, name: &str, more: &str) {
    write(&folder.join("Cargo.toml"), &format!("[package]\nname = '{name}'\nedition = '2024'\n{more}"));
}

/// A counter whose stride is the expression in `src/stride.rs`. It also publishes that as the readout `stride`.
fn counter(name: &str) -> (Scratch, PathBuf) {
    let scratch = Scratch::counter(name);
    let (code, expression) = (scratch.path("src/lib.rs"), scratch.path("src/stride.rs"));
    edit(&code, "{ 10 } else { 1 }", "{ 10 } else { stride() }");
    edit(&code, "const FAILS_AT_TICK", "fn stride() -> u32 { include!(\"stride.rs\") }\nconst FAILS_AT_TICK");
    edit(&code, "out.trail(", "out.count(\"stride\", stride().into()); out.trail(");
    write(&expression, "1");
    write(&scratch.path("assets/licences.txt"), "tuning/ | made here | MIT\n");
    (scratch, expression)
}

#[track_caller]
fn comes_to_run(live: &mut Live, wanted: u64) {
    until(live, &format!("a stride of {wanted}"), |live| live.build == BuildStatus::UpToDate && stride(live) == wanted);
}

#[track_caller]
fn comes_to_fail(live: &mut Live, says: &str) {
    until(live, says, |live| matches!(&live.build, BuildStatus::Failed(errors) if errors.contains(says)));
}

#[test]
fn no_stale_code_runs() {
    let (scratch, expression) = counter("stale");
    let beside = |path: &str| scratch.folder.with_file_name(path);
    let live = &mut open(&scratch);

    // Files outside the package: one that a failed build could not read, and one that it read and did not name.
    write(&expression, "include_str!(\"../../data/stride.txt\").parse().unwrap()");
    comes_to_fail(live, "stride.txt");
    write(&beside("data/stride.txt"), "2");
    comes_to_run(live, 2);
    write(&beside("data/letters"), "");
    write(&expression, "{ const N: &[u8; 3] = include_bytes!(\"../../data/letters\"); N.len() as u32 }");
    comes_to_fail(live, "mismatched types");
    restore(&beside("data/letters"), "abc");
    comes_to_run(live, 3);

    // A crate that is named before it exists, and then its source and its manifest.
    edit(&scratch.path("Cargo.toml"), "[dependencies]", "[dependencies]\nstale-part.path = '../part'");
    write(&expression, "stale_part::STRIDE");
    comes_to_fail(live, "stale-part");
    let part = |stride: u32| format!("pub const STRIDE: u32 = {stride} + cfg!(feature = \"more\") as u32;");
    write(&beside("part/src/lib.rs"), &part(4));
    package(&beside("part"), "stale-part", "[features]\nmore = []\n");
    comes_to_run(live, 4);
    restore(&beside("part/src/lib.rs"), &part(5));
    comes_to_run(live, 5);
    package(&beside("part"), "stale-part", "[features]\nmore = []\ndefault = ['more']\n");
    comes_to_run(live, 6);

    // The lockfile, and cargo's configuration.
    let lockfile = fs::read_to_string(scratch.path("Cargo.lock")).unwrap();
    write(&scratch.path("Cargo.lock"), "<<<<<<<");
    comes_to_fail(live, "Cargo.lock");
    write(&scratch.path("Cargo.lock"), &lockfile);
    comes_to_run(live, 6);
    write(&expression, "option_env!(\"STRIDE\").unwrap_or(\"7\").parse().unwrap()");
    comes_to_run(live, 7);
    edit(&scratch.path(".cargo/config.toml"), "net.offline", "env.STRIDE = '8'\nnet.offline");
    comes_to_run(live, 8);

    // A build script that reads a file without saying so, and then one that declares a file which is not there yet.
    let gate = beside("gate");
    let script = |declare: &str, file: &str| {
        format!(
            r#"fn main() {{
                {declare}
                println!("cargo::rustc-env=SCRIPTED={{}}", std::fs::read_to_string({file:?}).expect("no number"));
                let gate = std::path::Path::new({gate:?});
                if std::fs::rename(gate.with_extension("close"), gate).is_ok() {{
                    while gate.exists() {{ std::thread::sleep(std::time::Duration::from_millis(5)) }}
                }}
            }}"#
        )
    };
    write(&scratch.path("number.txt"), "9");
    write(&scratch.path("build.rs"), &script("", "number.txt"));
    write(&expression, "env!(\"SCRIPTED\").parse().unwrap()");
    comes_to_run(live, 9);
    restore(&scratch.path("number.txt"), "10");
    comes_to_run(live, 10);
    let declare = r#"println!("cargo::rerun-if-changed=../numbers");"#;
    write(&scratch.path("build.rs"), &script(declare, "../numbers/first"));
    comes_to_fail(live, "no number");
    let number = beside("numbers/first");
    write(&number, "11");
    comes_to_run(live, 11);

    // A file that is replaced after the build has read it. The overtaken 12 must never run.
    write(&gate.with_extension("close"), "");
    write(&number, "12");
    wait_for("the build to be under way", || gate.exists());
    restore(&number, "13");
    fs::remove_file(&gate).unwrap();
    until(live, "the build to end", |live| stride(live) != 11);
    assert_eq!(stride(live), 13);
}

fn host(scratch: &Scratch, command: &str) -> Command {
    let mut host = Command::new(built("hotsplice-dev"));
    host.arg(command).arg("--game").arg(&scratch.folder);
    host
}

#[test]
fn every_command_builds_a_source_that_was_restored_while_no_host_ran() {
    let (scratch, expression) = counter("restored");
    let replay = scratch.path("run.replay");
    let start = || Drive::start(&[&"--game", &scratch.folder]);
    let mut drive = start();
    restore(&expression, "2");
    drive.ok(json!({ "cmd": "reload" }));
    drive.step(3);
    assert_eq!(drive.state("count"), 6);
    drive.ok(json!({ "cmd": "record", "path": replay }));
    drop(drive);

    restore(&expression, "3");
    assert_eq!(start().readout("stride"), 3);
    restore(&expression, "2");
    succeeds(host(&scratch, "replay").arg(&replay));
    restore(&expression, "4");
    write(&scratch.path("scenarios/stride.toml"), "[four]\nscript = 'expect stride == 4'");
    succeeds(&mut host(&scratch, "lab"));
    restore(&expression, "compile_error!(\"restored\")");
    assert_says(&run(&mut host(&scratch, "check")).1, &["does not build", "restored"]);

    // The host last built 5, and cargo was then run by hand on 6.
    write(&expression, "5");
    assert_eq!(start().readout("stride"), 5);
    write(&expression, "6");
    scratch.build("by-hand");
    restore(&expression, "5");
    assert_eq!(start().readout("stride"), 5);

    // A whole folder is put back, whose files are older in every way than the last build.
    copy_folder(&scratch.path("src"), &scratch.path("kept"));
    write(&expression, "7");
    assert_eq!(start().readout("stride"), 7);
    fs::remove_dir_all(scratch.path("src"))
        .and_then(|()| fs::rename(scratch.path("kept"), scratch.path("src")))
        .unwrap();
    assert_eq!(start().readout("stride"), 5);

    // Cargo ignores even the date of this file, which is left out of the package.
    edit(&scratch.path("Cargo.toml"), "[package]", "[package]\nexclude = ['number.txt']");
    let script = r#"println!("cargo::rustc-env=SCRIPTED={}", std::fs::read_to_string("number.txt").unwrap())"#;
    write(&scratch.path("build.rs"), &format!("fn main() {{ {script} }}"));
    write(&expression, "env!(\"SCRIPTED\").parse().unwrap()");
    for number in [8, 9] {
        write(&scratch.path("number.txt"), &number.to_string());
        assert_eq!(start().readout("stride"), number);
    }
}

/// The least that looks like a game and its release. The executable prints the game's text and the number of its assets.
fn tiny_release(home: &Path, name: &str) -> PathBuf {
    package(&home.join("stub"), "hotsplice-manifest", "license = 'MIT'\nversion = '0.0.1'");
    write(&home.join("stub/src/lib.rs"), "");
    let game = home.join("game");
    package(&game, &format!("{name}-game"), "[lib]\nname = 'game'\n[workspace]\nmembers = ['release']");
    write(&game.join("src/lib.rs"), "pub const TEXT: &str = \"new\";");
    let needs = format!(
        "[dependencies]\n{name}-game.path = '..'\n[build-dependencies]\nhotsplice-manifest.path = '../../stub'"
    );
    package(&game.join("release"), name, &needs);
    write(&game.join("release/README.txt"), "Tiny");
    write(&game.join("release/src/main.rs"), "fn main() { print!(\"{} {}\", game::TEXT, env!(\"ASSETS\")) }");
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=../assets");
        println!("cargo::rustc-env=ASSETS={}", std::fs::read_dir("../assets").unwrap().count());
    }"#;
    write(&game.join("release/build.rs"), script);
    ["one.txt", "two.txt"].into_iter().for_each(|name| write(&game.join("assets").join(name), ""));
    game
}

#[test]
fn dist_ships_restored_code_and_assets() {
    let home = tempfile::tempdir().unwrap();
    let game = tiny_release(home.path(), "restored");
    let shipped = || {
        let archive = hotsplice_dist::Dist { profile: "dev".to_owned(), target: None }.run(&game, &|| Ok(())).unwrap();
        succeeds(Command::new("tar").args(["--strip-components=1", "-xf"]).arg(archive).current_dir(home.path()));
        succeeds(&mut Command::new(home.path().join("restored")))
    };
    assert_eq!(shipped(), "new 2");
    restore(&game.join("src/lib.rs"), "pub const TEXT: &str = \"old\";");
    fs::remove_file(game.join("assets/two.txt")).unwrap();
    File::open(game.join("assets")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(shipped(), "old 1");
}

#[test]
fn an_ordinary_edit_runs_cargo_once_and_a_build_that_never_settles_is_an_error() {
    let (scratch, expression) = counter("ordinary");
    let (cargo, log) = (scratch.folder.with_file_name("cargo"), scratch.folder.with_file_name("runs"));
    write(&cargo, &format!("#!/bin/sh\necho \"$1\" >>{log:?}\nexec {:?} \"$@\"\n", env!("CARGO")));
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let check = || run(host(&scratch, "check").env("CARGO", &cargo));
    assert!(check().0);
    write(&expression, "2");
    let saved = fs::metadata(&expression).unwrap().modified().unwrap();
    for _ in 0..2 {
        fs::remove_file(&log).unwrap();
        assert!(check().0);
        assert_eq!(fs::read_to_string(&log).unwrap(), "metadata\nrustc\n");
    }
    assert_eq!(fs::metadata(&expression).unwrap().modified().unwrap(), saved);

    let script =
        |value: &str| format!("fn main() {{ std::fs::write(\"src/stride.rs\", {value}.to_string()).unwrap() }}");
    write(&scratch.path("build.rs"), &script("3"));
    assert!(check().0, "a script may write the same source each time");
    write(&scratch.path("build.rs"), &script("std::process::id()"));
    let (succeeded, said) = check();
    assert!(!succeeded && said.contains("stride.rs was still changing"), "{said}");
}

#[test]
fn a_target_folder_in_cargos_configuration_is_followed() {
    let home = tempfile::tempdir().unwrap();
    let (engine, chosen) = (home.path().join("engine"), home.path().join("d'\u{e9}t\u{e9} \"out\""));
    let unset =
        |command: &mut Command| run(command.env_remove("CARGO_TARGET_DIR").env_remove("CARGO_BUILD_TARGET_DIR")).1;
    copy_folder(&root().join("tools/lib"), &engine.join("tools/lib"));
    fs::copy(root().join("tools/run"), engine.join("tools/run")).unwrap();
    package(&engine, "hotsplice-dev", "[workspace]");
    write(
        &engine.join("src/main.rs"),
        "fn main() { println!(\"ran {}\", std::env::current_exe().unwrap().display()) }",
    );
    write(&engine.join(".cargo/config.toml"), &format!("build.target-dir = {:?}", chosen.to_str().unwrap()));
    let said = unset(Command::new("bash").arg(engine.join("tools/run")));
    assert_says(&said, &[&format!("ran {}/debug/hotsplice-dev", chosen.display())]);

    // A game outside the engine's folder is built there too, where the engine's dependencies are.
    package(&engine.join("api"), "hotsplice-api", "[features]\ndylib = []");
    write(&engine.join("api/src/lib.rs"), "");
    let game = home.path().join("game");
    package(&game, "game", "[dependencies]\nhotsplice-api.path = '../engine/api'");
    write(&game.join("src/lib.rs"), "");
    let said = unset(Command::new(built("hotsplice-dev")).arg("check").arg("--game").arg(&game));
    assert_says(&said, &[&format!("{}/game/debug/{}", chosen.display(), library_name("game"))]);
    assert!(!engine.join("target").exists());
}
