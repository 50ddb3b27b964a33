//! Clips as a `*.clips.toml` describes them: keyframes, and the curves that run through them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{paint, palette::Palette, rig::Rig, skeleton};
use crate::sheet::{Clip, Frame};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub rig: String,
    #[serde(rename = "clip")]
    pub clips: Vec<Source>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub name: String,
    frames: u16,
    frame_ms: u32,
    #[serde(default)]
    once: bool,
    /// Cloth rests on this y, and nothing is drawn below it.
    pub floor: Option<i32>,
    /// Cloth rests on this x, and nothing is drawn to the right of it.
    pub wall: Option<i32>,
    /// How many ripples run down each cloth during the clip. A whole number, so that loops close.
    #[serde(default = "one")]
    pub ripples: u16,
    /// Joints that repeat another joint's keys half a cycle later.
    #[serde(default)]
    opposite: BTreeMap<String, String>,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    /// The frame, from 0.
    at: f32,
    /// Width and height factors, about the origin.
    squash: Option<[f32; 2]>,
    /// The looks that are on from this key until the next that has `show`.
    show: Option<Vec<String>>,
    #[serde(flatten)]
    joints: BTreeMap<String, Vec<f32>>,
}

/// A clip's curves, ready to be sampled at any frame or between two.
pub struct Motion<'a> {
    pub source: &'a Source,
    /// One for each of the rig's joints.
    pub joints: Vec<Track>,
    pub frames: f32,
    pub frame_ms: f32,
}

/// The keys of one joint, in order. Never empty.
pub struct Track {
    keys: Vec<(f32, [f32; 4])>,
    /// The length of the loop in frames, if the clip loops.
    period: Option<f32>,
    delay_frames: f32,
}

fn one() -> u16 {
    1
}

impl Source {
    pub fn bake(&self, rig: &Rig, palette: &Palette) -> Result<Clip> {
        self.check(rig)?;
        let mut joints = Vec::new();
        for joint in &rig.joints {
            let leader = self.opposite.get(&joint.name);
            let mut keys = Vec::new();
            for key in &self.keys {
                if let Some(numbers) = key.joints.get(leader.unwrap_or(&joint.name)) {
                    keys.push((key.at, joint.value(numbers).with_context(|| format!("key at {}", key.at))?));
                }
            }
            let delay_frames = if leader.is_some() { f32::from(self.frames) / 2.0 } else { 0.0 };
            joints.push(Track { delay_frames, ..self.track(keys, joint.value(&joint.rest)?) });
        }
        let motion = Motion { source: self, joints, frames: self.frames.into(), frame_ms: self.frame_ms as f32 };
        let squash = self.keys.iter().filter_map(|key| key.squash.map(|[x, y]| (key.at, [x, y, 0.0, 0.0])));
        let squash = self.track(squash.collect(), [1.0; 4]);

        let mut frames = Vec::new();
        for frame in (0..self.frames).map(f32::from) {
            let show = self.keys.iter().rev().filter(|key| key.at <= frame).find_map(|key| key.show.as_ref());
            let [x, y, ..] = squash.sample(frame);
            let pose = skeleton::pose(rig, &motion, frame);
            let picture = paint::picture(rig, &pose, show.unwrap_or(&rig.show), [x, y], self, palette);
            frames.push(Frame {
                picture: picture.with_context(|| format!("frame {frame}"))?,
                duration_ms: self.frame_ms,
            });
        }
        Ok(Clip { name: self.name.clone(), once: self.once, frames })
    }

    fn track(&self, mut keys: Vec<(f32, [f32; 4])>, rest: [f32; 4]) -> Track {
        if keys.is_empty() {
            keys.push((0.0, rest));
        }
        Track { keys, period: (!self.once).then_some(self.frames.into()), delay_frames: 0.0 }
    }

    fn check(&self, rig: &Rig) -> Result<()> {
        ensure!(self.frames > 0 && self.frame_ms > 0, "`frames` and `frame_ms` must be above zero");
        let joints: Vec<&str> = rig.joints.iter().map(|joint| joint.name.as_str()).collect();
        let keyed = self.keys.iter().flat_map(|key| key.joints.keys());
        for name in keyed.chain(self.opposite.keys()).chain(self.opposite.values()) {
            ensure!(joints.contains(&name.as_str()), "the rig has no joint `{name}`; it has {}", joints.join(", "));
        }
        let mut previous = -1.0;
        for Key { at, show, squash, .. } in &self.keys {
            let last = self.frames - 1;
            ensure!((0.0..self.frames.into()).contains(at), "key at {at}: the frames run from 0 to {last}");
            ensure!(*at > previous, "key at {at}: it must come before the key at {previous}");
            ensure!(squash.iter().flatten().all(|&factor| factor > 0.0), "key at {at}: squash must be above zero");
            for look in show.iter().flatten() {
                let known = rig.layers.iter().any(|layer| layer.look.as_ref() == Some(look));
                ensure!(known, "key at {at}: no layer of the rig has the look `{look}`");
            }
            previous = *at;
        }
        Ok(())
    }
}

impl Track {
    /// A monotone cubic: it arcs through the keys but never overshoots one, so a planted foot stays on the floor.
    pub fn sample(&self, frame: f32) -> [f32; 4] {
        let (first, last) = (self.keys[0].0, self.keys[self.keys.len() - 1].0);
        let frame = match self.period {
            Some(period) => first + (frame - self.delay_frames - first).rem_euclid(period),
            None => (frame - self.delay_frames).clamp(first, last),
        };
        let index = self.keys.iter().rposition(|&(at, _)| at <= frame).unwrap_or(0) as i32;
        let keys = [-1, 0, 1, 2].map(|step| self.key(index + step));
        let span = keys[2].0 - keys[1].0;
        let t = (frame - keys[1].0) / span;
        std::array::from_fn(|i| {
            let [before, during, after] =
                [0, 1, 2].map(|k| (keys[k + 1].1[i] - keys[k].1[i]) / (keys[k + 1].0 - keys[k].0));
            let tangent = |a: f32, b: f32| if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 };
            let (start, end) = (tangent(before, during), tangent(during, after));
            keys[1].1[i]
                + span * t * (start + t * (3.0 * during - 2.0 * start - end + t * (start + end - 2.0 * during)))
        })
    }

    /// Beyond either end, a loop repeats its keys and a one-shot holds still.
    fn key(&self, index: i32) -> (f32, [f32; 4]) {
        let count = self.keys.len() as i32;
        let (inside, shift) = match self.period {
            Some(period) => (index.rem_euclid(count), index.div_euclid(count) as f32 * period),
            None => (index.clamp(0, count - 1), (index - index.clamp(0, count - 1)) as f32),
        };
        let (at, value) = self.keys[inside as usize];
        (at + shift, value)
    }
}
