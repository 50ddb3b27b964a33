//! An edit of a function's body is patched into the library, and the result behaves as cargo's build of it does.

use hotsplice_tests::*;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::{fs, process::Command};

const FILES: [&str; 3] = ["src/lib.rs", "part/src/lib.rs", "part/src/lines.rs"];

/// The fixture, with a crate `part` in its workspace. Each `name` needs to be its own.
fn two_crates(name: &str) -> Scratch {
    let scratch = Scratch::of(name, "tests/fixtures/games/patched/src", "tests/plugin/assets");
    fs::remove_dir_all(scratch.path("assets/tuning")).unwrap();
    copy_folder(&root().join("tests/fixtures/games/patched/part"), &scratch.path("part"));
    let manifest = scratch.path("Cargo.toml");
    edit(&manifest, "hotsplice-kit =", "# hotsplice-kit =");
    let text = fs::read_to_string(&manifest).unwrap();
    let needs = &text[text.find("[dependencies]").unwrap()..text.find("[workspace]").unwrap()];
    fs::write(scratch.path("part/Cargo.toml"), format!("[package]\nname = '{name}-part'\nedition = '2024'\n{needs}"))
        .unwrap();
    let part = format!("[dependencies]\npatched-part = {{ path = 'part', package = '{name}-part' }}");
    edit(&manifest, "[dependencies]", &part);
    scratch
}

fn start(scratch: &Scratch) -> Drive {
    let mut drive = Drive::start(&[&"--game", &scratch.folder]);
    drive.step(0);
    drive
}

/// Gives how the library was built.
#[track_caller]
fn reload(drive: &mut Drive) -> Value {
    drive.ok(json!({ "cmd": "reload" }))["build"].take()
}

fn behaviour(drive: &mut Drive) -> (Value, Value) {
    (drive.step(3), drive.ok(json!({ "cmd": "watch" })))
}

/// `HOTSPLICE_EDIT_SEED=N` tries another series of edits.
#[test]
fn random_edits_of_every_kind_behave_as_cargos_build_does() {
    let scratch = two_crates("random");
    let mut rng = fastrand::Rng::with_seed(std::env::var("HOTSPLICE_EDIT_SEED").map_or(0, |it| it.parse().unwrap()));
    let mut drive = start(&scratch);
    let mut by_hand = Drive::start(&[&"--plugin", &scratch.build("by-hand"), &"--assets", &scratch.path("assets")]);
    let marks_in = |file: &'static str| {
        let text = fs::read_to_string(scratch.path(file)).unwrap();
        let kinds = text.split("/*").skip(1).map(|rest| rest.split_once("*/").unwrap().0.to_owned());
        kinds.enumerate().map(|(index, kind)| (file, index, kind)).collect::<Vec<_>>()
    };
    // Each mark is edited once, and each that may be patched twice.
    let mut marks: Vec<_> = FILES.into_iter().flat_map(marks_in).collect();
    marks.extend(marks.clone().into_iter().filter(|(.., kind)| kind == "body" || kind == "either"));
    rng.shuffle(&mut marks);

    let (mut patched, mut seen) = (BTreeMap::new(), behaviour(&mut drive));
    assert_eq!(seen, behaviour(&mut by_hand));
    for (file, index, kind) in marks {
        let number = rng.u32(1..50);
        let terms = [
            format!(" {number} +"),
            format!("\n\n {number} +"),
            format!(" (|n: &u32| *n)(&{number}) +"),
            format!(" vec![{number}_u32; 2].iter().sum::<u32>() +\n"),
            format!(" format!(\"{{:?}}é\", ({number}, 0.5_f32)).len() as u32 +"),
        ];
        let term = &terms[rng.usize(..if kind == "constant" { 2 } else { terms.len() })];
        let before = fs::read_to_string(scratch.path(file)).unwrap();
        let at = before.match_indices("*/").nth(index).unwrap().0 + 2;
        let after = format!("{}{term}{}", &before[..at], &before[at..]);
        let is_undone = rng.u32(..8) == 0;
        for (step, text) in [Some(after), is_undone.then_some(before)].into_iter().flatten().enumerate() {
            fs::write(scratch.path(file), text).unwrap();
            let build = reload(&mut drive);
            println!("{file}, mark {index} ({kind}), {term:?}, step {step}: {build}");
            by_hand.swap(&scratch.build("by-hand"));
            let now = behaviour(&mut drive);
            assert_eq!(now, behaviour(&mut by_hand));
            assert!(now.1 != seen.1 || (file, index) == (FILES[0], 0), "the edit changed nothing that is compared");
            seen = now;
            match kind.as_str() {
                "body" if step == 0 => assert_eq!(build["way"], "patch"),
                "crossing" | "constant" => assert_eq!(build["way"], "cargo"),
                _ => {}
            }
            *patched.entry(build["way"].to_string()).or_insert(0) += 1;
        }
    }
    assert!(patched["\"patch\""] > 20 && patched["\"cargo\""] > 9, "{patched:?}");
}

#[test]
fn a_patched_game_rewinds_recovers_and_outlasts_a_compile_error() {
    let scratch = two_crates("history");
    let (file, mut drive) = (scratch.path(FILES[1]), start(&scratch));
    let first = drive.step(50);
    drive.step(5);
    edit(&file, "0 => /*body*/ 3", "0 => 500");
    assert_eq!(reload(&mut drive)["functions"], 1);
    let (second, readout) = (drive.step(50), drive.readout("1"));
    drive.step(10);

    assert!(Command::new("kill").args(["-9", &drive.worker().to_string()]).status().unwrap().success());
    assert_says(&drive.error(json!({ "cmd": "step", "ticks": 0 })), &["back on tick 115"]);
    assert_eq!(drive.readout("1"), readout);
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 10 })), second);
    // A new process has no library of cargo's to patch yet.
    assert_eq!(reload(&mut drive)["reason"], "it is the first build since the start or a crash");

    edit(&file, "0 => 500", "0 => missing");
    assert_says(&drive.error(json!({ "cmd": "reload" })), &["part/src/lib.rs:", "cannot find value `missing`"]);
    edit(&file, "0 => missing", "0 => 3");
    assert_eq!(reload(&mut drive)["way"], "patch");
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 55 })), first);
}

#[test]
fn a_function_keeps_its_address_through_a_patch() {
    let scratch = two_crates("address");
    let top = scratch.path(FILES[0]);
    let states = "struct State(fn() -> State);\nstatic STATES: [fn() -> State; 2] = [idle, walk];\n\
        fn idle() -> State {\n State(walk) }\nfn walk() -> State {\n State(walk) }\nfn last()";
    edit(&top, "fn last()", states);
    let same = "[idle().0, walk().0, walk].iter().filter(|&&it| std::ptr::fn_addr_eq(it, STATES[1])).count() as u32";
    edit(&top, "(/*body*/ part::generic(1_u16)) + part::here()", same);
    let mut drive = start(&scratch);
    for function in ["fn idle() -> State {", "fn walk() -> State {", "fn last() -> u32 {"] {
        edit(&top, function, &format!("{function} std::hint::black_box(2.5_f64).floor().mul_add(0.5, 1.0);"));
        assert_eq!((reload(&mut drive)["way"].take(), drive.readout("18")), (json!("patch"), json!(3)), "{function}");
    }
}

#[test]
fn a_body_that_is_used_in_another_way_takes_cargo() {
    let scratch = two_crates("indirect");
    let (top, part, mut drive) = (scratch.path(FILES[0]), scratch.path(FILES[2]), start(&scratch));
    let mut expect = |file: &std::path::Path, old: &str, new: &str, reason: &str, last: u64| {
        edit(file, old, new);
        assert_says(reload(&mut drive)["reason"].as_str().unwrap_or("it was patched"), &[reason]);
        assert_eq!(drive.readout("18"), last);
    };
    let body = "(/*body*/ part::generic(1_u16)) + part::here()";
    fs::write(scratch.path("src/number.txt"), "21").unwrap();
    expect(&top, body, "include_str!(\"number.txt\").parse().unwrap()", "the call of a macro in `last`", 21);
    expect(&scratch.path("src/number.txt"), "21", "22", "not a module", 22);

    // A function that nothing called was not compiled.
    expect(&top, "fn last()", "fn unused() -> u32 {\n 23\n}\nfn last()", "outside the bodies of plain functions", 22);
    let included = "include_str!(\"number.txt\").parse().unwrap()";
    expect(&top, included, &format!("unused().max({included})"), "has no code for", 23);

    // The build script runs the function.
    let script = "fn main() { println!(\"cargo::rustc-env=FIRST={}\", patched_part::lines::first()) }";
    fs::write(scratch.path("build.rs"), script).unwrap();
    let needs = "[build-dependencies]\npatched-part = { path = 'part', package = 'indirect-part' }\n[workspace]";
    edit(&scratch.path("Cargo.toml"), "[workspace]", needs);
    expect(&top, " 23\n", "env!(\"FIRST\").parse::<u32>().unwrap() + 30\n", "not a module", 31);
    expect(&part, "/*either*/ 1", "2", "a build script or a procedural macro uses", 32);

    // An optimised caller may hold a copy of the body.
    let optimised = "[profile.dev.package]\nscratch-indirect.opt-level = 1";
    expect(&scratch.path("Cargo.toml"), "[profile.dev.package]", optimised, "not a module", 32);
    expect(&top, "+ 30", "+ 40", "is optimised", 42);
}
