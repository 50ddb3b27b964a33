//! The dish arrays: a landmark of reflectors and radomes.

use super::{ALLOY, CARBON, CRYSTAL, SIGNAL, VOID};
use crate::{
    areas::{
        noise::{dither, length},
        paint::{Ink, Painter, Point},
        scenery::{lattice, letters, vent, weathered},
    },
    canvas::{Rgba, shade},
};

/// A reflector that looks up and to the left, with its feed on struts.
pub fn bowl(p: &mut Painter, centre: Point, radius: i32, colour: Rgba) {
    let r = radius as f32;
    // `across` runs along the rim's long axis and `out` towards the feed, both in radii.
    let place = |across: f32, out: f32| {
        (centre.0 + ((0.8 * across - 0.6 * out) * r) as i32, centre.1 - ((0.6 * across + 0.8 * out) * r) as i32)
    };
    p.fill(centre.0 - radius, centre.1 - radius, 2 * radius + 1, 2 * radius + 1, |u, v| {
        let (x, y) = ((u - radius) as f32 / r, (v - radius) as f32 / r);
        let (across, out) = (0.8 * x - 0.6 * y, -0.6 * x - 0.8 * y);
        let face = libm::hypotf(across, out / 0.42);
        let dished = libm::hypotf(across, (out + 0.16 * (1.0 - face)) / 0.42);
        let spoke = (libm::atan2f(out / 0.42 + 0.3 * (1.0 - face), across) * 1.91).rem_euclid(1.0) * dished * r < 2.6;
        let seam = radius > 30 && (spoke || (dished * 3.0).fract() * r < 4.5);
        let gain = match face {
            ..0.93 => (0.62 + 0.45 * dither(0.5 + 0.5 * across - 0.5 * out, 5, u, v)) * if seam { 0.8 } else { 1.0 },
            ..1.0 => 1.25,
            _ if out < 0.0 && libm::hypotf(across, out / 0.66) < 0.98 => 0.4,
            _ => return None,
        };
        Some(shade(colour, gain))
    });
    let feed = place(0.0, 0.85);
    for foot in [place(-0.9, 0.0), place(0.9, 0.0), place(0.1, -0.36)] {
        p.beam(foot, feed, 1 + radius / 48, shade(colour, 0.5));
    }
    p.disc(feed.0, feed.1, radius / 14, shade(colour, 0.8));
    p.disc(feed.0, feed.1, radius / 28, Ink::Lamp(SIGNAL));
}

pub fn large() -> Painter {
    let mut p = Painter::new(160, 184);
    lattice(&mut p, 96, (104, 10), (166, 28), 4, shade(ALLOY, 0.5));
    p.beam((90, 90), (124, 124), 8, CARBON);
    p.plate(116, 114, 20, 18, shade(ALLOY, 0.45));
    p.disc(98, 108, 16, CARBON);
    bowl(&mut p, (76, 68), 72, shade(ALLOY, 0.62));
    p.plate(58, 162, 76, 22, shade(ALLOY, 0.42));
    vent(&mut p, 110, 168, 18, 12, CARBON);
    letters(&mut p, 78, 168, 2, "A 12", VOID);
    p.rect(99, 169, 6, 3, Ink::Lamp(CRYSTAL));
    weathered(p)
}

pub fn small() -> Painter {
    let mut p = Painter::new(52, 60);
    p.post(27, 28, 5, 26, shade(ALLOY, 0.5));
    p.polygon(&[(24, 50), (35, 50), (41, 60), (18, 60)], CARBON);
    bowl(&mut p, (25, 22), 22, shade(ALLOY, 0.62));
    weathered(p)
}

/// A geodesic dome on a drum.
pub fn radome() -> Painter {
    let mut p = Painter::new(88, 100);
    p.cover(|x, y| {
        // Three families of parallel lines cut the sphere into flat triangles.
        let bulge = 1.0 + (length(x - 44, y - 44) / 40.0).powi(3) * 0.35;
        let (u, v) = ((x - 44) as f32 * bulge / 13.0, (y - 44) as f32 * bulge / 13.0);
        let [a, b, c] = [v, 0.87 * u + 0.5 * v, 0.87 * u - 0.5 * v].map(f32::floor);
        let gain = 0.74 - 0.035 * a - 0.065 * b + 0.07 * (a + b + c).rem_euclid(2.0);
        (length(x - 44, y - 44) < 40.0).then(|| shade(ALLOY, 0.66 * gain))
    });
    p.post(14, 76, 60, 24, shade(CARBON, 1.4));
    p.post(10, 73, 68, 5, shade(ALLOY, 0.4));
    (20..68).step_by(10).for_each(|x| p.rect(x + 2, 83, 3, 8, Ink::Lamp(shade(CRYSTAL, 0.45))));
    p.rect(43, 1, 2, 3, Ink::Lamp(SIGNAL));
    p
}
