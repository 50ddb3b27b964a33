//! What the hero is given for one tick.

use crate::intent::Intent;
use crate::tuning::HeroTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{Module, Options, RoomContext};
use hotsplice_kit::terrain::Terrain;

/// The player's input, the room and the tuning, for one tick.
pub struct HeroContext<'a, 's> {
    pub intent: Intent,
    /// How far the feet are under water.
    pub depth: f32,
    pub delta_secs: f32,
    pub room: &'a mut RoomContext<'s>,
    pub surroundings: &'a Surroundings<'a>,
    pub tuning: HeroTuning<'a>,
}

impl HeroContext<'_, '_> {
    pub fn has(&self, flag: impl AsRef<str>) -> bool {
        self.room.flags.progress.has(flag)
    }

    pub fn uses(&self, module: Module) -> bool {
        self.room.flags.progress.uses(module)
    }

    pub fn cable_range_px(&self) -> f32 {
        self.tuning.tether.range_px * if self.uses(Module::Reach) { self.tuning.tether.reach_factor } else { 1.0 }
    }
}

/// The facts about the room that only the hero needs.
pub struct Surroundings<'a> {
    pub terrain: &'a Terrain,
    /// The wind or water current at the hero's position, in px/s.
    pub flow: Vec2,
    /// Whether nothing harmful ever reaches into an area.
    pub is_safe: &'a dyn Fn(Rect) -> bool,
    pub options: &'a Options,
    /// Whether the player has control. Without it, as in a scene, the hero cannot be hurt.
    pub has_control: bool,
}
