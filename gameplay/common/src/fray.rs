//! The one path that every hit takes.
//!
//! In each tick everyone lists in a [`Fray`] what they swing, where they can be hurt and where the cable can hold them.
//! [`Ledger::resolve`] turns that into [`Hit`]s, which go out as events. The victim, the attacker and the effects each
//! hear a hit, and none of them knows the others.

use crate::{Force, Scene};
use hotsplice_api::prelude::*;
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Hero,
    Machine(u64),
    Thing(u64),
    Shot(u64),
    /// One part of a boss, or one of its weapons.
    Boss(u32),
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Machines,
    /// Its blows hurt both other sides. As a target it feels only the hero's.
    World,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any blow at arm's length.
    Blade,
    /// The hero's down strike.
    Plunge,
    /// The hero arriving at the end of a reel.
    Kick,
    Shot,
    /// A thrown machine.
    Thrown,
    Discharge,
    /// What cannot be guarded: a blast, a beam, a signal band, a wall that one is thrown at.
    Blast,
    /// It sends the hero back to safe ground.
    Spikes,
}

/// An area that hurts in this tick.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub from: Who,
    /// With `from`, it names the attack. That lands once on each victim, however many ticks or boxes overlap.
    pub serial: u32,
    pub side: Side,
    pub kind: Kind,
    pub area: Rect,
    pub force: Force,
    /// A blow that does not fly pushes away from here, or else the way that it faces.
    pub origin: Vec2,
    pub facing: f32,
    /// The velocity of a shot or a thrown body.
    pub flight: Option<Vec2>,
    /// It can land on nobody else.
    pub only: Option<Who>,
}

impl Blow {
    pub fn new(from: Who, serial: u32, side: Side, kind: Kind, area: Rect, force: Force) -> Blow {
        Blow { from, serial, side, kind, area, force, origin: area.center(), facing: 1.0, flight: None, only: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defence {
    Open,
    /// Stops blades and shots that come from within `half_angle` radians of `facing`.
    Guard {
        facing: f32,
        half_angle: f32,
        parries: bool,
    },
    /// Steps away from blades and shots.
    Evade,
    /// Stops everything.
    Armour,
    /// Only spikes touch it.
    Immune,
}

/// An area that can be hurt in this tick. One body may have several.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub who: Who,
    pub side: Side,
    pub area: Rect,
    pub velocity: Vec2,
    pub defence: Defence,
    /// If any are listed, other kinds pass through it.
    pub feels: &'static [Kind],
}

impl Target {
    pub fn new(who: Who, side: Side, area: Rect) -> Target {
        Target { who, side, area, velocity: Vec2::ZERO, defence: Defence::Open, feels: &[] }
    }
}

/// What the cable does with a [`Latch`].
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// Reels the hero in, or with Swing lets them hang.
    Hook,
    /// Only swings.
    Pivot,
    /// Slings the hero past it.
    Elastic,
    /// Stays where it is, and hears [`Event::Yanked`](crate::Event::Yanked).
    Handle,
    /// Only takes a discharge.
    Conduit,
    /// Is pulled to the hero, and with Catch held.
    Light,
    /// Reels the hero in, to a kick.
    Heavy,
    /// Light from the ground, and a hook from the air.
    Flying,
}

/// A point that the cable can hold in this tick. If it is missing in the next, the cable lets go.
#[derive(Clone, Copy, Debug)]
pub struct Latch {
    pub who: Who,
    pub at: Vec2,
    pub grip: Grip,
    /// For the readout `target.kind`.
    pub label: &'static str,
}

/// One tick's lists. It is no part of the state.
#[derive(Default)]
pub struct Fray {
    pub blows: Vec<Blow>,
    pub targets: Vec<Target>,
    pub latches: Vec<Latch>,
    /// Bodies that the hero cannot walk through, but can jump over.
    pub bulks: Vec<Rect>,
    /// Bodies that press a plate.
    pub loads: Vec<Rect>,
}

impl Fray {
    /// A blade is longer than a wall is thick, so between the hero and a machine it needs a clear line: from the
    /// attacker's middle or head, to the middle or top of what it covers. A boss is part of its arena, and has no such need.
    pub fn reaches(&self, view: &View, blow: &Blow, target: &Target) -> Result<bool> {
        let is_body = |who| matches!(who, Who::Hero | Who::Machine(_));
        if !(matches!(blow.kind, Kind::Blade | Kind::Plunge) && is_body(blow.from) && is_body(target.who)) {
            return Ok(true);
        }
        let Some(attacker) = self.targets.iter().find(|it| it.who == blow.from) else { return Ok(true) };
        let points = |area: Rect| [area.center(), vec2(area.center().x, area.min.y + 1.0)];
        for from in points(attacker.area) {
            for to in points(overlap(blow.area, target.area)) {
                if Scene::is_clear(view, from, to)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Struck,
    Blocked,
    Parried,
    Dodged,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub from: Who,
    pub to: Who,
    pub kind: Kind,
    pub outcome: Outcome,
    /// Its knockback already points the right way.
    pub force: Force,
    /// The middle of the overlap.
    pub at: Vec2,
    /// 1 or -1: the way that it pushes.
    pub way: f32,
}

/// Who has already been hit by each attack that is still going on.
#[derive(Serialize, Deserialize, Default)]
pub struct Ledger(BTreeSet<(Who, u32, Who)>);

impl Ledger {
    /// In the order of the blows. The hero is struck at most once in a tick, and a shot lands on one victim in each.
    /// `reaches` is asked last, of each blow and a target that it could land on.
    pub fn resolve(&mut self, fray: &Fray, reaches: &dyn Fn(&Blow, &Target) -> Result<bool>) -> Result<Vec<Hit>> {
        if !self.0.is_empty() {
            self.0
                .retain(|&(from, serial, _)| fray.blows.iter().any(|blow| (blow.from, blow.serial) == (from, serial)));
        }
        let mut hits: Vec<Hit> = Vec::new();
        for blow in &fray.blows {
            for target in &fray.targets {
                if !blow.area.overlaps(target.area) || !can_meet(blow, target) || !reaches(blow, target)? {
                    continue;
                }
                let is_spent = |hit: &Hit| {
                    (hit.to == Who::Hero && target.who == Who::Hero && hit.outcome == Outcome::Struck)
                        || (hit.from == blow.from && blow.kind == Kind::Shot)
                };
                if !hits.iter().any(is_spent) && self.0.insert((blow.from, blow.serial, target.who)) {
                    hits.push(judge(blow, target));
                }
            }
        }
        Ok(hits)
    }
}

fn can_meet(blow: &Blow, target: &Target) -> bool {
    let opposed = blow.side != target.side && (target.side != Side::World || blow.side == Side::Hero);
    blow.only.map_or(opposed && blow.from != target.who, |only| only == target.who)
        && (target.feels.is_empty() || target.feels.contains(&blow.kind))
        && (target.defence != Defence::Immune || blow.kind == Kind::Spikes)
}

fn judge(blow: &Blow, target: &Target) -> Hit {
    let offset = target.area.center().x - blow.origin.x;
    let away = if offset == 0.0 { blow.facing } else { offset.signum() };
    // A shot is judged by its flight: a fast one may first overlap its victim on the far side.
    let direction = match blow.flight {
        Some(flight) => flight.normalized(),
        None if blow.kind == Kind::Plunge => vec2(0.0, 1.0),
        None => vec2(away, 0.0),
    };
    let way = if direction.x == 0.0 { away } else { direction.x.signum() };
    let is_plain = matches!(blow.kind, Kind::Blade | Kind::Plunge | Kind::Kick | Kind::Shot);
    let outcome = match target.defence {
        Defence::Armour => Outcome::Blocked,
        Defence::Evade if is_plain => Outcome::Dodged,
        Defence::Guard { facing, half_angle, parries }
            if is_plain && -direction.x * facing >= vec2(1.0, 0.0).rotated(half_angle).x =>
        {
            if parries {
                Outcome::Parried
            } else {
                Outcome::Blocked
            }
        }
        _ => Outcome::Struck,
    };
    let mut force = Force { knockback: blow.force.knockback * vec2(way, 1.0), ..blow.force };
    if let (Kind::Thrown, Some(flight)) = (blow.kind, blow.flight) {
        force = force.at_speed((flight - target.velocity).dot(direction));
    }
    Hit {
        from: blow.from,
        to: target.who,
        kind: blow.kind,
        outcome,
        force,
        at: overlap(blow.area, target.area).center(),
        way,
    }
}

/// What two areas share. It is inside out if that is nothing.
pub fn overlap(a: Rect, b: Rect) -> Rect {
    Rect {
        min: vec2(a.min.x.max(b.min.x), a.min.y.max(b.min.y)),
        max: vec2(a.max.x.min(b.max.x), a.max.y.min(b.max.y)),
    }
}
