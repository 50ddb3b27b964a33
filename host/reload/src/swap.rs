//! Changing a session's code, assets or state between two ticks.
//!
//! New code or state is tried on a second game, made from a snapshot, and the running one is let go only when that has
//! worked. Assets change at every frame of a slider's drag, so they are tried in place and rolled back if they fail.

use crate::carry::Carried;
use crate::determinism::Auditor;
use crate::history::Event;
use crate::{Library, Report, Session};
use anyhow::{Result, bail};
use hotsplice_assets::{Assets, Files};
use hotsplice_report::game_log::{self, Phase};
use hotsplice_runner::state_tree;
use hotsplice_sim::{Call, Environment, Fault, Opened, Sim, Snapshot};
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
        Arc::new(self.sim.environment().assets.updated(files, self.setup.validators))
    }

    /// Runs new code on the present state. If it cannot, the old code goes on and [`Status::refusal`](crate::Status::refusal) says why.
    pub fn swap(&mut self, library: Library) -> Result<Report, Refusal> {
        let refuse = |cause, unfit_state| Refusal { library: library.clone(), cause, unfit_state };
        let attempt =
            self.environment_for(&library).map_err(|cause| refuse(cause, false)).and_then(|(opened, environment)| {
                self.carry_present(opened, environment).map_err(|fault| match fault.call {
                    Call::Load => refuse(format!("the state does not fit the new code: {}", fault.message), true),
                    _ => refuse(fault.to_string(), fault.call != Call::Tune),
                })
            });
        self.status.set_refusal(attempt.as_ref().err().cloned());
        let (before, carried) = attempt?;
        let Carried { sim, snapshot, report, .. } =
            self.carry_late_aliases(&library, &before, &carried).unwrap_or(carried);
        self.past.keep_dropped(&before, report.dropped.clone(), false);
        self.past.code(&library, report.renames.iter().cloned().collect());
        (self.library, self.auditor) = (library, Auditor::default());
        self.adopt(sim, &snapshot);
        self.status.clear_waiting();
        Ok(self.report.insert(report).clone())
    }

    /// Runs another build of the same source, with no report. It says whether that gave the same state and took over.
    pub(crate) fn swap_equivalent(&mut self, library: Library) -> bool {
        let Ok(before) = self.snapshot() else { return false };
        let resumed = Sim::resume(&library.plugin, self.sim.environment().clone(), &before);
        let Ok((mut sim, _)) = resumed else { return false };
        if sim.state().as_ref() != Ok(&before.state) {
            return false;
        }
        self.past.code(&library, Vec::new());
        (self.library, self.sim) = (library, sim);
        self.anchor_at(&before);
        true
    }

    /// Starts the refused library afresh, with the progress that the old code keeps. The history stays.
    pub fn restart(&mut self) -> Result<()> {
        let library = self.status.refusal().map_or(&self.library, |refusal| &refusal.library).clone();
        let (_, environment) = self.environment_for(&library).map_err(anyhow::Error::msg)?;
        let progress = self.read(Call::Progress, Sim::progress).unwrap_or_else(|fault| {
            self.notices.push(format!("starting from the saves alone: {fault}"));
            Vec::new()
        });
        let restart =
            || Sim::restart(&library.plugin, environment, self.tick(), self.sim.saves().clone(), progress.clone());
        let mut sim = game_log::during(self.tick(), Phase::Tick, restart)?;
        let snapshot = sim.snapshot()?;
        if self.status.refusal().is_some() {
            self.past.code(&library, Vec::new());
            (self.library, self.auditor) = (library, Auditor::default());
        }
        self.past.record(Event::Restarted);
        self.past.edit(&snapshot.state, Some(progress));
        self.adopt(sim, &snapshot);
        self.status.clear_waiting();
        self.report = Some(Report { restarted: true, ..Report::default() });
        Ok(())
    }

    /// Takes other assets. A library that was only waiting for its tuning is tried again with them.
    pub fn set_assets(&mut self, assets: Arc<Assets>) {
        self.status.set_refused_assets(Some((assets.clone(), String::new())));
        if let Some(waiting) = self.status.refusal().filter(|refusal| !refusal.unfit_state)
            && self.swap(waiting.library.clone()).is_ok()
        {
            return;
        }
        let attempt = self
            .environment_for(&self.library)
            .and_then(|(_, environment)| self.change_environment(environment).map_err(|fault| fault.to_string()));
        let refused = match attempt {
            Ok(()) => {
                self.status.forget_crash_of(&self.library);
                None
            }
            Err(cause) => {
                Some((assets, format!("the last good assets stay, because the game failed on the new ones: {cause}")))
            }
        };
        self.status.set_refused_assets(refused);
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
    fn change_environment(&mut self, environment: Environment) -> Result<(), Fault> {
        let before = self.sim.environment().clone();
        let taken =
            self.sim.set_environment(environment).and_then(|()| self.sim.refresh()).and_then(|()| self.snapshot());
        let snapshot = taken.inspect_err(|_| self.roll_back(before))?;
        self.changes += 1;
        self.anchor_at(&snapshot);
        Ok(())
    }

    /// With the newest assets, even if the running code refused them.
    fn environment_for(&self, library: &Library) -> Result<(Opened, Environment), String> {
        if let Some(crash) = self.status.crash_of(library.digest())
            && library.digest() != self.library.digest()
        {
            return Err(crash.to_string());
        }
        let assets = self.status.refused_assets().map_or(&self.sim.environment().assets, |(assets, _)| assets);
        let opened = library.plugin.open().map_err(|fault| fault.to_string())?;
        self.sim.environment().refitted(&opened.description, assets.clone()).map(|environment| (opened, environment))
    }

    /// Carries the state again, if the new code adds an alias that an earlier rename lacked.
    fn carry_late_aliases(&self, library: &Library, before: &Snapshot, first: &Carried) -> Option<Carried> {
        let (mended, renames) = self.mended_by_late_aliases(before, &first.notes.aliases)?;
        let (opened, environment) = self.environment_for(library).ok()?;
        let mut carried = self.carry(opened, environment, &mended).ok().filter(|_| before.tick == self.tick())?;
        for rename in renames {
            carried.report.restored.insert(crate::report::joined(&rename.owner, &rename.to));
            carried.report.add_rename(rename);
        }
        Some(carried)
    }

    /// Also gives the snapshot that the new code took over.
    fn carry_present(&mut self, opened: Opened, environment: Environment) -> Result<(Snapshot, Carried), Fault> {
        let unwritable = match self.snapshot() {
            Ok(present) => return self.carry(opened, environment, &present).map(|carried| (present, carried)),
            Err(fault) => fault,
        };
        // The new code takes over at the last tick at which the old code could write its state, and plays the rest.
        let (tick, present) = (self.tick(), &self.past.history().present);
        let written = present.hashes.range(..tick).next_back().map_or(present.anchor.tick, |(&tick, _)| tick);
        let last = self.rerun_present(&self.sim.environment().clone(), written).map_err(|_| unwritable)?.snapshot()?;
        let mut carried = self.carry(opened, environment, &last)?;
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
