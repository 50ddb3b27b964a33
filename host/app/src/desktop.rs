//! Opens a window on a desktop, and runs a program in it.

use crate::frame_loop::{App, Opened};
use crate::{Program, icon, keys, lost_window};
use anyhow::{Context, Result};
use hotsplice_api::{Vec2, vec2};
use hotsplice_render::{Drivers, Quality, Screen};
use std::sync::Arc;
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, Window};

/// The part of opening a window that needs no program, and so can be done while one loads.
pub(crate) struct Display {
    drivers: Drivers,
    events: Result<EventLoop<()>, EventLoopError>,
}

impl Display {
    pub fn connect() -> Display {
        Display { drivers: Drivers::load(), events: EventLoop::new() }
    }
}

/// Opens a window and runs until it is closed. Without a quality, the adapter decides.
pub fn run(program: &mut dyn Program, quality: Option<Quality>) -> Result<()> {
    hotsplice_report::logger::init();
    run_on(Display::connect(), program, quality)
}

pub(crate) fn run_on(
    Display { drivers, events }: Display,
    program: &mut dyn Program,
    quality: Option<Quality>,
) -> Result<()> {
    let hint = program.headless_hint();
    let events = events.map_err(|error| {
        let cause = error.to_string();
        anyhow::anyhow!(
            "cannot open a window: {}\nA window needs an X11 or Wayland display, and on X11 these libraries (Debian and \
             Ubuntu): apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2\n{hint}",
            cause.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause.as_str(), |parts| parts.1)
        )
    })?;
    let mut app = App::new(program, quality, Box::new(|app, events| open(app, events, drivers)));
    match lost_window::survive(|| events.run_app(&mut app)) {
        Some(ran) => ran.context("the window's event loop failed")?,
        None => app.close(),
    }
    app.outcome
}

/// The size of a new window on a screen of this size, both in physical pixels. It leaves a margin.
pub fn first_size(view: Vec2, screen: Vec2) -> Vec2 {
    let scale = (screen.x * 0.85 / view.x).min(screen.y * 0.85 / view.y);
    // A whole multiple is the sharpest, but is not worth a window that is much too small.
    (view * if scale.floor() >= 0.75 * scale { scale.floor() } else { scale }).round()
}

/// Gives `None` if the window was destroyed as it opened.
fn open(app: &mut App, events: &ActiveEventLoop, drivers: Drivers) -> Result<Option<Opened>> {
    let (title, view) = app.program.describe();
    let screen = events.primary_monitor().or_else(|| events.available_monitors().next()).map(|monitor| monitor.size());
    let size = screen.map_or(view * 2.0, |screen| first_size(view, vec2(screen.width as f32, screen.height as f32)));
    app.fullscreen = app.program.save_data().flag("fullscreen").unwrap_or(false);
    app.devices.layout = keys::ask_display().unwrap_or_default();
    let attributes = Window::default_attributes()
        .with_fullscreen(app.fullscreen.then_some(Fullscreen::Borderless(None)))
        .with_title(title)
        .with_inner_size(winit::dpi::PhysicalSize::new(size.x, size.y));
    let attributes = app.program.place_window(icon::with_desktop_entry(attributes));
    let window = Arc::new(events.create_window(attributes).context("cannot open a window")?);
    let watch = lost_window::Watch::new(&window);
    app.size = window.inner_size().into();
    match Screen::new(window.clone(), app.size, drivers) {
        Ok(screen) => Ok(Some(Opened::new(screen, window, watch))),
        Err(_) if lost_window::is_destroyed() => Ok(None),
        Err(error) => Err(anyhow::anyhow!("{error:#}\n{}", app.program.headless_hint())),
    }
}
