//! Input from a script, such as `drive`, a scenario or a test. It goes through [`Devices`] as a player's does.

use crate::analog::{self, Side};
use crate::{Devices, InputDevice, PLAYERS};
use hotsplice_api::Vec2;

const BUTTONS: [(&str, &str); 3] = [("left", "MouseLeft"), ("right", "MouseRight"), ("middle", "MouseMiddle")];

/// The pad of a player who is counted from 1, as in `input.toml`.
fn pad_of(player: usize) -> Result<InputDevice, String> {
    let slot = player.checked_sub(1).filter(|&slot| slot < PLAYERS);
    slot.map(InputDevice::ScriptedPad).ok_or_else(|| format!("the player is {player}; it must be 1 to {PLAYERS}"))
}

impl Devices {
    /// Holds a stick of a player, counted from 1. The game reads this very position, with no dead zone.
    pub fn hold_stick(&mut self, player: usize, side: Side, stick: Vec2) -> Result<(), String> {
        if !(stick.x.abs() <= 1.0 && stick.y.abs() <= 1.0) {
            return Err(format!("the stick is at {}, {}; x and y must each be -1 to 1", stick.x, stick.y));
        }
        pad_of(player).map(|pad| self.set_stick(pad, side, stick))
    }

    /// Holds a trigger of a player, counted from 1. Past half way it is also down as a button.
    pub fn hold_trigger(&mut self, player: usize, side: Side, pull: f32) -> Result<(), String> {
        if !(0.0..=1.0).contains(&pull) {
            return Err(format!("the trigger is at {pull}; it must be 0 to 1"));
        }
        let pad = pad_of(player)?;
        self.set_trigger(pad, side, pull);
        self.set(pad, &format!("Pad{side:?}Trigger"), pull > analog::DOWN);
        Ok(())
    }

    /// Moves the pointer in the view, and holds exactly these of its buttons: `left`, `right` and `middle`.
    pub fn hold_pointer(&mut self, at: Vec2, buttons: &[String]) -> Result<(), String> {
        if let Some(unknown) = buttons.iter().find(|button| !BUTTONS.iter().any(|(name, _)| name == button)) {
            return Err(format!("there is no button `{unknown}`; the buttons are left, right and middle"));
        }
        self.point(Some(at));
        for (name, control) in BUTTONS {
            self.set(InputDevice::Keyboard, control, buttons.iter().any(|button| button == name));
        }
        Ok(())
    }
}
