//! The game in a window, under a supervisor.

use crate::arguments::{Options, WindowOptions};
use crate::{launch, peers};
use anyhow::Result;
use hotsplice_lab::Scenario;
use hotsplice_net::Online;
use hotsplice_overlay::{DevWindow, WaitingWindow};
use hotsplice_reload::{
    CompileErrors, Live, PeerFolder, Project, Session, SessionFolder, Supervisor, Watcher, Worker, claim_session,
};
use std::{net::Ipv4Addr, process::ExitCode};

/// With a scenario, its input loops in place of the player's.
pub fn run(options: &Options, window: &WindowOptions, scenario: Option<Scenario>) -> Result<ExitCode> {
    if let Some(worker) = Worker::from_environment()? {
        return work(options, window, &worker, scenario);
    }
    let folder = if scenario.is_some() { SessionFolder::temporary() } else { claim_session(&options.save_folder()?) }?;
    if window.peers.is_some() {
        peers::open(options, window, folder.path())?;
    } else if window.follow.is_some() {
        peers::end_with_first_window();
    }
    Ok(Supervisor::start(folder)?.keep_window_open()?.into())
}

fn work(options: &Options, window: &WindowOptions, worker: &Worker, scenario: Option<Scenario>) -> Result<ExitCode> {
    let mut project = options.project()?;
    let mut options = options.clone();
    let mut saves = worker.folder.join("saves");
    match &scenario {
        Some(scenario) => {
            (project.extra_assets, options.start, options.seed) =
                (scenario.rooms.clone(), scenario.start(), scenario.seed)
        }
        None => saves = options.save_folder()?,
    }
    let mut live = match launch::session(&options, worker, &project, saves, &hotsplice_app::system_languages()) {
        Ok(session) => Live::new(session, project)?,
        Err(error) => return wait_for_fix(&options, worker, &project, error.downcast()?),
    };
    let mut first_verdict = "the scenario crashed the game".to_owned();
    if let Some(scenario) = &scenario {
        if worker.crash.is_none() {
            first_verdict = verdict(scenario, &live.session);
            rehearse(scenario, &mut live.session)?;
        }
        live.looping = Some(0..*live.session.reach().end()).filter(|span| !span.is_empty());
    }
    live.paused = options.resume && worker.crash.is_none();
    go_online(&mut live, window, worker);
    let is_new = !options.resume && worker.crash.is_none() && window.follow.is_none();
    let mut dev_window = DevWindow::new(live, SessionFolder::previous(&worker.folder).filter(|_| is_new));
    if window.peers.is_some() {
        dev_window.show_online();
    }
    if let Some(scenario) = scenario {
        dev_window.judge_with(Box::new(move |session| verdict(&scenario, session)), first_verdict);
    }

    dev_window.quit = worker.must_stop.clone();
    dev_window.on_working = Some(Worker::report_working);
    Worker::answer("ready");
    let outcome = hotsplice_app::run(&mut dev_window, options.quality);
    worker.begin_closing();
    dev_window.live.online.close();
    let closed = dev_window.live.session.close();
    dev_window.live.session.take_notices().iter().for_each(|notice| log::warn!("{notice}"));
    outcome.and(closed).map(|()| ExitCode::SUCCESS)
}

fn go_online(live: &mut Live, window: &WindowOptions, worker: &Worker) {
    let (mut options, session) = (window.online.clone(), &live.session);
    if window.peers.is_some() {
        options.bind = options.bind.or(Some((Ipv4Addr::LOCALHOST, 0).into()));
    }
    live.online =
        Online::new(options, Some(session.library().digest()), Some(session.setup.saves.clone()), session.sim());
    if window.peers.is_some() {
        live.online.host(session.sim());
    }
    let first = window.peers.map(|_| PeerFolder::new(peers::folder_in(&worker.folder), true));
    live.peer_folder = first.or(window.follow.clone().map(|folder| PeerFolder::new(folder, false)));
}

/// Shows the errors in a window until the game builds. A process can open only one window, so another worker follows.
fn wait_for_fix(options: &Options, worker: &Worker, project: &Project, errors: CompileErrors) -> Result<ExitCode> {
    let watcher = Watcher::for_code(project, worker.folder.join("waiting"));
    let mut window = WaitingWindow::new(watcher, errors.0.clone(), worker.must_stop.clone());
    Worker::answer("waiting");
    hotsplice_app::run(&mut window, options.quality).inspect_err(|_| log::error!("{errors}"))?;
    Ok(if window.is_fixed { Worker::restart() } else { ExitCode::FAILURE })
}

fn verdict(scenario: &Scenario, session: &Session) -> String {
    let (library, assets) = (session.library(), &session.sim().environment().assets);
    match scenario.failure(&library.plugin, assets, &crate::lab::vocabulary(library, assets)) {
        Some(failure) => format!("FAILED {}: {failure}", scenario.name),
        None => format!("ok {}", scenario.name),
    }
}

/// Puts the scenario's input into the session's history.
fn rehearse(scenario: &Scenario, session: &mut Session) -> Result<()> {
    let run = scenario.run(&session.library().plugin, &session.sim().environment().assets, None)?;
    // A fault stays on show in the window.
    _ = (0..run.input.ticks()).try_for_each(|tick| session.step(&run.input.at(tick)).map(drop));
    Ok(())
}
