//! Plays a replay of an online game over the network again, as fast as it goes. Each machine gives one player's input.
//!
//! A tick counts as 1/60 s, so simulated lag is as many ticks long as in real play.

use crate::exchange::PeerInput;
use crate::online::Role;
use crate::{Online, Stats};
use anyhow::{Context, Result, bail, ensure};
use hotsplice_api::TICK_SECS;
use hotsplice_input::InputLog;
use hotsplice_runner::replay::{Replay, hash_text};
use hotsplice_sim::Sim;
use std::{fmt, thread, time::Duration};

const REST: Duration = Duration::from_millis(1);

pub struct Script {
    input: InputLog,
    /// The recorded hash after the last tick.
    last_hash: Option<u64>,
    /// The machine's own game, at the replay's first tick.
    own: Sim,
    online: Online,
}

pub struct Outcome {
    pub tick: u64,
    pub hash: u64,
    pub stats: Stats,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Stats { rollbacks, ticks_run_again, .. } = self.stats;
        writeln!(f, "{rollbacks} rollbacks ran {ticks_run_again} ticks again")?;
        write!(f, "tick {} hash {}", self.tick, hash_text(self.hash))
    }
}

impl Script {
    /// `own` is the replay's game before its first tick, and `online` is hosting or joining.
    pub fn new(replay: Replay, own: Sim, online: Online) -> Result<Script> {
        let peers = replay.input.at(own.tick()).extras.peers;
        let is_steady = replay.input.spans().skip(usize::from(own.tick() > 0)).all(|it| it.0.extras.peers == peers);
        ensure!(peers != 0 && is_steady, "the replay must be of an online game with the same players throughout");
        Ok(Script { last_hash: replay.checks.get(&replay.input.ticks()).copied(), input: replay.input, own, online })
    }

    /// `invite` is called once if this machine hosts. It fails unless every machine ends on the recorded hash.
    pub fn run(self, invite: impl FnOnce(&str) -> Result<()>) -> Result<Outcome> {
        let Script { input, last_hash, mut own, mut online } = self;
        let (last_tick, peers, mut invite) = (input.ticks(), input.at(own.tick()).extras.peers, Some(invite));
        let (mut outcome, mut notices, mut stalls) = (None, Vec::new(), 0);
        loop {
            let Some(play) = online.play().filter(|play| play.exchange.peers == peers) else {
                notices.extend(online.take_notices());
                if !online.is_open() || (stalls > 0 && online.play().is_none()) {
                    break;
                }
                if let Some((invitation, invite)) = online.invitation().and_then(|it| Some((it, invite.take()?))) {
                    invite(&invitation.to_string())?;
                }
                thread::sleep(REST);
                online.poll(REST, &mut own);
                continue;
            };
            let (player, stats) = (play.exchange.player, play.stats);
            outcome = play.record.hash_at(last_tick).map(|hash| Outcome { tick: last_tick, hash, stats });
            if std::mem::replace(&mut stalls, stats.stalls + 1) <= stats.stalls || outcome.is_some() {
                thread::sleep(REST);
            }
            if have_all_agreed(&mut online, last_tick) {
                notices.clear();
                break;
            }
            online.step_shared(&mut own, Some(&|tick| PeerInput::of(&input.at(tick), player)), last_tick)?;
            online.poll(Duration::from_secs_f32(TICK_SECS), &mut own);
        }
        online.close();
        // The host closes the game, and gives no reason, once every guest has agreed with it.
        if let Some(failure) = notices.last().filter(|notice| *notice != crate::joining::CLOSED || outcome.is_none()) {
            bail!("{failure}");
        }
        let outcome = outcome.context("the game has ended before the replay's last tick")?;
        ensure!(last_hash.is_none_or(|hash| hash == outcome.hash), "{outcome}\nthat is not the hash in the replay");
        Ok(outcome)
    }
}

fn have_all_agreed(online: &mut Online, last_tick: u64) -> bool {
    match &mut online.party {
        Some((party, Role::Host(hosting))) => party.peers.keys().all(|it| hosting.agreed.get(it) == Some(&last_tick)),
        Some((party, Role::Guest(joining))) => {
            joining.report_hashes(party, (last_tick - joining.reported).max(1));
            false
        }
        None => false,
    }
}
