//! Gathers what devices report between ticks, and deals it out so that every edge reaches exactly one tick.

use super::{InputFrame, PLAYERS};
use crate::{Stage, suggestion};
use hotsplice_api::Vec2;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const DEAD_ZONE: f32 = 0.2;
/// A stick counts as a button past the first, until it comes back inside the second.
const STICK_DOWN: f32 = 0.5;
const STICK_UP: f32 = 0.3;
/// Changes that wait for a tick. More than this means that nothing is ticking, and the oldest go.
const MAX_WAITING: usize = 64;

/// Each device has its own set of held controls, so an idle one cannot cancel another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// And the mouse.
    Keyboard,
    Pad(usize),
    /// A test's keyboard and pad, which play as the first player.
    Injected,
    /// Its controls are the names of the first player's actions.
    Script,
}

#[derive(Clone, Default)]
pub struct Devices {
    down: BTreeSet<(Device, String)>,
    sticks: BTreeMap<Device, Vec2>,
    /// The pad in each player slot. A pad takes the first free one when it is first used.
    pads: [Option<usize>; PLAYERS],
    /// What was down after each change that no tick has seen yet.
    waiting: VecDeque<BTreeSet<(Device, String)>>,
    /// The actions that were down when the last tick ended.
    held: [u64; PLAYERS],
}

impl Devices {
    /// A key or button, named as in `input.toml`, went down or came up.
    pub fn set(&mut self, device: Device, control: &str, down: bool) {
        let key = (device, control.to_owned());
        if if down { self.down.insert(key) } else { self.down.remove(&key) } {
            if let Device::Pad(pad) = device
                && !self.pads.contains(&Some(pad))
                && let Some(free) = self.pads.iter_mut().find(|slot| slot.is_none())
            {
                *free = Some(pad);
            }
            self.changed();
        }
    }

    /// A pad's left stick moved. Its y points down.
    pub fn set_stick(&mut self, device: Device, stick: Vec2) {
        let stick = if stick.is_finite() { stick } else { Vec2::ZERO };
        let reach = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        self.sticks.insert(device, stick.normalized() * reach);
        let ways = [("Left", -stick.x), ("Right", stick.x), ("Up", -stick.y), ("Down", stick.y)];
        for (way, push) in ways.into_iter().filter(|(_, push)| !(STICK_UP..=STICK_DOWN).contains(push)) {
            self.set(device, &format!("PadStick{way}"), push > STICK_DOWN);
        }
    }

    /// Lets go of all that a device holds, as when the window loses focus or a pad is unplugged.
    pub fn release(&mut self, device: Device) {
        self.down.retain(|(holder, _)| *holder != device);
        self.sticks.remove(&device);
        self.pads.iter_mut().filter(|slot| slot.map(Device::Pad) == Some(device)).for_each(|slot| *slot = None);
        self.changed();
    }

    /// Holds exactly these actions from now on.
    pub fn hold(&mut self, actions: &[String], stage: &Stage) -> Result<(), String> {
        if let Some(unknown) = actions.iter().find(|action| stage.actions.bit(action).is_none()) {
            let (hint, known) = (suggestion(unknown, stage.actions.iter()), stage.actions.iter().collect::<Vec<_>>());
            return Err(format!("there is no action `{unknown}`{hint}; the actions are {}", known.join(", ")));
        }
        self.down.retain(|(holder, _)| *holder != Device::Script);
        self.down.extend(actions.iter().map(|action| (Device::Script, action.clone())));
        self.changed();
        Ok(())
    }

    /// Forgets the edges so far, and goes on as if `last` had been the last tick's input.
    pub fn follow(&mut self, last: &InputFrame) {
        self.waiting.clear();
        self.held = last.sustained().players.map(|player| player.held);
    }

    /// The input of the next tick. An action's second press or release waits for the tick after.
    pub fn next_frame(&mut self, stage: &Stage) -> InputFrame {
        let mut frame = InputFrame::default();
        loop {
            let now = self.actions(self.waiting.front().unwrap_or(&self.down), stage);
            let edges = |slot: usize| (now[slot] & !self.held[slot], self.held[slot] & !now[slot]);
            // A press after a release waits too, so that `released` always means that it is now up.
            let repeats = |slot: usize| (edges(slot).0 | edges(slot).1) & frame.players[slot].released != 0;
            if (0..PLAYERS).any(repeats) {
                break;
            }
            for (slot, player) in frame.players.iter_mut().enumerate() {
                player.pressed |= edges(slot).0;
                player.released |= edges(slot).1;
            }
            self.held = now;
            if self.waiting.pop_front().is_none() {
                break;
            }
        }
        for (slot, player) in frame.players.iter_mut().enumerate() {
            player.held = self.held[slot] | player.pressed;
            let sticks = self.sticks.iter().filter(|(device, _)| self.slot(**device) == Some(slot));
            let stick = sticks.map(|(_, stick)| *stick).find(|stick| *stick != Vec2::ZERO).unwrap_or_default();
            player.stick = [stick.x, stick.y].map(|part| (part * 127.0).round() as i8);
        }
        frame
    }

    fn changed(&mut self) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.down.clone());
    }

    fn slot(&self, device: Device) -> Option<usize> {
        if let Device::Pad(pad) = device { self.pads.iter().position(|slot| *slot == Some(pad)) } else { Some(0) }
    }

    fn actions(&self, down: &BTreeSet<(Device, String)>, stage: &Stage) -> [u64; PLAYERS] {
        let mut held = [0; PLAYERS];
        let mut hold = |slot: Option<usize>, action: &str| {
            slot.into_iter().for_each(|slot| held[slot] |= stage.actions.bit(action).unwrap_or(0));
        };
        for (device, control) in down {
            let bound = stage.assets.bindings.bound_to(control);
            match device {
                Device::Script => hold(Some(0), control),
                // Every pad has the same bindings, and acts for the slot that it is in.
                Device::Pad(_) => bound.for_each(|(_, action)| hold(self.slot(*device), action)),
                Device::Keyboard | Device::Injected => bound.for_each(|(player, action)| hold(Some(player), action)),
            }
        }
        held
    }
}
