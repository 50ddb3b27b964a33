//! The replay file: JSON with a run's start conditions and input, and hashes along the way to tell if the game has changed.

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hotsplice_api::{Slot, codec, tuning::Value};
use hotsplice_files::{bounded, text_file, user_file};
use hotsplice_input::{Actions, InputExtras, InputFrame, InputLog, MAX_ACTIONS, PLAYERS, PlayerInput};
use hotsplice_input::{SettingChanges, Settings};
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Snapshot, StartConditions};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::json;
use std::{collections::BTreeMap, path::Path, sync::LazyLock};

/// The longest replay, which is a week of play.
const MAX_TICKS: u64 = 7 * 24 * 3600 * 60;
/// Over nine hours of input that changes at every tick.
const MAX_SPANS: usize = 2_000_000;
const MAX_FILE_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub format: Format,
    pub game: String,
    pub start_conditions: StartConditions,
    /// The moment at which the run was joined, if it was not played from the start. The input before it is empty.
    pub joined_at: Option<Snapshot>,
    pub actions: Actions,
    pub input: InputLog,
    /// Changes of the state from outside. Each is made before the tick of its key runs.
    pub edits: BTreeMap<u64, Edit>,
    /// Settings that were changed from outside the game, as by F11, before the tick of their key.
    pub setting_changes: BTreeMap<u64, SettingChanges>,
    /// The hash after some of the ticks, and after their edits.
    pub checks: BTreeMap<u64, u64>,
    /// The run failed in a frame with this blend, so its end is drawn even without a window.
    pub last_draw: Option<f32>,
}

/// The version of a replay's file. The two differ in how the physics world is hashed, and in where F11 is recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    One = 1,
    #[default]
    Two = 2,
}

/// A change of the state from outside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// If this is set, the game first started again with this progress.
    pub restart: Option<Vec<u8>>,
    /// The state that the game had after the edit.
    pub state: Vec<u8>,
}

/// For so many ticks, each player's input. Idle players at the end are left out.
type Span = (u64, Vec<Player>);

/// What is held, pressed and released, the left stick, and unless they are at rest, the right stick and the triggers.
#[derive(Serialize, Deserialize)]
struct Player(
    u64,
    u64,
    u64,
    [i8; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<([i8; 2], [u8; 2])>,
);

impl From<&PlayerInput> for Player {
    fn from(&PlayerInput { held, pressed, released, stick, right_stick, triggers }: &PlayerInput) -> Player {
        Player(held, pressed, released, stick, Some((right_stick, triggers)).filter(|it| *it != Default::default()))
    }
}

/// It is written without the fields that have their defaults.
#[derive(Deserialize)]
#[serde(transparent)]
struct Surroundings(InputExtras);

impl Serialize for Surroundings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        static DEFAULTS: LazyLock<serde_json::Value> = LazyLock::new(|| json!(InputExtras::default()));
        let fields = json!(self.0);
        let changed = fields.as_object().into_iter().flatten().filter(|(name, value)| DEFAULTS[name] != **value);
        serializer.collect_map(changed)
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    hotsplice_replay: u32,
    game: String,
    seed: u64,
    start: BTreeMap<String, String>,
    saves: BTreeMap<String, Slot<String>>,
    #[serde(default)]
    settings: Settings,
    /// A snapshot, as `codec` bytes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    joined_at: Option<String>,
    actions: Vec<String>,
    input: Vec<Span>,
    /// By place in `input`, where they are not the span before's, sustained.
    #[serde(default)]
    surroundings: BTreeMap<usize, Surroundings>,
    /// The state, and the progress of a restart.
    edits: BTreeMap<u64, (String, Option<String>)>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    setting_changes: BTreeMap<u64, SettingChanges>,
    checks: BTreeMap<u64, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_draw: Option<f32>,
}

/// What can be learnt of a file at little cost in memory.
#[derive(Deserialize)]
struct Outline {
    #[serde(default)]
    actions: Vec<IgnoredAny>,
    #[serde(default)]
    input: Vec<IgnoredAny>,
    #[serde(default)]
    surroundings: BTreeMap<usize, WindowChange>,
}

/// Format 1 records F11 among the input of a span.
#[derive(Deserialize)]
struct WindowChange {
    fullscreen: Option<bool>,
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
            (ticks, frame.players[..used].iter().map(Player::from).collect())
        };
        let edit = |(&tick, edit): (&u64, &Edit)| {
            (tick, (BASE64.encode(&edit.state), edit.restart.as_ref().map(|it| BASE64.encode(it))))
        };
        let (mut surroundings, mut expected) = (BTreeMap::new(), InputExtras::default());
        for (place, (frame, _)) in self.input.spans().enumerate() {
            surroundings.extend((frame.extras != expected).then_some((place, Surroundings(frame.extras))));
            expected = frame.extras.sustained();
        }
        let slots = self.start_conditions.saves.slots.iter();
        let file = File {
            hotsplice_replay: self.format as u32,
            game: self.game.clone(),
            seed: self.start_conditions.seed,
            start: self.start_conditions.start.clone(),
            saves: slots.map(|(name, slot)| (name.clone(), slot.read(|bytes| Some(BASE64.encode(bytes))))).collect(),
            settings: self.start_conditions.saves.settings.clone(),
            joined_at: self.joined_at.as_ref().map(codec::encode).transpose()?.map(|bytes| BASE64.encode(bytes)),
            surroundings,
            actions: self.actions.iter().map(str::to_owned).collect(),
            input: self.input.spans().map(span).collect(),
            edits: self.edits.iter().map(edit).collect(),
            setting_changes: self.setting_changes.clone(),
            checks: self.checks.iter().map(|(&tick, &hash)| (tick, hash_text(hash))).collect(),
            last_draw: self.last_draw,
        };
        let text = serde_json::to_string(&file)? + "\n";
        ensure!(text.len() <= MAX_FILE_BYTES, bounded::too_large(MAX_FILE_BYTES));
        Ok(text)
    }

    pub fn read(path: &Path) -> Result<Replay> {
        let bytes = bounded::read(path, MAX_FILE_BYTES).with_context(|| format!("cannot read {}", path.display()))?;
        Replay::from_bytes(path, &bytes)
    }

    /// Reads a replay from the contents of the file at `path`.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Replay> {
        let text = text_file::json_text(path.display(), bytes).map_err(|error| anyhow!(error));
        text.and_then(|text| Replay::parse(&text)).with_context(|| format!("{} is not a usable replay", path.display()))
    }

    /// Reads a replay from the text of its file.
    pub fn parse(text: &str) -> Result<Replay> {
        #[derive(Deserialize)]
        struct Head {
            hotsplice_replay: u32,
        }
        let version = serde_json::from_str::<Head>(text)?.hotsplice_replay;
        let format = match version {
            0 | 1 => Format::One,
            2 => Format::Two,
            _ => bail!("it has format {version}, and this build reads up to 2; use a newer build"),
        };
        let Outline { actions, input, surroundings: windows } = serde_json::from_str(text)?;
        ensure!(actions.len() <= MAX_ACTIONS, "it has {} actions; the limit is {MAX_ACTIONS}", actions.len());
        check_length(input.len(), 0)?;
        let mut file: File = serde_json::from_str(text)?;
        let (mut input, mut extras) = (InputLog::default(), InputExtras::default());
        for (place, (ticks, players)) in file.input.into_iter().enumerate() {
            ensure!(players.len() <= PLAYERS, "span {place} has {} players; the limit is {PLAYERS}", players.len());
            extras = file.surroundings.get(&place).map_or(extras.sustained(), |it| it.0);
            let mut frame = InputFrame { extras, ..InputFrame::default() };
            for (slot, Player(held, pressed, released, stick, more)) in players.into_iter().enumerate() {
                let (right_stick, triggers) = more.unwrap_or_default();
                frame.players[slot] = PlayerInput { held, pressed, released, stick, right_stick, triggers };
            }
            if let Some(fullscreen) = windows.get(&place).and_then(|change| change.fullscreen) {
                let changes = file.setting_changes.entry(input.ticks()).or_default();
                changes.insert("fullscreen".to_owned(), Some(Value::Flag(fullscreen)));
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
        let joined_at = file.joined_at.map(|text| anyhow::Ok(codec::decode(&BASE64.decode(text)?)?));
        Ok(Replay {
            format,
            joined_at: joined_at.transpose().context("the moment that it begins at is damaged")?,
            setting_changes: file.setting_changes,
            game: file.game,
            start_conditions: StartConditions {
                seed: file.seed,
                start: file.start,
                saves: SaveData { slots, settings: file.settings, ..SaveData::default() },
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
