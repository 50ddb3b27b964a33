//! A crate: it can be pushed and stood on, rides lifts, and floats.

use super::Scene;
use crate::{layers, tuning::WorldTuning};
use hotsplice_api::prelude::*;

pub const SIZE: Vec2 = vec2(24.0, 24.0);
/// Faster than this along the ground, it scrapes.
const SCRAPE_SPEED: f32 = 10.0;

#[derive(Serialize, Deserialize)]
pub struct Crate {
    /// Where it comes back to if it falls out of the room.
    pub home: Vec2,
}

pub fn add_body(cx: &mut Context, center: Vec2, tuning: &WorldTuning) -> Result<BodyId> {
    let settings = BodySettings {
        layers: layers::SOLID,
        rotates: false,
        friction: tuning.crate_friction,
        ..BodySettings::DYNAMIC
    };
    cx.add_body(center, Shape::rect(Rect::around(Vec2::ZERO, SIZE)), settings)
}

impl Crate {
    /// Gives the sound that it is making.
    pub fn tick(&self, cx: &mut Context, id: BodyId, scene: &Scene) -> Result<Option<&'static str>> {
        let (body, tuning) = (cx.body(id)?, scene.tuning);
        if !scene.bounds.grown(SIZE.y).contains(body.position) {
            cx.move_body(id, Motion::Teleport { to: self.home, velocity: Vec2::ZERO })?;
        }
        let sunk = (scene.water.depth(body.bounds.feet() - vec2(0.0, 1.0), scene.room_secs) / SIZE.y).min(1.0);
        let (gravity_scale, damping) = (1.0 - tuning.crate_buoyancy * sunk, tuning.crate_water_drag * sunk);
        cx.set_body_settings(
            id,
            BodySettings { gravity_scale, damping, friction: tuning.crate_friction, ..cx.body_settings(id)? },
        )?;

        let mut scrapes = false;
        if body.velocity.x.abs() > SCRAPE_SPEED {
            for floor in cx.contacts_of(id)?.iter().filter(|contact| contact.normal.y < -0.5) {
                scrapes |= (body.velocity.x - cx.body(floor.other)?.velocity.x).abs() > SCRAPE_SPEED;
            }
        }
        Ok(scrapes.then_some("sounds/crate_drag.wav"))
    }
}

pub fn draw(canvas: &mut Canvas, at: Vec2) {
    canvas.sprite(canvas.frame("sprites/crate.json", "idle", ClipAt::Frame(0)), at);
}
