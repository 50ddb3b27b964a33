//! A shutter, which is open while its condition holds. It never closes on the hero.

use crate::ThingsTuning;
use crate::context::{ThingContext, set_solid};
use hotsplice_api::prelude::*;
use hotsplice_common::{RoomContext, layers};
use hotsplice_kit::approach;

/// This much of an open door still shows in its frame.
const STUB_PX: f32 = 5.0;

#[derive(Serialize, Deserialize)]
pub struct Door {
    pub is_solid: bool,
    /// How far the door is closed, from 0 to 1.
    closed_share: f32,
    previous: f32,
}

impl Door {
    pub fn new(is_open: bool) -> Door {
        let closed_share = if is_open { 0.0 } else { 1.0 };
        Door { is_solid: !is_open, closed_share, previous: closed_share }
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        this: &ThingContext,
        room: &mut RoomContext,
        tuning: &ThingsTuning,
    ) -> Result {
        let is_solid = !this.is_enabled && (self.is_solid || !room.heroes.iter().any(|it| this.area.overlaps(it.area)));
        if is_solid != self.is_solid {
            self.is_solid = is_solid;
            set_solid(cx, this.body, if is_solid { layers::SOLID } else { 0 })?;
            room.cue(if is_solid { "shutter_close" } else { "shutter_open" }, this.area.feet(), 1.0);
        }
        self.previous = self.closed_share;
        self.closed_share = approach(self.closed_share, is_solid.into(), room.delta_secs / tuning.door_secs);
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext) {
        let (size, closed_share) =
            (this.area.size(), self.previous + (self.closed_share - self.previous) * canvas.blend());
        let length = |whole: f32| (STUB_PX + (whole - STUB_PX) * closed_share).round();
        let (size, clip) = if size.y >= size.x {
            (vec2(size.x, length(size.y)), "door")
        } else {
            (vec2(length(size.x), size.y), "door_flat")
        };
        ThingContext { area: Rect { max: this.area.min + size, ..this.area }, ..*this }.draw_block(
            canvas,
            clip,
            Paint::default(),
        );
    }
}
