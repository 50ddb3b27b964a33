//! Lets a recovery make the same assets again, with the last good version of each file that is broken or deleted.
//!
//! [`Assets`] holds such a version only in parsed form. So the files are remembered as they were just before each
//! problem that still stands, and a recovery reads those sets of files in order.

use crate::chunks::{Blob, Chunks};
use crate::history::StoredEnvironment;
use anyhow::Result;
use hotsplice_assets::{Assets, File, Files, Validator, files};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// These are most of the bytes and hardly affect a tick, so one is stored only while the disk has no good version.
const MEDIA: [&str; 5] = ["png", "jpg", "jpeg", "wav", "ogg"];

/// For each set of files: the paths that broke after it, and each file's revision.
type Listing = Vec<(BTreeSet<String>, BTreeMap<String, u64>)>;

#[derive(Default)]
pub struct AssetVersions {
    /// Oldest first: the paths that broke, and all the files just before they did.
    earlier: Vec<(BTreeSet<String>, Files)>,
    present: Option<Arc<Assets>>,
}

impl AssetVersions {
    /// Takes the assets now in force. Gives the encoded listing, and the files that must be stored, by revision.
    pub fn update(&mut self, assets: &Arc<Assets>) -> (Vec<u8>, BTreeMap<u64, Arc<File>>) {
        if let Some(before) = self.present.replace(assets.clone()) {
            let broken = assets.problems.keys().filter(|path| !before.problems.contains_key(*path));
            self.earlier.push((broken.cloned().collect(), before.files().clone()));
        }
        self.earlier.retain(|(broken, _)| broken.iter().any(|path| assets.problems.contains_key(path)));
        let sets = self.earlier.iter().map(|(broken, files)| (broken.clone(), files));
        let (mut listing, mut stored) = (Listing::new(), BTreeMap::new());
        for (broken, set) in sets.chain([(BTreeSet::new(), assets.files())]) {
            listing.push((broken, set.iter().map(|(path, file)| (path.clone(), file.revision)).collect()));
            for (path, file) in set {
                let is_in_force = assets.file(path).is_some_and(|now| now.revision == file.revision);
                if !is_in_force
                    || assets.problems.contains_key(path)
                    || !MEDIA.contains(&files::extension(path).as_str())
                {
                    stored.insert(file.revision, file.clone());
                }
            }
        }
        (bincode::serialize(&listing).expect("plain data serialises"), stored)
    }

    /// The assets that were in force under `environment_record`. A file that is not stored is taken as it is in `on_disk`.
    pub fn restore(
        environment_record: &StoredEnvironment,
        chunks: &Chunks,
        on_disk: &Arc<Assets>,
        validators: &[Validator],
    ) -> Result<(AssetVersions, Arc<Assets>)> {
        let listing: Listing = bincode::deserialize(&chunks.get(&environment_record.assets)?)?;
        let stored = |revision| {
            environment_record.files.get(&revision).and_then(|blob: &Blob| chunks.get(blob).ok()).map(File::new)
        };
        let file = |(path, revision): (String, u64)| {
            let now = on_disk.file(&path).cloned();
            Some((path, now.clone().filter(|now| now.revision == revision).or_else(|| stored(revision)).or(now)?))
        };
        let mut earlier: Vec<(_, Files)> =
            listing.into_iter().map(|(broken, set)| (broken, set.into_iter().filter_map(file).collect())).collect();
        let is_on_disk = |set: &Files| {
            let revision = |(path, file): (&String, &Arc<File>)| (path.clone(), file.revision);
            set.iter().map(revision).eq(on_disk.files().iter().map(revision))
        };
        let mut assets = match earlier.first() {
            Some((_, first)) if !is_on_disk(first) => Arc::new(Assets::new(first.clone())),
            _ => on_disk.clone(),
        };
        for (_, set) in earlier.iter().skip(1) {
            assets = Arc::new(assets.updated(set, validators));
        }
        earlier.pop();
        if !Arc::ptr_eq(&assets, on_disk) {
            // If the disk offers nothing new, this only adds the warnings about what is wrong there.
            let with_warnings = assets.updated(on_disk.files(), validators);
            if with_warnings.digest() == assets.digest() {
                assets = Arc::new(with_warnings);
            }
        }
        Ok((AssetVersions { earlier, present: Some(assets.clone()) }, assets))
    }
}
