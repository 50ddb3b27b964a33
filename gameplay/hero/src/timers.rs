//! The hero's countdown timers.

use hotsplice_api::prelude::*;
use hotsplice_kit::Timer;

#[derive(Serialize, Deserialize, Default)]
pub struct Timers {
    pub jump_buffer: Timer,
    pub attack_buffer: Timer,
    pub guard_buffer: Timer,
    pub tether_buffer: Timer,
    pub shoot_buffer: Timer,
    pub dash_buffer: Timer,
    pub coyote: Timer,
    pub platform_memory: Timer,
    pub dropping: Timer,
    pub steering_lock: Timer,
    pub ladder_regrab: Timer,
    /// While this runs, the hero keeps its speed from the cable without steering.
    pub momentum: Timer,
    /// Back on safe ground, the held direction is ignored until it is released or this runs out.
    pub dazed: Timer,
    pub immune: Timer,
    pub parry: Timer,
    /// A guard that begins while this runs counts as mashing.
    pub mashing: Timer,
    pub dash: Timer,
}

impl Timers {
    pub fn advance(&mut self, secs: f32) {
        let buffers = [
            &mut self.jump_buffer,
            &mut self.attack_buffer,
            &mut self.guard_buffer,
            &mut self.tether_buffer,
            &mut self.shoot_buffer,
            &mut self.dash_buffer,
        ];
        let moves = [
            &mut self.coyote,
            &mut self.platform_memory,
            &mut self.dropping,
            &mut self.steering_lock,
            &mut self.ladder_regrab,
            &mut self.momentum,
        ];
        let fights = [&mut self.immune, &mut self.parry, &mut self.mashing, &mut self.dash, &mut self.dazed];
        buffers.into_iter().chain(moves).chain(fights).for_each(|timer| timer.advance(secs));
    }
}
