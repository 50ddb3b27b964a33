//! Keeps a session's [`History`] in memory and in the journal, with the code and the assets that each part ran under.

use crate::Library;
use crate::asset_versions::AssetVersions;
use crate::chunks::{Blob, Chunks};
use crate::history::{Dropped, Edit, Event, History, KEYFRAME_TICKS, StoredEnvironment};
use crate::journal::{Header, Journal, Recovered};
use crate::packed::Packed;
use crate::renames::Rename;
use anyhow::Result;
use hotsplice_api::{TICK_RATE, codec};
use hotsplice_input::InputFrame;
use hotsplice_sim::saves::Write;
use hotsplice_sim::{Environment, Snapshot};
use std::collections::{BTreeMap, BTreeSet};
use std::{path::Path, sync::Arc};

/// Past this, keyframes are thinned where they lie closest. The reach stays, and seeking gets slower.
const MAX_BYTES: usize = 96 << 20;
/// Thinning stops here, whatever the keyframes cost.
const MIN_KEYFRAMES: usize = 4;
/// Unused chunks are freed whenever this much has been added.
const SWEEP_BYTES: usize = 4 << 20;
/// So many libraries that have played stay mapped, and besides them so many that were replaced before they played.
const MAX_LIBRARIES: usize = 4;
const MAX_UNPLAYED_LIBRARIES: usize = 2;
/// So many keyframes that mark a change are kept once the code that made them has been closed.
const MAX_CLOSED_CODE_KEYFRAMES: usize = 16;
/// With no button pressed, a session counts as played once the pointer has moved or a key gone down in so many ticks.
const LEAST_ACTIVE_TICKS: u32 = 2 * TICK_RATE;

pub struct Recorder {
    history: History,
    chunks: Chunks,
    /// What `chunks` held after the last sweep.
    swept_bytes: usize,
    journal: Journal,
    /// The libraries that are still open, by generation.
    libraries: BTreeMap<u64, Library>,
    /// By keyframe. Those from before a recovery have none.
    environments: BTreeMap<u64, Environment>,
    /// The environment that the history's environment_record describes.
    recorded_environment: Environment,
    asset_versions: AssetVersions,
    unsaved: Vec<Write>,
    active_ticks: u32,
}

impl Recorder {
    /// Begins the history of a game that has just started.
    pub fn begin(
        folder: &Path,
        library: &Library,
        environment: &Environment,
        first: &Snapshot,
        hash: u64,
    ) -> Result<Recorder> {
        let (mut history, mut chunks, mut asset_versions) = <(History, Chunks, AssetVersions)>::default();
        history.start_conditions = chunks.put(&codec::encode(&*environment.start_conditions)?);
        history.apply(Event::Code { digest: library.digest(), renames: Vec::new() });
        history.apply(environment_event(
            &history.present.environment_record,
            None,
            environment,
            &mut asset_versions,
            &mut chunks,
        ));
        history.apply(Event::Anchored { anchor: Packed::of(first, hash, &mut chunks), by_play: false });
        let journal = Journal::create(folder, Header::default(), &history, &chunks)?;
        Ok(Recorder::new(history, chunks, journal, library, environment, asset_versions))
    }

    /// Goes on with a history that was read from the journal in `from`. `environment` is the one that it describes.
    pub fn resume(
        folder: &Path,
        from: &Path,
        found: Recovered,
        library: &Library,
        environment: &Environment,
        asset_versions: AssetVersions,
    ) -> Result<Recorder> {
        let journal = if from == folder {
            Journal::reopen(folder, &found)?
        } else {
            Journal::create(folder, found.header, &found.history, &found.chunks)?
        };
        Ok(Recorder::new(found.history, found.chunks, journal, library, environment, asset_versions))
    }

    fn new(
        history: History,
        chunks: Chunks,
        mut journal: Journal,
        library: &Library,
        environment: &Environment,
        asset_versions: AssetVersions,
    ) -> Recorder {
        journal.keep_library(library);
        let is_its_own = library.digest() == history.present.library_digest;
        Recorder {
            libraries: is_its_own.then(|| (history.present.generation, library.clone())).into_iter().collect(),
            unsaved: chunks
                .get(&history.present.unsaved)
                .ok()
                .and_then(|it| bincode::deserialize(&it).ok())
                .unwrap_or_default(),
            swept_bytes: chunks.bytes(),
            history,
            chunks,
            journal,
            environments: BTreeMap::new(),
            recorded_environment: environment.clone(),
            asset_versions,
            active_ticks: 0,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn bytes(&self) -> usize {
        self.chunks.bytes()
    }

    pub fn problem(&self) -> Option<&String> {
        self.journal.problem.as_ref()
    }

    pub fn get(&self, blob: &Blob) -> Result<Vec<u8>> {
        self.chunks.get(blob)
    }

    pub fn unpack(&self, packed: &Packed) -> Result<Snapshot> {
        packed.unpack(&self.chunks)
    }

    /// The library of a generation, if it is still open.
    pub fn library(&self, generation: u64) -> Option<&Library> {
        self.libraries.get(&generation)
    }

    /// The environment that play went on under from a keyframe.
    pub fn environment_at(&self, keyframe: u64) -> Option<&Environment> {
        self.environments.get(&keyframe)
    }

    /// The writes of saves that only the journal has a copy of.
    pub fn unsaved(&self) -> &[Write] {
        &self.unsaved
    }

    /// It reaches the journal with the next [`commit`](Self::commit).
    pub fn record(&mut self, event: Event) {
        self.journal.add(&event, &self.chunks);
        self.history.apply(event);
    }

    /// Writes all that has been recorded since the last call, so that a recovery finds all of it or none.
    pub fn commit(&mut self, unsaved: &[Write]) {
        if self.unsaved != unsaved {
            self.unsaved = unsaved.to_vec();
            let writes = self.chunks.put(&bincode::serialize(unsaved).expect("plain data serialises"));
            self.record(Event::Unsaved(writes));
        }
        if self.chunks.bytes() > self.swept_bytes + SWEEP_BYTES {
            self.chunks.keep_only(self.history.blobs());
            while self.chunks.bytes() > MAX_BYTES && self.history.keyframes.len() > MIN_KEYFRAMES {
                self.record(Event::Thinned(self.history.least_needed()));
                self.chunks.keep_only(self.history.blobs());
            }
            self.swept_bytes = self.chunks.bytes();
        }
        self.journal.commit(&self.history, &self.chunks);
    }

    pub fn hurry(&mut self) {
        self.journal.hurry();
    }

    /// Notes whether somebody is playing, which makes the session worth keeping.
    pub fn note_input(&mut self, input: &InputFrame) {
        let pointer = input.extras.pointer;
        self.active_ticks = self.active_ticks.saturating_add((pointer.moved || input.extras.control.is_some()).into());
        let has_acted = pointer.clicked || pointer.right_clicked || pointer.wheel != 0;
        self.journal.header.was_played |=
            has_acted || input.players != InputFrame::default().players || self.active_ticks >= LEAST_ACTIVE_TICKS;
    }

    pub fn anchor(&mut self, snapshot: &Snapshot, hash: u64) {
        let anchor = Packed::of(snapshot, hash, &mut self.chunks);
        self.record(Event::Anchored { anchor, by_play: false });
    }

    /// Play has reached a multiple of the keyframe interval. Unless it only follows recorded input, this is a keyframe.
    pub fn pass_keyframe(&mut self, snapshot: &Snapshot, hash: u64, environment: &Environment) {
        self.record(Event::Hashed(hash));
        let anchor = Packed::of(snapshot, hash, &mut self.chunks);
        let keyframe = (!self.history.present.is_detached()).then_some(Event::Keyframe { is_change: false });
        let (is_keyframe, is_journalled) = (keyframe.is_some(), self.journal.wants_keyframe(snapshot.tick));
        for event in [Event::Anchored { anchor, by_play: true }].into_iter().chain(keyframe) {
            if is_journalled { self.record(event) } else { self.history.apply(event) }
        }
        if is_keyframe {
            self.hold(environment);
        }
    }

    /// Makes the present, which is at its anchor, the end of the history.
    pub fn branch(&mut self, environment: &Environment) {
        // The journal may have left this anchor out.
        self.record(Event::Anchored { anchor: self.history.present.anchor.clone(), by_play: false });
        self.record(Event::Branched);
        self.record(Event::Keyframe { is_change: true });
        self.hold(environment);
    }

    /// Keeps the environment of the newest keyframe, and lets go of what no keyframe needs.
    fn hold(&mut self, environment: &Environment) {
        self.environments.insert(self.history.present.tick, environment.clone());
        self.environments.retain(|tick, _| self.history.keyframes.contains_key(tick));
        self.close_old_libraries();
    }

    fn close_old_libraries(&mut self) {
        let present = self.history.present.generation;
        let played: BTreeSet<u64> = self.history.keyframes.values().map(|it| it.generation).chain([present]).collect();
        let oldest = played.first().copied().unwrap_or(present);
        let (with_keyframes, others): (Vec<u64>, Vec<u64>) =
            self.libraries.keys().rev().filter(|&&generation| generation >= oldest).partition(|it| played.contains(it));
        let kept: Vec<u64> = with_keyframes
            .into_iter()
            .take(MAX_LIBRARIES)
            .chain(others.into_iter().take(MAX_UNPLAYED_LIBRARIES))
            .collect();
        self.libraries.retain(|generation, _| kept.contains(generation));

        // Each reload makes a keyframe. The periodic keyframes and those of state edits always stay.
        let history = &self.history;
        let of_closed_code = history.keyframes.iter().skip(1).rev().filter(|&(tick, keyframe)| {
            let is_extra = !tick.is_multiple_of(KEYFRAME_TICKS) && !history.edits.contains_key(tick);
            is_extra && !kept.contains(&keyframe.generation)
        });
        let surplus: Vec<u64> = of_closed_code.skip(MAX_CLOSED_CODE_KEYFRAMES).map(|(&tick, _)| tick).collect();
        if !surplus.is_empty() {
            self.record(Event::Thinned(surplus));
        }
    }

    pub fn code(&mut self, library: &Library, renames: Vec<Rename>) {
        self.journal.keep_library(library);
        self.record(Event::Code { digest: library.digest(), renames });
        self.libraries.insert(self.history.present.generation, library.clone());
        self.close_old_libraries();
    }

    /// Records the environment, if it differs from the last one.
    pub fn environment(&mut self, environment: &Environment) {
        let before = std::mem::replace(&mut self.recorded_environment, environment.clone());
        if !(Arc::ptr_eq(&before.assets, &environment.assets) && has_same_tuning(&before, environment)) {
            let event = environment_event(
                &self.history.present.environment_record,
                Some(&before),
                environment,
                &mut self.asset_versions,
                &mut self.chunks,
            );
            self.record(event);
        }
    }

    /// The state was replaced from outside the game. `restart` is the progress that it first started again with.
    pub fn edit(&mut self, state: &[u8], restart: Option<Vec<u8>>) {
        let (state, present) = (self.chunks.put(state), &self.history.present);
        let earlier = present
            .edits()
            .find(|(tick, _)| **tick == present.tick)
            .map(|(_, edit)| edit)
            .or(self.history.edits.get(&present.tick));
        let restart = restart.or_else(|| earlier?.restart.clone());
        self.journal.header.was_played = true;
        self.record(Event::Edited(Edit { restart, state }));
    }

    /// Keeps a state whose `paths` the present code has no place for.
    pub fn keep_dropped(&mut self, before: &Snapshot, paths: BTreeSet<String>, is_from_seek: bool) {
        if !paths.is_empty() {
            let state = self.chunks.put(&before.state);
            self.record(Event::Dropped(Dropped { tick: before.tick, paths, state, is_from_seek }));
        }
    }
}

fn has_same_tuning(one: &Environment, other: &Environment) -> bool {
    Arc::ptr_eq(&one.tuning, &other.tuning) && one.actions == other.actions
}

/// The event that changes the environment_record `old`, which describes `before`, into one that describes `environment`.
fn environment_event(
    old: &StoredEnvironment,
    before: Option<&Environment>,
    environment: &Environment,
    versions: &mut AssetVersions,
    chunks: &mut Chunks,
) -> Event {
    let tuning = match before {
        Some(before) if has_same_tuning(before, environment) => old.tuning.clone(),
        _ => chunks.put(&codec::encode(&(&environment.actions, &*environment.tuning)).unwrap_or_default()),
    };
    let (listing, stored) = versions.update(&environment.assets);
    let new = stored.iter().filter(|(revision, _)| !old.files.contains_key(revision));
    let files = new.map(|(&revision, file)| (revision, chunks.put(&file.bytes))).collect();
    let unused = old.files.keys().filter(|revision| !stored.contains_key(revision)).copied().collect();
    Event::EnvironmentChanged {
        environment_record: StoredEnvironment { tuning, assets: chunks.put(&listing), files },
        unused,
    }
}
