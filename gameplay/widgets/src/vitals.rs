//! The HUD's top left corner: each hero's health and charge, and the scrap.

use crate::placement::Clearance;
use crate::typeset;
use crate::ui::{self, GOLD, PALE, Ui};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Timer, layout};

const CHANGE_SECS: f32 = 0.6;
const GAIN_SECS: f32 = 1.6;
/// The height of the panel with Tam's health and charge.
const PARTNER_PX: f32 = 26.0;
/// More health or charge than the hero can have. It bounds the drawing loops if the state is edited.
const MAX_PIPS: u32 = 40;
/// The opacity of the gauges while something is under them. A player must still be able to count their health.
const FAINTEST: f32 = 0.5;

#[derive(Serialize, Deserialize, Default)]
pub struct Vitals {
    /// The health now and before its last change.
    health: (u32, u32),
    health_changed: Timer,
    scrap: u32,
    gain: u32,
    gained: Timer,
    clearance: Clearance,
}

/// The panels of both heroes together.
pub fn area(ui: &Ui) -> Rect {
    let mut area = wrens_panel(ui);
    area.max.y += ui.world.partner.map_or(0.0, |_| PARTNER_PX + 2.0);
    area
}

fn wrens_panel(ui: &Ui) -> Rect {
    rect(5.0, 6.0, gauges_width(ui).max(50.0 * ui.scale()).min(400.0) + 14.0, 26.0 + ui.line_px())
}

impl Vitals {
    pub fn with_scrap(scrap: u32) -> Vitals {
        Vitals { scrap, ..Vitals::default() }
    }

    pub fn tick(&mut self, ui: &Ui) {
        let (health, scrap) = (ui.world.health, ui.progress.scrap);
        self.health_changed.advance(TICK_SECS);
        self.gained.advance(TICK_SECS);
        if health != self.health.0 {
            self.health = (health, self.health.0);
            self.health_changed.start(CHANGE_SECS);
        }
        if scrap > self.scrap {
            self.gain = scrap - self.scrap + if self.gained.is_running() { self.gain } else { 0 };
            self.gained.start(GAIN_SECS);
        }
        self.scrap = scrap;
        self.clearance.tick(Clearance::is_needed(area(ui), ui.world));
    }

    /// The opacity of the gauges.
    pub fn opacity(&self) -> f32 {
        FAINTEST + (1.0 - FAINTEST) * self.clearance.opacity()
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        ui::draw_panel(canvas, "inset", wrens_panel(ui), 0.6 * self.clearance.opacity());
        self.draw_health(canvas, ui);
        self.draw_charge(canvas, ui, vec2(10.0, 22.0), ui.world.charge);
        self.draw_scrap(canvas, ui);
        ui.world.partner.into_iter().for_each(|vitals| self.draw_partner(canvas, ui, vitals));
    }

    fn draw_health(&self, canvas: &mut Canvas, ui: &Ui) {
        let (world, change) = (ui.world, self.health_changed.left() / CHANGE_SECS);
        for pip in 0..world.max_health.max(world.health).min(MAX_PIPS) {
            let at = vec2(12.0 + 12.0 * pip as f32, 10.0);
            let (is_full, was_full) = (pip < world.health, pip < self.health.1);
            let throb = if world.health == 1 && is_full { 0.3 + 0.3 * ui::oscillate(ui.secs, 0.8) } else { 0.0 };
            let mut style = self.style(1.0);
            style.paint.flash =
                Color::WHITE.faded(ui.options.flash * if is_full && !was_full { change } else { throb });
            canvas.sprite_with(first_frame(canvas, if is_full { "health_full" } else { "health_empty" }), at, style);
            if was_full && !is_full && change > 0.0 {
                let paint = Paint { dissolve: (255.0 * (1.0 - change)) as u8, ..Paint::default() };
                let fallen = at + vec2(0.0, 10.0 * (1.0 - change) * (1.0 - change));
                canvas.sprite_with(first_frame(canvas, "health_full"), fallen, Style { paint, ..Style::default() });
            }
        }
    }

    fn draw_charge(&self, canvas: &mut Canvas, ui: &Ui, corner: Vec2, charge: f32) {
        for cell in 0..ui.world.cells.min(MAX_PIPS) {
            let (at, share) = (corner + vec2(15.0 * cell as f32, 0.0), (charge - cell as f32).clamp(0.0, 1.0));
            canvas.sprite_with(first_frame(canvas, "charge_empty"), at, self.style(1.0));
            let full = first_frame(canvas, "charge_full");
            let full = ui::cropped(full, rect(0.0, 0.0, (full.area.size().x * share).floor(), full.area.size().y));
            canvas.sprite_with(full, at, self.style(if share < 1.0 { 0.55 } else { 1.0 }));
        }
    }

    fn draw_scrap(&self, canvas: &mut Canvas, ui: &Ui) {
        let (mut line, count) = (rect(9.0, 30.0, 140.0, ui.line_px()), ui.progress.scrap.to_string());
        ui::draw_scrap_icon(canvas, layout::cut_left(&mut line, 14.0).center() - vec2(2.0, 0.0), self.opacity());
        typeset::label(canvas, &count, line, 0.0, GOLD.faded(self.opacity()), ui.scale());
        if self.gained.is_running() {
            layout::cut_left(&mut line, typeset::width(canvas, &count, ui.scale()) + 5.0);
            let color = PALE.faded(self.gained.left() * 2.0);
            typeset::label(canvas, &format!("+{}", self.gain), line, 0.0, color, ui.scale());
        }
    }

    /// Draws Tam's health and charge, under Wren's.
    fn draw_partner(&self, canvas: &mut Canvas, ui: &Ui, (health, charge): (u32, f32)) {
        let top = wrens_panel(ui).max.y + 2.0;
        let panel = rect(5.0, top, gauges_width(ui).min(400.0) + 14.0, PARTNER_PX);
        ui::draw_panel(canvas, "inset", panel, 0.6 * self.clearance.opacity());
        for pip in 0..ui.world.max_health.min(MAX_PIPS) {
            let frame = first_frame(canvas, if pip < health { "health_full_tam" } else { "health_empty" });
            canvas.sprite_with(frame, vec2(12.0 + 12.0 * pip as f32, top + 4.0), self.style(1.0));
        }
        self.draw_charge(canvas, ui, vec2(10.0, top + 16.0), charge);
    }

    fn style(&self, opacity: f32) -> Style {
        Style { paint: Color::WHITE.faded(opacity * self.opacity()).into(), ..Style::default() }
    }
}

fn first_frame(canvas: &Canvas, clip: &str) -> Frame {
    canvas.frame("sprites/hud.json", clip, ClipAt::Frame(0))
}

fn gauges_width(ui: &Ui) -> f32 {
    (12.0 * ui.world.max_health as f32).max(15.0 * ui.world.cells as f32)
}
