//! What peers send each other, and its limits. Nothing here names a file or holds code.

use crate::Fingerprint;
use anyhow::{Result, ensure};
use bincode::Options;
use hotsplice_input::{InputState, MAX_ACTIONS, PLAYERS};
use hotsplice_sim::Snapshot;
use hotsplice_sim::saves::{SaveData, Slots};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

/// The most that one message may be, as it is sent and once it is unpacked.
pub const MAX_PACKED_BYTES: usize = 16 << 20;
const MAX_MESSAGE_BYTES: usize = 32 << 20;
/// Over a year of play.
const MAX_TICK: u64 = 1 << 31;
pub const MAX_HASHES: usize = 256;
const MAX_TEXT_CHARS: usize = 400;
const ZSTD_LEVEL: i32 = 3;

/// It arrives once and in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// A guest's first message.
    Hello(Fingerprint),
    /// From the host, whenever a player joins or leaves, or the game is edited.
    Begin(Box<Epoch>),
    /// From a guest: the hashes of its confirmed ticks, from `first_tick` on.
    Hashes { epoch: u32, first_tick: u64, hashes: Vec<u64> },
    /// The sender's state after the first tick that differed. It is empty if that is no longer held.
    Desync { tick: u64, state: Vec<u8> },
    /// A datagram that is too large to travel as one.
    Datagram(Datagram),
}

/// A stretch of play with the same players and the same game, and the moment that it begins at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Epoch {
    pub number: u32,
    /// A bit for each player.
    pub peers: u8,
    /// The player that the receiver is.
    pub player: u8,
    pub fingerprint: Fingerprint,
    pub seed: u64,
    pub start_values: BTreeMap<String, String>,
    pub actions: Vec<String>,
    pub moment: Moment,
}

/// A snapshot without the settings or the devices of the machine that took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub tick: u64,
    pub state: Vec<u8>,
    pub physics: Vec<u8>,
    slots: Slots,
    understood: BTreeSet<String>,
    input: InputState,
}

impl Moment {
    pub fn new(Snapshot { tick, state, physics, saves, mut input }: Snapshot, peers: u8) -> Moment {
        input.frame.extras = hotsplice_input::InputExtras { peers, ..Default::default() };
        Moment { tick, state, physics, slots: saves.slots, understood: saves.understood, input }
    }

    pub fn snapshot(&self) -> Snapshot {
        let Moment { tick, state, physics, slots, understood, input } = self.clone();
        Snapshot { tick, state, physics, saves: SaveData { slots, understood, ..SaveData::default() }, input }
    }
}

/// A packet of the rollback library. It may be lost, doubled or late. Guests reach each other through the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Datagram {
    pub epoch: u32,
    pub from: u8,
    pub to: u8,
    pub body: Vec<u8>,
}

fn format() -> impl Options {
    bincode::options().with_limit(MAX_MESSAGE_BYTES as u64)
}

impl Datagram {
    pub fn encode(&self) -> Vec<u8> {
        format().serialize(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Datagram> {
        format().deserialize(bytes).ok()
    }
}

impl Message {
    pub fn encode(&self) -> Result<Vec<u8>> {
        let packed = format().serialize(self).ok().map(|bytes| zstd::bulk::compress(&bytes, ZSTD_LEVEL)).transpose()?;
        packed.filter(|packed| packed.len() <= MAX_PACKED_BYTES).ok_or_else(|| {
            anyhow::anyhow!("the game's state and saves are over the limit of {} MiB", MAX_MESSAGE_BYTES >> 20)
        })
    }

    pub fn decode(packed: &[u8]) -> Result<Message> {
        let mut bytes = Vec::new();
        zstd::Decoder::new(packed)?.take(MAX_MESSAGE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_MESSAGE_BYTES, "it is over the limit of {} MiB", MAX_MESSAGE_BYTES >> 20);
        let message = format().deserialize(&bytes)?;
        let is_in_range = match &message {
            Message::Begin(epoch) => {
                let is_guest = (1..PLAYERS as u8).contains(&epoch.player) && epoch.peers >> epoch.player & 1 != 0;
                let has_host = epoch.peers & 1 != 0 && epoch.peers >> PLAYERS == 0;
                let is_count = epoch.moment.input.player_count.is_none_or(|count| (1..=PLAYERS as u8).contains(&count));
                is_guest && has_host && is_count && epoch.moment.tick < MAX_TICK && epoch.actions.len() <= MAX_ACTIONS
            }
            Message::Hashes { first_tick, hashes, .. } => *first_tick < MAX_TICK && hashes.len() <= MAX_HASHES,
            Message::Hello(_) | Message::Desync { .. } | Message::Datagram(_) => true,
        };
        ensure!(is_in_range, "a number in it is out of range");
        Ok(message)
    }
}

/// Text that another machine had a part in, made short and safe for a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(MAX_TEXT_CHARS).collect()
}
