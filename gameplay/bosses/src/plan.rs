//! A boss's numbers: `assets/tuning/bosses/KIND.toml`.

use hotsplice_api::prelude::*;
use std::collections::BTreeMap;

/// The moves that the fight itself begins, so every plan has them.
const BUILT_IN: [&str; 5] = ["entrance", "stunned", "reeling", "roar", "ending"];
/// No attack may come with less warning.
const MIN_WIND_UP_SECS: f32 = 0.35;

tuning! {
    pub struct Plan {
        /// What it drops.
        scrap: u32 = 0..=500,
        /// The health that it loses when its defence is broken.
        breach_damage: u32 = 0..=500,
        /// The share of a blow that counts on a limb. Limbs never give more than a third of a round.
        limb_share: f32 = 0..=1,
        /// The track of a chase: `W` is a wagon, `-` a gap to jump, and `H` a gap with a hook.
        course: Option<String>,
        rounds: Vec<Round>,
        /// The word before any `_` in a name says what the move does, so `slam_fast` is a slam.
        moves: BTreeMap<String, Move>,
    }

    /// A stretch of the health bar.
    pub struct Round {
        phase: u32 = 1..=3,
        health: u32 = 1..=2000,
        /// They repeat in this order until the round's health is gone.
        moves: Vec<String>,
    }

    pub struct Move {
        /// The wind-up, the blow and the recovery.
        secs: Vec<f32> = 0.02..=30,
        /// How many shots or strokes are spread over the blow; 1 if left out.
        count: Option<u32> = 0..=30,
        /// Of what it sends out, in px/s.
        speed: Option<f32> = 0..=1200,
        /// How long each beam or shell is marked before it strikes.
        warn_secs: Option<f32> = 0.35..=5,
    }
}

pub fn verb(name: &str) -> &str {
    name.split('_').next().unwrap_or(name)
}

impl Plan {
    /// What the schema cannot see. `verbs` are the moves that this boss knows.
    pub fn fault(&self, verbs: &[&str]) -> Option<String> {
        if self.rounds.is_empty() || self.rounds.iter().any(|round| round.moves.is_empty()) {
            return Some("it needs a round, and each round needs a move".to_owned());
        }
        let named = self.rounds.iter().flat_map(|round| &round.moves).map(String::as_str);
        if let Some(name) = named.chain(BUILT_IN).find(|name| !self.moves.contains_key(*name)) {
            return Some(format!("`moves` has no `{name}`"));
        }
        if let Some(letter) = self.course.iter().flat_map(|course| course.chars()).find(|it| !"W-H".contains(*it)) {
            return Some(format!("`course` has `{letter}`; its letters are W, - and H"));
        }
        self.moves.iter().find_map(|(name, it)| {
            let is_built_in = BUILT_IN.contains(&name.as_str());
            if it.secs.len() != 3 {
                Some(format!("`moves.{name}.secs` needs a wind-up, a blow and a recovery"))
            } else if !is_built_in && !verbs.contains(&verb(name)) {
                Some(format!("`moves.{name}` must begin with one of {}", verbs.join(", ")))
            } else if !is_built_in && it.secs[0] < MIN_WIND_UP_SECS {
                Some(format!("`moves.{name}` needs a wind-up of at least {MIN_WIND_UP_SECS} s"))
            } else {
                None
            }
        })
    }
}
