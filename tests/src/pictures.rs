//! Making and comparing pictures.

use image::{Rgba, RgbaImage};

/// A PNG file.
pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)))
        .write_to(&mut file, image::ImageFormat::Png)
        .expect("it is in memory");
    file.into_inner()
}

/// Compares premultiplied. On a difference it writes the picture found, and one that marks the difference in red.
#[track_caller]
pub fn assert_alike(name: &str, found: &RgbaImage, expected: &RgbaImage, tolerance: u8) {
    let premultiplied =
        |&Rgba([r, g, b, a]): &Rgba<u8>| [r, g, b, 255].map(|part| u16::from(part) * u16::from(a) / 255);
    let differs = |x, y| match (found.get_pixel_checked(x, y), expected.get_pixel_checked(x, y)) {
        (Some(a), Some(b)) => {
            premultiplied(a).iter().zip(premultiplied(b)).any(|(a, b)| a.abs_diff(b) > tolerance.into())
        }
        _ => true,
    };
    let mut wrong = 0;
    let diff =
        RgbaImage::from_fn(found.width().max(expected.width()), found.height().max(expected.height()), |x, y| {
            wrong += u32::from(differs(x, y));
            let grey = found.get_pixel_checked(x, y).map_or(0, |pixel| pixel[1] / 3);
            Rgba(if differs(x, y) { [255, 0, 0, 255] } else { [grey, grey, grey, 255] })
        });
    if wrong > 0 {
        let path = |kind: &str| crate::target().join(format!("pictures/{name}.{kind}.png"));
        for (picture, kind) in [(found, "found"), (&diff, "diff")] {
            hotsplice_render::save_png(picture, &path(kind)).expect("the target folder can be written");
        }
        panic!("{name}: {wrong} pixels differ; see {}", path("diff").display());
    }
}
