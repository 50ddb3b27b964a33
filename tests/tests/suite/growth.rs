//! The API only grows: its list of calls, and games that were written and built against version 1.0.

use hotsplice_sim::Sim;
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, process::Command};

const MANIFEST: &str = "api/calls.txt";
const HEADING: &str =
    "# Every call of the API. It is generated: HOTSPLICE_BLESS=1 tools/test api_manifest_is_current\n";
/// The boundary's two traits, and then its safe face.
const OWNERS: [&str; 7] = ["Host", "Instance", "View", "Controls", "Context", "Canvas", "Readouts"];

/// Each call's owner and signature, from sources that rustfmt has laid out.
fn calls(api: &Path) -> Vec<(&'static str, String)> {
    let sources = walkdir::WalkDir::new(api.join("src")).sort_by_file_name().into_iter().flatten();
    let sources = sources.filter(|entry| entry.file_type().is_file());
    let text: String = sources.map(|file| fs::read_to_string(file.path()).unwrap().replace("\r\n", "\n")).collect();
    let mut calls = Vec::new();
    for owner in OWNERS {
        let openings = [format!("\npub trait {owner} "), format!("\nimpl {owner}<"), format!("\nimpl<'a> {owner}<")];
        for (opening, mark) in openings.iter().zip(["\n    fn ", "\n    pub fn ", "\n    pub fn "]) {
            let blocks = text.split(opening).skip(1).map(|rest| rest.split("\n}").next().unwrap());
            for rest in blocks.flat_map(|block| block.split(mark).skip(1)) {
                let end = [";\n", " {\n"].iter().filter_map(|end| rest.find(end)).min();
                let signature = rest[..end.unwrap_or(rest.len() - 1)].split_whitespace().collect::<Vec<_>>().join(" ");
                calls.push((owner, signature.replace("( ", "(").replace(", )", ")")));
            }
        }
    }
    calls
}

#[test]
fn api_manifest_is_current() {
    let now = calls(&root().join("api"));
    let lines: String = now.iter().map(|(owner, signature)| format!("{owner}::{signature}\n")).collect();
    if std::env::var_os("HOTSPLICE_BLESS").is_some() {
        fs::write(root().join(MANIFEST), format!("{HEADING}{lines}")).unwrap();
    }
    let listed = fs::read_to_string(root().join(MANIFEST)).unwrap().replace("\r\n", "\n");
    assert!(listed == format!("{HEADING}{lines}"), "{MANIFEST} is out of date. {HEADING}");
    let gone: Vec<_> = calls(&root().join("tests/frozen/api")).into_iter().filter(|call| !now.contains(call)).collect();
    assert!(gone.is_empty(), "these calls of version 1.0 have changed or gone: {gone:?}");

    let mut reached = BTreeSet::new();
    let relayed = run_loaded(|| {
        reached.extend((0..12).flat_map(|seed| crate::random_calls::call_at_random(seed, None)));
        let mut rig = Rig::default();
        rig.sim.progress().unwrap();
        Sim::check(rig.sim.plugin(), rig.sim.stage().clone()).unwrap();
    });
    reached.extend(relayed);
    let named = now.iter().map(|(owner, signature)| {
        let owner = if ["View", "Controls"].contains(owner) { "Context" } else { owner };
        format!("{owner}::{}", signature.split(['(', '<']).next().unwrap())
    });
    let named: BTreeSet<_> = named.collect();
    let odd: Vec<_> = named.symmetric_difference(&reached).collect();
    assert!(odd.is_empty(), "these are listed and not reached in random_calls.rs, or the other way round: {odd:?}");
}

fn check(library: &Path, assets: &Path) -> String {
    let mut command = Command::new(built("hotsplice-dev"));
    let ran = command.args(["check", "--plugin"]).arg(library).arg("--assets").arg(assets).output().unwrap();
    String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
}

/// Plays the frozen game in the real host, and gives its last tick and hash. The game checks its own answers.
fn tour(library: &Path, swapped_for: &Path) -> Value {
    let (assets, folder) = (root().join("tests/frozen/game/assets"), tempfile::tempdir().unwrap());
    let mut drive =
        Drive::start(&[&"--plugin", &library, &"--assets", &assets, &"--seed", &"5", &"--start", &"level=one"]);
    drive.play(&["confirm", "right"], 20);
    drive.swap(swapped_for);
    let end = drive.play(&[], 100);
    let values = drive.ok(json!({ "cmd": "watch" }))["values"].take();
    assert_eq!(values, json!({ "sole": 40.0, "presses": 1, "landed": true, "seed": "5" }));
    assert_says(&drive.ok(json!({ "cmd": "audio" }))["voices"].to_string(), &["tone.wav"]);
    let path = folder.path().join("view.png");
    drive.ok(json!({ "cmd": "screenshot", "path": path }));
    let picture = image::open(path).unwrap().into_rgb8();
    assert_eq!([2, 6, 12, 20].map(|x| picture[(x, 2)].0), [[0, 255, 0], [255, 255, 0], [255, 0, 0], [0, 0, 255]]);
    end
}

#[test]
fn older_plugin_loads() {
    let old = Scratch::frozen_game("frozen", false).with_own_api();
    let (library, rebuilt_library) = (old.build("1"), Scratch::frozen_game("rebuilt", true).build("today"));
    let end = tour(&library, &library);
    assert_says(&check(&library, &old.path("assets")), &["checked without the kit"]);

    // The same source compiles against today's API and kit, plays alike, and takes over the old library's state.
    assert_eq!(tour(&rebuilt_library, &rebuilt_library), end);
    assert_eq!(tour(&library, &rebuilt_library), end);
    assert_says(&check(&rebuilt_library, &old.path("assets")), &["checked with the kit"]);

    // A struct gains a field as `docs/architecture.md` says. The game's source and the boundary stay as they were.
    edit(&old.api("src/sound.rs"), "pub muffle: f32,", "pub muffle: f32,\n#[doc = \"New.\"] pub echo: f32,");
    edit(&old.api("src/sound.rs"), "muffle: 0.0,", "muffle: 0.0, echo: 0.0,");
    let kept = "pub mod v1 { #[repr(C)] #[derive(abi_stable::StableAbi)] \
                pub struct Mix { pub volume: f32, pub muffle: f32, pub _non_exhaustive: () } }";
    edit(&old.api("src/abi.rs"), "pub type InstanceBox", &format!("{kept}\npub type InstanceBox"));
    edit(&old.api("src/abi.rs"), "mix: Mix", "mix: v1::Mix");
    let converted = "crate::abi::v1::Mix { volume: mix.volume, muffle: mix.muffle, _non_exhaustive: () }";
    edit(&old.api("src/context.rs"), "host.mix(bus, mix)", &format!("host.mix(bus, {converted})"));
    let grown = old.build("grown");
    assert_eq!(tour(&grown, &library), end);
}

/// Version 1.0 is the first, so the earlier API is that one without the calls after its traits' fixed parts.
#[test]
fn a_library_that_lacks_later_calls_loads_and_a_newer_one_is_refused() {
    let older = Scratch::counter("older").with_own_api();
    let cut = |file: &str, from: &str, to: &str| {
        let text = fs::read_to_string(older.api("src").join(file)).unwrap();
        let start = text.find(from).unwrap();
        edit(&older.api("src").join(file), &text[start..start + text[start..].find(to).unwrap() + to.len()], "");
    };
    cut("abi.rs", "fn physics_stats", ";");
    cut("view.rs", "pub fn physics_stats", "\n    }");
    cut("abi.rs", "fn check(&mut self", "\n    }");
    cut("export.rs", "fn check(&mut self, host", "\n    }");
    let library = older.build("older");
    let mut drive = Drive::counter("edited", &[]);
    drive.step(2);
    drive.swap(&library);
    drive.play(&["confirm"], 3);
    assert_eq!((drive.state("count"), drive.state("jumps")), (json!(23), json!(1)));
    fs::write(older.path("assets/licences.txt"), "tuning/ | a test | MIT").unwrap();
    assert_says(&check(&library, &older.path("assets")), &["0 faults"]);

    let more = "then: Draw<'_>) -> bool;\nfn physics_stats(&mut self) -> PhysicsStats;\nfn from_the_future(&mut self);";
    edit(&older.api("src/abi.rs"), "then: Draw<'_>) -> bool;", more);
    assert_says(&drive.refused(&older.build("newer")), &["layout"]);
}
