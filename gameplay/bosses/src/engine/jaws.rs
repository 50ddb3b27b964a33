//! The Engine's jaws, which snap at a hero who stands in them.

use crate::context::BossContext;
use crate::moves::Move;
use hotsplice_api::prelude::*;

const SNAP_SECS: f32 = 0.12;
/// The jaws stay shut for this long after a bite.
const SHUT_SECS: f32 = 0.4;
/// The angles of the head, in radians.
const OPEN_ANGLE: f32 = 0.46;
const SHUT_ANGLE: f32 = -0.3;

#[derive(Serialize, Deserialize, Default)]
pub struct Jaws {
    /// The time since they began to open.
    bite_secs: Option<f32>,
}

impl Jaws {
    /// A bite goes on beside whatever else the Engine does, unless that is stunned. Returns the angle that it wants
    /// for the head.
    pub fn tick(&mut self, tick: &mut BossContext, mouth: Rect) -> Option<f32> {
        let (warn_secs, before) = (tick.attacks.engine.bite_warn_secs, self.bite_secs);
        let can_bite = tick.fight.is_fighting() && tick.current.kind != Move::Stunned;
        self.bite_secs = match before {
            Some(secs) if secs < warn_secs + SNAP_SECS + SHUT_SECS => Some(secs + tick.room.delta_secs),
            _ => tick.room.heroes.iter().any(|hero| mouth.overlaps(hero.area)).then_some(0.0),
        }
        .filter(|_| can_bite);
        let secs = self.bite_secs?;
        if secs == 0.0 {
            tick.cue("boss_telegraph", mouth.center());
        }
        if secs < warn_secs {
            tick.hints.danger_zones.push(mouth);
            return Some(if secs < warn_secs - SNAP_SECS / 2.0 { OPEN_ANGLE } else { SHUT_ANGLE });
        }
        if before.is_some_and(|before| before < warn_secs) {
            tick.cue("boss_bite", mouth.center());
        }
        if secs < warn_secs + SNAP_SECS {
            tick.add_hitbox(mouth).origin.x = mouth.min.x - 100.0;
        }
        Some(SHUT_ANGLE)
    }
}
