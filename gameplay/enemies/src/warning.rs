//! When an enemy's blow will land, and the cue that shows it.

use crate::enemy::{Enemy, EnemyContext};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::timing_cue::{self, CUE_SECS};
use hotsplice_common::{Attack, AttackPhase, Strike};

const HERO_HEIGHT_PX: f32 = 36.0;
/// This clears the ring at its widest.
const CUE_RISE_PX: f32 = 18.0;

impl Enemy {
    /// The area that the rest of the present blow will sweep. A shot has none.
    pub fn sweep(&self, stats: &EnemyStats) -> Option<Rect> {
        let (strike, attack) = self.attack(stats)?;
        let (area, secs) = (self.blow_area(strike, attack)?, strike.secs_until(attack, AttackPhase::Recovery));
        let active_secs = secs - strike.secs_until(attack, AttackPhase::Active);
        Some(area.union(area.moved(vec2(attack.lunge.x * self.mover.facing * active_secs, 0.0))))
    }

    fn blow_area(&self, strike: &Strike<EnemyAttack>, attack: &Attack) -> Option<Rect> {
        let areas = attack.hitboxes.iter().map(|shape| shape.at(self.mover.position, self.mover.facing));
        areas.reduce(Rect::union).filter(|_| strike.phase(attack) <= AttackPhase::Active)
    }

    /// Shows the cue, once in each attack, when the blow is `CUE_SECS` from reaching the hero. A lunge that starts far
    /// off therefore shows it late, and a blow that is going to miss shows it before the swing.
    pub fn update_cue(&mut self, tick: &mut EnemyContext) {
        let Some((strike, attack)) = self.attack(tick.stats).filter(|_| self.cue_secs.is_none()) else {
            self.cue_secs = self.cue_secs.map(|secs| secs - tick.room.delta_secs);
            return;
        };
        let Some((area, sweep)) = self.blow_area(strike, attack).zip(self.sweep(tick.stats)) else { return };
        let hero = tick.room.hero.area;
        let gap = if self.mover.facing > 0.0 { hero.min.x - area.max.x } else { area.min.x - hero.max.x };
        let is_in_the_way = hero.min.x < sweep.max.x && hero.max.x > sweep.min.x;
        let travel_secs = if is_in_the_way && attack.lunge.x > 0.0 { gap.max(0.0) / attack.lunge.x } else { 0.0 };
        let secs = strike.secs_until(attack, AttackPhase::Active) + travel_secs;
        if secs <= CUE_SECS + TICK_SECS / 2.0 {
            self.cue_secs = Some(secs);
            tick.room.cue(timing_cue::effect(attack.stopped_by), self.cue_offset() + self.mover.position, 1.0);
        }
    }

    /// The time until the blow lands, while the cue shows.
    pub fn cue_secs_left(&self) -> Option<f32> {
        self.cue_secs.filter(|&secs| secs > 0.0)
    }

    /// Where the cue is drawn, from the feet. It is above the enemy, and above a hero who stands beside it.
    pub fn cue_offset(&self) -> Vec2 {
        vec2(0.0, -self.mover.size().y.max(HERO_HEIGHT_PX) - CUE_RISE_PX)
    }
}
