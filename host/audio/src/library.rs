//! The sound files that have been asked for. A short one is decoded once and kept, and a long one is streamed.

use crate::playhead::Samples;
use crate::stream::{self, Stream};
use crate::{ogg, refusal::undecodable, wav};
use hotsplice_assets::files::extension;
use hotsplice_assets::{Assets, File, Files};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

/// About four seconds. Decoding a longer compressed file at once could hold up a frame.
const LONG_FRAMES: u64 = 200_000;
/// Ten minutes at 48 kHz. A WAV file of that length takes 230 MB when decoded.
const MAX_FRAMES: u64 = 10 * 60 * 48_000;

#[derive(Default)]
pub struct Library {
    pub problems: Vec<String>,
    entries: BTreeMap<String, Entry>,
    /// The files of the parts that have been downloaded.
    pub downloaded: Files,
    /// The part of the last sound that was asked for before it had been downloaded.
    pub awaited_part: Option<u32>,
}

struct Entry {
    revision: u64,
    /// The decoded sound, or `None` once it is known to be broken.
    clip: Option<Clip>,
}

#[derive(Clone)]
pub enum Clip {
    Whole(Arc<StaticSoundData>),
    /// A sound that is decoded as it plays, with any fault that a voice has met in it.
    Long(Arc<File>, Arc<OnceLock<String>>),
}

impl Clip {
    fn read(path: &str, file: &Arc<File>) -> Result<Clip, String> {
        let original = file.original(path)?;
        let file = &if wav::is_wav(&original) {
            File::new(wav::normalised(&original).map_err(|cause| format!("{path}: {cause}"))?)
        } else {
            file.clone()
        };
        if ogg::is_ogg(&file.bytes) {
            ogg::check_pages(&file.bytes).map_err(|cause| undecodable(path, &file.bytes, cause))?;
        }
        let frames = count_frames(file).map_err(|error| undecodable(path, &file.bytes, error))?;
        if frames > MAX_FRAMES {
            return Err(format!("{path}: it passes the limit of {MAX_FRAMES} samples a channel; shorten it"));
        }
        if frames > LONG_FRAMES && !wav::is_wav(&file.bytes) {
            return Ok(Clip::Long(file.clone(), Arc::default()));
        }
        match StaticSoundData::from_cursor(Cursor::new(&file.bytes)) {
            Ok(data) if data.num_frames() == 0 || data.sample_rate == 0 => Err(format!("{path}: it holds no sound")),
            // One would stay in the filters, and silence all that follows.
            Ok(data) if !data.frames.iter().all(|frame| (frame.left + frame.right).is_finite()) => {
                Err(format!("{path}: one of its samples is not a finite number"))
            }
            Ok(data) => Ok(Clip::Whole(Arc::new(data))),
            Err(error) => Err(undecodable(path, &file.bytes, error)),
        }
    }

    /// What one voice plays from.
    pub fn samples(self) -> Option<Samples> {
        match self {
            Clip::Whole(data) => Some(Samples::Whole(data)),
            Clip::Long(file, fault) => {
                let stream = Stream::open(&file).map_err(|error| fault.set(error.to_string())).ok()?;
                Some(Samples::Streamed(Box::new(stream), fault))
            }
        }
    }
}

/// Adds up the packets without decoding them, until they pass the limit: silence packs to almost nothing, and a header
/// can state any length.
fn count_frames(file: &Arc<File>) -> symphonia::core::errors::Result<u64> {
    let (mut packets, mut frames) = (stream::packets(file)?, 0_u64);
    while let Some(packet) = packets.next_packet()?.filter(|_| frames <= MAX_FRAMES) {
        frames = frames.saturating_add(packet.block_dur().get());
    }
    // The reader of FLAC passes over a damaged block, and stops quietly at a cut.
    let stated =
        packets.tracks().first().and_then(|track| track.num_frames).filter(|_| file.bytes.starts_with(b"fLaC"));
    if stated.is_some_and(|stated| frames < stated.min(MAX_FRAMES)) {
        return Err(symphonia::core::errors::Error::DecodeError("it is cut short or damaged"));
    }
    Ok(frames)
}

/// A [`Validator`](hotsplice_assets::Validator) for sound files.
pub fn check_sound(path: &str, bytes: &[u8]) -> Result<(), String> {
    if matches!(extension(path).as_str(), "wav" | "ogg" | "mp3" | "flac")
        && let Clip::Long(file, _) = Clip::read(path, &File::new(bytes.to_vec()))?
    {
        let mut stream = Stream::open(&file).map_err(|error| undecodable(path, bytes, error))?;
        while stream.fill(1, false).map_err(|error| undecodable(path, bytes, error))? {
            stream.frames.clear();
        }
    }
    Ok(())
}

impl Library {
    /// The sound at a path, or `None` if it is missing or broken.
    pub fn get(&mut self, path: &str, assets: &Assets) -> Option<Clip> {
        let file = self.downloaded.get(path).or(assets.file(path))?;
        if file.part.is_some() {
            self.awaited_part = file.part;
            return None;
        }
        if self.entries.get(path).is_none_or(|entry| entry.revision != file.revision) {
            let clip = Clip::read(path, file).map_err(|problem| self.problems.push(problem)).ok();
            self.entries.insert(path.to_owned(), Entry { revision: file.revision, clip });
        }
        self.entries[path].clip.clone()
    }

    /// Reports the long files that have turned out to be broken, and gives them out no more.
    pub fn gather_faults(&mut self) {
        for (path, entry) in &mut self.entries {
            if let Some(Clip::Long(file, fault)) = &entry.clip
                && let Some(cause) = fault.get()
            {
                self.problems.push(undecodable(path, &file.bytes, cause));
                entry.clip = None;
            }
        }
    }
}
