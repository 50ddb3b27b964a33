//! What a boss tells the player in each tick: warnings, targets, and what to do next.

use hotsplice_api::prelude::*;
use hotsplice_common::{CableTargetKind, StoppedBy};

/// The hints of one tick. The boss fills them afresh in each.
#[derive(Serialize, Deserialize, Default)]
pub struct Hints {
    /// The areas that an attack is about to hit.
    pub danger_zones: Vec<Rect>,
    /// The hitboxes that are out, other than the projectiles'.
    pub blows: Vec<Rect>,
    /// The limbs and the weak spot that a blade would hurt.
    pub open_parts: Vec<Rect>,
    /// Where the cue of a blow that can be parried is, the time until that blow lands, and what stops it.
    pub parry_cue: Option<(Vec2, f32, StoppedBy)>,
    pub line: Option<AimedLine>,
    pub cable_targets: Vec<(Vec2, CableTargetKind)>,
    /// The points that the player should throw or shoot at.
    pub throw_targets: Vec<Vec2>,
    pub suggestion: Suggestion,
    /// The point that the suggestion is about.
    pub point: Vec2,
}

/// The line that a dive or a cast is about to follow.
#[derive(Serialize, Deserialize, Clone, Copy)]
pub struct AimedLine {
    pub from: Vec2,
    pub to: Vec2,
    /// How much of the warning has passed, from 0 to 1.
    pub share: f32,
    pub secs_left: f32,
}

/// What the player should do now. The HUD's advice and the bot both follow it.
#[derive(Serialize, Deserialize, Clone, Copy, Default, PartialEq)]
pub enum Suggestion {
    /// Nothing needs doing.
    #[default]
    Wait,
    /// Run to the point.
    Run,
    /// Fire the cable at a hook.
    Hook,
    /// Pull a loose part off with the cable.
    Pull,
    /// Attack with the blade.
    Strike,
    /// Throw an enemy at the point.
    Throw,
    /// Shoot at the point.
    Shoot,
    /// Discharge into the point.
    Discharge,
    /// Hang from a hook, clear of the floor.
    Hang,
}

impl Suggestion {
    /// The value of the readout `boss.want`.
    pub fn name(self) -> &'static str {
        match self {
            Suggestion::Wait => "wait",
            Suggestion::Run => "run",
            Suggestion::Hook => "hook",
            Suggestion::Pull => "pull",
            Suggestion::Strike => "strike",
            Suggestion::Throw => "throw",
            Suggestion::Shoot => "shoot",
            Suggestion::Discharge => "discharge",
            Suggestion::Hang => "hang",
        }
    }
}
