//! A point or cone of light, which may flicker.

use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;

/// How many times a second a flickering lamp changes.
const FLICKER_RATE: f32 = 12.0;

#[derive(Serialize, Deserialize)]
pub struct Lamp {
    color: Color,
    pub radius: f32,
    intensity: f32,
    flicker: f32,
    direction: f32,
    spread: f32,
}

impl Lamp {
    pub fn new(object: &Object) -> Lamp {
        let number = |name, default| object.properties.number(name).unwrap_or(default);
        Lamp {
            color: object.properties.color("color").unwrap_or(Color::WHITE),
            radius: number("radius", 100.0).max(0.0),
            intensity: number("intensity", 1.0),
            flicker: number("flicker", 0.0),
            direction: number("direction", 90.0).to_radians(),
            spread: Some(number("spread", 360.0)).filter(|spread| *spread > 0.0).unwrap_or(360.0).to_radians(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, position: Vec2, secs: f32) {
        let dip = Rng::new((secs * FLICKER_RATE) as u64 ^ u64::from(position.x.to_bits()) << 20).between(0.0, 1.0);
        let Lamp { color, radius, direction, spread, .. } = *self;
        canvas.light(Light {
            intensity: self.intensity * (1.0 - self.flicker * dip * dip),
            direction,
            spread,
            ..Light::point(position, radius, color)
        });
    }
}
