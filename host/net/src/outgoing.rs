//! This machine's input on its way to the shared game. No press and no message is lost while the game waits.

use crate::exchange::{MAX_UNCONFIRMED_TICKS, PeerInput};
use hotsplice_api::Device;
use hotsplice_input::{InputFrame, Piece, PlayerInput};
use hotsplice_sim::Output;
use std::collections::VecDeque;

/// Over a minute of messages.
const MAX_WAITING_PIECES: usize = 4096;
/// No machine's confirmed tick is further behind another's input than this.
const KEPT_TICKS: u64 = 4 * MAX_UNCONFIRMED_TICKS as u64;

#[derive(Clone, Default)]
pub struct Outgoing {
    /// What is held now, with every edge since the last input was taken.
    gathered: PlayerInput,
    /// What was held in the last input that was taken.
    was_held: u64,
    /// The actions that have been held since a menu took the input.
    hidden: u64,
    device: Device,
    pieces: VecDeque<Piece>,
    /// The latest pieces that were taken, by tick.
    sent: VecDeque<(u64, Piece)>,
}

/// One machine has one player, so every key and pad of it counts as the first player's.
pub fn as_one_player(mut frame: InputFrame) -> InputFrame {
    for slot in 1..frame.players.len() {
        let (other, first) = (std::mem::take(&mut frame.players[slot]), &mut frame.players[0]);
        (first.held, first.pressed) = (first.held | other.held, first.pressed | other.pressed);
        first.released |= other.released;
        if (first.stick, first.right_stick, first.triggers) == Default::default() {
            (first.stick, first.right_stick, first.triggers) = (other.stick, other.right_stick, other.triggers);
        }
    }
    frame
}

impl Outgoing {
    /// Takes one tick of this machine's devices, and what `tick_local` has made of it.
    pub fn add(&mut self, frame: &InputFrame, local: &Output) {
        let mut input = frame.players[0];
        self.hidden = input.held & if local.withholds_input { !0 } else { self.hidden & !input.pressed };
        if local.withholds_input {
            input = PlayerInput::default();
        }
        let (held, pressed) = (input.sustained().held & !self.hidden, self.gathered.pressed | input.pressed);
        (self.gathered, self.device) = (PlayerInput { held, pressed, released: 0, ..input }, frame.device(0));
        for message in &local.messages {
            if self.pieces.len() < MAX_WAITING_PIECES {
                self.pieces.extend(Piece::split(message));
            } else {
                log::warn!("send_message: messages are sent faster than they travel, and one is dropped");
            }
        }
    }

    pub fn take(&mut self, tick: u64) -> PeerInput {
        let PlayerInput { held, pressed, .. } = self.gathered;
        let released = (std::mem::replace(&mut self.was_held, held) | pressed) & !held;
        let player = PlayerInput { held: held | pressed, released, ..self.gathered };
        self.gathered.pressed = 0;
        let piece = self.pieces.pop_front();
        self.sent.retain(|(at, _)| at + KEPT_TICKS > tick);
        self.sent.extend(piece.map(|piece| (tick, piece)));
        PeerInput { player, device: self.device, piece: piece.unwrap_or_default() }
    }

    /// A new epoch begins at this tick, so what was taken for it or a later one has not arrived.
    pub fn send_again_from(&mut self, tick: u64) {
        let lost = self.sent.drain(..).rev().take_while(|(at, _)| *at >= tick);
        lost.for_each(|(_, piece)| self.pieces.push_front(piece));
    }
}
