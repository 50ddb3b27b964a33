//! Lets a bouncing body come to rest under gravity.
//!
//! Rapier bounces at any speed, however low. It also adds a little height to a bounce in two ways: it lifts a body out
//! of the floor that it sank into, and it stops a fast body at the floor with the speed of a whole step's fall. Left
//! alone, a ball would hop for ever at the height where that gain equals its loss.

use crate::{Physics, id_of, one_way, theirs};
use hotsplice_api::{BodyKind, BodySettings};
use rapier2d::prelude::*;

/// A body stays on the surface if its bounce would be lower than this.
const LOWEST_BOUNCE_PX: f32 = 0.5;
/// Each body is checked for lying in a pile once in this many steps. Reading every body's contacts in every step would
/// add up to a third to its cost.
const PILE_CHECK_STEPS: u64 = 16;

/// Which of [`ContactHooks`] rapier calls for a body. Hooks stop rapier from reusing contacts between steps, so a body
/// gets only those that it needs.
pub fn hooks_for(settings: &BodySettings, gravity: Vector) -> ActiveHooks {
    if settings.one_way {
        ActiveHooks::FILTER_CONTACT_PAIRS | ActiveHooks::MODIFY_SOLVER_CONTACTS
    } else if settings.bounce > 0.0 && gravity != Vector::ZERO {
        ActiveHooks::MODIFY_SOLVER_CONTACTS
    } else {
        ActiveHooks::empty()
    }
}

impl Physics {
    /// Takes the hook from each bouncing body that lies among others, and gives it back to one that no longer does.
    /// In a pile the contacts damp each other, and hooks on all of them would double the cost of a step.
    pub(crate) fn unhook_piles(&mut self) {
        let world = &mut self.world;
        let due = self.bodies.iter().filter(|(id, _)| (id.0 + self.steps).is_multiple_of(PILE_CHECK_STEPS));
        for (_, entry) in due.filter(|(_, it)| it.settings.bounce > 0.0 && !it.settings.one_way) {
            let touching =
                world.narrow_phase.contact_pairs_with(entry.collider).filter(|it| it.has_any_active_contact());
            let others =
                touching.map(|pair| if pair.collider1 == entry.collider { pair.collider2 } else { pair.collider1 });
            let is_dynamic = |other: &ColliderHandle| {
                world.colliders.get(*other).and_then(Collider::parent).is_some_and(|it| world.bodies[it].is_dynamic())
            };
            let is_in_pile = entry.settings.kind == BodyKind::Dynamic && others.filter(is_dynamic).nth(1).is_some();
            let hooks = if is_in_pile { ActiveHooks::empty() } else { hooks_for(&entry.settings, world.gravity) };
            if world.colliders[entry.collider].active_hooks() != hooks {
                world.colliders[entry.collider].set_active_hooks(hooks);
            }
        }
    }
}

/// The host's changes to the contacts of one step: first the rule for one-way bodies, and then the one for bounces.
pub struct ContactHooks<'a> {
    pub one_way: one_way::Hooks<'a>,
    pub gravity: Vector,
    pub parameters: IntegrationParameters,
}

impl PhysicsHooks for ContactHooks<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        self.one_way.filter_contact_pair(pair)
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let is_one_way = |collider: ColliderHandle| {
            pair.colliders[collider].active_hooks().contains(ActiveHooks::FILTER_CONTACT_PAIRS)
        };
        if is_one_way(pair.collider1) || is_one_way(pair.collider2) {
            self.one_way.modify_solver_contacts(pair);
        }
        self.limit_bounce(pair);
    }
}

impl ContactHooks<'_> {
    /// Changes only the bounces of two bodies that gravity presses together, and of those only the ones that would not
    /// die away by themselves.
    fn limit_bounce(&self, pair: &mut ContactModificationContext) {
        let (bodies, Some(first), Some(second)) = (pair.bodies, pair.rigid_body1, pair.rigid_body2) else { return };
        let (first, second) = (&bodies[first], &bodies[second]);
        let (first_collider, second_collider) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let Some(contacts) = pair.rigid_mut().filter(|contacts| *contacts.restitution > 0.0) else { return };
        // The normal points from the first body to the second.
        let normal = *contacts.normal;
        let falling =
            |body: &RigidBody| if body.is_dynamic() { self.gravity.dot(normal) * body.gravity_scale() } else { 0.0 };
        let pull = falling(first).max(-falling(second));
        if pull <= 0.0 {
            return;
        }
        let (mut speed, mut depth) = (0.0_f32, 0.0_f32);
        for contact in contacts.solver_contacts.iter() {
            let closing = first.velocity_at_point(contact.anchor1) - second.velocity_at_point(contact.anchor2);
            (speed, depth) = (speed.max(closing.dot(normal)), depth.max(-contact.dist));
        }
        // Energies are written as the heights that they would reach against `pull`.
        let drop_px = speed * speed / (2.0 * pull);
        let bounce_px = *contacts.restitution * *contacts.restitution * drop_px;
        if bounce_px < LOWEST_BOUNCE_PX {
            *contacts.restitution = 0.0;
            return;
        }
        let cut_short = self.cut_short(first, first_collider) - self.cut_short(second, second_collider);
        let gain_px = self.lift_px(depth) + cut_short.dot(normal).max(0.0);
        if bounce_px - gain_px < LOWEST_BOUNCE_PX {
            *contacts.restitution = 0.0;
        } else if *contacts.restitution < 1.0 && gain_px > (drop_px - bounce_px) / 2.0 {
            *contacts.restitution = ((bounce_px - gain_px) / drop_px).sqrt();
        }
    }

    /// How much further a dynamic body would have gone in the last step, had nothing been in its way.
    fn cut_short(&self, body: &RigidBody, collider: &Collider) -> Vector {
        let entry = self.one_way.bodies.get(id_of(collider)).filter(|_| body.is_dynamic());
        let Some((position, velocity)) = entry.map(|entry| entry.before_step) else { return Vector::ZERO };
        let secs = self.parameters.dt;
        let mean_velocity = theirs(velocity) + self.gravity * (body.gravity_scale() * secs / 2.0);
        theirs(position) + mean_velocity * secs - body.translation()
    }

    /// The most that the solver separates two bodies in this step, if they overlap by `depth`.
    fn lift_px(&self, depth: f32) -> f32 {
        let parameters = &self.parameters;
        let substep_secs = parameters.dt / parameters.num_solver_iterations as f32;
        let speed = depth * parameters.static_contact_softness.erp_inv_dt(substep_secs);
        (speed.min(parameters.max_corrective_velocity()) * parameters.dt).min(depth)
    }
}
