//! Every number of the hero: `player`, `combat`, `attacks` and `tether` in `assets/tuning/`. Speeds are in px/s.

use crate::attack::HeroAttack;
use hotsplice_api::prelude::*;
use hotsplice_common::world::TILE_PX;
use hotsplice_common::{Attack, Impact};

tuning! {
    pub struct PlayerTuning {
        health: u32 = 1..=20,
        width_px: f32 = 4..=32,
        height_px: f32 = 8..=64,
        /// The hero's height while crouching or sliding.
        low_height_px: f32 = 4..=64,

        run_speed: f32 = 0..=1000,
        /// The time to accelerate from rest to full speed, and to stop again.
        run_up_secs: f32 = 0.01..=1,
        /// The share of the ground acceleration that the hero has in the air.
        air_control: f32 = 0..=1,
        /// How fast speed above `run_speed` is lost in the air while holding that direction, in px/s².
        air_drag: f32 = 0..=2000,
        push_speed: f32 = 0..=300,

        /// The height of a jump with the button held.
        jump_height_tiles: f32 = 0.5..=12,
        /// The height of a jump with the button tapped.
        tap_height_tiles: f32 = 0.1..=12,
        /// How much further a jump rises when the button is released above a tap's height.
        release_rise_px: f32 = 0..=40,
        /// The time from the ground to the top of a held jump.
        apex_secs: f32 = 0.1..=1,
        /// The share of gravity near the top of a jump, while the button is held.
        apex_gravity: f32 = 0.1..=1,
        /// `apex_gravity` applies while the vertical speed is under this share of the take-off speed.
        apex_band: f32 = 0..=0.5,
        /// A factor on gravity while falling.
        fall_gravity: f32 = 0.5..=4,
        fall_speed: f32 = 10..=3000,
        /// The greatest falling speed while down is held.
        fast_fall_speed: f32 = 10..=3000,

        /// A jump still works this long after leaving the ground.
        coyote_secs: f32 = 0..=0.5,
        /// A jump pressed this long before landing still happens.
        jump_buffer_secs: f32 = 0.01..=0.5,
        /// How far the hero is nudged round a ceiling's edge or onto a ledge.
        corner_px: u32 = 0..=12,
        /// A jump still takes a platform's speed this long after it stops or turns.
        platform_memory_secs: f32 = 0..=0.5,

        crouch_speed: f32 = 0..=400,
        /// Down makes a slide above this share of the run speed, and a crouch below it.
        slide_threshold: f32 = 0..=1,
        slide_speed: f32 = 0..=1000,
        slide_secs: f32 = 0.05..=2,
        /// How fast a slide slows down, in px/s².
        slide_friction: f32 = 0..=3000,
        /// How hard a slope pulls on a slide, in px/s².
        slide_slope_pull: f32 = 0..=3000,
        /// How long one-way platforms are ignored after dropping through one.
        drop_secs: f32 = 0.02..=0.5,
        drop_speed: f32 = 20..=400,

        wall_slide_speed: f32 = 0..=400,
        /// How near a wall must be to jump from.
        wall_reach_px: f32 = 0.1..=12,
        /// The horizontal speed of a wall jump.
        wall_jump_speed: f32 = 0..=600,
        /// A wall jump's upward speed, as a share of a ground jump's.
        wall_jump_lift: f32 = 0..=1.5,
        /// How long steering is ignored after a wall jump.
        wall_jump_lock_secs: f32 = 0..=0.5,

        climb_speed: f32 = 0..=400,
        /// How long after jumping off a ladder the hero can grab one again.
        ladder_regrab_secs: f32 = 0..=1,

        swim_speed: f32 = 0..=400,
        /// How fast water changes the hero's speed, in px/s².
        swim_grip: f32 = 0..=4000,
        /// How far under the surface the feet float. Shallower water is waded.
        float_depth_px: f32 = 4..=64,
        /// How fast the hero floats upwards with no input.
        float_speed: f32 = 0..=300,
        /// The upward speed of a jump out of water, as a share of a ground jump's.
        water_jump_lift: f32 = 0..=1.5,

        /// Holding up or down this long while standing still moves the camera by `peer_px`.
        peer_secs: f32 = 0..=5,
        peer_px: f32 = 0..=200,

        dash_speed: f32 = 100..=1500,
        dash_secs: f32 = 0.02..=1,
        /// How fast the hero takes on the speed of wind or a current, in px/s².
        flow_grip: f32 = 1..=10000,
        /// The share of the wind that pushes a standing hero. It does not push a crouching one.
        standing_flow: f32 = 0..=1,
    }
}

impl PlayerTuning {
    /// The take-off speed and gravity that give the tuned height and time, allowing for the lower gravity at the top.
    pub fn jump(&self) -> (f32, f32) {
        let (band, extra) = (self.apex_band, 1.0 / self.apex_gravity - 1.0);
        let (longer, higher) = (1.0 + band * extra, 1.0 + band * band * extra);
        let speed = 2.0 * self.jump_height_tiles * TILE_PX / self.apex_secs * longer / higher;
        (speed, speed * longer / self.apex_secs)
    }

    pub fn tap_height_px(&self) -> f32 {
        self.tap_height_tiles * TILE_PX
    }

    pub fn size(&self, low: bool) -> Vec2 {
        vec2(self.width_px, if low { self.low_height_px } else { self.height_px })
    }
}

/// The four files that tune the hero.
#[derive(Clone, Copy)]
pub struct HeroTuning<'a> {
    pub player: &'a PlayerTuning,
    pub combat: &'a CombatTuning,
    pub attacks: &'a AttacksTuning,
    pub tether: &'a TetherTuning,
}

tuning! {
    pub struct CombatTuning {
        /// A press this long before the hero is free still counts.
        buffer_secs: f32 = 0.02..=0.5,
        /// How far inside the hero's body a hitbox has to reach.
        graze_px: f32 = 0..=1.9,
        /// How long the player has no control after a hit.
        stagger_secs: f32 = 0..=1,
        immune_secs: f32 = 0..=4,
        /// Back on safe ground, a direction that is still held is ignored for this long.
        dazed_secs: f32 = 0..=4,
        /// At this health or less, the player is reminded to repair.
        low_health: u32 = 0..=20,
        /// How fast a large enemy pushes an overlapping hero out.
        shoulder_speed: f32 = 0..=300,
        /// The speed of a down strike's bounce, as a share of a jump's.
        bounce_lift: f32 = 0..=1.5,
        /// The upward speed that the hero gains from landing a hit in the air.
        air_hit_lift_speed: f32 = 0..=400,

        guard_cone_degrees: f32 = 10..=180,
        block_push_speed: f32 = 0..=400,
        parry_secs: f32 = 0..=1,
        /// The parry window when the wide parry assist is on.
        wide_parry_secs: f32 = 0..=1,
        /// A guard this soon after the last is mashing.
        mash_secs: f32 = 0..=2,
        /// Each mashed guard multiplies the parry window by this.
        mash_shrink: f32 = 0..=1,

        /// The size of the charge meter before any upgrade.
        charge_cells: u32 = 1..=10,
        hit_cells: f32 = 0..=3,
        parry_cells: f32 = 0..=3,
        /// The charge gained for a kill, with the siphon module.
        siphon_cells: f32 = 0..=3,
        /// The charge meter refills this far by itself.
        trickle_cells: f32 = 0..=3,
        /// How fast the meter refills by itself, in cells a second.
        trickle_rate: f32 = 0..=3,
        pulse_cells: f32 = 0..=3,
        discharge_cells: f32 = 0..=3,
        repair_cells: f32 = 0..=5,
        repair_secs: f32 = 0.1..=4,

        pulse_speed: f32 = 50..=1500,
        pulse_range_px: f32 = 10..=1000,
        pulse_radius_px: f32 = 1..=20,
        /// Parrying a shot multiplies its speed by this.
        reflect_speed_factor: f32 = 0.5..=4,
        /// The edge module multiplies the blade's damage by this.
        edge_factor: f32 = 1..=4,
    }

    pub struct AttacksTuning {
        slash_1: Attack,
        slash_2: Attack,
        slash_3: Attack,
        low_slash: Attack,
        launcher: Attack,
        air_slash: Attack,
        air_slash_2: Attack,
        air_up: Attack,
        down_slash: Attack,
        /// The kick at the end of a reel to an enemy.
        kick: Impact,
        /// What a parry does to the attacker.
        riposte: Impact,
        pulse: Impact,
        /// What a parried shot does when it hits.
        reflected: Impact,
        discharge: Impact,
        /// What the chain module does to a second enemy. Its knockback is away from the hero, so a negative x pulls.
        chain: Impact,
        /// What the live module's cable does to an enemy that crosses it.
        live_cable: Impact,
        /// The shock wave of a kick, with the stomp module.
        stomp: Impact,
    }

    pub struct TetherTuning {
        range_px: f32 = 20..=400,
        /// How far above level the cable aims when neither up nor down is held.
        rest_aim_degrees: f32 = -45..=90,
        rest_cone_degrees: f32 = 10..=300,
        aimed_cone_degrees: f32 = 10..=300,
        /// The cable, a shot and a throw count as aimed level while the sine of the stick's angle is under this.
        level_aim_sine: f32 = 0..=0.7,
        /// Aim assist picks the target of least cost, and an angle off the aim costs 1 - cos. A target at full range
        /// costs this much more than one beside the hero.
        aim_distance_cost: f32 = 0..=2,
        /// Taken off the cost of the target that already has the reticle, so that the reticle does not flicker.
        aim_sticky_bonus: f32 = 0..=1,
        /// Taken off the cost of a light enemy overhead, which the player has probably just launched.
        aim_launched_bonus: f32 = 0..=2,
        /// An enemy overhead gets `aim_launched_bonus` within this share of the cable's range.
        aim_launched_range_share: f32 = 0..=1,
        /// Aim assist ignores an anchor that is nearer than this.
        nearest_anchor_px: f32 = 0..=100,
        cable_speed: f32 = 200..=6000,
        /// How long the cable stays attached to pull a handle or to discharge.
        taut_secs: f32 = 0.05..=1,
        /// How long aim assist skips the anchor that the hero has just left.
        same_anchor_secs: f32 = 0..=2,

        reel_speed: f32 = 100..=1500,
        reel_up_secs: f32 = 0.01..=1,
        /// The share of a reel's speed that is kept when it is cut short.
        reel_keep: f32 = 0..=1,
        /// The horizontal speed of the hop at the end of a level reel.
        hop_speed: f32 = 0..=600,
        /// The upward speed of that hop, as a share of a jump's.
        hop_lift: f32 = 0..=1.5,
        /// The upward speed of a jump off the cable, as a share of a ground jump's.
        jump_off_lift: f32 = 0..=1.5,
        /// The hero's forward and upward speed after kicking a heavy enemy.
        kick_off_speed: Vec2 = -600..=600,
        sling_speed: f32 = 100..=1500,
        /// How long the hero keeps the cable's speed without steering. `fall_gravity` does not apply meanwhile.
        momentum_secs: f32 = 0..=2,

        /// If the button is released this soon after the press, a hook reels the hero in and does not swing.
        tap_secs: f32 = 0..=0.6,
        /// During a swing, the world's gravity is multiplied by this.
        swing_gravity: f32 = 0.1..=3,
        shortest_px: f32 = 8..=200,
        longest_px: f32 = 8..=400,
        swing_reel_speed: f32 = 0..=400,
        /// The acceleration from leaning into a swing, in px/s².
        lean: f32 = 0..=2000,
        lean_top_speed: f32 = 0..=1500,
        /// The upward speed of the hop when a swing begins on the ground.
        swing_hop_speed: f32 = 0..=600,

        /// Where an enemy is pulled to, from the hero's centre. `hold_at_px` is where it is then held.
        pull_to_px: Vec2 = -60..=60,
        hold_at_px: Vec2 = -60..=60,
        /// A held enemy that is left this far behind is dropped.
        lead_px: f32 = 30..=250,
        throw_speed: f32 = 100..=1500,
        slam_way: Vec2 = -1..=1,
        /// Aim assist bends a level throw by up to this angle, towards an enemy within `throw_assist_px`.
        throw_assist_degrees: f32 = 0..=60,
        throw_assist_px: f32 = 0..=500,

        /// How far behind an enemy the hero is towed.
        tow_gap_px: f32 = 10..=100,
        /// How long a cable that was cut cannot be fired.
        cut_secs: f32 = 0..=2,

        /// The reach module multiplies the range by this.
        reach_factor: f32 = 1..=2,
        /// How far the chain module's cable jumps to a second enemy.
        chain_px: f32 = 0..=300,
        /// The return module pulls a thrown enemy back this long after the throw.
        return_secs: f32 = 0.1..=2,
        /// The width and height of the stomp module's shock wave.
        stomp_px: Vec2 = 1..=400,
    }
}

impl AttacksTuning {
    pub(crate) fn get(&self, attack: HeroAttack) -> &Attack {
        match attack {
            HeroAttack::Slash1 => &self.slash_1,
            HeroAttack::Slash2 => &self.slash_2,
            HeroAttack::Slash3 => &self.slash_3,
            HeroAttack::LowSlash => &self.low_slash,
            HeroAttack::Launcher => &self.launcher,
            HeroAttack::AirSlash => &self.air_slash,
            HeroAttack::AirSlash2 => &self.air_slash_2,
            HeroAttack::AirUp => &self.air_up,
            HeroAttack::DownSlash => &self.down_slash,
        }
    }
}
