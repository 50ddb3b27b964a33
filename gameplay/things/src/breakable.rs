//! A brittle panel that the blade breaks, or a cracked wall that needs a machine thrown at it. Both stay broken.

use crate::properties::{choice, word};
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Defence, Event, Hit, Kind, Outcome, Scene, Side, Target};
use hotsplice_kit::{Events, Timer};

const STRIKES: u32 = 2;
const SHUDDER_SECS: f32 = 0.2;

#[derive(Serialize, Deserialize)]
pub struct Breakable {
    needs_throw: bool,
    sets: String,
    strikes: u32,
    shudder: Timer,
}

impl Breakable {
    pub fn new(object: &Object) -> Result<Breakable> {
        let needs_throw = choice(object, "by", &[("strike", false), ("throw", true)])?;
        Ok(Breakable { needs_throw, sets: word(object, "sets"), strikes: 0, shudder: Timer::default() })
    }

    pub fn tick(&mut self, spot: &Spot, scene: &mut Scene) {
        self.shudder.advance(scene.secs);
        let target = Target::new(spot.who, Side::World, spot.area);
        let defence = if self.needs_throw { Defence::Armour } else { Defence::Open };
        scene.fray.targets.push(Target { feels: &[Kind::Thrown], ..target });
        scene.fray.targets.push(Target { feels: &[Kind::Blade, Kind::Plunge, Kind::Shot], defence, ..target });
    }

    /// Says whether it broke.
    pub fn feel(&mut self, spot: &Spot, hit: &Hit, events: &mut Events<Event>) -> bool {
        self.shudder.start(SHUDDER_SECS);
        self.strikes += u32::from(hit.outcome == Outcome::Struck);
        if hit.kind != Kind::Thrown && self.strikes < STRIKES {
            return false;
        }
        events.emit(Event::Spent { object: spot.object });
        if !self.sets.is_empty() {
            events.emit(Event::SetFlag { flag: self.sets.clone(), on: true });
        }
        events.emit(Event::Cue { name: "break_wall", at: spot.area.center(), facing: hit.way });
        for part in [0.15, 0.85] {
            events.emit(Event::Cue { name: "debris", at: spot.area.min.lerp(spot.area.max, part), facing: hit.way });
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot) {
        let shift = vec2(1.5, 0.0).rotated(self.shudder.left() * 90.0).y.round();
        let spot = Spot { area: spot.area.moved(vec2(shift, 0.0)), ..*spot };
        spot.block(canvas, if self.needs_throw { "cracked" } else { "brittle" }, Paint::default());
    }
}
