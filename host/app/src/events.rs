//! Passes the window's events on to the program, and to the game's devices.

use crate::frame_loop::{App, IN_BROWSER};
use crate::{keys, text_input};
use hotsplice_api::{Vec2, tuning::Value, vec2};
use hotsplice_input::InputDevice;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window};

/// What a touchpad scrolls for one notch of a wheel.
const NOTCH_PX: f64 = 40.0;

impl App<'_> {
    pub(crate) fn take_event(&mut self, event: WindowEvent) {
        let Some(window) = self.open.as_ref().map(|open| open.window.clone()) else { return };
        // A release always reaches the game, or a key could stay down for ever.
        let taken = self.program.window_event(&window, &event);
        match event {
            WindowEvent::Resized(size) => {
                self.size = size.into();
                // A browser leaves the full screen on Escape, and never starts in it.
                if IN_BROWSER && self.fullscreen && window.fullscreen().is_none() {
                    self.store_fullscreen(false);
                }
            }
            WindowEvent::Occluded(true) if IN_BROWSER => self.change_focus(false),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => self.change_focus(focused),
            WindowEvent::CursorMoved { position, .. } => {
                let (at, is_inside) = self.in_view(position);
                self.devices.point(Some(at).filter(|_| is_inside && !taken));
            }
            WindowEvent::CursorLeft { .. } => self.devices.point(None),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => match phase {
                TouchPhase::Started | TouchPhase::Moved if taken => {}
                TouchPhase::Started | TouchPhase::Moved => self.devices.touch(id, Some(self.in_view(location).0)),
                TouchPhase::Ended | TouchPhase::Cancelled => self.devices.touch(id, None),
            },
            WindowEvent::MouseWheel { delta, .. } if !taken => self.devices.scroll(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(by) => (by.y / NOTCH_PX) as f32,
            }),
            WindowEvent::Ime(event) if !taken => {
                text_input::take_ime(&mut self.devices.typing, &event)
                    .unwrap_or_else(|problem| self.program.report(problem));
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.take_key(&event, taken, &window),
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right | MouseButton::Middle),
                ..
            } if !(state.is_pressed() && taken) => {
                self.devices.set(InputDevice::Keyboard, &format!("Mouse{button:?}"), state.is_pressed());
            }
            _ => {}
        }
    }

    fn change_focus(&mut self, focused: bool) {
        match (std::mem::replace(&mut self.focused, focused), focused) {
            (_, true) => {
                // The layout may have been changed meanwhile.
                keys::ask_display().into_iter().for_each(|layout| self.devices.layout = layout);
                self.pads.mute(false, &mut self.devices);
            }
            (true, false) if self.program.tells_lost_focus() => {
                self.devices.lose_focus();
                self.pads.mute(true, &mut self.devices);
            }
            (_, false) => self.devices.release(InputDevice::Keyboard),
        }
    }

    fn store_fullscreen(&mut self, fullscreen: bool) {
        self.program.change_setting("fullscreen", Value::Flag(fullscreen));
        self.fullscreen = self.program.save_data().flag("fullscreen").unwrap_or(false);
    }

    /// A point of the window in the view's pixels, and whether it is over the view.
    fn in_view(&self, position: PhysicalPosition<f64>) -> (Vec2, bool) {
        let ((area, _), at) = (self.placement(), vec2(position.x as f32, position.y as f32));
        ((at - area.min) * (self.list.main.view.x / area.size().x), area.contains(at))
    }

    fn take_key(&mut self, event: &KeyEvent, taken: bool, window: &Window) {
        if !taken && let Some(typed) = text_input::take_key(&mut self.devices.typing, event, self.modifiers) {
            return typed.unwrap_or_else(|problem| self.program.report(problem));
        }
        keys::learn(&mut self.devices, event);
        let (PhysicalKey::Code(code), false) = (event.physical_key, event.repeat) else { return };
        match event.state.is_pressed().then(|| keys::classify(code, self.modifiers, &self.devices)) {
            Some(keys::Press::ToggleFullscreen) => {
                // Wayland and browsers go on reporting the old state until the change has been made.
                let wanted = window.fullscreen().is_none();
                window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
                self.store_fullscreen(wanted);
            }
            Some(keys::Press::Game) if !taken => self.devices.set(InputDevice::Keyboard, &format!("{code:?}"), true),
            Some(_) => {}
            None => self.devices.set(InputDevice::Keyboard, &format!("{code:?}"), false),
        }
    }
}
