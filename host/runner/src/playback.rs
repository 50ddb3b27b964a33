//! Plays a replay, and holds it against its recorded hashes.

use crate::replay::{Edit, Format, Replay, hash_text};
use crate::run_tick;
use anyhow::{Context, Result, anyhow, bail};
use hotsplice_assets::Assets;
use hotsplice_audio::Mixer;
use hotsplice_sim::{Environment, Fault, Plugin, Sim};
use std::sync::Arc;

/// A replay being run. It never writes a save.
pub struct Playback {
    pub sim: Sim,
    replay: Replay,
    /// The first checked tick at which the run differed from the recording.
    pub drift: Option<u64>,
}

/// The error of a replay that differed from its recording. [`Playback`] has printed it already.
#[derive(Debug)]
pub struct Drift(u64);

impl std::fmt::Display for Drift {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the game has changed under this replay: it differs from the recording by tick {}", self.0)?;
        f.write_str(" (a game that is nondeterministic differs too)")
    }
}

impl std::error::Error for Drift {}

impl Playback {
    pub fn new(replay: Replay, plugin: &Plugin, assets: Arc<Assets>) -> Result<Playback> {
        let game = plugin.describe()?;
        if game.name != replay.game {
            bail!("the replay is of the game `{}`, and this is `{}`", replay.game, game.name);
        }
        let environment = Environment {
            start_conditions: Arc::new(replay.start_conditions.clone()),
            actions: replay.actions.clone(),
            ..Environment::default()
        };
        let environment = environment.refitted(&game, assets).map_err(|error| anyhow!(error))?;
        let sim = match &replay.joined_at {
            Some(snapshot) => {
                let resumed = Sim::resume(plugin, environment, snapshot);
                resumed
                    .context("the game has changed under this replay: the moment that it begins at no longer fits")?
                    .0
            }
            None => Sim::start(plugin, environment)?,
        };
        let mut playback = Playback { sim, replay, drift: None };
        playback.arrive()?;
        Ok(playback)
    }

    pub fn is_over(&self) -> bool {
        self.sim.tick() >= self.replay.input.ticks()
    }

    pub fn step(&mut self, mixer: Option<&mut Mixer>) -> Result<()> {
        let tick = self.sim.tick();
        run_tick(&mut self.replay.input.at(tick), &mut self.sim, mixer)
            .with_context(|| format!("tick {} failed", tick + 1))?;
        self.arrive()
    }

    /// The hash as this replay's format records it.
    fn hash(&mut self) -> Result<u64, Fault> {
        match self.replay.format {
            Format::One => self.sim.format_1_hash(),
            Format::Two => self.sim.hash(),
        }
    }

    fn arrive(&mut self) -> Result<()> {
        let tick = self.sim.tick();
        if let Some(Edit { restart, state }) = self.replay.edits.get(&tick) {
            if let Some(progress) = restart.clone() {
                let was = &self.sim;
                self.sim = Sim::restart(was.plugin(), was.environment().clone(), tick, was.saves().clone(), progress)?;
            }
            self.sim.load(state).with_context(|| format!("the state edit at tick {tick} no longer fits the game"))?;
        }
        for (key, value) in self.replay.setting_changes.get(&tick).into_iter().flatten() {
            self.sim.change_setting(key, value.clone());
        }
        if self.drift.is_none() && self.replay.checks.contains_key(&tick) && self.hash()? != self.replay.checks[&tick] {
            self.drift = Some(tick);
            log::error!("{}", Drift(tick));
        }
        if let Some(blend) = self.replay.last_draw.filter(|_| self.is_over()) {
            let mut list = self.sim.empty_frame();
            self.sim.draw(blend, &mut list).with_context(|| format!("the frame after tick {tick} failed"))?;
        }
        Ok(())
    }

    /// Runs to the end and [finishes](Self::finish). With `every_tick`, it prints `tick N hash H` on the way too.
    pub fn run_headless(mut self, every_tick: bool) -> Result<()> {
        while !self.is_over() {
            if every_tick {
                self.print_hash()?;
            }
            self.step(None)?;
        }
        self.finish()
    }

    /// Prints `tick N hash H`, and then fails with [`Drift`] if the run has differed from the recording.
    pub fn finish(&mut self) -> Result<()> {
        self.print_hash()?;
        self.drift.map_or(Ok(()), |tick| Err(Drift(tick).into()))
    }

    fn print_hash(&mut self) -> Result<()> {
        use std::io::Write;
        Ok(writeln!(std::io::stdout(), "{}", self.hash_line()?)?)
    }

    /// `tick N hash H`, for the present tick.
    pub fn hash_line(&mut self) -> Result<String> {
        Ok(format!("tick {} hash {}", self.sim.tick(), hash_text(self.hash()?)))
    }
}
