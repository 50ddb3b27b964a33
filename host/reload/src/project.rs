//! Where a game's code and assets are.

use anyhow::{Context, Result, bail};
use hotsplice_sim::assets::{Files, files};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub struct Project {
    pub code: Code,
    pub assets: PathBuf,
    /// Assets that are not on disk, such as a scenario's rooms.
    pub extra_assets: Files,
}

#[derive(Clone)]
pub enum Code {
    /// A library that something else builds.
    Prebuilt(PathBuf),
    Cargo {
        /// Cargo runs here.
        folder: PathBuf,
        package: String,
        /// The folders of the package and of the local packages that it depends on, with the workspace's manifest.
        sources: Vec<PathBuf>,
        /// The sources that the host itself is built from. An edit of these needs a restart.
        engine: Vec<PathBuf>,
    },
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    path: Option<PathBuf>,
}

pub(crate) fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder);
    command
}

impl Project {
    /// The game in a folder: the package there or the one that its workspace names, and `assets/` there or in its workspace.
    pub fn find(folder: &Path) -> Result<Project> {
        let folder =
            folder.canonicalize().with_context(|| format!("cannot open the game's folder {}", folder.display()))?;
        if !folder.join("Cargo.toml").exists() {
            bail!("{} has no Cargo.toml, so it is not a game's folder", folder.display());
        }
        let asked = cargo(&folder)
            .args(["metadata", "--no-deps", "--format-version=1"])
            .output()
            .context("cannot run cargo")?;
        if !asked.status.success() {
            bail!("cargo cannot read {}:\n{}", folder.display(), String::from_utf8_lossy(&asked.stderr).trim_end());
        }
        let all: Metadata = serde_json::from_slice(&asked.stdout).context("cannot read cargo's metadata")?;
        let inside: Vec<_> = all.packages.iter().filter(|it| it.manifest_path.starts_with(&folder)).collect();
        let named = inside.iter().find(|package| all.metadata["hotsplice"]["game"] == *package.name);
        let own = inside.iter().find(|package| package.manifest_path == folder.join("Cargo.toml"));
        let Some(&game) = named.or(own) else {
            bail!(
                "{} is only a workspace; name the game's package as `game` under [workspace.metadata.hotsplice]",
                folder.display()
            );
        };

        let (mut sources, mut engine) = (vec![all.workspace_root.join("Cargo.toml")], Vec::new());
        let mut waiting = vec![(game.name.as_str(), game.manifest_path.parent().unwrap_or(&folder))];
        while let Some((name, path)) = waiting.pop() {
            if name == "hotsplice-api" {
                engine = vec![path.join("src"), path.join("Cargo.toml"), path.with_file_name("host")];
            } else if !sources.iter().any(|known| known == path) {
                sources.push(path.to_owned());
                let needs = all.packages.iter().filter(|package| package.name == name).flat_map(|it| &it.dependencies);
                waiting.extend(needs.filter_map(|need| Some((need.name.as_str(), need.path.as_deref()?))));
            }
        }
        let assets = [&folder, &all.workspace_root].map(|parent| parent.join("assets"));
        let assets = assets.iter().find(|assets| assets.is_dir()).unwrap_or(&assets[0]).clone();
        Ok(Project {
            code: Code::Cargo { package: game.name.clone(), folder, sources, engine },
            assets,
            extra_assets: Files::new(),
        })
    }

    pub fn read_assets(&self) -> Result<Files> {
        Ok(files::read_folder(&self.assets)?.into_iter().chain(self.extra_assets.clone()).collect())
    }
}
