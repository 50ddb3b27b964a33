//! A ledge that falls soon after it is stood on, and comes back.

use crate::ThingsTuning;
use crate::context::{ThingContext, set_solid};
use hotsplice_api::prelude::*;
use hotsplice_common::{RoomContext, layers};

/// How long the ledge takes to fall away, and to form again.
const FADE_SECS: f32 = 0.35;

#[derive(Serialize, Deserialize, Default, Clone, Copy)]
pub enum Crumble {
    #[default]
    Whole,
    Shaking {
        secs: f32,
    },
    Gone {
        secs: f32,
        left_secs: f32,
    },
}

impl Crumble {
    pub fn tick(
        &mut self,
        cx: &mut Context,
        this: &ThingContext,
        room: &mut RoomContext,
        tuning: &ThingsTuning,
    ) -> Result {
        *self = match *self {
            Crumble::Whole if room.heroes.iter().all(|hero| hero.ground != Some(this.body)) => return Ok(()),
            Crumble::Whole => {
                room.cue("crumble", this.area.center(), 1.0);
                Crumble::Shaking { secs: 0.0 }
            }
            Crumble::Shaking { secs } if secs < tuning.crumble_secs.x => {
                Crumble::Shaking { secs: secs + room.delta_secs }
            }
            Crumble::Shaking { .. } => {
                room.cue("debris", this.area.center(), 1.0);
                Crumble::Gone { secs: 0.0, left_secs: tuning.crumble_secs.y }
            }
            Crumble::Gone { left_secs: ..=0.0, .. } => Crumble::Whole,
            Crumble::Gone { secs, left_secs } => {
                Crumble::Gone { secs: secs + room.delta_secs, left_secs: left_secs - room.delta_secs }
            }
        };
        set_solid(cx, this.body, if matches!(self, Crumble::Gone { .. }) { 0 } else { layers::SOLID })
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext) {
        let (shift, gone) = match *self {
            Crumble::Whole => (Vec2::ZERO, 0.0),
            Crumble::Shaking { secs } => (vec2(vec2(1.4, 0.0).rotated(secs * 70.0).y.round(), 0.0), 0.0),
            Crumble::Gone { secs: secs @ ..FADE_SECS, .. } => (vec2(0.0, 300.0 * secs * secs), secs / FADE_SECS),
            // A faint trace stays, to show that the ledge will be back.
            Crumble::Gone { left_secs, .. } => (Vec2::ZERO, (left_secs / FADE_SECS).clamp(0.0, 0.85)),
        };
        let paint = Paint { dissolve: (gone * 255.0) as u8, ..Paint::default() };
        ThingContext { area: this.area.moved(shift), ..*this }.draw_block(canvas, "crumble", paint);
    }
}
