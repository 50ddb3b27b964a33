//! Draws the hero, the arc of its blade, its guard and its light.

use crate::combat_state::CombatState;
use crate::hero::Hero;
use crate::move_state::MoveState;
use crate::tuning::HeroTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CYAN, HeroId, INK};

const SLASHES: &str = "sprites/slashes.json";

impl Hero {
    /// `flash` is the player's setting for the strength of flashes, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, tuning: HeroTuning, flash: f32, secs: f32, aside_px: f32) -> Result {
        let feet = canvas.pose(self.mover.body)?.0
            + vec2(aside_px, 0.0)
            + canvas.between(self.appearance.previous_coasted, self.appearance.coasted);
        let (facing, tilt, middle) = (self.mover.facing, self.appearance.tilt, vec2(0.0, -self.mover.size().y / 2.0));
        // The sprite rotates about its centre, except in a slide, where it rotates about its feet.
        let turns_about = if self.move_state.state() == MoveState::Slide { Vec2::ZERO } else { middle };
        let at = feet + turns_about - turns_about.rotated(tilt) + vec2(0.0, self.appearance.sink_px.round());
        let hand = match self.appearance.animation.clip() {
            "swing" => vec2(0.0, -38.0),
            "reel" => vec2(4.0, -34.0),
            _ => vec2(8.0, middle.y * 1.33),
        };
        let hand = at + (hand * vec2(facing, 1.0)).rotated(tilt);
        match self.reeled_to.map(|[before, now]| canvas.between(before, now) + middle) {
            Some(other) => [(3.0, INK.faded(0.8).into()), (1.0, Paint::glowing(self.id.color()))]
                .into_iter()
                .for_each(|(width, paint)| canvas.line(hand, other, width, paint)),
            None => self.draw_cable(canvas, hand, secs),
        }

        let is_struck =
            self.appearance.animation.clip() == "hurt" || matches!(self.combat_state, CombatState::Staggered { .. });
        // A hurt hero stays solid. The outline shows the time of grace even with flashes turned off.
        let is_immune = self.timers.immune.is_running();
        let is_lit = is_struck || (is_immune && ((secs * 6.0) as u32).is_multiple_of(2));
        let paint = Paint {
            flash: Color::WHITE.faded(if is_lit { 0.6 * flash } else { 0.0 }),
            outline: if is_immune { Color::WHITE } else { Color::CLEAR },
            // Tam's sheet has no glow map.
            glow: if self.id == HeroId::Tam { 60 } else { 0 },
            ..Paint::default()
        };
        let (frame, style) = (
            self.appearance.animation.frame(canvas, self.id.sheet()),
            Style { scale: vec2(facing, 1.0), angle: tilt, paint, ..Style::default() },
        );
        if self.move_state.state() == MoveState::Dash {
            for ghost in 1..4 {
                let paint = Paint { flash: self.id.color(), ..Paint::glowing(Color::WHITE.faded(0.5 / ghost as f32)) };
                canvas.sprite_with(frame, at - vec2(facing * 11.0 * ghost as f32, 0.0), Style { paint, ..style });
            }
        }
        canvas.sprite_with(frame, at, style);
        match &self.combat_state {
            CombatState::Strike(strike) => {
                let attack = tuning.attacks.get(strike.name);
                let frame = match strike.progress(attack) {
                    (AttackPhase::Active, part) => Some((part * 3.0) as u32),
                    (AttackPhase::Recovery, ..0.3) => Some(3),
                    _ => None,
                };
                if let Some(frame) = frame {
                    let style = Style { scale: vec2(facing, 1.0), ..Style::default() };
                    canvas.sprite_with(canvas.frame(SLASHES, strike.name.key(), ClipAt::Frame(frame)), feet, style);
                    attack.hitboxes.iter().for_each(|hitbox| canvas.hitbox(hitbox.at(feet, facing)));
                }
            }
            CombatState::Guard => self.draw_guard(canvas, feet + middle, tuning.combat.guard_cone_degrees.to_radians()),
            CombatState::Repair { secs } => {
                let turn = std::f32::consts::TAU * secs / tuning.combat.repair_secs;
                arc(canvas, feet + middle, 24.0, (-std::f32::consts::FRAC_PI_2, turn), 1.0, 1.0, self.id.color());
            }
            CombatState::None | CombatState::Staggered { .. } => {}
        }
        canvas.light(Light { intensity: 0.16, ..Light::point(feet + middle, 72.0, rgb(0xffd9ec)) });
        canvas.hitbox(Rect::standing(feet, self.mover.size()));
        Ok(())
    }

    /// Draws an arc across the cone that the guard covers. It is thick and white during the parry window.
    fn draw_guard(&self, canvas: &mut Canvas, center: Vec2, cone: f32) {
        let (width, color) = if self.timers.parry.is_running() { (3.0, Color::WHITE) } else { (1.0, CYAN.faded(0.8)) };
        arc(canvas, center, self.mover.size().y / 3.0 + 11.0, (-cone / 2.0, cone), self.mover.facing, width, color);
    }
}

fn arc(
    canvas: &mut Canvas,
    center: Vec2,
    radius: f32,
    (from, turn): (f32, f32),
    facing: f32,
    width: f32,
    color: Color,
) {
    const SEGMENTS: u32 = 14;
    let point =
        |n: u32| center + vec2(radius, 0.0).rotated(from + turn * n as f32 / SEGMENTS as f32) * vec2(facing, 1.0);
    (0..SEGMENTS).for_each(|n| canvas.line(point(n), point(n + 1), width, Paint::glowing(color)));
}
