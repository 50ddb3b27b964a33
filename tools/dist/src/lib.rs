//! Builds a game's release, and puts it in an archive with all that a player and the licences call for.

mod archive;
mod licences;
mod linux;
mod macos;
mod source_digest;
mod target;
mod web;
mod windows;

pub use target::Target;

use anyhow::{Context, Result, bail};
use cargo_metadata::{DependencyKind, Package};
use hotsplice_workspace::{Inputs, Observer, Outcome, Request, Workspace, package_folder};
use image::imageops::FilterType;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The archive's files, by their paths in it.
type Files = BTreeMap<String, Vec<u8>>;

/// The end of a player's README on a desktop.
const REPORTS: &str = "\
If it stops

It says where it has put a log and a replay of the run: in crashes/, in its save folder. If it does not start at all,
log.txt there says why, and so does running it in a terminal.

The licences of the game, of its assets and of the code in it are in licences/.
";

#[derive(clap::Args)]
pub struct Dist {
    /// Cargo's profile; `dev` is quick, for trying the archive out
    #[arg(long, value_name = "NAME", default_value = "release")]
    pub profile: String,
    /// The system that players will run it on [default: this one]
    #[arg(long, value_enum)]
    pub target: Option<Target>,
}

/// What an archive says of its game.
struct Game<'a> {
    /// The executable's name, without an extension.
    command: &'a str,
    title: &'a str,
    package: &'a Package,
    /// The start of the player's README.
    readme: &'a str,
    icon: Option<Vec<u8>>,
}

impl Game<'_> {
    fn about(&self) -> &str {
        self.package.description.as_deref().unwrap_or_default()
    }

    /// The icon as a square PNG file, if the game has one.
    fn icon_of_size(&self, side: u32) -> Result<Option<Vec<u8>>> {
        let Some(icon) = &self.icon else { return Ok(None) };
        let picture = image::load_from_memory(icon).context("assets/icon.png cannot be read")?.into_rgba8();
        let filter = if side < picture.width() { FilterType::Triangle } else { FilterType::Nearest };
        let mut file = std::io::Cursor::new(Vec::new());
        image::imageops::resize(&picture, side, side, filter).write_to(&mut file, image::ImageFormat::Png)?;
        Ok(Some(file.into_inner()))
    }
}

struct Built {
    executable: PathBuf,
    /// Where the release's build script has written.
    out_dir: Option<PathBuf>,
    /// The folder of each package that was compiled, by cargo's id for it.
    folders: BTreeMap<String, PathBuf>,
    /// The zstd crate, as it was compiled for the target.
    zstd: Option<PathBuf>,
    inputs: Inputs,
}

impl Dist {
    /// Ships the game in `folder`, if it passes `check`, and gives the archive's path.
    pub fn run(&self, folder: &Path, check: &dyn Fn() -> Result<()>) -> Result<PathBuf> {
        let workspace = Workspace::find(folder)?;
        let (release, target) = (release_package(&workspace)?, self.target.unwrap_or(Target::HERE));
        let triple = target.prepare()?;
        let readme = read_text(&package_folder(&release.manifest_path).join("README.txt"))?;
        let readme = readme.trim();
        // A release takes minutes to build, so it is checked first, and again if anything was saved meanwhile.
        let checked_at = SystemTime::now();
        check()?;
        let built = build(&workspace, release, &self.profile, triple)?;
        if built.inputs.written_since(checked_at) {
            check()?;
        }
        let command = &built.executable.file_stem().unwrap_or_default().to_string_lossy();
        let (title, icon) =
            (readme.lines().next().unwrap_or(command), fs::read(workspace.assets().join("icon.png")).ok());
        let game = Game { command, title, package: release, readme, icon };
        let mut files = licences::gather(&workspace, release, &built.folders, triple)?;
        files.extend(match target {
            Target::Linux => linux::files(&game, read(&built.executable)?)?,
            Target::Windows => windows::files(&game, read(&built.executable)?)?,
            Target::Macos => macos::files(&game, read(&built.executable)?)?,
            Target::Web => web::files(&game, &built, &workspace)?,
        });

        let mark = if self.profile == "release" { String::new() } else { format!("-{}", self.profile) };
        let name = format!("{command}-{}-{}{mark}", release.version, target.label());
        archive::write(&workspace.own_target.join("dist"), &name, &files, target, command)
    }
}

/// The member that links the game and embeds assets.
fn release_package(workspace: &Workspace) -> Result<&Package> {
    let needs = |member: &Package, name: &str, kind: DependencyKind| {
        member.dependencies.iter().any(|need| need.name == name && need.kind == kind)
    };
    let game = &workspace.game.name;
    let ships = |member: &&Package| {
        needs(member, game, DependencyKind::Normal) && needs(member, "hotsplice-manifest", DependencyKind::Build)
    };
    workspace.members.iter().find(ships).with_context(|| {
        format!(
            "{} has no package that ships `{game}`; copy release/ from a game that `new` made, and make it a member",
            workspace.root.join("Cargo.toml").display()
        )
    })
}

fn build(workspace: &Workspace, release: &Package, profile: &str, triple: Option<&str>) -> Result<Built> {
    let mut arguments = vec!["build", "--message-format=json-render-diagnostics"];
    arguments.extend(triple.into_iter().flat_map(target::cargo_arguments));
    if triple == Some(target::WEB) && !web::needs_dictionaries(&workspace.assets()) {
        arguments.extend(["--config", "env.HOTSPLICE_NO_DICTIONARIES='1'"]);
    }
    let digest = format!("env.HOTSPLICE_BUILD='{}'", source_digest::source_digest(workspace, release)?);
    arguments.extend(["--config", &digest]);
    let arguments = &arguments;
    let observer = Observer { progress: true, ..Observer::default() };
    let request = Request { arguments, package: &release.name, profile, compiler_arguments: &[], observer };
    let build = workspace.build(&request, &Inputs::default())?;
    match build.outcome {
        Outcome::Built => {}
        Outcome::Failed(_) | Outcome::Cancelled => bail!("`{}` does not build", release.name),
        Outcome::KeptChanging(message) => bail!(message),
    }
    let folders = build
        .artifacts
        .iter()
        .map(|it| (it.package_id.to_string(), package_folder(&it.manifest_path).to_owned()))
        .collect();
    let zstd = build.artifacts.iter().filter(|it| it.target.name == "zstd").flat_map(|it| &it.filenames);
    let is_for_target = |path: &Path| path.iter().any(|part| Some(part) == triple.map(AsRef::as_ref));
    let zstd = zstd.map(PathBuf::from).find(|it| it.extension() == Some("rlib".as_ref()) && is_for_target(it));
    let executable = build.artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    let executable = executable.with_context(|| format!("`{}` has no executable", release.name))?;
    let script_run = build.script_runs.into_iter().find(|run| run.package_id == release.id);
    let out_dir = script_run.map(|run| run.out_dir.into());
    Ok(Built { executable: executable.into(), out_dir, folders, zstd, inputs: build.inputs })
}

/// The text of a file, with LF line ends.
fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    let file = hotsplice_text::TextFile::new(&bytes);
    file.check([]).map_err(|error| anyhow::anyhow!(error.in_file(path.display())))?;
    Ok(file.text.replace("\r\n", "\n"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A text as it is written in HTML or XML.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
