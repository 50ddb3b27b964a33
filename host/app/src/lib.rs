//! The window and the frame loop. What runs in them is a [`Program`]: the shipped game, or the development host.

mod pads;
mod shipped;

pub use shipped::Shipped;

use anyhow::{Context, Result};
use hotsplice_api::Vec2;
use hotsplice_render::{Quality, Screen, ScreenPass};
use hotsplice_sim::DrawList;
use hotsplice_sim::input::{Device, Devices};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

/// The pace when the display sets none: in a hidden window, or on a driver without vsync.
const UNSYNCED_FRAME: Duration = Duration::from_micros(16_667);
const SHORTEST_FRAME: Duration = Duration::from_millis(2);

/// The line that every failure to open a window ends with.
const HEADLESS_HINT: &str =
    "Without a window, use `tools/run drive`, `tools/run replay FILE` or `hotsplice --replay FILE --headless`";

pub trait Program {
    /// The window's title, and the game's view.
    fn describe(&self) -> (String, Vec2);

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

    fn report(&mut self, problem: String) {
        eprintln!("warning: {problem}");
    }
}

/// Opens a window and runs until it is closed. Without a quality, the adapter decides.
pub fn run(program: &mut dyn Program, quality: Option<Quality>) -> Result<()> {
    let events = EventLoop::new().map_err(|error| {
        let cause = error.to_string();
        anyhow::anyhow!(
            "cannot open a window: {}\nA window needs an X11 or Wayland display, and on X11 these libraries (Debian and \
             Ubuntu): apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2\n{HEADLESS_HINT}",
            cause.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause.as_str(), |parts| parts.1)
        )
    })?;
    let list = DrawList::new(Arc::default(), program.describe().1);
    let (devices, pads) = (Devices::default(), pads::Pads::open());
    let now = Instant::now();
    let mut app =
        App { program, quality, open: None, devices, pads, list, last_frame: now, next_frame: now, outcome: Ok(()) };
    events.run_app(&mut app).context("the window's event loop failed")?;
    app.outcome
}

struct App<'a> {
    program: &'a mut dyn Program,
    quality: Option<Quality>,
    open: Option<(Screen, Arc<Window>)>,
    devices: Devices,
    pads: pads::Pads,
    list: DrawList,
    last_frame: Instant,
    next_frame: Instant,
    outcome: Result<()>,
}

impl App<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (title, view) = self.program.describe();
        // The largest whole multiple of the view that leaves a margin, in physical pixels whatever the display's scaling.
        let room =
            events.primary_monitor().or_else(|| events.available_monitors().next()).map(|monitor| monitor.size());
        let scale =
            room.map_or(2.0, |room| (room.width as f32 * 0.85 / view.x).min(room.height as f32 * 0.85 / view.y));
        let size = view * scale.floor().max(1.0);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(winit::dpi::PhysicalSize::new(size.x, size.y));
        let window =
            Arc::new(events.create_window(self.program.place_window(attributes)).context("cannot open a window")?);
        let mut screen = Screen::new(window.clone()).map_err(|error| anyhow::anyhow!("{error:#}\n{HEADLESS_HINT}"))?;
        screen.renderer.quality = self.quality.unwrap_or(screen.renderer.quality);
        self.open = Some((screen, window));
        self.last_frame = Instant::now();
        Ok(())
    }

    fn frame(&mut self) -> Result<bool> {
        let Some((screen, window)) = &mut self.open else { return Ok(true) };
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        self.pads.poll(&mut self.devices);
        let goes_on = self.program.frame(elapsed, &mut self.devices, &mut self.list)?;
        let mut over = |pass: ScreenPass| self.program.draw_over(window, &self.list, pass);
        let shown = screen.present(&self.list, window.inner_size().into(), &mut over)?;
        screen.renderer.take_problems().into_iter().for_each(|problem| self.program.report(problem));
        self.next_frame =
            now + if shown && !screen.renderer.gpu().is_software() { SHORTEST_FRAME } else { UNSYNCED_FRAME };
        Ok(goes_on)
    }

    fn settle(&mut self, events: &ActiveEventLoop, goes_on: Result<bool>) {
        if !matches!(goes_on, Ok(true)) {
            self.outcome = goes_on.map(drop);
            self.open = None;
            events.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open(events);
            self.settle(events, opened.map(|()| true));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((_, window)) = &self.open else { return };
        // A release always reaches the game, or a key could stay down for ever.
        let taken = self.program.window_event(window, &event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.settle(events, Ok(false)),
            WindowEvent::Focused(false) => self.devices.release(Device::Keyboard),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                match (event.physical_key, event.state.is_pressed()) {
                    (PhysicalKey::Code(KeyCode::F11), true) => {
                        window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
                    }
                    (PhysicalKey::Code(code), down) if !(down && taken) => {
                        self.devices.set(Device::Keyboard, &format!("{code:?}"), down);
                    }
                    _ => {}
                }
            }
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right | MouseButton::Middle),
                ..
            } if !(state.is_pressed() && taken) => {
                self.devices.set(Device::Keyboard, &format!("Mouse{button:?}"), state.is_pressed());
            }
            _ => {}
        }
    }

    // Frames are run from here and not from redraw requests, which a hidden window does not get.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if Instant::now() >= self.next_frame {
            let goes_on = self.frame();
            self.settle(events, goes_on);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    // The surface must go while the display's connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
