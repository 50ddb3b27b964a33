//! Every kind of page, and what a page can ask for. A new page needs a file, and a line in each `match` here.

use crate::credits::{Closing, Credits};
use crate::games::GameFile;
use crate::input::{BACK, CHOOSE, Hint, MenuInput};
use crate::ui::{self, Ui};
use crate::{
    card, credits, dialogue::Dialogue, options::OptionsMenu, pause, question::Question, runs, shop, slots::Slots,
};
use crate::{players::Players, title::Title, travel, typeset};
use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, Preferences};
use hotsplice_kit::layout;

#[derive(Serialize, Deserialize)]
pub enum Page {
    Title(Title),
    Slots(Slots),
    /// The options as the title opens them, outside the pause menu.
    Options(OptionsMenu),
    Question(Question),
    Pause(Box<pause::Pause>),
    Dialogue(Dialogue),
    Card(card::Card),
    Shop(shop::Shop),
    Travel(travel::Travel),
    Runs(runs::Runs),
    Credits(Credits),
    Closing(Closing),
    Players(Players),
}

/// How the stack of pages changes after the top page's tick.
pub enum Navigation {
    Stay,
    Close,
    Open(Page),
    Replace(Page),
}

impl Navigation {
    /// Changes a stack of pages, and returns whether it did.
    pub fn apply(self, pages: &mut Vec<Page>) -> bool {
        match self {
            Navigation::Stay => return false,
            Navigation::Close => _ = pages.pop(),
            Navigation::Open(page) => pages.push(page),
            Navigation::Replace(page) => _ = pages.splice(pages.len() - 1.., [page]),
        }
        true
    }
}

/// What a page wants done. A page changes nothing outside itself but settings and bindings.
#[derive(Serialize, Deserialize, Clone)]
pub enum PageCommand {
    NewGame {
        slot: String,
    },
    Load {
        slot: String,
    },
    KeepAndLoad {
        slot: String,
        file: GameFile,
    },
    KeepBoth {
        slot: String,
        empty_slot: String,
    },
    Delete {
        slot: String,
    },
    DeleteAutosave {
        slot: String,
    },
    ChooseSlot,
    SaveIn {
        slot: String,
    },
    Save,
    Autosave,
    SaveAndQuit,
    ResetBindings,
    SkipScene,
    SetFlag(Flag),
    Shake(f32),
    Buy {
        flag: Flag,
        price: u32,
    },
    /// Fits a spare module, or takes a fitted one out.
    ToggleModule(Flag),
    StartRun {
        room: String,
    },
    LeaveRun,
    Ride {
        room: String,
    },
    Pins(Vec<Vec2>),
    /// Lets a second player at this machine join or leave.
    SeatTam(bool),
    /// Tells an online game this machine's options.
    Prefer(Preferences),
}

/// The areas of the heading and the body of the options page.
fn options_frame(ui: &Ui) -> (Rect, Rect) {
    let mut area = pause::inside(ui.page_area());
    (layout::cut_top(&mut area, 34.0), area)
}

impl Page {
    /// Whether both players of an online game see the page together.
    pub fn is_shared(&self) -> bool {
        matches!(self, Page::Title(_) | Page::Dialogue(_) | Page::Card(_) | Page::Credits(_) | Page::Closing(_))
    }

    /// The value of the readout `screen`.
    pub fn name(&self) -> &'static str {
        match self {
            Page::Title(_) => "title",
            Page::Slots(_) => "slots",
            Page::Options(_) => "options",
            Page::Question(_) => "ask",
            Page::Pause(_) => "pause",
            Page::Dialogue(_) => "dialogue",
            Page::Card(_) => "card",
            Page::Shop(_) => "shop",
            Page::Travel(_) => "travel",
            Page::Runs(_) => "runs",
            Page::Credits(_) => "credits",
            Page::Closing(_) => "closing",
            Page::Players(_) => "two_players",
        }
    }

    /// The value of the readout `menu.item`.
    pub fn item(&self, view: &View, ui: &Ui) -> String {
        match self {
            Page::Title(title) => title.item().to_owned(),
            Page::Slots(slots) => slots.item().to_owned(),
            Page::Options(settings) => settings.item(view),
            Page::Question(question) => question.item().to_owned(),
            Page::Pause(pause) => pause.item(view, ui),
            Page::Dialogue(dialogue) => dialogue.item().to_owned(),
            Page::Card(card) => card.flag.name().to_owned(),
            Page::Shop(shop) => shop.item(ui),
            Page::Travel(travel) => travel.item(ui).to_owned(),
            Page::Runs(runs) => runs.item(ui).to_owned(),
            Page::Credits(_) => "none".to_owned(),
            Page::Closing(closing) => closing.item().to_owned(),
            Page::Players(players) => players.item(ui).to_owned(),
        }
    }

    /// Whether the page ignores `confirm` just now.
    pub fn is_busy(&self, ui: &Ui) -> bool {
        match self {
            Page::Options(settings) => settings.is_rebinding(),
            Page::Pause(pause) => pause.is_rebinding(),
            Page::Card(_) => ui.age_secs < card::INPUT_DELAY_SECS,
            Page::Shop(_) => ui.age_secs < shop::INPUT_DELAY_SECS,
            Page::Runs(runs) => runs.is_busy(ui),
            Page::Credits(roll) => roll.is_ending && ui.age_secs < credits::INPUT_DELAY_SECS,
            Page::Closing(_) => ui.age_secs < credits::INPUT_DELAY_SECS,
            _ => false,
        }
    }

    pub fn hints(&self, view: &View, ui: &Ui) -> Vec<Hint> {
        match self {
            Page::Options(settings) => settings.hints(view),
            Page::Pause(pause) => pause.hints(view, ui),
            _ if self.is_busy(ui) => Vec::new(),
            Page::Title(_) | Page::Closing(_) => vec![CHOOSE],
            Page::Slots(slots) => slots.hints(),
            Page::Question(_) | Page::Players(_) => vec![CHOOSE, BACK],
            Page::Dialogue(_) => vec![("skip", "skip"), ("confirm", "next")],
            Page::Card(_) => vec![("confirm", "go_on")],
            Page::Shop(shop) => shop.hints(ui),
            Page::Runs(_) => runs::HINTS.to_vec(),
            Page::Travel(_) => travel::HINTS.to_vec(),
            Page::Credits(_) => vec![("down", "faster"), ("confirm", "skip")],
        }
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        match self {
            Page::Title(title) => title.tick(cx, ui, input, commands),
            Page::Slots(slots) => slots.tick(cx, ui, input, commands),
            Page::Options(settings) => settings.tick(cx, ui, input, options_frame(ui).1),
            Page::Question(question) => question.tick(cx, ui, input, commands),
            Page::Pause(pause) => pause.tick(cx, ui, input, commands),
            Page::Dialogue(dialogue) => dialogue.tick(cx, ui, input, commands),
            Page::Card(card) => card.tick(cx, ui, input),
            Page::Shop(shop) => shop.tick(cx, ui, input, commands),
            Page::Travel(travel) => travel.tick(cx, ui, input, commands),
            Page::Runs(runs) => runs.tick(cx, ui, input, commands),
            Page::Credits(credits) => credits.tick(cx, ui, input, commands),
            Page::Closing(closing) => closing.tick(cx, ui, input, commands),
            Page::Players(players) => players.tick(cx, ui, input, commands),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        match self {
            Page::Title(title) => title.draw(canvas, ui),
            Page::Slots(slots) => slots.draw(canvas, ui),
            Page::Options(settings) => {
                let (mut heading, body) = options_frame(ui);
                ui::draw_panel(canvas, "panel", ui.page_area(), 0.96);
                typeset::heading(
                    canvas,
                    &ui.menu_text(canvas, "options"),
                    layout::cut_top(&mut heading, 24.0),
                    0.0,
                    Color::WHITE,
                    2.0,
                );
                ui::draw_rule(canvas, &mut heading);
                settings.draw(canvas, ui, body);
            }
            Page::Question(question) => question.draw(canvas, ui),
            Page::Pause(pause) => pause.draw(canvas, ui),
            Page::Dialogue(dialogue) => dialogue.draw(canvas, ui),
            Page::Card(card) => card.draw(canvas, ui),
            Page::Shop(shop) => shop.draw(canvas, ui),
            Page::Travel(travel) => travel.draw(canvas, ui),
            Page::Runs(runs) => runs.draw(canvas, ui),
            Page::Credits(credits) => credits.draw(canvas, ui),
            Page::Closing(closing) => closing.draw(canvas, ui),
            Page::Players(players) => players.draw(canvas, ui),
        }
    }
}
