//! Casts and overlap tests. Rapier's broad phase finds the candidates.
//!
//! All geometry is taken relative to the query's own position, so precision does not depend on where in the world
//! it is made.

use crate::convex::{self, Exit, TOUCH_PX};
use crate::{Entry, Physics, Refusable, check, id_of, normal_of, ours, shapes, theirs};
use hotsplice_api::boundary::ShapeKind;
use hotsplice_api::{BodyId, Filter, Hit, Overlap, Rect, Shape, Vec2};
use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::parry::shape::{AxisMask, Ball, Cuboid, Shape as RapierShape, TypedShape};
use rapier2d::prelude::*;

/// A surface faces up, for a one-way body, if its normal's y is below this.
const UPWARD: f32 = -0.5;

/// A convex shape. One without round parts has its points too.
struct Piece<'a> {
    points: Option<&'a [Vec2]>,
    shape: &'a dyn RapierShape,
    pose: Pose,
    /// The sides of a grid's cell that do not lie against another cell.
    open: AxisMask,
}

impl Piece<'_> {
    fn is_open(&self, normal: Vec2) -> bool {
        let side = |part: f32, negative, positive| match part {
            ..0.0 => self.open.contains(negative),
            0.0 => true,
            _ => self.open.contains(positive),
        };
        side(normal.x, AxisMask::X_NEG, AxisMask::X_POS) && side(normal.y, AxisMask::Y_NEG, AxisMask::Y_POS)
    }

    fn overlap(&self, mover: &Piece, open: &dyn Fn(Vec2) -> bool) -> Option<Exit> {
        if let (Some(mover), Some(obstacle)) = (mover.points, self.points) {
            return convex::overlap(mover, obstacle, open);
        }
        let contact = query::contact(&mover.pose, mover.shape, &self.pose, self.shape, 0.0).ok()??;
        (contact.dist < -TOUCH_PX).then(|| Exit { normal: normal_of(contact.normal2), depth: -contact.dist })
    }

    fn sweep(&self, mover: &Piece, by: Vec2) -> Option<(f32, Vec2)> {
        if let (Some(mover), Some(obstacle)) = (mover.points, self.points) {
            return convex::sweep(mover, by, obstacle, &|normal| self.is_open(normal));
        }
        if mover.points.is_some_and(|points| points.len() == 1) {
            let hit = self.shape.cast_ray_and_get_normal(&self.pose, &Ray::new(Vector::ZERO, theirs(by)), 1.0, true)?;
            return Some((hit.time_of_impact, normal_of(hit.normal)));
        }
        let options = ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
        let hit =
            query::cast_shapes(&mover.pose, theirs(by), mover.shape, &self.pose, Vector::ZERO, self.shape, options);
        let (fraction, normal) = hit.ok()?.map(|hit| (hit.time_of_impact, ours(self.pose.rotation * hit.normal2)))?;
        (normal.is_finite() && by.normalized().dot(normal) < -1e-3).then_some((fraction, normal))
    }
}

impl Physics {
    /// Without a shape it casts a ray.
    pub fn cast(&self, shape: Option<&Shape>, from: Vec2, by: Vec2, filter: Filter) -> Refusable<Option<Hit>> {
        check::vector("from", from)?;
        check::vector("by", by)?;
        let mut first: Option<Hit> = None;
        self.probe(shape, from, by, filter, &mut |body, one_way, mover, piece| {
            let Some((fraction, normal)) = piece.sweep(mover, by) else { return };
            let rank = (fraction, normal.y, body);
            if (!one_way || normal.y < UPWARD) && first.is_none_or(|hit| rank < (hit.fraction, hit.normal.y, hit.body))
            {
                first = Some(Hit { body, fraction, normal, _non_exhaustive: () });
            }
        })?;
        Ok(first)
    }

    pub fn overlaps(&self, shape: &Shape, at: Vec2, filter: Filter, found: &mut Vec<Overlap>) -> Refusable {
        check::vector("at", at)?;
        found.clear();
        self.probe(Some(shape), at, Vec2::ZERO, filter, &mut |body, one_way, mover, piece| {
            let open = |normal: Vec2| if one_way { normal.y < UPWARD } else { piece.is_open(normal) };
            found.extend(piece.overlap(mover, &open).map(|Exit { normal, depth }| Overlap {
                body,
                normal,
                depth,
                _non_exhaustive: (),
            }));
        })?;
        // By geometry before id, so that the order in which walls were made decides nothing.
        found.sort_by(|a, b| {
            let by_geometry = b.depth.total_cmp(&a.depth).then(a.normal.y.total_cmp(&b.normal.y));
            by_geometry.then(a.normal.x.total_cmp(&b.normal.x)).then(a.body.cmp(&b.body))
        });
        Ok(())
    }

    /// Pairs the query's shape with each piece near its path: (body, whether it is one-way for the asker, shape, piece).
    fn probe(
        &self,
        shape: Option<&Shape>,
        from: Vec2,
        by: Vec2,
        filter: Filter,
        each: &mut dyn FnMut(BodyId, bool, &Piece, &Piece),
    ) -> Refusable {
        let asker = (filter.asker != BodyId::default()).then(|| self.entry(filter.asker)).transpose()?;
        let mut run = |mover: &Piece, area: Rect| {
            let path = area.union(area.moved(by)).grown(1.0);
            for entry in self.near(path.moved(from)) {
                let collider = &self.world.colliders[entry.collider];
                let one_way = entry.settings.one_way && asker.is_some();
                if self.sees(filter, asker, entry) {
                    pieces(collider, from, path, &mut |piece| each(id_of(collider), one_way, mover, piece));
                }
            }
        };
        let open = AxisMask::all();
        match shape {
            None => {
                let point = Piece { points: Some(&[Vec2::ZERO]), shape: &Ball::new(0.0), pose: Pose::IDENTITY, open };
                run(&point, Rect::default());
            }
            Some(Shape { kind: ShapeKind::Cells, .. }) => return Err("a query's shape cannot be cells".to_owned()),
            Some(&Shape { kind: ShapeKind::Rect, area, .. }) => {
                shapes::check_area(area)?;
                with_box(area, open, &mut |piece| run(piece, area));
            }
            Some(shape) => {
                let (shape, offset) = shapes::build(shape)?;
                let pose = Pose::from_translation(offset);
                let points = shape.as_convex_polygon().map(|polygon| placed(polygon.points(), pose));
                run(
                    &Piece { points: points.as_deref(), shape: &*shape, pose, open },
                    shapes::bounds(shape.compute_aabb(&pose)),
                );
            }
        }
        Ok(())
    }

    fn sees(&self, filter: Filter, asker: Option<&Entry>, entry: &Entry) -> bool {
        let (settings, colliders) = (&entry.settings, &self.world.colliders);
        let stops = |asker: &Entry| {
            self.one_way().stops(&self.world.bodies, &colliders[entry.collider], &colliders[asker.collider])
        };
        settings.layers & filter.mask != 0
            && (filter.sensors || !settings.sensor)
            && asker.is_none_or(|asker| asker.body != entry.body && (!settings.one_way || stops(asker)))
    }

    /// The bodies whose bounds may reach into `area`.
    pub(crate) fn near(&self, area: Rect) -> Vec<&Entry> {
        let pipeline = self.world.query_pipeline();
        let found = pipeline.intersect_aabb_conservative(shapes::aabb(area));
        found.filter_map(|(_, collider)| self.bodies.get(id_of(collider))).collect()
    }
}

fn placed(points: &[Vector], pose: Pose) -> Vec<Vec2> {
    points.iter().map(|&point| ours(pose.transform_point(point))).collect()
}

fn with_box(area: Rect, open: AxisMask, each: &mut dyn FnMut(&Piece)) {
    let (shape, pose) = (Cuboid::new(theirs(area.size()) / 2.0), Pose::from_translation(theirs(area.center())));
    each(&Piece { points: Some(&convex::corners(area)), shape: &shape, pose, open });
}

/// A collider's convex pieces near `area`, relative to `origin`.
fn pieces(collider: &Collider, origin: Vec2, area: Rect, each: &mut dyn FnMut(&Piece)) {
    let pose = Pose::from_parts(collider.translation() - theirs(origin), collider.rotation());
    let shift = ours(pose.translation);
    let points = match collider.shape().as_typed_shape() {
        TypedShape::Voxels(grid) => {
            return shapes::cells_in(grid, area.moved(-shift), |cell, open| with_box(cell.moved(shift), open, each));
        }
        TypedShape::Cuboid(cuboid) => {
            Some(placed(&convex::corners(shapes::bounds(cuboid.local_aabb())).map(theirs), pose))
        }
        TypedShape::ConvexPolygon(polygon) => Some(placed(polygon.points(), pose)),
        _ => None,
    };
    each(&Piece { points: points.as_deref(), shape: collider.shape(), pose, open: AxisMask::all() });
}
