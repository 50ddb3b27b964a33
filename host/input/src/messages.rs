//! Messages that travel as a part of a player's input in an online game, one piece in each tick.

use serde::{Deserialize, Serialize};

pub const MAX_MESSAGE_BYTES: usize = 1024;
const PIECE_BYTES: usize = 15;

/// The default is no piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// How many bytes of the message are left, with this piece's.
    left: u16,
    bytes: [u8; PIECE_BYTES],
}

impl Piece {
    pub fn split(message: &[u8]) -> impl Iterator<Item = Piece> {
        message.chunks(PIECE_BYTES).enumerate().map(|(index, part)| {
            let mut piece = Piece { left: (message.len() - index * PIECE_BYTES) as u16, ..Piece::default() };
            piece.bytes[..part.len()].copy_from_slice(part);
            piece
        })
    }
}

/// One player's message, as far as it has arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inbox {
    bytes: Vec<u8>,
    left: usize,
}

impl Inbox {
    /// Takes a tick's piece. One that does not continue the message begins another.
    pub fn receive(&mut self, piece: Piece) {
        let left = usize::from(piece.left);
        if self.left == 0 || (left != 0 && left != self.left) {
            *self = Inbox::default();
        }
        if (1..=MAX_MESSAGE_BYTES).contains(&left) {
            self.bytes.extend(&piece.bytes[..left.min(PIECE_BYTES)]);
            self.left = left.saturating_sub(PIECE_BYTES);
        }
    }

    /// The message that the last piece has completed. It is empty if there is none.
    pub fn whole(&self) -> &[u8] {
        if self.left == 0 { &self.bytes } else { &[] }
    }
}
