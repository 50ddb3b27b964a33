//! Changing a session's code, assets or state between two ticks.
//!
//! New code or state is tried on a second game, made from a snapshot, and the running one is let go only when that has
//! worked. Assets change at every frame of a slider's drag, so they are tried in place and rolled back if they fail.

use crate::carry::Carried;
use crate::determinism::Auditor;
use crate::history::Event;
use crate::{Library, Report, Session, state_tree};
use anyhow::{Result, bail};
use hotsplice_sim::assets::Files;
use hotsplice_sim::{Assets, Fault, Opened, Sim, Snapshot, Stage};
use std::{fmt, sync::Arc};

/// A library that opened, and could not take over.
#[derive(Clone)]
pub struct Refusal {
    library: Library,
    pub cause: String,
    /// The state does not fit it, and [`Session::restart`] would.
    pub unfit_state: bool,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the old code keeps running: {}", self.cause)
    }
}

impl Session {
    /// The assets that the files on disk make. Nothing is taken up yet.
    pub fn assets_from(&self, files: &Files) -> Arc<Assets> {
        Arc::new(self.sim.stage().assets.updated(files, self.setup.validators))
    }

    /// Runs new code on the present state. If it cannot, the old code goes on and [`Session::refusal`] says why.
    pub fn swap(&mut self, library: Library) -> Result<Report, Refusal> {
        let refuse = |cause, unfit_state| Refusal { library: library.clone(), cause, unfit_state };
        let attempt = self.stage_for(&library).map_err(|cause| refuse(cause, false)).and_then(|(opened, stage)| {
            self.carry_present(opened, stage).map_err(|fault| match fault.call.as_str() {
                "load" => refuse(format!("the state does not fit the new code: {}", fault.message), true),
                _ => refuse(fault.to_string(), fault.call != "tune"),
            })
        });
        self.refusal = attempt.as_ref().err().cloned();
        let (before, Carried { sim, snapshot, report, .. }) = attempt?;
        self.past.keep_dropped(&before, report.dropped.clone(), false);
        self.past.code(&library, report.renames.iter().cloned().collect());
        (self.library, self.auditor) = (library, Auditor::default());
        self.adopt(sim, &snapshot);
        self.refused_assets = None;
        Ok(self.report.insert(report).clone())
    }

    /// Starts the refused library afresh, with the progress that the old code keeps. The history stays.
    pub fn restart(&mut self) -> Result<()> {
        let library = self.refusal.as_ref().map_or(&self.library, |refusal| &refusal.library).clone();
        let (_, stage) = self.stage_for(&library).map_err(anyhow::Error::msg)?;
        let progress = self.read("progress", Sim::progress).unwrap_or_else(|fault| {
            self.notices.push(format!("starting from the saves alone: {fault}"));
            Vec::new()
        });
        let mut sim = Sim::restart(&library.plugin, stage, self.tick(), self.sim.saves().clone(), progress.clone())?;
        let snapshot = sim.snapshot()?;
        if self.refusal.is_some() {
            self.past.code(&library, Vec::new());
            (self.library, self.auditor) = (library, Auditor::default());
        }
        self.past.record(Event::Restarted);
        self.past.edit(&snapshot.state, Some(progress));
        self.adopt(sim, &snapshot);
        (self.refusal, self.refused_assets) = (None, None);
        self.report = Some(Report { restarted: true, ..Report::default() });
        Ok(())
    }

    /// Takes other assets. A library that was only waiting for its tuning is tried again with them.
    pub fn set_assets(&mut self, assets: Arc<Assets>) {
        self.refused_assets = Some((assets.clone(), String::new()));
        if let Some(waiting) = self.refusal.as_ref().filter(|refusal| !refusal.unfit_state)
            && self.swap(waiting.library.clone()).is_ok()
        {
            return;
        }
        let attempt =
            self.stage_for(&self.library).and_then(|(_, stage)| self.restage(stage).map_err(|fault| fault.to_string()));
        self.refused_assets = match attempt {
            Ok(()) => {
                // A new value may have mended what crashed.
                self.barred.take_if(|(_, digest)| *digest == self.library.digest());
                None
            }
            Err(cause) => {
                Some((assets, format!("the last good assets stay, because the game failed on the new ones: {cause}")))
            }
        };
    }

    /// Replaces the part of the state at `path`.
    pub fn set_state(&mut self, path: &str, value: &serde_json::Value) -> Result<()> {
        let mut snapshot = self.snapshot()?;
        snapshot.state = state_tree::set(&snapshot.state, path, value)?;
        let Carried { sim, snapshot, notes, .. } = match self.carry_unchanged(&snapshot) {
            Ok(carried) => carried,
            Err(fault) => bail!("the game cannot take that value: {}", fault.message),
        };
        if let Some(name) = notes.dropped.first() {
            bail!("`{path}` has no field `{name}`");
        }
        self.past.edit(&snapshot.state, None);
        self.adopt(sim, &snapshot);
        Ok(())
    }

    /// Makes `sim`, of which this is a snapshot, the present.
    fn adopt(&mut self, sim: Sim, snapshot: &Snapshot) {
        self.sim = sim;
        self.changes += 1;
        self.anchor_at(snapshot);
    }

    /// Gives the running game other assets and tuning. After a fault it is back as it was.
    fn restage(&mut self, stage: Stage) -> Result<(), Fault> {
        let before = self.sim.stage().clone();
        let taken = self.sim.set_stage(stage).and_then(|()| self.sim.refresh()).and_then(|()| self.snapshot());
        let snapshot = taken.inspect_err(|_| self.roll_back(before))?;
        self.changes += 1;
        self.anchor_at(&snapshot);
        Ok(())
    }

    /// With the newest assets, even if the running code refused them.
    fn stage_for(&self, library: &Library) -> Result<(Opened, Stage), String> {
        if let Some((crash, _)) = self.barred.as_ref().filter(|(_, digest)| *digest == library.digest())
            && library.digest() != self.library.digest()
        {
            return Err(crash.to_string());
        }
        let assets = self.refused_assets.as_ref().map_or(&self.sim.stage().assets, |(assets, _)| assets);
        let opened = library.plugin.open().map_err(|fault| fault.to_string())?;
        self.sim.stage().refitted(&opened.description, assets.clone()).map(|stage| (opened, stage))
    }

    /// Also gives the snapshot that the new code took over.
    fn carry_present(&mut self, opened: Opened, stage: Stage) -> Result<(Snapshot, Carried), Fault> {
        let unwritable = match self.snapshot() {
            Ok(present) => return self.carry(opened, stage, &present).map(|carried| (present, carried)),
            Err(fault) => fault,
        };
        // The new code takes over at the last tick at which the old code could write its state, and plays the rest.
        let (tick, present) = (self.tick(), &self.past.history().present);
        let written = present.hashes.range(..tick).next_back().map_or(present.anchor.tick, |(&tick, _)| tick);
        let last = self.rerun_present(&self.sim.stage().clone(), written).map_err(|_| unwritable)?.snapshot()?;
        let mut carried = self.carry(opened, stage, &last)?;
        for tick in last.tick..tick {
            carried.sim.step(&self.past.history().input.at(tick))?;
        }
        carried.snapshot = carried.sim.snapshot()?;
        self.notices.push(format!(
            "the old code could not write its state after tick {}, so the new code has played the input since, and the \
             outcome may differ",
            last.tick
        ));
        Ok((last, carried))
    }
}
