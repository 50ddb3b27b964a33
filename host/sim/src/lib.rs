//! One running game: its step, its snapshots and its hash.
//!
//! A [`Sim`] takes an input frame for each tick and gives out plain data: a draw list, sound requests and writes of
//! saves. It touches no file, thread, clock or device, so any number can run side by side.

mod fault;
mod game;
mod host;
pub mod saves;
mod seat;
mod sim;
mod world;

pub use fault::{Call, Fault, FaultKind};
pub use game::{CallObserver, Opened, Plugin};
pub use hotsplice_physics::{Outline, PIXELS_PER_METRE, Physics};
pub use seat::Seat;
pub use sim::{Environment, Sim, Snapshot, StartConditions};
pub use world::{Output, Readouts};
