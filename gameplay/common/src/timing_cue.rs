//! The cue that tells a player when a blow will land, and whether a parry stops it.

use crate::{INK, StoppedBy};
use hotsplice_api::prelude::*;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// The cue shows this long before the blow lands. A person reacts in about 0.25 s, which is inside the parry's window.
pub const CUE_SECS: f32 = 1.0 / 3.0;
const PARRY_COLOR: Color = rgb(0xc8fcff);
const DODGE_COLOR: Color = rgb(0xff3858);

/// The entry of `cues` in `tuning/effects.toml` that is played when the cue appears.
pub fn effect(stopped_by: StoppedBy) -> &'static str {
    if stopped_by == StoppedBy::Nothing { "dodge_cue" } else { "parry_cue" }
}

/// Draws a ring that closes on a star for a blow that can be parried, and a cross for one that cannot.
pub fn draw(canvas: &mut Canvas, at: Vec2, secs_left: f32, stopped_by: StoppedBy) {
    let left = (secs_left / CUE_SECS).clamp(0.0, 1.0);
    let spoke = |angle: f32, length: f32| at + vec2(length, 0.0).rotated(angle);
    let mut strokes = Vec::new();
    if stopped_by == StoppedBy::Nothing {
        let length = 9.0 + 5.0 * left * left;
        strokes.extend([FRAC_PI_4, -FRAC_PI_4].map(|angle| (spoke(angle, -length), spoke(angle, length), 3.5)));
    } else {
        const SIDES: u32 = 16;
        let corner = |index: u32| spoke(index as f32 * TAU / SIDES as f32, 5.0 + 11.0 * left);
        strokes.extend((0..SIDES).map(|index| (corner(index), corner(index + 1), 1.5)));
        strokes.extend([0.0, FRAC_PI_2].map(|angle| (spoke(angle, -5.0), spoke(angle, 5.0), 2.0)));
    }
    let color = if stopped_by == StoppedBy::Nothing { DODGE_COLOR } else { PARRY_COLOR };
    for (border, paint) in [(2.0, INK.into()), (0.0, Paint::glowing(color))] {
        strokes.iter().for_each(|&(from, to, width)| canvas.line(from, to, width + border, paint));
    }
}
