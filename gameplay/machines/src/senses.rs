//! What a machine notices, and the steps of behaviour that the breeds are made of.

use crate::machine::{Machine, Mind, State};
use hotsplice_api::prelude::*;
use hotsplice_common::Scene;
use hotsplice_kit::approach;

/// A drop deeper than this is a ledge. A 45° slope under the widest machine is less.
const LEDGE_PX: f32 = 14.0;
/// A leap needs a floor within this distance below it.
const LEAP_FLOOR_PX: f32 = 110.0;
/// From rest to its full speed.
const START_SECS: f32 = 0.15;

impl Machine {
    /// From its feet to the hero's.
    pub fn to_hero(&self, mind: &Mind) -> Vec2 {
        mind.scene.hero.area.feet() - self.mover.position
    }

    pub fn faces_hero(&self, mind: &Mind) -> bool {
        self.to_hero(mind).x * self.mover.facing >= 0.0
    }

    pub fn face_hero(&mut self, mind: &Mind) {
        let across = self.to_hero(mind).x;
        if across.abs() > 3.0 {
            self.mover.facing = across.signum();
        }
    }

    pub fn sees_hero(&self, view: &View, mind: &Mind) -> Result<bool> {
        let (offset, sight, hero) = (self.to_hero(mind), mind.own.sight_px, mind.scene.hero);
        Ok(hero.is_active
            && offset.x.abs() <= sight.x
            && offset.y.abs() <= sight.y
            && (self.state != State::Idle || self.faces_hero(mind) || offset.x.abs() <= mind.all.hearing_px)
            && Scene::is_clear(view, self.middle(), hero.area.center())?)
    }

    /// Takes up the chase on sight, and gives it up when the hero has been out of sight for a while.
    pub fn look_out(&mut self, view: &View, mind: &mut Mind) -> Result {
        if !self.breed().is_hostile {
            return Ok(());
        }
        if self.hunts || (self.sees_hero(view, mind)? && mind.scene.view.overlaps(self.mover.area())) {
            self.alert.start(mind.all.memory_secs);
        }
        match (self.state, self.alert.is_running()) {
            (State::Idle, true) => {
                self.go(State::Chase);
                self.cooldown.start(mind.all.recover_secs);
                mind.scene.cue("alert", self.mover.position - vec2(0.0, self.mover.size().y + 10.0), 1.0);
            }
            (State::Chase, false) => self.go(State::Idle),
            _ => {}
        }
        Ok(())
    }

    /// It is its turn, it is rested and wholly on screen, and the hero is in front of it within `reach`.
    pub fn may_attack(&self, view: &View, mind: &Mind, reach: Vec2) -> Result<bool> {
        let (offset, screen, area) = (self.to_hero(mind), mind.scene.view, self.mover.area());
        Ok(self.state == State::Chase
            && mind.has_turn
            && !self.cooldown.is_running()
            && (self.mover.ground.is_some() || self.breed().flies)
            && offset.x.abs() <= reach.x
            && offset.y.abs() <= reach.y
            && self.faces_hero(mind)
            && screen.union(area) == screen
            && self.sees_hero(view, mind)?)
    }

    /// Whether there is dry floor just ahead on one side.
    pub fn has_footing(&self, view: &View, mind: &Mind, side: f32) -> Result<bool> {
        let (size, step) = (self.mover.size(), self.mover.velocity.x.abs() * mind.scene.secs);
        let toe = self.mover.position + vec2(side * (size.x / 2.0 + 1.0 + step), -LEDGE_PX);
        let below = match self.mover.ground {
            Some(ground) => 2.0 * LEDGE_PX + if ground.normal.x == 0.0 { 0.0 } else { size.x },
            None => LEAP_FLOOR_PX,
        };
        // A floor that is level with its feet is found from just above, whatever hangs over it.
        let floor =
            view.cast_ray(toe, vec2(0.0, below), self.mover.filter())?.map(|hit| toe + vec2(0.0, below * hit.fraction));
        Ok(floor.is_some_and(|floor| mind.scene.water.depth(floor, mind.scene.room_secs) < size.y / 4.0))
    }

    /// Walks at a share of its speed, from -1 to 1. It says whether the way is open.
    pub fn walk(&mut self, view: &View, mind: &Mind, pace: f32) -> Result<bool> {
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
            || (!mind.crowd.iter().any(is_in_the_way)
                && self.has_footing(view, mind, side)?
                && !self.mover.probe(view, vec2(side, 0.0))?.is_some_and(is_wall));
        let (speed, velocity) = (mind.own.speed, &mut self.mover.velocity);
        let rate = mind.all.friction.max(speed / START_SECS) * mind.scene.secs;
        velocity.x = if is_open { approach(velocity.x, pace * speed, rate) } else { 0.0 };
        Ok(is_open)
    }

    /// Paces to and fro about its post, with a pause at each end.
    pub fn pace(&mut self, view: &View, mind: &Mind) -> Result {
        let strayed = (self.mover.position.x - self.home.x) * self.mover.facing > mind.own.pace_px;
        let rests = self.secs < mind.all.pause_secs || mind.own.pace_px == 0.0;
        if !self.walk(view, mind, if rests { 0.0 } else { self.mover.facing * 0.5 })? || (strayed && !rests) {
            self.mover.facing = -self.mover.facing;
            self.go(State::Idle);
        }
        Ok(())
    }

    /// Walks to stand about `gap_px` from the hero. While it waits for its turn it hangs back.
    pub fn close_in(&mut self, view: &View, mind: &Mind, gap_px: f32) -> Result {
        let (across, waits) = (self.to_hero(mind).x, !mind.is_next);
        let over = across.abs() - gap_px - if waits { mind.all.hang_back_px } else { 0.0 };
        let pace = match over {
            0.0.. => 1.0,
            ..-14.0 if waits || self.breed().gives_ground => -0.6,
            _ => 0.0,
        };
        self.walk(view, mind, pace * across.signum()).map(drop)
    }
}
