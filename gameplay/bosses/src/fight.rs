//! What every boss fight has in common: its rounds, the boss's health, and the move in progress.
//!
//! A boss chooses among its round's attacks, and in between offers the player a way to breach its defence. A breach
//! stuns it and exposes a weak spot. When the round's health is gone the boss reels, or roars if that ends a phase, and the next round begins.

use crate::choice::Habits;
use crate::kind::BossKind;
use crate::moves::Move;
use crate::tuning::{FightTuning, PHASES, RoundTuning};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;
use hotsplice_kit::Rng;

/// The warning of a beam or a shell whose move has no `warn_secs`.
const DEFAULT_WARN_SECS: f32 = 0.7;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum FightState {
    Asleep,
    Awake,
    Beaten,
}

#[derive(Serialize, Deserialize)]
pub struct Fight {
    pub state: FightState,
    /// An index into the tuning's rounds.
    pub round: usize,
    /// Whether the boss's defence has been breached in this round.
    pub is_breached: bool,
    /// Changes with every move, so that a move hits the hero only once.
    pub attack_id: u32,
    /// The health that the boss has lost in this round.
    lost_health: u32,
    move_kind: Move,
    /// The current move's key in the tuning's `moves`.
    move_key: String,
    /// The time since the move began, or `None` before its first tick.
    move_secs: Option<f32>,
    previous_move_secs: Option<f32>,
    /// How many of the round's moves the boss has begun.
    moves_begun: usize,
    /// The key of the last attack that it chose.
    last_attack: String,
    pub habits: Habits,
    /// Whether the hero has earned the next offer of a breach early, by a parry or by battering a limb.
    pub is_rattled: bool,
    /// The time since the last overlapping attack.
    pub overlap_secs: f32,
}

/// The current move, and how far it has got.
#[derive(Clone, Copy)]
pub struct MoveProgress {
    pub kind: Move,
    pub phase: AttackPhase,
    /// How much of the phase has passed, from 0 to 1.
    pub progress: f32,
    /// The lengths of the wind-up, the active phase and the recovery.
    pub secs: [f32; 3],
    /// Whether the phase began in this tick.
    pub is_new: bool,
    /// If one of the move's `count` shots is due in this tick, its number from 0.
    pub shot: Option<u32>,
    pub count: u32,
    pub damage: Option<u32>,
    pub speed: f32,
    pub warn_secs: f32,
}

impl MoveProgress {
    /// Whether the wind-up has less than `secs` left, or is over.
    pub fn is_due_within(&self, secs: f32) -> bool {
        self.phase > AttackPhase::WindUp || self.secs[0] * (1.0 - self.progress) < secs
    }

    /// Whether `phase` began in this tick.
    pub fn begins(&self, phase: AttackPhase) -> bool {
        self.is_new && self.phase == phase
    }
}

impl Fight {
    pub fn new(state: FightState) -> Fight {
        Fight {
            state,
            round: 0,
            is_breached: false,
            attack_id: 0,
            lost_health: 0,
            move_kind: Move::Asleep,
            move_key: String::new(),
            move_secs: None,
            previous_move_secs: None,
            moves_begun: 0,
            last_attack: String::new(),
            habits: Habits::default(),
            is_rattled: false,
            overlap_secs: 0.0,
        }
    }

    /// Interrupts the current move with the one whose key is `kind`'s plain name.
    pub fn begin(&mut self, kind: Move) {
        self.begin_keyed(kind, kind.name());
    }

    fn begin_keyed(&mut self, kind: Move, key: &str) {
        (self.move_kind, self.move_key) = (kind, key.to_owned());
        (self.move_secs, self.previous_move_secs) = (None, None);
        self.attack_id += 1;
    }

    /// Lets time pass, and begins the round's next move when the current one is over.
    pub fn advance(&mut self, boss: BossKind, tuning: &FightTuning, delta_secs: f32, rng: &mut Rng) {
        let secs = self.move_secs.map_or(0.0, |secs| secs + delta_secs);
        self.previous_move_secs = self.move_secs.replace(secs);
        if tuning.moves.get(&self.move_key).is_some_and(|it| secs < it.secs.iter().sum()) {
            return;
        }
        if self.move_kind == Move::Ending {
            self.state = FightState::Beaten;
            return;
        }
        // Validation has already refused a file with a key that does not parse.
        let keys = self.round(tuning).moves.iter();
        let moves: Vec<_> = keys.filter_map(|key| Some((key.as_str(), boss.parse_move(key)?))).collect();
        let in_turn = |turn: usize| moves[turn % moves.len()];
        if std::mem::take(&mut self.is_rattled) {
            let mut turns = self.moves_begun..self.moves_begun + moves.len();
            self.moves_begun = turns.find(|&turn| in_turn(turn).1.offers_breach()).unwrap_or(self.moves_begun);
        }
        let (mut key, mut kind) = in_turn(self.moves_begun);
        if !kind.offers_breach() {
            // A round opens with the attack that is written first, so that each new one is seen.
            if self.moves_begun > 0 {
                let is_open = |it: &&(&str, Move)| !it.1.offers_breach() && it.0 != self.last_attack;
                let attacks: Vec<_> = moves.iter().filter(is_open).copied().collect();
                (key, kind) = self.habits.choose(&attacks, rng).unwrap_or((key, kind));
            }
            self.last_attack = key.to_owned();
        }
        self.begin_keyed(kind, key);
        (self.moves_begun, self.move_secs) = (self.moves_begun + 1, Some(0.0));
    }

    /// Does another move in place of the one that has just begun, and then takes that turn again.
    pub fn insert_move(&mut self, kind: Move) {
        self.begin(kind);
        (self.moves_begun, self.move_secs) = (self.moves_begun.saturating_sub(1), Some(0.0));
    }

    pub fn current_move(&self, tuning: &FightTuning) -> MoveProgress {
        let Some(timing) = tuning.moves.get(&self.move_key).filter(|_| self.state == FightState::Awake) else {
            let kind = if self.state == FightState::Beaten { Move::Beaten } else { Move::Asleep };
            let phase = AttackPhase::Over;
            return MoveProgress {
                kind,
                phase,
                progress: 0.0,
                secs: [0.0; 3],
                is_new: false,
                shot: None,
                count: 0,
                damage: None,
                speed: 0.0,
                warn_secs: 0.0,
            };
        };
        let count = timing.count.unwrap_or(1);
        let phase_at = |mut secs: f32| {
            let phases = [AttackPhase::WindUp, AttackPhase::Active, AttackPhase::Recovery];
            for (phase, length) in phases.into_iter().zip(&timing.secs) {
                if secs < *length {
                    return (phase, secs / length);
                }
                secs -= length;
            }
            (AttackPhase::Recovery, 1.0)
        };
        let shot_at = |(phase, progress): (AttackPhase, f32)| {
            (phase == AttackPhase::Active).then_some((progress * count as f32) as u32)
        };
        let (phase, progress) = phase_at(self.move_secs.unwrap_or(0.0));
        let previous = self.previous_move_secs.map(phase_at);
        MoveProgress {
            kind: self.move_kind,
            phase,
            progress,
            secs: [0, 1, 2].map(|index| timing.secs[index]),
            is_new: previous.is_none_or(|(previous_phase, _)| previous_phase != phase),
            shot: shot_at((phase, progress)).filter(|&shot| shot < count && Some(shot) != previous.and_then(shot_at)),
            count,
            damage: timing.damage,
            speed: timing.speed.unwrap_or(0.0),
            warn_secs: timing.warn_secs.unwrap_or(DEFAULT_WARN_SECS),
        }
    }

    /// The current round, or the last one once the boss has no health left.
    pub fn round<'a>(&self, tuning: &'a FightTuning) -> &'a RoundTuning {
        &tuning.rounds[self.round.min(tuning.rounds.len() - 1)]
    }

    pub fn is_in_last_phase(&self, tuning: &FightTuning) -> bool {
        self.round(tuning).phase == PHASES
    }

    /// Whether the boss can be hurt. It cannot be during its entrance, between rounds or during its ending.
    pub fn is_fighting(&self) -> bool {
        self.state == FightState::Awake
            && !matches!(self.move_kind, Move::Entrance | Move::Reeling | Move::Roar | Move::Ending)
    }

    /// The health left in this round and all later ones.
    pub fn health(&self, tuning: &FightTuning) -> u32 {
        let left = tuning.rounds.iter().skip(self.round).map(|round| round.health).sum::<u32>();
        if self.state == FightState::Beaten { 0 } else { left.saturating_sub(self.lost_health) }
    }

    /// How full the health bar is, from 0 to 1.
    pub fn health_bar(&self, tuning: &FightTuning) -> f32 {
        let phase = self.round(tuning).phase;
        let health_of = |is_counted: &dyn Fn(u32) -> bool| -> u32 {
            tuning.rounds.iter().filter(|round| is_counted(round.phase)).map(|round| round.health).sum()
        };
        let left_in_phase = self.health(tuning).saturating_sub(health_of(&|other| other > phase));
        ((PHASES - phase) as f32 + left_in_phase as f32 / health_of(&|other| other == phase) as f32) / PHASES as f32
    }

    /// Takes health, but only until `round_share` of the round's health is gone. Returns the damage taken.
    pub fn take_damage(&mut self, tuning: &FightTuning, damage: u32, round_share: f32) -> u32 {
        let RoundTuning { health, phase, .. } = *self.round(tuning);
        let taken = damage.min(((health as f32 * round_share) as u32).saturating_sub(self.lost_health));
        self.lost_health += taken;
        if self.lost_health >= health {
            (self.round, self.lost_health, self.moves_begun, self.is_breached) = (self.round + 1, 0, 0, false);
            self.is_rattled = false;
            self.begin(match tuning.rounds.get(self.round) {
                None => Move::Ending,
                Some(next) if next.phase != phase => Move::Roar,
                Some(_) => Move::Reeling,
            });
        }
        taken
    }
}
