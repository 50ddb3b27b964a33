//! A fuzz target for each parser that this project wrote.
//!
//! A target is a plain function that panics on a finding. `tools/fuzz` runs one under libFuzzer, and the suite runs
//! each on its seeds, on damaged copies of them, and on the inputs in `findings/` that once made it fail.

mod assets;
mod damage;
mod game;
mod online;
mod runs;
mod saves;
mod specimen;

pub use damage::damage;

use std::path::{Path, PathBuf};

pub struct Target {
    pub name: &'static str,
    /// Good inputs, made from real files and real runs.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Says whether the input was accepted.
    pub run: fn(&[u8]) -> bool,
}

pub const TARGETS: [Target; 19] = [
    Target { name: "slot", seeds: saves::slot_seeds, run: saves::slot },
    Target { name: "settings", seeds: saves::settings_seeds, run: saves::settings },
    Target { name: "progress", seeds: game::progress_seeds, run: game::progress },
    Target { name: "dialogue", seeds: game::dialogue_seeds, run: game::dialogue },
    Target { name: "scene", seeds: game::dialogue_seeds, run: game::scene },
    Target { name: "language", seeds: game::language_seeds, run: game::language },
    Target { name: "replay", seeds: runs::replay_seeds, run: runs::replay },
    Target { name: "state", seeds: runs::state_seeds, run: runs::state },
    Target { name: "snapshot", seeds: runs::snapshot_seeds, run: runs::snapshot },
    Target { name: "journal", seeds: runs::journal_seeds, run: runs::journal },
    Target { name: "drive", seeds: runs::drive_seeds, run: runs::drive },
    Target { name: "json_map", seeds: || assets::map_seeds(&["tmj", "tsj", "tj"]), run: assets::map },
    Target { name: "xml_map", seeds: || assets::map_seeds(&["tmx", "tsx", "tx"]), run: assets::map },
    Target { name: "sheet", seeds: assets::sheet_seeds, run: assets::sheet },
    Target { name: "world", seeds: assets::world_seeds, run: assets::world },
    Target { name: "toml", seeds: assets::toml_seeds, run: assets::toml },
    Target { name: "invitation", seeds: online::invitation_seeds, run: online::invitation },
    Target { name: "message", seeds: online::message_seeds, run: online::message },
    Target { name: "datagram", seeds: online::datagram_seeds, run: online::datagram },
];

impl Target {
    /// The inputs that once made it fail.
    pub fn findings(&self) -> Vec<Vec<u8>> {
        let files = std::fs::read_dir(path(&format!("tests/fuzz/findings/{}", self.name))).into_iter().flatten();
        files.flatten().map(|file| std::fs::read(file.path()).expect("a finding can be read")).collect()
    }
}

fn path(in_checkout: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(in_checkout)
}

fn read(in_checkout: &str) -> Vec<u8> {
    std::fs::read(path(in_checkout)).unwrap_or_else(|error| panic!("{in_checkout}: {error}"))
}
