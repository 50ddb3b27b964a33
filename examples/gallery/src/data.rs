//! Data files, in two ways: a text that the game parses itself, and TOML that the host checks against a type.

use crate::{Example, PALE, Tuning};
use hotsplice_api::prelude::*;

tuning! {
    /// An entry of `assets/tiles.toml`, which `Tuning` names with `#[data("tiles")]`.
    pub struct Tile { letter: String, color: Color }
}

#[derive(Serialize, Deserialize)]
pub struct Level {
    rows: Vec<String>,
}

impl Example for Level {
    const HINT: &str = "Edit assets/level.txt or assets/tiles.toml.";

    fn start(cx: &mut Context) -> Result<Level> {
        Ok(Level { rows: cx.read_text("level.txt")?.lines().map(str::to_owned).collect() })
    }

    /// The host calls this after each edit, so the level follows its file.
    fn refresh(&mut self, cx: &mut Context) -> Result {
        *self = Level::start(cx)?;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        for (y, row) in self.rows.iter().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                if let Some(tile) = tuning.tiles.values().find(|tile| tile.letter.starts_with(letter)) {
                    canvas.rect(rect(24.0 + 18.0 * x as f32, 44.0 + 18.0 * y as f32, 17.0, 17.0), tile.color);
                }
            }
        }
        for (index, (name, tile)) in tuning.tiles.iter().enumerate() {
            let at = vec2(60.0 + 130.0 * index as f32, 226.0);
            let style = TextStyle { scale: 2.0, ..TextStyle::default() };
            canvas.colored_text(&[(&tile.letter, tile.color), (" ", PALE), (name, PALE)], at, style);
        }
        Ok(())
    }
}
