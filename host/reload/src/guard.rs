//! Notes which call of which library is running, so that a crash can be blamed, and ends a call that never returns.
//!
//! The note is a file mapped into memory: it outlives the process, and writing it takes no system call.
#![allow(unsafe_code, reason = "it maps a file")]

use hotsplice_sim::Call;
use memmap2::MmapMut;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const NOTE: &str = "running";
/// It is written as the process dies.
const BACKTRACE: &str = "backtrace";
/// The call that is running and its library's digest, as an `Option` in bincode.
const NOTE_BYTES: usize = 32;
/// What the watchdog prints, and the supervisor looks for.
pub(crate) const HANG_LINE: &str = "the game did not return";
const PULSE: Duration = Duration::from_millis(100);

/// The default does nothing, for a session without a supervisor.
#[derive(Clone, Default)]
pub struct Guard(Option<Arc<Watched>>);

struct Watched {
    note: Mutex<MmapMut>,
    /// A counter that is odd during a call of the game.
    calls: AtomicU64,
}

impl Guard {
    /// Watches the calling thread, and aborts the process when one call has taken `patience`.
    pub fn new(folder: &Path, patience: Duration) -> std::io::Result<Guard> {
        // A new file, because cutting short one that is mapped would kill its process.
        _ = fs::remove_file(folder.join(NOTE));
        let mut file = File::create_new(folder.join(NOTE))?;
        file.write_all(&[0; NOTE_BYTES])?;
        // SAFETY: the file was just made in the session's own folder, and others only read it.
        let note = Mutex::new(unsafe { MmapMut::map_mut(&file) }?);
        let watched = Arc::new(Watched { note, calls: AtomicU64::new(0) });
        let backtrace = folder.join(BACKTRACE);
        _ = fs::remove_file(&backtrace);
        hotsplice_backtrace::watch_this_thread(move |frames| {
            _ = fs::write(&backtrace, frames);
            // A supervisor reports the crash itself.
            if !frames.is_empty() && std::env::var_os(crate::worker::FOLDER_VARIABLE).is_none() {
                _ = writeln!(std::io::stderr(), "the game stopped{frames}");
            }
        });
        let weak = Arc::downgrade(&watched);
        // Pulses are counted and no clock is read, so a debugger or a sleeping laptop is not a hang.
        std::thread::spawn(move || {
            let (mut last, mut waited) = (0, Duration::ZERO);
            while let Some(calls) = weak.upgrade().map(|watched| watched.calls.load(Ordering::Relaxed)) {
                waited = if calls == last && calls % 2 == 1 { waited + PULSE } else { Duration::ZERO };
                if waited >= patience && !hotsplice_backtrace::has_crashed() {
                    eprintln!("{HANG_LINE} within {patience:?}");
                    hotsplice_backtrace::abort_watched_thread();
                }
                last = calls;
                std::thread::sleep(PULSE);
            }
        });
        Ok(Guard(Some(watched)))
    }

    pub(crate) fn enter(&self, call: Call, digest: u64) {
        let mut note = [0; NOTE_BYTES];
        _ = bincode::serialize_into(&mut note[..], &Some((call, digest)));
        self.note(&note);
    }

    pub(crate) fn leave(&self) {
        self.note(&[0; NOTE_BYTES]);
    }

    fn note(&self, note: &[u8; NOTE_BYTES]) {
        if let Some(watched) = &self.0 {
            _ = watched.note.lock().map(|mut mapped| mapped.copy_from_slice(note));
            watched.calls.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// How a worker died.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crash {
    /// The cause in words, such as "a segmentation fault".
    pub cause: String,
    /// The call that was running and the digest of its library, if the game was to blame.
    pub culprit: Option<(Call, u64)>,
    /// The game's frames, each after a line break.
    pub backtrace: String,
    /// Whether the worker died again during its recovery.
    pub again: bool,
}

impl Crash {
    pub(crate) fn examine(folder: &Path, cause: String, again: bool) -> Crash {
        let note = fs::read(folder.join(NOTE)).unwrap_or_default();
        let backtrace = fs::read_to_string(folder.join(BACKTRACE)).unwrap_or_default();
        Crash { cause, culprit: bincode::deserialize(&note).ok().flatten(), backtrace, again }
    }
}
