//! The size of a view that follows its window. A tick may read it, so it is recorded as input.

use hotsplice_api::{Vec2, ViewFit, vec2};

pub const MIN_VIEW_PX: f32 = 16.0;
pub const MAX_VIEW_PX: f32 = 4096.0;

/// The view of a game in a window of this size, or `None` if it is the game's own `view`.
pub fn in_window(view: Vec2, fit: ViewFit, window: Vec2) -> Option<[u16; 2]> {
    let wanted = match fit {
        ViewFit::Expand => window * (view.x / window.x).max(view.y / window.y),
        ViewFit::Window => window / (window.x.max(window.y) / MAX_VIEW_PX).max(1.0),
        _ => view,
    };
    let size = bounded(wanted.round());
    (window.x >= 1.0 && window.y >= 1.0 && size != view).then_some([size.x as u16, size.y as u16])
}

/// The view of a tick whose input has the size `recorded`.
pub fn of_tick(view: Vec2, fit: ViewFit, recorded: Option<[u16; 2]>) -> Vec2 {
    recorded.filter(|_| fit != ViewFit::Letterbox).map_or(view, |[x, y]| bounded(vec2(x.into(), y.into())))
}

fn bounded(size: Vec2) -> Vec2 {
    size.clamp(Vec2::splat(MIN_VIEW_PX), Vec2::splat(MAX_VIEW_PX))
}
