//! A game in the shipped window that prints what it is told of the outside, as `seen {JSON}` after each change.
//!
//! With `--surface` it is instead a bare [`Screen`] whose window the test takes away. With `--untold` the game is not
//! told of lost focus, as in the development host. With `--destroyed-before CALL` the window is destroyed in the middle
//! of a frame, just before that call. With `--lose-device` the GPU is lost in the fifth frame.

use anyhow::Result;
use hotsplice_api::prelude::*;
use hotsplice_app::{Program, Shipped};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::Screen;
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle};
use winit::window::{Window, WindowId};

#[derive(Serialize, Deserialize, Default)]
struct Probe {
    held: Vec<String>,
    controls: Vec<String>,
    confirms: u32,
    focus_losses: u32,
    click: [f32; 2],
    wheel: i32,
}

impl Game for Probe {
    const NAME: &str = "Probe";
    const VIEW: Vec2 = vec2(160.0, 90.0);
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> hotsplice_api::Result<Probe> {
        Ok(Probe::default())
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> hotsplice_api::Result {
        let held = ["left", "right", "up", "down"].into_iter().filter(|action| cx.input().held(action));
        self.held = held.map(str::to_owned).collect();
        self.controls.extend(cx.pressed_control());
        self.confirms += u32::from(cx.input().pressed("confirm"));
        self.focus_losses += u32::from(cx.notices().focus_lost);
        let pointer = cx.pointer();
        self.wheel += pointer.wheel;
        if pointer.clicked {
            self.click = [pointer.at.x, pointer.at.y];
        }
        match cx.pressed_control().as_deref() {
            Some("KeyF") => cx.set_setting("fullscreen", cx.setting("fullscreen") != Some(true)),
            Some("KeyV") => cx.set_setting("vsync", cx.setting("vsync") == Some(false)),
            Some("KeyB") => cx.rebind("up", "AltLeft").map(drop),
            _ => Ok(()),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> hotsplice_api::Result {
        static LAST: Mutex<String> = Mutex::new(String::new());
        canvas.look(Look { sky: rgb(0x00ff00), vignette: 0.0, ..Look::default() });
        let labels =
            ["KeyW", "KeyA", "KeyS", "KeyD", "Semicolon", "Digit1"].map(|key| canvas.input().label(key)).concat();
        let mut seen = serde_json::to_value(self)?;
        seen["labels"] = labels.into();
        let line = format!("seen {seen}\n");
        if std::mem::replace(&mut *LAST.lock()?, line.clone()) != line {
            eprint!("{line}");
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().collect();
    let folder = std::path::Path::new(&arguments[arguments.len() - 1]);
    let ((store, saves), plugin) = (SaveStore::open(folder), Plugin::linked::<Probe>());
    let mut sim = Sim::start(
        &plugin,
        Environment::new(&plugin, StartConditions { saves, ..StartConditions::default() }, Arc::default())?,
    )?;
    if arguments[1] == "--surface" {
        let mut list = sim.empty_frame();
        sim.draw(1.0, &mut list)?;
        return Ok(EventLoop::new()?.run_app(&mut Bare { list, screen: None })?);
    }
    let mut game = Shipped::live(sim, store, folder.join("log.txt"));
    if arguments[1] == "--untold" {
        return hotsplice_app::run(&mut Wrapped { game, destroyed_before: None, is_destroyed: false }, None);
    }
    if arguments[1] == "--destroyed-before" {
        let destroyed_before = Some(arguments[2].clone());
        return hotsplice_app::run(&mut Wrapped { game, destroyed_before, is_destroyed: false }, None);
    }
    if arguments[1] == "--lose-device" {
        return hotsplice_app::run(&mut Unlucky { game, frames: 0, doomed: None }, None);
    }
    let outcome = hotsplice_app::run(&mut game, None);
    game.close(outcome)
}

/// The shipped game, which is not told of lost focus.
struct Wrapped {
    game: Shipped,
    destroyed_before: Option<String>,
    is_destroyed: bool,
}

impl Program for Wrapped {
    fn describe(&self) -> (String, Vec2) {
        self.game.describe()
    }

    fn save_data(&self) -> &SaveData {
        self.game.save_data()
    }

    fn headless_hint(&self) -> &'static str {
        self.game.headless_hint()
    }

    fn tells_lost_focus(&self) -> bool {
        false
    }

    fn frame(&mut self, elapsed: std::time::Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        self.game.frame(elapsed, devices, list)
    }

    fn draw_over(&mut self, window: &Window, _: &DrawList, _: hotsplice_render::ScreenPass) {
        let Some(call) = self.destroyed_before.take() else { return };
        if call != "own_panic" {
            let id = u64::from(window.id()).to_string();
            let closed = std::process::Command::new("xdotool").args(["windowclose", &id]).status();
            self.is_destroyed = closed.is_ok_and(|status| status.success());
        }
        match call.as_str() {
            "present" => {}
            "inner_size" => _ = window.inner_size(),
            "outer_position" => _ = window.outer_position(),
            "set_fullscreen" => window.set_fullscreen(Some(winit::window::Fullscreen::Borderless(None))),
            _ => panic!("the host broke"),
        }
    }

    fn closing(&mut self) {
        self.game.closing();
        eprintln!("closed; destroyed: {}", self.is_destroyed);
    }
}

struct Unlucky {
    game: Shipped,
    frames: u32,
    doomed: Option<hotsplice_render::Gpu>,
}

impl Program for Unlucky {
    fn describe(&self) -> (String, Vec2) {
        self.game.describe()
    }

    fn save_data(&self) -> &SaveData {
        self.game.save_data()
    }

    fn headless_hint(&self) -> &'static str {
        self.game.headless_hint()
    }

    fn frame(&mut self, elapsed: std::time::Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        self.doomed.take().into_iter().for_each(|gpu| gpu.device.destroy());
        self.game.frame(elapsed, devices, list)
    }

    fn draw_over(&mut self, _: &Window, _: &DrawList, pass: hotsplice_render::ScreenPass) {
        self.frames += 1;
        match self.frames {
            4 => self.doomed = Some(pass.gpu.clone()),
            30 => eprintln!("frame 30"),
            _ => {}
        }
    }
}

/// A surface is lost on X11 only with its window. So this is one window to a screen, and two to the display: when the
/// test destroys the first, the second answers for it.
struct Twins {
    windows: [Window; 2],
    surfaces_made: AtomicUsize,
}

impl HasDisplayHandle for Twins {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.windows[1].display_handle()
    }
}

impl HasWindowHandle for Twins {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.windows[self.surfaces_made.fetch_add(1, Ordering::Relaxed).min(1)].window_handle()
    }
}

struct Bare {
    list: DrawList,
    screen: Option<Screen>,
}

impl winit::application::ApplicationHandler for Bare {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let windows = [("first", 0), ("second", 400)].map(|(title, x)| {
            let attributes = Window::default_attributes()
                .with_title(title)
                .with_position(winit::dpi::PhysicalPosition::new(x, 0))
                .with_inner_size(winit::dpi::PhysicalSize::new(160, 90));
            events.create_window(attributes).expect("the display is there")
        });
        let twins = Twins { windows, surfaces_made: AtomicUsize::new(0) };
        self.screen = Some(
            Screen::new(Arc::new(twins), [160, 90], hotsplice_render::Drivers::load()).expect("there is a driver"),
        );
        events.set_control_flow(winit::event_loop::ControlFlow::Poll);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: winit::event::WindowEvent) {}

    // It is never told of a new size, so a resized window leaves its surface outdated.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) {
        let Some(screen) = &mut self.screen else { return };
        let shown = screen.present(&self.list, [160, 90], rect(0.0, 0.0, 160.0, 90.0), &mut |_| {});
        eprintln!("shown {shown:?} {:?}", screen.renderer.take_problems());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
