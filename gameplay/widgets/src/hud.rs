//! The HUD: its corners, a room's title, a boss's health bar, prompts and notices.

use crate::typeset::{self, Paragraph};
use crate::ui::{self, CYAN, DARK, GOLD, MIDDLE, PALE, Ui, VIEW};
use crate::vitals::{self, Vitals};
use crate::{UsePrompt, corner, corner::HudCorner, placement, placement::Placement, runs::stopwatch};
use hotsplice_api::prelude::*;
use hotsplice_atlas::area_color;
use hotsplice_common::{FlagKind, HeroId};
use hotsplice_kit::{Timer, approach, layout};

const TITLE_SECS: f32 = 3.0;
/// Room for any room's title, in any language and at any text size.
const TITLE_PX: Vec2 = vec2(300.0, 48.0);
const NOTICE_SECS: f32 = 7.0;

/// What the HUD remembers, in order to show what has just changed.
#[derive(Serialize, Deserialize, Default)]
pub struct Hud {
    title: Timer,
    pub title_panel: Placement,
    pub corner: HudCorner,
    cache: Timer,
    pub vitals: Vitals,
    /// The boss's bar fills at its entrance, and a pale part of it lags behind each hit.
    boss_filled: f32,
    boss_lag: f32,
    pub sign: Placement,
    pub saved: Timer,
    /// The key in `menus` of the notice that is shown over every screen.
    pub notice: Option<String>,
    noticed: Timer,
}

/// An opacity that rises from 0 to 1 and falls again, over a timer that was started with `secs`.
pub(crate) fn fade_in_and_out(timer: Timer, secs: f32) -> f32 {
    ((secs - timer.left()) * 4.0).min(timer.left() * 2.0).min(1.0)
}

impl Hud {
    pub fn announce_room(&mut self) {
        self.title.start(TITLE_SECS);
    }

    pub fn announce_cache(&mut self) {
        self.cache.start(TITLE_SECS);
    }

    pub fn show_notice(&mut self, key: &str) {
        self.notice = Some(key.to_owned());
        self.noticed.start(NOTICE_SECS);
        self.saved.stop();
    }

    /// Resets the HUD for another game, so that the different values are not animated as changes.
    pub fn reset(&mut self, scrap: u32) {
        let vitals = Vitals::with_scrap(scrap);
        *self = Hud { vitals, notice: self.notice.take(), noticed: self.noticed, saved: self.saved, ..Hud::default() };
    }

    pub fn tick(&mut self, view: &View, ui: &Ui, is_shown: bool) {
        let world = ui.world;
        self.saved.advance(TICK_SECS);
        self.noticed.advance(TICK_SECS);
        self.notice.take_if(|_| !self.noticed.is_running());
        if !is_shown {
            return;
        }
        self.title.advance(TICK_SECS);
        self.cache.advance(TICK_SECS);
        let size = typeset::size_for_all(ui, |ui| sign_text(view, ui)).map(|size| size + vec2(14.0, 8.0));
        self.sign.tick(size, &placement::FOR_SIGN, world, &[corner::timer_area(view, ui)]);
        let size = (self.title.is_running() && world.run.is_none()).then_some(TITLE_PX);
        self.title_panel.tick(size, &placement::FOR_TITLE, world, &[self.sign.area]);
        self.corner.tick(view, ui, self.sign.area.or(self.title_panel.area).is_some());
        self.vitals.tick(ui);
        (self.boss_filled, self.boss_lag) = match world.boss {
            Some((_, share)) => {
                (approach(self.boss_filled, 1.0, TICK_SECS), (self.boss_lag - 0.15 * TICK_SECS).max(share))
            }
            None => (0.0, 0.0),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        self.vitals.draw(canvas, ui);
        if self.cache.is_running() {
            self.draw_cache(canvas, ui);
        }
        self.draw_title(canvas, ui);
        self.draw_boss(canvas, ui);
        self.corner.draw(canvas, ui);
        draw_prompt(canvas, ui);
        draw_run(canvas, ui);
        if let Some((area, text)) = self.sign.area.zip(sign_text(canvas, ui)) {
            ui::draw_panel(canvas, "inset", area, 0.9 * self.sign.opacity);
            text.draw(canvas, layout::place(area, text.size(), MIDDLE), 0.5, PALE.faded(self.sign.opacity));
        }
    }

    /// Draws the count of caches found. A cache needs no explanation, so it has no card that stops play.
    fn draw_cache(&self, canvas: &mut Canvas, ui: &Ui) {
        let (opacity, found) = (fade_in_and_out(self.cache, TITLE_SECS), ui.progress.count(FlagKind::Cache));
        let all = ui.completion_of(FlagKind::Cache).all.max(found);
        let text = ui.menu_text_with(canvas, "cache_found", &[("done", found.into()), ("all", all.into())]);
        let area = rect(
            5.0,
            vitals::area(ui).max.y + 3.0,
            typeset::width(canvas, &text, ui.scale()).ceil() + 14.0,
            ui.row_px(),
        );
        ui::draw_panel(canvas, "inset", area, 0.85 * opacity);
        typeset::label(canvas, &text, area, 0.5, GOLD.faded(opacity), ui.scale());
    }

    fn draw_title(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some(panel) = self.title_panel.area else { return };
        let Some(title) = &ui.room_title(canvas, ui.world.room) else { return };
        let opacity = fade_in_and_out(self.title, TITLE_SECS).min(self.title_panel.opacity);
        let mut area = panel.moved(vec2(0.0, 3.0));
        // A dark band behind the title, which fades towards its ends.
        let width = typeset::heading_width(canvas, title, 2.0).clamp(120.0, 260.0);
        for step in 0..8 {
            let size = vec2(width + 12.0 * step as f32, 29.0 + ui.line_px());
            canvas.rect(layout::place(panel, size, vec2(0.5, 0.0)), DARK.faded(0.2 * opacity));
        }
        typeset::heading(canvas, title, layout::cut_top(&mut area, 20.0), 0.5, Color::WHITE.faded(opacity), 2.0);
        let Some(room) = ui.atlas.room(ui.world.room) else { return };
        let (name, color) = (ui.text(canvas, &format!("areas.{}", room.area)), area_color(&room.area).faded(opacity));
        let line = layout::cut_top(&mut area, ui.line_px() + 2.0);
        typeset::label(canvas, &name, line, 0.5, PALE.faded(opacity), ui.scale());
        let (gap, length) = (
            typeset::width(canvas, &name, ui.scale()) / 2.0 + 8.0,
            40.0 * ui::ease_out(TITLE_SECS - self.title.left(), 0.8),
        );
        for left in [-gap - length, gap] {
            canvas.rect(rect((line.center().x + left).round(), line.center().y.floor(), length.round(), 1.0), color);
        }
    }

    fn draw_boss(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some((kind, share)) = ui.world.boss else { return };
        let frame = rect(160.0, 338.0, 320.0, 12.0);
        ui::draw_panel(canvas, "bar", frame, 1.0);
        let inside = Rect { min: frame.min + vec2(4.0, 3.0), max: frame.max - vec2(4.0, 3.0) };
        let part = |share: f32, top: f32, height: f32| {
            rect(
                inside.min.x,
                inside.min.y + top,
                (inside.size().x * share.clamp(0.0, 1.0).min(self.boss_filled)).ceil(),
                height,
            )
        };
        canvas.rect(part(self.boss_lag, 0.0, 6.0), PALE);
        for (top, height, color) in [(0.0, 6.0, 0xa01428), (0.0, 4.0, 0xf03830), (0.0, 1.0, 0xffa888)] {
            canvas.rect(part(share, top, height), rgb(color));
        }
        for third in [1.0, 2.0] {
            canvas.rect(rect(inside.min.x + (inside.size().x * third / 3.0).floor(), inside.min.y, 1.0, 6.0), DARK);
        }
        let line = rect(frame.min.x, frame.min.y - ui.line_px(), frame.size().x, ui.line_px());
        typeset::heading(canvas, &ui.text(canvas, &format!("people.{kind}")), line, 0.5, Color::WHITE, ui.scale());
    }

    /// Draws the notices that show over every screen: that the game was saved, or what went wrong.
    pub fn draw_notices(&self, canvas: &mut Canvas, ui: &Ui) {
        if self.saved.is_running() {
            let mut line = rect(10.0, VIEW.max.y - ui.row_px() - 3.0, 120.0, ui.row_px());
            ui::draw_icon(canvas, "disk", layout::cut_left(&mut line, 16.0).center() - vec2(2.0, 0.0));
            typeset::label(
                canvas,
                &ui.menu_text(canvas, "saved"),
                line,
                0.0,
                CYAN.faded(self.saved.left() * 2.0),
                ui.scale(),
            );
        }
        if let Some(key) = &self.notice {
            let text = Paragraph::new(canvas, ui, &ui.menu_text(canvas, key), 200.0 + 140.0 * ui.scale());
            let panel = layout::place(ui.page_area(), text.size() + vec2(46.0, 20.0), vec2(MIDDLE.x, 0.94));
            ui::draw_panel(canvas, "panel", panel, 1.0);
            ui::draw_icon(canvas, "warning", panel.min + vec2(17.0, 10.0 + ui.line_px() / 2.0));
            text.draw(canvas, panel.moved(vec2(30.0, 10.0)), 0.0, GOLD);
        }
    }
}

fn sign_text(view: &View, ui: &Ui) -> Option<Paragraph> {
    ui.world.sign.map(|key| Paragraph::new(view, ui, &ui.text(view, key), 200.0 * ui.scale()))
}

/// Draws a prompt above its thing, and above the hero's head.
fn draw_prompt(canvas: &mut Canvas, ui: &Ui) {
    let Some(UsePrompt { at, text: key, hero, action }) = ui.world.prompt else { return };
    // Online, each player has the first player's keys.
    let player = if hero == HeroId::Tam && !ui.world.is_online { "player2." } else { "" };
    let text = Paragraph::new(canvas, ui, &format!("{{{player}{action}}} {}", ui.text(canvas, key)), 300.0);
    let feet = vec2(at.x, at.y.min(ui.world.hero.y - 44.0) + ui::oscillate(ui.secs, 1.2)) - ui.world.shown.min;
    let area = speech_area(feet, text.size() + vec2(10.0, 6.0));
    ui::draw_panel(canvas, "inset", area, 0.85);
    text.draw(canvas, area.moved(vec2(0.0, 3.0)), 0.5, PALE);
}

/// Draws a timed run's stopwatch, and the time to beat.
fn draw_run(canvas: &mut Canvas, ui: &Ui) {
    let Some(run) = ui.world.run else { return };
    let mut area = rect(270.0, 6.0, 100.0, 24.0 + run.best_secs.map_or(0.0, |_| ui.line_px()));
    ui::draw_panel(canvas, "inset", area, 0.8);
    let is_behind = run.best_secs.is_some_and(|best| run.secs > best);
    let line = layout::cut_top(&mut area, 22.0);
    typeset::label(canvas, &stopwatch(run.secs), line, 0.5, if is_behind { ui::DIM } else { PALE }, 1.5);
    if let Some(best) = run.best_secs {
        typeset::label(canvas, &stopwatch(best), area, 0.5, GOLD, ui.scale());
    }
}

/// A box whose bottom centre is at `feet`, moved if necessary to stay on screen.
fn speech_area(feet: Vec2, size: Vec2) -> Rect {
    let (corner, last) = (Rect::standing(feet, size).min, VIEW.max - size - vec2(4.0, 4.0));
    rect(corner.x.min(last.x).max(4.0).round(), corner.y.min(last.y).max(4.0).round(), size.x.ceil(), size.y.ceil())
}
