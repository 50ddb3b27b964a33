//! The Command Chassis. Its shield falls to a different verb in each round: a discharge, shots, a throw, the cable.

mod look;

use crate::Harm;
use crate::arsenal::{Arsenal, FORCE, Ray};
use crate::look::sway;
use crate::turn::{ARMOUR, Eased, Goal, KNUCKLES_PX, LIMB, PARTS, TRACKING, Turn};
use hotsplice_api::prelude::*;
use hotsplice_common::{Blow, Defence, Event, Grip, Kind, Outcome, Phase, Shot, Side, Who};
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

const SWORD: Who = Who::Boss(PARTS);
const SHIELD: Who = Who::Boss(PARTS + 1);
const WINGS: [Who; 2] = [Who::Boss(PARTS + 2), Who::Boss(PARTS + 3)];
const PLUG: Who = Who::Boss(PARTS + 4);
const RELAYS: [Who; 3] = [Who::Boss(PARTS + 5), Who::Boss(PARTS + 6), Who::Boss(PARTS + 7)];

#[derive(Serialize, Deserialize)]
pub struct Chassis {
    base: Vec2,
    core: Eased,
    /// The first holds the sword.
    hands: [Eased; 2],
    sword_angle: f32,
    /// The way that this move goes: 1 or -1.
    way: f32,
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
            way: 1.0,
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

    pub fn tick(&mut self, turn: &mut Turn) {
        let (beat, core, stand) = (turn.beat, self.core.now, turn.stand);
        if beat.begins(Phase::WindUp) {
            self.way = SIDES[turn.hero_side()];
            self.relays = [(beat.verb == "relays").then_some(Eased::new(core)); 3];
        }
        let (mut hands, mut sword) = ([None; 2], (SWORD_AT_REST, 0.12));
        self.is_earthed = false;
        match beat.verb {
            "slam" | "earth" => {
                hands[1] = turn.slam(self.hands[1].now, stand.min.x + 30.0..=stand.max.x - 30.0);
                self.is_earthed = beat.verb == "earth" && beat.phase == Phase::Recovery && hands[1].is_some();
                if self.is_earthed {
                    turn.latch(LIMB, self.hands[1].now + SOCKET, Grip::Conduit);
                    turn.want("discharge", self.hands[1].now + SOCKET);
                }
            }
            "cleave" => (hands[0], sword) = self.cleave(turn),
            "scythe" => {
                turn.telegraph(self.hands[0].now);
                let [from, to] =
                    [-1.0, 1.0].map(|end| self.base.x + end * self.way * (stand.size().x / 2.0 + end * 60.0 - 20.0));
                let (at, half_life_secs) = turn.sweep(from, to, vec2(SWORD_PX, 26.0));
                hands[0] = Some((at - vec2(self.way * (SWORD_PX / 2.0 - 10.0), 16.0), half_life_secs));
                sword = (0.0, 0.08);
            }
            "volley" => self.volley(turn),
            "lances" | "grid" => {
                turn.telegraph(core + HEAD);
                if beat.verb == "grid" { turn.comb(Ray::Signal) } else { turn.stalk(Ray::Signal) }
            }
            "wall" => {
                turn.telegraph(vec2(self.wall_x(stand), turn.floor() - 40.0));
                if beat.stroke.is_some() {
                    turn.arsenal.wall(vec2(self.wall_x(stand), turn.floor()), self.way * beat.speed);
                    turn.cue("boss_shock", vec2(self.wall_x(stand), turn.floor() - 40.0));
                }
            }
            "band" => hands = self.band(turn),
            "relays" => self.relay(turn),
            "muster" => self.muster(turn),
            "unplug" if beat.begins(Phase::WindUp) => turn.cue("boss_hiss", core),
            "unplug" if beat.phase == Phase::Active => {
                let at = core + RIB * if self.ribs == 2 { 1.0 } else { -(self.ribs as f32) };
                turn.latch(PLUG, at, Grip::Handle);
                turn.want("pull", at);
            }
            "stunned" if beat.phase < Phase::Recovery => turn.bare(core),
            _ => {}
        }
        if turn.fight.is_fighting() && beat.verb != "stunned" {
            turn.target(ARMOUR, Rect::around(core, Vec2::ONE * SHIELD_PX), Defence::Armour, &[Kind::Blade, Kind::Shot]);
            for (side, who) in
                SIDES.into_iter().zip(WINGS).filter(|_| !matches!(beat.verb, "relays" | "muster" | "unplug"))
            {
                turn.latch(who, core + WING_HOOK * vec2(side, 1.0), Grip::Hook);
            }
        }
        self.pose(turn, hands, sword);
    }

    /// A wall starts from the side that the hero is not on.
    fn wall_x(&self, stand: Rect) -> f32 {
        self.base.x - self.way * (stand.size().x / 2.0 - 8.0)
    }

    /// An overhead cut, which can be guarded. Gives the hand's goal, and the sword's angle and half-life.
    fn cleave(&self, turn: &mut Turn) -> (Option<Goal>, (f32, f32)) {
        let (beat, hand) = (turn.beat, self.hands[0].now);
        let arc = Rect::standing(
            vec2(hand.x + self.way * (SWORD_PX + 20.0) / 2.0, turn.floor()),
            vec2(SWORD_PX - 20.0, 150.0),
        );
        turn.telegraph(hand);
        match beat.phase {
            Phase::WindUp => {
                turn.hints.dangers.push(arc);
                let x = if beat.t < TRACKING { turn.hero().x - self.way * 125.0 } else { hand.x };
                (Some((vec2(x, turn.floor() - 86.0), 0.08)), (-2.0 - 0.6 * beat.t, 0.08))
            }
            Phase::Active => {
                if beat.is_new {
                    turn.cue("boss_swing", arc.center());
                }
                let blow = Blow::new(SWORD, turn.fight.serial, Side::Machines, Kind::Blade, arc, FORCE);
                turn.scene.fray.blows.extend((beat.t > CUT_SHARE).then_some(Blow {
                    origin: hand,
                    facing: self.way,
                    ..blow
                }));
                (Some((vec2(hand.x, turn.floor() - 44.0), 0.03)), (-2.6 + 2.8 * beat.t, 0.0))
            }
            _ if beat.t > 0.7 => (None, (SWORD_AT_REST, 0.12)),
            _ => {
                if beat.is_new {
                    turn.cue("boss_slam", vec2(hand.x + self.way * SWORD_PX, turn.floor()));
                }
                turn.target(LIMB, Rect::around(hand, vec2(50.0, 70.0)), Defence::Open, &[]);
                turn.latch(LIMB, hand, Grip::Heavy);
                turn.want("strike", hand);
                (Some((hand, 0.0)), (0.2, 0.0))
            }
        }
    }

    fn volley(&self, turn: &mut Turn) {
        let at = self.hands[1].now;
        turn.telegraph(at);
        if turn.beat.stroke.is_some() {
            let velocity = (turn.hero() - at).normalized() * turn.beat.speed;
            let (side, force) = (Side::Machines, FORCE);
            let shot = Shot { side, at, velocity, gravity: 0.0, radius_px: 5.0, secs: 4.0, force };
            turn.scene.events.emit(Event::Fired(shot));
            turn.cue("boss_shot", at);
        }
    }

    /// Both hands press on the floor, and all of it is live.
    fn band(&self, turn: &mut Turn) -> [Option<Goal>; 2] {
        let (beat, stand) = (turn.beat, turn.stand);
        let band = Rect { min: vec2(stand.min.x, stand.max.y - 14.0), max: stand.max };
        turn.telegraph(self.core.now + HEAD);
        match beat.phase {
            Phase::WindUp => turn.hints.dangers.push(band.union(band.moved(vec2(0.0, -14.0)))),
            Phase::Active => {
                if beat.is_new {
                    turn.cue("boss_shock", self.base);
                }
                turn.hurt(band).force.knockback = vec2(40.0, -460.0);
                turn.stalk(Ray::Signal);
            }
            _ => return [None; 2],
        }
        turn.want("hang", self.core.now + WING_HOOK * vec2(SIDES[turn.hero_side()], 1.0));
        let goal = if beat.phase == Phase::WindUp { (230.0, 0.2) } else { (KNUCKLES_PX, 0.03) };
        SIDES.map(|side| Some((self.base + vec2(side * 84.0, -goal.0), goal.1)))
    }

    /// Three relays circle low round it and feed its shield. Any blow breaks one.
    fn relay(&mut self, turn: &mut Turn) {
        let (beat, hero) = (turn.beat, turn.hero());
        turn.telegraph(self.core.now);
        for (index, (relay, who)) in self.relays.iter_mut().zip(RELAYS).enumerate() {
            let Some(relay) = relay else { continue };
            let orbit =
                vec2(1.0, 0.0).rotated(turn.scene.room_secs * 0.55 + index as f32 * std::f32::consts::TAU / 3.0);
            let out = self.base + orbit * vec2(220.0, 34.0) - vec2(0.0, 62.0);
            relay.go((if beat.phase == Phase::Recovery { self.core.now } else { out }, 0.14), turn.scene.secs);
            if beat.phase == Phase::Active {
                turn.target(who, Rect::around(relay.now, vec2(32.0, 36.0)), Defence::Open, &[]);
                turn.hints.marks.push(relay.now);
            }
        }
        let nearest =
            self.relays.iter().flatten().min_by(|a, b| (a.now - hero).length().total_cmp(&(b.now - hero).length()));
        if let Some(relay) = nearest.filter(|_| beat.phase == Phase::Active) {
            turn.want("shoot", relay.now);
            turn.stalk(Ray::Signal);
        }
    }

    /// It calls scouts, and its shield will not stop one that is thrown.
    fn muster(&self, turn: &mut Turn) {
        let beat = turn.beat;
        turn.telegraph(self.core.now + HEAD);
        if let Some(stroke) = beat.stroke {
            let at = self.base + vec2(SIDES[stroke as usize % 2] * -self.way * 110.0, 0.0);
            turn.scene.events.emit(Event::Summon { kind: "scout", at });
        }
        if beat.phase == Phase::Active {
            let bubble = Rect::around(self.core.now, Vec2::ONE * 1.7 * SHIELD_PX);
            turn.target(SHIELD, bubble, Defence::Open, &[Kind::Thrown]);
            turn.hints.marks.push(self.core.now);
            turn.want("throw", self.core.now);
        } else if beat.begins(Phase::Recovery) {
            turn.scene.events.emit(Event::Dismiss);
        }
    }

    fn pose(&mut self, turn: &mut Turn, hands: [Option<Goal>; 2], sword: (f32, f32)) {
        let (beat, secs, clock) = (turn.beat, turn.scene.secs, turn.scene.room_secs);
        let drift = vec2((turn.hero().x - self.base.x) * 0.16, 5.0 * sway(clock, 2.6));
        let (height, hand, spread, shield) = match (beat.verb, beat.phase) {
            ("asleep", _) => (ALOFT_PX, vec2(40.0, 30.0), 0.0, 0.0),
            ("entrance", Phase::WindUp) => {
                (HEIGHT_PX + (ALOFT_PX - HEIGHT_PX) * ((1.0 - beat.t) * (1.0 - beat.t)), vec2(40.0, 30.0), 0.0, 0.0)
            }
            ("beaten", _) | ("ending", Phase::Recovery) | ("stunned", Phase::WindUp | Phase::Active) => {
                (FALLEN_PX, vec2(128.0, FALLEN_PX - KNUCKLES_PX), 0.35, 0.0)
            }
            ("ending", _) => (HEIGHT_PX - 20.0, vec2(190.0, -30.0), 1.25, 0.0),
            ("entrance" | "roar", Phase::Active) | ("lances" | "grid" | "wall", _) => {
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
        turn.settle(&mut self.sword_angle, sword.0, sword.1);
        turn.settle(&mut self.spread, spread, 0.14);
        turn.settle(&mut self.shield, shield, 0.08);
    }

    pub fn hear(&mut self, event: &Event, arsenal: &mut Arsenal, events: &mut Events<Event>) -> Harm {
        let breach = Harm::Breach(self.core.now);
        match event {
            Event::Yanked { who: PLUG, towards } => {
                if self.ribs > 0 {
                    self.ribs -= 1;
                    let way = (towards.x - self.core.now.x).signum();
                    arsenal.shed("rib", self.core.now, vec2(way * 240.0, -200.0), way * 9.0);
                }
                breach
            }
            Event::Hit(hit) if hit.from == SWORD && hit.outcome == Outcome::Parried => Harm::Graze(PARRY_DAMAGE),
            Event::Hit(hit) if hit.to == SHIELD => breach,
            Event::Hit(hit) if hit.to == LIMB && hit.kind == Kind::Discharge && self.is_earthed => breach,
            Event::Hit(hit) => {
                let index = RELAYS.iter().position(|&who| who == hit.to);
                let Some(relay) = index.and_then(|index| self.relays[index].take()) else { return Harm::None };
                events.emit(Event::Cue { name: "boss_blast", at: relay.now, facing: 1.0 });
                arsenal.shed("relay", relay.now, vec2(hit.way * 120.0, -200.0), 8.0);
                if self.relays.iter().all(Option::is_none) { breach } else { Harm::Graze(PARRY_DAMAGE / 2) }
            }
            _ => Harm::None,
        }
    }
}
