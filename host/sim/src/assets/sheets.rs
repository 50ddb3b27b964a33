//! Sprite sheets, as Aseprite exports them: hash or array form, trimmed or not, with tags as clips.

use hotsplice_api::{Clip, ClipAt, Frame, ImageId, Vec2, rect, vec2};
use serde::Deserialize;
use std::collections::BTreeMap;

/// In all of a sheet's clips, with their repeats.
const MAX_CLIP_FRAMES: usize = 1 << 18;

pub struct Sheet {
    /// The path of its image.
    pub image: String,
    /// By tag. The clip named "" is every frame in order.
    pub clips: BTreeMap<String, SheetClip>,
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
    frames: serde_json::Value,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    #[serde(default)]
    frame_tags: Vec<Tag>,
    #[serde(default)]
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cel {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Area,
    source_size: Area,
    duration: u16,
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

/// `size_of` gives the size of the image at a path.
pub fn parse(path: &str, text: &str, size_of: &dyn Fn(&str) -> Option<[u32; 2]>) -> Result<Sheet, String> {
    let export: Export = serde_json::from_str(text).map_err(|error| format!("{path}:{}: {error}", error.line()))?;
    let (image, size) = find_image(path, export.meta.image.as_deref(), size_of)?;
    let cels = match export.frames {
        serde_json::Value::Array(cels) => cels,
        serde_json::Value::Object(cels) => cels.into_values().collect(),
        _ => Vec::new(),
    };
    let origins = export.meta.slices.iter().find(|slice| slice.name == "origin").map_or(&[][..], |slice| &slice.keys);
    let mut frames = Vec::new();
    for (index, cel) in cels.into_iter().enumerate() {
        let cel = Cel::deserialize(cel).map_err(|error| format!("{path}: frame {index}: {error}"))?;
        let Area { x, y, w, h } = cel.frame;
        if cel.rotated {
            return Err(format!("{path}: frame {index} is rotated in the sheet; export without rotation"));
        }
        if x < 0 || y < 0 || x as u32 + u32::from(w) > size[0] || y as u32 + u32::from(h) > size[1] {
            return Err(format!("{path}: frame {index} lies outside {image}, which is {}×{}", size[0], size[1]));
        }
        let origin = match origins.iter().rfind(|key| key.frame <= index).or(origins.first()) {
            Some(key) => corner(key.bounds) + corner(key.pivot),
            None => vec2(f32::from(cel.source_size.w / 2), cel.source_size.h.into()),
        };
        let area = rect(0.0, 0.0, w.into(), h.into()).moved(corner(cel.sprite_source_size) - origin);
        frames.push((Frame { image: ImageId::of(&image), source: [x as u16, y as u16, w, h], area }, cel.duration));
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
    Ok(Sheet { clips, image })
}

fn corner(area: Area) -> Vec2 {
    vec2(area.x.into(), area.y.into())
}

/// Aseprite may write the image's path as it was on the artist's machine, so its bare name is tried too.
fn find_image(
    path: &str,
    written: Option<&str>,
    size_of: &dyn Fn(&str) -> Option<[u32; 2]>,
) -> Result<(String, [u32; 2]), String> {
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let twin = format!("{}.png", path.rsplit_once('.').map_or(path, |(stem, _)| stem));
    let written = written.unwrap_or_default().replace('\\', "/");
    let name = written.rsplit('/').next().unwrap_or_default();
    [format!("{folder}{written}"), format!("{folder}{name}"), twin.clone()]
        .into_iter()
        .find_map(|image| size_of(&image).map(|size| (image, size)))
        .ok_or_else(|| {
            format!("{path}: its image `{}` is missing or broken", if name.is_empty() { &twin } else { name })
        })
}

/// It may have `room` frames.
fn clip(path: &str, tag: &Tag, frames: &[(Frame, u16)], room: usize) -> Result<SheetClip, String> {
    let mut order: Vec<_> = frames.get(tag.from..=tag.to).unwrap_or_default().iter().collect();
    if order.is_empty() {
        let (name, count) = (&tag.name, frames.len());
        return Err(format!("{path}: the tag `{name}` names frames {} to {}, and there are {count}", tag.from, tag.to));
    }
    if tag.direction.ends_with("reverse") {
        order.reverse();
    }
    let repeats = tag.repeat.as_ref().and_then(|count| count.as_u64().or_else(|| count.as_str()?.parse().ok()));
    let repeats = repeats.unwrap_or(0).min(MAX_CLIP_FRAMES as u64 + 1) as usize;
    let mut length = order.len() * repeats.max(1);
    if tag.direction.starts_with("pingpong") && order.len() > 1 {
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
