//! The player's choices that reach into play.

use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Options {
    /// From 0.5 to 1.
    pub game_speed: f32,
    pub wide_parry: bool,
    pub no_damage: bool,
    /// Each from 0 to 1.
    pub shake: f32,
    pub flash: f32,
    pub rumble: f32,
}

impl Default for Options {
    fn default() -> Options {
        Options { game_speed: 1.0, wide_parry: false, no_damage: false, shake: 1.0, flash: 1.0, rumble: 1.0 }
    }
}
