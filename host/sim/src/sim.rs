//! One running game, and the snapshots that it can be made again from.

use crate::game::{Fault, Game, Opened, Plugin};
use crate::input::{Actions, Bindings, InputFrame, InputState, Layout};
use crate::saves::{Profile, Write};
use crate::tuning::Tuning;
use crate::world::{Output, Readouts, World};
use crate::{Assets, DrawList, Physics};
use hotsplice_api::abi::{Description, HostRef, InstanceBox};
use hotsplice_api::codec::{self, Notes};
use hotsplice_api::{TICK_SECS, tuning::Value};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What a run begins from. With the input, it decides the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: u64,
    pub start: BTreeMap<String, String>,
    pub saves: Profile,
}

/// What a game runs among, and cannot change.
#[derive(Clone, Default)]
pub struct Stage {
    pub origin: Arc<Origin>,
    pub assets: Arc<Assets>,
    pub tuning: Arc<Tuning>,
    pub actions: Actions,
}

impl Stage {
    /// A stage for a new run. It fails if the tuning files do not give the game all its values.
    pub fn new(plugin: &Plugin, origin: Origin, assets: Arc<Assets>) -> anyhow::Result<Stage> {
        let bare = Stage { origin: Arc::new(origin), ..Stage::default() };
        bare.refitted(&plugin.describe()?, assets).map_err(anyhow::Error::msg)
    }

    /// The same run with other assets, or for other code. Broken tuning files keep the values that they have here.
    pub fn refitted(&self, game: &Description, assets: Arc<Assets>) -> Result<Stage, String> {
        let mut tuning = self.tuning.clone();
        if !tuning.is_current(&game.tuning, &assets) {
            tuning = Arc::new(tuning.reread(&game.tuning, &assets)?);
        }
        let actions = self.actions.with(assets.bindings.actions()).map_err(|cause| format!("input.toml: {cause}"))?;
        Ok(Stage { origin: self.origin.clone(), assets, tuning, actions })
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
    pub saves: Profile,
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
    pub fn start(plugin: &Plugin, stage: Stage) -> Result<Sim, Fault> {
        let saves = stage.origin.saves.clone();
        Sim::restart(plugin, stage, 0, saves, Vec::new())
    }

    /// Starts again at a later tick, with what [`progress`](Self::progress) kept.
    pub fn restart(plugin: &Plugin, stage: Stage, tick: u64, saves: Profile, progress: Vec<u8>) -> Result<Sim, Fault> {
        let mut sim = Sim::open(plugin.open()?, stage, tick, saves)?;
        sim.world.progress = progress;
        sim.game.call("start", &mut sim.world, |game, host| game.start(host))?;
        sim.world.progress.clear();
        Ok(sim)
    }

    /// Goes on from a snapshot, which other code may have made.
    pub fn resume(plugin: &Plugin, stage: Stage, snapshot: &Snapshot) -> Result<(Sim, Notes), Fault> {
        Sim::resume_in(plugin.open()?, stage, snapshot)
    }

    /// The same in the instance that `stage` was fitted to, which saves describing the game again.
    pub fn resume_in(opened: Opened, stage: Stage, snapshot: &Snapshot) -> Result<(Sim, Notes), Fault> {
        let mut sim = Sim::open(opened, stage, snapshot.tick, snapshot.saves.clone())?;
        sim.world.physics = Physics::restore(&snapshot.physics).map_err(|message| fault("load", message))?;
        sim.world.input = snapshot.input.clone();
        let notes = sim.load(&snapshot.state)?;
        Ok((sim, notes))
    }

    /// Goes back to a snapshot that this code made. It is far cheaper than [`resume`](Self::resume).
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        self.world.physics = Physics::restore(&snapshot.physics).map_err(|message| fault("load", message))?;
        (self.tick, self.world.saves, self.world.input) =
            (snapshot.tick, snapshot.saves.clone(), snapshot.input.clone());
        // What a tick that was taken back has asked for must not go out with the next.
        (self.world.output, self.world.confirmed_slots) = Default::default();
        self.world.fit_bindings();
        self.load_beside(&snapshot.state, &[]).map(drop)
    }

    /// The faults that the game finds in the assets, and what it asked for in vain while looking.
    pub fn check(plugin: &Plugin, stage: Stage) -> Result<Vec<String>, Fault> {
        let mut sim = Sim::open(plugin.open()?, stage, 0, Profile::default())?;
        let faults = sim.game.call("check", &mut sim.world, |game, host| game.check(host))?;
        let faults: Vec<String> = codec::decode(&faults).map_err(|error| fault("check", error.to_string()))?;
        Ok(faults.into_iter().chain(sim.warnings().iter().cloned()).collect())
    }

    fn open(Opened { game, description }: Opened, stage: Stage, tick: u64, saves: Profile) -> Result<Sim, Fault> {
        let world = World { saves, save_version: description.save_version, ..World::default() };
        let mut sim = Sim { game, world, description, layout: Layout::default(), tick };
        sim.set_stage(stage)?;
        Ok(sim)
    }

    /// Replaces the game's value. If that does not fit the game, nothing changes.
    pub fn load(&mut self, state: &[u8]) -> Result<Notes, Fault> {
        let notes = self.load_beside(state, &[]);
        if notes.as_ref().is_ok_and(|notes| !notes.wanted_fresh) {
            return notes;
        }
        // A new field takes what `start` would give it. If `start` cannot run now, it does without.
        let fresh = Sim::restart(self.plugin(), self.stage().clone(), 0, self.world.saves.clone(), Vec::new());
        match fresh.and_then(|mut fresh| fresh.state()) {
            Ok(fresh) => self.load_beside(state, &fresh).or(notes),
            Err(_) => notes,
        }
    }

    fn load_beside(&mut self, state: &[u8], fresh: &[u8]) -> Result<Notes, Fault> {
        let notes =
            self.game.call("load", &mut self.world, |game, host| game.load(host, state.into(), fresh.into()))?;
        codec::decode(&notes).map_err(|error| fault("load", error.to_string()))
    }

    /// Takes other assets and tuning, which were fitted to this game.
    pub fn set_stage(&mut self, stage: Stage) -> Result<(), Fault> {
        self.game.call("tune", &mut self.world, |game, host| game.tune(host, stage.tuning.encoded().into()))?;
        self.world.stage = stage;
        self.world.fit_bindings();
        self.world.warnings = Default::default();
        Ok(())
    }

    /// Lets the game catch up with changed code or assets, between two ticks.
    pub fn refresh(&mut self) -> Result<(), Fault> {
        self.world.input.frame = InputFrame { around: self.world.input.frame.around.sustained(), ..Default::default() };
        self.game.call("refresh", &mut self.world, |game, host| game.refresh(host)).map(drop)
    }

    /// Runs one tick. Its output includes that of a `start` or `refresh` just before it.
    pub fn step(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.world.input.advance(*input);
        if let Some(fullscreen) = input.around.fullscreen {
            self.world.write(Write::Setting("fullscreen".to_owned(), Some(Value::Flag(fullscreen))));
        }
        self.world.physics.begin_tick();
        self.game.call("tick", &mut self.world, |game, host| game.tick(host))?;
        self.tick += 1;
        Ok(std::mem::take(&mut self.world.output))
    }

    /// The writes that `start` or `refresh` has made, which would otherwise go out with the next tick.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.world.output.saves)
    }

    /// Draws the moment `blend` of the way from the tick before last to the last.
    pub fn draw(&mut self, blend: f32, list: &mut DrawList) -> Result<(), Fault> {
        let mut frame = std::mem::replace(list, self.empty_frame());
        frame.reset(self.world.stage.assets.clone(), self.description.view);
        frame.secs = ((self.tick as f64 + f64::from(blend) - 1.0).max(0.0) * f64::from(TICK_SECS)) as f32;
        self.world.drawing = Some(frame);
        let drawn = self.show("draw", |game, host| game.draw(host, blend));
        *list = self.world.drawing.take().expect("it was just put there");
        let finished = list.finish(&self.world.physics);
        drawn.and(finished.map_err(|message| fault("draw", message)))
    }

    /// A call that cannot change the state, and may so see what a replay does not hold.
    fn show(&mut self, name: &'static str, export: impl FnOnce(&mut InstanceBox, HostRef)) -> Result<Vec<u8>, Fault> {
        std::mem::swap(&mut self.layout, &mut self.world.layout);
        let reply = self.game.call(name, &mut self.world, export);
        std::mem::swap(&mut self.layout, &mut self.world.layout);
        reply
    }

    pub fn empty_frame(&self) -> DrawList {
        DrawList::new(self.world.stage.assets.clone(), self.description.view)
    }

    pub fn readouts(&mut self) -> Result<Readouts, Fault> {
        let watched = self.show("watch", |game, host| game.watch(host));
        let readouts = std::mem::take(&mut self.world.readouts);
        watched.map(|_| readouts)
    }

    /// The game's value, as `codec` bytes.
    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.game.call("save", &mut self.world, |game, host| game.save(host))
    }

    /// What the game wants kept if it has to start again.
    pub fn progress(&mut self) -> Result<Vec<u8>, Fault> {
        self.game.call("progress", &mut self.world, |game, host| game.progress(host))
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        let (physics, saves) = (self.world.physics.snapshot(), self.world.saves.clone());
        Ok(Snapshot { tick: self.tick, state: self.state()?, physics, saves, input: self.world.input.clone() })
    }

    /// Covers the game's value and the physics world.
    pub fn hash(&mut self) -> Result<u64, Fault> {
        self.state().map(|state| self.hash_with(&state))
    }

    /// [`hash`](Self::hash), for a caller that has the present state at hand.
    pub fn hash_with(&self, state: &[u8]) -> u64 {
        xxh3_64_with_seed(state, self.world.physics.hash())
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn plugin(&self) -> &Plugin {
        &self.game.plugin
    }

    pub fn stage(&self) -> &Stage {
        &self.world.stage
    }

    pub fn physics(&self) -> &Physics {
        &self.world.physics
    }

    pub fn saves(&self) -> &Profile {
        &self.world.saves
    }

    /// With the player's changes.
    pub fn bindings(&self) -> &Bindings {
        &self.world.bindings
    }

    /// The assets, clips and actions that the game has asked for in vain since its stage was set.
    pub fn warnings(&self) -> &BTreeSet<String> {
        &self.world.warnings.messages
    }
}

fn fault(call: &str, message: String) -> Fault {
    Fault { call: call.to_owned(), message }
}
