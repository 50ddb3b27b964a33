//! A session in an online game, and the windows that `--peers` opens on one machine.
//!
//! The first window builds the game and hosts it. It leaves each library and its invitation in a folder, where the
//! others find them. So an edit is built once, and no code crosses the network.

use crate::Session;
use hotsplice_api::tuning::Value;
use hotsplice_input::InputFrame;
use hotsplice_net::{Online, OwnGame};
use hotsplice_runner::Simulation;
use hotsplice_sim::{Fault, Output, Sim, Snapshot};
use hotsplice_storage::SaveStore;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

const INVITATION: &str = "invitation";
const RETRY: Duration = Duration::from_secs(1);

/// A session, and whether it is paused.
pub(crate) struct OwnSession<'a>(pub &'a mut Session, pub bool);

impl Simulation for OwnSession<'_> {
    fn sim(&self) -> &Sim {
        self.0.sim()
    }

    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.0.advance(input)
    }

    fn store(&self) -> Option<&SaveStore> {
        self.0.store()
    }

    fn after_tick(&mut self) -> Result<(), Fault> {
        self.0.after_tick()
    }
}

impl OwnGame for OwnSession<'_> {
    fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.0.state()
    }

    fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.0.snapshot()
    }

    fn change_setting(&mut self, key: &str, value: Option<Value>) {
        self.0.change_setting(key, value);
    }

    fn edits(&self) -> u64 {
        self.0.changes()
    }

    fn is_halted(&self) -> bool {
        self.1 || self.0.status.fault().is_some()
    }
}

/// One window's use of the folder that the windows of `--peers` share.
pub struct PeerFolder {
    folder: PathBuf,
    is_first: bool,
    /// The digest of the library that the first window has left there.
    library: u64,
    /// The invitation that this window has left there, or has played by.
    invitation: String,
    last_try: Option<Instant>,
}

impl PeerFolder {
    pub fn new(folder: PathBuf, is_first: bool) -> PeerFolder {
        PeerFolder { folder, is_first, library: 0, invitation: String::new(), last_try: None }
    }

    pub fn library_in(folder: &Path) -> PathBuf {
        folder.join("game").with_extension(std::env::consts::DLL_EXTENSION)
    }

    pub(crate) fn update(&mut self, online: &mut Online, session: &mut Session) {
        if !self.is_first {
            self.follow(online, session);
        } else if let Err(error) = self.publish(online, session) {
            session.notices.push(format!("cannot write in {}: {error}", self.folder.display()));
        }
    }

    /// Each file appears whole, by a rename.
    fn publish(&mut self, online: &Online, session: &Session) -> io::Result<()> {
        let (library, unfinished) = (session.library(), self.folder.join("unfinished"));
        if let Some(file) = library.copy_path()
            && std::mem::replace(&mut self.library, library.digest()) != self.library
        {
            fs::copy(file, &unfinished)?;
            fs::rename(&unfinished, PeerFolder::library_in(&self.folder))?;
        }
        if let Some(invitation) = online.invitation().map(ToString::to_string).filter(|it| *it != self.invitation) {
            self.invitation = invitation;
            fs::write(&unfinished, &self.invitation)?;
            fs::rename(&unfinished, self.folder.join(INVITATION))?;
        }
        Ok(())
    }

    /// A window that has left the game on purpose stays out, until the first one comes back from a crash.
    fn follow(&mut self, online: &mut Online, session: &mut Session) {
        // This window's own game is only there to hold the code, so its state need not fit.
        if session.status.refusal().is_some_and(|refusal| refusal.unfit_state) && session.restart().is_err() {
            session.status.set_refusal(None);
        }
        if self.last_try.is_some_and(|last| last.elapsed() < RETRY) {
            return;
        }
        self.last_try = Some(Instant::now());
        let text = fs::read_to_string(self.folder.join(INVITATION)).unwrap_or_default();
        if online.stats().is_some() && self.invitation.is_empty() {
            self.invitation = text;
        } else if let Ok(invitation) = text.parse()
            && text != self.invitation
            && !(online.is_open() && self.invitation.is_empty())
        {
            self.invitation.clear();
            online.join(invitation, session.sim());
        }
    }
}
