//! A game that runs as in the window, through the real watcher and builder at 60 frames a second, with nothing sent to a
//! GPU. So a frame here is the host's and the game's work: taking up changes, ticking and filling the draw list.

use crate::Samples;
use anyhow::{Result, ensure};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_reload::{BuildStatus, Guard, Library, Live, Project, Session, Setup};
use std::sync::Arc;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_667);
const PATIENCE: Duration = Duration::from_secs(120);
pub const ROOM: &str = "lantern_street";

pub struct Running {
    pub live: Live,
    devices: Devices,
    list: DrawList,
    last_frame: Instant,
    pub frames: Samples,
    /// The frames in which code was swapped.
    pub swap_frames: Samples,
    pub folder: tempfile::TempDir,
}

impl Running {
    pub fn start(project: Project, start: &[(&str, &str)]) -> Result<Running> {
        let folder = tempfile::tempdir()?;
        let guard = Guard::new(folder.path(), Duration::from_secs(60))?;
        let setup = Setup { folder: folder.path().into(), saves: folder.path().join("saves"), validators: &[], guard };
        let library = Library::open(project.build(&setup.libraries(), false)?.file, &setup.guard)?;
        let start = start.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        let assets = Arc::new(Assets::new(project.read_assets()?));
        let session = Session::start(setup, library, assets, 0, start, &[])?;
        let (list, devices, frames) = (session.sim().empty_frame(), Devices::default(), Samples::default());
        let (live, swap_frames) = (Live::new(session, project)?, Samples::default());
        let mut running = Running { live, devices, list, last_frame: Instant::now(), frames, swap_frames, folder };
        running.until(|live| live.build == BuildStatus::UpToDate && live.session.tick() > 90)?;
        Ok(running)
    }

    /// Plays until a frame has been drawn in which something holds.
    pub fn until(&mut self, done: impl Fn(&Live) -> bool) -> Result<()> {
        let began = Instant::now();
        loop {
            ensure!(began.elapsed() < PATIENCE, "the change never took effect");
            std::thread::sleep(FRAME.saturating_sub(self.last_frame.elapsed()));
            let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
            self.live.poll();
            self.live.advance(elapsed, &mut self.devices, None);
            self.live.session.draw(self.live.blend(), &mut self.list)?;
            self.frames.since(self.last_frame);
            if self.live.swapped.is_some_and(|swapped| swapped > self.last_frame) {
                self.swap_frames.since(self.last_frame);
            }
            let live = &self.live;
            ensure!(
                live.session.status.fault().is_none() && live.session.status.refusal().is_none(),
                "the game stopped"
            );
            ensure!(!matches!(live.build, BuildStatus::Failed(_)), "{:?}", live.build);
            if done(live) {
                return Ok(());
            }
        }
    }

    /// Makes a change at any moment of a frame, and times it until `mark` differs.
    pub fn time<T: PartialEq>(
        &mut self,
        into: &mut Samples,
        mark: impl Fn(&Live) -> T,
        change: impl FnOnce(),
    ) -> Result<()> {
        let rested = self.live.session.tick() + 20;
        self.until(|live| live.session.tick() > rested)?;
        std::thread::sleep(FRAME.mul_f64(into.0.len() as f64 * 0.618 % 1.0).saturating_sub(self.last_frame.elapsed()));
        let (before, began) = (mark(&self.live), Instant::now());
        change();
        self.until(|live| mark(live) != before)?;
        into.since(began);
        Ok(())
    }
}
