//! Turns a pass into instances and as few draw calls as its order allows.

use crate::atlas::{Atlas, Place};
use crate::glyphs::GlyphPlan;
use crate::instances::{Instance, MeshCorner, RunData};
use crate::targets::Targets;
use hotsplice_api::boundary::{Form, Quad};
use hotsplice_api::{BlendMode, Color, Grade, ImageId, Rect, vec2};
use hotsplice_fonts::{Glyph, built_in};
use hotsplice_frame::{DrawList, DrawRun, EffectCall, Pass, RunKind};
use hotsplice_report::Reports;
use std::ops::Range;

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

/// What chooses the pipeline of a batch, beside its shading.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Technique {
    pub is_smooth: bool,
    pub is_mesh: bool,
    /// It is smooth, and shows the picture of a pass.
    pub lacks_mipmaps: bool,
    /// Never `Add`. With premultiplied alpha, that is `Alpha` with a colour that hides nothing.
    pub blend: BlendMode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Texture {
    Page(usize),
    /// The picture of an earlier pass of the frame.
    Pass(usize),
}

/// Instances, or the corners of meshes, that one call draws.
pub struct Shapes {
    /// Plain shapes need none, and so can join any batch.
    pub texture: Option<Texture>,
    pub shading: Shading,
    pub technique: Technique,
    pub clip: Option<Rect>,
    pub range: Range<u32>,
}

impl Shapes {
    /// Takes in the shapes that follow, if one call can draw both.
    fn join(&mut self, next: &Shapes) -> bool {
        let fits = (self.technique, self.clip, self.range.end) == (next.technique, next.clip, next.range.start)
            && self.texture.zip(next.texture).is_none_or(|(own, other)| own == other);
        if fits {
            self.texture = self.texture.or(next.texture);
            (self.shading, self.range.end) = (self.shading.max(next.shading), next.range.end);
        }
        fits
    }
}

pub enum Batch<'a> {
    Shapes(Shapes),
    Effect { call: &'a EffectCall, clip: Option<Rect>, runs: Range<u32> },
}

#[derive(Default)]
pub struct Batches<'a> {
    pub runs: Vec<RunData>,
    pub world: Vec<Batch<'a>>,
    pub screen: Vec<Batch<'a>>,
}

impl Batches<'_> {
    /// Joins neighbours that differ only in their shading. A GPU pays for calls, and not for the richer shader.
    pub fn join_shadings(&mut self) {
        for batches in [&mut self.world, &mut self.screen] {
            batches.dedup_by(|next, last| match (next, last) {
                (Batch::Shapes(next), Batch::Shapes(last)) => last.join(next),
                _ => false,
            });
        }
    }
}

/// What the batches of one pass are made from, and where their vertices go.
pub struct Builder<'a, 'b> {
    pub list: &'a DrawList,
    pub pass: &'a Pass,
    pub scale: f32,
    /// The pictures of the passes before this one, in the order of the list's.
    pub earlier: &'b [Targets],
    pub atlas: &'b mut Atlas,
    pub reports: &'b mut Reports,
    pub instances: &'b mut Vec<Instance>,
    pub corners: &'b mut Vec<MeshCorner>,
}

impl<'a> Builder<'a, '_> {
    pub fn build(&mut self) -> Batches<'a> {
        self.instances.clear();
        self.corners.clear();
        let mut all = Batches::default();
        for (run, index) in self.pass.runs.iter().zip(0..) {
            let data = RunData::new(self.pass, run, self.scale);
            all.runs.push(data);
            let batches = if run.layer.screen { &mut all.screen } else { &mut all.world };
            match (&run.kind, batches.last_mut()) {
                (RunKind::Effect(next), Some(Batch::Effect { call, clip, runs }))
                    if (&call.path, &call.named, *clip, runs.end) == (&next.path, &next.named, run.clip, index) =>
                {
                    runs.end += 1;
                }
                (RunKind::Effect(call), _) => {
                    batches.push(Batch::Effect { call, clip: run.clip, runs: index..index + 1 })
                }
                (RunKind::Quads(range), _) => self.add_run(&self.pass.quads[range.clone()], run, &data, index, batches),
            }
        }
        all
    }

    fn add_run(&mut self, quads: &[Quad], run: &DrawRun, data: &RunData, index: u32, batches: &mut Vec<Batch>) {
        let is_plain = |quad: &Quad| {
            quad.paint.flash.a | quad.paint.outline.a | quad.paint.dissolve == 0 && quad.form != Form::Ellipse
        };
        let has_light = self.pass.look.ambient != Color::WHITE || !self.pass.lights.is_empty();
        let shading = match quads.iter().all(is_plain) {
            true if run.layer.grade != Grade::default() => Shading::Graded,
            true if run.layer.lit && has_light => Shading::Lit,
            true => Shading::Plain,
            false => Shading::Painted,
        };
        let (is_smooth, pixel_font) = (self.list.is_smooth(&run.layer), built_in::image_id());
        let mut add = |next: Shapes| {
            let last = batches.last_mut().and_then(|it| if let Batch::Shapes(last) = it { Some(last) } else { None });
            if !last.is_some_and(|last| last.shading == next.shading && last.join(&next)) {
                batches.push(Batch::Shapes(next));
            }
        };
        for alike in quads.chunk_by(|a, b| a.image == b.image && a.form == b.form && a.paint.blend == b.paint.blend) {
            let Quad { image, form, paint, .. } = alike[0];
            let technique = Technique {
                is_smooth: is_smooth && form != Form::Viewport && image != pixel_font,
                is_mesh: form == Form::Mesh,
                lacks_mipmaps: false,
                blend: if paint.blend == BlendMode::Add { BlendMode::Alpha } else { paint.blend },
            };
            let like = Shapes { texture: None, shading, technique, clip: run.clip, range: 0..0 };
            match form {
                Form::Glyph => self.add_glyphs(alike, data, index, like, &mut add),
                _ => self.add_alike(alike, index, like).into_iter().for_each(&mut add),
            }
        }
    }

    /// The quads share their image, form and blend mode. An image that is not there draws nothing.
    fn add_alike(&mut self, quads: &[Quad], run: u32, mut like: Shapes) -> Option<Shapes> {
        let (image, is_smooth) = (quads[0].image, like.technique.is_smooth);
        let found = if image == ImageId::default() { None } else { Some(self.find(image, is_smooth)?) };
        let (texture, place) = found.unzip();
        like.technique.lacks_mipmaps = is_smooth && matches!(texture, Some(Texture::Pass(_)));
        if like.technique.is_mesh {
            let start = self.corners.len() as u32;
            self.corners.extend(quads.iter().flat_map(|quad| MeshCorner::of_mesh(self.pass, quad, place, run)));
            return Some(Shapes { texture, range: start..self.corners.len() as u32, ..like });
        }
        let start = self.instances.len() as u32;
        match found {
            Some((Texture::Pass(shown), _)) if quads[0].form == Form::Viewport => {
                let (shown, scale) = (&self.earlier[shown], self.scale);
                self.instances
                    .extend(quads.iter().map(|quad| Instance::new(&on_whole_pixels(quad, shown, scale), place, run)));
            }
            Some((_, it)) if like.shading != Shading::Painted && !is_smooth && it.rows != [0, it.size[1]] => {
                self.instances.extend(quads.iter().map(|quad| Instance::new(&trimmed(quad, it.rows), place, run)));
            }
            _ => self.instances.extend(quads.iter().map(|quad| Instance::new(quad, place, run))),
        }
        Some(Shapes { texture, range: start..self.instances.len() as u32, ..like })
    }

    fn find(&mut self, image: ImageId, is_smooth: bool) -> Option<(Texture, Place)> {
        let Some(shown) = self.list.passes[..self.earlier.len()].iter().position(|pass| pass.image == image) else {
            return self
                .atlas
                .place(image, is_smooth, &self.list.assets)
                .map(|place| (Texture::Page(place.page), place));
        };
        let size = self.earlier[shown].resolution.size.map(|side| side as u16);
        let place = Place { page: 0, corner: [0; 2], size, glows: false, rows: [0, size[1]], bearing: [0; 2] };
        Some((Texture::Pass(shown), place))
    }

    /// The glyphs are of one font.
    fn add_glyphs(&mut self, quads: &[Quad], data: &RunData, run: u32, like: Shapes, add: &mut impl FnMut(Shapes)) {
        let Some(face) = self.list.assets.fonts.face(quads[0].image) else { return };
        let is_crisp = |quad: &Quad| Glyph::from_source(quad.source).is_crisp;
        for alike in quads.chunk_by(|a, b| a.size == b.size && is_crisp(a) == is_crisp(b)) {
            let plan = GlyphPlan::new(&alike[0], data, self.scale);
            let technique = Technique { is_smooth: !is_crisp(&alike[0]), ..like.technique };
            let (mut page, mut start) = (None, self.instances.len() as u32);
            let shapes =
                |page: Option<usize>, range| Shapes { texture: page.map(Texture::Page), technique, range, ..like };
            for quad in alike {
                let (size, origin) = plan.raster(quad);
                let Some(place) = self.atlas.place_glyph(face, size, self.reports) else { continue };
                if page.is_some_and(|page| page != place.page) {
                    let end = self.instances.len() as u32;
                    add(shapes(page, std::mem::replace(&mut start, end)..end));
                }
                page = Some(place.page);
                self.instances.push(Instance::new(&plan.quad(quad, origin, &place), Some(place), run));
            }
            add(shapes(page, start..self.instances.len() as u32));
        }
    }
}

/// The quad of a viewport, with each texel of its picture on one pixel of the target.
fn on_whole_pixels(quad: &Quad, shown: &Targets, scale: f32) -> Quad {
    let [width, height] = shown.resolution.size;
    let (corner, size) = (((quad.center - quad.size / 2.0) * scale).round() / scale, shown.resolution.view());
    Quad { source: [0, 0, width as u16, height as u16], center: corner + size / 2.0, size, ..*quad }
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
