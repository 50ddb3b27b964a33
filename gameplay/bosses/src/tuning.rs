//! One boss's rounds, moves and damage: `assets/tuning/bosses/KIND.toml`.

use crate::attack_tuning::BossAttacksTuning;
use crate::kind::BossKind;
use crate::moves::Move;
use hotsplice_api::prelude::*;
use hotsplice_common::Impact;

use std::collections::BTreeMap;

/// A fight has this many phases, and each fills an equal part of the health bar.
pub const PHASES: u32 = 3;
/// No attack may give the player less warning than this.
const MIN_WIND_UP_SECS: f32 = 0.35;

/// All the tuning files that bosses read.
#[derive(Clone, Copy)]
pub struct BossTuning<'a> {
    /// Each boss's own file, by the boss's name.
    pub fights: &'a BTreeMap<String, FightTuning>,
    pub attacks: &'a BossAttacksTuning,
}

tuning! {
    pub struct FightTuning {
        /// The scrap that the boss drops.
        scrap: u32 = 0..=500,
        /// The health that the boss loses when its defence is breached.
        breach_damage: u32 = 0..=500,
        /// The share of an attack's damage that counts when it hits a limb.
        limb_share: f32 = 0..=1,
        /// Breaches take no health once this share of the round's is gone, so that the hero has to finish the round.
        breach_round_share: f32 = 0..=1,
        /// Hits on limbs take no health once this share of the round's is gone.
        limb_round_share: f32 = 0..=1,
        /// The width and height of the exposed weak spot's hurtbox.
        weak_spot_px: Vec2 = 1..=300,
        /// An aimed attack follows the hero for this share of its wind-up, and then holds still.
        tracking_share: f32 = 0..=1,
        /// What each of the boss's attacks does to the hero.
        hit: Impact,
        /// The track of a chase: `W` is a wagon, `-` a gap to jump, and `H` a gap with a hook.
        course: Option<String>,
        rounds: Vec<RoundTuning>,
        /// The word before any `_` in a move's key is its kind, so `slam_fast` is a slam.
        moves: BTreeMap<String, MoveTuning>,
    }

    /// One stretch of the boss's health bar.
    pub struct RoundTuning {
        /// The third of the health bar that the round belongs to.
        phase: u32 = 1..=3,
        health: u32 = 1..=2000,
        /// Keys of `moves`, which the boss goes through again and again. The first, and each offer of a breach, comes in
        /// its place. In any other place the boss chooses among the list's attacks.
        moves: Vec<String>,
        /// The boss makes a second attack this often, on top of its moves.
        overlap_secs: Option<f32> = 0.5..=30,
    }

    pub struct MoveTuning {
        /// The lengths of the wind-up, the active phase and the recovery.
        secs: Vec<f32> = 0.02..=30,
        /// How many shots, beams, cuts or summons are spread over the active phase. The default is 1.
        count: Option<u32> = 0..=30,
        /// The speed of the move's projectiles, or of the Engine's lunge or ram, in px/s.
        speed: Option<f32> = 0..=1200,
        /// The health that the move's own blow takes, in place of `hit`'s. Its shots, beams and waves take `hit`'s.
        damage: Option<u32> = 0..=10,
        /// How long each beam or shell is marked before it hits. The default is 0.7.
        warn_secs: Option<f32> = 0.35..=5,
    }
}

/// One letter of a `course`.
#[derive(Clone, Copy, PartialEq)]
pub enum TrackPiece {
    Wagon,
    JumpGap,
    HookGap,
}

impl TrackPiece {
    fn parse(letter: char) -> Option<TrackPiece> {
        match letter {
            'W' => Some(TrackPiece::Wagon),
            '-' => Some(TrackPiece::JumpGap),
            'H' => Some(TrackPiece::HookGap),
            _ => None,
        }
    }
}

impl<'a> BossTuning<'a> {
    /// The file of one boss. An edit may spoil it during a fight, so it is validated whenever it is used.
    pub(crate) fn fight(self, kind: BossKind) -> Result<&'a FightTuning> {
        let error = |problem: &str| Error::new(format!("tuning/bosses/{}.toml: {problem}", kind.name()));
        let tuning = self.fights.get(kind.name()).ok_or_else(|| error("the file is missing"))?;
        tuning.problem(kind).map_or(Ok(tuning), |problem| Err(error(&problem)))
    }
}

impl FightTuning {
    /// The pieces of the chase's track, from left to right.
    pub(crate) fn track(&self) -> impl Iterator<Item = TrackPiece> {
        self.course_letters().filter_map(TrackPiece::parse)
    }

    fn course_letters(&self) -> impl Iterator<Item = char> {
        self.course.iter().flat_map(|course| course.chars())
    }

    /// The first mistake in the file that its types and ranges cannot catch.
    fn problem(&self, boss: BossKind) -> Option<String> {
        if self.rounds.is_empty() || self.rounds.iter().any(|round| round.moves.is_empty()) {
            return Some("it needs a round, and each round needs a move".to_owned());
        }
        let used = self.rounds.iter().flat_map(|round| &round.moves).map(String::as_str);
        if let Some(key) = used.chain(Move::BUILT_IN.map(Move::name)).find(|key| !self.moves.contains_key(*key)) {
            return Some(format!("`moves` has no `{key}`"));
        }
        if let Some(letter) = self.course_letters().find(|&letter| TrackPiece::parse(letter).is_none()) {
            return Some(format!("`course` has `{letter}`; its letters are W, - and H"));
        }
        self.moves.iter().find_map(|(key, tuning)| match boss.parse_move(key) {
            _ if tuning.secs.len() != 3 => {
                Some(format!("`moves.{key}.secs` needs a wind-up, an active phase and a recovery"))
            }
            None => {
                let words: Vec<_> = boss.attacks().iter().map(|attack| attack.name()).collect();
                Some(format!("`moves.{key}` must begin with one of {}", words.join(", ")))
            }
            Some(kind) if tuning.secs[0] < MIN_WIND_UP_SECS && !Move::BUILT_IN.contains(&kind) => {
                Some(format!("`moves.{key}` needs a wind-up of at least {MIN_WIND_UP_SECS} s"))
            }
            Some(_) => None,
        })
    }
}
