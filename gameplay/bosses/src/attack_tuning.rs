//! The hitboxes, gaps and speeds of the bosses' attacks: `assets/tuning/boss_attacks.toml`.
//!
//! A hitbox or hurtbox is a width and a height. Speeds are in px/s, and knockback is for a hit to the right.

use hotsplice_api::prelude::*;
use hotsplice_common::Impact;

tuning! {
    pub struct BossAttacksTuning {
        /// How long an overlapping attack is marked before it hits.
        overlap_warn_secs: f32 = 0.35..=5,
        slam: SlamTuning,
        beam: BeamTuning,
        shell: ShellTuning,
        engine: EngineTuning,
        warden: WardenTuning,
        linesman: LinesmanTuning,
        chassis: ChassisTuning,
    }

    /// A fist or hammer that follows the hero and drops. Every large boss has one.
    pub struct SlamTuning {
        /// How high above the floor the fist waits before it drops.
        hover_px: f32 = 60..=320,
        /// The width of the fist's hitbox, and of its hurtbox while it is stuck.
        fist_width_px: f32 = 8..=200,
        /// While it follows the hero, the fist closes half the distance in this time.
        tracking_half_life_secs: f32 = 0..=2,
        /// The middle of the fist stays this far from the walls.
        wall_gap_px: f32 = 0..=200,
        /// The fist stays in the floor, open to attack, for this share of the recovery.
        stuck_share: f32 = 0..=1,
        /// The hitbox of each shock wave, from a slam that has a `speed`.
        wave_px: Vec2 = 1..=100,
    }

    /// The Engine's lamp, the Warden's jets and geysers, and the Chassis's lances.
    pub struct BeamTuning {
        /// How long a beam hurts once its warning is over.
        secs: f32 = 0.05..=3,
        /// How wide a beam is drawn. Its hitbox is 4 px narrower.
        width_px: f32 = 5..=80,
        /// The greatest length of an aimed beam.
        range_px: f32 = 50..=1000,
        /// The distance between the vertical beams of `geysers` and `grid`.
        grid_spacing_px: f32 = 30..=400,
    }

    /// The Engine's shells and the Warden's mines.
    pub struct ShellTuning {
        /// The hitbox of the explosion where one lands.
        blast_px: Vec2 = 1..=200,
        /// How long the explosion hurts.
        blast_secs: f32 = 0.02..=2,
    }

    /// The Pursuit Engine.
    pub struct EngineTuning {
        /// The width of a `-` gap in the course. A change applies when the fight next starts.
        jump_gap_px: f32 = 16..=400,
        /// The width of an `H` gap, which should be too wide for a running jump. A change applies likewise.
        hook_gap_px: f32 = 16..=400,
        /// Where the hook hangs, from the rail at the start of its gap.
        hook_offset_px: Vec2 = -300..=400,
        /// The hero's velocity after touching the live rail. It should reach a wagon or a hook.
        rail_knockback: Vec2 = -1000..=1000,
        /// The Engine speeds up when the hero is further ahead than this.
        chase_gap_px: f32 = 0..=600,
        /// The speed that it adds for each pixel beyond `chase_gap_px`.
        catch_up_rate: f32 = 0..=10,
        /// Its greatest speed in the chase.
        chase_top_speed: f32 = 50..=1200,
        /// How fast it changes speed in the chase, in px/s².
        chase_acceleration: f32 = 50..=4000,
        /// Its speed while it is stalled.
        stalled_speed: f32 = 0..=400,
        /// How long it stalls when a load drops on it.
        load_stall_secs: f32 = 0..=5,
        /// How long it stalls when the hero is hurt, so that the hero can get away.
        hit_stall_secs: f32 = 0..=5,
        /// The hitbox of its plough in the chase.
        plough_px: Vec2 = 1..=300,
        /// The hero's velocity after the plough hits.
        plough_knockback: Vec2 = -1000..=1000,
        /// The hurtbox of the round's plate, which blocks the blade and takes shots.
        plate_px: Vec2 = 1..=200,
        /// Before a slam, it drives to this distance from the hero.
        slam_gap_px: f32 = 0..=400,
        /// How fast it drives there.
        slam_drive_speed: f32 = 0..=1200,
        /// The hitbox of its `ram`.
        ram_px: Vec2 = 12..=300,
        /// The hitbox of its jaws, which bite a hero who stands in them.
        jaws_px: Vec2 = 1..=300,
        /// How long they gape before they bite.
        bite_warn_secs: f32 = 0.35..=3,
        /// The hitbox of its `steam`.
        steam_px: Vec2 = 1..=400,
        /// The hitbox of a saw.
        saw_px: Vec2 = 1..=100,
        /// What a parried saw does to the Engine.
        returned_saw: Impact,
        /// How fast a parried saw flies back.
        returned_saw_speed: f32 = 50..=1200,
    }

    /// The Pump Warden.
    pub struct WardenTuning {
        /// The hurtbox of its eye, which counts as a limb.
        eye_px: Vec2 = 1..=200,
        /// An open intake sucks in a drone that is thrown into this area.
        intake_px: Vec2 = 1..=300,
        /// The hitbox of each fist in a `clap`.
        clap_px: Vec2 = 1..=200,
        /// How far from the middle of the hall each fist stops.
        clap_gap_px: f32 = 0..=200,
        /// Mines land on the hero, and then this far to each side.
        mine_spread_px: f32 = 0..=300,
        /// The hero's velocity after touching the live water.
        flood_knockback: Vec2 = -1000..=1000,
    }

    /// The Linesman.
    pub struct LinesmanTuning {
        run_speed: f32 = 0..=800,
        /// The hitbox of a `cut`, which begins 4 px in front of its feet and 4 px above them.
        cut_px: Vec2 = 1..=200,
        /// The limb damage from a parried cut that is not the last, before `limb_share` reduces it.
        parry_damage: u32 = 0..=500,
        /// Its hitbox in a `dive`.
        dive_px: Vec2 = 1..=200,
        /// Its hitbox in a `swing`.
        swing_px: Vec2 = 1..=200,
        /// The length of a `snare`.
        snare_px: f32 = 50..=640,
        /// A snared hero is given the speed that would bring her to it in this time.
        pull_secs: f32 = 0.1..=2,
        /// The upward speed of a snared hero.
        pull_lift_speed: f32 = 0..=600,
    }

    /// The Command Chassis.
    pub struct ChassisTuning {
        /// The hurtbox around its core that blocks the blade and shots.
        armour_px: Vec2 = 1..=300,
        /// A thrown scout breaks the shield within this many times `armour_px`.
        shield_scale: f32 = 0.5..=4,
        /// The hitbox of a `cleave`, which begins 20 px in front of the hand.
        cleave_px: Vec2 = 1..=400,
        /// Before a cleave, the sword hand follows the hero at this distance.
        cleave_gap_px: f32 = 0..=300,
        /// The sword hand closes half the distance to that place in this time.
        cleave_tracking_half_life_secs: f32 = 0..=2,
        /// The share of a cleave's active phase that passes before it hurts.
        cleave_delay_share: f32 = 0.05..=0.9,
        /// The hurtbox of the sword hand after a cleave.
        hand_px: Vec2 = 1..=200,
        /// The limb damage from a parried cleave, before `limb_share` reduces it.
        parry_damage: u32 = 0..=500,
        /// The hitbox of a `scythe`.
        scythe_px: Vec2 = 1..=400,
        /// The hitbox of the fist that holds it.
        scythe_fist_px: Vec2 = 1..=200,
        /// The radius of each shot of a `volley`.
        volley_radius_px: f32 = 1..=30,
        /// The hitbox of a `wall`.
        wall_px: Vec2 = 1..=400,
        /// How far above the floor a `band` hurts.
        band_height_px: f32 = 1..=100,
        /// The hero's velocity after touching a band.
        band_knockback: Vec2 = -1000..=1000,
        /// The hurtbox of a relay.
        relay_px: Vec2 = 1..=200,
        /// The two radii of the relays' orbit.
        relay_orbit_px: Vec2 = 0..=320,
        /// How fast the relays orbit, in radians a second.
        relay_orbit_speed: f32 = 0..=10,
        /// The limb damage from each broken relay but the last, before `limb_share` reduces it.
        relay_damage: u32 = 0..=500,
    }
}
