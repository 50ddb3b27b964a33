//! The API's list of calls, and libraries that were built against another API.

use hotsplice_sim::Sim;
use hotsplice_tests::*;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const MANIFEST: &str = "api/calls.txt";
const HEADING: &str =
    "# Every call of the API. It is generated: HOTSPLICE_BLESS=1 tools/test api_manifest_is_current\n";
/// The boundary's two traits, and then the types that wrap them for a game.
const OWNERS: [&str; 7] = ["Host", "Instance", "View", "Controls", "Context", "Canvas", "Readouts"];

/// All the source of a crate.
fn sources(package: &Path) -> String {
    let sources = walkdir::WalkDir::new(package.join("src")).sort_by_file_name().into_iter().flatten();
    let sources = sources.filter(|entry| entry.file_type().is_file());
    sources.map(|file| fs::read_to_string(file.path()).unwrap().replace("\r\n", "\n")).collect()
}

/// Each call's owner and signature, from sources that rustfmt has laid out.
fn calls(api: &Path) -> Vec<(&'static str, String)> {
    let (text, mut calls) = (sources(api), Vec::new());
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

    let mut reached = BTreeSet::new();
    run_loaded(|| {
        reached.extend((0..12).flat_map(|seed| crate::random_calls::call_at_random(seed, None)));
        let mut rig = Rig::default();
        rig.sim.progress().unwrap();
        Sim::check(rig.sim.plugin(), rig.sim.environment().clone()).unwrap();
    });
    let name_of = |signature: &str| signature.split(['(', '<']).next().unwrap().to_owned();
    let (boundary, wrappers): (Vec<_>, Vec<_>) =
        now.iter().partition(|(owner, _)| ["Host", "Instance"].contains(owner));
    let named = wrappers.into_iter().map(|(owner, signature)| {
        format!("{}::{}", if ["View", "Controls"].contains(owner) { "Context" } else { owner }, name_of(signature))
    });
    let named: BTreeSet<_> = named.collect();
    let odd: Vec<_> = named.symmetric_difference(&reached).collect();
    assert!(odd.is_empty(), "these are listed and not reached in random_calls.rs, or the other way round: {odd:?}");

    // A game reaches the host only through those wrappers, and the host reaches a game only through the simulation.
    let (api, sim) = (sources(&root().join("api")), sources(&root().join("host/sim")));
    for (owner, signature) in boundary {
        let (text, receivers) = if *owner == "Host" { (&api, &["host", "host()"][..]) } else { (&sim, &["game"][..]) };
        let is_called = receivers.iter().any(|receiver| text.contains(&format!("{receiver}.{}(", name_of(signature))));
        assert!(is_called, "nothing calls {owner}::{signature}");
    }
}

#[test]
fn other_api_is_refused() {
    let scratch = Scratch::counter("other-api").with_own_api();
    let mut drive = Drive::counter("", &[]);
    drive.step(2);
    drive.swap(&scratch.build("same"));
    let edits = [
        // Only a meaning changes, and no layout.
        ("lib.rs", "TICK_RATE: u32 = 60", "TICK_RATE: u32 = 30"),
        ("input.rs", "    pub held: bool,", "    pub held: bool,\n    /// New.\n    pub force: u32,"),
        (
            "boundary.rs",
            "then: Draw<'_>) -> Result<(), String>;",
            "then: Draw<'_>) -> Result<(), String>;\n/// New.\nfn more(&mut self);",
        ),
    ];
    for (number, (file, old, new)) in edits.into_iter().enumerate() {
        edit(&scratch.api("src").join(file), old, new);
        assert_says(&drive.refused(&scratch.build(&number.to_string())), &["another API", "rebuild"]);
        edit(&scratch.api("src").join(file), new, old);
    }
    drive.step(1);
    assert_eq!(drive.state("count"), 3);
}
