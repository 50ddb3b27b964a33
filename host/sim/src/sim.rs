//! One running game, and the snapshots that it can be made again from.

use crate::game::{Game, Opened, Plugin};
use crate::saves::{SaveData, Write};
use crate::seat::{Access, Seat};
use crate::world::{Output, Readouts, World};
use crate::{Call, Fault, FaultKind, Physics};
use hotsplice_api::boundary::{Description, Host, Instance};
use hotsplice_api::codec::{self, Notes};
use hotsplice_api::{BodyKind, Layer, TICK_SECS, tuning::Value};
use hotsplice_assets::Assets;
use hotsplice_assets::tuning::Tuning;
use hotsplice_frame::{DrawList, Pass, SHADOW_REACH_PX};
use hotsplice_input::{Actions, Bindings, InputFrame, InputState, Layout, Mapping, Settings};
use hotsplice_report::game_log::{self, Phase};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What a run begins from. With the input, it decides the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartConditions {
    pub seed: u64,
    pub start: BTreeMap<String, String>,
    pub saves: SaveData,
}

/// The assets, tuning and start conditions. They are read-only for the game.
#[derive(Clone, Default)]
pub struct Environment {
    pub start_conditions: Arc<StartConditions>,
    pub assets: Arc<Assets>,
    pub tuning: Arc<Tuning>,
    pub actions: Actions,
}

impl Environment {
    /// An environment for a new run. It fails if the tuning files do not give the game all its values.
    pub fn new(plugin: &Plugin, start_conditions: StartConditions, assets: Arc<Assets>) -> anyhow::Result<Environment> {
        let bare = Environment { start_conditions: Arc::new(start_conditions), ..Environment::default() };
        bare.refitted(&plugin.describe()?, assets).map_err(anyhow::Error::msg)
    }

    /// The same run with other assets, or for other code. Broken tuning files keep the values that they have here.
    pub fn refitted(&self, game: &Description, assets: Arc<Assets>) -> Result<Environment, String> {
        let mut tuning = self.tuning.clone();
        if !tuning.is_current(&game.tuning, &assets) {
            tuning = Arc::new(tuning.reread(&game.tuning, &assets)?);
        }
        let actions = self.actions.with(assets.bindings.actions()).map_err(|cause| format!("input.toml: {cause}"))?;
        Ok(Environment { start_conditions: self.start_conditions.clone(), assets, tuning, actions })
    }

    /// What is wrong with the files as they are now.
    pub fn problems(&self) -> Vec<String> {
        let ignored = self.assets.maps().flat_map(|(_, map)| &map.loaded.warnings).map(ToString::to_string);
        self.assets.problems.values().chain(&self.tuning.problems).cloned().chain(ignored).collect()
    }
}

/// All that changes as a game runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u64,
    /// The game's own value, as `codec` bytes.
    pub state: Vec<u8>,
    pub physics: Vec<u8>,
    pub saves: SaveData,
    pub input: InputState,
}

/// After a [`Fault`] from a call that changes the state, it is half way through a tick: make it again from a snapshot.
pub struct Sim {
    game: Game,
    world: World,
    pub description: Description,
    /// The player's keyboard. Only `draw` and `watch` see it, so it is no part of a replay.
    pub layout: Layout,
    tick: u64,
}

impl Sim {
    /// Starts a run.
    pub fn start(plugin: &Plugin, environment: Environment) -> Result<Sim, Fault> {
        let saves = environment.start_conditions.saves.clone();
        game_log::during(0, Phase::BetweenTicks, || Sim::restart(plugin, environment, 0, saves, Vec::new()))
    }

    /// Starts again at a later tick, with what [`progress`](Self::progress) kept.
    pub fn restart(
        plugin: &Plugin,
        environment: Environment,
        tick: u64,
        saves: SaveData,
        progress: Vec<u8>,
    ) -> Result<Sim, Fault> {
        let mut sim = Sim::open(plugin.open()?, environment, tick, saves)?;
        sim.world.progress = progress;
        sim.call(Call::Start, |game, host| game.start(host))?;
        sim.world.progress.clear();
        Ok(sim)
    }

    /// Goes on from a snapshot, which other code may have made.
    pub fn resume(plugin: &Plugin, environment: Environment, snapshot: &Snapshot) -> Result<(Sim, Notes), Fault> {
        Sim::resume_in(plugin.open()?, environment, snapshot)
    }

    /// The same in the instance that `environment` was fitted to, which saves describing the game again.
    pub fn resume_in(opened: Opened, environment: Environment, snapshot: &Snapshot) -> Result<(Sim, Notes), Fault> {
        let mut sim = Sim::open(opened, environment, snapshot.tick, snapshot.saves.clone())?;
        sim.world.physics = Physics::restore(&snapshot.physics).map_err(|message| Fault::new(Call::Load, message))?;
        sim.world.input = snapshot.input.clone();
        sim.world.fit_bindings();
        let notes = sim.load(&snapshot.state)?;
        Ok((sim, notes))
    }

    /// Goes back to a snapshot that this code made. It is far cheaper than [`resume`](Self::resume).
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        self.world.physics = Physics::restore(&snapshot.physics).map_err(|message| Fault::new(Call::Load, message))?;
        let keeps_bindings = self.world.saves.settings == snapshot.saves.settings
            && self.world.input.player_count == snapshot.input.player_count;
        (self.tick, self.world.saves, self.world.input) =
            (snapshot.tick, snapshot.saves.clone(), snapshot.input.clone());
        // What a tick that was taken back has asked for must not go out with the next.
        (self.world.output, self.world.confirmed_slots) = Default::default();
        if !keeps_bindings {
            self.world.fit_bindings();
        }
        self.load_beside(&snapshot.state, &[]).map(drop)
    }

    /// The faults that the game finds in the assets, and what it asked for in vain while looking.
    pub fn check(plugin: &Plugin, environment: Environment) -> Result<Vec<String>, Fault> {
        let mut sim = Sim::open(plugin.open()?, environment, 0, SaveData::default())?;
        let faults = game_log::during(0, Phase::BetweenTicks, || sim.call(Call::Check, |game, host| game.check(host)))?;
        Ok(faults.into_iter().chain(sim.warnings().iter().cloned()).collect())
    }

    fn open(
        Opened { game, description }: Opened,
        environment: Environment,
        tick: u64,
        saves: SaveData,
    ) -> Result<Sim, Fault> {
        let view = (description.view, description.fit);
        let world = World { saves, save_version: description.save_version, view, ..World::default() };
        let mut sim = Sim { game, world, description, layout: Layout::default(), tick };
        sim.set_environment(environment)?;
        Ok(sim)
    }

    /// Replaces the game's value. If that does not fit the game, nothing changes.
    pub fn load(&mut self, state: &[u8]) -> Result<Notes, Fault> {
        let notes = self.load_beside(state, &[]);
        if notes.as_ref().is_ok_and(|notes| !notes.wanted_fresh) {
            return notes;
        }
        // A new field takes what `start` would give it. If `start` cannot run now, it does without.
        let fresh = Sim::restart(self.plugin(), self.environment().clone(), 0, self.world.saves.clone(), Vec::new());
        match fresh.and_then(|mut fresh| fresh.state()) {
            Ok(fresh) => self.load_beside(state, &fresh).or(notes),
            Err(_) => notes,
        }
    }

    fn load_beside(&mut self, state: &[u8], fresh: &[u8]) -> Result<Notes, Fault> {
        let notes = self.game.call(Call::Load, |game| game.load(state, fresh))?;
        codec::decode(&notes).map_err(|error| Fault::new(Call::Load, error))
    }

    /// Takes other assets and tuning, which were fitted to this game.
    pub fn set_environment(&mut self, environment: Environment) -> Result<(), Fault> {
        self.game.call(Call::Tune, |game| game.tune(environment.tuning.encoded()))?;
        self.world.environment = environment;
        self.world.fit_bindings();
        self.world.warnings = Default::default();
        Ok(())
    }

    /// Lets the game catch up with changed code or assets, between two ticks.
    pub fn refresh(&mut self) -> Result<(), Fault> {
        self.world.input.frame = InputFrame { extras: self.world.input.frame.extras.sustained(), ..Default::default() };
        game_log::during(self.tick, Phase::BetweenTicks, || self.call(Call::Refresh, |game, host| game.refresh(host)))
    }

    /// Changes a setting from outside the game, between two ticks. `None` removes it. Gives the write that stores it.
    pub fn change_setting(&mut self, key: &str, value: impl Into<Option<Value>>) -> Write {
        let write = Write::Setting(key.to_owned(), value.into());
        self.world.saves.apply(&write);
        self.world.fit_bindings();
        write
    }

    /// [`step`](Self::step) for a tick that is not only being run again, so that what the game logs is shown.
    pub fn play(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        game_log::during(self.tick, Phase::Tick, || self.step(input))
    }

    /// Runs one tick. Its output includes that of a `start` or `refresh` just before it.
    pub fn step(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.world.input.advance(*input);
        self.world.physics.begin_tick();
        self.call(Call::Tick, |game, host| game.tick(host))?;
        self.tick += 1;
        Ok(std::mem::take(&mut self.world.output))
    }

    /// Makes this the copy of an online game that one machine shows, with that machine's settings.
    pub fn take_seat(&mut self, seat: Seat, settings: &Settings) {
        self.world.seat = Some(seat);
        self.set_settings(settings);
    }

    pub fn seat(&self) -> Option<&Seat> {
        self.world.seat.as_ref()
    }

    pub fn set_settings(&mut self, settings: &Settings) {
        if self.world.saves.settings != *settings {
            self.world.saves.settings.clone_from(settings);
            self.world.fit_bindings();
        }
    }

    /// Runs the game's `tick_local` on the input of this machine's devices. It needs a [seat](Self::take_seat).
    pub fn step_local(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.world.seat.iter_mut().for_each(|seat| seat.input.advance(*input));
        self.world.access = Access::Local;
        let outcome = game_log::during(self.tick, Phase::BetweenTicks, || {
            self.call(Call::TickLocal, |game, host| game.tick_local(host))
        });
        self.world.access = Access::Tick;
        let output = std::mem::take(&mut self.world.output);
        outcome.map(|()| output)
    }

    /// The writes that `start` or `refresh` has made, which would otherwise go out with the next tick.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.world.output.saves)
    }

    /// Draws the moment `blend` of the way from the tick before last to the last.
    pub fn draw(&mut self, blend: f32, list: &mut DrawList) -> Result<(), Fault> {
        let mut frame = std::mem::replace(list, self.empty_frame());
        frame.reset(self.world.environment.assets.clone(), self.world.view());
        frame.smooth = self.description.smooth;
        frame.secs = ((self.tick as f64 + f64::from(blend) - 1.0).max(0.0) * f64::from(TICK_SECS)) as f32;
        self.world.drawing = Some(frame);
        let drawn = game_log::during(self.tick, Phase::BetweenTicks, || {
            self.show(Call::Draw, |game, host| game.draw(host, blend))
        });
        *list = self.world.drawing.take().expect("it was just put there");
        let finished = list.finish();
        list.passes.iter_mut().chain([&mut list.main]).for_each(|pass| self.gather_occluders(pass));
        list.missing_letters.warnings().for_each(|warning| self.world.warnings.once(&warning));
        // The game's own account of a refusal has its file and line.
        let refusal = drawn?.or(finished.err());
        refusal.map_or(Ok(()), |message| Err(Fault { call: Call::Draw, kind: FaultKind::RefusedDrawCall, message }))
    }

    /// Gives a pass the fixed bodies near the view, which cast its shadows.
    fn gather_occluders(&self, pass: &mut Pass) {
        if pass.lights.is_empty() || pass.look.shadow_mask == 0 {
            return;
        }
        self.world.physics.outlines(pass.visible(&Layer::world()).grown(SHADOW_REACH_PX), &mut |piece| {
            let body = piece.settings;
            if body.kind == BodyKind::Fixed && body.layers & pass.look.shadow_mask != 0 && !body.sensor && !body.one_way
            {
                pass.occluders
                    .extend(piece.points[1..].windows(2).flat_map(|edge| [piece.points[0], edge[0], edge[1]]));
            }
        });
    }

    /// A call in which the game may call the host.
    fn call<T>(
        &mut self,
        call: Call,
        run: impl FnOnce(&mut dyn Instance, &mut dyn Host) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let outcome = self.game.call(call, |game| run(game, &mut self.world));
        self.world.physics.end_call();
        let panic = self.world.physics_panic.take();
        outcome.and_then(|value| panic.map_or(Ok(value), |message| Err(Fault::new(call, message))))
    }

    /// A call that cannot change the state, and may so see what a replay does not hold.
    fn show<T>(
        &mut self,
        call: Call,
        run: impl FnOnce(&mut dyn Instance, &mut dyn Host) -> Result<T, String>,
    ) -> Result<T, Fault> {
        std::mem::swap(&mut self.layout, &mut self.world.layout);
        self.world.access = Access::Show;
        let outcome = self.call(call, run);
        self.world.access = Access::Tick;
        std::mem::swap(&mut self.layout, &mut self.world.layout);
        outcome
    }

    pub fn empty_frame(&self) -> DrawList {
        DrawList::new(self.world.environment.assets.clone(), self.world.view())
    }

    pub fn readouts(&mut self) -> Result<Readouts, Fault> {
        let watched = self.show(Call::Watch, |game, host| game.watch(host));
        let readouts = std::mem::take(&mut self.world.readouts);
        watched.map(|()| readouts)
    }

    /// The game's value, as `codec` bytes.
    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.game.encode(Call::Save, |game| game.save())
    }

    /// What the game wants kept if it has to start again.
    pub fn progress(&mut self) -> Result<Vec<u8>, Fault> {
        self.game.encode(Call::Progress, |game| game.progress())
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        let (physics, saves) = (self.world.physics.snapshot(), self.world.saves.clone());
        Ok(Snapshot { tick: self.tick, state: self.state()?, physics, saves, input: self.world.input.clone() })
    }

    /// A hash of the game's state and the physics world.
    pub fn hash(&mut self) -> Result<u64, Fault> {
        self.state().map(|state| self.hash_with(&state))
    }

    /// [`hash`](Self::hash), for a caller that has the present state at hand.
    pub fn hash_with(&self, state: &[u8]) -> u64 {
        xxh3_64_with_seed(state, self.world.physics.hash())
    }

    /// The hash as replays of format 1 record it.
    pub fn format_1_hash(&mut self) -> Result<u64, Fault> {
        self.state().map(|state| xxh3_64_with_seed(&state, self.world.physics.format_1_hash()))
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn plugin(&self) -> &Plugin {
        &self.game.plugin
    }

    pub fn environment(&self) -> &Environment {
        &self.world.environment
    }

    pub fn physics(&self) -> &Physics {
        &self.world.physics
    }

    pub fn saves(&self) -> &SaveData {
        &self.world.saves
    }

    /// The input of the last tick.
    pub fn last_input(&self) -> &InputFrame {
        &self.world.input.frame
    }

    /// The input bindings, with the player's changes.
    pub fn bindings(&self) -> &Bindings {
        &self.world.bindings
    }

    /// The assets, clips and actions that the game has asked for in vain since its environment was set.
    pub fn warnings(&self) -> &BTreeSet<String> {
        self.world.warnings.all()
    }
}

impl<'a> From<&'a Sim> for Mapping<'a> {
    fn from(sim: &'a Sim) -> Mapping<'a> {
        let (actions, settings) = (&sim.environment().actions, &sim.saves().settings);
        Mapping {
            bindings: sim.bindings(),
            actions,
            settings,
            view: sim.world.view,
            player_count: sim.world.input.player_count,
        }
    }
}

impl AsRef<Actions> for Environment {
    fn as_ref(&self) -> &Actions {
        &self.actions
    }
}
