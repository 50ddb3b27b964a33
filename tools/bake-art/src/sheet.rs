//! Packs clips into a sprite sheet: a colour PNG, a glow PNG, and JSON in Aseprite's export format.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::canvas::Canvas;

/// Rows wrap at this width, so that the sheet packs well into the engine's atlas.
const ROW_PX: i32 = 768;
/// A frame wider than this is trimmed, as the parts of one large machine differ too much to share a size.
const TRIM_ABOVE_PX: i32 = 256;
/// Frames that together cover more than this would not fit a page of the atlas, so they are trimmed too.
const TRIM_ABOVE_AREA_PX: usize = 768 * 1700;
/// Keeps a filtered sample at a frame's edge from reading its neighbour.
const GAP_PX: i32 = 1;

pub struct Sheet {
    /// The point of every frame that is drawn at the sprite's position, from the frame's top left.
    pub origin: [i32; 2],
    pub clips: Vec<Clip>,
}

pub struct Clip {
    pub name: String,
    /// Plays once instead of looping.
    pub once: bool,
    pub frames: Vec<Frame>,
}

pub struct Frame {
    pub picture: Canvas,
    pub duration_ms: u32,
}

impl Clip {
    /// A clip of `count` equally long frames, each drawn by `draw` from its number.
    pub fn drawn(name: &str, once: bool, count: i32, duration_ms: u32, draw: impl Fn(i32) -> Canvas) -> Self {
        let frames = (0..count).map(|frame| Frame { picture: draw(frame), duration_ms }).collect();
        Self { name: name.to_owned(), once, frames }
    }
}

impl Sheet {
    /// Crops all frames to the one rectangle that holds the origin and every drawn pixel.
    pub fn cropped(mut self) -> Self {
        let ([mut left, mut top], [mut right, mut bottom]) = (self.origin, self.origin);
        for Frame { picture, .. } in self.clips.iter().flat_map(|clip| &clip.frames) {
            for i in (0..picture.colour.len()).filter(|&i| picture.colour[i][3] > 0 || picture.glow[i][3] > 0) {
                let (x, y) = (i as i32 % picture.width, i as i32 / picture.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
            }
        }
        for frame in self.clips.iter_mut().flat_map(|clip| &mut clip.frames) {
            let mut picture = Canvas::new(right - left, bottom - top);
            picture.blit(&frame.picture, -left, -top);
            frame.picture = picture;
        }
        self.origin = [self.origin[0] - left, self.origin[1] - top];
        self
    }

    /// Writes `NAME.png`, `NAME.glow.png` and `NAME.json` into `folder`.
    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        let first = &self.clips.iter().flat_map(|clip| &clip.frames).next().context("the sheet has no clips")?.picture;
        let area_px: usize =
            self.clips.iter().flat_map(|clip| &clip.frames).map(|frame| frame.picture.colour.len()).sum();
        let mut placed = Vec::new();
        let mut tags = Vec::new();
        let (mut x, mut y, mut width, mut height) = (0, 0, 0, 0);
        for (i, clip) in self.clips.iter().enumerate() {
            ensure!(self.clips[..i].iter().all(|other| other.name != clip.name), "two clips are named `{}`", clip.name);
            let from = placed.len();
            for frame in &clip.frames {
                let (picture, corner) = trimmed(&frame.picture, area_px > TRIM_ABOVE_AREA_PX);
                if x + picture.width > ROW_PX {
                    (x, y) = (0, height + GAP_PX);
                }
                (width, height) = (width.max(x + picture.width), height.max(y + picture.height));
                let next = x + picture.width + GAP_PX;
                placed.push((x, y, picture, corner, frame.duration_ms));
                x = next;
            }
            let mut tag = json!({ "name": clip.name, "from": from, "to": placed.len() - 1, "direction": "forward" });
            if clip.once {
                tag["repeat"] = json!("1");
            }
            tags.push(tag);
        }

        let mut atlas = Canvas::new(width, height);
        let mut frames = Vec::new();
        for (i, (x, y, picture, corner, duration_ms)) in placed.into_iter().enumerate() {
            atlas.blit(&picture, x, y);
            let (w, h) = (picture.width, picture.height);
            let ([left, top], whole) = corner.map_or(([0, 0], &picture), |corner| (corner, first));
            frames.push(json!({
                "filename": format!("{name} {i}"),
                "frame": { "x": x, "y": y, "w": w, "h": h },
                "rotated": false,
                "trimmed": corner.is_some(),
                "spriteSourceSize": { "x": left, "y": top, "w": w, "h": h },
                "sourceSize": { "w": whole.width, "h": whole.height },
                "duration": duration_ms,
            }));
        }
        atlas.save(&folder.join(format!("{name}.png")))?;

        let origin = json!({ "name": "origin", "keys": [{
            "frame": 0,
            "bounds": { "x": 0, "y": 0, "w": first.width, "h": first.height },
            "pivot": { "x": self.origin[0], "y": self.origin[1] },
        }] });
        // One frame or tag to a line keeps the file short and its differences readable.
        let lines =
            |rows: &[serde_json::Value]| rows.iter().map(|row| format!("    {row}")).collect::<Vec<_>>().join(",\n");
        let text = format!(
            r#"{{
  "frames": [
{frames}
  ],
  "meta": {{ "app": "hotsplice-bake-art", "image": {image}, "format": "RGBA8888", "size": {size}, "scale": "1",
  "frameTags": [
{tags}
  ],
  "slices": [{origin}] }}
}}
"#,
            frames = lines(&frames),
            image = json!(format!("{name}.png")),
            size = json!({ "w": width, "h": height }),
            tags = lines(&tags),
        );
        let path = folder.join(format!("{name}.json"));
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// What to pack of a picture and, if that is not all of it, where its top left corner lay.
fn trimmed(picture: &Canvas, crowded: bool) -> (Canvas, Option<[i32; 2]>) {
    let drawn = (0..).zip(&picture.colour).filter(|(_, colour)| colour[3] > 0);
    let places = drawn.map(|(i, _)| [i % picture.width, i / picture.width]);
    let bounds = places.map(|[x, y]| [x, y, x, y]).reduce(|[l, t, r, b], [x, y, ..]| [l.min(x), t, r.max(x), b.max(y)]);
    let Some([left, top, right, bottom]) = bounds.filter(|_| crowded || picture.width > TRIM_ABOVE_PX) else {
        return (picture.clone(), None);
    };
    let mut part = Canvas::new(right - left + 1, bottom - top + 1);
    part.blit(picture, -left, -top);
    (part, Some([left, top]))
}
