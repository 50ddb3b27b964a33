//! Attacks as data, and one attack in progress. The hero, enemies and bosses all use these.

use crate::{ActorId, DamageKind, Hitbox, Team};
use hotsplice_api::prelude::*;

/// Allows for rounding when ticks are added up from seconds.
const EPSILON_TICKS: f32 = 1e-3;
/// A thrown enemy deals its full impact at this approach speed, in px/s, and in proportion at any other.
const FULL_IMPACT_SPEED: f32 = 500.0;

tuning! {
    pub struct Attack {
        wind_up_ticks: u32 = 1..=240,
        active_ticks: u32 = 1..=600,
        recovery_ticks: u32 = 1..=240,
        /// How far into the recovery another move can cancel the attack.
        cancel_ticks: u32 = 0..=240,
        hitboxes: Vec<HitboxShape>,
        /// The attacker's velocity when the active phase begins, in px/s, for an attacker facing right.
        lunge: Vec2 = -1000..=1000,
        /// The health that the victim loses. The hero has about 5, and enemies have 20 to 150.
        damage: u32 = 0..=1000,
        /// Stagger damage. An enemy staggers when its total reaches the enemy's `poise`.
        stagger: u32 = 0..=1000,
        /// The victim's velocity, in px/s, after a hit to the right.
        knockback: Vec2 = -1000..=1000,
        hit_stop_ticks: u32 = 0..=30,
        /// The least defence that stops it.
        #[default(StoppedBy::Guard)]
        stopped_by: StoppedBy,
    }

    /// The least defence that stops a blow from the front. A parry stops whatever a held guard does.
    #[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
    pub enum StoppedBy { Guard, Parry, Nothing }

    /// A hitbox relative to the feet of an attacker facing right. `x` and `y` each hold the two ends of a range.
    pub struct HitboxShape {
        x: Vec2 = -1000..=1000,
        y: Vec2 = -1000..=1000,
    }

    /// What a hit does to its victim. The fields mean the same as those of [`Attack`].
    #[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
    pub struct Impact {
        damage: u32 = 0..=1000,
        stagger: u32 = 0..=1000,
        /// The victim's velocity, in px/s, after a hit to the right.
        knockback: Vec2 = -1000..=1000,
        hit_stop_ticks: u32 = 0..=30,
    }
}

impl Impact {
    /// The impact of a thrown enemy that approaches at `speed`.
    pub fn at_speed(self, speed: f32) -> Impact {
        let [damage, stagger] =
            [self.damage, self.stagger].map(|full| (full as f32 * speed.max(0.0) / FULL_IMPACT_SPEED).round() as u32);
        Impact { damage, stagger, ..self }
    }
}

impl Attack {
    pub fn impact(&self) -> Impact {
        let Attack { damage, stagger, knockback, hit_stop_ticks, .. } = *self;
        Impact { damage, stagger, knockback, hit_stop_ticks }
    }
}

impl HitboxShape {
    /// The hitbox in room pixels. Facing left mirrors it horizontally.
    pub fn at(&self, feet: Vec2, facing: f32) -> Rect {
        let (near, far) = (self.x.x * facing, self.x.y * facing);
        Rect { min: vec2(near.min(far), self.y.x.min(self.y.y)), max: vec2(near.max(far), self.y.x.max(self.y.y)) }
            .moved(feet)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AttackPhase {
    WindUp,
    Active,
    Recovery,
    Over,
}

/// An attack in progress. It holds only the attack's name and a time, so an edit of the tuning shows in mid-swing.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Strike<Name> {
    pub name: Name,
    /// A number that the attacker changes for every attack. An attack hits each victim once.
    pub attack_id: u32,
    /// The game time since the attack began, in ticks. It is fractional at a lower game speed.
    ticks: f32,
}

impl<Name> Strike<Name> {
    pub fn new(name: Name, attack_id: u32) -> Strike<Name> {
        Strike { name, attack_id, ticks: 0.0 }
    }

    /// Lets time pass, and returns the phase that the attack has just entered, if any.
    pub fn advance(&mut self, attack: &Attack, secs: f32) -> Option<AttackPhase> {
        let was = self.phase(attack);
        self.ticks += secs / TICK_SECS;
        Some(self.phase(attack)).filter(|now| *now != was)
    }

    pub fn phase(&self, attack: &Attack) -> AttackPhase {
        self.progress(attack).0
    }

    /// The phase, and how much of it has passed, from 0 to 1.
    pub fn progress(&self, attack: &Attack) -> (AttackPhase, f32) {
        let mut ticks = self.ticks + EPSILON_TICKS;
        let lengths = [attack.wind_up_ticks, attack.active_ticks, attack.recovery_ticks];
        for (phase, length) in
            [AttackPhase::WindUp, AttackPhase::Active, AttackPhase::Recovery].into_iter().zip(lengths)
        {
            if ticks < length as f32 {
                return (phase, ticks / length as f32);
            }
            ticks -= length as f32;
        }
        (AttackPhase::Over, 1.0)
    }

    /// The time until the active phase or the recovery begins. It is 0 from then on.
    pub fn secs_until(&self, attack: &Attack, phase: AttackPhase) -> f32 {
        let start = attack.wind_up_ticks + if phase > AttackPhase::Active { attack.active_ticks } else { 0 };
        (start as f32 - self.ticks).max(0.0) * TICK_SECS
    }

    pub fn can_cancel(&self, attack: &Attack) -> bool {
        self.ticks + EPSILON_TICKS >= (attack.wind_up_ticks + attack.active_ticks + attack.cancel_ticks) as f32
    }

    /// The attack's hitboxes. There are none outside the active phase.
    pub fn hitboxes(&self, attack: &Attack, from: ActorId, team: Team, feet: Vec2, facing: f32) -> Vec<Hitbox> {
        let hitbox = |shape: &HitboxShape| Hitbox {
            origin: feet,
            facing,
            stopped_by: attack.stopped_by,
            ..Hitbox::new(from, self.attack_id, team, DamageKind::Blade, shape.at(feet, facing), attack.impact())
        };
        if self.phase(attack) == AttackPhase::Active {
            attack.hitboxes.iter().map(hitbox).collect()
        } else {
            Vec::new()
        }
    }
}
