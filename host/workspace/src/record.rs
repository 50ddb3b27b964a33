//! What each output in the target folder was built from, remembered there between runs of the host.

use crate::CompilerCommand;
use crate::inputs::{Inputs, Stamp};
use crate::units::Unit;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use xxhash_rust::xxh3::xxh3_64;

/// The folder of the records, inside the target folder.
pub(crate) const FOLDER: &str = "built-from";

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Packages of the same name in different workspaces share their outputs in a shared target folder.
    pub package_id: String,
    /// The date of the output. If the output has another date, cargo has built it again without the host.
    pub built: Option<SystemTime>,
    /// The digest of each input, by its path.
    pub digests: BTreeMap<String, Option<u64>>,
    command: Option<CompilerCommand>,
}

impl Record {
    /// The record that is true if the unit was built from `files` as `inputs` has them.
    pub fn new(unit: &Unit, files: &[PathBuf], inputs: &Inputs) -> Record {
        let digest = |file: &PathBuf| (key(unit, file), inputs.files.get(file).and_then(|state| state.digest));
        Record {
            // Games with copies of the same engine share its outputs, and their versions and digests tell them apart.
            package_id: match (&unit.engine_copy, unit.package_id.rsplit_once('#')) {
                (Some(_), Some((_, name_and_version))) => name_and_version.to_owned(),
                _ => unit.package_id.clone(),
            },
            built: Stamp::of(&unit.output).map(|stamp| stamp.modified),
            digests: files.iter().map(digest).collect(),
            command: unit.command.clone(),
        }
    }

    /// The command that made the unit's output, unless that has been built again since.
    pub fn command_of(self, unit: &Unit) -> Option<CompilerCommand> {
        self.command.filter(|_| self.built == Stamp::of(&unit.output).map(|stamp| stamp.modified))
    }

    pub fn read(target: &Path, unit: &Unit) -> Option<Record> {
        serde_json::from_slice(&fs::read(path(target, unit)).ok()?).ok()
    }

    /// A record that is lost or cut short counts as none, and the unit is then judged by when its files changed.
    pub fn write(&self, target: &Path, unit: &Unit) {
        let written = serde_json::to_vec(self).map(|bytes| {
            fs::create_dir_all(target.join(FOLDER)).and_then(|()| fs::write(path(target, unit), bytes)).is_ok()
        });
        if !written.unwrap_or(false) {
            Record::remove(target, unit);
        }
    }

    pub fn remove(target: &Path, unit: &Unit) {
        _ = fs::remove_file(path(target, unit));
    }

    /// Whether the two records disagree about a file.
    pub fn differs_on(&self, other: &Record, unit: &Unit, file: &Path) -> bool {
        self.digests.get(&key(unit, file)) != other.digests.get(&key(unit, file))
    }
}

fn key(unit: &Unit, file: &Path) -> String {
    unit.engine_copy
        .as_ref()
        .and_then(|copy| file.strip_prefix(copy).ok())
        .unwrap_or(file)
        .to_string_lossy()
        .into_owned()
}

fn path(target: &Path, unit: &Unit) -> PathBuf {
    let output = unit.output.strip_prefix(target).unwrap_or(&unit.output);
    target.join(FOLDER).join(format!("{:016x}.json", xxh3_64(output.as_os_str().as_encoded_bytes())))
}
