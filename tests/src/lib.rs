//! What the suites share: a game that runs a test's closures, real plugins and scratch games, and a drive client.
//!
//! `tools/test` builds the binaries that some of these run.

pub mod aseprite;
mod capped;
mod desktop;
mod drive;
mod game_assets;
mod loaded;
mod online;
mod optimised;
mod pictures;
mod rig;
mod scratch;
mod sessions;
mod studio;

pub use capped::capped;
pub use desktop::{Desktop, Running};
pub use drive::Drive;
pub use game_assets::{copy_game_assets, game_assets, pinned, shipped_assets};
pub use loaded::{game_plugin, run_loaded};
pub use online::{Peer, Table};
pub use optimised::optimised_release;
pub use pictures::{assert_alike, png};
pub use rig::Rig;
pub use scratch::{Scratch, copy_folder, ecosystem_game, edit, library_name, plugin};
pub use sessions::*;
pub use studio::{Studio, assert_color, count};

use hotsplice_assets::Assets;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the checkout").to_owned()
}

/// Cargo's target folder, which tests and benchmarks run from.
pub fn target() -> PathBuf {
    let running = std::env::current_exe().expect("this executable has a path");
    let profile = running.ancestors().find(|folder| folder.ends_with("debug") || folder.ends_with("release"));
    profile.and_then(Path::parent).expect("this executable is in a target folder").to_owned()
}

/// A binary or library of the development profile.
pub fn built(name: &str) -> PathBuf {
    let path = target().join("debug").join(name);
    assert!(path.exists(), "{} is not built; run the tests with tools/test", path.display());
    path
}

/// The game as a library.
pub fn game_library() -> PathBuf {
    built(&scratch::library_name("hotsplice-gameplay"))
}

/// The game's assets with more rooms, drawn as a scenario's are. `objects` is TOML.
pub fn assets_with(rooms: &[(&str, &str)], objects: &str) -> Arc<Assets> {
    let rooms: String = rooms.iter().map(|(name, drawing)| format!("rooms.{name} = '''\n{drawing}'''\n")).collect();
    let text = format!("[it]\nscript = 'expect true'\nobjects = {{ {objects} }}\n{rooms}");
    let legend = hotsplice_lab::Legend::read(&root().join("scenarios")).expect("the legend is there");
    let scenarios = hotsplice_lab::parse("test.toml".as_ref(), &text, &legend).expect("the rooms are well drawn");
    let files = game_assets().files().clone().into_iter().chain(scenarios[0].rooms.clone()).collect();
    Arc::new(game_assets().updated(&files, &[]))
}

pub fn linked_game() -> Plugin {
    Plugin::linked::<hotsplice_gameplay::Hotsplice>()
}

/// The game, with these start values.
pub fn start_game(assets: Arc<Assets>, start: &[(&str, &str)]) -> Sim {
    let start = start.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    let environment = Environment::new(&game_plugin(), StartConditions { start, ..StartConditions::default() }, assets)
        .expect("the tuning is whole");
    Sim::start(&game_plugin(), environment).expect("the game starts")
}

/// Polls until something has come about. The limit only keeps a broken test from hanging: it measures nothing.
#[track_caller]
pub fn wait_for(what: &str, mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < Duration::from_secs(400), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Asserts that a text holds every one of some parts.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in: {text}");
    }
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "expected {expected} ± {tolerance}, found {found}");
}
