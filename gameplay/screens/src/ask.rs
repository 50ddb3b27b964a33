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
    /// Further answers, for a choice between several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<(String, Order)>,
    menu: Menu,
}

impl Ask {
    /// Offers to cancel, and then each answer. The focus starts on cancelling, which changes nothing.
    pub fn choice(text: String, answers: Vec<(String, Order)>) -> Next {
        let mut answers = answers.into_iter();
        Next::Open(Page::Ask(Ask { text, yes: answers.next(), others: answers.collect(), menu: Menu::default() }))
    }

    pub fn question(text: String, yes: &str, order: Order) -> Next {
        Ask::choice(text, vec![(yes.to_owned(), order)])
    }

    pub fn message(text: String) -> Next {
        Ask::choice(text, Vec::new())
    }

    /// The answers that order something.
    fn offers(&self) -> impl Iterator<Item = &(String, Order)> {
        self.yes.iter().chain(&self.others)
    }

    fn answers(&self) -> Vec<&str> {
        let first = if self.yes.is_some() { "no" } else { "ok" };
        [first].into_iter().chain(self.offers().map(|(key, _)| key.as_str())).collect()
    }

    pub fn item(&self) -> &str {
        self.answers()[self.menu.item()]
    }

    /// The panel, the text with its area, and the answers' area.
    fn layout(&self, view: &View, ui: &Ui) -> (Rect, Paragraph, Rect, Rect) {
        // A choice has more to say, and must still fit the view at the largest text size.
        let width = if self.others.is_empty() { 120.0 + 160.0 * ui.scale() } else { 60.0 + 280.0 * ui.scale() };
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
                let offer = answer.checked_sub(1).and_then(|index| self.offers().nth(index));
                orders.extend(offer.map(|(_, order)| order.clone()));
                blip(cx, if offer.is_some() { "menu_confirm" } else { "menu_cancel" })?;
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
