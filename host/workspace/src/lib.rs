//! What cargo knows about a game's folder, and how to build the game there.

mod build;
mod cargo_run;
mod compiler_command;
mod failure;
mod inputs;
mod messages;
mod private_target;
mod record;
mod units;

pub use build::{Build, LocalCrate, Outcome, Request};
pub use cargo_run::Observer;
pub use compiler_command::CompilerCommand;
pub use inputs::Inputs;
pub use messages::artifacts;
pub use units::sources_of;

use anyhow::{Context, Result, bail};
use cargo_metadata::{Metadata, MetadataCommand, Package, camino::Utf8Path};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub const API: &str = "hotsplice-api";
/// The package of the API's procedural macros.
pub const DERIVE: &str = "hotsplice-derive";
/// In a game from `new`: the folder with its copy of the engine.
pub const ENGINE_COPY: &str = "hotsplice";

/// The checkout that this host belongs to. One that `cargo install --git` made has none.
pub fn checkout() -> Option<PathBuf> {
    // `tools/run` names its own, which may have moved since this was built.
    let named = env::var_os("HOTSPLICE_CHECKOUT").map(PathBuf::from);
    let folder = dunce::canonicalize(named.unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))).ok()?;
    // This file marks a clone in cargo's cache, which cargo deletes when it likes.
    (!folder.join(".cargo-ok").exists()).then_some(folder)
}

/// A game's package, in its cargo workspace.
#[derive(Clone)]
pub struct Workspace {
    /// The game's folder, as it was given.
    pub folder: PathBuf,
    pub root: PathBuf,
    pub game: Package,
    /// The executable of the game's own commands, if its workspace names one.
    pub tool: Option<String>,
    pub members: Vec<Package>,
    /// Where cargo would build if it were run by hand.
    pub own_target: PathBuf,
    /// Where the host has it build. A game outside the checkout uses the checkout's, where its dependencies already
    /// are, unless it has chosen one.
    pub target: PathBuf,
}

/// The folder of the package that has this manifest.
pub fn package_folder(manifest_path: &Utf8Path) -> &Path {
    manifest_path.parent().unwrap_or(manifest_path).as_std_path()
}

impl Workspace {
    /// The game in a folder: the package that its workspace names, or else the one there.
    pub fn find(folder: &Path) -> Result<Workspace> {
        // Windows's own canonical paths have a prefix that cargo's lack.
        let folder = dunce::canonicalize(folder)
            .with_context(|| format!("cannot open the game's folder {}", folder.display()))?;
        if !folder.join("Cargo.toml").exists() {
            bail!("{} has no Cargo.toml, so it is not a game's folder; name one with --game", folder.display());
        }
        let all = metadata(&folder)?;
        let mut inside =
            all.packages.iter().filter(|package| package_folder(&package.manifest_path).starts_with(&folder));
        let named = inside.clone().find(|package| all.workspace_metadata["hotsplice"]["game"] == package.name.as_str());
        let Some(game) =
            named.or_else(|| inside.find(|package| package_folder(&package.manifest_path) == folder)).cloned()
        else {
            bail!(
                "{} is only a workspace; name the game's package as `game` under [workspace.metadata.hotsplice]",
                folder.display()
            );
        };
        let tool = all.workspace_metadata["hotsplice"]["tool"].as_str().map(str::to_owned);
        let (root, own_target, members) =
            (all.workspace_root.into(), all.target_directory.into_std_path_buf(), all.packages);
        let mut workspace = Workspace { folder, root, game, tool, members, target: own_target.clone(), own_target };
        let is_chosen = env::var_os("CARGO_TARGET_DIR").is_some() || workspace.target != workspace.root.join("target");
        if let Some(shared) = workspace.outside_engine().filter(|_| !is_chosen).as_deref().map(engine_target)
            && fs::create_dir_all(shared.join(record::FOLDER)).is_ok()
        {
            workspace.target = shared;
        }
        Ok(workspace)
    }

    /// `assets/` in the game's folder, or else in its workspace's.
    pub fn assets(&self) -> PathBuf {
        let [own, shared] = [&self.folder, &self.root].map(|parent| parent.join("assets"));
        if !own.is_dir() && shared.is_dir() { shared } else { own }
    }

    /// The folder of `hotsplice-api`, if the game has it by path.
    pub fn api(&self) -> Option<&Path> {
        let api = self.members.iter().flat_map(|member| &member.dependencies).find(|need| need.name == API)?;
        Some(api.path.as_ref()?.as_std_path())
    }

    /// The folder of the game's own copy of the engine, if it has one.
    pub fn engine_copy(&self) -> Option<PathBuf> {
        Some(self.root.join(ENGINE_COPY)).filter(|copy| self.api().is_some_and(|api| api.starts_with(copy)))
    }

    /// The engine's checkout, for a game that is no part of it.
    fn outside_engine(&self) -> Option<PathBuf> {
        let named = self.api().filter(|api| !api.starts_with(&self.root)).and_then(Path::parent);
        named.map(Path::to_owned).or_else(|| self.engine_copy().and_then(|_| checkout()))
    }

    /// Reads the manifests again, after one of them has been edited.
    pub fn reread(&mut self) -> Result<()> {
        self.members = metadata(&self.folder)?.packages;
        Ok(())
    }

    /// Cargo in the game's folder, for a command that builds nothing.
    pub fn cargo(&self) -> Command {
        let mut command = cargo(&self.folder);
        command.env("CARGO_TARGET_DIR", &self.target).env("CARGO_BUILD_BUILD_DIR", &self.target);
        command
    }
}

fn metadata(folder: &Path) -> Result<Metadata> {
    let asked = cargo(folder).args(["metadata", "--no-deps", "--format-version=1"]).output();
    let asked = asked.context("cannot run cargo")?;
    if !asked.status.success() {
        bail!("cargo cannot read {}:\n{}", folder.display(), String::from_utf8_lossy(&asked.stderr).trim_end());
    }
    MetadataCommand::parse(String::from_utf8_lossy(&asked.stdout)).context("cannot read cargo's metadata")
}

/// The target folder in which the engine was built, which the engine's own cargo configuration may choose.
fn engine_target(engine: &Path) -> PathBuf {
    let is_configured = config_files(engine).iter().any(|file| file.exists());
    let configured = is_configured.then(|| metadata(engine).ok()).flatten();
    configured.map_or_else(|| engine.join("target"), |engine| engine.target_directory.into())
}

/// The places where cargo looks for its configuration when it runs in `folder`.
fn config_files(folder: &Path) -> Vec<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders = folder.ancestors().map(|folder| folder.join(".cargo")).chain(home);
    folders.flat_map(|folder| ["config.toml", "config"].map(|name| folder.join(name))).collect()
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder);
    command
}
