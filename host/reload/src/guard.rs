//! Notes which call of which library is running, so that a crash can be blamed, and ends a call that never returns.

use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const NOTE: &str = "running";
/// What the watchdog prints, and the supervisor looks for.
pub(crate) const HANG_LINE: &str = "the game did not return";
const PULSE: Duration = Duration::from_millis(100);

/// The default does nothing, for a session without a supervisor.
#[derive(Clone, Default)]
pub struct Guard(Option<Arc<Watched>>);

struct Watched {
    note: File,
    /// Odd during a call.
    calls: AtomicU64,
}

impl Guard {
    /// Aborts the process when one call has taken `patience`.
    pub fn new(folder: &Path, patience: Duration) -> std::io::Result<Guard> {
        let watched = Arc::new(Watched { note: File::create(folder.join(NOTE))?, calls: AtomicU64::new(0) });
        let weak = Arc::downgrade(&watched);
        // Pulses are counted and no clock is read, so a debugger or a sleeping laptop is not a hang.
        std::thread::spawn(move || {
            let (mut last, mut waited) = (0, Duration::ZERO);
            while let Some(calls) = weak.upgrade().map(|watched| watched.calls.load(Ordering::Relaxed)) {
                waited = if calls == last && calls % 2 == 1 { waited + PULSE } else { Duration::ZERO };
                if waited >= patience {
                    eprintln!("{HANG_LINE} within {patience:?}");
                    std::process::abort();
                }
                last = calls;
                std::thread::sleep(PULSE);
            }
        });
        Ok(Guard(Some(watched)))
    }

    pub(crate) fn enter(&self, call: &str, digest: u64) {
        self.note(&format!("{call:<16} {digest:016x}"));
    }

    pub(crate) fn leave(&self) {
        self.note(&format!("{:33}", ""));
    }

    fn note(&self, line: &str) {
        if let Some(watched) = &self.0 {
            let mut note = &watched.note;
            _ = note.rewind().and_then(|()| note.write_all(line.as_bytes()));
            watched.calls.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// How a worker died.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crash {
    /// Such as "a segmentation fault".
    pub cause: String,
    /// The call that was running and the digest of its library, if the game was to blame.
    pub culprit: Option<(String, u64)>,
    /// Whether it died again while coming back.
    pub again: bool,
}

impl Crash {
    pub(crate) fn examine(folder: &Path, cause: String, again: bool) -> Crash {
        let note = fs::read_to_string(folder.join(NOTE)).unwrap_or_default();
        let mut words = note.split_whitespace();
        let culprit = words.next().zip(words.next().and_then(|digest| u64::from_str_radix(digest, 16).ok()));
        Crash { cause, culprit: culprit.map(|(call, digest)| (call.to_owned(), digest)), again }
    }
}
