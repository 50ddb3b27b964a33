//! The session on disk, written as it goes, so that a crash or a quit loses nothing.
//!
//! The journal is one file: a [`Header`], and then frames. A frame holds the events of one step of the session, and the
//! chunks that they are the first to use. Each frame has a checksum, so a journal that was cut short or damaged still
//! gives a moment that was played. Nothing is synced: it has to outlive the process, not the machine.

use crate::Library;
use crate::chunks::Chunks;
use crate::history::{Event, History};
use anyhow::{Context, Result, bail};
use hotsplice_files::bounded;
use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_64;

pub const FILE: &str = "journal";
/// A journal that begins otherwise is from another version, and is not resumed.
const MAGIC: &[u8; 12] = b"hotsplice j4";
const HEADER_BYTES: usize = MAGIC.len() + 10;
const LIBRARY_PREFIX: &str = "library-";
const MAX_FILE_BYTES: usize = 1 << 30;
/// The file is written afresh once it is this much larger than twice its size after the last rewrite.
const SLACK_BYTES: u64 = 128 << 20;
/// On a full disk, so much waits in memory. Past that, the file has to be written afresh.
const MAX_WAITING_BYTES: usize = 64 << 20;
/// What each tick earns for periodic keyframes. When a large state changes all over, some are left out.
const KEYFRAME_BYTES_A_TICK: i64 = 8 << 10;
const MAX_KEYFRAME_CREDIT: i64 = 2 << 20;
/// A keyframe is written at least this often, which bounds the ticks that a recovery runs again.
const MAX_TICKS_UNANCHORED: u64 = 1200;

/// The part that is written in place, which a full disk still allows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Header {
    /// The tick of the last anchor.
    pub tick: u64,
    /// Somebody has played in this session, so it is worth keeping.
    pub was_played: bool,
    /// Play has gone on past the end of the file.
    pub is_behind: bool,
}

impl Header {
    pub fn read(folder: &Path) -> Option<Header> {
        let mut bytes = [0; HEADER_BYTES];
        File::open(folder.join(FILE)).and_then(|mut file| file.read_exact(&mut bytes)).ok()?;
        Header::parse(&bytes)
    }

    fn parse(bytes: &[u8]) -> Option<Header> {
        let (tick, flags) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let &[was_played, is_behind] = flags.first_chunk()?;
        Some(Header { tick: u64::from_le_bytes(*tick), was_played: was_played != 0, is_behind: is_behind != 0 })
    }

    fn bytes(self) -> Vec<u8> {
        [&MAGIC[..], &self.tick.to_le_bytes(), &[self.was_played.into(), self.is_behind.into()]].concat()
    }
}

/// What a journal holds.
pub struct Recovered {
    pub history: History,
    pub chunks: Chunks,
    pub header: Header,
    pub library: PathBuf,
    /// Whether more followed the last frame that could be read.
    pub is_damaged: bool,
    /// Where the last frame that could be read ends.
    length: u64,
}

pub struct Journal {
    folder: PathBuf,
    file: File,
    pub header: Header,
    written_header: Header,
    /// The length of the file, and its length after the last rewrite.
    length: u64,
    compact_length: u64,
    /// The chunks and the keyframes that the file has.
    chunks: HashSet<u64>,
    keyframes: BTreeSet<u64>,
    /// The frame being filled.
    frame: Vec<u8>,
    /// Finished frames that the disk has not taken yet.
    waiting: Vec<u8>,
    /// Present if frames have been given up: the time at which to try writing the file afresh.
    rewrite_due: Option<Instant>,
    keyframe_credit: i64,
    library_digest: Option<u64>,
    has_old_libraries: bool,
    /// Why the file is behind. The session goes on, and only a crash would cost it.
    pub problem: Option<String>,
}

/// An item of a frame.
#[derive(serde::Serialize, serde::Deserialize)]
enum Item<'a, E> {
    Chunk(u64, #[serde(borrow, with = "byte_string")] &'a [u8]),
    Event(E),
}

/// Writes a slice in one piece, where serde would write it byte by byte.
mod byte_string {
    pub fn serialize<S: serde::Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytes)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<&'de [u8], D::Error> {
        serde::Deserialize::deserialize(from)
    }
}

impl Journal {
    /// Begins a journal that holds `history`.
    pub fn create(folder: &Path, header: Header, history: &History, chunks: &Chunks) -> Result<Journal> {
        let keyframes = history.keyframes.keys().copied().collect();
        let created = fs::create_dir_all(folder).and_then(|()| write_whole(folder, header, history.clone(), chunks));
        let (file, length, written) =
            created.with_context(|| format!("cannot keep a journal in {}", folder.display()))?;
        Ok(Journal::new(folder, file, header, length, written, keyframes))
    }

    /// Goes on with the journal that `found` was read from.
    pub fn reopen(folder: &Path, found: &Recovered) -> Result<Journal> {
        let opened = File::options().write(true).open(folder.join(FILE)).and_then(|mut file| {
            file.set_len(found.length)?;
            file.seek(SeekFrom::End(0)).map(|_| file)
        });
        let file = opened.with_context(|| format!("cannot keep a journal in {}", folder.display()))?;
        let written = found.history.blobs().flat_map(|blob| &blob.0).copied().collect();
        let keyframes = found.history.keyframes.keys().copied().collect();
        let mut journal = Journal::new(folder, file, found.header, found.length, written, keyframes);
        journal.compact_length = found.length.min(found.chunks.bytes() as u64);
        Ok(journal)
    }

    fn new(
        folder: &Path,
        file: File,
        header: Header,
        length: u64,
        chunks: HashSet<u64>,
        keyframes: BTreeSet<u64>,
    ) -> Journal {
        Journal {
            folder: folder.to_owned(),
            file,
            header,
            written_header: header,
            length,
            compact_length: length,
            chunks,
            keyframes,
            frame: Vec::new(),
            waiting: Vec::new(),
            rewrite_due: None,
            keyframe_credit: MAX_KEYFRAME_CREDIT,
            library_digest: None,
            has_old_libraries: false,
            problem: None,
        }
    }

    pub fn read(folder: &Path) -> Result<Recovered> {
        let path = folder.join(FILE);
        let bytes = bounded::read(&path, MAX_FILE_BYTES).with_context(|| format!("cannot read {}", path.display()))?;
        let (mut history, mut chunks, mut has_begun) = (History::default(), Chunks::default(), false);
        let mut rest = bytes.get(HEADER_BYTES..).unwrap_or_default();
        while let Some((items, after)) = next_frame(rest) {
            for item in items {
                match item {
                    Item::Chunk(hash, compressed) => chunks.insert(hash, compressed),
                    Item::Event(event) => {
                        has_begun |= matches!(event, Event::Whole(_));
                        history.apply(event);
                    }
                }
            }
            rest = after;
        }
        let Some(header) = Header::parse(&bytes).filter(|_| has_begun) else {
            bail!("the journal in {} is damaged, or from another version", folder.display());
        };
        chunks.keep_only(history.blobs());
        let (library, length) = (library_path(folder, history.present.library_digest), bytes.len() - rest.len());
        Ok(Recovered { history, chunks, header, library, is_damaged: !rest.is_empty(), length: length as u64 })
    }

    /// Adds an event to the frame being filled.
    pub fn add(&mut self, event: &Event, chunks: &Chunks) {
        match event {
            Event::Played(_) | Event::Followed => {
                self.keyframe_credit = (self.keyframe_credit + KEYFRAME_BYTES_A_TICK).min(MAX_KEYFRAME_CREDIT);
            }
            Event::Anchored { anchor, .. } => self.header.tick = anchor.tick,
            Event::Keyframe { .. } => _ = self.keyframes.insert(self.header.tick),
            _ => {}
        }
        let before = self.frame.len();
        add_item(&mut self.frame, event, chunks, &mut self.chunks);
        if matches!(event, Event::Anchored { by_play: true, .. }) {
            self.keyframe_credit -= (self.frame.len() - before) as i64;
        }
    }

    /// Whether a periodic keyframe at this tick is to be written. Without it, a recovery runs more ticks again.
    pub fn wants_keyframe(&self, tick: u64) -> bool {
        self.keyframe_credit >= 0 || tick >= self.header.tick + MAX_TICKS_UNANCHORED
    }

    /// Writes the events since the last call as one frame. `history` already has them.
    pub fn commit(&mut self, history: &History, chunks: &Chunks) {
        if self.rewrite_due.is_none() && !self.frame.is_empty() {
            add_frame(&mut self.waiting, &self.frame);
        }
        self.frame.clear();
        let mut outcome = self.write_waiting();
        if outcome.is_err() && self.waiting.len() > MAX_WAITING_BYTES {
            (self.waiting, self.rewrite_due) = (Vec::new(), Some(Instant::now()));
        }
        let began = Instant::now();
        match self.rewrite_due {
            Some(due) if began < due => return,
            Some(_) => {
                outcome = self.rewrite(history, chunks);
                // A rewrite that fails late takes long, and must not take most of the time.
                self.rewrite_due = outcome.is_err().then(|| began + Duration::from_secs(1) + 20 * began.elapsed());
            }
            None if outcome.is_ok() && self.length > 2 * self.compact_length + SLACK_BYTES => {
                // The old file is still whole, so a failure only puts off the next attempt.
                self.compact_length = self.rewrite(history, chunks).map_or(self.length / 2, |()| self.length);
            }
            None => {}
        }
        self.header.is_behind = outcome.is_err();
        self.problem = outcome.err().map(|error| {
            format!("cannot write the journal in {}: {error}; a crash would lose the play since", self.folder.display())
        });
        if self.header != self.written_header && self.write_header().is_ok() {
            self.written_header = self.header;
        }
        if self.has_old_libraries && !self.header.is_behind {
            self.remove_old_libraries();
        }
    }

    /// Makes the next [`commit`](Self::commit) try all that it can.
    pub fn hurry(&mut self) {
        self.rewrite_due = self.rewrite_due.map(|_| Instant::now());
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        while !self.waiting.is_empty() {
            match self.file.write(&self.waiting) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => self.length += self.waiting.drain(..count).len() as u64,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn write_header(&mut self) -> io::Result<()> {
        let written = self.file.rewind().and_then(|()| self.file.write_all(&self.header.bytes()));
        self.file.seek(SeekFrom::Start(self.length)).and(written)
    }

    fn rewrite(&mut self, history: &History, chunks: &Chunks) -> io::Result<()> {
        let mut history = history.clone();
        history.keyframes.retain(|tick, _| self.keyframes.contains(tick));
        let header = Header { tick: history.present.anchor.tick, is_behind: false, ..self.header };
        let keyframes = history.keyframes.keys().copied().collect();
        (self.file, self.length, self.chunks) = write_whole(&self.folder, header, history, chunks)?;
        (self.header, self.written_header, self.keyframes, self.compact_length) =
            (header, header, keyframes, self.length);
        Ok(())
    }

    /// Keeps the library beside the journal. Without it, a recovery takes the newest code, and the hashes still hold
    /// that to what was played.
    pub fn keep_library(&mut self, library: &Library) {
        let Some(copy) = library.copy_path() else { return };
        if self.library_digest.replace(library.digest()) == Some(library.digest()) {
            return;
        }
        let (path, fresh) = (library_path(&self.folder, library.digest()), self.folder.join("fresh-library"));
        // Windows will not remove any name of a library that is loaded.
        let is_there = path.exists() || (!cfg!(windows) && fs::hard_link(copy, &path).is_ok());
        if !is_there && fs::copy(copy, &fresh).and_then(|_| fs::rename(&fresh, &path)).is_err() {
            _ = fs::remove_file(fresh);
        }
        self.has_old_libraries = true;
    }

    fn remove_old_libraries(&mut self) {
        let newest = library_path(&self.folder, self.library_digest.unwrap_or_default());
        for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if file.file_name().to_string_lossy().starts_with(LIBRARY_PREFIX) && file.path() != newest {
                _ = fs::remove_file(file.path());
            }
        }
        self.has_old_libraries = false;
    }
}

fn library_path(folder: &Path, digest: u64) -> PathBuf {
    folder.join(format!("{LIBRARY_PREFIX}{digest:016x}"))
}

/// Replaces the journal with one frame that holds all of `history`. Gives the file, its length and its chunks.
fn write_whole(
    folder: &Path,
    header: Header,
    history: History,
    chunks: &Chunks,
) -> io::Result<(File, u64, HashSet<u64>)> {
    let (mut frame, mut written, mut bytes) = (Vec::new(), HashSet::new(), header.bytes());
    add_item(&mut frame, &Event::Whole(Box::new(history)), chunks, &mut written);
    add_frame(&mut bytes, &frame);
    let fresh = folder.join("fresh-journal");
    let file = File::create(&fresh).and_then(|mut file| {
        file.write_all(&bytes)?;
        fs::rename(&fresh, folder.join(FILE)).map(|()| file)
    });
    Ok((file.inspect_err(|_| _ = fs::remove_file(&fresh))?, bytes.len() as u64, written))
}

/// Adds an event, after those of its chunks that are not in `written`.
fn add_item(frame: &mut Vec<u8>, event: &Event, chunks: &Chunks, written: &mut HashSet<u64>) {
    let new = event.blobs().into_iter().flat_map(|blob| &blob.0).filter(|&&hash| written.insert(hash));
    for item in new.filter_map(|&hash| Some(Item::Chunk(hash, chunks.compressed(hash)?))).chain([Item::Event(event)]) {
        bincode::serialize_into(&mut *frame, &item).expect("plain data serialises");
    }
}

/// A frame is its length in four bytes, its XXH3 in eight, both little-endian, and then its items in bincode.
fn add_frame(bytes: &mut Vec<u8>, items: &[u8]) {
    bytes.extend((items.len() as u32).to_le_bytes());
    bytes.extend(xxh3_64(items).to_le_bytes());
    bytes.extend(items);
}

/// The items of the first frame and the bytes after it, or `None` if that frame is cut short or damaged.
fn next_frame(bytes: &[u8]) -> Option<(Vec<Item<'_, Event>>, &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (checksum, rest) = rest.split_first_chunk()?;
    let (mut frame, after) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    let mut items = Vec::new();
    if xxh3_64(frame) != u64::from_le_bytes(*checksum) {
        return None;
    }
    while !frame.is_empty() {
        let item = bincode::deserialize(frame).ok()?;
        frame = frame.get(bincode::serialized_size(&item).ok()? as usize..)?;
        items.push(item);
    }
    Some((items, after))
}
