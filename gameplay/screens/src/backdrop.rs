//! The animated backdrops behind the title, the credits and the closing screen.

use crate::ui::{self, DARK, VIEW};
use hotsplice_api::prelude::*;

/// The sky's picture is moved by this much, which puts the Spire beside the logo and the sun behind the hero.
const SKY_SHIFT: Vec2 = vec2(122.0, 0.0);
const SPIRE_TIP: Vec2 = vec2(251.5, 15.5);
const SIGNAL: Color = rgb(0xff4070);

/// A parallax layer: its picture, the y of its top, how near it is from 0 to 1, and its drift in px/s.
type Plane = (&'static str, f32, f32, f32);

const CITY: [Plane; 6] = [
    ("transit/skyline", 24.0, 0.1, 0.0),
    ("transit/towers", 128.0, 0.25, 0.0),
    ("transit/train", 252.0, 0.45, -70.0),
    ("transit/viaduct", 30.0, 0.45, 0.0),
    ("transit/haze", 220.0, 0.5, -7.0),
    ("transit/roofs", 0.0, 0.7, 0.0),
];
const HEIGHTS: [Plane; 5] = [
    ("spire/peaks", 20.0, 0.1, -1.5),
    ("spire/clouds_far", 10.0, 0.2, -4.0),
    ("spire/arrays", 50.0, 0.3, -5.0),
    ("spire/masts", 20.0, 0.5, -9.0),
    ("spire/clouds_near", -30.0, 0.7, -16.0),
];

fn begin(canvas: &mut Canvas, sky: Color, cover: f32) {
    canvas.look(Look { sky, bloom: 0.7, vignette: 0.35, cover, cover_color: DARK, ..Look::default() });
    canvas.layer(Layer { lit: false, ..Layer::world() });
}

fn opening_cover(secs: f32) -> f32 {
    1.0 - ui::ease_out(secs, 1.2)
}

/// Repeats a backdrop across the view, with a top left corner at `corner`.
fn strip(canvas: &mut Canvas, name: &str, corner: Vec2) {
    let picture = canvas.image(&format!("backdrops/{name}.png"));
    let width = picture.area.size().x.max(64.0);
    let mut x = corner.x.rem_euclid(width) - width;
    while x < VIEW.max.x {
        canvas.sprite(picture, vec2(x, corner.y) - picture.area.min);
        x += width;
    }
}

fn planes(canvas: &mut Canvas, planes: &[Plane], eye: Vec2, secs: f32) {
    for &(name, top, nearness, drift) in planes {
        strip(canvas, name, vec2(drift * secs, top) - eye * nearness);
    }
}

/// Draws the hero looking over the city at the Spire. While the Spire is `broadcasting`, it rains and the signal shows.
pub fn city(canvas: &mut Canvas, secs: f32, broadcasting: bool) {
    // The title appears at once, with no fade.
    begin(canvas, rgb(0x1f1238), if broadcasting { 0.0 } else { opening_cover(secs) });
    // The camera sinks from the sky to the roofs, and then sways.
    let eye = vec2(14.0 * ui::oscillate(secs, 26.0), -110.0 * (1.0 - ui::ease_out(secs, 3.0)));
    strip(canvas, "transit/sky", SKY_SHIFT);
    for ring in (0..4).filter(|_| broadcasting) {
        let age = (secs / 7.0 + ring as f32 / 4.0).fract();
        let (radius, paint) = (4.0 + 230.0 * age, Paint::glowing(SIGNAL.faded((1.0 - age) * (1.0 - age))));
        for dash in 0..72 {
            let point =
                |turn: f32| SKY_SHIFT + SPIRE_TIP + vec2(radius, 0.0).rotated(turn / 72.0 * std::f32::consts::TAU);
            canvas.line(point(dash as f32), point(dash as f32 + 0.7), 1.5, paint);
        }
    }
    planes(canvas, &CITY, eye, secs);

    let (roof, corner) = (canvas.image("backdrops/title/roof.png"), vec2(416.0, 54.0) - eye);
    canvas.sprite(roof, corner - roof.area.min);
    let hero = canvas.frame("sprites/hero.json", "idle", ClipAt::Secs(secs));
    let style = Style { scale: vec2(-1.0, 1.0), paint: rgb(0xa888a8).into(), ..Style::default() };
    canvas.sprite_with(hero, corner + vec2(112.0, 120.0), style);
    if broadcasting {
        canvas.effect("shaders/rain.wgsl", VIEW, [0.0, 0.0, 0.0, 0.0, secs, 0.0, 0.0, 0.0]);
    }
}

/// Draws the night sky above the clouds.
pub fn heights(canvas: &mut Canvas, secs: f32) {
    begin(canvas, DARK, opening_cover(secs));
    strip(canvas, "spire/sky", Vec2::ZERO);
    planes(canvas, &HEIGHTS, vec2(0.0, -60.0 * (1.0 - ui::ease_out(secs, 8.0))), secs);
}
