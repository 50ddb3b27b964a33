//! A failure of a game's code.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A way in which the host runs a game's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// Opening the library, which runs its initialisers.
    Library,
    Describe,
    Tune,
    Start,
    Load,
    Save,
    Progress,
    Tick,
    TickLocal,
    Refresh,
    Draw,
    Watch,
    Check,
    Drop,
    /// No call of the game: the process died in the host's own code.
    Host,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").replace("Local", "_local").to_lowercase())
    }
}

/// A panic or an error in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub call: Call,
    pub kind: FaultKind,
    /// What went wrong, with the file and line where there are any. A backtrace may follow, one frame to a line.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The call did not finish its work.
    Failed,
    /// `draw` finished, and the frame is whole but for the draw calls that were refused.
    RefusedDrawCall,
}

impl Fault {
    pub fn new(call: Call, message: impl ToString) -> Fault {
        Fault { call, kind: FaultKind::Failed, message: message.to_string() }
    }

    /// The whole message, with `remark` before any backtrace.
    pub fn with_remark(&self, remark: &str) -> String {
        let (what, backtrace) = self.message.split_at(self.message.find("\n  at ").unwrap_or(self.message.len()));
        format!("{what} (in the game's `{}`){remark}{backtrace}", self.call)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.with_remark(""))
    }
}

impl std::error::Error for Fault {}
