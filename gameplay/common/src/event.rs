//! The events of a tick. An actor only emits an event; progress, sound and effects then react to it.

use crate::{ActorId, CombatHit, Flag, HeroId, Impact, StoppedBy, Team};
use hotsplice_api::prelude::*;

#[derive(Debug)]
#[rustfmt::skip]
pub enum Event {
    /// Something that is only seen and heard: an entry of `cues` in `tuning/effects.toml`.
    Cue { name: &'static str, at: Vec2, facing: f32 },

    // The hero
    Jumped { hero: HeroId, at: Vec2 },
    WallJumped { hero: HeroId, at: Vec2, away: f32 },
    Landed { hero: HeroId, at: Vec2, speed: f32 },
    /// The hero was crushed, or fell out of the room.
    Crushed { hero: HeroId, at: Vec2 },
    /// The hero lost health. With `lost_footing` the hero goes back to safe ground.
    HeroHurt { hero: HeroId, at: Vec2, damage: u32, fatal: bool, lost_footing: bool },

    // The fight
    Hit(CombatHit),
    Fired(Shot),
    /// The cable attached to a target.
    CableAttached { actor: ActorId, at: Vec2 },
    /// The hero pulled a handle with the cable.
    HandlePulled { actor: ActorId, towards: Vec2 },
    /// An enemy cut the hero's cable.
    CableCut { hero: HeroId, at: Vec2 },
    /// An enemy's own cable caught the hero, who flies off at this velocity.
    HeroPulled { hero: HeroId, velocity: Vec2 },
    /// The hero threw a held enemy.
    EnemyThrown { actor: ActorId, velocity: Vec2 },
    /// An enemy or a boss lost health.
    EnemyDamaged { damage: u32 },
    EnemyDestroyed { at: Vec2, scrap: u32 },
    /// Spawns an enemy with its feet at `at`. A summoned enemy drops no scrap.
    Summon { kind: &'static str, at: Vec2 },
    /// A fight has shut this hero into an area. The other has to be there too.
    ShutIn { hero: HeroId, area: Rect },
    /// Destroys every summoned enemy.
    DismissSummons,

    // The world
    /// The hero picked up scrap. A piece that an enemy dropped has no map object.
    TookScrap { at: Vec2, object: Option<u32>, amount: u32 },
    /// A map object is used up, and will not appear again.
    ObjectUsedUp { object: u32 },
    SetFlag { flag: Flag, on: bool },
    /// Raises a signal for `secs`. A time of 0 lowers it.
    Signal { name: String, secs: f32 },
    /// The hero found an unlock, an upgrade, a module, a cache or a log.
    Found { flag: Flag, at: Vec2 },
    ReachedCheckpoint { at: Vec2, object: u32 },
    ReachedExit { room: String, entrance: String, heading: Vec2 },
    /// Plays a script from `dialogue/`.
    Talk { script: String },
    UsedStation,
    /// The hero asked to change modules at a checkpoint.
    UsedCheckpoint,
}

impl Event {
    /// The one hero that the event is about, if there is one.
    pub fn hero(&self) -> Option<HeroId> {
        match *self {
            Event::Jumped { hero, .. }
            | Event::WallJumped { hero, .. }
            | Event::Landed { hero, .. }
            | Event::Crushed { hero, .. }
            | Event::HeroHurt { hero, .. }
            | Event::CableCut { hero, .. }
            | Event::HeroPulled { hero, .. } => Some(hero),
            Event::Hit(hit) => hit.to.hero().or(hit.from.hero()),
            _ => None,
        }
    }
}

/// A shot at the moment that it is fired.
#[derive(Serialize, Deserialize, Clone, Copy, Debug)]
pub struct Shot {
    pub team: Team,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The downward acceleration, in px/s².
    pub gravity: f32,
    pub radius_px: f32,
    pub secs: f32,
    pub impact: Impact,
    pub stopped_by: StoppedBy,
}
