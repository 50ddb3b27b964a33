//! Scenarios: a small room, a start, input, and what must hold. `docs/lab.md` has the format.
//!
//! A scenario runs the real game through the same [`Sim::step`](hotsplice_sim::Sim::step) as the window does, and
//! knows it only by its actions and readouts.

mod condition;
mod filmstrip;
mod folder;
mod pins;
mod room;
mod run;
mod script;
mod vocabulary;

pub use condition::Condition;
pub use filmstrip::Filmstrip;
pub use folder::list_files;
pub use pins::Pins;
pub use room::Legend;
pub use run::Outcome;
pub use vocabulary::Vocabulary;

use anyhow::{Context, Result, anyhow, bail};
use hotsplice_assets::Files;
use hotsplice_files::text_file;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::{fs, path::Path, sync::Arc, time::Duration};
use toml::Spanned;

const LEGEND: &str = "legend.toml";

pub struct Scenario {
    /// `file/table`, after any subfolders.
    pub name: String,
    /// Its rooms, as the maps that the game finds among its assets.
    pub rooms: Files,
    pub seed: u64,
    /// It asks for a filmstrip even when it passes.
    pub film: bool,
    /// The tuning that is laid over the game's. It is `None` if the scenario plays the game's tuning as it is.
    pub pins: Option<Arc<Pins>>,
    file: String,
    start: BTreeMap<String, String>,
    /// Repeated for as long as the scenario runs.
    frames: Vec<Duration>,
    script: Vec<script::Line>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    room: Option<String>,
    #[serde(default)]
    rooms: BTreeMap<String, String>,
    #[serde(default)]
    objects: BTreeMap<char, toml::Table>,
    #[serde(default)]
    start: BTreeMap<String, String>,
    #[serde(default)]
    seed: u64,
    frame_ms: Option<FrameLengths>,
    #[serde(default)]
    film: bool,
    pinned: Option<bool>,
    script: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a number of milliseconds, or a list of them")]
enum FrameLengths {
    Even(f64),
    Uneven(Vec<f64>),
}

/// Every scenario of every `.toml` file in a folder and its subfolders, by file and then in the file's order.
pub fn read_folder(folder: &Path) -> Result<Vec<Scenario>> {
    let paths =
        list_files(folder, "toml").with_context(|| format!("cannot read the scenarios in {}", folder.display()))?;
    let (pins, mut all) = (Arc::new(Pins::read(folder)?), Vec::new());
    for path in paths.iter().filter(|path| !path.ends_with(LEGEND) && !path.starts_with(folder.join(pins::FOLDER))) {
        let subfolder = path.strip_prefix(folder)?.parent().unwrap_or(Path::new(""));
        // A subfolder without a legend takes the nearest one above it.
        let with_legend = subfolder.ancestors().map(|it| folder.join(it)).find(|it| it.join(LEGEND).exists());
        let legend = Legend::read(with_legend.as_deref().unwrap_or(folder))?;
        let prefix: String = subfolder.iter().map(|name| format!("{}/", name.display())).collect();
        for scenario in parse(path, &read_text(path)?, &legend)? {
            let pins = scenario.pins.is_some().then(|| pins.clone());
            all.push(Scenario { name: format!("{prefix}{}", scenario.name), pins, ..scenario });
        }
    }
    Ok(all)
}

/// The scenarios in a text, which `path` names in errors.
pub fn parse(path: &Path, text: &str, legend: &Legend) -> Result<Vec<Scenario>> {
    let mut all: Vec<_> = from_toml::<BTreeMap<String, Written>>(path, text)?.into_iter().collect();
    all.sort_by_key(|(_, written)| written.script.span().start);
    let (file, stem) = (path.display().to_string(), path.file_stem().unwrap_or_default().display());
    let scenario = |(name, written): (String, Written)| {
        let span = written.script.span();
        // TOML drops a line break straight after the opening quotes.
        let opens_alone = text[span.clone()].lines().next().is_some_and(|line| line.len() == 3);
        let first_line = text_file::line_of(text, Some(span)) + usize::from(opens_alone);
        let script = script::parse(written.script.get_ref(), first_line)
            .map_err(|(line, cause)| anyhow!("{file}:{line}: {cause}"))?;
        let millis = match written.frame_ms {
            None => vec![1000.0 / 60.0],
            Some(FrameLengths::Even(millis)) => vec![millis],
            Some(FrameLengths::Uneven(millis)) => millis,
        };
        if millis.is_empty() || !millis.iter().all(|millis| (1.0..=1000.0).contains(millis)) {
            bail!("{file}: [{name}]: each frame_ms must be 1 to 1000");
        }
        let mut start = if written.room.is_some() { legend.start.clone() } else { BTreeMap::new() };
        start.extend(written.start);
        let drawings = written.room.map(|room| (room::MAIN.to_owned(), room)).into_iter().chain(written.rooms);
        let rooms =
            drawings.map(|(stem, drawing)| legend.map(&stem, &drawing, &written.objects)).collect::<Result<_>>();
        Ok(Scenario {
            rooms: rooms.with_context(|| format!("{file}: [{name}]"))?,
            name: format!("{stem}/{name}"),
            seed: written.seed,
            film: written.film,
            pins: written.pinned.unwrap_or(true).then(Arc::default),
            file: file.clone(),
            start,
            frames: millis.iter().map(|millis| Duration::from_nanos((millis * 1e6).ceil() as u64)).collect(),
            script,
        })
    };
    all.into_iter().map(scenario).collect()
}

impl Scenario {
    pub fn start(&self) -> Vec<(String, String)> {
        self.start.clone().into_iter().collect()
    }
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    text_file::script_text(path.display(), &bytes).map_err(anyhow::Error::msg)
}

fn from_toml<T: serde::de::DeserializeOwned>(path: &Path, text: &str) -> Result<T> {
    toml::from_str(text)
        .map_err(|error| anyhow!("{}:{}: {}", path.display(), text_file::line_of(text, error.span()), error.message()))
}
