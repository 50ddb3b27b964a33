//! `new`: a copy of `template/` under a name of its own, as a cargo workspace with its own copy of the engine.

mod engine_copy;
mod manifest;
mod names;

pub use engine_copy::update;

use anyhow::{Context, Result, bail};
use hotsplice_workspace::ENGINE_COPY;
use names::Names;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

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

    fs::create_dir_all(given).with_context(|| format!("cannot make {}", given.display()))?;
    let folder = dunce::canonicalize(given)?;
    // A path that goes through `..` may have led somewhere else than it seemed to.
    if fs::read_dir(&folder)?.next().is_some() {
        bail!("{} has files in it, and is left as it is; name a new or an empty folder", folder.display());
    }
    let names = Names::of(&folder.file_name().unwrap_or_default().to_string_lossy());
    for (path, bytes) in files(&names)? {
        write_new(&folder.join(path), &bytes)?;
    }
    engine_copy::write(&folder.join(ENGINE_COPY))?;
    complete_lock_file(&folder);
    println!("Made {} in {}. To play it:\n  {host} --game {}", names.title, given.display(), quoted(given));
    Ok(())
}

fn files(names: &Names) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = vec![(".gitignore", b"/target\n".to_vec())];
    for name in [".gitattributes", "LICENSE-APACHE", "LICENSE-MIT", "Cargo.lock"] {
        files.push((name, carried(name).into()));
    }
    for &(path, bytes) in TEMPLATE {
        let text = str::from_utf8(bytes).ok().filter(|_| !path.starts_with("assets/")).map(|text| names.put_in(text));
        let text = match text {
            Some(text) if path == "Cargo.toml" => Some(text + &manifest::workspace_tables()?),
            other => other,
        };
        files.push((path, text.map_or_else(|| bytes.to_vec(), String::into_bytes)));
    }
    Ok(files)
}

/// Has cargo fit the engine's lock file to the game, so that a first commit builds with `--locked`.
/// If it cannot, as without a network, the first build does so.
fn complete_lock_file(folder: &Path) {
    let updates = |mut cargo: std::process::Command| cargo.args(["update", "--workspace", "--offline"]).output();
    _ = hotsplice_workspace::Workspace::find(folder).map(|workspace| updates(workspace.cargo()));
}

/// A text file of the engine's, as it was when this host was built.
fn carried(path: &str) -> &'static str {
    let file = ENGINE.iter().find(|(known, _)| *known == path);
    file.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).expect("the build script lists it")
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
