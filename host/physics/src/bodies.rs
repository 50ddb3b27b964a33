//! Making, changing, moving and removing bodies.

use crate::{Drive, Entry, MAX_BODIES, Physics, Refusable, angle_of, bounce, check, ours, rotation, shapes, theirs};
use hotsplice_api::boundary::{Push, ShapeKind};
use hotsplice_api::{Body, BodyId, BodyKind, BodySettings, Motion, Shape, Vec2};
use rapier2d::prelude::*;

const GRID_IS_STILL: &str = "a body made of cells can be neither dynamic nor turned";

impl Physics {
    pub fn add_body(&mut self, position: Vec2, shape: &Shape, settings: BodySettings) -> Refusable<BodyId> {
        check::vector("position", position)?;
        check::settings(&settings)?;
        if self.bodies.len() == MAX_BODIES {
            return Err(format!("there are already {MAX_BODIES} bodies, which is the limit"));
        }
        if shape.kind == ShapeKind::Cells && settings.kind == BodyKind::Dynamic {
            return Err(GRID_IS_STILL.to_owned());
        }
        let (shape, offset) = shapes::build(shape)?;
        self.last_id += 1;
        let id = BodyId(self.last_id);
        let mut body = RigidBodyBuilder::new(body_type(settings.kind)).translation(theirs(position)).build();
        let mut collider = ColliderBuilder::new(shape).translation(offset).user_data(id.0.into()).build();
        configure_body(&mut body, &settings);
        configure_collider(&mut collider, &settings, self.world.gravity);
        let (body, collider) = self.world.insert(body, collider);
        let (previous, before_step) = ((position, 0.0), (position, Vec2::ZERO));
        let entry = Entry {
            body,
            collider,
            settings,
            angle: 0.0,
            previous,
            before_step,
            velocity: (Vec2::ZERO, 0.0),
            drive: Drive::Rest,
            reshaped: false,
        };
        self.bodies.push(id, entry);
        self.show_to_queries(body, collider);
        Ok(id)
    }

    pub fn remove_body(&mut self, id: BodyId) -> Refusable {
        let body = self.entry(id)?.body;
        for (.., joint) in self.world.impulse_joints.attached_joints(body) {
            self.joints.remove(&crate::joints::id_of(joint));
        }
        self.world.remove_body(body);
        self.bodies.remove(id);
        Ok(())
    }

    pub fn body(&self, id: BodyId) -> Refusable<Body> {
        self.entry(id).map(|entry| self.describe(entry))
    }

    pub fn body_settings(&self, id: BodyId) -> Refusable<BodySettings> {
        self.entry(id).map(|entry| entry.settings)
    }

    pub fn set_body_settings(&mut self, id: BodyId, settings: BodySettings) -> Refusable {
        check::settings(&settings)?;
        let entry = self.entry(id)?;
        if entry.settings == settings {
            return Ok(());
        }
        if self.is_grid(entry) && settings.kind == BodyKind::Dynamic {
            return Err(GRID_IS_STILL.to_owned());
        }
        let was = self.describe(entry);
        let entry = self.bodies.get_mut(id).expect("it was just found");
        let body = &mut self.world.bodies[entry.body];
        if entry.settings.kind != settings.kind {
            body.set_body_type(body_type(settings.kind), true);
            // What is let go keeps the speed that it was carried at.
            body.set_linvel(theirs(was.velocity), true);
            (entry.velocity, entry.drive) = ((Vec2::ZERO, 0.0), Drive::Rest);
        }
        configure_body(body, &settings);
        configure_collider(&mut self.world.colliders[entry.collider], &settings, self.world.gravity);
        entry.settings = settings;
        Ok(())
    }

    pub fn reshape_body(&mut self, id: BodyId, shape: &Shape) -> Refusable {
        let entry = self.entry(id)?;
        let (body, collider) = (entry.body, entry.collider);
        let turned = self.describe(entry).angle != 0.0 || entry.velocity.1 != 0.0;
        if shape.kind == ShapeKind::Cells && (entry.settings.kind == BodyKind::Dynamic || turned) {
            return Err(GRID_IS_STILL.to_owned());
        }
        let (shape, offset) = shapes::build(shape)?;
        self.world.colliders[collider].set_shape(shape);
        self.world.colliders[collider].set_position_wrt_parent(Pose::from_translation(offset));
        self.world.wake_up(body, true);
        self.show_to_queries(body, collider);
        self.bodies.get_mut(id).expect("it was just found").reshaped = true;
        Ok(())
    }

    /// Rapier would go on using contact points that lay on the old shape, and throw the body off the floor.
    /// Renewing the collider only as the step begins keeps its contacts readable until then.
    pub(crate) fn renew_reshaped_colliders(&mut self) {
        for entry in self.bodies.values_mut().filter(|entry| entry.reshaped) {
            let mut collider = self.world.colliders[entry.collider].clone();
            collider.set_position(collider.position_wrt_parent().copied().unwrap_or_default());
            self.world.remove_collider(entry.collider);
            (entry.collider, entry.reshaped) = (self.world.insert_collider(collider, Some(entry.body)), false);
        }
    }

    pub fn move_body(&mut self, id: BodyId, motion: Motion) -> Refusable {
        self.check_motion(self.entry(id)?, motion)?;
        let entry = self.bodies.get_mut(id).expect("it was just found");
        if let Some(&was_teleported) = self.commanded.get(&id) {
            self.motion_conflicts += 1;
            let is_overruled = match motion {
                Motion::Place { .. } => was_teleported,
                Motion::Velocity { .. } => matches!(entry.drive, Drive::Glide(_)),
                _ => false,
            };
            if is_overruled {
                return Ok(());
            }
        }
        *self.commanded.entry(id).or_default() |= matches!(motion, Motion::Teleport { .. });
        let body = &mut self.world.bodies[entry.body];
        let dynamic = entry.settings.kind == BodyKind::Dynamic;
        match motion {
            Motion::Velocity { linear, spin } if dynamic => {
                body.set_linvel(theirs(linear), true);
                body.set_angvel(spin, true);
            }
            Motion::Velocity { linear, spin } => (entry.velocity, entry.drive) = ((linear, spin), Drive::Drift),
            Motion::Glide { to } => entry.drive = Drive::Glide(to),
            Motion::Place { at: to, velocity } | Motion::Teleport { to, velocity } => {
                body.set_translation(theirs(to), true);
                if dynamic {
                    body.set_linvel(theirs(velocity), true);
                } else if entry.settings.kind == BodyKind::Kinematic {
                    (entry.velocity, entry.drive) = ((velocity, 0.0), Drive::Placed);
                }
                if matches!(motion, Motion::Teleport { .. }) {
                    (entry.previous, entry.before_step) = ((to, entry.angle), (to, velocity));
                    self.landed.retain(|pair| pair.0 != id && pair.1 != id);
                }
                let (body, collider) = (entry.body, entry.collider);
                self.show_to_queries(body, collider);
            }
            _ => unreachable!("`check_motion` refuses it"),
        }
        Ok(())
    }

    fn check_motion(&self, entry: &Entry, motion: Motion) -> Refusable {
        let (position, velocity) = match motion {
            Motion::Velocity { linear, spin } => {
                check::within("spin", spin, -check::MAX_SPIN, check::MAX_SPIN)?;
                if spin != 0.0 && self.is_grid(entry) {
                    return Err(GRID_IS_STILL.to_owned());
                }
                (Vec2::ZERO, linear)
            }
            Motion::Glide { .. } if entry.settings.kind != BodyKind::Kinematic => {
                return Err("only a kinematic body can glide".to_owned());
            }
            Motion::Glide { to } => (to, Vec2::ZERO),
            Motion::Place { at, velocity } => (at, velocity),
            Motion::Teleport { to, velocity } => (to, velocity),
            other => return Err(format!("this host has no {other:?}")),
        };
        if entry.settings.kind == BodyKind::Fixed && !matches!(motion, Motion::Teleport { .. }) {
            return Err("a fixed body can only be teleported".to_owned());
        }
        check::vector("position", position)?;
        check::vector("velocity", velocity)
    }

    pub fn push_body(&mut self, id: BodyId, push: Push) -> Refusable {
        let entry = self.entry(id)?;
        if entry.settings.kind != BodyKind::Dynamic {
            return Err("only a dynamic body can be pushed".to_owned());
        }
        // Not `apply_impulse`: rapier's body learns a new mass only at its next step.
        let collider = &self.world.colliders[entry.collider];
        let (impulse, twist) = match push {
            Push::Center(impulse) => (impulse, 0.0),
            Push::At { impulse, point } => {
                check::vector("point", point)?;
                let center = collider.mass_properties().world_com(collider.position());
                (impulse, (theirs(point) - center).perp_dot(theirs(impulse)))
            }
            Push::Spin(impulse) => check::number("impulse", impulse).map(|()| (Vec2::ZERO, impulse))?,
        };
        check::vector("impulse", impulse)?;
        let turns = entry.settings.rotates && twist != 0.0;
        let spin = turns.then(|| twist * collider.mass_properties().inv_principal_inertia);
        let (body, change) = (entry.body, theirs(impulse / entry.settings.mass));
        let body = &mut self.world.bodies[body];
        body.set_linvel(body.linvel() + change, true);
        if let Some(spin) = spin {
            body.set_angvel((body.angvel() + spin).clamp(-check::MAX_SPIN, check::MAX_SPIN), true);
        }
        Ok(())
    }

    pub fn turn_body(&mut self, id: BodyId, angle: f32, spin: f32) -> Refusable {
        check::number("angle", angle)?;
        check::within("spin", spin, -check::MAX_SPIN, check::MAX_SPIN)?;
        let entry = self.entry(id)?;
        if angle != 0.0 && self.is_grid(entry) {
            return Err(GRID_IS_STILL.to_owned());
        }
        if spin != 0.0 && entry.settings.kind != BodyKind::Dynamic {
            return Err("only a dynamic body takes a spin here; give a kinematic one a `Motion::Velocity`".to_owned());
        }
        let entry = self.bodies.get_mut(id).expect("it was just found");
        let body = &mut self.world.bodies[entry.body];
        body.set_rotation(rotation(angle), true);
        body.set_angvel(spin, true);
        entry.angle = angle_of(body);
        entry.previous.1 = entry.angle;
        let (body, collider) = (entry.body, entry.collider);
        self.show_to_queries(body, collider);
        Ok(())
    }

    pub(crate) fn describe(&self, entry: &Entry) -> Body {
        let body = &self.world.bodies[entry.body];
        let (velocity, spin) = entry.speed(body);
        Body {
            position: ours(body.translation()),
            angle: entry.angle,
            velocity,
            spin,
            previous_position: entry.previous.0,
            previous_angle: entry.previous.1,
            bounds: shapes::bounds(self.world.colliders[entry.collider].compute_aabb()),
            _non_exhaustive: (),
        }
    }

    fn is_grid(&self, entry: &Entry) -> bool {
        self.world.colliders[entry.collider].shape().as_voxels().is_some()
    }

    /// Rapier would tell its colliders and its broad phase only at the next step.
    fn show_to_queries(&mut self, body: RigidBodyHandle, handle: ColliderHandle) {
        let collider = &mut self.world.colliders[handle];
        let offset = collider.position_wrt_parent().copied().unwrap_or_default();
        collider.set_position(self.world.bodies[body].position() * offset);
        self.world.broad_phase.set_aabb(&self.world.integration_parameters, handle, collider.compute_aabb());
    }
}

impl Entry {
    fn speed(&self, body: &RigidBody) -> (Vec2, f32) {
        if self.settings.kind == BodyKind::Dynamic { (ours(body.linvel()), body.angvel()) } else { self.velocity }
    }

    /// Tells rapier where a kinematic body is going. Gives any body's position and velocity as the step finds them.
    pub(crate) fn aim(&self, bodies: &mut RigidBodySet, secs: f32) -> (Vec2, Vec2) {
        let body = &bodies[self.body];
        let (position, (velocity, spin)) = (ours(body.translation()), self.speed(body));
        match self.drive {
            Drive::Placed => (position, velocity),
            Drive::Rest => (position, if self.settings.kind == BodyKind::Dynamic { velocity } else { Vec2::ZERO }),
            Drive::Glide(to) => {
                bodies[self.body].set_next_kinematic_translation(theirs(to));
                (position, (to - position) / secs)
            }
            Drive::Drift => {
                let to = Pose::from_parts(theirs(position + velocity * secs), rotation(self.angle + spin * secs));
                bodies[self.body].set_next_kinematic_position(to);
                (position, velocity)
            }
        }
    }

    pub(crate) fn arrive(&mut self, body: &RigidBody, before_step: (Vec2, Vec2)) {
        (self.angle, self.before_step) = (angle_of(body), before_step);
        if self.settings.kind == BodyKind::Kinematic && self.drive != Drive::Drift {
            (self.velocity, self.drive) = ((before_step.1, 0.0), Drive::Rest);
        }
    }
}

fn body_type(kind: BodyKind) -> RigidBodyType {
    match kind {
        BodyKind::Fixed => RigidBodyType::Fixed,
        BodyKind::Kinematic => RigidBodyType::KinematicPositionBased,
        BodyKind::Dynamic => RigidBodyType::Dynamic,
    }
}

fn configure_body(body: &mut RigidBody, settings: &BodySettings) {
    body.set_gravity_scale(settings.gravity_scale, true);
    body.set_linear_damping(settings.damping);
    body.set_angular_damping(settings.spin_damping);
    body.lock_rotations(settings.kind == BodyKind::Dynamic && !settings.rotates, true);
    body.wake_up(true);
}

fn configure_collider(collider: &mut Collider, settings: &BodySettings, gravity: Vector) {
    let (layers, mask) = (Group::from_bits_retain(settings.layers), Group::from_bits_retain(settings.mask));
    collider.set_collision_groups(InteractionGroups::new(layers, mask, InteractionTestMode::And));
    collider.set_sensor(settings.sensor);
    collider.set_mass(settings.mass);
    collider.set_friction(settings.friction);
    collider.set_restitution(settings.bounce);
    collider.set_restitution_combine_rule(CoefficientCombineRule::Max);
    collider.set_active_collision_types(ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED);
    collider.set_active_hooks(bounce::hooks_for(settings, gravity));
}
