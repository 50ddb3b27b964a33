//! A window that is told that a pad is in use. With each key press, a minute without the pad goes by, or it is used again.

use hotsplice_api::{rect, vec2};
use hotsplice_app::KeepAwake;
use hotsplice_frame::DrawList;
use hotsplice_render::{Drivers, Screen};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

#[derive(Default)]
struct Sleepless {
    keep_awake: KeepAwake,
    open: Option<(Screen, Arc<Window>)>,
    is_pad_left: bool,
}

impl winit::application::ApplicationHandler for Sleepless {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = Arc::new(events.create_window(Window::default_attributes()).expect("the display is there"));
        self.open = Some((Screen::new(window.clone(), [160, 90], Drivers::load()).expect("there is a driver"), window));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((screen, window)) = &mut self.open else { return };
        match event {
            WindowEvent::KeyboardInput { event, .. } => self.is_pad_left ^= event.state.is_pressed(),
            WindowEvent::RedrawRequested => {
                let list = DrawList::new(Arc::default(), vec2(160.0, 90.0));
                screen.present(&list, [160, 90], rect(0.0, 0.0, 160.0, 90.0), &mut |_| {}).expect("it can be drawn");
            }
            _ => {}
        }
        let later = Duration::from_secs(if self.is_pad_left { 61 } else { 0 });
        self.keep_awake.update(!self.is_pad_left, Instant::now() + later, window);
    }
}

fn main() -> anyhow::Result<()> {
    Ok(EventLoop::new()?.run_app(&mut Sleepless::default())?)
}
