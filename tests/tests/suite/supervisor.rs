//! When the supervisor gives up, and what a worker does whose supervisor is killed.

use hotsplice_tests::*;
use serde_json::json;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

fn counter(library: &Path) -> Command {
    let mut host = Command::new(built("hotsplice-dev"));
    host.arg("--plugin").arg(library).arg("--assets").arg(root().join("tests/plugin/assets"));
    host
}

#[test]
fn a_window_that_dies_at_its_first_frame_is_given_up() {
    // As when a graphics driver crashes, the game is not to blame: it deletes the guard's note of its call.
    let (scratch, desktop) = (Scratch::counter("first-frame"), Desktop::new());
    let crash = r#"let folder = std::env::var("HOTSPLICE_WORKER_FOLDER").unwrap();
        if std::fs::remove_file(format!("{folder}/running")).is_ok() { eprintln!("crashing"); std::process::abort() }
        canvas.circle("#;
    edit(&scratch.path("src/lib.rs"), "canvas.circle(", crash);
    let (mut host, log) = (counter(&scratch.build("crashing")), desktop.folder.path().join("log"));
    let mut host = desktop.start(host.arg("--save-dir").arg(desktop.folder.path()).stderr(File::create(log).unwrap()));
    wait_for("the host to give up", || {
        assert!(desktop.log().matches("crashing\n").count() <= 4, "{}", desktop.log());
        host.0.try_wait().unwrap().is_some()
    });
    assert_eq!(host.0.wait().unwrap().code(), Some(1));
    assert_says(&desktop.log(), &["an abort", "died as it opened 4 times"]);
}

#[test]
fn a_game_that_crashes_again_and_again_in_use_always_comes_back() {
    let desktop = Desktop::new();
    let mut host = desktop.open(counter(&plugin("")).args(["--start", "fail=abort", "--start", "in=tick"]));
    for crashes in 1..=7 {
        wait_for("the window to come back", || {
            assert!(host.0.try_wait().unwrap().is_none(), "{}", desktop.log());
            // F2 tries the same tick again.
            _ = desktop.focus() && desktop.xdotool("key F2");
            desktop.log().matches("there was an abort").count() >= crashes
        });
    }
}

/// Starts `drive` on a step that takes a day of play, and gives it with the id of its worker.
fn in_a_long_step(saves: &Path, more: &[&str]) -> (Running, String) {
    let mut host = counter(&plugin(""));
    host.arg("drive").arg("--save-dir").arg(saves).args(more);
    let mut host = Running(host.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let commands = [
        json!({ "cmd": "step", "ticks": 49 }),
        json!({ "cmd": "hold", "actions": ["confirm"] }),
        json!({ "cmd": "step", "ticks": 5_000_000 }),
    ];
    commands.iter().for_each(|command| writeln!(host.0.stdin.as_mut().unwrap(), "{command}").unwrap());
    // The game prints this in the tick that sees the press.
    let mut errors = BufReader::new(host.0.stderr.as_mut().unwrap()).lines();
    assert!(errors.any(|line| line.unwrap() == "a game may print"));
    let children = fs::read_to_string(format!("/proc/{0}/task/{0}/children", host.0.id())).unwrap();
    (host, children.trim().to_owned())
}

fn has_ended(id: &str) -> bool {
    !fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

fn signal(name: &str, id: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap().success());
}

#[test]
fn a_worker_ends_with_its_supervisor_and_the_next_host_waits_for_it() {
    let saves = tempfile::tempdir().unwrap();
    let (mut host, worker) = in_a_long_step(saves.path(), &[]);
    host.0.kill().and_then(|()| host.0.wait()).unwrap();
    let tick = Drive::counter("", &[&"--save-dir", &saves.path(), &"--resume"]).step(0)["tick"].as_u64().unwrap();
    assert!((49..5_000_000).contains(&tick), "the step ran to tick {tick}");
    assert!(has_ended(&worker));

    // This one cannot end, because it is stopped. The next host keeps out of its journal.
    let saves = tempfile::tempdir().unwrap();
    let (mut host, worker) = in_a_long_step(saves.path(), &[]);
    signal("STOP", &worker);
    host.0.kill().and_then(|()| host.0.wait()).unwrap();
    let mut next =
        Drive::counter("", &[&"--save-dir", &saves.path(), &"--start", &"fail=abort", &"--start", &"in=tick"]);
    let played = next.step(50);
    signal("CONT", &worker);
    wait_for("the worker to end", || has_ended(&worker));
    assert_says(&next.error(json!({ "cmd": "step", "ticks": 1 })), &["an abort"]);
    assert_eq!(next.step(0), played);
}

#[test]
fn a_worker_in_an_endless_loop_ends_with_its_supervisor() {
    let saves = tempfile::tempdir().unwrap();
    let endless = ["--start", "fail=loop", "--start", "in=tick", "--hang-secs", "1000"];
    let (mut host, worker) = in_a_long_step(saves.path(), &endless);
    host.0.kill().and_then(|()| host.0.wait()).unwrap();
    wait_for("the worker to end", || has_ended(&worker));
}
