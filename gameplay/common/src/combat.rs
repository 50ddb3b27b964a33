//! Hitboxes, hurtboxes, and how they become hits.
//!
//! In each tick every actor adds its hitboxes, hurtboxes and cable targets to [`Colliders`]. [`HitResolver::resolve`]
//! turns the overlaps into [`CombatHit`]s, which are sent as events. The victim, the attacker and the effects each
//! react to that event, so none of them needs to know the others.

use crate::{HeroId, Impact, StoppedBy, has_line_of_sight};
use hotsplice_api::prelude::*;
use std::collections::BTreeSet;

/// Identifies who attacks, who is hit, or what the cable is attached to.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ActorId {
    Hero(HeroId),
    Enemy(u64),
    Thing(u64),
    Shot(u64),
    /// One part of a boss, or one of its weapons.
    Boss(BossPart),
}

impl ActorId {
    pub fn hero(self) -> Option<HeroId> {
        if let ActorId::Hero(hero) = self { Some(hero) } else { None }
    }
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

/// Decides whom a hitbox can hurt.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Hero,
    Enemies,
    /// Hazards and objects. Their hitboxes hurt both other teams, and only the hero can hit their hurtboxes.
    World,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    /// Any melee attack.
    Blade,
    /// The hero's down strike.
    DownStrike,
    /// The hero's kick at the end of a reel.
    Kick,
    Shot,
    /// A thrown enemy.
    Thrown,
    Discharge,
    /// Damage that cannot be guarded, such as an explosion, a beam, a signal band, or being thrown at a wall.
    Blast,
    /// Sends the hero back to safe ground, and destroys an enemy.
    Spikes,
}

/// An area that deals damage in this tick.
#[derive(Clone, Copy, Debug)]
pub struct Hitbox {
    pub from: ActorId,
    /// Together with `from`, this identifies the attack. An attack hits each victim once, however many ticks or
    /// hitboxes overlap it.
    pub attack_id: u32,
    pub team: Team,
    pub kind: DamageKind,
    pub area: Rect,
    pub impact: Impact,
    /// A hitbox with no `flight` pushes its victim away from this point, or along `facing` if the victim is level with
    /// it.
    pub origin: Vec2,
    pub facing: f32,
    /// The velocity of a shot or a thrown enemy.
    pub flight: Option<Vec2>,
    /// If set, the only actor that the hitbox can hit.
    pub only: Option<ActorId>,
    pub stopped_by: StoppedBy,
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
            stopped_by: StoppedBy::Guard,
        }
    }
}

/// How a hurtbox responds to a hitbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defence {
    Open,
    /// Stops blades and shots that come from within `half_angle` radians of `facing`.
    Guard {
        facing: f32,
        half_angle: f32,
        parries: bool,
    },
    /// Dodges blades and shots.
    Evade,
    /// Blocks everything but a thrown enemy and a discharge.
    Plating,
    /// Blocks everything but spikes.
    Armour,
    /// Ignores everything but spikes.
    Immune,
}

/// An area that can take damage in this tick. One actor may have several.
#[derive(Clone, Copy, Debug)]
pub struct Hurtbox {
    pub actor: ActorId,
    pub team: Team,
    pub area: Rect,
    pub velocity: Vec2,
    pub defence: Defence,
    /// If this is not empty, other kinds of damage pass through the hurtbox.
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
    /// The cable reels the hero in, or with Swing lets the hero hang.
    Hook,
    /// The hero can only swing from it.
    Pivot,
    /// The cable slings the hero past it.
    Elastic,
    /// It stays in place, and gets [`Event::HandlePulled`](crate::Event::HandlePulled).
    Handle,
    /// The cable only discharges into it.
    Conduit,
    /// The cable pulls it to the hero, who holds it with Catch.
    Light,
    /// The cable reels the hero in, who kicks it.
    Heavy,
    /// It acts as `Light` when the hero is on the ground, and as a hook when the hero is in the air.
    Flying,
    /// A flying enemy that the cable cannot pull. The hero reels in and kicks it, or hangs from it.
    Glider,
    /// It drags the hero along behind it.
    Tow,
}

/// A point that the cable can attach to in this tick. If it is missing in a later tick, the cable lets go.
#[derive(Clone, Copy, Debug)]
pub struct CableTarget {
    pub actor: ActorId,
    pub at: Vec2,
    pub kind: CableTargetKind,
    /// The value of the readout `target.kind`.
    pub label: &'static str,
}

/// Everything that can hit, be hit or be touched in one tick. It is rebuilt in every tick, and is not part of the
/// state.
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
    /// Whether no wall is in the way of a melee hit between the hero and an enemy. The blade is longer than a wall is
    /// thick, so it needs a clear line from the attacker's centre or head to the centre or top of the overlap. Bosses
    /// need none, because they overlap the walls of their arenas.
    pub fn reaches(&self, view: &View, hitbox: &Hitbox, hurtbox: &Hurtbox) -> Result<bool> {
        let is_body = |actor| matches!(actor, ActorId::Hero(_) | ActorId::Enemy(_));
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

/// A hitbox that met a hurtbox.
#[derive(Clone, Copy, Debug)]
pub struct CombatHit {
    pub from: ActorId,
    pub to: ActorId,
    pub kind: DamageKind,
    pub outcome: HitOutcome,
    /// The hitbox's impact, with the knockback already mirrored to `direction`.
    pub impact: Impact,
    /// The centre of the overlap between the hitbox and the hurtbox.
    pub at: Vec2,
    /// The direction of the push: 1 for right, or -1 for left.
    pub direction: f32,
}

/// Remembers whom each ongoing attack has already hit.
#[derive(Serialize, Deserialize, Default)]
pub struct HitResolver(BTreeSet<(ActorId, u32, ActorId)>);

impl HitResolver {
    /// Returns this tick's hits, in the order of the hitboxes. In one tick each hero is struck at most once, and a shot
    /// hits at most one victim. `reaches` is the last test of each hitbox and hurtbox that could hit.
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
                    (hit.to == hurtbox.actor && hit.to.hero().is_some() && hit.outcome == HitOutcome::Struck)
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
    // A shot's direction is its velocity, because a fast one may first overlap its victim on the far side.
    let heading = match hitbox.flight {
        Some(flight) => flight.normalized(),
        None if hitbox.kind == DamageKind::DownStrike => vec2(0.0, 1.0),
        None => vec2(away, 0.0),
    };
    let direction = if heading.x == 0.0 { away } else { heading.x.signum() };
    let is_plain =
        matches!(hitbox.kind, DamageKind::Blade | DamageKind::DownStrike | DamageKind::Kick | DamageKind::Shot);
    let outcome = match hurtbox.defence {
        _ if hitbox.kind == DamageKind::Spikes => HitOutcome::Struck,
        Defence::Plating if matches!(hitbox.kind, DamageKind::Thrown | DamageKind::Discharge) => HitOutcome::Struck,
        Defence::Armour | Defence::Plating => HitOutcome::Blocked,
        Defence::Evade if is_plain => HitOutcome::Dodged,
        Defence::Guard { facing, half_angle, parries }
            if is_plain && -heading.x * facing >= vec2(1.0, 0.0).rotated(half_angle).x =>
        {
            match (hitbox.stopped_by, parries) {
                (StoppedBy::Nothing, _) | (StoppedBy::Parry, false) => HitOutcome::Struck,
                (_, true) => HitOutcome::Parried,
                (StoppedBy::Guard, false) => HitOutcome::Blocked,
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

/// The intersection of two rectangles. Its size is negative if they do not overlap.
pub fn overlap(a: Rect, b: Rect) -> Rect {
    Rect {
        min: vec2(a.min.x.max(b.min.x), a.min.y.max(b.min.y)),
        max: vec2(a.max.x.min(b.max.x), a.max.y.min(b.max.y)),
    }
}
