//! The left and right sides of a boss or of its arena.

use hotsplice_api::prelude::*;

use std::ops::{Index, IndexMut};

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// -1 for the left, and 1 for the right.
    pub fn sign(self) -> f32 {
        match self {
            Side::Left => -1.0,
            Side::Right => 1.0,
        }
    }

    /// Moves an offset that is given for the right side to this side.
    pub fn mirror(self, offset: Vec2) -> Vec2 {
        offset * vec2(self.sign(), 1.0)
    }

    /// The side of shot number `shot`, in a series that begins on this side and alternates.
    pub fn alternate(self, shot: u32) -> Side {
        Side::BOTH[(self as usize + shot as usize) % 2]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.as_slice()[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.as_mut_slice()[side as usize]
    }
}
