//! The build script of a release, which packs the game's assets. Only this crate depends on the FLAC encoder, and the
//! development host does not depend on this crate.

mod flac;
mod png;
mod stack;

pub use png::inflated;
pub use stack::widen_stack;

use hotsplice_asset_files::pack::{Encoding, append, part_name, split_off_sounds};
use hotsplice_asset_files::{extension, licence_faults, list_folder, projects_beside};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// These are compressed already, and are used where they lie in the executable.
const DENSE: [&str; 6] = ["png", "jpg", "jpeg", "ogg", "mp3", "flac"];
/// Higher levels take several times as long, for a few kilobytes.
const TEXT_LEVEL: i32 = 15;
/// Higher levels gain almost nothing on samples.
const SOUND_LEVEL: i32 = 3;

/// The whole of a release's build script. It packs `folder`, which is relative to the package, for
/// `hotsplice_app::ship!`, and stops the build if an asset may not ship.
pub fn embed(folder: &str) {
    let [package, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"]
        .map(|name| PathBuf::from(env::var_os(name).expect("cargo runs this as a build script")));
    println!("cargo::rerun-if-changed={folder}");
    for project in projects_beside(&package.join(folder)) {
        println!("cargo::rerun-if-changed={}", project.display());
    }
    widen_stack();
    let is_for_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let write = |pack| write_pack(pack, &out, is_for_web).map_err(|error| vec![error.to_string()]);
    let packed = pack_with(&package.join(folder), if is_for_web { append_for_web } else { append_smallest });
    for fault in packed.and_then(write).err().unwrap_or_default() {
        println!("cargo::error={fault}");
    }
}

/// For a browser the sounds go into `parts/`, which `dist` puts beside the page.
fn write_pack(mut pack: Vec<u8>, out: &Path, is_for_web: bool) -> io::Result<()> {
    if is_for_web {
        let ((first, parts), folder) = (split_off_sounds(&pack)?, out.join("parts"));
        _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder)?;
        parts.iter().zip(0..).try_for_each(|(part, number)| fs::write(folder.join(part_name(number)), part))?;
        pack = first;
        // Wasm-bindgen reads this section, which stripping would remove.
        println!("cargo::rustc-link-arg-bins=--keep-section=target_features");
    }
    fs::write(out.join("assets.pack"), pack)
}

/// Every asset in `folder` as a [pack](hotsplice_asset_files::pack), or why some may not ship.
pub fn pack(folder: &Path) -> Result<Vec<u8>, Vec<String>> {
    pack_with(folder, append_smallest)
}

fn pack_with(folder: &Path, append: fn(&mut Vec<u8>, &str, &[u8]) -> io::Result<()>) -> Result<Vec<u8>, Vec<String>> {
    let (mut faults, mut pack) = (licence_faults(folder), Vec::new());
    for (key, path) in list_folder(folder) {
        if let Err(error) = fs::read(&path).and_then(|file| append(&mut pack, &key, &file)) {
            faults.push(format!("cannot read {}: {error}", path.display()));
        }
    }
    if faults.is_empty() { Ok(pack) } else { Err(faults) }
}

/// All but the sounds are downloaded in one compressed file with the code. It is smallest if they go in uncompressed.
fn append_for_web(pack: &mut Vec<u8>, key: &str, file: &[u8]) -> io::Result<()> {
    match extension(key).as_str() {
        "wav" => return append_smallest(pack, key, file),
        "png" => append(pack, key, file, Encoding::Stored, png::inflated(file).as_deref().unwrap_or(file)),
        _ => append(pack, key, file, Encoding::Stored, file),
    }
    Ok(())
}

/// Adds a file to the pack, in the encoding that makes it smallest.
fn append_smallest(pack: &mut Vec<u8>, key: &str, file: &[u8]) -> io::Result<()> {
    let (kind, mut candidates) = (extension(key), Vec::<(_, Cow<[u8]>)>::new());
    if kind == "wav" {
        candidates.push((Encoding::Zstd, zstd::bulk::compress(file, SOUND_LEVEL)?.into()));
        candidates.extend(flac::from_wav(file).map(|flac| (Encoding::Flac, flac.into())));
    } else if !DENSE.contains(&kind.as_str()) {
        candidates.push((Encoding::Zstd, zstd::bulk::compress(file, TEXT_LEVEL)?.into()));
    }
    let smallest = candidates.into_iter().min_by_key(|(_, packed)| packed.len());
    let (encoding, packed) =
        smallest.filter(|(_, packed)| packed.len() < file.len()).unwrap_or((Encoding::Stored, file.into()));
    append(pack, key, file, encoding, &packed);
    Ok(())
}
