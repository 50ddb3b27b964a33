//! What an enemy notices, and the behaviours that each type's `think` is built from.

use crate::enemy::{Enemy, EnemyContext, EnemyState};
use hotsplice_api::prelude::*;
use hotsplice_common::{RoomContext, has_line_of_sight};
use hotsplice_kit::approach;

/// A drop deeper than this is a ledge. A 45° slope under the widest enemy drops less.
const LEDGE_PX: f32 = 14.0;
/// A leap needs a floor within this distance below it.
const LEAP_FLOOR_PX: f32 = 110.0;
/// The time to accelerate from rest to full speed.
const START_SECS: f32 = 0.15;
/// An enemy warps in at least this far from a hero, where there is room.
const ARRIVAL_GAP_PX: f32 = 12.0;

impl Enemy {
    /// The offset from the enemy's feet to the hero's feet.
    pub fn offset_to_hero(&self, tick: &EnemyContext) -> Vec2 {
        tick.room.hero.area.feet() - self.mover.position
    }

    pub fn faces_hero(&self, tick: &EnemyContext) -> bool {
        self.offset_to_hero(tick).x * self.mover.facing >= 0.0
    }

    pub fn face_hero(&mut self, tick: &EnemyContext) {
        let across = self.offset_to_hero(tick).x;
        if across.abs() > 3.0 {
            self.mover.facing = across.signum();
        }
    }

    /// Turns round once the hero has been behind the enemy for `turn_secs`. Returns whether it faces the hero.
    pub fn turn_slowly(&mut self, tick: &EnemyContext) -> bool {
        self.ai_secs = if self.faces_hero(tick) { 0.0 } else { self.ai_secs + tick.room.delta_secs };
        if self.ai_secs > tick.stats.turn_secs.unwrap_or_default() {
            self.face_hero(tick);
            self.cooldown.start(self.cooldown.left().max(tick.tuning.recover_secs));
        }
        self.faces_hero(tick)
    }

    pub fn sees_hero(&self, view: &View, tick: &EnemyContext) -> Result<bool> {
        let (offset, sight, hero) = (self.offset_to_hero(tick), tick.stats.sight_px, tick.room.hero);
        // A swimmer looks from above the surface, or a bank would hide whoever stands on it.
        let eye = self.center() - vec2(0.0, if self.is_in_water { self.mover.size().y } else { 0.0 });
        Ok(hero.is_active
            && offset.x.abs() <= sight.x
            && offset.y.abs() <= sight.y
            && (self.state != EnemyState::Idle || self.faces_hero(tick) || offset.x.abs() <= tick.tuning.hearing_px)
            && has_line_of_sight(view, eye, hero.area.center())?)
    }

    /// Takes up the chase on sight, and gives it up when the hero has been out of sight for a while.
    pub fn update_alertness(&mut self, view: &View, tick: &mut EnemyContext) -> Result {
        if !self.enemy_type().is_hostile {
            return Ok(());
        }
        if tick.room.is_at_peace() {
            self.alert.stop();
        } else if self.always_chases || (self.sees_hero(view, tick)? && tick.room.view.overlaps(self.mover.area())) {
            self.alert.start(tick.tuning.memory_secs);
        }
        match (self.state, self.alert.is_running()) {
            (EnemyState::Idle, true) => {
                self.set_state(EnemyState::Chase);
                self.cooldown.start(tick.tuning.recover_secs);
                tick.room.cue("alert", self.mover.position - vec2(0.0, self.mover.size().y + 10.0), 1.0);
            }
            (EnemyState::Chase, false) => self.set_state(EnemyState::Idle),
            _ => {}
        }
        Ok(())
    }

    /// Whether the enemy may begin an attack: it is its turn, its cooldown is over, it is wholly on screen, and the
    /// hero is in front of it within `reach`.
    pub fn may_attack(&self, view: &View, tick: &EnemyContext, reach: Vec2) -> Result<bool> {
        let (offset, screen, area) = (self.offset_to_hero(tick), tick.room.view, self.mover.area());
        Ok(self.state == EnemyState::Chase
            && tick.may_start_attack
            && !self.cooldown.is_running()
            && (self.mover.ground.is_some() || self.is_afloat())
            && offset.x.abs() <= reach.x
            && offset.y.abs() <= reach.y
            && self.faces_hero(tick)
            && screen.union(area) == screen
            && self.sees_hero(view, tick)?)
    }

    /// Moves an enemy that has arrived on top of a hero sideways, to the nearest place that is clear and has a floor.
    pub fn step_clear_of_heroes(&mut self, cx: &mut Context, room: &RoomContext) -> Result {
        let (feet, area) = (self.mover.position, self.mover.area().grown(ARRIVAL_GAP_PX));
        let is_clear = |shift: Vec2| room.heroes.iter().all(|hero| !hero.area.overlaps(area.moved(shift)));
        if is_clear(Vec2::ZERO) {
            return Ok(());
        }
        let needs_floor = !self.enemy_type().flies && !self.enemy_type().swims;
        let shifts = (1..=12).flat_map(|step| [1.0, -1.0].map(|side| vec2(side * 8.0 * step as f32, 0.0)));
        for shift in shifts.filter(|&shift| is_clear(shift)) {
            let floor =
                cx.cast_ray(feet + shift - vec2(0.0, LEDGE_PX), vec2(0.0, 2.0 * LEDGE_PX), self.mover.filter())?;
            if (floor.is_some() || !needs_floor) && self.mover.probe(cx, shift)?.is_none() {
                return self.mover.teleport(cx, feet + shift, room.bounds);
            }
        }
        Ok(())
    }

    /// Whether there is dry floor just ahead on one side.
    pub fn has_floor_ahead(&self, view: &View, tick: &EnemyContext, side: f32) -> Result<bool> {
        let (size, step) = (self.mover.size(), self.mover.velocity.x.abs() * tick.room.delta_secs);
        let toe = self.mover.position + vec2(side * (size.x / 2.0 + 1.0 + step), -LEDGE_PX);
        let below = match self.mover.ground {
            Some(ground) => 2.0 * LEDGE_PX + if ground.normal.x == 0.0 { 0.0 } else { size.x },
            None => LEAP_FLOOR_PX,
        };
        // The ray starts just above the feet, so that it finds a level floor even under an overhang.
        let floor =
            view.cast_ray(toe, vec2(0.0, below), self.mover.filter())?.map(|hit| toe + vec2(0.0, below * hit.fraction));
        Ok(floor.is_some_and(|floor| tick.room.water.depth(floor, tick.room.elapsed_secs) < size.y / 4.0))
    }

    /// Walks at a share of full speed, from -1 to 1. Returns whether the way ahead is clear.
    pub fn walk(&mut self, view: &View, tick: &EnemyContext, pace: f32) -> Result<bool> {
        if self.mover.ground.is_none() {
            return Ok(true);
        }
        let (area, side) = (self.mover.area(), pace.signum());
        let is_in_the_way = |&(id, other): &(u64, Rect)| {
            let ahead = (other.center().x - area.center().x) * side;
            id != self.id && (ahead > 0.0 || (ahead == 0.0 && id < self.id)) && other.overlaps(area.grown(3.0))
        };
        let is_wall = |hit: Hit| hit.normal.x.abs() > 0.9;
        let is_open = pace == 0.0
            || (!tick.crowd.iter().any(is_in_the_way)
                && self.has_floor_ahead(view, tick, side)?
                && !self.mover.probe(view, vec2(side, 0.0))?.is_some_and(is_wall));
        let (speed, velocity) = (tick.stats.speed, &mut self.mover.velocity);
        let rate = tick.tuning.friction.max(speed / START_SECS) * tick.room.delta_secs;
        velocity.x = if is_open { approach(velocity.x, pace * speed, rate) } else { 0.0 };
        Ok(is_open)
    }

    /// Walks back and forth around the spawn point, with a pause at each end.
    pub fn wander(&mut self, view: &View, tick: &EnemyContext) -> Result {
        let strayed = (self.mover.position.x - self.home.x) * self.mover.facing > tick.stats.pace_px;
        let is_pausing = self.secs < tick.tuning.pause_secs || tick.stats.pace_px == 0.0;
        if !self.walk(view, tick, if is_pausing { 0.0 } else { self.mover.facing * 0.5 })? || (strayed && !is_pausing) {
            self.mover.facing = -self.mover.facing;
            self.set_state(EnemyState::Idle);
        }
        Ok(())
    }

    /// Walks to about `gap_px` from the hero, or further off while it waits for its turn to attack.
    pub fn approach_hero(&mut self, view: &View, tick: &EnemyContext, gap_px: f32) -> Result {
        let (across, waits) = (self.offset_to_hero(tick).x, !tick.is_next_to_attack);
        let over = across.abs() - gap_px - if waits { tick.tuning.hang_back_px } else { 0.0 };
        let pace = match over {
            0.0.. => 1.0,
            ..-14.0 if waits || self.enemy_type().backs_away => -0.6,
            _ => 0.0,
        };
        self.walk(view, tick, pace * across.signum()).map(drop)
    }
}
