//! Chooses the size at which a glyph is rasterised, and makes the quad that shows it.

use crate::atlas::{GlyphSize, Place};
use crate::instances::RunData;
use hotsplice_api::boundary::Quad;
use hotsplice_api::{Vec2, vec2};
use hotsplice_fonts::{Glyph, MAX_RASTER_PX};

/// Under a zooming camera, glyphs are rasterised at this many sizes for each doubling.
const SIZES_PER_OCTAVE: f32 = 4.0;

/// How the glyphs of one font size and text scale are drawn in one run.
pub struct GlyphPlan {
    /// The size of the raster, in quarters of a pixel to the em.
    em: u16,
    /// The length of one of its texels on the layer.
    texel: f32,
    /// If its texels are the target's pixels: the layer's point in the target's corner, and the target's scale.
    grid: Option<(Vec2, f32)>,
}

impl GlyphPlan {
    pub fn new(quad: &Quad, run: &RunData, scale: f32) -> GlyphPlan {
        let (font_px, text_scale) = (quad.size.x, quad.size.y);
        let on_target = font_px * text_scale * scale * vec2(run.turn[0], run.turn[1]).length();
        let is_crisp = Glyph::from_source(quad.source).is_crisp;
        let is_exact = !is_crisp && run.is_unzoomed() && (1.0..=MAX_RASTER_PX).contains(&on_target);
        let em_px = match (is_crisp, is_exact) {
            (true, _) => font_px,
            (_, true) => on_target,
            _ => ((on_target.log2() * SIZES_PER_OCTAVE).ceil() / SIZES_PER_OCTAVE).exp2(),
        };
        let em = (em_px.clamp(1.0, MAX_RASTER_PX) * 4.0).round();
        let texel = if is_exact { 1.0 / scale } else { font_px * text_scale * 4.0 / em };
        GlyphPlan { em: em as u16, texel, grid: is_exact.then_some((vec2(run.origin[0], run.origin[1]), scale)) }
    }

    /// The raster that a glyph needs, and where that raster's origin goes on the layer.
    #[inline]
    pub fn raster(&self, quad: &Quad) -> (GlyphSize, Vec2) {
        let glyph = Glyph::from_source(quad.source);
        let Some((origin, scale)) = self.grid else { return (GlyphSize { glyph, em: self.em, shift: 0 }, quad.center) };
        let at = (quad.center - origin) * scale;
        // The baseline lies on a whole pixel. Sideways there are four rasters, so that letters are evenly spaced.
        let (quarters, row) = (nearest(at.x * 4.0), nearest(at.y));
        let corner = vec2((quarters >> 2) as f32, row as f32);
        (GlyphSize { glyph, em: self.em, shift: (quarters & 3) as u8 }, origin + corner * self.texel)
    }

    #[inline]
    pub fn quad(&self, glyph: &Quad, origin: Vec2, place: &Place) -> Quad {
        let size = vec2(place.size[0].into(), place.size[1].into()) * self.texel;
        let center = origin + vec2(place.bearing[0].into(), place.bearing[1].into()) * self.texel + size * 0.5;
        Quad { source: [0, 0, place.size[0], place.size[1]], center, size, ..*glyph }
    }
}

/// `f32::round` is a call into the C library on older x86 processors, which the build allows for.
#[inline]
fn nearest(number: f32) -> i32 {
    (number + 0.5_f32.copysign(number)) as i32
}
