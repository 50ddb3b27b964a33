//! Plays a scenario's script through the game.

use crate::condition::{self, Condition, Values};
use crate::script::Command;
use crate::vocabulary::{self, Words};
use crate::{Scenario, Vocabulary};
use anyhow::{Context, Result, bail};
use hotsplice_assets::{Assets, Files};
use hotsplice_frame::DrawList;
use hotsplice_input::{Devices, InputDevice, InputLog, controls};
use hotsplice_report::suggestion;
use hotsplice_runner::{Clock, run_tick};
use hotsplice_sim::saves::Write;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, sync::Arc};

/// Is shown each frame, with the game and how far between two ticks the frame lies.
pub type Camera<'a> = &'a mut dyn FnMut(&mut Sim, &DrawList, f32);

pub struct Outcome {
    /// With the file, line and tick, and the values expected and found.
    pub failure: Option<String>,
    /// Up to the first `restart`.
    pub input: InputLog,
    pub frames: usize,
    /// The readouts and notes at the end.
    pub values: Values,
    /// Every readout that the game has published, with all the texts that it has held.
    published: BTreeMap<String, BTreeSet<String>>,
    /// The line, the readout and the word of each `!=` and `lacks` that has held.
    denied_words: BTreeSet<(usize, String, String)>,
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
    notes: Values,
    /// The line to blame.
    line: usize,
    camera: Option<Camera<'c>>,
    run: Outcome,
}

/// The save folder, which is only made if the game is restarted.
#[derive(Default)]
struct Disk {
    folder: Option<tempfile::TempDir>,
    writes: Vec<Write>,
    spoilt: Vec<(String, bool)>,
}

impl Scenario {
    /// Runs the scenario, and says why it fails if it does.
    pub fn failure(&self, plugin: &Plugin, assets: &Assets, vocabulary: &Vocabulary) -> Option<String> {
        match self.run(plugin, assets, None) {
            Ok(run) => run.failure.clone().or_else(|| self.unknown_word(&run, vocabulary)),
            Err(error) => Some(format!("{error:#}")),
        }
    }

    /// The first `!=` or `lacks` that held only because the game has no such word.
    fn unknown_word(&self, run: &Outcome, vocabulary: &Vocabulary) -> Option<String> {
        let words_in = |texts| BTreeSet::<String>::iter(texts).flat_map(|text| text.split_whitespace());
        let shown: BTreeSet<_> = run.published.values().flat_map(words_in).collect();
        let mut unshown = run.denied_words.iter().filter(|(.., word)| !shown.contains(word.as_str())).peekable();
        unshown.peek()?;
        let mut own = Words::of_files(&self.rooms);
        self.start.values().map(String::as_str).chain(shown.iter().copied()).for_each(|text| own.add(text));
        unshown.find_map(|(line, name, word)| {
            let held = || run.published.get(name).into_iter().flat_map(words_in);
            let names = || run.published.keys().map(String::as_str);
            let is_like_a_name = |(group, _)| names().any(|name| name.split_once('.').is_some_and(|it| it.0 == group));
            let cause = if word.split_once('.').is_some_and(is_like_a_name) {
                format!("there is no readout or note `{word}`{}", suggestion(word, names()))
            } else if let Some(spelt) = held().find(|it| vocabulary::plain(it) == vocabulary::plain(word)) {
                format!("`{name}` spells `{word}` as `{spelt}`")
            } else if !vocabulary.has(word, &own) {
                let hint = suggestion(word, held());
                format!("`{name}` can never hold `{word}`: the game's code and assets have no such word{hint}")
            } else {
                return None;
            };
            Some(format!("{}:{line}: {cause}", self.file))
        })
    }

    /// Plays the script, without checking that its words exist. An error means that the game would not start.
    pub fn run(&self, plugin: &Plugin, assets: &Assets, camera: Option<Camera>) -> Result<Outcome> {
        let sim = Sim::start(plugin, self.environment(plugin, assets)?)?;
        let (failure, input, frames, values, published, denied_words) = Default::default();
        let run = Outcome { failure, input, frames, values, published, denied_words };
        let (list, (devices, held, disk, clock, owed, always, notes, line)) = (sim.empty_frame(), Default::default());
        let mut player =
            Player { scenario: self, sim, devices, held, disk, clock, owed, list, always, notes, line, camera, run };
        let failure = player.play().err();
        // The last picture is of the tick that decided.
        let failure = failure.or(player.draw(1.0).err());
        player.run.failure =
            failure.map(|cause| format!("{}:{}: at tick {}: {cause}", self.file, player.line, player.sim.tick()));
        Ok(player.run)
    }

    /// The assets with the scenario's rooms and pinned tuning, and its start values.
    fn environment(&self, plugin: &Plugin, assets: &Assets) -> Result<Environment> {
        let environment_with = |mut files: Files| {
            files.extend(self.rooms.clone());
            let start_conditions =
                StartConditions { seed: self.seed, start: self.start.clone(), ..StartConditions::default() };
            Environment::new(plugin, start_conditions, Arc::new(assets.updated(&files, &[])))
        };
        let Some((pins, folder)) = self.pins.as_deref().and_then(|pins| Some((pins, pins.folder()?))) else {
            return environment_with(assets.files().clone());
        };
        let with_pins = || format!("with the tuning that is pinned in {}", folder.display());
        let environment = environment_with(pins.lay_over(assets.files())?).with_context(with_pins)?;
        // A game starts in spite of a key that it does not read, so a pin of a renamed key would go unnoticed.
        if !environment.problems().is_empty() {
            let unpinned =
                environment_with(assets.files().clone()).map(|environment| environment.problems()).unwrap_or_default();
            if let Some(problem) = environment.problems().into_iter().find(|problem| !unpinned.contains(problem)) {
                bail!("{}: {problem}", with_pins());
            }
        }
        Ok(environment)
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
                    self.devices.hold(actions, self.sim.environment())?;
                }
                Command::Tap(actions) => {
                    for held in [[self.held, actions].concat(), self.held.to_vec()] {
                        self.devices.hold(&held, self.sim.environment())?;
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
                Command::Stick(player, side, stick) => self.devices.hold_stick(*player, *side, *stick)?,
                Command::Trigger(player, side, pull) => self.devices.hold_trigger(*player, *side, *pull)?,
                Command::Type(text) => {
                    self.devices.typing.add(text)?;
                    self.tick()?;
                }
                Command::Touch(id, at) => self.devices.touch(*id, *at),
                Command::Resize(size) => self.devices.window = Some(*size),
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
                    // A readout that is gone may come back.
                    while self.sim.tick() < deadline
                        && (self.withdrawn_readout(condition).is_some() || condition.check(&self.run.values)?.is_err())
                    {
                        self.tick()?;
                    }
                    self.expect(condition, &format!(" within {patience} ticks"))?;
                }
                Command::Note(name, readout) => {
                    let value = condition::lookup(readout, &self.run.values)?;
                    self.notes.insert(name.clone(), value.clone());
                    self.run.values.insert(name.clone(), value);
                }
            }
            if let Command::Expect(condition) | Command::Always(condition) | Command::Until(condition, _) =
                &line.command
                && let Some((name, word)) = condition.denied_word(&self.run.values)
            {
                self.run.denied_words.insert((line.number, name.to_owned(), word.to_owned()));
            }
        }
        self.check_warnings()
    }

    fn check_warnings(&self) -> Result<(), String> {
        self.sim.warnings().first().map_or(Ok(()), |warning| Err(warning.clone()))
    }

    fn set(&mut self, controls: &[String], down: bool) {
        for control in controls {
            let source = if controls::is_pad(control) { InputDevice::Pad(0) } else { InputDevice::Keyboard };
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
        let start_conditions =
            Arc::new(StartConditions { seed: self.scenario.seed, start: start.clone(), saves: saves.clone() });
        let environment = Environment { start_conditions, ..self.sim.environment().clone() };
        self.sim = Sim::restart(self.sim.plugin(), environment, self.sim.tick(), saves, Vec::new())?;
        (self.devices, self.held) = Default::default();
        Ok(())
    }

    fn expect(&self, condition: &Condition, when: &str) -> Result<(), String> {
        if let Some(name) = self.withdrawn_readout(condition) {
            return Err(format!("expected {condition}{when}, but the game no longer publishes the readout `{name}`"));
        }
        condition.check(&self.run.values)?.map_err(|found| format!("expected {condition}{when}, found {found}"))
    }

    /// A readout in the condition that the game published earlier, and does not publish now.
    fn withdrawn_readout<'a>(&self, condition: &'a Condition) -> Option<&'a String> {
        condition.terms().find(|term| !self.run.values.contains_key(*term) && self.run.published.contains_key(*term))
    }

    /// Draws the frames that come before the next tick, as the window would, and then runs it.
    fn tick(&mut self) -> Result<(), String> {
        while self.owed == 0 {
            self.draw(self.clock.blend())?;
            self.owed = self.clock.advance(self.scenario.frames[self.run.frames % self.scenario.frames.len()], 1.0);
        }
        self.owed -= 1;
        let mut input = self.devices.next_frame(&self.sim);
        // A tick that fails is recorded too, so that `lab --watch` shows the failure.
        self.run.input.push(input, self.disk.folder.is_none().into());
        self.disk
            .writes
            .extend(run_tick(&mut input, &mut self.sim, None).map_err(|fault| fault.to_string())?.output.saves);
        self.read()?;
        for (line, condition) in self.always.clone() {
            self.expect(condition, " always").inspect_err(|_| self.line = line)?;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), String> {
        let readouts = self.sim.readouts().map_err(|fault| fault.to_string())?.values;
        for (name, value) in readouts.iter().filter(|(name, value)| self.run.values.get(*name) != Some(value)) {
            self.run.published.entry(name.clone()).or_default().extend(value.as_str().map(str::to_owned));
        }
        self.run.values = self.notes.clone();
        self.run.values.extend(readouts);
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
