//! Puts the Pursuit Engine together from its parts.

use super::{EYE, Engine, PLATES, STACK};
use crate::arsenal::Ray;
use crate::fight::{Beat, Fight};
use crate::look::{Parts, sway};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

const NECK: Vec2 = vec2(-44.0, -90.0);
const HINGE: Vec2 = vec2(-36.0, -47.0);
const CRANE: Vec2 = vec2(-179.0, -146.0);
const WHEEL_RADIUS_PX: f32 = 32.0;
/// A wheel's clip, of 0.3 s, turns it by one of its ten spokes.
const WHEEL_SECS_PER_RADIAN: f32 = 3.0 / std::f32::consts::TAU;
const STEAM: Color = Color { r: 240, g: 228, b: 236, a: 200 };
const SMOKE: Color = Color { r: 28, g: 16, b: 36, a: 210 };

impl Engine {
    pub fn draw(&self, parts: &mut Parts, fight: &Fight, beat: Beat, is_torn: bool) {
        let paint = std::mem::take(&mut parts.paint);
        self.course.iter().for_each(|course| course.draw(parts));
        parts.paint = paint;

        let rail = self.at.at(parts.blend);
        let is_straining = matches!(beat.verb, "ram" | "steam" | "stunned" | "roar" | "reeling" | "ending");
        let shudder = parts.power * sway(parts.secs, 0.09) * if is_straining { 1.6 } else { 0.6 };
        let body = rail + vec2(0.0, (self.slump + shudder).round());
        let drift = vec2(-50.0 - 0.7 * (rail.x - self.at.at(parts.blend - 1.0).x) / TICK_SECS, -90.0);
        for stack in -1..=1 {
            parts.plume(body + STACK + vec2(27.0 * stack as f32, 0.0), drift, SMOKE, 1.0 + 0.13 * stack as f32);
        }
        parts.put(if is_torn { "hull_torn" } else { "hull" }, body);
        self.draw_wheels(parts, rail);
        // How many plates are off, of which the last may still be an open wound.
        let torn = if beat.verb == "beaten" {
            PLATES.len()
        } else {
            (fight.round + usize::from(fight.is_breached)).saturating_sub(1)
        };
        let open = fight.is_breached.then(|| torn.saturating_sub(1));
        let rattle = |index| if beat.verb == "vent" && index == torn { 0.09 * sway(parts.secs, 0.13) } else { 0.0 };
        let rattles = [0, 1, 2, 3].map(rattle);
        for (index, &(at, part)) in PLATES.iter().enumerate().take(2) {
            if index >= torn {
                parts.put_rotated(part, body + at, rattles[index], 1.0);
            } else {
                parts.put(if open == Some(index) { "wound" } else { "burnt" }, body + at);
            }
        }

        if torn < 3 {
            parts.put_rotated("jaw", rail + HINGE, rattles[2] * 0.4, 1.0);
        } else {
            parts.put(if open == Some(2) { "wound" } else { "burnt" }, body + PLATES[2].0);
        }
        let eye = body + NECK + (EYE - NECK).rotated(-self.gape);
        parts.put_rotated("head", body + NECK, -self.gape, 1.0);
        if parts.power > 0.0 {
            parts.put_rotated("eye", eye, -self.gape, 1.0);
        }
        parts.put_rotated("brow", body + NECK, -self.gape, 1.0);
        if torn < 4 {
            parts.put_rotated("mask", eye, rattles[3] - self.gape, 1.0);
        }
        let hammer = self.hammer.at(parts.blend);
        parts.arm("boom", body + CRANE, hammer - vec2(0.0, 16.0), 100.0, 1.0);
        parts.paint.tint = Color::WHITE;
        if beat.verb == "slam" {
            parts.pound(hammer, rail.y, beat);
        }
        parts.put("hammer", hammer);

        self.draw_vapour(parts, body, self.heart(fight), beat);
        parts.light(body + vec2(-110.0, -130.0), 260.0, rgb(0xffd8b0), 0.25);
        parts.light(body + vec2(20.0, -54.0), 90.0, Ray::Heat.color(), 0.4);
        let lamp = Light { direction: 0.22 - self.gape, spread: 0.7, ..Light::point(eye, 380.0, rgb(0xff6a50)) };
        parts.canvas.light(Light { intensity: 0.55 * parts.power, ..lamp });
        if let ("lamp", AttackPhase::WindUp) = (beat.verb, beat.phase) {
            parts.charge(eye, Ray::Heat.color(), beat.t);
        }
    }

    fn draw_wheels(&self, parts: &mut Parts, rail: Vec2) {
        let turned = self.rolled_px / WHEEL_RADIUS_PX;
        for x in [-236.0, -166.0, -96.0] {
            parts.pose("wheel", turned * WHEEL_SECS_PER_RADIAN, rail + vec2(x, -WHEEL_RADIUS_PX), Vec2::ONE, 0.0);
        }
        parts.pose("bogie", turned * WHEEL_SECS_PER_RADIAN, rail + vec2(-46.0, -13.0), Vec2::ONE, 0.0);
        parts.put("rod", rail + vec2(-96.0, -WHEEL_RADIUS_PX) + vec2(15.0, 0.0).rotated(turned));
    }

    fn draw_vapour(&self, parts: &mut Parts, body: Vec2, heart: Vec2, beat: Beat) {
        match (beat.verb, beat.phase) {
            ("steam", AttackPhase::WindUp | AttackPhase::Active) => {
                let (color, reach) =
                    if beat.phase == AttackPhase::Active { (STEAM, 1.0) } else { (STEAM.faded(0.3), 0.3) };
                for jet in 0..7 {
                    let drift = vec2(8.0 * (jet % 3 - 1) as f32, -116.0) * reach;
                    let vent = vec2(self.steam_x + 15.0 * (jet - 3) as f32, self.at.now.y);
                    if beat.phase == AttackPhase::Active {
                        // The puffs are small and far apart near the floor, which is where the hero is scalded.
                        let tip = vent + drift * (0.8 + 0.12 * sway(parts.secs + 0.037 * jet as f32, 0.11));
                        parts.canvas.line(vent, tip, 16.0, STEAM.faded(0.6));
                        parts.canvas.line(vent, vent.lerp(tip, 0.75), 6.0, Paint::glowing(STEAM));
                    }
                    parts.plume(vent - vec2(0.0, 6.0), drift, color, 3.0 + 0.11 * jet as f32);
                }
            }
            ("vent", _) => {
                for side in [-1.0, 1.0] {
                    parts.plume(heart + vec2(side * 24.0, -14.0), vec2(side * 34.0, -50.0), STEAM.faded(0.5), 2.2);
                }
            }
            ("shell", AttackPhase::WindUp) => parts.charge(body + STACK, Ray::Heat.color(), beat.t),
            ("saws", AttackPhase::WindUp) => parts.put("saw", body + vec2(10.0 + 20.0 * beat.t, -58.0)),
            _ => {}
        }
    }

    pub fn draw_current(&self, canvas: &mut Canvas, beat: Beat, secs: f32) {
        if let Some(course) = self.course.as_ref().filter(|_| beat.verb != "asleep") {
            course.draw_current(canvas, secs);
        }
    }
}
