//! The types that the game's crates share. The hero, enemies, bosses and things know each other only through these.

mod attack;
mod combat;
mod context;
mod event;
mod flag;
mod hero_id;
pub mod layers;
mod lesson;
mod module;
mod options;
mod progress;
mod scene;
mod sight;
pub mod text;
pub mod timing_cue;
pub mod world;

pub use attack::{Attack, AttackPhase, HitboxShape, Impact, StoppedBy, Strike};
pub use combat::{
    ActorId, BossPart, CableTarget, CableTargetKind, Colliders, CombatHit, DamageKind, Defence, HitOutcome,
    HitResolver, Hitbox, Hurtbox, Team, overlap,
};
pub use context::{AttachedCable, HeldEnemy, HeroInfo, RoomContext};
pub use event::{Event, Shot};
pub use flag::{Flag, FlagKind, Unlock};
pub use hero_id::HeroId;
pub use lesson::{LESSONS, lesson_in};
pub use module::Module;
pub use options::{Options, Preferences, Slider, Toggle};
pub use progress::{Flags, ObjectRef, Progress, Signals};
pub use scene::{Scene, SceneItem};
pub use sight::{first_wall, has_line_of_sight};

/// The colour of the cable and its targets.
pub const CYAN: hotsplice_api::Color = hotsplice_api::rgb(0x50f0ff);
/// The colour of whatever hurts. Nothing harmless uses it.
pub const DANGER: hotsplice_api::Color = hotsplice_api::rgb(0xff3838);
/// The darkest colour, for outlines.
pub const INK: hotsplice_api::Color = hotsplice_api::rgb(0x120c20);
