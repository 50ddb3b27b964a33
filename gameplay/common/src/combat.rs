//! The one path that every hit takes.
//!
//! In each tick everyone lists in a [`Colliders`] what they swing, where they can be hurt and where the cable can hold them.
//! [`HitResolver::resolve`] turns that into [`CombatHit`]s, which go out as events. The victim, the attacker and the effects each
//! hear a hit, and none of them knows the others.

use crate::{Impact, has_line_of_sight};
use hotsplice_api::prelude::*;
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ActorId {
    Hero,
    Enemy(u64),
    Thing(u64),
    Shot(u64),
    /// One part of a boss, or one of its weapons.
    Boss(BossPart),
}

/// A part of a boss that can hit, be hit or take the cable. Numbers tell several of one kind apart.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BossPart {
    /// Takes full damage, while the boss is breached.
    WeakSpot,
    /// Takes reduced damage, as a fist does while it is stuck in the floor.
    Limb,
    /// Blocks attacks.
    Armour,
    /// The source of every attack that cannot be guarded.
    Weapon,
    /// A part that the cable tears off.
    Handle,
    Hook(u32),
    Saw(u32),
    Intake(u32),
    Relay(u32),
    Sword,
    Shield,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Hero,
    Enemies,
    /// Its blows hurt both other sides. As a target it feels only the hero's.
    World,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    /// Any blow at arm's length.
    Blade,
    /// The hero's down strike.
    DownStrike,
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
pub struct Hitbox {
    pub from: ActorId,
    /// With `from`, it names the attack. That lands once on each victim, however many ticks or boxes overlap.
    pub attack_id: u32,
    pub team: Team,
    pub kind: DamageKind,
    pub area: Rect,
    pub impact: Impact,
    /// A blow that does not fly pushes away from here, or else the way that it faces.
    pub origin: Vec2,
    pub facing: f32,
    /// The velocity of a shot or a thrown body.
    pub flight: Option<Vec2>,
    /// It can land on nobody else.
    pub only: Option<ActorId>,
}

impl Hitbox {
    pub fn new(from: ActorId, attack_id: u32, team: Team, kind: DamageKind, area: Rect, impact: Impact) -> Hitbox {
        Hitbox {
            from,
            attack_id,
            team,
            kind,
            area,
            impact,
            origin: area.center(),
            facing: 1.0,
            flight: None,
            only: None,
        }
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
pub struct Hurtbox {
    pub actor: ActorId,
    pub team: Team,
    pub area: Rect,
    pub velocity: Vec2,
    pub defence: Defence,
    /// If any are listed, other kinds pass through it.
    pub only_kinds: &'static [DamageKind],
}

impl Hurtbox {
    pub fn new(actor: ActorId, team: Team, area: Rect) -> Hurtbox {
        Hurtbox { actor, team, area, velocity: Vec2::ZERO, defence: Defence::Open, only_kinds: &[] }
    }
}

/// What the cable does with a [`CableTarget`].
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CableTargetKind {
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
pub struct CableTarget {
    pub actor: ActorId,
    pub at: Vec2,
    pub kind: CableTargetKind,
    /// For the readout `target.kind`.
    pub label: &'static str,
}

/// One tick's lists. It is no part of the state.
#[derive(Default)]
pub struct Colliders {
    pub hitboxes: Vec<Hitbox>,
    pub hurtboxes: Vec<Hurtbox>,
    pub cable_targets: Vec<CableTarget>,
    /// Bodies that the hero cannot walk through, but can jump over.
    pub blockers: Vec<Rect>,
    /// Bodies that press a plate.
    pub plate_weights: Vec<Rect>,
}

impl Colliders {
    /// A blade is longer than a wall is thick, so between the hero and a machine it needs a clear line: from the
    /// attacker's middle or head, to the middle or top of what it covers. A boss is part of its arena, and has no such need.
    pub fn reaches(&self, view: &View, hitbox: &Hitbox, hurtbox: &Hurtbox) -> Result<bool> {
        let is_body = |actor| matches!(actor, ActorId::Hero | ActorId::Enemy(_));
        if !(matches!(hitbox.kind, DamageKind::Blade | DamageKind::DownStrike)
            && is_body(hitbox.from)
            && is_body(hurtbox.actor))
        {
            return Ok(true);
        }
        let Some(attacker) = self.hurtboxes.iter().find(|it| it.actor == hitbox.from) else { return Ok(true) };
        let points = |area: Rect| [area.center(), vec2(area.center().x, area.min.y + 1.0)];
        for from in points(attacker.area) {
            for to in points(overlap(hitbox.area, hurtbox.area)) {
                if has_line_of_sight(view, from, to)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitOutcome {
    Struck,
    Blocked,
    Parried,
    Dodged,
}

#[derive(Clone, Copy, Debug)]
pub struct CombatHit {
    pub from: ActorId,
    pub to: ActorId,
    pub kind: DamageKind,
    pub outcome: HitOutcome,
    /// Its knockback already points the right way.
    pub impact: Impact,
    /// The middle of the overlap.
    pub at: Vec2,
    /// 1 or -1: the way that it pushes.
    pub direction: f32,
}

/// Who has already been hit by each attack that is still going on.
#[derive(Serialize, Deserialize, Default)]
pub struct HitResolver(BTreeSet<(ActorId, u32, ActorId)>);

impl HitResolver {
    /// In the order of the blows. The hero is struck at most once in a tick, and a shot lands on one victim in each.
    /// `reaches` is asked last, of each blow and a target that it could land on.
    pub fn resolve(
        &mut self,
        colliders: &Colliders,
        reaches: &dyn Fn(&Hitbox, &Hurtbox) -> Result<bool>,
    ) -> Result<Vec<CombatHit>> {
        if !self.0.is_empty() {
            self.0.retain(|&(from, attack_id, _)| {
                colliders.hitboxes.iter().any(|hitbox| (hitbox.from, hitbox.attack_id) == (from, attack_id))
            });
        }
        let mut hits: Vec<CombatHit> = Vec::new();
        for hitbox in &colliders.hitboxes {
            for hurtbox in &colliders.hurtboxes {
                if !hitbox.area.overlaps(hurtbox.area) || !can_hit(hitbox, hurtbox) || !reaches(hitbox, hurtbox)? {
                    continue;
                }
                let is_spent = |hit: &CombatHit| {
                    (hit.to == ActorId::Hero && hurtbox.actor == ActorId::Hero && hit.outcome == HitOutcome::Struck)
                        || (hit.from == hitbox.from && hitbox.kind == DamageKind::Shot)
                };
                if !hits.iter().any(is_spent) && self.0.insert((hitbox.from, hitbox.attack_id, hurtbox.actor)) {
                    hits.push(resolve_hit(hitbox, hurtbox));
                }
            }
        }
        Ok(hits)
    }
}

fn can_hit(hitbox: &Hitbox, hurtbox: &Hurtbox) -> bool {
    let opposed = hitbox.team != hurtbox.team && (hurtbox.team != Team::World || hitbox.team == Team::Hero);
    hitbox.only.map_or(opposed && hitbox.from != hurtbox.actor, |only| only == hurtbox.actor)
        && (hurtbox.only_kinds.is_empty() || hurtbox.only_kinds.contains(&hitbox.kind))
        && (hurtbox.defence != Defence::Immune || hitbox.kind == DamageKind::Spikes)
}

fn resolve_hit(hitbox: &Hitbox, hurtbox: &Hurtbox) -> CombatHit {
    let offset = hurtbox.area.center().x - hitbox.origin.x;
    let away = if offset == 0.0 { hitbox.facing } else { offset.signum() };
    // A shot is judged by its flight: a fast one may first overlap its victim on the far side.
    let heading = match hitbox.flight {
        Some(flight) => flight.normalized(),
        None if hitbox.kind == DamageKind::DownStrike => vec2(0.0, 1.0),
        None => vec2(away, 0.0),
    };
    let direction = if heading.x == 0.0 { away } else { heading.x.signum() };
    let is_plain =
        matches!(hitbox.kind, DamageKind::Blade | DamageKind::DownStrike | DamageKind::Kick | DamageKind::Shot);
    let outcome = match hurtbox.defence {
        Defence::Armour => HitOutcome::Blocked,
        Defence::Evade if is_plain => HitOutcome::Dodged,
        Defence::Guard { facing, half_angle, parries }
            if is_plain && -heading.x * facing >= vec2(1.0, 0.0).rotated(half_angle).x =>
        {
            if parries {
                HitOutcome::Parried
            } else {
                HitOutcome::Blocked
            }
        }
        _ => HitOutcome::Struck,
    };
    let mut impact = Impact { knockback: hitbox.impact.knockback * vec2(direction, 1.0), ..hitbox.impact };
    if let (DamageKind::Thrown, Some(flight)) = (hitbox.kind, hitbox.flight) {
        impact = impact.at_speed((flight - hurtbox.velocity).dot(heading));
    }
    CombatHit {
        from: hitbox.from,
        to: hurtbox.actor,
        kind: hitbox.kind,
        outcome,
        impact,
        at: overlap(hitbox.area, hurtbox.area).center(),
        direction,
    }
}

/// What two areas share. It is inside out if that is nothing.
pub fn overlap(a: Rect, b: Rect) -> Rect {
    Rect {
        min: vec2(a.min.x.max(b.min.x), a.min.y.max(b.min.y)),
        max: vec2(a.max.x.min(b.max.x), a.max.y.min(b.max.y)),
    }
}
