//! A switch sets a flag for good, or raises a signal for a while. Its kind says what throws it.

use crate::Show;
use crate::properties::{choice, number, word};
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{CYAN, Event, Flags, Grip, INK, Kind, Latch, Scene, Side, Target};
use hotsplice_kit::{Events, Timer};

/// A valve cannot be turned again sooner.
const TURN_SECS: f32 = 0.6;
/// No blade reaches a lever from further off.
const BLADE_PX: f32 = 160.0;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum Works {
    Lever,
    Valve,
    Pull,
    Plate,
    Target,
    Conduit,
}

const KINDS: [(&str, Works); 6] = [
    ("lever", Works::Lever),
    ("valve", Works::Valve),
    ("pull", Works::Pull),
    ("plate", Works::Plate),
    ("target", Works::Target),
    ("conduit", Works::Conduit),
];

#[derive(Serialize, Deserialize)]
pub struct Switch {
    works: Works,
    sets: String,
    /// 0 is for good.
    secs: f32,
    turning: Timer,
}

impl Switch {
    pub fn new(object: &Object) -> Result<Switch> {
        let (works, sets) = (choice(object, "kind", &KINDS)?, word(object, "sets"));
        if sets.is_empty() {
            return Err(Error::new("a switch needs the property `sets`"));
        }
        Ok(Switch { works, sets, secs: number(object, "secs", 0.0), turning: Timer::default() })
    }

    pub fn area(&self, point: Vec2) -> Rect {
        match self.works {
            Works::Lever | Works::Valve => Rect::standing(point, vec2(20.0, 28.0)),
            Works::Plate => Rect::standing(point, vec2(36.0, 14.0)),
            Works::Pull | Works::Target | Works::Conduit => Rect::around(point, vec2(22.0, 22.0)),
        }
    }

    fn name(&self) -> &'static str {
        KINDS.iter().find(|(_, works)| *works == self.works).map_or("", |(name, _)| name)
    }

    pub fn is_on(&self, flags: Flags) -> bool {
        flags.has(&self.sets)
    }

    /// A timed one can be thrown again, to start its time afresh.
    fn is_ready(&self, flags: Flags) -> bool {
        !self.turning.is_running() && (self.works == Works::Valve || self.secs > 0.0 || !self.is_on(flags))
    }

    pub fn is_usable(&self, flags: Flags) -> bool {
        matches!(self.works, Works::Lever | Works::Valve) && self.is_ready(flags)
    }

    pub fn tick(&mut self, view: &View, spot: &Spot, scene: &mut Scene) -> Result {
        self.turning.advance(scene.secs);
        // A blade is longer than a door is thick.
        let (hero, middle) = (scene.hero.area.center(), spot.area.center());
        let is_in_reach =
            self.works == Works::Lever && (hero - middle).length() < BLADE_PX && Scene::is_clear(view, hero, middle)?;
        let (is_ready, fray) = (self.is_ready(scene.flags), &mut *scene.fray);
        let (latch, target) = (
            |grip| Latch { who: spot.who, at: spot.area.center(), grip, label: self.name() },
            |feels| Target { feels, ..Target::new(spot.who, Side::World, spot.area) },
        );
        match self.works {
            // The cable stays on for a moment after the switch is thrown.
            Works::Pull if is_ready || self.turning.is_running() => fray.latches.push(latch(Grip::Handle)),
            Works::Conduit if is_ready || self.turning.is_running() => {
                fray.latches.push(latch(Grip::Conduit));
                fray.targets.push(target(&[Kind::Discharge]));
            }
            Works::Lever if is_ready && is_in_reach => fray.targets.push(target(&[Kind::Blade, Kind::Plunge])),
            // Before the hero has shots of their own, a parried one must not open this lock.
            Works::Target if is_ready && scene.flags.has("pulse") => fray.targets.push(target(&[Kind::Shot])),
            _ => {}
        }
        Ok(())
    }

    /// After everything has moved.
    pub fn weigh(&mut self, spot: &Spot, scene: &mut Scene) {
        if self.works != Works::Plate || !scene.fray.loads.iter().any(|load| load.overlaps(spot.area)) {
            return;
        }
        if !self.is_on(scene.flags) {
            self.throw(spot, scene.flags, scene.events);
        } else if self.secs > 0.0 {
            scene.events.emit(Event::Signal { name: self.sets.clone(), secs: self.secs });
        }
    }

    pub fn throw(&mut self, spot: &Spot, flags: Flags, events: &mut Events<Event>) {
        if !self.is_ready(flags) {
            return;
        }
        self.turning.start(if self.works == Works::Valve { TURN_SECS } else { TURN_SECS / 2.0 });
        events.emit(Event::Cue { name: self.name(), at: spot.area.center(), facing: 1.0 });
        let name = self.sets.clone();
        events.emit(if self.secs > 0.0 {
            Event::Signal { name, secs: self.secs }
        } else {
            Event::SetFlag { flag: name, on: !self.is_on(flags) }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot, show: &Show) {
        let (is_on, middle) = (self.is_on(show.flags), spot.area.center());
        let clip = match (self.works, is_on) {
            (Works::Valve, _) => if self.turning.is_running() { "valve_turn" } else { "valve" }.to_owned(),
            (Works::Plate, _) => if is_on { "plate_down" } else { "plate_up" }.to_owned(),
            _ => format!("{}_{}", self.name(), if is_on { "on" } else { "off" }),
        };
        let (sheet, at) = match self.works {
            Works::Lever | Works::Valve | Works::Plate => ("sprites/fixtures.json", spot.area.feet()),
            _ => ("sprites/tokens.json", middle),
        };
        let secs = if self.turning.is_running() { TURN_SECS - self.turning.left() } else { show.secs };
        canvas.sprite(canvas.frame(sheet, &clip, ClipAt::Secs(secs)), at);
        canvas.light(Light {
            intensity: 0.35,
            ..Light::point(middle, 44.0, if is_on { rgb(0xb0ffb0) } else { rgb(0xffd9a0) })
        });
        if let Some(left) = show.flags.signals.left(&self.sets).filter(|_| self.secs > 0.0) {
            let bar = Rect::around(vec2(middle.x, spot.area.min.y - 6.0), vec2(24.0, 3.0));
            canvas.rect(bar.grown(1.0), INK);
            canvas.rect(
                rect(bar.min.x, bar.min.y, (24.0 * (left / self.secs).min(1.0)).ceil(), 3.0),
                Paint::glowing(CYAN),
            );
        }
        canvas.hitbox(spot.area);
    }
}
