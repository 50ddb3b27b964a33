//! Aseprite's own files, as sheets. The layers that show are flattened, and one named `glow` is the glow map.

mod chunks;

use crate::images::{Image, ImageData};
use crate::sheets::{Sheet, SheetFrame, Slices};
use crate::{File, MAX_IMAGE_PX, shelves};
use asefile::AsepriteFile;
use chunks::Document;
use hotsplice_api::{Frame, ImageId, rect, vec2};
use image::{RgbaImage, imageops};
use std::{panic, sync::Arc};

const GLOW_LAYER: &str = "glow";

pub fn is_aseprite(path: &str) -> bool {
    matches!(crate::files::extension(path).as_str(), "aseprite" | "ase")
}

/// The sheet's images are its packed frames, and under the file's own path its whole first frame.
pub fn parse(path: &str, file: &File) -> Result<Sheet, String> {
    let in_file = |cause: String| format!("{path}: {cause}");
    let document = Document::read(&file.bytes).map_err(in_file)?;
    let is_glow = |name: &str| name.eq_ignore_ascii_case(GLOW_LAYER);
    let (sprite, colors) = flatten(&document.for_decoder(|name| !is_glow(name))).map_err(in_file)?;
    let has_glow = document.layer_names().iter().any(|name| is_glow(name));
    let glows = has_glow.then(|| flatten(&document.for_decoder(is_glow))).transpose().map_err(in_file)?.map(|it| it.1);

    let pictures_of = |index: usize| [Some(&colors[index]), glows.as_ref().map(|glows| &glows[index])];
    let trimmed: Vec<_> =
        (0..colors.len()).map(|index| painted_area(pictures_of(index).into_iter().flatten())).collect();
    let too_large = || in_file(format!("its frames do not fit in {MAX_IMAGE_PX}×{MAX_IMAGE_PX} pixels; split it"));
    let (places, size) = shelves::pack(trimmed.iter().map(|&[_, _, w, h]| [w, h])).ok_or_else(too_large)?;
    let (width, height) = colors[0].dimensions();
    if width.max(height) > MAX_IMAGE_PX {
        return Err(too_large());
    }
    let packed = |pictures: &Vec<RgbaImage>| {
        let mut atlas = RgbaImage::new(size[0], size[1]);
        for ((picture, &[x, y, w, h]), &[left, top]) in pictures.iter().zip(&trimmed).zip(&places) {
            imageops::replace(&mut atlas, &*imageops::crop_imm(picture, x, y, w, h), left.into(), top.into());
        }
        atlas
    };
    let image = |color: RgbaImage, glow| {
        let size = [color.width(), color.height()];
        Arc::new(Image { path: path.to_owned(), size, revision: file.revision, source: ImageData::Pixels(color, glow) })
    };
    let atlas = ImageId::of(&format!("{path}#frames"));
    let images = vec![
        (atlas, image(packed(&colors), glows.as_ref().map(packed))),
        (ImageId::of(path), image(colors[0].clone(), glows.as_ref().map(|glows| glows[0].clone()))),
    ];

    let slices = slices(&sprite);
    let frame = |(index, (&[x, y, w, h], &[left, top])): (usize, (&[u32; 4], &[u32; 2]))| {
        let origin = slices.origin(index).unwrap_or(vec2((width / 2) as f32, height as f32));
        let area = rect(x as f32, y as f32, w as f32, h as f32).moved(-origin);
        let picture = Frame { image: atlas, source: [left, top, w, h].map(|it| it as u16), area };
        SheetFrame { picture, origin, millis: sprite.frame(index as u32).duration() as u16 }
    };
    let frames = trimmed.iter().zip(&places).enumerate().map(frame).collect();
    let sheet = Sheet::new(path, frames, &document.tags().map_err(in_file)?, slices)?;
    Ok(Sheet { image: path.to_owned(), own_images: images, ..sheet })
}

/// The picture of each frame. The decoder panics on some mistakes that it does not check for.
fn flatten(file: &[u8]) -> Result<(AsepriteFile, Vec<RgbaImage>), String> {
    let decode = || {
        let sprite = AsepriteFile::read(file).map_err(|error| format!("it cannot be read: {error}"))?;
        let picture = |index| {
            let picture = sprite.frame(index).image();
            RgbaImage::from_raw(picture.width(), picture.height(), picture.into_raw()).unwrap_or_default()
        };
        let pictures = (0..sprite.num_frames()).map(picture).collect();
        Ok((sprite, pictures))
    };
    panic::catch_unwind(decode).unwrap_or_else(|_| Err("it is damaged".to_owned()))
}

/// The x, y, width and height of all that is painted in any of the pictures. If nothing is, it is one pixel.
fn painted_area<'a>(pictures: impl Iterator<Item = &'a RgbaImage>) -> [u32; 4] {
    let painted = pictures.flat_map(RgbaImage::enumerate_pixels).filter(|(.., pixel)| pixel[3] > 0);
    let corners = painted.map(|(x, y, _)| [x, y, x, y]);
    let union = corners.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = union.unwrap_or_default();
    [left, top, right - left + 1, bottom - top + 1]
}

fn slices(sprite: &AsepriteFile) -> Slices {
    let mut slices = Slices::default();
    for slice in sprite.slices() {
        for key in &slice.keys {
            let area = rect(key.origin.0 as f32, key.origin.1 as f32, key.size.0 as f32, key.size.1 as f32);
            let (x, y) = key.pivot.unwrap_or_default();
            slices.add(&slice.name, key.from_frame as usize, area, vec2(x as f32, y as f32));
        }
    }
    slices
}
