//! The window and the frame loop, on a desktop or in a browser. What runs in them is a [`Program`]: the shipped game,
//! or the development host.
//!
//! [`ship!`] makes a game into an executable for players.

mod banner;
mod cursor;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod events;
mod frame_loop;
mod icon;
mod inverted_axes;
mod keep_awake;
mod keys;
mod live_game;
mod lost_window;
#[cfg_attr(target_family = "wasm", path = "network_in_browser.rs")]
mod network;
mod pad_mapping;
mod pads;
mod release;
mod rumble;
mod shipped;
mod text_input;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{first_size, run};
pub use inverted_axes::inverted_axes;
pub use keep_awake::KeepAwake;
pub use pad_mapping::PadMapping;
pub use release::Release;
pub use shipped::Shipped;

use anyhow::Result;
use hotsplice_api::{Rect, Vec2, rect, tuning::Value};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::ScreenPass;
use hotsplice_sim::saves::SaveData;
use std::time::Duration;
use winit::event::WindowEvent;
use winit::window::{Window, WindowAttributes};

pub trait Program {
    /// The window's title, and the game's view.
    fn describe(&self) -> (String, Vec2);

    /// The saves and settings, for the settings that the window obeys.
    fn save_data(&self) -> &SaveData;

    /// Stores a setting that the player has changed on the window itself, as with F11.
    fn change_setting(&mut self, _key: &str, _value: Value) {}

    /// The line that every failure to open a window ends with.
    fn headless_hint(&self) -> &'static str;

    /// Whether the game is told when the player goes to another window.
    fn tells_lost_focus(&self) -> bool {
        true
    }

    /// Whether the game may hide, confine or replace the mouse cursor just now.
    fn lends_cursor(&self) -> bool {
        true
    }

    /// The part of a window of this size that the game is fitted into.
    fn viewport(&self, [width, height]: [u32; 2]) -> Rect {
        rect(0.0, 0.0, width as f32, height as f32)
    }

    /// Runs the ticks that `elapsed` pays for, and draws. It gives `false` to close the window.
    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool>;

    /// Adjusts the window before it opens.
    fn place_window(&self, attributes: WindowAttributes) -> WindowAttributes {
        attributes
    }

    /// Sees each event first, and says whether it took it from the game.
    fn window_event(&mut self, _: &Window, _: &WindowEvent) -> bool {
        false
    }

    /// Draws over the finished picture.
    fn draw_over(&mut self, _: &Window, _: &DrawList, _: ScreenPass) {}

    /// The window is closing. After Cmd+Q on macOS nothing else runs, and `run` does not return.
    fn closing(&mut self) {}

    fn report(&mut self, problem: String) {
        log::warn!("{problem}");
    }
}

/// The languages that the user has told the system or the browser that they read, best first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
