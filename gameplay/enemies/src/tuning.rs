//! Every number of the machines: `assets/tuning/machines.toml`. Speeds are in px/s.

use hotsplice_api::prelude::*;
use hotsplice_common::{Attack, Impact};

tuning! {
    pub struct EnemiesTuning {
        /// How many may attack at once.
        most_attackers: u32 = 1..=50,
        /// Between the starts of two attacks.
        turn_gap_secs: f32 = 0..=3,
        /// How much further off a machine stands while it waits for its turn.
        hang_back_px: f32 = 0..=200,
        /// It notices the hero behind it within this distance.
        hearing_px: f32 = 0..=400,
        /// It gives up a chase this long after losing sight.
        memory_secs: f32 = 0.1..=20,
        /// At each end of its pacing.
        pause_secs: f32 = 0..=10,
        /// Before it attacks, after noticing the hero or coming to.
        recover_secs: f32 = 0..=3,
        flinch_secs: f32 = 0.02..=1,
        stun_secs: f32 = 0..=10,
        /// The stagger that it sheds in a second.
        poise_recovery: f32 = 0..=100,
        flash_secs: f32 = 0..=0.5,
        warp_secs: f32 = 0.05..=3,
        dying_secs: f32 = 0.05..=3,
        respawn_secs: f32 = 0.1..=30,
        wave_gap_secs: f32 = 0..=10,

        /// These four are in px/s².
        gravity: f32 = 0..=4000,
        tumble_gravity: f32 = 0..=4000,
        thrown_gravity: f32 = 0..=4000,
        friction: f32 = 0..=4000,
        fall_speed: f32 = 10..=2000,
        pull_speed: f32 = 50..=2000,
        release_hop_speed: f32 = 0..=500,
        /// How long after being held it can press a plate.
        handled_secs: f32 = 0..=20,
        thrown_secs: f32 = 0.1..=5,
        /// A thrown machine that meets a surface more slowly only skims it.
        harmless_speed: f32 = 0..=1000,
        /// What a thrown machine deals and takes at 500 px/s.
        thrown: Impact,
        /// Round one that is thrown into the floor.
        slam_wave: Impact,
        slam_wave_px: Vec2 = 1..=400,
        /// Round one that is thrown, with the volatile module.
        burst: Impact,
        burst_radius_px: f32 = 1..=200,

        scout: EnemyStats,
        enforcer: EnemyStats,
        hauler: EnemyStats,
        walker: EnemyStats,
        duelist: EnemyStats,
        turret: EnemyStats,
        drone: EnemyStats,
        dummy: EnemyStats,
    }

    pub struct EnemyStats {
        size_px: Vec2 = 4..=200,
        health: u32 = 1..=10000,
        /// The stagger that opens it up.
        poise: u32 = 1..=1000,
        stagger_secs: f32 = 0.05..=10,
        knockback_share: f32 = 0..=3,
        scrap: u32 = 0..=100,
        speed: f32 = 0..=600,
        /// How far it paces from its post.
        pace_px: f32 = 0..=400,
        /// Across, and up or down.
        sight_px: Vec2 = 0..=1000,
        /// It attacks within this, across and up or down.
        reach_px: Vec2 = 0..=1000,
        /// The least and the most between its attacks.
        cooldown_secs: Vec2 = 0..=20,
        attack: Attack,
        attack_2: Option<Attack>,
        /// It uses the second attack within this distance.
        reach_2_px: Option<Vec2> = 0..=1000,
        /// How long the hero must be behind it before it turns.
        turn_secs: Option<f32> = 0..=5,
        dodge_speed: Option<f32> = 0..=1000,
        dodge_secs: Option<f32> = 0..=2,
        shot_speed: Option<f32> = 10..=1500,
        /// From its feet, facing right.
        muzzle_px: Option<Vec2> = -200..=200,
        /// Where it would like to be, from the hero's feet.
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

/// One of an enemy's attacks: `attack` or `attack_2` in its table of tuning.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum EnemyAttack {
    First,
    Second,
}

impl EnemyStats {
    pub(crate) fn attack_named(&self, name: EnemyAttack) -> &Attack {
        self.attack_2.as_ref().filter(|_| name == EnemyAttack::Second).unwrap_or(&self.attack)
    }
}
