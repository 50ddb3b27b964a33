//! Rebinding: showing an action's controls, and waiting for a new one.

use crate::input::MenuInput;
use crate::typeset::KeyCap;
use crate::ui::{Ui, play_menu_sound};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Timer, layout};

pub const ACTIONS: [&str; 12] =
    ["left", "right", "up", "down", "jump", "attack", "guard", "tether", "shoot", "dash", "interact", "map"];
const TIMEOUT_SECS: f32 = 5.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Rebinding {
    action: String,
    waiting: Timer,
    /// A note on what else the last rebinding changed, or why it was refused.
    message: Option<String>,
}

impl Rebinding {
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_running()
    }

    pub fn begin(&mut self, cx: &mut Context, action: &str) -> Result {
        self.action = action.to_owned();
        self.waiting.start(TIMEOUT_SECS);
        play_menu_sound(cx, "menu_confirm")
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, input: &MenuInput) -> Result {
        self.waiting.advance(TICK_SECS);
        if input.pressed(cx, "pause") {
            self.waiting.stop();
            return play_menu_sound(cx, "menu_cancel");
        }
        let Some(control) = cx.pressed_control() else { return Ok(()) };
        self.waiting.stop();
        let outcome = cx.rebind(&self.action, &control)?;
        let name = |action: &str| ui.text(cx, &format!("options.{action}"));
        let about = |key, other: &str| Some(ui.menu_text_with(cx, key, &[("action", (&name(other)).into())]));
        self.message = match &outcome {
            Rebound::Done => None,
            Rebound::TakenFrom(other) => about("bind_taken", other),
            Rebound::SwappedWith(other) => about("bind_swapped", other),
            Rebound::Refused => Some(ui.menu_text(cx, "bind_refused")),
        };
        play_menu_sound(cx, if matches!(outcome, Rebound::Refused) { "menu_deny" } else { "menu_confirm" })
    }

    pub fn note(&self, view: &View, ui: &Ui) -> Option<String> {
        if !self.is_waiting() {
            return self.message.clone();
        }
        let (action, secs) = (&ui.text(view, &format!("options.{}", self.action)), self.waiting.left().ceil());
        Some(ui.menu_text_with(view, "bind_press", &[("action", action.into()), ("secs", secs.into())]))
    }
}

/// Draws an action's keys and its buttons in two columns, which it takes from the right of `area`.
pub fn draw_bindings(canvas: &mut Canvas, ui: &Ui, action: &str, area: &mut Rect) {
    let controls = canvas.input().controls(action);
    for (is_pad, width_px) in [(true, 40.0 + 30.0 * ui.scale()), (false, 90.0 + 40.0 * ui.scale())] {
        let mut column = layout::cut_right(area, width_px);
        for control in controls.iter().filter(|it| it.starts_with("Pad") == is_pad && !it.starts_with("PadStick")) {
            let key_cap = KeyCap::of(canvas, control, ui.scale());
            if column.size().x == width_px || key_cap.width_px < column.size().x {
                key_cap.draw(canvas, vec2(column.min.x, column.center().y), ui.scale(), 1.0);
                layout::cut_left(&mut column, key_cap.width_px + 3.0);
            }
        }
    }
}
