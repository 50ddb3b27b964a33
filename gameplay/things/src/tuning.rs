//! The tuning of things: `assets/tuning/things.toml`.

use hotsplice_api::prelude::*;
use hotsplice_common::Impact;

tuning! {
    pub struct ThingsTuning {
        /// The gravity on crates, dropped scrap and a swing, in px/s².
        gravity: f32 = 0..=4000,
        crate_friction: f32 = 0..=2,
        /// The lift on a sunken crate, as a multiple of its weight.
        crate_buoyancy: f32 = 0..=5,
        /// How fast water slows a crate, per second.
        crate_water_drag: f32 = 0..=20,
        door_secs: f32 = 0.02..=3,
        /// How long a crumbling ledge holds, and how long it is then gone.
        crumble_secs: Vec2 = 0.02..=20,
        /// How long a timed gust, or a timed or switched hazard, shows before it starts.
        warning_secs: f32 = 0..=3,
        /// A sign shows within this distance.
        sign_px: f32 = 0..=1000,
        /// Dropped scrap flies to the hero within the first distance, or within the second with the magnet module.
        scrap_reach_px: Vec2 = 0..=1000,
        hazard: Impact,
    }
}
