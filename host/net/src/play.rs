//! One machine's part in a shared game: the confirmed game, and a second copy that runs ahead on predicted input.
//!
//! Only the confirmed game saves. Only the predicted one is drawn and heard. When a prediction proves wrong, the
//! predicted game becomes a copy of the confirmed one, and runs its ticks again.

use crate::effects::Effects;
use crate::exchange::{Exchange, PeerInput};
use crate::outgoing::Outgoing;
use crate::record::Record;
use crate::wire::Epoch;
use crate::{Fingerprint, OwnGame};
use anyhow::{Result, anyhow};
use hotsplice_api::{TICK_RATE, TICK_SECS, boundary::OnlineRequest};
use hotsplice_input::{Actions, InputFrame, Settings};
use hotsplice_runner::run_tick;
use hotsplice_sim::{Environment, Fault, Seat, Sim, StartConditions};
use std::time::{Duration, Instant};
use std::{collections::VecDeque, sync::Arc};

const MAX_DELAY_TICKS: f32 = 4.0;

/// How the connection is doing. The counts are since this machine's play began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub round_trip: Duration,
    /// How many ticks after a press it takes effect.
    pub delay_ticks: u64,
    /// How many of the ticks on show are not confirmed.
    pub predicted_ticks: u64,
    pub ticks: u64,
    /// The ticks in which the game stood still, waiting for another machine.
    pub stalls: u64,
    pub rollbacks: u64,
    pub ticks_run_again: u64,
    /// How long the last rollback took.
    pub rollback_time: Duration,
    pub bytes_sent: u64,
    pub bytes_received: u64,
}

pub struct Play {
    pub predicted: Sim,
    pub exchange: Exchange,
    pub outgoing: Outgoing,
    pub effects: Effects,
    pub record: Record,
    pub stats: Stats,
    /// Whether a confirmed tick has asked to quit or to leave.
    pub is_over: bool,
    /// Whether the last step has shown a new tick.
    pub is_moving: bool,
    fingerprint: Fingerprint,
    /// The input of the ticks that only the predicted game has run.
    guesses: VecDeque<InputFrame>,
    /// A fault has left the predicted game half way through a tick.
    is_broken: bool,
}

/// A game at the epoch's first moment, with the code and the assets of `own`.
pub fn resume(own: &Sim, epoch: &Epoch) -> Result<Sim> {
    let start_conditions =
        StartConditions { seed: epoch.seed, start: epoch.start_values.clone(), ..StartConditions::default() };
    let actions = Actions::default().with(epoch.actions.iter().map(String::as_str)).map_err(|error| anyhow!(error))?;
    let environment =
        Environment { start_conditions: Arc::new(start_conditions), actions, ..own.environment().clone() };
    Ok(Sim::resume(own.plugin(), environment, &epoch.moment.snapshot())?.0)
}

impl Play {
    /// Begins an epoch, and takes over from the one before. The replay goes on too, unless the game `was_edited`.
    pub fn begin(own: &Sim, epoch: &Epoch, before: Option<Play>, was_edited: bool) -> Result<Play> {
        let (mut predicted, tick) = (resume(own, epoch)?, epoch.moment.tick);
        let seat = before.as_ref().and_then(|before| before.predicted.seat().cloned());
        predicted.take_seat(seat.unwrap_or_else(|| Seat::new(epoch.player)), &own.saves().settings);
        let mut play = Play {
            exchange: Exchange::new(epoch.number, epoch.peers, epoch.player, tick)?,
            outgoing: Outgoing::default(),
            effects: Effects::default(),
            record: Record::new(&predicted, epoch),
            stats: Stats::default(),
            is_over: false,
            is_moving: false,
            fingerprint: epoch.fingerprint.clone(),
            guesses: VecDeque::new(),
            is_broken: false,
            predicted,
        };
        if let Some(Play { outgoing, effects, mut record, stats, fingerprint, .. }) = before {
            (play.outgoing, play.effects, play.stats) = (outgoing, effects, stats);
            play.outgoing.send_again_from(tick);
            play.effects.take_back(tick);
            if !was_edited && fingerprint == play.fingerprint && record.go_back_to(tick) {
                play.record = record;
            }
        }
        Ok(play)
    }

    /// Adds this machine's input for one more tick, if the others are not too far behind.
    pub fn add_input(&mut self, script: Option<&dyn Fn(u64) -> PeerInput>) -> Result<()> {
        let input_for = |tick| script.map_or_else(|| self.outgoing.take(tick), |script| script(tick));
        if !self.exchange.advance(input_for)? {
            self.stats.stalls += 1;
            return Ok(());
        }
        self.stats.ticks += 1;
        if let Some(round_trip) = self.exchange.round_trip() {
            self.stats.round_trip = (self.stats.round_trip * 15 + round_trip) / 16;
        }
        // Delay hides half of the time that an input travels, and rollback hides the rest.
        let wanted = (self.stats.round_trip.as_secs_f32() / 4.0 / TICK_SECS).min(MAX_DELAY_TICKS);
        let error = wanted - self.stats.delay_ticks as f32;
        if self.stats.ticks.is_multiple_of(TICK_RATE.into()) && error.abs() > 0.75 {
            self.stats.delay_ticks = self.stats.delay_ticks.saturating_add_signed(error.signum() as i64);
        }
        Ok(())
    }

    /// Brings both games up to the input that is known, and not past `last_tick`. It fails if the confirmed game does.
    pub fn catch_up(&mut self, confirmed: &mut impl OwnGame, settings: &Settings, last_tick: u64) -> Result<(), Fault> {
        let (from, player) = (confirmed.sim().tick(), self.exchange.player);
        let shown = from + self.guesses.len() as u64;
        let wanted = self.exchange.next_tick().saturating_sub(self.stats.delay_ticks).min(last_tick).max(shown);
        self.is_moving = wanted > shown;
        let was_wrong = self.guesses.iter().zip(from..).any(|(guess, tick)| guess != self.exchange.frame(tick));
        if !(was_wrong || self.is_broken) {
            self.predict(wanted);
        }
        let (began, rolls_back) = (Instant::now(), was_wrong || self.is_broken);
        if rolls_back {
            self.effects.take_back(from);
        }
        for tick in from..wanted.min(self.exchange.confirmed) {
            let mut input = *self.exchange.frame(tick);
            let output = run_tick(&mut input, confirmed, None)?.output;
            let state = confirmed.state()?;
            self.record.add(input, confirmed.sim().hash_with(&state), state);
            self.guesses.pop_front();
            self.is_over |= output.quit || output.online_request == Some(OnlineRequest::Leave);
            if rolls_back {
                self.effects.add(tick, output, player);
            }
        }
        self.exchange.forget_before(confirmed.sim().tick());
        if rolls_back {
            self.predicted.restore(&confirmed.snapshot()?)?;
            (self.guesses, self.is_broken) = Default::default();
            self.predict(wanted);
            self.stats.rollbacks += 1;
            self.stats.ticks_run_again += shown - from;
            self.stats.rollback_time = began.elapsed();
        }
        self.predicted.set_settings(settings);
        self.stats.predicted_ticks = self.guesses.len() as u64;
        Ok(())
    }

    /// A fault here may come of input that nobody gave. If it does not, the confirmed game will meet it too.
    fn predict(&mut self, wanted: u64) {
        for tick in self.predicted.tick()..wanted {
            let input = *self.exchange.frame(tick);
            let Ok(output) = self.predicted.step(&input) else { return self.is_broken = true };
            self.effects.add(tick, output, self.exchange.player);
            self.guesses.push_back(input);
        }
    }
}
