//! Turns meshes, polygons and thick paths into lists of triangles.

use hotsplice_api::{Color, MeshVertex, Vec2, vec2};
use lyon_tessellation::geometry_builder::{VertexBuffers, simple_builder};
use lyon_tessellation::math::{Point, point};
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{FillOptions, FillTessellator, LineCap, LineJoin, StrokeOptions, StrokeTessellator};
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};

/// The most triangles in a frame.
const MAX_TRIANGLES: usize = 500_000;
/// The most points of one polygon or path, and how far each may lie from the origin.
const MAX_POINTS: usize = 4096;
const REACH_PX: f32 = 1e6;
/// How far a round join may be from a true arc, in pixels of the view.
const TOLERANCE_PX: f32 = 0.1;

/// One corner of a triangle.
#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub at: Vec2,
    pub uv: Vec2,
    pub color: Color,
    /// For the outer corners of a soft edge, the direction in which the renderer moves them by one pixel.
    pub outward: Vec2,
}

#[derive(Clone)]
pub struct Mesh {
    /// Its part of the pass's corners.
    pub corners: Range<usize>,
    /// The x, y, width and height of its frame in its image.
    pub source: [u16; 4],
}

/// A pass's corners, with the room that the frame has left.
pub struct Corners<'a> {
    all: &'a mut Vec<Corner>,
    room: usize,
}

impl Corners<'_> {
    fn reserve(&mut self, count: usize) -> Result<(), String> {
        self.room = self.room.checked_sub(count).ok_or(format!("a frame holds at most {MAX_TRIANGLES} triangles"))?;
        Ok(())
    }
}

/// Adds one mesh to a pass's corners, whole or not at all. The frame has `held` corners so far.
pub fn add(
    all: &mut Vec<Corner>,
    held: usize,
    add_corners: impl FnOnce(&mut Corners) -> Result<(), String>,
) -> Result<Range<usize>, String> {
    let (start, room) = (all.len(), (3 * MAX_TRIANGLES).saturating_sub(held));
    // A panic cannot unwind out of a library's call to the host.
    let added = panic::catch_unwind(AssertUnwindSafe(|| add_corners(&mut Corners { all, room })));
    let added = added.unwrap_or_else(|_| Err("its points cannot be made into triangles".to_owned()));
    added.inspect_err(|_| all.truncate(start)).map(|()| start..all.len())
}

pub fn indexed(vertices: &[MeshVertex], indices: &[u32], corners: &mut Corners) -> Result<(), String> {
    if !indices.len().is_multiple_of(3) {
        return Err(format!("it has {} indices; each triangle takes three", indices.len()));
    }
    corners.reserve(indices.len())?;
    for &index in indices {
        let missing = || format!("it has the index {index}, and only {} vertices", vertices.len());
        let &MeshVertex { at, uv, color, .. } = vertices.get(index as usize).ok_or_else(missing)?;
        if !(at.is_finite() && uv.is_finite()) {
            return Err(format!("its vertex {index} is not finite"));
        }
        corners.all.push(Corner { at, uv, color, outward: Vec2::ZERO });
    }
    Ok(())
}

pub fn fill(points: &[Vec2], is_soft: bool, corners: &mut Corners) -> Result<(), String> {
    let (points, mut triangles) = (checked(points)?, VertexBuffers::new());
    let polygon = Polygon { points: &points, closed: true };
    let done = FillTessellator::new().tessellate_polygon(
        polygon,
        &FillOptions::non_zero(),
        &mut simple_builder(&mut triangles),
    );
    done.map_err(|error| format!("it crosses itself too often: {error}"))?;
    plain(&triangles, is_soft, corners)
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    pub zoom: f32,
    pub is_soft: bool,
    /// Whether its paint would look different where it is drawn twice.
    pub shows_overlaps: bool,
}

pub fn stroke(points: &[Vec2], stroke: Stroke, corners: &mut Corners) -> Result<(), String> {
    let Stroke { width, zoom, is_soft, shows_overlaps } = stroke;
    if !(0.0..=REACH_PX).contains(&width) {
        return Err(format!("its width is {width}; it must be 0 to {REACH_PX}"));
    }
    let (mut points, mut triangles) = (checked(points)?, VertexBuffers::new());
    let closed = points.len() > 3 && points.first() == points.last();
    points.truncate(points.len() - usize::from(closed));
    if width == 0.0 || points.is_empty() {
        return Ok(());
    }
    // One point alone is a dot, which needs a line of no length.
    points.resize(points.len().max(2), points[0]);
    let tolerance = (TOLERANCE_PX / zoom.max(1.0)).max(width / 1000.0);
    let options = StrokeOptions::tolerance(tolerance)
        .with_line_width(width)
        .with_line_join(LineJoin::Round)
        .with_line_cap(LineCap::Round);
    let polygon = Polygon { points: &points, closed };
    let done = StrokeTessellator::new().tessellate_polygon(polygon, &options, &mut simple_builder(&mut triangles));
    done.map_err(|error| format!("it has too many turns; draw it in parts: {error}"))?;
    plain(&if shows_overlaps { union(&triangles)? } else { triangles }, is_soft, corners)
}

/// Triangles that cover the same area, and no part of it twice.
fn union(triangles: &VertexBuffers<Point, u16>) -> Result<VertexBuffers<Point, u16>, String> {
    let (mut outlines, mut merged) = (Path::builder(), VertexBuffers::new());
    for triangle in triangles.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| triangles.vertices[usize::from(index)]);
        let points = if (b - a).cross(c - a) > 0.0 { [a, b, c] } else { [a, c, b] };
        outlines.add_polygon(Polygon { points: &points, closed: true });
    }
    let options = FillOptions::non_zero().with_tolerance(0.001);
    let done = FillTessellator::new().tessellate_path(&outlines.build(), &options, &mut simple_builder(&mut merged));
    done.map(|()| merged).map_err(|error| format!("it crosses itself too often; draw it in parts: {error}"))
}

fn checked(points: &[Vec2]) -> Result<Vec<Point>, String> {
    if points.len() > MAX_POINTS {
        return Err(format!("it has {} points; the limit is {MAX_POINTS}", points.len()));
    }
    match points.iter().position(|at| !(at.x.abs() <= REACH_PX && at.y.abs() <= REACH_PX)) {
        Some(index) => Err(format!("its point {index} is not finite, or over {REACH_PX} pixels from the origin")),
        None => Ok(points.iter().map(|at| point(at.x, at.y)).collect()),
    }
}

/// A soft shape also gets a strip that fades out along each edge that belongs to only one triangle.
fn plain(triangles: &VertexBuffers<Point, u16>, is_soft: bool, corners: &mut Corners) -> Result<(), String> {
    let at = |index: u16| vec2(triangles.vertices[usize::from(index)].x, triangles.vertices[usize::from(index)].y);
    let solid = |index: u16| Corner { at: at(index), uv: Vec2::ZERO, color: Color::WHITE, outward: Vec2::ZERO };
    corners.reserve(triangles.indices.len())?;
    corners.all.extend(triangles.indices.iter().copied().map(solid));
    if !is_soft {
        return Ok(());
    }
    // Each edge as its two ends, the lower first, and then the corner opposite.
    let sides = triangles.indices.as_chunks().0.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]);
    let mut edges: Vec<[u16; 3]> = sides.map(|[a, b, opposite]| [a.min(b), a.max(b), opposite]).collect();
    edges.sort_unstable();
    for edge in edges.chunk_by(|one, other| one[..2] == other[..2]) {
        let &[[a, b, opposite]] = edge else { continue };
        let normal = (at(b) - at(a)).perp().normalized();
        let outward = if normal.dot(at(opposite) - at(a)) > 0.0 { -normal } else { normal };
        let faded = |index: u16| Corner { color: Color::CLEAR, outward, ..solid(index) };
        corners.reserve(6)?;
        corners.all.extend([solid(a), solid(b), faded(b), solid(a), faded(b), faded(a)]);
    }
    Ok(())
}
