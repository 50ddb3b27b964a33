//! The whole of a shipped game: an executable for a desktop, or the code of a web page.

mod crash;
#[cfg(not(target_family = "wasm"))]
mod executable;
#[cfg(not(target_family = "wasm"))]
mod notice;
#[cfg(target_family = "wasm")]
pub(crate) mod page;
#[cfg(target_family = "wasm")]
mod web;

pub(crate) use crash::CrashRecorder;
#[cfg(not(target_family = "wasm"))]
use executable as platform;
#[cfg(target_family = "wasm")]
use page as platform;

use crate::Shipped;
use anyhow::Result;
use hotsplice_assets::Assets;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use std::{path::Path, sync::Arc};

/// Writes the `main` of a game's release, with the game linked in. The package's build script must call
/// `hotsplice_manifest::embed`. Its version and description are what `--version` and `--help` print.
#[macro_export]
macro_rules! ship {
    ($game:ty) => {
        fn main() -> ::std::process::ExitCode {
            let release = $crate::Release {
                command: env!("CARGO_BIN_NAME"),
                version: env!("CARGO_PKG_VERSION"),
                about: env!("CARGO_PKG_DESCRIPTION"),
                build: option_env!("HOTSPLICE_BUILD"),
                assets: include_bytes!(concat!(env!("OUT_DIR"), "/assets.pack")),
            };
            release.run::<$game>()
        }
    };
}

/// What [`ship!`] gathers from a package.
pub struct Release {
    pub command: &'static str,
    pub version: &'static str,
    pub about: &'static str,
    /// The digest of the source, which `dist` gives. Online, builds with the same one can play together.
    pub build: Option<&'static str>,
    /// The asset pack that `hotsplice_manifest::pack` wrote.
    pub assets: &'static [u8],
}

impl Release {
    /// Starts a game from the saves in `folder`. From here on, a failure leaves a report.
    fn start(
        &self,
        name: &str,
        plugin: &Plugin,
        assets: Arc<Assets>,
        folder: &Path,
        seed: u64,
    ) -> Result<(Shipped, Arc<CrashRecorder>)> {
        let (store, mut saves) = SaveStore::open(folder);
        saves.default_to_language(&assets, &crate::system_languages());
        let environment =
            Environment::new(plugin, StartConditions { seed, saves, ..StartConditions::default() }, assets)?;
        let recorder = CrashRecorder::install(name, self.version, &environment, folder);
        let sim = Sim::start(plugin, environment).inspect_err(|fault| recorder.report(&fault.to_string()))?;
        Ok((Shipped::live(sim, store, folder.join("log.txt")).recorded_by(recorder.clone()), recorder))
    }
}
