//! Writes to files that belong to the user, such as saves, settings and tuning files.
//!
//! A write changes the contents and nothing else: symbolic links, hard links, the owner and the permissions all stay.
//! The new contents are first synced to a temporary file named `.NAME.XXXXXX`, which is then renamed into place, so a
//! reader or a crash finds either the old contents or the new.
//!
//! A rename would detach a file from its other hard links, and would take over a file that another user owns. On Unix,
//! such a file is overwritten in place instead, while the temporary file holds a complete copy.

use crate::bounded;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// The longest chain of symbolic links that is followed, as on Linux.
const MAX_LINKS: usize = 40;
/// How often [`edit`] starts again before it gives up on a file that keeps changing.
const MAX_ATTEMPTS: usize = 32;

/// Replaces the contents of a file, and creates the file and its folder if they do not exist.
///
/// A read-only file is refused with [`ErrorKind::PermissionDenied`], even for root.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A pipe or a device has no contents to replace, and a rename would remove it.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    PendingWrite::prepare(path, bytes)?.commit()
}

/// Replaces the contents of a file with what `change` makes of them. `change` gets `None` if there is no file.
///
/// The file is read again just before it is replaced. If another program has saved it meanwhile, `change` is called
/// again with the new contents, so that program's edit is kept. A file larger than `limit_bytes` is refused.
pub fn edit<E: From<io::Error>>(
    path: &Path,
    limit_bytes: usize,
    mut change: impl FnMut(Option<&[u8]>) -> Result<Vec<u8>, E>,
) -> Result<(), E> {
    let read = || if_found(bounded::read(path, limit_bytes));
    for _ in 0..MAX_ATTEMPTS {
        let old = read()?;
        let new = change(old.as_deref())?;
        if new.len() > limit_bytes {
            return Err(bounded::too_large(limit_bytes).into());
        }
        let pending = (old.as_ref() != Some(&new)).then(|| PendingWrite::prepare(path, &new)).transpose()?;
        if read()? == old {
            return Ok(pending.map_or(Ok(()), PendingWrite::commit)?);
        }
    }
    Err(io::Error::new(ErrorKind::ResourceBusy, "another program keeps changing the file").into())
}

/// New contents that are on the disk in a temporary file. Dropping this removes the temporary file.
struct PendingWrite<'a> {
    temporary: AtomicWriteFile,
    bytes: &'a [u8],
    /// The existing file, if it must be overwritten in place.
    in_place: Option<File>,
}

impl<'a> PendingWrite<'a> {
    fn prepare(path: &Path, bytes: &'a [u8]) -> io::Result<PendingWrite<'a>> {
        let path = link_target(path)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        if if_found(fs::metadata(&path))?.is_some_and(|found| found.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename needs no permission on the file itself, so opening the file is what checks that permission.
        let mut existing = if_found(File::options().write(true).open(&path))?;
        let mut temporary = AtomicWriteFile::open(&path)?;
        if let Some(old) = &existing
            && pass_on_identity(old, &temporary)?
        {
            existing = None;
        }
        temporary.write_all(bytes)?;
        temporary.sync_all()?;
        Ok(PendingWrite { temporary, bytes, in_place: existing })
    }

    fn commit(self) -> io::Result<()> {
        let Some(mut file) = self.in_place else { return self.temporary.commit() };
        let old_length = file.metadata()?.len();
        let (overlap, growth) = self.bytes.split_at(old_length.min(self.bytes.len() as u64) as usize);
        // Growing is the step that a full disk stops, so it comes first, while it can still be undone.
        file.seek(SeekFrom::Start(old_length))?;
        file.write_all(growth).inspect_err(|_| _ = file.set_len(old_length))?;
        file.rewind()?;
        file.write_all(overlap)?;
        file.set_len(self.bytes.len() as u64)?;
        file.sync_all()?;
        self.temporary.discard()
    }
}

/// The file that `path` leads to through symbolic links. Unlike with `canonicalize`, that file need not exist.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name("").join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Gives `new` the extended attributes of `old`, and says whether `new` can take its place with nothing lost.
/// [`AtomicWriteFile`] has already copied the mode, and the owner where that is allowed.
#[cfg(unix)]
fn pass_on_identity(old: &File, new: &File) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    use xattr::FileExt;
    let (before, after) = (old.metadata()?, new.metadata()?);
    // On Linux, an access control list is an extended attribute. Some file systems have no attributes to list.
    let copy = |name| match old.get_xattr(&name)? {
        Some(value) if new.get_xattr(&name)?.as_ref() != Some(&value) => new.set_xattr(&name, &value),
        _ => Ok(()),
    };
    let has_attributes = old.list_xattr().into_iter().flatten().try_for_each(copy).is_ok();
    Ok(has_attributes && before.nlink() <= 1 && (before.uid(), before.gid()) == (after.uid(), after.gid()))
}

/// Stable Rust cannot count a file's hard links on other systems.
#[cfg(not(unix))]
fn pass_on_identity(_old: &File, _new: &File) -> io::Result<bool> {
    Ok(true)
}

fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
