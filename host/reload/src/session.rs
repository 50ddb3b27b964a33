//! A game with its history: stepping, rolling back, seeking and coming back from a crash.
//!
//! One invariant serves them all. The present is always the *anchor*, a snapshot taken under the present code and
//! assets, plus the recorded input from there. So whatever goes wrong in a call, the last good tick can be made again.

use crate::history::{History, KEYFRAME_TICKS, Keyframe};
use crate::journal::Journal;
use crate::{Crash, Guard, Library, LibraryFile, Packed, Refusal, Report};
use anyhow::{Context, Result, anyhow};
use hotsplice_api::Vec2;
use hotsplice_sim::assets::Validator;
use hotsplice_sim::input::Layout;
use hotsplice_sim::replay::{Edit, Replay};
use hotsplice_sim::saves::SaveStore;
use hotsplice_sim::{Assets, DrawList, Fault, InputFrame, Origin, Output, Readouts, Sim, Snapshot, Stage};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a session keeps things.
#[derive(Clone)]
pub struct Setup {
    /// For the journal and the copies of libraries.
    pub folder: PathBuf,
    pub saves: PathBuf,
    pub validators: &'static [Validator],
    pub guard: Guard,
}

impl Setup {
    pub fn libraries(&self) -> PathBuf {
        self.folder.join("libraries")
    }

    pub fn load(&self, library: &Path) -> Result<Library> {
        Library::open(LibraryFile::copy(library, &self.libraries())?, &self.guard)
    }
}

pub struct Session {
    pub(crate) sim: Sim,
    pub(crate) library: Library,
    pub setup: Setup,
    store: SaveStore,
    pub(crate) history: History,
    journal: Journal,
    pub(crate) anchor: Packed,
    /// The anchor's tick and hash, if they are known. A keyframe at that tick needs no snapshot of its own.
    anchored: Option<(u64, u64)>,
    /// The history may not lead to the present, so playing on begins with a keyframe.
    pub(crate) detached: bool,
    /// The state was replaced at this tick, which a replay has to be told.
    pub(crate) edited: Option<Edit>,
    /// Why the game is halted. New code or assets clear it.
    pub fault: Option<Fault>,
    /// The call that crashed the process, and its library. It is not made again unasked.
    pub(crate) barred: Option<(Fault, u64)>,
    /// The last library that could not be taken.
    pub refusal: Option<Refusal>,
    /// Assets that the game could not take, and why.
    pub(crate) refused_assets: Option<(Arc<Assets>, String)>,
    pub report: Option<Report>,
    save_problems: Vec<String>,
    /// Counts the changes of code, assets and state.
    pub(crate) changes: u64,
}

impl Session {
    pub fn start(
        setup: Setup,
        library: Library,
        assets: Arc<Assets>,
        seed: u64,
        start: BTreeMap<String, String>,
    ) -> Result<Session> {
        let (store, saves) = SaveStore::open(&setup.saves);
        let stage = Stage::new(&library.plugin, Origin { seed, start, saves }, assets)?;
        let sim = Sim::start(&library.plugin, stage)?;
        Session::new(setup, library, sim, store, History::default(), None)
    }

    /// Goes on from the journal in `from`, with the library that it was running. If this host can no longer open
    /// that one, it takes the one that `fallback` gives.
    pub fn recover(
        setup: Setup,
        from: &Path,
        assets: Arc<Assets>,
        crash: Option<&Crash>,
        fallback: &mut dyn FnMut() -> Result<Library>,
    ) -> Result<Session> {
        let found = Journal::read(from)?;
        let (origin, tuning) = (Arc::new(found.run.origin), Arc::new(found.run.tuning));
        let mut stage = Stage { origin, assets: assets.clone(), tuning, actions: found.run.actions };
        let library = setup.load(&found.library).or_else(|_| {
            let library = fallback()?;
            stage = stage.refitted(&library.plugin.describe()?, assets).map_err(|error| anyhow!(error))?;
            anyhow::Ok(library)
        })?;
        let anchor = found.anchor.unpack()?;
        // If running the input again is what crashes, the anchor itself has to do.
        let tick = if crash.is_some_and(|crash| crash.again) { anchor.tick } else { found.tick };
        let sim = rerun(&library, stage, &anchor, &found.history, tick)?;
        let store = SaveStore::open(&setup.saves).0;
        let mut session = Session::new(setup, library, sim, store, found.history, crash.map(|_| found.anchor))?;
        if let Some(Crash { cause, culprit, .. }) = crash {
            let (call, digest) = culprit.clone().unwrap_or_else(|| ("host".to_owned(), 0));
            let fault = Fault { call, message: format!("there was {cause}") };
            (session.fault, session.barred) = (Some(fault.clone()), Some((fault, digest)));
        }
        Ok(session)
    }

    fn new(
        setup: Setup,
        library: Library,
        mut sim: Sim,
        store: SaveStore,
        history: History,
        anchor: Option<Packed>,
    ) -> Result<Session> {
        let anchor = anchor.map_or_else(|| sim.snapshot().map(|snapshot| Packed::of(&snapshot)), Ok)?;
        let journal = Journal::create(&setup.folder, &history)?;
        let (fault, barred, refusal, refused_assets, report, save_problems) = Default::default();
        let (detached, anchored, edited, changes) = (true, None, None, 0);
        let mut session = Session {
            sim,
            library,
            setup,
            store,
            history,
            journal,
            anchor,
            anchored,
            detached,
            edited,
            fault,
            barred,
            refusal,
            refused_assets,
            report,
            save_problems,
            changes,
        };
        session.write_present();
        Ok(session)
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn tick(&self) -> u64 {
        self.sim.tick()
    }

    /// The ticks that [`seek`](Self::seek) can go to.
    pub fn reach(&self) -> RangeInclusive<u64> {
        (*self.history.reach().start()).min(self.tick())..=self.history.input.ticks().max(self.tick())
    }

    /// Goes up with every change of code, assets or state.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    /// The input that led to the present.
    pub fn last_input(&self) -> InputFrame {
        self.tick().checked_sub(1).map(|tick| self.history.input.at(tick)).unwrap_or_default()
    }

    /// Plays one tick, in place of any recorded future. After a fault the game is back on the tick before.
    pub fn step(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        let tick = self.tick();
        if self.detached || tick != self.history.input.ticks() {
            self.branch()?;
        }
        let mut input = *input;
        self.store.notify(&mut input);
        let mut output = self.run(&input)?;
        self.history.input.push(input, 1);
        self.journal.input(tick, &input);
        self.journal.cursor(tick + 1, tick + 1);
        self.store.write(std::mem::take(&mut output.saves));
        if self.tick().is_multiple_of(KEYFRAME_TICKS) {
            self.take_keyframe()?;
        }
        Ok(output)
    }

    /// Runs the next tick of recorded input under the present code. The history and the saves stay as they are.
    pub fn step_recorded(&mut self) -> Result<Output, Fault> {
        let output = self.run(&self.history.input.at(self.tick()))?;
        self.detached = true;
        self.journal.cursor(self.tick(), self.history.input.ticks());
        Ok(output)
    }

    fn run(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        let tick = self.tick();
        self.fault = None;
        self.sim.step(input).inspect_err(|fault| {
            self.fault = Some(fault.clone());
            self.roll_back(self.sim.stage().clone(), tick);
        })
    }

    fn roll_back(&mut self, stage: Stage, tick: u64) {
        let again = |anchor: Snapshot| {
            // A game that is not deterministic may fail on the way. Then the anchor is the last good tick.
            let run_to = |tick| rerun(&self.library, stage.clone(), &anchor, &self.history, tick);
            Ok(run_to(tick).or_else(|_| run_to(anchor.tick))?)
        };
        match self.anchor.unpack().and_then(again) {
            Ok(sim) => self.sim = sim,
            Err(error) => eprintln!("error: cannot go back to tick {tick}: {error:#}"),
        }
        self.journal.cursor(self.tick(), self.history.input.ticks());
    }

    /// Gives the running game other assets and tuning. After a fault it is back as it was.
    pub(crate) fn restage(&mut self, stage: Stage) -> Result<(), Fault> {
        let before = self.sim.stage().clone();
        let taken = self.sim.set_stage(stage).and_then(|()| self.sim.refresh()).and_then(|()| self.snapshot());
        let snapshot = taken.inspect_err(|_| self.roll_back(before, self.tick()))?;
        self.anchor_at(&snapshot);
        Ok(())
    }

    /// Makes the present the end of the history.
    fn branch(&mut self) -> Result<(), Fault> {
        let tick = self.tick();
        let gone = self.history.cut(tick);
        self.journal.forget(&gone);
        self.journal.branch();
        // A loop can run past the end of the input.
        self.history.input.push(self.history.input.at(tick), tick - self.history.input.ticks());
        self.take_keyframe()?;
        if let Some(edit) = self.edited.take() {
            self.history.edits.insert(tick, edit);
            self.write_present();
        }
        self.detached = false;
        Ok(())
    }

    fn take_keyframe(&mut self) -> Result<(), Fault> {
        let tick = self.tick();
        let hash = match self.anchored.filter(|(anchored, _)| *anchored == tick) {
            Some((_, hash)) => hash,
            None => {
                let snapshot = self.snapshot()?;
                let hash = self.set_anchor(&snapshot);
                self.journal.anchor(&self.anchor);
                hash
            }
        };
        self.history.checks.insert(tick, hash);
        let setting = Some((self.library.clone(), self.sim.stage().clone()));
        let gone = self.history.add(tick, Keyframe { packed: self.anchor.clone(), setting });
        self.journal.keyframe(tick, &self.anchor);
        self.journal.forget(&gone);
        Ok(())
    }

    /// Gives the present's hash.
    fn set_anchor(&mut self, snapshot: &Snapshot) -> u64 {
        self.anchor = Packed::of(snapshot);
        self.anchored.insert((snapshot.tick, self.sim.hash_with(&snapshot.state))).1
    }

    /// Makes `sim` the present, with `snapshot` of it as the anchor.
    pub(crate) fn adopt(&mut self, library: Library, sim: Sim, snapshot: &Snapshot) {
        (self.sim, self.library) = (sim, library);
        self.anchor_at(snapshot);
    }

    fn anchor_at(&mut self, snapshot: &Snapshot) {
        self.set_anchor(snapshot);
        (self.detached, self.fault) = (true, None);
        self.changes += 1;
        self.write_present();
    }

    fn write_present(&mut self) {
        self.journal.setting(&self.library, self.sim.stage(), &self.history.edits);
        self.journal.anchor(&self.anchor);
        self.journal.cursor(self.tick(), self.history.input.ticks());
    }

    /// Goes to the nearest tick in reach. The future stays until a [`step`](Self::step) replaces it.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        if tick >= self.history.input.ticks() && self.tick() == self.history.input.ticks() {
            return Ok(());
        }
        // An edit at the end of the history is part of it.
        if self.detached
            && self.tick() == self.history.input.ticks()
            && (self.edited.is_some() || self.history.keyframes.is_empty())
        {
            self.branch()?;
        }
        let tick = tick.clamp(*self.history.reach().start(), *self.history.reach().end());
        let (_, keyframe) = self.history.keyframes.range(..=tick).next_back().context("there is no history yet")?;
        let (library, stage) =
            keyframe.setting.clone().unwrap_or_else(|| (self.library.clone(), self.sim.stage().clone()));
        let then =
            rerun(&library, stage, &keyframe.packed.unpack()?, &self.history, tick).and_then(|mut sim| sim.snapshot());
        let (sim, snapshot, _) = then
            .and_then(|then| self.take_up(&then))
            .with_context(|| format!("the present code cannot go on from tick {tick}"))?;
        let changes = self.changes;
        self.adopt(self.library.clone(), sim, &snapshot);
        (self.changes, self.edited) = (changes, None);
        Ok(())
    }

    /// Where the game's trail point would go under the recorded input. It ends early at a fault.
    pub fn trail(&mut self, ticks: u64) -> Vec<Vec2> {
        let mut points = Vec::new();
        if self.barred.as_ref().is_some_and(|(_, digest)| *digest == self.library.digest()) {
            return points;
        }
        let mut trace = || {
            let snapshot = self.snapshot()?;
            let (mut sim, _) = Sim::resume(&self.library.plugin, self.sim.stage().clone(), &snapshot)?;
            while let Some(point) = sim.readouts()?.trail.filter(|_| points.len() as u64 <= ticks) {
                points.push(point);
                sim.step(&self.history.input.at(sim.tick()))?;
            }
            Ok::<(), Fault>(())
        };
        _ = trace();
        points
    }

    /// The run up to the present.
    pub fn replay(&mut self) -> Result<Replay, Fault> {
        let (tick, state) = (self.tick(), self.state()?);
        let mut past = History { input: self.history.input.clone(), ..History::default() };
        (past.edits, past.checks) = (self.history.edits.clone(), self.history.checks.clone());
        past.cut(tick);
        past.checks.insert(tick, self.sim.hash_with(&state));
        past.edits.extend(self.edited.clone().map(|edit| (tick, edit)));
        let (game, stage) = (self.sim.description.name.clone(), self.sim.stage());
        let (origin, actions) = ((*stage.origin).clone(), stage.actions.clone());
        Ok(Replay { game, origin, actions, input: past.input, edits: past.edits, checks: past.checks, last_draw: None })
    }

    /// Lets `draw` label keys for the player's keyboard.
    pub fn set_layout(&mut self, layout: &Layout) {
        self.sim.layout.clone_from(layout);
    }

    pub fn draw(&mut self, blend: f32, list: &mut DrawList) -> Result<(), Fault> {
        self.read("draw", |sim| sim.draw(blend, list))
    }

    pub fn readouts(&mut self) -> Result<Readouts, Fault> {
        self.read("watch", Sim::readouts)
    }

    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.read("save", Sim::state)
    }

    pub fn hash(&mut self) -> Result<u64, Fault> {
        self.read("save", Sim::hash)
    }

    pub(crate) fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.read("save", Sim::snapshot)
    }

    /// A call that cannot change the state. If it fails, the game halts where it is.
    pub(crate) fn read<T>(&mut self, call: &str, read: impl FnOnce(&mut Sim) -> Result<T, Fault>) -> Result<T, Fault> {
        let barred =
            self.barred.clone().filter(|(fault, digest)| fault.call == call && *digest == self.library.digest());
        barred.map_or_else(|| read(&mut self.sim), |(fault, _)| Err(fault)).inspect_err(|fault| {
            self.fault.get_or_insert_with(|| fault.clone());
        })
    }

    /// All that is wrong just now, but a fault or a refused library.
    pub fn problems(&mut self) -> Vec<String> {
        self.save_problems.extend(self.store.take_problems());
        self.save_problems.dedup();
        let refused = self.refused_assets.iter().map(|(_, cause)| cause);
        let others = refused.chain(self.sim.warnings()).chain(&self.save_problems).chain(&self.journal.problem);
        let mut all = self.sim.stage().problems();
        others.for_each(|problem| all.extend((!all.contains(problem)).then(|| problem.clone())));
        all
    }

    /// Leaves the journal so that resuming needs no input to be run again, and waits for the saves.
    pub fn close(&mut self) {
        if let Ok(snapshot) = self.snapshot() {
            self.journal.anchor(&Packed::of(&snapshot));
        }
        self.store.finish();
    }
}

/// Runs the recorded input from a snapshot to `tick`.
pub(crate) fn rerun(
    library: &Library,
    stage: Stage,
    from: &Snapshot,
    history: &History,
    tick: u64,
) -> Result<Sim, Fault> {
    let (mut sim, _) = Sim::resume(&library.plugin, stage, from)?;
    while sim.tick() < tick {
        sim.step(&history.input.at(sim.tick()))?;
    }
    Ok(sim)
}
