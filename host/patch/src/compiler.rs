//! Runs cargo's own command for a crate again, on a stubbed copy of its source, for one object file.

use anyhow::{Context, Result, ensure};
use hotsplice_workspace::CompilerCommand;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

/// Options that say what to make and where. Each is followed by a value.
const OUTPUT_OPTIONS: [&str; 2] = ["--crate-type", "--out-dir"];
const OUTPUT_PREFIXES: [&str; 3] = ["--emit=", "--error-format=", "--json="];
const OUTPUT_SETTINGS: [&str; 3] = ["incremental=", "extra-filename=", "codegen-units="];

/// A folder in which one host makes its patches.
pub struct Workshop {
    folder: PathBuf,
    _lock: File,
}

impl Workshop {
    /// Takes the first folder under `parent` that no other host is using, and empties it.
    pub fn claim(parent: &Path) -> Result<Workshop> {
        fs::create_dir_all(parent)?;
        for number in 0.. {
            let lock = File::create(parent.join(format!("{number}.lock")))?;
            match lock.try_lock() {
                Err(fs::TryLockError::WouldBlock) => continue,
                locked => locked?,
            }
            let folder = parent.join(number.to_string());
            _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(folder.join("deps"))?;
            return Ok(Workshop { folder, _lock: lock });
        }
        unreachable!("the numbers do not end")
    }

    /// Keeps a compiled crate as it is now, whatever cargo later puts in its place.
    pub fn keep(&self, output: &Path) -> Result<()> {
        let kept = self.kept(output);
        Ok(fs::hard_link(output, &kept).or_else(|_| fs::copy(output, &kept).map(drop))?)
    }

    fn kept(&self, output: &Path) -> PathBuf {
        self.folder.join("deps").join(output.file_name().unwrap_or_default())
    }

    /// Compiles `files`, whose paths are relative to the workspace's `root`, and gives the object.
    pub fn compile(&self, command: &CompilerCommand, root: &Path, files: &[(&Path, Vec<u8>)]) -> Result<Vec<u8>> {
        let (copy, object) = (self.folder.join("source"), self.folder.join("patch.o"));
        for (path, contents) in files {
            let place = copy.join(path);
            ensure!(stays_inside(path), "it reads {}, which is outside its workspace", path.display());
            if fs::read(&place).ok().as_ref() != Some(contents) {
                place.parent().map(fs::create_dir_all).transpose()?;
                fs::write(place, contents)?;
            }
        }
        let joined = |parts: &[&dyn AsRef<std::ffi::OsStr>]| OsString::from_iter(parts.iter().map(|it| it.as_ref()));
        let mut compiler = Command::new(&command.program);
        compiler.current_dir(&copy).envs(command.environment.iter().cloned()).args(self.input_arguments(command));
        // The API's derive then leaves out the code that it would have the crate compile for others.
        compiler.env("HOTSPLICE_COMPILING_PATCH", "1");
        // In this kind of crate the compiler makes only what the anchors need, and writes no metadata.
        compiler.args(["--crate-type=cdylib", "-Ccodegen-units=1", "-Awarnings", "-Aunused", "--error-format=short"]);
        compiler.arg(joined(&[&"--emit=obj=", &object])).arg(joined(&[&"-Ldependency=", &self.folder.join("deps")]));
        compiler.arg(joined(&[&"--remap-path-prefix=", &copy, &"=", &root]));
        let ran = compiler.stdin(Stdio::null()).output().context("the compiler cannot be run")?;
        let said = String::from_utf8_lossy(&ran.stderr);
        ensure!(ran.status.success(), "it does not compile by itself ({})", said.lines().next().unwrap_or_default());
        Ok(fs::read(object)?)
    }

    /// The command's arguments without those for its outputs, and with the crates that were kept.
    fn input_arguments(&self, command: &CompilerCommand) -> Vec<OsString> {
        let (mut words, mut arguments) = (command.arguments.iter().peekable(), Vec::new());
        while let Some(word) = words.next() {
            let is_output_setting = |next: &&String| OUTPUT_SETTINGS.iter().any(|start| next.starts_with(start));
            if OUTPUT_OPTIONS.contains(&word.as_str()) || (word == "-C" && words.peek().is_some_and(is_output_setting))
            {
                words.next();
            } else if word == "--extern"
                && let Some((name, path)) = words.peek().and_then(|next| next.split_once('='))
                && let kept = self.kept(Path::new(path))
                && kept.exists()
            {
                arguments.extend([word.into(), OsString::from_iter([name.as_ref(), "=".as_ref(), kept.as_os_str()])]);
                words.next();
            } else if !OUTPUT_PREFIXES.iter().any(|start| word.starts_with(start)) {
                arguments.push(word.into());
            }
        }
        arguments
    }
}

/// Whether a relative path leads to somewhere below the folder that it starts in.
fn stays_inside(path: &Path) -> bool {
    let step = |depth: usize, part| match part {
        Component::ParentDir => depth.checked_sub(1),
        Component::Normal(_) => Some(depth + 1),
        _ => Some(depth),
    };
    path.is_relative() && path.components().try_fold(0, step).is_some()
}
