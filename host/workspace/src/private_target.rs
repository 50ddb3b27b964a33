//! The target folder in which the host builds a game's library.
//!
//! Cargo locks a target folder for a whole run, so in the usual one each check by an editor would hold up a reload.
//! The private folder begins with the dependencies that the usual one has, and so compiles none of them again.

use crate::{API, DERIVE, Workspace};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Under a profile's folder, cargo keeps one folder for each unit here, named `PACKAGE-HASH`.
const FINGERPRINTS: &str = ".fingerprint";

impl Workspace {
    /// The same workspace, building in a folder of this name inside its target folder.
    pub fn with_private_target(&self, folder: &str) -> Workspace {
        let private = Workspace { target: self.target.join(folder), ..self.clone() };
        // Cargo builds whatever could not be copied.
        _ = copy_units(&self.reusable_packages(), &self.target.join("debug"), &private.target.join("debug"));
        private
    }

    /// The packages that the game needs and that nobody edits with it: the API, and those from a registry or from git.
    fn reusable_packages(&self) -> BTreeSet<String> {
        let lock = fs::read_to_string(self.root.join("Cargo.lock")).ok().and_then(|it| it.parse::<toml::Table>().ok());
        let packages = lock.as_ref().and_then(|lock| lock.get("package")?.as_array()).map_or(&[][..], Vec::as_slice);
        let development_only = |name: &str| {
            let mut needs = self.game.dependencies.iter().filter(|need| need.name == name).peekable();
            needs.peek().is_some() && needs.all(|need| need.kind == cargo_metadata::DependencyKind::Development)
        };
        let (mut seen, mut reusable) = (BTreeSet::new(), BTreeSet::new());
        let mut waiting = vec![self.game.name.as_str(), API];
        while let Some(name) = waiting.pop() {
            let is_named = |package: &&toml::Value| package.get("name").and_then(toml::Value::as_str) == Some(name);
            let is_new = seen.insert(name);
            for package in packages.iter().filter(is_named).filter(|_| is_new) {
                if package.get("source").is_some() || [API, DERIVE].contains(&name) {
                    reusable.insert(name.to_owned());
                }
                let needs = package.get("dependencies").and_then(toml::Value::as_array).into_iter().flatten();
                let needs = needs.filter_map(|need| need.as_str()?.split(' ').next());
                waiting.extend(needs.filter(|need| name != self.game.name.as_str() || !development_only(need)));
            }
        }
        reusable
    }
}

/// Copies each unit of these packages that `to` lacks, or has from an earlier build than `from`.
fn copy_units(packages: &BTreeSet<String>, from: &Path, to: &Path) -> io::Result<()> {
    [FINGERPRINTS, "deps", "build"].into_iter().try_for_each(|folder| fs::create_dir_all(to.join(folder)))?;
    // This is cargo's own lock. If it is held, another host has already been here.
    let lock = File::options().create(true).append(true).open(to.join(".cargo-lock"))?;
    lock.try_lock()?;
    let mut outputs = None;
    for entry in fs::read_dir(from.join(FINGERPRINTS))?.flatten() {
        let unit = entry.file_name().to_string_lossy().into_owned();
        let Some((_, hash)) = unit.rsplit_once('-').filter(|(package, _)| packages.contains(*package)) else {
            continue;
        };
        let began = |profile: &Path| {
            let folder = fs::read_dir(profile.join(FINGERPRINTS).join(&unit)).ok()?;
            folder.filter_map(|file| file.ok()?.metadata().ok()?.modified().ok()).min()
        };
        if began(from) <= began(to) {
            continue;
        }
        // The fingerprint is read first and put in place last, so it never vouches for outputs that are older than it.
        let (staged, fingerprint) = (to.join("staged-fingerprint"), to.join(FINGERPRINTS).join(&unit));
        for old in [&staged, &fingerprint, &to.join("build").join(&unit)] {
            _ = fs::remove_dir_all(old);
        }
        copy_tree(&entry.path(), &staged)?;
        let outputs: &Vec<PathBuf> = match &outputs {
            Some(listed) => listed,
            None => outputs.insert(fs::read_dir(from.join("deps"))?.flatten().map(|file| file.path()).collect()),
        };
        let is_own = |file: &&PathBuf| file.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(hash));
        for output in outputs.iter().filter(is_own).chain([&from.join("build").join(&unit)]).filter(|it| it.exists()) {
            copy_tree(output, &to.join(output.strip_prefix(from).map_err(io::Error::other)?))?;
        }
        fs::rename(staged, fingerprint)?;
    }
    Ok(())
}

/// Copies a file or a folder with its dates, which cargo compares.
fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let inside = entry.path().strip_prefix(from).map_err(io::Error::other)?;
        let place = if entry.depth() == 0 { to.to_owned() } else { to.join(inside) };
        if entry.file_type().is_dir() {
            fs::create_dir_all(place)?;
            continue;
        }
        _ = fs::remove_file(&place);
        // The compiler replaces these large files and never writes into them, so both folders can share one.
        let is_shareable = place.extension().is_some_and(|end| end == "rlib" || end == "rmeta");
        if !is_shareable || fs::hard_link(entry.path(), &place).is_err() {
            fs::copy(entry.path(), &place)?;
            File::options().read(true).write(!cfg!(unix)).open(place)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}
