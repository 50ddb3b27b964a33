//! The materials that sprites are painted in, and the letters that stand for their tones in pixel grids.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::canvas::{CLEAR, Canvas, Rgba, rgb, shade};

pub const OUTLINE: Rgba = rgb(0x0b0818);

/// The four tones of a material, darkest first.
pub const DEEP: usize = 0;
pub const SHADE: usize = 1;
pub const BASE: usize = 2;
pub const LIGHT: usize = 3;

pub struct Palette(Vec<(String, Material)>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Material {
    tones: [u32; 4],
    /// One for each tone.
    letters: String,
    /// The share of its colour that the material emits.
    #[serde(default)]
    glow: f32,
}

/// One tone of one material.
#[derive(Clone, Copy)]
pub struct Ink {
    pub material: usize,
    pub tone: usize,
}

/// A pixel grid, row by row.
pub type Grid = Vec<Vec<Option<Ink>>>;

impl Palette {
    pub fn load(path: &Path) -> Result<Self> {
        let materials: BTreeMap<String, Material> = super::read_toml(path)?;
        let mut taken = String::from(".");
        for (name, material) in &materials {
            ensure!(material.letters.chars().count() == 4, "{}: `{name}` needs four letters", path.display());
            for letter in material.letters.chars() {
                ensure!(!taken.contains(letter), "{}: `{name}` reuses the letter `{letter}`", path.display());
                taken.push(letter);
            }
        }
        Ok(Self(materials.into_iter().collect()))
    }

    pub fn material(&self, name: &str) -> Result<usize> {
        let found = self.0.iter().position(|(known, _)| known == name);
        found.with_context(|| format!("palette.toml has no material `{name}`"))
    }

    /// Reads rows of letters, with `.` for an empty pixel.
    pub fn grid(&self, text: &str) -> Result<Grid> {
        let mut grid = Grid::new();
        for (row, line) in (1..).zip(text.split_whitespace()) {
            let inks = line.chars().map(|letter| match letter {
                '.' => Ok(None),
                _ => self.ink(letter).map(Some).with_context(|| format!("row {row}: palette.toml has no `{letter}`")),
            });
            let inks = inks.collect::<Result<Vec<_>>>()?;
            let width = grid.first().map_or(inks.len(), Vec::len);
            ensure!(inks.len() == width, "row {row} is {} wide, but the first row is {width}", inks.len());
            grid.push(inks);
        }
        ensure!(!grid.is_empty(), "the grid has no rows");
        Ok(grid)
    }

    pub fn colour(&self, ink: Ink) -> Rgba {
        rgb(self.0[ink.material].1.tones[ink.tone])
    }

    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32, ink: Ink) {
        let (material, colour) = (&self.0[ink.material].1, self.colour(ink));
        canvas.emit(x, y, colour, if material.glow > 0.0 { shade(colour, material.glow) } else { CLEAR });
    }

    fn ink(&self, letter: char) -> Option<Ink> {
        self.0.iter().enumerate().find_map(|(material, (_, source))| {
            Some(Ink { material, tone: source.letters.chars().position(|known| known == letter)? })
        })
    }
}
