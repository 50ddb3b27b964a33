//! Samples a posed rig to hard pixels, then gives it a rim light, a shaded lower edge, seams and an outline.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::{
    clip::Source,
    geometry::{Point, Shape},
    palette::{BASE, DEEP, Ink, LIGHT, OUTLINE, Palette, SHADE},
    rig::{Layer, Part, Rig},
    skeleton::Pose,
};
use crate::canvas::Canvas;

/// How far a rig may reach from its origin in any direction.
pub const REACH_PX: i32 = 128;

const NEIGHBOURS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Keyed by x and y from the origin.
type Pixels = BTreeMap<(i32, i32), Pixel>;

#[derive(Clone, Copy)]
struct Pixel {
    ink: Ink,
    /// From a grid, whose tones are final.
    fixed: bool,
    outlined: bool,
}

/// The origin is at the middle of the picture.
pub fn picture(
    rig: &Rig,
    pose: &Pose,
    show: &[String],
    squash: [f32; 2],
    clip: &Source,
    palette: &Palette,
) -> Result<Canvas> {
    let mut figure = Pixels::new();
    for layer in rig.layers.iter().filter(|layer| layer.look.as_ref().is_none_or(|look| show.contains(look))) {
        let form = shaded(layer, &cover(layer, pose, squash)?);
        if layer.seam {
            // Light comes from above, so a form casts its seam to the sides and below.
            for place in form.keys().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y + 1)]) {
                if let Some(behind) = figure.get_mut(&place).filter(|behind| !behind.fixed) {
                    behind.ink.tone = DEEP;
                }
            }
        }
        figure.extend(form);
    }

    let mut canvas = Canvas::new(2 * REACH_PX, 2 * REACH_PX);
    let open = |x: i32, y: i32| clip.wall.is_none_or(|wall| x < wall) && clip.floor.is_none_or(|floor| y < floor);
    figure.retain(|&(x, y), _| open(x, y));
    for (&(x, y), _) in figure.iter().filter(|(_, pixel)| pixel.outlined) {
        for (x, y) in NEIGHBOURS.map(|(dx, dy)| (x + dx, y + dy)).into_iter().filter(|&(x, y)| open(x, y)) {
            canvas.set(x + REACH_PX, y + REACH_PX, OUTLINE);
        }
    }
    for (&(x, y), pixel) in &figure {
        palette.draw(&mut canvas, x + REACH_PX, y + REACH_PX, pixel.ink);
    }
    Ok(canvas)
}

/// The pixels whose centres lie in the layer's parts.
fn cover(layer: &Layer, pose: &Pose, [wide, tall]: [f32; 2]) -> Result<Pixels> {
    let squashed = |point: Point| Point(point.0 * wide, point.1 * tall);
    let mut form = Pixels::new();
    for part in &layer.parts {
        let mut covered = Vec::new();
        for shape in shapes(part, pose) {
            let [low, high] = shape.bounds().map(squashed);
            within_reach(part, low)?;
            within_reach(part, high)?;
            for y in low.1.floor() as i32..=high.1 as i32 {
                let row = low.0.floor() as i32..=high.0 as i32;
                let inside = row.filter(|&x| shape.contains(Point((x as f32 + 0.5) / wide, (y as f32 + 0.5) / tall)));
                covered.extend(inside.map(|x| ((x, y), Ink { material: part.material_index, tone: BASE })));
            }
        }
        for (row, inks) in (0..).zip(&part.inks) {
            let Point(x, y) = squashed(pose.bones[&part.on].at).rounded();
            for (column, ink) in (0..).zip(inks).filter_map(|(column, ink)| Some((column, (*ink)?))) {
                let place = Point(x + column as f32 - part.pivot[0] as f32, y + row as f32 - part.pivot[1] as f32);
                within_reach(part, place)?;
                covered.push(((place.0 as i32, place.1 as i32), ink));
            }
        }
        for (place, ink) in covered {
            if !part.inlay || form.contains_key(&place) {
                form.insert(place, Pixel { ink, fixed: !part.inks.is_empty(), outlined: !layer.bare });
            }
        }
    }
    Ok(form)
}

fn within_reach(part: &Part, Point(x, y): Point) -> Result<()> {
    // Two pixels are kept back for rounding and the outline.
    let limit = REACH_PX as f32 - 2.0;
    ensure!(x.abs() <= limit && y.abs() <= limit, "the part on `{}` is over {limit} px from the origin", part.on);
    Ok(())
}

fn shapes(part: &Part, pose: &Pose) -> Vec<Shape> {
    if let Some(ends) = part.capsule {
        vec![Shape::Capsule(ends.map(|[x, y, radius]| (pose.bones[&part.on].apply(Point(x, y)), radius)))]
    } else if let Some(corners) = &part.polygon {
        vec![Shape::Polygon(corners.iter().map(|&corner| pose.bones[&part.on].apply(corner)).collect())]
    } else if let Some(widths) = &part.ribbon {
        ribbon(&pose.cloths[&part.on], widths)
    } else {
        Vec::new()
    }
}

/// A strip of quadrilaterals, square at both ends.
fn ribbon(line: &[Point], widths: &[f32]) -> Vec<Shape> {
    let last = line.len() - 1;
    let rib = |i: usize| {
        let place = (i * (widths.len() - 1)) as f32 / last as f32;
        let before = (place as usize).min(widths.len() - 2);
        let width = widths[before] + (widths[before + 1] - widths[before]) * (place - before as f32);
        let heading = (line[(i + 1).min(last)] - line[i.saturating_sub(1)]).heading();
        let half = Point(width / 2.0, 0.0).turned(heading);
        [line[i] - half, line[i] + half]
    };
    (0..last).map(|i| (rib(i), rib(i + 1))).map(|([a, b], [c, d])| Shape::Polygon(vec![a, b, d, c])).collect()
}

fn shaded(layer: &Layer, form: &Pixels) -> Pixels {
    let mut lit = form.clone();
    for (&(x, y), pixel) in &mut lit {
        let open = |dx: i32, dy: i32| !form.contains_key(&(x + dx, y + dy));
        if !pixel.fixed {
            pixel.ink.tone = if open(0, -1) {
                // A sliver one pixel thick would flicker if it took the rim light.
                if open(0, 1) { BASE } else { LIGHT }
            } else if (1..=layer.shade_px).any(|depth| open(0, depth) || open(-depth, 1)) {
                SHADE
            } else {
                BASE
            };
        }
        if layer.far {
            pixel.ink.tone = pixel.ink.tone.saturating_sub(1);
        }
    }
    lit
}
