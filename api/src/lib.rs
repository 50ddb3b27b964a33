//! The boundary between the Hotsplice host and a game.

pub mod map;
mod math;

pub use math::*;
