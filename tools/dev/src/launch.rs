//! From the command line to a game: finding it, building it, and starting or resuming its session.

use crate::arguments::Options;
use anyhow::{Result, bail};
use hotsplice_assets::{Assets, Validator};
use hotsplice_options::build;
use hotsplice_reload::{Guard, Library, LibraryFile, Project, Session, SessionFolder, Setup, Worker};
use std::{path::PathBuf, sync::Arc, time::Duration};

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
        let guard = Guard::new(folder.path(), Duration::from_secs(options.hang_secs))?;
        let library = Library::open(LibraryFile::copy(&build(&project, true)?, folder.path())?, &guard)?;
        Ok(Loaded { assets: Arc::new(Assets::new(project.read_assets()?)), project, library, guard, _folder: folder })
    }
}

/// A worker's session: the one that crashed, the one before with `--resume`, or a new one.
pub fn session(options: &Options, worker: &Worker, project: &Project, saves: PathBuf) -> Result<Session> {
    let guard = Guard::new(&worker.folder, Duration::from_secs(options.hang_secs))?;
    let setup = Setup { folder: worker.folder.clone(), saves, validators: VALIDATORS, guard };
    let assets = Arc::new(Assets::new(project.read_assets()?));
    let mut newest = || setup.load(&build(project, true)?);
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
    Session::start(setup.clone(), newest()?, assets, options.seed, options.start.iter().cloned().collect())
}
