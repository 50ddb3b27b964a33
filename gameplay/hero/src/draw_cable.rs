//! Draws the cable, slack or taut, and the reticle.

use crate::cable_state::CableState;
use crate::hero::Hero;
use hotsplice_api::prelude::*;
use hotsplice_common::{CYAN, INK};
use hotsplice_kit::Rng;
use std::f32::consts::PI;

const SHEET: &str = "sprites/tokens.json";
const SEGMENTS: usize = 16;
/// How long the cable vibrates after it goes taut.
const TWANG_SECS: f32 = 0.18;

fn sine(radians: f32) -> f32 {
    vec2(1.0, 0.0).rotated(radians).y
}

impl Hero {
    pub(crate) fn draw_cable(&self, canvas: &mut Canvas, hand: Vec2, secs: f32) {
        let cable = &self.cable;
        if let Some(reticle) = &cable.reticle {
            // The reticle shrinks onto a new target.
            let scale = Vec2::ONE * (1.0 + (1.0 - reticle.secs / 0.1).max(0.0));
            let (frame, at) =
                (canvas.frame(SHEET, "mark", ClipAt::Secs(secs)), canvas.between(reticle.previous, reticle.at));
            canvas.sprite_with(frame, at, Style { scale, ..Style::default() });
        }
        let tip = canvas.between(cable.previous_tip, cable.tip);
        if cable.chained.is_running() {
            canvas.line(tip, cable.chained_to, 3.0, INK.faded(0.8));
            canvas.line(tip, cable.chained_to, 1.0, Paint::glowing(CYAN));
        }
        let (span, twang) = (tip - hand, (1.0 - cable.secs / TWANG_SECS).max(0.0));
        // How far the cable's middle hangs, and how far it waves.
        let (sag_px, wave_px) = match &cable.state {
            CableState::Stowed => return,
            CableState::Flying { .. } => (0.0, 5.0),
            CableState::Returning => (span.length() * 0.2, 4.0),
            CableState::Holding { .. } => (5.0, 0.0),
            CableState::Swinging { pendulum, .. } => {
                let slack = (pendulum.length_px - (cable.tip - self.chest()).length() - 1.0).max(0.0);
                ((slack * span.length() * 0.375).sqrt(), 3.0 * twang)
            }
            CableState::Reeling { .. }
            | CableState::Towed { .. }
            | CableState::Pulling { .. }
            | CableState::Taut { .. } => (0.0, 3.0 * twang),
        };
        let across = vec2(-span.y, span.x).normalized();
        let points: [Vec2; SEGMENTS + 1] = std::array::from_fn(|n| {
            let part = n as f32 / SEGMENTS as f32;
            let (belly, wave) = (sine(part * PI), sine(part * 4.0 * PI - secs * 50.0));
            hand + span * part + (vec2(0.0, sag_px) + across * (wave * wave_px)) * belly
        });
        let is_taut = sag_px == 0.0 && !matches!(cable.state, CableState::Flying { .. });
        let core = if is_taut { Paint::glowing(rgb(0xc8fbff)) } else { Paint { glow: 110, ..CYAN.into() } };
        for (width, paint) in [(3.0, INK.faded(0.8).into()), (1.0, core)] {
            points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], width, paint));
        }
        if cable.electrified.is_running() {
            let mut rng = Rng::new((secs * 30.0) as u64);
            let bolt = points.map(|point| point + across * rng.between(-5.0, 5.0));
            bolt.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 2.0, Paint::glowing(rgb(0xfff6b0))));
            canvas.light(Light::point(hand.lerp(tip, 0.5), span.length() + 40.0, CYAN));
        }
        let end = points[SEGMENTS] - points[SEGMENTS - 1];
        let style = Style { angle: end.angle(), ..Style::default() };
        canvas.sprite_with(canvas.frame(SHEET, "claw", ClipAt::Frame(0)), tip, style);
    }
}
