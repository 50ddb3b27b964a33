//! Development only: what a library needs of its host outside any call of the [boundary](crate::boundary).
//!
//! A library has its own copy of each static, so without these its `log` macros would go nowhere.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "abi_stable generates code")]

use abi_stable::StableAbi;
use abi_stable::std_types::{RStr, RString};
use std::sync::OnceLock;

/// Functions of the host.
#[repr(C)]
#[derive(StableAbi, Clone, Copy)]
pub struct Hooks {
    /// Takes a line of the log. The level is a `log::Level` as a number.
    pub log: extern "C" fn(level: usize, message: RStr<'_>),
    /// The most detailed `log::LevelFilter` that the host shows, as a number.
    pub max_log_level: usize,
    /// The game's frames on the present stack, each after a line break.
    pub backtrace: extern "C" fn() -> RString,
}

static HOOKS: OnceLock<Hooks> = OnceLock::new();

impl log::Log for Hooks {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.level() as usize <= self.max_log_level
    }

    fn log(&self, record: &log::Record) {
        (self.log)(record.level() as usize, record.args().to_string().as_str().into());
    }

    fn flush(&self) {}
}

pub(crate) extern "C" fn connect(hooks: Hooks) {
    if log::set_logger(HOOKS.get_or_init(|| hooks)).is_ok() {
        log::set_max_level(log::LevelFilter::iter().nth(hooks.max_log_level).unwrap_or(log::LevelFilter::Trace));
    }
}

pub(crate) fn backtrace() -> String {
    HOOKS.get().map(|hooks| (hooks.backtrace)().into()).unwrap_or_default()
}
