//! What the host holds for one game, and what a call of the game leaves there.

use crate::input::{Bindings, InputState, Layout, Rumble};
use crate::saves::{Profile, SlotWrite, Write};
use crate::{DrawList, Stage};
use hotsplice_api::{Bus, Contact, Mix, Overlap, Sound, Vec2};
use hotsplice_physics::Physics;
use std::collections::BTreeSet;

const MAX_WARNINGS: usize = 256;

/// All that the host holds for one game.
#[derive(Default)]
pub(crate) struct World {
    pub stage: Stage,
    pub physics: Physics,
    pub saves: Profile,
    pub save_version: u32,
    /// The slots that this instance of the game has read whole or written. Reading only a part of one of these, as a
    /// list of slots may, does not put it in doubt.
    pub confirmed_slots: BTreeSet<String>,
    pub input: InputState,
    /// The stage's, with the changes in the settings.
    pub bindings: Bindings,
    /// The player's own, during a call that cannot change the state. Otherwise it is empty.
    pub layout: Layout,
    /// What a restart carries over, during `start`.
    pub progress: Vec<u8>,
    pub output: Output,
    pub readouts: Readouts,
    pub drawing: Option<DrawList>,
    pub warnings: Warnings,
    pub reply: Vec<u8>,
    pub failure: Option<String>,
    // What a call returns is borrowed from these until the next call.
    pub error: String,
    pub bytes: Vec<u8>,
    pub text: String,
    pub overlaps: Vec<Overlap>,
    pub contacts: Vec<Contact>,
}

/// What a tick asks of the outside world. A tick that is only being run again has its output thrown away.
#[derive(Default)]
pub struct Output {
    pub sounds: Vec<SoundRequest>,
    /// By bus.
    pub mixes: [Mix; 4],
    /// Their one-shots end before any of `sounds` begins.
    pub stops: BTreeSet<Bus>,
    pub rumbles: Vec<Rumble>,
    pub saves: Vec<Write>,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundRequest {
    pub path: String,
    pub sound: Sound,
    /// Present for a loop, which lasts as long as every tick asks for it.
    pub loop_key: Option<u64>,
}

/// What a game publishes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readouts {
    pub values: serde_json::Map<String, serde_json::Value>,
    pub trail: Option<Vec2>,
}

impl World {
    pub fn fit_bindings(&mut self) {
        self.bindings = self.stage.assets.bindings.rebound(&self.saves.settings);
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

/// What a game has asked for in vain.
#[derive(Default)]
pub(crate) struct Warnings {
    pub messages: BTreeSet<String>,
    asked: BTreeSet<(String, String)>,
}

impl Warnings {
    /// A game asks again in every frame, and a message searches for a likely name, so each is worded only once.
    pub fn add(&mut self, scope: &str, name: &str, message: impl FnOnce() -> String) {
        if self.asked.len() < MAX_WARNINGS && self.asked.insert((scope.to_owned(), name.to_owned())) {
            self.messages.insert(message());
        }
    }
}
