//! What touched in the last step. It is read from rapier on demand, so a game that does not ask pays nothing.

use crate::{Physics, Refusable, id_of, normal_of, ours};
use hotsplice_api::{BodyId, Contact};
use rapier2d::parry::query;
use rapier2d::prelude::*;

/// Bodies this close count as touching.
const TOUCHING_PX: f32 = 0.1;

impl Physics {
    /// Fills `found` with one body's contacts, or with everyone's.
    pub fn contacts(&self, of: Option<BodyId>, found: &mut Vec<Contact>) -> Refusable {
        found.clear();
        let narrow = &self.world.narrow_phase;
        if let Some(id) = of {
            let collider = self.entry(id)?.collider;
            found.extend(narrow.contact_pairs_with(collider).filter_map(|pair| self.solid(pair)));
            found.extend(narrow.intersection_pairs_with(collider).filter_map(|pair| self.sensed(pair)));
        } else {
            found.extend(narrow.contact_pairs().filter_map(|pair| self.solid(pair)));
            found.extend(narrow.intersection_pairs().filter_map(|pair| self.sensed(pair)));
        }
        for contact in found.iter_mut() {
            if of.map_or(contact.other < contact.body, |id| contact.other == id) {
                (contact.body, contact.other, contact.normal) = (contact.other, contact.body, -contact.normal);
            }
        }
        found.sort_by_key(|contact| (contact.body, contact.other));
        Ok(())
    }

    fn solid(&self, pair: &ContactPair) -> Option<Contact> {
        let (first, second) = (self.world.colliders.get(pair.collider1)?, self.world.colliders.get(pair.collider2)?);
        let (manifold, deepest) = pair.find_deepest_contact()?;
        let impulse = pair.total_impulse_magnitude();
        if !pair.has_any_active_contact() || (deepest.dist > TOUCHING_PX && impulse == 0.0) {
            return None;
        }
        let local = manifold.subshape_pos1().map_or(deepest.local_p1, |part| part.transform_point(deepest.local_p1));
        let point = first.position().transform_point(local);
        Some(Contact { impulse, ..self.contact(first, second, point, -manifold.data.normal, -deepest.dist)? })
    }

    fn sensed(&self, (first, second, touching): (ColliderHandle, ColliderHandle, bool)) -> Option<Contact> {
        let (first, second) =
            (self.world.colliders.get(first)?, self.world.colliders.get(second).filter(|_| touching)?);
        let (from, to) = (first.compute_aabb().center(), second.compute_aabb().center());
        let (point, normal, depth) =
            match query::contact(first.position(), first.shape(), second.position(), second.shape(), f32::MAX.sqrt()) {
                Ok(Some(contact)) => (contact.point1, contact.normal2, -contact.dist),
                _ => ((from + to) / 2.0, (from - to).normalize_or_zero(), 0.0),
            };
        Some(Contact { sensor: true, ..self.contact(first, second, point, normal, depth)? })
    }

    fn contact(
        &self,
        first: &Collider,
        second: &Collider,
        point: Vector,
        normal: Vector,
        depth: f32,
    ) -> Option<Contact> {
        let (body, other) = (id_of(first), id_of(second));
        let closing = self.bodies.get(other)?.before_step.1 - self.bodies.get(body)?.before_step.1;
        let (point, normal, depth) = (ours(point), normal_of(normal), depth.max(0.0));
        let approach_speed = closing.dot(normal).max(0.0);
        Some(Contact {
            body,
            other,
            point,
            normal,
            depth,
            impulse: 0.0,
            approach_speed,
            sensor: false,
            _non_exhaustive: (),
        })
    }
}
