//! The physics world: rapier behind ids that a game can store, with arguments checked and one-way bodies.
//!
//! Every method that takes a game's arguments refuses bad ones with the cause, and then has changed nothing.

mod bodies;
mod body_table;
mod bounce;
mod check;
mod contacts;
mod convex;
mod dispatcher;
mod joints;
mod one_way;
mod queries;
mod shapes;

use body_table::BodyTable;
use hotsplice_api::{BodyId, BodySettings, JointId, PhysicsStats, Vec2, vec2};
use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use xxhash_rust::xxh3::Xxh3;

pub use shapes::Outline;

/// The result of a call, or why it was refused.
pub type Refusable<T = ()> = Result<T, String>;

/// Rapier's tolerances are in metres. This many pixels make one.
pub const PIXELS_PER_METRE: f32 = 32.0;
/// The most bodies, and the most joints, that a world holds.
pub const MAX_BODIES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct Physics {
    world: PhysicsWorld,
    bodies: BodyTable,
    joints: BTreeMap<JointId, ImpulseJointHandle>,
    /// The last id given out, to a body or a joint.
    last_id: u64,
    /// The (body, one-way body) pairs that the solver held apart in the last step, or that are still bouncing apart.
    landed: BTreeSet<(BodyId, BodyId)>,
    motion_conflicts: u64,
    /// How many steps the world has taken.
    steps: u64,
    /// The bodies that have had a motion command in the current call of the game, and whether one was a teleport.
    #[serde(skip)]
    commanded: BTreeMap<BodyId, bool>,
}

/// What the host keeps beside rapier's own body.
#[derive(Serialize, Deserialize)]
struct Entry {
    body: RigidBodyHandle,
    collider: ColliderHandle,
    settings: BodySettings,
    /// The body's angle, which rapier keeps as a sine and a cosine.
    angle: f32,
    /// The pose when the tick began.
    previous: (Vec2, f32),
    /// The position and velocity before the last step.
    before_step: (Vec2, Vec2),
    /// What a kinematic body reports: rapier knows its speed only while it steps.
    velocity: (Vec2, f32),
    drive: Drive,
    /// Whether the body's shape has changed since the last step.
    reshaped: bool,
}

/// What the next step does with a kinematic body.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum Drive {
    Rest,
    Placed,
    Drift,
    Glide(Vec2),
}

impl Default for Physics {
    fn default() -> Physics {
        let mut world = PhysicsWorld::new();
        world.narrow_phase.set_query_dispatcher(dispatcher::Dispatcher);
        world.gravity = Vector::ZERO;
        world.integration_parameters.length_unit = PIXELS_PER_METRE;
        let (bodies, joints, landed, commanded) = Default::default();
        Physics { world, bodies, joints, last_id: 0, landed, motion_conflicts: 0, steps: 0, commanded }
    }
}

impl Physics {
    /// Remembers every pose, for drawing between this tick and the next.
    pub fn begin_tick(&mut self) {
        for entry in self.bodies.values_mut() {
            entry.previous = (ours(self.world.bodies[entry.body].translation()), entry.angle);
        }
    }

    /// Lets every body take a motion command again.
    pub fn end_call(&mut self) {
        self.commanded.clear();
    }

    pub fn set_gravity(&mut self, gravity: Vec2) -> Refusable {
        check::vector("gravity", gravity)?;
        if self.world.gravity != theirs(gravity) {
            self.world.gravity = theirs(gravity);
            self.world.wake_up_all(true);
            for entry in self.bodies.values() {
                let hooks = bounce::hooks_for(&entry.settings, self.world.gravity);
                if self.world.colliders[entry.collider].active_hooks() != hooks {
                    self.world.colliders[entry.collider].set_active_hooks(hooks);
                }
            }
        }
        Ok(())
    }

    pub fn step(&mut self, secs: f32) -> Refusable {
        check::within("secs", secs, 0.0, 0.25)?;
        if secs < 1e-6 {
            return Ok(());
        }
        self.world.integration_parameters.dt = secs;
        self.renew_reshaped_colliders();
        self.unhook_piles();
        self.steps += 1;
        let hooks = bounce::ContactHooks {
            one_way: one_way::Hooks { bodies: &self.bodies, landed: &self.landed, step_secs: secs },
            gravity: self.world.gravity,
            parameters: self.world.integration_parameters,
        };
        let before: Vec<_> = self.bodies.values().map(|entry| entry.aim(&mut self.world.bodies, secs)).collect();
        self.world.step_with_events(&hooks, &());
        // Rapier stops a body whose numbers overflowed at its last good pose, and would leave it out for ever.
        for handle in self.world.quarantine().bodies().to_vec() {
            self.world.bodies[handle].set_enabled(true);
        }
        let mut rebounding = std::mem::take(&mut self.landed);
        rebounding.retain(|&(body, platform)| self.is_rebounding(body, platform));
        self.landed = rebounding;
        for ((id, entry), before_step) in self.bodies.iter_mut().zip(before) {
            entry.arrive(&self.world.bodies[entry.body], before_step);
            if entry.settings.one_way {
                self.landed.extend(one_way::riders(&self.world, entry).map(|rider| (rider, id)));
            }
        }
        Ok(())
    }

    pub fn stats(&self) -> PhysicsStats {
        let (bodies, joints) = (self.world.bodies.len() as u32, self.world.impulse_joints.len() as u32);
        PhysicsStats { bodies, joints, motion_conflicts: self.motion_conflicts, _non_exhaustive: () }
    }

    /// Covers which bodies and joints there are, and each body's pose, speed, extent and settings.
    pub fn hash(&self) -> u64 {
        self.hash_settings(true)
    }

    /// The hash that replays of format 1 hold, which leaves out a spin damping of 0. Only their reader uses it.
    pub fn format_1_hash(&self) -> u64 {
        self.hash_settings(false)
    }

    fn hash_settings(&self, covers_all: bool) -> u64 {
        let mut hash = Xxh3::new();
        for (id, entry) in self.bodies.iter() {
            let (body, settings) = (self.describe(entry), &entry.settings);
            let points = [body.position, body.velocity, body.bounds.min, body.bounds.max, vec2(body.angle, body.spin)];
            for point in points {
                hash.update(&[point.x.to_le_bytes(), point.y.to_le_bytes()].concat());
            }
            let BodySettings { kind, layers, mask, sensor, one_way, drop_through, rotates, .. } = *settings;
            let numbers = [settings.gravity_scale, settings.mass, settings.friction, settings.bounce, settings.damping];
            let rest = (id, kind, layers, mask, [sensor, one_way, drop_through, rotates], numbers);
            bincode::serialize_into(Feed(&mut hash), &rest).expect("hashing cannot fail");
            if settings.spin_damping != 0.0 || covers_all {
                hash.update(&settings.spin_damping.to_le_bytes());
            }
        }
        let rest = (self.joints.keys().collect::<Vec<_>>(), self.last_id, ours(self.world.gravity));
        bincode::serialize_into(Feed(&mut hash), &rest).expect("hashing cannot fail");
        hash.digest()
    }

    /// The whole world. One restored from it goes on bit for bit.
    pub fn snapshot(&self) -> Vec<u8> {
        bincode::serialize(self).expect("every shape that the host makes can be serialised")
    }

    pub fn restore(snapshot: &[u8]) -> Refusable<Physics> {
        let mut physics: Physics =
            bincode::deserialize(snapshot).map_err(|error| format!("the physics snapshot is damaged: {error}"))?;
        physics.world.narrow_phase.set_query_dispatcher(dispatcher::Dispatcher);
        Ok(physics)
    }

    fn entry(&self, id: BodyId) -> Refusable<&Entry> {
        self.bodies.get(id).ok_or_else(|| format!("there is no body {}", id.0))
    }
}

struct Feed<'a>(&'a mut Xxh3);

impl std::io::Write for Feed<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }
    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

fn id_of(collider: &Collider) -> BodyId {
    BodyId(collider.user_data as u64)
}

fn angle_of(body: &RigidBody) -> f32 {
    let rotation = body.rotation();
    if rotation.im == 0.0 && rotation.re > 0.0 { 0.0 } else { libm::atan2f(rotation.im, rotation.re) }
}

fn rotation(angle: f32) -> Rotation {
    let (sin, cos) = libm::sincosf(angle);
    Rotation::from_cos_sin_unchecked(cos, sin)
}

/// Rapier has no normal where two centres coincide. Up is as good as any.
fn normal_of(vector: Vector) -> Vec2 {
    if vector.is_finite() { ours(vector) } else { vec2(0.0, -1.0) }
}

#[inline]
fn ours(vector: Vector) -> Vec2 {
    vec2(vector.x, vector.y)
}

#[inline]
fn theirs(vector: Vec2) -> Vector {
    Vector::new(vector.x, vector.y)
}
