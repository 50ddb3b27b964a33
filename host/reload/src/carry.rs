//! Loads a state that other code has made, with the fields that were renamed since, and those that an undo brings back.

use crate::renames::{self, Rename};
use crate::report::joined;
use crate::{Report, Session, undo};
use hotsplice_api::codec::Notes;
use hotsplice_sim::{Environment, Fault, Opened, Sim, Snapshot};
use std::collections::BTreeSet;

/// A second game, which has loaded a snapshot and been refreshed.
pub struct Carried {
    pub sim: Sim,
    pub snapshot: Snapshot,
    pub notes: Notes,
    pub report: Report,
}

impl Carried {
    fn finish(mut sim: Sim, notes: Notes, report: Report) -> Result<Carried, Fault> {
        sim.refresh()?;
        Ok(Carried { snapshot: sim.snapshot()?, sim, notes, report })
    }
}

impl Session {
    /// For a state that already has the shape of the present code.
    pub(crate) fn carry_unchanged(&self, from: &Snapshot) -> Result<Carried, Fault> {
        let (sim, notes) = Sim::resume(&self.library.plugin, self.sim.environment().clone(), from)?;
        Carried::finish(sim, notes, Report::default())
    }

    /// Into the present code, from an earlier `generation`. `from` is left with the names of the present code.
    pub(crate) fn carry_from(&self, from: &mut Snapshot, generation: u64) -> Result<Carried, Fault> {
        let history = self.past.history();
        if generation == history.present.generation {
            return self.carry_unchanged(from);
        }
        let later = generation + 1..=history.present.generation;
        let carry = |from: &Snapshot| self.carry(self.library.plugin.open()?, self.sim.environment().clone(), from);
        let original = from.state.clone();
        let logged = history.renames.range(later.clone()).map(|(_, renames)| renames);
        from.state = logged.fold(original.clone(), |state, renames| renames::apply(state, renames));
        let first = carry(from);
        if first.as_ref().is_ok_and(|carried| carried.report.dropped.is_empty()) {
            return first;
        }
        // A rename is logged only if the state held such a value at the time. The code that had the alias knows more.
        let first_state = std::mem::replace(&mut from.state, original);
        for generation in later {
            let logged = history.renames.get(&generation).cloned().unwrap_or_default();
            from.state = renames::apply(std::mem::take(&mut from.state), &logged);
            let found = self.renames_by(generation, from).unwrap_or_default();
            from.state = renames::apply(std::mem::take(&mut from.state), &found);
        }
        // An alias may also stand for a rename that was never made, or that has been undone since.
        let losses =
            |carried: &Result<Carried, Fault>| carried.as_ref().map_or(usize::MAX, |it| it.report.dropped.len());
        let second = carry(from);
        if losses(&second) < losses(&first) {
            return second;
        }
        from.state = first_state;
        first
    }

    /// The present state with the values that a rename without an alias dropped, if the new code has that alias at last.
    /// `aliases` is those of the new code. Also gives the renames.
    pub(crate) fn mended_by_late_aliases(
        &self,
        present: &Snapshot,
        aliases: &BTreeSet<(String, String)>,
    ) -> Option<(Snapshot, Vec<Rename>)> {
        let mut candidates = Vec::new();
        for dropped in self.past.history().dropped.iter().rev().filter(|it| it.tick <= present.tick) {
            for (owner, name) in dropped.paths.iter().map(|path| path.rsplit_once('.').unwrap_or(("", path))) {
                let renames = aliases.iter().filter(|(from, _)| from == name).cloned();
                candidates.extend(renames.map(|(from, to)| (dropped, Rename { owner: owner.to_owned(), from, to })));
            }
        }
        let known = (!candidates.is_empty()).then(|| self.carry_unchanged(present).ok())??.notes.aliases;
        let (mut mended, mut made) = (present.clone(), Vec::new());
        for (dropped, rename) in candidates {
            let emptied = renames::without_new_field(&mended.state, &rename);
            if made.contains(&rename)
                || known.contains(&(rename.from.clone(), rename.to.clone()))
                || emptied == mended.state
            {
                continue;
            }
            let old = renames::apply(self.past.get(&dropped.state).ok()?, std::slice::from_ref(&rename));
            let wanted = [joined(&rename.owner, &rename.to)].into();
            if let Some((state, _)) = undo::restore(&emptied, &old, &wanted, dropped.tick == present.tick) {
                mended.state = state;
                made.push(rename);
            }
        }
        (!made.is_empty()).then_some((mended, made))
    }

    /// The renames that the code of a generation makes in a snapshot, if that code is still open.
    fn renames_by(&self, generation: u64, from: &Snapshot) -> Option<Vec<Rename>> {
        let (opened, environment) = (self.past.library(generation)?.plugin.open().ok()?, self.sim.environment());
        let environment = environment.refitted(&opened.description, environment.assets.clone()).ok()?;
        let (mut sim, notes) = Sim::resume_in(opened, environment, from).ok()?;
        Some(Report::compare(&from.state, &sim.state().ok()?, &notes).renames.into_iter().collect())
    }

    /// Loads a snapshot into any code, with the values that an undone edit had dropped.
    pub(crate) fn carry(&self, opened: Opened, environment: Environment, from: &Snapshot) -> Result<Carried, Fault> {
        let (mut sim, mut notes) = Sim::resume_in(opened, environment, from)?;
        let mut state = from.state.clone();
        let mut report = Report::compare(&state, &sim.state()?, &notes);
        let (mut undone, mut restored) = (BTreeSet::new(), BTreeSet::new());
        let mut try_state = |candidate: Vec<u8>, state: &mut Vec<u8>, report: &mut Report| {
            // A value whose field has come back with another type does not load, and then nothing changes.
            let Ok(new_notes) = sim.load(&candidate) else { return Ok(false) };
            *report = Report::compare(&candidate, &sim.state()?, &new_notes);
            (*state, notes) = (candidate, new_notes);
            Ok::<bool, Fault>(true)
        };

        let history = self.past.history();
        let reversed = history.renames.values().flatten().map(Rename::reversed);
        let reversed: Vec<_> = reversed.filter(|rename| report.would_be_mended_by(rename)).collect();
        if !reversed.is_empty() && try_state(renames::apply(state.clone(), &reversed), &mut state, &mut report)? {
            undone.extend(reversed);
        }
        for dropped in history.dropped.iter().rev().filter(|dropped| dropped.tick <= from.tick) {
            let wanted: BTreeSet<_> = report.defaulted.intersection(&dropped.paths).cloned().collect();
            let old = (!wanted.is_empty()).then(|| self.past.get(&dropped.state).ok()).flatten();
            if let Some((mended, paths)) =
                old.and_then(|old| undo::restore(&state, &old, &wanted, dropped.tick == from.tick))
                && try_state(mended, &mut state, &mut report)?
            {
                restored.extend(paths);
            }
        }
        report.restored = restored;
        undone.into_iter().for_each(|rename| report.add_rename(rename));
        Carried::finish(sim, notes, report)
    }
}
