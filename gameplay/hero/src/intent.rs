//! What the player asks of the hero in one tick. The default asks for nothing.

use hotsplice_api::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Intent {
    /// -1 for left, 1 for right, or 0.
    pub horizontal: f32,
    /// -1 for up, 1 for down, or 0.
    pub vertical: f32,
    pub stick: Vec2,
    pub jump: Action,
    pub attack: Action,
    pub guard: Action,
    pub tether: Action,
    pub shoot: Action,
    pub dash: Action,
    /// Holding this repairs the hero.
    pub interact: Action,
}

impl Intent {
    pub fn read(input: Controls) -> Intent {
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

    /// Whether the player is trying to get somewhere.
    pub fn is_moving(&self) -> bool {
        self.horizontal != 0.0 || self.vertical != 0.0 || self.jump.held || self.tether.held
    }

    /// The direction of the stick if it is pushed, or else of the direction keys. It is zero if neither is.
    pub(crate) fn aim_direction(&self) -> Vec2 {
        if self.stick.length() > 0.5 { self.stick } else { vec2(self.horizontal, self.vertical) }.normalized()
    }
}
