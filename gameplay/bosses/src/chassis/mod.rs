//! The Command Chassis. Its shield falls to a different verb in each round: a discharge, shots, a throw, the cable.

mod look;

use crate::Harm;
use crate::arsenal::{Arsenal, IMPACT, Ray};
use crate::context::{ARMOUR, BossContext, Eased, Goal, KNUCKLES_PX, LIMB, PARTS, TRACKING};
use crate::look::sway;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, CableTargetKind, DamageKind, Defence, Event, HitOutcome, Hitbox, Shot, Team,
};
use hotsplice_kit::Events;

pub const VERBS: &[&str] =
    &["slam", "cleave", "scythe", "volley", "lances", "grid", "wall", "band", "earth", "relays", "muster", "unplug"];

const SIDES: [f32; 2] = [-1.0, 1.0];
/// How high its core floats, and how high it is when it has fallen.
const HEIGHT_PX: f32 = 162.0;
const FALLEN_PX: f32 = 78.0;
/// Above the view, where it waits.
const ALOFT_PX: f32 = 520.0;
/// These are from its core, on the right.
const HEAD: Vec2 = vec2(0.0, -56.0);
const HAND: Vec2 = vec2(150.0, 56.0);
const WING_HOOK: Vec2 = vec2(160.0, -14.0);
const RIB: Vec2 = vec2(14.0, 0.0);
/// From a hand.
const SOCKET: Vec2 = vec2(0.0, -26.0);
const SHIELD_PX: f32 = 96.0;
const SWORD_PX: f32 = 160.0;
/// The sword's angle at rest, for a hand that strikes to the right.
const SWORD_AT_REST: f32 = -1.9;
/// How far into a cut its blow lands.
const CUT_SHARE: f32 = 0.4;
const PARRY_DAMAGE: u32 = 60;

const SWORD: ActorId = ActorId::Boss(PARTS);
const SHIELD: ActorId = ActorId::Boss(PARTS + 1);
const WINGS: [ActorId; 2] = [ActorId::Boss(PARTS + 2), ActorId::Boss(PARTS + 3)];
const PLUG: ActorId = ActorId::Boss(PARTS + 4);
const RELAYS: [ActorId; 3] = [ActorId::Boss(PARTS + 5), ActorId::Boss(PARTS + 6), ActorId::Boss(PARTS + 7)];

#[derive(Serialize, Deserialize)]
pub struct Chassis {
    base: Vec2,
    core: Eased,
    /// The first holds the sword.
    hands: [Eased; 2],
    sword_angle: f32,
    /// The way that this move goes: 1 or -1.
    direction: f32,
    /// How far its wings are spread, and how strong its shield is, from 0 to 1.
    spread: f32,
    shield: f32,
    relays: [Option<Eased>; 3],
    /// How many halves of the core's cover are left.
    ribs: usize,
    /// Its fist is a conduit in this tick.
    is_earthed: bool,
}

impl Chassis {
    pub fn new(stand: Rect) -> Chassis {
        let core = Eased::new(stand.feet() - vec2(0.0, ALOFT_PX));
        Chassis {
            base: stand.feet(),
            core,
            hands: [core; 2],
            sword_angle: SWORD_AT_REST,
            direction: 1.0,
            spread: 0.0,
            shield: 0.0,
            relays: [None; 3],
            ribs: 2,
            is_earthed: false,
        }
    }

    pub fn heart(&self) -> Vec2 {
        self.core.now
    }

    pub fn tick(&mut self, tick: &mut BossContext) {
        let (beat, core, stand) = (tick.beat, self.core.now, tick.stand);
        if beat.begins(AttackPhase::WindUp) {
            self.direction = SIDES[tick.hero_side()];
            self.relays = [(beat.verb == "relays").then_some(Eased::new(core)); 3];
        }
        let (mut hands, mut sword) = ([None; 2], (SWORD_AT_REST, 0.12));
        self.is_earthed = false;
        match beat.verb {
            "slam" | "earth" => {
                hands[1] = tick.slam(self.hands[1].now, stand.min.x + 30.0..=stand.max.x - 30.0);
                self.is_earthed = beat.verb == "earth" && beat.phase == AttackPhase::Recovery && hands[1].is_some();
                if self.is_earthed {
                    tick.add_cable_target(LIMB, self.hands[1].now + SOCKET, CableTargetKind::Conduit);
                    tick.want("discharge", self.hands[1].now + SOCKET);
                }
            }
            "cleave" => (hands[0], sword) = self.cleave(tick),
            "scythe" => {
                tick.telegraph(self.hands[0].now);
                let [from, to] = [-1.0, 1.0]
                    .map(|end| self.base.x + end * self.direction * (stand.size().x / 2.0 + end * 60.0 - 20.0));
                let (at, half_life_secs) = tick.sweep(from, to, vec2(SWORD_PX, 26.0));
                hands[0] = Some((at - vec2(self.direction * (SWORD_PX / 2.0 - 10.0), 16.0), half_life_secs));
                sword = (0.0, 0.08);
            }
            "volley" => self.volley(tick),
            "lances" | "grid" => {
                tick.telegraph(core + HEAD);
                if beat.verb == "grid" { tick.comb(Ray::Signal) } else { tick.stalk(Ray::Signal) }
            }
            "wall" => {
                tick.telegraph(vec2(self.wall_x(stand), tick.floor() - 40.0));
                if beat.stroke.is_some() {
                    tick.arsenal.wall(vec2(self.wall_x(stand), tick.floor()), self.direction * beat.speed);
                    tick.cue("boss_shock", vec2(self.wall_x(stand), tick.floor() - 40.0));
                }
            }
            "band" => hands = self.band(tick),
            "relays" => self.relay(tick),
            "muster" => self.muster(tick),
            "unplug" if beat.begins(AttackPhase::WindUp) => tick.cue("boss_hiss", core),
            "unplug" if beat.phase == AttackPhase::Active => {
                let at = core + RIB * if self.ribs == 2 { 1.0 } else { -(self.ribs as f32) };
                tick.add_cable_target(PLUG, at, CableTargetKind::Handle);
                tick.want("pull", at);
            }
            "stunned" if beat.phase < AttackPhase::Recovery => tick.bare(core),
            _ => {}
        }
        if tick.fight.is_fighting() && beat.verb != "stunned" {
            tick.add_hurtbox(
                ARMOUR,
                Rect::around(core, Vec2::ONE * SHIELD_PX),
                Defence::Armour,
                &[DamageKind::Blade, DamageKind::Shot],
            );
            for (side, actor) in
                SIDES.into_iter().zip(WINGS).filter(|_| !matches!(beat.verb, "relays" | "muster" | "unplug"))
            {
                tick.add_cable_target(actor, core + WING_HOOK * vec2(side, 1.0), CableTargetKind::Hook);
            }
        }
        self.pose(tick, hands, sword);
    }

    /// A wall starts from the side that the hero is not on.
    fn wall_x(&self, stand: Rect) -> f32 {
        self.base.x - self.direction * (stand.size().x / 2.0 - 8.0)
    }

    /// An overhead cut, which can be guarded. Gives the hand's goal, and the sword's angle and half-life.
    fn cleave(&self, tick: &mut BossContext) -> (Option<Goal>, (f32, f32)) {
        let (beat, hand) = (tick.beat, self.hands[0].now);
        let arc = Rect::standing(
            vec2(hand.x + self.direction * (SWORD_PX + 20.0) / 2.0, tick.floor()),
            vec2(SWORD_PX - 20.0, 150.0),
        );
        tick.telegraph(hand);
        match beat.phase {
            AttackPhase::WindUp => {
                tick.hints.dangers.push(arc);
                let x = if beat.t < TRACKING { tick.hero().x - self.direction * 125.0 } else { hand.x };
                (Some((vec2(x, tick.floor() - 86.0), 0.08)), (-2.0 - 0.6 * beat.t, 0.08))
            }
            AttackPhase::Active => {
                if beat.is_new {
                    tick.cue("boss_swing", arc.center());
                }
                let hitbox = Hitbox::new(SWORD, tick.fight.attack_id, Team::Enemies, DamageKind::Blade, arc, IMPACT);
                tick.room.colliders.hitboxes.extend((beat.t > CUT_SHARE).then_some(Hitbox {
                    origin: hand,
                    facing: self.direction,
                    ..hitbox
                }));
                (Some((vec2(hand.x, tick.floor() - 44.0), 0.03)), (-2.6 + 2.8 * beat.t, 0.0))
            }
            _ if beat.t > 0.7 => (None, (SWORD_AT_REST, 0.12)),
            _ => {
                if beat.is_new {
                    tick.cue("boss_slam", vec2(hand.x + self.direction * SWORD_PX, tick.floor()));
                }
                tick.add_hurtbox(LIMB, Rect::around(hand, vec2(50.0, 70.0)), Defence::Open, &[]);
                tick.add_cable_target(LIMB, hand, CableTargetKind::Heavy);
                tick.want("strike", hand);
                (Some((hand, 0.0)), (0.2, 0.0))
            }
        }
    }

    fn volley(&self, tick: &mut BossContext) {
        let at = self.hands[1].now;
        tick.telegraph(at);
        if tick.beat.stroke.is_some() {
            let velocity = (tick.hero() - at).normalized() * tick.beat.speed;
            let (team, impact) = (Team::Enemies, IMPACT);
            let shot = Shot { team, at, velocity, gravity: 0.0, radius_px: 5.0, secs: 4.0, impact };
            tick.room.events.emit(Event::Fired(shot));
            tick.cue("boss_shot", at);
        }
    }

    /// Both hands press on the floor, and all of it is live.
    fn band(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        let (beat, stand) = (tick.beat, tick.stand);
        let band = Rect { min: vec2(stand.min.x, stand.max.y - 14.0), max: stand.max };
        tick.telegraph(self.core.now + HEAD);
        match beat.phase {
            AttackPhase::WindUp => tick.hints.dangers.push(band.union(band.moved(vec2(0.0, -14.0)))),
            AttackPhase::Active => {
                if beat.is_new {
                    tick.cue("boss_shock", self.base);
                }
                tick.add_hitbox(band).impact.knockback = vec2(40.0, -460.0);
                tick.stalk(Ray::Signal);
            }
            _ => return [None; 2],
        }
        tick.want("hang", self.core.now + WING_HOOK * vec2(SIDES[tick.hero_side()], 1.0));
        let goal = if beat.phase == AttackPhase::WindUp { (230.0, 0.2) } else { (KNUCKLES_PX, 0.03) };
        SIDES.map(|side| Some((self.base + vec2(side * 84.0, -goal.0), goal.1)))
    }

    /// Three relays circle low round it and feed its shield. Any blow breaks one.
    fn relay(&mut self, tick: &mut BossContext) {
        let (beat, hero) = (tick.beat, tick.hero());
        tick.telegraph(self.core.now);
        for (index, (relay, actor)) in self.relays.iter_mut().zip(RELAYS).enumerate() {
            let Some(relay) = relay else { continue };
            let orbit =
                vec2(1.0, 0.0).rotated(tick.room.elapsed_secs * 0.55 + index as f32 * std::f32::consts::TAU / 3.0);
            let out = self.base + orbit * vec2(220.0, 34.0) - vec2(0.0, 62.0);
            relay.go(
                (if beat.phase == AttackPhase::Recovery { self.core.now } else { out }, 0.14),
                tick.room.delta_secs,
            );
            if beat.phase == AttackPhase::Active {
                tick.add_hurtbox(actor, Rect::around(relay.now, vec2(32.0, 36.0)), Defence::Open, &[]);
                tick.hints.marks.push(relay.now);
            }
        }
        let nearest =
            self.relays.iter().flatten().min_by(|a, b| (a.now - hero).length().total_cmp(&(b.now - hero).length()));
        if let Some(relay) = nearest.filter(|_| beat.phase == AttackPhase::Active) {
            tick.want("shoot", relay.now);
            tick.stalk(Ray::Signal);
        }
    }

    /// It calls scouts, and its shield will not stop one that is thrown.
    fn muster(&self, tick: &mut BossContext) {
        let beat = tick.beat;
        tick.telegraph(self.core.now + HEAD);
        if let Some(stroke) = beat.stroke {
            let at = self.base + vec2(SIDES[stroke as usize % 2] * -self.direction * 110.0, 0.0);
            tick.room.events.emit(Event::Summon { kind: "scout", at });
        }
        if beat.phase == AttackPhase::Active {
            let bubble = Rect::around(self.core.now, Vec2::ONE * 1.7 * SHIELD_PX);
            tick.add_hurtbox(SHIELD, bubble, Defence::Open, &[DamageKind::Thrown]);
            tick.hints.marks.push(self.core.now);
            tick.want("throw", self.core.now);
        } else if beat.begins(AttackPhase::Recovery) {
            tick.room.events.emit(Event::DismissSummons);
        }
    }

    fn pose(&mut self, tick: &mut BossContext, hands: [Option<Goal>; 2], sword: (f32, f32)) {
        let (beat, secs, clock) = (tick.beat, tick.room.delta_secs, tick.room.elapsed_secs);
        let drift = vec2((tick.hero().x - self.base.x) * 0.16, 5.0 * sway(clock, 2.6));
        let (height, hand, spread, shield) = match (beat.verb, beat.phase) {
            ("asleep", _) => (ALOFT_PX, vec2(40.0, 30.0), 0.0, 0.0),
            ("entrance", AttackPhase::WindUp) => {
                (HEIGHT_PX + (ALOFT_PX - HEIGHT_PX) * ((1.0 - beat.t) * (1.0 - beat.t)), vec2(40.0, 30.0), 0.0, 0.0)
            }
            ("beaten", _)
            | ("ending", AttackPhase::Recovery)
            | ("stunned", AttackPhase::WindUp | AttackPhase::Active) => {
                (FALLEN_PX, vec2(128.0, FALLEN_PX - KNUCKLES_PX), 0.35, 0.0)
            }
            ("ending", _) => (HEIGHT_PX - 20.0, vec2(190.0, -30.0), 1.25, 0.0),
            ("entrance" | "roar", AttackPhase::Active) | ("lances" | "grid" | "wall", _) => {
                (HEIGHT_PX, vec2(190.0, -30.0), 1.25, 1.0)
            }
            ("unplug", _) => (HEIGHT_PX - 36.0, vec2(170.0, 50.0), 0.6, 0.0),
            ("muster", _) => (HEIGHT_PX - 20.0, HAND, 1.0, 1.0),
            _ => (HEIGHT_PX, HAND + vec2(0.0, 7.0 * sway(clock + 0.5, 2.6)), 1.0, 1.0),
        };
        // It holds still while the hero hangs from it, and while it is down.
        let core = match beat.verb {
            "stunned" | "beaten" | "band" => vec2(self.core.now.x, self.base.y - height),
            _ => self.base + drift - vec2(0.0, height),
        };
        self.core.go((core, 0.13), secs);
        for (index, goal) in hands.into_iter().enumerate() {
            self.hands[index].go(goal.unwrap_or((self.core.now + hand * vec2(SIDES[index], 1.0), 0.12)), secs);
        }
        tick.settle(&mut self.sword_angle, sword.0, sword.1);
        tick.settle(&mut self.spread, spread, 0.14);
        tick.settle(&mut self.shield, shield, 0.08);
    }

    pub fn on_event(&mut self, event: &Event, arsenal: &mut Arsenal, events: &mut Events<Event>) -> Harm {
        let breach = Harm::Breach(self.core.now);
        match event {
            Event::HandlePulled { actor: PLUG, towards } => {
                if self.ribs > 0 {
                    self.ribs -= 1;
                    let direction = (towards.x - self.core.now.x).signum();
                    arsenal.shed("rib", self.core.now, vec2(direction * 240.0, -200.0), direction * 9.0);
                }
                breach
            }
            Event::Hit(hit) if hit.from == SWORD && hit.outcome == HitOutcome::Parried => Harm::Graze(PARRY_DAMAGE),
            Event::Hit(hit) if hit.to == SHIELD => breach,
            Event::Hit(hit) if hit.to == LIMB && hit.kind == DamageKind::Discharge && self.is_earthed => breach,
            Event::Hit(hit) => {
                let index = RELAYS.iter().position(|&actor| actor == hit.to);
                let Some(relay) = index.and_then(|index| self.relays[index].take()) else { return Harm::None };
                events.emit(Event::Cue { name: "boss_blast", at: relay.now, facing: 1.0 });
                arsenal.shed("relay", relay.now, vec2(hit.direction * 120.0, -200.0), 8.0);
                if self.relays.iter().all(Option::is_none) { breach } else { Harm::Graze(PARRY_DAMAGE / 2) }
            }
            _ => Harm::None,
        }
    }
}
