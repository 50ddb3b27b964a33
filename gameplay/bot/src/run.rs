//! The real run. It is only ever given input: nothing here restores or edits it.

use crate::pad::{BEAT_TICKS, Keys, Pad};
use crate::reach::Reach;
use crate::rehearsal::Rehearsal;
use crate::sight::Sight;
use anyhow::{Context, Result, bail};
use hotsplice_api::Vec2;
use hotsplice_assets::Assets;
use hotsplice_input::InputLog;
use hotsplice_runner::replay::Replay;
use hotsplice_runner::run_tick;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The game that is played.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub plugin: &'a Plugin,
    pub assets: &'a Arc<Assets>,
    /// As measured with these assets.
    pub reach: Reach,
    /// Opens a new copy of the library.
    pub reopen: &'a dyn Fn() -> Result<Plugin>,
}

/// What was spent in one room, over all visits.
#[derive(Clone, Default)]
pub struct Section {
    pub room: String,
    pub ticks: u64,
    pub deaths: i64,
    pub damage: i64,
    /// The hero's feet at each beat, its state, and whether it had just been hurt.
    pub path: Vec<(Vec2, String, bool)>,
}

pub struct BotRun<'a> {
    game: Game<'a>,
    pub sim: Sim,
    pad: Pad,
    pub sight: Sight,
    input: InputLog,
    checks: BTreeMap<u64, u64>,
    /// In the order first entered.
    pub sections: Vec<Section>,
    pub reload_every_ticks: Option<u64>,
    pub reloads: u32,
}

impl<'a> BotRun<'a> {
    pub fn start(game: Game<'a>, start_conditions: StartConditions) -> Result<BotRun<'a>> {
        let mut sim = Sim::start(game.plugin, Environment::new(game.plugin, start_conditions, game.assets.clone())?)?;
        let (pad, sight) = (Pad::new(&sim.environment().actions), Sight::read(&mut sim)?);
        let (input, checks, sections, reload_every_ticks, reloads) = Default::default();
        Ok(BotRun { game, sim, pad, sight, input, checks, sections, reload_every_ticks, reloads })
    }

    /// From now on, the run is the host's of an online game.
    pub fn go_online(&mut self) {
        self.pad.go_online();
    }

    /// Quits, and starts the game again with what it has saved. The replay begins anew.
    pub fn quit_and_start(&mut self) -> Result<()> {
        let start_conditions = StartConditions {
            seed: self.sim.environment().start_conditions.seed,
            start: BTreeMap::new(),
            saves: self.sim.saves().clone(),
        };
        let (sections, fresh) = (std::mem::take(&mut self.sections), BotRun::start(self.game, start_conditions)?);
        *self = BotRun { sections, reload_every_ticks: self.reload_every_ticks, reloads: self.reloads, ..fresh };
        Ok(())
    }

    pub fn rehearsal(&mut self) -> Result<Rehearsal> {
        let (mut copy, _) = Sim::resume(self.game.plugin, self.sim.environment().clone(), &self.sim.snapshot()?)?;
        self.sim.seat().into_iter().for_each(|seat| copy.take_seat(seat.clone(), &Default::default()));
        Ok(Rehearsal::new(copy, self.pad.clone(), self.game.reach)?)
    }

    /// Says whether the game saved in this beat.
    pub fn beat(&mut self, keys: Keys) -> Result<bool> {
        let mut saved = false;
        self.pad.begin_beat(&self.sight);
        for _ in 0..BEAT_TICKS {
            let mut frame = self.pad.frame(&mut self.sim, keys)?;
            self.input.push(frame, 1);
            let tick =
                run_tick(&mut frame, &mut self.sim, None).with_context(|| format!("tick {}", self.input.ticks()))?;
            saved |= !tick.output.saves.is_empty();
            if self.reload_every_ticks.is_some_and(|every| self.sim.tick().is_multiple_of(every)) {
                (self.sim, _) =
                    Sim::resume(&(self.game.reopen)()?, self.sim.environment().clone(), &self.sim.snapshot()?)?;
                self.sim.refresh()?;
                self.reloads += 1;
            }
        }
        let before = std::mem::replace(&mut self.sight, Sight::read(&mut self.sim)?);
        if before.screen() == "title" {
            return Ok(saved);
        }
        let known = self.sections.iter().position(|section| section.room == before.room());
        let index = known.unwrap_or(self.sections.len());
        self.sections.extend(known.is_none().then(|| Section { room: before.room().to_owned(), ..Section::default() }));
        let (section, damage) = (&mut self.sections[index], (self.sight.damage - before.damage).max(0));
        section.ticks += BEAT_TICKS;
        section.damage += damage;
        section.deaths += (self.sight.count("deaths") - before.count("deaths")).max(0);
        section.path.push((before.at, before.state().to_owned(), damage > 0));
        Ok(saved)
    }

    /// The copy has to end where the real run does, or the game is not deterministic across a snapshot or a reload.
    pub fn compare(&mut self, rehearsed: u64) -> Result<()> {
        let hash = self.sim.hash()?;
        self.checks.insert(self.sim.tick(), hash);
        if hash != rehearsed {
            bail!(
                "the run and its rehearsal differ after the same input; something that decides a tick is not in the state"
            );
        }
        Ok(())
    }

    pub fn replay(&self) -> Replay {
        let environment = self.sim.environment();
        Replay {
            game: self.sim.description.name.clone(),
            start_conditions: (*environment.start_conditions).clone(),
            actions: environment.actions.clone(),
            input: self.input.clone(),
            checks: self.checks.clone(),
            ..Replay::default()
        }
    }
}
