//! From saving a file to seeing it run, in the development build, with 2,000 more entities live.
//!
//! The game runs as in the window, through the real watcher and builder at 60 frames a second, but nothing is sent to
//! a GPU. So a frame here is the host's and the game's work: taking up changes, ticking and filling the draw list.

use crate::{Samples, crowd, judge, note, peer, peer_samples};
use anyhow::{Result, anyhow, ensure};
use hotsplice_reload::{BuildStatus, Code, Guard, Live, Project, Session, Setup};
use hotsplice_sim::input::Devices;
use hotsplice_sim::{Assets, DrawList};
use hotsplice_tests::{Scratch, edit};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, sync::Arc};

const FRAME: Duration = Duration::from_micros(16_667);
/// The line of the hero's movement that a logic edit changes, and the field of the hero that a new one is put after.
const LOGIC: &str = "self.verb.advance(";
const FIELD: &str = "    jump_buffer: Timer,";
const EDITS: usize = 5;
const SWAPS: usize = 9;

struct Running {
    live: Live,
    devices: Devices,
    list: DrawList,
    last_frame: Instant,
    frames: Samples,
    folder: tempfile::TempDir,
}

impl Running {
    fn start(project: Project) -> Result<Running> {
        let folder = tempfile::tempdir()?;
        let guard = Guard::new(folder.path(), Duration::from_secs(60))?;
        let setup = Setup { folder: folder.path().into(), saves: folder.path().join("saves"), validators: &[], guard };
        let library = setup.load(&hotsplice_reload::build(&project.code, false).map_err(|errors| anyhow!(errors))?)?;
        let (assets, start) = (Arc::new(Assets::new(project.read_assets()?)), [("room".into(), "gym".into())].into());
        let session = Session::start(setup, library, assets, 0, start)?;
        let (list, devices, frames) = (session.sim().empty_frame(), Devices::default(), Samples::default());
        let mut running =
            Running { live: Live::new(session, project)?, devices, list, last_frame: Instant::now(), frames, folder };
        running.until(|live| live.build == BuildStatus::UpToDate && live.session.tick() > 90)?;
        Ok(running)
    }

    /// Plays until a frame has been drawn in which something holds.
    fn until(&mut self, done: impl Fn(&Live) -> bool) -> Result<()> {
        loop {
            std::thread::sleep(FRAME.saturating_sub(self.last_frame.elapsed()));
            let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
            self.live.poll();
            self.live.advance(elapsed, &mut self.devices);
            self.live.session.draw(self.live.blend(), &mut self.list)?;
            self.frames.since(self.last_frame);
            let live = &self.live;
            ensure!(live.session.fault.is_none() && live.session.refusal.is_none(), "the game stopped");
            ensure!(!matches!(live.build, BuildStatus::Failed(_)), "{:?}", live.build);
            if done(live) {
                return Ok(());
            }
        }
    }

    /// Makes a change at any moment of a frame, and times it until `mark` differs.
    fn time<T: PartialEq>(
        &mut self,
        into: &mut Samples,
        mark: impl Fn(&Live) -> T,
        change: impl FnOnce(),
    ) -> Result<()> {
        let rested = self.live.session.tick() + 20;
        self.until(|live| live.session.tick() > rested)?;
        std::thread::sleep(FRAME.mul_f64(into.0.len() as f64 * 0.618 % 1.0).saturating_sub(self.last_frame.elapsed()));
        let (before, began) = (mark(&self.live), Instant::now());
        change();
        self.until(|live| mark(live) != before)?;
        into.since(began);
        Ok(())
    }
}

pub fn run() -> Result<()> {
    let peer = peer("peer-hot-lib-reloader")?;
    let game = crowd::game("bench")?;
    let libraries = edits(&game)?;

    let watched = game.folder.with_file_name("game.so");
    fs::copy(&libraries[0], &watched)?;
    let mut running =
        Running::start(Project { code: Code::Prebuilt(watched.clone()), ..Project::find(&game.folder)? })?;
    let (mut tuning, mut swaps) = (Samples::default(), Samples::default());
    for round in 0..21 {
        let file = game.path("assets/tuning/player.toml");
        let save = || edit(&file, &format!("run_speed = {}.0", 190 + round), &format!("run_speed = {}.0", 191 + round));
        running.time(&mut tuning, |live| live.session.sim().stage().tuning.values.clone(), save)?;
    }
    judge("tuning file saved → in effect", &tuning.text(), "50 ms", tuning.median() <= 50.0);

    running.frames = Samples::default();
    let turns: Vec<_> = libraries.iter().cycle().take(SWAPS + 1).collect();
    for library in &turns[1..] {
        let fresh = running.folder.path().join("built");
        fs::copy(library, &fresh)?;
        running.time(&mut swaps, |live| live.swapped, || fs::rename(&fresh, &watched).expect("it moves"))?;
    }
    let theirs =
        |debounce| peer_samples(Command::new(&peer).arg(tempfile::tempdir()?.path()).arg(debounce).args(&turns));
    let (at_default, at_best) = (theirs("default")?, theirs("10")?);
    let met = swaps.median() <= 100.0_f64.min(at_default.median() / 5.0);
    judge("library built → running", &swaps.text(), "100 ms, and a fifth of the next", met);
    note("  hot-lib-reloader at its defaults, carrying no state", &at_default.text());
    note("  hot-lib-reloader with a 10 ms debounce", &at_best.text());
    let longest = running.frames.at(1.0);
    judge(
        "the longest frame during those swaps",
        &format!("{longest:.1} ms (usually {:.1})", running.frames.median()),
        "33 ms",
        longest <= 33.0,
    );
    many_reloads(&mut running.live.session, &libraries)?;
    rewinding(&mut running.live.session)
}

/// Gives two builds that differ in their logic.
fn edits(game: &Scratch) -> Result<[PathBuf; 2]> {
    let file = game.path("hero/src/movement.rs");
    let libraries = ["first", "second"].map(|version| {
        edit(&file, LOGIC, &format!("{LOGIC}0.0 + "));
        game.build(version)
    });
    let mut running = Running::start(Project::find(&game.folder)?)?;
    let (mut logic, mut field) = (Samples::default(), Samples::default());
    for round in 0..EDITS {
        running.time(&mut logic, |live| live.swapped, || edit(&file, LOGIC, &format!("{LOGIC}0.0 + ")))?;
        running.time(
            &mut field,
            |live| live.swapped,
            || edit(&game.path("hero/src/lib.rs"), FIELD, &format!("{FIELD}\n    new{round}: u32,")),
        )?;
    }
    let (lines, state_kb) = (crowd::lines(&game.folder), running.live.session.state()?.len() / 1000);
    note(&format!("With {lines} lines of gameplay and {state_kb} KB of state:"), "");
    judge("logic edit saved → running", &logic.text(), "2 s", logic.median() <= 2000.0);
    judge("state field added → running", &field.text(), "5 s", field.median() <= 5000.0);
    note("the longest frame meanwhile, beside the compiler", &format!("{:.1} ms", running.frames.at(1.0)));
    Ok(libraries)
}

/// Resident memory, as Linux reports it.
fn resident_mb() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok())
        .map_or(f64::NAN, |kb| kb / 1e3)
}

/// With a tick after each, so that the history grows too.
fn many_reloads(session: &mut Session, libraries: &[PathBuf]) -> Result<()> {
    let before = resident_mb();
    for library in libraries.iter().cycle().take(1000) {
        session.swap(session.setup.load(library)?).map_err(|refusal| anyhow!("{refusal}"))?;
        session.step(&Default::default())?;
    }
    let grown = resident_mb() - before;
    judge("memory after 1,000 reloads", &format!("{grown:+.1} MB, from {before:.0}"), "under 10 MB more", grown < 10.0);
    Ok(())
}

fn rewinding(session: &mut Session) -> Result<()> {
    let (before, kept_before, mut devices) = (resident_mb(), session.history_bytes(), Devices::default());
    for tick in 0..18_000 {
        let actions = [if tick % 240 < 120 { "right" } else { "left" }, if tick % 50 < 20 { "jump" } else { "up" }];
        devices.hold(&actions.map(str::to_owned), session.sim().stage()).map_err(|error| anyhow!(error))?;
        session.step(&devices.next_frame(session.sim()))?;
    }
    let (held, end) = (resident_mb() - before + kept_before as f64 / 1e6, session.tick());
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
