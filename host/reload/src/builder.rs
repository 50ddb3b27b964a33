//! Builds a game's library, and takes cargo's word for when and where it is whole.

use crate::Code;
use hotsplice_workspace::{Inputs, Outcome, Request, Workspace};
use std::env::consts::DLL_EXTENSION;
use std::path::PathBuf;

/// One build of a game's library.
pub(crate) struct LibraryBuild {
    /// The library's path, or the compiler's errors as it prints them.
    pub library: Result<PathBuf, String>,
    pub inputs: Inputs,
    /// The sources changed all the while, so another build is needed even if they change no more.
    pub is_outdated: bool,
}

/// The path of a library built from the sources as they are now, or the compiler's errors as it prints them. With
/// `progress`, cargo's own lines are shown.
pub fn build(code: &Code, progress: bool) -> Result<PathBuf, String> {
    match code {
        Code::Prebuilt(path) => Ok(path.clone()),
        Code::Cargo { workspace, .. } => build_library(workspace, progress, &Inputs::default()).library,
    }
}

/// `earlier` is the inputs of the build before.
pub(crate) fn build_library(workspace: &Workspace, progress: bool, earlier: &Inputs) -> LibraryBuild {
    // The game's own crate is built as the library. A crate that only wrapped it would cost a third of a second an edit.
    let arguments =
        &["rustc", "--lib", "--crate-type=cdylib", "--features=hotsplice-api/dylib", "--message-format=json"];
    let game = &workspace.game;
    let build = match workspace.build(&Request { arguments, package: &game.name, profile: "dev", progress }, earlier) {
        Ok(build) => build,
        Err(error) => {
            return LibraryBuild { library: Err(format!("{error:#}")), inputs: earlier.clone(), is_outdated: false };
        }
    };
    let none_built = || format!("cargo built no library for {}", game.name);
    let is_outdated = matches!(build.outcome, Outcome::KeptChanging(_));
    let library = match build.outcome {
        Outcome::Built => {
            let own = build.artifacts.into_iter().filter(|artifact| artifact.manifest_path == game.manifest_path);
            let mut files = own.flat_map(|artifact| artifact.filenames).map(PathBuf::from);
            files.find(|file| file.extension() == Some(DLL_EXTENSION.as_ref())).ok_or_else(none_built)
        }
        Outcome::Failed(errors) if errors.is_empty() => Err(none_built()),
        Outcome::Failed(errors) | Outcome::KeptChanging(errors) => Err(errors),
    };
    LibraryBuild { library, inputs: build.inputs, is_outdated }
}
