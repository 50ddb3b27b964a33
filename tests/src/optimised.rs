//! The shipped executable, with the game's own code optimised as in a release.

use crate::{root, target};
use cargo_metadata::Message;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

/// Builds the shipped executable with these packages at a release's settings, and gives its path.
///
/// A profile of its own would compile the engine's dependencies again. This overrides the development profile for the
/// given packages only, and shares its intermediate files, so only they and what depends on them are compiled.
pub fn optimised_release(packages: &[String]) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args([
        "build",
        "--locked",
        "--bin",
        "hotsplice",
        "--message-format=json-render-diagnostics",
    ]);
    // The executable goes to another folder, because other tests are running the unoptimised one.
    cargo.env("CARGO_BUILD_BUILD_DIR", target()).env("CARGO_TARGET_DIR", target().join("optimised"));
    for package in packages {
        for setting in ["opt-level=3", "debug-assertions=false", "overflow-checks=false", "incremental=false"] {
            cargo.arg("--config").arg(format!("profile.dev.package.{package}.{setting}"));
        }
    }
    let ran = cargo.output().expect("cargo runs");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));

    let mut optimised = Vec::new();
    for message in Message::parse_stream(ran.stdout.as_slice()) {
        match message.expect("cargo prints UTF-8") {
            Message::CompilerArtifact(artifact) if artifact.profile.opt_level == "3" => optimised.push(artifact),
            _ => {}
        }
    }
    let names: BTreeSet<_> = optimised.iter().map(|artifact| artifact.target.name.as_str()).collect();
    for package in packages {
        assert!(names.contains(package.replace('-', "_").as_str()), "{package} was not optimised; {names:?} were");
    }
    optimised.iter().find_map(|artifact| artifact.executable.as_ref()).expect("it is among the packages").into()
}
