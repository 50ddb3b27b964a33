//! The course of any boss fight: its rounds, its health, and the move under way.
//!
//! A boss repeats its round's moves. One of them offers a way to breach its defence, which stuns it and bares a weak
//! spot. When the round's health is gone it reels, or roars if that ends a phase, and the next round begins.

use crate::plan::{Plan, Round, verb};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Stage {
    Asleep,
    Awake,
    Beaten,
}

#[derive(Serialize, Deserialize)]
pub struct Fight {
    pub stage: Stage,
    pub round: usize,
    /// Its defence has been broken in this round.
    pub is_breached: bool,
    /// Counts moves, so that each lands once.
    pub attack_id: u32,
    lost: u32,
    name: String,
    secs: f32,
    /// Negative in a move's first tick.
    secs_before: f32,
    /// Of the round's moves, the next.
    step: usize,
}

/// Where the present move stands.
#[derive(Clone, Copy)]
pub struct Beat<'a> {
    pub verb: &'a str,
    pub phase: AttackPhase,
    /// How much of the phase has passed, from 0 to 1.
    pub t: f32,
    /// The phase began in this tick.
    pub is_new: bool,
    /// Which of the blow's `count` strokes falls in this tick.
    pub stroke: Option<u32>,
    pub speed: f32,
    pub warn_secs: f32,
}

impl Beat<'_> {
    pub fn begins(&self, phase: AttackPhase) -> bool {
        self.is_new && self.phase == phase
    }
}

impl Fight {
    pub fn new(stage: Stage) -> Fight {
        let name = String::new();
        Fight {
            stage,
            round: 0,
            is_breached: false,
            attack_id: 0,
            lost: 0,
            name,
            secs: 0.0,
            secs_before: -1.0,
            step: 0,
        }
    }

    pub fn begin(&mut self, name: &str) {
        (self.name, self.secs, self.secs_before) = (name.to_owned(), -1.0, -1.0);
        self.attack_id += 1;
    }

    /// Lets time pass, and goes on to the next move when this one is over.
    pub fn advance(&mut self, plan: &Plan, secs: f32) {
        self.secs_before = self.secs;
        self.secs = if self.secs < 0.0 { 0.0 } else { self.secs + secs };
        if plan.moves.get(&self.name).is_some_and(|it| self.secs < it.secs.iter().sum()) {
            return;
        }
        if self.name == "ending" {
            self.stage = Stage::Beaten;
        } else {
            let moves = &self.round(plan).moves;
            self.begin(&moves[self.step % moves.len()]);
            (self.step, self.secs) = (self.step + 1, 0.0);
        }
    }

    /// Puts another move before the one that is about to begin.
    pub fn interject(&mut self, name: &str) {
        self.begin(name);
        (self.step, self.secs) = (self.step.saturating_sub(1), 0.0);
    }

    pub fn beat<'a>(&self, plan: &'a Plan) -> Beat<'a> {
        let found = plan.moves.get_key_value(&self.name).filter(|_| self.stage == Stage::Awake);
        let Some((name, it)) = found else {
            let verb = if self.stage == Stage::Beaten { "beaten" } else { "asleep" };
            let phase = AttackPhase::Over;
            return Beat { verb, phase, t: 0.0, is_new: false, stroke: None, speed: 0.0, warn_secs: 0.0 };
        };
        let count = it.count.unwrap_or(1);
        let place = |mut secs: f32| {
            for (phase, length) in
                [AttackPhase::WindUp, AttackPhase::Active, AttackPhase::Recovery].into_iter().zip(&it.secs)
            {
                if secs < *length {
                    return (phase, secs.max(0.0) / length);
                }
                secs -= length;
            }
            (AttackPhase::Recovery, 1.0)
        };
        let stroke_at =
            |(phase, t): (AttackPhase, f32)| (phase == AttackPhase::Active).then_some((t * count as f32) as u32);
        let (now, before) = (place(self.secs), place(self.secs_before));
        Beat {
            verb: verb(name),
            phase: now.0,
            t: now.1,
            is_new: self.secs_before < 0.0 || now.0 != before.0,
            stroke: stroke_at(now).filter(|&stroke| stroke < count && Some(stroke) != stroke_at(before)),
            speed: it.speed.unwrap_or(0.0),
            warn_secs: it.warn_secs.unwrap_or(0.7),
        }
    }

    pub fn round<'a>(&self, plan: &'a Plan) -> &'a Round {
        &plan.rounds[self.round.min(plan.rounds.len() - 1)]
    }

    /// Whether its moves are its own, and blows count.
    pub fn is_fighting(&self) -> bool {
        self.stage == Stage::Awake && !matches!(self.name.as_str(), "entrance" | "reeling" | "roar" | "ending")
    }

    pub fn health(&self, plan: &Plan) -> u32 {
        let left = plan.rounds.iter().skip(self.round).map(|round| round.health).sum::<u32>();
        if self.stage == Stage::Beaten { 0 } else { left.saturating_sub(self.lost) }
    }

    /// How full its health bar is. Each phase is a third of it.
    pub fn share(&self, plan: &Plan) -> f32 {
        let phase = self.round(plan).phase;
        let sum = |counts: &dyn Fn(u32) -> bool| -> u32 {
            plan.rounds.iter().filter(|round| counts(round.phase)).map(|round| round.health).sum()
        };
        let left = self.health(plan).saturating_sub(sum(&|other| other > phase));
        ((3 - phase) as f32 + left as f32 / sum(&|other| other == phase) as f32) / 3.0
    }

    /// Takes health, but not past `share` of the round's. Gives what it took.
    pub fn wound(&mut self, plan: &Plan, damage: u32, share: f32) -> u32 {
        let Round { health, phase, .. } = *self.round(plan);
        let taken = damage.min(((health as f32 * share) as u32).saturating_sub(self.lost));
        self.lost += taken;
        if self.lost >= health {
            (self.round, self.lost, self.step, self.is_breached) = (self.round + 1, 0, 0, false);
            self.begin(match plan.rounds.get(self.round) {
                None => "ending",
                Some(next) if next.phase != phase => "roar",
                Some(_) => "reeling",
            });
        }
        taken
    }
}
