//! Images. They rest encoded, and are decoded when a renderer first needs them.

use crate::files::File;
use crate::other_format;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage, imageops, metadata::Orientation};
use std::{io::Cursor, sync::Arc};

/// The longest side of an image, which any GPU that wgpu supports can hold.
pub const MAX_IMAGE_PX: u32 = hotsplice_maps::IMAGE_SIDE_PX;
const JPEG_START: &[u8] = &[0xff, 0xd8];

pub struct Image {
    pub path: String,
    pub size: [u32; 2],
    /// A hash of the image and its glow map.
    pub revision: u64,
    pub(crate) source: ImageData,
}

pub(crate) enum ImageData {
    Encoded {
        color: Arc<File>,
        glow: Option<Arc<File>>,
        transparent: Option<[u8; 3]>,
        orientation: Orientation,
    },
    /// The colour and the glow map.
    Pixels(RgbaImage, Option<RgbaImage>),
    /// Frames that lie in `atlas` turned clockwise. Each has its corner there and its upright size, and its corner here.
    Upright {
        atlas: Arc<Image>,
        frames: Vec<([u32; 4], [u32; 2])>,
    },
}

impl Image {
    pub fn has_glow(&self) -> bool {
        match &self.source {
            ImageData::Encoded { glow, .. } => glow.is_some(),
            ImageData::Pixels(_, glow) => glow.is_some(),
            ImageData::Upright { atlas, .. } => atlas.has_glow(),
        }
    }

    /// Its colour, and its glow map if it has one, with straight alpha.
    pub fn pixels(&self) -> Result<(RgbaImage, Option<RgbaImage>), String> {
        match &self.source {
            ImageData::Pixels(color, glow) => Ok((color.clone(), glow.clone())),
            ImageData::Upright { atlas, frames } => {
                let upright = |atlas: RgbaImage| {
                    let mut image = RgbaImage::new(self.size[0], self.size[1]);
                    for &([x, y, w, h], [left, top]) in frames {
                        let frame = imageops::rotate270(&*imageops::crop_imm(&atlas, x, y, h, w));
                        imageops::replace(&mut image, &frame, left.into(), top.into());
                    }
                    image
                };
                atlas.pixels().map(|(color, glow)| (upright(color), glow.map(upright)))
            }
            ImageData::Encoded { color, glow, transparent, orientation } => {
                let mut color = DynamicImage::from(decode(&self.path, color)?);
                color.apply_orientation(*orientation);
                let mut color = color.into_rgba8();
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

fn unreadable(path: &str, file: &File, error: impl std::fmt::Display) -> String {
    match other_format(&file.bytes, &["png", "jpg"]) {
        Some(found) => format!("{path}: {found}; use PNG or JPEG"),
        None => format!("{path}: not a whole PNG or JPEG image: {error}"),
    }
}

/// The width and height as they are stored, before any [`orientation`].
pub(crate) fn size(path: &str, file: &File) -> Result<[u32; 2], String> {
    let (width, height) =
        reader(file).and_then(ImageReader::into_dimensions).map_err(|error| unreadable(path, file, error))?;
    if width.max(height) > MAX_IMAGE_PX {
        return Err(format!(
            "{path}: it is {width}×{height}; an image's sides are at most {MAX_IMAGE_PX}, so split it"
        ));
    }
    Ok([width, height])
}

/// How a JPEG's Exif data says to turn it. A camera stores its pixels as the sensor lay, and viewers turn them upright.
pub(crate) fn orientation(file: &File) -> Orientation {
    let stated = || reader(file).ok()?.into_decoder().ok()?.orientation().ok();
    file.bytes.starts_with(JPEG_START).then(stated).flatten().unwrap_or(Orientation::NoTransforms)
}

pub(crate) fn turned_size([width, height]: [u32; 2], orientation: Orientation) -> [u32; 2] {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let is_sideways = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    if is_sideways { [height, width] } else { [width, height] }
}

pub(crate) fn decode(path: &str, file: &File) -> Result<RgbaImage, String> {
    size(path, file)?;
    if is_cut_short_jpeg(&file.bytes) {
        return Err(unreadable(path, file, "it is cut short"));
    }
    Ok(reader(file).and_then(ImageReader::decode).map_err(|error| unreadable(path, file, error))?.into_rgba8())
}

/// The decoder would paint the missing part grey, and report nothing.
fn is_cut_short_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let Some(mut rest) = bytes.strip_prefix(JPEG_START) else { return false };
    // The segments before the pixels are skipped, because one may hold a thumbnail with an end marker of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
