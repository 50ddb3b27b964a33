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
        /// Crouching or sliding.
        low_height_px: f32 = 4..=64,

        run_speed: f32 = 0..=1000,
        /// From rest to full speed, and back.
        run_up_secs: f32 = 0.01..=1,
        /// The share of that acceleration which is left in the air.
        air_control: f32 = 0..=1,
        /// How fast speed beyond a run is lost in the air while holding that way, in px/s².
        air_drag: f32 = 0..=2000,
        push_speed: f32 = 0..=300,

        /// With the button held.
        jump_height_tiles: f32 = 0.5..=12,
        /// With the button tapped.
        tap_height_tiles: f32 = 0.1..=12,
        /// The most that a jump still rises once the button is let go above that.
        release_rise_px: f32 = 0..=40,
        /// From the ground to the top of a held jump.
        apex_secs: f32 = 0.1..=1,
        /// The share of gravity near the top, while the button is held.
        apex_gravity: f32 = 0.1..=1,
        /// "Near the top" is slower than this share of the take-off speed.
        apex_band: f32 = 0..=0.5,
        /// A factor on gravity while falling.
        fall_gravity: f32 = 0.5..=4,
        fall_speed: f32 = 10..=3000,
        /// Holding down.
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
        /// In px/s².
        slide_friction: f32 = 0..=3000,
        /// How hard a slope pulls on a slide, in px/s².
        slide_slope_pull: f32 = 0..=3000,
        /// How long one-way platforms are ignored after dropping through one.
        drop_secs: f32 = 0.02..=0.5,
        drop_speed: f32 = 20..=400,

        wall_slide_speed: f32 = 0..=400,
        /// How near a wall must be to jump from.
        wall_reach_px: f32 = 0.1..=12,
        /// Away from the wall.
        wall_jump_speed: f32 = 0..=600,
        /// The share of a ground jump's upward speed.
        wall_jump_lift: f32 = 0..=1.5,
        /// How long steering is ignored after one.
        wall_jump_lock_secs: f32 = 0..=0.5,

        climb_speed: f32 = 0..=400,
        /// After jumping off a ladder, before it can be taken again.
        ladder_regrab_secs: f32 = 0..=1,

        swim_speed: f32 = 0..=400,
        /// How fast water changes the hero's speed, in px/s².
        swim_grip: f32 = 0..=4000,
        /// How far under the surface the feet float. Shallower water is waded.
        float_depth_px: f32 = 4..=64,
        /// How fast the hero rises when left alone.
        float_speed: f32 = 0..=300,
        /// The share of a ground jump's upward speed, from the surface.
        water_jump_lift: f32 = 0..=1.5,

        /// Up or down, held this long while still, moves the camera that far.
        peer_secs: f32 = 0..=5,
        peer_px: f32 = 0..=200,

        dash_speed: f32 = 100..=1500,
        dash_secs: f32 = 0.02..=1,
        /// How fast wind or a current takes hold, in px/s².
        flow_grip: f32 = 1..=10000,
        /// The share of the wind that is felt while standing. None is while crouching.
        standing_flow: f32 = 0..=1,
    }
}

impl PlayerTuning {
    /// The take-off speed and the gravity that give the jump's height and time, with the lighter band at its top.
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
        /// How far inside the body a blow has to reach.
        graze_px: f32 = 0..=1.9,
        /// Without control after a hit.
        stagger_secs: f32 = 0..=1,
        immune_secs: f32 = 0..=4,
        /// Back on safe ground, a direction that is still held is ignored for this long.
        dazed_secs: f32 = 0..=4,
        /// At this health the player is reminded of repair.
        low_health: u32 = 0..=20,
        /// How fast a bulky machine pushes the hero out.
        shoulder_speed: f32 = 0..=300,
        /// The share of a jump's speed that a down strike bounces with.
        bounce_lift: f32 = 0..=1.5,
        /// The upward speed from a hit in the air.
        air_hit_lift_speed: f32 = 0..=400,

        guard_cone_degrees: f32 = 10..=180,
        block_push_speed: f32 = 0..=400,
        parry_secs: f32 = 0..=1,
        /// With the assist.
        wide_parry_secs: f32 = 0..=1,
        /// A guard this soon after the last is mashing.
        mash_secs: f32 = 0..=2,
        /// A factor on the parry's window for each such guard.
        mash_shrink: f32 = 0..=1,

        /// The meter before any upgrade.
        charge_cells: u32 = 1..=10,
        hit_cells: f32 = 0..=3,
        parry_cells: f32 = 0..=3,
        /// For a kill, with the siphon.
        siphon_cells: f32 = 0..=3,
        /// The meter fills this far by itself.
        trickle_cells: f32 = 0..=3,
        /// In cells a second.
        trickle_rate: f32 = 0..=3,
        pulse_cells: f32 = 0..=3,
        discharge_cells: f32 = 0..=3,
        repair_cells: f32 = 0..=5,
        repair_secs: f32 = 0.1..=4,

        pulse_speed: f32 = 50..=1500,
        pulse_range_px: f32 = 10..=1000,
        pulse_radius_px: f32 = 1..=20,
        /// On the speed of a shot that is parried.
        reflect_speed_factor: f32 = 0.5..=4,
        /// On the blade's damage, with the edge.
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
        /// At the end of a reel to a machine.
        kick: Impact,
        /// On whoever is parried.
        riposte: Impact,
        pulse: Impact,
        /// A shot that is parried.
        reflected: Impact,
        discharge: Impact,
    }

    pub struct TetherTuning {
        range_px: f32 = 20..=400,
        /// Above level, when neither up nor down is held.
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
        /// How long it stays on a handle, or live.
        taut_secs: f32 = 0.05..=1,
        /// How long an anchor that was just left is passed over.
        same_anchor_secs: f32 = 0..=2,

        reel_speed: f32 = 100..=1500,
        reel_up_secs: f32 = 0.01..=1,
        /// The share of a reel's speed that is kept when it is cut short.
        reel_keep: f32 = 0..=1,
        /// Sideways, at the end of a level reel.
        hop_speed: f32 = 0..=600,
        /// The share of a jump's upward speed, there.
        hop_lift: f32 = 0..=1.5,
        /// The same, for a jump off the cable.
        jump_off_lift: f32 = 0..=1.5,
        /// Onwards and upwards, off a heavy machine.
        kick_off_speed: Vec2 = -600..=600,
        sling_speed: f32 = 100..=1500,
        /// How long the cable's speed is kept without steering, in a fall no heavier than the rise.
        momentum_secs: f32 = 0..=2,

        /// Let go this soon after the press, a hook reels and does not swing.
        tap_secs: f32 = 0..=0.6,
        /// A factor on the world's gravity.
        swing_gravity: f32 = 0.1..=3,
        shortest_px: f32 = 8..=200,
        longest_px: f32 = 8..=400,
        swing_reel_speed: f32 = 0..=400,
        /// From leaning into a swing, in px/s².
        lean: f32 = 0..=2000,
        lean_top_speed: f32 = 0..=1500,
        /// Upwards, when a swing begins on the ground.
        swing_hop_speed: f32 = 0..=600,

        /// Where a machine is pulled to, and where it is held, from the hero's middle.
        pull_to_px: Vec2 = -60..=60,
        hold_at_px: Vec2 = -60..=60,
        /// A held machine that is left this far behind is dropped.
        lead_px: f32 = 30..=250,
        throw_speed: f32 = 100..=1500,
        slam_way: Vec2 = -1..=1,
        /// A level throw bends by this much towards a machine within that distance.
        throw_assist_degrees: f32 = 0..=60,
        throw_assist_px: f32 = 0..=500,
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
