//! The game's icon: one small grid of palette letters, enlarged without smoothing.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::palette::Palette;
use crate::canvas::Canvas;

const SIDE_PX: usize = 256;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    grid: String,
}

pub fn picture(path: &Path, palette: &Palette) -> Result<Canvas> {
    let file: File = super::read_toml(path)?;
    let grid = palette.grid(&file.grid).with_context(|| path.display().to_string())?;
    let mut picture = Canvas::new(SIDE_PX as i32, SIDE_PX as i32);
    for y in 0..SIDE_PX {
        let row = &grid[y * grid.len() / SIDE_PX];
        for x in 0..SIDE_PX {
            if let Some(ink) = row[x * row.len() / SIDE_PX] {
                // A desktop has no use for a glow map.
                picture.set(x as i32, y as i32, palette.colour(ink));
            }
        }
    }
    Ok(picture)
}
