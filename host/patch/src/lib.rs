//! Development only: turns an edit of function bodies into a new library, without cargo or a system linker.
//!
//! A [`Base`] is the last library that cargo built, with the sources that it was built from. A patch compiles the
//! functions that differ from those, and links them into a copy of that library. The result is an ordinary library.
//! Any doubt is an error that says why, and the caller then runs cargo. `docs/engine/building.md` has the rules.

mod compiled;
mod compiler;
mod crates;
mod edit;
mod library;
mod linker;
mod locations;
mod marks;
mod source;
mod stubs;

use anyhow::{Context, Result, anyhow, ensure};
use compiled::Compiled;
use compiler::Workshop;
use crates::Crate;
use edit::Edit;
use hotsplice_workspace::{Inputs, LocalCrate};
use library::Library;
use linker::Patch;
use locations::{ShiftedFile, Shifts};
use marks::Mark;
use source::SourceFile;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use stubs::Derives;

/// Whether patches have been proved on this platform.
pub const IS_SUPPORTED: bool = cfg!(all(target_os = "linux", target_arch = "x86_64", target_env = "gnu"));

pub struct Base {
    root: PathBuf,
    library: Library,
    crates: Vec<Result<Crate>>,
    /// For each file that a crate read, the indices of those crates.
    readers: BTreeMap<PathBuf, BTreeSet<usize>>,
    workshop: Workshop,
    /// The files as they were for the library, once they have been parsed.
    parsed: BTreeMap<PathBuf, Arc<SourceFile>>,
    /// The last patch of each crate, and the texts of the edited files that it was made from.
    patches: BTreeMap<usize, (Vec<String>, Patch)>,
    /// The last patched library. Fresh memory for each would take longer than the linking.
    output: Vec<u8>,
}

pub struct Patched<'a> {
    pub library: &'a [u8],
    /// How many functions differ from the base.
    pub functions: usize,
    pub compile_time: Duration,
}

/// A file that differs from the base.
struct EditedFile {
    old: Arc<SourceFile>,
    new: Arc<SourceFile>,
    edit: Edit,
}

type EditedFiles<'a> = BTreeMap<&'a Path, EditedFile>;

impl Base {
    /// `root` is the workspace's, and `folder` is for files of its own. `inputs` are those of the build.
    pub fn new(library: Vec<u8>, crates: &[LocalCrate], inputs: &Inputs, root: &Path, folder: &Path) -> Result<Base> {
        let (workshop, mut readers) = (Workshop::claim(folder)?, BTreeMap::<_, BTreeSet<_>>::new());
        for (index, local) in crates.iter().enumerate() {
            local.files.iter().for_each(|file| _ = readers.entry(file.clone()).or_default().insert(index));
            let outputs = local.artifact.iter().flat_map(|artifact| &artifact.filenames);
            let mut libraries = outputs.filter(|file| matches!(file.extension(), Some("rlib" | "rmeta")));
            libraries.try_for_each(|file| workshop.keep(file.as_ref()))?;
        }
        let (library, crates) = (Library::read(library)?, crates::classify(crates, root, inputs));
        let (parsed, patches, output) = Default::default();
        Ok(Base { root: root.to_owned(), library, crates, readers, workshop, parsed, patches, output })
    }

    /// Parses one more file ahead of the first edit. Gives `false` when none is left.
    pub fn prepare_a_file(&mut self) -> bool {
        let mut files = self.crates.iter().flatten().flat_map(|it| &it.files);
        let next = files.find(|(path, _)| is_rust(path) && !self.parsed.contains_key(*path));
        // A file that does not parse is left for the edit that needs it to report.
        next.and_then(|(path, bytes)| Some(self.parsed.insert(path.clone(), Arc::new(parse(bytes).ok()?)))).is_some()
    }

    /// The library for sources in which the `changed` files have the contents that `inputs` has seen.
    pub fn patch(&mut self, changed: &BTreeSet<&Path>, inputs: &Inputs) -> Result<Patched<'_>> {
        let (mut edited, mut crates) = (EditedFiles::new(), BTreeSet::new());
        for &path in changed {
            let file =
                self.compare(path, inputs).map_err(|doubt| anyhow!("{}: {doubt}", self.relative(path).display()))?;
            crates.extend(self.readers[path].iter().copied());
            edited.insert(path, file);
        }
        if edited.is_empty() {
            return Ok(Patched { library: &self.library.bytes, functions: 0, compile_time: Duration::ZERO });
        }
        let began = Instant::now();
        self.patches.retain(|index, _| crates.contains(index));
        crates.into_iter().try_for_each(|index| self.compile(index, &edited))?;
        let compile_time = began.elapsed();

        let moved = edited.iter().filter(|(_, file)| !file.edit.shifts.0.is_empty()).map(|(&path, file)| ShiftedFile {
            absolute: path.to_owned(),
            relative: self.relative(path).to_owned(),
            shifts: file.edit.shifts.clone(),
            line_lengths: file.old.text.lines().map(str::len).collect(),
        });
        linker::link(&self.library, self.patches.values().map(|it| &it.1), &Shifts(moved.collect()), &mut self.output)?;
        Ok(Patched {
            library: &self.output,
            functions: edited.values().map(|file| file.edit.functions.len()).sum(),
            compile_time,
        })
    }

    fn compare(&mut self, path: &Path, inputs: &Inputs) -> Result<EditedFile> {
        let readers = self.readers.get(path).filter(|_| is_rust(path)).context("it is not a module of the game")?;
        let readers = readers.iter().map(|&index| self.crates[index].as_ref().map_err(|doubt| anyhow!("{doubt}")));
        let old = readers.collect::<Result<Vec<_>>>()?[0].files.get(path).context("it is outside the workspace")?;
        let old = parsed(&mut self.parsed, path, old)?;
        let new = Arc::new(parse(&inputs.contents(path).context("it is gone, or is still being saved")?)?);
        Ok(EditedFile { edit: edit::compare(&old, &new)?, old, new })
    }

    /// Makes the patch of one crate, unless its files are as they were for the last one.
    fn compile(&mut self, index: usize, edited: &EditedFiles) -> Result<()> {
        let Ok(Crate { command, root_file, files }) = &self.crates[index] else { unreachable!("it was compared") };
        let own: Vec<_> = edited.iter().filter(|(path, _)| files.contains_key(**path)).collect();
        let texts: Vec<String> = own.iter().map(|(_, file)| file.new.text.clone()).collect();
        if self.patches.get(&index).is_some_and(|(compiled, _)| *compiled == texts) {
            return Ok(());
        }
        let mut compile = |derives| {
            let (mut stubbed, unedited) = (Vec::new(), BTreeSet::new());
            for (path, bytes) in files {
                let relative = path.strip_prefix(&self.root)?;
                let (source, functions) = match edited.get(path.as_path()) {
                    Some(file) => (file.new.clone(), &file.edit.functions),
                    None if is_rust(path) => (parsed(&mut self.parsed, path, bytes)?, &unedited),
                    None => {
                        stubbed.push((relative, bytes.clone()));
                        continue;
                    }
                };
                let is_unusual = source.marks.iter().any(|(_, mark)| *mark == Mark::Unusual);
                ensure!(!is_unusual, "{} includes source, or redefines a standard macro", relative.display());
                stubbed.push((relative, stubs::stubbed(&source, functions, derives, path == root_file).into_bytes()));
            }
            self.workshop.compile(command, &self.root, &stubbed)
        };
        let mut object = compile(Derives::WithoutSerde)?;
        if Compiled::read(&object)?.needs_serde() {
            object = compile(Derives::All)?;
        }
        let edited_files = own.iter().map(|(path, _)| path.to_path_buf()).collect();
        self.patches.insert(index, (texts, Patch { object, edited_files }));
        Ok(())
    }

    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }
}

fn parsed(known: &mut BTreeMap<PathBuf, Arc<SourceFile>>, path: &Path, bytes: &[u8]) -> Result<Arc<SourceFile>> {
    if !known.contains_key(path) {
        known.insert(path.to_owned(), Arc::new(parse(bytes).with_context(|| path.display().to_string())?));
    }
    Ok(known[path].clone())
}

fn parse(bytes: &[u8]) -> Result<SourceFile> {
    SourceFile::parse(str::from_utf8(bytes).context("it is not UTF-8")?)
}

fn is_rust(path: &Path) -> bool {
    path.extension() == Some("rs".as_ref())
}
