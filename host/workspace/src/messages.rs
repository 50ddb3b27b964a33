//! What one run of cargo printed with `--message-format=json`.

use serde::Deserialize;
use serde_json::Value;
use std::path::{Path, PathBuf};

/// The messages of one run, by kind.
#[derive(Default)]
pub(crate) struct Messages {
    pub artifacts: Vec<Artifact>,
    pub script_runs: Vec<ScriptRun>,
    pub errors: Vec<Diagnostic>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact(Artifact),
    BuildScriptExecuted(ScriptRun),
    CompilerMessage(Diagnostic),
}

/// A crate that cargo compiled, or found up to date.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub manifest_path: PathBuf,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub(crate) target: Crate,
    /// Cargo did not compile it in this run.
    pub(crate) fresh: bool,
}

#[derive(Deserialize)]
pub(crate) struct Crate {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
}

/// A build script that cargo ran, or whose earlier results it kept.
#[derive(Deserialize)]
pub(crate) struct ScriptRun {
    pub package_id: String,
    pub out_dir: PathBuf,
}

#[derive(Deserialize)]
pub(crate) struct Diagnostic {
    pub manifest_path: PathBuf,
    pub target: Crate,
    /// In the compiler's own JSON format.
    pub message: Value,
}

impl Messages {
    pub fn parse(stdout: &[u8]) -> Messages {
        let mut all = Messages::default();
        for message in stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()) {
            match message {
                Message::CompilerArtifact(artifact) => all.artifacts.push(artifact),
                Message::BuildScriptExecuted(run) => all.script_runs.push(run),
                Message::CompilerMessage(it) if it.message["level"] == "error" => all.errors.push(it),
                Message::CompilerMessage(_) => {}
            }
        }
        all
    }

    /// The crates of packages that are given by path. Cargo never changes those from a registry or from git.
    pub fn local_artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(|artifact| artifact.package_id.starts_with("path+"))
    }

    /// The compiled build scripts of local packages, each with its run unless that failed or never began.
    pub fn local_scripts(&self) -> impl Iterator<Item = (&Artifact, Option<&ScriptRun>)> {
        let scripts = self.local_artifacts().filter(|artifact| artifact.is_build_script());
        scripts.map(|script| (script, self.script_runs.iter().find(|run| run.package_id == script.package_id)))
    }
}

impl Artifact {
    /// The folder of its package.
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    pub(crate) fn is_build_script(&self) -> bool {
        self.target.kind.iter().any(|kind| kind == "custom-build")
    }
}
