//! The cue that tells a player when a blow will land, and whether a parry stops it.

use crate::{DANGER, INK, StoppedBy};
use hotsplice_api::prelude::*;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// The cue shows this long before the blow lands. A person reacts in about 0.25 s, which is inside the parry's window.
pub const CUE_SECS: f32 = 1.0 / 3.0;
const PARRY_COLOR: Color = rgb(0xc8fcff);
const HEAVY_COLOR: Color = rgb(0xffa890);

/// The entry of `cues` in `tuning/effects.toml` that is played when the cue appears.
pub fn effect(stopped_by: StoppedBy) -> &'static str {
    match stopped_by {
        StoppedBy::Guard => "parry_cue",
        StoppedBy::Parry => "heavy_cue",
        StoppedBy::Nothing => "dodge_cue",
    }
}

/// Draws a ring that closes on a star for a blow that a guard stops, a thick square that does the same for one that
/// needs a parry, and a cross for one that has to be dodged.
pub fn draw(canvas: &mut Canvas, at: Vec2, secs_left: f32, stopped_by: StoppedBy) {
    let left = (secs_left / CUE_SECS).clamp(0.0, 1.0);
    let spoke = |angle: f32, length: f32| at + vec2(length, 0.0).rotated(angle);
    let closing = |sides: u32, radius: f32, width: f32| -> Vec<_> {
        let corner = |index: u32| spoke(FRAC_PI_4 + index as f32 * TAU / sides as f32, radius + 11.0 * left);
        let star = [0.0, FRAC_PI_2].map(|angle| (spoke(angle, -5.0), spoke(angle, 5.0), 2.0));
        (0..sides).map(|index| (corner(index), corner(index + 1), width)).chain(star).collect()
    };
    let arm = |angle: f32| [-1.0, 1.0].map(|end| spoke(angle, end * (9.0 + 5.0 * left * left)));
    let (strokes, color) = match stopped_by {
        StoppedBy::Guard => (closing(16, 5.0, 1.5), PARRY_COLOR),
        StoppedBy::Parry => (closing(4, 8.0, 3.0), HEAVY_COLOR),
        StoppedBy::Nothing => ([FRAC_PI_4, -FRAC_PI_4].map(arm).map(|[from, to]| (from, to, 3.5)).to_vec(), DANGER),
    };
    // Red is darker than the other two, and needs a wider dark border to show against pink or orange scenery.
    let border = if stopped_by == StoppedBy::Nothing { 5.0 } else { 2.0 };
    for (border, paint) in [(border, INK.into()), (0.0, Paint::glowing(color))] {
        strokes.iter().for_each(|&(from, to, width)| canvas.line(from, to, width + border, paint));
    }
}

/// Draws the square or the cross, small, on a shot that a guard does not stop.
pub fn draw_mark(canvas: &mut Canvas, at: Vec2, stopped_by: StoppedBy) {
    let corner = |quarter: u32| at + vec2(8.0, 0.0).rotated(FRAC_PI_4 + quarter as f32 * FRAC_PI_2);
    let (lines, step, color) = if stopped_by == StoppedBy::Nothing { (2, 2, DANGER) } else { (4, 1, HEAVY_COLOR) };
    for (width, paint) in [(3.5, INK.into()), (1.5, Paint::glowing(color))] {
        (0..lines).for_each(|quarter| canvas.line(corner(quarter), corner(quarter + step), width, paint));
    }
}
