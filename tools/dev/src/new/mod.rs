//! `new`: a copy of `template/` under a name of its own, as a cargo workspace that points at this engine.

mod manifest;
mod names;

use anyhow::{Context, Result, bail};
use hotsplice_files::user_file;
use names::Names;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{self, Path, PathBuf};

// `TEMPLATE` and `ENGINE`: files by their paths.
include!(concat!(env!("OUT_DIR"), "/carried.rs"));

pub fn run(given: &Path) -> Result<()> {
    match fs::read_dir(given).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => {
            bail!("{} has files in it, and is left as it is; name a new or an empty folder", given.display())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!("{} cannot be a game's folder: {error}", given.display()),
    }
    let checkout = hotsplice_workspace::checkout();
    let host = checkout.as_ref().map_or_else(|| "hotsplice-dev".to_owned(), |it| quoted(&it.join("tools").join("run")));
    let engine = checkout.map_or_else(unpack_engine, Ok)?;

    fs::create_dir_all(given).with_context(|| format!("cannot make {}", given.display()))?;
    let folder = dunce::canonicalize(given)?;
    // A path that goes through `..` may have led somewhere else than it seemed to.
    if fs::read_dir(&folder)?.next().is_some() {
        bail!("{} has files in it, and is left as it is; name a new or an empty folder", folder.display());
    }
    let names = Names::of(&folder.file_name().unwrap_or_default().to_string_lossy());
    for (path, bytes) in files(&names, &engine, &host)? {
        write_new(&folder.join(path), &bytes)?;
    }
    println!("Made {} in {}. To play it:\n  {host} --game {}", names.title, given.display(), quoted(given));
    Ok(())
}

fn files(names: &Names, engine: &Path, host: &str) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = vec![(".gitignore", b"/target\n".to_vec())];
    for name in [".gitattributes", "LICENSE-APACHE", "LICENSE-MIT", "Cargo.lock"] {
        files.push((name, carried(name).into()));
    }
    for &(path, bytes) in TEMPLATE {
        let text = str::from_utf8(bytes).ok().filter(|_| !path.starts_with("assets/")).map(|text| names.put_in(text));
        let text = match text {
            Some(text) if path == "Cargo.toml" => Some(text + &manifest::workspace_tables(engine)?),
            Some(text) if path == "README.md" => Some(text.replace("tools/run", host)),
            other => other,
        };
        files.push((path, text.map_or_else(|| bytes.to_vec(), String::into_bytes)));
    }
    Ok(files)
}

/// A text file of the engine's, as it was when this host was built.
fn carried(path: &str) -> &'static str {
    let file = ENGINE.iter().find(|(known, _)| *known == path);
    file.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).expect("the build script lists it")
}

/// Puts the engine's sources in the data folder, for a host without a checkout. Each version has its own place.
fn unpack_engine() -> Result<PathBuf> {
    let digest = ENGINE.iter().fold(0, |seed, (_, bytes)| xxhash_rust::xxh3::xxh3_64_with_seed(bytes, seed)) as u32;
    let name = format!("engine-{}-{digest:08x}", env!("CARGO_PKG_VERSION"));
    let engine = path::absolute(hotsplice_storage::default_folder("hotsplice-dev")?.join(name))?;
    // What is there keeps its date, or every game would build the engine again.
    for (path, bytes) in
        ENGINE.iter().map(|(path, bytes)| (engine.join(path), bytes)).filter(|(path, _)| !path.exists())
    {
        user_file::replace(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(engine)
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::File::create_new(path));
    made.and_then(|mut file| file.write_all(bytes)).with_context(|| format!("cannot write {}", path.display()))
}

/// A path as a shell takes it.
fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        true => text.into_owned(),
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
