//! What the hero's hands are doing. The module `combat` has the behaviour.

use crate::attack::HeroAttack;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, DamageKind, Impact, Strike};

#[derive(Serialize, Deserialize, Default)]
pub enum CombatState {
    #[default]
    None,
    Strike(Strike<HeroAttack>),
    Guard,
    Repair {
        secs: f32,
    },
    /// Knocked back, with no control.
    Staggered {
        secs: f32,
    },
}

/// The hero's attack counters, and the hits that are waiting to be dealt.
#[derive(Serialize, Deserialize, Default)]
pub struct Weapon {
    /// Changes with every attack, so that each hits a victim only once.
    pub attack_id: u32,
    /// How many guards in a row have come too soon after the one before.
    pub mashes: u32,
    /// Hits that go straight to one victim when the hero next adds its colliders: a kick, a riposte or a discharge.
    pub queued_hits: Vec<(ActorId, DamageKind, Impact)>,
}

impl Weapon {
    pub fn queue_hit(&mut self, victim: ActorId, kind: DamageKind, impact: Impact) {
        self.queued_hits.push((victim, kind, impact));
    }

    pub fn next_attack_id(&mut self) -> u32 {
        self.attack_id = self.attack_id.wrapping_add(1);
        self.attack_id
    }
}
