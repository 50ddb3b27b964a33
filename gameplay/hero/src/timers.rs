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
    /// Speed from the cable is kept without steering.
    pub momentum: Timer,
    /// Back on safe ground, the direction that led to harm is ignored until it is let go.
    pub dazed: Timer,
    pub immune: Timer,
    pub parry: Timer,
    /// Another guard within this is mashing.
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
