//! Plays a scenario's script through the game.

use crate::Scenario;
use crate::condition::{self, Condition, Values};
use crate::script::Command;
use anyhow::{Context, Result};
use hotsplice_sim::input::{Devices, InputLog, Source, controls};
use hotsplice_sim::saves::{SaveStore, Write};
use hotsplice_sim::{Assets, Clock, DrawList, Origin, Plugin, Sim, Stage};
use std::{collections::BTreeMap, fs, sync::Arc};

/// Is shown each frame, with the game and how far between two ticks the frame lies.
pub type Camera<'a> = &'a mut dyn FnMut(&mut Sim, &DrawList, f32);

pub struct Run {
    /// With the file, line and tick, and the values expected and found.
    pub failure: Option<String>,
    /// Up to the first `restart`.
    pub input: InputLog,
    pub frames: usize,
    /// The readouts and notes at the end.
    pub values: Values,
}

struct Player<'a, 'c> {
    scenario: &'a Scenario,
    sim: Sim,
    devices: Devices,
    held: &'a [String],
    disk: Disk,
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

/// The save folder, which is only made if the game is restarted.
#[derive(Default)]
struct Disk {
    folder: Option<tempfile::TempDir>,
    writes: Vec<Write>,
    spoilt: Vec<(String, bool)>,
}

impl Scenario {
    /// An error means that the game would not start.
    pub fn run(&self, plugin: &Plugin, assets: &Assets, camera: Option<Camera>) -> Result<Run> {
        let files = assets.files().clone().into_iter().chain(self.rooms.clone()).collect();
        let origin = Origin { seed: self.seed, start: self.start.clone(), ..Origin::default() };
        let sim = Sim::start(plugin, Stage::new(plugin, origin, Arc::new(assets.updated(&files, &[])))?)?;
        let run = Run { failure: None, input: InputLog::default(), frames: 0, values: Values::new() };
        let (list, (devices, held, disk, clock, owed, always, line)) = (sim.empty_frame(), Default::default());
        let mut player =
            Player { scenario: self, sim, devices, held, disk, clock, owed, list, always, line, camera, run };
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
                Command::Hold(actions) => {
                    self.held = actions;
                    self.devices.hold(actions, self.sim.stage())?;
                }
                Command::Tap(actions) => {
                    for held in [[self.held, actions].concat(), self.held.to_vec()] {
                        self.devices.hold(&held, self.sim.stage())?;
                        self.tick()?;
                    }
                }
                Command::Press(controls, at) => {
                    at.iter().for_each(|&at| self.devices.point(Some(at)));
                    for down in [true, false] {
                        self.set(controls, down);
                        self.tick()?;
                    }
                }
                Command::Set(controls, down) => self.set(controls, *down),
                Command::Point(at) => self.devices.point(Some(*at)),
                Command::Wheel(notches) => self.devices.scroll(*notches),
                Command::Plug(family) => self.devices.plug(0, *family),
                Command::Unplug => self.devices.unplug(0),
                Command::Unfocus => self.devices.lose_focus(),
                Command::FailSave(failure) => self.devices.fail_save(*failure),
                Command::Spoil(slot, newer) => self.disk.spoilt.push((slot.clone(), *newer)),
                Command::Restart(start) => {
                    self.check_warnings()?;
                    self.restart(start.as_ref().unwrap_or(&self.scenario.start))
                        .map_err(|error| format!("{error:#}"))?;
                    self.read()?;
                }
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
        self.check_warnings()
    }

    fn check_warnings(&self) -> Result<(), String> {
        self.sim.warnings().first().map_or(Ok(()), |warning| Err(warning.clone()))
    }

    fn set(&mut self, controls: &[String], down: bool) {
        for control in controls {
            let source = if controls::is_pad(control) { Source::Pad(0) } else { Source::Keyboard };
            self.devices.set(source, control, down);
        }
    }

    /// Quits and starts again, through real save files.
    fn restart(&mut self, start: &BTreeMap<String, String>) -> Result<()> {
        let folder = self.disk.folder.take().map_or_else(tempfile::tempdir, Ok)?;
        let folder = self.disk.folder.insert(folder).path();
        SaveStore::open(folder).0.write(std::mem::take(&mut self.disk.writes));
        for (slot, newer) in self.disk.spoilt.drain(..) {
            let path = folder.join(format!("{slot}.save"));
            let mut file = fs::read(&path).with_context(|| format!("nothing was saved in the slot `{slot}`"))?;
            match file.get_mut(4) {
                Some(version) if newer => *version += 1,
                _ => file.truncate(file.len() / 2),
            }
            fs::write(path, file)?;
        }
        let (store, saves) = SaveStore::open(folder);
        // They are what the scenario asked for.
        store.take_problems();
        let origin = Arc::new(Origin { seed: self.scenario.seed, start: start.clone(), saves: saves.clone() });
        let stage = Stage { origin, ..self.sim.stage().clone() };
        self.sim = Sim::restart(self.sim.plugin(), stage, self.sim.tick(), saves, Vec::new())?;
        (self.devices, self.held) = Default::default();
        Ok(())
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
        let input = self.devices.next_frame(&self.sim);
        self.run.input.push(input, self.disk.folder.is_none().into());
        self.disk.writes.extend(self.sim.step(&input).map_err(|fault| fault.to_string())?.saves);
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
