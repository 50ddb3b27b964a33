//! Gets a box out of the solids that it has come to overlap.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # use hotsplice_kit::*;
//! # fn example(view: &View, feet: Vec2, start: Vec2) -> Result {
//! let outline = Rect::standing(Vec2::ZERO, vec2(14.0, 36.0));
//! let freed = unstick::free(view, outline, feet, Filter::default(), 1.0)?;
//! let feet = if freed.crushed { start } else { freed.position };
//! # Ok(()) }
//! ```

use crate::on_grid_towards;
use hotsplice_api::{Filter, Overlap, Rect, Result, Shape, Vec2, View, vec2};

/// The most pushes that are tried before looking for a way out sideways.
pub const MAX_PASSES: u32 = 8;
/// A pinched box slips at most this many times its shorter side. Further than that, it is crushed.
const SLIP_REACH: f32 = 1.25;

/// The result of getting a box out of solids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Freed {
    /// The position at which the box is free. If it is crushed, the position that it had.
    pub position: Vec2,
    /// How many pushes were tried.
    pub passes: u32,
    /// Whether there is no way out. What that means is the game's decision.
    pub crushed: bool,
}

/// Pushes the box out of its deepest overlap until none is left. If the pushes only fight each other, it slips out by
/// the nearest open side, and of two equally near by the one that `facing` points to. It never passes through a solid.
pub fn free(view: &View, area: Rect, position: Vec2, filter: Filter, facing: f32) -> Result<Freed> {
    let overlaps = |at| view.overlaps(Shape::rect(area), at, filter);
    let first = overlaps(position)?;
    let (mut at, mut found, mut passes) = (position, first.clone(), 0);
    while let Some(deepest) = found.first() {
        // Out by the far side of something that it has just been pushed into would be through it.
        let is_new = first.iter().all(|overlap| overlap.body != deepest.body);
        if passes == MAX_PASSES || (is_new && deepest.normal.dot((at - position).normalized()) > 0.5) {
            let way_out = slip(view, area, position, filter, facing, &first)?;
            return Ok(Freed { position: way_out.unwrap_or(position), passes, crushed: way_out.is_none() });
        }
        at += on_grid_towards(deepest.normal * deepest.depth, deepest.normal);
        (found, passes) = (overlaps(at)?, passes + 1);
    }
    Ok(Freed { position: at, passes, crushed: false })
}

fn slip(
    view: &View,
    area: Rect,
    position: Vec2,
    filter: Filter,
    facing: f32,
    first: &[Overlap],
) -> Result<Option<Vec2>> {
    let (shape, reach) = (Shape::rect(area), SLIP_REACH * area.size().x.min(area.size().y));
    let mut best: Option<Vec2> = None;
    for way in [vec2(0.0, -1.0), vec2(facing.signum(), 0.0), vec2(-facing.signum(), 0.0), vec2(0.0, 1.0)] {
        if first.iter().any(|overlap| overlap.normal.dot(way) < -0.9) {
            continue;
        }
        for step in (1..=reach as u32).map(|step| step as f32) {
            let found = view.overlaps(shape, position + way * step, filter)?;
            if found.iter().any(|now| first.iter().all(|was| was.body != now.body)) {
                break;
            }
            if found.is_empty() {
                // Back up to the edge that it has just cleared.
                let back = view.cast_shape(shape, position + way * step, -way, filter)?.map_or(0.0, |hit| hit.fraction);
                let shift = on_grid_towards(way * (step - back), way);
                best = best.filter(|best| best.length() <= shift.length()).or(Some(shift));
                break;
            }
        }
    }
    Ok(best.map(|shift| position + shift))
}

/// The nearest place inside `bounds` where the box is free, wherever the walls between are: for an entrance inside a
/// wall, or a map that was edited round the player. `None` if there is none.
pub fn nearest_free(view: &View, area: Rect, position: Vec2, filter: Filter, bounds: Rect) -> Result<Option<Vec2>> {
    let shape = Shape::rect(area);
    let inside = |at: Vec2| bounds.union(area.moved(at)) == bounds;
    let is_free = |at: Vec2| view.overlaps(shape, at, filter).map(|found| found.is_empty() && inside(at));
    let start = vec2(
        position.x.min(bounds.max.x - area.max.x).max(bounds.min.x - area.min.x),
        position.y.min(bounds.max.y - area.max.y).max(bounds.min.y - area.min.y),
    );
    // Circles that widen, each tried from its top downwards on both sides. They lie further apart as they grow.
    let mut radius = 0.0_f32;
    while radius <= bounds.size().length() {
        let spacing = (radius / 16.0).clamp(1.0, 8.0).floor();
        let points = (radius * std::f32::consts::PI / spacing / 2.0).ceil().max(1.0) as u32 * 2;
        let mut best: Option<Vec2> = None;
        for (point, side) in (0..=points).flat_map(|point| [(point, 1.0), (point, -1.0)]) {
            let offset = vec2(0.0, -radius).rotated(side * std::f32::consts::PI * point as f32 / points as f32);
            let offset = vec2(offset.x.round(), offset.y.round());
            if best.is_none_or(|best| offset.length() < best.length()) && is_free(start + offset)? {
                best = Some(offset);
            }
        }
        if let Some(offset) = best {
            return Ok(Some(start + offset));
        }
        radius += spacing;
    }
    Ok(None)
}
