//! The four bosses. A [`Boss`] is one of them in its arena.
//!
//! The modules depend one way, and none of them uses this file. From the bottom up:
//!
//! 1. Plain data: `moves`, `kind`, `side`, `smoothed`, `hints`, `attack_tuning` and `tuning`.
//! 2. What all bosses share: `fight`, `draw`, `projectiles`, `context`, `attacks` and `overlap`.
//! 3. One folder for each boss's moves and drawing: `engine`, `warden`, `linesman` and `chassis`.
//! 4. `boss`, which ticks any of them, and `presentation`, which shows it.

mod attack_tuning;
mod attacks;
mod boss;
mod chassis;
mod choice;
mod context;
mod draw;
mod engine;
mod fight;
mod hints;
mod kind;
mod linesman;
mod moves;
mod overlap;
mod presentation;
mod projectiles;
mod scene;
mod side;
mod smoothed;
mod tuning;
mod warden;

pub use attack_tuning::BossAttacksTuning;
pub use boss::Boss;
pub use presentation::BossDrawContext;
pub use tuning::{BossTuning, FightTuning};
