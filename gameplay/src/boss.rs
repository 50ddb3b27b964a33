//! Connects the room's boss to the camera and to drawing.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_bosses::BossDrawContext;

impl Hotsplice {
    pub(crate) fn camera_bounds(&self) -> Rect {
        self.room
            .boss_slot
            .active_boss()
            .map_or(self.room.terrain.bounds, |boss| boss.camera_bounds(self.room.terrain.bounds))
    }

    pub(crate) fn boss_draw_context<'a>(&self, canvas: &Canvas, tuning: &'a Tuning, flash: f32) -> BossDrawContext<'a> {
        let is_moving = self.time.secs_at(0.0) < self.time.secs();
        BossDrawContext {
            tuning: tuning.boss(),
            secs: self.time.secs_at(canvas.blend()),
            blend: if is_moving { canvas.blend() } else { 1.0 },
            flash,
        }
    }
}
