//! Turns the shape of an object into points, and an outline into the convex pieces that a physics body needs.

use hotsplice_api::map::ObjectShape;
use hotsplice_api::{Vec2, vec2};
use lyon_tessellation::geometry_builder::{VertexBuffers, simple_builder};
use lyon_tessellation::{FillOptions, FillTessellator, math::point, path::Polygon};
use std::f32::consts::TAU;

const ELLIPSE_SIDES: u8 = 16;
/// The most corners of one piece.
const MAX_CORNERS: usize = 32;
/// The thickness that a polyline is given.
const LINE_PX: f32 = 1.0;
/// A thinner piece is left out.
const MIN_AREA_PX: f32 = 0.05;

/// The corners of a shape of this size, from its position and before its rotation. A point or a text has one.
pub fn points(shape: &ObjectShape, size: Vec2) -> Vec<Vec2> {
    let on_ellipse =
        |side: u8| (Vec2::ONE + Vec2::from_angle(TAU * f32::from(side) / f32::from(ELLIPSE_SIDES))) * size / 2.0;
    match shape {
        ObjectShape::Rect => vec![Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)],
        ObjectShape::Ellipse => (0..ELLIPSE_SIDES).map(on_ellipse).collect(),
        ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.clone(),
        ObjectShape::Point | ObjectShape::Text(_) => vec![Vec2::ZERO],
    }
}

pub fn convex_pieces(outline: &[Vec2], is_closed: bool) -> Result<Vec<Vec<Vec2>>, String> {
    let thick = |pair: &[Vec2]| {
        let aside = (pair[1] - pair[0]).perp().normalized() * (LINE_PX / 2.0);
        vec![pair[0] - aside, pair[1] - aside, pair[1] + aside, pair[0] + aside]
    };
    let mut pieces = match is_closed {
        false => outline.windows(2).map(thick).collect(),
        true if outline.len() <= MAX_CORNERS && is_convex(outline) => vec![outline.to_vec()],
        true => triangles(outline)?,
    };
    pieces.retain(|piece| {
        edges(piece).map(|(from, to)| (from - piece[0]).perp_dot(to - piece[0])).sum::<f32>().abs() > 2.0 * MIN_AREA_PX
    });
    Ok(pieces)
}

fn edges(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Every corner lies on the same side of every edge.
fn is_convex(outline: &[Vec2]) -> bool {
    let sides =
        || edges(outline).flat_map(|(from, to)| outline.iter().map(move |&corner| (to - from).perp_dot(corner - from)));
    sides().all(|side| side >= -0.001) || sides().all(|side| side <= 0.001)
}

fn triangles(outline: &[Vec2]) -> Result<Vec<Vec<Vec2>>, String> {
    let (points, mut out): (Vec<_>, _) = (outline.iter().map(|at| point(at.x, at.y)).collect(), VertexBuffers::new());
    let polygon = Polygon { points: &points, closed: true };
    let done =
        FillTessellator::new().tessellate_polygon(polygon, &FillOptions::default(), &mut simple_builder(&mut out));
    done.map_err(|error| format!("its outline cannot be cut into triangles: {error}"))?;
    let corner = |&index: &u16| vec2(out.vertices[usize::from(index)].x, out.vertices[usize::from(index)].y);
    Ok(out.indices.chunks(3).map(|triangle| triangle.iter().map(corner).collect()).collect())
}
