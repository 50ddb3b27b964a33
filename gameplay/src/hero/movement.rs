//! One tick of the hero's movement, in the order that it happens.

use super::{Hero, PlayerTuning, Verb};
use crate::{Event, Room};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Events, Forgiveness, Moved, approach};

/// A surface is a wall if its normal is at least this level.
const WALL: f32 = 0.95;

/// What the player is asking for, and where the hero finds itself.
struct Moment<'a> {
    /// -1, 0 or 1.
    across: f32,
    /// Likewise; 1 is down.
    upright: f32,
    jump_held: bool,
    /// How far the feet are under water.
    depth: f32,
    secs: f32,
    room: &'a Room,
    tuning: &'a PlayerTuning,
    events: &'a mut Events<Event>,
}

impl Hero {
    /// Call it even when no time passes, so that a press during a hit-stop is kept.
    pub fn listen(&mut self, cx: &Context, tuning: &PlayerTuning) {
        if cx.input().pressed("jump") {
            self.timers.jump_buffer.start(tuning.jump_buffer_secs);
        }
    }

    /// Gives how far a platform carried it.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        room: &Room,
        tuning: &PlayerTuning,
        secs: f32,
        events: &mut Events<Event>,
    ) -> Result<Vec2> {
        let input = cx.input();
        let (across, upright, jump_held) = (input.axis("left", "right"), input.axis("up", "down"), input.held("jump"));
        let now = &mut Moment { across, upright, jump_held, depth: self.depth(room), secs, room, tuning, events };

        self.verb.advance(secs, tuning)?;
        self.choose_verb(cx, now)?;
        self.steer(now);
        self.jump(cx, now)?;
        self.timers.advance(secs);
        self.mover.set_drop_through(cx, self.timers.dropping.is_running())?;

        // Half of gravity before the move and half after it follows the true curve, so the tuned heights are met.
        self.fall(now, secs / 2.0);
        let moved =
            self.mover.step(cx, secs, Forgiveness { ceiling_px: tuning.corner_px, ledge_px: tuning.corner_px })?;
        self.fall(now, secs / 2.0);

        self.settle(cx, now, moved)?;
        self.animate(cx, across, secs, now.events)?;
        Ok(moved.carried)
    }

    fn depth(&self, room: &Room) -> f32 {
        room.water.depth(self.mover.position, room.secs)
    }

    fn turn_to(&mut self, verb: Verb) -> Result {
        if self.verb.state() != verb {
            self.verb.go(verb)?;
        }
        Ok(())
    }

    fn choose_verb(&mut self, cx: &mut Context, now: &mut Moment) -> Result {
        let (was, tuning, velocity) = (self.verb.state(), now.tuning, self.mover.velocity);
        let grounded = self.mover.ground.is_some();
        let is_fast = velocity.x.abs() > 0.0 && velocity.x.abs() >= tuning.slide_threshold * tuning.run_speed;
        // Once afloat, the hero bobs without ceasing to swim.
        let deep = now.depth > tuning.float_depth_px * if was == Verb::Swim && !grounded { 0.5 } else { 1.0 };
        let wanted = match was {
            _ if self.holds_ladder(now) => Verb::Climb,
            _ if deep && self.jump_from.is_none() => Verb::Swim,
            _ if !grounded && velocity.y > 0.0 && now.across != 0.0 && self.is_by_wall(cx, now.across * 0.5)? => {
                Verb::WallSlide
            }
            _ if !grounded => Verb::Air,
            Verb::Slide if velocity.x != 0.0 => Verb::Slide,
            Verb::Stand | Verb::Air if now.upright > 0.0 && is_fast => Verb::Slide,
            _ if now.upright > 0.0 => Verb::Crouch,
            _ => Verb::Stand,
        };
        // Standing waits for headroom.
        let upright = self.mover.resize(cx, tuning.size(matches!(wanted, Verb::Crouch | Verb::Slide)))?;
        let verb = match wanted {
            Verb::Stand | Verb::Climb if !upright && grounded => Verb::Crouch,
            Verb::WallSlide | Verb::Climb if !upright || (was != wanted && !self.verb.can_go(wanted)) => Verb::Air,
            wanted => wanted,
        };
        if verb == Verb::Slide && was != Verb::Slide {
            self.mover.facing = velocity.x.signum();
            self.mover.velocity.x = self.mover.facing * velocity.x.abs().max(tuning.slide_speed);
            now.events.emit(Event::Slid { at: self.mover.position, facing: self.mover.facing });
        }
        self.turn_to(verb)
    }

    /// Up takes a ladder that the hero is before, and down one that goes on below its feet.
    fn holds_ladder(&mut self, now: &Moment) -> bool {
        let (feet, grounded) = (self.mover.position, self.mover.ground.is_some());
        let ladder_at = |below: f32| now.room.terrain.ladder_at(feet + vec2(0.0, below)).is_some();
        if self.verb.state() == Verb::Climb {
            // At the top it holds on until its feet have found the platform there.
            let goes_up = now.upright < 0.0 && ladder_at(-0.01);
            return ladder_at(0.0) && (!grounded || goes_up);
        }
        let goes_down = now.upright > 0.0 && grounded && now.across == 0.0 && ladder_at(2.0);
        if goes_down {
            self.timers.dropping.start(now.tuning.drop_secs);
        }
        goes_down || (now.upright < 0.0 && ladder_at(-0.01) && !self.timers.ladder_regrab.is_running())
    }

    fn is_by_wall(&self, view: &View, reach: f32) -> Result<bool> {
        Ok(self.mover.probe(view, vec2(reach, 0.0))?.is_some_and(|hit| hit.normal.x.abs() > WALL))
    }

    fn steer(&mut self, now: &Moment) {
        let (tuning, secs, verb) = (now.tuning, now.secs, self.verb.state());
        let steers = now.across != 0.0 && !self.timers.steering_lock.is_running();
        if steers && verb != Verb::Slide {
            self.mover.facing = now.across;
        }
        let (feet, grip) = (self.mover.position, tuning.run_speed.max(tuning.crouch_speed) / tuning.run_up_secs * secs);
        let slope = self.mover.ground.map_or(0.0, |ground| ground.normal.x);
        let velocity = &mut self.mover.velocity;
        match verb {
            Verb::Stand => velocity.x = approach(velocity.x, now.across * tuning.run_speed, grip),
            Verb::Crouch => velocity.x = approach(velocity.x, now.across * tuning.crouch_speed, grip),
            Verb::Slide => {
                velocity.x =
                    approach(velocity.x + slope * tuning.slide_slope_pull * secs, 0.0, tuning.slide_friction * secs)
            }
            Verb::Air | Verb::WallSlide if self.timers.steering_lock.is_running() => {}
            Verb::Air | Verb::WallSlide => {
                // The speed of a slide or a platform is kept for as long as the player goes with it.
                let own = velocity.x - self.drift;
                let rate = if own * now.across > tuning.run_speed {
                    tuning.air_drag * secs
                } else {
                    grip * tuning.air_control
                };
                velocity.x = self.drift + approach(own, now.across * tuning.run_speed, rate);
            }
            Verb::Climb => {
                let ladder = now.room.terrain.ladder_at(feet).unwrap_or(Rect { min: feet, max: feet });
                let reach = tuning.climb_speed * secs;
                let step = vec2(
                    approach(feet.x, ladder.center().x, reach) - feet.x,
                    (now.upright * reach).max(ladder.min.y - feet.y),
                );
                *velocity = step / secs;
            }
            Verb::Swim => {
                let afloat = ((tuning.float_depth_px - now.depth) * 6.0).clamp(-tuning.float_speed, tuning.float_speed);
                let dives = now.upright > 0.0 || (now.upright < 0.0 && afloat <= -tuning.float_speed);
                let wanted =
                    vec2(now.across * tuning.swim_speed, if dives { now.upright * tuning.swim_speed } else { afloat });
                let rate = tuning.swim_grip * secs;
                *velocity = vec2(approach(velocity.x, wanted.x, rate), approach(velocity.y, wanted.y, rate * 2.0));
            }
            Verb::Hurt => *velocity = Vec2::ZERO,
        }
    }

    fn jump(&mut self, cx: &Context, now: &mut Moment) -> Result {
        let (tuning, at, verb) = (now.tuning, self.mover.position, self.verb.state());
        let (speed, gravity) = tuning.jump();
        // Letting go leaves just the speed to reach a tap's height, or to rise a little more.
        if let Some(from) = self.jump_from.filter(|_| !now.jump_held) {
            let left = (tuning.tap_height_px() - (from - at.y)).max(tuning.release_rise_px);
            self.mover.velocity.y = self.mover.velocity.y.max(-(2.0 * gravity * left).sqrt());
        }
        self.jump_from.take_if(|_| !now.jump_held || self.mover.velocity.y >= 0.0);
        if !self.timers.jump_buffer.is_running() {
            return Ok(());
        }

        let one_way =
            self.mover.ground.is_some_and(|ground| cx.body_settings(ground.body).is_ok_and(|body| body.one_way));
        let facing = self.mover.facing;
        let mut wall = None;
        for side in [facing, -facing] {
            wall = wall.or(self.is_by_wall(cx, side * tuning.wall_reach_px)?.then_some(side));
        }
        let platform = if self.timers.platform_memory.is_running() { self.platform_velocity } else { Vec2::ZERO };
        if one_way && now.upright > 0.0 {
            self.timers.dropping.start(tuning.drop_secs);
            self.mover.velocity.y = tuning.drop_speed;
        } else if self.mover.ground.is_some() || self.timers.coyote.is_running() || verb == Verb::Climb {
            if verb == Verb::Climb {
                self.mover.velocity.x = now.across * tuning.run_speed;
                self.timers.ladder_regrab.start(tuning.ladder_regrab_secs);
            }
            self.mover.velocity = vec2(self.mover.velocity.x + platform.x - self.drift, platform.y.min(0.0) - speed);
            (self.drift, self.jump_from) = (platform.x, Some(at.y));
            now.events.emit(Event::Jumped { at });
        } else if verb == Verb::Swim {
            if now.depth > 1.5 * tuning.float_depth_px {
                return Ok(());
            }
            (self.mover.velocity.y, self.jump_from) = (-speed * tuning.water_jump_lift, Some(at.y));
            now.events.emit(Event::Splashed { at: at - vec2(0.0, now.depth) });
        } else if let Some(side) = wall {
            self.mover.velocity = vec2(-side * tuning.wall_jump_speed, -speed * tuning.wall_jump_lift);
            (self.mover.facing, self.drift, self.jump_from) = (-side, 0.0, Some(at.y));
            self.timers.steering_lock.start(tuning.wall_jump_lock_secs);
            now.events.emit(Event::WallJumped { at: at + vec2(side * tuning.width_px / 2.0, 0.0), away: -side });
        } else {
            return Ok(());
        }
        self.timers.jump_buffer.stop();
        self.timers.coyote.stop();
        self.turn_to(Verb::Air)
    }

    fn fall(&mut self, now: &Moment, secs: f32) {
        let (tuning, verb, falling) = (now.tuning, self.verb.state(), self.mover.velocity.y);
        if !matches!(verb, Verb::Air | Verb::WallSlide) || (self.mover.ground.is_some() && falling == 0.0) {
            return;
        }
        let (speed, gravity) = tuning.jump();
        let near_apex = now.jump_held && falling.abs() < tuning.apex_band * speed;
        let factor =
            if near_apex { tuning.apex_gravity } else { 1.0 } * if falling > 0.0 { tuning.fall_gravity } else { 1.0 };
        let limit = match verb {
            Verb::WallSlide => tuning.wall_slide_speed,
            _ if now.upright > 0.0 => tuning.fast_fall_speed,
            _ => tuning.fall_speed,
        };
        self.mover.velocity.y =
            approach(falling, limit, gravity * factor * secs * if falling > limit { 2.0 } else { 1.0 });
    }

    /// Takes in what the move met.
    fn settle(&mut self, cx: &mut Context, now: &mut Moment, moved: Moved) -> Result {
        let (tuning, at) = (now.tuning, self.mover.position);
        if moved.crushed || self.mover.area().min.y > now.room.terrain.bounds.max.y {
            now.events.emit(Event::Crushed { at: self.mover.area().center() });
            return Ok(());
        }
        if (self.depth(now.room) > 0.0) != (now.depth > 0.0) && self.mover.velocity.y.abs() > tuning.swim_speed {
            now.events.emit(Event::Splashed { at: at - vec2(0.0, self.depth(now.room)) });
        }
        // At a turn, the speed from before it is the one that the player meant to take.
        let platform = moved.carried / now.secs;
        let has_slowed = platform.dot(self.platform_velocity.normalized()) < self.platform_velocity.length() - 1.0;
        let keeps_old = has_slowed && self.timers.platform_memory.is_running();
        if platform != Vec2::ZERO && !keeps_old {
            self.platform_velocity = platform;
            self.timers.platform_memory.start(tuning.platform_memory_secs);
        }
        if moved.landed.is_some() || moved.wall.is_some() || self.is_supported() {
            self.mover.velocity.x -= if moved.landed.is_some() && moved.wall.is_none() { self.drift } else { 0.0 };
            self.drift = 0.0;
        }
        moved.landed.into_iter().for_each(|speed| now.events.emit(Event::Landed { at, speed }));

        let mut pushed = moved.wall.filter(|hit| self.is_supported() && hit.normal.x * now.across < -WALL);
        pushed.take_if(|hit| !cx.body_settings(hit.body).is_ok_and(|body| body.kind == BodyKind::Dynamic));
        self.pushing = pushed.is_some();
        if let Some(hit) = pushed {
            self.mover.velocity.x = now.across * tuning.push_speed;
            let linear = vec2(self.mover.velocity.x + platform.x, cx.body(hit.body)?.velocity.y);
            cx.move_body(hit.body, Motion::Velocity { linear, spin: 0.0 })?;
        }

        if let Some(ground) = self.mover.ground {
            self.timers.coyote.start(tuning.coyote_secs + now.secs);
            self.timers.steering_lock.stop();
            // A slide goes on for as long as the ground falls away.
            if self.verb.state() == Verb::Slide && ground.normal.x * self.mover.velocity.x > 0.0 {
                self.verb.go(Verb::Slide)?;
            }
            if at != self.safe_ground && self.stands_safely(cx, now, ground.body)? {
                self.safe_ground = at;
            }
        }
        Ok(())
    }

    /// Upright on dry terrain, clear of its edge and of anything that moves.
    fn stands_safely(&self, view: &View, now: &Moment, ground: BodyId) -> Result<bool> {
        let (area, margin) = (self.mover.area(), now.tuning.width_px);
        let has_floor = |side: f32| {
            let from = area.feet() + vec2(side * margin, -1.0);
            view.cast_ray(from, vec2(0.0, 2.0 * margin), self.mover.filter()).map(|hit| hit.is_some())
        };
        Ok(view.body_settings(ground)?.kind == BodyKind::Fixed
            && self.mover.size() == now.tuning.size(false)
            && now.depth == 0.0
            && has_floor(-1.0)?
            && has_floor(1.0)?
            && now.room.is_safe(area.grown(margin)))
    }
}
