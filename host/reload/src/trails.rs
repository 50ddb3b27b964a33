//! Where the game's trail point would go under the recorded input. It is traced a little in each frame.

use crate::Session;
use hotsplice_api::{TICK_RATE, Vec2};
use hotsplice_sim::{Fault, Sim};
use std::time::{Duration, Instant};

const TRAIL_TICKS: usize = 3 * TICK_RATE as usize;
/// Changes this close together are one drag of a slider, and share the trail from before it.
const ONE_DRAG: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Trails {
    pub now: Vec<Vec2>,
    /// The trail from before the last change of code or tuning.
    pub before: Vec<Vec2>,
    /// The tick and the count of changes that `now` is traced from, and when that began.
    traced: Option<(u64, u64, Instant)>,
    /// A second game, at the end of `now`, until the trail is whole.
    ahead: Option<Sim>,
}

impl Trails {
    pub fn is_whole(&self) -> bool {
        self.ahead.is_none()
    }

    /// Traces one more tick, and then more until `budget` is spent. It begins again if the moment, the code or the
    /// tuning has changed. A trail ends early at a fault.
    pub(crate) fn extend(&mut self, session: &mut Session, budget: Duration) {
        let began = Instant::now();
        if self.traced.is_none_or(|(tick, changes, _)| (tick, changes) != (session.tick(), session.changes())) {
            self.begin(session);
        }
        while let Some(mut sim) = self.ahead.take() {
            if self.trace_tick(&mut sim, session) == Ok(true) {
                self.ahead = Some(sim);
            }
            if began.elapsed() >= budget {
                break;
            }
        }
    }

    fn begin(&mut self, session: &mut Session) {
        let old = std::mem::take(&mut self.now);
        match self.traced.filter(|(tick, ..)| *tick == session.tick()) {
            Some((.., when)) if when.elapsed() > ONE_DRAG || self.before.is_empty() => self.before = old,
            Some(_) => {}
            None => self.before.clear(),
        }
        self.traced = Some((session.tick(), session.changes(), Instant::now()));
        let has_crashed = session.status.crash_of(session.library.digest()).is_some();
        let snapshot = (!has_crashed).then(|| session.snapshot().ok()).flatten();
        let resume = |snapshot| Sim::resume(&session.library.plugin, session.sim.environment().clone(), &snapshot).ok();
        self.ahead = snapshot.and_then(resume).map(|(sim, _)| sim);
    }

    /// Says whether the trail goes on.
    fn trace_tick(&mut self, sim: &mut Sim, session: &Session) -> Result<bool, Fault> {
        let Some(point) = sim.readouts()?.trail else { return Ok(false) };
        self.now.push(point);
        Ok(self.now.len() <= TRAIL_TICKS && sim.step(&session.past.history().input.at(sim.tick())).is_ok())
    }
}
