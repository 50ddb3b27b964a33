//! Runs code whose panic is no crash of the game, because its data came from another machine.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Gives `None` if `call` panics. Whatever it was changing must then be thrown away.
pub fn run<T>(call: impl FnOnce() -> T) -> Option<T> {
    let outer = IS_INSIDE.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IS_INSIDE.set(outer);
    outcome.ok()
}

/// Whether a panic on this thread would be caught by [`run`].
pub fn is_inside() -> bool {
    IS_INSIDE.get()
}
