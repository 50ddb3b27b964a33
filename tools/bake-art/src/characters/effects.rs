//! One-shot dust, water and sparks. The origin is at the bottom middle, and the cause moves or faces right.

use super::geometry::{Point, Shape};
use crate::{
    canvas::{Canvas, Rgba, rgb, shade},
    sheet::{Clip, Sheet},
};

const WIDTH_PX: i32 = 56;
const HEIGHT_PX: i32 = 36;
/// Each of these is darkest first.
const DUST: [Rgba; 3] = [rgb(0x6f6a94), rgb(0xa8a4c4), rgb(0xe2deee)];
const WATER: [Rgba; 3] = [rgb(0x2f9cae), rgb(0x7fe0e0), rgb(0xe6fffb)];
const FIRE: [Rgba; 3] = [rgb(0xff6a2a), rgb(0xffc247), rgb(0xfffbe0)];

/// A ball of dust: start x and y, end x and y, greatest radius, and the share of the clip that it lasts.
type Puff = [f32; 6];

const JUMP: &[Puff] = &[
    [0.0, -4.0, 0.0, -15.0, 1.8, 0.7],
    [0.0, -2.0, 1.0, -8.0, 2.6, 0.85],
    [-2.0, -1.0, -9.0, -3.5, 3.2, 1.0],
    [2.0, -1.0, 9.0, -3.0, 3.0, 0.95],
];
const LAND: &[Puff] = &[
    [-3.0, -1.0, -9.0, -2.0, 2.4, 0.65],
    [3.0, -1.0, 9.0, -2.0, 2.4, 0.7],
    [-5.0, -1.0, -15.0, -2.5, 3.2, 0.85],
    [5.0, -1.0, 15.0, -2.5, 3.2, 0.8],
    [-7.0, -1.0, -20.0, -5.0, 3.8, 1.0],
    [7.0, -1.0, 20.0, -4.5, 3.6, 1.0],
];
const SLIDE: &[Puff] =
    &[[2.0, -1.0, -2.0, -2.0, 2.0, 0.6], [0.0, -1.0, -7.0, -3.0, 3.0, 0.8], [-2.0, -2.0, -12.0, -7.0, 3.8, 1.0]];
const WALL: &[Puff] =
    &[[0.0, -2.0, -1.0, -5.0, 1.8, 0.7], [0.0, -3.0, -2.0, -10.0, 2.6, 1.0], [0.0, -5.0, -1.0, -15.0, 1.6, 0.8]];

pub fn sheet() -> Sheet {
    // The moment runs from 0 to 1, and each frame shows its own middle, so that none is empty.
    let clip = |name, count: i32, frame_ms, draw: &dyn Fn(&mut Canvas, f32)| {
        Clip::drawn(name, true, count, frame_ms, |frame| {
            let mut canvas = Canvas::new(WIDTH_PX, HEIGHT_PX);
            draw(&mut canvas, (frame as f32 + 0.5) / count as f32);
            canvas
        })
    };
    let clips = vec![
        clip("dust_jump", 7, 50, &|canvas, moment| dust(canvas, JUMP, moment)),
        clip("dust_land", 8, 50, &|canvas, moment| dust(canvas, LAND, moment)),
        clip("dust_slide", 7, 50, &|canvas, moment| dust(canvas, SLIDE, moment)),
        clip("dust_wall", 6, 50, &|canvas, moment| dust(canvas, WALL, moment)),
        clip("splash", 10, 50, &splash),
        clip("spark", 7, 33, &spark),
    ];
    Sheet { origin: [WIDTH_PX / 2, HEIGHT_PX], clips }
}

/// Puffs burst out, slow down, and are eaten away from behind into curls.
fn dust(canvas: &mut Canvas, puffs: &[Puff], moment: f32) {
    for &[x0, y0, x1, y1, radius, life] in puffs.iter().filter(|puff| moment < puff[5]) {
        let age = moment / life;
        let travel = Point(x1 - x0, y1 - y0);
        let centre = Point(x0, y0) + travel * (1.0 - (1.0 - age) * (1.0 - age));
        let radius = radius * (0.55 + 2.0 * age).min(1.15 - 0.55 * age);
        let bite = centre + (travel * (-0.7 / travel.length()) + Point(0.0, 0.5)) * (radius * (2.6 - 2.3 * age));
        fill(canvas, 0.12, |point| {
            let from_centre = point - centre;
            let height = -(from_centre.1 + 0.3 * from_centre.0) / radius - 0.9 * age;
            let tone = usize::from(height > -0.85) + usize::from(height > -0.15);
            (from_centre.length() < radius && (point - bite).length() > radius).then_some(DUST[tone])
        });
    }
}

/// A crown of jets that rises and collapses, drops thrown clear of it, and foam spreading on the surface.
fn splash(canvas: &mut Canvas, moment: f32) {
    for (x, height, life) in
        [(-8.0, 8.0, 0.5), (8.0, 9.0, 0.5), (-4.5, 14.0, 0.62), (4.0, 13.0, 0.6), (0.0, 19.0, 0.68)]
    {
        let age: f32 = moment / life;
        if age < 1.0 {
            let tip = Point(x * (1.0 + 1.1 * age), -height * libm::sinf(age.sqrt() * 3.0));
            let jet = Shape::Capsule([(Point(x * 0.7, 0.0), 2.8 - 1.2 * age), (tip, 0.8)]);
            fill(canvas, 0.25, |point| jet.contains(point).then(|| WATER[((3.2 * point.1 / tip.1) as usize).min(2)]));
        }
    }
    for (reach, height, life) in [
        (-22.0, 14.0, 0.8),
        (-14.0, 24.0, 0.97),
        (-5.0, 30.0, 1.05),
        (7.0, 27.0, 1.0),
        (16.0, 21.0, 0.9),
        (23.0, 12.0, 0.75),
    ] {
        let place = |age: f32| Point(reach * (0.2 + 0.8 * age), -4.0 * height * age * (1.0 - age));
        let age = moment / life;
        let drop = Shape::Capsule([(place(age), 1.3 - 0.4 * age), (place(age - 0.05), 0.6)]);
        fill(canvas, 0.25, |point| drop.contains(point).then_some(WATER[if age < 0.6 { 2 } else { 1 }]));
    }
    let front = 8.0 + 16.0 * moment.sqrt();
    fill(canvas, 0.25, |Point(x, y)| {
        let behind = (front - x.abs()) / (12.0 - 10.0 * moment);
        ((0.0..1.0).contains(&behind) && -y < (2.8 - 2.0 * moment) * (1.0 - 0.7 * behind)).then_some(WATER[2])
    });
}

/// A white flash, then streaks that fan upward, droop and cool.
fn spark(canvas: &mut Canvas, moment: f32) {
    for (degrees, reach) in [(-72.0, 17.0), (-44.0, 21.0), (-18.0, 15.0), (6.0, 23.0), (33.0, 17.0), (63.0, 21.0)] {
        let place =
            |age: f32| Point(0.0, -reach * age * (2.0 - age)).turned(degrees) + Point(0.0, 5.0 * age * age - 2.0);
        let head = place(moment);
        let streak = Shape::Capsule([(head, 0.8), (place((moment - 0.2).max(0.0)), 0.5)]);
        fill(canvas, 1.0, |point| {
            let cooled = 2.2 * moment + (point - head).length() / 5.0;
            streak.contains(point).then(|| FIRE[2 - (cooled as usize).min(2)])
        });
    }
    let flash = 3.6 - 6.0 * moment;
    fill(canvas, 1.0, |Point(x, y)| (x.abs().sqrt() + (y + 2.5).abs().sqrt() < flash).then_some(FIRE[2]));
}

/// Asks `pixel` for a colour at the centre of each pixel, measured from the origin.
fn fill(canvas: &mut Canvas, glow: f32, pixel: impl Fn(Point) -> Option<Rgba>) {
    for y in 0..HEIGHT_PX {
        for x in 0..WIDTH_PX {
            if let Some(colour) = pixel(Point((x - WIDTH_PX / 2) as f32 + 0.5, (y - HEIGHT_PX) as f32 + 0.5)) {
                canvas.emit(x, y, colour, shade(colour, glow));
            }
        }
    }
}
