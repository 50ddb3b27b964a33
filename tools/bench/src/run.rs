//! The whole playthrough, headless: its pace, its worst tick, and what going through a library costs.

use crate::{Samples, cargo, judge, note};
use anyhow::{Result, ensure};
use hotsplice_api::TICK_RATE;
use hotsplice_reload::{Guard, Library, LibraryFile};
use hotsplice_runner::Playback;
use hotsplice_runner::replay::Replay;
use hotsplice_sim::{Plugin, Sim};
use hotsplice_tests::{built, library_name, linked_game, root, shipped_assets, target};
use std::process::{Command, Stdio};
use std::time::Duration;

/// A tick is the same work in each pass, so its median leaves out the machine's hiccups.
const PASSES: usize = 3;
/// The two builds take turns this often, so that both meet the same machine.
const TURN_TICKS: u64 = 600;
const LISTED_TICKS: usize = 12;

/// The bot's 100% run.
pub fn full_replay() -> Result<Replay> {
    recorded("full", &["--full"])
}

/// A run of the bot with these flags. One that was recorded earlier is used if the game still plays it the same.
pub fn recorded(name: &str, flags: &[&str]) -> Result<Replay> {
    let path = target().join(format!("playthrough/{name}.replay"));
    let is_current = |replay: &Replay| {
        let Ok(mut playback) = Playback::new(replay.clone(), &linked_game(), shipped_assets()) else { return false };
        while !playback.is_over() && playback.drift.is_none() && playback.step(None).is_ok() {}
        playback.is_over() && playback.drift.is_none()
    };
    if let Some(replay) = Replay::read(&path).ok().filter(is_current) {
        return Ok(replay);
    }
    eprintln!("The bot is recording a playthrough, which takes some minutes.");
    cargo(&["build", "--bin", "hotsplice-bot"])?;
    let mut bot = Command::new(built("hotsplice-bot"));
    bot.env("HOTSPLICE_CHECKOUT", root())
        .arg("playthrough")
        .args(flags)
        .arg("--record")
        .arg(&path)
        .stdout(Stdio::null());
    ensure!(bot.status()?.success(), "the playthrough failed");
    Replay::read(&path)
}

pub fn start(replay: &Replay, plugin: &Plugin) -> Result<Sim> {
    Ok(Playback::new(replay.clone(), plugin, shipped_assets())?.sim)
}

pub fn run() -> Result<()> {
    cargo(&["rustc", "--release", "--lib", "--crate-type=cdylib", "--package", "hotsplice-gameplay"])?;
    let (replay, folder) = (full_replay()?, tempfile::tempdir()?);
    let file = LibraryFile::copy(&target().join("release").join(library_name("hotsplice-gameplay")), folder.path())?;
    let library = Library::open(file, &Guard::new(folder.path(), Duration::from_secs(60))?)?;
    let ticks = replay.input.ticks();

    let (mut linked, mut loaded) = (Vec::new(), Vec::new());
    for _ in 0..PASSES {
        let mut sims = [start(&replay, &linked_game())?, start(&replay, &library.plugin)?];
        let mut times = [(); 2].map(|()| Samples::default());
        for first in (0..ticks).step_by(TURN_TICKS as usize) {
            for (sim, times) in sims.iter_mut().zip(&mut times) {
                for input in (first..ticks.min(first + TURN_TICKS)).map(|tick| replay.input.at(tick)) {
                    times.time(|| sim.step(&input))?;
                }
            }
        }
        ensure!(sims[0].hash()? == sims[1].hash()?, "the two builds end on different hashes");
        let [first, second] = times;
        linked.push(first);
        loaded.push(second);
    }
    let (mut sim, mut rooms) = (start(&replay, &linked_game())?, Vec::new());
    for tick in 0..ticks {
        sim.step(&replay.input.at(tick))?;
        rooms.push(sim.readouts()?.values.get("room").and_then(|it| it.as_str()).unwrap_or_default().to_owned());
    }
    let changes_room = |tick: usize| tick == 0 || rooms[tick] != rooms[tick - 1];

    let totals = |passes: &[Samples]| Samples(passes.iter().map(|pass| pass.0.iter().sum()).collect());
    let pace = ticks as f64 * 1e3 / f64::from(TICK_RATE) / totals(&linked).median();
    judge("the whole playthrough, headless", &format!("{pace:.0} times real time"), "100", pace >= 100.0);
    note(&format!("  its {ticks} ticks, linked"), &totals(&linked).text());
    note("  through the library", &totals(&loaded).text());
    let ratio = totals(&loaded).median() / totals(&linked).median();
    judge("a tick through the library, to a linked one", &format!("{ratio:.3} times"), "1.02", ratio <= 1.02);

    let each = |tick: usize| Samples(linked.iter().map(|pass| pass.0[tick]).collect()).median();
    let of_kind = |changes| Samples((0..ticks as usize).filter(|&n| changes_room(n) == changes).map(each).collect());
    let all = Samples((0..ticks as usize).map(each).collect());
    let mut slowest: Vec<_> = (0..all.0.len()).collect();
    slowest.sort_by(|&a, &b| all.0[b].total_cmp(&all.0[a]));
    judge("the worst tick", &format!("{:.2} ms", all.at(1.0)), "2 ms", all.at(1.0) < 2.0);
    for &tick in slowest.iter().take(LISTED_TICKS) {
        let place = if changes_room(tick) { "entering" } else { "in" };
        note(&format!("  tick {}, {place} {}", tick + 1, rooms[tick]), &format!("{:.2} ms", all.0[tick]));
    }
    note("  ticks over 2 ms", &all.0.iter().filter(|&&ms| ms >= 2.0).count().to_string());
    note("  ticks that change the room", &of_kind(true).text());
    note("  the others", &of_kind(false).text());
    Ok(())
}
