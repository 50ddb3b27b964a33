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
    const HALF_THICKNESS_PX: f32 = 1.55;
    const STEP_PX: f32 = 0.1;
    (-70..70).find_map(|step| {
        let Point(across, depth) = Point(point.0, step as f32 * STEP_PX).turned(degrees);
        let in_hexagon = across.abs() < 4.7 && across.abs() * 0.55 + point.1.abs() < 5.4;
        let solid = in_hexagon && Point(across, point.1).length() > 2.3 && depth.abs() < HALF_THICKNESS_PX;
        solid.then(|| if depth.abs() > HALF_THICKNESS_PX - 1.2 * STEP_PX { Hit::Face } else { Hit::Side })
    })
}

/// A four-pointed star that shrinks away while chips fly out between its points.
fn take(frame: i32) -> Canvas {
    // The star's size, then the chips' distance and radius, then the tone.
    let (star, flight_px, chip_px, tone) = [
        (3.6, 0.0, 4.0, 4),
        (4.1, 6.4, 1.2, 4),
        (3.3, 8.5, 1.7, 3),
        (2.5, 10.6, 1.2, 3),
        (1.6, 11.3, 0.8, 2),
        (0.0, 12.0, 0.5, 1),
    ][frame as usize];
    let chip = Point(0.0, flight_px).turned(-45.0);
    draw(|point| {
        let folded = Point(point.0.abs(), point.1.abs());
        let lit = folded.0.sqrt() + folded.1.sqrt() < star || (folded - chip).length() < chip_px;
        lit.then_some((BRASS[tone], 0.9))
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
