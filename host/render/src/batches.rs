//! Turns a draw list into instances and as few draw calls as its order allows.

use crate::atlas::Place;
use bytemuck::{Pod, Zeroable};
use hotsplice_api::boundary::Quad;
use hotsplice_api::{Color, Grade, ImageId, Layer, Vec2, vec2};
use hotsplice_frame::{DrawList, DrawRun, RunKind};
use std::ops::Range;

const TEXTURED: u32 = 1;
const GLOW_MAP: u32 = 2;
const ROUND: u32 = 4;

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
    pub fn run(&self) -> usize {
        (self.paint[3] & 0xfff) as usize
    }

    pub fn is_textured(&self) -> bool {
        self.paint[3] >> 12 & TEXTURED != 0
    }

    /// Whether the quad's tint leaves an opaque texel opaque.
    pub fn is_opaque(&self) -> bool {
        self.paint[0] >> 24 == 255
    }

    /// The quad's rectangle in the view, ignoring its rotation.
    pub fn area_in_view(&self, runs: &[RunData], view: Vec2) -> u64 {
        let ([x, y, width, height], [left, top]) = (self.center_size, runs[self.run()].origin());
        let side = |center: f32, size: f32, view: f32| {
            (center + size.abs() / 2.0).clamp(0.0, view) - (center - size.abs() / 2.0).clamp(0.0, view)
        };
        (side(x - left, width, view.x) * side(y - top, height, view.y)) as u64
    }
}

/// One run's layer, as the shaders read it.
#[repr(C)]
#[derive(Pod, Zeroable, Clone, Copy)]
pub struct RunData {
    grade: [[f32; 4]; 3],
    /// The view's top left corner on this layer, and whether it is lit.
    origin_lit: [f32; 4],
    /// An effect's area and values.
    effect: [[f32; 4]; 3],
}

impl RunData {
    pub fn origin(&self) -> [f32; 2] {
        [self.origin_lit[0], self.origin_lit[1]]
    }
}

/// How much of the sprite shader a run needs. A software driver pays for a branch even when no pixel takes it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shading {
    /// Unlit and ungraded, with no paint but tint and glow.
    Plain,
    /// Shaded with light.
    Lit,
    /// Shaded with light and a colour grade.
    Graded,
    /// With flashes, outlines, dissolving and round shapes too.
    Painted,
}

pub enum Batch<'a> {
    Quads { page: Option<usize>, shading: Shading, instances: Range<u32> },
    Effect { path: &'a str, runs: Range<u32> },
}

#[derive(Default)]
pub struct Batches<'a> {
    pub runs: Vec<RunData>,
    pub world: Vec<Batch<'a>>,
    pub screen: Vec<Batch<'a>>,
}

pub fn build<'a>(
    list: &'a DrawList,
    instances: &mut Vec<Instance>,
    place: &mut dyn FnMut(ImageId) -> Option<Place>,
) -> Batches<'a> {
    instances.clear();
    let mut all = Batches::default();
    for (run, index) in list.runs.iter().zip(0..) {
        all.runs.push(run_data(list, run));
        let batches = if run.layer.screen { &mut all.screen } else { &mut all.world };
        match &run.kind {
            RunKind::Effect { path, .. } => match batches.last_mut() {
                Some(Batch::Effect { path: last, runs }) if last == path && runs.end == index => runs.end += 1,
                _ => batches.push(Batch::Effect { path, runs: index..index + 1 }),
            },
            RunKind::Quads(range) => {
                add_quads(&list.quads[range.clone()], &run.layer, index, instances, batches, place)
            }
        }
    }
    all
}

impl Batches<'_> {
    /// Joins neighbours that differ only in their shading. A GPU pays for calls, and not for the richer shader.
    pub fn join_shadings(&mut self) {
        for batches in [&mut self.world, &mut self.screen] {
            batches.dedup_by(|next, last| match (next, last) {
                (
                    Batch::Quads { page: needs, shading: wants, instances: more },
                    Batch::Quads { page, shading, instances },
                ) if instances.end == more.start && page.zip(*needs).is_none_or(|(a, b)| a == b) => {
                    (*page, *shading, instances.end) = (page.or(*needs), (*shading).max(*wants), more.end);
                    true
                }
                _ => false,
            });
        }
    }
}

fn add_quads(
    quads: &[Quad],
    layer: &Layer,
    run: u32,
    instances: &mut Vec<Instance>,
    batches: &mut Vec<Batch>,
    place: &mut dyn FnMut(ImageId) -> Option<Place>,
) {
    let is_plain = |quad: &Quad| quad.paint.flash.a | quad.paint.outline.a | quad.paint.dissolve == 0 && !quad.round;
    let shading = match quads.iter().all(is_plain) {
        true if layer.grade != Grade::default() => Shading::Graded,
        true if layer.lit => Shading::Lit,
        true => Shading::Plain,
        false => Shading::Painted,
    };
    for alike in quads.chunk_by(|a, b| a.image == b.image) {
        let image = alike[0].image;
        let found = if image == ImageId::default() { None } else { place(image) };
        if found.is_none() && image != ImageId::default() {
            continue;
        }
        let start = instances.len() as u32;
        match found.filter(|place| shading != Shading::Painted && place.rows != [0, place.size[1]]) {
            Some(place) => instances.extend(alike.iter().map(|quad| instance(&trimmed(quad, place.rows), found, run))),
            None => instances.extend(alike.iter().map(|quad| instance(quad, found, run))),
        }
        let (needs, end) = (found.map(|place| place.page), instances.len() as u32);
        match batches.last_mut() {
            Some(Batch::Quads { page, shading: was, instances })
                if *was == shading && instances.end == start && page.zip(needs).is_none_or(|(a, b)| a == b) =>
            {
                (*page, instances.end) = (page.or(needs), end);
            }
            _ => batches.push(Batch::Quads { page: needs, shading, instances: start..end }),
        }
    }
}

/// Without the empty rows above and below its image. A backdrop's sky is most of it, and would be shaded for nothing.
fn trimmed(quad: &Quad, [first, end]: [u16; 2]) -> Quad {
    let [x, y, width, height] = quad.source;
    let (above, below) = (first.saturating_sub(y), y.saturating_add(height).saturating_sub(end));
    let Some(kept) = height.checked_sub(above.saturating_add(below)).filter(|_| quad.angle == 0.0) else {
        return *quad;
    };
    if quad.size.y != f32::from(height) {
        return *quad;
    }
    let center = vec2(quad.center.x, quad.center.y + (f32::from(above) - f32::from(below)) / 2.0);
    Quad { source: [x, y.saturating_add(above), width, kept], center, size: vec2(quad.size.x, kept.into()), ..*quad }
}

#[inline]
fn instance(quad: &Quad, place: Option<Place>, run: u32) -> Instance {
    let (mut flags, mut source, mut size) = (if quad.round { ROUND } else { 0 }, [0, 0, 1, 1], quad.size);
    if let Some(place) = place {
        // A frame may be older than its image, and must never show a neighbour in the atlas.
        let [x, y] = [quad.source[0].min(place.size[0]), quad.source[1].min(place.size[1])];
        let [width, height] = [quad.source[2].min(place.size[0] - x), quad.source[3].min(place.size[1] - y)];
        source = [place.corner[0] + x, place.corner[1] + y, width.max(1), height.max(1)];
        flags |= TEXTURED | if place.glows { GLOW_MAP } else { 0 };
        size *= f32::from(width != 0 && height != 0);
    }
    let (paint, packed) = (quad.paint, |color: Color| u32::from_le_bytes([color.r, color.g, color.b, color.a]));
    let rest = run | flags << 12 | u32::from(paint.dissolve) << 16 | u32::from(paint.glow) << 24;
    Instance {
        center_size: [quad.center.x, quad.center.y, size.x, size.y],
        angle: quad.angle,
        source,
        paint: [packed(paint.tint), packed(paint.flash), packed(paint.outline), rest],
    }
}

fn run_data(list: &DrawList, run: &DrawRun) -> RunData {
    // On a fine grid, so that subtracting it from a tile's corner is exact and neighbouring tiles never part.
    let origin = list.visible(&run.layer).min;
    let [x, y] = [origin.x, origin.y].map(|part| (part * 256.0).round() / 256.0);
    let effect = match run.kind {
        RunKind::Effect { area, values: [a, b, c, d, e, f, g, h], .. } => {
            [[area.min.x, area.min.y, area.size().x, area.size().y], [a, b, c, d], [e, f, g, h]]
        }
        RunKind::Quads(_) => Default::default(),
    };
    RunData { grade: matrix(run.layer.grade), origin_lit: [x, y, run.layer.lit.into(), 0.0], effect }
}

pub fn floats(color: Color) -> [f32; 4] {
    [color.r, color.g, color.b, color.a].map(|part| f32::from(part) / 255.0)
}

/// Every step of a grade is affine, so it is three rows to multiply (r, g, b, alpha) by.
pub fn matrix(grade: Grade) -> [[f32; 4]; 3] {
    let [black, red, green, blue] =
        [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|it| apply(grade, it));
    [0, 1, 2].map(|row| [red[row] - black[row], green[row] - black[row], blue[row] - black[row], black[row]])
}

fn apply(grade: Grade, color: [f32; 3]) -> [f32; 3] {
    let luma = |[r, g, b]: [f32; 3]| 0.299 * r + 0.587 * g + 0.114 * b;
    let (tint, dye) = (floats(grade.tint), floats(grade.colorize));
    let color = [0, 1, 2].map(|n| color[n] * tint[n]);
    let dyed = luma(color) / luma([dye[0], dye[1], dye[2]]).max(0.25);
    let color = [0, 1, 2].map(|n| color[n] + (dye[n] * dyed - color[n]) * dye[3]);
    // A turn about the grey diagonal of the colour cube.
    let ((sin, cos), grey) = (grade.hue.sin_cos(), color.iter().sum::<f32>() / 3.0);
    let across = |n: usize| (color[(n + 2) % 3] - color[(n + 1) % 3]) / 3_f32.sqrt();
    let color = [0, 1, 2].map(|n| color[n] * cos + across(n) * sin + grey * (1.0 - cos));
    let color = color.map(|part| part + (luma(color) - part) * (1.0 - grade.saturation));
    color.map(|part| ((part - 0.5) * grade.contrast + 0.5) * grade.brightness)
}
