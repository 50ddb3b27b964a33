//! Backtraces, the game's log, a debugger, and a build that has to wait.

use crate::live::{open, stride, until};
use hotsplice_reload::{BuildStatus, Live};
use hotsplice_tests::*;
use serde_json::json;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

/// A game whose `mode` says how its next tick fails. Tests find lines by the words in their comments.
const TROUBLED: &str = r#"use hotsplice_api::prelude::*;
#[derive(Serialize, Deserialize)]
struct Troubled { mode: u32, ticks: u32 }
export_game!(Troubled);

fn above() -> u32 {
    0
}
fn total(parts: &[u8]) -> u8 {
    parts.iter().sum() // sums
}
fn deeper(n: u64) -> u64 {
    if n == u64::MAX { 0 } else { deeper(n + 1) + 1 } // recurses
}
fn fail(mode: u32) {
    match mode {
        1 => _ = total(&[200, 100]), // overflows
        2 => unsafe { (8 as *mut u8).write_volatile(1) }, // segfaults
        3 => loop {}, // hangs
        4 => _ = deeper(0), // descends
        5 => std::process::abort(), // aborts
        6 => panic!("told to"), // panics
        _ => {}
    }
}

impl Game for Troubled {
    const NAME: &str = "Troubled";
    type Tuning = ();
    fn start(_: &mut Context, _: &()) -> Result<Self> {
        log::info!("begun");
        Ok(Troubled { mode: 0, ticks: 0 })
    }
    fn tick(&mut self, _: &mut Context, _: &()) -> Result {
        let doubled = 2 * self.ticks + above();
        log::warn!("doubled {doubled}");
        log::debug!("hidden");
        self.ticks += 1;
        fail(self.mode); // calls
        Ok(())
    }
    fn draw(&self, _: &mut Canvas, _: &()) -> Result {
        Ok(())
    }
    fn watch(&self, _: &mut Readouts, _: &()) -> Result {
        log::error!("watched");
        Ok(())
    }
}
"#;

pub fn troubled(name: &str) -> Scratch {
    let scratch = Scratch::counter(name);
    fs::write(scratch.path("src/lib.rs"), TROUBLED).unwrap();
    fs::remove_dir_all(scratch.path("assets/tuning")).unwrap();
    edit(&scratch.path("Cargo.toml"), "[dependencies]", "[dependencies]\nlog = '0.4'");
    scratch
}

/// `src/lib.rs:LINE` of the line that has this comment now.
fn place(scratch: &Scratch, comment: &str) -> String {
    let text = fs::read_to_string(scratch.path("src/lib.rs")).unwrap();
    format!("src/lib.rs:{}", text.lines().position(|line| line.ends_with(&format!("// {comment}"))).unwrap() + 1)
}

fn failure(drive: &mut Drive, mode: u32) -> String {
    drive.ok(json!({ "cmd": "set", "path": "mode", "value": mode }));
    drive.error(json!({ "cmd": "step", "ticks": 1 }))
}

#[test]
fn a_panic_names_the_games_own_lines_before_and_after_a_patch() {
    let scratch = troubled("backtrace");
    let mut drive = Drive::start(&[&"--game", &scratch.folder]);
    let check = |drive: &mut Drive| {
        let frame = |comment, function| format!("\n  at {} in {function}", place(&scratch, comment));
        let frames = frame("sums", "scratch_backtrace::total")
            + &frame("overflows", "scratch_backtrace::fail")
            + &frame("calls", "<scratch_backtrace::Troubled as hotsplice_api::game::Game>::tick");
        let said = failure(drive, 1);
        assert_says(
            &said,
            &[&format!("attempt to add with overflow (in the game's `tick`); the game is on tick 0{frames}")],
        );
        assert_eq!(said.matches("\n  at ").count(), 3, "{said}");
        assert_says(&failure(drive, 6), &[&format!("{}: panicked: told to", place(&scratch, "panics"))]);
    };
    check(&mut drive);
    // The first edit moves the functions below it, and the second replaces one of them.
    for (old, new) in [("    0\n}", "\n\n\n    0\n}"), ("    parts.iter()", "\n    parts.iter()")] {
        edit(&scratch.path("src/lib.rs"), old, new);
        assert_eq!(drive.ok(json!({ "cmd": "reload" }))["build"]["way"], "patch");
        check(&mut drive);
    }
}

#[test]
fn a_crash_or_a_hang_names_where_it_was() {
    let scratch = troubled("where");
    let mut drive = Drive::start(&[&"--game", &scratch.folder, &"--hang-secs", &"3"]);
    let cases = [(2, "a segmentation fault", "segfaults"), (3, "an endless loop", "hangs"), (5, "an abort", "aborts")];
    for (mode, cause, comment) in cases {
        let lines = [comment, "calls"].map(|comment| format!("\n  at {} in ", place(&scratch, comment)));
        assert_says(&failure(&mut drive, mode), &[cause, &lines[0], &lines[1]]);
    }
    let recursion = format!("{} in scratch_where::deeper, again and again", place(&scratch, "recurses"));
    assert_says(&failure(&mut drive, 4), &["a stack overflow", &recursion]);
}

#[test]
fn a_game_logs_each_tick_once() {
    let scratch = troubled("logging");
    let mut drive = Drive::start(&[&"--game", &scratch.folder]);
    // The host runs ticks again to check them, to go back, and to undo one that failed.
    drive.step(100);
    drive.ok(json!({ "cmd": "rewind", "ticks": 7 }));
    (0..3).for_each(|_| _ = drive.ok(json!({ "cmd": "watch" })));
    drive.step(2);
    failure(&mut drive, 6);
    edit(&scratch.path("src/lib.rs"), "mode: u32, ticks", "mode: u32, added: u8, ticks");
    edit(&scratch.path("src/lib.rs"), "mode: 0,", "mode: 0, added: 1,");
    drive.ok(json!({ "cmd": "reload" }));
    let (_, said) = drive.close();
    let tick = |tick: u32| format!("warning: tick {tick}: doubled {}", 2 * tick);
    let expected = ["tick 0: begun".to_owned()].into_iter().chain((0..100).map(tick));
    let expected: Vec<_> = expected.chain(["error: tick 93: watched".to_owned()]).chain((93..96).map(tick)).collect();
    let is_logged = |line: &&str| ["begun", "doubled", "watched", "hidden"].iter().any(|word| line.contains(word));
    assert_eq!(said.lines().filter(is_logged).collect::<Vec<_>>(), expected);
}

#[test]
fn gdb_stops_at_a_line_and_shows_locals_across_a_reload() {
    let scratch = troubled("gdb");
    Drive::start(&[&"--game", &scratch.folder]).step(0);
    let mut drive = Drive::start(&[&"--game", &scratch.folder, &"--debug"]);
    drive.step(21);
    wait_for("the hint", || drive.said().contains(&format!("gdb -p {}", drive.worker())));
    let compiled: Vec<_> = drive.said().lines().filter(|line| line.contains("Compiling")).map(str::to_owned).collect();
    assert!(compiled.len() == 1 && compiled[0].contains("scratch-gdb"), "{compiled:?}");

    let stop = format!("break {}", place(&scratch, "calls"));
    let script = [&stop, "echo attached\\n", "continue", "print doubled", "continue", "print doubled", "print *self"];
    let mut gdb = Command::new("gdb");
    gdb.args(["-nx", "-batch", "-iex", "set debuginfod enabled off", "-p", &drive.worker().to_string()]);
    gdb.args(script.iter().flat_map(|line| ["-ex", line])).stdin(Stdio::null()).stdout(Stdio::piped());
    let mut gdb = gdb.spawn().unwrap();
    let mut lines = BufReader::new(gdb.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "attached"));
    drive.step(1);
    edit(&scratch.path("src/lib.rs"), "2 * self.ticks", "3 * self.ticks");
    assert_eq!(drive.ok(json!({ "cmd": "reload" }))["build"]["way"], "cargo");
    drive.step(1);
    let printed: Vec<_> = lines.filter(|line| line.starts_with('$')).collect();
    assert_eq!(printed, ["$1 = 42", "$2 = 66", "$3 = scratch_gdb::Troubled {mode: 0, ticks: 23}"]);
    assert!(gdb.wait().unwrap().success());
}

fn add_a_constant(scratch: &Scratch, stride: u32) {
    let source = fs::read_to_string(root().join("tests/plugin/src/lib.rs")).unwrap();
    let source = source.replace("{ 10 } else { 1 }", "{ 10 } else { STRIDE }");
    fs::write(scratch.path("src/lib.rs"), format!("{source}\nconst STRIDE: u32 = {stride};")).unwrap();
}

#[test]
fn a_wait_for_cargos_lock_is_shown() {
    let scratch = Scratch::counter("locked");
    let live = &mut open(&scratch);
    let lock = File::open(target().join("game/debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    add_a_constant(&scratch, 2);
    until(live, "the notice", |live| live.build == BuildStatus::WaitingForLock);
    drop(lock);
    until(live, "the build", |live| live.build == BuildStatus::UpToDate && stride(live) == 2);
}

#[test]
fn a_check_in_the_usual_target_folder_holds_up_no_reload() {
    let scratch = Scratch::counter("checked");
    let live = &mut open(&scratch);
    // This is the lock that `cargo check` holds while it runs.
    let lock = File::open(target().join("debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    add_a_constant(&scratch, 3);
    until(live, "the build", |live| stride(live) == 3);
}

#[test]
fn heavy_ticks_get_an_optimised_library_unnoticed_and_an_edit_cancels_it() {
    let scratch = Scratch::counter("heavy");
    let (source, gate) = (scratch.path("src/lib.rs"), scratch.folder.with_file_name("gate"));
    edit(&source, "{ 10 } else { 1 }", "{ 10 } else { heavy() }");
    let heavy = "fn heavy() -> u32 {\n std::thread::sleep(std::time::Duration::from_millis(4)); 1\n}\n";
    edit(&source, "const FAILS_AT_TICK", &format!("{heavy}const FAILS_AT_TICK"));
    // The script holds an optimised build open for as long as the gate is there, and writes its process id into it.
    let script = format!(
        r#"fn main() {{
            println!("cargo::rerun-if-changed=build.rs");
            let gate = std::path::Path::new({gate:?});
            if std::env::var("OPT_LEVEL").unwrap() == "1" && gate.exists() {{
                std::fs::write(gate, std::process::id().to_string()).unwrap();
                while gate.exists() {{ std::thread::sleep(std::time::Duration::from_millis(5)) }}
            }}
        }}"#
    );
    fs::write(scratch.path("build.rs"), script).and_then(|()| fs::write(&gate, "")).unwrap();
    let live = &mut open(&scratch);
    let play = |live: &mut Live| _ = live.step(&mut Default::default(), None).unwrap();
    let held = || fs::read_to_string(&gate).ok().filter(|id| !id.is_empty());
    until(live, "the optimised build to begin", |live| (play(live), held().is_some()).1);
    let first = held().unwrap();

    edit(&source, "(4)); 1", "(4)); 5");
    until(live, "the edit", |live| stride(live) == 5);
    let is_running = || fs::read_to_string(format!("/proc/{first}/stat")).is_ok_and(|stat| !stat.contains(") Z "));
    wait_for("the first build to be killed", || !is_running());

    until(live, "another to begin", |_| held().is_some_and(|id| id != first));
    fs::remove_file(&gate).unwrap();
    let (before, digest) =
        ((live.session.hash(), live.swapped, live.session.changes()), live.session.library().digest());
    until(live, "the optimised library", |live| live.is_optimised());
    assert_eq!((live.session.hash(), live.swapped, live.session.changes()), before);
    assert!(live.session.library().digest() != digest && stride(live) == 5);
    live.session.seek(live.session.tick() - 1).unwrap();
    assert_eq!((live.session.hash(), live.session.take_notices()), (before.0, vec![]));

    edit(&source, "(4)); 5", "(4)); 6");
    until(live, "an edit after it", |live| stride(live) == 6);
    assert_says(&live.last_build.as_ref().unwrap().to_string(), &["patched 1 function"]);
}

#[test]
fn the_trail_is_traced_within_its_budget() {
    let folder = tempfile::tempdir().unwrap();
    let (mut live, mut whole) = (crate::live::live_game(&folder), Vec::new());
    while !(live.trails(Duration::ZERO).is_whole()) {
        whole.push(live.trails(Duration::ZERO).now.len());
    }
    assert_eq!(whole, (2..=180).step_by(2).collect::<Vec<_>>(), "with no time to spend, each call traces one tick");
    assert_eq!(live.trails(Duration::ZERO).now.len(), 181);
}
