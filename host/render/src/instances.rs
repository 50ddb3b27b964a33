//! Quads, the corners of meshes and the runs of a pass, as the shaders read them.

use crate::atlas::Place;
use crate::colors::matrix;
use bytemuck::{Pod, Zeroable};
use hotsplice_api::boundary::{Form, Quad};
use hotsplice_api::{BlendMode, Color, Layer, Paint, Rect, Vec2, vec2};
use hotsplice_frame::{Corner, DrawRun, Pass, RunKind};

const TEXTURED: u32 = 1;
const GLOW_MAP: u32 = 2;
const ROUND: u32 = 4;
const ADDITIVE: u32 = 8;

/// One quad, as `sprite.wgsl` reads it.
#[repr(C)]
#[derive(Pod, Zeroable, Clone, Copy)]
pub struct Instance {
    pub center_size: [f32; 4],
    pub angle: f32,
    pub source: [u16; 4],
    /// Tint, flash and outline; then the run (12 bits), the flags (4), dissolve (8) and glow (8).
    paint: [u32; 4],
}

impl Instance {
    #[inline]
    pub fn new(quad: &Quad, place: Option<Place>, run: u32) -> Instance {
        let (mut flags, mut source, mut size) =
            (if quad.form == Form::Ellipse { ROUND } else { 0 }, [0, 0, 1, 1], quad.size);
        if let Some(place) = place {
            // A frame may be older than its image, and must never show a neighbour in the atlas.
            let [x, y] = [quad.source[0].min(place.size[0]), quad.source[1].min(place.size[1])];
            let [width, height] = [quad.source[2].min(place.size[0] - x), quad.source[3].min(place.size[1] - y)];
            source = [place.corner[0] + x, place.corner[1] + y, width.max(1), height.max(1)];
            flags |= TEXTURED | if place.glows { GLOW_MAP } else { 0 };
            size *= f32::from(width != 0 && height != 0);
        }
        let paint = quad.paint;
        flags |= if paint.blend == BlendMode::Add { ADDITIVE } else { 0 };
        let rest = run | flags << 12 | u32::from(paint.dissolve) << 16 | u32::from(paint.glow) << 24;
        Instance {
            center_size: [quad.center.x, quad.center.y, size.x, size.y],
            angle: quad.angle,
            source,
            paint: [packed(paint.tint), packed(paint.flash), packed(paint.outline), rest],
        }
    }

    pub fn run(&self) -> usize {
        (self.paint[3] & 0xfff) as usize
    }

    pub fn is_textured(&self) -> bool {
        self.paint[3] >> 12 & TEXTURED != 0
    }

    /// Whether the quad's paint leaves an opaque texel opaque.
    pub fn is_opaque(&self) -> bool {
        self.paint[0] >> 24 == 255 && self.paint[3] >> 12 & ADDITIVE == 0
    }

    /// The quad's rectangle in the view, ignoring its rotation and the camera's zoom.
    pub fn area_in_view(&self, runs: &[RunData], view: Vec2) -> u64 {
        let ([x, y, width, height], [left, top]) = (self.center_size, runs[self.run()].origin);
        let side = |center: f32, size: f32, view: f32| {
            (center + size.abs() / 2.0).clamp(0.0, view) - (center - size.abs() / 2.0).clamp(0.0, view)
        };
        (side(x - left, width, view.x) * side(y - top, height, view.y)) as u64
    }
}

#[inline]
fn packed(color: Color) -> u32 {
    u32::from_le_bytes([color.r, color.g, color.b, color.a])
}

/// One corner of a mesh's triangle, as `sprite.wgsl` reads it.
#[repr(C)]
#[derive(Pod, Zeroable, Clone, Copy)]
pub struct MeshCorner {
    at_outward: [f32; 4],
    uv: [f32; 2],
    source: [u16; 4],
    paint: [u32; 4],
    color: u32,
}

impl MeshCorner {
    /// The corners of the mesh that a quad stands for. They share the quad's paint, but for its outline.
    pub fn of_mesh<'a>(
        pass: &'a Pass,
        quad: &Quad,
        place: Option<Place>,
        run: u32,
    ) -> impl Iterator<Item = MeshCorner> + use<'a> {
        let (corners, source) = pass.mesh_of(quad).map_or((0..0, [0; 4]), |mesh| (mesh.corners.clone(), mesh.source));
        let whole = Quad { source, size: Vec2::ONE, paint: Paint { outline: Color::CLEAR, ..quad.paint }, ..*quad };
        let Instance { source, paint, center_size, .. } = Instance::new(&whole, place, run);
        let corners = if center_size[2] == 0.0 { &[] } else { &pass.corners[corners] };
        corners.iter().map(move |&Corner { at, uv, color, outward }| MeshCorner {
            at_outward: [at.x, at.y, outward.x, outward.y],
            uv: [uv.x, uv.y],
            source,
            paint,
            color: packed(color),
        })
    }
}

/// One run's layer, as the shaders read it.
#[repr(C)]
#[derive(Pod, Zeroable, Clone, Copy)]
pub struct RunData {
    grade: [[f32; 4]; 3],
    /// The point of the layer that is seen in the view's top left corner.
    pub origin: [f32; 2],
    lit: f32,
    /// 1 if pixel art is moved onto whole pixels of the target. Between other zooms, that would part neighbouring tiles.
    snaps: f32,
    /// The camera's zoom and rotation as a complex number, which takes a distance on the layer into the view.
    pub turn: [f32; 2],
    padding: [f32; 2],
    /// An effect's area and values.
    effect: [[f32; 4]; 3],
}

impl RunData {
    pub fn new(pass: &Pass, run: &DrawRun, scale: f32) -> RunData {
        let effect = match &run.kind {
            RunKind::Effect(call) => {
                let (area, [a, b, c, d, e, f, g, h]) = (call.area, call.values);
                [[area.min.x, area.min.y, area.size().x, area.size().y], [a, b, c, d], [e, f, g, h]]
            }
            RunKind::Quads(_) => Default::default(),
        };
        let [origin, turn] = projection(pass, &run.layer);
        let snaps = turn.y == 0.0 && turn.x > 0.0 && (turn.x * scale).fract() == 0.0;
        // On a fine grid, so that subtracting it from a tile's corner is exact and neighbouring tiles never part.
        let origin = if snaps { (origin * 256.0).round() / 256.0 } else { origin };
        RunData {
            grade: matrix(run.layer.grade),
            origin: [origin.x, origin.y],
            lit: run.layer.lit.into(),
            snaps: snaps.into(),
            turn: [turn.x, turn.y],
            padding: [0.0; 2],
            effect,
        }
    }

    /// Whether one pixel of the layer is one upright pixel of the view.
    pub fn is_unzoomed(&self) -> bool {
        self.turn == [1.0, 0.0]
    }
}

/// The `origin` and `turn` of a layer.
pub fn projection(pass: &Pass, layer: &Layer) -> [Vec2; 2] {
    let camera = pass.camera_on(layer);
    [
        camera.to_world(Vec2::ZERO, Rect { min: Vec2::ZERO, max: pass.view }),
        vec2(camera.zoom, 0.0).rotated(-camera.angle),
    ]
}
