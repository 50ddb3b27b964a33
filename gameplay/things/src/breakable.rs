//! A brittle panel that the blade breaks, or a cracked wall that needs an enemy thrown at it. Both stay broken.

use crate::context::ThingContext;
use crate::properties::{choice, text};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, DamageKind, Defence, Event, Flag, HitOutcome, Hurtbox, RoomContext, Team};
use hotsplice_kit::{Events, Timer};

const HITS_TO_BREAK: u32 = 2;
const SHUDDER_SECS: f32 = 0.2;

#[derive(Serialize, Deserialize)]
pub struct Breakable {
    needs_throw: bool,
    sets: String,
    hits_taken: u32,
    shudder: Timer,
}

impl Breakable {
    pub fn new(object: &Object) -> Result<Breakable> {
        let needs_throw = choice(object, "by", &[("strike", false), ("throw", true)])?;
        Ok(Breakable { needs_throw, sets: text(object, "sets"), hits_taken: 0, shudder: Timer::default() })
    }

    pub fn tick(&mut self, this: &ThingContext, room: &mut RoomContext) {
        self.shudder.advance(room.delta_secs);
        let hurtbox = Hurtbox::new(this.actor, Team::World, this.area);
        let defence = if self.needs_throw { Defence::Armour } else { Defence::Open };
        room.colliders.hurtboxes.push(Hurtbox { only_kinds: &[DamageKind::Thrown], ..hurtbox });
        room.colliders.hurtboxes.push(Hurtbox {
            only_kinds: &[DamageKind::Blade, DamageKind::DownStrike, DamageKind::Shot],
            defence,
            ..hurtbox
        });
    }

    /// Takes a hit, and returns whether the wall broke.
    pub fn on_hit(&mut self, this: &ThingContext, hit: &CombatHit, events: &mut Events<Event>) -> bool {
        self.shudder.start(SHUDDER_SECS);
        self.hits_taken += u32::from(hit.outcome == HitOutcome::Struck);
        if hit.kind != DamageKind::Thrown && self.hits_taken < HITS_TO_BREAK {
            return false;
        }
        events.emit(Event::ObjectUsedUp { object: this.object });
        if !self.sets.is_empty() {
            events.emit(Event::SetFlag { flag: Flag::new(&self.sets), on: true });
        }
        events.emit(Event::Cue { name: "break_wall", at: this.area.center(), facing: hit.direction });
        for part in [0.15, 0.85] {
            events.emit(Event::Cue {
                name: "debris",
                at: this.area.min.lerp(this.area.max, part),
                facing: hit.direction,
            });
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext) {
        let shift = vec2(1.5, 0.0).rotated(self.shudder.left() * 90.0).y.round();
        let this = ThingContext { area: this.area.moved(vec2(shift, 0.0)), ..*this };
        this.draw_block(canvas, if self.needs_throw { "cracked" } else { "brittle" }, Paint::default());
    }
}
