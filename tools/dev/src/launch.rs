//! From the command line to a game: finding it, building it, and starting or resuming its session.

use crate::arguments::Options;
use anyhow::{Result, bail};
use hotsplice_assets::{Assets, Validator};
use hotsplice_reload::{Guard, Library, Project, Session, SessionFolder, Setup, Worker};
use std::path::{Path, PathBuf};
use std::{sync::Arc, time::Duration};

pub const VALIDATORS: &[Validator] = &[hotsplice_audio::check_sound, hotsplice_render::check_shader];

/// A game for a command that only runs it, with no session.
pub struct Loaded {
    pub project: Project,
    pub library: Library,
    pub assets: Arc<Assets>,
    pub guard: Guard,
    _folder: SessionFolder,
}

impl Loaded {
    pub fn new(options: &Options) -> Result<Loaded> {
        let (project, folder) = (options.project()?, SessionFolder::temporary()?);
        let guard = guard(options, folder.path())?;
        let library = Library::open(project.build(folder.path(), true)?.file, &guard)?;
        Ok(Loaded { assets: Arc::new(Assets::new(project.read_assets()?)), project, library, guard, _folder: folder })
    }
}

/// Watches the game for a crash or a hang. With `--debug`, that is left to the debugger.
fn guard(options: &Options, folder: &Path) -> Result<Guard> {
    if options.debug {
        hotsplice_backtrace::allow_debugger();
        log::info!("to debug the game, run `gdb -p {0}` or `lldb -p {0}`", std::process::id());
    }
    Ok(Guard::new(folder, if options.debug { Duration::MAX } else { Duration::from_secs(options.hang_secs) })?)
}

/// A worker's session: the one that crashed, the one before with `--resume`, or a new one.
pub fn session(
    options: &Options,
    worker: &Worker,
    project: &Project,
    saves: PathBuf,
    languages: &[String],
) -> Result<Session> {
    let guard = guard(options, &worker.folder)?;
    let setup = Setup { folder: worker.folder.clone(), saves, validators: VALIDATORS, guard };
    let assets = Arc::new(Assets::new(project.read_assets()?));
    let mut newest = || Library::open(project.build(&setup.libraries(), true)?.file, &setup.guard);
    if worker.crash.is_some() {
        return Session::recover(setup.clone(), &worker.folder, assets, worker.crash.as_ref(), &mut newest);
    }
    if options.resume {
        let Some((previous, _)) = SessionFolder::previous(&worker.folder) else {
            bail!("there is no session to resume in {}", setup.saves.display());
        };
        let mut session = Session::recover(setup.clone(), &previous, assets.clone(), None, &mut newest)?;
        session.set_assets(session.assets_from(assets.files()));
        match newest() {
            Ok(library) => match session.swap(library) {
                Ok(report) if report == Default::default() => {}
                Ok(report) => log::info!("resumed with new code: {report}"),
                Err(refusal) => log::warn!("{refusal}"),
            },
            Err(error) => log::warn!("the old code keeps running: {error:#}"),
        }
        return Ok(session);
    }
    Session::start(setup.clone(), newest()?, assets, options.seed, options.start.iter().cloned().collect(), languages)
}
