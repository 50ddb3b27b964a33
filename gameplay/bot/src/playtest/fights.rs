//! A fight on the bot's route, and a player's attempts at it.

use super::Settings;
use super::attempt::{Attempt, Ending, Tally, Terms, attempt};
use super::contrast::{Contrasts, boss_attacks};
use super::player::{Player, Skill};
use crate::rehearsal::{Bookmark, Rehearsal};
use crate::run::Game;
use crate::sight::Sight;
use anyhow::{Context, Result};
use hotsplice_api::{Vec2, vec2};
use hotsplice_lab::Filmstrip;
use hotsplice_render::Renderer;
use image::RgbaImage;
use std::collections::{BTreeMap, BTreeSet};

/// A machine that is after the hero makes a skirmish while it is this near.
const SKIRMISH_PX: f32 = 160.0;
/// The middling player goes on until it has this many wins, or has had this many times the attempts that make a wall.
/// One unlucky handful of seeds then does not make one.
const WINS_WANTED: u64 = 2;
const PATIENCE: u64 = 3;
/// How many frames of a fight have their contrast measured.
const MOST_FRAMES: u32 = 5;
/// A boss's fight has a frame measured this often, and also this many frames of each attack, this far apart.
const BOSS_EVERY_SECS: f32 = 4.0;
const ATTACK_FRAMES: u32 = 3;
const ATTACK_EVERY_SECS: f32 = 0.15;
/// Where a player waits for a boss, from the middle of the screen. A boss holds the camera still.
const BOSS_STANCE: Vec2 = vec2(90.0, 128.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightKind {
    /// Machines that roam a room, and that the hero may leave alive.
    Skirmish,
    Encounter,
    Boss,
}

impl FightKind {
    /// A fight is a wall if the middling player needs more attempts than this at the median.
    pub fn most_attempts(self) -> u32 {
        if self == FightKind::Boss { 10 } else { 5 }
    }

    fn most_secs(self) -> f32 {
        match self {
            FightKind::Skirmish => 10.0,
            FightKind::Encounter => 120.0,
            FightKind::Boss => 300.0,
        }
    }
}

pub struct Fight {
    pub kind: FightKind,
    pub start: Bookmark,
    /// Where the player goes when it sees no enemy.
    pub middle: Vec2,
}

impl Fight {
    pub fn play(&self, copy: &mut Rehearsal, game: Game, skill: Skill, settings: Settings) -> Result<Tally> {
        let is_skirmish = self.kind == FightKind::Skirmish;
        let seeds = if is_skirmish { settings.seeds.div_ceil(2) } else { settings.seeds };
        let (most, mut tally) = (PATIENCE * u64::from(self.kind.most_attempts()), Tally::default());
        for index in 0.. {
            let lacks_wins = (tally.count(Ending::Won) as u64) < WINS_WANTED.min(seeds);
            if index >= seeds && !(skill == Skill::MIDDLING && !is_skirmish && lacks_wins && index < most) {
                break;
            }
            let player = Player::new(skill, None, settings.first_seed.wrapping_add(index));
            tally.0.push(self.try_once(copy, game, player, &mut |_, _| Ok(()))?);
        }
        Ok(tally)
    }

    /// Plays the worst of the middling player's attempts again, for its pictures.
    pub fn film_worst(
        &self,
        copy: &mut Rehearsal,
        game: Game,
        tally: &Tally,
        settings: Settings,
        renderer: &mut Renderer,
    ) -> Result<RgbaImage> {
        let badness = |(attempt, _): &(&Attempt, u64)| (attempt.ending != Ending::Won, attempt.damage);
        let (worst, index) = tally.0.iter().zip(0..).max_by_key(badness).context("there is no attempt")?;
        let (mut strip, mut count) = (Filmstrip::new(vec2(320.0, 200.0)), 0);
        let player = Player::new(Skill::MIDDLING, None, settings.first_seed.wrapping_add(index));
        self.try_once(copy, game, player, &mut |copy, secs| {
            if count < Filmstrip::PICTURES && secs >= worst.secs * count as f32 / (Filmstrip::PICTURES - 1) as f32 {
                let (mut list, health) = (copy.sim.empty_frame(), copy.sight.count("player.health"));
                copy.sim.draw(1.0, &mut list)?;
                strip.add(&mut copy.sim, list, &format!("{secs:.1} s, health {health}"), renderer)?;
                count += 1;
            }
            Ok(())
        })?;
        Ok(strip.sheet())
    }

    /// Measures a few frames of one of the middling player's attempts, from the time when the fight has begun.
    pub fn contrasts(
        &self,
        copy: &mut Rehearsal,
        game: Game,
        settings: Settings,
        renderer: &mut Renderer,
    ) -> Result<Contrasts> {
        let (mut contrasts, player) = (Contrasts::default(), Player::new(Skill::MIDDLING, None, settings.first_seed));
        let (first_secs, every_secs) = match self.kind {
            FightKind::Skirmish => (0.6, f32::MAX),
            FightKind::Encounter => (1.6, 2.5),
            FightKind::Boss => return self.boss_contrasts(copy, game, settings, renderer),
        };
        let mut times = (0..MOST_FRAMES).map(|index| first_secs + index as f32 * every_secs).peekable();
        self.try_once(copy, game, player, &mut |copy, secs| match times.next_if(|&due| secs >= due) {
            Some(_) => contrasts.measure(copy, game.assets, renderer),
            None => Ok(()),
        })?;
        Ok(contrasts)
    }

    /// Plays until an attempt is won, so that the attacks of every round are seen.
    fn boss_contrasts(
        &self,
        copy: &mut Rehearsal,
        game: Game,
        settings: Settings,
        renderer: &mut Renderer,
    ) -> Result<Contrasts> {
        let (mut contrasts, mut seen) = (Contrasts::default(), BTreeMap::<String, u32>::new());
        for index in 0..u64::from(self.kind.most_attempts()) {
            let (player, mut last_secs) =
                (Player::new(Skill::MIDDLING, None, settings.first_seed.wrapping_add(index)), 0.0);
            let attempt = self.try_once(copy, game, player, &mut |copy, secs| {
                let attacks: BTreeSet<_> = boss_attacks(&copy.sight).into_iter().map(|(name, _)| name).collect();
                let is_new = attacks.iter().any(|name| seen.get(name).is_none_or(|&frames| frames < ATTACK_FRAMES));
                let is_due = index == 0 && secs - last_secs >= BOSS_EVERY_SECS;
                let is_attack_due = is_new && secs - last_secs >= ATTACK_EVERY_SECS;
                if !is_due && !is_attack_due {
                    return Ok(());
                }
                attacks.into_iter().for_each(|name| *seen.entry(name).or_default() += 1);
                last_secs = secs;
                contrasts.measure(copy, game.assets, renderer)
            })?;
            if attempt.ending == Ending::Won {
                break;
            }
        }
        Ok(contrasts)
    }

    fn try_once(
        &self,
        copy: &mut Rehearsal,
        game: Game,
        player: Player,
        on_beat: &mut dyn FnMut(&mut Rehearsal, f32) -> Result<()>,
    ) -> Result<Attempt> {
        let is_won = |sight: &Sight| match self.kind {
            FightKind::Skirmish => !is_hunted(sight),
            // An encounter that the hero has only walked away from sets no flag.
            FightKind::Encounter => {
                !sight.is("fight") && sight.text("flags").split(' ').any(|it| !self.start.sight().has(it))
            }
            FightKind::Boss => sight.count("boss.health") == 0,
        };
        let home = |sight: &Sight| match sight.point("camera") {
            Some(camera) if self.kind == FightKind::Boss => camera + BOSS_STANCE,
            _ => self.middle,
        };
        copy.restore(&self.start)?;
        copy.reseed(player.seed)?;
        attempt(
            copy,
            game.assets,
            player,
            &Terms { is_won: &is_won, most_secs: self.kind.most_secs(), home: &home },
            on_beat,
        )
    }
}

/// Whether a machine that is after the hero is near her, outside any encounter.
pub fn is_hunted(sight: &Sight) -> bool {
    let is_near = |foe: Vec2| (foe - sight.at).length() < SKIRMISH_PX;
    !sight.is("fight") && sight.text("foe.state") != "idle" && sight.foe().is_some_and(is_near)
}
