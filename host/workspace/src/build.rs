//! Runs cargo until its outputs are those of the sources as they are now.
//!
//! Cargo compares dates. It misses a file that was put back with an old date, and a package of the same name from
//! another workspace, and it does not look again at a file that was saved while it ran. So after each run the contents
//! of all that the build read are compared with a [`Record`], and cargo runs again if any output is outdated.

use crate::inputs::{Input, Inputs, Stamp};
use crate::messages::Messages;
use crate::record::Record;
use crate::units::{self, Unit};
use crate::{CompilerCommand, Observer, Workspace, cargo_run, config_files, failure, package_folder};
use anyhow::{Context, Result, bail};
use cargo_metadata::Artifact;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// How often cargo runs for one build whose files keep changing.
const MAX_RUNS: u32 = 8;
/// Less than the time from cargo's noting when it starts the compiler to the compiler's reading a source.
const COMPILER_START: Duration = Duration::from_millis(5);

/// What cargo is to build.
pub struct Request<'a> {
    /// The subcommand and its options, which must include a JSON `--message-format`.
    pub arguments: &'a [&'a str],
    pub package: &'a str,
    pub profile: &'a str,
    /// Arguments for the compiler of the package itself, for the subcommand `rustc`.
    pub compiler_arguments: &'a [&'a str],
    pub observer: Observer<'a>,
}

pub struct Build {
    pub outcome: Outcome,
    /// Every crate of the build, dependencies included.
    pub artifacts: Vec<Artifact>,
    pub script_runs: Vec<cargo_metadata::BuildScript>,
    /// All that the build read, and after a failure all that could repair it.
    pub inputs: Inputs,
    pub local_crates: Vec<LocalCrate>,
}

/// A compiled crate or a build script's run, of a package that is given by path.
pub struct LocalCrate {
    /// `None` for the run of a build script.
    pub artifact: Option<Artifact>,
    /// The files that it read.
    pub files: Vec<PathBuf>,
    /// It is known if a build with `-vv` compiled the crate, now or earlier.
    pub command: Option<CompilerCommand>,
}

pub enum Outcome {
    Built,
    /// With the errors that the compiler or cargo gave.
    Failed(String),
    /// A file changed during every run of cargo. The message names it.
    KeptChanging(String),
    Cancelled,
}

impl Workspace {
    /// Builds a package from its sources as they are now, whatever their dates. `earlier` is the inputs of the build
    /// before, or the default.
    pub fn build(&self, request: &Request, earlier: &Inputs) -> Result<Build> {
        let mut builder = Builder { workspace: self, request, writes: BTreeMap::new(), touched: BTreeSet::new() };
        let (mut inputs, mut runs) = (earlier.clone(), 0);
        loop {
            let (build, outdated) = builder.run(&inputs)?;
            runs += 1;
            let Some(file) = outdated else { return Ok(build) };
            if runs == MAX_RUNS {
                let message = format!(
                    "{} was still changing after {MAX_RUNS} builds; if a build script writes it, write it in OUT_DIR",
                    file.display()
                );
                return Ok(Build { outcome: Outcome::KeptChanging(message), ..build });
            }
            inputs = build.inputs;
        }
    }

    /// The files that decide what cargo builds and how, for the packages in these folders.
    fn settings<'a>(&'a self, packages: impl Iterator<Item = &'a Path>) -> BTreeSet<Input> {
        let mut files = config_files(&self.folder);
        files.push(self.root.join("Cargo.lock"));
        files.extend(self.members.iter().map(|member| member.manifest_path.clone().into()));
        for folder in self.folder.ancestors() {
            files.extend(["rust-toolchain", "rust-toolchain.toml"].map(|name| folder.join(name)));
        }
        for package in packages.chain([package_folder(&self.game.manifest_path)]) {
            // Cargo finds a new build script by itself, and a package can inherit from a workspace above it.
            files.push(package.join("build.rs"));
            files.extend(package.ancestors().map(|folder| folder.join("Cargo.toml")));
        }
        files.into_iter().map(Input::File).collect()
    }
}

/// One build, which may take several runs of cargo.
struct Builder<'a> {
    workspace: &'a Workspace,
    request: &'a Request<'a>,
    /// For each input, during how many runs it was written.
    writes: BTreeMap<PathBuf, u32>,
    /// The files that have been given a new date.
    touched: BTreeSet<PathBuf>,
}

impl Builder<'_> {
    /// Runs cargo once. If the result is outdated, this also gives a file that is the cause.
    fn run(&mut self, earlier: &Inputs) -> Result<(Build, Option<PathBuf>)> {
        let (workspace, request, start) = (self.workspace, self.request, SystemTime::now());
        let before = Inputs::read(&earlier.listed | &workspace.settings([].into_iter()), earlier);
        let mut cargo = workspace.cargo();
        cargo.args(request.arguments).args(["--package", request.package, "--profile", request.profile]);
        cargo.args(request.compiler_arguments.first().map(|_| "--")).args(request.compiler_arguments);
        let ran = cargo_run::run(cargo, request.observer)?;
        if ran.was_cancelled {
            let (artifacts, script_runs, local_crates) = Default::default();
            return Ok((
                Build { outcome: Outcome::Cancelled, artifacts, script_runs, inputs: before, local_crates },
                None,
            ));
        }
        let (messages, stderr) = (Messages::parse(&ran.stdout), ran.stderr);

        let mut units = units::list(&messages, workspace, start);
        for unit in &mut units {
            unit.command = match unit.artifact.as_ref().filter(|_| !unit.is_reused) {
                Some(artifact) => ran.commands.iter().find(|command| command.made(artifact)).cloned(),
                None => Record::read(&workspace.target, unit).and_then(|record| record.command_of(unit)),
            };
        }
        let mut listed = workspace.settings(messages.local_artifacts().map(|it| package_folder(&it.manifest_path)));
        listed.extend(units.iter().flat_map(|unit| unit.inputs.clone()));
        if !ran.succeeded {
            listed.extend(
                before.listed.iter().cloned().chain(failure::wanted_inputs(workspace, &messages, &stderr, start)),
            );
        }
        let inputs = Inputs::read(listed, &before);
        let written = self.written_during_run(start, &before, &inputs, &units);
        let (mut outdated, touched_before) = (written.first().cloned(), self.touched.clone());
        for unit in &units {
            outdated = self.verify(unit, &inputs, &written, &touched_before)?.or(outdated);
        }

        let errors: String = messages.errors.iter().filter_map(|error| error.message.rendered.as_deref()).collect();
        let errors = if errors.is_empty() { &stderr[..] } else { &errors }.trim_end().to_owned();
        let outcome = if ran.succeeded { Outcome::Built } else { Outcome::Failed(errors) };
        let local_crate = |Unit { artifact, inputs, command, .. }| LocalCrate {
            artifact,
            files: inputs.iter().flat_map(Input::files).collect(),
            command,
        };
        let local_crates = units.into_iter().map(local_crate).collect();
        Ok((
            Build { outcome, artifacts: messages.artifacts, script_runs: messages.script_runs, inputs, local_crates },
            outdated,
        ))
    }

    /// The inputs that were written or deleted after `start`, so that the run may have read an older version.
    fn written_during_run(
        &mut self,
        start: SystemTime,
        before: &Inputs,
        after: &Inputs,
        units: &[Unit],
    ) -> BTreeSet<PathBuf> {
        let mut written = BTreeSet::new();
        for (file, state) in &after.files {
            let is_same = before.files.get(file).map(|earlier| earlier.digest == state.digest);
            // A source that is gone has no date, but its folder got one when it went.
            let folder_stamp = || {
                let is_source = units.iter().any(|unit| unit.inputs.contains(&Input::Tree(file.clone())));
                file.ancestors().filter(|_| is_source).find_map(Stamp::of)
            };
            if is_same == Some(false) || state.stamp.or_else(folder_stamp).is_some_and(|stamp| stamp.changed >= start) {
                let writes = self.writes.entry(file.clone()).or_default();
                *writes += 1;
                // A build script may write the same file in each run, and a log may lie in the package's folder.
                let is_by_product = (is_same == Some(true) && *writes > 1) || (state.is_guess && *writes > 2);
                written.extend((!is_by_product).then(|| file.clone()));
            }
        }
        let unlisted =
            before.files.iter().filter(|(file, state)| state.stamp.is_some() && !after.files.contains_key(*file));
        written.extend(unlisted.map(|(file, _)| file.clone()).filter(|file| !file.exists()));
        written
    }

    /// Records what an up-to-date unit was built from. For an outdated unit, it makes sure that cargo builds it again,
    /// and gives a file that is the cause.
    fn verify(
        &mut self,
        unit: &Unit,
        inputs: &Inputs,
        written: &BTreeSet<PathBuf>,
        touched_before: &BTreeSet<PathBuf>,
    ) -> Result<Option<PathBuf>> {
        let (target, files) = (&self.workspace.target, unit.inputs.iter().flat_map(Input::files).collect::<Vec<_>>());
        let (now, recorded) = (Record::new(unit, &files, inputs), Record::read(target, unit));
        let stamp = |file: &Path| inputs.files.get(file).and_then(|state| state.stamp);
        let mut causes: BTreeSet<_> = match &recorded {
            _ if !unit.is_reused => BTreeSet::new(),
            Some(then) if then.package_id != now.package_id => [&unit.root_file].into(),
            Some(then) if then.built == now.built => {
                let differing: BTreeSet<_> = files.iter().filter(|file| then.differs_on(&now, unit, file)).collect();
                let has_lost_a_file = differing.is_empty() && then.digests != now.digests;
                if has_lost_a_file { [&unit.root_file].into() } else { differing }
            }
            // Cargo built it without the host, so only the times tell whether a file has changed since.
            _ => {
                let built = Stamp::of(&unit.output).map(|output| output.changed);
                let is_later = |file: &&PathBuf| stamp(file).zip(built).is_some_and(|(it, built)| it.changed > built);
                files.iter().filter(is_later).collect()
            }
        };
        causes.extend(files.iter().filter(|file| written.contains(*file)));
        let Some(&cause) = causes.first() else {
            if recorded.as_ref() != Some(&now) {
                now.write(target, unit);
            }
            return Ok(None);
        };
        if !unit.is_reused {
            Record::remove(target, unit);
        }

        // An ordinary save during the run needs no help: cargo sees its date, unless it only scans the whole package.
        let cargo_will_notice = |file: &PathBuf| {
            let has_true_date = stamp(file).is_none_or(|it| it.changed <= it.modified + COMPILER_START);
            written.contains(file) && has_true_date && !unit.inputs.iter().any(Input::is_guess)
        };
        for file in causes.into_iter().filter(|file| !cargo_will_notice(file)) {
            let date_did_not_help = unit.is_reused && touched_before.contains(file) && !written.contains(file);
            if date_did_not_help || touch(file).is_err() {
                self.clean(unit)?;
                break;
            }
            self.touched.insert(file.clone());
        }
        Ok(Some(cause.clone()))
    }

    /// Deletes the outputs of a unit's package. It always works, and is slower than a new date on a source.
    fn clean(&self, unit: &Unit) -> Result<()> {
        let mut cargo = self.workspace.cargo();
        cargo.args(["clean", "--package", &unit.package_id, "--profile", self.request.profile]);
        let ran = cargo.output().context("cannot run cargo")?;
        if !ran.status.success() {
            let (output, said) = (unit.output.display(), String::from_utf8_lossy(&ran.stderr));
            bail!("{output} is outdated, and cargo cannot remove it:\n{}", said.trim_end());
        }
        Ok(())
    }
}

/// Gives a file the present date. On Unix its owner may do that even if the file is read-only.
fn touch(file: &Path) -> std::io::Result<()> {
    File::options().read(true).write(!cfg!(unix)).open(file)?.set_modified(SystemTime::now())
}
