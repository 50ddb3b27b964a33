//! The state of the cable. The module `cable` has the behaviour.

use crate::pendulum::Pendulum;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, AttachedCable, CableTargetKind};
use hotsplice_kit::Timer;

/// A reel or a pull is stuck once it has got no nearer for this long.
const STALL_SECS: f32 = 0.15;

#[derive(Serialize, Deserialize, Default)]
pub struct Cable {
    pub state: CableState,
    /// The target that a press would fire the cable at.
    pub reticle: Option<Reticle>,
    /// The position of the cable's far end.
    pub tip: Vec2,
    pub previous_tip: Vec2,
    /// The time since `state` last changed.
    pub secs: f32,
    /// Runs while a discharge travels down the cable.
    pub electrified: Timer,
    /// The time since the cable was fired.
    pub fired_secs: f32,
    /// The least distance to the target so far. `stalled_secs` is the time since it last fell.
    pub nearest_px: f32,
    pub stalled_secs: f32,
    /// The anchor that the hero has just left. Aim assist skips it for a moment, so that the next press picks the next.
    pub ignored_anchor: Option<ActorId>,
    pub ignoring_anchor: Timer,
    /// Runs while a cable that was cut cannot be fired.
    pub cut: Timer,
    /// An enemy that a module will pull in by itself, and the time until then.
    pub fetch: Option<(ActorId, f32)>,
    /// The point that the chain module's cable has jumped to. It is drawn while `chained` runs.
    pub chained_to: Vec2,
    pub chained: Timer,
    /// The live module's attack, which lasts for one cast.
    pub attack_id: u32,
}

#[derive(Serialize, Deserialize, Default)]
pub enum CableState {
    #[default]
    Stowed,
    /// The cable has been fired. With no `actor` to attach to, it flies to `goal` and comes back.
    Flying {
        actor: Option<ActorId>,
        goal: Vec2,
        charged: bool,
    },
    Returning,
    Reeling {
        actor: ActorId,
        kind: CableTargetKind,
    },
    Swinging {
        actor: ActorId,
        kind: CableTargetKind,
        pendulum: Pendulum,
    },
    Towed {
        actor: ActorId,
    },
    Pulling {
        actor: ActorId,
    },
    Holding {
        actor: ActorId,
    },
    /// The cable is briefly attached, to pull a handle or to discharge.
    Taut {
        actor: ActorId,
    },
}

/// The marker on the target that aim assist has picked.
#[derive(Serialize, Deserialize)]
pub struct Reticle {
    pub actor: ActorId,
    pub at: Vec2,
    pub previous: Vec2,
    pub label: String,
    pub secs: f32,
}

impl Cable {
    pub fn is_ignoring(&self, actor: ActorId) -> bool {
        self.ignoring_anchor.is_running() && self.ignored_anchor == Some(actor)
    }

    pub fn attached_to(&self) -> Option<ActorId> {
        match self.state {
            CableState::Stowed | CableState::Returning => None,
            CableState::Flying { actor, .. } => actor,
            CableState::Reeling { actor, .. }
            | CableState::Swinging { actor, .. }
            | CableState::Towed { actor }
            | CableState::Pulling { actor }
            | CableState::Holding { actor }
            | CableState::Taut { actor } => Some(actor),
        }
    }

    /// What the other actors can see of the cable, once it has reached its target.
    pub fn attachment(&self) -> Option<AttachedCable> {
        let to = self.attached_to().filter(|_| !matches!(self.state, CableState::Flying { .. }))?;
        let is_swinging = matches!(self.state, CableState::Swinging { .. });
        Some(AttachedCable { to, tip: self.tip, secs: self.fired_secs, is_swinging })
    }

    pub fn change(&mut self, state: CableState) -> CableState {
        (self.secs, self.nearest_px, self.stalled_secs) = (0.0, f32::MAX, 0.0);
        std::mem::replace(&mut self.state, state)
    }

    pub fn is_stuck(&mut self, distance: f32, secs: f32) -> bool {
        self.stalled_secs = if distance < self.nearest_px - 0.5 { 0.0 } else { self.stalled_secs + secs };
        self.nearest_px = self.nearest_px.min(distance);
        self.stalled_secs > STALL_SECS
    }
}

impl CableState {
    pub fn lets_bodies_block(&self) -> bool {
        !matches!(self, CableState::Reeling { .. } | CableState::Swinging { .. } | CableState::Towed { .. })
    }
}
