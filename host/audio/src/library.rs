//! Decoded sounds. Effects stay; music is kept only while it is asked for.

use hotsplice_sim::Assets;
use hotsplice_sim::assets::{File, files::extension};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};
use symphonia::core::io::MediaSourceStream;

/// Decoding a file larger than this could hold up a frame.
const LONG_BYTES: usize = 100_000;
/// Ten minutes at 48 kHz, which take 230 MB when decoded.
const MAX_FRAMES: u64 = 10 * 60 * 48_000;

type Decoded = Result<StaticSoundData, String>;

#[derive(Default)]
pub struct Library {
    pub in_background: bool,
    pub problems: Vec<String>,
    entries: BTreeMap<String, Entry>,
}

struct Entry {
    revision: u64,
    long: bool,
    reported: bool,
    data: Arc<OnceLock<Decoded>>,
}

/// A [`Validator`](hotsplice_sim::assets::Validator) for sound files.
pub fn check_sound(path: &str, bytes: &[u8]) -> Result<(), String> {
    if matches!(extension(path).as_str(), "wav" | "ogg") { decode(path, bytes.to_vec()).map(drop) } else { Ok(()) }
}

/// Adds up the packets without decoding them: silence packs to almost nothing, and a header can state any length.
/// A broken file is left for the decoder to explain.
fn is_too_long(bytes: &[u8]) -> bool {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed =
        symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
    let (Ok(mut packets), mut frames) = (probed, 0_u64) else { return false };
    std::iter::from_fn(|| packets.next_packet().ok()?).any(|packet| {
        frames = frames.saturating_add(packet.block_dur().get());
        frames > MAX_FRAMES
    })
}

fn decode(path: &str, bytes: Vec<u8>) -> Decoded {
    if is_too_long(&bytes) {
        return Err(format!("{path}: it passes the limit of {MAX_FRAMES} samples a channel; shorten it"));
    }
    match StaticSoundData::from_cursor(Cursor::new(bytes)) {
        Ok(data) if data.num_frames() == 0 || data.sample_rate == 0 => Err(format!("{path}: it holds no sound")),
        // One would stay in the filters, and silence all that follows.
        Ok(data) if !data.frames.iter().all(|frame| (frame.left + frame.right).is_finite()) => {
            Err(format!("{path}: one of its samples is not a finite number"))
        }
        Ok(data) => Ok(data),
        Err(error) => Err(format!("{path}: not a whole mono or stereo WAV or Ogg Vorbis file: {error}")),
    }
}

impl Library {
    /// `None` while it is being decoded, and if it is broken.
    pub fn get(&mut self, path: &str, assets: &Assets) -> Option<StaticSoundData> {
        let file = assets.file(path)?;
        if self.entries.get(path).is_none_or(|entry| entry.revision != file.revision) {
            self.entries.insert(path.to_owned(), self.begin(path, file.clone()));
        }
        let entry = self.entries.get_mut(path)?;
        let data = entry.data.get()?;
        if let Err(problem) = data
            && !std::mem::replace(&mut entry.reported, true)
        {
            self.problems.push(problem.clone());
        }
        data.as_ref().ok().cloned()
    }

    fn begin(&self, path: &str, file: Arc<File>) -> Entry {
        // A WAV file is only copied, whatever its length.
        let long = file.bytes.len() > LONG_BYTES && extension(path) == "ogg";
        let entry = Entry { revision: file.revision, long, reported: false, data: Arc::default() };
        let (path, data) = (path.to_owned(), entry.data.clone());
        let work = move || _ = data.set(decode(&path, file.bytes.to_vec()));
        if long && self.in_background {
            _ = std::thread::spawn(work)
        } else {
            work()
        }
        entry
    }

    pub fn forget_long(&mut self, wanted: impl Fn(&str) -> bool) {
        self.entries.retain(|path, entry| !entry.long || entry.reported || wanted(path));
    }
}
