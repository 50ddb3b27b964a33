//! Catches a game whose ticks depend on more than its state and its input.
//!
//! Rewinds, recoveries and replays all run recorded input again. So some of the play is run a second time as it goes,
//! from a snapshot, and must come out the same.

mod cause;

pub(crate) use cause::explain;

use crate::history::{Hashes, KEYFRAME_TICKS};
use crate::rerun::Stretch;
use crate::worker::muted;
use crate::{Guard, Library};
use hotsplice_api::TICK_RATE;
use hotsplice_input::{Devices, InputLog};
use hotsplice_sim::{Environment, Fault, Sim, Snapshot};
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How long [`check`] plays.
const CHECK_TICKS: u64 = 20 * TICK_RATE as u64;
/// How long [`check`] holds each choice of actions.
const HOLD_TICKS: u64 = 9;

/// The last run of [`check`] begins at least this long after the first, so that a clock read in whole seconds differs.
const LATER: Duration = Duration::from_millis(1050);

/// The play between two snapshots, under one library and one environment.
pub(crate) struct Sample {
    pub library: Library,
    pub environment: Environment,
    pub from: Snapshot,
    pub from_hash: u64,
    /// It covers the ticks of the sample, and is blank before.
    pub input: InputLog,
    pub played: Snapshot,
    pub played_hash: u64,
}

impl Sample {
    /// The input of the ticks from `from` to `to`.
    pub fn input_between(input: &InputLog, from: u64, to: u64) -> InputLog {
        let mut part = InputLog::default();
        part.push(Default::default(), from);
        (from..to).for_each(|tick| part.push(input.at(tick), 1));
        part
    }

    fn stretch(&self) -> Stretch<'_> {
        static NO_HASHES: Hashes = Hashes::new();
        let Sample { library, environment, from, from_hash, input, played, .. } = self;
        Stretch {
            plugin: &library.plugin,
            environment,
            from,
            from_hash: *from_hash,
            input,
            hashes: &NO_HASHES,
            end: played.tick,
        }
    }

    /// Does one more tick's work of running it again in `again`. At the end it says whether the two runs agree.
    fn advance(&self, again: &mut Option<Sim>) -> Option<bool> {
        let Some(sim) = again else {
            *again = self.stretch().begin().ok();
            return (again.as_mut().and_then(|sim| sim.hash().ok()) != Some(self.from_hash)).then_some(false);
        };
        match self.stretch().step(sim) {
            Ok(()) => (sim.tick() >= self.played.tick).then(|| sim.hash().ok() == Some(self.played_hash)),
            Err(_) => Some(false),
        }
    }

    fn explain(&self, guard: &Guard) -> String {
        explain(&self.stretch(), &self.library, Some(&self.played), guard)
    }
}

/// Runs two in seven stretches between keyframes again, one tick beside each tick that is played.
#[derive(Default)]
pub(crate) struct Auditor {
    running: Option<(Sample, Option<Sim>)>,
    /// How many stretches have been played under the present code.
    stretches: u64,
    /// What is wrong with the present code.
    pub finding: Option<String>,
}

impl Auditor {
    /// Counts a stretch that has just been played, and says whether to [`begin`](Self::begin) on it.
    pub fn wants_stretch(&mut self) -> bool {
        let is_free = self.running.is_none() && self.finding.is_none();
        self.stretches += 1;
        // An uneven pattern does not keep missing something that the game does at regular times.
        is_free && matches!(self.stretches % 7, 1 | 4)
    }

    pub fn begin(&mut self, sample: Sample) {
        self.running = Some((sample, None));
    }

    pub fn advance(&mut self, guard: &Guard) {
        let Some((sample, again)) = &mut self.running else { return };
        // The game's own prints are muted, because they have been seen once already.
        let outcome = muted(|| {
            let agrees = sample.advance(again)?;
            *again = None;
            Some((!agrees).then(|| sample.explain(guard)))
        });
        if let Some(finding) = outcome {
            (self.running, self.finding) = (None, self.finding.take().or(finding));
        }
    }
}

/// For the `check` command: starts the game twice, plays it with random input, and runs all of that again.
/// Gives what is wrong, which may also be a failure of the game.
pub fn check(library: &Library, environment: &Environment, guard: &Guard) -> Option<String> {
    check_play(library, environment, guard)
        .unwrap_or_else(|fault| Some(format!("played with random input, the game fails: {fault}")))
}

fn check_play(library: &Library, environment: &Environment, guard: &Guard) -> Result<Option<String>, Fault> {
    let began = Instant::now();
    let [mut sim, mut second] =
        [Sim::start(&library.plugin, environment.clone())?, Sim::start(&library.plugin, environment.clone())?];
    if sim.hash()? != second.hash()? {
        return Ok(Some(cause::explain_start(&mut sim, &mut second, library)));
    }
    let actions: Vec<String> = environment.assets.bindings.actions().map(str::to_owned).collect();
    let (mut devices, mut input, mut from) = (Devices::default(), InputLog::default(), sim.snapshot()?);
    let mut from_hash = sim.hash_with(&from.state);
    let mut keyframes = vec![(from.clone(), from_hash)];
    for tick in 0..CHECK_TICKS {
        let is_held = |action: &&String| xxh3_64_with_seed(action.as_bytes(), tick / HOLD_TICKS).is_multiple_of(4);
        // Every one of these actions is bound, so none is refused.
        _ = devices.hold(&actions.iter().filter(is_held).cloned().collect::<Vec<_>>(), environment);
        input.push(devices.next_frame(&sim), 1);
        sim.step(&input.at(tick))?;
        if sim.tick().is_multiple_of(KEYFRAME_TICKS) {
            let played = sim.snapshot()?;
            let (played_hash, input) =
                (sim.hash_with(&played.state), Sample::input_between(&input, from.tick, played.tick));
            let sample = Sample {
                library: library.clone(),
                environment: environment.clone(),
                from,
                from_hash,
                input,
                played,
                played_hash,
            };
            let mut again = None;
            if std::iter::repeat_with(|| sample.advance(&mut again)).flatten().next() == Some(false) {
                return Ok(Some(sample.explain(guard)));
            }
            (from, from_hash) = (sample.played, played_hash);
            keyframes.push((from.clone(), from_hash));
        }
    }

    // A copy of the library that is opened afresh has statics of its own, as the next run of the game would.
    std::thread::sleep(LATER.saturating_sub(began.elapsed()));
    let fresh = cause::fresh_copy(library, guard);
    let mut later = Sim::start(&fresh.as_ref().unwrap_or(library).plugin, environment.clone())?;
    for (played, hash) in keyframes {
        (later.tick()..played.tick).try_for_each(|tick| later.step(&input.at(tick)).map(drop))?;
        if later.hash()? != hash {
            return Ok(Some(cause::explain_later(&played, &later.state()?, library)));
        }
    }
    Ok(None)
}
