//! Draws the shapes that slashes and impacts are made of, in hard pixels around an origin.

use super::geometry::{Point, Shape};
use crate::{
    canvas::{Canvas, Rgba, rgb, shade},
    sheet::Clip,
};

/// How far a drawing may reach from its origin.
pub const REACH_PX: i32 = 72;

/// Four colours, hottest first. They are deeper than they look in the game, where glow and bloom are added.
pub type Ramp = [Rgba; 4];

pub const ICE: Ramp = [rgb(0xffffff), rgb(0x70dcff), rgb(0x20a0e8), rgb(0x1848b0)];
pub const ROSE: Ramp = [rgb(0xffffff), rgb(0xff78b4), rgb(0xec2078), rgb(0x88105c)];
pub const FIRE: Ramp = [rgb(0xfffbe0), rgb(0xffb428), rgb(0xf05c14), rgb(0x9c1c14)];
pub const ALARM: Ramp = [rgb(0xfff0e0), rgb(0xff6038), rgb(0xe80c0c), rgb(0x880814)];

/// The colour of `ramp` that is `cooled` of the way from 0, the hottest, to 1.
pub fn tone(ramp: Ramp, cooled: f32) -> Rgba {
    ramp[((cooled * 4.0) as usize).min(3)]
}

/// A number from 0 to 1 that depends only on `seed`.
pub fn scatter(seed: i32) -> f32 {
    let mixed = (seed as u32).wrapping_add(17).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 13)) & 0xffff) as f32 / 65536.0
}

/// The point `distance` from the origin, `degrees` clockwise from the right.
pub fn toward(degrees: f32, distance: f32) -> Point {
    Point(distance, 0.0).turned(degrees)
}

/// A clip whose frames are each drawn at their moment, which is 0 on the first frame and would be 1 after the last.
pub fn clip(name: &str, once: bool, count: i32, frame_ms: u32, draw: impl Fn(&mut Brush, f32)) -> Clip {
    Clip::drawn(name, once, count, frame_ms, |frame| {
        let mut brush = Brush { canvas: Canvas::new(2 * REACH_PX, 2 * REACH_PX), glow: 0.7 };
        draw(&mut brush, frame as f32 / count as f32);
        brush.canvas
    })
}

pub struct Brush {
    canvas: Canvas,
    /// The share of its colour that what is drawn next emits.
    pub glow: f32,
}

impl Brush {
    /// Asks `pixel` for a colour at each pixel within `reach` of `centre`, giving it the offset from there.
    pub fn fill(&mut self, centre: Point, reach: f32, pixel: impl Fn(Point) -> Option<Rgba>) {
        for y in (centre.1 - reach).floor() as i32..=(centre.1 + reach) as i32 {
            for x in (centre.0 - reach).floor() as i32..=(centre.0 + reach) as i32 {
                if let Some(colour) = pixel(Point(x as f32 + 0.5, y as f32 + 0.5) - centre) {
                    self.canvas.emit(x + REACH_PX, y + REACH_PX, colour, shade(colour, self.glow));
                }
            }
        }
    }

    /// A line between two ends, each with its radius.
    pub fn streak(&mut self, ends: [(Point, f32); 2], colour: Rgba) {
        self.shape(&Shape::Capsule(ends), colour);
    }

    pub fn shape(&mut self, shape: &Shape, colour: Rgba) {
        let [low, high] = shape.bounds();
        let centre = (low + high) * 0.5;
        self.fill(centre, (high - centre).length(), |offset| shape.contains(centre + offset).then_some(colour));
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Rgba) {
        self.fill(centre, radius, |offset| (offset.length() < radius).then_some(colour));
    }

    /// A ring about the origin, `narrow` times as wide as it is tall.
    pub fn ring(&mut self, radius: f32, width: f32, narrow: f32, colour: Rgba) {
        self.fill(Point::default(), radius * narrow.max(1.0), |Point(x, y)| {
            (0.0..width).contains(&(radius - Point(x / narrow, y).length())).then_some(colour)
        });
    }

    /// A thorn of light that points away from the origin, and is widest a quarter of the way along.
    pub fn ray(&mut self, degrees: f32, [from, to]: [f32; 2], width: f32, colour: Rgba) {
        if to > from {
            let belly = (toward(degrees, from + (to - from) / 4.0), (width / 2.0).max(0.55));
            self.streak([(toward(degrees, from), 0.5), belly], colour);
            self.streak([belly, (toward(degrees, to), 0.4)], colour);
        }
    }

    /// A star of four points with hollow sides, centred on a pixel so that its points end sharply.
    pub fn star(&mut self, centre: Point, [wide, tall]: [f32; 2], ramp: Ramp) {
        self.fill(centre.rounded() + Point(0.5, 0.5), wide.max(tall), |Point(x, y)| {
            let out = (x.abs() / wide).sqrt() + (y.abs() / tall).sqrt();
            (out < 1.0).then(|| ramp[usize::from(out > 0.72) + usize::from(out > 0.9)])
        });
    }
}
