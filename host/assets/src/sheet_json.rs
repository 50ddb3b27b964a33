//! Sheets in JSON, as Aseprite exports them: hash or array form, trimmed or not, with tags as clips.
//! Texture packers write the same format, without tags or durations, and may turn frames to fit them in.

use crate::images::{Image, ImageData};
use crate::sheets::{MAX_CLIP_FRAMES, Sheet, SheetClip, SheetFrame, Slices, Tag};
use crate::{Assets, files, shelves};
use hotsplice_api::{Frame, ImageId, Vec2, rect, vec2};
use serde::{Deserialize, Deserializer, de};
use std::{collections::BTreeMap, fmt, sync::Arc};

/// For a frame without a duration. It is what Aseprite gives a new frame.
const DEFAULT_FRAME_MILLIS: u16 = 100;
/// A pivot that lies more frame sizes away than this was meant as pixels.
const MAX_PIVOT: f32 = 4.0;

/// A frame, with its key if the frames are an object.
type NamedFrame = (Option<String>, serde_json::Value);

#[derive(Deserialize)]
struct Export {
    #[serde(deserialize_with = "frames_in_order")]
    frames: Vec<NamedFrame>,
    #[serde(default)]
    meta: Meta,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
}

/// Reads an array, or the values of an object. The object's keys may repeat, as they do when the export's file name
/// format has no frame number, so it cannot be read as a map.
fn frames_in_order<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<NamedFrame>, D::Error> {
    struct Frames;

    impl<'de> de::Visitor<'de> for Frames {
        type Value = Vec<NamedFrame>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("an array or an object of frames")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| items.next_element().transpose()).map(|frame| Ok((None, frame?))).collect()
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| members.next_entry().transpose());
            entries.map(|entry| entry.map(|(name, frame)| (Some(name), frame))).collect()
        }
    }

    source.deserialize_any(Frames)
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    size: Option<Area>,
    #[serde(default)]
    frame_tags: Vec<Tag>,
    #[serde(default)]
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cel {
    filename: Option<String>,
    frame: Region,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Area,
    source_size: Area,
    duration: Option<u16>,
    /// A texture packer's origin, as a fraction of `source_size`. PixiJS calls it `anchor`.
    pivot: Option<Fraction>,
    anchor: Option<Fraction>,
}

#[derive(Deserialize)]
struct Fraction {
    x: f32,
    y: f32,
}

/// Where a frame is in the image.
#[derive(Deserialize)]
struct Region {
    #[serde(default)]
    x: i16,
    #[serde(default)]
    y: i16,
    w: u16,
    h: u16,
}

#[derive(Deserialize, Default, Clone, Copy)]
#[serde(default)]
struct Area {
    x: i16,
    y: i16,
    w: u16,
    h: u16,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    frame: usize,
    bounds: Area,
    #[serde(default)]
    pivot: Area,
}

/// `assets` must already hold the images.
pub fn parse(path: &str, text: &str, assets: &Assets) -> Result<Sheet, String> {
    let export: Export = serde_json::from_str(text).map_err(|error| {
        let hint = if error.is_data() { "; a sheet must be in the format of Aseprite's JSON export" } else { "" };
        format!("{path}:{}: {error}{hint}", error.line())
    })?;
    let (image, size) = find_image(path, export.meta.image.as_deref(), assets)?;
    let mut slices = Slices::default();
    for (slice, key) in export.meta.slices.iter().flat_map(|slice| slice.keys.iter().map(move |key| (slice, key))) {
        let area = rect(0.0, 0.0, key.bounds.w.into(), key.bounds.h.into()).moved(corner(key.bounds));
        slices.add(&slice.name, key.frame, area, corner(key.pivot));
    }
    let (mut frames, mut turned, mut names) = (Vec::new(), Vec::new(), BTreeMap::new());
    let mut numbers = Vec::new();
    for (index, (key, cel)) in export.frames.into_iter().enumerate() {
        let cel = Cel::deserialize(cel).map_err(|error| format!("{path}: frame {index}: {error}"))?;
        let Region { x, y, w, h } = cel.frame;
        let [across, down] = if cel.rotated { [h, w] } else { [w, h] }.map(u32::from);
        if x < 0 || y < 0 || x as u32 + across > size[0] || y as u32 + down > size[1] {
            return Err(format!("{path}: frame {index} lies outside {image}, which is {}×{}", size[0], size[1]));
        }
        let origin = match (slices.origin(index), cel.pivot.or(cel.anchor)) {
            (Some(origin), _) => origin,
            (None, Some(pivot)) if pivot.x.abs().max(pivot.y.abs()) > MAX_PIVOT => {
                return Err(format!("{path}: frame {index}: its pivot must be a fraction of its size, such as 0.5"));
            }
            (None, Some(pivot)) => vec2(pivot.x * f32::from(cel.source_size.w), pivot.y * f32::from(cel.source_size.h)),
            (None, None) => vec2(f32::from(cel.source_size.w / 2), cel.source_size.h.into()),
        };
        // Aseprite counts its Inner Padding, which is the same on each side, as a part of the frame.
        let padding = match [w.checked_sub(cel.sprite_source_size.w), h.checked_sub(cel.sprite_source_size.h)] {
            [Some(across), Some(down)] if across == down && across % 2 == 0 && cel.sprite_source_size.w > 0 => {
                across / 2
            }
            _ => 0,
        };
        let (x, y, w, h) = (x as u16 + padding, y as u16 + padding, w - 2 * padding, h - 2 * padding);
        let area = rect(0.0, 0.0, w.into(), h.into()).moved(corner(cel.sprite_source_size) - origin);
        let picture = Frame { image: ImageId::of(&image), source: [x, y, w, h], area };
        frames.push(SheetFrame { picture, origin, millis: cel.duration.unwrap_or(DEFAULT_FRAME_MILLIS) });
        turned.extend(cel.rotated.then_some(index));
        let name = key.or(cel.filename);
        numbers.extend(name.as_deref().and_then(frame_number));
        // Aseprite makes its frames' names up, and a texture packer takes those of its files.
        names.extend(name.filter(|_| cel.duration.is_none()).map(|name| (name, index)));
    }
    if !export.meta.frame_tags.is_empty() && numbers.len() == frames.len() {
        check_numbering(&numbers).map_err(|cause| format!("{path}: {cause}"))?;
    }
    let own_images = upright_image(path, &image, &mut frames, &turned, assets)?.into_iter().collect();
    let mut sheet = Sheet { own_images, ..Sheet::new(path, frames, &export.meta.frame_tags, slices)? };
    add_named_clips(&mut sheet, &names, &export.animations).map_err(|cause| format!("{path}: {cause}"))?;
    let other_size =
        export.meta.size.filter(|stated| [stated.w, stated.h].map(u32::from) != size).map(|Area { w, h, .. }| {
            format!(
                "{path}: it was exported for an image of {w}×{h}, but {image} is {}×{}; export both again",
                size[0], size[1]
            )
        });
    Ok(Sheet { warning: sheet.warning.take().or(other_size), image, ..sheet })
}

/// The number in a name that Aseprite has made up, as in `walk 12.aseprite`.
fn frame_number(name: &str) -> Option<usize> {
    name.strip_suffix(".aseprite").or(name.strip_suffix(".ase"))?.rsplit_once(' ')?.1.parse().ok()
}

/// Tags count the frames of the Aseprite file, so they fit only an export that has each of them once.
fn check_numbering(numbers: &[usize]) -> Result<(), String> {
    match numbers.windows(2).find(|pair| pair[1] > pair[0] + 1) {
        Some(&[before, _]) => {
            Err(format!("it lacks frame {}, so its tags are wrong; export it without Ignore Empty", before + 1))
        }
        _ => Ok(()),
    }
}

/// Makes a clip of each of PixiJS's animations, and one of each frame that has a name. A tag of that name comes first.
fn add_named_clips(
    sheet: &mut Sheet,
    frames: &BTreeMap<String, usize>,
    animations: &BTreeMap<String, Vec<String>>,
) -> Result<(), String> {
    if animations.values().map(Vec::len).sum::<usize>() > MAX_CLIP_FRAMES {
        return Err(format!("its animations pass the limit of {MAX_CLIP_FRAMES} frames in all"));
    }
    let singles = frames.keys().map(|name| (name, std::slice::from_ref(name)));
    for (name, order) in animations.iter().map(|(name, order)| (name, &order[..])).chain(singles) {
        let index = |frame: &String| frames.get(frame).ok_or(format!("the animation `{name}` has no frame `{frame}`"));
        let order = order.iter().map(index).collect::<Result<Vec<_>, _>>()?;
        if !order.is_empty() && !sheet.clips.contains_key(name) {
            sheet.clips.insert(name.clone(), SheetClip::new(order.into_iter().copied(), &sheet.frames, true));
        }
    }
    Ok(())
}

/// Moves the `turned` frames to an image of their own, in which they are upright.
fn upright_image(
    path: &str,
    image: &str,
    frames: &mut [SheetFrame],
    turned: &[usize],
    assets: &Assets,
) -> Result<Option<(ImageId, Arc<Image>)>, String> {
    let Some(atlas) = assets.images.get(&ImageId::of(image)).filter(|_| !turned.is_empty()) else { return Ok(None) };
    let sources: Vec<[u32; 4]> = turned.iter().map(|&index| frames[index].picture.source.map(u32::from)).collect();
    let packed = shelves::pack(sources.iter().map(|&[_, _, w, h]| [w, h]));
    let (places, size) =
        packed.ok_or(format!("{path}: its rotated frames do not fit in one image; split the atlas"))?;
    let id = ImageId::of(&format!("{path}#upright"));
    for (&index, &[x, y]) in turned.iter().zip(&places) {
        let Frame { image, source, .. } = &mut frames[index].picture;
        (*image, source[0], source[1]) = (id, x as u16, y as u16);
    }
    let source = ImageData::Upright { atlas: atlas.clone(), frames: sources.into_iter().zip(places).collect() };
    let revision = atlas.revision ^ assets.revision(path).rotate_left(1);
    Ok(Some((id, Arc::new(Image { path: image.to_owned(), size, revision, source }))))
}

fn corner(area: Area) -> Vec2 {
    vec2(area.x.into(), area.y.into())
}

/// The path and the size of a sheet's image. Aseprite may write the path as it was on the artist's machine, so the bare
/// name is tried next, and then the sheet's own name. A broken image is reported, and never passed over for the next.
fn find_image(path: &str, written: Option<&str>, assets: &Assets) -> Result<(String, [u32; 2]), String> {
    let twin = format!("{}.png", path.rsplit_once('.').map_or(path, |(stem, _)| stem));
    let written = written.unwrap_or_default().replace('\\', "/");
    let name = written.rsplit('/').next().unwrap_or_default();
    let is_absolute = written.starts_with('/') || written.contains(':');
    let stated = if written.is_empty() { Some(twin.clone()) } else { files::beside(path, &written) };
    let stated = stated.filter(|_| !is_absolute).unwrap_or_else(|| written.clone());
    let mut candidates = [Some(stated.clone()), files::beside(path, name), Some(twin)].into_iter().flatten();
    let is_there = |image: &String| assets.files.contains_key(image) || assets.problems.contains_key(image);
    let image = candidates.find(is_there).unwrap_or(stated);
    match assets.image(ImageId::of(&image)) {
        Some(found) => Ok((image, found.size)),
        None => Err(format!("{path}: its image cannot be used: {}", assets.absence(&image, "an image"))),
    }
}
