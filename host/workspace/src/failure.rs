//! The files whose edit could repair a failed build. Cargo lists no inputs for a step that failed.

use crate::inputs::{Input, Stamp};
use crate::messages::Messages;
use crate::{Workspace, units};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

/// The inputs of the steps that failed in a run of cargo which began at `start`.
pub(crate) fn wanted_inputs(workspace: &Workspace, messages: &Messages, stderr: &str, start: SystemTime) -> Vec<Input> {
    let (mut inputs, mut named) = (Vec::new(), quoted_paths(stderr).collect());
    for folder in local_packages(workspace) {
        inputs.extend(["Cargo.toml", "src/lib.rs", "build.rs"].map(|name| Input::File(folder.join(name))));
    }
    for error in &messages.errors {
        inputs.extend(error.manifest_path.parent().map(|folder| Input::RustFiles(folder.to_owned())));
        collect_paths(&error.message, &mut named);
    }
    for (script, _) in messages.local_scripts().filter(|(_, run)| run.is_none()) {
        inputs.push(Input::Package(script.folder().to_owned()));
        // Cargo repeats what a failed script printed.
        inputs.extend(units::declared_inputs(stderr, script.folder()));
    }
    let paths = named.into_iter().map(PathBuf::from).chain(read_before_failing(messages, start));
    let paths = paths.map(|path| workspace.root.join(path));
    inputs.extend(paths.filter(|path| !path.starts_with(&workspace.target) && !path.is_dir()).map(Input::File));
    inputs
}

/// The compiler writes a crate's dep-info, beside the other crates, before it checks the crate's types.
fn read_before_failing(messages: &Messages, start: SystemTime) -> Vec<PathBuf> {
    let failed: BTreeSet<_> = messages.errors.iter().map(|error| error.target.name.replace('-', "_")).collect();
    let libraries = messages.artifacts.iter().filter(|artifact| !artifact.is_build_script());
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
fn collect_paths<'a>(diagnostic: &'a Value, paths: &mut Vec<&'a str>) {
    match diagnostic {
        Value::Array(items) => items.iter().for_each(|item| collect_paths(item, paths)),
        Value::Object(fields) => {
            paths.extend(diagnostic["file_name"].as_str());
            paths.extend(diagnostic["message"].as_str().into_iter().flat_map(quoted_paths));
            fields.values().for_each(|field| collect_paths(field, paths));
        }
        _ => {}
    }
}

/// The quoted parts of a message that could be paths.
fn quoted_paths(text: &str) -> impl Iterator<Item = &str> {
    let quoted = text.lines().flat_map(|line| ['`', '"'].map(|quote| line.split(quote).skip(1).step_by(2))).flatten();
    quoted.filter(|part| part.contains(['/', '.']))
}

/// The folders of the workspace and of all that it depends on by path. The manifests are read directly, because cargo
/// answers nothing while one of them is broken or missing.
fn local_packages(workspace: &Workspace) -> BTreeSet<PathBuf> {
    let mut waiting: Vec<_> = workspace.members.iter().map(|member| member.folder().to_owned()).collect();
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
