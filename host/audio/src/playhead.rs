//! One voice on the mixing thread: it resamples a file, and glides its level, pan and fade.
//!
//! Kira's own voice works out decibels and a pan for every sample, which is most of its cost. This one does so once a
//! block, and ramps between.

use crate::stream::Stream;
use hotsplice_api::Sound;
use kira::sound::{SoundData, static_sound::StaticSoundData};
use kira::{Frame, info::Info};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::*};
use std::sync::{Arc, OnceLock};

/// Long enough that a change makes no click.
pub const GLIDE_SECS: f32 = 0.015;
/// Positions in a file have 32 bits of fraction.
const ONE_FRAME: f64 = (1_u64 << 32) as f64;

/// What the two threads share. The numbers are the bits of `f32`s.
#[derive(Default)]
pub struct Remote {
    /// Left gain, right gain and pitch.
    goals: [AtomicU32; 3],
    /// The fade's change in a second. It is negative once the voice is stopping.
    fade_rate: AtomicU32,
    finished: AtomicBool,
}

impl Remote {
    pub fn set(&self, sound: Sound) {
        self.goals.iter().zip(goals(sound)).for_each(|(goal, value)| goal.store(value.to_bits(), Relaxed));
    }

    pub fn stop(&self, secs: f32) {
        self.fade_rate.store((-1.0 / secs.max(GLIDE_SECS)).to_bits(), Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Acquire)
    }
}

/// A pan keeps the power the same.
fn goals(sound: Sound) -> [f32; 3] {
    [sound.volume * (1.0 - sound.pan).sqrt(), sound.volume * (1.0 + sound.pan).sqrt(), sound.pitch]
}

pub enum Samples {
    Whole(Arc<StaticSoundData>),
    /// A sound that is decoded as it plays, with a place to record why it broke off.
    Streamed(Box<Stream>, Arc<OnceLock<String>>),
}

impl Samples {
    fn rate(&self) -> u32 {
        match self {
            Samples::Whole(data) => data.sample_rate,
            Samples::Streamed(stream, _) => stream.rate,
        }
    }

    /// The frames at hand, which reach to `count` unless the sound ends sooner, and whether they repeat.
    fn reach(&mut self, count: usize, looping: bool) -> (&[Frame], bool) {
        match self {
            Samples::Whole(data) => (&data.frames, looping),
            Samples::Streamed(stream, fault) => {
                if fault.get().is_none() {
                    _ = stream.fill(count, looping).map_err(|error| fault.set(error.to_string()));
                }
                (&stream.frames, false)
            }
        }
    }

    /// Lets up to `count` frames go from the front, and says how many went.
    fn forget(&mut self, count: usize) -> usize {
        match self {
            Samples::Whole(_) => 0,
            Samples::Streamed(stream, _) => stream.frames.drain(..count.min(stream.frames.len())).len(),
        }
    }
}

pub struct Playhead {
    samples: Samples,
    looping: bool,
    remote: Arc<Remote>,
    /// The position among the decoded frames.
    position: u64,
    now: [f32; 3],
    /// The level of the fade, from 0, silent, to 1.
    fade: f32,
}

impl Playhead {
    /// A loop fades in.
    pub fn new(samples: Samples, sound: Sound, looping: bool) -> Playhead {
        let remote = Arc::new(Remote::default());
        remote.set(sound);
        remote.fade_rate.store((1.0 / sound.fade_secs.max(GLIDE_SECS)).to_bits(), Relaxed);
        Playhead { samples, looping, remote, position: 0, now: goals(sound), fade: if looping { 0.0 } else { 1.0 } }
    }

    /// The fade is a quarter of a sine, so that two that cross keep the power the same.
    fn gains(&self) -> [f32; 2] {
        let fade = (self.fade * std::f32::consts::FRAC_PI_2).sin();
        [self.now[0] * fade, self.now[1] * fade]
    }
}

/// The frames from the one before `index` to the second after it, for where those cross an end.
#[cold]
fn around(frames: &[Frame], index: usize, repeats: bool) -> [Frame; 4] {
    let wrapped = |at: isize| if repeats { at.rem_euclid(frames.len() as isize) } else { at };
    [-1, 0, 1, 2].map(|step| frames.get(wrapped(index as isize + step) as usize).copied().unwrap_or(Frame::ZERO))
}

impl SoundData for Playhead {
    type Error = std::convert::Infallible;
    type Handle = Arc<Remote>;

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, Arc<Remote>), Self::Error> {
        let remote = self.remote.clone();
        Ok((Box::new(self), remote))
    }
}

impl kira::sound::Sound for Playhead {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let (secs, before) = (dt as f32 * out.len() as f32, self.gains());
        for (now, goal) in self.now.iter_mut().zip(&self.remote.goals) {
            let goal = f32::from_bits(goal.load(Relaxed));
            *now = if (goal - *now).abs() < 1e-4 { goal } else { *now + (goal - *now) * (secs / GLIDE_SECS).min(1.0) };
        }
        let fade_rate = f32::from_bits(self.remote.fade_rate.load(Relaxed));
        self.fade = (self.fade + fade_rate * secs).clamp(0.0, 1.0);
        let (after, count) = (self.gains(), out.len() as u64);
        let stride = (f64::from(self.now[2]) * f64::from(self.samples.rate()) * dt * ONE_FRAME) as u64;
        let end = self.position + stride * count;
        let (frames, repeats) = self.samples.reach((end >> 32) as usize + 3, self.looping);

        if before == [0.0; 2] && after == [0.0; 2] {
            out.fill(Frame::ZERO);
        } else {
            let ([mut left, mut right], mut position) = (before, self.position);
            let slopes = [0, 1].map(|side| (after[side] - before[side]) / count as f32);
            for frame in out {
                let (index, t) = ((position >> 32) as usize, position as u32 as f32 / ONE_FRAME as f32);
                let [a, b, c, d] = match frames.get(index.wrapping_sub(1)..index + 3) {
                    Some(&[a, b, c, d]) => [a, b, c, d],
                    _ => around(frames, index, repeats),
                };
                (left, right, position) = (left + slopes[0], right + slopes[1], position + stride);
                frame.left = left * between([a.left, b.left, c.left, d.left], t);
                frame.right = right * between([a.right, b.right, c.right, d.right], t);
            }
        }

        let length = (frames.len() as u64) << 32;
        self.position = if repeats { end % length } else { end };
        if self.position >= length || (fade_rate < 0.0 && self.fade == 0.0) {
            self.remote.finished.store(true, Release);
        }
        // The curve needs one frame from behind.
        self.position -= (self.samples.forget((self.position >> 32).saturating_sub(1) as usize) as u64) << 32;
    }

    fn finished(&self) -> bool {
        self.remote.is_finished()
    }
}

/// The Catmull-Rom curve from `b` to `c`.
#[inline(always)]
fn between([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
