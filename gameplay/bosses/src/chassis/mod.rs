//! The Command Chassis. Each round has a different way to breach its shield: a discharge, shots, a throw or the cable.

mod draw;

use crate::attack_tuning::ChassisTuning;
use crate::attacks::PLUNGE_SECS;
use crate::context::{BossContext, Reaction};
use crate::draw::{KNUCKLES_PX, sway};
use crate::hints::Suggestion;
use crate::moves::Move;
use crate::projectiles::Projectiles;
use crate::side::Side;
use crate::smoothed::{Goal, Smoothed};
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, BossPart, CableTargetKind, DamageKind, Defence, Event, HitOutcome, Hitbox, Shot, StoppedBy,
    Team,
};
use hotsplice_kit::Events;

/// The height of the core above the floor: while it floats, and once it has fallen.
const HEIGHT_PX: f32 = 162.0;
const FALLEN_PX: f32 = 78.0;
/// The core's height before the fight, which is off the top of the screen.
const WAITING_HEIGHT_PX: f32 = 520.0;
/// Offsets from the core. Those of paired parts are for the right side.
const HEAD: Vec2 = vec2(0.0, -56.0);
const HAND: Vec2 = vec2(150.0, 56.0);
const WING_HOOK: Vec2 = vec2(160.0, -14.0);
const RIB: Vec2 = vec2(14.0, 0.0);
/// The offset from the fist to the socket that takes a discharge.
const SOCKET: Vec2 = vec2(0.0, -26.0);
const SWORD_HAND: Side = Side::Left;
const FREE_HAND: Side = Side::Right;
const SWORD_PX: f32 = 160.0;
/// The sword's angle at rest, for a hand that strikes to the right.
const SWORD_AT_REST: f32 = -1.9;

#[derive(Serialize, Deserialize)]
pub struct Chassis {
    base: Vec2,
    core: Smoothed,
    /// The left hand, which holds the sword, and the right hand.
    hands: [Smoothed; 2],
    sword_angle: f32,
    /// The direction of the current move: 1 for right, or -1 for left.
    direction: f32,
    /// How far the wings are spread, from 0 to 1. `shield` is the shield's strength, in the same range.
    spread: f32,
    shield: f32,
    relays: [Option<Smoothed>; 3],
    cover: Cover,
    /// Whether the stuck fist can take a discharge in this tick.
    is_fist_conduit: bool,
}

/// How much of the cover over the core is left. Each `unplug` lets the hero tear off one half.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum Cover {
    Whole,
    LeftHalf,
    Gone,
}

impl Cover {
    fn has(self, side: Side) -> bool {
        self == Cover::Whole || (self == Cover::LeftHalf && side == Side::Left)
    }
}

impl Chassis {
    pub fn new(stand: Rect) -> Chassis {
        let core = Smoothed::new(stand.feet() - vec2(0.0, WAITING_HEIGHT_PX));
        Chassis {
            base: stand.feet(),
            core,
            hands: [core; 2],
            sword_angle: SWORD_AT_REST,
            direction: 1.0,
            spread: 0.0,
            shield: 0.0,
            relays: [None; 3],
            cover: Cover::Whole,
            is_fist_conduit: false,
        }
    }

    pub fn weak_spot(&self) -> Vec2 {
        self.core.now
    }

    pub fn tick(&mut self, tick: &mut BossContext) {
        let (current, core, stand, tuning) = (tick.current, self.core.now, tick.stand, &tick.attacks.chassis);
        if current.begins(AttackPhase::WindUp) {
            self.direction = tick.hero_side().sign();
            self.relays = [(current.kind == Move::Relays).then_some(Smoothed::new(core)); 3];
        }
        let (mut hands, mut sword) = ([None; 2], (SWORD_AT_REST, 0.12));
        self.is_fist_conduit = false;
        match current.kind {
            Move::Slam | Move::Earth => {
                hands[FREE_HAND] = tick.slam(self.hands[FREE_HAND].now, stand.min.x + tick.attacks.slam.wall_gap_px);
                self.is_fist_conduit =
                    current.kind == Move::Earth && current.phase == AttackPhase::Recovery && hands[FREE_HAND].is_some();
                if self.is_fist_conduit {
                    tick.add_cable_target(BossPart::Limb, self.hands[FREE_HAND].now + SOCKET, CableTargetKind::Conduit);
                    tick.suggest(Suggestion::Discharge, self.hands[FREE_HAND].now + SOCKET);
                }
            }
            Move::Cleave => (hands[SWORD_HAND], sword) = self.cleave(tick),
            Move::Scythe => {
                tick.telegraph(self.hands[SWORD_HAND].now);
                let [from, to] = [-1.0, 1.0]
                    .map(|end| self.base.x + end * self.direction * (stand.size().x / 2.0 + end * 60.0 - 20.0));
                let (at, half_life_secs) = tick.sweep(from, to, tuning.scythe_px);
                let hand = at - vec2(self.direction * SWORD_PX / 2.0, 16.0);
                if current.phase == AttackPhase::Active {
                    tick.add_hitbox(Rect::around(hand, tuning.scythe_fist_px)).origin.x = from;
                }
                hands[SWORD_HAND] = Some((hand, half_life_secs));
                sword = (0.0, 0.08);
            }
            Move::Volley => self.volley(tick),
            Move::Lances | Move::Grid => {
                tick.telegraph(core + HEAD);
                if current.kind == Move::Grid { tick.beam_grid() } else { tick.beam_at_hero() }
            }
            Move::Wall => {
                tick.telegraph(vec2(self.wall_x(stand), tick.floor() - 40.0));
                if current.shot.is_some() {
                    tick.projectiles.wall(vec2(self.wall_x(stand), tick.floor()), self.direction * current.speed);
                    tick.cue("boss_shock", vec2(self.wall_x(stand), tick.floor() - 40.0));
                }
            }
            Move::Band => hands = self.band(tick),
            Move::Relays => self.relay(tick),
            Move::Muster => self.muster(tick),
            Move::Unplug if current.begins(AttackPhase::WindUp) => tick.cue("boss_hiss", core),
            Move::Unplug if current.phase == AttackPhase::Active => {
                let at = match self.cover {
                    Cover::Whole => core + RIB,
                    Cover::LeftHalf => core - RIB,
                    Cover::Gone => core,
                };
                tick.add_cable_target(BossPart::Handle, at, CableTargetKind::Handle);
                tick.suggest(Suggestion::Pull, at);
            }
            Move::Stunned if current.phase < AttackPhase::Recovery => tick.expose_weak_spot(core),
            _ => {}
        }
        if tick.fight.is_fighting() && current.kind != Move::Stunned {
            tick.add_hurtbox(
                BossPart::Armour,
                Rect::around(core, tuning.armour_px),
                Defence::Armour,
                &[DamageKind::Blade, DamageKind::Shot],
            );
            for side in
                Side::BOTH.into_iter().filter(|_| !matches!(current.kind, Move::Relays | Move::Muster | Move::Unplug))
            {
                tick.add_cable_target(
                    BossPart::Hook(side as u32),
                    core + side.mirror(WING_HOOK),
                    CableTargetKind::Hook,
                );
            }
        }
        self.pose(tick, hands, sword);
    }

    /// The x at which a `wall` appears, on the side away from the hero.
    fn wall_x(&self, stand: Rect) -> f32 {
        self.base.x - self.direction * (stand.size().x / 2.0 - 8.0)
    }

    /// An overhead cut, which the hero can guard. Returns the hand's goal, and the sword's goal angle and half-life.
    fn cleave(&self, tick: &mut BossContext) -> (Option<Goal>, (f32, f32)) {
        let (current, hand, tuning) = (tick.current, self.hands[SWORD_HAND].now, &tick.attacks.chassis);
        let arc = Rect::standing(
            vec2(hand.x + self.direction * (20.0 + tuning.cleave_px.x / 2.0), tick.floor()),
            tuning.cleave_px,
        );
        tick.telegraph(hand);
        match current.phase {
            AttackPhase::WindUp => {
                let secs = current.secs[0] * (1.0 - current.progress) + current.secs[1] * tuning.cleave_delay_share;
                tick.cue_parry(vec2(arc.center().x, tick.floor() - 64.0), secs, hotsplice_common::StoppedBy::Guard);
                tick.hints.danger_zones.push(arc);
                let x = if current.progress < tick.tuning.tracking_share {
                    tick.hero().x - self.direction * tuning.cleave_gap_px
                } else {
                    hand.x
                };
                (
                    Some((vec2(x, tick.floor() - 86.0), tuning.cleave_tracking_half_life_secs)),
                    (-2.0 - 0.6 * current.progress, 0.08),
                )
            }
            AttackPhase::Active => {
                if current.is_new {
                    tick.cue("boss_swing", arc.center());
                }
                let hitbox = Hitbox::new(
                    ActorId::Boss(BossPart::Sword),
                    tick.fight.attack_id,
                    Team::Enemies,
                    DamageKind::Blade,
                    arc,
                    tick.blow(),
                );
                tick.room.colliders.hitboxes.extend((current.progress > tuning.cleave_delay_share).then_some(Hitbox {
                    origin: hand,
                    facing: self.direction,
                    ..hitbox
                }));
                (Some((vec2(hand.x, tick.floor() - 44.0), 0.03)), (-2.6 + 2.8 * current.progress, 0.0))
            }
            _ if current.progress > 0.7 => (None, (SWORD_AT_REST, 0.12)),
            _ => {
                if current.is_new {
                    tick.cue("boss_slam", vec2(hand.x + self.direction * SWORD_PX, tick.floor()));
                }
                tick.add_hurtbox(BossPart::Limb, Rect::around(hand, tuning.hand_px), Defence::Open, &[]);
                tick.add_cable_target(BossPart::Limb, hand, CableTargetKind::Heavy);
                tick.suggest(Suggestion::Strike, hand);
                (Some((hand, 0.0)), (0.2, 0.0))
            }
        }
    }

    fn volley(&self, tick: &mut BossContext) {
        let at = self.hands[FREE_HAND].now;
        tick.telegraph(at);
        if tick.current.shot.is_some() {
            let velocity = (tick.hero() - at).normalized() * tick.current.speed;
            let (team, impact) = (Team::Enemies, tick.tuning.hit);
            let shot = Shot {
                team,
                at,
                velocity,
                gravity: 0.0,
                radius_px: tick.attacks.chassis.volley_radius_px,
                secs: 4.0,
                stopped_by: StoppedBy::Guard,
                impact,
            };
            tick.room.events.emit(Event::Fired(shot));
            tick.cue("boss_shot", at);
        }
    }

    /// Both hands press on the floor and electrify all of it.
    fn band(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        let (current, stand) = (tick.current, tick.stand);
        let band = Rect { min: vec2(stand.min.x, stand.max.y - tick.attacks.chassis.band_height_px), max: stand.max };
        tick.telegraph(self.core.now + HEAD);
        match current.phase {
            AttackPhase::WindUp => tick.hints.danger_zones.push(band),
            AttackPhase::Active => {
                if current.is_new {
                    tick.cue("boss_shock", self.base);
                }
                tick.add_hitbox(band).impact.knockback = tick.attacks.chassis.band_knockback;
                tick.beam_at_hero();
            }
            _ => return [None; 2],
        }
        tick.suggest(Suggestion::Hang, self.core.now + tick.hero_side().mirror(WING_HOOK));
        let goal = if current.is_due_within(PLUNGE_SECS) { (KNUCKLES_PX, 0.03) } else { (230.0, 0.2) };
        Side::BOTH.map(|side| Some((self.base + vec2(side.sign() * 84.0, -goal.0), goal.1)))
    }

    /// Three relays orbit the Chassis and feed its shield. Any hit breaks a relay.
    fn relay(&mut self, tick: &mut BossContext) {
        let (current, hero, tuning) = (tick.current, tick.hero(), &tick.attacks.chassis);
        tick.telegraph(self.core.now);
        for (index, relay) in (0..).zip(&mut self.relays) {
            let Some(relay) = relay else { continue };
            let orbit = vec2(1.0, 0.0).rotated(
                tick.room.elapsed_secs * tuning.relay_orbit_speed + index as f32 * std::f32::consts::TAU / 3.0,
            );
            let out = self.base + orbit * tuning.relay_orbit_px - vec2(0.0, 62.0);
            relay.move_towards(
                (if current.phase == AttackPhase::Recovery { self.core.now } else { out }, 0.14),
                tick.room.delta_secs,
            );
            if current.phase == AttackPhase::Active {
                tick.add_hurtbox(BossPart::Relay(index), Rect::around(relay.now, tuning.relay_px), Defence::Open, &[]);
                tick.hints.throw_targets.push(relay.now);
            }
        }
        let nearest =
            self.relays.iter().flatten().min_by(|a, b| (a.now - hero).length().total_cmp(&(b.now - hero).length()));
        if let Some(relay) = nearest.filter(|_| current.phase == AttackPhase::Active) {
            tick.suggest(Suggestion::Shoot, relay.now);
            tick.beam_at_hero();
        }
    }

    /// Summons scouts. A thrown scout breaks the shield.
    fn muster(&self, tick: &mut BossContext) {
        let current = tick.current;
        tick.telegraph(self.core.now + HEAD);
        if let Some(shot) = current.shot {
            let at = self.base + vec2(Side::Left.alternate(shot).sign() * -self.direction * 110.0, 0.0);
            tick.room.events.emit(Event::Summon { kind: "scout", at });
        }
        if current.phase == AttackPhase::Active {
            let bubble =
                Rect::around(self.core.now, tick.attacks.chassis.armour_px * tick.attacks.chassis.shield_scale);
            tick.add_hurtbox(BossPart::Shield, bubble, Defence::Open, &[DamageKind::Thrown]);
            tick.hints.throw_targets.push(self.core.now);
            tick.suggest(Suggestion::Throw, self.core.now);
        } else if current.begins(AttackPhase::Recovery) {
            tick.room.events.emit(Event::DismissSummons);
        }
    }

    fn pose(&mut self, tick: &mut BossContext, hands: [Option<Goal>; 2], sword: (f32, f32)) {
        let (current, secs, clock) = (tick.current, tick.room.delta_secs, tick.room.elapsed_secs);
        let drift = vec2((tick.hero().x - self.base.x) * 0.16, 5.0 * sway(clock, 2.6));
        let (height, hand, spread, shield) = match (current.kind, current.phase) {
            (Move::Asleep, _) => (WAITING_HEIGHT_PX, vec2(40.0, 30.0), 0.0, 0.0),
            (Move::Entrance, AttackPhase::WindUp) => (
                HEIGHT_PX + (WAITING_HEIGHT_PX - HEIGHT_PX) * ((1.0 - current.progress) * (1.0 - current.progress)),
                vec2(40.0, 30.0),
                0.0,
                0.0,
            ),
            (Move::Beaten, _)
            | (Move::Ending, AttackPhase::Recovery)
            | (Move::Stunned, AttackPhase::WindUp | AttackPhase::Active) => {
                (FALLEN_PX, vec2(128.0, FALLEN_PX - KNUCKLES_PX), 0.35, 0.0)
            }
            (Move::Ending, _) => (HEIGHT_PX - 20.0, vec2(190.0, -30.0), 1.25, 0.0),
            (Move::Entrance | Move::Roar, AttackPhase::Active) | (Move::Lances | Move::Grid | Move::Wall, _) => {
                (HEIGHT_PX, vec2(190.0, -30.0), 1.25, 1.0)
            }
            (Move::Unplug, _) => (HEIGHT_PX - 36.0, vec2(170.0, 50.0), 0.6, 0.0),
            (Move::Muster, _) => (HEIGHT_PX - 20.0, HAND, 1.0, 1.0),
            _ => (HEIGHT_PX, HAND + vec2(0.0, 7.0 * sway(clock + 0.5, 2.6)), 1.0, 1.0),
        };
        // The core stops drifting while the hero hangs from it, and while it is on the floor.
        let core = match current.kind {
            Move::Stunned | Move::Beaten | Move::Band => vec2(self.core.now.x, self.base.y - height),
            _ => self.base + drift - vec2(0.0, height),
        };
        self.core.move_towards((core, 0.13), secs);
        for (side, goal) in Side::BOTH.into_iter().zip(hands) {
            self.hands[side].move_towards(goal.unwrap_or((self.core.now + side.mirror(hand), 0.12)), secs);
        }
        tick.ease_towards(&mut self.sword_angle, sword.0, sword.1);
        tick.ease_towards(&mut self.spread, spread, 0.14);
        tick.ease_towards(&mut self.shield, shield, 0.08);
    }

    pub fn on_event(
        &mut self,
        event: &Event,
        projectiles: &mut Projectiles,
        events: &mut Events<Event>,
        tuning: &ChassisTuning,
    ) -> Reaction {
        let breach = Reaction::Breach(self.core.now);
        match event {
            Event::HandlePulled { actor: ActorId::Boss(BossPart::Handle), towards } => {
                if self.cover != Cover::Gone {
                    self.cover = if self.cover == Cover::Whole { Cover::LeftHalf } else { Cover::Gone };
                    let direction = (towards.x - self.core.now.x).signum();
                    projectiles.drop_part("rib", self.core.now, vec2(direction * 240.0, -200.0), direction * 9.0);
                }
                breach
            }
            Event::Hit(hit) if hit.from == ActorId::Boss(BossPart::Sword) && hit.outcome == HitOutcome::Parried => {
                Reaction::LimbDamage(tuning.parry_damage)
            }
            Event::Hit(hit) if hit.to == ActorId::Boss(BossPart::Shield) => breach,
            Event::Hit(hit)
                if hit.to == ActorId::Boss(BossPart::Limb)
                    && hit.kind == DamageKind::Discharge
                    && self.is_fist_conduit =>
            {
                breach
            }
            Event::Hit(hit) => {
                let ActorId::Boss(BossPart::Relay(index)) = hit.to else { return Reaction::None };
                let Some(relay) = self.relays.get_mut(index as usize).and_then(Option::take) else {
                    return Reaction::None;
                };
                events.emit(Event::Cue { name: "boss_blast", at: relay.now, facing: 1.0 });
                projectiles.drop_part("relay", relay.now, vec2(hit.direction * 120.0, -200.0), 8.0);
                if self.relays.iter().all(Option::is_none) { breach } else { Reaction::LimbDamage(tuning.relay_damage) }
            }
            _ => Reaction::None,
        }
    }
}
