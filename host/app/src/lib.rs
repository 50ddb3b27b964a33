//! The window and the frame loop. What runs in them is a [`Program`]: the shipped game, or the development host.
//!
//! [`ship!`] makes a game into an executable for players.

mod banner;
mod cursor;
mod events;
mod icon;
mod keys;
mod lost_window;
mod pads;
mod release;
mod shipped;
mod text_input;

pub use release::Release;
pub use shipped::Shipped;

use anyhow::{Context, Result};
use hotsplice_api::{MouseCursor, Rect, Vec2, rect, tuning::Value};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::{Drivers, Quality, Screen, ScreenPass, fit_within};
use hotsplice_sim::saves::SaveData;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

/// The pace when the display sets none: in a hidden window, or on a driver without vsync.
const UNSYNCED_FRAME: Duration = Duration::from_micros(16_667);
const SHORTEST_FRAME: Duration = Duration::from_millis(2);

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

    /// The window is closing. After Cmd+Q on macOS nothing else runs, and [`run`] does not return.
    fn closing(&mut self) {}

    fn report(&mut self, problem: String) {
        log::warn!("{problem}");
    }
}

/// The part of opening a window that needs no program, and so can be done while one loads.
struct Display {
    drivers: Drivers,
    events: Result<EventLoop<()>, EventLoopError>,
}

impl Display {
    fn connect() -> Display {
        Display { drivers: Drivers::load(), events: EventLoop::new() }
    }
}

/// Opens a window and runs until it is closed. Without a quality, the adapter decides.
pub fn run(program: &mut dyn Program, quality: Option<Quality>) -> Result<()> {
    hotsplice_report::logger::init();
    run_on(Display::connect(), program, quality)
}

fn run_on(display: Display, program: &mut dyn Program, quality: Option<Quality>) -> Result<()> {
    let (hint, drivers) = (program.headless_hint(), Some(display.drivers));
    let events = display.events.map_err(|error| {
        let cause = error.to_string();
        anyhow::anyhow!(
            "cannot open a window: {}\nA window needs an X11 or Wayland display, and on X11 these libraries (Debian and \
             Ubuntu): apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2\n{hint}",
            cause.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause.as_str(), |parts| parts.1)
        )
    })?;
    let list = DrawList::new(Arc::default(), program.describe().1);
    let (devices, pads) = (Devices::default(), pads::Pads::open());
    let now = Instant::now();
    let (open, focused, fullscreen, last_frame, next_frame) = (None, false, false, now, now);
    let mut app = App {
        program,
        quality,
        drivers,
        watch: None,
        open,
        size: [0; 2],
        modifiers: ModifiersState::empty(),
        focused,
        fullscreen,
        devices,
        pads,
        cursor: Default::default(),
        input_method: Default::default(),
        list,
        icon_revision: 0,
        last_frame,
        next_frame,
        outcome: Ok(()),
    };
    match lost_window::survive(|| events.run_app(&mut app)) {
        Some(ran) => ran.context("the window's event loop failed")?,
        None => app.close(),
    }
    app.outcome
}

struct App<'a> {
    program: &'a mut dyn Program,
    quality: Option<Quality>,
    drivers: Option<Drivers>,
    // Fields drop in order, and the watch must end before the window does.
    watch: Option<lost_window::Watch>,
    open: Option<(Screen, Arc<Window>)>,
    /// The window's size, as its events have told it. Asking X11 would cost a round trip in every frame.
    size: [u32; 2],
    modifiers: ModifiersState,
    focused: bool,
    /// The setting as it was last obeyed. Only a change is obeyed, so that F11 also works in a replay.
    fullscreen: bool,
    devices: Devices,
    pads: pads::Pads,
    cursor: cursor::Cursor,
    input_method: text_input::InputMethod,
    list: DrawList,
    /// The asset revision of the window's present icon.
    icon_revision: u64,
    last_frame: Instant,
    next_frame: Instant,
    outcome: Result<()>,
}

impl App<'_> {
    /// Gives `false` if the window was destroyed as it opened.
    fn open(&mut self, events: &ActiveEventLoop) -> Result<bool> {
        let (title, view) = self.program.describe();
        // The largest whole multiple of the view that leaves a margin, in physical pixels whatever the display's scaling.
        let room =
            events.primary_monitor().or_else(|| events.available_monitors().next()).map(|monitor| monitor.size());
        let scale =
            room.map_or(2.0, |room| (room.width as f32 * 0.85 / view.x).min(room.height as f32 * 0.85 / view.y));
        // A view that is too large for the screen is shown smaller.
        let size = (view * if scale < 1.0 { scale } else { scale.floor() }).round();
        self.fullscreen = self.program.save_data().flag("fullscreen").unwrap_or(false);
        self.devices.layout = keys::ask_display().unwrap_or_default();
        let attributes = Window::default_attributes()
            .with_fullscreen(self.fullscreen.then_some(Fullscreen::Borderless(None)))
            .with_title(title)
            .with_inner_size(winit::dpi::PhysicalSize::new(size.x, size.y));
        let attributes = self.program.place_window(icon::with_desktop_entry(attributes));
        let window = Arc::new(events.create_window(attributes).context("cannot open a window")?);
        let watch = lost_window::Watch::new(&window);
        self.size = window.inner_size().into();
        let hint = self.program.headless_hint();
        let drivers = self.drivers.take().unwrap_or_else(Drivers::load);
        let mut screen = match Screen::new(window.clone(), drivers) {
            Err(_) if lost_window::is_destroyed() => return Ok(false),
            made => made.map_err(|error| anyhow::anyhow!("{error:#}\n{hint}"))?,
        };
        screen.renderer.quality = self.quality.unwrap_or(screen.renderer.quality);
        (self.watch, self.open) = (Some(watch), Some((screen, window)));
        self.last_frame = Instant::now();
        Ok(true)
    }

    fn close(&mut self) {
        (self.watch, self.open) = (None, None);
        self.program.closing();
    }

    /// Where the view lies in the window, and the window's pixels to one of the view's.
    fn placement(&self) -> (Rect, f32) {
        let area = fit_within(self.list.main.view, self.program.viewport(self.size));
        (area, area.size().x / self.list.main.view.x)
    }

    /// Gives the window the game's cursor, and puts the input method beside its text field.
    fn dress_window(&mut self, events: &ActiveEventLoop) {
        let (Some((_, window)), (area, scale)) = (&self.open, self.placement()) else { return };
        let in_window = |field: Rect| Rect { min: field.min * scale, max: field.max * scale }.moved(area.min);
        self.input_method.place(self.devices.typing.field().map(in_window), window);
        let wanted = if self.program.lends_cursor() { self.list.cursor } else { MouseCursor::default() };
        let wanted = MouseCursor { confined: wanted.confined && self.focused, ..wanted };
        if let Err(problem) = self.cursor.set(wanted, &self.list, scale, window, events) {
            self.program.report(problem);
        }
    }

    fn frame(&mut self) -> Result<bool> {
        let Some((screen, window)) = &mut self.open else { return Ok(true) };
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        self.pads.poll(&mut self.devices);
        self.devices.window = Some(self.program.viewport(self.size).size());
        let goes_on = self.program.frame(elapsed, &mut self.devices, &mut self.list)?;
        let fullscreen = self.program.save_data().flag("fullscreen").unwrap_or(false);
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let revision = self.list.assets.revision(icon::PATH);
        if std::mem::replace(&mut self.icon_revision, revision) != revision {
            window.set_window_icon(icon::read(&self.list.assets));
        }
        screen.vsync = self.program.save_data().flag("vsync").unwrap_or(true);
        let room = self.program.viewport(self.size);
        let mut over = |pass: ScreenPass| self.program.draw_over(window, &self.list, pass);
        let (shown, problems) =
            (screen.present(&self.list, self.size, room, &mut over), screen.renderer.take_problems());
        if (shown.is_err() || !problems.is_empty()) && lost_window::is_destroyed() {
            return Ok(false);
        }
        problems.into_iter().for_each(|problem| self.program.report(problem));
        let shown = shown?;
        self.next_frame =
            now + if shown && !screen.renderer.gpu().is_software() { SHORTEST_FRAME } else { UNSYNCED_FRAME };
        Ok(goes_on)
    }

    fn settle(&mut self, events: &ActiveEventLoop, goes_on: Result<bool>) {
        if !matches!(goes_on, Ok(true)) {
            self.outcome = goes_on.map(drop);
            (self.watch, self.open) = (None, None);
            events.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open(events);
            self.settle(events, opened);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.settle(events, Ok(false)),
            event => self.take_event(event),
        }
    }

    // Frames are run from here and not from redraw requests, which a hidden window does not get.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if Instant::now() >= self.next_frame {
            let goes_on = self.frame();
            self.settle(events, goes_on);
            self.dress_window(events);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    // The surface must go while the display's connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
