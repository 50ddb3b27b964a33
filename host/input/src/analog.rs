//! The sticks and triggers of one pad.

use crate::PlayerInput;
use hotsplice_api::Vec2;
use serde::Deserialize;

const DEAD_ZONE: f32 = 0.2;
/// A stick counts as a button past the first, until it comes back inside the second.
pub const DOWN: f32 = 0.5;
const UP: f32 = 0.3;

/// One of a pad's two sticks or two triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Default)]
pub struct Analog {
    pub sticks: [Vec2; 2],
    pub triggers: [f32; 2],
}

impl Analog {
    /// Fills each stick and trigger of a player that is still at rest, so that an idle pad cannot cancel another.
    pub fn add_to(&self, player: &mut PlayerInput) {
        for (into, stick) in [&mut player.stick, &mut player.right_stick].into_iter().zip(self.sticks) {
            if *into == [0; 2] {
                *into = [stick.x, stick.y].map(|part| (part * 127.0).round() as i8);
            }
        }
        for (into, pull) in player.triggers.iter_mut().zip(self.triggers) {
            *into = (*into).max((pull * 255.0).round() as u8);
        }
    }
}

/// A real stick as a game reads it.
pub fn past_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalized() * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}

/// The controls that a stick at this position certainly holds or certainly does not.
pub fn as_buttons(side: Side, stick: Vec2) -> impl Iterator<Item = (String, bool)> {
    let name = if side == Side::Left { "PadStick" } else { "PadRightStick" };
    let ways = [("Left", -stick.x), ("Right", stick.x), ("Up", -stick.y), ("Down", stick.y)];
    let certain = ways.into_iter().filter(|(_, push)| !(UP..=DOWN).contains(push));
    certain.map(move |(way, push)| (format!("{name}{way}"), push > DOWN))
}
