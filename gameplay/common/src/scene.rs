//! What everything that acts knows of the room in a tick.

use crate::{Event, Flags, Fray, Who, layers};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Events, Rng, Water};

pub struct Scene<'a> {
    /// The game time of this tick. It is never 0.
    pub secs: f32,
    /// Since the room was entered.
    pub room_secs: f32,
    pub bounds: Rect,
    /// What the camera shows.
    pub view: Rect,
    pub hero: Quarry,
    pub flags: Flags<'a>,
    pub water: &'a Water,
    pub rng: &'a mut Rng,
    pub fray: &'a mut Fray,
    pub events: &'a mut Events<Event>,
}

/// The hero, as the others see it.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    pub area: Rect,
    pub velocity: Vec2,
    pub facing: f32,
    /// What it stands on.
    pub ground: Option<BodyId>,
    /// It is alive, and the player has control.
    pub is_active: bool,
    pub is_dashing: bool,
    pub held: Option<Held>,
}

/// A machine on the cable. It goes where it is drawn to for as long as the hero says so.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub who: Who,
    /// Where its middle belongs.
    pub to: Vec2,
    /// It has arrived, and is being carried.
    pub is_caught: bool,
}

impl Scene<'_> {
    /// Shows and sounds an entry of `cues` in `tuning/effects.toml`.
    pub fn cue(&mut self, name: &'static str, at: Vec2, facing: f32) {
        self.events.emit(Event::Cue { name, at, facing });
    }

    /// Whether no wall lies between two points. One-way platforms hide nothing.
    pub fn is_clear(view: &View, from: Vec2, to: Vec2) -> Result<bool> {
        Ok(Scene::first_wall(view, from, to)?.is_none())
    }

    /// Where the line between two points first meets a wall.
    pub fn first_wall(view: &View, mut from: Vec2, to: Vec2) -> Result<Option<Vec2>> {
        // Past this many platforms on one line, it counts as blocked.
        const MAX_PLATFORMS: usize = 64;
        let (filter, step) = (Filter { mask: layers::WALLS, ..Filter::default() }, (to - from).normalized() * 3.0);
        for _ in 0..MAX_PLATFORMS {
            let Some(hit) = view.cast_ray(from, to - from, filter)? else { return Ok(None) };
            from = from.lerp(to, hit.fraction);
            if !view.body_settings(hit.body)?.one_way {
                break;
            }
            from += step;
            if (to - from).dot(step) <= 0.0 {
                return Ok(None);
            }
        }
        Ok(Some(from))
    }
}
