//! Synthesises the game's effects, ambience and music from the TOML files under `sources/`.
//!
//! Randomness is seeded and every transcendental function comes from `libm`, so a source always gives the same
//! samples. `docs/game/sound-sources.md` is the manual.

mod curve;
mod effect;
pub mod file;
mod filter;
mod layer;
pub mod level;
mod mix;
mod notation;
mod random;
mod rate;
pub mod score;
mod signal;
mod space;
mod wave;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

pub use signal::{Frame, RATE_HZ};

/// One source file, and so one baked file.
pub struct Source {
    pub kind: Kind,
    pub name: String,
    pub path: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Effect,
    Ambience,
    Music,
}

/// The contents of a baked file.
pub struct Baked {
    pub bytes: Vec<u8>,
    /// The most that the limiter took off. More than a few decibels means the level asked for is too high.
    pub limited_db: f32,
}

/// The folder of sources in this checkout.
pub fn sources_dir() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("sources")
}

/// The folder of committed sounds in this checkout.
pub fn sounds_dir() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sounds")
}

/// Lists every source under `dir`, by kind and then by name. A kind's folder may be left out.
pub fn sources(dir: &Path) -> Result<Vec<Source>> {
    let mut found = Vec::new();
    for (kind, folder) in [(Kind::Effect, "effects"), (Kind::Ambience, "ambience"), (Kind::Music, "music")] {
        let folder = dir.join(folder);
        if dir.is_dir() && !folder.exists() {
            continue;
        }
        let entries = fs::read_dir(&folder).with_context(|| format!("cannot list {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths.sort();
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            found.push(Source { kind, name, path });
        }
    }
    Ok(found)
}

impl Source {
    /// Where the baked file goes, relative to the sounds folder.
    pub fn output(&self) -> String {
        match self.kind {
            Kind::Effect => format!("{}.wav", self.name),
            Kind::Ambience => format!("ambience/{}.ogg", self.name),
            Kind::Music => format!("music/{}.ogg", self.name),
        }
    }

    pub fn bake(&self) -> Result<Baked> {
        self.synthesise().with_context(|| format!("in {}", self.path.display()))
    }

    /// Reads a music source without synthesising it.
    pub fn score(&self) -> Result<score::Score> {
        read_toml(&self.path)
    }

    fn synthesise(&self) -> Result<Baked> {
        if self.kind != Kind::Music {
            return read_toml::<effect::Effect>(&self.path)?.bake(&self.name, self.kind);
        }
        let (score, instruments) = (self.score()?, self.path.with_file_name("../instruments.toml"));
        let (frames, limited_db) = mix::render(&score, &read_toml(&instruments)?)?;
        Ok(Baked { bytes: file::encode_ogg(&frames, score.quality)?, limited_db })
    }
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let file = hotsplice_text::TextFile::new(&bytes);
    file.check(hotsplice_text::hash_comments(&file.text)).map_err(|it| anyhow::anyhow!(it.in_file(path.display())))?;
    toml::from_str(&file.text).with_context(|| format!("cannot parse {}", path.display()))
}
