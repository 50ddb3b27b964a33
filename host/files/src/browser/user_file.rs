//! Writes to a player's files in a browser, where each write is whole or does not happen.

use crate::{bounded, disk};
use std::io::{self, ErrorKind};
use std::path::Path;

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::write(path, bytes)
}

/// Replaces the contents of a file with what `change` makes of them. `change` gets `None` if there is no file.
pub fn edit<E: From<io::Error>>(
    path: &Path,
    limit_bytes: usize,
    mut change: impl FnMut(Option<&[u8]>) -> Result<Vec<u8>, E>,
) -> Result<(), E> {
    let new = match bounded::read(path, limit_bytes) {
        Err(error) if error.kind() == ErrorKind::NotFound => change(None)?,
        old => change(Some(&old?))?,
    };
    if new.len() > limit_bytes {
        return Err(bounded::too_large(limit_bytes).into());
    }
    Ok(replace(path, &new)?)
}
