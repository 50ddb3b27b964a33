//! The HUD's guidance: the minimap, the run timer, a new objective, and the arrow that points the way.

use crate::hud::fade_in_and_out;
use crate::placement::{self, Clearance, Placement};
use crate::typeset::{self, Paragraph};
use crate::ui::{self, GOLD, PALE, Ui};
use crate::{map_window, objective};
use hotsplice_api::prelude::*;
use hotsplice_atlas::MapView;
use hotsplice_kit::{Timer, approach, layout};

const MINIMAP: Rect = rect(536.0, 8.0, 96.0, 56.0);
const OBJECTIVE_SECS: f32 = 7.0;
/// The arrow shows once the hero has stood still for this long.
const LOST_SECS: f32 = 1.5;
/// The arrow's distance from the hero's middle.
const ARROW_PX: f32 = 38.0;

#[derive(Serialize, Deserialize, Default)]
pub struct HudCorner {
    objective: Timer,
    pub objective_panel: Placement,
    minimap: Clearance,
    still_secs: f32,
    arrow_opacity: f32,
}

fn objective_text(view: &View, ui: &Ui) -> Option<Paragraph> {
    objective::step(ui).map(|step| Paragraph::new(view, ui, &ui.text(view, &step.text), 36.0 + 110.0 * ui.scale()))
}

impl HudCorner {
    pub fn announce_objective(&mut self) {
        self.objective.start(OBJECTIVE_SECS);
    }

    /// `has_other_text` is whether a sign or the room's title is shown.
    pub fn tick(&mut self, view: &View, ui: &Ui, has_other_text: bool) {
        let (world, is_calm) = (ui.world, ui.world.boss.is_none());
        self.minimap.tick(!is_calm || Clearance::is_needed(MINIMAP, world));
        // The objective waits until a boss fight is over, and until other text has been read.
        let is_free = is_calm && !has_other_text;
        let text = |ui: &Ui| (is_free && self.objective.is_running()).then(|| objective_text(view, ui)).flatten();
        let size = typeset::size_for_all(ui, text).map(|size| size + vec2(26.0, 6.0));
        self.objective_panel.tick(size, &placement::FOR_OBJECTIVE, world, &[timer_area(view, ui)]);
        self.objective.advance(if is_free { TICK_SECS } else { 0.0 });
        self.still_secs = if world.is_still { self.still_secs + TICK_SECS } else { 0.0 };
        let is_wanted = self.objective.is_running() || self.still_secs > LOST_SECS;
        let points = is_wanted && !world.is_hunted && ui.options.minimap;
        self.arrow_opacity = approach(self.arrow_opacity, points.into(), TICK_SECS / 0.3);
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (center, opacity) = (ui.hero_in_world().filter(|_| ui.options.minimap), self.minimap.opacity());
        if let Some(center) = center.filter(|_| opacity > 0.0) {
            ui::draw_panel(canvas, "inset", MINIMAP, 0.6 * opacity);
            // The minimap marks the next place on the way, where the full map marks the end of it.
            let next = ui.guide().map(|at| center + (at - ui.world.hero) * 3.0).filter(|_| !is_close(ui));
            let ui = Ui { objective: next.or(ui.objective), ..*ui };
            let map_view = MapView { area: MINIMAP.grown(-2.0), center, tile_px: 1.0, opacity };
            map_window::draw_map_view(canvas, &ui, map_view, ui.world.room);
        }
        if let Some(area) = timer_area(canvas, ui) {
            ui::draw_panel(canvas, "inset", area, 0.8);
            typeset::label(canvas, &timer_text(ui), area, 0.5, PALE, ui.scale());
        }
        self.draw_arrow(canvas, ui);
        let Some((panel, text)) = self.objective_panel.area.zip(objective_text(canvas, ui)) else { return };
        let opacity = fade_in_and_out(self.objective, OBJECTIVE_SECS).min(self.objective_panel.opacity);
        ui::draw_panel(canvas, "inset", panel, 0.8 * opacity);
        text.draw(canvas, panel.moved(vec2(19.0, 3.0)), 0.0, GOLD.faded(opacity));
        if opacity > 0.5 {
            ui::draw_icon(canvas, "objective", panel.min + vec2(10.0, 3.0 + ui.line_px() / 2.0));
        }
    }

    fn draw_arrow(&self, canvas: &mut Canvas, ui: &Ui) {
        let middle = ui.world.hero - vec2(0.0, 18.0);
        let Some(offset) = ui.guide().map(|at| at - middle).filter(|it| it.length() > ARROW_PX) else { return };
        let at = middle + offset.normalized() * (ARROW_PX + 2.0 * ui::oscillate(ui.secs, 0.7)) - ui.world.shown.min;
        let paint = Color::WHITE.faded(self.arrow_opacity).into();
        if self.arrow_opacity > 0.0 {
            let frame = canvas.frame("sprites/icons.json", "way", ClipAt::Frame(0));
            canvas.sprite_with(frame, at, Style { angle: offset.angle(), paint, ..Style::default() });
        }
    }
}

/// Whether the objective itself is on the screen.
fn is_close(ui: &Ui) -> bool {
    let in_room = ui.objective.zip(ui.hero_in_world()).map(|(objective, hero)| objective - hero + ui.world.hero);
    in_room.is_some_and(|at| ui.world.shown.contains(at))
}

fn timer_text(ui: &Ui) -> String {
    format!("{}.{:02}", ui::clock(ui.progress.ticks), ui.progress.ticks % 60 * 100 / 60)
}

/// The run timer lies under the minimap, or in its place.
pub(crate) fn timer_area(view: &View, ui: &Ui) -> Option<Rect> {
    let has_minimap = ui.options.minimap && ui.hero_in_world().is_some();
    let line = MINIMAP.moved(vec2(0.0, if has_minimap { MINIMAP.size().y + 2.0 } else { 0.0 }));
    let size = || vec2(typeset::width(view, &timer_text(ui), ui.scale()) + 10.0, ui.line_px());
    ui.options.run_timer.then(|| layout::place(line, size(), vec2(1.0, 0.0)))
}
