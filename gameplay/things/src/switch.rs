//! A switch sets a flag, or raises a signal for a while. Its kind decides what activates it.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use crate::properties::{choice, number, text};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    CYAN, CableTarget, CableTargetKind, DamageKind, Event, Flag, Flags, Hurtbox, INK, RoomContext, Team, Unlock,
    has_line_of_sight,
};
use hotsplice_kit::{Events, Timer};

/// The least time between two turns of a valve.
const TURN_SECS: f32 = 0.6;
/// A lever further from the hero than this is out of the blade's reach, so it skips the line-of-sight test.
const BLADE_PX: f32 = 160.0;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum SwitchKind {
    Lever,
    Valve,
    Pull,
    /// The splice at the end of the game, which works as a pull cord does.
    Splice,
    Plate,
    Target,
    Conduit,
}

const KINDS: [(&str, SwitchKind); 7] = [
    ("lever", SwitchKind::Lever),
    ("valve", SwitchKind::Valve),
    ("pull", SwitchKind::Pull),
    ("splice", SwitchKind::Splice),
    ("plate", SwitchKind::Plate),
    ("target", SwitchKind::Target),
    ("conduit", SwitchKind::Conduit),
];

#[derive(Serialize, Deserialize)]
pub struct Switch {
    kind: SwitchKind,
    sets: String,
    /// How long the switch's signal lasts. With 0 it sets a permanent flag.
    secs: f32,
    cooldown: Timer,
}

impl Switch {
    pub fn new(object: &Object) -> Result<Switch> {
        let (kind, sets) = (choice(object, "kind", &KINDS)?, text(object, "sets"));
        if sets.is_empty() {
            return Err(Error::new("a switch needs the property `sets`"));
        }
        Ok(Switch { kind, sets, secs: number(object, "secs", 0.0), cooldown: Timer::default() })
    }

    pub fn area(&self, point: Vec2) -> Rect {
        match self.kind {
            SwitchKind::Lever | SwitchKind::Valve => Rect::standing(point, vec2(20.0, 28.0)),
            SwitchKind::Splice => Rect::around(point, vec2(40.0, 28.0)),
            SwitchKind::Plate => Rect::standing(point, vec2(36.0, 14.0)),
            SwitchKind::Pull | SwitchKind::Target | SwitchKind::Conduit => Rect::around(point, vec2(22.0, 22.0)),
        }
    }

    fn name(&self) -> &'static str {
        KINDS.iter().find(|(_, kind)| *kind == self.kind).map_or("", |(name, _)| name)
    }

    pub fn is_on(&self, flags: Flags) -> bool {
        flags.has(&self.sets)
    }

    /// Whether the switch can be activated. A timed one can be activated again, which restarts its time.
    fn is_ready(&self, flags: Flags) -> bool {
        !self.cooldown.is_running() && (self.kind == SwitchKind::Valve || self.secs > 0.0 || !self.is_on(flags))
    }

    pub fn is_usable(&self, flags: Flags) -> bool {
        matches!(self.kind, SwitchKind::Lever | SwitchKind::Valve) && self.is_ready(flags)
    }

    pub fn tick(&mut self, view: &View, this: &ThingContext, room: &mut RoomContext) -> Result {
        self.cooldown.advance(room.delta_secs);
        // The blade is longer than a door is thick, so a lever needs line of sight.
        let (hero, middle) = (room.hero.area.center(), this.area.center());
        let is_in_reach = self.kind == SwitchKind::Lever
            && (hero - middle).length() < BLADE_PX
            && has_line_of_sight(view, hero, middle)?;
        let (is_ready, colliders) = (self.is_ready(room.flags), &mut *room.colliders);
        let (target, hurtbox) = (
            |kind| CableTarget { actor: this.actor, at: this.area.center(), kind, label: self.name() },
            |only_kinds| Hurtbox { only_kinds, ..Hurtbox::new(this.actor, Team::World, this.area) },
        );
        match self.kind {
            // The cable stays attached for a moment after the switch is activated.
            SwitchKind::Pull | SwitchKind::Splice if is_ready || self.cooldown.is_running() => {
                colliders.cable_targets.push(target(CableTargetKind::Handle))
            }
            SwitchKind::Conduit if is_ready || self.cooldown.is_running() => {
                colliders.cable_targets.push(target(CableTargetKind::Conduit));
                colliders.hurtboxes.push(hurtbox(&[DamageKind::Discharge]));
            }
            SwitchKind::Lever if is_ready && is_in_reach => {
                colliders.hurtboxes.push(hurtbox(&[DamageKind::Blade, DamageKind::DownStrike]))
            }
            // Before the hero has shots of their own, a parried one must not open this lock.
            SwitchKind::Target if is_ready && room.flags.has(Unlock::Pulse) => {
                colliders.hurtboxes.push(hurtbox(&[DamageKind::Shot]))
            }
            _ => {}
        }
        Ok(())
    }

    /// Activates a plate that has a weight on it. Call it after everything has moved.
    pub fn check_plate(&mut self, this: &ThingContext, room: &mut RoomContext) {
        if self.kind != SwitchKind::Plate || !room.colliders.plate_weights.iter().any(|load| load.overlaps(this.area)) {
            return;
        }
        if !self.is_on(room.flags) {
            self.activate(this, room.flags, room.events);
        } else if self.secs > 0.0 {
            room.events.emit(Event::Signal { name: self.sets.clone(), secs: self.secs });
        }
    }

    pub fn activate(&mut self, this: &ThingContext, flags: Flags, events: &mut Events<Event>) {
        if !self.is_ready(flags) {
            return;
        }
        self.cooldown.start(if self.kind == SwitchKind::Valve { TURN_SECS } else { TURN_SECS / 2.0 });
        events.emit(Event::Cue { name: self.name(), at: this.area.center(), facing: 1.0 });
        let name = self.sets.clone();
        events.emit(if self.secs > 0.0 {
            Event::Signal { name, secs: self.secs }
        } else {
            Event::SetFlag { flag: Flag::new(name), on: !self.is_on(flags) }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let (is_on, middle) = (self.is_on(drawing.flags), this.area.center());
        let clip = match (self.kind, is_on) {
            (SwitchKind::Valve, _) if self.cooldown.is_running() => "valve_turn".to_owned(),
            (SwitchKind::Valve, _) => "valve".to_owned(),
            (SwitchKind::Plate, true) => "plate_down".to_owned(),
            (SwitchKind::Plate, false) => "plate_up".to_owned(),
            _ => format!("{}_{}", self.name(), if is_on { "on" } else { "off" }),
        };
        let (sheet, at) = match self.kind {
            SwitchKind::Lever | SwitchKind::Valve | SwitchKind::Plate => ("sprites/fixtures.json", this.area.feet()),
            _ => ("sprites/tokens.json", middle),
        };
        let secs = if self.cooldown.is_running() { TURN_SECS - self.cooldown.left() } else { drawing.secs };
        canvas.sprite(canvas.frame(sheet, &clip, ClipAt::Secs(secs)), at);
        canvas.light(Light {
            intensity: 0.35,
            ..Light::point(middle, 44.0, if is_on { rgb(0xb0ffb0) } else { rgb(0xffd9a0) })
        });
        if let Some(left) = drawing.flags.signals.left(&self.sets).filter(|_| self.secs > 0.0) {
            let bar = Rect::around(vec2(middle.x, this.area.min.y - 6.0), vec2(24.0, 3.0));
            canvas.rect(bar.grown(1.0), INK);
            canvas.rect(
                rect(bar.min.x, bar.min.y, (24.0 * (left / self.secs).min(1.0)).ceil(), 3.0),
                Paint::glowing(CYAN),
            );
        }
        canvas.hitbox(this.area);
    }
}
