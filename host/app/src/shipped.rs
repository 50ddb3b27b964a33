//! A game as a player runs it: no reloading, no history.

use crate::banner::Banner;
use crate::{Program, live_game::LiveGame, network::Network, release::CrashRecorder};
use anyhow::{Result, anyhow};
use hotsplice_api::{Vec2, tuning::Value};
use hotsplice_audio::{Mixer, Speaker};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_report::Reports;
use hotsplice_runner::{Clock, Playback, run_tick};
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Fault, FaultKind, Sim};
use hotsplice_storage::SaveStore;
use std::{fs::File, io::Write, path::PathBuf, sync::Arc, time::Duration};

pub struct Shipped {
    mode: Mode,
    clock: Clock,
    pub(crate) mixer: Mixer,
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "it plays until it is dropped"))]
    pub(crate) speaker: Speaker,
    /// A game that is started from a desktop has no terminal, so its warnings also go here. The first makes the file.
    log: Option<(PathBuf, Option<File>)>,
    reports: Reports,
    banner: Banner,
    pub(crate) network: Network,
}

enum Mode {
    Live(Box<LiveGame>),
    Replay(Box<Playback>),
}

impl Shipped {
    pub fn live(mut sim: Sim, store: SaveStore, log: PathBuf) -> Shipped {
        // What `start` has saved must not wait for a tick, which may fail or never come.
        store.write(sim.take_writes());
        Shipped::new(Mode::Live(Box::new(LiveGame { sim, store, recorder: None })), Some(log))
    }

    /// The window closes when the replay ends.
    pub fn replaying(playback: Playback) -> Shipped {
        Shipped::new(Mode::Replay(Box::new(playback)), None)
    }

    fn new(mode: Mode, log: Option<PathBuf>) -> Shipped {
        let (mut mixer, log) = (Mixer::default(), log.map(|path| (path, None)));
        let (clock, reports, banner, network) = Default::default();
        let mut game = Shipped { mode, clock, speaker: mixer.open_speaker(), mixer, log, reports, banner, network };
        game.sim().environment().problems().into_iter().for_each(|problem| game.report(problem));
        game
    }

    pub(crate) fn recorded_by(mut self, recorder: Arc<CrashRecorder>) -> Shipped {
        if let Mode::Live(game) = &mut self.mode {
            game.recorder = Some(recorder);
        }
        self
    }

    pub(crate) fn sim(&self) -> &Sim {
        match &self.mode {
            Mode::Live(game) => &game.sim,
            Mode::Replay(playback) => &playback.sim,
        }
    }

    /// Waits for the saves, and logs what is still to be told, such as the error that ended the game.
    /// It is an error if a save could not be written.
    pub fn close(mut self, outcome: Result<()>) -> Result<()> {
        self.closing();
        self.report_problems();
        let outcome = match &mut self.mode {
            Mode::Replay(playback) => outcome.and_then(|()| playback.finish()),
            Mode::Live(game) => {
                let unsaved = game.store.unsaved();
                let warning = (!unsaved.is_empty())
                    .then(|| format!("the game has quit with saves that are not on the disk:\n{}", unsaved.join("\n")));
                // The window has gone, so what the player has not been able to read gets one of its own.
                if let Some(recorder) = &game.recorder {
                    recorder.tell_on_exit(self.banner.take_unread().into_iter().chain(warning.clone()).collect());
                }
                outcome.and(warning.map_or(Ok(()), |warning| Err(anyhow!(warning))))
            }
        };
        outcome.inspect_err(|error| self.write_log(&format!("error: {error:#}")))
    }

    fn report_problems(&mut self) {
        let mut problems = self.mixer.take_problems();
        problems.extend(self.sim().warnings().difference(self.reports.all()).cloned());
        if let Mode::Live(game) = &self.mode {
            problems.extend(game.store.take_problems());
            self.banner.add(game.store.take_notices());
        }
        problems.into_iter().for_each(|problem| self.report(problem));
        for news in self.network.take_notices() {
            log::info!("{news}");
            self.banner.show_news(news);
        }
    }

    /// Runs the ticks that `elapsed` pays for. It gives `false` if the game quits.
    fn run_ticks(&mut self, elapsed: Duration, devices: &mut Devices) -> Result<bool> {
        if let Mode::Live(game) = &mut self.mode {
            game.recorder.iter().try_for_each(|recorder| recorder.check())?;
            if let Some(outputs) = self.network.advance(elapsed, game, devices, &mut self.mixer) {
                return Ok(!outputs?.iter().any(|output| output.quit));
            }
        }
        for _ in 0..self.clock.advance(elapsed, 1.0) {
            match &mut self.mode {
                Mode::Live(game) => {
                    let output = run_tick(devices, &mut **game, Some(&mut self.mixer))?.output;
                    output.online_request.into_iter().for_each(|request| self.network.obey(request, &game.sim));
                    if output.quit {
                        return Ok(false);
                    }
                }
                Mode::Replay(playback) if playback.is_over() => break,
                // A replay goes on to its end even if the game quits, so that all its hashes are checked.
                Mode::Replay(playback) => playback.step(Some(&mut self.mixer))?,
            }
        }
        Ok(true)
    }

    /// Logs the draw calls that were left out of a frame. Only the first has its file and line.
    fn report_skipped(&mut self, first: &Fault, list: &DrawList) {
        for message in [&first.message].into_iter().chain(list.refusals.iter().skip(1)) {
            // The cause may hold a number that changes in every frame, so the place and the call decide what is new.
            let call = message.rsplit_once(": ").map_or(message.as_str(), |(call, _)| call);
            self.reports.once_for(call, || format!("{message}; it was not drawn"));
        }
        self.log_reports();
    }

    fn log_reports(&mut self) {
        for problem in self.reports.take() {
            log::warn!("{problem}");
            self.write_log(&format!("warning: {problem}"));
        }
    }

    fn write_log(&mut self, line: &str) {
        let Some((path, file)) = &mut self.log else { return };
        if file.is_none() {
            _ = path.parent().map(std::fs::create_dir_all);
            *file = File::create(path).ok();
        }
        _ = file.as_mut().map(|file| writeln!(file, "{line}"));
    }
}

impl Program for Shipped {
    fn describe(&self) -> (String, Vec2) {
        let game = &self.sim().description;
        (game.name.clone(), game.view)
    }

    fn save_data(&self) -> &SaveData {
        self.sim().saves()
    }

    fn change_setting(&mut self, key: &str, value: Value) {
        if let Mode::Live(game) = &mut self.mode {
            game.change_setting(key, Some(value));
        }
    }

    fn headless_hint(&self) -> &'static str {
        "Without a window, only `--replay FILE --headless` can run"
    }

    fn closing(&mut self) {
        self.network.close();
        if let Mode::Live(game) = &mut self.mode {
            game.store.finish();
        }
    }

    fn report(&mut self, problem: String) {
        self.reports.once(&problem);
        self.log_reports();
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        // The frame before has shown the last tick, so a fault of the renderer there has had its chance.
        if matches!(&self.mode, Mode::Replay(playback) if playback.is_over()) {
            return Ok(false);
        }
        if !self.run_ticks(elapsed, devices)? {
            return Ok(false);
        }
        self.report_problems();
        let sim = match &mut self.mode {
            Mode::Live(game) => {
                game.recorder.iter().for_each(|recorder| recorder.before_draw(self.clock.blend()));
                &mut game.sim
            }
            Mode::Replay(playback) => &mut playback.sim,
        };
        sim.layout.clone_from(&devices.layout);
        match self.network.draw(&devices.layout, list).unwrap_or_else(|| sim.draw(self.clock.blend(), list)) {
            Err(fault) if fault.kind == FaultKind::RefusedDrawCall => self.report_skipped(&fault, list),
            drawn => drawn?,
        }
        self.banner.draw(elapsed, list);
        Ok(true)
    }
}
