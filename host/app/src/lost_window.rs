//! Ends the game in good order when another program destroys its window.
//!
//! X11 lets a window be destroyed between any two calls. Winit then panics in whichever call comes before the event that
//! reports it, and so does winit's own handling of earlier events. The graphics driver fails likewise. Checking before
//! each call would only narrow that race, so a failure is checked afterwards: if the window is gone, it is no bug.

use std::cell::Cell;
use std::panic;
use std::sync::Once;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

thread_local! {
    /// The X11 id of this thread's window. It is `None` on other systems, and once the host has closed the window itself.
    static WATCHED: Cell<Option<u32>> = const { Cell::new(None) };
    /// Whether the latest panic on this thread came after the window was destroyed.
    static EXCUSED: Cell<bool> = const { Cell::new(false) };
}

/// Watches a window until it is dropped. Drop it before the window, which would otherwise count as destroyed.
pub struct Watch(());

impl Watch {
    /// From now on, a panic on this thread after the window was destroyed is not printed and leaves no crash report.
    pub fn new(window: &Window) -> Watch {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let outer = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                EXCUSED.set(is_destroyed());
                if !EXCUSED.get() {
                    outer(info);
                }
            }));
        });
        WATCHED.set(match window.window_handle().map(|handle| handle.as_raw()) {
            #[allow(clippy::unnecessary_cast, reason = "its width depends on the system")]
            Ok(RawWindowHandle::Xlib(handle)) => Some(handle.window as u32),
            Ok(RawWindowHandle::Xcb(handle)) => Some(handle.window.get()),
            _ => None,
        });
        Watch(())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        WATCHED.set(None);
    }
}

/// Runs `work`. It gives `None` if that panicked after the window was destroyed, and passes any other panic on.
#[cfg(not(target_family = "wasm"))]
pub fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(panic::AssertUnwindSafe(work)) {
        Ok(done) => Some(done),
        Err(_) if EXCUSED.take() => None,
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// Asks the display whether another program has destroyed the watched window.
pub fn is_destroyed() -> bool {
    WATCHED.get().is_some_and(display_denies)
}

/// Winit's own connection may be locked by the call that is panicking, so this opens another.
#[cfg(target_os = "linux")]
fn display_denies(window: u32) -> bool {
    use x11rb::{errors::ReplyError, protocol::xproto::ConnectionExt};
    let Ok((display, _)) = x11rb::connect(None) else { return false };
    display.get_window_attributes(window).is_ok_and(|asked| matches!(asked.reply(), Err(ReplyError::X11Error(_))))
}

#[cfg(not(target_os = "linux"))]
fn display_denies(_: u32) -> bool {
    false
}
