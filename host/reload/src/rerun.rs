//! Runs recorded input again, and holds the result against the hashes that were recorded.

use crate::history::Hashes;
use hotsplice_input::InputLog;
use hotsplice_sim::{Environment, Fault, Plugin, Sim, Snapshot};

/// A stretch of play that can be run again.
pub struct Stretch<'a> {
    pub plugin: &'a Plugin,
    pub environment: &'a Environment,
    pub from: &'a Snapshot,
    /// The hash that the game had at `from`.
    pub from_hash: u64,
    pub input: &'a InputLog,
    pub hashes: &'a Hashes,
    /// The last tick that `from` leads to.
    pub end: u64,
}

/// How far a [`Stretch::run_to`] could be trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The game is on the wanted tick, as it was played.
    Exact,
    /// The game is on the wanted tick. It was as played on this earlier tick, and no later hash is recorded.
    CheckedUntil(u64),
    /// The game went another way. It is on the last tick that was as played, or at the start of the stretch.
    Diverged,
}

impl Stretch<'_> {
    pub fn begin(&self) -> Result<Sim, Fault> {
        Ok(Sim::resume(self.plugin, self.environment.clone(), self.from)?.0)
    }

    pub fn step(&self, sim: &mut Sim) -> Result<(), Fault> {
        sim.step(&self.input.at(sim.tick())).map(drop)
    }

    /// The last tick up to `tick` whose hash is known.
    pub fn last_hashed(&self, tick: u64) -> u64 {
        self.hashes.range(..=tick).next_back().map_or(0, |(&tick, _)| tick).max(self.from.tick)
    }

    fn recorded(&self, tick: u64) -> Option<u64> {
        if tick == self.from.tick { Some(self.from_hash) } else { self.hashes.get(&tick).copied() }
    }

    /// It fails only if the game cannot even be made from the snapshot.
    pub fn run_to(&self, tick: u64) -> Result<(Sim, Verdict), Fault> {
        let mut sim = self.begin()?;
        match self.check_once(&mut sim, tick) {
            Ok(Some(verdict)) => Ok((sim, verdict)),
            _ => self.find_last_match(tick),
        }
    }

    /// Compares one hash: that of `tick`, or else the first after it, or else the last before it.
    fn check_once(&self, sim: &mut Sim, tick: u64) -> Result<Option<Verdict>, Fault> {
        let later = self.hashes.range(tick..).next().map(|(&later, _)| later).filter(|&later| later <= self.end);
        let checked = later.filter(|_| tick > self.from.tick).unwrap_or_else(|| self.last_hashed(tick));
        let advance = |sim: &mut Sim, to: u64| (sim.tick()..to).try_for_each(|_| self.step(sim));
        advance(sim, tick.min(checked))?;
        let wanted = (checked > tick).then(|| sim.snapshot()).transpose()?;
        advance(sim, checked)?;
        if Some(sim.hash()?) != self.recorded(checked) {
            return Ok(None);
        }
        match wanted {
            Some(wanted) => sim.restore(&wanted)?,
            None => advance(sim, tick)?,
        }
        Ok(Some(if checked < tick { Verdict::CheckedUntil(checked) } else { Verdict::Exact }))
    }

    fn find_last_match(&self, tick: u64) -> Result<(Sim, Verdict), Fault> {
        let (mut sim, mut last) = (self.begin()?, None);
        while sim.tick() < tick && self.step(&mut sim).is_ok() {
            let Some(recorded) = self.recorded(sim.tick()) else { continue };
            match sim.snapshot() {
                Ok(snapshot) if sim.hash_with(&snapshot.state) == recorded => last = Some(snapshot),
                _ => break,
            }
        }
        let mut sim = Sim::resume(self.plugin, self.environment.clone(), last.as_ref().unwrap_or(self.from))?.0;
        let is_exact = sim.tick() == tick && sim.hash().ok() == self.recorded(tick);
        Ok((sim, if is_exact { Verdict::Exact } else { Verdict::Diverged }))
    }
}
