//! A game as a player runs it: no reloading, no history.

use crate::banner::Banner;
use crate::{Program, release::Witness};
use anyhow::{Result, anyhow};
use hotsplice_api::Vec2;
use hotsplice_audio::{Mixer, Speaker};
use hotsplice_sim::input::Devices;
use hotsplice_sim::replay::Playback;
use hotsplice_sim::saves::{Profile, SaveStore};
use hotsplice_sim::{Clock, DrawList, Fault, Sim};
use std::collections::BTreeSet;
use std::{fs::File, io::Write, path::PathBuf, sync::Arc, time::Duration};

pub struct Shipped {
    source: Source,
    clock: Clock,
    mixer: Mixer,
    _speaker: Speaker,
    /// A game that is started from a desktop has no terminal, so its warnings also go here. The first makes the file.
    log: Option<(PathBuf, Option<File>)>,
    told: BTreeSet<String>,
    /// The bad draw calls that have been logged.
    skipped: BTreeSet<String>,
    banner: Banner,
    witness: Option<Arc<Witness>>,
}

enum Source {
    Live(Box<Sim>, SaveStore),
    Replay(Box<Playback>),
}

impl Shipped {
    pub fn live(sim: Sim, store: SaveStore, log: PathBuf) -> Shipped {
        Shipped::new(Source::Live(Box::new(sim), store), Some(log))
    }

    /// The window closes when the replay ends.
    pub fn replaying(playback: Playback) -> Shipped {
        Shipped::new(Source::Replay(Box::new(playback)), None)
    }

    fn new(source: Source, log: Option<PathBuf>) -> Shipped {
        let mut mixer = Mixer::default();
        let (log, told) = (log.map(|path| (path, None)), BTreeSet::new());
        let (clock, _speaker) = (Clock::default(), mixer.open_speaker());
        let mut game = Shipped {
            source,
            clock,
            _speaker,
            mixer,
            log,
            told,
            skipped: BTreeSet::new(),
            banner: Banner::default(),
            witness: None,
        };
        game.sim().stage().problems().into_iter().for_each(|problem| game.report(problem));
        game
    }

    pub(crate) fn seen_by(mut self, witness: Arc<Witness>) -> Shipped {
        self.told.iter().for_each(|problem| witness.warn(problem));
        self.witness = Some(witness);
        self
    }

    fn sim(&self) -> &Sim {
        match &self.source {
            Source::Live(sim, _) => sim,
            Source::Replay(playback) => &playback.sim,
        }
    }

    /// Waits for the saves, and logs what is still to be told, such as the error that ended the game.
    /// It is an error if a save could not be written.
    pub fn close(mut self, outcome: Result<()>) -> Result<()> {
        self.closing();
        self.report_problems();
        let outcome = match &mut self.source {
            Source::Replay(playback) => outcome.and_then(|()| playback.finish()),
            Source::Live(_, store) => {
                let unsaved = store.unsaved();
                let warning = format!("the game has quit with saves that are not on the disk:\n{}", unsaved.join("\n"));
                // The window has gone, so what the player has not been able to read gets one of its own.
                let unread =
                    self.banner.take_unread().into_iter().chain((!unsaved.is_empty()).then(|| warning.clone()));
                self.witness.iter().for_each(|witness| witness.tell_on_exit(unread.clone().collect()));
                outcome.and(if unsaved.is_empty() { Ok(()) } else { Err(anyhow!(warning)) })
            }
        };
        outcome.inspect_err(|error| self.write_log(&format!("error: {error:#}")))
    }

    fn report_problems(&mut self) {
        let mut problems = self.mixer.take_problems();
        problems.extend(self.sim().warnings().difference(&self.told).cloned());
        if let Source::Live(_, store) = &self.source {
            problems.extend(store.take_problems());
            self.banner.add(store.take_notices());
        }
        problems.into_iter().for_each(|problem| self.report(problem));
    }

    /// Logs the draw calls that were left out of a frame. Only the first has its file and line.
    fn report_skipped(&mut self, first: &Fault, list: &DrawList) {
        for message in [&first.message].into_iter().chain(&list.refusals[1..]) {
            // The cause may hold a number that changes in every frame, so the place and the call decide what is new.
            let call = message.rsplit_once(": ").map_or(message.as_str(), |(call, _)| call);
            if self.skipped.insert(call.to_owned()) {
                self.report(format!("{message}; it was not drawn"));
            }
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

    fn profile(&self) -> &Profile {
        self.sim().saves()
    }

    fn headless_hint(&self) -> &'static str {
        "Without a window, only `--replay FILE --headless` can run"
    }

    fn closing(&mut self) {
        if let Source::Live(_, store) = &mut self.source {
            store.finish();
        }
    }

    fn report(&mut self, problem: String) {
        if self.told.insert(problem.clone()) {
            eprintln!("warning: {problem}");
            self.write_log(&format!("warning: {problem}"));
            self.witness.iter().for_each(|witness| witness.warn(&problem));
        }
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        // The frame before has shown the last tick, so a fault of the renderer there has had its chance.
        if matches!(&self.source, Source::Replay(playback) if playback.is_over()) {
            return Ok(false);
        }
        for _ in 0..self.clock.advance(elapsed, 1.0) {
            let (output, sim) = match &mut self.source {
                Source::Live(sim, store) => {
                    let mut input = devices.next_frame(sim);
                    store.notify(&mut input);
                    self.witness.iter().try_for_each(|witness| witness.before_tick(&input))?;
                    let mut output = sim.step(&input)?;
                    store.write(std::mem::take(&mut output.saves));
                    devices.rumble(&output.rumbles);
                    (output, &**sim)
                }
                Source::Replay(playback) if playback.is_over() => break,
                Source::Replay(playback) => (playback.step()?, &playback.sim),
            };
            self.mixer.play(&output, &sim.stage().assets);
            // A replay goes on to its end, as it does without a window, so that all its hashes are checked.
            if output.quit && matches!(self.source, Source::Live(..)) {
                return Ok(false);
            }
        }
        self.report_problems();
        let sim = match &mut self.source {
            Source::Live(sim, _) => &mut **sim,
            Source::Replay(playback) => &mut playback.sim,
        };
        sim.layout.clone_from(&devices.layout);
        self.witness.iter().for_each(|witness| witness.before_draw(self.clock.blend()));
        match sim.draw(self.clock.blend(), list) {
            Err(fault) if list.is_whole_despite(&fault) => self.report_skipped(&fault, list),
            drawn => drawn?,
        }
        self.banner.draw(elapsed, list);
        Ok(true)
    }
}
