//! The ranges of a game's arguments.

use crate::Refusable;
use hotsplice_api::{BodySettings, Vec2};

/// The largest coordinate, speed or force. Beyond it, single precision is coarser than a pixel.
pub const MAX_MAGNITUDE: f32 = 1e7;
/// The greatest spin, in radians a second.
pub const MAX_SPIN: f32 = 1e4;

pub fn within(name: &str, value: f32, min: f32, max: f32) -> Refusable {
    if (min..=max).contains(&value) { Ok(()) } else { Err(format!("{name} is {value}; it must be {min} to {max}")) }
}

pub fn number(name: &str, value: f32) -> Refusable {
    within(name, value, -MAX_MAGNITUDE, MAX_MAGNITUDE)
}

pub fn amount(name: &str, value: f32) -> Refusable {
    within(name, value, 0.0, MAX_MAGNITUDE)
}

pub fn vector(name: &str, value: Vec2) -> Refusable {
    if value.x.abs() <= MAX_MAGNITUDE && value.y.abs() <= MAX_MAGNITUDE {
        return Ok(());
    }
    Err(format!("{name} is ({}, {}); each part must be finite and within ±{MAX_MAGNITUDE}", value.x, value.y))
}

pub fn settings(settings: &BodySettings) -> Refusable {
    within("gravity_scale", settings.gravity_scale, -1e3, 1e3)?;
    within("mass", settings.mass, 1e-3, 1e6)?;
    within("friction", settings.friction, 0.0, 1e3)?;
    within("bounce", settings.bounce, 0.0, 1.0)?;
    within("damping", settings.damping, 0.0, 1e3)?;
    within("spin_damping", settings.spin_damping, 0.0, 1e3)
}
