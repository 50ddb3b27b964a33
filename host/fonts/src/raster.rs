//! The picture of one glyph at one size.

use crate::Face;
use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use read_fonts::types::GlyphId;
use zeno::{Command, Fill, Join, Mask, Point, Stroke, Style};

/// Larger text is rasterised at this many pixels to the em, and magnified.
pub const MAX_RASTER_PX: f32 = 256.0;
/// A glyph that reaches further than this from its origin is refused.
const MAX_REACH_EMS: f32 = 4.0;
/// How far a text's outline reaches beyond its letters.
const OUTLINE_EMS: f32 = 1.0 / 14.0;

/// Which glyph of a font a quad stands for, and how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub id: u16,
    /// Each pixel is ink or clear.
    pub is_crisp: bool,
    /// It is the outline that lies under the glyph.
    pub is_outline: bool,
}

impl Glyph {
    /// As the `source` of a quad of the form `Glyph`. That quad's `size` holds the font's size and the text's scale.
    pub(crate) fn to_source(self) -> [u16; 4] {
        [self.id, self.is_crisp.into(), self.is_outline.into(), 0]
    }

    pub fn from_source([id, is_crisp, is_outline, _]: [u16; 4]) -> Glyph {
        Glyph { id, is_crisp: is_crisp != 0, is_outline: is_outline != 0 }
    }
}

/// How much of each pixel a glyph covers, row by row. It has a clear border, unless it is empty.
#[derive(Default)]
pub struct Bitmap {
    pub coverage: Vec<u8>,
    pub size: [u32; 2],
    /// Its top left corner, from the glyph's origin on the baseline.
    pub corner: [i32; 2],
}

impl Face {
    /// Rasterises a glyph at `em_px` pixels to the em, moved right by `shift` of a pixel.
    pub fn rasterize(&self, glyph: Glyph, em_px: f32, shift: f32) -> Result<Bitmap, String> {
        let path = self.outline(glyph.id.into(), em_px);
        if path.is_empty() {
            return Ok(Bitmap::default());
        }
        let reach = zeno::bounds(path.as_slice(), Fill::NonZero, None);
        if ![reach.min.x, reach.min.y, reach.max.x, reach.max.y].iter().all(|it| it.abs() <= MAX_REACH_EMS * em_px) {
            return Err(format!("{}: its glyph {} is larger than {MAX_REACH_EMS} ems", self.path, glyph.id));
        }
        let is_stroked = glyph.is_outline && !glyph.is_crisp;
        let stroke = Stroke { join: Join::Round, ..Stroke::new(2.0 * (em_px * OUTLINE_EMS).max(1.0)) };
        let (style, margin) =
            if is_stroked { (Style::from(stroke), (stroke.width / 2.0).ceil()) } else { (Fill::NonZero.into(), 1.0) };
        let corner = [reach.min.x, reach.min.y].map(|edge| edge.floor() - margin - 1.0);
        let far = [reach.max.x + shift, reach.max.y].map(|edge| edge.ceil() + margin + 1.0);
        let size = [0, 1].map(|axis| (far[axis] - corner[axis]) as u32);
        let mut coverage = vec![0; (size[0] * size[1]) as usize];
        let moved = zeno::Transform::translation(shift - corner[0], -corner[1]);
        Mask::new(path.as_slice())
            .style(style)
            .transform(Some(moved))
            .size(size[0], size[1])
            .render_into(&mut coverage, None);
        if glyph.is_crisp {
            coverage.iter_mut().for_each(|part| *part = if *part >= 128 { 255 } else { 0 });
        }
        if glyph.is_crisp && glyph.is_outline {
            coverage = grown(&coverage, size[0] as usize);
        }
        Ok(Bitmap { coverage, size, corner: corner.map(|edge| edge as i32) })
    }

    /// A glyph's contours with y pointing down. One that cannot be read has none.
    pub(crate) fn outline(&self, glyph: GlyphId, em_px: f32) -> Vec<Command> {
        let (mut elements, options) = (Vec::<PathElement>::new(), DrawOptions::new().with_ppem(Some(em_px)));
        let outline = self.font.outline_glyphs().get(glyph);
        if outline.is_none_or(|outline| outline.draw(&options, DrawMemory::Scratch, &mut elements).is_err()) {
            return Vec::new();
        }
        let at = |x: f32, y: f32| Point::new(x, -y);
        let command = |element| match element {
            PathElement::MoveTo { x, y } => Command::MoveTo(at(x, y)),
            PathElement::LineTo { x, y } => Command::LineTo(at(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => Command::QuadTo(at(cx0, cy0), at(x, y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => Command::CurveTo(at(cx0, cy0), at(cx1, cy1), at(x, y)),
            PathElement::Close => Command::Close,
        };
        elements.into_iter().map(command).collect()
    }
}

/// With ink on each pixel that lies beside, above or below ink. The border must be clear.
fn grown(coverage: &[u8], width: usize) -> Vec<u8> {
    let around = |at: usize| [at, at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
    let most = |at| around(at).into_iter().filter_map(|at| coverage.get(at).copied()).max().unwrap_or(0);
    (0..coverage.len()).map(most).collect()
}
