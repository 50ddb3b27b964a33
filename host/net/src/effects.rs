//! Plays each sound and rumble once, however often its tick is run.
//!
//! A rollback takes back what was heard in its ticks. A sound that the new run asks for again is not played again,
//! even if it has moved by a few ticks. One that only the new run asks for is played late.

use crate::exchange::MAX_UNCONFIRMED_TICKS;
use hotsplice_frame::{SoundRequest, Sounds};
use hotsplice_input::Rumble;
use hotsplice_sim::Output;

/// A rumble is noted as a sound with this path, which no sound has.
const RUMBLE: &str = "";

struct Heard {
    tick: u64,
    path: String,
    is_taken_back: bool,
}

#[derive(Default)]
pub struct Effects {
    heard: Vec<Heard>,
    /// The loops and the mixes of the latest tick, and the sounds that have not been played yet.
    sounds: Sounds,
    rumbles: Vec<Rumble>,
}

impl Effects {
    /// The ticks from this one on will be run again.
    pub fn take_back(&mut self, tick: u64) {
        self.heard.iter_mut().for_each(|heard| heard.is_taken_back |= heard.tick >= tick);
    }

    /// Takes what a tick asks for. Only the rumbles of `player` are this machine's.
    pub fn add(&mut self, tick: u64, output: Output, player: u8) {
        let Sounds { mut requests, mixes, stops } = output.sounds;
        self.heard.retain(|heard| heard.tick + 2 * MAX_UNCONFIRMED_TICKS as u64 > tick);
        requests.retain(|request| request.loop_key.is_some() || self.is_new(tick, &request.path));
        self.sounds.requests.retain(|request| request.loop_key.is_none());
        self.sounds.requests.extend(requests);
        self.sounds.mixes = mixes;
        // No bus has this name as a path, because it has no extension.
        let stops: Vec<_> = stops.into_iter().filter(|bus| self.is_new(tick, &format!("{bus:?}"))).collect();
        self.sounds.stops.extend(stops);
        let own = output.rumbles.into_iter().find(|rumble| rumble.player == usize::from(player));
        let own = own.filter(|_| self.is_new(tick, RUMBLE));
        self.rumbles.extend(own);
    }

    fn is_new(&mut self, tick: u64, path: &str) -> bool {
        let is_near = |heard: &Heard| heard.tick.abs_diff(tick) <= MAX_UNCONFIRMED_TICKS as u64;
        let earlier = self.heard.iter().position(|heard| heard.is_taken_back && heard.path == path && is_near(heard));
        let earlier = earlier.map(|index| self.heard.remove(index));
        self.heard.push(Heard { tick, path: path.to_owned(), is_taken_back: false });
        earlier.is_none()
    }

    /// Adds what is to be played now to the output of `tick_local`, whose mixes count for more.
    pub fn add_to(&mut self, local: &mut Output) {
        let is_loop = |request: &SoundRequest| request.loop_key.is_some();
        local.sounds.requests.extend(self.sounds.requests.iter().cloned());
        self.sounds.requests.retain(is_loop);
        local.sounds.stops.append(&mut self.sounds.stops);
        self.sounds.mixes.iter().for_each(|(&bus, &mix)| _ = local.sounds.mixes.entry(bus).or_insert(mix));
        local.rumbles.append(&mut self.rumbles);
        local.rumbles.iter_mut().for_each(|rumble| rumble.player = 0);
    }
}
