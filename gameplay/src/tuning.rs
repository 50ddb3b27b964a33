//! The files in `assets/tuning/`.

use crate::{effects::EffectsTuning, hero::PlayerTuning};
use hotsplice_api::prelude::*;
use hotsplice_kit::CameraTuning;

tuning! {
    pub struct Tuning {
        player: PlayerTuning,
        camera: CameraTuning,
        world: WorldTuning,
        effects: EffectsTuning,
    }

    pub struct WorldTuning {
        /// On crates, in px/s².
        gravity: f32 = 0..=4000,
        crate_friction: f32 = 0..=2,
        /// The lift on a sunken crate, as a multiple of its weight.
        crate_buoyancy: f32 = 0..=5,
        /// How fast water slows a crate, per second.
        crate_water_drag: f32 = 0..=20,
        /// How long the curtain takes to close, and to open again.
        curtain_secs: f32 = 0.02..=1,
        /// How long a room's name shows.
        title_secs: f32 = 0..=10,
        /// How far away a machine can be heard.
        earshot_px: f32 = 1..=1000,
        music_volume: f32 = 0..=1,
        /// The share of that which is left under a menu.
        paused_volume: f32 = 0..=1,
        crossfade_secs: f32 = 0..=5,
    }
}
