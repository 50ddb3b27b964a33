//! One attempt at one fight, and what several of them add up to.

use super::motion::Ground;
use super::player::Player;
use crate::chart::{Chart, SOLID, cell_of};
use crate::pad::BEAT_TICKS;
use crate::rehearsal::Rehearsal;
use crate::sight::Sight;
use crate::steps::room_path;
use anyhow::{Context, Result};
use hotsplice_api::{BodyKind, Rect, TICK_SECS, Vec2, vec2};
use hotsplice_assets::Assets;

/// The player minds the solid things within this area, and looks again this often at those that do not move.
const NEARBY: Vec2 = vec2(400.0, 240.0);
const SURVEY_TICKS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Died,
    /// The time ran out, or the hero left the room.
    Unfinished,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub ending: Ending,
    pub damage: i64,
    /// The damage, less what was repaired.
    pub health_lost: i64,
    pub secs: f32,
    pub waited_secs: f32,
}

/// When an attempt is over.
pub struct Terms<'a> {
    pub is_won: &'a dyn Fn(&Sight) -> bool,
    pub most_secs: f32,
    /// Where the player goes when it sees nothing to do.
    pub home: &'a dyn Fn(&Sight) -> Vec2,
}

/// Plays on from the present moment. Nothing is taken back. `on_beat` is given the game and the time so far.
pub fn attempt(
    game: &mut Rehearsal,
    assets: &Assets,
    mut player: Player,
    terms: &Terms,
    on_beat: &mut dyn FnMut(&mut Rehearsal, f32) -> Result<()>,
) -> Result<Attempt> {
    let start = game.sight.clone();
    let (_, map) = room_path(assets, start.room()).context("the game is in no room")?;
    let crumbling = map.objects.iter().filter(|it| it.class == "crumble").map(|it| it.area).collect();
    let mut ground = Ground { chart: Chart::new(map, game, &start, None), blocks: Vec::new(), crumbling };
    let (mut tick, mut fixed): (u64, Vec<Rect>) = (0, Vec::new());
    let ending = loop {
        game.read_on()?;
        on_beat(game, tick as f32 * TICK_SECS)?;
        let sight = game.sight.clone();
        if sight.count("deaths") > start.count("deaths") {
            break Ending::Died;
        } else if sight.room() != start.room() || tick as f32 * TICK_SECS >= terms.most_secs {
            break Ending::Unfinished;
        } else if (terms.is_won)(&sight) {
            break Ending::Won;
        }
        // The chart has the terrain. These are lifts, doors and wagons.
        ground.blocks = game.solids(Rect::around(sight.at, NEARBY), |kind| kind == BodyKind::Kinematic);
        if tick.is_multiple_of(SURVEY_TICKS) {
            fixed = game.solids(Rect::around(sight.at, NEARBY * 2.0), |kind| kind == BodyKind::Fixed);
            let is_thing = |it: &Rect| (20.0..200.0).contains(&it.size().x) && it.size().y > 20.0;
            fixed.retain(|it| is_thing(it) && !ground.chart.is(cell_of(it.center()), SOLID));
        }
        ground.blocks.extend(&fixed);
        player.think(tick, &sight, &ground, (terms.home)(&sight));
        for _ in 0..BEAT_TICKS {
            game.tick(player.keys(tick))?;
            tick += 1;
        }
        game.look()?;
    };
    Ok(Attempt {
        ending,
        damage: game.sight.damage - start.damage,
        health_lost: start.count("player.health") - game.sight.count("player.health"),
        secs: tick as f32 * TICK_SECS,
        waited_secs: (u64::from(player.waited_beats) * BEAT_TICKS) as f32 * TICK_SECS,
    })
}

/// Attempts at one fight, each with another seed.
#[derive(Clone, Debug, Default)]
pub struct Tally(pub Vec<Attempt>);

impl Tally {
    pub fn count(&self, ending: Ending) -> usize {
        self.0.iter().filter(|it| it.ending == ending).count()
    }

    pub fn unhurt_wins(&self) -> usize {
        self.0.iter().filter(|it| it.ending == Ending::Won && it.damage == 0).count()
    }

    /// Whether most of the attempts were won without a hit.
    pub fn is_safe(&self) -> bool {
        2 * self.unhurt_wins() > self.0.len()
    }

    pub fn mean(&self, figure: impl Fn(&Attempt) -> f32) -> f32 {
        self.0.iter().map(figure).sum::<f32>() / self.0.len().max(1) as f32
    }

    /// The median time of the wins.
    pub fn win_secs(&self) -> Option<f32> {
        let mut times: Vec<_> = self.0.iter().filter(|it| it.ending == Ending::Won).map(|it| it.secs).collect();
        times.sort_by(f32::total_cmp);
        times.get(times.len() / 2).copied()
    }

    /// The attempts within which half of the players win, at this rate of winning. There is none without a win.
    pub fn median_attempts(&self) -> Option<u32> {
        let losing = 1.0 - self.count(Ending::Won) as f64 / self.0.len().max(1) as f64;
        (losing < 1.0).then(|| (1..).find(|&attempts| losing.powi(attempts) <= 0.5).unwrap_or_default() as u32)
    }
}
