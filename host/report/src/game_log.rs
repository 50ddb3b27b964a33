//! What a game's library logs, with the tick that it was logged in.
//!
//! The host runs ticks again to rewind, to recover and to check them. So a line is shown only within [`during`], which
//! surrounds the calls that are made for the first time.

use log::Level;
use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};

/// The log target of a game's lines, for `RUST_LOG`.
const TARGET: &str = "hotsplice::game";
const MAX_UNTAKEN: usize = 32;
/// Past so many different lines between two ticks, no more are shown.
const MAX_LINES_BETWEEN_TICKS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Tick,
    /// A call such as `draw`, which may be made again and again on one tick. Each of its lines is shown once.
    BetweenTicks,
}

#[derive(Default)]
struct GameLog {
    open: Option<(u64, Phase)>,
    /// The lines that have been shown since the last tick.
    shown: BTreeSet<String>,
    untaken: VecDeque<(Level, String)>,
}

thread_local! {
    static LOG: RefCell<GameLog> = RefCell::default();
}

/// Shows what the game logs in `call`.
pub fn during<T>(tick: u64, phase: Phase, call: impl FnOnce() -> T) -> T {
    let outer = LOG.with_borrow_mut(|log| {
        if phase == Phase::Tick {
            log.shown.clear();
        }
        log.open.replace((tick, phase))
    });
    let outcome = call();
    LOG.with_borrow_mut(|log| log.open = outer);
    outcome
}

/// Takes a line from the game.
pub fn write(level: Level, message: &str) {
    LOG.with_borrow_mut(|log| {
        let Some((tick, phase)) = log.open.filter(|_| log::log_enabled!(target: TARGET, level)) else { return };
        let line = format!("tick {tick}: {message}");
        if phase == Phase::Tick || (log.shown.len() < MAX_LINES_BETWEEN_TICKS && log.shown.insert(line.clone())) {
            log::log!(target: TARGET, level, "{line}");
            log.untaken.drain(..(log.untaken.len() + 1).saturating_sub(MAX_UNTAKEN));
            log.untaken.push_back((level, line));
        }
    });
}

/// The latest lines since this was last called, for the overlay.
pub fn take() -> VecDeque<(Level, String)> {
    LOG.with_borrow_mut(|log| std::mem::take(&mut log.untaken))
}
