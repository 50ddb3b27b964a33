//! Takes a session to a tick of its past: by a rewind, a rollback after a fault, a recovery or a resume.
//!
//! Each is checked against the recorded hashes. Where the wanted tick cannot be reproduced, the session goes to the
//! nearest one that can, and leaves a notice.

use crate::asset_versions::AssetVersions;
use crate::history::{Event, Keyframe, Present};
use crate::journal::Journal;
use crate::recorder::Recorder;
use crate::rerun::{Stretch, Verdict};
use crate::session::MAX_HASHED_BYTES;
use crate::worker::muted;
use crate::{Crash, Library, Session, Setup, determinism, loader};
use anyhow::{Context, Result, anyhow};
use hotsplice_api::codec;
use hotsplice_assets::Assets;
use hotsplice_input::InputLog;
use hotsplice_sim::{Call, Environment, Fault, Sim, Snapshot};
use hotsplice_storage::SaveStore;
use std::{path::Path, sync::Arc};

/// A moment of the history, in the shape that the code of `generation` gave it.
struct PastState {
    snapshot: Snapshot,
    generation: u64,
}

impl Session {
    /// Goes on from the journal in `from`, with the library and the assets that it was running. If this host can no
    /// longer open that library, it takes the one that `fallback` gives. `on_disk` is the assets as they are now.
    pub fn recover(
        setup: Setup,
        from: &Path,
        on_disk: Arc<Assets>,
        crash: Option<&Crash>,
        fallback: &mut dyn FnMut() -> Result<Library>,
    ) -> Result<Session> {
        loader::remove_copies_of_others(&setup.libraries());
        let found = Journal::read(from)?;
        let (present, chunks) = (&found.history.present, &found.chunks);
        let (versions, assets) =
            AssetVersions::restore(&present.environment_record, chunks, &on_disk, setup.validators)?;
        let start_conditions = Arc::new(codec::decode(&chunks.get(&found.history.start_conditions)?)?);
        let (actions, tuning) = codec::decode(&chunks.get(&present.environment_record.tuning)?)?;
        let played_environment = Environment { start_conditions, assets, tuning: Arc::new(tuning), actions };
        let library = setup.load(&found.library).or_else(|_| fallback())?;
        let is_same_code = library.digest() == present.library_digest;
        let mut environment = played_environment.clone();
        if !is_same_code {
            let game = library.plugin.describe()?;
            let refitted = environment
                .refitted(&game, environment.assets.clone())
                .or_else(|_| environment.refitted(&game, on_disk));
            environment = refitted.map_err(|error| anyhow!(error))?;
        }

        let (wanted, anchor) = (present.tick, present.anchor.unpack(chunks)?);
        // If running the input again is what crashes, the anchor itself has to do.
        let crashes_again = crash.is_some_and(|crash| crash.again);
        let stretch = since_anchor(present, &found.history.input, &library, &environment, &anchor);
        let (sim, verdict) = stretch.run_to(if crashes_again { anchor.tick } else { wanted })?;
        let (is_behind, is_damaged) = (found.header.is_behind, found.is_damaged);

        let past = Recorder::resume(&setup.folder, from, found, &library, &played_environment, versions)?;
        let store = SaveStore::open(&setup.saves).0;
        let unsaved = past.unsaved().to_vec();
        let mut session = Session::new(setup, library, sim, store, past);
        if is_behind || is_damaged {
            let cause = if is_behind { "it could not be written, as on a full disk" } else { "the rest is damaged" };
            session.notices.push(format!("the journal ends at tick {wanted}, because {cause}; any later play is lost"));
        }
        if crashes_again && session.tick() < wanted {
            session.tell_shortfall(wanted, session.tick(), "running it again crashes");
        }
        session.tell(
            verdict,
            wanted,
            session.tick(),
            if is_same_code { "" } else { "its code cannot be opened, and " },
        );
        session.past.record(Event::FellBack(session.tick()));
        if !is_same_code {
            let snapshot = session.snapshot()?;
            session.past.code(&session.library, Vec::new());
            session.anchor_at(&snapshot);
        }
        session.commit(unsaved);
        if let Some(Crash { cause, culprit, backtrace, .. }) = crash {
            let (call, digest) = culprit.unwrap_or((Call::Host, 0));
            session.status.halt_after_crash(Fault::new(call, format!("there was {cause}{backtrace}")), digest);
        }
        Ok(session)
    }

    /// Makes the present again, after a call that left the running game half changed. `environment` is the one before it.
    pub(crate) fn roll_back(&mut self, environment: Environment) {
        let wanted = self.past.history().present.tick;
        match self.rerun_present(&environment, wanted) {
            Ok(sim) => self.sim = sim,
            Err(error) => return self.notices.push(format!("cannot go back to tick {wanted}: {error:#}")),
        }
        if self.tick() < wanted {
            self.past.record(Event::FellBack(self.tick()));
            self.commit(Vec::new());
        }
    }

    /// A second game on the tick `wanted` since the anchor, or on the last one before it that can be reproduced.
    pub(crate) fn rerun_present(&mut self, environment: &Environment, wanted: u64) -> Result<Sim> {
        let history = self.past.history();
        let anchor = self.past.unpack(&history.present.anchor)?;
        let stretch = since_anchor(&history.present, &history.input, &self.library, environment, &anchor);
        // Ticks that cannot be checked are not trusted from a game that is known to go astray.
        let tick = if self.auditor.finding.is_some() { stretch.last_hashed(wanted) } else { wanted };
        let (sim, verdict) = stretch.run_to(tick)?;
        if verdict == Verdict::Diverged && self.auditor.finding.is_none() {
            self.auditor.finding =
                Some(muted(|| determinism::explain(&stretch, &self.library, None, &self.setup.guard)));
        }
        self.tell(if tick < wanted { Verdict::Diverged } else { verdict }, wanted, sim.tick(), "");
        Ok(sim)
    }

    /// Goes to the nearest tick in reach. The future stays until a [`step`](Self::step) replaces it.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        let history = self.past.history();
        let is_at_end = self.tick() == history.input.ticks();
        if is_at_end && tick >= self.tick() {
            return Ok(());
        }
        // An edit at the end of the history is part of it.
        if is_at_end
            && history.present.is_detached()
            && (history.present.edits().next().is_some() || history.keyframes.is_empty())
        {
            self.branch()?;
        }
        let reach = self.past.history().reach();
        let wanted = tick.clamp(*reach.start(), *reach.end());
        let PastState { mut snapshot, generation } = self.reproduce(wanted)?;
        let tick = snapshot.tick;
        let carried = self
            .carry_from(&mut snapshot, generation)
            .with_context(|| format!("the present code cannot go on from tick {tick}"))?;
        let dropped = carried.report.dropped;
        if !dropped.is_empty() {
            let paths = dropped.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
            self.notices
                .push(format!("the past differs from what was played: the present code has no place for {paths}"));
        }
        self.past.record(Event::Left);
        self.past.keep_dropped(&snapshot, dropped, true);
        (self.sim, self.held_writes) = (carried.sim, Vec::new());
        self.anchor_at(&carried.snapshot);
        Ok(())
    }

    /// The history at `wanted`, or at the nearest tick that can be reproduced.
    fn reproduce(&mut self, wanted: u64) -> Result<PastState> {
        let history = self.past.history();
        let (_, keyframe) = history.keyframes.range(..=wanted).next_back().context("there is no history yet")?;
        let next = history.keyframes.range(wanted + 1..).next().map(|(_, next)| next);
        let stored = |keyframe: &Keyframe| {
            anyhow::Ok(PastState { snapshot: self.past.unpack(&keyframe.packed)?, generation: keyframe.generation })
        };
        let start = stored(keyframe)?;
        if start.snapshot.tick == wanted {
            return Ok(start);
        }

        let (own_library, own_environment) =
            (self.past.library(keyframe.generation), self.past.environment_at(start.snapshot.tick));
        let (library, generation) =
            own_library.map_or((&self.library, history.present.generation), |own| (own, keyframe.generation));
        let environment = match own_environment {
            Some(own) if own_library.is_some() => Some(own.clone()),
            _ if generation == history.present.generation && own_environment.is_none() => {
                Some(self.sim.environment().clone())
            }
            other => {
                let base = other.unwrap_or(self.sim.environment());
                library.plugin.describe().ok().and_then(|game| base.refitted(&game, base.assets.clone()).ok())
            }
        };
        let stretch = Stretch {
            plugin: &library.plugin,
            environment: environment.as_ref().unwrap_or(self.sim.environment()),
            from: &start.snapshot,
            from_hash: keyframe.packed.hash,
            input: &history.input,
            hashes: &history.hashes,
            end: next.map_or(history.input.ticks(), |next| next.packed.tick),
        };
        let reached = stretch.run_to(wanted).and_then(|(mut sim, verdict)| Ok((sim.snapshot()?, verdict)));
        let (reached, verdict) =
            reached.map_or((None, Verdict::Diverged), |(snapshot, verdict)| (Some(snapshot), verdict));

        let is_own = own_library.is_some() && own_environment.is_some();
        let is_present_code = keyframe.generation == history.present.generation;
        let finding = (verdict == Verdict::Diverged && is_own && is_present_code && self.auditor.finding.is_none())
            .then(|| {
                let played = next.filter(|next| !next.is_change).and_then(|next| self.past.unpack(&next.packed).ok());
                muted(|| determinism::explain(&stretch, library, played.as_ref(), &self.setup.guard))
            });
        let reached = reached.filter(|snapshot| snapshot.tick > start.snapshot.tick);
        let mut past = reached.map_or(start, |snapshot| PastState { snapshot, generation });
        // The next keyframe will do if it is nearer, unless that would turn a rewind into no move or a move forward.
        let is_nearer = |next: &&Keyframe| {
            let is_right_way = next.packed.tick < self.tick() || wanted > self.tick();
            is_right_way && next.packed.tick - wanted < wanted - past.snapshot.tick
        };
        if let Some(next) = next.filter(is_nearer) {
            past = stored(next)?;
        }
        self.auditor.finding = self.auditor.finding.take().or(finding);
        let preface = if is_own { "" } else { "the code or the assets that played it are no longer held, and " };
        self.tell(verdict, wanted, past.snapshot.tick, preface);
        Ok(past)
    }

    /// Leaves a notice unless the verdict is exact. `preface` goes before the cause of a divergence.
    fn tell(&mut self, verdict: Verdict, wanted: u64, reached: u64, preface: &str) {
        match verdict {
            Verdict::Exact => {}
            Verdict::CheckedUntil(tick) => self.notices.push(format!(
                "tick {wanted} has no recorded hash, and is checked only up to tick {tick}; a state is hashed after \
                 every tick while it is at most {} KiB",
                MAX_HASHED_BYTES >> 10
            )),
            Verdict::Diverged if reached == wanted => {
                self.notices.push(format!("{preface}the state of tick {wanted} differs once it is loaded again"));
            }
            Verdict::Diverged => {
                self.tell_shortfall(
                    wanted,
                    reached,
                    &format!("{preface}running it again differs from what was played"),
                );
            }
        }
    }

    fn tell_shortfall(&mut self, wanted: u64, reached: u64, cause: &str) {
        self.notices.push(format!(
            "tick {wanted} cannot be reproduced: {cause}. The game is on tick {reached}, the nearest that can be"
        ));
    }
}

fn since_anchor<'a>(
    present: &'a Present,
    input: &'a InputLog,
    library: &'a Library,
    environment: &'a Environment,
    anchor: &'a Snapshot,
) -> Stretch<'a> {
    let (from_hash, hashes, end) = (present.anchor.hash, &present.hashes, present.tick);
    Stretch { plugin: &library.plugin, environment, from: anchor, from_hash, input, hashes, end }
}
