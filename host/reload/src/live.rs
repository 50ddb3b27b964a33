//! A session that keeps up with the disk and with the clock. The overlay is only a face on this.

use crate::online::{OwnSession, PeerFolder};
use crate::watcher::{WatchEvent, Watcher};
use crate::{BuildSummary, Built, Library, LibraryFile, Project, Session, Trails};
use anyhow::Result;
use hotsplice_audio::Mixer;
use hotsplice_input::Devices;
use hotsplice_net::Online;
use hotsplice_runner::{Clock, run_tick};
use hotsplice_sim::Output;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// Ticks are heavy when so many more of them have taken over `HEAVY_TICK` than have not.
const HEAVY_TICKS: u32 = 30;
const HEAVY_TICK: Duration = Duration::from_millis(3);

#[derive(Clone, Debug, PartialEq)]
pub enum BuildStatus {
    UpToDate,
    Building(Instant),
    /// The build cannot begin, because another cargo holds a lock.
    WaitingForLock,
    /// The build failed, and the old code is running.
    Failed(String),
}

pub struct Live {
    pub session: Session,
    pub project: Project,
    pub online: Online,
    /// It is there if this is one of the windows of `--peers`.
    pub peer_folder: Option<PeerFolder>,
    pub build: BuildStatus,
    /// How the code that was last swapped in was built.
    pub last_build: Option<BuildSummary>,
    /// An edited source of the host.
    pub needs_restart: Option<PathBuf>,
    pub paused: bool,
    /// The speed of play: 1 is real time.
    pub speed: f64,
    /// A span whose recorded input plays again and again.
    pub looping: Option<Range<u64>>,
    /// When the code was last swapped.
    pub swapped: Option<Instant>,
    /// How long the last swap took.
    pub swap_time: Duration,
    /// How long the last tick took.
    pub tick_time: Duration,
    watcher: Watcher,
    clock: Clock,
    trails: Trails,
    /// Whether the last frame ran on live input.
    was_playing: bool,
    heavy_ticks: u32,
    optimised: Optimised,
}

/// The optimised build of the newest sources.
#[derive(Default)]
enum Optimised {
    #[default]
    None,
    /// It waits while the game is halted, or has not taken the code that it was built after.
    Built(LibraryFile),
    /// The digests of the running library, and of the unoptimised one that it replaced.
    Running([u64; 2]),
}

impl Live {
    pub fn new(session: Session, project: Project) -> Result<Live> {
        let watcher = Watcher::start(&project, &session.setup, session.sim().environment().assets.clone());
        let (needs_restart, paused, looping, swapped, tick_time, clock, trails) = Default::default();
        let (last_build, swap_time, heavy_ticks, optimised) = Default::default();
        let (build, speed, was_playing) = (BuildStatus::Building(Instant::now()), 1.0, session.tick() == 0);
        Ok(Live {
            session,
            project,
            online: Online::default(),
            peer_folder: None,
            build,
            last_build,
            needs_restart,
            paused,
            speed,
            looping,
            swapped,
            swap_time,
            tick_time,
            watcher,
            clock,
            trails,
            was_playing,
            heavy_ticks,
            optimised,
        })
    }

    /// Applies what has changed on disk.
    pub fn poll(&mut self) {
        let (mut assets, mut built) = (None, None);
        while let Ok(news) = self.watcher.news.try_recv() {
            match news {
                WatchEvent::Assets(newer) => assets = Some(newer),
                WatchEvent::Building => {
                    (self.build, built) = (BuildStatus::Building(Instant::now()), None);
                    if matches!(self.optimised, Optimised::Built(_)) {
                        self.optimised = Optimised::None;
                    }
                }
                WatchEvent::WaitingForLock(true) => self.build = BuildStatus::WaitingForLock,
                WatchEvent::WaitingForLock(false) => self.build = BuildStatus::Building(Instant::now()),
                WatchEvent::Optimised(file) => self.optimised = Optimised::Built(file),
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
        } else if matches!(self.optimised, Optimised::Built(_)) {
            self.take_optimised();
        }
        self.online.build = Some(self.session.library().digest());
        self.peer_folder.iter_mut().for_each(|folder| folder.update(&mut self.online, &mut self.session));
    }

    /// Whether the running code is an optimised build.
    pub fn is_optimised(&self) -> bool {
        matches!(self.optimised, Optimised::Running([digest, _]) if digest == self.session.library().digest())
    }

    /// A swap would end a halt, and would take code that the session has refused.
    fn take_optimised(&mut self) {
        let status = &self.session.status;
        let is_settled = status.fault().is_none() && status.refusal().is_none() && status.refused_assets().is_none();
        if is_settled
            && self.build == BuildStatus::UpToDate
            && let Optimised::Built(file) = std::mem::take(&mut self.optimised)
            && let digests = [file.digest, self.session.library().digest()]
            && let Ok(library) = Library::open(file, &self.session.setup.guard)
            && self.session.swap_equivalent(library)
        {
            self.optimised = Optimised::Running(digests);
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

    fn take(&mut self, Built { file, summary }: Built) -> Result<()> {
        let (began, running) = (Instant::now(), self.session.library().digest());
        if file.digest == running || matches!(self.optimised, Optimised::Running(it) if it == [running, file.digest]) {
            // The edit that could not be taken has been undone.
            self.session.status.set_refusal(None);
        } else if let Some(crash) = self.session.status.crash_of(file.digest) {
            anyhow::bail!("{crash}");
        } else {
            self.last_build = summary;
            if self.session.swap(Library::open(file, &self.session.setup.guard)?).is_ok() {
                (self.swapped, self.swap_time) = (Some(Instant::now()), began.elapsed());
            }
        }
        Ok(())
    }

    /// Whether the game is paused or halted.
    pub fn is_halted(&self) -> bool {
        self.paused || self.session.status.fault().is_some()
    }

    /// Runs the ticks that `elapsed` pays for, and gives each one's output.
    pub fn advance(&mut self, elapsed: Duration, devices: &mut Devices, mut mixer: Option<&mut Mixer>) -> Vec<Output> {
        let (began, own) = (Instant::now(), &mut OwnSession(&mut self.session, self.paused));
        if let Some(outputs) = self.online.advance(elapsed, own, devices, mixer.as_deref_mut()) {
            // A fault has halted the session, and shows as a notice.
            let outputs = outputs.unwrap_or_default();
            began.elapsed().checked_div(outputs.len() as u32).into_iter().for_each(|time| self.note_tick_time(time));
            self.looping = None;
            return outputs;
        }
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
        if self.online.stats().is_some() {
            return self.online.step(&mut OwnSession(&mut self.session, false), devices, mixer).ok();
        }
        let began = Instant::now();
        let output = if self.looping.is_some() || (self.paused && self.session.tick() < *self.session.reach().end()) {
            // A tick of the past must not open or close a connection.
            self.session.step_recorded(mixer).map(|output| Output { online_request: None, ..output })
        } else {
            run_tick(devices, &mut self.session, mixer).map(|tick| tick.output)
        };
        self.note_tick_time(began.elapsed());
        let output = output.ok()?;
        output.online_request.into_iter().for_each(|request| self.online.obey(request, self.session.sim()));
        Some(output)
    }

    fn note_tick_time(&mut self, time: Duration) {
        self.tick_time = time;
        self.heavy_ticks = self.heavy_ticks.saturating_add_signed(if self.tick_time > HEAVY_TICK { 1 } else { -1 });
        self.watcher.wants_optimised.fetch_or(self.heavy_ticks >= HEAVY_TICKS, Ordering::Relaxed);
    }

    /// How far between the last two ticks to draw.
    pub fn blend(&self) -> f32 {
        if self.is_halted() { 1.0 } else { self.clock.blend() }
    }

    /// The path ahead, traced further for about as long as `budget`.
    pub fn trails(&mut self, budget: Duration) -> &Trails {
        self.trails.extend(&mut self.session, budget);
        &self.trails
    }
}
