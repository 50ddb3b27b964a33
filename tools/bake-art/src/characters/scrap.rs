//! The scrap pickup: a brass hexagon nut that spins, and the flash that it leaves when taken.

use super::{geometry::Point, palette::OUTLINE};
use crate::{
    canvas::{Canvas, Rgba, rgb, shade},
    sheet::{Clip, Sheet},
};

const HALF_PX: i32 = 12;
const SPIN_FRAMES: i32 = 8;
const TAKE_FRAMES: i32 = 6;
/// Darkest first.
const BRASS: [Rgba; 5] = [rgb(0x8a4420), rgb(0xd07f24), rgb(0xffb83c), rgb(0xffe07a), rgb(0xfffbe0)];

pub fn sheet() -> Sheet {
    let clips =
        vec![Clip::drawn("spin", false, SPIN_FRAMES, 83, spin), Clip::drawn("take", true, TAKE_FRAMES, 50, take)];
    Sheet { origin: [HALF_PX; 2], clips }.cropped()
}

/// Half a turn, after which a nut looks the same again.
fn spin(frame: i32) -> Canvas {
    let degrees = 180.0 * frame as f32 / SPIN_FRAMES as f32;
    let tone = |point: Point| {
        let hit = first_hit(point, degrees)?;
        let open = |dy: f32| first_hit(point + Point(0.0, dy), degrees).is_none();
        let glint = (point.0 + point.1 + 6.0 - 5.0 * ((frame + 1) % SPIN_FRAMES) as f32).abs() < 1.1;
        Some(match hit {
            Hit::Face if glint => 4,
            Hit::Face if open(-1.0) => 3,
            Hit::Face if open(1.0) => 1,
            Hit::Face => 2,
            Hit::Side if point.1 < -2.0 => 3,
            Hit::Side if point.1 < 2.0 => 1,
            Hit::Side => 0,
        })
    };
    draw(|point| match tone(point) {
        Some(tone) => Some((BRASS[tone], 0.6)),
        None => {
            let beside = [Point(1.0, 0.0), Point(-1.0, 0.0), Point(0.0, 1.0), Point(0.0, -1.0)];
            beside.iter().any(|&step| tone(point + step).is_some()).then_some((OUTLINE, 0.0))
        }
    })
}

enum Hit {
    Face,
    Side,
}

/// Marches a ray into the screen at `point`, through the nut turned about its upright axis.
fn first_hit(point: Point, degrees: f32) -> Option<Hit> {
    const HALF_THICKNESS_PX: f32 = 1.7;
    const STEP_PX: f32 = 0.1;
    (-70..70).find_map(|step| {
        let Point(across, depth) = Point(point.0, step as f32 * STEP_PX).turned(degrees);
        let in_hexagon = across.abs() < 4.7 && across.abs() * 0.55 + point.1.abs() < 5.4;
        let solid = in_hexagon && Point(across, point.1).length() > 2.0 && depth.abs() < HALF_THICKNESS_PX;
        solid.then(|| if depth.abs() > HALF_THICKNESS_PX - STEP_PX { Hit::Face } else { Hit::Side })
    })
}

/// A flash that opens into a ring, while a four-pointed star flies apart.
fn take(frame: i32) -> Canvas {
    let (ring_inner, ring_outer) =
        [(0.0, 4.2), (4.0, 6.2), (6.6, 7.8), (8.2, 9.0), (0.0, 0.0), (0.0, 0.0)][frame as usize];
    let (ray_inner, ray_outer) =
        [(0.0, 7.0), (0.0, 10.0), (4.0, 11.0), (8.0, 12.0), (10.0, 12.0), (11.0, 12.0)][frame as usize];
    let colour = BRASS[[4, 4, 3, 2, 2, 1][frame as usize]];
    draw(|point| {
        let (near, far) = (point.0.abs().min(point.1.abs()), point.0.abs().max(point.1.abs()));
        let ring = (ring_inner..ring_outer).contains(&point.length()) && (frame < 3 || near > 3.0);
        let ray = near < 1.0 && (ray_inner..ray_outer).contains(&far);
        (ring || ray).then_some((colour, 0.9))
    })
}

/// Asks `pixel` for a colour and its share of glow at the centre of each pixel, measured from the origin.
fn draw(pixel: impl Fn(Point) -> Option<(Rgba, f32)>) -> Canvas {
    let mut canvas = Canvas::new(2 * HALF_PX, 2 * HALF_PX);
    for y in 0..canvas.height {
        for x in 0..canvas.width {
            match pixel(Point((x - HALF_PX) as f32 + 0.5, (y - HALF_PX) as f32 + 0.5)) {
                Some((colour, glow)) if glow > 0.0 => canvas.emit(x, y, colour, shade(colour, glow)),
                Some((colour, _)) => canvas.set(x, y, colour),
                None => {}
            }
        }
    }
    canvas
}
