//! Files as entries of a browser's local storage. A key is a file's path, and its value is the contents in base64.
//! The page reads and writes the same entries, to export and import them.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use std::io::{self, ErrorKind};
use std::path::Path;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::new(ErrorKind::PermissionDenied, "the browser lets this page store nothing"))
}

fn error(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>() {
        Some(it) if it.name() == "QuotaExceededError" => {
            io::Error::new(ErrorKind::StorageFull, "the browser's storage for this page is full")
        }
        Some(it) => io::Error::other(it.message()),
        None => io::Error::other(format!("{thrown:?}")),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text = storage()?.get_item(&path.to_string_lossy()).map_err(error)?.ok_or(ErrorKind::NotFound)?;
    BASE64.decode(text).map_err(io::Error::other)
}

/// A write that fails leaves the old contents.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage()?.set_item(&path.to_string_lossy(), &BASE64.encode(bytes)).map_err(error)
}

pub fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = read(path)?;
    bytes.truncate(most_bytes);
    Ok(bytes)
}

pub fn length(path: &Path) -> io::Result<u64> {
    Ok(read(path)?.len() as u64)
}

pub fn is_taken(path: &Path) -> bool {
    storage().is_ok_and(|storage| matches!(storage.get_item(&path.to_string_lossy()), Ok(Some(_))))
}

pub fn list(folder: &Path) -> Vec<String> {
    let (Ok(storage), prefix) = (storage(), format!("{}/", folder.display())) else { return Vec::new() };
    let keys = (0..).map_while(|index| storage.key(index).ok()?);
    keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned())).collect()
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    storage()?.remove_item(&path.as_ref().to_string_lossy()).map_err(error)
}

pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    write(to.as_ref(), &read(from.as_ref())?)?;
    remove_file(from)
}
