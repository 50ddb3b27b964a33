//! What a boss has sent out, and the pieces that have come off it.

use crate::context::{Eased, WEAPON};
use crate::look::{self, Parts};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CombatHit, DamageKind, HitOutcome, Hitbox, Impact, RoomContext, Team};
use hotsplice_kit::Rng;

/// Every blow of a boss costs one health.
pub const IMPACT: Impact = Impact { damage: 1, stagger: 0, knockback: vec2(200.0, -240.0), hit_stop_ticks: 6 };
/// A saw that was parried.
const RETURNED: Impact = Impact { damage: 30, stagger: 0, knockback: Vec2::ZERO, hit_stop_ticks: 4 };
/// A saw's number is this and its serial.
const SAWS: u32 = 1000;
const BEAM_SECS: f32 = 0.3;
const BEAM_WIDTH_PX: f32 = 14.0;
const SHELL_ARC_PX: f32 = 150.0;
const BURST: Vec2 = vec2(44.0, 34.0);
const BURST_SECS: f32 = 0.1;
const WAVE: Vec2 = vec2(16.0, 16.0);
const SAW: Vec2 = vec2(20.0, 20.0);
const WALL: Vec2 = vec2(8.0, 330.0);
const DEBRIS_GRAVITY: f32 = 700.0;
const DEBRIS_SECS: f32 = 2.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Arsenal {
    flights: Vec<Flight>,
    attack_id: u32,
}

#[derive(Serialize, Deserialize)]
struct Flight {
    thing: Thing,
    at: Eased,
    velocity: Vec2,
    secs: f32,
}

#[derive(Serialize, Deserialize)]
enum Thing {
    Shell {
        part: String,
        from: Vec2,
        to: Vec2,
        flight_secs: f32,
    },
    Beam {
        to: Vec2,
        ray: Ray,
        warn_secs: f32,
    },
    Wave,
    Saw {
        attack_id: u32,
        team: Team,
    },
    /// A signal barrier, which only a dash passes.
    Wall,
    Debris {
        part: String,
        spin: f32,
    },
}

#[derive(Serialize, Deserialize, Clone, Copy)]
pub enum Ray {
    Heat,
    Water,
    Signal,
}

impl Ray {
    pub fn color(self) -> Color {
        rgb(match self {
            Ray::Heat => 0xff7424,
            Ray::Water => 0x30c890,
            Ray::Signal => 0xff3058,
        })
    }
}

pub fn blast(attack_id: u32, area: Rect) -> Hitbox {
    Hitbox::new(WEAPON, attack_id, Team::Enemies, DamageKind::Blast, area, IMPACT)
}

/// Where a shell is, `t` of the way through its flight.
fn lobbed(from: Vec2, to: Vec2, t: f32) -> Vec2 {
    from.lerp(to, t) - vec2(0.0, 4.0 * SHELL_ARC_PX * t * (1.0 - t))
}

impl Arsenal {
    /// A number that no earlier blow has had.
    pub fn attack_id(&mut self) -> u32 {
        self.attack_id += 1;
        self.attack_id
    }

    fn add(&mut self, thing: Thing, at: Vec2, velocity: Vec2) {
        self.flights.push(Flight { thing, at: Eased::new(at), velocity, secs: 0.0 });
    }

    pub fn shell(&mut self, part: &str, from: Vec2, to: Vec2, flight_secs: f32) {
        self.add(Thing::Shell { part: part.to_owned(), from, to, flight_secs }, from, Vec2::ZERO);
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, ray: Ray, warn_secs: f32) {
        self.add(Thing::Beam { to, ray, warn_secs }, from, Vec2::ZERO);
    }

    pub fn wave(&mut self, feet: Vec2, speed: f32) {
        self.add(Thing::Wave, feet, vec2(speed, 0.0));
    }

    pub fn wall(&mut self, feet: Vec2, speed: f32) {
        self.add(Thing::Wall, feet, vec2(speed, 0.0));
    }

    pub fn saw(&mut self, at: Vec2, speed: f32) {
        let attack_id = self.attack_id();
        self.add(Thing::Saw { attack_id, team: Team::Enemies }, at, vec2(speed, 0.0));
    }

    /// Throws a harmless part off.
    pub fn shed(&mut self, part: &str, at: Vec2, velocity: Vec2, spin: f32) {
        self.add(Thing::Debris { part: part.to_owned(), spin }, at, velocity);
    }

    /// The same, any way upwards.
    pub fn fling(&mut self, part: &str, at: Vec2, rng: &mut Rng) {
        self.shed(part, at, vec2(rng.between(-170.0, 170.0), rng.between(-340.0, -140.0)), rng.between(-9.0, 9.0));
    }

    /// Ends all that could hurt.
    pub fn disarm(&mut self) {
        self.flights.retain(|flight| matches!(flight.thing, Thing::Debris { .. }));
    }

    pub fn count(&self) -> usize {
        self.flights.iter().filter(|flight| !matches!(flight.thing, Thing::Debris { .. })).count()
    }

    pub fn is_beaming(&self) -> bool {
        self.flights
            .iter()
            .any(|flight| matches!(flight.thing, Thing::Beam { warn_secs, .. } if flight.secs >= warn_secs))
    }

    pub fn tick(&mut self, room: &mut RoomContext, arena: Rect) {
        let attack_id = self.attack_id();
        self.flights.retain_mut(|flight| flight.tick(room, arena, attack_id));
    }

    /// A parry sends a saw back at `mark`. Any other meeting ends it.
    pub fn on_event(&mut self, hit: &CombatHit, mark: Vec2) {
        self.flights.retain_mut(|flight| match &mut flight.thing {
            Thing::Saw { attack_id, team } if hit.from == ActorId::Boss(SAWS + *attack_id) => {
                (*team, flight.velocity) = (Team::Hero, (mark - flight.at.now).normalized() * 480.0);
                hit.outcome == HitOutcome::Parried
            }
            _ => true,
        });
    }

    /// Marks where and when each shell will land.
    pub fn draw_marks(&self, canvas: &mut Canvas, secs: f32) {
        for flight in &self.flights {
            if let Thing::Shell { to, flight_secs, .. } = flight.thing
                && flight.secs < flight_secs
            {
                look::danger(canvas, Rect::standing(to, BURST), secs);
                look::countdown(canvas, Rect::standing(to, BURST), flight.secs / flight_secs);
            }
        }
    }

    pub fn draw(&self, parts: &mut Parts) {
        self.flights.iter().for_each(|flight| flight.draw(parts));
    }
}

impl Flight {
    /// Says whether it goes on.
    fn tick(&mut self, room: &mut RoomContext, arena: Rect, attack_id: u32) -> bool {
        let (before, mut next) = (self.secs, self.at.now + self.velocity * room.delta_secs);
        self.secs += room.delta_secs;
        let (is_inside, hero) = ((arena.min.x - 24.0..arena.max.x + 24.0).contains(&next.x), room.hero.area.center());
        let (hitbox, goes_on) = match self.thing {
            Thing::Shell { from, to, flight_secs, .. } => {
                let t = (self.secs / flight_secs).min(1.0);
                next = lobbed(from, to, t);
                if before < flight_secs && t >= 1.0 {
                    room.cue("boss_blast", to - vec2(0.0, 12.0), 1.0);
                }
                ((t >= 1.0).then(|| blast(attack_id, Rect::standing(to, BURST))), self.secs < flight_secs + BURST_SECS)
            }
            Thing::Beam { to, warn_secs, .. } => {
                if before < warn_secs && self.secs >= warn_secs {
                    room.cue("boss_beam", to, 1.0);
                }
                // A blow is a box, so the beam puts one where it passes nearest to the hero.
                let along = to - next;
                let nearest = next + along * ((hero - next).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0);
                let hitbox = blast(attack_id, Rect::around(nearest, Vec2::ONE * (BEAM_WIDTH_PX - 4.0)));
                ((self.secs >= warn_secs).then_some(hitbox), self.secs < warn_secs + BEAM_SECS)
            }
            Thing::Wave => (Some(blast(attack_id, Rect::standing(next, WAVE))), is_inside),
            Thing::Wall => ((!room.hero.is_dashing).then(|| blast(attack_id, Rect::standing(next, WALL))), is_inside),
            Thing::Saw { attack_id, team } => {
                if team == Team::Enemies {
                    next.y = (next.y + 220.0 * room.delta_secs).min(arena.max.y - SAW.y / 2.0 - 3.0);
                }
                let (impact, area) = (if team == Team::Hero { RETURNED } else { IMPACT }, Rect::around(next, SAW));
                let hitbox =
                    Hitbox::new(ActorId::Boss(SAWS + attack_id), team as u32, team, DamageKind::Shot, area, impact);
                (Some(Hitbox { flight: Some(self.velocity), ..hitbox }), is_inside && next.y > arena.min.y)
            }
            Thing::Debris { .. } => {
                self.velocity.y += DEBRIS_GRAVITY * room.delta_secs;
                (None, self.secs < DEBRIS_SECS)
            }
        };
        self.at.go((next, 0.0), room.delta_secs);
        room.colliders.hitboxes.extend(hitbox);
        goes_on
    }

    fn draw(&self, parts: &mut Parts) {
        let (at, secs) = (self.at.at(parts.blend), parts.secs);
        match &self.thing {
            Thing::Shell { part, from, to, flight_secs } if self.secs < *flight_secs => {
                // A dark shell is lost against the boss and the skyline without its trail of fire.
                for puff in (1..12).rev() {
                    let (t, left) = (self.secs / flight_secs - 0.014 * puff as f32, 1.0 - puff as f32 / 12.0);
                    let behind = lobbed(*from, *to, t.max(0.0));
                    parts.canvas.circle(behind, 1.0 + 6.0 * left, Paint::glowing(Ray::Heat.color().faded(left)));
                    parts.canvas.circle(behind, 3.5 * left, Paint::glowing(Color::WHITE.faded(left)));
                }
                parts.light(at, 50.0, Ray::Heat.color(), 0.5);
                parts.put_rotated(part, at, (self.at.now - self.at.at(0.0)).angle(), 1.0);
            }
            Thing::Shell { .. } => {}
            Thing::Beam { to, warn_secs, .. } if self.secs < *warn_secs => {
                look::sight(parts.canvas, at, *to, BEAM_WIDTH_PX, self.secs / warn_secs);
            }
            Thing::Beam { to, ray, warn_secs } => {
                let left = 1.0 - (self.secs - warn_secs) / BEAM_SECS;
                look::beam(parts.canvas, at, *to, ray.color(), BEAM_WIDTH_PX * (3.0 * left).min(1.0), secs);
            }
            Thing::Wave => look::wave(parts.canvas, at, self.velocity.x.signum(), secs),
            Thing::Wall => look::wall(parts.canvas, Rect::standing(at, WALL), 1.0, secs),
            Thing::Saw { .. } => {
                parts.put("saw", at);
                parts.light(at, 50.0, Ray::Heat.color(), 0.7);
            }
            Thing::Debris { part, spin } => {
                let dissolve = (255.0 * (2.0 * self.secs / DEBRIS_SECS - 1.0)) as u8;
                parts.paint = Paint { dissolve, ..rgb(0xb8b0c0).into() };
                parts.put_rotated(part, at, spin * self.secs, 1.0);
                parts.paint = Paint::default();
            }
        }
    }
}
