//! How a machine shows, and what it publishes.

use crate::MachinesTuning;
use crate::machine::{EnemyContext, Machine, State};
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, INK};

/// The share of an attack's clip that is the blow itself.
const BLOW_SHARE: f32 = 0.4;

impl Machine {
    pub fn animate(&mut self, view: &View, tick: &EnemyContext) {
        let (breed, speed) = (self.breed(), self.mover.velocity.x.abs());
        let is_second = self.is_second_attack();
        let loops = is_second && view.clip(breed.sheet, "attack_2").looping;
        let (mut rate, mut part) = (1.0, None);
        let clip = match (self.state, self.attack(tick.own).map(|(strike, attack)| strike.progress(attack))) {
            (_, Some((AttackPhase::WindUp, done))) => {
                part = Some(done);
                if is_second { "telegraph_2" } else { "telegraph" }
            }
            // A looping blow, such as a charge, has no recovery of its own.
            (_, Some((AttackPhase::Active, _))) if loops => "attack_2",
            (_, Some(_)) if loops => "idle",
            (_, Some((phase, done))) => {
                part = Some(if phase == AttackPhase::Active {
                    done * BLOW_SHARE
                } else {
                    BLOW_SHARE + done * (1.0 - BLOW_SHARE)
                });
                if is_second { "attack_2" } else { "attack" }
            }
            (State::Dodge, _) => "dodge",
            (State::Hurt, _) => "hurt",
            (State::Stagger, _) => "stagger",
            (State::Tumble | State::Held | State::Thrown, _) => "held",
            (State::Dying | State::Gone, _) => "death",
            _ if self.animation.clip() == "block" && !self.animation.is_over(view, breed.sheet) => "block",
            _ if speed > 4.0 && breed.is_hostile => {
                rate = (speed / tick.own.speed.max(1.0)).clamp(0.5, 1.5)
                    * (self.mover.velocity.x * self.mover.facing).signum();
                "move"
            }
            _ => "idle",
        };
        if self.is_bare && clip != "block" {
            self.animation.play(&format!("bare_{clip}"));
        } else {
            self.animation.play(clip);
        }
        if let Some(part) = part {
            self.animation.hold((part * view.clip(breed.sheet, self.animation.clip()).frames as f32) as u32);
        }
        self.animation.advance(view, breed.sheet, tick.room.delta_secs * rate);
    }

    pub fn draw(&self, canvas: &mut Canvas, all: &MachinesTuning, flash: f32) -> Result {
        let (feet, own, size) = (canvas.pose(self.mover.body)?.0, all.of(&self.kind), self.mover.size());
        let (facing, middle) = (self.mover.facing, vec2(0.0, -size.y / 2.0));
        let dissolve = match self.state {
            State::WarpIn => 1.0 - self.secs / all.warp_secs,
            State::Dying => (self.secs / all.dying_secs - 0.6) / 0.4,
            _ => 0.0,
        };
        let angle = if self.state == State::Thrown { self.secs * 16.0 * facing } else { 0.0 };
        let paint = Paint {
            flash: Color::WHITE.faded(if self.flash.is_running() { 0.2 + 0.5 * flash } else { 0.0 }),
            outline: if self.phase(own) == Some(AttackPhase::WindUp) {
                rgb(0xffe0c0).faded(0.75)
            } else {
                Color::CLEAR
            },
            dissolve: (dissolve.clamp(0.0, 1.0) * 255.0) as u8,
            ..Paint::default()
        };
        let frame = self.animation.frame(canvas, self.breed().sheet);
        canvas.sprite_with(
            frame,
            feet + middle - middle.rotated(angle),
            Style { scale: vec2(facing, 1.0), angle, paint, ..Style::default() },
        );
        if matches!(self.state, State::Dying | State::Gone) {
            return Ok(());
        }
        canvas.light(Light { intensity: 0.18, ..Light::point(feet + middle, size.y + 26.0, rgb(0xffb090)) });
        let top = feet - vec2(0.0, size.y + 8.0);
        if self.state == State::Stagger || self.stunned.is_running() {
            canvas.sprite(canvas.frame("sprites/impacts.json", "stun", ClipAt::Secs(self.secs)), top + vec2(0.0, 4.0));
        }
        if self.wounded.is_running() {
            let bar = Rect::around(top - vec2(0.0, 5.0), vec2(size.x.max(20.0), 2.0));
            let left = bar.size().x * (self.health as f32 / own.health as f32).min(1.0);
            canvas.rect(bar.grown(1.0), INK);
            canvas.rect(rect(bar.min.x, bar.min.y, left.ceil(), 2.0), Paint { glow: 140, ..rgb(0xff8a5c).into() });
        }
        canvas.hitbox(Rect::standing(feet, size));
        if let Some((_, attack)) = self.attack(own).filter(|_| self.phase(own) == Some(AttackPhase::Active)) {
            attack.hitboxes.iter().for_each(|hitbox| canvas.hitbox(hitbox.at(feet, facing)));
        }
        Ok(())
    }

    pub fn watch(machine: Option<&Machine>, out: &mut Readouts, name: &str, all: &MachinesTuning) {
        let at = machine.map_or(Vec2::ZERO, |it| it.mover.position);
        out.number(&format!("{name}.x"), at.x);
        out.number(&format!("{name}.y"), at.y);
        out.number(&format!("{name}.facing"), machine.map_or(0.0, |it| it.mover.facing));
        out.count(&format!("{name}.health"), machine.map_or(0, |it| it.health).into());
        out.text(&format!("{name}.state"), machine.map_or("dead", |it| it.state_name(all)));
    }

    fn state_name(&self, all: &MachinesTuning) -> &'static str {
        match (self.state, self.phase(all.of(&self.kind))) {
            (_, Some(AttackPhase::WindUp)) => "telegraph",
            (_, Some(AttackPhase::Active)) => "attack",
            (State::Attack, _) => "recover",
            (State::WarpIn, _) => "warp_in",
            (State::Idle, _) => "idle",
            (State::Chase, _) => "chase",
            (State::Dodge, _) => "dodge",
            (State::Hurt, _) => "hurt",
            (State::Stagger, _) => "stagger",
            (State::Tumble, _) => "tumble",
            (State::Held, _) => "held",
            (State::Thrown, _) => "thrown",
            (State::Dying | State::Gone, _) => "dead",
        }
    }
}
