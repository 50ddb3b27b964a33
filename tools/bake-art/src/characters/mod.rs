//! Bakes every sprite sheet: the rigs and stills under `sprites/`, and the sheets that are drawn by code.

mod clip;
mod effects;
mod geometry;
mod icon;
mod impacts;
mod light;
mod paint;
mod palette;
mod relief;
mod rig;
mod scrap;
mod skeleton;
mod slashes;
mod stills;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::{Deserialize, de::DeserializeOwned};

use crate::sheet::Sheet;
use palette::Palette;

/// Bakes the sheets whose name `is_wanted` from the folder `sources` into `out/sprites`, and the icon.
pub fn bake(sources: &Path, out: &Path, is_wanted: &dyn Fn(&str) -> bool) -> Result<()> {
    let palette = Palette::load(&sources.join("palette.toml"))?;
    let bake = |name: &str, draw: &dyn Fn() -> Result<Sheet>| {
        if !is_wanted(&format!("sprites/{name}")) {
            return Ok(());
        }
        draw().and_then(|sheet| sheet.save(&out.join("sprites"), name)).with_context(|| format!("sheet `{name}`"))
    };
    for path in sorted_entries(sources)? {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            bake(&file, &|| rigged_sheet(&path, &palette))?;
        } else if let Some(name) = file.strip_suffix(".stills.toml") {
            bake(name, &|| stills::sheet(&path, &palette))?;
        } else if let Some(name) = file.strip_suffix(".relief.toml") {
            bake(name, &|| relief::sheet(&path))?;
        }
    }
    if is_wanted("icon") {
        icon::picture(&sources.join("icon.toml"), &palette)?.save(&out.join("icon.png"))?;
    }
    bake("effects", &|| Ok(effects::sheet()))?;
    bake("impacts", &|| Ok(impacts::sheet()))?;
    bake("slashes", &|| Ok(slashes::sheet()))?;
    bake("scrap", &|| Ok(scrap::sheet()))
}

/// A folder's `borrow.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Borrow {
    /// The sheet whose clips also pose this folder's rigs.
    clips_of: String,
}

/// One sheet from all the `*.clips.toml` that `folder` holds or borrows, each of which poses a `*.rig.toml` in it.
fn rigged_sheet(folder: &Path, palette: &Palette) -> Result<Sheet> {
    let mut paths = sorted_entries(folder)?;
    let borrow = folder.join("borrow.toml");
    if borrow.exists() {
        let lender = folder.with_file_name(read_toml::<Borrow>(&borrow)?.clips_of);
        paths.extend(sorted_entries(&lender).with_context(|| borrow.display().to_string())?);
    }
    let mut clips = Vec::new();
    for path in paths.iter().filter(|path| path.to_string_lossy().ends_with(".clips.toml")) {
        let file: clip::File = read_toml(path)?;
        let rig = rig::Rig::load(&folder.join(format!("{}.rig.toml", file.rig)), palette)?;
        for source in &file.clips {
            let place = || format!("{}: clip `{}`", path.display(), source.name);
            clips.push(source.bake(&rig, palette).with_context(place)?);
        }
    }
    Ok(Sheet { origin: [paint::REACH_PX; 2], clips }.cropped())
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>();
    let mut paths = list().with_context(|| format!("cannot list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let file = hotsplice_text::TextFile::new(&bytes);
    file.check(hotsplice_text::hash_comments(&file.text)).map_err(|it| anyhow::anyhow!(it.in_file(path.display())))?;
    toml::from_str(&file.text).with_context(|| path.display().to_string())
}
