//! One dive: its world, and the order of its tick.

use crate::cards::{Card, Effect, Stats, Upgrades};
use crate::creatures::{self, Creature, Spit};
use crate::grid::{Grid, Target};
use crate::sparks::Sparks;
use crate::sub::Sub;
use crate::tuning::{Behaviour, Tuning};
use crate::weapons::{self, Bolt};
use glam::Vec2;
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use rand::seq::IndexedRandom;

/// Small sounds that come in hundreds have a bus of their own, which is turned down as the crowd grows.
pub const CROWD: SubBus = Bus::Effects.sub_bus("crowd");
/// With more pearls than this on the floor, a new one is added to an old one.
const MAX_PEARLS: usize = 300;
const PEARL_SPEED: f32 = 900.0;
pub const GREEN: Color = rgb(0x6dffa8);

/// Where something is, and where it was a tick ago.
#[derive(Serialize, Deserialize, Clone, Copy)]
pub struct Position {
    pub at: Vec2,
    pub before: Vec2,
}

impl Position {
    pub fn new(at: Vec2) -> Position {
        Position { at, before: at }
    }

    pub fn step(&mut self, velocity: Vec2) {
        (self.before, self.at) = (self.at, self.at + velocity * TICK_SECS);
    }
}

#[derive(Serialize, Deserialize)]
pub struct Pickup {
    /// A repair kit has none.
    pub pearls: u32,
    /// Whether a magnet has caught it.
    is_flying: bool,
}

hotsplice_kit::world! {
    pub struct Sea { position: Position, creature: Creature, spit: Spit, bolt: Bolt, pickup: Pickup }
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Outcome {
    Surfaced,
    Sunk,
}

#[derive(Serialize, Deserialize)]
pub struct Dive {
    pub sea: Sea,
    pub subs: Vec<Sub>,
    pub sparks: Sparks,
    pub upgrades: Upgrades,
    pub rng: Rng,
    pub ticks: u32,
    pub level: u32,
    pub pearls: f32,
    pub kills: u32,
    /// The part of a creature that the waves have yet to send.
    pub owed: f32,
}

impl Dive {
    pub fn new(players: u8, seed: u64, tuning: &Tuning) -> Dive {
        let subs = (0..players).map(|player| Sub::new(player, players, tuning)).collect();
        let (sea, sparks, upgrades) = Default::default();
        Dive { sea, subs, sparks, upgrades, rng: Rng::new(seed), ticks: 0, level: 0, pearls: 0.0, kills: 0, owed: 0.0 }
    }

    /// For trying a later part: it sets the clock, and takes five random cards for each minute.
    pub fn skip_to(&mut self, minute: u8, cards: &[Card]) {
        (self.ticks, self.level) = (u32::from(minute) * 3600, u32::from(minute) * 5);
        for _ in 0..self.level {
            let open: Vec<&Card> = cards.iter().filter(|card| self.upgrades.level(card) < card.levels).collect();
            open.choose(&mut self.rng).into_iter().for_each(|card| self.upgrade(card));
        }
    }

    pub fn secs(&self) -> f32 {
        self.ticks as f32 * TICK_SECS
    }

    pub fn creatures(&self) -> usize {
        self.sea.query::<&Creature>().iter().len()
    }

    /// The share of its health that each queen has left.
    pub fn queens(&self, tuning: &Tuning) -> Vec<f32> {
        let is_queen = |it: &&Creature| it.kind(tuning).is_some_and(|kind| kind.behaviour == Behaviour::Queen);
        self.sea.query::<&Creature>().iter().filter(is_queen).map(|queen| queen.health / queen.full_health).collect()
    }

    pub fn tick(&mut self, cx: &mut Context, cards: &[Card], tuning: &Tuning) -> Result {
        let stats = self.upgrades.stats(cards, &tuning.sub);
        self.ticks += 1;
        creatures::spawn(self, cx, tuning);
        let grid = self.grid(tuning);
        let crowd = self.creatures() as f32 / tuning.dive.waves.iter().fold(1.0, |most, it| it.population.max(most));
        let players = self.subs.len();
        self.subs.iter_mut().for_each(|sub| sub.steer(cx, players, &grid, crowd, &stats, tuning));
        weapons::fire(self, cx, &grid, &stats, tuning)?;
        creatures::swim(self, &grid, tuning);
        creatures::bite(self, cx, &grid, tuning)?;
        creatures::die(self, cx, tuning)?;
        self.collect(cx, &stats)?;
        self.sparks.tick();
        cx.mix(CROWD, Mix { volume: 1.0 - 0.5 * crowd.min(1.0), ..Mix::default() })
    }

    fn grid(&mut self, tuning: &Tuning) -> Grid {
        let creatures = self.sea.query_mut::<(hecs::Entity, &Position, &Creature)>().into_iter();
        let target = |(entity, position, creature): (_, &Position, &Creature)| {
            Some(Target { entity, at: position.at, radius: creature.kind(tuning)?.radius_px })
        };
        Grid::new(creatures.filter_map(target).collect())
    }

    pub fn drop_pickup(&mut self, at: Vec2, pearls: u32) {
        let pickups = self.sea.query_mut::<(&Position, &mut Pickup)>().into_iter();
        if pearls > 0 && pickups.len() >= MAX_PEARLS {
            let distance = |it: &(&Position, &mut Pickup)| it.0.at.distance_squared(at) as u64;
            if let Some((_, nearest)) = pickups.filter(|(_, it)| it.pearls > 0).min_by_key(distance) {
                return nearest.pearls += pearls;
            }
        }
        self.sea.spawn((Position::new(at), Pickup { pearls, is_flying: false }));
    }

    fn collect(&mut self, cx: &mut Context, stats: &Stats) -> Result {
        let mut taken = Vec::new();
        for (entity, position, pickup) in self.sea.query_mut::<(hecs::Entity, &mut Position, &mut Pickup)>() {
            let afloat = self.subs.iter_mut().filter(|sub| sub.is_afloat());
            let Some(sub) = afloat.min_by_key(|sub| sub.position.at.distance_squared(position.at) as u64) else {
                continue;
            };
            let way = sub.position.at - position.at;
            pickup.is_flying |= way.length() < stats.magnet_px;
            position.step(if pickup.is_flying { way.normalize_or_zero() * PEARL_SPEED } else { Vec2::ZERO });
            if way.length() < 2.0 * PEARL_SPEED * TICK_SECS {
                taken.push(entity);
                self.pearls += pickup.pearls as f32;
                sub.repair(if pickup.pearls == 0 { 0.25 } else { 0.0 }, stats);
                self.sparks.burst(position.at, GREEN, if pickup.pearls == 0 { 24 } else { 2 }, 200.0, &mut self.rng);
            }
        }
        if !taken.is_empty() {
            cx.play_with("sounds/pearl.wav", Sound { pitch: self.rng.between(0.95, 1.3), ..Sound::on(CROWD) })?;
        }
        Ok(taken.into_iter().try_for_each(|entity| self.sea.despawn(entity))?)
    }

    pub fn level_cost(&self, tuning: &Tuning) -> f32 {
        let dive = &tuning.dive;
        let cost = (0..self.level)
            .fold(dive.first_level_pearls, |cost, _| cost * (1.0 + dive.level_growth) + dive.more_level_pearls);
        cost * (1.0 + 0.5 * self.subs.len().saturating_sub(1) as f32)
    }

    /// Spends the pearls for a level, if there are enough.
    pub fn take_level(&mut self, tuning: &Tuning) -> bool {
        let cost = self.level_cost(tuning);
        let has_enough = self.pearls >= cost;
        if has_enough {
            (self.pearls, self.level) = (self.pearls - cost, self.level + 1);
        }
        has_enough
    }

    pub fn upgrade(&mut self, card: &Card) {
        self.upgrades.add(card);
        if let Effect::Hull(more) | Effect::Repair(more) = card.effect {
            self.subs.iter_mut().filter(|sub| sub.is_afloat()).for_each(|sub| sub.hull += more);
        }
    }

    /// A dive is won when its time is up and no queen lives.
    pub fn outcome(&self, tuning: &Tuning) -> Option<Outcome> {
        if !self.subs.iter().any(Sub::is_afloat) {
            return Some(Outcome::Sunk);
        }
        (self.secs() >= tuning.dive.length_secs && self.queens(tuning).is_empty()).then_some(Outcome::Surfaced)
    }

    pub fn watch(&self, out: &mut Readouts) {
        out.number("secs", self.secs());
        out.count("creatures", self.creatures() as i64);
        out.count("kills", self.kills.into());
        out.count("level", self.level.into());
        self.subs.iter().for_each(|sub| sub.watch(out));
        let Some(at) = self.subs.first().map(|sub| sub.position.at) else { return };
        // For a script that plays: the way out of the crowd, and to the nearest pickup.
        let mut dangers = self.sea.query::<(&Position, hecs::Or<&Creature, &Spit>)>();
        let push = |from: Vec2| (at - from) * 1e4 / (at.distance_squared(from) * at.distance(from)).max(1.0);
        let escape: Vec2 = dangers.iter().map(|(it, _)| it.at).filter(|it| it.distance(at) < 400.0).map(push).sum();
        let mut pickups = self.sea.query::<(&Position, &Pickup)>();
        let pickup =
            pickups.iter().map(|(it, _)| it.at - at).min_by_key(|way| way.length_squared() as u64).unwrap_or_default();
        for (name, value) in
            [("escape.x", escape.x), ("escape.y", escape.y), ("pickup.x", pickup.x), ("pickup.y", pickup.y)]
        {
            out.number(name, value);
        }
        out.trail(at.into());
    }
}
