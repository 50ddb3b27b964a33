//! What can happen in a tick. Whoever causes it only says so; progress, sound and effects follow from here.

use crate::{ActorId, CombatHit, Flag, Impact, Team};
use hotsplice_api::prelude::*;

#[derive(Debug)]
#[rustfmt::skip]
pub enum Event {
    /// Something that is only seen and heard: an entry of `cues` in `tuning/effects.toml`.
    Cue { name: &'static str, at: Vec2, facing: f32 },

    // The hero
    Jumped { at: Vec2 },
    WallJumped { at: Vec2, away: f32 },
    Landed { at: Vec2, speed: f32 },
    /// It was pressed flat, or fell out of the room.
    Crushed { at: Vec2 },
    /// It lost health. With `lost_footing` it goes back to safe ground.
    HeroHurt { at: Vec2, damage: u32, fatal: bool, lost_footing: bool },

    // The fight
    Hit(CombatHit),
    Fired(Shot),
    /// The cable took hold.
    CableAttached { actor: ActorId, at: Vec2 },
    /// The hero hauled on a handle.
    HandlePulled { actor: ActorId, towards: Vec2 },
    /// The hero let a held machine fly.
    EnemyThrown { actor: ActorId, velocity: Vec2 },
    /// A machine or a boss lost health.
    EnemyDamaged { damage: u32 },
    EnemyDestroyed { at: Vec2, scrap: u32 },
    /// A machine warps in, with its feet here. It drops no scrap.
    Summon { kind: &'static str, at: Vec2 },
    /// Every summoned machine goes.
    DismissSummons,

    // The world
    /// A loose piece has no object.
    TookScrap { at: Vec2, object: Option<u32>, amount: u32 },
    /// An object is used up for good.
    ObjectUsedUp { object: u32 },
    SetFlag { flag: Flag, on: bool },
    /// A signal of 0 seconds ends it.
    Signal { name: String, secs: f32 },
    /// An unlock, an upgrade, a cache or a log.
    Found { flag: Flag, at: Vec2 },
    ReachedCheckpoint { at: Vec2, object: u32 },
    ReachedExit { room: String, entrance: String, heading: Vec2 },
    /// A script of `tuning/dialogue/` is to play.
    Talk { script: String },
    UsedStation,
}

/// A shot as it leaves its muzzle.
#[derive(Serialize, Deserialize, Clone, Copy, Debug)]
pub struct Shot {
    pub team: Team,
    pub at: Vec2,
    pub velocity: Vec2,
    /// In px/s².
    pub gravity: f32,
    pub radius_px: f32,
    pub secs: f32,
    pub impact: Impact,
}
