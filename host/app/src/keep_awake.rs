//! Keeps the screen from dimming and locking while somebody plays with a pad, which desktops do not count as activity.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
use linux::Inhibitor;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::window::Window;

/// After this long without a use of a pad, the desktop's own timer takes over again.
const LASTS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct KeepAwake(Option<(Inhibitor, Instant)>);

impl KeepAwake {
    /// Call it in each frame.
    pub fn update(&mut self, was_pad_used: bool, now: Instant, window: &Arc<Window>) {
        let held = self.0.take();
        self.0 = if was_pad_used {
            Some((held.map_or_else(|| Inhibitor::new(window), |(inhibitor, _)| inhibitor), now))
        } else {
            held.filter(|(_, last_use)| now - *last_use < LASTS)
        };
    }
}

#[cfg(windows)]
struct Inhibitor;

#[cfg(windows)]
impl Inhibitor {
    fn new(_: &Window) -> Inhibitor {
        Inhibitor::require(windows_sys::Win32::System::Power::ES_DISPLAY_REQUIRED);
        Inhibitor
    }

    #[allow(unsafe_code)]
    fn require(flags: u32) {
        use windows_sys::Win32::System::Power::{ES_CONTINUOUS, SetThreadExecutionState};
        // SAFETY: It takes only flags.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS | flags) };
    }
}

#[cfg(windows)]
impl Drop for Inhibitor {
    fn drop(&mut self) {
        Inhibitor::require(0);
    }
}

/// The system's `caffeinate`, which also ends with this process.
#[cfg(not(any(windows, target_os = "linux", target_family = "wasm")))]
struct Inhibitor(Option<std::process::Child>);

#[cfg(not(any(windows, target_os = "linux", target_family = "wasm")))]
impl Inhibitor {
    fn new(_: &Window) -> Inhibitor {
        Inhibitor(
            std::process::Command::new("caffeinate").args(["-d", "-w", &std::process::id().to_string()]).spawn().ok(),
        )
    }
}

#[cfg(not(any(windows, target_os = "linux", target_family = "wasm")))]
impl Drop for Inhibitor {
    fn drop(&mut self) {
        _ = self.0.as_mut().map(|child| child.kill().and_then(|()| child.wait()));
    }
}

#[cfg(target_family = "wasm")]
struct Inhibitor;

#[cfg(target_family = "wasm")]
impl Inhibitor {
    fn new(_: &Window) -> Inhibitor {
        crate::release::page::keep_awake(true);
        Inhibitor
    }
}

#[cfg(target_family = "wasm")]
impl Drop for Inhibitor {
    fn drop(&mut self) {
        crate::release::page::keep_awake(false);
    }
}
