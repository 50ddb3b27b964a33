//! Rapier's own choice of collision routine for each pair of shapes, with a fault in it worked round.
//!
//! Rapier 0.36 has a routine of its own for a disc on a grid, which makes the pair's contacts anew in every step. The
//! solver's list then names contacts that are gone, and panics. So a disc takes the routine of every other shape.

use rapier2d::geometry::{ContactData, ContactManifold, ContactManifoldData};
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::query::details::{NormalConstraints, contact_manifolds_voxels_shape_shapes};
use rapier2d::parry::query::*;
use rapier2d::parry::shape::Shape;

pub struct Dispatcher;

/// The trait, for the contacts that rapier keeps.
type Persistent = dyn PersistentQueryDispatcher<ContactManifoldData, ContactData>;
const STOCK: &Persistent = &DefaultQueryDispatcher;

macro_rules! unchanged {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
        fn $name(&self, $($argument: $type),*) -> Result<$answer, Unsupported> {
            STOCK.$name($($argument),*)
        }
    )*};
}

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for Dispatcher {
    fn contact_manifolds(
        &self,
        pose: &Pose,
        a: &dyn Shape,
        b: &dyn Shape,
        prediction: f32,
        manifolds: &mut Vec<ContactManifold>,
        workspace: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        if [(a, b), (b, a)].iter().any(|(a, b)| a.as_voxels().is_some() && b.as_ball().is_some()) {
            contact_manifolds_voxels_shape_shapes(STOCK, pose, a, b, prediction, manifolds, workspace);
            return Ok(());
        }
        STOCK.contact_manifolds(pose, a, b, prediction, manifolds, workspace)
    }

    unchanged! {
        contact_manifold_convex_convex(
            pose: &Pose, a: &dyn Shape, b: &dyn Shape, a_normals: Option<&dyn NormalConstraints>,
            b_normals: Option<&dyn NormalConstraints>, prediction: f32, manifold: &mut ContactManifold
        ) -> ();
    }
}

impl QueryDispatcher for Dispatcher {
    unchanged! {
        intersection_test(pose: &Pose, a: &dyn Shape, b: &dyn Shape) -> ShapeIntersection;
        distance(pose: &Pose, a: &dyn Shape, b: &dyn Shape) -> ShapeDistance;
        contact(pose: &Pose, a: &dyn Shape, b: &dyn Shape, prediction: f32) -> Option<Contact>;
        closest_points(pose: &Pose, a: &dyn Shape, b: &dyn Shape, reach: f32) -> ClosestPoints;
        cast_shapes(
            pose: &Pose, velocity: Vector, a: &dyn Shape, b: &dyn Shape, options: ShapeCastOptions
        ) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            a_motion: &NonlinearRigidMotion, a: &dyn Shape, b_motion: &NonlinearRigidMotion, b: &dyn Shape,
            start: f32, end: f32, stop_at_penetration: bool
        ) -> Option<ShapeCastHit>;
    }
}
