//! What one run of cargo printed with `--message-format=json`.

use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message, diagnostic::DiagnosticLevel};

/// The messages of one run, by kind.
#[derive(Default)]
pub(crate) struct Messages {
    pub artifacts: Vec<Artifact>,
    pub script_runs: Vec<BuildScript>,
    pub errors: Vec<CompilerMessage>,
}

/// The crates that a run of cargo compiled or found up to date, from its standard output.
pub fn artifacts(stdout: &[u8]) -> Vec<Artifact> {
    Messages::parse(stdout).artifacts
}

impl Messages {
    pub fn parse(stdout: &[u8]) -> Messages {
        let mut all = Messages::default();
        for message in Message::parse_stream(String::from_utf8_lossy(stdout).as_bytes()).map_while(Result::ok) {
            match message {
                Message::CompilerArtifact(artifact) => all.artifacts.push(artifact),
                Message::BuildScriptExecuted(run) => all.script_runs.push(run),
                Message::CompilerMessage(it) if it.message.level == DiagnosticLevel::Error => all.errors.push(it),
                _ => {}
            }
        }
        all
    }

    /// The crates of packages that are given by path. Cargo never changes those from a registry or from git.
    pub fn local_artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(|artifact| artifact.package_id.repr.starts_with("path+"))
    }

    /// The compiled build scripts of local packages, each with its run unless that failed or never began.
    pub fn local_scripts(&self) -> impl Iterator<Item = (&Artifact, Option<&BuildScript>)> {
        let scripts = self.local_artifacts().filter(|artifact| artifact.target.is_custom_build());
        scripts.map(|script| (script, self.script_runs.iter().find(|run| run.package_id == script.package_id)))
    }
}
