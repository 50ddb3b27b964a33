//! How the hero's movement shows: its clip, its footfalls and its own faint light.

use super::{Hero, Verb};
use crate::Event;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Animation, Events};

const SHEET: &str = "sprites/hero.json";
/// The speed that the run clip's feet were keyed to.
const RUN_CLIP_SPEED: f32 = 190.0;
/// Slower than this up or down is the top of a jump.
const APEX_SPEED: f32 = 70.0;
const PLUMMET_SPEED: f32 = 430.0;
/// A landing slower than this does not show.
const SOFT_LANDING_SPEED: f32 = 120.0;

#[derive(Serialize, Deserialize)]
pub struct Appearance {
    animation: Animation,
    /// The way gone since the last footfall, rung or stroke.
    stride_px: f32,
    /// A box touches a slope with its corner. This is the drop from there to the ground under its middle.
    sink_px: f32,
}

impl Default for Appearance {
    fn default() -> Appearance {
        Appearance { animation: Animation::new("idle"), stride_px: 0.0, sink_px: 0.0 }
    }
}

impl Appearance {
    pub fn hear(&mut self, event: &Event) {
        match *event {
            Event::Jumped { .. } => self.animation.restart("jump"),
            Event::WallJumped { .. } => self.animation.restart("wall_jump"),
            Event::Landed { speed, .. }
                if speed > SOFT_LANDING_SPEED && !matches!(self.animation.clip(), "crouch" | "slide") =>
            {
                self.animation.restart("land");
            }
            Event::Hurt { .. } => self.animation.restart("hurt"),
            _ => {}
        }
    }
}

impl Hero {
    pub(super) fn animate(&mut self, view: &View, across: f32, secs: f32, events: &mut Events<Event>) -> Result {
        let (mover, verb, animation) = (&self.mover, self.verb.state(), &mut self.look.animation);
        let (velocity, showing) = (mover.velocity, animation.clip().to_owned());
        let plays = |clip: &str| showing == clip && !animation.is_over(view, SHEET);
        let is_low = mover.size().y < 2.0 * mover.size().x;
        let (clip, rate) = match verb {
            Verb::Stand if self.pushing => ("push", 1.0),
            Verb::Stand if velocity.x * across < 0.0 || (plays("turn") && across != 0.0) => ("turn", 1.0),
            Verb::Stand if plays("land") => ("land", if across == 0.0 { 1.0 } else { 2.5 }),
            Verb::Stand if velocity.x != 0.0 => ("run", (velocity.x.abs() / RUN_CLIP_SPEED).max(0.5)),
            Verb::Stand => ("idle", 1.0),
            Verb::Crouch if velocity.x != 0.0 => ("crouch_walk", 1.0),
            Verb::Crouch => ("crouch", 1.0),
            Verb::Slide => ("slide", 1.0),
            Verb::Air | Verb::Swim if is_low => ("crouch", 1.0),
            Verb::Air if velocity.y < -APEX_SPEED => (if showing == "wall_jump" { "wall_jump" } else { "jump" }, 1.0),
            Verb::Air if velocity.y < APEX_SPEED => ("apex", 1.0),
            Verb::Air => (if velocity.y < PLUMMET_SPEED { "fall" } else { "fast_fall" }, 1.0),
            Verb::WallSlide => ("wall_slide", 1.0),
            Verb::Climb => ("climb", if velocity.y == 0.0 { 0.0 } else { -velocity.y.signum() }),
            Verb::Swim => (if across == 0.0 { "tread" } else { "swim" }, 1.0),
            Verb::Hurt => ("hurt", 1.0),
        };
        animation.play(clip);
        animation.advance(view, SHEET, secs * rate);

        let (at, facing) = (mover.position, mover.facing);
        let stride = match clip {
            "run" | "push" => Some((46.0, Event::Stepped)),
            "climb" => Some((22.0, Event::Climbed)),
            "swim" => Some((55.0, Event::Stroked)),
            "wall_slide" => Some((14.0, Event::Scraped { at: at + vec2(facing * mover.size().x / 2.0, 0.0), facing })),
            _ => None,
        };
        self.look.stride_px += velocity.length() * secs;
        match stride {
            Some((length, _)) if self.look.stride_px < length => {}
            stride => {
                self.look.stride_px = 0.0;
                stride.into_iter().for_each(|(_, event)| events.emit(event));
            }
        }

        let reach = mover.size().x / 2.0 + 1.0;
        let below = view.cast_ray(at - vec2(0.0, 0.5), vec2(0.0, reach), mover.filter())?;
        let sink = below.filter(|_| mover.ground.is_some()).map_or(0.0, |hit| (hit.fraction * reach - 0.5).max(0.0));
        self.look.sink_px = hotsplice_kit::approach(self.look.sink_px, sink, 120.0 * secs);
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas) -> Result {
        let (at, _) = canvas.pose(self.mover.body)?;
        let flash = if self.verb.state() == Verb::Hurt { Color::WHITE.faded(0.7) } else { Color::CLEAR };
        // A slide lies along the ground. Up to 45°, the sine is near enough to the angle.
        let angle =
            self.mover.ground.filter(|_| self.verb.state() == Verb::Slide).map_or(0.0, |ground| ground.normal.x);
        let style = Style { scale: vec2(self.mover.facing, 1.0), angle, paint: Paint { flash, ..Paint::default() } };
        canvas.sprite_with(self.look.animation.frame(canvas, SHEET), at + vec2(0.0, self.look.sink_px.round()), style);
        canvas.light(Light {
            intensity: 0.16,
            ..Light::point(at - vec2(0.0, self.mover.size().y / 2.0), 72.0, rgb(0xffd9ec))
        });
        canvas.hitbox(Rect::standing(at, self.mover.size()));
        Ok(())
    }
}
