//! Sheets of single-frame clips, each written out as a grid of palette letters.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::palette::Palette;
use crate::{
    canvas::Canvas,
    sheet::{Clip, Sheet},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    origin: [i32; 2],
    /// The blank rows above each grid.
    #[serde(default)]
    headroom: i32,
    #[serde(rename = "still")]
    stills: Vec<Still>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Still {
    name: String,
    grid: String,
    /// How many rows of the headroom this grid takes, for an accent.
    #[serde(default)]
    rise: i32,
}

pub fn sheet(path: &Path, palette: &Palette) -> Result<Sheet> {
    let file: File = super::read_toml(path)?;
    let mut clips = Vec::new();
    for still in &file.stills {
        let grid = palette.grid(&still.grid).with_context(|| format!("{}: still `{}`", path.display(), still.name))?;
        let top = file.headroom - still.rise;
        ensure!(top >= 0, "{}: still `{}` rises above the headroom", path.display(), still.name);
        let mut picture = Canvas::new(grid[0].len() as i32, top + grid.len() as i32);
        for (y, row) in (top..).zip(&grid) {
            for (x, ink) in (0..).zip(row).filter_map(|(x, ink)| Some((x, (*ink)?))) {
                palette.draw(&mut picture, x, y, ink);
            }
        }
        clips.push(Clip::drawn(&still.name, false, 1, 100, |_| picture.clone()));
    }
    Ok(Sheet { origin: file.origin, clips })
}
