//! What the person tuning has to know. Each notice shows in the window while it holds, and is printed once.

use egui::{Color32, RichText};
use hotsplice_reload::{BuildStatus, Live, WAITING_FOR_LOCK};
use hotsplice_report::game_log;
use std::time::{Duration, Instant};

const SUCCESS_SHOWS: Duration = Duration::from_secs(3);
const PASSING_SHOWS: Duration = Duration::from_secs(10);
/// Of one notice in the window. The terminal has the whole.
const MAX_LINES: usize = 22;
const MAX_LOG_LINES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Error,
    Warning,
    News,
    /// A notice that is shown and not printed.
    Status,
}

#[derive(Default)]
pub struct Notices {
    pub verdict: Option<String>,
    showing: Vec<(Level, String)>,
    printed: hotsplice_report::Reports,
    passing: Vec<(Instant, String)>,
    online_news: Vec<(Instant, String)>,
    last_swap: Option<Instant>,
    /// The latest lines that the game has logged, which are in the terminal already.
    game_log: Vec<(Instant, log::Level, String)>,
}

impl Notices {
    /// Adds a problem that happened once, and is shown only for a while.
    pub fn pass(&mut self, problem: String) {
        self.passing.retain(|(_, earlier)| *earlier != problem);
        self.passing.push((Instant::now(), problem));
    }

    pub fn update(&mut self, live: &mut Live, resumable_tick: Option<u64>, overlay_shown: bool) {
        live.session.take_notices().into_iter().for_each(|notice| self.pass(notice));
        let (mut now, session) = (Vec::new(), &mut live.session);
        if let Some(fault) = session.status.fault() {
            now.push((
                Level::Error,
                format!("{fault}\nPaused on tick {}. Save a fix to go on, or press F2 to try again.", session.tick()),
            ));
        }
        match &live.build {
            BuildStatus::Failed(errors) => {
                now.push((Level::Error, format!("the build failed, and the old code keeps running:\n{errors}")))
            }
            BuildStatus::Building(_) => now.push((Level::Status, "building…".to_owned())),
            BuildStatus::WaitingForLock => now.push((Level::News, WAITING_FOR_LOCK.to_owned())),
            BuildStatus::UpToDate => {}
        }
        if let Some(refusal) = session.status.refusal() {
            let offer = if refusal.unfit_state {
                "\nF6 starts the game again on the new code, and keeps your progress."
            } else {
                ""
            };
            now.push((Level::Error, format!("{refusal}{offer}")));
        }
        let restart = live
            .needs_restart
            .iter()
            .map(|path| format!("{} is part of the host: a restart is needed", path.display()));
        self.passing.retain(|(since, _)| since.elapsed() < PASSING_SHOWS);
        let passing = self.passing.iter().map(|(_, problem)| problem.clone());
        now.extend(restart.chain(session.problems()).chain(passing).map(|problem| (Level::Warning, problem)));
        if let (Some(swapped), Some(report)) =
            (live.swapped.filter(|swapped| swapped.elapsed() < SUCCESS_SHOWS), &session.report)
        {
            let swap_ms = live.swap_time.as_millis();
            let way =
                live.last_build.iter().map(|built| format!("\n{built}, {swap_ms} ms to swap")).collect::<String>();
            if self.last_swap.replace(swapped) != Some(swapped) {
                log::info!("reloaded at tick {}: {report}{way}", session.tick());
            }
            now.push((Level::Status, format!("reloaded: {report}{way}")));
        }
        self.online_news.retain(|(since, _)| since.elapsed() < PASSING_SHOWS);
        for news in live.online.take_notices() {
            log::info!("{news}");
            self.online_news.push((Instant::now(), news));
        }
        now.extend(self.online_news.iter().map(|(_, news)| (Level::Status, news.clone())));
        if let Some(tick) = resumable_tick {
            now.push((
                Level::News,
                format!("F5 resumes where you were, {} into the last session", crate::timeline::clock_text(tick)),
            ));
        }
        now.extend(self.verdict.clone().map(|verdict| (Level::News, verdict)));
        if live.paused && !overlay_shown {
            now.push((Level::Status, "paused: F2 goes on, F3 steps".to_owned()));
        }
        for (level, line) in game_log::take() {
            // A message that comes in every tick is shown once, with its latest tick.
            let message = |line: &str| line.split_once(": ").map(|(_, message)| message.to_owned());
            self.game_log.retain(|(.., earlier)| message(earlier) != message(&line));
            self.game_log.push((Instant::now(), level, line));
        }
        self.game_log.drain(..self.game_log.len().saturating_sub(MAX_LOG_LINES));
        // While the game stands still there is time to read them.
        self.game_log.retain(|(since, ..)| live.is_halted() || since.elapsed() < PASSING_SHOWS);
        self.set(now);
    }

    /// For a game that has not started.
    pub fn wait_for_build(&mut self, errors: &str, is_building: bool) {
        let mut now =
            vec![(Level::Error, format!("the game does not build, and starts when you save a fix:\n{errors}"))];
        now.extend(is_building.then(|| (Level::Status, "building…".to_owned())));
        self.set(now);
    }

    fn set(&mut self, now: Vec<(Level, String)>) {
        self.printed.set_standing(now.iter().map(|(_, text)| text.clone()));
        let new = self.printed.take();
        for (level, text) in now.iter().filter(|(_, text)| new.contains(text)) {
            match level {
                Level::Error => log::error!("{text}"),
                Level::Warning => log::warn!("{text}"),
                Level::News => log::info!("{text}"),
                Level::Status => {}
            }
        }
        self.showing = now;
    }

    pub fn show(&self, ui: &mut egui::Ui) {
        let room = ui.available_rect_before_wrap();
        let area = egui::Area::new(egui::Id::unique("notices"))
            .pivot(egui::Align2::LEFT_BOTTOM)
            .fixed_pos(room.left_bottom() + egui::vec2(8.0, -8.0));
        area.interactable(false).show(ui.ctx(), |ui| {
            ui.set_max_width((room.width() - 32.0).max(100.0));
            let logged = self.game_log.iter().map(|(_, level, line)| match level {
                log::Level::Error => (&Level::Error, line),
                log::Level::Warn => (&Level::Warning, line),
                _ => (&Level::News, line),
            });
            for (level, text) in logged.chain(self.showing.iter().take(6).map(|(level, text)| (level, text))) {
                let color = match level {
                    Level::Error => Color32::from_rgb(255, 130, 130),
                    Level::Warning => Color32::from_rgb(255, 210, 110),
                    Level::News | Level::Status => Color32::from_rgb(140, 235, 255),
                };
                let mut lines: Vec<_> = text.lines().collect();
                if lines.len() > MAX_LINES {
                    lines.splice(MAX_LINES.., ["… the rest is in the terminal"]);
                }
                let frame = egui::Frame::NONE.fill(Color32::from_black_alpha(225)).inner_margin(6).corner_radius(3);
                frame.show(ui, |ui| ui.label(RichText::new(lines.join("\n")).monospace().color(color)));
            }
        });
    }
}
