//! Development only: loading, watching, rebuilding, rewinding and recovering a game.
//!
//! A [`Session`] is a game with its history, which takes new code and assets when it is told to. [`Live`] adds the
//! watcher, the builder and the clock. Both run in a worker process that a [`Supervisor`] starts again after a crash.

mod asset_versions;
mod build_loop;
mod builder;
mod carry;
mod chunks;
mod determinism;
mod folder_events;
mod going_back;
mod guard;
mod history;
mod journal;
mod live;
mod loader;
mod online;
mod packed;
mod project;
mod recorder;
mod renames;
mod report;
mod rerun;
mod session;
mod session_folder;
mod status;
mod supervisor;
mod swap;
mod trails;
pub mod tuning_edit;
mod undo;
mod watcher;
mod worker;

pub use builder::{BuildSummary, Builder, Built, Codegen, CompileErrors};
pub use determinism::check as check_determinism;
pub use guard::{Crash, Guard};
pub use live::{BuildStatus, Live};
pub use loader::{Library, LibraryFile};
pub use online::PeerFolder;
pub use project::{Code, Project, WAITING_FOR_LOCK};
pub use report::Report;
pub use session::{Session, Setup};
pub use session_folder::SessionFolder;
pub use status::Status;
pub use supervisor::{Supervisor, WorkerExit};
pub use swap::Refusal;
pub use trails::Trails;
pub use watcher::{WatchEvent, Watcher};
pub use worker::{Worker, claim_session};
