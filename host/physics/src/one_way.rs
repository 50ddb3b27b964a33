//! The one rule for when a one-way body stops another. The solver and the queries both ask it.

use crate::{BodyTable, Entry, Physics, angle_of, id_of, ours, rotation};
use hotsplice_api::BodyId;
use rapier2d::prelude::*;
use std::collections::BTreeSet;

/// How far below a one-way body's top a body's lowest point may be, and still count as above it.
const TOLERANCE_PX: f32 = 0.0625;

pub struct Hooks<'a> {
    pub bodies: &'a BodyTable,
    pub landed: &'a BTreeSet<(BodyId, BodyId)>,
    pub step_secs: f32,
}

impl Hooks<'_> {
    /// It does if the body is not dropping, and is above it, or was before the last step, or rests on it.
    pub fn stops(&self, bodies: &RigidBodySet, platform: &Collider, body: &Collider) -> bool {
        let (Some(lower), Some(upper)) = (self.bodies.get(id_of(platform)), self.bodies.get(id_of(body))) else {
            return false;
        };
        let fell = |entry: &Entry| (ours(bodies[entry.body].translation()) - entry.before_step.0).y;
        let sunk = body.compute_aabb().maxs.y - platform.compute_aabb().mins.y;
        !upper.settings.drop_through
            && (sunk <= TOLERANCE_PX
                || sunk - fell(upper) + fell(lower) <= TOLERANCE_PX
                || self.landed.contains(&(id_of(body), id_of(platform)))
                || sunk - fell(upper) + fell(lower) - self.swung_down(&bodies[upper.body], body) <= TOLERANCE_PX)
    }

    /// How far a dynamic body's spin has lowered its lowest point in the last step.
    fn swung_down(&self, body: &RigidBody, collider: &Collider) -> f32 {
        if !body.is_dynamic() || body.angvel() == 0.0 {
            return 0.0;
        }
        let offset = collider.position_wrt_parent().copied().unwrap_or_default();
        let lowest =
            |angle| collider.shape().compute_aabb(&(Pose::from_parts(Vector::ZERO, rotation(angle)) * offset)).maxs.y;
        lowest(angle_of(body)) - lowest(angle_of(body) - body.angvel() * self.step_secs)
    }

    /// Which of two is the one-way body: of two one-way bodies, the lower.
    fn first_is_platform(&self, first: &Collider, second: &Collider) -> bool {
        let one_way = |collider| self.bodies.get(id_of(collider)).is_some_and(|entry| entry.settings.one_way);
        one_way(first) && !(one_way(second) && second.compute_aabb().mins.y > first.compute_aabb().mins.y)
    }

    fn sort<'c>(&self, first: &'c Collider, second: &'c Collider) -> (&'c Collider, &'c Collider) {
        if self.first_is_platform(first, second) { (first, second) } else { (second, first) }
    }
}

impl PhysicsHooks for Hooks<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (platform, body) = self.sort(&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        self.stops(pair.bodies, platform, body).then(SolverFlags::default)
    }

    /// A one-way body pushes only upwards. A fast landing on its very end sinks further than it overlaps sideways,
    /// and would otherwise be pushed off.
    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let (first, second) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let up = if self.first_is_platform(first, second) { -Vector::Y } else { Vector::Y };
        let (platform, body) = self.sort(first, second);
        let (platform, body) = (platform.compute_aabb(), body.compute_aabb());
        let Some(contacts) = pair.rigid_mut().filter(|contacts| contacts.normal.dot(up) < 0.7) else { return };
        let (left, right) = (body.mins.x.max(platform.mins.x), body.maxs.x.min(platform.maxs.x));
        if left >= right {
            return contacts.solver_contacts.clear();
        }
        *contacts.normal = up;
        for (contact, x) in contacts.solver_contacts.iter_mut().zip([left, right]) {
            let (top, sole) = (Vector::new(x, platform.mins.y), Vector::new(x, body.maxs.y));
            (contact.anchor1, contact.anchor2) = if up.y < 0.0 { (top, sole) } else { (sole, top) };
            contact.dist = top.y - sole.y;
        }
    }
}

impl Physics {
    pub(crate) fn one_way(&self) -> Hooks<'_> {
        Hooks { bodies: &self.bodies, landed: &self.landed, step_secs: self.world.integration_parameters.dt }
    }

    /// Whether a body that bounced or tumbled off a one-way body is still sunk in it. The solver does not hold a body that
    /// is on its way out, but has to catch it again if it does not get clear.
    pub(crate) fn is_rebounding(&self, body: BodyId, platform: BodyId) -> bool {
        let (Some(body), Some(platform)) = (self.bodies.get(body), self.bodies.get(platform)) else { return false };
        let pair = self.world.narrow_phase.contact_pair(body.collider, platform.collider);
        let can_rebound = body.settings.rotates || body.settings.bounce.max(platform.settings.bounce) > 0.0;
        can_rebound && pair.is_some_and(ContactPair::has_any_active_contact)
    }
}

/// The dynamic bodies that the solver is holding on a one-way body.
pub fn riders<'a>(world: &'a PhysicsWorld, platform: &'a Entry) -> impl Iterator<Item = BodyId> + 'a {
    let held = world.contact_pairs_with(platform.collider).filter(|pair| pair.total_impulse_magnitude() > 0.0);
    held.map(|pair| if pair.collider1 == platform.collider { pair.collider2 } else { pair.collider1 })
        .map(|other| id_of(&world.colliders[other]))
}
