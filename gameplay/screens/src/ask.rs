//! A question that is put before something that cannot be undone, or a message that only needs to be read.

use crate::keys::Keys;
use crate::menu::{Menu, Rows};
use crate::ui::{self, MIDDLE, NIGHT, PALE, Ui, VIEW, blip};
use crate::words::Paragraph;
use crate::{Next, Order, Page};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};

#[derive(Serialize, Deserialize)]
pub struct Ask {
    text: String,
    /// The key of the answer that agrees, and what it orders.
    yes: Option<(String, Order)>,
    menu: Menu,
}

impl Ask {
    /// The focus starts on the answer that changes nothing.
    pub fn question(text: String, yes: &str, order: Order) -> Next {
        Next::Open(Page::Ask(Ask { text, yes: Some((yes.to_owned(), order)), menu: Menu::default() }))
    }

    pub fn message(text: String) -> Next {
        Next::Open(Page::Ask(Ask { text, yes: None, menu: Menu::default() }))
    }

    fn answers(&self) -> Vec<&str> {
        self.yes.as_ref().map_or(vec!["ok"], |(yes, _)| vec!["no", yes])
    }

    pub fn item(&self) -> &str {
        self.answers()[self.menu.item()]
    }

    /// The panel, the text with its area, and the answers' area.
    fn layout(&self, view: &View, ui: &Ui) -> (Rect, Paragraph, Rect, Rect) {
        let width = 120.0 + 160.0 * ui.scale();
        let (text, answers_px) =
            (Paragraph::set(view, ui, &self.text, width - 48.0), self.answers().len() as f32 * ui.row_px());
        let panel = layout::place(VIEW, vec2(width, text.size().y + answers_px + 40.0), MIDDLE);
        let mut inside = panel.grown(-14.0);
        let answers = layout::cut_bottom(&mut inside, answers_px);
        (panel, text, inside, answers)
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, keys: &Keys, orders: &mut Vec<Order>) -> Result<Next> {
        let rows = Rows::new(ui, self.layout(cx, ui).3, self.answers().len());
        Ok(match self.menu.tick(cx, keys, rows)? {
            Some(Outcome::Chose(answer)) => {
                orders.extend(self.yes.clone().filter(|_| answer == 1).map(|(_, order)| order));
                blip(cx, if answer == 1 { "menu_confirm" } else { "menu_cancel" })?;
                Next::Close
            }
            Some(Outcome::Cancelled) => Next::Close,
            _ => Next::Stay,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, text, mut inside, answers) = self.layout(canvas, ui);
        canvas.rect(VIEW, NIGHT.faded(0.7 * ui::rise(ui.age_secs, 0.15)));
        ui::plate(canvas, "panel", panel, 1.0);
        ui::icon(canvas, "warning", layout::cut_left(&mut inside, 18.0).min + vec2(6.0, ui.line_px() / 2.0));
        text.draw(canvas, inside, 0.0, PALE);
        self.menu.draw_words(canvas, ui, answers, true, &self.answers());
    }
}
