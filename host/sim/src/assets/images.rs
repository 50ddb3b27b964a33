//! Images. They rest encoded, and are decoded when a renderer first needs them.

use super::files::File;
use image::{ImageReader, RgbaImage};
use std::{io::Cursor, sync::Arc};

/// The longest side of an image, which any GPU that wgpu supports can hold.
pub const MAX_IMAGE_PX: u32 = hotsplice_maps::IMAGE_SIDE_PX;

pub struct Image {
    pub path: String,
    pub size: [u32; 2],
    /// Covers the glow map too.
    pub revision: u64,
    pub(super) source: Source,
}

pub(super) enum Source {
    Encoded { color: Arc<File>, glow: Option<Arc<File>>, transparent: Option<[u8; 3]> },
    Pixels(RgbaImage),
}

impl Image {
    /// Its colour, and its glow map if it has one, with straight alpha.
    pub fn pixels(&self) -> Result<(RgbaImage, Option<RgbaImage>), String> {
        match &self.source {
            Source::Pixels(pixels) => Ok((pixels.clone(), None)),
            Source::Encoded { color, glow, transparent } => {
                let mut color = decode(&self.path, color)?;
                if let Some(key) = transparent {
                    color.pixels_mut().filter(|pixel| pixel.0[..3] == *key).for_each(|pixel| pixel.0 = [0; 4]);
                }
                Ok((color, glow.as_ref().map(|glow| decode(&glow_path(&self.path), glow)).transpose()?))
            }
        }
    }
}

/// Where the light that an image emits is painted.
pub fn glow_path(path: &str) -> String {
    format!("{}.glow.png", path.rsplit_once('.').map_or(path, |(stem, _)| stem))
}

fn reader(file: &File) -> image::ImageResult<ImageReader<Cursor<&[u8]>>> {
    Ok(ImageReader::new(Cursor::new(&*file.bytes)).with_guessed_format()?)
}

fn unreadable(path: &str, error: &image::ImageError) -> String {
    format!("{path}: not a whole PNG or JPEG image: {error}")
}

pub(super) fn size(path: &str, file: &File) -> Result<[u32; 2], String> {
    let (width, height) =
        reader(file).and_then(ImageReader::into_dimensions).map_err(|error| unreadable(path, &error))?;
    if width.max(height) > MAX_IMAGE_PX {
        return Err(format!(
            "{path}: it is {width}×{height}; an image's sides are at most {MAX_IMAGE_PX}, so split it"
        ));
    }
    Ok([width, height])
}

pub(super) fn decode(path: &str, file: &File) -> Result<RgbaImage, String> {
    size(path, file)?;
    Ok(reader(file).and_then(ImageReader::decode).map_err(|error| unreadable(path, &error))?.into_rgba8())
}
