//! A question that is put before something that cannot be undone, or a message that only needs to be read.

use crate::input::MenuInput;
use crate::menu::{Menu, Rows};
use crate::typeset::Paragraph;
use crate::ui::{self, DARK, MIDDLE, PALE, Ui, VIEW, play_menu_sound};
use crate::{Navigation, Page, PageCommand};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};

#[derive(Serialize, Deserialize)]
pub struct Question {
    text: String,
    /// The text key of the answer that agrees, and its command.
    yes: Option<(String, PageCommand)>,
    /// Further answers, for a choice between several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<(String, PageCommand)>,
    menu: Menu,
}

impl Question {
    /// Offers to cancel, and then each answer. The focus starts on cancelling, which changes nothing.
    pub fn choice(text: String, answers: Vec<(String, PageCommand)>) -> Navigation {
        let mut answers = answers.into_iter();
        Navigation::Open(Page::Question(Question {
            text,
            yes: answers.next(),
            others: answers.collect(),
            menu: Menu::default(),
        }))
    }

    pub fn question(text: String, yes: &str, command: PageCommand) -> Navigation {
        Question::choice(text, vec![(yes.to_owned(), command)])
    }

    pub fn message(text: String) -> Navigation {
        Question::choice(text, Vec::new())
    }

    /// The answers that have a command.
    fn offers(&self) -> impl Iterator<Item = &(String, PageCommand)> {
        self.yes.iter().chain(&self.others)
    }

    fn answers(&self) -> Vec<&str> {
        let first = if self.yes.is_some() { "no" } else { "ok" };
        [first].into_iter().chain(self.offers().map(|(key, _)| key.as_str())).collect()
    }

    pub fn item(&self) -> &str {
        self.answers()[self.menu.item()]
    }

    /// The panel's area, the text, the text's area, and the answers' area.
    fn layout(&self, view: &View, ui: &Ui) -> (Rect, Paragraph, Rect, Rect) {
        // A choice has more to say, and must still fit the view at the largest text size.
        let width = if self.others.is_empty() { 120.0 + 160.0 * ui.scale() } else { 60.0 + 280.0 * ui.scale() };
        let answers_px = self.answers().len() as f32 * ui.row_px();
        let text =
            Paragraph::within(view, ui, &self.text, vec2(width - 48.0, ui.page_area().size().y - answers_px - 60.0));
        let panel = layout::place(VIEW, vec2(width, text.size().y + answers_px + 40.0), MIDDLE);
        let mut inside = panel.grown(-14.0);
        let answers = layout::cut_bottom(&mut inside, answers_px);
        (panel, text, inside, answers)
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        let rows = Rows::new(ui, self.layout(cx, ui).3, self.answers().len());
        Ok(match self.menu.tick(cx, input, rows)? {
            Some(Outcome::Chose(answer)) => {
                let offer = answer.checked_sub(1).and_then(|index| self.offers().nth(index));
                commands.extend(offer.map(|(_, command)| command.clone()));
                play_menu_sound(cx, if offer.is_some() { "menu_confirm" } else { "menu_cancel" })?;
                Navigation::Close
            }
            Some(Outcome::Cancelled) => Navigation::Close,
            _ => Navigation::Stay,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, text, mut inside, answers) = self.layout(canvas, ui);
        canvas.rect(VIEW, DARK.faded(0.7 * ui::ease_out(ui.age_secs, 0.15)));
        ui::draw_panel(canvas, "panel", panel, 1.0);
        ui::draw_icon(canvas, "warning", layout::cut_left(&mut inside, 18.0).min + vec2(6.0, ui.line_px() / 2.0));
        text.draw(canvas, inside, 0.0, PALE);
        self.menu.draw_labels(canvas, ui, answers, true, &self.answers());
    }
}
