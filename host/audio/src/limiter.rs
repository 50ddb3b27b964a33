//! Turns the whole mix down just before a peak would clip. Kira itself clips hard.

use kira::{Frame, effect::Effect, info::Info};

const CEILING: f32 = 0.95;
/// The mix is delayed by this many frames, over which the gain comes down.
const LOOKAHEAD: usize = 96;
const RELEASE_SECS: f64 = 0.15;

pub struct Limiter {
    delayed: [Frame; LOOKAHEAD],
    next: usize,
    gain: f32,
    /// The gain that the loudest delayed frame needs, how far to move towards it in each frame, and for how long.
    goal: f32,
    slope: f32,
    hold: usize,
}

impl Default for Limiter {
    fn default() -> Limiter {
        Limiter { delayed: [Frame::ZERO; LOOKAHEAD], next: 0, gain: 1.0, goal: 1.0, slope: 0.0, hold: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = (dt / RELEASE_SECS) as f32;
        for frame in frames {
            let needed = CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING);
            if needed < 1.0 {
                self.goal = self.goal.min(needed);
                self.slope = self.slope.max((self.gain - needed) / LOOKAHEAD as f32);
                self.hold = LOOKAHEAD + 1;
            }
            if self.hold > 0 {
                self.hold -= 1;
                self.gain = (self.gain - self.slope).max(self.goal.min(self.gain));
            } else {
                self.gain += (1.0 - self.gain) * recovery;
                (self.goal, self.slope) = (1.0, 0.0);
            }
            *frame = std::mem::replace(&mut self.delayed[self.next], *frame) * self.gain;
            self.next = (self.next + 1) % LOOKAHEAD;
        }
    }
}
