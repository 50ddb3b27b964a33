//! What each output in the target folder was built from, remembered there between runs of the host.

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
}

impl Record {
    /// The record that is true if the unit was built from `files` as `inputs` has them.
    pub fn new(unit: &Unit, files: &[PathBuf], inputs: &Inputs) -> Record {
        let digest = |file: &PathBuf| (key(file), inputs.files.get(file).and_then(|state| state.digest));
        Record {
            package_id: unit.package_id.clone(),
            built: Stamp::of(&unit.output).map(|stamp| stamp.modified),
            digests: files.iter().map(digest).collect(),
        }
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
    pub fn differs_on(&self, other: &Record, file: &Path) -> bool {
        self.digests.get(&key(file)) != other.digests.get(&key(file))
    }
}

fn key(file: &Path) -> String {
    file.to_string_lossy().into_owned()
}

fn path(target: &Path, unit: &Unit) -> PathBuf {
    let output = unit.output.strip_prefix(target).unwrap_or(&unit.output);
    target.join(FOLDER).join(format!("{:016x}.json", xxh3_64(output.as_os_str().as_encoded_bytes())))
}
