//! Puts the Pump Warden together from its parts.

use super::{EYE, INTAKE, SHOULDER, STACK, WEAK_SPOT, Warden};
use crate::draw::{self, Painter, sway};
use crate::fight::MoveProgress;
use crate::moves::Move;
use crate::side::Side;
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

const CURRENT: Color = hotsplice_common::DANGER;
const STEAM: Color = Color { r: 214, g: 240, b: 228, a: 120 };
const SMOKE: Color = Color { r: 14, g: 18, b: 26, a: 220 };

impl Warden {
    pub fn draw(&self, painter: &mut Painter, current: MoveProgress, is_damaged: bool) {
        let is_straining =
            matches!(current.kind, Move::Inhale | Move::Roar | Move::Reeling | Move::Ending | Move::Entrance);
        let shudder = if is_straining { 1.5 * painter.power * sway(painter.secs, 0.09) } else { 0.0 };
        let chest = self.chest.at(painter.blend) + vec2(shudder, 0.0);
        let on = |side: Side, part: Vec2| chest + side.mirror(part);
        for side in Side::BOTH {
            let is_burning = is_damaged && side == Side::Right;
            let from = on(side, STACK) + vec2(0.0, if is_burning { 26.0 } else { 0.0 });
            painter.smoke(from, vec2(side.sign() * 30.0, -70.0), if is_burning { SMOKE } else { STEAM }, 0.8);
        }
        painter.put("base", self.base);
        painter.put(if is_damaged { "torso_torn" } else { "torso" }, chest);
        for side in Side::BOTH {
            self.draw_intake(painter, side, on(side, INTAKE), current);
        }
        if matches!(
            (current.kind, current.phase),
            (Move::Stunned, AttackPhase::WindUp | AttackPhase::Active)
                | (Move::Ending, AttackPhase::WindUp | AttackPhase::Active)
        ) {
            painter.put("heart", chest + WEAK_SPOT);
            painter.pose("hatch", 0.0, chest + WEAK_SPOT + vec2(34.0, 0.0), vec2(0.35, 1.0), 0.0);
            painter.light(chest + WEAK_SPOT, 130.0, draw::HEAT, 0.4);
        } else {
            painter.put("hatch", chest + WEAK_SPOT);
        }

        let is_limp = matches!(current.kind, Move::Stunned | Move::Asleep | Move::Beaten);
        let (head, tilt) =
            if is_limp { (chest + EYE + vec2(4.0, 12.0), 0.3) } else { (chest + EYE + self.gaze * 3.0, 0.0) };
        painter.put_rotated(if is_damaged { "head_torn" } else { "head" }, head, tilt, 1.0);
        if !is_limp && painter.power > 0.3 {
            painter.put("eye", head + self.gaze * 6.0);
            painter.light(head, 90.0, rgb(0xff4038), 0.3);
        }
        painter.put_rotated("cage", head, tilt, 1.0);
        for (side, fist) in Side::BOTH.into_iter().zip(&self.fists) {
            let fist = fist.at(painter.blend);
            painter.arm("arm", on(side, SHOULDER), fist - vec2(0.0, 26.0), 74.0, side.sign());
            painter.put_rotated("shoulder", on(side, SHOULDER), 0.0, side.sign());
            painter.paint.tint = Color::WHITE;
            if current.kind == Move::Slam && side == self.side {
                painter.slam_effect(fist, self.base.y, current);
            }
            painter.put_rotated("fist", fist, 0.0, side.sign());
            painter.paint.tint = draw::HULL_TINT;
            painter.light(fist - vec2(0.0, 40.0), 110.0, rgb(0xffe0b8), 0.15);
        }
        painter.light(chest - vec2(0.0, 50.0), 260.0, rgb(0xffc898), 0.3);
        match (current.kind, current.phase) {
            (Move::Jet, AttackPhase::WindUp) => painter.charge_up(head, current.progress),
            (Move::Mines, AttackPhase::WindUp) => Side::BOTH
                .into_iter()
                .for_each(|side| painter.put("mine", on(side, STACK) - vec2(0.0, 12.0 * current.progress))),
            _ => {}
        }
    }

    fn draw_intake(&self, painter: &mut Painter, side: Side, at: Vec2, current: MoveProgress) {
        if self.choked == Some(side) {
            painter.put("choked", at);
            painter.smoke(at, vec2(side.sign() * 40.0, -90.0), SMOKE, 1.6);
        } else if current.kind == Move::Inhale && current.phase < AttackPhase::Recovery {
            painter.put("fan", at);
            painter.light(at, 100.0, rgb(0xb8ff60), 0.25);
            for index in 0..14 {
                let left = 1.0 - (painter.secs * 1.7 + index as f32 * 0.37).fract();
                let [near, far] =
                    [left, left + 0.14].map(|t| at + vec2(16.0 + 70.0 * t, 0.0).rotated(index as f32 * 2.4 - t));
                painter.canvas.line(near, far, 1.5, Paint::glowing(Color::WHITE.faded(1.0 - left)));
            }
        } else {
            painter.put("shutter", at);
        }
    }

    pub fn draw_electricity(&self, canvas: &mut Canvas, stand: Rect, current: MoveProgress, secs: f32) {
        let (left, width) = (vec2(stand.min.x, self.surface), stand.size().x);
        match (current.kind, current.phase) {
            (Move::Flood, AttackPhase::WindUp) => {
                let [from, to] = self.fists.map(|fist| fist.now + vec2(0.0, 20.0));
                draw::electric_arc(canvas, from, to, 4.0 + 14.0 * current.progress, CURRENT, secs);
                draw::electric_arc(canvas, from, to, 3.0 + 6.0 * current.progress, Color::WHITE, secs);
                draw::danger_zone(canvas, Rect { min: left, max: stand.max }, secs);
            }
            (Move::Flood, AttackPhase::Active) => {
                canvas.rect(Rect { min: left, max: stand.max }, Paint::glowing(CURRENT.faded(0.16)));
                draw::live_surface(canvas, left, width, CURRENT, secs);
                for fist in &self.fists {
                    for reach in [-130.0, -70.0, 80.0, 140.0] {
                        draw::electric_arc(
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
