//! The HUD's upper right: the minimap, the run timer and a new objective. They fade when an actor is behind them.

use crate::hud::fade_in_and_out;
use crate::typeset::{self, Paragraph};
use crate::ui::{self, GOLD, PALE, Ui};
use crate::{WorldInfo, map_window, objective};
use hotsplice_api::prelude::*;
use hotsplice_atlas::MapView;
use hotsplice_common::Options;
use hotsplice_kit::{Timer, approach, layout};

const MINIMAP: Rect = rect(536.0, 8.0, 96.0, 56.0);
const OBJECTIVE_SECS: f32 = 7.0;
/// The widgets begin to fade while an actor is still this far away.
const MARGIN_PX: f32 = 20.0;
/// The widgets fade out quickly and back in slowly, so that an enemy pacing at the edge does not make them blink.
const FADE_OUT_SECS: f32 = 0.12;
const FADE_IN_SECS: f32 = 0.8;

#[derive(Serialize, Deserialize, Default)]
pub struct HudCorner {
    objective: Timer,
    /// How far the minimap has faded out, from 0 to 1.
    minimap_faded: f32,
    objective_faded: f32,
}

/// The area for the run timer and the objective. It is as tall as the timer and three lines of text.
fn column(scale: f32) -> Rect {
    let width = 60.0 + 110.0 * scale;
    rect(MINIMAP.max.x - width, MINIMAP.max.y + 2.0, width, 8.0 + 52.0 * scale)
}

impl HudCorner {
    pub fn announce_objective(&mut self) {
        self.objective.start(OBJECTIVE_SECS);
    }

    pub fn tick(&mut self, world: &WorldInfo, options: &Options) {
        for (faded, area) in
            [(&mut self.minimap_faded, MINIMAP), (&mut self.objective_faded, column(options.text_size))]
        {
            let area = area.moved(world.shown.min).grown(MARGIN_PX);
            *faded = match world.boss.is_some() || world.actors.iter().any(|actor| actor.overlaps(area)) {
                true => approach(*faded, 1.0, TICK_SECS / FADE_OUT_SECS),
                false => approach(*faded, 0.0, TICK_SECS / FADE_IN_SECS),
            };
        }
        // The objective's timer runs only while it can be read.
        if self.objective_faded < 1.0 {
            self.objective.advance(TICK_SECS);
        }
    }

    /// `speech` is the area of a prompt or a sign. The objective is hidden if it would overlap that.
    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, speech: Option<Rect>) {
        let (mut column, opacity) = (column(ui.scale()), 1.0 - self.minimap_faded);
        let center = ui.hero_in_world().filter(|_| ui.options.minimap);
        if let Some(center) = center.filter(|_| opacity > 0.0) {
            ui::draw_panel(canvas, "inset", MINIMAP, 0.6 * opacity);
            map_window::draw_map_view(
                canvas,
                ui,
                MapView { area: MINIMAP.grown(-2.0), center, tile_px: 1.0, opacity },
                ui.world.room,
            );
        }
        if ui.options.run_timer {
            let text = format!("{}.{:02}", ui::clock(ui.progress.ticks), ui.progress.ticks % 60 * 100 / 60);
            let size = vec2(typeset::width(canvas, &text, ui.scale()) + 10.0, ui.line_px());
            let line = if center.is_some() { layout::cut_top(&mut column, size.y) } else { MINIMAP };
            let area = layout::place(line, size, vec2(1.0, 0.0));
            ui::draw_panel(canvas, "inset", area, 0.8);
            typeset::label(canvas, &text, area, 0.5, PALE, ui.scale());
        }
        let opacity = fade_in_and_out(self.objective, OBJECTIVE_SECS).min(1.0 - self.objective_faded);
        let Some(step) = objective::step(ui).filter(|_| opacity > 0.0) else { return };
        let text = Paragraph::new(canvas, ui, &ui.text(&step.text), column.size().x - 24.0);
        let panel = layout::place(column.moved(vec2(0.0, 2.0)), text.size() + vec2(26.0, 6.0), vec2(1.0, 0.0));
        if speech.is_some_and(|speech| speech.overlaps(panel)) {
            return;
        }
        ui::draw_panel(canvas, "inset", panel, 0.8 * opacity);
        text.draw(canvas, panel.moved(vec2(19.0, 3.0)), 0.0, GOLD.faded(opacity));
        if opacity > 0.5 {
            ui::draw_icon(canvas, "objective", panel.min + vec2(10.0, 3.0 + ui.line_px() / 2.0));
        }
    }
}
