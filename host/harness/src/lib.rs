//! Plays a game in its own `cargo test`: with the real physics, assets and tuning, and no window, sound or save folder.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # #[derive(Serialize, Deserialize)]
//! # struct Counter { ticks: u32 }
//! # impl Game for Counter {
//! #     const NAME: &str = "Counter";
//! #     type Tuning = ();
//! #     fn start(_: &mut Context, _: &()) -> Result<Counter> { Ok(Counter { ticks: 0 }) }
//! #     fn tick(&mut self, _: &mut Context, _: &()) -> Result { Ok(self.ticks += 1) }
//! #     fn draw(&self, _: &mut Canvas, _: &()) -> Result { Ok(()) }
//! # }
//! let mut game = hotsplice_harness::Harness::<Counter>::start();
//! game.hold(&["right"]).tick(60);
//! assert_eq!(game.state().ticks, 60);
//! ```
//!
//! Each method panics, and so fails the test, if the game fails or is given something that it does not know.
#![deny(missing_docs)]

use hotsplice_api::{Game, Vec2, codec};
use hotsplice_assets::{Assets, files};
use hotsplice_input::{Devices, InputDevice, Side};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use std::path::{Path, PathBuf};
use std::{env, fmt::Display, marker::PhantomData, sync::Arc};

/// A running game of the type `G`.
pub struct Harness<G> {
    sim: Sim,
    devices: Devices,
    game: PhantomData<G>,
}

impl<G: Game> Harness<G> {
    /// Starts the game with the seed 0 and no saves. Its assets are the nearest `assets/` at or above the package.
    #[track_caller]
    pub fn start() -> Harness<G> {
        Harness::start_with(0, &[])
    }

    /// The same with a seed, and with values as `--start KEY=VALUE` gives them.
    #[track_caller]
    pub fn start_with(seed: u64, values: &[(&str, &str)]) -> Harness<G> {
        let package = env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| PathBuf::from("."), PathBuf::from);
        let folder = package.ancestors().map(|it| it.join("assets")).find(|it| Path::is_dir(it));
        let assets = Arc::new(Assets::new(folder.map(|it| files::read_folder(&it)).map(or_fail).unwrap_or_default()));
        let start = values.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        let (plugin, conditions) =
            (Plugin::linked::<G>(), StartConditions { seed, start, ..StartConditions::default() });
        let environment = or_fail(Environment::new(&plugin, conditions, assets));
        Harness { sim: or_fail(Sim::start(&plugin, environment)), devices: Devices::default(), game: PhantomData }
    }

    /// Holds these actions of `input.toml` from now on, and releases all others.
    #[track_caller]
    pub fn hold(&mut self, actions: &[&str]) -> &mut Self {
        let actions: Vec<String> = actions.iter().map(|&action| action.to_owned()).collect();
        or_fail(self.devices.hold(&actions, self.sim.environment()));
        self
    }

    /// Moves the pointer to a place in the view, and holds or releases its left button.
    pub fn point(&mut self, at: Vec2, is_down: bool) -> &mut Self {
        self.devices.point(Some(at));
        self.devices.set(InputDevice::Keyboard, "MouseLeft", is_down);
        self
    }

    /// Holds the first player's left and right sticks. Each part is from -1 to 1.
    #[track_caller]
    pub fn sticks(&mut self, left: Vec2, right: Vec2) -> &mut Self {
        or_fail(self.devices.hold_stick(1, Side::Left, left).and(self.devices.hold_stick(1, Side::Right, right)));
        self
    }

    /// Types text, which the next tick gets if it has a text field open.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        or_fail(self.devices.typing.add(text));
        self
    }

    /// Runs so many ticks, and then draws a frame, so that a failure in `draw` shows too.
    #[track_caller]
    pub fn tick(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let input = self.devices.next_frame(&self.sim);
            or_fail(self.sim.step(&input).map_err(|fault| format!("on tick {}: {fault}", self.sim.tick())));
        }
        let mut frame = self.sim.empty_frame();
        or_fail(self.sim.draw(1.0, &mut frame));
        self
    }

    /// A copy of the state.
    #[track_caller]
    pub fn state(&mut self) -> G {
        or_fail(codec::decode(&or_fail(self.sim.state())))
    }

    /// Changes the state, as if the game had.
    #[track_caller]
    pub fn change(&mut self, change: impl FnOnce(&mut G)) -> &mut Self {
        let mut state = self.state();
        change(&mut state);
        or_fail(self.sim.load(&or_fail(codec::encode(&state))));
        self
    }

    /// A value that [`Game::watch`] publishes. It compares with numbers, `bool` and `&str`.
    #[track_caller]
    pub fn readout(&mut self, name: &str) -> serde_json::Value {
        let mut values = or_fail(self.sim.readouts()).values;
        let known = values.keys().cloned().collect::<Vec<_>>().join(", ");
        or_fail(values.remove(name).ok_or(format!("there is no readout `{name}`; the game has: {known}")))
    }
}

#[track_caller]
fn or_fail<T>(outcome: Result<T, impl Display>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}
