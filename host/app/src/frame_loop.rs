//! The frames of an open window: when each runs, and what it passes between the program and the system.

use crate::{KeepAwake, Program, cursor, icon, lost_window, pads, text_input};
use anyhow::Result;
use hotsplice_api::{MouseCursor, Rect};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::{Quality, Screen, ScreenPass, fit_within};
use std::{sync::Arc, time::Duration};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window, WindowId};

/// The pace when the display sets none: in a hidden window, or on a driver without vsync.
const UNSYNCED_FRAME: Duration = Duration::from_micros(16_667);
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// Opens the window. It gives `None` if that was destroyed meanwhile.
type Opener = Box<dyn FnOnce(&mut App, &ActiveEventLoop) -> Result<Option<Opened>>>;

pub struct Opened {
    // Fields drop in order, and the window must be the last.
    _watch: lost_window::Watch,
    keep_awake: KeepAwake,
    screen: Screen,
    pub window: Arc<Window>,
    is_wayland: bool,
    /// Wayland has not yet asked for another picture. Presenting one to a hidden window would block until it is shown.
    awaits_redraw: bool,
}

impl Opened {
    pub fn new(screen: Screen, window: Arc<Window>, watch: lost_window::Watch) -> Opened {
        let is_wayland = window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Wayland(_)));
        Opened { _watch: watch, keep_awake: KeepAwake::default(), screen, window, is_wayland, awaits_redraw: false }
    }
}

pub struct App<'a> {
    pub program: &'a mut dyn Program,
    quality: Option<Quality>,
    opener: Option<Opener>,
    pub open: Option<Opened>,
    /// The window's size, as its events have told it. Asking X11 would cost a round trip in every frame.
    pub size: [u32; 2],
    pub modifiers: ModifiersState,
    pub focused: bool,
    /// The setting as it was last obeyed. Only a change is obeyed, so that F11 also works in a replay.
    pub fullscreen: bool,
    pub devices: Devices,
    pub pads: pads::Pads,
    cursor: cursor::Cursor,
    input_method: text_input::InputMethod,
    pub list: DrawList,
    /// The asset revision of the window's present icon.
    icon_revision: u64,
    last_frame: Instant,
    next_frame: Instant,
    pub outcome: Result<()>,
}

impl App<'_> {
    pub fn new(program: &mut dyn Program, quality: Option<Quality>, opener: Opener) -> App<'_> {
        App {
            list: DrawList::new(Arc::default(), program.describe().1),
            program,
            quality,
            opener: Some(opener),
            open: None,
            size: [0; 2],
            modifiers: ModifiersState::empty(),
            focused: false,
            fullscreen: false,
            devices: Devices::default(),
            pads: pads::Pads::open(),
            cursor: Default::default(),
            input_method: Default::default(),
            icon_revision: 0,
            last_frame: Instant::now(),
            next_frame: Instant::now(),
            outcome: Ok(()),
        }
    }

    pub fn close(&mut self) {
        self.open = None;
        self.program.closing();
        #[cfg(target_family = "wasm")]
        crate::release::page::tell_end(&self.outcome);
    }

    /// Where the view lies in the window, and the window's pixels to one of the view's.
    pub fn placement(&self) -> (Rect, f32) {
        let area = fit_within(self.list.main.view, self.program.viewport(self.size));
        (area, area.size().x / self.list.main.view.x)
    }

    /// Gives the window the game's cursor, and puts the input method beside its text field.
    fn dress_window(&mut self, events: &ActiveEventLoop) {
        let (Some(Opened { window, .. }), (area, scale)) = (&self.open, self.placement()) else { return };
        let in_window = |field: Rect| Rect { min: field.min * scale, max: field.max * scale }.moved(area.min);
        self.input_method.place(self.devices.typing.field().map(in_window), window);
        let wanted = if self.program.lends_cursor() { self.list.cursor } else { MouseCursor::default() };
        let wanted = MouseCursor { confined: wanted.confined && self.focused, ..wanted };
        if let Err(problem) = self.cursor.set(wanted, &self.list, scale, window, events) {
            self.program.report(problem);
        }
    }

    fn frame(&mut self) -> Result<bool> {
        let Some(Opened { screen, window, keep_awake, is_wayland, awaits_redraw, .. }) = &mut self.open else {
            return Ok(true);
        };
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        keep_awake.update(self.pads.poll(&mut self.devices) && self.focused, now, window);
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
        self.next_frame = now + UNSYNCED_FRAME;
        if *awaits_redraw {
            return Ok(goes_on);
        }
        screen.vsync = self.program.save_data().flag("vsync").unwrap_or(true);
        let (room, is_paced) = (self.program.viewport(self.size), *is_wayland && screen.vsync);
        let mut over = |pass: ScreenPass| {
            self.program.draw_over(window, &self.list, pass);
            if is_paced {
                window.pre_present_notify();
                window.request_redraw();
                *awaits_redraw = true;
            }
        };
        let (shown, problems) =
            (screen.present(&self.list, self.size, room, &mut over), screen.renderer.take_problems());
        if (shown.is_err() || !problems.is_empty()) && lost_window::is_destroyed() {
            return Ok(false);
        }
        problems.into_iter().for_each(|problem| self.program.report(problem));
        if shown? && !is_paced && !screen.renderer.gpu().is_software() {
            self.next_frame = now + SHORTEST_FRAME;
        }
        Ok(goes_on)
    }

    fn run_frame(&mut self, events: &ActiveEventLoop) {
        let goes_on = self.frame();
        self.settle(events, goes_on);
        self.dress_window(events);
    }

    fn settle(&mut self, events: &ActiveEventLoop, goes_on: Result<bool>) {
        if !matches!(goes_on, Ok(true)) {
            (self.outcome, self.open) = (goes_on.map(drop), None);
            events.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let Some(opener) = self.opener.take() else { return };
        let is_open = opener(self, events).map(|opened| {
            (self.open, self.last_frame) = (opened, Instant::now());
            self.open
                .as_mut()
                .zip(self.quality)
                .into_iter()
                .for_each(|(it, quality)| it.screen.renderer.quality = quality);
            self.open.is_some()
        });
        self.settle(events, is_open);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.open) {
            (WindowEvent::CloseRequested | WindowEvent::Destroyed, _) => self.settle(events, Ok(false)),
            // A hidden tab gets none of these, and so stands still.
            (WindowEvent::RedrawRequested, Some(open)) if IN_BROWSER => {
                open.window.request_redraw();
                self.run_frame(events);
            }
            (WindowEvent::RedrawRequested, Some(open)) if open.awaits_redraw => {
                (open.awaits_redraw, self.next_frame) = (false, Instant::now());
            }
            (event, _) => self.take_event(event),
        }
    }

    // On a desktop, frames are run from here and not from redraw requests, which a hidden window does not get.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if !IN_BROWSER {
            if Instant::now() >= self.next_frame {
                self.run_frame(events);
            }
            events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        }
    }

    // The surface must go while the display's connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
