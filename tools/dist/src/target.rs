//! The systems that a game ships for, and what building for each takes.

use anyhow::{Result, bail, ensure};
use std::env::{self, consts::ARCH};
use std::path::Path;
use std::process::{Command, Stdio};

const WINDOWS_FROM_ELSEWHERE: &str = "x86_64-pc-windows-gnu";
const WINDOWS_HERE: &str = match (cfg!(target_env = "msvc"), cfg!(target_arch = "aarch64")) {
    (true, false) => "x86_64-pc-windows-msvc",
    (true, true) => "aarch64-pc-windows-msvc",
    (false, _) => WINDOWS_FROM_ELSEWHERE,
};
pub(crate) const WEB: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// From Linux only
    Linux,
    Windows,
    /// From a Mac only
    Macos,
    /// A page for any static web server
    Web,
}

impl Target {
    pub(crate) const HERE: Target = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Target::Windows,
        (_, true) => Target::Macos,
        _ => Target::Linux,
    };

    /// The end of an archive's name.
    pub(crate) fn label(self) -> String {
        match self {
            Target::Linux => format!("linux-{ARCH}"),
            Target::Windows => format!("windows-{}", if cfg!(windows) { ARCH } else { "x86_64" }),
            Target::Macos => format!("macos-{ARCH}"),
            Target::Web => "web".to_owned(),
        }
    }

    /// Installs or names what is missing. It gives Rust's name of the target, unless cargo needs none.
    pub(crate) fn prepare(self) -> Result<Option<&'static str>> {
        let triple = match self {
            Target::Linux | Target::Macos => {
                ensure!(self == Target::HERE, "an archive for {self:?} can be made only on {self:?}");
                return Ok(None);
            }
            Target::Windows if cfg!(windows) => WINDOWS_HERE,
            Target::Windows => {
                let remedy = "install MinGW (Debian and Ubuntu: apt install gcc-mingw-w64-x86-64-win32; macOS: brew install mingw-w64)";
                ensure!(runs("x86_64-w64-mingw32-gcc"), "a build for Windows needs its linker; {remedy}");
                WINDOWS_FROM_ELSEWHERE
            }
            Target::Web => {
                let remedy = "install LLVM (Debian and Ubuntu: apt install clang llvm; macOS: brew install llvm, and put it first on the PATH)";
                ensure!(
                    runs("clang") && runs("llvm-ar"),
                    "a build for the web compiles zstd with clang and llvm-ar; {remedy}"
                );
                WEB
            }
        };
        add_standard_library(triple)?;
        Ok(Some(triple))
    }
}

pub(crate) fn cargo_arguments(triple: &str) -> Vec<&str> {
    let mut arguments = vec!["--target", triple];
    if triple == WEB {
        // A player waits for the download, and these halve the code. A game's own profile may have none of them.
        let settings =
            ["profile.release.opt-level='s'", "profile.release.lto='fat'", "profile.release.codegen-units=1"];
        arguments.extend(settings.into_iter().flat_map(|setting| ["--config", setting]));
    }
    if triple.ends_with("msvc") {
        // Otherwise a player would have to install Microsoft's C runtime.
        arguments
            .extend(["--config", r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#]);
    }
    arguments
}

fn runs(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok_and(|ran| ran.status.success())
}

fn add_standard_library(triple: &str) -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let folder = rustc.args(["--print", "target-libdir", "--target", triple]).output().map(|ran| ran.stdout);
    if Path::new(String::from_utf8_lossy(&folder.unwrap_or_default()).trim()).is_dir() {
        return Ok(());
    }
    let added = Command::new("rustup").args(["target", "add", triple]).stdout(Stdio::null()).status();
    if !added.is_ok_and(|status| status.success()) {
        bail!("Rust's standard library for this target is missing; install it with `rustup target add {triple}`");
    }
    Ok(())
}
