//! Builds a game's library: by a patch where that is sure to be right, and otherwise by cargo.

use crate::LibraryFile;
use anyhow::{Result, anyhow};
use hotsplice_patch::Base;
use hotsplice_workspace::{API, Build, DERIVE, Inputs, Observer, Outcome, Request, Workspace};
use serde::Serialize;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, fs};

/// A patch may call a function that nothing called before, such as the compiler's own routines for arithmetic, which
/// `-u` names. `--build-id=none` and `-O0` only save the linker's time.
const LINK_FOR_PATCHES: &str = "-Clink-arg=-Wl,--no-gc-sections,--build-id=none,-O0,\
    -uceil,-uceilf,-ufloor,-ufloorf,-ufma,-ufmaf,-ufmod,-ufmodf,-urint,-urintf,-uround,-uroundf,-utrunc,-utruncf,\
    -u__powidf2,-u__powisf2,-u__divti3,-u__modti3,-u__udivti3,-u__umodti3";

/// How the game's own crates are compiled. Their dependencies are the same for all.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Codegen {
    /// With line tables, for backtraces, and so that functions can be patched.
    #[default]
    Quick,
    /// With all that a debugger needs. A debugger cannot see into a patch, so there are none.
    Debug,
    Optimised,
}

/// The sources do not compile. It holds the errors, as the compiler or cargo prints them.
#[derive(Debug)]
pub struct CompileErrors(pub String);

pub struct Built {
    pub file: LibraryFile,
    /// `None` for a library that something else built.
    pub summary: Option<BuildSummary>,
}

/// Which way a library was built, and where the time went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "way", rename_all = "lowercase")]
pub enum BuildSummary {
    Patch {
        /// How many functions differ from the last library that cargo built.
        functions: usize,
        compile_secs: f32,
        /// All the rest: comparing the sources, linking, and writing the library.
        link_secs: f32,
    },
    Cargo {
        /// Why there was no patch.
        reason: String,
        secs: f32,
    },
}

pub struct Builder {
    workspace: Workspace,
    /// The workspace with the host's private target folder, once there has been a build.
    private: Option<Workspace>,
    pub codegen: Codegen,
    /// All that the last build read, and after a failure all that could repair it.
    pub(crate) inputs: Inputs,
    /// The sources changed all through the last build, so another is needed even if they change no more.
    pub(crate) is_outdated: bool,
    /// The last library that cargo built, with its inputs and its path, or why it cannot be patched.
    base: Result<(Base, Inputs, PathBuf), String>,
}

impl Builder {
    pub fn new(workspace: Workspace) -> Builder {
        let (private, codegen, inputs, is_outdated) = Default::default();
        Builder {
            workspace,
            private,
            codegen,
            inputs,
            is_outdated,
            base: Err("it is the first build since the start or a crash".to_owned()),
        }
    }

    /// A library from the sources as they are now, as a private copy in the folder `into`.
    pub fn build(&mut self, into: &Path, observer: Observer) -> Result<Built> {
        let began = Instant::now();
        self.is_outdated = false;
        let reason = match self.patch(into) {
            Ok(built) => return Ok(built),
            Err(doubt) => format!("{doubt:#}"),
        };
        let build = self.run_cargo(self.codegen, observer)?;
        self.inputs = build.inputs.clone();
        self.is_outdated = matches!(build.outcome, Outcome::KeptChanging(_));
        let path = self.library_of(&build)?;
        let file = LibraryFile::copy(&path, into)?;
        // This frees the old base's folder for the new one.
        self.base = Err(String::new());
        self.base = self.new_base(build, &file).map_err(|doubt| format!("{doubt:#}"));
        Ok(Built { file, summary: Some(BuildSummary::Cargo { reason, secs: began.elapsed().as_secs_f32() }) })
    }

    /// An optimised library from the same sources as the last build. Gives `None` if it was cancelled or failed.
    pub(crate) fn optimise(&mut self, into: &Path, is_cancelled: &dyn Fn() -> bool) -> Option<LibraryFile> {
        let observer = Observer { is_cancelled: Some(is_cancelled), ..Observer::default() };
        let build = self.run_cargo(Codegen::Optimised, observer).ok()?;
        let path = self.library_of(&build).ok().filter(|_| build.inputs.changed_since(&self.inputs).is_empty())?;
        LibraryFile::copy(&path, into).ok()
    }

    /// Does a little of the next patch's work in advance. Gives `false` when none is left.
    pub(crate) fn prepare(&mut self) -> bool {
        self.base.as_mut().is_ok_and(|(base, ..)| base.prepare_a_file())
    }

    fn patch(&mut self, into: &Path) -> Result<Built> {
        let began = Instant::now();
        let (base, base_inputs, path) = self.base.as_mut().map_err(|reason| anyhow!("{reason}"))?;
        let mut inputs = base_inputs.clone();
        inputs.refresh();
        let patched = base.patch(&inputs.changed_since(base_inputs), &inputs)?;
        let file = LibraryFile::write(patched.library, path, into)?;
        self.inputs = inputs;
        let [compile_secs, link_secs] =
            [patched.compile_time, began.elapsed() - patched.compile_time].map(|time: Duration| time.as_secs_f32());
        Ok(Built { file, summary: Some(BuildSummary::Patch { functions: patched.functions, compile_secs, link_secs }) })
    }

    fn new_base(&self, build: Build, file: &LibraryFile) -> Result<(Base, Inputs, PathBuf)> {
        anyhow::ensure!(hotsplice_patch::IS_SUPPORTED, "patches are made only on x86-64 Linux");
        anyhow::ensure!(self.codegen == Codegen::Quick, "a debugger cannot see into a patch");
        let Workspace { root, target, .. } = self.private.as_ref().unwrap_or(&self.workspace);
        let (library, folder) = (fs::read(file.path())?, target.join("patches"));
        Ok((Base::new(library, &build.local_crates, &build.inputs, root, &folder)?, build.inputs, file.origin.clone()))
    }

    fn run_cargo(&mut self, codegen: Codegen, observer: Observer) -> Result<Build> {
        let workspace = self.private.get_or_insert_with(|| self.workspace.with_private_target("game"));
        let mut now = self.inputs.clone();
        if now.refresh() && now.changed_since(&self.inputs).iter().any(|file| file.ends_with("Cargo.toml")) {
            // The build reports a broken manifest.
            _ = workspace.reread();
        }
        // An optimised build takes long, and must not hold the lock that another host's edits need.
        let apart = (codegen == Codegen::Optimised).then(|| workspace.with_private_target("optimised"));
        let workspace = apart.as_ref().unwrap_or(workspace);
        let settings = settings(workspace, codegen);
        // The game's own crate is built as the library. A crate that only wrapped it would cost a third of a second.
        let mut arguments =
            vec!["rustc", "--lib", "--crate-type=cdylib", "--features=hotsplice-api/dylib", "--message-format=json"];
        arguments.extend(settings.iter().map(String::as_str));
        // With `-vv`, cargo prints the commands that a patch needs.
        let will_patch = hotsplice_patch::IS_SUPPORTED && codegen == Codegen::Quick;
        arguments.extend(will_patch.then_some("-vv"));
        let compiler_arguments: &[&str] = if will_patch { &[LINK_FOR_PATCHES] } else { &[] };
        let (arguments, package) = (&arguments, &workspace.game.name);
        workspace.build(&Request { arguments, package, profile: "dev", compiler_arguments, observer }, &now)
    }

    fn library_of(&self, build: &Build) -> Result<PathBuf, CompileErrors> {
        let game = &self.workspace.game;
        let own = build.artifacts.iter().filter(|artifact| artifact.manifest_path == game.manifest_path);
        let library = own.flat_map(|artifact| &artifact.filenames).find(|file| file.extension() == Some(DLL_EXTENSION));
        match (&build.outcome, library) {
            (Outcome::Built, Some(library)) => Ok(library.into()),
            (Outcome::Failed(errors) | Outcome::KeptChanging(errors), _) => Err(CompileErrors(errors.clone())),
            _ => Err(CompileErrors(format!("cargo built no library for {}", game.name))),
        }
    }
}

/// Cargo's options that set the profile of the workspace's own packages.
fn settings(workspace: &Workspace, codegen: Codegen) -> Vec<String> {
    let names = workspace.members.iter().map(|member| member.name.as_str());
    let of_package = |name: &str| {
        let debug = if codegen == Codegen::Debug { "debug=true" } else { "debug='line-tables-only'" };
        let level = match codegen {
            Codegen::Optimised => Some("opt-level=1"),
            // The profile optimises the kit for those who only use it. As a member, it is there to be edited.
            _ => (name == "hotsplice-kit").then_some("opt-level=0"),
        };
        [debug]
            .into_iter()
            .chain(level)
            .map(|it| format!("--config=profile.dev.package.'{name}'.{it}"))
            .collect::<Vec<_>>()
    };
    names.filter(|name| ![API, DERIVE].contains(name)).flat_map(of_package).collect()
}

impl fmt::Display for BuildSummary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BuildSummary::Patch { functions, compile_secs, link_secs } => {
                let noun = if *functions == 1 { "function" } else { "functions" };
                write!(
                    f,
                    "patched {functions} {noun} since cargo's build: {compile_secs:.2} s to compile, {link_secs:.2} s to link"
                )
            }
            BuildSummary::Cargo { reason, secs } => write!(f, "built by cargo in {secs:.2} s ({reason})"),
        }
    }
}

impl fmt::Display for CompileErrors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the game does not build:\n{}", self.0)
    }
}

impl std::error::Error for CompileErrors {}
