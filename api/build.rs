//! Hashes the API's source, so that the loader can tell a library that was built against any other.

use std::{fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=HOTSPLICE_API_DIGEST={:016x}", digest(Path::new("src"), 0xcbf2_9ce4_8422_2325)?);
    Ok(())
}

/// FNV-1a of the Rust files in a folder, in the order of their names. Line ends do not count.
fn digest(folder: &Path, mut hash: u64) -> io::Result<u64> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    // An editor's lock file, such as `.#lib.rs`, is no part of the source.
    paths.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'));
    for path in paths {
        if path.is_dir() {
            hash = digest(&path, hash)?;
        } else if path.extension() == Some("rs".as_ref()) {
            let bytes = fs::read(path)?.into_iter().filter(|&byte| byte != b'\r');
            hash = bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        }
    }
    Ok(hash)
}
