//! How a boss chooses its next attack: by where the hero is, and by what she has been doing.

use crate::moves::Move;
use hotsplice_api::prelude::*;
use hotsplice_common::HeroInfo;
use hotsplice_kit::{Rng, ease};

/// What the hero did this long ago counts half.
const MEMORY_SECS: f32 = 1.5;
/// A hero who is slower than this, in px/s, is keeping still.
const STILL_SPEED: f32 = 60.0;
/// A hero whose feet are this far above the floor is clear of a sweep.
const HIGH_PX: f32 = 40.0;
/// An attack that suits the hero perfectly is this many times as likely as one that does not suit her at all.
const PREFERENCE: f32 = 6.0;

/// The share of the last few seconds that the hero has spent in each way, from 0 to 1.
#[derive(Serialize, Deserialize, Default, Clone, Copy)]
pub struct Habits {
    still: f32,
    high: f32,
}

impl Habits {
    pub fn observe(&mut self, hero: &HeroInfo, floor: f32, secs: f32) {
        let share = ease(MEMORY_SECS, secs);
        self.still += (f32::from(hero.velocity.length() < STILL_SPEED) - self.still) * share;
        self.high += (f32::from(floor - hero.area.max.y > HIGH_PX) - self.high) * share;
    }

    /// How well an attack answers these habits, from 0 to 1.
    fn suits(self, attack: Move) -> f32 {
        use Move::*;
        match attack {
            // These land where the hero stands.
            Slam | Shell | Mines | Lances | Cleave | Dive => self.still,
            // These sweep the floor.
            Saws | Ram | Clap | Scythe | Flood | Band | Cut => (1.0 - self.high) * (1.0 - self.still / 2.0),
            // These reach any height.
            Lamp | Jet | Volley | Snare => self.high,
            // These are in the way of one who keeps running.
            Geysers | Grid | Wall | Swing => 1.0 - self.still,
            _ => 0.0,
        }
    }

    /// Picks one of the keys, each of which comes with its kind of move.
    pub fn choose<'a>(self, attacks: &[(&'a str, Move)], rng: &mut Rng) -> Option<(&'a str, Move)> {
        let weight = |attack: &(&str, Move)| 1.0 + (PREFERENCE - 1.0) * self.suits(attack.1);
        let mut left = rng.between(0.0, attacks.iter().map(weight).sum());
        let chosen = attacks.iter().find(|attack| {
            left -= weight(attack);
            left <= 0.0
        });
        chosen.or(attacks.last()).copied()
    }
}
