//! From the command line to a game: finding it, building it, and starting or resuming its session.

use crate::arguments::Options;
use anyhow::{Context, Result, anyhow, bail};
use hotsplice_reload::{Code, Guard, Library, LibraryFile, Project, Session, SessionFolder, Setup, Worker};
use hotsplice_sim::assets::Validator;
use hotsplice_sim::{Assets, saves};
use std::path::{self, PathBuf};
use std::{sync::Arc, time::Duration};

pub const VALIDATORS: &[Validator] = &[hotsplice_audio::check_sound, hotsplice_render::check_shader];

impl Options {
    /// Without `--game`, it is the checkout's game, or for an installed host the one in the present folder.
    pub fn game_folder(&self) -> PathBuf {
        self.game.clone().or_else(hotsplice_workspace::checkout).unwrap_or_else(|| ".".into())
    }

    pub fn project(&self) -> Result<Project> {
        let mut project = match &self.plugin {
            Some(plugin) if self.game.is_none() => {
                let (code, assets) = (Code::Prebuilt(path::absolute(plugin)?), self.game_folder().join("assets"));
                Project { code, assets, extra_assets: Default::default() }
            }
            Some(plugin) => {
                Project { code: Code::Prebuilt(path::absolute(plugin)?), ..Project::find(&self.game_folder())? }
            }
            None => Project::find(&self.game_folder())?,
        };
        if let Some(assets) = &self.assets {
            project.assets = dunce::canonicalize(assets)
                .ok()
                .filter(|assets| assets.is_dir())
                .with_context(|| format!("--assets {}: there is no such folder", assets.display()))?;
        }
        Ok(project)
    }

    /// By default each game's folder has its own, apart from a player's saves.
    pub fn save_folder(&self) -> Result<PathBuf> {
        if let Some(folder) = &self.save_dir {
            return Ok(path::absolute(folder)?);
        }
        let game = self.plugin.clone().unwrap_or_else(|| self.game_folder());
        let game = game.canonicalize().with_context(|| format!("cannot open {}", game.display()))?;
        let place = xxhash_rust::xxh3::xxh3_64(game.as_os_str().as_encoded_bytes()) as u32;
        Ok(saves::default_folder("hotsplice-dev")?
            .join(format!("{}-{place:08x}", game.file_name().unwrap_or_default().display())))
    }
}

pub fn build(project: &Project, progress: bool) -> Result<PathBuf> {
    hotsplice_reload::build(&project.code, progress).map_err(|errors| anyhow!("the game does not build:\n{errors}"))
}

/// A game for a command that only runs it, with no session.
pub struct Loaded {
    pub project: Project,
    pub library: Library,
    pub assets: Arc<Assets>,
    _folder: SessionFolder,
}

impl Loaded {
    pub fn new(options: &Options) -> Result<Loaded> {
        let (project, folder) = (options.project()?, SessionFolder::temporary()?);
        let guard = Guard::new(folder.path(), Duration::from_secs(options.hang_secs))?;
        let library = Library::open(LibraryFile::copy(&build(&project, true)?, folder.path())?, &guard)?;
        Ok(Loaded { assets: Arc::new(Assets::new(project.read_assets()?)), project, library, _folder: folder })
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
        session.set_assets(assets);
        match newest() {
            Ok(library) => session.swap(library).err().into_iter().for_each(|refusal| eprintln!("warning: {refusal}")),
            Err(error) => eprintln!("warning: the old code keeps running: {error:#}"),
        }
        return Ok(session);
    }
    Session::start(setup.clone(), newest()?, assets, options.seed, options.start.iter().cloned().collect())
}
