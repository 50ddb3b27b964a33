//! Input: from keys, buttons and sticks, through bindings, to the named actions of one tick.

mod analog;
mod bindings;
pub mod controls;
mod devices;
mod log;
mod messages;
pub mod rebinding;
mod script;
mod touch;
mod typing;
pub mod view;

pub use analog::Side;
pub use bindings::Bindings;
pub use controls::Layout;
pub use devices::{Devices, InputDevice, Mapping};
pub use log::InputLog;
pub use messages::{MAX_MESSAGE_BYTES, Piece};
pub use touch::Fingers;
pub use typing::Typing;

use arrayvec::ArrayString;
use hotsplice_api::{Action, Device, Notices, Pointer, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The lines of `settings.toml`, which include the rebindings.
pub type Settings = BTreeMap<String, hotsplice_api::tuning::Value>;
/// Changes of settings. `None` removes one.
pub type SettingChanges = BTreeMap<String, Option<hotsplice_api::tuning::Value>>;

pub const PLAYERS: usize = 4;
pub const MAX_ACTIONS: usize = 64;
const REPEAT_DELAY_TICKS: u32 = 21;
const REPEAT_TICKS: u32 = 6;

/// All the input of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputFrame {
    pub players: [PlayerInput; PLAYERS],
    pub extras: InputExtras,
}

/// What a tick learns of the outside, beside the actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct InputExtras {
    /// The device that each player last used.
    pub devices: [Device; PLAYERS],
    /// The first player's first control to go down since the last tick, by its [`controls::index`].
    pub control: Option<u8>,
    /// The same for each of the other players.
    pub other_controls: [Option<u8>; PLAYERS - 1],
    pub pointer: PointerInput,
    pub notices: Notices,
    pub fingers: Fingers,
    /// The text for a text field, and what an input method is still composing.
    pub typed: ArrayString<256>,
    pub composing: ArrayString<128>,
    /// The size of a view that follows the window, if it is not the game's own.
    pub view: Option<[u16; 2]>,
    /// A bit for each player in the online game, or 0 offline.
    pub peers: u8,
    /// Each online player's piece of a message.
    pub pieces: [Piece; PLAYERS],
}

impl InputExtras {
    /// The name of a player's first control to go down since the last tick.
    pub fn pressed_control(&self, player: usize) -> Option<&'static str> {
        let index = player.checked_sub(1).map_or(self.control, |other| *self.other_controls.get(other)?);
        controls::names().nth(index?.into())
    }

    /// The same input, without what lasts only one tick.
    pub fn sustained(&self) -> InputExtras {
        let PointerInput { at, inside, held, .. } = self.pointer;
        let pointer = PointerInput { at, inside, held, ..PointerInput::default() };
        let (InputExtras { devices, composing, view, peers, .. }, fingers) = (*self, self.fingers.sustained());
        InputExtras { devices, pointer, fingers, composing, view, peers, ..InputExtras::default() }
    }
}

/// A [`Pointer`] in whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointerInput {
    pub at: [i16; 2],
    pub inside: bool,
    pub moved: bool,
    pub held: bool,
    pub clicked: bool,
    pub right_clicked: bool,
    pub wheel: i8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub player: usize,
    pub strength: f32,
    pub secs: f32,
}

/// The input as a game reads it. Repeats are worked out here, so that the log of a held key stays one entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputState {
    pub frame: InputFrame,
    /// How many players share the machine, if the game has said.
    pub player_count: Option<u8>,
    /// By player and bit: the ticks since each held action was pressed.
    ages: BTreeMap<(usize, u64), u32>,
    inboxes: [messages::Inbox; PLAYERS],
}

impl InputState {
    pub fn advance(&mut self, frame: InputFrame) {
        let before = std::mem::take(&mut self.ages);
        for (slot, player) in frame.players.iter().enumerate().filter(|(_, player)| player.held != 0) {
            for bit in (0..MAX_ACTIONS).map(|n| 1 << n).filter(|bit| player.held & bit != 0) {
                let age = before.get(&(slot, bit)).filter(|_| player.pressed & bit == 0);
                self.ages.insert((slot, bit), age.map_or(0, |age| age.saturating_add(1)));
            }
        }
        self.inboxes.iter_mut().zip(frame.extras.pieces).for_each(|(inbox, piece)| inbox.receive(piece));
        self.frame = frame;
    }

    /// A player's message that this tick has completed. It is empty if there is none.
    pub fn message(&self, player: usize) -> &[u8] {
        self.inboxes.get(player).map_or(&[], messages::Inbox::whole)
    }

    pub fn action(&self, player: usize, bit: u64) -> Action {
        let input = self.frame.players.get(player).copied().unwrap_or_default();
        let [held, pressed, released] = [input.held, input.pressed, input.released].map(|set| set & bit != 0);
        let overdue = self.ages.get(&(player, bit)).and_then(|age| age.checked_sub(REPEAT_DELAY_TICKS));
        let repeats = held && overdue.is_some_and(|ticks| ticks.is_multiple_of(REPEAT_TICKS));
        Action { held, pressed, released, repeated: pressed || repeats, _non_exhaustive: () }
    }

    pub fn pointer(&self) -> Pointer {
        let PointerInput { at: [x, y], inside, moved, held, clicked, right_clicked, wheel } = self.frame.extras.pointer;
        Pointer {
            at: vec2(x.into(), y.into()),
            inside,
            moved,
            held,
            clicked,
            right_clicked,
            wheel: wheel.into(),
            _non_exhaustive: (),
        }
    }
}

/// Each set has a bit for each of the run's [`Actions`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerInput {
    pub held: u64,
    pub pressed: u64,
    pub released: u64,
    /// The left stick, from -127 to 127 on each axis.
    pub stick: [i8; 2],
    pub right_stick: [i8; 2],
    /// The left and right triggers, from 0 to 255.
    pub triggers: [u8; 2],
}

impl PlayerInput {
    /// The next tick's input if nothing is pressed or let go.
    pub fn sustained(self) -> PlayerInput {
        PlayerInput { held: self.held & !self.released, pressed: 0, released: 0, ..self }
    }
}

fn whole_pixels(at: Vec2) -> [i16; 2] {
    [at.x, at.y].map(|part| part.floor() as i16)
}

impl InputFrame {
    pub fn device(&self, player: usize) -> Device {
        self.extras.devices.get(player).copied().unwrap_or_default()
    }

    pub fn triggers(&self, player: usize) -> [f32; 2] {
        self.players.get(player).map_or([0; 2], |input| input.triggers).map(|pull| f32::from(pull) / 255.0)
    }

    pub fn stick(&self, player: usize, side: Side) -> Vec2 {
        let [x, y] =
            self.players.get(player).map_or([0; 2], |it| if side == Side::Left { it.stick } else { it.right_stick });
        let stick = vec2(x.into(), y.into()) / 127.0;
        stick / stick.length().max(1.0)
    }

    /// The next tick's input if nothing is pressed or let go.
    pub fn sustained(&self) -> InputFrame {
        InputFrame { players: self.players.map(PlayerInput::sustained), extras: self.extras.sustained() }
    }
}

/// The names of a run's actions. It only grows, so a recorded bit keeps its meaning when the bindings are edited.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(Arc<Vec<String>>);

impl Actions {
    pub fn with<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<Actions, String> {
        let mut all = self.0.to_vec();
        for name in names {
            if !all.iter().any(|known| known == name) {
                all.push(name.to_owned());
            }
            if all.len() > MAX_ACTIONS {
                return Err(format!("the action `{name}` passes the limit of {MAX_ACTIONS} actions"));
            }
        }
        Ok(Actions(Arc::new(all)))
    }

    pub fn bit(&self, name: &str) -> Option<u64> {
        self.0.iter().position(|known| known == name).and_then(|index| 1_u64.checked_shl(index as u32))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}
