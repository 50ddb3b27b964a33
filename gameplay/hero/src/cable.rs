//! The tether: firing it, and what it does with each kind of latch.

use crate::aim::{LEVEL, can_see};
use crate::combat::Act;
use crate::pendulum::Pendulum;
use crate::{Hero, Moment, TetherTuning, Verb};
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Grip, Held, Kind, Latch, Scene, Who};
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
    shunned: Option<Who>,
    shunning: Timer,
}

#[derive(Serialize, Deserialize, Default)]
pub enum Line {
    #[default]
    Stowed,
    /// Without a latch it flies to `goal` and comes back.
    Flying {
        who: Option<Who>,
        goal: Vec2,
        charged: bool,
    },
    Returning,
    Reeling {
        who: Who,
        grip: Grip,
    },
    Swinging {
        who: Who,
        grip: Grip,
        pendulum: Pendulum,
    },
    Pulling {
        who: Who,
    },
    Holding {
        who: Who,
    },
    /// For a moment, on a handle or while it discharges.
    Taut {
        who: Who,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub who: Who,
    pub at: Vec2,
    pub previous: Vec2,
    pub label: String,
    pub secs: f32,
}

impl Cable {
    pub fn shuns(&self, who: Who) -> bool {
        self.shunning.is_running() && self.shunned == Some(who)
    }

    pub fn latched(&self) -> Option<Who> {
        match self.line {
            Line::Stowed | Line::Returning => None,
            Line::Flying { who, .. } => who,
            Line::Reeling { who, .. }
            | Line::Swinging { who, .. }
            | Line::Pulling { who }
            | Line::Holding { who }
            | Line::Taut { who } => Some(who),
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

    pub(crate) fn held(&self, tuning: &TetherTuning) -> Option<Held> {
        let (who, offset, is_caught) = match self.cable.line {
            Line::Pulling { who } => (who, tuning.pull_to_px, false),
            Line::Holding { who } => (who, tuning.hold_at_px, true),
            _ => return None,
        };
        Some(Held { who, to: self.chest() + offset * vec2(self.mover.facing, 1.0), is_caught })
    }

    pub(crate) fn work_cable(&mut self, cx: &mut Context, now: &mut Moment) -> Result {
        let cable = &mut self.cable;
        cable.previous_tip = cable.tip;
        cable.secs += now.secs;
        cable.fired_secs += now.secs;
        cable.shunning.advance(now.secs);
        cable.live.advance(now.secs);
        self.mark(cx, now)?;

        let is_ready = matches!(self.cable.line, Line::Stowed | Line::Returning);
        if self.timers.tether_buffer.is_running() && is_ready && now.has("tether") && self.is_free(now) {
            self.timers.tether_buffer.stop();
            self.fire(cx, now, false)?;
        }
        let Some(who) = self.cable.latched() else { return self.run_loose(cx, now) };
        let latch = now.scene.fray.latches.iter().find(|latch| latch.who == who).copied();
        let Some(latch) = latch.filter(|it| (it.at - self.chest()).length() < now.tuning.tether.range_px * OVERSTRETCH)
        else {
            return self.slip(cx, now);
        };
        // A held machine may trail round a corner for a moment.
        if !matches!(self.cable.line, Line::Holding { .. }) && !can_see(cx, self.chest(), latch.at)? {
            return self.slip(cx, now);
        }
        if let Line::Flying { charged, .. } = self.cable.line {
            if !self.fly_to(latch.at, now) {
                return Ok(());
            }
            self.take_hold(cx, now, latch, charged)?;
        }
        self.cable.tip = latch.at;
        match self.cable.line {
            Line::Reeling { grip, .. } => self.reel(cx, now, latch, grip),
            Line::Swinging { grip, .. } => self.hang(cx, now, latch, grip),
            Line::Pulling { .. } => self.pull(cx, now, latch),
            Line::Holding { .. } => self.carry(cx, now, latch),
            Line::Taut { .. } if self.cable.secs >= now.tuning.tether.taut_secs => self.let_go(cx),
            _ => Ok(()),
        }
    }

    fn mark(&mut self, view: &View, now: &Moment) -> Result {
        let seeks = now.has("tether") && !matches!(self.cable.line, Line::Holding { .. } | Line::Pulling { .. });
        let best = if seeks && !now.scene.fray.latches.is_empty() { self.best_latch(view, now)? } else { None };
        self.cable.mark = match (best, self.cable.mark.take()) {
            (Some(latch), Some(old)) if old.who == latch.who => {
                Some(Mark { at: latch.at, previous: old.at, secs: old.secs + now.secs, ..old })
            }
            (best, _) => {
                best.map(|it| Mark { who: it.who, at: it.at, previous: it.at, label: it.label.to_owned(), secs: 0.0 })
            }
        };
        Ok(())
    }

    /// A `charged` cable discharges into whatever it reaches.
    pub(crate) fn fire(&mut self, cx: &mut Context, now: &mut Moment, charged: bool) -> Result {
        let from = self.chest();
        let (who, goal) = match &self.cable.mark {
            Some(mark) => (Some(mark.who), mark.at),
            None => {
                let end = from + self.aim(now).0 * now.tuning.tether.range_px;
                (None, Scene::first_wall(cx, from, end)?.unwrap_or(end))
            }
        };
        self.set_line(cx, Line::Flying { who, goal, charged })?;
        (self.cable.tip, self.cable.previous_tip, self.cable.fired_secs) = (from, from, 0.0);
        self.act = Act::None;
        if (goal.x - from.x).abs() > 4.0 {
            self.mover.facing = (goal.x - from.x).signum();
        }
        self.look.flourish("cast");
        now.scene.cue("cable_fire", from, self.mover.facing);
        Ok(())
    }

    /// Says whether the tip has arrived.
    fn fly_to(&mut self, goal: Vec2, now: &Moment) -> bool {
        let (left, step) = (goal - self.cable.tip, now.tuning.tether.cable_speed * now.secs);
        self.cable.tip = if left.length() <= step { goal } else { self.cable.tip + left.normalized() * step };
        self.cable.tip == goal
    }

    fn run_loose(&mut self, cx: &mut Context, now: &mut Moment) -> Result {
        if let Line::Flying { goal, .. } = self.cable.line
            && self.fly_to(goal, now)
        {
            now.scene.cue("cable_miss", goal, self.mover.facing);
            self.let_go(cx)
        } else if matches!(self.cable.line, Line::Returning) && self.fly_to(self.chest(), now) {
            self.set_line(cx, Line::Stowed)
        } else {
            Ok(())
        }
    }

    /// The latch has gone, or is out of sight.
    fn slip(&mut self, cx: &mut Context, now: &mut Moment) -> Result {
        if matches!(self.cable.line, Line::Reeling { .. }) {
            self.mover.velocity *= now.tuning.tether.reel_keep;
        }
        now.scene.cue("cable_release", self.cable.tip, self.mover.facing);
        self.let_go(cx)
    }

    fn take_hold(&mut self, cx: &mut Context, now: &mut Moment, latch: Latch, charged: bool) -> Result {
        let (who, is_grounded) = (latch.who, self.mover.ground.is_some());
        now.scene.events.emit(Event::Latched { who, at: latch.at });
        self.dash_spent = false;
        self.timers.dash.stop();
        let hangs = now.intent.tether.held && now.has("swing") && !is_grounded && latch.at.y < self.chest().y;
        let line = match latch.grip {
            grip if charged || grip == Grip::Conduit => {
                self.cable.tip = latch.at;
                self.discharge(now, who);
                Line::Taut { who }
            }
            Grip::Handle => {
                now.scene.events.emit(Event::Yanked { who, towards: self.chest() });
                now.scene.cue("pull", latch.at, self.mover.facing);
                Line::Taut { who }
            }
            grip if grip == Grip::Light || (grip == Grip::Flying && is_grounded) => {
                now.scene.cue("pull", latch.at, self.mover.facing);
                Line::Pulling { who }
            }
            grip if grip == Grip::Pivot || (hangs && matches!(grip, Grip::Hook | Grip::Flying)) => {
                let pendulum =
                    Pendulum::new(cx, latch.at, self.chest(), self.mover.velocity, is_grounded, now.tuning.tether)?;
                Line::Swinging { who, grip, pendulum }
            }
            grip => Line::Reeling { who, grip },
        };
        self.set_line(cx, line)
    }

    /// Sends current down a cable that has hold of something.
    pub(crate) fn discharge_latched(&mut self, now: &mut Moment) -> bool {
        match (&mut self.cable.line, self.cable.live.is_running()) {
            (_, true) => return false,
            (Line::Flying { who: Some(_), charged: charged @ false, .. }, _) => *charged = true,
            (Line::Flying { .. }, _) => return false,
            _ => match self.cable.latched() {
                Some(who) => self.discharge(now, who),
                None => return false,
            },
        }
        true
    }

    fn discharge(&mut self, now: &mut Moment, who: Who) {
        self.blade.owe(who, Kind::Discharge, now.tuning.attacks.discharge);
        self.cable.live.start(now.tuning.tether.taut_secs);
        self.look.flourish("discharge");
        now.scene.cue("discharge", self.cable.tip, self.mover.facing);
    }

    fn reel(&mut self, cx: &mut Context, now: &mut Moment, latch: Latch, grip: Grip) -> Result {
        let (tuning, left) = (now.tuning.tether, latch.at - self.chest());
        let (distance, way, hop) = (left.length(), left.normalized(), now.tuning.player.jump().0);
        let is_machine = matches!(grip, Grip::Heavy | Grip::Flying);
        let is_stuck = self.cable.is_stuck(distance, now.secs);
        // An anchor close under a ceiling, or a wide machine, stops the body short of the latch.
        let arrived =
            distance <= if is_machine { KICK_PX } else { ARRIVED_PX } || (is_stuck && distance < 2.0 * KICK_PX);
        self.mover.velocity = if arrived {
            if is_machine {
                self.blade.owe(latch.who, Kind::Kick, now.tuning.attacks.kick);
            }
            match grip {
                Grip::Elastic => {
                    now.scene.cue("sling", latch.at, self.mover.facing);
                    self.mover.velocity.normalized().lerp(way, 0.01).normalized() * tuning.sling_speed
                }
                Grip::Heavy => vec2(way.x * tuning.kick_off_speed.x, -tuning.kick_off_speed.y),
                _ => vec2(way.x * tuning.hop_speed, -hop * tuning.hop_lift),
            }
        } else if self.timers.jump_buffer.is_running() {
            self.timers.jump_buffer.stop();
            let kept = self.mover.velocity * tuning.reel_keep;
            vec2(kept.x, kept.y.min(-hop * tuning.jump_off_lift))
        } else if is_stuck {
            Vec2::ZERO
        } else {
            let run_up = (0.4 + self.cable.secs / tuning.reel_up_secs).min(1.0);
            self.mover.velocity = way * (tuning.reel_speed * run_up).min(distance / now.secs);
            return Ok(());
        };
        // Only a sling or a jump flies on by itself; at a hook the player has to be able to stop on the ledge.
        self.leave(cx, now, latch.who, grip == Grip::Elastic || !arrived)
    }

    fn hang(&mut self, cx: &mut Context, now: &mut Moment, latch: Latch, grip: Grip) -> Result {
        let tuning = now.tuning.tether;
        self.cable.stalled_secs = if self.mover.ground.is_some() { self.cable.stalled_secs + now.secs } else { 0.0 };
        let jumps = self.timers.jump_buffer.is_running();
        if now.intent.tether.held && !jumps && self.cable.stalled_secs < DRAG_SECS {
            if let Line::Swinging { pendulum, .. } = &mut self.cable.line {
                self.mover.velocity = pendulum.velocity(cx)?;
                pendulum.steer(cx, latch.at, &now.intent, tuning, now.secs)?;
            }
            return Ok(());
        }
        if !jumps && grip != Grip::Pivot && self.cable.fired_secs <= tuning.tap_secs {
            self.set_line(cx, Line::Reeling { who: latch.who, grip })?;
            return self.reel(cx, now, latch, grip);
        }
        if let Line::Swinging { pendulum, .. } = &self.cable.line {
            self.mover.velocity = pendulum.velocity(cx)?;
        }
        if jumps {
            self.timers.jump_buffer.stop();
            let lift = now.tuning.player.jump().0 * tuning.jump_off_lift;
            self.mover.velocity.y = (self.mover.velocity.y - lift / 2.0).min(-lift);
        }
        self.leave(cx, now, latch.who, true)
    }

    fn leave(&mut self, cx: &mut Context, now: &mut Moment, who: Who, flies_on: bool) -> Result {
        let tuning = now.tuning.tether;
        self.timers.momentum.start(if flies_on { tuning.momentum_secs } else { 0.0 });
        self.timers.coyote.stop();
        self.cable.shunned = Some(who);
        self.cable.shunning.start(tuning.same_anchor_secs);
        (self.jump_from, self.drift) = (None, 0.0);
        if self.mover.velocity.y < 0.0 {
            self.mover.ground = None;
        }
        now.scene.cue("cable_release", self.cable.tip, self.mover.facing);
        self.let_go(cx)
    }

    fn pull(&mut self, cx: &mut Context, now: &mut Moment, latch: Latch) -> Result {
        let distance = self.held(now.tuning.tether).map_or(0.0, |held| (held.to - latch.at).length());
        let is_stuck = self.cable.is_stuck(distance, now.secs);
        if distance > ARRIVED_PX && !is_stuck {
            return Ok(());
        }
        if now.has("catch") && distance < 2.0 * KICK_PX {
            now.scene.cue("catch", latch.at, self.mover.facing);
            return self.set_line(cx, Line::Holding { who: latch.who });
        }
        self.let_go(cx)
    }

    fn carry(&mut self, cx: &mut Context, now: &mut Moment, latch: Latch) -> Result {
        let (tuning, facing) = (now.tuning.tether, self.mover.facing);
        if self.timers.attack_buffer.is_running() && self.is_free(now) {
            self.timers.attack_buffer.stop();
            let pointed = now.intent.pointed();
            let (way, clip) = match pointed.y {
                LEVEL.. if pointed.x.abs() < LEVEL => (vec2(facing * tuning.slam_way.x, tuning.slam_way.y), "slam"),
                y if y.abs() < LEVEL => (self.throw_way(now, latch), "throw"),
                _ => (pointed, "throw"),
            };
            now.scene.events.emit(Event::Threw { who: latch.who, velocity: way.normalized() * tuning.throw_speed });
            now.scene.cue(clip, latch.at, facing);
            self.look.flourish(clip);
        } else if self.timers.tether_buffer.is_running() || (latch.at - self.chest()).length() > tuning.lead_px {
            self.timers.tether_buffer.stop();
            now.scene.cue("cable_release", latch.at, facing);
        } else {
            return Ok(());
        }
        self.let_go(cx)
    }

    /// A level throw bends towards the nearest machine ahead.
    fn throw_way(&self, now: &Moment, held: Latch) -> Vec2 {
        let (tuning, level) = (now.tuning.tether, vec2(self.mover.facing, 0.0));
        let least = vec2(1.0, 0.0).rotated(tuning.throw_assist_degrees.to_radians()).x;
        let others = now.scene.fray.targets.iter().filter(|it| it.who != held.who && !matches!(it.who, Who::Thing(_)));
        let ahead = others
            .map(|target| target.area.center() - held.at)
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
