//! The steps of a build, which cargo calls units, and the files that each of them read.

use crate::inputs::{Input, Stamp};
use crate::{CompilerCommand, Workspace, messages::Messages, package_folder};
use cargo_metadata::{Artifact, BuildScript};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The compilation of one local crate, or the run of one local build script.
pub(crate) struct Unit {
    pub package_id: String,
    /// The crate's root file. A new date on it makes cargo do this step again.
    pub root_file: PathBuf,
    /// A file that this step wrote.
    pub output: PathBuf,
    /// Cargo kept the output of an earlier run.
    pub is_reused: bool,
    pub inputs: Vec<Input>,
    /// `None` for the run of a build script.
    pub artifact: Option<Artifact>,
    pub command: Option<CompilerCommand>,
    /// The game's copy of the engine, if the unit is part of that.
    pub engine_copy: Option<PathBuf>,
}

/// The local units that a run of cargo, begun at `start`, completed or reused.
pub(crate) fn list(messages: &Messages, workspace: &Workspace, start: SystemTime) -> Vec<Unit> {
    // These are made by the build from its other inputs.
    let is_generated = |file: &PathBuf| messages.script_runs.iter().any(|run| file.starts_with(&run.out_dir));
    let compilation = |artifact: &Artifact| {
        let inputs = match dep_info(artifact) {
            Some(files) => {
                let files = files.into_iter().map(|file| workspace.root.join(file));
                files.filter(|file| !is_generated(file)).map(Input::Tree).collect()
            }
            None => vec![Input::Package(package_folder(&artifact.manifest_path).to_owned())],
        };
        let unit = unit(artifact, artifact.filenames.first()?.into(), artifact.fresh, inputs);
        Some(Unit { artifact: Some(artifact.clone()), ..unit })
    };
    let runs = messages.local_scripts().filter_map(|(script, run)| Some(script_run(script, run?, start)));
    let copy = workspace.engine_copy();
    let placed = |unit: Unit| Unit { engine_copy: copy.clone().filter(|it| unit.root_file.starts_with(it)), ..unit };
    messages.local_artifacts().filter_map(compilation).chain(runs).map(placed).collect()
}

fn unit(artifact: &Artifact, output: PathBuf, is_reused: bool, inputs: Vec<Input>) -> Unit {
    let (package_id, root_file) = (artifact.package_id.to_string(), artifact.target.src_path.clone().into());
    Unit { package_id, root_file, output, is_reused, inputs, artifact: None, command: None, engine_copy: None }
}

fn script_run(script: &Artifact, run: &BuildScript, start: SystemTime) -> Unit {
    // Cargo keeps what the script printed in this file.
    let output = run.out_dir.as_std_path().with_file_name("output");
    let printed = String::from_utf8_lossy(&fs::read(&output).unwrap_or_default()).into_owned();
    let inputs = match printed.lines().filter_map(instruction).any(|line| line.starts_with("rerun-if-")) {
        true => declared_inputs(&printed, package_folder(&script.manifest_path)).collect(),
        false => vec![Input::Package(package_folder(&script.manifest_path).to_owned())],
    };
    let is_reused = Stamp::of(&output).is_some_and(|stamp| stamp.changed < start);
    unit(script, output, is_reused, inputs)
}

/// The paths that a build script in `folder` printed with `rerun-if-changed`.
pub(crate) fn declared_inputs(printed: &str, folder: &Path) -> impl Iterator<Item = Input> {
    let paths = printed.lines().filter_map(|line| instruction(line)?.strip_prefix("rerun-if-changed="));
    paths.map(|path| Input::Tree(folder.join(path)))
}

fn instruction(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix("cargo:")?.trim_start_matches(':'))
}

/// The files that the compiler read for an artifact. Relative paths start at the workspace's root.
fn dep_info(artifact: &Artifact) -> Option<Vec<PathBuf>> {
    if artifact.target.is_custom_build() {
        let beside = fs::read_dir(artifact.filenames.first()?.parent()?).ok()?.flatten().map(|entry| entry.path());
        return beside.filter(|file| file.extension() == Some("d".as_ref())).find_map(|file| read_dep_info(&file));
    }
    artifact.filenames.iter().map(|file| file.as_std_path()).find_map(|file| {
        // Cargo names the file after the artifact, and the compiler names it after the crate.
        let after_crate = || Some(file.with_file_name(file.file_name()?.to_str()?.strip_prefix("lib")?));
        // Beside a final library, cargo's file lists the sources of its dependencies too.
        let in_deps = || Some(file.with_file_name("deps").join(after_crate()?.file_name()?));
        in_deps().and_then(|it| sources_of(&it)).or_else(|| sources_of(file)).or_else(|| sources_of(&after_crate()?))
    })
}

/// The local files that a library or an executable was built from, if it still lies where cargo put it.
pub fn sources_of(artifact: &Path) -> Option<Vec<PathBuf>> {
    read_dep_info(&artifact.with_extension("d"))
}

/// The first rule of a dep-info file is `OUTPUT: INPUT INPUT`, with a backslash before each space within a path.
fn read_dep_info(file: &Path) -> Option<Vec<PathBuf>> {
    let text = fs::read_to_string(file).ok()?;
    let (_, inputs) = text.lines().find(|line| !line.starts_with('#'))?.split_once(": ")?;
    let inputs = inputs.replace("\\ ", "\0");
    Some(inputs.split(' ').filter(|path| !path.is_empty()).map(|path| path.replace('\0', " ").into()).collect())
}
