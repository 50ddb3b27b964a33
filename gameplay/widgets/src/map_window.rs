//! Draws a framed part of the world map, with its markers.

use crate::ui::{self, Ui};
use hotsplice_api::prelude::*;
use hotsplice_atlas::{MapView, Marker, MarkerKind};

/// Every marker, from back to front.
pub fn markers(ui: &Ui) -> Vec<Marker> {
    let mut markers = ui.atlas.markers(ui.progress);
    markers.extend(ui.progress.pins.iter().map(|&at| Marker::new(MarkerKind::Pin, at)));
    markers.extend(ui.objective.map(|at| Marker::new(MarkerKind::Objective, at)));
    markers.extend(ui.hero_in_world().map(|at| Marker::new(MarkerKind::Hero, at)));
    markers
}

pub fn draw_map_view(canvas: &mut Canvas, ui: &Ui, map_view: MapView, highlighted: &str) {
    map_view.draw_rooms(canvas, ui.atlas, ui.progress, highlighted);
    markers(ui).iter().for_each(|marker| map_view.draw_marker(canvas, marker, ui.secs));
}

/// Draws part of the world map in a frame, over a grid.
pub fn draw(canvas: &mut Canvas, ui: &Ui, area: Rect, center: Vec2, tile_px: f32, highlighted: &str) {
    const GRID_PX: f32 = 24.0;
    ui::draw_panel(canvas, "inset", area, 1.0);
    let map_view = MapView { area: area.grown(-2.0), center, tile_px, opacity: 1.0 };
    let (inside, color) = (map_view.area, rgb(0x15122c));
    let offset = map_view.project(Vec2::ZERO) - inside.min;
    let lines = |offset: f32, length: f32| {
        (0..).map(move |n| offset.rem_euclid(GRID_PX) + n as f32 * GRID_PX).take_while(move |at| *at < length)
    };
    for x in lines(offset.x, inside.size().x) {
        canvas.rect(rect(inside.min.x + x, inside.min.y, 1.0, inside.size().y), color);
    }
    for y in lines(offset.y, inside.size().y) {
        canvas.rect(rect(inside.min.x, inside.min.y + y, inside.size().x, 1.0), color);
    }
    draw_map_view(canvas, ui, map_view, highlighted);
}
