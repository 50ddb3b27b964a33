//! A boss's shells, beams, shock waves, saws and walls, and the debris that has come off it.

use crate::attack_tuning::BossAttacksTuning;
use crate::draw::{self, Painter};
use crate::smoothed::Smoothed;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, BossPart, CombatHit, DamageKind, HitOutcome, Hitbox, Impact, RoomContext, Scene, SceneItem, Team,
};
use hotsplice_kit::Rng;

const SHELL_ARC_PX: f32 = 150.0;
const DEBRIS_GRAVITY: f32 = 700.0;
const DEBRIS_SECS: f32 = 2.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Projectiles {
    all: Vec<Projectile>,
    attack_id: u32,
}

#[derive(Serialize, Deserialize)]
struct Projectile {
    kind: ProjectileKind,
    at: Smoothed,
    velocity: Vec2,
    secs: f32,
}

#[derive(Serialize, Deserialize)]
enum ProjectileKind {
    Shell {
        part: String,
        from: Vec2,
        to: Vec2,
        flight_secs: f32,
    },
    Beam {
        to: Vec2,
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

pub fn blast(attack_id: u32, area: Rect, impact: Impact) -> Hitbox {
    Hitbox::new(ActorId::Boss(BossPart::Weapon), attack_id, Team::Enemies, DamageKind::Blast, area, impact)
}

/// Where a shell is, `t` of the way through its flight.
fn lobbed(from: Vec2, to: Vec2, t: f32) -> Vec2 {
    from.lerp(to, t) - vec2(0.0, 4.0 * SHELL_ARC_PX * t * (1.0 - t))
}

impl Projectiles {
    /// An attack id that no earlier hitbox has had.
    pub fn next_attack_id(&mut self) -> u32 {
        self.attack_id += 1;
        self.attack_id
    }

    fn add(&mut self, kind: ProjectileKind, at: Vec2, velocity: Vec2) {
        self.all.push(Projectile { kind, at: Smoothed::new(at), velocity, secs: 0.0 });
    }

    pub fn shell(&mut self, part: &str, from: Vec2, to: Vec2, flight_secs: f32) {
        self.add(ProjectileKind::Shell { part: part.to_owned(), from, to, flight_secs }, from, Vec2::ZERO);
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, warn_secs: f32) {
        self.add(ProjectileKind::Beam { to, warn_secs }, from, Vec2::ZERO);
    }

    pub fn wave(&mut self, feet: Vec2, speed: f32) {
        self.add(ProjectileKind::Wave, feet, vec2(speed, 0.0));
    }

    pub fn wall(&mut self, feet: Vec2, speed: f32) {
        self.add(ProjectileKind::Wall, feet, vec2(speed, 0.0));
    }

    pub fn saw(&mut self, at: Vec2, speed: f32) {
        let attack_id = self.next_attack_id();
        self.add(ProjectileKind::Saw { attack_id, team: Team::Enemies }, at, vec2(speed, 0.0));
    }

    /// Adds a harmless piece of debris.
    pub fn drop_part(&mut self, part: &str, at: Vec2, velocity: Vec2, spin: f32) {
        self.add(ProjectileKind::Debris { part: part.to_owned(), spin }, at, velocity);
    }

    /// Adds a piece of debris that flies upwards at a random angle.
    pub fn fling_part(&mut self, part: &str, at: Vec2, rng: &mut Rng) {
        self.drop_part(part, at, vec2(rng.between(-170.0, 170.0), rng.between(-340.0, -140.0)), rng.between(-9.0, 9.0));
    }

    /// Removes everything but the debris.
    pub fn remove_harmful(&mut self) {
        self.all.retain(|projectile| matches!(projectile.kind, ProjectileKind::Debris { .. }));
    }

    pub fn count(&self) -> usize {
        self.all.iter().filter(|projectile| !matches!(projectile.kind, ProjectileKind::Debris { .. })).count()
    }

    pub fn has_active_beam(&self) -> bool {
        self.all
            .iter()
            .any(|projectile| matches!(projectile.kind, ProjectileKind::Beam { warn_secs, .. } if projectile.secs >= warn_secs))
    }

    pub fn tick(&mut self, room: &mut RoomContext, arena: Rect, impact: Impact, attacks: &BossAttacksTuning) {
        let attack_id = self.next_attack_id();
        self.all.retain_mut(|projectile| projectile.tick(room, arena, impact, attacks, attack_id));
    }

    /// Handles a hit by a saw. A parry sends the saw towards `return_to`, and any other hit destroys it.
    pub fn on_event(&mut self, hit: &CombatHit, return_to: Vec2, speed: f32) {
        self.all.retain_mut(|projectile| match &mut projectile.kind {
            ProjectileKind::Saw { attack_id, team } if hit.from == ActorId::Boss(BossPart::Saw(*attack_id)) => {
                (*team, projectile.velocity) = (Team::Hero, (return_to - projectile.at.now).normalized() * speed);
                hit.outcome == HitOutcome::Parried
            }
            _ => true,
        });
    }

    /// Marks where and when each shell will land.
    pub fn draw_warnings(&self, canvas: &mut Canvas, attacks: &BossAttacksTuning, secs: f32) {
        for projectile in &self.all {
            if let ProjectileKind::Shell { to, flight_secs, .. } = projectile.kind
                && projectile.secs < flight_secs
            {
                draw::danger_zone(canvas, Rect::standing(to, attacks.shell.blast_px), secs);
                draw::countdown(canvas, Rect::standing(to, attacks.shell.blast_px), projectile.secs / flight_secs);
            }
        }
    }

    pub fn add_to_scene(&self, scene: &mut Scene, attacks: &BossAttacksTuning) {
        for Projectile { kind, at, secs, .. } in &self.all {
            let (kind, area, due_secs) = match *kind {
                ProjectileKind::Shell { to, flight_secs, .. } => {
                    ("warning", Rect::standing(to, attacks.shell.blast_px), Some(flight_secs))
                }
                ProjectileKind::Beam { to, warn_secs, .. } => ("beam", Rect { min: at.now, max: to }, Some(warn_secs)),
                ProjectileKind::Wave => ("blow", Rect::standing(at.now, attacks.slam.wave_px), None),
                ProjectileKind::Wall => ("wall", Rect::standing(at.now, attacks.chassis.wall_px), None),
                ProjectileKind::Saw { team: Team::Enemies, .. } => {
                    ("shot", Rect::around(at.now, attacks.engine.saw_px), None)
                }
                ProjectileKind::Saw { .. } | ProjectileKind::Debris { .. } => continue,
            };
            let secs = due_secs.map(|due| due - secs);
            scene.add(SceneItem { kind, area, secs, can_be_parried: kind == "shot", ..SceneItem::default() });
        }
    }

    pub fn draw(&self, painter: &mut Painter, attacks: &BossAttacksTuning) {
        self.all.iter().for_each(|projectile| projectile.draw(painter, attacks));
    }
}

impl Projectile {
    /// Moves the projectile and adds its hitbox. Returns whether it still exists.
    fn tick(
        &mut self,
        room: &mut RoomContext,
        arena: Rect,
        impact: Impact,
        attacks: &BossAttacksTuning,
        attack_id: u32,
    ) -> bool {
        let (before, mut next) = (self.secs, self.at.now + self.velocity * room.delta_secs);
        self.secs += room.delta_secs;
        let is_inside = (arena.min.x - 24.0..arena.max.x + 24.0).contains(&next.x);
        let blast = |area| blast(attack_id, area, impact);
        let (hitbox, goes_on) = match self.kind {
            ProjectileKind::Shell { from, to, flight_secs, .. } => {
                let t = (self.secs / flight_secs).min(1.0);
                next = lobbed(from, to, t);
                if before < flight_secs && t >= 1.0 {
                    room.cue("boss_blast", to - vec2(0.0, 12.0), 1.0);
                }
                (
                    (t >= 1.0).then(|| blast(Rect::standing(to, attacks.shell.blast_px))),
                    self.secs < flight_secs + attacks.shell.blast_secs,
                )
            }
            ProjectileKind::Beam { to, warn_secs, .. } => {
                if before < warn_secs && self.secs >= warn_secs {
                    room.cue("boss_beam", to, 1.0);
                }
                // Hitboxes are axis-aligned, so the beam puts a small one at its nearest point to each hero.
                let along = to - next;
                for hero in room.heroes.iter().filter(|_| self.secs >= warn_secs) {
                    let share = ((hero.area.center() - next).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0);
                    let area = Rect::around(next + along * share, Vec2::ONE * (attacks.beam.width_px - 4.0));
                    room.colliders.hitboxes.push(blast(area));
                }
                (None, self.secs < warn_secs + attacks.beam.secs)
            }
            ProjectileKind::Wave => (Some(blast(Rect::standing(next, attacks.slam.wave_px))), is_inside),
            ProjectileKind::Wall => {
                let wall = blast(Rect::standing(next, attacks.chassis.wall_px));
                let exposed = room.heroes.iter().filter(|hero| !hero.is_dashing);
                room.colliders.hitboxes.extend(exposed.map(|it| Hitbox { only: Some(ActorId::Hero(it.id)), ..wall }));
                (None, is_inside)
            }
            ProjectileKind::Saw { attack_id, team } => {
                if team == Team::Enemies {
                    next.y = (next.y + 220.0 * room.delta_secs).min(arena.max.y - attacks.engine.saw_px.y / 2.0 - 3.0);
                }
                let (impact, area) = (
                    if team == Team::Hero { attacks.engine.returned_saw } else { impact },
                    Rect::around(next, attacks.engine.saw_px),
                );
                let hitbox = Hitbox::new(
                    ActorId::Boss(BossPart::Saw(attack_id)),
                    team as u32,
                    team,
                    DamageKind::Shot,
                    area,
                    impact,
                );
                (Some(Hitbox { flight: Some(self.velocity), ..hitbox }), is_inside && next.y > arena.min.y)
            }
            ProjectileKind::Debris { .. } => {
                self.velocity.y += DEBRIS_GRAVITY * room.delta_secs;
                (None, self.secs < DEBRIS_SECS)
            }
        };
        self.at.move_towards((next, 0.0), room.delta_secs);
        room.colliders.hitboxes.extend(hitbox);
        goes_on
    }

    fn draw(&self, painter: &mut Painter, attacks: &BossAttacksTuning) {
        let (at, secs) = (self.at.at(painter.blend), painter.secs);
        match &self.kind {
            ProjectileKind::Shell { part, from, to, flight_secs } if self.secs < *flight_secs => {
                // A dark shell is lost against the boss and the skyline without its trail of fire.
                for puff in (1..12).rev() {
                    let (t, left) = (self.secs / flight_secs - 0.014 * puff as f32, 1.0 - puff as f32 / 12.0);
                    let behind = lobbed(*from, *to, t.max(0.0));
                    painter.canvas.circle(behind, 1.0 + 6.0 * left, Paint::glowing(draw::HEAT.faded(left)));
                    painter.canvas.circle(behind, 3.5 * left, Paint::glowing(Color::WHITE.faded(left)));
                }
                painter.light(at, 50.0, draw::HEAT, 0.5);
                painter.put_rotated(part, at, (self.at.now - self.at.at(0.0)).angle(), 1.0);
            }
            ProjectileKind::Shell { .. } => {}
            ProjectileKind::Beam { to, warn_secs, .. } if self.secs < *warn_secs => {
                draw::beam_warning(painter.canvas, at, *to, attacks.beam.width_px, self.secs / warn_secs);
            }
            ProjectileKind::Beam { to, warn_secs } => {
                let left = 1.0 - (self.secs - warn_secs) / attacks.beam.secs;
                draw::beam(painter.canvas, at, *to, attacks.beam.width_px * (3.0 * left).min(1.0), secs);
            }
            ProjectileKind::Wave => draw::wave(painter.canvas, at, self.velocity.x.signum(), secs),
            ProjectileKind::Wall => draw::wall(painter.canvas, Rect::standing(at, attacks.chassis.wall_px), 1.0, secs),
            ProjectileKind::Saw { .. } => {
                painter.put("saw", at);
                painter.light(at, 50.0, draw::HEAT, 0.7);
            }
            ProjectileKind::Debris { part, spin } => {
                let dissolve = (255.0 * (2.0 * self.secs / DEBRIS_SECS - 1.0)) as u8;
                painter.paint = Paint { dissolve, ..rgb(0xb8b0c0).into() };
                painter.put_rotated(part, at, spin * self.secs, 1.0);
                painter.paint = Paint::default();
            }
        }
    }
}
