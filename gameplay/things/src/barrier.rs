//! A signal barrier: a wall to everything but a dash.

use crate::Show;
use crate::thing::{Spot, set_solid};
use hotsplice_api::prelude::*;
use hotsplice_common::{Scene, layers};

#[derive(Serialize, Deserialize)]
pub struct Barrier;

impl Barrier {
    pub fn tick(&self, cx: &mut Context, spot: &Spot, scene: &mut Scene) -> Result {
        set_solid(cx, spot.body, if spot.is_live { layers::BARRIER } else { 0 })?;
        let (hero, last_step) = (scene.hero.area, scene.hero.velocity * -scene.secs);
        if spot.is_live && spot.area.overlaps(hero) && !spot.area.overlaps(hero.moved(last_step)) {
            scene.cue("barrier_pass", hero.center(), scene.hero.facing);
        }
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot, show: &Show) {
        let Rect { min, max } = spot.area;
        if spot.is_live {
            canvas.effect("shaders/barrier.wgsl", spot.area, [0.0, 0.0, 0.0, 0.0, show.secs, 0.0, 0.0, 0.0]);
            let radius = spot.area.size().length() / 2.0 + 30.0;
            canvas.light(Light { intensity: 0.45, ..Light::point(spot.area.center(), radius, rgb(0xc070ff)) });
        }
        let size = spot.area.size();
        let ends = if size.y >= size.x {
            [rect(min.x, min.y, size.x, 4.0), rect(min.x, max.y - 4.0, size.x, 4.0)]
        } else {
            [rect(min.x, min.y, 4.0, size.y), rect(max.x - 4.0, min.y, 4.0, size.y)]
        };
        for end in ends {
            canvas.rect(end.grown(1.0), rgb(0x2a2440));
            canvas
                .rect(end.grown(-1.0), if spot.is_live { Paint::glowing(rgb(0xe8c0ff)) } else { rgb(0x55547a).into() });
        }
    }
}
