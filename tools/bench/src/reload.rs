//! From saving a file to seeing it run, in the development build: as the game is, and with 2,000 more entities.
//!
//! The game runs as in the window, through the real watcher and builder at 60 frames a second, but nothing is sent to
//! a GPU. So a frame here is the host's and the game's work: taking up changes, ticking and filling the draw list.

use crate::{Samples, cargo, crowd, judge, memory_mb, note, peer, peer_samples};
use anyhow::{Result, anyhow, ensure};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_reload::{BuildStatus, Code, Guard, Live, Project, Session, Setup};
use hotsplice_tests::{Drive, Scratch, edit};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, sync::Arc};

const FRAME: Duration = Duration::from_micros(16_667);
/// The line of the hero's movement that a logic edit changes, and the field of the hero that a new one is put after.
const LOGIC: &str = "self.move_state.advance(";
const FIELD: &str = "    pub jump_buffer: Timer,";
/// It changes the library, which a constant that is folded away would not.
const NOTHING: &str = "std::hint::black_box(0.0) + ";
const PATIENCE: Duration = Duration::from_secs(90);
const ROOM: &str = "lantern_street";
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
    fn start(project: Project, crowded: bool) -> Result<Running> {
        let folder = tempfile::tempdir()?;
        let guard = Guard::new(folder.path(), Duration::from_secs(60))?;
        let setup = Setup { folder: folder.path().into(), saves: folder.path().join("saves"), validators: &[], guard };
        let library = setup.load(&hotsplice_reload::build(&project.code, false).map_err(|errors| anyhow!(errors))?)?;
        let start = [("room", if crowded { "gym" } else { ROOM })].into_iter().chain(crowded.then_some(("crowd", "")));
        let start = start.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let assets = Arc::new(Assets::new(project.read_assets()?));
        let session = Session::start(setup, library, assets, 0, start)?;
        let (list, devices, frames) = (session.sim().empty_frame(), Devices::default(), Samples::default());
        let mut running =
            Running { live: Live::new(session, project)?, devices, list, last_frame: Instant::now(), frames, folder };
        running.until(|live| live.build == BuildStatus::UpToDate && live.session.tick() > 90)?;
        Ok(running)
    }

    /// Plays until a frame has been drawn in which something holds.
    fn until(&mut self, done: impl Fn(&Live) -> bool) -> Result<()> {
        let began = Instant::now();
        loop {
            ensure!(began.elapsed() < PATIENCE, "the change never took effect");
            std::thread::sleep(FRAME.saturating_sub(self.last_frame.elapsed()));
            let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
            self.live.poll();
            self.live.advance(elapsed, &mut self.devices, None);
            self.live.session.draw(self.live.blend(), &mut self.list)?;
            self.frames.since(self.last_frame);
            let live = &self.live;
            ensure!(
                live.session.status.fault().is_none() && live.session.status.refusal().is_none(),
                "the game stopped"
            );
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
    cargo(&["build", "--bin", "hotsplice-dev"])?;
    let (peer, game) = (peer("peer-hot-lib-reloader")?, crowd::game("bench")?);
    let libraries = edits(&game)?;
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
        let mut running = Running::start(project, crowded)?;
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
        judge("the longest frame during those swaps", &format!("{longest:.1} ms"), "33 ms", longest <= 33.0);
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

/// Gives two builds that differ in their logic.
fn edits(game: &Scratch) -> Result<[PathBuf; 2]> {
    let file = game.path("hero/src/movement.rs");
    let libraries = ["first", "second"].map(|version| {
        edit(&file, LOGIC, &format!("{LOGIC}{NOTHING}"));
        game.build(version)
    });
    let logic_edit = || edit(&file, LOGIC, &format!("{LOGIC}{NOTHING}"));
    let field_edit = |n: usize| edit(&game.path("hero/src/timers.rs"), FIELD, &format!("{FIELD}\n    new{n}: u32,"));
    let mut running = Running::start(Project::find(&game.folder)?, true)?;
    let [mut logic, mut field, mut logic_restart, mut field_restart] = [(); 4].map(|()| Samples::default());
    for round in 0..EDITS {
        running.time(&mut logic, |live| live.swapped, logic_edit)?;
        running.time(&mut field, |live| live.swapped, || field_edit(round))?;
    }
    let longest = running.frames.at(1.0);
    drop(running);
    // The quickest restart there is: only the library is linked, nothing plays meanwhile, and no window is opened.
    let restart = || {
        let (library, room) = (game.build("restarted"), format!("room={ROOM}"));
        let mut drive = Drive::start(&[&"--plugin", &library, &"--assets", &game.path("assets"), &"--start", &room]);
        drive.step(1);
        drive
    };
    for round in EDITS..2 * EDITS {
        logic_edit();
        logic_restart.time(restart);
        field_edit(round);
        field_restart.time(restart);
    }
    note(&format!("With {} lines of gameplay and 2,000 more entities:", crowd::lines(&game.folder)), "");
    judge("logic edit saved → running", &logic.text(), "2 s", logic.median() <= 2000.0);
    note("  rebuilding and restarting, which loses your place", &logic_restart.text());
    judge("state field added → running", &field.text(), "5 s", field.median() <= 5000.0);
    note("  rebuilding and restarting", &field_restart.text());
    judge("the longest frame meanwhile, beside the compiler", &format!("{longest:.1} ms"), "33 ms", longest <= 33.0);
    Ok(libraries)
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
