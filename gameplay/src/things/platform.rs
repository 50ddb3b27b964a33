//! Lifts and pistons. Both keep to their timetable, whatever is in the way.

use super::Scene;
use crate::{Event, layers};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_kit::Route;

const SHEET: &str = "sprites/machinery.json";
const BORDER_PX: u16 = 8;

#[derive(Serialize, Deserialize)]
pub struct Platform {
    pub route: Route,
    kind: Kind,
}

#[derive(Serialize, Deserialize, PartialEq)]
enum Kind {
    Lift,
    OneWayLift,
    Piston,
}

impl Platform {
    pub fn new(object: &Object) -> Platform {
        let number = |name, default| object.properties.number(name).unwrap_or(default);
        let (start, travel) = (object.area.center(), vec2(number("dx", 0.0), number("dy", 0.0)));
        let kind = match (object.class.as_str(), object.properties.flag("one_way")) {
            ("piston", _) => Kind::Piston,
            (_, Some(true)) => Kind::OneWayLift,
            _ => Kind::Lift,
        };
        Platform {
            route: Route {
                start,
                travel,
                speed: number("speed", 60.0),
                wait_secs: number("wait", 0.5).max(0.0),
                secs: 0.0,
            },
            kind,
        }
    }

    pub fn add_body(&self, cx: &mut Context, size: Vec2) -> Result<BodyId> {
        // It grips, so that a crate stays on through a turn.
        let settings = BodySettings {
            layers: layers::SOLID,
            one_way: self.kind == Kind::OneWayLift,
            friction: 4.0,
            ..BodySettings::KINEMATIC
        };
        cx.add_body(self.route.start, Shape::rect(Rect::around(Vec2::ZERO, size)), settings)
    }

    /// Gives the sound that it is making.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        body: BodyId,
        area: Rect,
        scene: &mut Scene,
    ) -> Result<Option<&'static str>> {
        let arrived = self.route.advance(scene.secs);
        let to = self.route.position();
        cx.move_body(body, Motion::Glide { to })?;
        if arrived && self.kind == Kind::Piston {
            scene.events.emit(Event::PistonStruck { at: to + self.route.travel.normalized() * area.size() / 2.0 });
        }
        Ok((to != area.center()).then_some("sounds/lift_hum.wav"))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (start, way) = (self.route.start, self.route.travel.normalized());
        let clip = match self.kind {
            Kind::Lift => "lift",
            Kind::OneWayLift => "lift_thin",
            Kind::Piston => "piston",
        };
        if self.kind == Kind::Piston {
            let root = start - way * area.size() / 2.0;
            canvas.line(root, area.center(), 10.0, rgb(0x1c1a2c));
            canvas.line(root, area.center(), 6.0, rgb(0x6f7396));
            canvas.line(root, area.center(), 2.0, rgb(0xb8bdd8));
        } else {
            // The rail shows where it will go.
            canvas.line(start, start + self.route.travel, 4.0, rgb(0x14121f).faded(0.8));
            canvas.line(start, start + self.route.travel, 2.0, rgb(0x3c3a58));
            [start, start + self.route.travel].into_iter().for_each(|end| canvas.circle(end, 3.0, rgb(0x55547a)));
        }
        canvas.nine_slice(canvas.frame(SHEET, clip, ClipAt::Frame(0)), area, BORDER_PX, Paint::default());
    }
}
