//! The map tab: the whole world map, which pans, zooms and takes pins.

use crate::input::MenuInput;
use crate::ui::{self, DIM, GOLD, PALE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, map_window, objective, typeset};
use hotsplice_api::prelude::*;
use hotsplice_atlas::{MapView, Marker, MarkerKind, area_color};
use hotsplice_common::world::TILE_PX;
use hotsplice_kit::layout;

/// The size of a tile at each zoom.
const ZOOMS: [f32; 4] = [0.5, 1.0, 2.0, 3.0];
/// How far the map pans in each tick, in screen pixels.
const PAN_PX: f32 = 3.5;
/// How near the cursor a marker must be to be named, or a pin to be removed.
const REACH_PX: f32 = 8.0;
pub const MAX_PINS: usize = 24;
const LEGEND: [&str; 8] = ["hero", "objective", "checkpoint", "station", "shop", "exit", "gate_tether", "pin"];

#[derive(Serialize, Deserialize)]
pub struct MapTab {
    /// The world position under the cursor, which is at the centre of the view.
    pub center: Vec2,
    pub zoom: usize,
    /// During a drag, the pointer's last position and the distance that it has moved.
    drag: Option<(Vec2, f32)>,
}

/// The rectangles of the completion strip, the map, and the strip that names what is under the cursor.
fn strips(ui: &Ui, panel: Rect) -> (Rect, Rect, Rect) {
    let mut area = panel.grown(-7.0);
    let (top, bottom) =
        (layout::cut_top(&mut area, ui.line_px() + 4.0), layout::cut_bottom(&mut area, ui.line_px() + 4.0));
    (top, area, bottom)
}

impl MapTab {
    pub fn new(ui: &Ui) -> MapTab {
        MapTab { center: ui.hero_in_world().unwrap_or_default(), zoom: 2, drag: None }
    }

    fn map_view(&self, area: Rect) -> MapView {
        MapView { area, center: self.center, tile_px: ZOOMS[self.zoom], opacity: 1.0 }
    }

    fn reach(&self) -> f32 {
        REACH_PX * TILE_PX / ZOOMS[self.zoom]
    }

    fn marker_at(&self, ui: &Ui, at: Vec2) -> Option<Marker> {
        let distance = |marker: &Marker| (marker.at - at).length();
        map_window::markers(ui)
            .into_iter()
            .filter(|marker| distance(marker) < self.reach())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The icon of the marker under the cursor, for the readout `menu.item`.
    pub fn item(&self, ui: &Ui) -> String {
        self.marker_at(ui, self.center).map_or("none".to_owned(), |marker| marker.icon())
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        panel: Rect,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        if input.cancel {
            return play_menu_sound(cx, "menu_cancel").map(|()| Navigation::Close);
        }
        let (map_view, pointer) = (self.map_view(strips(ui, panel).1), input.pointer);
        let axis = |less, more| f32::from(input.held(cx, more)) - f32::from(input.held(cx, less));
        let mut pan = vec2(axis("left", "right"), axis("up", "down")) * PAN_PX;
        let mut pin = input.confirm.then_some(self.center);
        if pointer.clicked && map_view.area.contains(pointer.at) {
            self.drag = Some((pointer.at, 0.0));
        }
        if let Some((last, come_px)) = self.drag {
            pan += last - pointer.at;
            let come_px = come_px + (last - pointer.at).length();
            self.drag = pointer.held.then_some((pointer.at, come_px));
            pin = pin.or((!pointer.held && come_px < 3.0).then(|| map_view.unproject(pointer.at)));
        }
        self.center += pan * (TILE_PX / map_view.tile_px);
        let objective = ui.objective.map(|at| Rect::around(at, Vec2::ZERO));
        if let Some(Rect { min, max }) =
            ui.atlas.visited(ui.progress).map(|room| room.place).chain(objective).reduce(Rect::union)
        {
            self.center = vec2(self.center.x.clamp(min.x, max.x), self.center.y.clamp(min.y, max.y));
        }

        let wheeled = self.zoom.saturating_add_signed(pointer.wheel.signum() as isize).min(ZOOMS.len() - 1);
        let zoom = if input.pressed(cx, "zoom") { (self.zoom + ZOOMS.len() - 1) % ZOOMS.len() } else { wheeled };
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            play_menu_sound(cx, "menu_move")?;
        }
        if let Some(at) = pin {
            let mut pins = ui.progress.pins.clone();
            pins.retain(|pin| (*pin - at).length() >= self.reach());
            pins.extend((pins.len() == ui.progress.pins.len() && pins.len() < MAX_PINS).then_some(at));
            play_menu_sound(cx, if pins == ui.progress.pins { "menu_deny" } else { "map_pin" })?;
            commands.push(PageCommand::Pins(pins));
        }
        Ok(Navigation::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, panel: Rect) {
        let (top, area, bottom) = strips(ui, panel);
        let room = ui.atlas.visited(ui.progress).find(|room| room.place.contains(self.center));
        map_window::draw(canvas, ui, area, self.center, ZOOMS[self.zoom], room.map_or("", |room| &room.name));
        draw_areas(canvas, ui, top);
        if ui.atlas.visited(ui.progress).next().is_none() {
            return typeset::label(canvas, &ui.menu_text(canvas, "map_empty"), area, 0.5, DIM, ui.scale());
        }
        let middle = vec2(area.center().x.floor(), area.center().y.floor());
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = middle + vec2(x, y) * 8.0;
            canvas.rect(rect(corner.x - (x + 1.0) * 1.5, corner.y, 4.0, 1.0), PALE);
            canvas.rect(rect(corner.x, corner.y - (y + 1.0) * 1.5, 1.0, 4.0), PALE);
        }
        if ui.scale() == 1.0 {
            draw_legend(canvas, ui, area);
        }
        let mut bottom = Rect { min: bottom.min + vec2(4.0, 2.0), max: bottom.max - vec2(4.0, 0.0) };
        let marker = self.marker_at(ui, self.center);
        // An objective needs the whole strip.
        if marker.as_ref().is_none_or(|marker| marker.kind != MarkerKind::Objective) {
            let title = room.and_then(|room| ui.room_title(canvas, &room.name)).unwrap_or_default();
            typeset::heading(canvas, &title, layout::cut_left(&mut bottom, 220.0), 0.0, Color::WHITE, ui.scale());
        }
        if let Some(marker) = marker {
            let text = match (marker.kind, objective::step(ui)) {
                (MarkerKind::Gate, _) => ui.menu_text_with(
                    canvas,
                    "mark_gate_needs",
                    &[("gear", (&ui.text(canvas, &format!("finds.{}", marker.subject))).into())],
                ),
                (MarkerKind::Objective, Some(step)) => ui.text(canvas, &step.text),
                _ => ui.menu_text(canvas, &format!("mark_{}", marker.icon())),
            };
            typeset::label(canvas, &text, bottom, 1.0, GOLD, ui.scale());
        }
    }
}

/// Draws each visited area with its completion.
fn draw_areas(canvas: &mut Canvas, ui: &Ui, mut strip: Rect) {
    let mut areas = Vec::new();
    for room in ui.atlas.visited(ui.progress) {
        areas.extend((!areas.contains(&room.area.as_str())).then_some(room.area.as_str()));
    }
    let width = strip.size().x / areas.len().max(3) as f32;
    for area in areas {
        let mut cell = layout::cut_left(&mut strip, width.floor());
        cell = Rect { min: cell.min + vec2(4.0, 0.0), max: cell.max - vec2(8.0, 2.0) };
        let (percent, color) = (ui.atlas.completion(ui.progress, Some(area)).percent(), area_color(area));
        let bar = layout::cut_bottom(&mut cell, 2.0);
        canvas.rect(bar, ui::RULE);
        canvas.rect(rect(bar.min.x, bar.min.y, (bar.size().x * percent as f32 / 100.0).round(), 2.0), color);
        typeset::label(
            canvas,
            &format!("{percent}%"),
            layout::cut_right(&mut cell, 26.0 * ui.scale()),
            1.0,
            PALE,
            ui.scale(),
        );
        typeset::label(canvas, &ui.text(canvas, &format!("areas.{area}")), cell, 0.0, color, ui.scale());
    }
}

/// Draws the legend. It is left out at larger text sizes, where it would hide the map.
fn draw_legend(canvas: &mut Canvas, ui: &Ui, area: Rect) {
    let mut legend = layout::place(area.grown(-4.0), vec2(88.0, 12.0 * LEGEND.len() as f32 + 6.0), vec2(0.0, 1.0));
    ui::draw_panel(canvas, "row", legend, 0.85);
    legend = legend.grown(-3.0);
    for icon in LEGEND {
        let mut line = layout::cut_top(&mut legend, 12.0);
        ui::draw_icon(canvas, icon, layout::cut_left(&mut line, 14.0).center());
        let name = icon.split('_').next().unwrap_or(icon);
        typeset::label(
            canvas,
            &ui.menu_text(canvas, &format!("mark_{name}")),
            line.moved(vec2(2.0, 0.0)),
            0.0,
            DIM,
            1.0,
        );
    }
}
