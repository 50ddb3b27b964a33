//! Exact sweeps and overlaps of convex polygons, by separating axes.
//!
//! Rapier's own casts iterate to a tolerance: their normals wobble, they hit the seams between tiles, and a mirrored
//! query does not give a mirrored answer. Here a normal is always an edge's own, and mirroring is exact.

use hotsplice_api::{Rect, Vec2, vec2};

/// Polygons that share less than this only touch.
pub const TOUCH_PX: f32 = 1.0 / 2048.0;

/// A rectangle's corners, clockwise from the top left.
pub fn corners(area: Rect) -> [Vec2; 4] {
    [area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)]
}

/// A way out of an obstacle: move `depth` along `normal`. A negative depth is a gap.
#[derive(Clone, Copy)]
pub struct Exit {
    pub normal: Vec2,
    pub depth: f32,
}

/// Both ways along each edge's normal.
fn exits<'a>(mover: &'a [Vec2], obstacle: &'a [Vec2]) -> impl Iterator<Item = Exit> + 'a {
    let normals = |points: &'a [Vec2]| {
        (0..points.len()).map(move |n| points[(n + 1) % points.len()] - points[n]).map(|edge| vec2(edge.y, -edge.x))
    };
    // A ray is a polygon of one point, whose one edge has no normal.
    normals(obstacle).chain(normals(mover)).filter(|normal| *normal != Vec2::ZERO).flat_map(move |normal| {
        // Adding zero turns -0 into 0.
        let normal = normal.normalized() + Vec2::ZERO;
        let (mover, obstacle) = (extent(mover, normal), extent(obstacle, normal));
        let opposite = Vec2::ZERO - normal;
        [Exit { normal, depth: obstacle.1 - mover.0 }, Exit { normal: opposite, depth: mover.1 - obstacle.0 }]
    })
}

fn extent(points: &[Vec2], axis: Vec2) -> (f32, f32) {
    points.iter().map(|point| point.dot(axis)).fold((f32::MAX, f32::MIN), |(min, max), at| (min.min(at), max.max(at)))
}

/// Of two equal candidates the more upward wins, so that a perfect corner is a landing and mirroring changes nothing.
fn before(a: (f32, Vec2), b: (f32, Vec2)) -> bool {
    a.0 < b.0 || (a.0 == b.0 && a.1.y < b.1.y)
}

/// The shortest way out that `open` allows, or the shortest of all if it allows none. `None` if they do not overlap.
pub fn overlap(mover: &[Vec2], obstacle: &[Vec2], open: &dyn Fn(Vec2) -> bool) -> Option<Exit> {
    let (mut best, mut best_open): (Option<Exit>, Option<Exit>) = (None, None);
    for exit in exits(mover, obstacle) {
        if exit.depth <= TOUCH_PX {
            return None;
        }
        let beats = |best: Option<Exit>| best.is_none_or(|b| before((exit.depth, exit.normal), (b.depth, b.normal)));
        if beats(best) {
            best = Some(exit);
        }
        if open(exit.normal) && beats(best_open) {
            best_open = Some(exit);
        }
    }
    best_open.or(best)
}

/// The fraction of `by` at which the mover first presses into the obstacle, and the obstacle's normal there.
pub fn sweep(mover: &[Vec2], by: Vec2, obstacle: &[Vec2], open: &dyn Fn(Vec2) -> bool) -> Option<(f32, Vec2)> {
    let (mut enter, mut leave): (Option<(f32, Vec2)>, f32) = (None, f32::MAX);
    for Exit { normal, depth } in exits(mover, obstacle) {
        let closing = -by.dot(normal);
        if depth <= TOUCH_PX && depth + closing <= TOUCH_PX {
            return None;
        }
        if closing < 0.0 {
            leave = leave.min((depth - TOUCH_PX) / -closing);
        } else if depth <= TOUCH_PX {
            let at = (-depth / closing).max(0.0);
            let later = |(best, best_normal): (f32, Vec2)| {
                if at == best && open(normal) != open(best_normal) {
                    open(normal)
                } else {
                    before((-at, normal), (-best, best_normal))
                }
            };
            if enter.is_none_or(later) {
                enter = Some((at, normal));
            }
        }
    }
    match enter {
        Some((at, normal)) => (at < leave).then_some((at, normal)),
        // It began inside. A shape may leave; a ray has already hit.
        None => overlap(mover, obstacle, open)
            .filter(|exit| mover.len() == 1 || by.dot(exit.normal) < 0.0)
            .map(|exit| (0.0, exit.normal)),
    }
}
