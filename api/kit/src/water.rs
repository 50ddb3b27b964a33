//! Pools, whose level may rise and fall.

use hotsplice_api::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// All the pools of water in a room.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// let mut water = Water::default();
/// water.add(rect(0.0, 100.0, 200.0, 50.0), 20.0, 8.0);
/// assert_eq!((water.depth(vec2(50.0, 110.0), 0.0), water.depth(vec2(50.0, 110.0), 4.0)), (10.0, 30.0));
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default)]
pub struct Water {
    pools: Vec<Pool>,
}

#[derive(Serialize, Deserialize, Clone, Debug)]
struct Pool {
    lowest: Rect,
    rise_px: f32,
    period_secs: f32,
}

impl Water {
    /// Adds a pool that fills `area`, rises by `rise_px` and falls again in every `period_secs`.
    pub fn add(&mut self, area: Rect, rise_px: f32, period_secs: f32) {
        self.pools.push(Pool { lowest: area, rise_px, period_secs });
    }

    /// What each pool fills at a time.
    pub fn areas(&self, secs: f32) -> impl Iterator<Item = Rect> + '_ {
        self.pools.iter().map(move |pool| {
            let turn = if pool.period_secs > 0.0 { secs / pool.period_secs * std::f32::consts::TAU } else { 0.0 };
            let mut area = pool.lowest;
            area.min.y = (area.min.y - pool.rise_px * (0.5 - 0.5 * libm::cosf(turn))).min(area.max.y);
            area
        })
    }

    /// The y of the surface of the pool that `point` is in, or else of the nearest one below it.
    pub fn surface(&self, point: Vec2, secs: f32) -> Option<f32> {
        let below =
            self.areas(secs).filter(|area| (area.min.x..=area.max.x).contains(&point.x) && point.y <= area.max.y);
        below.map(|area| area.min.y).min_by(f32::total_cmp)
    }

    /// How far `point` is under water, or 0.
    pub fn depth(&self, point: Vec2, secs: f32) -> f32 {
        self.surface(point, secs).map_or(0.0, |surface| (point.y - surface).max(0.0))
    }
}
