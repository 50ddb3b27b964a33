//! The one loop: a source of input, then the simulation, then the effects of a tick that can no longer be taken back.
//!
//! The shipped game, the development window, `drive`, the lab, replays and bots all run their ticks through [`run_tick`].

mod clock;
mod playback;
pub mod replay;
pub mod state_tree;

pub use clock::Clock;
pub use playback::{Drift, Playback};

use hotsplice_audio::Mixer;
use hotsplice_input::{Devices, InputFrame};
use hotsplice_sim::{Fault, Output, Sim};
use hotsplice_storage::SaveStore;

/// Where the input of a tick comes from.
pub trait InputSource {
    fn input_for(&mut self, sim: &Sim) -> InputFrame;

    /// Takes the output of the tick that this source's input led to, for its players, rumbles and text field.
    fn feed_back(&mut self, _output: &Output) {}
}

impl InputSource for Devices {
    fn input_for(&mut self, sim: &Sim) -> InputFrame {
        self.next_frame(sim)
    }

    fn feed_back(&mut self, output: &Output) {
        self.note_other_players(output.reads_other_players);
        self.rumble(&output.rumbles);
        self.typing.set_field(output.text_field);
    }
}

/// An input that is already known, such as a recorded one.
impl InputSource for InputFrame {
    fn input_for(&mut self, _: &Sim) -> InputFrame {
        *self
    }
}

/// A [`Sim`], with whatever records its ticks and stores its saves.
pub trait Simulation {
    fn sim(&self) -> &Sim;

    /// Runs one tick.
    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault>;

    /// Where its saves go. Without a store, they are left in the tick's output.
    fn store(&self) -> Option<&SaveStore> {
        None
    }

    /// Called once the tick's saves have been handed to the store.
    fn after_tick(&mut self) -> Result<(), Fault> {
        Ok(())
    }
}

impl Simulation for Sim {
    fn sim(&self) -> &Sim {
        self
    }

    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.play(input)
    }
}

/// A tick that has been run.
pub struct Tick {
    pub input: InputFrame,
    pub output: Output,
}

/// Runs one tick, and commits its saves, sounds and rumbles exactly once. A tick that fails has no effects.
pub fn run_tick(
    source: &mut impl InputSource,
    game: &mut impl Simulation,
    mixer: Option<&mut Mixer>,
) -> Result<Tick, Fault> {
    let mut input = source.input_for(game.sim());
    // Every machine of an online game has the same input, so only `tick_local` hears of a failed save there.
    game.store().filter(|_| input.extras.peers == 0).into_iter().for_each(|store| store.notify(&mut input));
    let mut output = game.advance(&input)?;
    game.store().into_iter().for_each(|store| store.write(std::mem::take(&mut output.saves)));
    game.after_tick()?;
    mixer.into_iter().for_each(|mixer| mixer.play(&output.sounds, &game.sim().environment().assets));
    source.feed_back(&output);
    Ok(Tick { input, output })
}
