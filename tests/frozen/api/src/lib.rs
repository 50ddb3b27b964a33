pub mod abi;
mod canvas;
pub mod codec;
mod context;
mod draw;
mod error;
#[doc(hidden)]
pub mod export;
mod game;
mod input;
pub mod map;
mod math;
mod packed_cells;
mod physics;
mod saves;
mod sound;
#[doc(hidden)]
pub mod tuning;
mod view;

pub use canvas::Canvas;
pub use context::Context;
pub use draw::*;
pub use error::{Error, Result};
pub use game::{Game, Readouts};
pub use input::{Action, Controls, Device, Notices, Pointer, Prompt, Rebound};
pub use math::*;
pub use physics::*;
pub use saves::{SaveFailure, Setting, Slot};
pub use sound::{Bus, Mix, Sound};
pub use view::View;

pub const TICK_RATE: u32 = 60;
pub const TICK_SECS: f32 = 1.0 / TICK_RATE as f32;

pub mod prelude {
    pub use crate::{Action, Bus, Canvas, Context, Error, Game, Readouts, Result, Sound, TICK_SECS, View};
    pub use crate::{Controls, Device, Mix, Notices, Pointer, Prompt, Rebound, SaveFailure, Slot};
    pub use crate::{draw::*, export_game, math::*, physics::*, tuning};
    pub use serde::{Deserialize, Serialize};
}
