//! What everything that acts knows of the room in a tick.

use crate::{ActorId, Colliders, Event, Flags};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Events, Rng, Water};

pub struct RoomContext<'a> {
    /// The game time of this tick. It is never 0.
    pub delta_secs: f32,
    /// Since the room was entered.
    pub elapsed_secs: f32,
    pub bounds: Rect,
    /// What the camera shows.
    pub view: Rect,
    pub hero: HeroInfo,
    pub flags: Flags<'a>,
    pub water: &'a Water,
    pub rng: &'a mut Rng,
    pub colliders: &'a mut Colliders,
    pub events: &'a mut Events<Event>,
}

/// The hero, as the others see it.
#[derive(Clone, Copy, Debug)]
pub struct HeroInfo {
    pub area: Rect,
    pub velocity: Vec2,
    pub facing: f32,
    /// What it stands on.
    pub ground: Option<BodyId>,
    /// It is alive, and the player has control.
    pub is_active: bool,
    pub is_dashing: bool,
    pub held: Option<HeldEnemy>,
}

/// A machine on the cable. It goes where it is drawn to for as long as the hero says so.
#[derive(Clone, Copy, Debug)]
pub struct HeldEnemy {
    pub actor: ActorId,
    /// Where its middle belongs.
    pub to: Vec2,
    /// It has arrived, and is being carried.
    pub is_caught: bool,
}

impl RoomContext<'_> {
    /// Shows and sounds an entry of `cues` in `tuning/effects.toml`.
    pub fn cue(&mut self, name: &'static str, at: Vec2, facing: f32) {
        self.events.emit(Event::Cue { name, at, facing });
    }
}
