//! Opens a game's library, and refuses one that is not whole or does not fit this host.
#![allow(unsafe_code, reason = "opening a library runs its code")]

use crate::Guard;
use abi_stable::StableAbi;
use abi_stable::abi_stability::abi_checking::{CheckingGlobals, check_layout_compatibility_with_globals};
use abi_stable::library::{AbiHeaderRef, ROOT_MODULE_LOADER_NAME, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use abi_stable::std_types::{RStr, RString};
use anyhow::{Context, Result, anyhow, bail};
use hotsplice_api::dylib::{API_DIGEST, GameModule, Hooks};
use hotsplice_sim::{Call, Plugin};
use object::{Object, ObjectSegment, ReadCache, ReadRef};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use xxhash_rust::xxh3::Xxh3;

/// A piece of this size stays in the cache, and holding a whole library in memory would take as long as the swap.
const COPY_BYTES: usize = 256 << 10;
const MAX_LIBRARY_BYTES: u64 = 1 << 30;

/// A private copy of a library that has been found whole. The copy goes when this does.
///
/// The system would hand back the old code for a path that it has seen, and a linker may write over the original.
pub struct LibraryFile {
    pub origin: PathBuf,
    pub digest: u64,
    copy: PathBuf,
}

impl LibraryFile {
    pub fn copy(origin: &Path, into: &Path) -> Result<LibraryFile> {
        let unreadable = || format!("cannot read the library {}", origin.display());
        let about = origin.metadata().with_context(unreadable)?;
        if !about.is_file() || about.len() > MAX_LIBRARY_BYTES {
            bail!("{}: it is not a file within the limit of {} MiB", unreadable(), MAX_LIBRARY_BYTES >> 20);
        }
        LibraryFile::write(
            BufReader::with_capacity(COPY_BYTES, File::open(origin).with_context(unreadable)?),
            origin,
            into,
        )
    }

    /// `origin` is the file that messages name.
    pub(crate) fn write(mut from: impl BufRead, origin: &Path, into: &Path) -> Result<LibraryFile> {
        static COPIES: AtomicU64 = AtomicU64::new(0);
        let name = format!("{}{}", own_prefix(), COPIES.fetch_add(1, Ordering::Relaxed));
        let copy = into.join(name).with_extension(std::env::consts::DLL_EXTENSION);
        let mut file = LibraryFile { origin: origin.to_owned(), digest: 0, copy };
        let unwritable = || format!("cannot write {}", file.copy.display());
        let mut to = fs::create_dir_all(into).and_then(|()| File::create(&file.copy)).with_context(unwritable)?;
        let mut hash = Xxh3::new();
        while let piece @ [_, ..] = from.fill_buf().with_context(|| format!("cannot read {}", origin.display()))? {
            hash.update(piece);
            let length = to.write_all(piece).map(|()| piece.len()).with_context(unwritable)?;
            from.consume(length);
        }
        drop(to);
        inspect(&ReadCache::new(File::open(&file.copy)?))
            .with_context(|| format!("{} is refused", origin.display()))?;
        file.digest = hash.digest();
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.copy
    }
}

fn own_prefix() -> String {
    format!("game-{}-", std::process::id())
}

/// Removes the copies that a process which crashed has left in a folder.
pub(crate) fn remove_copies_of_others(folder: &Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for file in files.filter(|file| !file.file_name().to_string_lossy().starts_with(&own_prefix())) {
        _ = fs::remove_file(file.path());
    }
}

impl Drop for LibraryFile {
    fn drop(&mut self) {
        // The system frees a file when its last handle closes, which can take most of a frame. Another thread waits for that.
        let handle = File::open(&self.copy);
        _ = fs::remove_file(&self.copy);
        _ = std::thread::Builder::new().spawn(move || drop(handle));
    }
}

/// The system's loader maps a short file without complaint, and the process dies on touching the missing part.
fn inspect(copy: &ReadCache<File>) -> Result<()> {
    const CUT_SHORT: &str = "it is truncated or only half written";
    let length = copy.len().map_err(|()| anyhow!(CUT_SHORT))?;
    let bytes = copy.read_bytes_at(0, length.min(64)).map_err(|()| anyhow!(CUT_SHORT))?;
    if bytes.is_empty() {
        bail!("it is empty");
    }
    if bytes.iter().all(|&byte| byte == 0) {
        bail!(CUT_SHORT);
    }
    if ![&b"\x7fELF"[..], b"MZ", b"\xcf\xfa\xed\xfe"].iter().any(|magic| bytes.starts_with(magic)) {
        bail!("it is not a shared library");
    }
    let file = object::File::parse(copy).map_err(|error| anyhow!("{CUT_SHORT} ({error})"))?;
    let exports = file.exports().map_err(|error| anyhow!("{CUT_SHORT} ({error})"))?;
    let is_cut = |(start, size): (u64, u64)| start.saturating_add(size) > length;
    if file.section_by_name(".text").is_none() || file.segments().any(|segment| is_cut(segment.file_range())) {
        bail!(CUT_SHORT);
    }
    if !exports.iter().any(|export| export.name().ends_with(ROOT_MODULE_LOADER_NAME.as_bytes())) {
        bail!(
            "it is not a Hotsplice plugin: it does not call `export_game!`, or was built without `--features hotsplice-api/dylib`"
        );
    }
    Ok(())
}

/// A game's code, and where it came from.
#[derive(Clone)]
pub struct Library {
    pub plugin: Plugin,
    /// `None` for a game that is linked in.
    pub file: Option<Rc<LibraryFile>>,
}

impl Library {
    pub fn linked(plugin: Plugin) -> Library {
        Library { plugin, file: None }
    }

    pub fn open(file: LibraryFile, guard: &Guard) -> Result<Library> {
        guard.enter(Call::Library, file.digest);
        let opened = check(&file.copy).with_context(|| format!("{} is refused", file.origin.display()));
        guard.leave();
        let ((library, module), file, guard) = (opened?, Rc::new(file), guard.clone());
        // In this order, so that the library closes before its file goes.
        let kept = (library, file.clone());
        let observer = move |call: Option<Call>| {
            let (_, file) = &kept;
            call.map_or_else(|| guard.leave(), |call| guard.enter(call, file.digest));
        };
        Ok(Library { plugin: Plugin::loaded(move || module.instance(), Rc::new(observer)), file: Some(file) })
    }

    pub fn digest(&self) -> u64 {
        self.file.as_ref().map_or(0, |file| file.digest)
    }

    /// The private copy that is open.
    pub fn copy_path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.copy.as_path())
    }
}

/// `RootModule::load_from_file` would cache the first module for ever, and the stock layout check would keep pointers
/// into a library that is later closed. This does their work without either.
fn check(path: &Path) -> Result<(libloading::Library, GameModule)> {
    // SAFETY: this runs the library's initialisers. It is the user's own game, and the supervisor outlives a crash.
    let library = unsafe { libloading::Library::new(path) }?;
    // SAFETY: the symbol of this name is an `AbiHeader`, whose layout abi_stable keeps for ever.
    let header = *unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL.as_bytes()) }?;
    // Each error borrows from the library, so it becomes text before that closes.
    let header = header.upgrade().map_err(|error| anyhow!("it was built with another abi_stable: {error}"))?;
    let theirs = header.layout().context("it carries no layout to check")?;
    let refusal = || {
        anyhow!(
            "it was built against another API than this host's; rebuild it. Restart the host if `api/` was edited, and \
             run its `update` command if the game has its own copy of the engine"
        )
    };
    check_layout_compatibility_with_globals(GameModule::LAYOUT, theirs, &CheckingGlobals::new())
        .map_err(|_| refusal())?;
    // SAFETY: the layouts were just found compatible.
    let module = unsafe { header.unchecked_layout::<GameModule>() }.map_err(|error| anyhow!("{error}"))?;
    // The same layout may have another meaning.
    if module.api_digest() != API_DIGEST {
        return Err(refusal());
    }
    module.connect()(Hooks { log: game_logged, max_log_level: log::max_level() as usize, backtrace });
    Ok((library, module))
}

extern "C" fn game_logged(level: usize, message: RStr<'_>) {
    let level = log::Level::iter().find(|known| *known as usize == level).unwrap_or(log::Level::Trace);
    hotsplice_report::game_log::write(level, &message);
}

extern "C" fn backtrace() -> RString {
    hotsplice_backtrace::here().into()
}
