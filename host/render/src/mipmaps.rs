//! The smaller copies of a smooth image, which keep it from shimmering when it is drawn small.

use image::{Rgba, RgbaImage};

/// The image and five halvings of it.
pub const LEVELS: u32 = 6;
/// An image's place and padded size are multiples of this, so that no level mixes two images.
pub const ALIGNMENT_PX: u32 = 1 << (LEVELS - 1);

/// Every level of an image with premultiplied alpha. Its last row and column are repeated up to the alignment.
pub fn levels(image: &RgbaImage) -> impl Iterator<Item = RgbaImage> {
    let (width, height) = image.dimensions();
    let [wide, high] = [width, height].map(|side| side.next_multiple_of(ALIGNMENT_PX));
    let padded = RgbaImage::from_fn(wide, high, |x, y| image[(x.min(width - 1), y.min(height - 1))]);
    std::iter::successors(Some(padded), |level| Some(halved(level))).take(LEVELS as usize)
}

fn halved(image: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let four = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, down)| image[(2 * x + across, 2 * y + down)]);
        Rgba([0, 1, 2, 3].map(|part| ((four.iter().map(|pixel| u16::from(pixel[part])).sum::<u16>() + 2) / 4) as u8))
    })
}
