//! Line-of-sight tests against the walls.

use crate::layers;
use hotsplice_api::prelude::*;

/// Whether no wall lies between two points. One-way platforms do not block sight.
pub fn has_line_of_sight(view: &View, from: Vec2, to: Vec2) -> Result<bool> {
    Ok(first_wall(view, from, to)?.is_none())
}

/// Where the line between two points first meets a wall.
pub fn first_wall(view: &View, mut from: Vec2, to: Vec2) -> Result<Option<Vec2>> {
    // A line that crosses more one-way platforms than this counts as blocked.
    const MAX_PLATFORMS: usize = 64;
    let (filter, step) = (Filter { mask: layers::WALLS, ..Filter::default() }, (to - from).normalized() * 3.0);
    for _ in 0..MAX_PLATFORMS {
        let Some(hit) = view.cast_ray(from, to - from, filter)? else { return Ok(None) };
        from = from.lerp(to, hit.fraction);
        if !view.body_settings(hit.body)?.one_way {
            break;
        }
        from += step;
        if (to - from).dot(step) <= 0.0 {
            return Ok(None);
        }
    }
    Ok(Some(from))
}
