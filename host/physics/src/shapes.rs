//! Turns a game's shape into rapier's, and rapier's into lines to look at.

use crate::{Physics, Refusable, check, ours, theirs};
use hotsplice_api::boundary::ShapeKind;
use hotsplice_api::{BodySettings, Rect, Shape, Vec2, vec2};
use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::shape::{AxisMask, TypedShape, Voxels};
use rapier2d::prelude::*;

const MAX_POLYGON_POINTS: usize = 64;
const MAX_CELLS: usize = 1 << 20;
const MAX_CELL_INDEX: f32 = 32_768.0;
const MIN_SIZE_PX: f32 = 1e-3;
const MAX_SIZE_PX: f32 = 1e6;

/// Rapier's shape, and its offset from the body.
pub fn build(shape: &Shape) -> Refusable<(SharedShape, Vector)> {
    let (half, center) = (theirs(shape.area.size()) / 2.0, theirs(shape.area.center()));
    if shape.kind != ShapeKind::Polygon {
        check_area(shape.area)?;
    }
    Ok(match shape.kind {
        ShapeKind::Rect => (SharedShape::cuboid(half.x, half.y), center),
        ShapeKind::Round if half.x == half.y => (SharedShape::ball(half.x), center),
        ShapeKind::Round if half.x < half.y => (SharedShape::capsule_y(half.y - half.x, half.x), center),
        ShapeKind::Round => (SharedShape::capsule_x(half.x - half.y, half.y), center),
        ShapeKind::Polygon => (polygon(&shape.points)?, Vector::ZERO),
        ShapeKind::Cells => (cells(shape.area.size(), &shape.points)?, Vector::ZERO),
    })
}

pub fn check_area(area: Rect) -> Refusable {
    check::vector("the shape's corner", area.min)?;
    check::within("the shape's width", area.size().x, MIN_SIZE_PX, MAX_SIZE_PX)?;
    check::within("the shape's height", area.size().y, MIN_SIZE_PX, MAX_SIZE_PX)
}

fn polygon(points: &[Vec2]) -> Refusable<SharedShape> {
    if !(3..=MAX_POLYGON_POINTS).contains(&points.len()) {
        return Err(format!("a polygon has 3 to {MAX_POLYGON_POINTS} points, not {}", points.len()));
    }
    points.iter().try_for_each(|&point| check::vector("a polygon's point", point))?;
    // Rapier's hull panics on points that lie on one line.
    let from_first = || points.iter().map(|&point| theirs(point - points[0]));
    let longest = from_first().max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let thickness = from_first().map(|point| point.perp_dot(longest.normalize_or_zero()).abs()).fold(0.0, f32::max);
    let points: Vec<_> = points.iter().map(|&point| theirs(point)).collect();
    (thickness > MIN_SIZE_PX.max(longest.length() * 1e-4))
        .then(|| SharedShape::convex_hull(&points))
        .flatten()
        .ok_or_else(|| "the polygon's points lie on one line".to_owned())
}

fn cells(size: Vec2, cells: &[Vec2]) -> Refusable<SharedShape> {
    if !(1..=MAX_CELLS).contains(&cells.len()) {
        return Err(format!("a grid has 1 to {MAX_CELLS} cells, not {}", cells.len()));
    }
    check::within("a cell's width", size.x, 1.0, 1024.0)?;
    check::within("a cell's height", size.y, 1.0, 1024.0)?;
    let is_index = |value: f32| value.fract() == 0.0 && value.abs() <= MAX_CELL_INDEX;
    if let Some(cell) = cells.iter().find(|cell| !is_index(cell.x) || !is_index(cell.y)) {
        return Err(format!(
            "the cell ({}, {}) is not a whole column and row within ±{MAX_CELL_INDEX}",
            cell.x, cell.y
        ));
    }
    let cells: Vec<_> = cells.iter().map(|cell| IVector::new(cell.x as i32, cell.y as i32)).collect();
    Ok(SharedShape::voxels(theirs(size), &cells))
}

pub fn bounds(aabb: Aabb) -> Rect {
    Rect { min: ours(aabb.mins), max: ours(aabb.maxs) }
}

pub fn aabb(area: Rect) -> Aabb {
    Aabb::new(theirs(area.min), theirs(area.max))
}

/// The filled cells that reach into `area`, each with its rectangle and its open sides. All is relative to the grid.
pub fn cells_in(grid: &Voxels, area: Rect, mut each: impl FnMut(Rect, AxisMask)) {
    let Some(area) = grid.local_aabb().intersection(&aabb(area)) else { return };
    let size = ours(grid.voxel_size());
    for cell in grid.voxels_intersecting_local_aabb(&area).filter(|cell| !cell.state.is_empty()) {
        let min = vec2(cell.grid_coords.x as f32, cell.grid_coords.y as f32) * size;
        each(Rect { min, max: min + size }, cell.state.free_faces());
    }
}

/// A piece of a body, to be drawn.
pub struct Outline<'a> {
    /// A convex outline in the world, clockwise or not.
    pub points: &'a [Vec2],
    /// Bit `n` is set if the edge from point `n` to the next lies inside the body.
    pub inner_edges: u64,
    pub settings: &'a BodySettings,
}

impl Physics {
    /// Visits the pieces of every body that reaches into `area`.
    pub fn outlines(&self, area: Rect, each: &mut dyn FnMut(Outline)) {
        for entry in self.near(area) {
            let collider = &self.world.colliders[entry.collider];
            let pose = collider.position();
            let mut emit = |points: Vec<Vector>, inner_edges: u64| {
                let points: Vec<_> = points.into_iter().map(|point| ours(pose.transform_point(point))).collect();
                each(Outline { points: &points, inner_edges, settings: &entry.settings });
            };
            let corners = |area: Rect| crate::convex::corners(area).map(theirs).to_vec();
            match collider.shape().as_typed_shape() {
                TypedShape::Ball(ball) => emit(ball.to_polyline(16), 0),
                TypedShape::Capsule(capsule) => emit(capsule.to_polyline(8), 0),
                TypedShape::ConvexPolygon(polygon) => emit(polygon.points().to_vec(), 0),
                TypedShape::Voxels(grid) => cells_in(grid, area.moved(-ours(pose.translation)), |cell, open| {
                    let sides = [AxisMask::Y_NEG, AxisMask::X_POS, AxisMask::Y_POS, AxisMask::X_NEG];
                    emit(corners(cell), (0..4).filter(|&n| !open.contains(sides[n])).map(|n| 1 << n).sum());
                }),
                _ => emit(corners(bounds(collider.shape().compute_local_aabb())), 0),
            }
        }
    }
}
