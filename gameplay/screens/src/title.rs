//! The title: the logo and the first menu.

use crate::games::SavedGame;
use crate::input::MenuInput;
use crate::menu::{Menu, Rows};
use crate::options::OptionsMenu;
use crate::slots::{Purpose, Slots};
use crate::summary::Summary;
use crate::ui::{self, DIM, PALE, Ui, play_menu_sound};
use crate::{Navigation, Page, PageCommand, credits, typeset};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};

const MENU: Rect = rect(36.0, 140.0, 300.0, 192.0);
const LOGO_AT: Vec2 = vec2(182.0, 84.0);

#[derive(Serialize, Deserialize, Default)]
pub struct Title {
    /// The game that Continue opens.
    autosave: Option<Summary>,
    has_saves: bool,
    menu: Menu,
    /// The time since the title first appeared.
    pub secs: f32,
}

impl Title {
    /// Reads the slots again. The focus stays on its entry, if that is still there.
    pub fn look_at_saves(&mut self, cx: &Context, ui: &Ui) {
        let focused = Some(self.item()).filter(|_| self.secs > TICK_SECS);
        self.autosave = SavedGame::last_played(cx).map(|game| Summary::of_autosave(cx, ui, &game));
        self.has_saves = self.autosave.is_some();
        let kept = self.entries().iter().position(|entry| Some(*entry) == focused);
        self.menu.focus.set(kept.unwrap_or(0));
    }

    fn entries(&self) -> Vec<&'static str> {
        let saved = [self.autosave.is_some().then_some("continue"), Some("new_game"), self.has_saves.then_some("load")];
        saved.into_iter().flatten().chain(["options", "credits", "two_players", "quit"]).collect()
    }

    pub fn item(&self) -> &'static str {
        self.entries()[self.menu.item()]
    }

    fn area(&self, ui: &Ui) -> Rect {
        let size = vec2(70.0 + 70.0 * ui.scale(), (self.entries().len() as f32 * ui.row_px()).min(MENU.size().y));
        layout::place(MENU, size, vec2(0.0, 0.25))
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        if ui.age_secs == 0.0 {
            self.look_at_saves(cx, ui);
        }
        let rows = Rows::new(ui, self.area(ui), self.entries().len());
        let Some(Outcome::Chose(_)) = self.menu.tick(cx, input, rows)? else { return Ok(Navigation::Stay) };
        let page = match (self.item(), &self.autosave) {
            ("continue", Some(autosave)) => {
                let game = SavedGame::last_played(cx);
                return game.map_or(Ok(Navigation::Stay), |game| autosave.load(cx, ui, &game, commands));
            }
            ("new_game", _) => Page::Slots(Slots::new(cx, ui, Purpose::New, None)),
            ("load", _) => Page::Slots(Slots::new(cx, ui, Purpose::Load, None)),
            // The shared game has no settings to show.
            ("options", _) if ui.world.is_online => return play_menu_sound(cx, "menu_deny").map(|()| Navigation::Stay),
            ("two_players", _) => Page::Players(Default::default()),
            ("options", _) => Page::Options(OptionsMenu::default()),
            ("credits", _) => Page::Credits(credits::Credits::new(false)),
            _ => {
                cx.quit();
                return Ok(Navigation::Stay);
            }
        };
        play_menu_sound(cx, "menu_confirm")?;
        Ok(Navigation::Open(page))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.sprite(canvas.image("backdrops/title/shade.png"), vec2(200.0, 180.0));
        // The title does not read the saves until its first tick.
        if self.secs == 0.0 {
            return;
        }
        draw_logo(canvas, LOGO_AT, self.secs, ui.options.flash);
        let motto = rect(36.0, 118.0, 290.0, 14.0);
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "motto"),
            motto,
            0.0,
            PALE.faded(ui::ease_out(self.secs - 0.9, 0.8)),
            1.0,
        );
        let area = self.area(ui);
        let entries = self.entries();
        self.menu.draw(canvas, ui, Rows::new(ui, area, entries.len()), true, &|canvas, item, area, color| {
            typeset::heading(canvas, &ui.menu_text(canvas, entries[item]), area, 0.0, color, ui.scale());
        });
        if let Some(save) = self.autosave.as_ref().filter(|_| self.item() == "continue")
            && let Some(percent) = save.percent(ui)
        {
            let (place, time) = (&save.place, &ui::clock(save.progress.ticks));
            let facts = [("place", place.into()), ("time", time.into()), ("percent", percent.into())];
            let brief = ui.menu_text_with(canvas, "save_brief", &facts);
            let text = save.after_owner(canvas, ui, save.problem(canvas, ui).unwrap_or(brief));
            let beside = rect(area.max.x + 8.0, area.min.y, ui::VIEW.max.x - area.max.x - 16.0, ui.row_px() - 2.0);
            typeset::label(canvas, &text, beside, 0.0, PALE, ui.scale());
        }
        let version = ui.menu_text_with(canvas, "version", &[("version", env!("CARGO_PKG_VERSION").into())]);
        typeset::label(canvas, &version, rect(534.0, 2.0, 100.0, 12.0), 1.0, DIM, 1.0);
    }
}

/// Draws the logo. It forms out of static, and now and then a few of its rows glitch sideways.
pub fn draw_logo(canvas: &mut Canvas, at: Vec2, secs: f32, flash: f32) {
    const BAND_PX: u16 = 4;
    let logo = canvas.image("backdrops/title/logo.png");
    let tear = (1.0 - ui::ease_out(secs, 0.9)).max(if secs % 5.0 > 4.8 { 0.12 * flash } else { 0.0 });
    let [x, y, width, height] = logo.source;
    for top in (0..height).step_by(BAND_PX.into()) {
        let noise = ((u32::from(top) * 37 + (secs * 20.0) as u32 * 101) % 17) as f32 - 8.0;
        let area = rect(logo.area.min.x, logo.area.min.y + f32::from(top), width.into(), BAND_PX.into());
        let band = Frame { source: [x, y + top, width, BAND_PX], area, ..logo };
        let paint = Paint { dissolve: (255.0 * (1.0 - ui::ease_out(secs, 0.7))) as u8, ..Paint::default() };
        canvas.sprite_with(band, at + vec2((noise * tear * 4.0).round(), 0.0), Style { paint, ..Style::default() });
    }
}
