//! The confirmed ticks: a replay of them, and the latest hashes and states for finding where two machines differ.

use crate::wire::{self, Epoch};
use hotsplice_input::InputFrame;
use hotsplice_runner::{replay::Replay, state_tree};
use hotsplice_sim::Sim;
use std::collections::VecDeque;

const KEPT_HASHES: usize = 4096;
const KEPT_STATES: usize = 240;
const MAX_STATE_BYTES: usize = 64 << 20;
const CHECK_TICKS: u64 = 60;

pub struct Record {
    replay: Replay,
    /// The hashes and the states after the latest ticks, oldest first.
    hashes: VecDeque<u64>,
    states: VecDeque<Vec<u8>>,
}

impl Record {
    /// `sim` is the game at the epoch's first moment.
    pub fn new(sim: &Sim, epoch: &Epoch) -> Record {
        let mut replay = Replay {
            game: sim.description.name.clone(),
            start_conditions: (*sim.environment().start_conditions).clone(),
            joined_at: Some(epoch.moment.snapshot()),
            actions: sim.environment().actions.clone(),
            ..Replay::default()
        };
        replay.input.push(InputFrame::default(), sim.tick());
        Record { replay, hashes: VecDeque::new(), states: VecDeque::new() }
    }

    pub fn tick(&self) -> u64 {
        self.replay.input.ticks()
    }

    /// Forgets the ticks after this one, and says whether it has all the ticks before it.
    pub fn go_back_to(&mut self, tick: u64) -> bool {
        let Some(surplus) = self.tick().checked_sub(tick) else { return false };
        self.hashes.truncate(self.hashes.len().saturating_sub(surplus as usize));
        self.states.truncate(self.states.len().saturating_sub(surplus as usize));
        self.replay.input.truncate(tick);
        self.replay.checks.split_off(&(tick + 1));
        self.replay.joined_at.as_ref().is_some_and(|first| first.tick <= tick)
    }

    pub fn add(&mut self, input: InputFrame, hash: u64, state: Vec<u8>) {
        self.replay.input.push(input, 1);
        if self.tick().is_multiple_of(CHECK_TICKS) {
            self.replay.checks.insert(self.tick(), hash);
        }
        let most_states = KEPT_STATES.min(MAX_STATE_BYTES / state.len().max(1));
        self.hashes.push_back(hash);
        self.states.push_back(state);
        self.hashes.drain(..self.hashes.len().saturating_sub(KEPT_HASHES));
        self.states.drain(..self.states.len().saturating_sub(most_states));
    }

    fn after<'a, T>(&self, tick: u64, kept: &'a VecDeque<T>) -> Option<&'a T> {
        kept.iter().rev().nth(usize::try_from(self.tick().checked_sub(tick)?).ok()?)
    }

    pub fn hash_at(&self, tick: u64) -> Option<u64> {
        self.after(tick, &self.hashes).copied()
    }

    /// It is empty if it is no longer held.
    pub fn state_at(&self, tick: u64) -> Vec<u8> {
        self.after(tick, &self.states).cloned().unwrap_or_default()
    }

    /// Names the first field in which another machine's state differs from this one's.
    pub fn difference(&self, tick: u64, theirs: &[u8]) -> String {
        let ours = self.state_at(tick);
        let field = match state_tree::first_difference(&ours, theirs) {
            _ if ours.is_empty() || theirs.is_empty() => "the two states could not be compared".to_owned(),
            Some(field) => wire::printable(&field),
            None if ours == theirs => "the physics world differs".to_owned(),
            None => "the order of a map's entries differs".to_owned(),
        };
        format!("the machines are out of step at tick {tick}: {field}")
    }

    pub fn replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.checks.extend(self.hashes.back().map(|&hash| (self.tick(), hash)));
        replay
    }
}
