//! What one machine of an online game has for itself, and which calls of the game may see it.

use crate::world::World;
use hotsplice_input::InputState;

/// The place of this machine's player in an online game. No snapshot holds it.
#[derive(Clone, Default)]
pub struct Seat {
    pub player: u8,
    /// This machine's devices, as the first player's.
    pub(crate) input: InputState,
    /// What the game keeps with `set_local_state`.
    pub(crate) state: Vec<u8>,
}

impl Seat {
    pub fn new(player: u8) -> Seat {
        Seat { player, ..Seat::default() }
    }
}

/// The kind of call that the game is in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Access {
    /// A call that may change the state.
    #[default]
    Tick,
    /// `draw` or `watch`.
    Show,
    /// `tick_local`.
    Local,
}

impl World {
    /// Whether the call must come out the same on other machines.
    pub fn is_shared(&self) -> bool {
        self.access == Access::Tick && self.input.frame.extras.peers != 0
    }

    pub fn visible_seat(&self) -> Option<&Seat> {
        self.seat.as_ref().filter(|_| self.access != Access::Tick)
    }

    /// The input that actions and sticks are read from.
    pub fn acting_input(&self) -> &InputState {
        self.seat.as_ref().filter(|_| self.access == Access::Local).map_or(&self.input, |seat| &seat.input)
    }

    /// The input that the pointer, the device in use and the like are read from.
    pub fn machine_input(&self) -> &InputState {
        self.visible_seat().map_or(&self.input, |seat| &seat.input)
    }

    /// The slot whose device and bindings a prompt shows. Online, those are always this machine's.
    pub fn prompted_slot(&self, player: u8) -> usize {
        if self.visible_seat().is_some() { 0 } else { player.into() }
    }

    pub fn refuse_in_local(&self, call: &str) -> Result<(), String> {
        match self.access {
            Access::Local => Err(format!("{call}: `tick_local` cannot change the shared game; use `send_message`")),
            _ => Ok(()),
        }
    }

    pub fn seat_in_local(&mut self, call: &str) -> Result<&mut Seat, String> {
        let seat = self.seat.as_mut().filter(|_| self.access == Access::Local);
        seat.ok_or_else(|| format!("{call}: only `tick_local` may call it"))
    }

    /// Whether the call may change settings. If it may not, that is reported once.
    pub fn owns_settings(&mut self, call: &str) -> bool {
        let is_shared = self.is_shared();
        if is_shared {
            self.warnings.once(&format!("{call}: online, settings can be changed only in `tick_local`"));
        }
        !is_shared
    }
}
