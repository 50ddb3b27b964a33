//! A game as a player runs it: no reloading, no history.

use crate::Program;
use anyhow::Result;
use hotsplice_api::Vec2;
use hotsplice_audio::{Mixer, Speaker};
use hotsplice_sim::input::Devices;
use hotsplice_sim::replay::Playback;
use hotsplice_sim::saves::SaveStore;
use hotsplice_sim::{Clock, DrawList, Sim};
use std::time::Duration;

pub struct Shipped {
    source: Source,
    clock: Clock,
    mixer: Mixer,
    _speaker: Speaker,
}

enum Source {
    Live(Box<Sim>, SaveStore),
    Replay(Box<Playback>),
}

impl Shipped {
    pub fn live(sim: Sim, store: SaveStore) -> Shipped {
        Shipped::new(Source::Live(Box::new(sim), store))
    }

    /// The window closes when the replay ends.
    pub fn replaying(playback: Playback) -> Shipped {
        Shipped::new(Source::Replay(Box::new(playback)))
    }

    fn new(source: Source) -> Shipped {
        let mut mixer = Mixer::default();
        Shipped { source, clock: Clock::default(), _speaker: mixer.open_speaker(), mixer }
    }
}

impl Program for Shipped {
    fn describe(&self) -> (String, Vec2) {
        let game = match &self.source {
            Source::Live(sim, _) => &sim.description,
            Source::Replay(playback) => &playback.sim.description,
        };
        (game.name.clone(), game.view)
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        let mut problems = self.mixer.take_problems();
        for _ in 0..self.clock.advance(elapsed, 1.0) {
            let (output, sim) = match &mut self.source {
                Source::Live(sim, store) => {
                    let mut output = sim.step(&devices.next_frame(sim.stage()))?;
                    store.write(std::mem::take(&mut output.saves));
                    problems.extend(store.take_problems());
                    (output, &**sim)
                }
                Source::Replay(playback) if playback.is_over() => return Ok(false),
                Source::Replay(playback) => (playback.step()?, &playback.sim),
            };
            self.mixer.play(&output.sounds, &sim.stage().assets);
            if output.quit {
                return Ok(false);
            }
        }
        problems.into_iter().for_each(|problem| self.report(problem));
        match &mut self.source {
            Source::Live(sim, _) => sim.draw(self.clock.blend(), list)?,
            Source::Replay(playback) => playback.sim.draw(self.clock.blend(), list)?,
        }
        Ok(true)
    }
}
