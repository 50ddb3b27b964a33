//! What each command does.

use anyhow::{Context, Error, Result, anyhow, bail};
use hotsplice_api::{TICK_RATE, vec2};
use hotsplice_audio::{Mixer, SAMPLE_RATE};
use hotsplice_input::{Devices, Side};
use hotsplice_reload::{Code, Library, Project, Session};
use hotsplice_render::{Quality, Renderer, save_png};
use hotsplice_report::Reports;
use hotsplice_runner::replay::hash_text;
use hotsplice_runner::run_tick;
use hotsplice_runner::state_tree;
use serde::Deserialize;
use serde_json::{Value, json};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A day of play. No command can interrupt a step.
const MAX_STEP_TICKS: u64 = 24 * 3600 * TICK_RATE as u64;

#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "lowercase", deny_unknown_fields)]
pub enum Command {
    Hold {
        actions: Vec<String>,
    },
    Point {
        x: f32,
        y: f32,
        #[serde(default)]
        buttons: Vec<String>,
    },
    Stick {
        side: Side,
        x: f32,
        y: f32,
        player: Option<usize>,
    },
    Trigger {
        side: Side,
        pull: f32,
        player: Option<usize>,
    },
    Type {
        text: String,
        #[serde(default)]
        composing: String,
    },
    Touch {
        id: u64,
        x: f32,
        y: f32,
    },
    Lift {
        id: u64,
    },
    Resize {
        width: NonZeroU16,
        height: NonZeroU16,
    },
    Step {
        ticks: f64,
    },
    Watch {},
    State {
        path: Option<String>,
    },
    Set {
        path: String,
        value: Value,
    },
    Reload {
        plugin: Option<PathBuf>,
        restart: Option<bool>,
    },
    Rewind {
        ticks: f64,
    },
    Screenshot {
        path: PathBuf,
    },
    Record {
        path: PathBuf,
    },
    Audio {},
}

/// A session that only commands move.
pub struct DriveSession {
    pub session: Session,
    /// Set from any thread to end a `step` at its next tick.
    pub interrupt: Arc<AtomicBool>,
    project: Project,
    devices: Devices,
    mixer: Mixer,
    renderer: Option<Renderer>,
    quality: Quality,
    /// The standing problems that have been told.
    told: Reports,
    /// Notices that were taken for an answer, and have yet to go to standard error.
    untold: Vec<String>,
}

impl Command {
    pub fn parse(line: &[u8]) -> Result<Command> {
        serde_json::from_slice(line).context("that is not a command")
    }
}

/// `60.0` is as good as `60`.
fn whole(ticks: f64) -> Result<u64> {
    if ticks >= 0.0 && ticks.fract() == 0.0 {
        Ok(ticks as u64)
    } else {
        bail!("`ticks` is {ticks}; it must be whole, and not negative")
    }
}

impl DriveSession {
    pub fn new(session: Session, project: Project, quality: Quality) -> DriveSession {
        let (devices, mixer, renderer, told) = Default::default();
        let mut driven = DriveSession {
            session,
            interrupt: Arc::default(),
            project,
            devices,
            mixer,
            renderer,
            quality,
            untold: Vec::new(),
            told,
        };
        driven.devices.follow(&driven.session.last_input());
        driven
    }

    /// Runs a command, and gives the line that answers it.
    pub fn answer(&mut self, command: Result<Command>) -> String {
        let answer = command.and_then(|command| self.run(command)).map(|fields| {
            let fields = if let Value::Object(fields) = fields { fields } else { Default::default() };
            Value::from_iter([("ok".to_owned(), true.into())].into_iter().chain(fields)).to_string()
        });
        answer.unwrap_or_else(|error| crate::failure(&format!("{error:#}")))
    }

    fn run(&mut self, command: Command) -> Result<Value> {
        match command {
            Command::Hold { actions } => {
                self.devices.hold(&actions, self.session.sim().environment()).map_err(|error| anyhow!(error))?
            }
            Command::Point { x, y, buttons } => self.devices.hold_pointer(vec2(x, y), &buttons).map_err(Error::msg)?,
            Command::Stick { side, x, y, player } => {
                self.devices.hold_stick(player.unwrap_or(1), side, vec2(x, y)).map_err(Error::msg)?
            }
            Command::Trigger { side, pull, player } => {
                self.devices.hold_trigger(player.unwrap_or(1), side, pull).map_err(Error::msg)?
            }
            Command::Type { text, composing } => {
                self.devices.typing.add(&text).map_err(Error::msg)?;
                self.devices.typing.compose(&composing);
            }
            Command::Touch { id, x, y } => self.devices.touch(id, Some(vec2(x, y))),
            Command::Lift { id } => self.devices.touch(id, None),
            Command::Resize { width, height } => {
                self.devices.window = Some(vec2(width.get().into(), height.get().into()))
            }
            Command::Step { ticks } => {
                if whole(ticks)? > MAX_STEP_TICKS {
                    bail!("`ticks` is {ticks:e}; the limit of one step is {MAX_STEP_TICKS}");
                }
                (0..whole(ticks)?).try_for_each(|_| self.step())?;
                return self.tick_and_hash();
            }
            Command::Watch {} => return Ok(json!({ "values": self.session.readouts()?.values })),
            Command::State { path } => return self.value(&path.unwrap_or_default()),
            Command::Set { path, value } => {
                self.session.set_state(&path, &value)?;
                return self.value(&path);
            }
            Command::Reload { plugin, restart } => return self.reload(plugin, restart.unwrap_or(false)),
            Command::Rewind { ticks } => {
                self.untold.extend(self.session.take_notices());
                self.session.seek(self.session.tick().saturating_sub(whole(ticks)?))?;
                self.devices.follow(&self.session.last_input());
                let (mut answer, notices) = (self.tick_and_hash()?, self.session.take_notices());
                if !notices.is_empty() {
                    answer["notices"] = json!(notices);
                }
                self.untold.extend(notices);
                return Ok(answer);
            }
            Command::Screenshot { path } => {
                let mut list = self.session.sim().empty_frame();
                self.session.draw(1.0, &mut list)?;
                let renderer = self.renderer.take().map_or_else(Renderer::headless, Ok)?;
                let renderer = self.renderer.insert(renderer);
                renderer.quality = self.quality;
                save_png(&renderer.capture(&list)?, &path)?;
            }
            Command::Record { path } => self.session.replay()?.write(&path)?,
            Command::Audio {} => return Ok(json!({ "voices": self.mixer.voice_list() })),
        }
        Ok(Value::Null)
    }

    fn step(&mut self) -> Result<()> {
        if self.interrupt.load(Ordering::Relaxed) {
            bail!("the step was interrupted on tick {}", self.session.tick());
        }
        run_tick(&mut self.devices, &mut self.session, Some(&mut self.mixer)).map_err(|fault| {
            // The tick that failed has not seen its presses.
            self.devices.follow(&self.session.last_input());
            anyhow!(fault.with_remark(&format!("; the game is on tick {}", self.session.tick())))
        })?;
        self.mixer.mix((SAMPLE_RATE / TICK_RATE) as usize);
        Ok(())
    }

    fn tick_and_hash(&mut self) -> Result<Value> {
        Ok(json!({ "tick": self.session.tick(), "hash": hash_text(self.session.hash()?) }))
    }

    fn value(&mut self, path: &str) -> Result<Value> {
        Ok(json!({ "value": state_tree::get(&self.session.state()?, path)? }))
    }

    /// The assets are taken up even if the library is refused.
    fn reload(&mut self, plugin: Option<PathBuf>, restart: bool) -> Result<Value> {
        let assets = self.session.assets_from(&self.project.read_assets()?);
        self.session.status.set_refusal(None);
        self.session.set_assets(assets);
        let project =
            Project { code: plugin.map_or(self.project.code.clone(), Code::Prebuilt), ..self.project.clone() };
        let built = project.build(&self.session.setup.libraries(), false)?;
        match self.session.swap(Library::open(built.file, &self.session.setup.guard)?) {
            Ok(_) if !restart => {}
            Err(refusal) if !refusal.unfit_state => bail!("{refusal}"),
            Err(refusal) if !restart => {
                bail!("{refusal}. To start the game again with the progress kept, reload with \"restart\":true")
            }
            _ => self.session.restart()?,
        }
        self.project = project;
        let mut report = serde_json::to_value(&self.session.report)?;
        report["problems"] = self.session.problems().into();
        Ok(json!({ "report": report, "build": built.summary }))
    }

    /// The problems that are new since this was last called.
    pub fn take_problems(&mut self) -> Vec<String> {
        self.told.set_standing(self.session.problems());
        let passing =
            self.mixer.take_problems().into_iter().chain(self.renderer.iter_mut().flat_map(Renderer::take_problems));
        let notices = self.untold.drain(..).chain(self.session.take_notices());
        self.told.take().into_iter().chain(notices).chain(passing).collect()
    }
}
