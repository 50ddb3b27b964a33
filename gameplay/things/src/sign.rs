//! A few words of advice, which the screens show when the hero is near. A lesson stays until its move is made.

use crate::context::ThingContext;
use crate::properties::text;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{LESSONS, RoomContext};

/// A lesson is dropped once the hero is this far from it.
const LESSON_PX: f32 = 420.0;
/// A plain sign stays while the hero is in the air this near it, so that a jump does not make it blink.
const JUMP_PX: f32 = 96.0;

#[derive(Serialize, Deserialize)]
pub struct Sign {
    pub key: String,
    /// The move that a lesson waits for. It is empty for a plain sign.
    until: String,
    pub is_shown: bool,
}

impl Sign {
    pub fn new(object: &Object) -> Result<Sign> {
        let until = text(object, "until");
        if !until.is_empty() && !LESSONS.contains(&until.as_str()) {
            return Err(Error::new(format!("`until` is `{until}`, not one of {}", LESSONS.join(", "))));
        }
        Ok(Sign { key: text(object, "text"), until, is_shown: false })
    }

    pub fn is_lesson(&self) -> bool {
        !self.until.is_empty()
    }

    /// A sign that is a point shows within `near_px`, and a rectangle while the hero touches it.
    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext, near_px: f32) {
        let (hero, area) = (room.hero.area, this.area);
        let is_near =
            if area.size() == Vec2::ZERO { (area.min - hero.center()).length() < near_px } else { area.overlaps(hero) };
        let stays = match self.is_lesson() {
            true => area.grown(LESSON_PX).overlaps(hero),
            false => room.hero.ground.is_none() && area.grown(JUMP_PX).overlaps(hero),
        };
        self.is_shown = this.is_enabled && (is_near || (self.is_shown && stays));
    }

    pub fn is_waiting_for(&self, lesson: &str) -> bool {
        self.is_shown && self.until == lesson
    }
}
