//! A timed run of a boss or a cable course, against the ghost of the best one.
//!
//! It is played on a copy of the progress in which the signal has not been cut. Nothing of that copy is saved.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_common::world::{ENDING, PEACE};
use hotsplice_common::{CYAN, Progress};
use hotsplice_kit::{Mover, Rng};
use hotsplice_room::Arrival;
use hotsplice_screens::{BestRun, RunInfo};

/// The game time between two poses of a ghost.
const POSE_SECS: f32 = 0.05;
/// A ghost holds ten minutes.
const MOST_POSES: usize = 12_000;

#[derive(Serialize, Deserialize)]
pub struct TimedRun {
    room: String,
    /// The real game's progress, and the room and the place that the hero left for the run.
    pub progress: Progress,
    pub left: (String, Vec2),
    /// This run so far. Its clock starts when the hero first moves.
    current: BestRun,
    best: Option<BestRun>,
    had_tam: bool,
    is_over: bool,
}

impl TimedRun {
    pub fn info(&self) -> RunInfo<'_> {
        RunInfo { room: &self.room, secs: self.current.secs, best_secs: self.best.as_ref().map(|best| best.secs) }
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas) {
        let Some(best) = &self.best else { return };
        let steps = (self.current.secs - TICK_SECS * (1.0 - canvas.blend())).max(0.0) / POSE_SECS;
        let Some(&[(from, facing), (to, _)]) = best.poses.get(steps as usize..steps as usize + 2) else { return };
        let Some((began, clip)) = best.clips.iter().rfind(|(began, _)| *began <= steps as u32) else { return };
        let frame = canvas.frame("sprites/hero.json", clip, ClipAt::Secs((steps - *began as f32) * POSE_SECS));
        let paint = Paint { flash: CYAN, ..Paint::glowing(Color::WHITE.faded(0.4)) };
        let style = Style { scale: vec2(facing, 1.0), paint, ..Style::default() };
        canvas.sprite_with(frame, from.lerp(to, steps.fract()), style);
    }
}

impl Hotsplice {
    /// The progress that a save holds, which a timed run does not change.
    pub(crate) fn real_progress(&self) -> &Progress {
        self.run.as_ref().map_or(&self.progress, |run| &run.progress)
    }

    /// Begins the run of a room, in place of any run in progress.
    pub(crate) fn start_run(&mut self, cx: &mut Context, tuning: &Tuning, room: &str) -> Result {
        let Some(listed) = tuning.runs.runs.iter().find(|run| run.room == room) else { return Ok(()) };
        let (progress, left) = match self.run.take() {
            Some(run) => (run.progress, run.left),
            None => (self.progress.clone(), (self.room.name.clone(), self.leader().safe_ground)),
        };
        self.progress = progress.clone();
        for flag in [ENDING, PEACE, &listed.until] {
            self.progress.flags.remove(flag);
        }
        let (current, best) = (BestRun::default(), BestRun::read(cx, room));
        self.run =
            Some(TimedRun { room: room.to_owned(), progress, left, current, best, had_tam: false, is_over: false });
        // Every attempt meets the same boss, as far as the hero's own moves allow.
        self.rng = Rng::new(0);
        self.restore_heroes(tuning);
        self.change_room(cx, tuning, room, &listed.at.map_or(Arrival::Start, Arrival::At))
    }

    pub(crate) fn leave_run(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let Some(TimedRun { progress, left: (room, feet), .. }) = self.run.take() else { return Ok(()) };
        self.progress = progress;
        self.screens.begin_play(&self.progress);
        self.restore_heroes(tuning);
        self.change_room(cx, tuning, &room, &Arrival::At(feet))
    }

    /// Lets the run's clock go on by `secs`, and ends the run if its goal has been reached.
    pub(crate) fn time_run(&mut self, cx: &mut Context, tuning: &Tuning, secs: f32) -> Result {
        let Some(index) = tuning.runs.runs.iter().position(|run| run.room == self.room.name) else { return Ok(()) };
        let has_finished = self.flags().has(&tuning.runs.runs[index].until);
        let Some(run) = self.run.as_mut().filter(|run| !run.is_over) else { return Ok(()) };
        run.had_tam |= self.player2.is_some();
        let (current, mover) = (&mut run.current, &self.player.mover);
        if current.secs == 0.0 {
            let is_still = |mover: &Mover| mover.velocity.x == 0.0 && mover.velocity.y >= 0.0;
            if secs == 0.0 || (is_still(mover) && self.player2.iter().all(|tam| is_still(&tam.mover))) {
                return Ok(());
            }
            cx.play("sounds/run_start.wav");
        }
        current.secs += secs;
        if current.poses.len() as f32 * POSE_SECS < current.secs && current.poses.len() < MOST_POSES {
            if current.clips.last().is_none_or(|(_, clip)| clip != self.player.shown_clip()) {
                current.clips.push((current.poses.len() as u32, self.player.shown_clip().to_owned()));
            }
            current.poses.push((mover.position, mover.facing));
        }
        if has_finished {
            // A record is one hero's.
            let is_best = !run.had_tam && run.best.as_ref().is_none_or(|best| current.secs < best.secs);
            if is_best {
                current.write(cx, &run.room)?;
            }
            run.is_over = true;
            cx.play(if is_best { "sounds/run_best.wav" } else { "sounds/encounter_clear.wav" });
            self.screens.show_result(cx, index, current.secs, is_best);
        }
        Ok(())
    }
}
