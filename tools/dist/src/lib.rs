//! Builds a game's release, and puts it in an archive with all that a player and the licences call for.

mod licences;
mod system;

use anyhow::{Context, Result, bail};
use cargo_metadata::{DependencyKind, Package};
use flate2::{Compression, write::GzEncoder};
use hotsplice_workspace::{Inputs, Observer, Outcome, Request, Workspace, package_folder};
use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The archive's files, by their paths in its one folder.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(clap::Args)]
pub struct Dist {
    /// Cargo's profile; `dev` is quick, for trying the archive out
    #[arg(long, value_name = "NAME", default_value = "release")]
    pub profile: String,
}

struct Built {
    executable: PathBuf,
    /// The folder of each package that was compiled, by cargo's id for it.
    folders: BTreeMap<String, PathBuf>,
    inputs: Inputs,
}

impl Dist {
    /// Ships the game in `folder`, if it passes `check`, and gives the archive's path.
    pub fn run(&self, folder: &Path, check: &dyn Fn() -> Result<()>) -> Result<PathBuf> {
        let workspace = Workspace::find(folder)?;
        let release = release_package(&workspace)?;
        let readme = read_text(&package_folder(&release.manifest_path).join("README.txt"))?;
        let readme = readme.trim();
        // A release takes minutes to build, so it is checked first, and again if anything was saved meanwhile.
        let checked_at = SystemTime::now();
        check()?;
        let built = build(&workspace, release, &self.profile)?;
        if built.inputs.written_since(checked_at) {
            check()?;
        }
        let [command, file_name] = [Path::file_stem, Path::file_name]
            .map(|part| part(&built.executable).unwrap_or_default().to_string_lossy().into_owned());

        let mut files = licences::gather(&workspace, release, &built.folders)?;
        let (executable, icon) = (read(&built.executable)?, fs::read(workspace.assets().join("icon.png")).ok());
        let needs = system::needs(&executable, &command, icon.is_some())?;
        files.insert("README.txt".to_owned(), format!("{readme}\n\n{needs}").into());
        files.extend(icon.map(|icon| (format!("{command}.png"), icon)));
        if cfg!(target_os = "linux") {
            let (title, about) = (readme.lines().next().unwrap_or(&command), release.description.as_deref());
            let entry = system::desktop_entry(&command, title, about.unwrap_or_default());
            files.insert(format!("{command}.desktop"), entry.into());
        }
        files.insert(file_name.clone(), executable);

        let mark = if self.profile == "release" { String::new() } else { format!("-{}", self.profile) };
        let name = format!("{command}-{}-{OS}-{ARCH}{mark}", release.version);
        let path = workspace.own_target.join("dist").join(format!("{name}.tar.gz"));
        let is_program = |path: &str| path == file_name || path.ends_with(".desktop");
        write_archive(&path, &name, &files, is_program).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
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

fn build(workspace: &Workspace, release: &Package, profile: &str) -> Result<Built> {
    let arguments = &["build", "--message-format=json-render-diagnostics"];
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
    let executable = build.artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    let executable = executable.with_context(|| format!("`{}` has no executable", release.name))?;
    Ok(Built { executable: executable.into(), folders, inputs: build.inputs })
}

fn write_archive(path: &Path, folder: &str, files: &Files, is_program: impl Fn(&str) -> bool) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // An archive that was cut short must not bear the name.
    let partial = path.with_extension("partial");
    let mut archive = tar::Builder::new(GzEncoder::new(fs::File::create(&partial)?, Compression::default()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for (inside, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if is_program(inside) { 0o755 } else { 0o644 });
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{folder}/{inside}"), bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(fs::rename(partial, path)?)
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
