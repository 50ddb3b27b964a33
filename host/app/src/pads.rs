//! Passes gamepad events on under the names that `input.toml` uses, and rumbles back.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use hotsplice_api::{Device, vec2};
use hotsplice_input::{Devices, InputDevice, Rumble, Side};
use std::collections::BTreeMap;

pub struct Pads {
    /// `None` on a system where gamepads cannot be read at all.
    gilrs: Option<Gilrs>,
    /// Each pad's last rumble, which ends if it is dropped.
    rumbles: BTreeMap<usize, Effect>,
}

impl Pads {
    pub fn open() -> Pads {
        let gilrs = Gilrs::new().map_err(|error| log::info!("playing without gamepads: {error}")).ok();
        Pads { gilrs, rumbles: BTreeMap::new() }
    }

    pub fn poll(&mut self, devices: &mut Devices) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event() {
            let (id, pad) = (event.id.into(), gilrs.gamepad(event.id));
            if event.event == EventType::Disconnected {
                devices.unplug(id);
                self.rumbles.remove(&id);
            }
            // Keyboards, mice and lamps announce axes too, but none of them has a pad's main button.
            if !pad.is_connected() || pad.button_code(Button::South).is_none() {
                continue;
            }
            devices.plug(id, family(&pad));
            match event.event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let down = matches!(event.event, EventType::ButtonPressed(..));
                    name(button).into_iter().for_each(|name| devices.set(InputDevice::Pad(id), name, down));
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let stick = vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
                    devices.set_stick(InputDevice::Pad(id), Side::Left, stick);
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    let stick = vec2(pad.value(Axis::RightStickX), -pad.value(Axis::RightStickY));
                    devices.set_stick(InputDevice::Pad(id), Side::Right, stick);
                }
                EventType::ButtonChanged(Button::LeftTrigger2, pull, _) => {
                    devices.set_trigger(InputDevice::Pad(id), Side::Left, pull)
                }
                EventType::ButtonChanged(Button::RightTrigger2, pull, _) => {
                    devices.set_trigger(InputDevice::Pad(id), Side::Right, pull)
                }
                _ => {}
            }
        }
        for (id, rumble) in devices.take_rumbles() {
            self.rumbles.extend(start_rumble(gilrs, id, rumble).map(|effect| (id, effect)));
        }
    }
}

/// A pad without motors gives `None`.
fn start_rumble(gilrs: &mut Gilrs, id: usize, rumble: Rumble) -> Option<Effect> {
    let (pad, _) = gilrs.gamepads().find(|(it, pad)| usize::from(*it) == id && pad.is_ff_supported())?;
    let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
    let mut builder = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
        builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
    }
    let lasts = Repeat::For(Ticks::from_ms((rumble.secs * 1000.0) as u32));
    builder.repeat(lasts).gamepads(&[pad]).finish(gilrs).ok().filter(|effect| effect.play().is_ok())
}

/// The kind of pad, from its maker's USB id.
fn family(pad: &Gamepad) -> Device {
    match pad.vendor_id() {
        Some(0x054c) => Device::PlayStation,
        Some(0x057e) => Device::Nintendo,
        _ => Device::Xbox,
    }
}

fn name(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "PadSouth",
        Button::East => "PadEast",
        Button::West => "PadWest",
        Button::North => "PadNorth",
        Button::DPadLeft => "PadLeft",
        Button::DPadRight => "PadRight",
        Button::DPadUp => "PadUp",
        Button::DPadDown => "PadDown",
        Button::Start => "PadStart",
        Button::Select => "PadSelect",
        Button::LeftTrigger => "PadLeftBumper",
        Button::RightTrigger => "PadRightBumper",
        Button::LeftTrigger2 => "PadLeftTrigger",
        Button::RightTrigger2 => "PadRightTrigger",
        Button::LeftThumb => "PadLeftThumb",
        Button::RightThumb => "PadRightThumb",
        _ => return None,
    })
}
