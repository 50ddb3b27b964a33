//! A signal barrier: a wall to everything but a dash.

use crate::ThingDrawContext;
use crate::context::{ThingContext, set_solid};
use hotsplice_api::prelude::*;
use hotsplice_common::{RoomContext, layers};

#[derive(Serialize, Deserialize)]
pub struct Barrier;

impl Barrier {
    pub fn tick(&self, cx: &mut Context, this: &ThingContext, room: &mut RoomContext) -> Result {
        set_solid(cx, this.body, if this.is_enabled { layers::BARRIER } else { 0 })?;
        let (hero, last_step) = (room.hero.area, room.hero.velocity * -room.delta_secs);
        if this.is_enabled && this.area.overlaps(hero) && !this.area.overlaps(hero.moved(last_step)) {
            room.cue("barrier_pass", hero.center(), room.hero.facing);
        }
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let Rect { min, max } = this.area;
        if this.is_enabled {
            canvas.effect("shaders/barrier.wgsl", this.area, [0.0, 0.0, 0.0, 0.0, drawing.secs, 0.0, 0.0, 0.0]);
            let radius = this.area.size().length() / 2.0 + 30.0;
            canvas.light(Light { intensity: 0.45, ..Light::point(this.area.center(), radius, rgb(0xc070ff)) });
        }
        let size = this.area.size();
        let ends = if size.y >= size.x {
            [rect(min.x, min.y, size.x, 4.0), rect(min.x, max.y - 4.0, size.x, 4.0)]
        } else {
            [rect(min.x, min.y, 4.0, size.y), rect(max.x - 4.0, min.y, 4.0, size.y)]
        };
        for end in ends {
            canvas.rect(end.grown(1.0), rgb(0x2a2440));
            canvas.rect(
                end.grown(-1.0),
                if this.is_enabled { Paint::glowing(rgb(0xe8c0ff)) } else { rgb(0x55547a).into() },
            );
        }
    }
}
