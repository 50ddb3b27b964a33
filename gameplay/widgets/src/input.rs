//! One tick's input as menus read it, and the strip of clickable button hints.

use crate::typeset::{self, KeyCap};
use crate::ui::{self, DIM, PALE, Ui, VIEW};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Direction, layout};
use std::ops::Range;

/// An action, and the key in `menus` of what it does here.
pub type Hint = (&'static str, &'static str);

pub const CHOOSE: Hint = ("confirm", "choose");
pub const BACK: Hint = ("cancel", "back");
const GAP_PX: f32 = 4.0;

pub struct MenuInput {
    /// The direction pressed in this tick. It repeats while held.
    pub direction: Option<Direction>,
    pub confirm: bool,
    pub cancel: bool,
    pub pointer: Pointer,
    /// The action of a hint that was clicked.
    clicked: Option<&'static str>,
    /// The players whose presses count.
    players: Range<u8>,
}

impl MenuInput {
    pub fn read(cx: &Context, ui: &Ui, hints: &[Hint], players: Range<u8>) -> MenuInput {
        use Direction::{Down, Left, Right, Up};
        let mut pointer = cx.pointer();
        let under = |(_, area): &(Hint, Rect)| area.contains(pointer.at);
        let clicked =
            pointer.clicked.then(|| hint_areas(cx, ui, hints).into_iter().find(under)).flatten().map(|it| it.0.0);
        pointer.clicked &= clicked.is_none();
        let directions = [("up", Up), ("down", Down), ("left", Left), ("right", Right)];
        let direction = directions
            .into_iter()
            .find(|(name, _)| clicked == Some(name) || players.clone().any(|it| cx.input_of(it).repeated(name)))
            .map(|(_, direction)| direction);
        let input = MenuInput { direction, confirm: false, cancel: false, pointer, clicked, players };
        MenuInput {
            confirm: input.pressed(cx, "confirm"),
            cancel: input.pressed(cx, "cancel") || pointer.right_clicked,
            ..input
        }
    }

    pub fn pressed(&self, cx: &Context, action: &str) -> bool {
        self.clicked == Some(action) || self.players.clone().any(|it| cx.input_of(it).pressed(action))
    }

    pub fn held(&self, cx: &Context, action: &str) -> bool {
        self.players.clone().any(|it| cx.input_of(it).held(action))
    }

    /// Whether the player confirmed, or clicked anywhere.
    pub fn is_continue(&self) -> bool {
        self.confirm || self.pointer.clicked
    }
}

fn hint_areas(view: &View, ui: &Ui, hints: &[Hint]) -> Vec<(Hint, Rect)> {
    let mut strip = rect(16.0, VIEW.max.y - ui.row_px() - 3.0, 608.0, ui.row_px());
    let place = |&(action, key): &Hint| {
        let key_cap = KeyCap::of_action(view, action, ui.scale()).width_px;
        let area = layout::cut_right(
            &mut strip,
            key_cap + GAP_PX + typeset::width(view, &ui.menu_text(view, key), ui.scale()),
        );
        layout::cut_right(&mut strip, 14.0);
        ((action, key), area)
    };
    hints.iter().rev().map(place).collect()
}

pub fn draw_hints(canvas: &mut Canvas, ui: &Ui, hints: &[Hint]) {
    let pointer = canvas.pointer();
    for ((action, key), area) in hint_areas(canvas, ui, hints) {
        ui::draw_panel(canvas, "inset", Rect { min: area.min - vec2(4.0, 0.0), max: area.max + vec2(5.0, 0.0) }, 0.7);
        KeyCap::of_action(canvas, action, ui.scale()).draw(canvas, vec2(area.min.x, area.center().y), ui.scale(), 1.0);
        let color = if pointer.inside && area.contains(pointer.at) { PALE } else { DIM };
        typeset::label(canvas, &ui.menu_text(canvas, key), area, 1.0, color, ui.scale());
    }
}
