//! Lifts, pistons and trains. They keep to their timetable, whatever is in the way.

use crate::cycle::Track;
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Scene, layers};

const SHEET: &str = "sprites/machinery.json";
/// A lift that waits to be called comes to a hero who is this near its other end.
const CALL_PX: f32 = 110.0;

#[derive(Serialize, Deserialize)]
pub struct Platform {
    pub track: Track,
    kind: Kind,
    one_way: bool,
    /// It rests at each end until it is ridden or needed.
    waits_for_call: bool,
    /// Its rider came with it, and has to step off before it goes again.
    has_delivered: bool,
}

#[derive(Serialize, Deserialize, PartialEq)]
enum Kind {
    Lift,
    Piston,
    Train,
}

impl Platform {
    pub fn new(object: &Object) -> Platform {
        let [one_way, waits_for_call] = ["one_way", "call"].map(|name| object.properties.flag(name) == Some(true));
        let kind = match object.class.as_str() {
            "piston" => Kind::Piston,
            "train" => Kind::Train,
            _ => Kind::Lift,
        };
        let mut track = Track::new(object);
        if waits_for_call {
            track.route.wait_secs = track.route.wait_secs.max(0.1);
        }
        Platform { track, kind, one_way, waits_for_call, has_delivered: false }
    }

    /// It grips, so that a crate stays on through a turn.
    pub fn settings(&self) -> BodySettings {
        BodySettings { layers: layers::SOLID, one_way: self.one_way, friction: 4.0, ..BodySettings::KINEMATIC }
    }

    /// Gives the sound that it is making.
    pub fn tick(&mut self, cx: &mut Context, spot: &Spot, scene: &mut Scene) -> Result<Option<&'static str>> {
        let runs = spot.is_live && !(self.waits_for_call && self.rests(spot, scene));
        let (arrived, jumped) = if runs { self.track.advance(scene.secs) } else { (false, false) };
        let (route, to) = (&self.track.route, self.track.route.position());
        cx.move_body(
            spot.body,
            if jumped { Motion::Teleport { to, velocity: Vec2::ZERO } } else { Motion::Glide { to } },
        )?;
        if arrived && self.kind == Kind::Piston {
            scene.cue("piston_hit", to + route.travel.normalized() * spot.area.size() / 2.0, 1.0);
        }
        let hum = if self.kind == Kind::Train { "sounds/train.wav" } else { "sounds/lift_hum.wav" };
        Ok((to != spot.area.center()).then_some(hum))
    }

    fn rests(&mut self, spot: &Spot, scene: &Scene) -> bool {
        let (half, route, hero) = (self.track.half_secs(), &mut self.track.route, scene.hero);
        let is_ridden = hero.ground == Some(spot.body);
        let (rest_began, other_end) =
            if route.secs < half { (0.0, route.start + route.travel) } else { (half, route.start) };
        if route.secs - rest_began >= route.wait_secs {
            self.has_delivered = true;
            return false;
        }
        self.has_delivered &= is_ridden;
        let gap = |end: Vec2| {
            let Rect { min, max } = Rect::around(end, spot.area.size());
            let feet = hero.area.feet();
            (feet - vec2(feet.x.clamp(min.x, max.x), min.y)).length()
        };
        let is_needed = hero.ground.is_some() && gap(other_end) < CALL_PX.min(gap(spot.area.center()));
        let goes = if is_ridden { !self.has_delivered } else { is_needed };
        if !goes {
            route.secs = rest_began;
        }
        !goes
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot) {
        let (route, area) = (&self.track.route, spot.area);
        // One without power is dark.
        let paint = Paint { flash: rgb(0x0c0a18).faded(if spot.is_live { 0.0 } else { 0.55 }), ..Paint::default() };
        let (sheet, clip, border) = match self.kind {
            Kind::Lift => (SHEET, if self.one_way { "lift_thin" } else { "lift" }, 8),
            Kind::Piston if route.travel.x.abs() <= route.travel.y.abs() => (SHEET, "piston", 8),
            Kind::Piston => (SHEET, if route.travel.x > 0.0 { "piston_side" } else { "piston_left" }, 8),
            Kind::Train => ("sprites/blocks.json", "train", 16),
        };
        match self.kind {
            Kind::Lift => self.track.draw(canvas),
            Kind::Piston => {
                let root = route.start - route.travel.normalized() * area.size() / 2.0;
                for (width, color) in [(10.0, 0x1c1a2c), (6.0, 0x6f7396), (2.0, 0xb8bdd8)] {
                    canvas.line(root, area.center(), width, rgb(color));
                }
            }
            Kind::Train => {}
        }
        canvas.nine_slice(canvas.frame(sheet, clip, ClipAt::Frame(0)), area, border, paint);
    }
}
