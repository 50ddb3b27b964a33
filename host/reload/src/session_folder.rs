//! The folder that a supervisor keeps its session in, and the session before it.

use crate::journal::{self, Header};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const CURRENT: &str = "session";
const PREVIOUS: &str = "session-before";

/// It lies beside the saves, or in a temporary folder if another host is there.
pub struct SessionFolder {
    path: PathBuf,
    _lock: Option<File>,
    _temporary: Option<tempfile::TempDir>,
}

impl SessionFolder {
    /// The last session is kept aside to be resumed, unless nobody played in it.
    pub fn claim(saves: &Path) -> Result<SessionFolder> {
        let lock = fs::create_dir_all(saves).and_then(|()| File::create(saves.join("session.lock")));
        let Some(lock) = lock.ok().filter(|lock| lock.try_lock().is_ok()) else { return SessionFolder::temporary() };
        let (path, previous) = (saves.join(CURRENT), saves.join(PREVIOUS));
        let was_played = |folder: &Path| Header::read(folder).map(|header| header.was_played);
        if was_played(&path).is_some_and(|last| last || was_played(&previous) != Some(true)) {
            _ = fs::remove_dir_all(path.join(crate::session::LIBRARIES));
            _ = fs::remove_dir_all(&previous);
            fs::rename(&path, &previous)
                .with_context(|| format!("cannot keep the last session as {}", previous.display()))?;
        }
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(SessionFolder { path, _lock: Some(lock), _temporary: None })
    }

    pub fn temporary() -> Result<SessionFolder> {
        let temporary =
            tempfile::Builder::new().prefix("hotsplice-").tempdir().context("cannot make a temporary folder")?;
        let path = temporary.path().join(CURRENT);
        fs::create_dir(&path)?;
        Ok(SessionFolder { path, _lock: None, _temporary: Some(temporary) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The session before the one in `folder`, and about the tick that it stopped on.
    pub fn previous(folder: &Path) -> Option<(PathBuf, u64)> {
        let previous = folder.with_file_name(PREVIOUS);
        let header = Header::read(&previous).filter(|header| header.tick > 0 || header.was_played)?;
        Some((previous, header.tick))
    }

    pub(crate) fn has_run(&self) -> bool {
        self.path.join(journal::FILE).exists()
    }

    /// Linux keeps a running executable reachable even after a build has replaced it.
    pub(crate) fn executable(&self) -> io::Result<PathBuf> {
        let (path, running) = (std::env::current_exe()?, PathBuf::from(format!("/proc/{}/exe", std::process::id())));
        Ok(if path.exists() { path } else { running })
    }
}
