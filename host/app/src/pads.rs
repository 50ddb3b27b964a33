//! Passes gamepad events on to the game's devices, and rumbles back.

use crate::inverted_axes::inverted_axes;
use crate::pad_mapping::PadMapping;
use crate::rumble::Motors;
use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder, MappingSource};
use hotsplice_api::Device;
use hotsplice_input::{Devices, InputDevice};
use std::collections::BTreeMap;

/// A stick that moves less than this may only be drifting.
const DELIBERATE: f32 = 0.5;

pub struct Pads {
    /// `None` on a system where gamepads cannot be read at all.
    gilrs: Option<Gilrs>,
    mappings: BTreeMap<usize, PadMapping>,
    motors: Motors,
    /// The player is in another window. Linux goes on reporting the pads, which are then meant for that window.
    is_muted: bool,
}

impl Pads {
    pub fn open() -> Pads {
        // The default filters would add a dead zone of their own to the host's.
        let builder =
            GilrsBuilder::new().with_default_filters(false).set_update_state(false).with_force_feedback(false);
        let gilrs = builder.build().map_err(|error| log::info!("playing without gamepads: {error}")).ok();
        Pads { gilrs, mappings: BTreeMap::new(), motors: Motors::default(), is_muted: false }
    }

    pub fn mute(&mut self, is_muted: bool, devices: &mut Devices) {
        self.is_muted = is_muted;
        for mapping in self.mappings.values_mut().filter(|_| is_muted) {
            mapping.sticks = Default::default();
            devices.release(InputDevice::Pad(mapping.id));
        }
    }

    /// Says whether somebody has used a pad.
    pub fn poll(&mut self, devices: &mut Devices) -> bool {
        let (Some(gilrs), mut was_used) = (&mut self.gilrs, false) else { return false };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            let (id, pad) = (event.id.into(), gilrs.gamepad(event.id));
            if event.event == EventType::Disconnected {
                devices.unplug(id);
                self.mappings.remove(&id);
            }
            // Keyboards, mice and lamps announce axes too, but none of them has a pad's main button.
            if self.is_muted || !pad.is_connected() || pad.button_code(Button::South).is_none() {
                continue;
            }
            let mapping = self.mappings.entry(id).or_insert_with(|| mapping_of(&pad));
            devices.plug(id, mapping.family);
            match event.event {
                EventType::ButtonChanged(button, value, code) => {
                    mapping.button(button, value, linux_axis(code), devices)
                }
                EventType::AxisChanged(axis, value, code) => mapping.axis(axis, value, linux_axis(code), devices),
                EventType::ButtonPressed(..) => was_used = true,
                _ => {}
            }
            was_used |= mapping.sticks.iter().any(|stick| stick.length() > DELIBERATE);
        }
        for (id, rumble) in devices.take_rumbles() {
            self.motors.play(gilrs, id, rumble);
        }
        was_used
    }
}

fn mapping_of(pad: &Gamepad) -> PadMapping {
    PadMapping {
        id: pad.id().into(),
        family: family(pad),
        has_driver_names: cfg!(target_os = "linux") && pad.mapping_source() != MappingSource::SdlMappings,
        names_right_stick: pad.axis_code(Axis::RightStickX).is_some(),
        inverted: inverted_axes(std::env::consts::OS, u128::from_be_bytes(pad.uuid())),
        sticks: Default::default(),
    }
}

/// On Linux, a code is the kind of an event in its high half, and the number of the axis or key in its low half.
fn linux_axis(code: Code) -> Option<u16> {
    const EV_ABS: u32 = 3;
    (cfg!(target_os = "linux") && code.into_u32() >> 16 == EV_ABS).then_some(code.into_u32() as u16)
}

/// The kind of pad, from its maker's USB id.
fn family(pad: &Gamepad) -> Device {
    match pad.vendor_id() {
        Some(0x054c) => Device::PlayStation,
        Some(0x057e) => Device::Nintendo,
        _ => Device::Xbox,
    }
}
