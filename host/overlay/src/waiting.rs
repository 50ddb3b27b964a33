//! The window of a game that does not compile yet. It shows the errors, and closes when a build succeeds.

use crate::{gui::Gui, notices::Notices};
use anyhow::Result;
use hotsplice_api::{Vec2, vec2};
use hotsplice_app::Program;
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_reload::{WatchEvent, Watcher};
use hotsplice_render::ScreenPass;
use hotsplice_sim::saves::SaveData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use winit::{event::WindowEvent, window::Window};

pub struct WaitingWindow {
    /// Whether the window closed because the game builds now.
    pub is_fixed: bool,
    watcher: Watcher,
    errors: String,
    is_building: bool,
    quit: Arc<AtomicBool>,
    no_saves: SaveData,
    notices: Notices,
    gui: Option<Gui>,
}

impl WaitingWindow {
    /// Setting `quit` from any thread closes the window.
    pub fn new(watcher: Watcher, errors: String, quit: Arc<AtomicBool>) -> WaitingWindow {
        let (is_fixed, is_building, no_saves, notices, gui) = Default::default();
        WaitingWindow { is_fixed, watcher, errors, is_building, quit, no_saves, notices, gui }
    }
}

impl Program for WaitingWindow {
    fn describe(&self) -> (String, Vec2) {
        ("Hotsplice: waiting for the game to build".to_owned(), vec2(640.0, 360.0))
    }

    fn save_data(&self) -> &SaveData {
        &self.no_saves
    }

    fn headless_hint(&self) -> &'static str {
        crate::HEADLESS_HINT
    }

    fn frame(&mut self, _: Duration, _: &mut Devices, _: &mut DrawList) -> Result<bool> {
        for news in self.watcher.news.try_iter() {
            match news {
                WatchEvent::Building => self.is_building = true,
                WatchEvent::Built(Ok(_)) => self.is_fixed = true,
                WatchEvent::Built(Err(errors)) => (self.errors, self.is_building) = (errors, false),
                _ => {}
            }
        }
        self.notices.wait_for_build(&self.errors, self.is_building);
        Ok(!self.is_fixed && !self.quit.load(Ordering::Relaxed))
    }

    fn window_event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        self.gui.get_or_insert_with(|| Gui::new(window)).event(window, event)
    }

    fn draw_over(&mut self, window: &Window, _: &DrawList, pass: ScreenPass) {
        self.gui.get_or_insert_with(|| Gui::new(window)).frame(window, pass, true, |ui| self.notices.show(ui));
    }
}
