//! A session that keeps up with the disk and with the clock. The overlay is only a face on this.

use crate::watcher::{WatchEvent, Watcher};
use crate::{Library, Project, Session};
use anyhow::Result;
use hotsplice_api::{TICK_RATE, Vec2};
use hotsplice_audio::Mixer;
use hotsplice_input::Devices;
use hotsplice_runner::{Clock, run_tick};
use hotsplice_sim::Output;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const TRAIL_TICKS: u64 = 3 * TICK_RATE as u64;
/// Changes this close together are one drag of a slider, and share the trail from before it.
const ONE_DRAG: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq)]
pub enum BuildStatus {
    UpToDate,
    Building(Instant),
    /// The build failed, and the old code is running.
    Failed(String),
}

#[derive(Default)]
pub struct Trails {
    pub now: Vec<Vec2>,
    /// The trail from before the last change of code or tuning.
    pub before: Vec<Vec2>,
    /// The tick and the count of changes that `now` was traced at, and when.
    traced: Option<(u64, u64, Instant)>,
}

pub struct Live {
    pub session: Session,
    pub project: Project,
    pub build: BuildStatus,
    /// An edited source of the host.
    pub needs_restart: Option<PathBuf>,
    pub paused: bool,
    /// The speed of play: 1 is real time.
    pub speed: f64,
    /// A span whose recorded input plays again and again.
    pub looping: Option<Range<u64>>,
    /// When the code was last swapped.
    pub swapped: Option<Instant>,
    /// How long the last tick took.
    pub tick_time: Duration,
    watcher: Watcher,
    clock: Clock,
    trails: Trails,
    /// Whether the last frame ran on live input.
    was_playing: bool,
}

impl Live {
    pub fn new(session: Session, project: Project) -> Result<Live> {
        let watcher = Watcher::start(&project, &session.setup, session.sim().environment().assets.clone())?;
        let (needs_restart, paused, looping, swapped, tick_time, clock, trails) = Default::default();
        let (build, speed, was_playing) = (BuildStatus::Building(Instant::now()), 1.0, session.tick() == 0);
        Ok(Live {
            session,
            project,
            build,
            needs_restart,
            paused,
            speed,
            looping,
            swapped,
            tick_time,
            watcher,
            clock,
            trails,
            was_playing,
        })
    }

    /// Applies what has changed on disk.
    pub fn poll(&mut self) {
        let (mut assets, mut built) = (None, None);
        while let Ok(news) = self.watcher.news.try_recv() {
            match news {
                WatchEvent::Assets(newer) => assets = Some(newer),
                WatchEvent::Building => (self.build, built) = (BuildStatus::Building(Instant::now()), None),
                WatchEvent::EngineChanged(path) => self.needs_restart = Some(path),
                WatchEvent::Built(Err(errors)) => self.build = BuildStatus::Failed(errors),
                WatchEvent::Built(Ok(file)) => built = Some(file),
            }
        }
        assets.into_iter().for_each(|assets| self.set_assets(assets));
        if let Some(file) = built {
            let taken = self.take(file);
            self.build =
                taken.map_or_else(|error| BuildStatus::Failed(format!("{error:#}")), |()| BuildStatus::UpToDate);
        }
    }

    fn set_assets(&mut self, assets: std::sync::Arc<hotsplice_assets::Assets>) {
        // After a crash, the watcher finds the files that were already broken. That must not end the pause.
        let now = &self.session.sim().environment().assets;
        if now.digest() == assets.digest()
            && now.problems == assets.problems
            && self.session.status.refused_assets().is_none()
        {
            return;
        }
        let was_waiting = self.session.status.refusal().is_some();
        self.session.set_assets(assets);
        if was_waiting && self.session.status.refusal().is_none() {
            self.swapped = Some(Instant::now());
        }
    }

    fn take(&mut self, file: crate::LibraryFile) -> Result<()> {
        if file.digest == self.session.library().digest() {
            // The edit that could not be taken has been undone.
            self.session.status.set_refusal(None);
        } else if let Some(crash) = self.session.status.crash_of(file.digest) {
            anyhow::bail!("{crash}");
        } else if self.session.swap(Library::open(file, &self.session.setup.guard)?).is_ok() {
            self.swapped = Some(Instant::now());
        }
        Ok(())
    }

    /// Whether the game is paused or halted.
    pub fn is_halted(&self) -> bool {
        self.paused || self.session.status.fault().is_some()
    }

    /// Runs the ticks that `elapsed` pays for, and gives each one's output.
    pub fn advance(&mut self, elapsed: Duration, devices: &mut Devices, mut mixer: Option<&mut Mixer>) -> Vec<Output> {
        let playing = !self.is_halted() && self.looping.is_none();
        // Presses made while the game was not listening are not for it.
        if !(std::mem::replace(&mut self.was_playing, playing) && playing) {
            devices.follow(&self.session.last_input());
        }
        let ticks = if self.is_halted() { 0 } else { self.clock.advance(elapsed, self.speed) };
        (0..ticks).map_while(|_| self.step(devices, mixer.as_deref_mut())).collect()
    }

    /// Runs one tick, even while paused. In the past it follows the recorded input, unless it is playing.
    pub fn step(&mut self, devices: &mut Devices, mixer: Option<&mut Mixer>) -> Option<Output> {
        if let Some(span) = self.looping.clone().filter(|span| !span.contains(&self.session.tick())) {
            let outcome = self.session.seek(span.start);
            // If its first tick cannot be reproduced, the loop begins at the nearest one that can.
            self.looping = Some(self.session.tick()..span.end).filter(|span| outcome.is_ok() && !span.is_empty());
            if self.looping.is_none() {
                self.session.notices.extend(outcome.err().map(|error| format!("{error:#}")));
                self.paused = true;
                return None;
            }
        }
        let began = Instant::now();
        let output = if self.looping.is_some() || (self.paused && self.session.tick() < *self.session.reach().end()) {
            self.session.step_recorded(mixer)
        } else {
            run_tick(devices, &mut self.session, mixer).map(|tick| tick.output)
        };
        self.tick_time = began.elapsed();
        output.ok()
    }

    /// How far between the last two ticks to draw.
    pub fn blend(&self) -> f32 {
        if self.is_halted() { 1.0 } else { self.clock.blend() }
    }

    /// The path ahead, traced again if the moment, the code or the tuning has changed.
    pub fn trails(&mut self) -> &Trails {
        let (tick, changes) = (self.session.tick(), self.session.changes);
        match self.trails.traced {
            Some((then, seen, _)) if (then, seen) == (tick, changes) => return &self.trails,
            Some((then, _, when)) if then == tick && (when.elapsed() > ONE_DRAG || self.trails.before.is_empty()) => {
                self.trails.before = std::mem::take(&mut self.trails.now);
            }
            Some((then, ..)) if then == tick => {}
            _ => self.trails.before.clear(),
        }
        self.trails.now = self.session.trail(TRAIL_TICKS);
        self.trails.traced = Some((tick, changes, Instant::now()));
        &self.trails
    }
}
