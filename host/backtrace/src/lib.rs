//! Names the lines of a game's source that a panic, a crash or a hang happened in.
//!
//! The standard library's backtrace keeps the symbols of each library for ever, and mistakes a new library for an old
//! one at the same address. This reads the library's line tables each time, and keeps nothing. It works on Linux, and
//! elsewhere each backtrace is empty.

mod patch_notes;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(target_os = "linux")]
mod stack;
#[cfg(target_os = "linux")]
mod symbols;

pub use patch_notes::{LineShifts, PatchNotes, PatchedCode};

#[cfg(target_os = "linux")]
pub use signals::{abort_watched_thread, allow_debugger, has_crashed, watch_this_thread};

/// The game's frames on this thread's stack, innermost first. Each is a line break and `  at FILE:LINE in FUNCTION`.
pub fn here() -> String {
    #[cfg(target_os = "linux")]
    return symbols::describe(&stack::Stack::capture());
    #[cfg(not(target_os = "linux"))]
    String::new()
}

#[cfg(not(target_os = "linux"))]
pub fn watch_this_thread(_report: impl Fn(&str) + Send + 'static) {}

#[cfg(not(target_os = "linux"))]
pub fn abort_watched_thread() -> ! {
    std::process::abort()
}

#[cfg(not(target_os = "linux"))]
pub fn allow_debugger() {}

#[cfg(not(target_os = "linux"))]
pub fn has_crashed() -> bool {
    false
}
