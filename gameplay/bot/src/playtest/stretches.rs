//! From one checkpoint to the next: what the fights and jumps on the way add up to, on one bar of health.

use super::attempt::{Ending, Tally};
use super::fights::FightKind;
use super::hands::normal;
use super::jumps::{WIDEST_TICKS, Window};
use super::player::Skill;
use hotsplice_api::TICK_SECS;
use hotsplice_kit::Rng;

const PLAYERS: usize = 301;
/// A player gives up after this many attempts.
pub const MOST_ATTEMPTS: u32 = 30;

pub enum Obstacle<'a> {
    Fight(FightKind, &'a Tally),
    Jump(Window),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StretchResult {
    pub median_attempts: u32,
    pub mean_deaths: f32,
}

/// Each simulated player draws one of the measured attempts at each fight, and one press at each jump. An encounter or
/// a boss stays beaten after a death, as in the game.
pub fn simulate(obstacles: &[Obstacle], health: i64, skill: Skill) -> StretchResult {
    let mut rng = Rng::new(0);
    let mut attempts: Vec<_> = (0..PLAYERS).map(|_| attempts_needed(obstacles, health, skill, &mut rng)).collect();
    attempts.sort_unstable();
    let mean_deaths = attempts.iter().map(|it| it - 1).sum::<u32>() as f32 / PLAYERS as f32;
    StretchResult { median_attempts: attempts[PLAYERS / 2], mean_deaths }
}

fn attempts_needed(obstacles: &[Obstacle], full_health: i64, skill: Skill, rng: &mut Rng) -> u32 {
    let mut is_beaten = vec![false; obstacles.len()];
    let mut survives = || {
        let mut health = full_health;
        obstacles.iter().zip(&mut is_beaten).filter(|(_, is_beaten)| !**is_beaten).all(|(obstacle, is_beaten)| {
            match *obstacle {
                // Its true width is unknown, and may be any amount greater.
                Obstacle::Jump(window) if window.ticks >= WIDEST_TICKS => {}
                Obstacle::Jump(window) => {
                    let misses =
                        |rng: &mut Rng| (normal(rng) * skill.noise_secs).abs() > window.ticks as f32 * TICK_SECS / 2.0;
                    while window.hurts && health > 0 && misses(rng) {
                        health -= 1;
                    }
                }
                Obstacle::Fight(kind, tally) => {
                    let attempt = tally.0[rng.index(tally.0.len())];
                    let is_lost = attempt.ending == Ending::Died
                        || (attempt.ending != Ending::Won && kind != FightKind::Skirmish);
                    health = if is_lost { 0 } else { (health - attempt.health_lost).min(full_health) };
                    *is_beaten = health > 0 && kind != FightKind::Skirmish;
                }
            }
            health > 0
        })
    };
    (1..MOST_ATTEMPTS).find(|_| survives()).unwrap_or(MOST_ATTEMPTS)
}
