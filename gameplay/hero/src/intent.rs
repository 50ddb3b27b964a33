//! What the player asks of the hero in one tick. The default asks for nothing.

use hotsplice_api::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Intent {
    /// -1, 0 or 1.
    pub horizontal: f32,
    /// Likewise; 1 is down.
    pub vertical: f32,
    pub stick: Vec2,
    pub jump: Action,
    pub attack: Action,
    pub guard: Action,
    pub tether: Action,
    pub shoot: Action,
    pub dash: Action,
    /// Held, it repairs.
    pub interact: Action,
}

impl Intent {
    pub fn read(cx: &Context) -> Intent {
        let input = cx.input();
        Intent {
            horizontal: input.axis("left", "right"),
            vertical: input.axis("up", "down"),
            stick: input.stick(),
            jump: input.action("jump"),
            attack: input.action("attack"),
            guard: input.action("guard"),
            tether: input.action("tether"),
            shoot: input.action("shoot"),
            dash: input.action("dash"),
            interact: input.action("interact"),
        }
    }

    /// The way pointed, by the stick if it is pushed and else by the eight keys, or zero.
    pub(crate) fn aim_direction(&self) -> Vec2 {
        if self.stick.length() > 0.5 { self.stick } else { vec2(self.horizontal, self.vertical) }.normalized()
    }
}
