//! Online play: other machines as one more source of input, with rollback.
//!
//! [`Online`] stands beside a machine's own game. On the host, that game runs the confirmed ticks, and so saves and
//! records as it does offline. On a guest it waits, untouched but for its settings.
//!
//! Play goes in *epochs*. Whenever a player joins or leaves, or the game is edited, the host sends a snapshot of its
//! last confirmed tick, and everyone goes on from there. In between, only input and hashes travel.

mod effects;
pub mod exchange;
mod fingerprint;
mod hosting;
mod impairment;
mod invitation;
mod joining;
mod online;
mod options;
mod outgoing;
mod party;
mod play;
mod record;
mod scripted;
pub mod transport;
pub mod wire;

pub use fingerprint::Fingerprint;
pub use invitation::Invitation;
pub use online::Online;
pub use options::Options;
pub use outgoing::Outgoing;
pub use play::Stats;
pub use scripted::{Outcome, Script};

use hotsplice_api::tuning::Value;
use hotsplice_runner::Simulation;
use hotsplice_sim::{Fault, Sim, Snapshot};

/// The game that a machine plays when it is offline.
pub trait OwnGame: Simulation {
    fn state(&mut self) -> Result<Vec<u8>, Fault>;

    fn snapshot(&mut self) -> Result<Snapshot, Fault>;

    /// Changes a setting between two ticks, and stores it. `None` removes it.
    fn change_setting(&mut self, key: &str, value: Option<Value>);

    /// Goes up whenever the assets or the state are changed from outside the game.
    fn edits(&self) -> u64 {
        0
    }

    /// Whether it stands still on purpose, so that nobody else is to blame.
    fn is_halted(&self) -> bool {
        false
    }
}

impl OwnGame for Sim {
    fn state(&mut self) -> Result<Vec<u8>, Fault> {
        Sim::state(self)
    }

    fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        Sim::snapshot(self)
    }

    fn change_setting(&mut self, key: &str, value: Option<Value>) {
        Sim::change_setting(self, key, value);
    }
}

/// Why online play has ended, in words for the player.
enum End {
    Closed(String),
    Desync(String),
}
