//! One tick of the hero's movement, in the order that it happens.

use crate::attack::HeroAttack;
use crate::cable_state::CableState;
use crate::combat_state::CombatState;
use crate::context::HeroContext;
use crate::hero::Hero;
use crate::move_state::MoveState;
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Event, Unlock, layers};
use hotsplice_kit::{Forgiveness, Moved, approach};

/// A surface is a wall if the x of its normal is at least this large.
const WALL_NORMAL_X: f32 = 0.95;
/// Two wall jumps this close together, horizontally, count as jumps from the same wall.
const SAME_WALL_PX: f32 = 12.0;

impl Hero {
    /// Moves the hero. Returns how far a platform carried it.
    pub(crate) fn tick_movement(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result<Vec2> {
        let (tuning, secs) = (tick.tuning.player, tick.delta_secs);
        self.move_state.advance(secs, tuning)?;
        self.dash(cx, tick)?;
        self.choose_move_state(cx, tick)?;
        self.steer(tick);
        self.jump(cx, tick)?;
        self.stop_at_enemies(tick);
        self.mover.set_drop_through(
            cx,
            self.timers.dropping.left() > secs + 1e-5 || self.move_state.state() == MoveState::Reel,
        )?;

        let forgiveness =
            Forgiveness { ceiling_px: tuning.corner_px, ledge_px: tuning.corner_px, ..Forgiveness::default() };
        let moved = if self.move_state.state() == MoveState::Swing {
            self.follow_pendulum(cx, secs, forgiveness)?
        } else {
            // Half of gravity before the move and half after it follows the true curve, so the tuned heights are met.
            self.fall(tick, secs / 2.0);
            let blown = self.apply_flow(tick);
            self.mover.velocity.x += blown;
            let moved = self.mover.step(cx, secs, forgiveness)?;
            self.mover.velocity.x -= if moved.wall.is_none() { blown } else { 0.0 };
            self.fall(tick, secs / 2.0);
            moved
        };
        self.handle_collisions(cx, tick, moved)?;
        Ok(moved.carried)
    }

    fn follow_pendulum(&mut self, cx: &mut Context, secs: f32, forgiveness: Forgiveness) -> Result<Moved> {
        let CableState::Swinging { pendulum, .. } = &self.cable.state else { return Ok(Moved::default()) };
        let (goal, mut velocity) = (pendulum.position(cx)?, self.mover.velocity);
        self.mover.velocity = (goal - self.chest()) / secs;
        self.mover.ground = None;
        let moved = self.mover.step(cx, secs, forgiveness)?;
        if (self.chest() - goal).length() > 0.05 {
            velocity.x = if moved.wall.is_some() { 0.0 } else { velocity.x };
            velocity.y = if moved.bumped || self.mover.ground.is_some() { 0.0 } else { velocity.y };
            pendulum.catch_up(cx, self.chest(), velocity)?;
        }
        self.mover.velocity = velocity;
        if velocity.x.abs() > 40.0 {
            self.mover.facing = velocity.x.signum();
        }
        Ok(Moved { landed: None, ..moved })
    }

    /// Eases `flow` towards the room's, and returns the horizontal speed that it adds in this tick.
    fn apply_flow(&mut self, tick: &HeroContext) -> f32 {
        let (tuning, wanted) = (tick.tuning.player, tick.surroundings.flow);
        let step = tuning.flow_grip * tick.delta_secs;
        self.flow = vec2(approach(self.flow.x, wanted.x, step), approach(self.flow.y, wanted.y, step));
        match self.move_state.state() {
            MoveState::Air | MoveState::WallSlide | MoveState::Swim => self.flow.x,
            MoveState::Stand => self.flow.x * tuning.standing_flow,
            _ => 0.0,
        }
    }

    fn dash(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let (tuning, move_state) = (tick.tuning.player, self.move_state.state());
        let is_able =
            matches!(move_state, MoveState::Air | MoveState::WallSlide | MoveState::Swing) && !self.dash_spent;
        if self.timers.dash_buffer.is_running() && is_able && tick.has(Unlock::Dash) && self.can_act(tick) {
            if self.cable_move_state().is_some() {
                self.release_cable(cx)?;
            }
            let pointed = if tick.intent.horizontal == 0.0 { self.mover.facing } else { tick.intent.horizontal };
            self.mover.facing = if move_state == MoveState::WallSlide && !self.is_by_barrier(cx, pointed)? {
                -pointed
            } else {
                pointed
            };
            (self.dash_spent, self.combat_state, self.jump_start_y, self.inherited_speed) =
                (true, CombatState::None, None, 0.0);
            self.timers.dash_buffer.stop();
            self.timers.dash.start(tuning.dash_secs);
            tick.room.cue("dash", self.chest(), self.mover.facing);
        }
        // A dash that would end inside a barrier goes on until it is through.
        let is_inside = self.mover.solids == layers::SOLID && self.is_by_barrier(cx, 0.0)?;
        if is_inside && !self.timers.dash.is_running() && self.mover.velocity.x != 0.0 && move_state == MoveState::Dash
        {
            self.timers.dash.start(tick.delta_secs);
        }
        self.mover.solids = if self.timers.dash.is_running() { layers::SOLID } else { layers::WALLS };
        if move_state == MoveState::Dash && !self.timers.dash.is_running() {
            self.mover.velocity.x = self.mover.velocity.x.clamp(-tuning.run_speed, tuning.run_speed);
        }
        Ok(())
    }

    fn is_by_barrier(&self, view: &View, reach: f32) -> Result<bool> {
        let filter = Filter { mask: layers::BARRIER, ..Filter::default() };
        Ok(!view.overlaps(Shape::rect(self.mover.area()), vec2(reach, 0.0), filter)?.is_empty())
    }

    fn set_move_state(&mut self, move_state: MoveState) -> Result {
        if self.move_state.state() != move_state {
            self.move_state.go(move_state)?;
        }
        Ok(())
    }

    fn choose_move_state(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let (was, tuning, velocity) = (self.move_state.state(), tick.tuning.player, self.mover.velocity);
        let grounded = self.mover.ground.is_some();
        let is_fast = velocity.x.abs() > 0.0 && velocity.x.abs() >= tuning.slide_threshold * tuning.run_speed;
        // A swimming hero keeps swimming down to half the depth, so that bobbing does not end the swim.
        let deep = tick.depth > tuning.float_depth_px * if was == MoveState::Swim && !grounded { 0.5 } else { 1.0 };
        // The dash button also starts a slide, and so does down with a direction during a strike's recovery.
        let recovers = matches!(&self.combat_state, CombatState::Strike(strike) if strike.name != HeroAttack::LowSlash)
            && tick.intent.vertical > 0.0;
        let asks_slide =
            (self.timers.dash_buffer.is_running() || (recovers && tick.intent.horizontal != 0.0)) && self.can_act(tick);
        let imposed = self.cable_move_state().or(self.timers.dash.is_running().then_some(MoveState::Dash));
        let wanted = match was {
            _ if imposed.is_some() => imposed.unwrap_or(was),
            _ if self.can_act(tick) && self.holds_ladder(tick) => MoveState::Climb,
            MoveState::Climb if self.holds_ladder(tick) => MoveState::Climb,
            _ if deep && self.jump_start_y.is_none() => MoveState::Swim,
            _ if !grounded
                && velocity.y > 0.0
                && tick.intent.horizontal != 0.0
                && self.is_by_wall(cx, tick.intent.horizontal * 0.5)? =>
            {
                MoveState::WallSlide
            }
            _ if !grounded => MoveState::Air,
            MoveState::Slide if velocity.x != 0.0 => MoveState::Slide,
            MoveState::Stand | MoveState::Crouch if asks_slide => MoveState::Slide,
            MoveState::Stand | MoveState::Air if tick.intent.vertical > 0.0 && is_fast && !self.is_rooted() => {
                MoveState::Slide
            }
            _ if tick.intent.vertical > 0.0 => MoveState::Crouch,
            _ => MoveState::Stand,
        };
        // The hero stays low until there is room to stand.
        let has_headroom =
            self.mover.resize(cx, tuning.size(matches!(wanted, MoveState::Crouch | MoveState::Slide)))?;
        let move_state = match wanted {
            MoveState::Stand | MoveState::Climb if !has_headroom && grounded => MoveState::Crouch,
            MoveState::WallSlide | MoveState::Climb
                if !has_headroom || (was != wanted && !self.move_state.can_go(wanted)) =>
            {
                MoveState::Air
            }
            wanted => wanted,
        };
        if move_state == MoveState::Slide && was != MoveState::Slide {
            let pointed = if tick.intent.horizontal == 0.0 { self.mover.facing } else { tick.intent.horizontal };
            self.mover.facing = if asks_slide { pointed } else { velocity.x.signum() };
            self.timers.dash_buffer.stop();
            self.combat_state = CombatState::None;
            self.mover.velocity.x = self.mover.facing * velocity.x.abs().max(tuning.slide_speed);
            tick.room.cue("slide", self.mover.position, self.mover.facing);
        }
        self.set_move_state(move_state)
    }

    /// Whether the hero climbs in this tick. Up grabs a ladder at the hero, and down grabs one below its feet.
    fn holds_ladder(&mut self, tick: &HeroContext) -> bool {
        let (feet, grounded) = (self.mover.position, self.mover.ground.is_some());
        let ladder_at = |below: f32| tick.surroundings.terrain.ladder_at(feet + vec2(0.0, below)).is_some();
        if self.move_state.state() == MoveState::Climb {
            // At the top, keep climbing until the feet are on the platform there.
            let goes_up = tick.intent.vertical < 0.0 && ladder_at(-0.01);
            return ladder_at(0.0) && (!grounded || goes_up);
        }
        let goes_down = tick.intent.vertical > 0.0 && grounded && tick.intent.horizontal == 0.0 && ladder_at(2.0);
        if goes_down {
            self.timers.dropping.start(tick.tuning.player.drop_secs);
        }
        goes_down || (tick.intent.vertical < 0.0 && ladder_at(-0.01) && !self.timers.ladder_regrab.is_running())
    }

    fn is_by_wall(&self, view: &View, reach: f32) -> Result<bool> {
        Ok(self.mover.probe(view, vec2(reach, 0.0))?.is_some_and(|hit| hit.normal.x.abs() > WALL_NORMAL_X))
    }

    fn steer(&mut self, tick: &HeroContext) {
        let (tuning, secs, move_state) = (tick.tuning.player, tick.delta_secs, self.move_state.state());
        let is_staggered = matches!(self.combat_state, CombatState::Staggered { .. });
        let (is_locked, is_rooted) = (self.timers.steering_lock.is_running() || is_staggered, self.is_rooted());
        let is_committed = matches!(self.combat_state, CombatState::Strike(_) | CombatState::Repair { .. })
            || matches!(self.cable.state, CableState::Pulling { .. } | CableState::Taut { .. })
            || matches!(move_state, MoveState::Slide | MoveState::Reel | MoveState::Swing | MoveState::Dash);
        if tick.intent.horizontal != 0.0 && !is_locked && !is_committed {
            self.mover.facing = tick.intent.horizontal;
        }
        let (feet, acceleration) =
            (self.mover.position, tuning.run_speed.max(tuning.crouch_speed) / tuning.run_up_secs * secs);
        let slope = self.mover.ground.map_or(0.0, |ground| ground.normal.x);
        let (keeps_momentum, is_pulling) =
            (self.timers.momentum.is_running(), matches!(self.cable.state, CableState::Pulling { .. }));
        let velocity = &mut self.mover.velocity;
        match move_state {
            MoveState::Reel | MoveState::Swing => {}
            MoveState::Dash => *velocity = vec2(self.mover.facing * tuning.dash_speed, 0.0),
            MoveState::Stand | MoveState::Crouch if is_rooted => {
                velocity.x = approach(velocity.x, 0.0, acceleration * 0.6)
            }
            // Pulling an enemy holds the hero up in the air.
            MoveState::Air if is_pulling => *velocity *= 0.7,
            MoveState::Stand => {
                velocity.x = approach(velocity.x, tick.intent.horizontal * tuning.run_speed, acceleration)
            }
            MoveState::Crouch => {
                velocity.x = approach(velocity.x, tick.intent.horizontal * tuning.crouch_speed, acceleration)
            }
            MoveState::Slide => {
                velocity.x =
                    approach(velocity.x + slope * tuning.slide_slope_pull * secs, 0.0, tuning.slide_friction * secs)
            }
            MoveState::Air | MoveState::WallSlide if is_locked => {}
            MoveState::Air if keeps_momentum && tick.intent.horizontal == 0.0 => {}
            MoveState::Air | MoveState::WallSlide => {
                // The speed of a slide or a platform is kept for as long as the player goes with it.
                let own = velocity.x - self.inherited_speed;
                let rate = if own * tick.intent.horizontal > tuning.run_speed {
                    tuning.air_drag * secs
                } else {
                    acceleration * tuning.air_control
                };
                velocity.x = self.inherited_speed + approach(own, tick.intent.horizontal * tuning.run_speed, rate);
            }
            MoveState::Climb => {
                let ladder = tick.surroundings.terrain.ladder_at(feet).unwrap_or(Rect { min: feet, max: feet });
                let reach = tuning.climb_speed * secs;
                let step = vec2(
                    approach(feet.x, ladder.center().x, reach) - feet.x,
                    (tick.intent.vertical * reach).max(ladder.min.y - feet.y),
                );
                *velocity = step / secs;
            }
            MoveState::Swim => {
                let afloat =
                    ((tuning.float_depth_px - tick.depth) * 6.0).clamp(-tuning.float_speed, tuning.float_speed);
                let dives = tick.intent.vertical > 0.0 || (tick.intent.vertical < 0.0 && afloat <= -tuning.float_speed);
                let wanted = vec2(
                    tick.intent.horizontal * tuning.swim_speed,
                    self.flow.y + if dives { tick.intent.vertical * tuning.swim_speed } else { afloat },
                );
                let rate = tuning.swim_grip * secs;
                *velocity = vec2(approach(velocity.x, wanted.x, rate), approach(velocity.y, wanted.y, rate * 2.0));
            }
            MoveState::Hurt => *velocity = Vec2::ZERO,
        }
    }

    fn jump(&mut self, cx: &Context, tick: &mut HeroContext) -> Result {
        let (tuning, at, move_state) = (tick.tuning.player, self.mover.position, self.move_state.state());
        let (speed, gravity) = tuning.jump();
        // Releasing jump leaves just enough speed to reach a tap's height, or to rise a little more.
        if let Some(from) = self.jump_start_y.filter(|_| !tick.intent.jump.held) {
            let left = (tuning.tap_height_px() - (from - at.y)).max(tuning.release_rise_px);
            self.mover.velocity.y = self.mover.velocity.y.max(-(2.0 * gravity * left).sqrt());
        }
        self.jump_start_y.take_if(|_| !tick.intent.jump.held || self.mover.velocity.y >= 0.0);
        if !self.timers.jump_buffer.is_running()
            || !self.can_act(tick)
            || matches!(move_state, MoveState::Reel | MoveState::Swing | MoveState::Dash)
        {
            return Ok(());
        }

        let one_way =
            self.mover.ground.is_some_and(|ground| cx.body_settings(ground.body).is_ok_and(|body| body.one_way));
        let facing = self.mover.facing;
        let mut wall = None;
        for side in [facing, -facing].into_iter().filter(|_| tick.has(Unlock::Grip)) {
            wall = wall.or(self.is_by_wall(cx, side * tuning.wall_reach_px)?.then_some(side));
        }
        let platform = if self.timers.platform_memory.is_running() { self.platform_velocity } else { Vec2::ZERO };
        let mut keeps_dash_spent = false;
        if one_way && tick.intent.vertical > 0.0 {
            self.timers.dropping.start(tuning.drop_secs);
            self.mover.velocity.y = tuning.drop_speed;
        } else if self.mover.ground.is_some() || self.timers.coyote.is_running() || move_state == MoveState::Climb {
            if move_state == MoveState::Climb {
                self.mover.velocity.x = tick.intent.horizontal * tuning.run_speed;
                self.timers.ladder_regrab.start(tuning.ladder_regrab_secs);
            }
            self.mover.velocity =
                vec2(self.mover.velocity.x + platform.x - self.inherited_speed, platform.y.min(0.0) - speed);
            (self.inherited_speed, self.jump_start_y) = (platform.x, Some(at.y));
            tick.room.events.emit(Event::Jumped { hero: self.id, at });
        } else if move_state == MoveState::Swim {
            if tick.depth > 1.5 * tuning.float_depth_px {
                return Ok(());
            }
            (self.mover.velocity.y, self.jump_start_y) = (-speed * tuning.water_jump_lift, Some(at.y));
            tick.room.cue("splash", at - vec2(0.0, tick.depth), 1.0);
        } else if let Some(side) = wall {
            self.mover.velocity = vec2(-side * tuning.wall_jump_speed, -speed * tuning.wall_jump_lift);
            (self.mover.facing, self.inherited_speed, self.jump_start_y) = (-side, 0.0, Some(at.y));
            self.timers.steering_lock.start(tuning.wall_jump_lock_secs);
            // A dash back to the same wall after each jump would climb it for ever.
            keeps_dash_spent = self.last_wall_jump_x.replace(at.x).is_some_and(|x| (x - at.x).abs() < SAME_WALL_PX);
            tick.room.events.emit(Event::WallJumped {
                hero: self.id,
                at: at + vec2(side * tuning.width_px / 2.0, 0.0),
                away: -side,
            });
        } else {
            return Ok(());
        }
        self.timers.jump_buffer.stop();
        self.timers.coyote.stop();
        (self.combat_state, self.dash_spent) = (CombatState::None, self.dash_spent && keeps_dash_spent);
        self.set_move_state(MoveState::Air)
    }

    fn fall(&mut self, tick: &HeroContext, secs: f32) {
        let (tuning, move_state, falling) = (tick.tuning.player, self.move_state.state(), self.mover.velocity.y);
        if !matches!(move_state, MoveState::Air | MoveState::WallSlide)
            || (self.mover.ground.is_some() && falling == 0.0)
        {
            return;
        }
        let (speed, gravity) = tuning.jump();
        let near_apex = tick.intent.jump.held && falling.abs() < tuning.apex_band * speed;
        let factor = if near_apex { tuning.apex_gravity } else { 1.0 }
            * if falling > 0.0 && !self.timers.momentum.is_running() { tuning.fall_gravity } else { 1.0 };
        let limit = match move_state {
            MoveState::WallSlide => tuning.wall_slide_speed,
            _ if tick.intent.vertical > 0.0 => tuning.fast_fall_speed,
            _ => tuning.fall_speed,
        };
        // An updraught takes the place of gravity, and a downdraught adds to the fall.
        if self.flow.y < 0.0 && falling >= self.flow.y {
            self.mover.velocity.y = approach(falling, self.flow.y, tuning.flow_grip * secs);
            return;
        }
        let (limit, factor) = (limit + self.flow.y.max(0.0), factor + self.flow.y.max(0.0) / tuning.fall_speed);
        self.mover.velocity.y =
            approach(falling, limit, gravity * factor * secs * if falling > limit { 2.0 } else { 1.0 });
    }

    /// Reacts to what the hero touched in this tick's move.
    fn handle_collisions(&mut self, cx: &mut Context, tick: &mut HeroContext, moved: Moved) -> Result {
        let (tuning, at) = (tick.tuning.player, self.mover.position);
        if moved.crushed || self.mover.area().min.y > tick.surroundings.terrain.bounds.max.y {
            tick.room.events.emit(Event::Crushed { hero: self.id, at: self.mover.area().center() });
            return Ok(());
        }
        let depth = tick.room.water.depth(at, tick.room.elapsed_secs);
        if (depth > 0.0) != (tick.depth > 0.0) && self.mover.velocity.y.abs() > tuning.swim_speed {
            tick.room.cue("splash", at - vec2(0.0, depth), 1.0);
        }
        if self.is_supported() && self.move_state.state() != MoveState::Dash {
            (self.dash_spent, self.last_wall_jump_x) = (false, None);
            self.timers.momentum.stop();
        }
        // When a platform slows or turns, remember its earlier speed, which is what the player meant to jump with.
        let platform = moved.carried / tick.delta_secs;
        let has_slowed = platform.dot(self.platform_velocity.normalized()) < self.platform_velocity.length() - 1.0;
        let keeps_old = has_slowed && self.timers.platform_memory.left() > tick.delta_secs + 1e-5;
        if platform != Vec2::ZERO && !keeps_old {
            self.platform_velocity = platform;
            self.timers.platform_memory.start(tuning.platform_memory_secs + tick.delta_secs);
        }
        if moved.landed.is_some() || moved.wall.is_some() || self.is_supported() {
            self.mover.velocity.x -=
                if moved.landed.is_some() && moved.wall.is_none() { self.inherited_speed } else { 0.0 };
            self.inherited_speed = 0.0;
        }
        moved.landed.into_iter().for_each(|speed| tick.room.events.emit(Event::Landed { hero: self.id, at, speed }));

        let mut pushed =
            moved.wall.filter(|hit| self.is_supported() && hit.normal.x * tick.intent.horizontal < -WALL_NORMAL_X);
        pushed.take_if(|hit| !cx.body_settings(hit.body).is_ok_and(|body| body.kind == BodyKind::Dynamic));
        self.pushing = pushed.is_some();
        if let Some(hit) = pushed {
            self.mover.velocity.x = tick.intent.horizontal * tuning.push_speed;
            let linear = vec2(self.mover.velocity.x + platform.x, cx.body(hit.body)?.velocity.y);
            cx.move_body(hit.body, Motion::Velocity { linear, spin: 0.0 })?;
        }

        if let Some(ground) = self.mover.ground {
            // Add two ticks: the timers advance later in this tick, and the first tick in the air counts in full.
            self.timers.coyote.start(tuning.coyote_secs + 2.0 * tick.delta_secs);
            self.timers.steering_lock.stop();
            // A slide goes on for as long as the ground falls away.
            if self.move_state.state() == MoveState::Slide && ground.normal.x * self.mover.velocity.x > 0.0 {
                self.move_state.go(MoveState::Slide)?;
            }
            if at != self.safe_ground && self.stands_safely(cx, tick, ground.body)? {
                (self.safe_ground, self.safe_in_fight) = (at, tick.room.flags.has(FIGHT_SIGNAL));
            }
        }
        Ok(())
    }

    /// Whether the hero stands upright on dry, fixed ground, clear of its edges and of anything harmful.
    fn stands_safely(&self, view: &View, tick: &HeroContext, ground: BodyId) -> Result<bool> {
        let (area, margin) = (self.mover.area(), tick.tuning.player.width_px);
        let has_floor = |side: f32| {
            let from = area.feet() + vec2(side * margin, -1.0);
            view.cast_ray(from, vec2(0.0, 2.0 * margin), self.mover.filter()).map(|hit| hit.is_some())
        };
        Ok(view.body_settings(ground)?.kind == BodyKind::Fixed
            && self.mover.size() == tick.tuning.player.size(false)
            && tick.depth == 0.0
            && has_floor(-1.0)?
            && has_floor(1.0)?
            && (tick.surroundings.is_safe)(area.grown(margin)))
    }
}
