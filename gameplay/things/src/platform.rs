//! Lifts, pistons and trains. They keep to their timetable, whatever is in the way.

use crate::context::ThingContext;
use crate::cycle::Track;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{HeroInfo, RoomContext, layers};

const SHEET: &str = "sprites/machinery.json";
/// A lift that waits to be called comes to a hero who is this near its other end.
const CALL_PX: f32 = 110.0;

#[derive(Serialize, Deserialize)]
pub struct Platform {
    pub track: Track,
    kind: PlatformKind,
    one_way: bool,
    /// Whether the platform waits at each end until it is ridden or called.
    waits_for_call: bool,
    /// Whether the rider arrived on the platform, and so has to step off before it leaves again.
    has_delivered: bool,
}

#[derive(Serialize, Deserialize, PartialEq)]
enum PlatformKind {
    Lift,
    Piston,
    Train,
}

impl Platform {
    pub fn new(object: &Object) -> Platform {
        let [one_way, waits_for_call] = ["one_way", "call"].map(|name| object.properties.flag(name) == Some(true));
        let kind = match object.class.as_str() {
            "piston" => PlatformKind::Piston,
            "train" => PlatformKind::Train,
            _ => PlatformKind::Lift,
        };
        let mut track = Track::new(object);
        if waits_for_call {
            track.route.wait_secs = track.route.wait_secs.max(0.1);
        }
        Platform { track, kind, one_way, waits_for_call, has_delivered: false }
    }

    /// The platform's body has high friction, so that a crate stays on when it reverses.
    pub fn settings(&self) -> BodySettings {
        BodySettings { layers: layers::SOLID, one_way: self.one_way, friction: 4.0, ..BodySettings::KINEMATIC }
    }

    /// Returns the looping sound to play, if any.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        this: &ThingContext,
        room: &mut RoomContext,
    ) -> Result<Option<&'static str>> {
        let runs = this.is_enabled && !(self.waits_for_call && self.is_waiting_for_call(this, room));
        let (arrived, jumped) = if runs { self.track.advance(room.delta_secs) } else { (false, false) };
        let (route, to) = (&self.track.route, self.track.route.position());
        cx.move_body(
            this.body,
            if jumped { Motion::Teleport { to, velocity: Vec2::ZERO } } else { Motion::Glide { to } },
        )?;
        if arrived && self.kind == PlatformKind::Piston {
            room.cue("piston_hit", to + route.travel.normalized() * this.area.size() / 2.0, 1.0);
        }
        let hum = if self.kind == PlatformKind::Train { "sounds/train.wav" } else { "sounds/lift_hum.wav" };
        Ok((to != this.area.center()).then_some(hum))
    }

    fn is_waiting_for_call(&mut self, this: &ThingContext, room: &RoomContext) -> bool {
        let (half, route) = (self.track.one_way_secs(), &mut self.track.route);
        let is_ridden = room.heroes.iter().any(|hero| hero.ground == Some(this.body));
        let (rest_began, other_end) =
            if route.secs < half { (0.0, route.start + route.travel) } else { (half, route.start) };
        if route.secs - rest_began >= route.wait_secs {
            self.has_delivered = true;
            return false;
        }
        self.has_delivered &= is_ridden;
        let gap = |hero: &HeroInfo, end: Vec2| {
            let Rect { min, max } = Rect::around(end, this.area.size());
            let feet = hero.area.feet();
            (feet - vec2(feet.x.clamp(min.x, max.x), min.y)).length()
        };
        let calls = |hero: &HeroInfo| {
            hero.ground.is_some_and(|ground| ground != this.body)
                && gap(hero, other_end) < CALL_PX.min(gap(hero, this.area.center()))
        };
        // Only the leader calls a lift, or it would go to and fro between two heroes.
        let goes = (is_ridden && !self.has_delivered) || room.heroes.first().is_some_and(calls);
        if !goes {
            route.secs = rest_began;
        }
        !goes
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext) {
        let (route, area) = (&self.track.route, this.area);
        // A platform that is not enabled is drawn darker.
        let paint = Paint { flash: rgb(0x0c0a18).faded(if this.is_enabled { 0.0 } else { 0.55 }), ..Paint::default() };
        let (sheet, clip, border) = match self.kind {
            PlatformKind::Lift => (SHEET, if self.one_way { "lift_thin" } else { "lift" }, 8),
            PlatformKind::Piston if route.travel.x.abs() <= route.travel.y.abs() => (SHEET, "piston", 8),
            PlatformKind::Piston => (SHEET, if route.travel.x > 0.0 { "piston_side" } else { "piston_left" }, 8),
            PlatformKind::Train => ("sprites/blocks.json", "train", 16),
        };
        match self.kind {
            PlatformKind::Lift => self.track.draw(canvas),
            PlatformKind::Piston => {
                let root = route.start - route.travel.normalized() * area.size() / 2.0;
                for (width, color) in [(10.0, 0x1c1a2c), (6.0, 0x6f7396), (2.0, 0xb8bdd8)] {
                    canvas.line(root, area.center(), width, rgb(color));
                }
            }
            PlatformKind::Train => {}
        }
        canvas.nine_slice(canvas.frame(sheet, clip, ClipAt::Frame(0)), area, border, paint);
    }
}
