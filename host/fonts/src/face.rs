//! One font file.

use hotsplice_api::ImageId;
use read_fonts::FontRef;
use read_fonts::model::Font;
use std::sync::Arc;

pub struct Face {
    pub path: String,
    pub id: ImageId,
    /// A hash of the file.
    pub revision: u64,
    /// Whether it has letters of Thai, Lao, Khmer or Burmese, in which only a dictionary tells where a word ends.
    pub needs_dictionary: bool,
    pub(crate) font: Font,
    /// The height above the baseline, and the distance between two baselines, in ems.
    pub(crate) ascent: f32,
    pub(crate) line_height: f32,
}

/// Whether files with this extension, in lower case, are fonts.
pub fn is_font(extension: &str) -> bool {
    matches!(extension, "ttf" | "otf" | "ttc" | "otc")
}

impl Face {
    /// Reads a TrueType or OpenType font, or the first font of a collection. The error is the cause alone.
    pub fn parse(path: &str, bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, revision: u64) -> Result<Face, String> {
        let file = (*bytes).as_ref();
        let tables = FontRef::from_index(file, 0).map_err(|error| format!("it is no TTF or OTF font: {error}"))?;
        let mut records = tables.table_directory().table_records().iter();
        if let Some(cut) = records.find(|it| u64::from(it.offset()) + u64::from(it.length()) > file.len() as u64) {
            return Err(format!("it is cut short in its table `{}`", cut.tag()));
        }
        let font = Font::new(bytes.clone(), 0).ok_or("it is no TTF or OTF font")?;
        if !font.charmap().has_unicode() {
            return Err("it has no Unicode character map".to_owned());
        }
        if font.outline_glyphs().is_empty() {
            return Err("it has no outlines; a font of bitmaps alone cannot be drawn".to_owned());
        }
        let line = font.metrics().h_line().ok_or("it has no line metrics")?;
        let [ascent, descent, gap] = [line.ascender, line.descender, line.line_gap]
            .map(|it| it.to_f64() as f32 / f32::from(font.units_per_em()));
        let (ascent, line_height) = (ascent + gap / 2.0, ascent - descent + gap);
        let mut consonants = ['ก'..='ฮ', 'ກ'..='ຮ', 'ក'..='អ', 'က'..='အ'].into_iter().flatten();
        let needs_dictionary = consonants.any(|it| font.charmap().map_unicode(it).is_some_and(|id| id.to_u32() != 0));
        Ok(Face { path: path.to_owned(), id: ImageId::of(path), revision, needs_dictionary, font, ascent, line_height })
    }

    /// Whether it can draw a letter. A colour glyph counts only if it also has a plain outline.
    pub(crate) fn has(&self, letter: char) -> bool {
        let glyph = self.font.charmap().map_unicode(letter).filter(|glyph| glyph.to_u32() != 0);
        glyph
            .is_some_and(|glyph| self.font.color_glyphs().get(glyph).is_none() || !self.outline(glyph, 16.0).is_empty())
    }
}
