//! The attacks that more than one boss has.

use crate::context::BossContext;
use crate::draw::KNUCKLES_PX;
use crate::fight::MoveProgress;
use crate::hints::Suggestion;
use crate::smoothed::Goal;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, BossPart, Defence};

/// Fists that electrify a surface start to fall this long before it is live, so that they are in it by then.
pub const PLUNGE_SECS: f32 = 0.15;

impl BossContext<'_, '_> {
    /// A fist follows the hero no further left than `min_x`, holds still, drops, and sticks in the floor. A move with a
    /// `speed` also sends out shock waves. Returns the fist's goal, or `None` once the fist is free again.
    pub fn slam(&mut self, fist: Vec2, min_x: f32) -> Option<Goal> {
        let slam = &self.attacks.slam;
        let (hover_px, half_width) = (slam.hover_px, slam.fist_width_px / 2.0);
        let (MoveProgress { phase, progress: t, speed, .. }, floor) = (self.current, self.floor());
        let body = |at: Vec2| rect(at.x - half_width, at.y - 16.0, slam.fist_width_px, 16.0 + KNUCKLES_PX);
        let landed = vec2(fist.x, floor - KNUCKLES_PX + 4.0);
        self.telegraph(fist);
        if phase <= AttackPhase::Active {
            let half_zone = half_width + 2.0;
            self.hints.danger_zones.push(rect(
                fist.x - half_zone,
                fist.y + KNUCKLES_PX,
                2.0 * half_zone,
                floor - fist.y - KNUCKLES_PX,
            ));
        }
        Some(match phase {
            AttackPhase::WindUp if t < self.tuning.tracking_share => {
                let x = self.hero().x.max(min_x).min(self.stand.max.x - slam.wall_gap_px);
                (vec2(x, floor - hover_px + 20.0), slam.tracking_half_life_secs)
            }
            AttackPhase::WindUp => (vec2(fist.x, floor - hover_px), 0.07),
            AttackPhase::Active => {
                let to = vec2(fist.x, floor - hover_px).lerp(landed, t * t);
                self.add_hitbox(body(to));
                (to, 0.0)
            }
            _ if t > slam.stuck_share => return None,
            _ => {
                if self.current.is_new {
                    self.add_hitbox(body(landed));
                    self.cue("boss_slam", vec2(fist.x, floor));
                    for direction in [-1.0, 1.0].into_iter().filter(|_| speed > 0.0) {
                        self.projectiles.wave(vec2(fist.x + direction * 10.0, floor), direction * speed);
                    }
                }
                self.add_hurtbox(BossPart::Limb, body(landed), Defence::Open, &[]);
                self.suggest(Suggestion::Strike, landed);
                (landed, 0.0)
            }
        })
    }

    /// Moves a hitbox of `size` along the floor: it waits at x = `from`, and then rushes to `to`. Returns the goal for
    /// its centre.
    pub fn sweep(&mut self, from: f32, to: f32, size: Vec2) -> Goal {
        let at = |x: f32| vec2(x, self.stand.max.y - size.y / 2.0);
        let (start, end) = (at(from), at(to));
        match self.current.phase {
            AttackPhase::WindUp => {
                self.hints.danger_zones.push(Rect::around(start, size).union(Rect::around(end, size)));
                (start, 0.1)
            }
            AttackPhase::Active => {
                let now = start.lerp(end, self.current.progress * (0.5 + 0.5 * self.current.progress));
                self.add_hitbox(Rect::around(now, size)).origin.x = from;
                if self.current.is_new {
                    self.cue("boss_swing", now);
                } else if self.every(20.0) {
                    self.cue("boss_sparks", vec2(now.x, self.floor()));
                }
                (now, 0.0)
            }
            _ => (end, 0.0),
        }
    }

    /// For each shot of the move, marks a line through the hero and then fires a beam along it.
    pub fn aimed_beams(&mut self, from: Vec2) {
        self.telegraph(from);
        if self.current.shot.is_some() {
            let direction = (self.hero() - from).normalized();
            let to_floor = if direction.y > 0.0 { (self.floor() - from.y) / direction.y } else { f32::MAX };
            self.projectiles.beam(
                from,
                from + direction * to_floor.min(self.attacks.beam.range_px),
                self.current.warn_secs,
            );
        }
    }

    /// For each shot of the move, fires a vertical beam at the hero's position.
    pub fn beam_at_hero(&mut self) {
        if self.current.shot.is_some() {
            self.beam_column(self.hero().x, self.current.warn_secs);
        }
    }

    /// For each shot of the move, fires vertical beams across the screen, in the gaps of the shot before.
    pub fn beam_grid(&mut self) {
        let spacing_px = self.attacks.beam.grid_spacing_px;
        let Some(shot) = self.current.shot else { return };
        let first = self.stand.min.x + 18.0 + (shot % 2) as f32 * spacing_px / 2.0;
        for index in 0..=((self.stand.max.x - first) / spacing_px) as u32 {
            self.beam_column(first + index as f32 * spacing_px, self.current.warn_secs);
        }
    }

    pub fn beam_column(&mut self, x: f32, warn_secs: f32) {
        self.projectiles.beam(vec2(x, self.floor() - 330.0), vec2(x, self.floor()), warn_secs);
    }

    /// For each shot of the move, lobs a shell that lands on the surface under `x`.
    pub fn lob_shells(&mut self, view: &View, part: &str, from: Vec2, x: f32) -> Result {
        self.telegraph(from);
        if self.current.shot.is_some() {
            let above = vec2(x, self.room.hero.area.min.y.min(self.floor() - 60.0));
            let under = view.cast_ray(
                above,
                vec2(0.0, 400.0),
                Filter { mask: hotsplice_common::layers::SOLID, ..Filter::default() },
            )?;
            let y = under.map_or(self.floor(), |hit| above.y + 400.0 * hit.fraction).min(self.floor());
            self.projectiles.shell(part, from, vec2(x, y), self.current.warn_secs);
            self.cue("boss_shot", from);
        }
        Ok(())
    }
}
