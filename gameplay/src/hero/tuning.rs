//! Every number of the hero's movement: `assets/tuning/player.toml`. Speeds are in px/s.

use hotsplice_api::prelude::*;

const TILE_PX: f32 = 16.0;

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
