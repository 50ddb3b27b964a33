//! The card that announces an unlock, an upgrade, a module or a log, and explains it.

use crate::input::MenuInput;
use crate::typeset::{self, Paragraph};
use crate::ui::{self, CYAN, MIDDLE, PALE, Ui, play_menu_sound};
use crate::{Navigation, gear};
use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, FlagKind};
use hotsplice_kit::layout;

/// The jump key also confirms, so a card ignores input at first.
pub const INPUT_DELAY_SECS: f32 = 0.4;
const OPENING_SECS: f32 = 0.2;
/// The height of the picture, the kind and the name above the card's text.
const HEAD_PX: f32 = 116.0;

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub flag: Flag,
    page: usize,
}

/// The text keys of a find's kind, name and description, or `None` if the find has no card.
pub fn text_keys(flag: &Flag) -> Option<[String; 3]> {
    let (kind, name) = match flag.kind() {
        FlagKind::Log => {
            let flag = flag.name();
            return Some(["menus.card_log".into(), format!("logs.{flag}_title"), format!("logs.{flag}")]);
        }
        FlagKind::HealthUpgrade | FlagKind::ChargeUpgrade => ("menus.card_upgrade", gear::name_key(flag)),
        FlagKind::Module => ("menus.card_module", gear::name_key(flag)),
        FlagKind::Unlock => ("menus.card_unlock", gear::name_key(flag)),
        _ => return None,
    };
    Some([kind.to_owned(), name.clone(), format!("{name}_about")])
}

impl Card {
    pub fn new(flag: &Flag) -> Option<Card> {
        text_keys(flag).map(|_| Card { flag: flag.clone(), page: 0 })
    }

    /// The panel's area, the current page of text, and the number of pages.
    fn layout(&self, view: &View, ui: &Ui) -> (Rect, Paragraph, usize) {
        let (width, [.., key]) = (200.0 + 160.0 * ui.scale(), text_keys(&self.flag).unwrap_or_default());
        let mut words = ui.text(view, &key);
        if ui.progress.spare_modules.contains(&self.flag) {
            words = format!("{words}\n{}", ui.menu_text(view, "no_free_slot"));
        }
        let mut text = Paragraph::new(view, ui, &words, width - 48.0);
        let around = HEAD_PX + ui.line_px() + 36.0;
        let height = (text.size().y + around).min(ui.page_area().size().y);
        let pages = text.keep_page(self.page, height - around + 0.5);
        (layout::place(ui.page_area(), vec2(width, height), MIDDLE), text, pages)
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, input: &MenuInput) -> Result<Navigation> {
        if ui.age_secs < INPUT_DELAY_SECS || !(input.is_continue() || input.cancel) {
            return Ok(Navigation::Stay);
        }
        self.page += 1;
        play_menu_sound(cx, "menu_confirm")?;
        let is_read = ui.in_each_language().all(|ui| self.page >= self.layout(cx, &ui).2);
        Ok(if input.cancel || is_read { Navigation::Close } else { Navigation::Stay })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let ((panel, text, pages), [kind, name, _]) =
            (self.layout(canvas, ui), text_keys(&self.flag).unwrap_or_default());
        let height = (panel.size().y * ui::ease_out(ui.age_secs, OPENING_SECS)).max(16.0);
        ui::draw_panel(canvas, "panel", layout::place(panel, vec2(panel.size().x, height), MIDDLE), 0.97);
        if ui.age_secs < OPENING_SECS / 2.0 {
            return;
        }
        let mut area = Rect { min: panel.min + vec2(24.0, 10.0), max: panel.max - vec2(24.0, 10.0) };
        let middle = layout::cut_top(&mut area, 84.0).center();
        for side in [-1.0, 1.0] {
            canvas.line(middle + vec2(side * 48.0, 0.5), middle + vec2(side * area.size().x / 2.0, 0.5), 1.0, ui::RULE);
        }
        ui::draw_item_showcase(canvas, &self.flag, middle, ui.secs);
        typeset::label(
            canvas,
            &ui.text(canvas, &kind),
            layout::cut_top(&mut area, ui.line_px()),
            0.5,
            CYAN,
            ui.scale(),
        );
        typeset::heading(canvas, &ui.text(canvas, &name), layout::cut_top(&mut area, 28.0), 0.5, Color::WHITE, 2.0);
        area.min.y += 8.0;
        text.draw(canvas, area, if self.flag.kind() == FlagKind::Log { 0.0 } else { 0.5 }, PALE);
        if self.page + 1 < pages {
            ui::draw_icon(canvas, "more", panel.max - vec2(14.0, 11.0));
        }
    }
}
