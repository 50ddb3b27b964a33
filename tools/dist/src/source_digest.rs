//! A digest of a release's source. It is the same for every system, so their builds can play online together.

use anyhow::{Result, ensure};
use cargo_metadata::Package;
use hotsplice_workspace::{Workspace, package_folder};
use std::collections::BTreeSet;
use std::fs;
use xxhash_rust::xxh3::Xxh3;

/// It covers `Cargo.lock`, and the Rust files of every package that `release` takes from a path.
pub fn source_digest(workspace: &Workspace, release: &Package) -> Result<u64> {
    let (mut folders, mut unread) = (BTreeSet::new(), vec![package_folder(&release.manifest_path).to_owned()]);
    while let Some(folder) = unread.pop() {
        let member = workspace.members.iter().find(|member| package_folder(&member.manifest_path) == folder);
        if folders.insert(folder) {
            unread.extend(
                member.into_iter().flat_map(|it| &it.dependencies).filter_map(|it| Some(it.path.clone()?.into())),
            );
        }
    }
    let files = folders.iter().flat_map(|it| walkdir::WalkDir::new(it.join("src")).into_iter().flatten());
    let sources = files.map(walkdir::DirEntry::into_path).filter(|path| path.extension() == Some("rs".as_ref()));
    // Neither the order of the files nor their line ends count, because both differ between systems.
    let mut digests = BTreeSet::new();
    // A workspace that was never built has no lockfile yet, so have cargo write it.
    let resolved = workspace.cargo().args(["tree", "--depth=0", "--quiet"]).output()?;
    ensure!(resolved.status.success(), "{}", String::from_utf8_lossy(&resolved.stderr));
    for path in sources.chain([workspace.root.join("Cargo.lock")]) {
        let mut hash = Xxh3::new();
        fs::read(path)?.split(|&byte| byte == b'\r').for_each(|part| hash.update(part));
        digests.insert(hash.digest());
    }
    Ok(digests.into_iter().fold(0, u64::wrapping_add))
}
