//! The development window: a [`Live`] game with the overlay on top. F1 shows and hides it; errors always show.

mod gui;
mod monitor;
mod notices;
mod online_view;
mod outlines;
mod panel;
mod state_view;
mod timeline;
mod tuning_view;
mod waiting;

pub use waiting::WaitingWindow;

use anyhow::Result;
use hotsplice_api::{Rect, Vec2, rect};
use hotsplice_app::Program;
use hotsplice_audio::{Mixer, Speaker};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_reload::{Live, Session};
use hotsplice_render::ScreenPass;
use hotsplice_sim::saves::SaveData;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowAttributes};

/// In the session's folder, so that the window comes back where it was after a crash.
const PLACEMENT: &str = "window";

/// The offer to resume ends after a minute, so that a stray F5 cannot replace a run that has become worth keeping.
const OFFER_TICKS: u64 = 60 * hotsplice_api::TICK_RATE as u64;

/// A graphics driver works a few frames behind, so a window has shown that it works only after this many.
const TRIAL_FRAMES: u32 = 5;

/// How much of a paused frame goes to tracing the trail.
const TRAIL_BUDGET: Duration = Duration::from_millis(6);

const HEADLESS_HINT: &str = "Without a window, use `tools/run drive` or `tools/run replay FILE`";

/// Describes a session's status in one line.
pub type Judge = Box<dyn FnMut(&Session) -> String>;

pub struct DevWindow {
    /// It is asked again after each change, with the count of changes that it last saw.
    judge: Option<(Judge, u64)>,
    pub live: Live,
    /// Set from any thread to close the window.
    pub quit: Arc<AtomicBool>,
    /// Called once, when the window has shown its first few frames or has taken a key press.
    pub on_working: Option<fn()>,
    frames: u32,
    /// The session that can be resumed, and its tick.
    earlier: Option<(PathBuf, u64)>,
    mixer: Mixer,
    _speaker: Speaker,
    /// Drawn into first, so that a failed frame leaves the last good one on show.
    spare: DrawList,
    gui: Option<gui::Gui>,
    shown: bool,
    /// How far the panel reaches from the left, and the timeline from the bottom.
    covered_px: Vec2,
    steps_asked: u32,
    /// Alt or Super is held, so a function key is a shortcut of the desktop and not one of the host's keys.
    in_shortcut: bool,
    panel: panel::Panel,
    timeline: timeline::Timeline,
    notices: notices::Notices,
}

impl DevWindow {
    pub fn new(live: Live, earlier: Option<(PathBuf, u64)>) -> DevWindow {
        let (mut mixer, spare) = (Mixer::default(), live.session.sim().empty_frame());
        let (quit, gui, shown, steps_asked, panel, timeline, notices) = Default::default();
        DevWindow {
            judge: None,
            live,
            quit,
            on_working: None,
            frames: 0,
            earlier,
            _speaker: mixer.open_speaker(),
            mixer,
            spare,
            gui,
            shown,
            covered_px: Vec2::ZERO,
            steps_asked,
            in_shortcut: false,
            panel,
            timeline,
            notices,
        }
    }

    /// Shows `verdict` in the window and the terminal, and the judge's new one after each change.
    pub fn judge_with(&mut self, judge: Judge, verdict: String) {
        (self.judge, self.notices.verdict) = (Some((judge, self.live.session.changes())), Some(verdict));
    }

    /// Opens the overlay at its Online tab.
    pub fn show_online(&mut self) {
        self.shown = true;
        self.panel.tab = panel::Tab::Online;
    }

    /// Handles a key, and says whether it is one of the host's.
    fn key(&mut self, key: KeyCode, repeat: bool) -> bool {
        self.on_working.take().into_iter().for_each(|report| report());
        match key {
            KeyCode::F1 if !repeat => self.shown = !self.shown,
            KeyCode::F2 | KeyCode::F3 | KeyCode::F5 | KeyCode::F6 if self.live.online.is_guest() => {}
            KeyCode::F2 if !repeat => timeline::toggle_pause(&mut self.live),
            KeyCode::F3 => (self.live.paused, self.steps_asked) = (true, self.steps_asked + 1),
            KeyCode::F5 => {
                if let Err(error) = self.resume() {
                    self.report(format!("cannot resume: {error:#}"));
                }
            }
            KeyCode::F6 if !repeat => {
                if let Err(error) = self.live.session.restart() {
                    self.report(format!("{error:#}"));
                }
            }
            _ => return false,
        }
        true
    }

    /// It comes back paused, because it may be in mid-jump.
    fn resume(&mut self) -> Result<()> {
        let Some((folder, _)) = self.earlier.take() else { return Ok(()) };
        let now = &self.live.session;
        let (library, assets) = (now.library().clone(), now.sim().environment().assets.clone());
        let mut session =
            Session::recover(now.setup.clone(), &folder, assets.clone(), None, &mut || Ok(library.clone()))?;
        session.set_assets(session.assets_from(assets.files()));
        // A refusal shows as a notice.
        _ = session.swap(library);
        log::info!("resumed at tick {}", session.tick());
        self.live.online.leave();
        (self.live.session, self.live.paused) = (session, true);
        Ok(())
    }
}

impl Program for DevWindow {
    fn describe(&self) -> (String, Vec2) {
        let game = &self.live.session.sim().description;
        (format!("{} (F1: overlay)", game.name), game.view)
    }

    fn save_data(&self) -> &SaveData {
        self.live.session.sim().saves()
    }

    fn change_setting(&mut self, key: &str, value: hotsplice_api::tuning::Value) {
        self.live.session.change_setting(key, value);
    }

    fn headless_hint(&self) -> &'static str {
        HEADLESS_HINT
    }

    /// Going to the editor must not put a menu over what is being tuned.
    fn tells_lost_focus(&self) -> bool {
        false
    }

    fn lends_cursor(&self) -> bool {
        !self.shown && !self.live.is_halted()
    }

    /// The game's part of the window, which leaves room for the panel and the timeline.
    fn viewport(&self, [width, height]: [u32; 2]) -> Rect {
        let (width, height) = (width as f32, height as f32);
        let covered = if self.shown { self.covered_px } else { Vec2::ZERO };
        let (left, bottom) = (covered.x.min(0.75 * width).floor(), covered.y.min(0.5 * height).floor());
        rect(left, 0.0, width - left, height - bottom)
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        self.frames = self.frames.saturating_add(1);
        self.on_working.take_if(|_| self.frames > TRIAL_FRAMES).into_iter().for_each(|report| report());
        self.earlier.take_if(|_| self.live.session.tick() > OFFER_TICKS);
        self.live.poll();
        if let Some((judge, seen)) = self.judge.as_mut().filter(|(_, seen)| *seen != self.live.session.changes()) {
            (self.notices.verdict, *seen) = (Some(judge(&self.live.session)), self.live.session.changes());
        }
        let mut outputs = self.live.advance(elapsed, devices, Some(&mut self.mixer));
        outputs.extend(
            (0..std::mem::take(&mut self.steps_asked)).map_while(|_| self.live.step(devices, Some(&mut self.mixer))),
        );
        if outputs.is_empty() && self.live.is_halted() {
            // Music goes on while time stands still, and the world's own loops do not.
            self.mixer.stop_loops(hotsplice_api::Bus::Effects);
        }
        self.quit.fetch_or(outputs.iter().any(|output| output.quit), Ordering::Relaxed);
        self.live.session.set_layout(&devices.layout);
        let drawn = self.live.online.draw(&devices.layout, &mut self.spare);
        if drawn.unwrap_or_else(|| self.live.session.draw(self.live.blend(), &mut self.spare)).is_ok() {
            std::mem::swap(list, &mut self.spare);
        }
        self.panel.monitor.record(&mut self.live, elapsed, self.shown);
        self.mixer.take_problems().into_iter().for_each(|problem| self.report(problem));
        self.notices.update(&mut self.live, self.earlier.as_ref().map(|(_, tick)| *tick), self.shown);
        Ok(!self.quit.load(Ordering::Relaxed))
    }

    fn place_window(&self, attributes: WindowAttributes) -> WindowAttributes {
        let saved = std::fs::read(self.live.session.setup.folder.join(PLACEMENT)).unwrap_or_default();
        match serde_json::from_slice::<([i32; 2], [u32; 2])>(&saved) {
            Ok((corner, size)) => attributes
                .with_position(PhysicalPosition::<i32>::from(corner))
                .with_inner_size(PhysicalSize::<u32>::from(size)),
            Err(_) => attributes,
        }
    }

    fn window_event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::ModifiersChanged(now) => self.in_shortcut = now.state().alt_key() || now.state().super_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !self.in_shortcut =>
            {
                if matches!(event.physical_key, PhysicalKey::Code(key) if self.key(key, event.repeat)) {
                    return true;
                }
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                let (corner, size) = (window.outer_position().unwrap_or_default(), window.inner_size());
                let placement = serde_json::json!([[corner.x, corner.y], [size.width, size.height]]);
                _ = std::fs::write(self.live.session.setup.folder.join(PLACEMENT), placement.to_string());
            }
            _ => {}
        }
        self.gui.get_or_insert_with(|| gui::Gui::new(window)).event(window, event) && self.shown
    }

    fn draw_over(&mut self, window: &Window, list: &DrawList, pass: ScreenPass) {
        let has_cursor = !self.lends_cursor();
        let gui = self.gui.get_or_insert_with(|| gui::Gui::new(window));
        let (live, size, area, mut failures) = (&mut self.live, pass.size, pass.area, Vec::new());
        gui.frame(window, pass, has_cursor, |ui| {
            let worlds = outlines::WorldPainter::all(ui, list, area);
            if live.is_halted() {
                let trails = live.trails(TRAIL_BUDGET);
                worlds.iter().for_each(|world| world.trails(trails));
            }
            if self.shown {
                let shown = live.online.shown().map_or(live.session.sim(), |sim| sim);
                worlds.iter().for_each(|world| world.outlines(shown.physics(), self.panel.outlines));
                // Only the host can pause or rewind an online game.
                if !live.online.is_guest() {
                    failures.extend(self.timeline.show(ui, live, &mut self.steps_asked).err());
                }
                failures.extend(self.panel.show(ui, live, &mut self.mixer).err());
                let free = ui.available_rect_before_wrap() * ui.pixels_per_point();
                self.covered_px = hotsplice_api::vec2(free.left(), (size[1] as f32 - free.bottom()).max(0.0));
            }
            self.notices.show(ui);
        });
        failures.into_iter().for_each(|error| self.report(format!("{error:#}")));
    }

    fn report(&mut self, problem: String) {
        self.notices.pass(problem);
    }
}
