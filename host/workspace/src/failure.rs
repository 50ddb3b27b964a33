//! The files whose edit could repair a failed build. Cargo lists no inputs for a step that failed.

use crate::inputs::{Input, Stamp};
use crate::messages::Messages;
use crate::{Workspace, package_folder, units};
use cargo_metadata::CompilerMessage;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The inputs of the steps that failed in a run of cargo which began at `start`.
pub(crate) fn wanted_inputs(workspace: &Workspace, messages: &Messages, stderr: &str, start: SystemTime) -> Vec<Input> {
    let (mut inputs, mut named) = (Vec::new(), quoted_paths(stderr).collect());
    for folder in local_packages(workspace) {
        inputs.extend(["Cargo.toml", "src/lib.rs", "build.rs"].map(|name| Input::File(folder.join(name))));
    }
    for error in &messages.errors {
        inputs.extend(failed_package(workspace, error).map(|folder| Input::RustFiles(folder.to_owned())));
        collect_paths(&error.message, &mut named);
    }
    for (script, _) in messages.local_scripts().filter(|(_, run)| run.is_none()) {
        inputs.push(Input::Package(package_folder(&script.manifest_path).to_owned()));
        // Cargo repeats what a failed script printed.
        inputs.extend(units::declared_inputs(stderr, package_folder(&script.manifest_path)));
    }
    let paths = named.into_iter().map(PathBuf::from).chain(read_before_failing(messages, start));
    let paths = paths.map(|path| workspace.root.join(path));
    inputs.extend(paths.filter(|path| !path.starts_with(&workspace.target) && !path.is_dir()).map(Input::File));
    inputs
}

/// The folder of the package that an error is in. Outside the workspace, it is the nearest one above the crate's root.
fn failed_package<'a>(workspace: &'a Workspace, error: &'a CompilerMessage) -> Option<&'a Path> {
    match workspace.members.iter().find(|member| member.id == error.package_id) {
        Some(member) => Some(package_folder(&member.manifest_path)),
        None => error.target.src_path.as_std_path().ancestors().find(|folder| folder.join("Cargo.toml").exists()),
    }
}

/// The compiler writes a crate's dep-info, beside the other crates, before it checks the crate's types.
fn read_before_failing(messages: &Messages, start: SystemTime) -> Vec<PathBuf> {
    let failed: BTreeSet<_> = messages.errors.iter().map(|error| error.target.name.replace('-', "_")).collect();
    let libraries = messages.artifacts.iter().filter(|artifact| !artifact.target.is_custom_build());
    let folders: BTreeSet<_> = libraries.filter_map(|artifact| artifact.filenames.first()?.parent()).collect();
    let is_dep_info = |file: &PathBuf| {
        let stem = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".d"));
        stem.and_then(|stem| stem.split('-').next()).is_some_and(|name| failed.contains(name))
            && Stamp::of(file).is_some_and(|stamp| stamp.changed >= start)
    };
    let files = folders.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    files.filter(is_dep_info).filter_map(|file| units::sources_of(&file)).flatten().collect()
}

/// The files that a diagnostic points into or mentions, such as one that `include_str!` could not read.
fn collect_paths<'a>(diagnostic: &'a Diagnostic, paths: &mut Vec<&'a str>) {
    paths.extend(quoted_paths(&diagnostic.message));
    let mut spans: Vec<&DiagnosticSpan> = diagnostic.spans.iter().collect();
    while let Some(span) = spans.pop() {
        paths.push(&span.file_name);
        spans.extend(span.expansion.iter().flat_map(|call| call.def_site_span.iter().chain([&call.span])));
    }
    diagnostic.children.iter().for_each(|child| collect_paths(child, paths));
}

/// The quoted parts of a message that could be paths.
fn quoted_paths(text: &str) -> impl Iterator<Item = &str> {
    let quoted = text.lines().flat_map(|line| ['`', '"'].map(|quote| line.split(quote).skip(1).step_by(2))).flatten();
    quoted.filter(|part| part.contains(['/', '.']))
}

/// The folders of the workspace and of all that it depends on by path. The manifests are read directly, because cargo
/// answers nothing while one of them is broken or missing.
fn local_packages(workspace: &Workspace) -> BTreeSet<PathBuf> {
    let mut waiting: Vec<_> =
        workspace.members.iter().map(|member| package_folder(&member.manifest_path).to_owned()).collect();
    waiting.push(workspace.root.clone());
    let mut found = BTreeSet::new();
    while let Some(folder) = waiting.pop() {
        let folder = dunce::canonicalize(&folder).unwrap_or(folder);
        if found.insert(folder.clone())
            && let Ok(text) = fs::read_to_string(folder.join("Cargo.toml"))
            && let Ok(manifest) = text.parse::<toml::Table>()
        {
            waiting.extend(dependency_paths(&manifest).into_iter().map(|path| folder.join(path)));
        }
    }
    found
}

/// Each `path` in a table of dependencies or patches, at any depth.
fn dependency_paths(table: &toml::Table) -> Vec<&str> {
    let inner = table.iter().filter(|(key, _)| !matches!(key.as_str(), "lib" | "package"));
    let deeper = inner.filter_map(|(_, value)| value.as_table()).flat_map(dependency_paths);
    deeper.chain(table.get("path").and_then(toml::Value::as_str)).collect()
}
