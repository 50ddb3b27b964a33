//! Turns what gilrs reports of one pad into the controls of `input.toml`, and corrects what gilrs gets wrong on Linux.

use gilrs::{Axis, Button};
use hotsplice_api::{Device, Vec2};
use hotsplice_input::{Devices, InputDevice, Side};

/// An analog button is down past the first, until it comes back under the second.
const DOWN: f32 = 0.3;
const UP: f32 = 0.2;
/// The numbers of Linux's absolute axes.
const ABS_Z: u16 = 2;
const ABS_RZ: u16 = 5;
const ABS_GAS: u16 = 9;
const ABS_BRAKE: u16 = 10;

/// One pad, with what has to be known to read it.
#[derive(Clone, Copy, Debug)]
pub struct PadMapping {
    pub id: usize,
    pub family: Device,
    /// Gilrs's database lacks the pad, so its controls have only the names that a Linux driver gives them.
    pub has_driver_names: bool,
    /// Without this, the driver reports the right stick on the Z axes, as for an Xbox pad over Bluetooth.
    pub names_right_stick: bool,
    /// The axes that gilrs reports the wrong way round.
    pub inverted: &'static [Axis],
    pub sticks: [Vec2; 2],
}

impl PadMapping {
    /// `value` is from 0 to 1. `linux_axis` is the axis that the button is read from, if there is one.
    pub fn button(&self, button: Button, value: f32, linux_axis: Option<u16>, devices: &mut Devices) {
        let source = InputDevice::Pad(self.id);
        // Some retro pads have their D-pad on the two halves of a stick's axes. Gilrs takes a whole axis for one button.
        let halves = match button {
            Button::DPadLeft | Button::DPadRight => Some(["PadLeft", "PadRight"]),
            Button::DPadUp | Button::DPadDown => Some(["PadUp", "PadDown"]),
            _ => None,
        };
        if let Some([low, high]) = halves.filter(|_| linux_axis.is_some_and(|axis| axis <= ABS_RZ)) {
            devices.set(source, low, value < 0.25);
            return devices.set(source, high, value > 0.75);
        }
        let button = match button {
            // The Xbox drivers report X, which is on the left, with the code of the top button.
            Button::North if self.has_driver_names && self.family == Device::Xbox => Button::West,
            Button::West if self.has_driver_names && self.family == Device::Xbox => Button::North,
            other => other,
        };
        match button {
            Button::LeftTrigger2 => devices.set_trigger(source, Side::Left, value),
            Button::RightTrigger2 => devices.set_trigger(source, Side::Right, value),
            _ => {}
        }
        if let Some(name) = name(button).filter(|_| !(UP..=DOWN).contains(&value)) {
            devices.set(source, name, value > DOWN);
        }
    }

    /// `value` is from -1 to 1, and gilrs has a stick's y point up.
    pub fn axis(&mut self, axis: Axis, value: f32, linux_axis: Option<u16>, devices: &mut Devices) {
        let value = if self.inverted.contains(&axis) { -value } else { value };
        let pull = (value + 1.0) / 2.0;
        let (side, x, y) = match (axis, linux_axis.filter(|_| self.has_driver_names)) {
            (Axis::LeftStickX, _) => (Side::Left, Some(value), None),
            (Axis::LeftStickY, _) => (Side::Left, None, Some(-value)),
            (Axis::RightStickX, _) => (Side::Right, Some(value), None),
            (Axis::RightStickY, _) => (Side::Right, None, Some(-value)),
            (_, Some(ABS_Z)) if !self.names_right_stick => (Side::Right, Some(value), None),
            (_, Some(ABS_RZ)) if !self.names_right_stick => (Side::Right, None, Some(value)),
            (_, Some(ABS_Z | ABS_BRAKE)) => {
                return self.button(Button::LeftTrigger2, at_rest_zero(pull), None, devices);
            }
            (_, Some(ABS_RZ | ABS_GAS)) => {
                return self.button(Button::RightTrigger2, at_rest_zero(pull), None, devices);
            }
            _ => return,
        };
        let stick = &mut self.sticks[side as usize];
        (stick.x, stick.y) = (x.unwrap_or(stick.x), y.unwrap_or(stick.y));
        devices.set_stick(InputDevice::Pad(self.id), side, *stick);
    }
}

/// Gilrs shifts an axis by one step to centre it, which leaves a trigger at rest a little pulled.
fn at_rest_zero(pull: f32) -> f32 {
    if pull < 0.005 { 0.0 } else { pull }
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
