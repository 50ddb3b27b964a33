//! A sprite sheet: frames, the clips that its tags make of them, and named slices.

use crate::Image;
use hotsplice_api::{Clip, ClipAt, Frame, ImageId, Rect, Vec2};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

/// The most frames in all of a sheet's clips, counting their repeats.
pub(crate) const MAX_CLIP_FRAMES: usize = 1 << 18;

pub struct Sheet {
    /// The path of the sheet's image.
    pub image: String,
    /// The clips, by tag. The clip named "" is every frame in order.
    pub clips: BTreeMap<String, SheetClip>,
    pub slices: Slices,
    /// The images that were made for this sheet, and are no files.
    pub(crate) own_images: Vec<(ImageId, Arc<Image>)>,
    /// A mistake that leaves the sheet usable, though perhaps not as its artist meant it.
    pub(crate) warning: Option<String>,
    pub(crate) frames: Vec<SheetFrame>,
}

#[derive(Clone, Copy)]
pub(crate) struct SheetFrame {
    pub picture: Frame,
    /// In the untrimmed frame.
    pub origin: Vec2,
    pub millis: u16,
}

pub struct SheetClip {
    /// Each frame, the millisecond at which it ends, and its index in the sheet.
    frames: Vec<(Frame, u32, usize)>,
    looping: bool,
}

/// By name: each frame at which the slice changes, with its area and its pivot within that area.
#[derive(Default)]
pub struct Slices(BTreeMap<String, Vec<(usize, Rect, Vec2)>>);

#[derive(Deserialize, PartialEq)]
pub(crate) struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: String,
    pub repeat: Option<serde_json::Value>,
}

impl Sheet {
    /// A sheet that has no image yet.
    pub(crate) fn new(path: &str, frames: Vec<SheetFrame>, tags: &[Tag], slices: Slices) -> Result<Sheet, String> {
        let last = frames.len().checked_sub(1).ok_or_else(|| format!("{path}: the sheet has no frames"))?;
        let all = Tag { name: String::new(), from: 0, to: last, direction: String::new(), repeat: None };
        let (mut clips, mut room) = (BTreeMap::new(), MAX_CLIP_FRAMES);
        for tag in tags.iter().chain([&all]) {
            let clip = clip(path, tag, &frames, room)?;
            room -= clip.frames.len();
            clips.insert(tag.name.clone(), clip);
        }
        let warning = repeated_tag(tags).map(|cause| format!("{path}: {cause}"));
        Ok(Sheet { image: String::new(), clips, slices, own_images: Vec::new(), warning, frames })
    }

    /// A slice's area at a moment of one of this sheet's clips, measured from that frame's origin.
    pub fn slice(&self, name: &str, clip: &SheetClip, at: ClipAt) -> Option<Rect> {
        let index = clip.entry(at).2;
        let (_, area, _) = self.slices.0.get(name)?.iter().rfind(|(from, ..)| *from <= index)?;
        // Aseprite hides a slice in a frame by giving it no size.
        Some(area.moved(-self.frames[index].origin)).filter(|_| area.size().x > 0.0 && area.size().y > 0.0)
    }
}

impl Slices {
    pub(crate) fn add(&mut self, name: &str, from_frame: usize, area: Rect, pivot: Vec2) {
        self.0.entry(name.to_owned()).or_default().push((from_frame, area, pivot));
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The pivot of the slice named `origin` in a frame.
    pub(crate) fn origin(&self, frame: usize) -> Option<Vec2> {
        let keys = self.0.get("origin")?;
        keys.iter().rfind(|(from, ..)| *from <= frame).or(keys.first()).map(|(_, area, pivot)| area.min + *pivot)
    }
}

impl SheetClip {
    /// `order` is indices into `frames`, and must not be empty.
    pub(crate) fn new(order: impl Iterator<Item = usize>, frames: &[SheetFrame], looping: bool) -> SheetClip {
        let mut end = 0_u32;
        let timed = order.map(|index| {
            end = end.saturating_add(frames[index].millis.max(1).into());
            (frames[index].picture, end, index)
        });
        SheetClip { frames: timed.collect(), looping }
    }

    pub fn describe(&self) -> Clip {
        Clip {
            frames: self.frames.len() as u32,
            secs: self.millis() as f32 / 1000.0,
            looping: self.looping,
            _non_exhaustive: (),
        }
    }

    pub fn frame(&self, at: ClipAt) -> Frame {
        self.entry(at).0
    }

    fn entry(&self, at: ClipAt) -> (Frame, u32, usize) {
        let index = match at {
            ClipAt::Frame(index) => index as usize,
            ClipAt::Secs(secs) => {
                // Rounded, so that six ticks are 100 ms and not a hair less.
                let millis = (f64::from(secs) * 1000.0).round() as u64;
                let millis = if self.looping { millis % u64::from(self.millis()) } else { millis };
                self.frames.partition_point(|&(_, end, _)| u64::from(end) <= millis)
            }
        };
        self.frames[index.min(self.frames.len() - 1)]
    }

    fn millis(&self) -> u32 {
        self.frames.last().map_or(1, |&(_, end, _)| end)
    }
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

/// Makes a clip, which may have at most `room` frames.
fn clip(path: &str, tag: &Tag, frames: &[SheetFrame], room: usize) -> Result<SheetClip, String> {
    let mut order: Vec<_> = (tag.from..=tag.to).take_while(|_| tag.to < frames.len()).collect();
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
    Ok(SheetClip::new(order.into_iter().cycle().take(length), frames, repeats == 0))
}
