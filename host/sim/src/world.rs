//! What the host holds for one game, and what a call of the game leaves there.

use crate::Environment;
use crate::saves::{SaveData, SlotWrite, Write};
use crate::seat::{Access, Seat};
use hotsplice_api::boundary::OnlineRequest;
use hotsplice_api::{Contact, Overlap, Rect, Vec2, ViewFit};
use hotsplice_frame::DrawList;
use hotsplice_input::{Bindings, InputState, Layout, Rumble};
use hotsplice_physics::Physics;
use std::collections::BTreeSet;

/// All that the host holds for one game.
#[derive(Default)]
pub(crate) struct World {
    pub environment: Environment,
    pub physics: Physics,
    pub saves: SaveData,
    pub save_version: u32,
    /// The game's own view, and how that follows the window.
    pub view: (Vec2, ViewFit),
    /// The slots that this instance of the game has read whole or written. Reading only a part of one of these, as a
    /// list of slots may, does not put it in doubt.
    pub confirmed_slots: BTreeSet<String>,
    pub input: InputState,
    pub seat: Option<Seat>,
    pub access: Access,
    /// The environment's, with the changes in the settings.
    pub bindings: Bindings,
    /// The player's own, during a call that cannot change the state. Otherwise it is empty.
    pub layout: Layout,
    /// What a restart carries over, during `start`.
    pub progress: Vec<u8>,
    pub output: Output,
    pub readouts: Readouts,
    pub drawing: Option<DrawList>,
    /// Warnings about what the game has asked for and not got.
    pub warnings: hotsplice_report::Reports,
    /// The message of a panic in the physics, which fails the game's call even if the game ignores the error.
    pub physics_panic: Option<String>,
    // What a query returns is borrowed from these until the next call.
    pub overlaps: Vec<Overlap>,
    pub contacts: Vec<Contact>,
}

/// What a tick asks of the outside world. A tick that is only being run again has its output thrown away.
#[derive(Default)]
pub struct Output {
    pub sounds: hotsplice_frame::Sounds,
    pub rumbles: Vec<Rumble>,
    pub saves: Vec<Write>,
    pub quit: bool,
    /// The area of the view in which a text field is open.
    pub text_field: Option<Rect>,
    /// Whether the game read the input of a player but the first.
    pub reads_other_players: bool,
    pub online_request: Option<OnlineRequest>,
    /// The messages that `tick_local` has sent.
    pub messages: Vec<Vec<u8>>,
    /// Whether `tick_local` has kept its input from the shared game.
    pub withholds_input: bool,
}

/// What a game publishes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readouts {
    pub values: serde_json::Map<String, serde_json::Value>,
    pub trail: Option<Vec2>,
}

impl World {
    /// The size of the view in the last tick.
    pub fn view(&self) -> Vec2 {
        hotsplice_input::view::of_tick(self.view.0, self.view.1, self.machine_input().frame.extras.view)
    }

    /// A call that other machines make too sees no rebinding.
    pub fn visible_bindings(&self) -> &Bindings {
        if self.is_shared() { &self.environment.assets.bindings } else { &self.bindings }
    }

    pub fn default_bindings(&self) -> Bindings {
        self.environment.assets.bindings.for_players(self.input.player_count)
    }

    pub fn fit_bindings(&mut self) {
        self.bindings = self.default_bindings().rebound(&self.saves.settings);
    }

    /// Only a tick's last write of a slot or setting goes out, and a setting only if it differs.
    pub fn write(&mut self, mut write: Write) {
        if matches!(&write, Write::Setting(key, value) if self.saves.settings.get(key) == value.as_ref()) {
            return;
        }
        self.saves.apply(&write);
        if let Write::Slot(SlotWrite { slot, .. }) = &write {
            self.confirmed_slots.insert(slot.clone());
        }
        self.output.saves.retain(|earlier| !write.absorb(earlier));
        self.output.saves.push(write);
    }
}
