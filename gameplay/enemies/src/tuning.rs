//! The enemies' tuning: `assets/tuning/machines.toml`. Speeds are in px/s.

use hotsplice_api::prelude::*;
use hotsplice_common::{Attack, Impact};

tuning! {
    pub struct EnemiesTuning {
        /// How many enemies may attack at once.
        most_attackers: u32 = 1..=50,
        /// The least time between the starts of two attacks.
        turn_gap_secs: f32 = 0..=3,
        /// How much further off an enemy stands while it waits for its turn.
        hang_back_px: f32 = 0..=200,
        /// An enemy notices the hero behind it within this distance.
        hearing_px: f32 = 0..=400,
        /// An enemy gives up a chase this long after losing sight of the hero.
        memory_secs: f32 = 0.1..=20,
        /// How long an idle enemy pauses at each end of its walk.
        pause_secs: f32 = 0..=10,
        /// How long an enemy waits before attacking, after it notices the hero or recovers from a hit.
        recover_secs: f32 = 0..=3,
        flinch_secs: f32 = 0.02..=1,
        stun_secs: f32 = 0..=10,
        /// For this long after a stun has begun, another discharge does not stun.
        #[default(0.0)]
        stun_proof_secs: f32 = 0..=30,
        /// A blade that ends a stun rouses the enemy. It attacks at once, and for this long no blade interrupts it.
        #[default(0.0)]
        roused_secs: f32 = 0..=10,
        /// The stagger damage that drains away in a second.
        poise_recovery: f32 = 0..=100,
        flash_secs: f32 = 0..=0.5,
        warp_secs: f32 = 0.05..=3,
        dying_secs: f32 = 0.05..=3,
        respawn_secs: f32 = 0.1..=30,
        wave_gap_secs: f32 = 0..=10,

        /// This, the two other gravities and `friction` are in px/s².
        gravity: f32 = 0..=4000,
        tumble_gravity: f32 = 0..=4000,
        thrown_gravity: f32 = 0..=4000,
        friction: f32 = 0..=4000,
        fall_speed: f32 = 10..=2000,
        pull_speed: f32 = 50..=2000,
        release_hop_speed: f32 = 0..=500,
        /// How long an enemy can press a plate after the hero has held it.
        handled_secs: f32 = 0..=20,
        thrown_secs: f32 = 0.1..=5,
        /// A thrown enemy that hits a surface more slowly than this only skims it.
        harmless_speed: f32 = 0..=1000,
        /// What a thrown enemy deals and takes at 500 px/s.
        thrown: Impact,
        /// The shock wave around an enemy that is thrown into the floor.
        slam_wave: Impact,
        slam_wave_px: Vec2 = 1..=400,
        /// The explosion of a thrown enemy, with the volatile module.
        burst: Impact,
        burst_radius_px: f32 = 1..=200,

        /// A Kite shields the machines within this distance.
        wire_px: f32 = 0..=600,
        /// What a discharge into a Kite does to each of them.
        wire_shock: Impact,

        scout: EnemyStats,
        enforcer: EnemyStats,
        hauler: EnemyStats,
        walker: EnemyStats,
        duelist: EnemyStats,
        turret: EnemyStats,
        drone: EnemyStats,
        lamprey: EnemyStats,
        dredger: EnemyStats,
        shear: EnemyStats,
        kite: EnemyStats,
        dummy: EnemyStats,
        /// A shield or a plate that has come off. It lasts for its `stagger_secs` on the floor.
        part: EnemyStats,
    }

    pub struct EnemyStats {
        size_px: Vec2 = 4..=200,
        health: u32 = 1..=10000,
        /// The stagger damage that staggers the enemy.
        poise: u32 = 1..=1000,
        stagger_secs: f32 = 0.05..=10,
        knockback_share: f32 = 0..=3,
        scrap: u32 = 0..=100,
        speed: f32 = 0..=600,
        /// How far the enemy wanders from its spawn point.
        pace_px: f32 = 0..=400,
        /// How far the enemy sees, horizontally and vertically.
        sight_px: Vec2 = 0..=1000,
        /// The enemy attacks when the hero is within this distance, horizontally and vertically.
        reach_px: Vec2 = 0..=1000,
        /// The least and the greatest time between the enemy's attacks.
        cooldown_secs: Vec2 = 0..=20,
        attack: Attack,
        attack_2: Option<Attack>,
        /// The answer to a hero who bounces on the enemy. It waits for no turn, and no down strike interrupts it.
        attack_up: Option<Attack>,
        /// The enemy uses its second attack within this distance, horizontally and vertically.
        reach_2_px: Option<Vec2> = 0..=1000,
        /// How long the hero must be behind the enemy before it turns round, or the cable out before a Shear goes for it.
        turn_secs: Option<f32> = 0..=5,
        /// The speed and the length of a Duelist's dodge, a Shear's dash, a Lamprey's tow, and the fall of a Kite that
        /// the hero hangs from.
        dodge_speed: Option<f32> = 0..=1000,
        dodge_secs: Option<f32> = 0..=10,
        shot_speed: Option<f32> = 10..=1500,
        /// Where shots start, from the feet of an enemy facing right.
        muzzle_px: Option<Vec2> = -200..=200,
        /// Where a flying or swimming enemy tries to hover, from the hero's feet.
        hover_px: Option<Vec2> = -300..=300,
    }
}

impl EnemiesTuning {
    pub fn size_of(&self, kind: &str) -> Vec2 {
        self.stats(kind).size_px
    }

    pub fn scrap_of(&self, kind: &str) -> u32 {
        self.stats(kind).scrap
    }

    pub(crate) fn stats(&self, kind: &str) -> &EnemyStats {
        (crate::types::of(kind).stats)(self)
    }
}

/// One of an enemy's attacks: `attack`, `attack_2` or `attack_up` in its table of tuning.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum EnemyAttack {
    First,
    Second,
    Upward,
}

impl EnemyStats {
    pub(crate) fn attack_named(&self, name: EnemyAttack) -> &Attack {
        let other = match name {
            EnemyAttack::First => &None,
            EnemyAttack::Second => &self.attack_2,
            EnemyAttack::Upward => &self.attack_up,
        };
        other.as_ref().unwrap_or(&self.attack)
    }
}
