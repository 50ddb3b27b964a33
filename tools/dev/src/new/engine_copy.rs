//! A game's own copy of the engine's source, with which it builds on any machine.

use super::{ENGINE, carried, write_new};
use anyhow::{Context, Result, bail};
use hotsplice_workspace::{ENGINE_COPY, Workspace};
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};
use toml_edit::DocumentMut;

/// Only the development host needs these, or they belong at the game's root.
const LEFT_OUT: [&str; 7] = [
    "host/backtrace/",
    "host/overlay/",
    "host/patch/",
    "host/reload/",
    "host/workspace/",
    "Cargo.lock",
    ".gitattributes",
];
/// With an old date on the copy, cargo reuses what it compiled of the same version for another game.
const OLD_DATE: Duration = Duration::from_secs(1 << 30);

/// The engine's version with a digest of its source. Cargo keeps apart what it compiles for different versions.
fn version() -> String {
    let digest = files().fold(0, |seed, (_, bytes)| xxhash_rust::xxh3::xxh3_64_with_seed(bytes, seed)) as u32;
    format!("{}+{digest:08x}", env!("CARGO_PKG_VERSION"))
}

fn files() -> impl Iterator<Item = &'static (&'static str, &'static [u8])> {
    ENGINE.iter().filter(|(path, _)| !LEFT_OUT.iter().any(|start| path.starts_with(start)))
}

/// Each file of a copy, by its path within that.
fn contents() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut manifest: DocumentMut = carried("Cargo.toml").parse()?;
    manifest.remove("profile");
    let workspace = manifest["workspace"].as_table_mut().context("the engine's manifest has no workspace")?;
    workspace.retain(|key, _| !matches!(key, "members" | "default-members" | "metadata"));
    workspace["package"]["version"] = toml_edit::value(version());
    let is_copied = |path: &str| files().any(|(file, _)| *file == format!("{path}/Cargo.toml"));
    let needs = workspace["dependencies"].as_table_mut().context("the engine's manifest has no dependencies")?;
    needs.retain(|_, need| need.get("path").and_then(toml_edit::Item::as_str).is_none_or(is_copied));
    let manifest = format!("# The Hotsplice engine. The host's `update` command replaces this folder.\n{manifest}");
    Ok(files()
        .map(|&(path, bytes)| (path, if path == "Cargo.toml" { manifest.as_bytes() } else { bytes }.to_vec()))
        .collect())
}

/// Writes the copy into a folder that does not exist yet.
pub fn write(folder: &Path) -> Result<()> {
    contents()?.iter().try_for_each(|(path, bytes)| write_new(&folder.join(path), bytes))?;
    for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
        _ = File::open(entry.path()).and_then(|file| file.set_modified(SystemTime::UNIX_EPOCH + OLD_DATE));
    }
    Ok(())
}

/// `update`: gives a game this host's engine. The old copy, which its user may have edited, is kept under `target/`.
pub fn update(game: &Path) -> Result<()> {
    let workspace = Workspace::find(game)?;
    let Some(copy) = workspace.engine_copy() else {
        bail!(
            "{} has no copy of the engine in {ENGINE_COPY}/, so there is nothing to update",
            workspace.root.display()
        );
    };
    if contents()?.iter().all(|(path, bytes)| fs::read(copy.join(path)).is_ok_and(|found| found == *bytes)) {
        println!("{} is this host's engine already.", copy.display());
        return Ok(());
    }
    let aside = (1..).map(|number| workspace.root.join(format!("target/{ENGINE_COPY}-before-{number}")));
    let aside = aside.into_iter().find(|folder| !folder.exists()).context("no name is free")?;
    let fresh = workspace.root.join(format!("target/{ENGINE_COPY}-new"));
    _ = fs::remove_dir_all(&fresh);
    // These files have the present date, because cargo may have compiled an edited copy of the same version.
    contents()?.iter().try_for_each(|(path, bytes)| write_new(&fresh.join(path), bytes))?;
    fs::rename(&copy, &aside).and_then(|()| fs::rename(&fresh, &copy)).context("cannot replace the engine's copy")?;
    super::complete_lock_file(&workspace.root);
    println!("{} is now version {}. The old copy is in {}.", copy.display(), version(), aside.display());
    Ok(())
}
