//! Development only: loading, watching, rebuilding, rewinding and recovering a game.
//!
//! A [`Session`] is a game with its history, which takes new code and assets when it is told to. [`Live`] adds the
//! watcher, the builder and the clock. Both run in a worker process that a [`Supervisor`] starts again after a crash.

mod builder;
mod folder_events;
mod guard;
mod history;
mod journal;
mod live;
mod loader;
mod packed;
mod project;
mod report;
mod session;
pub mod state_tree;
mod supervisor;
mod swap;
pub mod tuning_edit;
mod watcher;
mod worker;

pub use builder::build;
pub use guard::{Crash, Guard};
pub use journal::SessionFolder;
pub use live::{BuildStatus, Live, Trails};
pub use loader::{Library, LibraryFile};
pub use packed::Packed;
pub use project::{Code, Project};
pub use report::Report;
pub use session::{Session, Setup};
pub use supervisor::{Silence, Supervisor};
pub use swap::Refusal;
pub use worker::{Worker, claim_session};
