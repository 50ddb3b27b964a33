//! A window on the map, with its marks.

use crate::ui::{self, Ui};
use hotsplice_api::prelude::*;
use hotsplice_atlas::{Kind, Lens, Mark};

/// Everything to mark, from back to front.
pub fn marks(ui: &Ui) -> Vec<Mark> {
    let mut marks = ui.atlas.marks(ui.progress);
    marks.extend(ui.progress.pins.iter().map(|&at| Mark::new(Kind::Pin, at)));
    marks.extend(ui.objective.map(|at| Mark::new(Kind::Objective, at)));
    marks.extend(ui.hero_in_world().map(|at| Mark::new(Kind::Hero, at)));
    marks
}

pub fn draw_lens(canvas: &mut Canvas, ui: &Ui, lens: Lens, lit: &str) {
    lens.draw_rooms(canvas, ui.atlas, ui.progress, lit);
    marks(ui).iter().for_each(|mark| lens.draw_mark(canvas, mark, ui.secs));
}

/// A framed part of the map on graph paper.
pub fn draw(canvas: &mut Canvas, ui: &Ui, area: Rect, center: Vec2, tile_px: f32, lit: &str) {
    const GRID_PX: f32 = 24.0;
    ui::plate(canvas, "inset", area, 1.0);
    let lens = Lens { area: area.grown(-2.0), center, tile_px, opacity: 1.0 };
    let (inside, color) = (lens.area, rgb(0x15122c));
    let offset = lens.project(Vec2::ZERO) - inside.min;
    let lines = |offset: f32, length: f32| {
        (0..).map(move |n| offset.rem_euclid(GRID_PX) + n as f32 * GRID_PX).take_while(move |at| *at < length)
    };
    for x in lines(offset.x, inside.size().x) {
        canvas.rect(rect(inside.min.x + x, inside.min.y, 1.0, inside.size().y), color);
    }
    for y in lines(offset.y, inside.size().y) {
        canvas.rect(rect(inside.min.x, inside.min.y + y, inside.size().x, 1.0), color);
    }
    draw_lens(canvas, ui, lens, lit);
}
