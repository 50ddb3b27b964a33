//! A crate: it can be pushed and stood on, rides lifts, and floats.

use crate::ThingsTuning;
use crate::context::ThingContext;
use hotsplice_api::prelude::*;
use hotsplice_common::{RoomContext, layers};

pub const SIZE: Vec2 = vec2(24.0, 24.0);
/// A crate makes a scraping sound when it slides faster than this.
const SCRAPE_SPEED: f32 = 10.0;

#[derive(Serialize, Deserialize)]
pub struct Crate {
    /// Where the crate respawns if it falls out of the room.
    pub home: Vec2,
}

pub fn settings(tuning: &ThingsTuning) -> BodySettings {
    BodySettings { layers: layers::SOLID, rotates: false, friction: tuning.crate_friction, ..BodySettings::DYNAMIC }
}

impl Crate {
    /// Returns the looping sound to play, if any.
    pub fn tick(
        &self,
        cx: &mut Context,
        this: &ThingContext,
        room: &mut RoomContext,
        tuning: &ThingsTuning,
    ) -> Result<Option<&'static str>> {
        let (id, body) = (this.body, cx.body(this.body)?);
        room.colliders.plate_weights.push(this.area);
        if !room.bounds.grown(SIZE.y).contains(body.position) {
            cx.move_body(id, Motion::Teleport { to: self.home, velocity: Vec2::ZERO })?;
        }
        let sunk = (room.water.depth(body.bounds.feet() - vec2(0.0, 1.0), room.elapsed_secs) / SIZE.y).min(1.0);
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
