//! Timed runs of the bosses and the cable courses: `tuning/runs.toml`, and the stored best of each.

use hotsplice_api::prelude::*;

tuning! {
    pub struct RunsTuning {
        runs: Vec<RunTuning>,
    }

    pub struct RunTuning {
        /// A room's name. A room has one run at most.
        room: String,
        /// The text key of the run's title.
        title: String,
        /// Where the hero's feet begin. Without it, that is the room's `start`.
        at: Option<Vec2> = -100000..=100000,
        /// The flag or signal that ends the run: a boss's, or `finish`.
        until: String,
    }
}

/// What the screens are told about the timed run in progress.
#[derive(Clone, Copy)]
pub struct RunInfo<'a> {
    pub room: &'a str,
    pub secs: f32,
    pub best_secs: Option<f32>,
}

/// The best run of one room. It is kept in a file of its own, for all the slots.
#[derive(Serialize, Deserialize, Clone, Default)]
pub struct BestRun {
    pub secs: f32,
    /// The hero's feet and facing at even steps of time.
    pub poses: Vec<(Vec2, f32)>,
    /// Each clip of the hero's that began, with the index of the pose at which it did.
    pub clips: Vec<(u32, String)>,
}

impl BestRun {
    fn file(room: &str) -> String {
        format!("run-{room}")
    }

    pub fn read(view: &View, room: &str) -> Option<BestRun> {
        view.slot::<BestRun>(&BestRun::file(room)).best().filter(|best| best.secs > 0.0)
    }

    pub fn write(&self, cx: &mut Context, room: &str) -> Result {
        cx.save(&BestRun::file(room), self)
    }
}

/// Formats a time as `m:ss.hh`.
pub fn stopwatch(secs: f32) -> String {
    let hundredths = (secs * 100.0).round() as u32;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
