//! What the parts of the game share. They know each other only through these types.

mod attack;
mod event;
mod fray;
pub mod layers;
mod options;
mod progress;
mod scene;
pub mod text;
pub mod world;

pub use attack::{Attack, Force, Hitbox, Phase, Strike};
pub use event::{Event, Shot};
pub use fray::{Blow, Defence, Fray, Grip, Hit, Kind, Latch, Ledger, Outcome, Side, Target, Who, overlap};
pub use options::{Dial, Options, Switch};
pub use progress::{Flags, Place, Progress, Signals, UNLOCKS};
pub use scene::{Held, Quarry, Scene};

/// Tether points and the cable.
pub const CYAN: hotsplice_api::Color = hotsplice_api::rgb(0x50f0ff);
/// The darkest colour, for outlines.
pub const INK: hotsplice_api::Color = hotsplice_api::rgb(0x120c20);
