//! The tether: firing it, and what it does with each kind of latch.

use crate::aim::{LEVEL, can_see};
use crate::combat::Act;
use crate::pendulum::Pendulum;
use crate::{Hero, HeroContext, TetherTuning, Verb};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CableTarget, CableTargetKind, DamageKind, Event, HeldEnemy, Unlock, first_wall};
use hotsplice_kit::Timer;

/// The cable parts at this many times its range.
const OVERSTRETCH: f32 = 1.7;
/// A reel or a pull has arrived within this distance.
const ARRIVED_PX: f32 = 12.0;
/// A reel ends this far from a machine's middle, which is about where they touch.
const KICK_PX: f32 = 30.0;
/// A reel or a pull that gains nothing for this long is stuck.
const STALL_SECS: f32 = 0.15;
/// A swing that drags along the ground for this long is over.
const DRAG_SECS: f32 = 0.3;

#[derive(Serialize, Deserialize, Default)]
pub struct Cable {
    pub line: Line,
    /// What a press would fire at.
    pub mark: Option<Mark>,
    /// The far end, now and a tick ago.
    pub tip: Vec2,
    pub previous_tip: Vec2,
    /// Since the line last changed.
    pub secs: f32,
    /// Current runs down it.
    pub live: Timer,
    /// Since the press.
    fired_secs: f32,
    /// The least distance so far, and how long it has not fallen.
    nearest_px: f32,
    stalled_secs: f32,
    /// The anchor that was just left, so that a chain goes on to the next.
    shunned: Option<ActorId>,
    shunning: Timer,
}

#[derive(Serialize, Deserialize, Default)]
pub enum Line {
    #[default]
    Stowed,
    /// Without a latch it flies to `goal` and comes back.
    Flying {
        actor: Option<ActorId>,
        goal: Vec2,
        charged: bool,
    },
    Returning,
    Reeling {
        actor: ActorId,
        kind: CableTargetKind,
    },
    Swinging {
        actor: ActorId,
        kind: CableTargetKind,
        pendulum: Pendulum,
    },
    Pulling {
        actor: ActorId,
    },
    Holding {
        actor: ActorId,
    },
    /// For a moment, on a handle or while it discharges.
    Taut {
        actor: ActorId,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub actor: ActorId,
    pub at: Vec2,
    pub previous: Vec2,
    pub label: String,
    pub secs: f32,
}

impl Cable {
    pub fn shuns(&self, actor: ActorId) -> bool {
        self.shunning.is_running() && self.shunned == Some(actor)
    }

    pub fn latched(&self) -> Option<ActorId> {
        match self.line {
            Line::Stowed | Line::Returning => None,
            Line::Flying { actor, .. } => actor,
            Line::Reeling { actor, .. }
            | Line::Swinging { actor, .. }
            | Line::Pulling { actor }
            | Line::Holding { actor }
            | Line::Taut { actor } => Some(actor),
        }
    }

    fn change(&mut self, line: Line) -> Line {
        (self.secs, self.nearest_px, self.stalled_secs) = (0.0, f32::MAX, 0.0);
        std::mem::replace(&mut self.line, line)
    }

    fn is_stuck(&mut self, distance: f32, secs: f32) -> bool {
        self.stalled_secs = if distance < self.nearest_px - 0.5 { 0.0 } else { self.stalled_secs + secs };
        self.nearest_px = self.nearest_px.min(distance);
        self.stalled_secs > STALL_SECS
    }
}

impl Hero {
    /// The one way off a latch, so that a swing's bodies always go.
    pub(crate) fn let_go(&mut self, cx: &mut Context) -> Result {
        if matches!(self.cable.line, Line::Stowed | Line::Returning) {
            return Ok(());
        }
        self.set_line(cx, Line::Returning)
    }

    fn set_line(&mut self, cx: &mut Context, line: Line) -> Result {
        match self.cable.change(line) {
            Line::Swinging { pendulum, .. } => pendulum.remove(cx),
            _ => Ok(()),
        }
    }

    pub(crate) fn held(&self, tuning: &TetherTuning) -> Option<HeldEnemy> {
        let (actor, offset, is_caught) = match self.cable.line {
            Line::Pulling { actor } => (actor, tuning.pull_to_px, false),
            Line::Holding { actor } => (actor, tuning.hold_at_px, true),
            _ => return None,
        };
        Some(HeldEnemy { actor, to: self.chest() + offset * vec2(self.mover.facing, 1.0), is_caught })
    }

    pub(crate) fn work_cable(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let cable = &mut self.cable;
        cable.previous_tip = cable.tip;
        cable.secs += tick.delta_secs;
        cable.fired_secs += tick.delta_secs;
        cable.shunning.advance(tick.delta_secs);
        cable.live.advance(tick.delta_secs);
        self.mark(cx, tick)?;

        let is_ready = matches!(self.cable.line, Line::Stowed | Line::Returning);
        if self.timers.tether_buffer.is_running() && is_ready && tick.has(Unlock::Tether) && self.is_free(tick) {
            self.timers.tether_buffer.stop();
            self.fire(cx, tick, false)?;
        }
        let Some(actor) = self.cable.latched() else { return self.run_loose(cx, tick) };
        let target = tick.room.colliders.cable_targets.iter().find(|target| target.actor == actor).copied();
        let Some(target) =
            target.filter(|it| (it.at - self.chest()).length() < tick.tuning.tether.range_px * OVERSTRETCH)
        else {
            return self.slip(cx, tick);
        };
        // A held machine may trail round a corner for a moment.
        if !matches!(self.cable.line, Line::Holding { .. }) && !can_see(cx, self.chest(), target.at)? {
            return self.slip(cx, tick);
        }
        if let Line::Flying { charged, .. } = self.cable.line {
            if !self.fly_to(target.at, tick) {
                return Ok(());
            }
            self.take_hold(cx, tick, target, charged)?;
        }
        self.cable.tip = target.at;
        match self.cable.line {
            Line::Reeling { kind, .. } => self.reel(cx, tick, target, kind),
            Line::Swinging { kind, .. } => self.hang(cx, tick, target, kind),
            Line::Pulling { .. } => self.pull(cx, tick, target),
            Line::Holding { .. } => self.carry(cx, tick, target),
            Line::Taut { .. } if self.cable.secs >= tick.tuning.tether.taut_secs => self.let_go(cx),
            _ => Ok(()),
        }
    }

    fn mark(&mut self, view: &View, tick: &HeroContext) -> Result {
        let seeks = tick.has(Unlock::Tether) && !matches!(self.cable.line, Line::Holding { .. } | Line::Pulling { .. });
        let best =
            if seeks && !tick.room.colliders.cable_targets.is_empty() { self.best_target(view, tick)? } else { None };
        self.cable.mark = match (best, self.cable.mark.take()) {
            (Some(target), Some(old)) if old.actor == target.actor => {
                Some(Mark { at: target.at, previous: old.at, secs: old.secs + tick.delta_secs, ..old })
            }
            (best, _) => best.map(|it| Mark {
                actor: it.actor,
                at: it.at,
                previous: it.at,
                label: it.label.to_owned(),
                secs: 0.0,
            }),
        };
        Ok(())
    }

    /// A `charged` cable discharges into whatever it reaches.
    pub(crate) fn fire(&mut self, cx: &mut Context, tick: &mut HeroContext, charged: bool) -> Result {
        let from = self.chest();
        let (actor, goal) = match &self.cable.mark {
            Some(mark) => (Some(mark.actor), mark.at),
            None => {
                let end = from + self.aim(tick).0 * tick.tuning.tether.range_px;
                (None, first_wall(cx, from, end)?.unwrap_or(end))
            }
        };
        self.set_line(cx, Line::Flying { actor, goal, charged })?;
        (self.cable.tip, self.cable.previous_tip, self.cable.fired_secs) = (from, from, 0.0);
        self.act = Act::None;
        if (goal.x - from.x).abs() > 4.0 {
            self.mover.facing = (goal.x - from.x).signum();
        }
        self.look.flourish("cast");
        tick.room.cue("cable_fire", from, self.mover.facing);
        Ok(())
    }

    /// Says whether the tip has arrived.
    fn fly_to(&mut self, goal: Vec2, tick: &HeroContext) -> bool {
        let (left, step) = (goal - self.cable.tip, tick.tuning.tether.cable_speed * tick.delta_secs);
        self.cable.tip = if left.length() <= step { goal } else { self.cable.tip + left.normalized() * step };
        self.cable.tip == goal
    }

    fn run_loose(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        if let Line::Flying { goal, .. } = self.cable.line
            && self.fly_to(goal, tick)
        {
            tick.room.cue("cable_miss", goal, self.mover.facing);
            self.let_go(cx)
        } else if matches!(self.cable.line, Line::Returning) && self.fly_to(self.chest(), tick) {
            self.set_line(cx, Line::Stowed)
        } else {
            Ok(())
        }
    }

    /// The latch has gone, or is out of sight.
    fn slip(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        if matches!(self.cable.line, Line::Reeling { .. }) {
            self.mover.velocity *= tick.tuning.tether.reel_keep;
        }
        tick.room.cue("cable_release", self.cable.tip, self.mover.facing);
        self.let_go(cx)
    }

    fn take_hold(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget, charged: bool) -> Result {
        let (actor, is_grounded) = (target.actor, self.mover.ground.is_some());
        tick.room.events.emit(Event::CableAttached { actor, at: target.at });
        self.dash_spent = false;
        self.timers.dash.stop();
        let hangs = tick.intent.tether.held && tick.has(Unlock::Swing) && !is_grounded && target.at.y < self.chest().y;
        let line = match target.kind {
            kind if charged || kind == CableTargetKind::Conduit => {
                self.cable.tip = target.at;
                self.discharge(tick, actor);
                Line::Taut { actor }
            }
            CableTargetKind::Handle => {
                tick.room.events.emit(Event::HandlePulled { actor, towards: self.chest() });
                tick.room.cue("pull", target.at, self.mover.facing);
                Line::Taut { actor }
            }
            kind if kind == CableTargetKind::Light || (kind == CableTargetKind::Flying && is_grounded) => {
                tick.room.cue("pull", target.at, self.mover.facing);
                Line::Pulling { actor }
            }
            kind if kind == CableTargetKind::Pivot
                || (hangs && matches!(kind, CableTargetKind::Hook | CableTargetKind::Flying)) =>
            {
                let pendulum =
                    Pendulum::new(cx, target.at, self.chest(), self.mover.velocity, is_grounded, tick.tuning.tether)?;
                Line::Swinging { actor, kind, pendulum }
            }
            kind => Line::Reeling { actor, kind },
        };
        self.set_line(cx, line)
    }

    /// Sends current down a cable that has hold of something.
    pub(crate) fn discharge_latched(&mut self, tick: &mut HeroContext) -> bool {
        match (&mut self.cable.line, self.cable.live.is_running()) {
            (_, true) => return false,
            (Line::Flying { actor: Some(_), charged: charged @ false, .. }, _) => *charged = true,
            (Line::Flying { .. }, _) => return false,
            _ => match self.cable.latched() {
                Some(actor) => self.discharge(tick, actor),
                None => return false,
            },
        }
        true
    }

    fn discharge(&mut self, tick: &mut HeroContext, actor: ActorId) {
        self.blade.owe(actor, DamageKind::Discharge, tick.tuning.attacks.discharge);
        self.cable.live.start(tick.tuning.tether.taut_secs);
        self.look.flourish("discharge");
        tick.room.cue("discharge", self.cable.tip, self.mover.facing);
    }

    fn reel(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget, kind: CableTargetKind) -> Result {
        let (tuning, left) = (tick.tuning.tether, target.at - self.chest());
        let (distance, direction, hop) = (left.length(), left.normalized(), tick.tuning.player.jump().0);
        let is_enemy = matches!(kind, CableTargetKind::Heavy | CableTargetKind::Flying);
        let is_stuck = self.cable.is_stuck(distance, tick.delta_secs);
        // An anchor close under a ceiling, or a wide machine, stops the body short of the latch.
        let arrived = distance <= if is_enemy { KICK_PX } else { ARRIVED_PX } || (is_stuck && distance < 2.0 * KICK_PX);
        self.mover.velocity = if arrived {
            if is_enemy {
                self.blade.owe(target.actor, DamageKind::Kick, tick.tuning.attacks.kick);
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
        // Only a sling or a jump flies on by itself; at a hook the player has to be able to stop on the ledge.
        self.leave(cx, tick, target.actor, kind == CableTargetKind::Elastic || !arrived)
    }

    fn hang(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget, kind: CableTargetKind) -> Result {
        let tuning = tick.tuning.tether;
        self.cable.stalled_secs =
            if self.mover.ground.is_some() { self.cable.stalled_secs + tick.delta_secs } else { 0.0 };
        let jumps = self.timers.jump_buffer.is_running();
        if tick.intent.tether.held && !jumps && self.cable.stalled_secs < DRAG_SECS {
            if let Line::Swinging { pendulum, .. } = &mut self.cable.line {
                self.mover.velocity = pendulum.velocity(cx)?;
                pendulum.steer(cx, target.at, &tick.intent, tuning, tick.delta_secs)?;
            }
            return Ok(());
        }
        if !jumps && kind != CableTargetKind::Pivot && self.cable.fired_secs <= tuning.tap_secs {
            self.set_line(cx, Line::Reeling { actor: target.actor, kind })?;
            return self.reel(cx, tick, target, kind);
        }
        if let Line::Swinging { pendulum, .. } = &self.cable.line {
            self.mover.velocity = pendulum.velocity(cx)?;
        }
        if jumps {
            self.timers.jump_buffer.stop();
            let lift = tick.tuning.player.jump().0 * tuning.jump_off_lift;
            self.mover.velocity.y = (self.mover.velocity.y - lift / 2.0).min(-lift);
        }
        self.leave(cx, tick, target.actor, true)
    }

    fn leave(&mut self, cx: &mut Context, tick: &mut HeroContext, actor: ActorId, flies_on: bool) -> Result {
        let tuning = tick.tuning.tether;
        self.timers.momentum.start(if flies_on { tuning.momentum_secs } else { 0.0 });
        self.timers.coyote.stop();
        self.cable.shunned = Some(actor);
        self.cable.shunning.start(tuning.same_anchor_secs);
        (self.jump_from, self.drift) = (None, 0.0);
        if self.mover.velocity.y < 0.0 {
            self.mover.ground = None;
        }
        tick.room.cue("cable_release", self.cable.tip, self.mover.facing);
        self.let_go(cx)
    }

    fn pull(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget) -> Result {
        let distance = self.held(tick.tuning.tether).map_or(0.0, |held| (held.to - target.at).length());
        let is_stuck = self.cable.is_stuck(distance, tick.delta_secs);
        if distance > ARRIVED_PX && !is_stuck {
            return Ok(());
        }
        if tick.has(Unlock::Catch) && distance < 2.0 * KICK_PX {
            tick.room.cue("catch", target.at, self.mover.facing);
            return self.set_line(cx, Line::Holding { actor: target.actor });
        }
        self.let_go(cx)
    }

    fn carry(&mut self, cx: &mut Context, tick: &mut HeroContext, target: CableTarget) -> Result {
        let (tuning, facing) = (tick.tuning.tether, self.mover.facing);
        if self.timers.attack_buffer.is_running() && self.is_free(tick) {
            self.timers.attack_buffer.stop();
            let pointed = tick.intent.pointed();
            let (direction, clip) = match pointed.y {
                LEVEL.. if pointed.x.abs() < LEVEL => (vec2(facing * tuning.slam_way.x, tuning.slam_way.y), "slam"),
                y if y.abs() < LEVEL => (self.throw_way(tick, target), "throw"),
                _ => (pointed, "throw"),
            };
            tick.room.events.emit(Event::EnemyThrown {
                actor: target.actor,
                velocity: direction.normalized() * tuning.throw_speed,
            });
            tick.room.cue(clip, target.at, facing);
            self.look.flourish(clip);
        } else if self.timers.tether_buffer.is_running() || (target.at - self.chest()).length() > tuning.lead_px {
            self.timers.tether_buffer.stop();
            tick.room.cue("cable_release", target.at, facing);
        } else {
            return Ok(());
        }
        self.let_go(cx)
    }

    /// A level throw bends towards the nearest machine ahead.
    fn throw_way(&self, tick: &HeroContext, held: CableTarget) -> Vec2 {
        let (tuning, level) = (tick.tuning.tether, vec2(self.mover.facing, 0.0));
        let least = vec2(1.0, 0.0).rotated(tuning.throw_assist_degrees.to_radians()).x;
        let others = tick
            .room
            .colliders
            .hurtboxes
            .iter()
            .filter(|it| it.actor != held.actor && !matches!(it.actor, ActorId::Thing(_)));
        let ahead = others
            .map(|hurtbox| hurtbox.area.center() - held.at)
            .filter(|offset| offset.length() < tuning.throw_assist_px && offset.normalized().dot(level) > least);
        ahead.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(level)
    }

    /// The verb that the cable imposes.
    pub(crate) fn cable_verb(&self) -> Option<Verb> {
        match self.cable.line {
            Line::Reeling { .. } => Some(Verb::Reel),
            Line::Swinging { .. } => Some(Verb::Swing),
            _ => None,
        }
    }
}
