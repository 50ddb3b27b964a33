//! The replay file: JSON with a run's origin and input, and hashes along the way to tell if the game has changed.

use crate::input::{Actions, InputFrame, InputLog, MAX_ACTIONS, PLAYERS, PlayerInput, Surroundings};
use crate::saves::{Profile, Settings};
use crate::{Assets, Origin, Output, Plugin, Sim, Stage, bounded, text_file, user_file};
use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hotsplice_api::Slot;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::{collections::BTreeMap, path::Path, sync::Arc};

const VERSION: u32 = 1;
/// A week of play.
const MAX_TICKS: u64 = 7 * 24 * 3600 * 60;
/// Over nine hours of input that changes at every tick.
const MAX_SPANS: usize = 2_000_000;
const MAX_FILE_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub game: String,
    pub origin: Origin,
    pub actions: Actions,
    pub input: InputLog,
    /// Each is made before the tick of its key runs.
    pub edits: BTreeMap<u64, Edit>,
    /// The hash after some of the ticks, and after their edits.
    pub checks: BTreeMap<u64, u64>,
    /// The run failed in a frame with this blend, so its end is drawn even without a window.
    pub last_draw: Option<f32>,
}

/// A change from outside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// First the game started again, with this progress.
    pub restart: Option<Vec<u8>>,
    /// The state that it then had.
    pub state: Vec<u8>,
}

/// For so many ticks, each player's (held, pressed, released, stick). Idle players at the end are left out.
type Span = (u64, Vec<(u64, u64, u64, [i8; 2])>);

#[derive(Serialize, Deserialize)]
struct File {
    hotsplice_replay: u32,
    game: String,
    seed: u64,
    start: BTreeMap<String, String>,
    saves: BTreeMap<String, Slot<String>>,
    #[serde(default)]
    settings: Settings,
    actions: Vec<String>,
    input: Vec<Span>,
    /// By place in `input`, where they are not the span before's, sustained.
    #[serde(default)]
    surroundings: BTreeMap<usize, Surroundings>,
    /// The state, and the progress of a restart.
    edits: BTreeMap<u64, (String, Option<String>)>,
    checks: BTreeMap<u64, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_draw: Option<f32>,
}

/// What can be learnt of a file at no cost in memory.
#[derive(Deserialize)]
struct Outline {
    #[serde(default)]
    actions: Vec<IgnoredAny>,
    #[serde(default)]
    input: Vec<IgnoredAny>,
}

fn check_length(spans: usize, ticks: u64) -> Result<()> {
    ensure!(spans <= MAX_SPANS, "its input changes {spans} times; the limit is {MAX_SPANS}");
    ensure!(ticks <= MAX_TICKS, "it is {ticks} ticks long; the limit is {MAX_TICKS}");
    Ok(())
}

/// A hash as every command prints it.
pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

impl Replay {
    pub fn write(&self, path: &Path) -> Result<()> {
        let written = self.text().and_then(|text| Ok(user_file::replace(path, text.as_bytes())?));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// What [`write`](Self::write) writes. A run that is too long to be read back is refused.
    pub fn text(&self) -> Result<String> {
        check_length(self.input.spans().count(), self.input.ticks())?;
        let span = |(frame, ticks): (InputFrame, u64)| {
            let used = frame.players.iter().rposition(|player| *player != PlayerInput::default()).map_or(0, |n| n + 1);
            (ticks, frame.players[..used].iter().map(|it| (it.held, it.pressed, it.released, it.stick)).collect())
        };
        let edit = |(&tick, edit): (&u64, &Edit)| {
            (tick, (BASE64.encode(&edit.state), edit.restart.as_ref().map(|it| BASE64.encode(it))))
        };
        let (mut surroundings, mut expected) = (BTreeMap::new(), Surroundings::default());
        for (place, (frame, _)) in self.input.spans().enumerate() {
            surroundings.extend((frame.around != expected).then_some((place, frame.around)));
            expected = frame.around.sustained();
        }
        let slots = self.origin.saves.slots.iter();
        let file = File {
            hotsplice_replay: VERSION,
            game: self.game.clone(),
            seed: self.origin.seed,
            start: self.origin.start.clone(),
            saves: slots.map(|(name, slot)| (name.clone(), slot.read(|bytes| Some(BASE64.encode(bytes))))).collect(),
            settings: self.origin.saves.settings.clone(),
            surroundings,
            actions: self.actions.iter().map(str::to_owned).collect(),
            input: self.input.spans().map(span).collect(),
            edits: self.edits.iter().map(edit).collect(),
            checks: self.checks.iter().map(|(&tick, &hash)| (tick, hash_text(hash))).collect(),
            last_draw: self.last_draw,
        };
        let text = serde_json::to_string(&file)? + "\n";
        ensure!(text.len() <= MAX_FILE_BYTES, bounded::too_large(MAX_FILE_BYTES));
        Ok(text)
    }

    pub fn read(path: &Path) -> Result<Replay> {
        let bytes = bounded::read(path, MAX_FILE_BYTES).with_context(|| format!("cannot read {}", path.display()))?;
        let text = text_file::json_text(path.display(), &bytes).map_err(|error| anyhow!(error));
        text.and_then(|text| Replay::parse(&text)).with_context(|| format!("{} is not a usable replay", path.display()))
    }

    /// From the text of a file.
    pub fn parse(text: &str) -> Result<Replay> {
        #[derive(Deserialize)]
        struct Head {
            hotsplice_replay: u32,
        }
        let version = serde_json::from_str::<Head>(text)?.hotsplice_replay;
        if version > VERSION {
            bail!("it has format {version}, and this build reads up to {VERSION}; use a newer build");
        }
        let Outline { actions, input } = serde_json::from_str(text)?;
        ensure!(actions.len() <= MAX_ACTIONS, "it has {} actions; the limit is {MAX_ACTIONS}", actions.len());
        check_length(input.len(), 0)?;
        let file: File = serde_json::from_str(text)?;
        let (mut input, mut around) = (InputLog::default(), Surroundings::default());
        for (place, (ticks, players)) in file.input.into_iter().enumerate() {
            ensure!(players.len() <= PLAYERS, "span {place} has {} players; the limit is {PLAYERS}", players.len());
            around = file.surroundings.get(&place).copied().unwrap_or(around.sustained());
            let mut frame = InputFrame { around, ..InputFrame::default() };
            for (slot, (held, pressed, released, stick)) in players.into_iter().enumerate() {
                frame.players[slot] = PlayerInput { held, pressed, released, stick };
            }
            input.push(frame, ticks);
        }
        check_length(input.spans().count(), input.ticks())?;
        let decoded = |slot: Slot<String>| slot.read(|text| Some(BASE64.decode(text).ok()?.into()));
        let slots = file.saves.into_iter().map(|(name, slot)| (name, decoded(slot))).collect();
        let edits = file.edits.into_iter().map(|(tick, (state, restart))| {
            let decode = |text| BASE64.decode(text).with_context(|| format!("the edit at tick {tick} is not base64"));
            Ok((tick, Edit { state: decode(state)?, restart: restart.map(decode).transpose()? }))
        });
        let checks = file.checks.into_iter().map(|(tick, text)| {
            Ok((tick, u64::from_str_radix(&text, 16).with_context(|| format!("the check at tick {tick} is no hash"))?))
        });
        Ok(Replay {
            game: file.game,
            origin: Origin {
                seed: file.seed,
                start: file.start,
                saves: Profile { slots, settings: file.settings, ..Profile::default() },
            },
            actions: Actions::default()
                .with(file.actions.iter().map(String::as_str))
                .map_err(|error| anyhow!(error))?,
            input,
            edits: edits.collect::<Result<_>>()?,
            checks: checks.collect::<Result<_>>()?,
            last_draw: file.last_draw.map(|blend| blend.clamp(0.0, 1.0)),
        })
    }
}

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
        write!(f, "the game has changed under this replay: it differs from the recording by tick {}", self.0)
    }
}

impl std::error::Error for Drift {}

impl Playback {
    pub fn new(replay: Replay, plugin: &Plugin, assets: Arc<Assets>) -> Result<Playback> {
        let game = plugin.describe()?;
        if game.name != replay.game {
            bail!("the replay is of the game `{}`, and this is `{}`", replay.game, game.name);
        }
        let stage =
            Stage { origin: Arc::new(replay.origin.clone()), actions: replay.actions.clone(), ..Stage::default() };
        let sim = Sim::start(plugin, stage.refitted(&game, assets).map_err(|error| anyhow!(error))?)?;
        let mut playback = Playback { sim, replay, drift: None };
        playback.arrive()?;
        Ok(playback)
    }

    pub fn is_over(&self) -> bool {
        self.sim.tick() >= self.replay.input.ticks()
    }

    pub fn step(&mut self) -> Result<Output> {
        let tick = self.sim.tick();
        let output = self.sim.step(&self.replay.input.at(tick)).with_context(|| format!("tick {} failed", tick + 1))?;
        self.arrive()?;
        Ok(output)
    }

    fn arrive(&mut self) -> Result<()> {
        let tick = self.sim.tick();
        if let Some(Edit { restart, state }) = self.replay.edits.get(&tick) {
            if let Some(progress) = restart.clone() {
                let was = &self.sim;
                self.sim = Sim::restart(was.plugin(), was.stage().clone(), tick, was.saves().clone(), progress)?;
            }
            self.sim.load(state).with_context(|| format!("the state edit at tick {tick} no longer fits the game"))?;
        }
        if self.drift.is_none()
            && self.replay.checks.contains_key(&tick)
            && self.replay.checks[&tick] != self.sim.hash()?
        {
            self.drift = Some(tick);
            eprintln!("error: {}", Drift(tick));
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
            self.step()?;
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
        Ok(writeln!(std::io::stdout(), "tick {} hash {}", self.sim.tick(), hash_text(self.sim.hash()?))?)
    }
}
