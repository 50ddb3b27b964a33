//! Hard-pixel shapes on a canvas, which may wrap sideways so that a backdrop repeats without a seam.

use super::noise::{dither, length};
use crate::canvas::{CLEAR, Canvas, Rgba, mix, rgb, shade};

pub type Point = (i32, i32);

/// What a shape does to the pixels that it covers. A plain colour or `0xRRGGBB` converts to `Flat`.
#[derive(Clone, Copy)]
pub enum Ink {
    Flat(Rgba),
    /// A light source on a lit layer: about half of its brightness is glow, so it shows in the dark.
    Lamp(Rgba),
    /// A light source on an unlit backdrop: its full colour, and a little glow for the bloom.
    Gleam(Rgba),
    /// Multiplies what is already painted.
    Gain(f32),
    /// Mixes a colour into what is already painted.
    Wash(Rgba, f32),
}

impl From<Rgba> for Ink {
    fn from(colour: Rgba) -> Self {
        Self::Flat(colour)
    }
}

impl From<u32> for Ink {
    fn from(hex: u32) -> Self {
        Self::Flat(rgb(hex))
    }
}

pub fn alpha(colour: Rgba, opacity: f32) -> Rgba {
    if opacity > 0.0 { [colour[0], colour[1], colour[2], (opacity * 255.0 + 0.5) as u8] } else { CLEAR }
}

pub struct Painter {
    pub canvas: Canvas,
    wraps: bool,
}

impl Painter {
    pub fn new(width: i32, height: i32) -> Self {
        Self { canvas: Canvas::new(width, height), wraps: false }
    }

    /// What leaves one side of this picture comes in at the other.
    pub fn wrapping(width: i32, height: i32) -> Self {
        Self { canvas: Canvas::new(width, height), wraps: true }
    }

    fn column(&self, x: i32) -> i32 {
        if self.wraps { x.rem_euclid(self.canvas.width) } else { x }
    }

    pub fn painted(&self, x: i32, y: i32) -> bool {
        self.canvas.get(self.column(x), y)[3] > 0
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: impl Into<Ink>) {
        let Some(i) = self.canvas.index(self.column(x), y) else { return };
        let (old, glow) = (self.canvas.colour[i], self.canvas.glow[i]);
        (self.canvas.colour[i], self.canvas.glow[i]) = match ink.into() {
            Ink::Flat(colour) => (colour, CLEAR),
            Ink::Lamp(colour) => (shade(colour, 0.72), shade(colour, 0.62)),
            Ink::Gleam(colour) => (colour, shade(colour, 0.3)),
            Ink::Gain(gain) => (shade(old, gain), shade(glow, gain.min(1.0))),
            Ink::Wash(..) if old[3] == 0 => return,
            Ink::Wash([r, g, b, _], t) => (mix(old, [r, g, b, old[3]], t), shade(glow, 1.0 - t)),
        };
    }

    /// Paints each pixel of a rectangle for which `ink` has an answer. It is given the offset from `x`, `y`.
    pub fn fill<I: Into<Ink>>(&mut self, x: i32, y: i32, w: i32, h: i32, mut ink: impl FnMut(i32, i32) -> Option<I>) {
        for v in 0..h {
            for u in 0..w {
                if let Some(ink) = ink(u, v) {
                    self.dot(x + u, y + v, ink);
                }
            }
        }
    }

    /// [`Self::fill`] over the whole picture.
    pub fn cover<I: Into<Ink>>(&mut self, ink: impl FnMut(i32, i32) -> Option<I>) {
        self.fill(0, 0, self.canvas.width, self.canvas.height, ink);
    }

    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, ink: impl Into<Ink>) {
        let ink = ink.into();
        self.fill(x, y, w, h, |_, _| Some(ink));
    }

    pub fn frame(&mut self, x: i32, y: i32, w: i32, h: i32, ink: impl Into<Ink>) {
        let ink = ink.into();
        self.fill(x, y, w, h, |u, v| (u == 0 || v == 0 || u == w - 1 || v == h - 1).then_some(ink));
    }

    /// A raised panel, lit from the top left.
    pub fn plate(&mut self, x: i32, y: i32, w: i32, h: i32, colour: Rgba) {
        self.rect(x, y, w, h, shade(colour, 0.6));
        self.rect(x, y, w - 1, h - 1, shade(colour, 1.14));
        self.rect(x + 1, y + 1, w - 2, h - 2, colour);
        self.rect(x, y, w, 1, shade(colour, 1.35));
    }

    /// A cylinder that stands upright.
    pub fn post(&mut self, x: i32, y: i32, w: i32, h: i32, colour: Rgba) {
        self.fill(x, y, w, h, |u, _| Some(shade(colour, roundness(u, w))));
    }

    /// A cylinder that lies on its side.
    pub fn tube(&mut self, x: i32, y: i32, w: i32, h: i32, colour: Rgba) {
        self.fill(x, y, w, h, |_, v| Some(shade(colour, roundness(v, h))));
    }

    pub fn rivet(&mut self, x: i32, y: i32) {
        self.dot(x, y, Ink::Gain(1.55));
        self.dot(x, y + 1, Ink::Gain(0.6));
    }

    pub fn line(&mut self, from: Point, to: Point, ink: impl Into<Ink>) {
        self.beam(from, to, 1, ink);
    }

    /// A line drawn with a square brush of `width` pixels.
    pub fn beam(&mut self, from: Point, to: Point, width: i32, ink: impl Into<Ink>) {
        let ink = ink.into();
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        let at = |a: i32, b: i32, i: i32| a + (2 * (b - a) * i + steps).div_euclid(2 * steps) - width / 2;
        for i in 0..=steps {
            self.rect(at(from.0, to.0, i), at(from.1, to.1, i), width, width, ink);
        }
    }

    pub fn path(&mut self, points: &[Point], ink: impl Into<Ink>) {
        let ink = ink.into();
        points.windows(2).for_each(|pair| self.line(pair[0], pair[1], ink));
    }

    /// A wire that hangs `sag` pixels below the straight line, left to right. Returns a point for each column.
    pub fn cable(&mut self, from: Point, to: Point, sag: i32, ink: impl Into<Ink>) -> Vec<Point> {
        let point = |x| {
            let t = (x - from.0) as f32 / (to.0 - from.0) as f32;
            (x, from.1 + ((to.1 - from.1) as f32 * t + 4.0 * sag as f32 * t * (1.0 - t)).round() as i32)
        };
        let points: Vec<Point> = (from.0..=to.0).map(point).collect();
        self.path(&points, ink);
        points
    }

    pub fn polygon(&mut self, corners: &[Point], ink: impl Into<Ink>) {
        let ink = ink.into();
        let rows = corners.iter().map(|corner| corner.1);
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(a, b)| (a.1 <= y) != (b.1 <= y));
            let cross = |(a, b): (&Point, &Point)| {
                a.0 + ((b.0 - a.0) as f32 * ((y - a.1) as f32 + 0.5) / (b.1 - a.1) as f32).round() as i32
            };
            let mut crossings: Vec<i32> = sides.map(cross).collect();
            crossings.sort_unstable();
            crossings.chunks_exact(2).for_each(|span| self.rect(span[0], y, span[1] - span[0], 1, ink));
        }
    }

    pub fn oval(&mut self, x: i32, y: i32, rx: i32, ry: i32, ink: impl Into<Ink>) {
        let ink = ink.into();
        let part = |at: i32, radius: i32| (at - radius) as f32 / (radius as f32 + 0.4);
        let inside = |a: f32, b: f32| a * a + b * b <= 1.0;
        self.fill(x - rx, y - ry, 2 * rx + 1, 2 * ry + 1, |u, v| inside(part(u, rx), part(v, ry)).then_some(ink));
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, ink: impl Into<Ink>) {
        self.oval(x, y, radius, radius, ink);
    }

    /// A band `width` pixels wide, just inside `radius`.
    pub fn ring(&mut self, x: i32, y: i32, radius: i32, width: i32, ink: impl Into<Ink>) {
        let ink = ink.into();
        let band = (radius - width) as f32 + 0.4..radius as f32 + 0.4;
        let size = 2 * radius + 1;
        self.fill(x - radius, y - radius, size, size, |u, v| {
            band.contains(&length(u - radius, v - radius)).then_some(ink)
        });
    }

    /// Washes a dithered pool of light over what is already painted.
    pub fn halo(&mut self, x: i32, y: i32, radius: i32, colour: Rgba, strength: f32) {
        self.fill(x - radius, y - radius, 2 * radius, 2 * radius, |u, v| {
            let near = (1.0 - length(u - radius, v - radius) / radius as f32).max(0.0);
            let level = dither(near * near, 8 + radius / 12, x + u, y + v);
            (level > 0.0).then_some(Ink::Wash(colour, level * strength))
        });
    }

    /// Inks the painted pixels that have a clear one at the offset `towards`.
    pub fn rim(&mut self, towards: Point, ink: impl Into<Ink>) {
        let ink = ink.into();
        let (w, h) = (self.canvas.width, self.canvas.height);
        let open = |x, y| (0..h).contains(&y) && !self.painted(x, y);
        let edge = |&(x, y): &Point| self.painted(x, y) && open(x + towards.0, y + towards.1);
        let edges: Vec<Point> = (0..w * h).map(|i| (i % w, i / w)).filter(edge).collect();
        edges.into_iter().for_each(|(x, y)| self.dot(x, y, ink));
    }

    pub fn stamp(&mut self, source: &Painter, x: i32, y: i32) {
        self.canvas.blit(&source.canvas, x, y);
        if self.wraps {
            self.canvas.blit(&source.canvas, x - self.canvas.width, y);
            self.canvas.blit(&source.canvas, x + self.canvas.width, y);
        }
    }
}

/// The brightness of a cylinder, `at` pixels across its `width` from the lit side.
pub fn roundness(at: i32, width: i32) -> f32 {
    const BANDS: [f32; 12] = [0.8, 1.05, 1.38, 1.2, 1.05, 1.0, 0.9, 0.8, 0.7, 0.6, 0.52, 0.6];
    BANDS[((2 * at + 1) * 6 / width).clamp(0, 11) as usize]
}

/// The point `radius` pixels from `centre`, clockwise from the right by `turns` of a full circle.
pub fn orbit(centre: Point, radius: i32, turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
    (centre.0 + (cos * radius as f32).round() as i32, centre.1 + (sin * radius as f32).round() as i32)
}
