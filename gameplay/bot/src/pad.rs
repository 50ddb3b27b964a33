//! The buttons that the bot holds, and the input frames that they make.

use crate::{partner, sight::Sight};
use hotsplice_api::Vec2;
use hotsplice_input::{Actions, InputFrame, PlayerInput};
use hotsplice_net::Outgoing;
use hotsplice_sim::{Fault, Seat, Sim};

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

/// Who plays beside the bot.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    /// A second bot, at the same machine.
    SameScreen,
    /// A second bot as the guest of an online game, without lag.
    Online,
}

#[derive(Clone)]
pub struct Pad {
    bits: [u64; ACTIONS.len()],
    pub held: Keys,
    /// What the second bot held in the last tick, and what it holds in this beat.
    partner: [Keys; 2],
    /// The host's own part of an online game, which no snapshot holds.
    machine: Option<(Seat, Outgoing)>,
}

impl Pad {
    pub fn new(actions: &Actions) -> Pad {
        Pad { bits: ACTIONS.map(|action| actions.bit(action).unwrap_or(0)), held: 0, partner: [0; 2], machine: None }
    }

    pub fn go_online(&mut self) {
        self.machine = Some((Seat::new(0), Outgoing::default()));
    }

    pub fn keys(&self, frame: &InputFrame) -> Keys {
        (0..ACTIONS.len()).filter(|&n| frame.players[0].held & self.bits[n] != 0).map(|n| 1 << n).sum()
    }

    /// Lets the second bot choose its buttons for the next beat.
    pub fn begin_beat(&mut self, sight: &Sight) {
        self.partner[1] = partner::keys(sight, self.partner[0]);
    }

    fn input(&self, before: Keys, keys: Keys) -> PlayerInput {
        let bits = |keys: Keys| (0..ACTIONS.len()).filter(|n| keys >> n & 1 == 1).map(|n| self.bits[n]).sum();
        let (held, pressed, released) = (bits(keys), bits(keys & !before), bits(before & !keys));
        PlayerInput { held, pressed, released, ..PlayerInput::default() }
    }

    /// The next tick's input, with these held. Online, they go through the host's own menus first.
    pub fn frame(&mut self, sim: &mut Sim, keys: Keys) -> Result<InputFrame, Fault> {
        let mut frame = InputFrame::default();
        frame.players[0] = self.input(self.held, keys);
        if let Some((seat, outgoing)) = &mut self.machine {
            sim.take_seat(seat.clone(), &Default::default());
            outgoing.add(&frame, &sim.step_local(&frame)?);
            *seat = sim.seat().cloned().unwrap_or_default();
            let own = outgoing.take(sim.tick());
            (frame.players[0], frame.extras.pieces[0], frame.extras.peers) = (own.player, own.piece, 0b11);
        }
        frame.players[1] = self.input(self.partner[0], self.partner[1]);
        (self.held, self.partner[0]) = (keys, self.partner[1]);
        Ok(frame)
    }
}
