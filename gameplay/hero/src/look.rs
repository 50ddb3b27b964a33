//! How the hero shows: its clip, its footfalls, its blade's arc, its guard and its own faint light.

use crate::cable::Line;
use crate::combat::Act;
use crate::{Hero, HeroContext, HeroTuning, Verb};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, AttackPhase, CYAN, CombatHit, Event, HitOutcome};
use hotsplice_kit::{Animation, approach};

const SHEET: &str = "sprites/hero.json";
const SLASHES: &str = "sprites/slashes.json";
/// The speed that the run clip's feet were keyed to.
const RUN_CLIP_SPEED: f32 = 190.0;
/// Slower than this up or down is the top of a jump.
const APEX_SPEED: f32 = 70.0;
const PLUMMET_SPEED: f32 = 430.0;
/// A landing slower than this does not show.
const SOFT_LANDING_SPEED: f32 = 120.0;
/// How long a gesture such as a throw shows, which is also the least time between two shots.
const FLOURISH_SECS: f32 = 0.24;

#[derive(Serialize, Deserialize)]
pub struct Appearance {
    animation: Animation,
    /// A gesture that shows in place of the movement's clip, and its time left.
    gesture: String,
    gesture_secs: f32,
    /// The way gone since the last footfall, rung or stroke.
    stride_px: f32,
    /// A box touches a slope with its corner. This is the drop from there to the ground under its middle.
    sink_px: f32,
    /// Towards the anchor, in radians.
    tilt: f32,
    /// How far it is drawn beyond an exit, now and a tick ago.
    coasted: Vec2,
    previous_coasted: Vec2,
}

impl Default for Appearance {
    fn default() -> Appearance {
        let (gesture, gesture_secs, stride_px, sink_px, tilt, coasted, previous_coasted) = Default::default();
        let animation = Animation::new("idle");
        Appearance { animation, gesture, gesture_secs, stride_px, sink_px, tilt, coasted, previous_coasted }
    }
}

impl Appearance {
    pub fn flourish(&mut self, clip: &str) {
        (self.gesture, self.gesture_secs) = (clip.to_owned(), FLOURISH_SECS);
        self.animation.restart(clip);
    }

    pub fn is_flourishing(&self, clip: &str) -> bool {
        self.gesture_secs > 0.0 && self.gesture == clip
    }

    pub fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Jumped { .. } => self.animation.restart("jump"),
            Event::WallJumped { .. } => self.animation.restart("wall_jump"),
            Event::Landed { speed, .. }
                if speed > SOFT_LANDING_SPEED && matches!(self.animation.clip(), "apex" | "fall" | "fast_fall") =>
            {
                self.animation.restart("land");
            }
            Event::HeroHurt { fatal: true, .. } => self.animation.restart("death"),
            Event::HeroHurt { lost_footing, .. } => {
                self.animation.restart(if lost_footing { "hurt" } else { "knocked" })
            }
            Event::Hit(CombatHit { to: ActorId::Hero, outcome: HitOutcome::Parried, .. }) => self.flourish("parry"),
            Event::Hit(CombatHit { to: ActorId::Hero, outcome: HitOutcome::Blocked, .. }) => self.flourish("block"),
            Event::Found { .. } => self.flourish("take"),
            _ => {}
        }
    }
}

impl Hero {
    /// While the curtain closes it goes on through an exit, or falls, in picture only.
    pub fn coast(&mut self, view: &View, secs: f32) {
        self.look.previous_coasted = self.look.coasted;
        if self.verb.state() != Verb::Hurt {
            self.look.coasted += self.mover.velocity * secs;
        }
        self.look.animation.advance(view, SHEET, secs);
    }

    /// It is using something.
    pub fn reach_out(&mut self) {
        self.look.flourish("interact");
    }

    fn clip(&self, view: &View, across: f32) -> (&'static str, f32) {
        let (velocity, animation) = (self.mover.velocity, &self.look.animation);
        let plays = |clip: &str| animation.clip() == clip && !animation.is_over(view, SHEET);
        let is_low = self.mover.size().y < 2.0 * self.mover.size().x;
        match (&self.act, self.verb.state()) {
            (Act::Guard, _) => (if is_low { "guard_low" } else { "guard" }, 1.0),
            (Act::Repair { .. }, _) => ("repair", 1.0),
            (Act::Staggered { .. }, _) => ("knocked", 1.0),
            (_, Verb::Reel) => ("reel", 1.0),
            (_, Verb::Swing) => ("swing", 1.0),
            (_, Verb::Dash) => ("dash", 1.0),
            _ if !is_low && matches!(self.cable.line, Line::Pulling { .. } | Line::Taut { .. }) => ("pull", 1.0),
            (_, Verb::Stand) if self.pushing => ("push", 1.0),
            (_, Verb::Stand) if velocity.x * across < 0.0 || (plays("turn") && across != 0.0) => ("turn", 1.0),
            (_, Verb::Stand) if plays("land") => ("land", if across == 0.0 { 1.0 } else { 2.5 }),
            (_, Verb::Stand) if velocity.x != 0.0 => ("run", (velocity.x.abs() / RUN_CLIP_SPEED).max(0.5)),
            (_, Verb::Stand) => ("idle", 1.0),
            (_, Verb::Crouch) if velocity.x != 0.0 => ("crouch_walk", 1.0),
            (_, Verb::Crouch) => ("crouch", 1.0),
            (_, Verb::Slide) => ("slide", 1.0),
            (_, Verb::Air | Verb::Swim) if is_low => ("crouch", 1.0),
            (_, Verb::Air) if velocity.y < -APEX_SPEED => {
                (if animation.clip() == "wall_jump" { "wall_jump" } else { "jump" }, 1.0)
            }
            (_, Verb::Air) if velocity.y < APEX_SPEED => ("apex", 1.0),
            (_, Verb::Air) => (if velocity.y < PLUMMET_SPEED { "fall" } else { "fast_fall" }, 1.0),
            (_, Verb::WallSlide) => ("wall_slide", 1.0),
            (_, Verb::Climb) => ("climb", if velocity.y == 0.0 { 0.0 } else { -velocity.y.signum() }),
            (_, Verb::Swim) => (if across == 0.0 { "tread" } else { "swim" }, 1.0),
            (_, Verb::Hurt) => ("hurt", 1.0),
        }
    }

    pub(crate) fn animate(&mut self, view: &View, tick: &mut HeroContext) -> Result {
        let (secs, (mut clip, mut rate)) = (tick.delta_secs, self.clip(view, tick.intent.across));
        self.look.gesture_secs = (self.look.gesture_secs - secs).max(0.0);
        // A gesture is made standing, and would skate at a run.
        let gestures = self.look.gesture_secs > 0.0
            && matches!(clip, "idle" | "jump" | "apex" | "fall" | "guard" | "pull" | "land");
        if let Act::Strike(strike) = &self.act {
            let (phase, part) = strike.progress(tick.tuning.attacks.get(&strike.name));
            let (first, count) = [(0, 2.0), (2, 3.0), (5, 3.0), (7, 0.0)][phase as usize];
            self.look.animation.play(&strike.name);
            self.look.animation.hold(first + (part * count) as u32);
            clip = "";
        } else if gestures {
            self.look.animation.play(&self.look.gesture);
            (clip, rate) = ("", view.clip(SHEET, &self.look.gesture).secs / FLOURISH_SECS);
        } else {
            self.look.animation.play(clip);
        }
        self.look.animation.advance(view, SHEET, secs * rate);

        let (mover, look) = (&self.mover, &mut self.look);
        let (at, facing) = (mover.position, mover.facing);
        let stride = match clip {
            "run" | "push" => Some((46.0, "step", at)),
            "climb" => Some((22.0, "climb", at)),
            "swim" => Some((55.0, "swim", at)),
            "wall_slide" => Some((14.0, "scrape", at + vec2(facing * mover.size().x / 2.0, 0.0))),
            "dash" | "reel" => Some((10.0, "streak", mover.area().center())),
            _ => None,
        };
        look.stride_px += mover.velocity.length() * secs;
        match stride {
            Some((length, ..)) if look.stride_px < length => {}
            stride => {
                look.stride_px = 0.0;
                stride.into_iter().for_each(|(_, cue, at)| tick.room.cue(cue, at, facing));
            }
        }

        let reach = mover.size().x / 2.0 + 1.0;
        let mut sink = 0.0;
        if mover.ground.is_some_and(|ground| ground.normal.x != 0.0 || look.sink_px > 0.0) {
            let below = view.cast_ray(at - vec2(0.0, 0.5), vec2(0.0, reach), mover.filter())?;
            sink = below.map_or(0.0, |hit| (hit.fraction * reach - 0.5).max(0.0));
        }
        look.sink_px = approach(look.sink_px, sink, 120.0 * secs);
        // Up to 45°, the sine is near enough to the angle.
        let tilt = match self.verb.state() {
            Verb::Reel | Verb::Swing => (self.cable.tip - mover.area().center()).normalized().x,
            Verb::Slide => mover.ground.map_or(0.0, |ground| ground.normal.x),
            _ => 0.0,
        };
        look.tilt = approach(look.tilt, tilt, 12.0 * secs);
        Ok(())
    }

    /// `flash` is the option's strength, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, tuning: HeroTuning, flash: f32, secs: f32) -> Result {
        let feet = canvas.pose(self.mover.body)?.0 + canvas.between(self.look.previous_coasted, self.look.coasted);
        let (facing, tilt, middle) = (self.mover.facing, self.look.tilt, vec2(0.0, -self.mover.size().y / 2.0));
        // It turns about its middle, but a slide lies along the ground.
        let turns_about = if self.verb.state() == Verb::Slide { Vec2::ZERO } else { middle };
        let at = feet + turns_about - turns_about.rotated(tilt) + vec2(0.0, self.look.sink_px.round());
        let hand = match self.look.animation.clip() {
            "swing" => vec2(0.0, -38.0),
            "reel" => vec2(4.0, -34.0),
            _ => vec2(8.0, middle.y * 1.33),
        };
        self.draw_cable(canvas, at + (hand * vec2(facing, 1.0)).rotated(tilt), secs);

        let is_struck = self.look.animation.clip() == "hurt" || matches!(self.act, Act::Staggered { .. });
        let is_faint = !is_struck && self.timers.immune.is_running() && ((secs * 12.0) as u32).is_multiple_of(2);
        let paint = Paint {
            flash: Color::WHITE.faded(if is_struck { 0.6 * flash } else { 0.0 }),
            ..Color::WHITE.faded(if is_faint { 0.8 - 0.4 * flash } else { 1.0 }).into()
        };
        let (frame, style) = (
            self.look.animation.frame(canvas, SHEET),
            Style { scale: vec2(facing, 1.0), angle: tilt, paint, ..Style::default() },
        );
        if self.verb.state() == Verb::Dash {
            for ghost in 1..4 {
                let paint = Paint { flash: rgb(0xff46a0), ..Paint::glowing(Color::WHITE.faded(0.5 / ghost as f32)) };
                canvas.sprite_with(frame, at - vec2(facing * 11.0 * ghost as f32, 0.0), Style { paint, ..style });
            }
        }
        canvas.sprite_with(frame, at, style);
        match &self.act {
            Act::Strike(strike) => {
                let attack = tuning.attacks.get(&strike.name);
                let frame = match strike.progress(attack) {
                    (AttackPhase::Active, part) => Some((part * 3.0) as u32),
                    (AttackPhase::Recovery, ..0.3) => Some(3),
                    _ => None,
                };
                if let Some(frame) = frame {
                    let style = Style { scale: vec2(facing, 1.0), ..Style::default() };
                    canvas.sprite_with(canvas.frame(SLASHES, &strike.name, ClipAt::Frame(frame)), feet, style);
                    attack.hitboxes.iter().for_each(|hitbox| canvas.hitbox(hitbox.at(feet, facing)));
                }
            }
            Act::Guard => self.draw_guard(canvas, feet + middle, tuning.combat.guard_cone_degrees.to_radians()),
            Act::Repair { secs } => {
                let turn = std::f32::consts::TAU * secs / tuning.combat.repair_secs;
                arc(canvas, feet + middle, 24.0, (-std::f32::consts::FRAC_PI_2, turn), 1.0, 1.0, rgb(0xff7ab8));
            }
            Act::None | Act::Staggered { .. } => {}
        }
        canvas.light(Light { intensity: 0.16, ..Light::point(feet + middle, 72.0, rgb(0xffd9ec)) });
        canvas.hitbox(Rect::standing(feet, self.mover.size()));
        Ok(())
    }

    /// The arc is the cone that it covers. It is thick and white while it parries.
    fn draw_guard(&self, canvas: &mut Canvas, center: Vec2, cone: f32) {
        let (width, color) = if self.timers.parry.is_running() { (3.0, Color::WHITE) } else { (1.0, CYAN.faded(0.8)) };
        arc(canvas, center, self.mover.size().y / 3.0 + 11.0, (-cone / 2.0, cone), self.mover.facing, width, color);
    }
}

fn arc(
    canvas: &mut Canvas,
    center: Vec2,
    radius: f32,
    (from, turn): (f32, f32),
    facing: f32,
    width: f32,
    color: Color,
) {
    const SEGMENTS: u32 = 14;
    let point =
        |n: u32| center + vec2(radius, 0.0).rotated(from + turn * n as f32 / SEGMENTS as f32) * vec2(facing, 1.0);
    (0..SEGMENTS).for_each(|n| canvas.line(point(n), point(n + 1), width, Paint::glowing(color)));
}
