//! Plays a scenario's script through the game.

use crate::Scenario;
use crate::condition::{self, Condition, Values};
use crate::script::Command;
use anyhow::Result;
use hotsplice_sim::input::{Devices, InputLog};
use hotsplice_sim::{Assets, Clock, DrawList, Origin, Plugin, Sim, Stage};
use std::sync::Arc;

/// Is shown each frame, with the game and how far between two ticks the frame lies.
pub type Camera<'a> = &'a mut dyn FnMut(&mut Sim, &DrawList, f32);

pub struct Run {
    /// With the file, line and tick, and the values expected and found.
    pub failure: Option<String>,
    pub input: InputLog,
    pub frames: usize,
    /// The readouts and notes at the end.
    pub values: Values,
}

struct Player<'a, 'c> {
    scenario: &'a Scenario,
    sim: Sim,
    devices: Devices,
    clock: Clock,
    /// Ticks that the present frame has still to run.
    owed: u32,
    list: DrawList,
    always: Vec<(usize, &'a Condition)>,
    /// The line to blame.
    line: usize,
    camera: Option<Camera<'c>>,
    run: Run,
}

impl Scenario {
    /// An error means that the game would not start.
    pub fn run(&self, plugin: &Plugin, assets: &Assets, camera: Option<Camera>) -> Result<Run> {
        let files = assets.files().clone().into_iter().chain(self.rooms.clone()).collect();
        let origin = Origin { seed: self.seed, start: self.start.clone(), ..Origin::default() };
        let sim = Sim::start(plugin, Stage::new(plugin, origin, Arc::new(assets.updated(&files, &[])))?)?;
        let run = Run { failure: None, input: InputLog::default(), frames: 0, values: Values::new() };
        let (list, (devices, clock, owed, always, line)) = (sim.empty_frame(), Default::default());
        let mut player = Player { scenario: self, sim, devices, clock, owed, list, always, line, camera, run };
        let failure = player.play().err();
        // The last picture is of the tick that decided.
        let failure = failure.or(player.draw(1.0).err());
        player.run.failure =
            failure.map(|cause| format!("{}:{}: at tick {}: {cause}", self.file, player.line, player.sim.tick()));
        Ok(player.run)
    }
}

impl Player<'_, '_> {
    fn play(&mut self) -> Result<(), String> {
        self.read()?;
        for line in &self.scenario.script {
            self.line = line.number;
            match &line.command {
                Command::Hold(actions) => self.devices.hold(actions, self.sim.stage())?,
                Command::Wait(ticks) => (0..*ticks).try_for_each(|_| self.tick())?,
                Command::Expect(condition) => self.expect(condition, "")?,
                Command::Always(condition) => {
                    self.expect(condition, " always")?;
                    self.always.push((line.number, condition));
                }
                Command::Until(condition, patience) => {
                    let deadline = self.sim.tick() + patience;
                    while self.sim.tick() < deadline && condition.check(&self.run.values)?.is_err() {
                        self.tick()?;
                    }
                    self.expect(condition, &format!(" within {patience} ticks"))?;
                }
                Command::Note(name, readout) => {
                    self.run.values.insert(name.clone(), condition::lookup(readout, &self.run.values)?);
                }
            }
        }
        self.sim.warnings().first().map_or(Ok(()), |warning| Err(warning.clone()))
    }

    fn expect(&self, condition: &Condition, when: &str) -> Result<(), String> {
        condition.check(&self.run.values)?.map_err(|found| format!("expected {condition}{when}, found {found}"))
    }

    /// Draws the frames that come before the next tick, as the window would, and then runs it.
    fn tick(&mut self) -> Result<(), String> {
        while self.owed == 0 {
            self.draw(self.clock.blend())?;
            self.owed = self.clock.advance(self.scenario.frames[self.run.frames % self.scenario.frames.len()], 1.0);
        }
        self.owed -= 1;
        let input = self.devices.next_frame(self.sim.stage());
        self.run.input.push(input, 1);
        self.sim.step(&input).map_err(|fault| fault.to_string())?;
        self.read()?;
        for (line, condition) in self.always.clone() {
            self.expect(condition, " always").inspect_err(|_| self.line = line)?;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), String> {
        self.run.values.extend(self.sim.readouts().map_err(|fault| fault.to_string())?.values);
        self.run.values.insert("tick".to_owned(), self.sim.tick().into());
        Ok(())
    }

    fn draw(&mut self, blend: f32) -> Result<(), String> {
        self.sim.draw(blend, &mut self.list).map_err(|fault| fault.to_string())?;
        self.run.frames += 1;
        self.camera.iter_mut().for_each(|camera| camera(&mut self.sim, &self.list, blend));
        Ok(())
    }
}
