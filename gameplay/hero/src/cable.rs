//! The cable's behaviour: firing it, and what it does with each kind of target.

use crate::aim::can_see;
use crate::cable_state::{CableState, Reticle};
use crate::combat_state::CombatState;
use crate::context::HeroContext;
use crate::hero::Hero;
use crate::move_state::MoveState;
use crate::pendulum::Pendulum;
use crate::tuning::TetherTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, CableTarget, CableTargetKind, DamageKind, Event, HeldEnemy, Module, Unlock, first_wall,
};

/// The cable breaks when it is stretched to this many times its range.
const BREAKING_RANGE_FACTOR: f32 = 1.7;
/// A reel or a pull has arrived within this distance.
const ARRIVED_PX: f32 = 12.0;
/// A reel ends this far from an enemy's centre, which is about where the two touch.
const KICK_PX: f32 = 30.0;
/// A swing that drags along the ground for this long is over.
const DRAG_SECS: f32 = 0.3;
/// A towed hero moves at the speed that would take up the slack in this time.
const TOW_LAG_SECS: f32 = 0.1;

impl Hero {
    /// Detaches the cable. All code detaches it through here, so that a swing's physics bodies are always removed.
    pub(crate) fn release_cable(&mut self, cx: &mut Context) -> Result {
        if matches!(self.cable.state, CableState::Stowed | CableState::Returning) {
            return Ok(());
        }
        self.set_cable_state(cx, CableState::Returning)
    }

    fn set_cable_state(&mut self, cx: &mut Context, state: CableState) -> Result {
        match self.cable.change(state) {
            CableState::Swinging { pendulum, .. } => pendulum.remove(cx),
            _ => Ok(()),
        }
    }

    pub(crate) fn held(&self, tuning: &TetherTuning) -> Option<HeldEnemy> {
        let (actor, offset, is_caught) = match self.cable.state {
            CableState::Pulling { actor } => (actor, tuning.pull_to_px, false),
            CableState::Holding { actor } => (actor, tuning.hold_at_px, true),
            _ => return None,
        };
        Some(HeldEnemy { actor, to: self.chest() + offset * vec2(self.mover.facing, 1.0), is_caught })
    }

    pub(crate) fn tick_cable(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let cable = &mut self.cable;
        cable.previous_tip = cable.tip;
        cable.secs += tick.delta_secs;
        cable.fired_secs += tick.delta_secs;
        cable.ignoring_anchor.advance(tick.delta_secs);
        cable.electrified.advance(tick.delta_secs);
        cable.cut.advance(tick.delta_secs);
        cable.chained.advance(tick.delta_secs);
        self.update_reticle(cx, tick)?;
        if let Some(target) = self.due_by_module(tick) {
            (self.combat_state, self.cable.fired_secs) = (CombatState::None, 0.0);
            tick.room.cue("pull", target.at, self.mover.facing);
            self.set_cable_state(cx, CableState::Pulling { actor: target.actor })?;
        }

        let is_ready =
            matches!(self.cable.state, CableState::Stowed | CableState::Returning) && !self.cable.cut.is_running();
        if self.timers.tether_buffer.is_running() && is_ready && tick.has(Unlock::Tether) && self.can_act(tick) {
            self.timers.tether_buffer.stop();
            self.fire(cx, tick, false)?;
        }
        let Some(actor) = self.cable.attached_to() else { return self.tick_unattached(cx, tick) };
        let target = tick.room.colliders.cable_targets.iter().find(|target| target.actor == actor).copied();
        let Some(target) =
            target.filter(|it| (it.at - self.chest()).length() < tick.cable_range_px() * BREAKING_RANGE_FACTOR)
        else {
            return self.lose_target(cx, tick);
        };
        // A held enemy may trail round a corner for a moment.
        if !matches!(self.cable.state, CableState::Holding { .. }) && !can_see(cx, self.chest(), target.at)? {
            return self.lose_target(cx, tick);
        }
        if let CableState::Flying { charged, .. } = self.cable.state {
            if !self.fly_to(target.at, tick) {
                return Ok(());
            }
            self.attach(cx, tick, target, charged)?;
        }
        self.cable.tip = target.at;
        self.electrify_by_module(tick, actor);
        self.sling_by_module(tick);
        match self.cable.state {
            CableState::Towed { .. } => self.be_towed(cx, tick, target),
            CableState::Reeling { kind, .. } => self.reel(cx, tick, target, kind),
            CableState::Swinging { kind, .. } => self.swing(cx, tick, target, kind),
            CableState::Pulling { .. } => self.pull(cx, tick, target),
            CableState::Holding { .. } => self.carry(cx, tick, target),
            CableState::Taut { .. } if self.cable.secs >= tick.tuning.tether.taut_secs => self.release_cable(cx),
            _ => Ok(()),
        }
    }

    fn update_reticle(&mut self, view: &View, tick: &HeroContext) -> Result {
        let seeks = tick.has(Unlock::Tether)
            && !matches!(self.cable.state, CableState::Holding { .. } | CableState::Pulling { .. });
        let best =
            if seeks && !tick.room.colliders.cable_targets.is_empty() { self.best_target(view, tick)? } else { None };
        self.cable.reticle = match (best, self.cable.reticle.take()) {
            (Some(target), Some(old)) if old.actor == target.actor => {
                Some(Reticle { at: target.at, previous: old.at, secs: old.secs + tick.delta_secs, ..old })
            }
            (best, _) => best.map(|it| Reticle {
                actor: it.actor,
                at: it.at,
                previous: it.at,
                label: it.label.to_owned(),
                secs: 0.0,
            }),
        };
        Ok(())
    }

    /// Fires the cable at the reticle, or along the aim. A `charged` cable discharges into whatever it reaches.
    pub(crate) fn fire(&mut self, cx: &mut Context, tick: &mut HeroContext, charged: bool) -> Result {
        let from = self.chest();
        let (actor, goal) = match &self.cable.reticle {
            Some(reticle) => (Some(reticle.actor), reticle.at),
            None => {
                let end = from + self.aim(tick).0 * tick.cable_range_px();
                (None, first_wall(cx, from, end)?.unwrap_or(end))
            }
        };
        self.set_cable_state(cx, CableState::Flying { actor, goal, charged })?;
        (self.cable.tip, self.cable.previous_tip, self.cable.fired_secs) = (from, from, 0.0);
        self.combat_state = CombatState::None;
        if (goal.x - from.x).abs() > 4.0 {
            self.mover.facing = (goal.x - from.x).signum();
        }
        self.appearance.play_gesture("cast");
        tick.room.cue("cable_fire", from, self.mover.facing);
        Ok(())
    }

    /// Moves the cable's tip towards `goal`, and returns whether it has arrived.
    fn fly_to(&mut self, goal: Vec2, tick: &HeroContext) -> bool {
        let (left, step) = (goal - self.cable.tip, tick.tuning.tether.cable_speed * tick.delta_secs);
        self.cable.tip = if left.length() <= step { goal } else { self.cable.tip + left.normalized() * step };
        self.cable.tip == goal
    }

    fn tick_unattached(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        if let CableState::Flying { goal, .. } = self.cable.state
            && self.fly_to(goal, tick)
        {
            tick.room.cue("cable_miss", goal, self.mover.facing);
            self.release_cable(cx)
        } else if matches!(self.cable.state, CableState::Returning) && self.fly_to(self.chest(), tick) {
            self.set_cable_state(cx, CableState::Stowed)
        } else {
            Ok(())
        }
    }

    /// Releases the cable because its target has gone or is out of sight.
    fn lose_target(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        if matches!(self.cable.state, CableState::Reeling { .. }) {
            self.mover.velocity *= tick.tuning.tether.reel_keep;
        }
        tick.room.cue("cable_release", self.cable.tip, self.mover.facing);
        self.release_cable(cx)
    }

    fn attach(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget, charged: bool) -> Result {
        let (actor, is_grounded) = (target.actor, self.mover.ground.is_some());
        tick.room.events.emit(Event::CableAttached { actor, at: target.at });
        self.dash_spent = false;
        self.timers.dash.stop();
        self.cable.attack_id = self.weapon.next_attack_id();
        self.chain_by_module(cx, tick, target)?;
        let is_hook = matches!(target.kind, CableTargetKind::Hook | CableTargetKind::Flying | CableTargetKind::Glider);
        let hangs = tick.intent.tether.held && tick.has(Unlock::Swing) && !is_grounded && target.at.y < self.chest().y;
        let state = match target.kind {
            kind if charged || kind == CableTargetKind::Conduit => {
                self.cable.tip = target.at;
                self.discharge(tick, actor);
                CableState::Taut { actor }
            }
            CableTargetKind::Handle => {
                tick.room.events.emit(Event::HandlePulled { actor, towards: self.chest() });
                tick.room.cue("pull", target.at, self.mover.facing);
                CableState::Taut { actor }
            }
            kind if kind == CableTargetKind::Light || (kind == CableTargetKind::Flying && is_grounded) => {
                tick.room.cue("pull", target.at, self.mover.facing);
                CableState::Pulling { actor }
            }
            CableTargetKind::Tow => {
                tick.room.cue("tow", target.at, self.mover.facing);
                CableState::Towed { actor }
            }
            kind if kind == CableTargetKind::Pivot || (hangs && is_hook) => {
                let pendulum =
                    Pendulum::new(cx, target.at, self.chest(), self.mover.velocity, is_grounded, tick.tuning.tether)?;
                CableState::Swinging { actor, kind, pendulum }
            }
            kind => CableState::Reeling { actor, kind },
        };
        self.set_cable_state(cx, state)
    }

    /// Sends a discharge down a cable that has a target. Returns whether it did.
    pub(crate) fn discharge_attached(&mut self, tick: &mut HeroContext) -> bool {
        match (&mut self.cable.state, self.cable.electrified.is_running()) {
            (_, true) => return false,
            (CableState::Flying { actor: Some(_), charged: charged @ false, .. }, _) => *charged = true,
            (CableState::Flying { .. }, _) => return false,
            _ => match self.cable.attached_to() {
                Some(actor) => self.discharge(tick, actor),
                None => return false,
            },
        }
        true
    }

    fn discharge(&mut self, tick: &mut HeroContext, actor: ActorId) {
        self.weapon.queue_hit(actor, DamageKind::Discharge, tick.tuning.attacks.discharge);
        self.cable.electrified.start(tick.tuning.tether.taut_secs);
        self.appearance.play_gesture("discharge");
        tick.room.cue("discharge", self.cable.tip, self.mover.facing);
    }

    fn reel(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget, kind: CableTargetKind) -> Result {
        let (tuning, left) = (tick.tuning.tether, target.at - self.chest());
        let (distance, direction, hop) = (left.length(), left.normalized(), tick.tuning.player.jump().0);
        let is_enemy = matches!(kind, CableTargetKind::Heavy | CableTargetKind::Flying | CableTargetKind::Glider);
        let is_stuck = self.cable.is_stuck(distance, tick.delta_secs);
        // An anchor close under a ceiling, or a wide enemy, stops the hero short of the target.
        let arrival_px = if is_enemy { KICK_PX } else { ARRIVED_PX };
        let arrived = distance <= arrival_px || (is_stuck && distance < 2.0 * KICK_PX);
        self.mover.velocity = if arrived {
            if is_enemy {
                self.weapon.queue_hit(target.actor, DamageKind::Kick, tick.tuning.attacks.kick);
                self.stomp_by_module(tick, target.at);
            }
            match kind {
                CableTargetKind::Elastic => {
                    tick.room.cue("sling", target.at, self.mover.facing);
                    self.mover.velocity.normalized().lerp(direction, 0.01).normalized() * tuning.sling_speed
                }
                CableTargetKind::Heavy => vec2(direction.x * tuning.kick_off_speed.x, -tuning.kick_off_speed.y),
                _ => vec2(direction.x * tuning.hop_speed, -hop * tuning.hop_lift),
            }
        } else if self.timers.jump_buffer.is_running() {
            self.timers.jump_buffer.stop();
            let kept = self.mover.velocity * tuning.reel_keep;
            vec2(kept.x, kept.y.min(-hop * tuning.jump_off_lift))
        } else if is_stuck {
            Vec2::ZERO
        } else {
            let run_up = (0.4 + self.cable.secs / tuning.reel_up_secs).min(1.0);
            self.mover.velocity = direction * (tuning.reel_speed * run_up).min(distance / tick.delta_secs);
            return Ok(());
        };
        // Only a sling or a jump keeps its momentum. After a hook the player must be able to stop on a ledge.
        self.jump_off(cx, tick, target.actor, kind == CableTargetKind::Elastic || !arrived)
    }

    fn swing(
        &mut self,
        cx: &mut Context,
        tick: &mut HeroContext,
        target: CableTarget,
        kind: CableTargetKind,
    ) -> Result {
        let tuning = tick.tuning.tether;
        self.cable.stalled_secs =
            if self.mover.ground.is_some() { self.cable.stalled_secs + tick.delta_secs } else { 0.0 };
        let jumps = self.timers.jump_buffer.is_running();
        if tick.intent.tether.held && !jumps && self.cable.stalled_secs < DRAG_SECS {
            // A tap also swings, for a moment, before it turns into a reel.
            if (0.0..tick.delta_secs).contains(&(self.cable.fired_secs - 2.0 * tuning.tap_secs)) {
                tick.room.cue("swing", target.at, self.mover.facing);
            }
            if let CableState::Swinging { pendulum, .. } = &mut self.cable.state {
                self.mover.velocity = pendulum.velocity(cx)?;
                pendulum.steer(cx, target.at, &tick.intent, tuning, tick.delta_secs)?;
            }
            return Ok(());
        }
        if !jumps && kind != CableTargetKind::Pivot && self.cable.fired_secs <= tuning.tap_secs {
            self.set_cable_state(cx, CableState::Reeling { actor: target.actor, kind })?;
            return self.reel(cx, tick, target, kind);
        }
        if let CableState::Swinging { pendulum, .. } = &self.cable.state {
            self.mover.velocity = pendulum.velocity(cx)?;
        }
        if jumps {
            self.timers.jump_buffer.stop();
            let lift = tick.tuning.player.jump().0 * tuning.jump_off_lift;
            self.mover.velocity.y = (self.mover.velocity.y - lift / 2.0).min(-lift);
        }
        self.jump_off(cx, tick, target.actor, true)
    }

    /// Trails behind the target until the player lets go, or the target stops towing.
    fn be_towed(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget) -> Result {
        let (tuning, left) = (tick.tuning.tether, target.at - self.chest());
        if self.timers.jump_buffer.is_running() {
            self.timers.jump_buffer.stop();
            self.mover.velocity.y = -tick.tuning.player.jump().0;
        } else if self.timers.tether_buffer.is_running() {
            self.timers.tether_buffer.stop();
        } else if target.kind == CableTargetKind::Tow {
            let slack_px = (left.length() - tuning.tow_gap_px).max(0.0);
            self.mover.velocity = left.normalized() * (slack_px / TOW_LAG_SECS).min(tuning.reel_speed);
            return Ok(());
        }
        self.jump_off(cx, tick, target.actor, true)
    }

    fn jump_off(&mut self, cx: &mut Context, tick: &mut HeroContext, actor: ActorId, keeps_momentum: bool) -> Result {
        let tuning = tick.tuning.tether;
        self.timers.momentum.start(if keeps_momentum { tuning.momentum_secs } else { 0.0 });
        self.timers.coyote.stop();
        self.cable.ignored_anchor = Some(actor);
        self.cable.ignoring_anchor.start(tuning.same_anchor_secs);
        (self.jump_start_y, self.inherited_speed) = (None, 0.0);
        if self.mover.velocity.y < 0.0 {
            self.mover.ground = None;
        }
        tick.room.cue("cable_release", self.cable.tip, self.mover.facing);
        self.release_cable(cx)
    }

    fn pull(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget) -> Result {
        let distance = self.held(tick.tuning.tether).map_or(0.0, |held| (held.to - target.at).length());
        let is_stuck = self.cable.is_stuck(distance, tick.delta_secs);
        if distance > ARRIVED_PX && !is_stuck {
            return Ok(());
        }
        if tick.has(Unlock::Catch) && distance < 2.0 * KICK_PX {
            tick.room.cue("catch", target.at, self.mover.facing);
            return self.set_cable_state(cx, CableState::Holding { actor: target.actor });
        }
        self.release_cable(cx)
    }

    fn carry(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget) -> Result {
        let (tuning, facing) = (tick.tuning.tether, self.mover.facing);
        if self.timers.attack_buffer.is_running() && self.can_act(tick) {
            self.timers.attack_buffer.stop();
            let pointed = tick.intent.aim_direction();
            let (direction, clip) = match pointed.y {
                y if y >= tuning.level_aim_sine && pointed.x.abs() < tuning.level_aim_sine => {
                    (vec2(facing * tuning.slam_way.x, tuning.slam_way.y), "slam")
                }
                y if y.abs() < tuning.level_aim_sine => (self.throw_direction(tick, target), "throw"),
                _ => (pointed, "throw"),
            };
            tick.room.events.emit(Event::EnemyThrown {
                actor: target.actor,
                velocity: direction.normalized() * tuning.throw_speed,
            });
            tick.room.cue(clip, target.at, facing);
            self.appearance.play_gesture(clip);
            self.cable.fetch = tick.uses(Module::Return).then_some((target.actor, tuning.return_secs));
        } else if self.timers.tether_buffer.is_running() || (target.at - self.chest()).length() > tuning.lead_px {
            self.timers.tether_buffer.stop();
            tick.room.cue("cable_release", target.at, facing);
        } else {
            return Ok(());
        }
        self.release_cable(cx)
    }

    /// The direction of a level throw, which aim assist bends towards the nearest enemy ahead.
    fn throw_direction(&self, tick: &HeroContext, held: CableTarget) -> Vec2 {
        let (tuning, level) = (tick.tuning.tether, vec2(self.mover.facing, 0.0));
        let least = vec2(1.0, 0.0).rotated(tuning.throw_assist_degrees.to_radians()).x;
        let others = tick
            .room
            .colliders
            .hurtboxes
            .iter()
            .filter(|it| it.actor != held.actor && !matches!(it.actor, ActorId::Thing(_) | ActorId::Hero(_)));
        let ahead = others
            .map(|hurtbox| hurtbox.area.center() - held.at)
            .filter(|offset| offset.length() < tuning.throw_assist_px && offset.normalized().dot(level) > least);
        ahead.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(level)
    }

    /// The movement state that the cable forces on the hero, if any.
    pub(crate) fn cable_move_state(&self) -> Option<MoveState> {
        match self.cable.state {
            CableState::Reeling { .. } | CableState::Towed { .. } => Some(MoveState::Reel),
            CableState::Swinging { .. } => Some(MoveState::Swing),
            _ => None,
        }
    }
}
