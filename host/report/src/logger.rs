//! The process's logger. It prints to standard error, and remembers the latest lines for a crash report.
//!
//! It shows the host's own messages, and the warnings and errors of libraries such as wgpu, winit and gilrs.
//! `RUST_LOG` changes that, as `env_logger` documents.

use log::{Level, Record};
use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

/// Two libraries warn of what is normal: lost packets, and an X server with no settings daemon or screen size.
const DEFAULT_FILTER: &str = "warn,hotsplice=info,fortress_rollback=error,\
    winit::platform_impl::linux::x11::xdisplay=error,winit::platform_impl::linux::x11::util::randr=error";
const MAX_RECENT_LINES: usize = 300;

static RECENT: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());

/// Installs the logger, unless the process has one.
pub fn init() {
    init_with(|_| {});
}

/// The same, and each line also goes to `print`. A browser has no standard error.
pub fn init_with(print: fn(&str)) {
    let mut builder = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(DEFAULT_FILTER));
    builder.format(move |out, record| {
        let line = line(record);
        print(&line);
        let written = writeln!(out, "{line}");
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if recent.len() == MAX_RECENT_LINES {
            recent.pop_front();
        }
        recent.push_back(line);
        written
    });
    _ = builder.try_init();
}

/// The latest lines of the log, oldest first.
pub fn recent() -> Vec<String> {
    RECENT.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

/// A library's line begins with the name of its crate.
fn line(record: &Record) -> String {
    let level = match record.level() {
        Level::Error => "error: ",
        Level::Warn => "warning: ",
        _ => "",
    };
    match record.target().split("::").next().filter(|name| !name.starts_with("hotsplice")) {
        Some(library) => format!("{level}[{library}] {}", record.args()),
        None => format!("{level}{}", record.args()),
    }
}
