//! Whether a session's game is running, and which edits are waiting because it could not take them.

use crate::{Library, Refusal};
use hotsplice_assets::Assets;
use hotsplice_sim::{Call, Fault};
use std::sync::Arc;

#[derive(Default)]
pub struct Status {
    run: RunState,
    waiting: Waiting,
    /// The call that last killed the process, and the digest of its library. It is not made again unasked.
    crash: Option<(Fault, u64)>,
}

#[derive(Default)]
enum RunState {
    #[default]
    Running,
    /// Paused on the last good tick, until new code, new assets or a retry.
    Halted(Fault),
}

/// Assets that the game failed on, and why.
type RefusedAssets = (Arc<Assets>, String);

/// Code and assets may each be what the other is waiting for, so they are tried again together.
#[derive(Default)]
enum Waiting {
    #[default]
    Nothing,
    Assets(RefusedAssets),
    Code(Refusal, Option<RefusedAssets>),
}

impl Status {
    /// Why the game is halted.
    pub fn fault(&self) -> Option<&Fault> {
        match &self.run {
            RunState::Running => None,
            RunState::Halted(fault) => Some(fault),
        }
    }

    /// The last library that could not be taken.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Waiting::Code(refusal, _) = &self.waiting { Some(refusal) } else { None }
    }

    pub(crate) fn refused_assets(&self) -> Option<&RefusedAssets> {
        if let Waiting::Assets(assets) | Waiting::Code(_, Some(assets)) = &self.waiting { Some(assets) } else { None }
    }

    /// The crash that the library with this digest has caused.
    pub(crate) fn crash_of(&self, digest: u64) -> Option<&Fault> {
        self.crash.as_ref().filter(|(_, crashed)| *crashed == digest).map(|(fault, _)| fault)
    }

    /// The crash that making this call again would repeat.
    pub(crate) fn crash_in(&self, library: &Library, call: Call) -> Option<&Fault> {
        self.crash_of(library.digest()).filter(|fault| fault.call == call)
    }

    /// Lets the game run again. If it was halted, the tick that failed is tried again.
    pub fn resume(&mut self) {
        self.run = RunState::Running;
    }

    /// The first fault is the one that is shown.
    pub(crate) fn halt(&mut self, fault: &Fault) {
        if self.fault().is_none() {
            self.run = RunState::Halted(fault.clone());
        }
    }

    pub(crate) fn halt_after_crash(&mut self, fault: Fault, digest: u64) {
        (self.run, self.crash) = (RunState::Halted(fault.clone()), Some((fault, digest)));
    }

    /// New assets may have mended what crashed this library.
    pub(crate) fn forget_crash_of(&mut self, library: &Library) {
        self.crash.take_if(|(_, digest)| *digest == library.digest());
    }

    /// Records a library that could not be taken, or with `None` forgets it.
    pub fn set_refusal(&mut self, refusal: Option<Refusal>) {
        self.wait_for(refusal, self.refused_assets().cloned());
    }

    pub(crate) fn set_refused_assets(&mut self, assets: Option<RefusedAssets>) {
        self.wait_for(self.refusal().cloned(), assets);
    }

    /// New code has taken over, with the newest assets.
    pub(crate) fn clear_waiting(&mut self) {
        self.waiting = Waiting::Nothing;
    }

    fn wait_for(&mut self, code: Option<Refusal>, assets: Option<RefusedAssets>) {
        self.waiting = match (code, assets) {
            (Some(refusal), assets) => Waiting::Code(refusal, assets),
            (None, Some(assets)) => Waiting::Assets(assets),
            (None, None) => Waiting::Nothing,
        };
    }
}
