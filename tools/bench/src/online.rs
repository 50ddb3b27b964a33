//! Online play: what a rollback costs in each fight, and the traffic and the stalls on a slow network.

use crate::run::{recorded, start};
use crate::{Samples, judge, note};
use anyhow::{Context, Result};
use hotsplice_api::TICK_RATE;
use hotsplice_tests::{Peer, Table, linked_game, shipped_assets};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const ROLLBACK_TICKS: u64 = 8;
const SAMPLE_EVERY_TICKS: u64 = 30;
const PLAY_SECS: u32 = 20;

pub fn run() -> Result<()> {
    rollbacks()?;
    [50, 100, 200].into_iter().try_for_each(network)
}

/// In every fight of the two bots' run, a second game becomes a copy of the first and runs eight ticks.
fn rollbacks() -> Result<()> {
    let replay = recorded("two-players", &["--players", "2"])?;
    let (mut confirmed, mut predicted) = (start(&replay, &linked_game())?, start(&replay, &linked_game())?);
    let (mut fights, mut plain) = (BTreeMap::<String, Samples>::new(), BTreeMap::<String, Samples>::new());
    for tick in 0..replay.input.ticks() - ROLLBACK_TICKS {
        let seen = tick.is_multiple_of(SAMPLE_EVERY_TICKS).then(|| confirmed.readouts()).transpose()?;
        if let Some(seen) = seen.filter(|seen| seen.values["fight"] == true) {
            let (room, inputs) =
                (seen.values["room"].to_string(), (tick..tick + ROLLBACK_TICKS).map(|it| replay.input.at(it)));
            fights.entry(room.clone()).or_default().time(|| {
                predicted.restore(&confirmed.snapshot()?)?;
                inputs.clone().try_for_each(|input| predicted.step(&input).map(drop))
            })?;
            predicted.restore(&confirmed.snapshot()?)?;
            plain
                .entry(room)
                .or_default()
                .time(|| inputs.clone().try_for_each(|input| predicted.step(&input).map(drop)))?;
        }
        confirmed.step(&replay.input.at(tick))?;
    }
    let busiest = fights.iter().max_by(|a, b| a.1.median().total_cmp(&b.1.median()));
    let ((room, times), target_ms) = (busiest.context("the run has no fight")?, 250.0 / f64::from(TICK_RATE));
    let what = format!("a rollback of eight ticks in {room}, the busiest");
    judge(&what, &times.text(), "a quarter of a frame", times.median() < target_ms);
    note("  its eight ticks alone", &plain[room].text());
    let all = Samples(fights.values().flat_map(|times| times.0.clone()).collect());
    note("  in all fights", &format!("{}; {:.2} ms at the 99th percentile", all.text(), all.at(0.99)));
    Ok(())
}

/// Two peers on loopback, in real time. Both change what they hold about five times a second.
fn network(lag_ms: u32) -> Result<()> {
    let peer = |start: &[_]| Peer::new(&linked_game(), shipped_assets(), start);
    let mut table = Table::new(peer(&[("room", "arena"), ("unlock", "all")]));
    let options = &mut table.peers[0].online.options;
    (options.lag_ms, options.loss_percent) = (lag_ms, 5);
    table.add(peer(&[]));
    let (began, mut before) = (Instant::now(), None);
    // The input delay settles in the first five seconds.
    for tick in 0..(5 + PLAY_SECS) * TICK_RATE {
        before = before.or(table.peers[0].online.stats().filter(|_| tick == 5 * TICK_RATE));
        for (peer, period) in table.peers.iter_mut().zip([11, 13]) {
            let actions = ["left", "jump", "right", "attack", "right", "tether", "guard"];
            peer.hold(&[actions[(tick / period) as usize % actions.len()]]);
            peer.step();
        }
        std::thread::sleep((Duration::from_secs(1) * (tick + 1) / TICK_RATE).saturating_sub(began.elapsed()));
    }
    let (before, after) = before.zip(table.peers[0].online.stats()).context("the guest has left")?;
    let per_sec = |count: u64| count as f64 / f64::from(PLAY_SECS);
    let found = format!(
        "{} stalls in {} ticks, {:.1} rollbacks a second, a delay of {} ticks, {:.0} bytes a second out and {:.0} in",
        after.stalls - before.stalls,
        PLAY_SECS * TICK_RATE,
        per_sec(after.rollbacks - before.rollbacks),
        after.delay_ticks,
        per_sec(after.bytes_sent - before.bytes_sent),
        per_sec(after.bytes_received - before.bytes_received),
    );
    note(&format!("a round trip of {lag_ms} ms, with 5% loss"), &found);
    Ok(())
}
