//! Passes gamepad events on under the names that `input.toml` uses.

use gilrs::{Axis, Button, EventType, Gilrs};
use hotsplice_api::vec2;
use hotsplice_sim::input::{Device, Devices};

/// Empty on a system where gamepads cannot be read at all.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Pads {
        Pads(Gilrs::new().map_err(|error| eprintln!("playing without gamepads: {error}")).ok())
    }

    pub fn poll(&mut self, devices: &mut Devices) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            let (device, pad) = (Device::Pad(event.id.into()), gilrs.gamepad(event.id));
            match event.event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let down = matches!(event.event, EventType::ButtonPressed(..));
                    name(button).into_iter().for_each(|name| devices.set(device, name, down));
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    devices.set_stick(device, vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)));
                }
                EventType::Disconnected => devices.release(device),
                _ => {}
            }
        }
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
