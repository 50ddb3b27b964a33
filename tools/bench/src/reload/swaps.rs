//! Swaps, tuning and rewinding: as the game is, and with 2,000 more entities.

use super::edits::{HERO_BODY, ROUNDS};
use super::running::{ROOM, Running};
use crate::{Samples, crowd, judge, memory_mb, note, peer, peer_samples};
use anyhow::{Result, anyhow, ensure};
use hotsplice_input::Devices;
use hotsplice_reload::{Code, Live, Project, Session};
use hotsplice_tests::{Scratch, edit};
use std::{fs, path::PathBuf, process::Command};

const SWAPS: usize = 9;
const CROWD: [(&str, &str); 2] = [("room", "gym"), ("crowd", "")];

pub fn run() -> Result<()> {
    let (peer, game) = (peer("peer-hot-lib-reloader")?, crowd::game("bench")?);
    crowded_edits(&game)?;
    let libraries = ["first", "second"].map(|version| {
        HERO_BODY.make(&game.folder, 0);
        game.build(version)
    });
    let turns: Vec<_> = libraries.iter().cycle().take(SWAPS + 1).collect();

    note("hot-lib-reloader, which carries no state, from library built to loaded:", "");
    let mut theirs = Vec::new();
    for (debounce, label) in [
        ("default", "at its defaults"),
        ("20", "at the least debounce that its manual advises, 20 ms"),
        ("1", "at a debounce of 1 ms"),
    ] {
        let times = peer_samples(Command::new(&peer).arg(tempfile::tempdir()?.path()).arg(debounce).args(&turns))?;
        note(&format!("  {label}"), &times.text());
        theirs.push(times.median());
    }
    let (at_default, at_best) = (theirs[0], theirs[1]);

    for crowded in [false, true] {
        let watched = game.folder.with_file_name(format!("{crowded}.so"));
        fs::copy(&libraries[0], &watched)?;
        let project = Project { code: Code::Prebuilt(watched.clone()), ..Project::find(&game.folder)? };
        let mut running = Running::start(project, if crowded { &CROWD } else { &[("room", ROOM)] })?;
        let (place, state) = (if crowded { "With 2,000 more entities" } else { ROOM }, running.live.session.state()?);
        note(&format!("{place}, with {} KB of state:", state.len() / 1000), "");
        tuning(&mut running, &game)?;

        let mut swaps = Samples::default();
        running.frames = Samples::default();
        for library in &turns[1..] {
            let fresh = running.folder.path().join("built");
            fs::copy(library, &fresh)?;
            // As for the peer. Renaming over a file would make ext4 write the new one to the disk first.
            let put_in_place =
                || fs::remove_file(&watched).and_then(|()| fs::rename(&fresh, &watched)).expect("it moves");
            running.time(&mut swaps, |live| live.swapped, put_in_place)?;
        }
        let (found, longest) = (swaps.median(), running.frames.at(1.0));
        judge("library built → running", &swaps.text(), "a fifth of its default", found <= at_default / 5.0);
        judge("  to its advised best", &format!("{:.1} times", found / at_best), "1", found <= at_best);
        judge("  to its best of all", &format!("{:.1} times", found / theirs[2]), "1", found <= theirs[2]);
        judge("the longest frame during those swaps", &format!("{longest:.1} ms"), "17 ms", longest <= 17.0);
        if crowded {
            many_reloads(&mut running.live.session, &libraries)?;
            rewinding(&mut running.live.session)?;
        }
    }
    Ok(())
}

fn tuning(running: &mut Running, game: &Scratch) -> Result<()> {
    let (file, mut times) = (game.path("assets/tuning/player.toml"), Samples::default());
    for speeds in [[190, 191], [191, 190]].iter().cycle().take(20) {
        let [old, new] = speeds.map(|speed| format!("run_speed = {speed}.0"));
        running.time(&mut times, |live| live.session.changes(), || edit(&file, &old, &new))?;
    }
    judge("tuning file saved → in effect", &times.text(), "50 ms", times.median() <= 50.0);
    Ok(())
}

/// The frames during real edits, and the ticks before and after the optimised library has come.
fn crowded_edits(game: &Scratch) -> Result<()> {
    let mut running = Running::start(Project::find(&game.folder)?, &CROWD)?;
    let mut saved = Samples::default();
    note("Edits of a body in the hero, with 2,000 more entities:", "");
    running.frames = Samples::default();
    for round in 0..ROUNDS {
        running.time(&mut saved, |live| live.swapped, || HERO_BODY.make(&game.folder, round))?;
    }
    note("saved → running", &saved.text());
    judge("the frame of the swap", &running.swap_frames.text(), "17 ms at most", running.swap_frames.at(1.0) <= 17.0);
    note("  all the frames meanwhile, beside the compiler", &running.frames.text());
    drop(running);

    let mut running = Running::start(Project::find(&game.folder)?, &[("room", "gym"), ("crowd", "heavy")])?;
    let mut waited = Samples::default();
    for (label, is_optimised) in [("a frame when they avoid each other, unoptimised", false), ("  optimised", true)] {
        waited.time(|| running.until(|live| live.is_optimised() == is_optimised))?;
        running.frames = Samples::default();
        let end = running.live.session.tick() + 120;
        running.until(|live: &Live| live.session.tick() > end)?;
        note(label, &running.frames.text());
    }
    note("  the optimised library came after", &format!("{:.0} s", waited.at(1.0) / 1e3));
    Ok(())
}

/// With a tick after each, so that the history grows too.
fn many_reloads(session: &mut Session, libraries: &[PathBuf]) -> Result<()> {
    let before = memory_mb("VmRSS");
    for library in libraries.iter().cycle().take(1000) {
        session.swap(session.setup.load(library)?).map_err(|refusal| anyhow!("{refusal}"))?;
        session.step(&Default::default())?;
    }
    let grown = memory_mb("VmRSS") - before;
    judge("memory after 1,000 reloads", &format!("{grown:+.1} MB, from {before:.0}"), "under 10 MB more", grown < 10.0);
    Ok(())
}

fn rewinding(session: &mut Session) -> Result<()> {
    let (before, kept_before, mut devices) = (memory_mb("VmRSS"), session.history_bytes(), Devices::default());
    for tick in 0..18_000 {
        let actions = [if tick % 240 < 120 { "right" } else { "left" }, if tick % 50 < 20 { "jump" } else { "up" }];
        devices.hold(&actions.map(str::to_owned), session.sim().environment()).map_err(|error| anyhow!(error))?;
        session.step(&devices.next_frame(session.sim()))?;
    }
    let (held, end) = (memory_mb("VmRSS") - before + kept_before as f64 / 1e6, session.tick());
    let found = format!("{held:.0} MB resident, {:.0} in keyframes", session.history_bytes() as f64 / 1e6);
    judge("five minutes of rewind", &found, "under 128 MB", held < 128.0);
    let mut seeks = Samples::default();
    for round in 0..120 {
        let tick = end - 1 - round * 7919 % 18_000;
        seeks.time(|| session.seek(tick))?;
        ensure!(session.tick() == tick, "tick {tick} is out of reach");
    }
    judge("a seek", &seeks.text(), "any in 100 ms", seeks.at(1.0) <= 100.0);
    Ok(())
}
