//! Decoded sounds. Effects stay; music is kept only while it is asked for.

use hotsplice_sim::Assets;
use hotsplice_sim::assets::{File, files::extension};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

/// Decoding a file larger than this could hold up a frame.
const LONG_BYTES: usize = 100_000;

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

fn decode(path: &str, bytes: Vec<u8>) -> Decoded {
    match StaticSoundData::from_cursor(Cursor::new(bytes)) {
        Ok(data) if data.num_frames() == 0 || data.sample_rate == 0 => Err(format!("{path}: it holds no sound")),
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
