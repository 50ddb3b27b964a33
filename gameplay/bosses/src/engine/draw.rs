//! Puts the Pursuit Engine together from its parts.

use super::{CHASE_ROUNDS, EYE, Engine, Plate, STACK};
use crate::draw::{self, Painter, sway};
use crate::fight::{Fight, MoveProgress};
use crate::moves::Move;
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

const NECK: Vec2 = vec2(-44.0, -90.0);
const HINGE: Vec2 = vec2(-36.0, -47.0);
const CRANE: Vec2 = vec2(-179.0, -146.0);
const WHEEL_RADIUS_PX: f32 = 32.0;
/// The wheel's clip lasts 0.3 s, and turns the wheel by one of its ten spokes.
const WHEEL_SECS_PER_RADIAN: f32 = 3.0 / std::f32::consts::TAU;
const STEAM: Color = Color { r: 240, g: 228, b: 236, a: 200 };
const SMOKE: Color = Color { r: 28, g: 16, b: 36, a: 210 };

impl Engine {
    pub fn draw(&self, painter: &mut Painter, fight: &Fight, current: MoveProgress, is_damaged: bool) {
        let paint = std::mem::take(&mut painter.paint);
        self.course.iter().for_each(|course| course.draw(painter));
        painter.paint = paint;

        let rail = self.at.at(painter.blend);
        let is_straining =
            matches!(current.kind, Move::Ram | Move::Steam | Move::Stunned | Move::Roar | Move::Reeling | Move::Ending);
        let shudder = painter.power * sway(painter.secs, 0.09) * if is_straining { 1.6 } else { 0.6 };
        let body = rail + vec2(0.0, (self.slump + shudder).round());
        let drift = vec2(-50.0 - 0.7 * (rail.x - self.at.at(painter.blend - 1.0).x) / TICK_SECS, -90.0);
        for stack in -1..=1 {
            painter.smoke(body + STACK + vec2(27.0 * stack as f32, 0.0), drift, SMOKE, 1.0 + 0.13 * stack as f32);
        }
        painter.put(if is_damaged { "hull_torn" } else { "hull" }, body);
        self.draw_wheels(painter, rail);
        let plates_off = match current.kind {
            Move::Beaten => Plate::ALL.len(),
            _ => (fight.round + usize::from(fight.is_breached)).saturating_sub(CHASE_ROUNDS),
        };
        let (is_on, secs) = (|plate: Plate| plate as usize >= plates_off, painter.secs);
        // The place of the plate that came off last is an open wound until the round ends.
        let scar = |plate: Plate| if fight.is_breached && plate as usize + 1 == plates_off { "wound" } else { "burnt" };
        let rattle = |plate: Plate| {
            let is_loose = current.kind == Move::Vent && plate as usize == plates_off;
            if is_loose { 0.09 * sway(secs, 0.13) } else { 0.0 }
        };
        for plate in [Plate::FrontBoiler, Plate::RearBoiler, Plate::Jaw] {
            match plate {
                _ if !is_on(plate) => painter.put(scar(plate), body + plate.offset()),
                Plate::Jaw => painter.put_rotated(plate.clip(), rail + HINGE, rattle(plate) * 0.4, 1.0),
                _ => painter.put_rotated(plate.clip(), body + plate.offset(), rattle(plate), 1.0),
            }
        }
        let eye = body + NECK + (EYE - NECK).rotated(-self.head_angle);
        painter.put_rotated("head", body + NECK, -self.head_angle, 1.0);
        if painter.power > 0.0 {
            painter.put_rotated("eye", eye, -self.head_angle, 1.0);
        }
        painter.put_rotated("brow", body + NECK, -self.head_angle, 1.0);
        if is_on(Plate::Mask) {
            painter.put_rotated(Plate::Mask.clip(), eye, rattle(Plate::Mask) - self.head_angle, 1.0);
        }
        let hammer = self.hammer.at(painter.blend);
        painter.arm("boom", body + CRANE, hammer - vec2(0.0, 16.0), 100.0, 1.0);
        painter.paint.tint = Color::WHITE;
        if current.kind == Move::Slam {
            painter.slam_effect(hammer, rail.y, current);
        }
        painter.put("hammer", hammer);

        self.draw_vapour(painter, body, self.weak_spot(fight), current);
        painter.light(body + vec2(-110.0, -130.0), 260.0, rgb(0xffd8b0), 0.25);
        painter.light(body + vec2(20.0, -54.0), 90.0, draw::HEAT, 0.4);
        let lamp = Light { direction: 0.22 - self.head_angle, spread: 0.7, ..Light::point(eye, 380.0, rgb(0xff6a50)) };
        painter.canvas.light(Light { intensity: 0.55 * painter.power, ..lamp });
        if let (Move::Lamp, AttackPhase::WindUp) = (current.kind, current.phase) {
            painter.charge_up(eye, current.progress);
        }
    }

    fn draw_wheels(&self, painter: &mut Painter, rail: Vec2) {
        let turned = self.rolled_px / WHEEL_RADIUS_PX;
        for x in [-236.0, -166.0, -96.0] {
            painter.pose("wheel", turned * WHEEL_SECS_PER_RADIAN, rail + vec2(x, -WHEEL_RADIUS_PX), Vec2::ONE, 0.0);
        }
        painter.pose("bogie", turned * WHEEL_SECS_PER_RADIAN, rail + vec2(-46.0, -13.0), Vec2::ONE, 0.0);
        painter.put("rod", rail + vec2(-96.0, -WHEEL_RADIUS_PX) + vec2(15.0, 0.0).rotated(turned));
    }

    fn draw_vapour(&self, painter: &mut Painter, body: Vec2, weak_spot: Vec2, current: MoveProgress) {
        match (current.kind, current.phase) {
            (Move::Steam, AttackPhase::WindUp | AttackPhase::Active) => {
                let (color, reach) =
                    if current.phase == AttackPhase::Active { (STEAM, 1.0) } else { (STEAM.faded(0.3), 0.3) };
                for jet in 0..7 {
                    let drift = vec2(8.0 * (jet % 3 - 1) as f32, -116.0) * reach;
                    let vent = vec2(self.steam_x + 15.0 * (jet - 3) as f32, self.at.now.y);
                    if current.phase == AttackPhase::Active {
                        // The puffs are small and far apart near the floor, which is where the hero is scalded.
                        let tip = vent + drift * (0.8 + 0.12 * sway(painter.secs + 0.037 * jet as f32, 0.11));
                        painter.canvas.line(vent, tip, 16.0, STEAM.faded(0.6));
                        painter.canvas.line(vent, vent.lerp(tip, 0.75), 6.0, Paint::glowing(STEAM));
                    }
                    painter.smoke(vent - vec2(0.0, 6.0), drift, color, 3.0 + 0.11 * jet as f32);
                }
            }
            (Move::Vent, _) => {
                for side in [-1.0, 1.0] {
                    painter.smoke(
                        weak_spot + vec2(side * 24.0, -14.0),
                        vec2(side * 34.0, -50.0),
                        STEAM.faded(0.5),
                        2.2,
                    );
                }
            }
            (Move::Shell, AttackPhase::WindUp) => painter.charge_up(body + STACK, current.progress),
            (Move::Saws, AttackPhase::WindUp) => painter.put("saw", body + vec2(10.0 + 20.0 * current.progress, -58.0)),
            _ => {}
        }
    }

    pub fn draw_electricity(&self, canvas: &mut Canvas, current: MoveProgress, secs: f32) {
        if let Some(course) = self.course.as_ref().filter(|_| current.kind != Move::Asleep) {
            course.draw_electricity(canvas, secs);
        }
    }
}
