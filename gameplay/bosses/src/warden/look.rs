//! Puts the Pump Warden together from its parts.

use super::{EYE, HEART, INTAKE, SHOULDER, SIDES, STACK, Warden};
use crate::arsenal::Ray;
use crate::fight::Beat;
use crate::look::{self, Parts, sway};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

const CURRENT: Color = rgb(0xf0ff70);
const STEAM: Color = Color { r: 214, g: 240, b: 228, a: 120 };
const SMOKE: Color = Color { r: 14, g: 18, b: 26, a: 220 };

impl Warden {
    pub fn draw(&self, parts: &mut Parts, beat: Beat, is_torn: bool) {
        let is_straining = matches!(beat.verb, "inhale" | "roar" | "reeling" | "ending" | "entrance");
        let shudder = if is_straining { 1.5 * parts.power * sway(parts.secs, 0.09) } else { 0.0 };
        let chest = self.chest.at(parts.blend) + vec2(shudder, 0.0);
        let on = |side: f32, part: Vec2| chest + part * vec2(side, 1.0);
        for side in SIDES {
            let is_burning = is_torn && side > 0.0;
            let from = on(side, STACK) + vec2(0.0, if is_burning { 26.0 } else { 0.0 });
            parts.plume(from, vec2(side * 30.0, -70.0), if is_burning { SMOKE } else { STEAM }, 0.8);
        }
        parts.put("base", self.base);
        parts.put(if is_torn { "torso_torn" } else { "torso" }, chest);
        for (index, side) in SIDES.into_iter().enumerate() {
            self.draw_intake(parts, index, on(side, INTAKE), beat);
        }
        if matches!(
            (beat.verb, beat.phase),
            ("stunned", AttackPhase::WindUp | AttackPhase::Active)
                | ("ending", AttackPhase::WindUp | AttackPhase::Active)
        ) {
            parts.put("heart", chest + HEART);
            parts.pose("hatch", 0.0, chest + HEART + vec2(34.0, 0.0), vec2(0.35, 1.0), 0.0);
            parts.light(chest + HEART, 130.0, Ray::Heat.color(), 0.4);
        } else {
            parts.put("hatch", chest + HEART);
        }

        let is_limp = matches!(beat.verb, "stunned" | "asleep" | "beaten");
        let (head, tilt) =
            if is_limp { (chest + EYE + vec2(4.0, 12.0), 0.3) } else { (chest + EYE + self.gaze * 3.0, 0.0) };
        parts.put_rotated(if is_torn { "head_torn" } else { "head" }, head, tilt, 1.0);
        if !is_limp && parts.power > 0.3 {
            parts.put("eye", head + self.gaze * 6.0);
            parts.light(head, 90.0, rgb(0xff4038), 0.3);
        }
        parts.put_rotated("cage", head, tilt, 1.0);
        for (side, fist) in SIDES.into_iter().zip(&self.fists) {
            let fist = fist.at(parts.blend);
            parts.arm("arm", on(side, SHOULDER), fist - vec2(0.0, 26.0), 74.0, side);
            parts.put_rotated("shoulder", on(side, SHOULDER), 0.0, side);
            parts.paint.tint = Color::WHITE;
            if beat.verb == "slam" && side == SIDES[self.side] {
                parts.pound(fist, self.base.y, beat);
            }
            parts.put_rotated("fist", fist, 0.0, side);
            parts.paint.tint = look::HULL_TINT;
            parts.light(fist - vec2(0.0, 40.0), 110.0, rgb(0xffe0b8), 0.15);
        }
        parts.light(chest - vec2(0.0, 50.0), 260.0, rgb(0xffc898), 0.3);
        match (beat.verb, beat.phase) {
            ("jet", AttackPhase::WindUp) => parts.charge(head, Ray::Water.color(), beat.t),
            ("mines", AttackPhase::WindUp) => {
                SIDES.into_iter().for_each(|side| parts.put("mine", on(side, STACK) - vec2(0.0, 12.0 * beat.t)))
            }
            _ => {}
        }
    }

    fn draw_intake(&self, parts: &mut Parts, side: usize, at: Vec2, beat: Beat) {
        if self.choked == Some(side) {
            parts.put("choked", at);
            parts.plume(at, vec2(SIDES[side] * 40.0, -90.0), SMOKE, 1.6);
        } else if beat.verb == "inhale" && beat.phase < AttackPhase::Recovery {
            parts.put("fan", at);
            parts.light(at, 100.0, rgb(0xb8ff60), 0.25);
            for index in 0..14 {
                let left = 1.0 - (parts.secs * 1.7 + index as f32 * 0.37).fract();
                let [near, far] =
                    [left, left + 0.14].map(|t| at + vec2(16.0 + 70.0 * t, 0.0).rotated(index as f32 * 2.4 - t));
                parts.canvas.line(near, far, 1.5, Paint::glowing(Color::WHITE.faded(1.0 - left)));
            }
        } else {
            parts.put("shutter", at);
        }
    }

    pub fn draw_current(&self, canvas: &mut Canvas, stand: Rect, beat: Beat, secs: f32) {
        let (left, width) = (vec2(stand.min.x, self.surface), stand.size().x);
        match (beat.verb, beat.phase) {
            ("flood", AttackPhase::WindUp) => {
                let [from, to] = self.fists.map(|fist| fist.now + vec2(0.0, 20.0));
                look::crackle(canvas, from, to, 4.0 + 14.0 * beat.t, CURRENT, secs);
                look::crackle(canvas, from, to, 3.0 + 6.0 * beat.t, Color::WHITE, secs);
                look::danger(canvas, Rect { min: left, max: stand.max }, secs);
            }
            ("flood", AttackPhase::Active) => {
                canvas.rect(Rect { min: left, max: stand.max }, Paint::glowing(CURRENT.faded(0.16)));
                look::live(canvas, left, width, CURRENT, secs);
                for fist in &self.fists {
                    for reach in [-130.0, -70.0, 80.0, 140.0] {
                        look::crackle(
                            canvas,
                            fist.now,
                            vec2(fist.now.x + reach, stand.max.y),
                            reach.abs() / 14.0,
                            CURRENT,
                            secs,
                        );
                    }
                }
            }
            _ => {}
        }
    }
}
