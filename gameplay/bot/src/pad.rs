//! The buttons that the bot holds, and the input frames that they make.

use hotsplice_api::Vec2;
use hotsplice_input::{Actions, InputFrame, PlayerInput};

/// The buttons change only once a beat, so nothing that the bot does rests on a window of less than 50 ms.
pub const BEAT_TICKS: u64 = 3;
pub const BEATS_A_SEC: f32 = 20.0;

/// A bit for each of [`ACTIONS`].
pub type Keys = u16;

pub const ACTIONS: [&str; 13] = [
    "left", "right", "up", "down", "jump", "attack", "guard", "tether", "shoot", "dash", "interact", "confirm",
    "cancel",
];
pub const LEFT: Keys = 1;
pub const RIGHT: Keys = 1 << 1;
pub const UP: Keys = 1 << 2;
pub const DOWN: Keys = 1 << 3;
pub const JUMP: Keys = 1 << 4;
pub const ATTACK: Keys = 1 << 5;
pub const GUARD: Keys = 1 << 6;
pub const TETHER: Keys = 1 << 7;
pub const SHOOT: Keys = 1 << 8;
pub const DASH: Keys = 1 << 9;
pub const INTERACT: Keys = 1 << 10;
pub const CONFIRM: Keys = 1 << 11;
pub const CANCEL: Keys = 1 << 12;

/// Left or right, by the sign. Nothing for 0.
pub fn side(way: f32) -> Keys {
    when(way < 0.0, LEFT) | when(way > 0.0, RIGHT)
}

pub fn when(wanted: bool, keys: Keys) -> Keys {
    if wanted { keys } else { 0 }
}

/// The nearest of the eight directions.
pub fn aim(offset: Vec2) -> Keys {
    const TAN_22_5: f32 = 0.414;
    when(offset.x.abs() > TAN_22_5 * offset.y.abs(), side(offset.x))
        | when(offset.y.abs() > TAN_22_5 * offset.x.abs(), if offset.y < 0.0 { UP } else { DOWN })
}

#[derive(Clone, Copy)]
pub struct Pad {
    bits: [u64; ACTIONS.len()],
    pub held: Keys,
}

impl Pad {
    pub fn new(actions: &Actions) -> Pad {
        Pad { bits: ACTIONS.map(|action| actions.bit(action).unwrap_or(0)), held: 0 }
    }

    pub fn keys(&self, frame: &InputFrame) -> Keys {
        (0..ACTIONS.len()).filter(|&n| frame.players[0].held & self.bits[n] != 0).map(|n| 1 << n).sum()
    }

    /// The next tick's input, with these held.
    pub fn frame(&mut self, keys: Keys) -> InputFrame {
        let bits = |keys: Keys| (0..ACTIONS.len()).filter(|n| keys >> n & 1 == 1).map(|n| self.bits[n]).sum();
        let (held, pressed, released) = (bits(keys), bits(keys & !self.held), bits(self.held & !keys));
        self.held = keys;
        let mut frame = InputFrame::default();
        frame.players[0] = PlayerInput { held, pressed, released, stick: [0; 2], ..PlayerInput::default() };
        frame
    }
}
