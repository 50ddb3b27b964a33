//! A game with its history, played one tick at a time.
//!
//! The present is always the *anchor*, a snapshot taken under the present code and assets, plus the recorded input
//! from there. So whatever goes wrong in a call, the last good tick can be made again, and checked against its hash.
//! `swap.rs` changes the code, the assets and the state, and `going_back.rs` moves to other ticks.

use crate::determinism::{Auditor, Sample};
use crate::history::{Event, KEYFRAME_TICKS};
use crate::recorder::Recorder;
use crate::{Guard, Library, LibraryFile, Report, Status};
use anyhow::{Result, ensure};
use hotsplice_api::tuning::Value;
use hotsplice_assets::{Assets, Validator};
use hotsplice_audio::Mixer;
use hotsplice_frame::DrawList;
use hotsplice_input::{InputFrame, Layout};
use hotsplice_report::game_log::{self, Phase};
use hotsplice_runner::replay::{Edit, Replay};
use hotsplice_runner::{Simulation, run_tick};
use hotsplice_sim::saves::Write;
use hotsplice_sim::{Call, Environment, Fault, Output, Readouts, Sim, Snapshot, StartConditions};
use hotsplice_storage::SaveStore;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// In a session's folder: the private copies of the libraries that are open.
pub(crate) const LIBRARIES: &str = "libraries";
/// A state up to this size is hashed after every tick.
pub(crate) const MAX_HASHED_BYTES: usize = 128 << 10;
/// A state up to so many times that size is hashed once in so many ticks. A larger one is hashed only at keyframes and
/// when asked for.
const SPARSE_HASH_TICKS: u64 = 8;

/// Where a session keeps things.
#[derive(Clone)]
pub struct Setup {
    /// The folder for the journal and the copies of libraries.
    pub folder: PathBuf,
    pub saves: PathBuf,
    pub validators: &'static [Validator],
    pub guard: Guard,
}

impl Setup {
    pub fn libraries(&self) -> PathBuf {
        self.folder.join(LIBRARIES)
    }

    pub fn load(&self, library: &Path) -> Result<Library> {
        Library::open(LibraryFile::copy(library, &self.libraries())?, &self.guard)
    }
}

pub struct Session {
    pub(crate) sim: Sim,
    pub(crate) library: Library,
    pub setup: Setup,
    pub(crate) store: SaveStore,
    pub(crate) past: Recorder,
    pub(crate) auditor: Auditor,
    /// The size of the state when it was last written, or `usize::MAX` if that failed.
    state_bytes: usize,
    /// What ticks that followed the recorded input have saved. It is written if play goes on from there.
    pub(crate) held_writes: Vec<Write>,
    pub status: Status,
    pub report: Option<Report>,
    /// What has happened once, and has not been told yet.
    pub(crate) notices: Vec<String>,
    /// Counts the changes of code, assets and state.
    pub(crate) changes: u64,
}

impl Session {
    /// `languages` are those that the player reads, for a game whose settings name none.
    pub fn start(
        setup: Setup,
        library: Library,
        assets: Arc<Assets>,
        seed: u64,
        start: BTreeMap<String, String>,
        languages: &[String],
    ) -> Result<Session> {
        let (store, mut saves) = SaveStore::open(&setup.saves);
        saves.default_to_language(&assets, languages);
        let environment = Environment::new(&library.plugin, StartConditions { seed, start, saves }, assets)?;
        let mut sim = Sim::start(&library.plugin, environment)?;
        let snapshot = sim.snapshot()?;
        let past =
            Recorder::begin(&setup.folder, &library, sim.environment(), &snapshot, sim.hash_with(&snapshot.state))?;
        let mut session = Session::new(setup, library, sim, store, past);
        let writes = session.sim.take_writes();
        session.commit(writes);
        Ok(session)
    }

    pub(crate) fn new(setup: Setup, library: Library, sim: Sim, store: SaveStore, past: Recorder) -> Session {
        Session {
            sim,
            library,
            setup,
            store,
            past,
            auditor: Auditor::default(),
            state_bytes: 0,
            held_writes: Vec::new(),
            status: Status::default(),
            report: None,
            notices: Vec::new(),
            changes: 0,
        }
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
        let reach = self.past.history().reach();
        (*reach.start()).min(self.tick())..=(*reach.end()).max(self.tick())
    }

    /// Goes up with every change of code, assets or state.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn history_bytes(&self) -> usize {
        self.past.bytes()
    }

    /// The input that led to the present.
    pub fn last_input(&self) -> InputFrame {
        self.tick().checked_sub(1).map(|tick| self.past.history().input.at(tick)).unwrap_or_default()
    }

    /// Plays one tick without sound. See [`Simulation::advance`].
    pub fn step(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        run_tick(&mut { *input }, self, None).map(|tick| tick.output)
    }

    /// Runs the next tick of recorded input under the present code. The history and the saves stay as they are.
    pub fn step_recorded(&mut self, mixer: Option<&mut Mixer>) -> Result<Output, Fault> {
        run_tick(&mut self.past.history().input.at(self.tick()), &mut Following(self), mixer).map(|tick| tick.output)
    }

    fn run(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.status.resume();
        self.sim.play(input).inspect_err(|fault| {
            self.status.halt(fault);
            self.roll_back(self.sim.environment().clone());
        })
    }

    /// Changes a setting from outside the game, between two ticks, and stores it.
    pub fn change_setting(&mut self, key: &str, value: impl Into<Option<Value>>) {
        let value = value.into();
        let write = self.sim.change_setting(key, value.clone());
        // Ticks that are run again have to see it too, so it goes into a new anchor.
        if let Ok(snapshot) = self.snapshot() {
            self.past.anchor(&snapshot, self.sim.hash_with(&snapshot.state));
            self.past.record(Event::SettingChanged(key.to_owned(), value));
        }
        self.commit(vec![write]);
    }

    /// Records the hash of the tick that has just run, or takes a keyframe.
    fn end_tick(&mut self) -> Result<(), Fault> {
        if !self.tick().is_multiple_of(KEYFRAME_TICKS) {
            let times = if self.tick().is_multiple_of(SPARSE_HASH_TICKS) { SPARSE_HASH_TICKS as usize } else { 1 };
            if self.state_bytes <= times * MAX_HASHED_BYTES && self.status.crash_in(&self.library, Call::Save).is_none()
            {
                // A state that cannot be written halts the game at the next keyframe.
                let state = self.sim.state();
                self.state_bytes = state.as_ref().map_or(usize::MAX, Vec::len);
                state.iter().for_each(|state| self.past.record(Event::Hashed(self.sim.hash_with(state))));
            }
            return Ok(());
        }
        let played = self.snapshot()?;
        let (played_hash, from) = (self.sim.hash_with(&played.state), self.past.history().present.anchor.clone());
        self.state_bytes = played.state.len();
        self.past.pass_keyframe(&played, played_hash, self.sim.environment());
        if self.auditor.wants_stretch()
            && let Ok(from_snapshot) = self.past.unpack(&from)
        {
            let input = Sample::input_between(&self.past.history().input, from.tick, played.tick);
            let (library, environment) = (self.library.clone(), self.sim.environment().clone());
            self.auditor.begin(Sample {
                library,
                environment,
                from: from_snapshot,
                from_hash: from.hash,
                input,
                played,
                played_hash,
            });
        }
        Ok(())
    }

    /// Makes the present the end of the history.
    pub(crate) fn branch(&mut self) -> Result<(), Fault> {
        if self.past.history().present.anchor.tick != self.tick() {
            let snapshot = self.snapshot()?;
            self.past.anchor(&snapshot, self.sim.hash_with(&snapshot.state));
        }
        self.past.branch(self.sim.environment());
        let writes = std::mem::take(&mut self.held_writes);
        self.commit(writes);
        Ok(())
    }

    /// Hands over writes that can no longer be taken back, and puts what has been recorded in the journal.
    pub(crate) fn commit(&mut self, writes: Vec<Write>) {
        self.store.write(writes);
        self.past.commit(&self.store.unspooled());
    }

    /// Makes the running game, of which this is a snapshot, the new anchor.
    pub(crate) fn anchor_at(&mut self, snapshot: &Snapshot) {
        self.past.environment(self.sim.environment());
        self.past.anchor(snapshot, self.sim.hash_with(&snapshot.state));
        self.state_bytes = snapshot.state.len();
        self.status.resume();
        // What `start` or `refresh` has saved is written at once, unless the game is in its past.
        self.held_writes.extend(self.sim.take_writes());
        let is_at_end = self.tick() >= self.past.history().input.ticks();
        let writes = if is_at_end { std::mem::take(&mut self.held_writes) } else { Vec::new() };
        self.commit(writes);
    }

    /// The run up to the present.
    pub fn replay(&mut self) -> Result<Replay> {
        let (tick, hash, history) = (self.tick(), self.hash()?, self.past.history());
        let mut input = history.input.clone();
        input.truncate(tick);
        let checks = history
            .checks
            .range(..tick)
            .filter(|(tick, _)| history.leads_to_present(**tick))
            .map(|(&tick, &hash)| (tick, hash))
            .chain([(tick, hash)])
            .collect();
        let edits = history.edits.range(..=tick).chain(history.present.edits());
        let edits = edits.map(|(&tick, edit)| {
            Ok((tick, Edit { restart: edit.restart.clone(), state: self.past.get(&edit.state)? }))
        });
        let setting_changes =
            history.setting_changes.range(..=tick).map(|(&tick, changes)| (tick, changes.clone())).collect();
        let (game, environment) = (self.sim.description.name.clone(), self.sim.environment());
        let (start_conditions, actions) = ((*environment.start_conditions).clone(), environment.actions.clone());
        Ok(Replay {
            game,
            start_conditions,
            actions,
            input,
            edits: edits.collect::<Result<_>>()?,
            checks,
            setting_changes,
            ..Replay::default()
        })
    }

    /// Lets `draw` label keys for the player's keyboard.
    pub fn set_layout(&mut self, layout: &Layout) {
        self.sim.layout.clone_from(layout);
    }

    pub fn draw(&mut self, blend: f32, list: &mut DrawList) -> Result<(), Fault> {
        self.read(Call::Draw, |sim| sim.draw(blend, list))
    }

    pub fn readouts(&mut self) -> Result<Readouts, Fault> {
        self.read(Call::Watch, |sim| game_log::during(sim.tick(), Phase::BetweenTicks, || sim.readouts()))
    }

    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.read(Call::Save, Sim::state)
    }

    /// It is also recorded, so that a later return to this tick is checked against it.
    pub fn hash(&mut self) -> Result<u64, Fault> {
        let hash = self.read(Call::Save, Sim::hash)?;
        if !self.past.history().present.hashes.contains_key(&self.tick()) {
            self.past.record(Event::Hashed(hash));
            self.commit(Vec::new());
        }
        Ok(hash)
    }

    pub(crate) fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.read(Call::Save, Sim::snapshot)
    }

    /// A call that cannot change the state. If it fails, the game halts where it is.
    pub(crate) fn read<T>(&mut self, call: Call, read: impl FnOnce(&mut Sim) -> Result<T, Fault>) -> Result<T, Fault> {
        let crash = self.status.crash_in(&self.library, call).cloned();
        crash.map_or_else(|| read(&mut self.sim), Err).inspect_err(|fault| self.status.halt(fault))
    }

    /// All that is wrong just now, but a fault or a refused library.
    pub fn problems(&self) -> Vec<String> {
        let refused = self.status.refused_assets().into_iter().map(|(_, cause)| cause);
        let unsaved = self.store.unsaved();
        let others =
            refused.chain(self.sim.warnings()).chain(&self.auditor.finding).chain(&unsaved).chain(self.past.problem());
        let mut all = self.sim.environment().problems();
        others.for_each(|problem| all.extend((!all.contains(problem)).then(|| problem.clone())));
        all
    }

    /// What has happened since this was last called: a return to the past that was not exact, or a save that was kept.
    pub fn take_notices(&mut self) -> Vec<String> {
        // A journal that is behind catches up here, even while no tick runs.
        self.commit(Vec::new());
        // The log's own lines say the same at length.
        self.store.take_notices();
        let (mut notices, unsaved) = (std::mem::take(&mut self.notices), self.store.unsaved());
        notices.extend(self.store.take_problems().into_iter().filter(|problem| !unsaved.contains(problem)));
        notices
    }

    /// Tries every queued write of a save now, and waits for the outcome.
    pub fn flush_saves(&mut self) {
        self.store.flush();
        self.commit(Vec::new());
    }

    /// Leaves the journal so that resuming needs no input to be run again, and waits for the saves.
    /// It is an error if one of them could not be written.
    pub fn close(&mut self) -> Result<()> {
        if let Ok(snapshot) = self.snapshot() {
            self.past.anchor(&snapshot, self.sim.hash_with(&snapshot.state));
        }
        self.store.finish();
        self.past.hurry();
        self.commit(Vec::new());
        let unsaved = self.store.unsaved();
        ensure!(unsaved.is_empty(), "the game has quit with saves that are not on the disk:\n{}", unsaved.join("\n"));
        Ok(())
    }
}

impl Simulation for Session {
    fn sim(&self) -> &Sim {
        &self.sim
    }

    /// Plays one tick, in place of any recorded future. After a fault the game is back on the tick before.
    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        if self.past.history().present.is_detached() || self.tick() != self.past.history().input.ticks() {
            self.branch()?;
        }
        let output = self.run(input)?;
        self.past.note_input(input);
        self.past.record(self.past.history().played(input));
        Ok(output)
    }

    fn store(&self) -> Option<&SaveStore> {
        Some(&self.store)
    }

    fn after_tick(&mut self) -> Result<(), Fault> {
        let keyframe = self.end_tick();
        self.commit(Vec::new());
        keyframe.map(|()| self.auditor.advance(&self.setup.guard))
    }
}

/// A session that follows its recorded input, and holds back what those ticks save.
struct Following<'a>(&'a mut Session);

impl Simulation for Following<'_> {
    fn sim(&self) -> &Sim {
        &self.0.sim
    }

    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        let mut output = self.0.run(input)?;
        for mut write in std::mem::take(&mut output.saves) {
            self.0.held_writes.retain(|earlier| !write.absorb(earlier));
            self.0.held_writes.push(write);
        }
        self.0.past.record(Event::Followed);
        Ok(output)
    }

    fn after_tick(&mut self) -> Result<(), Fault> {
        self.0.after_tick()
    }
}
