//! A picture with a colour plane and a glow plane, drawn in hard pixels and written as PNG.

use std::{fs, io::BufWriter, path::Path};

use anyhow::{Context, Result};
use std::collections::BTreeSet;

/// sRGB red, green, blue and straight (not premultiplied) alpha.
pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgba {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255]
}

/// The colour a fraction `t` of the way from `a` to `b`, alpha included.
pub fn mix(a: Rgba, b: Rgba, t: f32) -> Rgba {
    let t = t.clamp(0.0, 1.0);
    std::array::from_fn(|i| (f32::from(a[i]) * (1.0 - t) + f32::from(b[i]) * t + 0.5) as u8)
}

/// The colour with its red, green and blue multiplied by `gain`.
pub fn shade(colour: Rgba, gain: f32) -> Rgba {
    let [r, g, b, _] = colour.map(|channel| (f32::from(channel) * gain + 0.5) as u8);
    [r, g, b, colour[3]]
}

/// Drawing outside the canvas does nothing, and reading outside it gives [`CLEAR`].
#[derive(Clone, PartialEq)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    /// Row by row from the top left.
    pub colour: Vec<Rgba>,
    /// The light that each pixel emits, laid out like `colour`.
    pub glow: Vec<Rgba>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let plane = vec![CLEAR; (width * height) as usize];
        Self { width, height, colour: plane.clone(), glow: plane }
    }

    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Rgba {
        self.index(x, y).map_or(CLEAR, |i| self.colour[i])
    }

    /// Replaces a pixel, and hides whatever glowed there.
    pub fn set(&mut self, x: i32, y: i32, colour: Rgba) {
        self.emit(x, y, colour, CLEAR);
    }

    /// Replaces a pixel in both planes.
    pub fn emit(&mut self, x: i32, y: i32, colour: Rgba, glow: Rgba) {
        if let Some(i) = self.index(x, y) {
            self.colour[i] = colour;
            self.glow[i] = glow;
        }
    }

    /// Copies every pixel of `source` that has colour or glow, with its top left corner at `x`, `y`.
    pub fn blit(&mut self, source: &Canvas, x: i32, y: i32) {
        for (i, (&colour, &glow)) in source.colour.iter().zip(&source.glow).enumerate() {
            if colour[3] > 0 || glow[3] > 0 {
                self.emit(x + i as i32 % source.width, y + i as i32 / source.width, colour, glow);
            }
        }
    }

    /// Writes `path` (`NAME.png`), and `NAME.glow.png` beside it if anything glows. Makes the folder.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.save_plane(&self.colour, path)?;
        if self.glow.iter().any(|pixel| pixel[3] > 0) {
            self.save_plane(&self.glow, &path.with_extension("glow.png"))?;
        }
        Ok(())
    }

    fn save_plane(&self, plane: &[Rgba], path: &Path) -> Result<()> {
        let write = || -> Result<()> {
            if let Some(folder) = path.parent() {
                fs::create_dir_all(folder)?;
            }
            let file = BufWriter::new(fs::File::create(path)?);
            let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
            // With a palette a picture is a quarter smaller.
            let palette = Vec::from_iter(BTreeSet::from_iter(plane.iter().copied()));
            let indices = plane.iter().map(|color| u8::try_from(palette.partition_point(|other| other < color)).ok());
            let indices: Option<Vec<u8>> = indices.collect();
            if indices.is_some() {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b])));
                encoder.set_trns(Vec::from_iter(palette.iter().map(|color| color[3])));
            } else {
                encoder.set_color(png::ColorType::Rgba);
            }
            encoder.set_depth(png::BitDepth::Eight);
            // Flat pixel art packs a third smaller unfiltered, and the release embeds every picture.
            encoder.set_compression(png::Compression::High);
            encoder.set_filter(png::Filter::NoFilter);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(indices.as_deref().unwrap_or(plane.as_flattened()))?;
            Ok(writer.finish()?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
