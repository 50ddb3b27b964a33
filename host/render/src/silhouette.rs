//! Where an image shows, and where it hides what is behind it.

use image::RgbaImage;

/// Most runs of this many pixels are wholly clear or wholly opaque, which is quick to see.
const RUN_PX: usize = 16;
const ALPHA: u32 = 0xff << 24;

/// A bit for each pixel.
pub struct Mask {
    words: Vec<u64>,
    stride: usize,
}

impl Mask {
    pub fn new(width: usize, height: usize) -> Mask {
        let stride = width / 64 + 2;
        Mask { words: vec![0; stride * height], stride }
    }

    /// Of up to 64 pixels from (x, y) rightwards, the first in the lowest bit.
    pub fn get(&self, x: i32, y: i32, count: i32) -> u64 {
        let at = y as usize * self.stride + x as usize / 64;
        let pair = u128::from(self.words[at]) | u128::from(self.words[at + 1]) << 64;
        (pair >> (x % 64)) as u64 & (u64::MAX >> (64 - count))
    }

    /// The bits must not reach past x's word.
    pub fn add(&mut self, x: i32, y: i32, bits: u64) {
        self.words[y as usize * self.stride + x as usize / 64] |= bits << (x % 64);
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }
}

pub struct Silhouette {
    pub shown: Mask,
    pub opaque: Mask,
}

impl Silhouette {
    /// Also multiplies each pixel by its alpha, in the same pass.
    pub fn premultiplying(color: &mut RgbaImage, glow: Option<&mut RgbaImage>) -> Silhouette {
        let [mut shown, mut opaque] = [(); 2].map(|()| Mask::new(color.width() as usize, color.height() as usize));
        for (image, hides) in [(Some(color), true), (glow, false)] {
            let Some(image) = image else { continue };
            let width = image.width() as usize;
            for (row, y) in image.as_chunks_mut().0.chunks_mut(width).zip(0..) {
                for (run, x) in row.chunks_mut(RUN_PX).zip((0..).step_by(RUN_PX)) {
                    let (shown_bits, opaque_bits) = premultiply(run);
                    shown.add(x, y, shown_bits);
                    opaque.add(x, y, if hides { opaque_bits } else { 0 });
                }
            }
        }
        Silhouette { shown, opaque }
    }

    /// The first row with anything in it, and the row after the last.
    pub fn rows(&self) -> [u16; 2] {
        let rows = || self.shown.words.chunks(self.shown.stride);
        let is_used = |row: &[u64]| row.iter().any(|&word| word != 0);
        [rows().position(is_used).unwrap_or(0) as u16, rows().rposition(is_used).map_or(0, |y| y + 1) as u16]
    }
}

/// Gives a bit for each pixel that shows, and for each that is opaque.
#[inline]
fn premultiply(run: &mut [[u8; 4]]) -> (u64, u64) {
    let (mut any, mut all) = (0, ALPHA);
    for &pixel in run.iter() {
        (any, all) = (any | u32::from_le_bytes(pixel), all & u32::from_le_bytes(pixel));
    }
    if any == 0 || all == ALPHA {
        let bits = if any == 0 { 0 } else { (1 << run.len()) - 1 };
        return (bits, bits);
    }
    let (mut shown, mut opaque) = (0, 0);
    for (n, [r, g, b, a]) in run.iter_mut().enumerate() {
        let times_alpha = |part: u8| ((u16::from(part) * u16::from(*a) + 127) / 255) as u8;
        (*r, *g, *b) = (times_alpha(*r), times_alpha(*g), times_alpha(*b));
        (shown, opaque) = (shown | u64::from(*a != 0) << n, opaque | u64::from(*a == 255) << n);
    }
    (shown, opaque)
}
