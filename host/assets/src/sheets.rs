//! Sprite sheets, as Aseprite exports them: hash or array form, trimmed or not, with tags as clips.
//! Texture packers write the same format, without tags or durations.

use crate::{Assets, files};
use hotsplice_api::{Clip, ClipAt, Frame, ImageId, Vec2, rect, vec2};
use serde::{Deserialize, Deserializer, de};
use std::{collections::BTreeMap, fmt};

/// The most frames in all of a sheet's clips, counting their repeats.
const MAX_CLIP_FRAMES: usize = 1 << 18;
/// For a frame without a duration. It is what Aseprite gives a new frame.
const DEFAULT_FRAME_MILLIS: u16 = 100;
/// A pivot that lies more frame sizes away than this was meant as pixels.
const MAX_PIVOT: f32 = 4.0;

pub struct Sheet {
    /// The path of the sheet's image.
    pub image: String,
    /// The clips, by tag. The clip named "" is every frame in order.
    pub clips: BTreeMap<String, SheetClip>,
    /// A mistake that leaves the sheet usable, though perhaps not as its artist meant it.
    pub(crate) warning: Option<String>,
}

pub struct SheetClip {
    /// Each frame, and the millisecond at which it ends.
    frames: Vec<(Frame, u32)>,
    looping: bool,
}

impl SheetClip {
    pub fn describe(&self) -> Clip {
        Clip {
            frames: self.frames.len() as u32,
            secs: self.millis() as f32 / 1000.0,
            looping: self.looping,
            _non_exhaustive: (),
        }
    }

    pub fn frame(&self, at: ClipAt) -> Frame {
        let index = match at {
            ClipAt::Frame(index) => index as usize,
            ClipAt::Secs(secs) => {
                // Rounded, so that six ticks are 100 ms and not a hair less.
                let millis = (f64::from(secs) * 1000.0).round() as u64;
                let millis = if self.looping { millis % u64::from(self.millis()) } else { millis };
                self.frames.partition_point(|&(_, end)| u64::from(end) <= millis)
            }
        };
        self.frames[index.min(self.frames.len() - 1)].0
    }

    fn millis(&self) -> u32 {
        self.frames.last().map_or(1, |&(_, end)| end)
    }
}

#[derive(Deserialize)]
struct Export {
    #[serde(deserialize_with = "frames_in_order")]
    frames: Vec<serde_json::Value>,
    #[serde(default)]
    meta: Meta,
}

/// Reads an array, or the values of an object. The object's keys may repeat, as they do when the export's file name
/// format has no frame number, so it cannot be read as a map.
fn frames_in_order<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<serde_json::Value>, D::Error> {
    struct Frames;

    impl<'de> de::Visitor<'de> for Frames {
        type Value = Vec<serde_json::Value>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("an array or an object of frames")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| items.next_element().transpose()).collect()
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| members.next_entry().transpose());
            entries.map(|entry| entry.map(|(de::IgnoredAny, frame)| frame)).collect()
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

#[derive(Deserialize, PartialEq)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
    repeat: Option<serde_json::Value>,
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
    let origins = export.meta.slices.iter().find(|slice| slice.name == "origin").map_or(&[][..], |slice| &slice.keys);
    let mut frames = Vec::new();
    for (index, cel) in export.frames.into_iter().enumerate() {
        let cel = Cel::deserialize(cel).map_err(|error| format!("{path}: frame {index}: {error}"))?;
        let Region { x, y, w, h } = cel.frame;
        if cel.rotated {
            return Err(format!("{path}: frame {index} is rotated in the sheet; export without rotation"));
        }
        if x < 0 || y < 0 || x as u32 + u32::from(w) > size[0] || y as u32 + u32::from(h) > size[1] {
            return Err(format!("{path}: frame {index} lies outside {image}, which is {}×{}", size[0], size[1]));
        }
        let slice = origins.iter().rfind(|key| key.frame <= index).or(origins.first());
        let origin = match (slice, cel.pivot.or(cel.anchor)) {
            (Some(key), _) => corner(key.bounds) + corner(key.pivot),
            (None, Some(pivot)) if pivot.x.abs().max(pivot.y.abs()) > MAX_PIVOT => {
                return Err(format!("{path}: frame {index}: its pivot must be a fraction of its size, such as 0.5"));
            }
            (None, Some(pivot)) => vec2(pivot.x * f32::from(cel.source_size.w), pivot.y * f32::from(cel.source_size.h)),
            (None, None) => vec2(f32::from(cel.source_size.w / 2), cel.source_size.h.into()),
        };
        let area = rect(0.0, 0.0, w.into(), h.into()).moved(corner(cel.sprite_source_size) - origin);
        let frame = Frame { image: ImageId::of(&image), source: [x as u16, y as u16, w, h], area };
        frames.push((frame, cel.duration.unwrap_or(DEFAULT_FRAME_MILLIS)));
    }
    if frames.is_empty() {
        return Err(format!("{path}: the sheet has no frames"));
    }
    let all = Tag { name: String::new(), from: 0, to: frames.len() - 1, direction: String::new(), repeat: None };
    let (mut clips, mut room) = (BTreeMap::new(), MAX_CLIP_FRAMES);
    for tag in export.meta.frame_tags.iter().chain([&all]) {
        let clip = clip(path, tag, &frames, room)?;
        room -= clip.frames.len();
        clips.insert(tag.name.clone(), clip);
    }
    let warning = repeated_tag(&export.meta.frame_tags).or_else(|| {
        let Area { w, h, .. } = export.meta.size.filter(|stated| [stated.w, stated.h].map(u32::from) != size)?;
        Some(format!(
            "it was exported for an image of {w}×{h}, but {image} is {}×{}; export both again",
            size[0], size[1]
        ))
    });
    Ok(Sheet { clips, image, warning: warning.map(|cause| format!("{path}: {cause}")) })
}

/// Aseprite allows two tags to share a name, but a game asks for a clip by its name.
fn repeated_tag(tags: &[Tag]) -> Option<String> {
    let mut seen = BTreeMap::new();
    tags.iter().find_map(|tag| {
        let earlier: &Tag = seen.insert(&tag.name, tag).filter(|earlier| *earlier != tag)?;
        Some(format!(
            "two tags are named `{}`, at frames {} to {} and {} to {}; the last one is used, so rename the other",
            tag.name, earlier.from, earlier.to, tag.from, tag.to
        ))
    })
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

/// Makes a clip, which may have at most `room` frames.
fn clip(path: &str, tag: &Tag, frames: &[(Frame, u16)], room: usize) -> Result<SheetClip, String> {
    let mut order: Vec<_> = frames.get(tag.from..=tag.to).unwrap_or_default().iter().collect();
    if order.is_empty() {
        let (name, count) = (&tag.name, frames.len());
        return Err(format!("{path}: the tag `{name}` names frames {} to {}, and there are {count}", tag.from, tag.to));
    }
    let direction = tag.direction.trim().to_lowercase();
    if !matches!(direction.as_str(), "" | "forward" | "reverse" | "pingpong" | "pingpong_reverse") {
        let (name, known) = (&tag.name, "forward, reverse, pingpong or pingpong_reverse");
        return Err(format!("{path}: the tag `{name}` has the direction `{}`; use {known}", tag.direction));
    }
    if direction.ends_with("reverse") {
        order.reverse();
    }
    let repeats = tag.repeat.as_ref().map_or(Ok(0), |count| {
        let wrong = || format!("{path}: the tag `{}` has the repeat {count}; use a whole number", tag.name);
        count.as_u64().or_else(|| count.as_str()?.parse().ok()).ok_or_else(wrong)
    });
    let repeats = repeats?.min(MAX_CLIP_FRAMES as u64 + 1) as usize;
    let mut length = order.len() * repeats.max(1);
    if direction.starts_with("pingpong") && order.len() > 1 {
        // Each way counts as one repeat, and the frames at the turns show once.
        length = if repeats == 0 { 2 * (order.len() - 1) } else { (order.len() - 1) * repeats + 1 };
        order.extend(order[1..order.len() - 1].iter().rev().copied().collect::<Vec<_>>());
    }
    if length > room {
        let name = &tag.name;
        return Err(format!("{path}: at the tag `{name}` its clips pass the limit of {MAX_CLIP_FRAMES} frames in all"));
    }
    let mut end = 0_u32;
    let timed = order.into_iter().cycle().take(length).map(|&(frame, millis)| {
        end = end.saturating_add(millis.max(1).into());
        (frame, end)
    });
    Ok(SheetClip { frames: timed.collect(), looping: repeats == 0 })
}
