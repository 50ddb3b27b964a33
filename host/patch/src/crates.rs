//! The crates of a build, and whether the functions of each can be patched.

use anyhow::{Context, Result, ensure};
use hotsplice_workspace::{API, CompilerCommand, DERIVE, Inputs, LocalCrate};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A crate that can be patched.
pub struct Crate {
    pub command: CompilerCommand,
    pub root_file: PathBuf,
    /// What each file inside the workspace held when cargo compiled the crate.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

/// For each local crate: the crate, or why an edit of it needs cargo.
pub fn classify(all: &[LocalCrate], root: &Path, inputs: &Inputs) -> Vec<Result<Crate>> {
    let run_by_compiler = run_by_compiler(all);
    let classify = |local: &LocalCrate| {
        let artifact = local.artifact.as_ref().context("a build script reads it")?;
        let command = local.command.clone().context("cargo's command for its crate is not known")?;
        let name = crate_name(local);
        let run_by_compiler =
            run_by_compiler.as_ref().context("cargo's command for a macro or a script is not known")?;
        ensure!(!run_by_compiler.contains(&name), "a build script or a procedural macro uses `{name}`");
        // An optimised function may have been inlined into its callers.
        let is_optimised = command.codegen_option("opt-level").is_some_and(|level| level != "0")
            || command.codegen_option("lto").is_some_and(|lto| !matches!(lto, "off" | "no" | "n" | "false"))
            || command.codegen_option("linker-plugin-lto").is_some();
        ensure!(!is_optimised, "`{name}` is optimised");
        ensure!(!command.arguments.iter().any(|word| word.starts_with("-Z")), "`{name}` has unstable options");
        let root_file = PathBuf::from(&artifact.target.src_path);
        let is_relative = |word: &String| Path::new(word).is_relative() && root.join(word) == root_file;
        ensure!(command.arguments.iter().any(is_relative), "`{name}` is outside the game's workspace");
        let inside = local.files.iter().filter(|file| file.starts_with(root));
        let files = inside.map(|file| Some((file.clone(), inputs.contents(file)?))).collect::<Option<_>>();
        Ok(Crate { command, root_file, files: files.context("it was saved during the last build")? })
    };
    all.iter().map(classify).collect()
}

fn crate_name(local: &LocalCrate) -> String {
    local.artifact.as_ref().map(|artifact| artifact.target.name.replace('-', "_")).unwrap_or_default()
}

/// The names of the build scripts and the procedural macros, and of all that they use. Their edits change other crates.
fn run_by_compiler(all: &[LocalCrate]) -> Option<BTreeSet<String>> {
    let is_tool = |local: &&LocalCrate| {
        local.artifact.as_ref().is_some_and(|it| it.target.is_custom_build() || it.target.is_proc_macro())
    };
    // These may have been compiled with the host, and they use nothing of a game's.
    let is_the_apis = |local: &LocalCrate| {
        let id = local.artifact.as_ref().map(|artifact| artifact.package_id.repr.as_str()).unwrap_or_default();
        [API, DERIVE].iter().any(|package| id.contains(&format!("#{package}@")))
    };
    let (mut waiting, mut names): (Vec<_>, _) = (all.iter().filter(is_tool).collect(), BTreeSet::new());
    while let Some(local) = waiting.pop() {
        names.insert(crate_name(local));
        if is_the_apis(local) {
            continue;
        }
        for (_, path) in local.command.as_ref()?.values("--extern").filter_map(|value| value.split_once('=')) {
            let made_it = |other: &&LocalCrate| other.artifact.iter().flat_map(|it| &it.filenames).any(|it| it == path);
            waiting.extend(all.iter().filter(made_it).filter(|other| !names.contains(&crate_name(other))));
        }
    }
    Some(names)
}
