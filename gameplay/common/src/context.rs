//! What the hero, enemies, bosses and things are told about the room in each tick.

use crate::{ActorId, Colliders, Event, Flags, HeroId};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Events, Rng, Water};

/// The room as every actor sees it in one tick, and the lists that actors add to.
pub struct RoomContext<'a> {
    /// The game time that passes in this tick. It is never 0.
    pub delta_secs: f32,
    /// The game time since the hero entered the room.
    pub elapsed_secs: f32,
    pub bounds: Rect,
    /// The part of the room that the camera shows.
    pub view: Rect,
    /// The hero that the actor now being ticked is dealing with.
    pub hero: HeroInfo,
    /// One or two heroes, the leader first. One who is down or is being reeled in is left out, unless both are.
    pub heroes: &'a [HeroInfo],
    pub flags: Flags<'a>,
    pub water: &'a Water,
    pub rng: &'a mut Rng,
    pub colliders: &'a mut Colliders,
    pub events: &'a mut Events<Event>,
}

/// What the other actors can see of the hero.
#[derive(Clone, Copy, Debug)]
pub struct HeroInfo {
    pub id: HeroId,
    pub area: Rect,
    pub velocity: Vec2,
    pub facing: f32,
    /// The body that the hero stands on.
    pub ground: Option<BodyId>,
    /// Whether the hero is alive and the player has control.
    pub is_active: bool,
    pub is_dashing: bool,
    pub held: Option<HeldEnemy>,
    pub cable: Option<AttachedCable>,
}

/// The hero's cable, while its far end is fixed to something.
#[derive(Clone, Copy, Debug)]
pub struct AttachedCable {
    pub to: ActorId,
    pub tip: Vec2,
    /// The time since the cable was fired.
    pub secs: f32,
    pub is_swinging: bool,
}

/// An enemy on the cable. It moves towards `to` for as long as the hero reports it.
#[derive(Clone, Copy, Debug)]
pub struct HeldEnemy {
    pub actor: ActorId,
    /// Where the enemy's centre should be.
    pub to: Vec2,
    /// Whether the enemy has arrived and is being carried.
    pub is_caught: bool,
}

impl RoomContext<'_> {
    /// Turns to the hero whose `cost` is least. The leader wins a tie.
    pub fn attend_to(&mut self, cost: impl Fn(&HeroInfo) -> f32) {
        self.hero = self.heroes.iter().copied().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(self.hero);
    }

    /// Turns to the hero who is nearest to an area.
    pub fn attend_near(&mut self, area: Rect) {
        self.attend_to(|hero| (hero.area.center().clamp(area.min, area.max) - hero.area.center()).length());
    }

    /// Whether the signal has been cut, so that no machine fights.
    pub fn is_at_peace(&self) -> bool {
        self.flags.has(crate::world::PEACE)
    }

    /// Plays an entry of `cues` in `tuning/effects.toml`: a sound, and any visual effects that go with it.
    pub fn cue(&mut self, name: &'static str, at: Vec2, facing: f32) {
        self.events.emit(Event::Cue { name, at, facing });
    }
}
