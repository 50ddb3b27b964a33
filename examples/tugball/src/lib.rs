//! Tugball: two tugboats swing wreckers on ropes, to knock a beach ball into each other's dock.
//!
//! This file has the whole state, the order of a tick and the rules of a match. The world's origin is the middle of
//! the harbour. Player 0 defends the left dock, and player 1 the right.

mod ball;
mod feedback;
mod harbour;
mod hud;
mod obstacle;
mod shapes;
mod tug;

use ball::Ball;
use feedback::Feedback;
use harbour::Harbour;
use hotsplice_api::prelude::*;
use hotsplice_kit::{GameTime, Timer};
use tug::Tug;

tuning! {
    /// Each field is a file in `assets/tuning/`.
    struct Tuning {
        rules: Rules,
        tug: tug::TugTuning,
        ball: ball::BallTuning,
        harbour: harbour::HarbourTuning,
        feedback: feedback::FeedbackTuning,
    }
    struct Rules {
        goals_to_win: u32 = 1..=9,
        countdown_secs: f32 = 0..=5,
        /// How long a goal is savoured, in real time.
        goal_secs: f32 = 0..=5,
        /// The speed of the game meanwhile.
        goal_speed: f32 = 0.05..=1,
        /// How much nearer the ball starts to whoever let in the last goal.
        serve_px: f32 = 0..=100,
    }
}

/// Everything that changes is here or in the host's physics world, so a reload or a rewind loses nothing.
#[derive(Serialize, Deserialize)]
struct Tugball {
    phase: Phase,
    /// Real time left in the phase.
    clock: Timer,
    score: [u32; 2],
    time: GameTime,
    harbour: Harbour,
    tugs: [Tug; 2],
    ball: Ball,
    feedback: Feedback,
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
enum Phase {
    /// Before and after a match. The players may practise, and goals do not count.
    Lobby,
    Countdown,
    Play,
    Goal {
        scorer: usize,
    },
}

impl Game for Tugball {
    const NAME: &str = "Tugball";
    const ONLINE_PLAYERS: u8 = 2;
    type Tuning = Tuning;

    fn start(cx: &mut Context, tuning: &Tuning) -> Result<Tugball> {
        // `--start layout=NAME` goes straight to play there.
        let asked = cx.start_value("layout").map(|name| tuning.harbour.layout_named(&name)).transpose()?;
        Ok(Tugball {
            phase: if asked.is_some() { Phase::Play } else { Phase::Lobby },
            clock: Timer::default(),
            score: [0, 0],
            time: GameTime::default(),
            harbour: Harbour::build(cx, asked.unwrap_or(0), &tuning.harbour)?,
            tugs: [Tug::launch(cx, 0, &tuning.tug)?, Tug::launch(cx, 1, &tuning.tug)?],
            ball: Ball::serve(cx, Vec2::ZERO, &tuning.ball)?,
            feedback: Feedback::new(cx.seed()),
        })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        if cx.input().pressed("host") {
            cx.host_online();
        } else if cx.input().pressed("join") {
            cx.join_online();
        }
        self.time.paused ^= (0..2).any(|player| cx.input_of(player).pressed("pause"));
        self.time.paused |= cx.notices().focus_lost || cx.notices().pad_unplugged;
        self.time.scale = if matches!(self.phase, Phase::Goal { .. }) { tuning.rules.goal_speed } else { 1.0 };
        let secs = self.time.advance();
        self.feedback.advance(cx, secs, &tuning.feedback)?;
        if secs == 0.0 {
            return Ok(()); // Paused, or frozen by a hit.
        }

        let (ball, is_moored) = (cx.body(self.ball.body)?, self.phase == Phase::Countdown);
        for tug in &mut self.tugs {
            tug.tick(cx, is_moored, &ball, &mut self.feedback, secs, tuning)?;
        }
        self.ball.tick(cx, &mut self.feedback, tuning)?;
        self.harbour.tick(cx, &tuning.harbour)?;
        cx.step_physics(secs)?;
        self.feel_contacts(cx, tuning)?;
        self.referee(cx, tuning)
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        canvas.camera(self.feedback.jolt - vec2(0.0, hud::HEADROOM_PX));
        self.harbour.draw_water(canvas, self.time.secs_at(canvas.blend()), &tuning.harbour);
        self.feedback.draw(canvas, &tuning.feedback);
        self.harbour.draw_obstacles(canvas, &tuning.harbour)?;
        self.ball.draw(canvas)?;
        for tug in &self.tugs {
            tug.draw(canvas, self.ball.body, tuning)?;
        }
        hud::draw(self, canvas, tuning);
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        let phase = match self.phase {
            Phase::Lobby => "lobby",
            Phase::Countdown => "countdown",
            Phase::Play => "play",
            Phase::Goal { .. } => "goal",
        };
        out.text("phase", phase);
        out.flag("paused", self.time.paused);
        out.count("player1.score", self.score[0].into());
        out.count("player2.score", self.score[1].into());
        self.tugs.iter().try_for_each(|tug| tug.watch(out))?;
        self.ball.watch(out)
    }

    fn refresh(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        // Masses, speeds and motors are set in every tick, so they are live already. Only shapes need this.
        if self.harbour.is_stale(cx) {
            self.harbour.rebuild(cx, self.harbour.layout, &tuning.harbour)?;
        }
        Ok(())
    }
}

impl Tugball {
    /// Turns the last physics step's collisions into sound, spray and stunned tugs.
    fn feel_contacts(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        for contact in cx.contacts() {
            let involves = |body| contact.body == body || contact.other == body;
            let force = self.feedback.collision(cx, &contact, involves(self.ball.body), &tuning.feedback)?;
            for (thrower, victim) in [(0, 1), (1, 0)] {
                let is_target = involves(self.ball.body) || involves(self.tugs[victim].hull);
                if force == 0.0 || !is_target || !self.tugs[thrower].thrown_wrecker().is_some_and(involves) {
                    continue;
                }
                self.time.hit_stop((force * tuning.feedback.hit_stop_ticks) as u32);
                cx.rumble(thrower as u8, force * 0.5, 0.1)?;
                if involves(self.tugs[victim].hull) {
                    self.tugs[victim].stun(cx, force, &tuning.tug)?;
                }
            }
        }
        Ok(())
    }

    /// Moves the match from phase to phase.
    fn referee(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let counted = self.clock.left().ceil();
        self.clock.advance(TICK_SECS);
        let is_over = !self.clock.is_running();
        match self.phase {
            Phase::Lobby if is_over && self.tugs.iter().all(Tug::is_wound_up) => {
                self.score = [0, 0];
                self.begin_round(cx, 0.0, tuning)?;
            }
            Phase::Countdown if is_over || self.clock.left().ceil() < counted => {
                cx.play_with("sounds/bell.wav", Sound { pitch: if is_over { 1.5 } else { 1.0 }, ..Sound::default() })?;
                self.phase = if is_over { Phase::Play } else { Phase::Countdown };
            }
            Phase::Play => {
                let at = cx.body(self.ball.body)?.position;
                if let Some(keeper) = tuning.harbour.dock_holding(at, ball::RADIUS_PX) {
                    let scorer = 1 - keeper;
                    self.score[scorer] += 1;
                    self.feedback.goal(cx, scorer, at, &tuning.feedback)?;
                    self.phase = Phase::Goal { scorer };
                    self.clock.start(tuning.rules.goal_secs);
                }
            }
            Phase::Goal { .. } if is_over && self.winner(&tuning.rules).is_some() => {
                cx.play("sounds/fanfare.wav");
                self.phase = Phase::Lobby;
                // Both may still be whirling, which must not start the rematch before they have seen who won.
                self.clock.start(tuning.rules.countdown_secs);
            }
            Phase::Goal { scorer } if is_over => {
                self.begin_round(cx, side(1 - scorer) * tuning.rules.serve_px, tuning)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes every body anew, in the next layout.
    fn begin_round(&mut self, cx: &mut Context, ball_x: f32, tuning: &Tuning) -> Result {
        self.harbour.rebuild(cx, self.score.iter().sum::<u32>() as usize, &tuning.harbour)?;
        for tug in &mut self.tugs {
            tug.relaunch(cx, &tuning.tug)?;
        }
        cx.remove_body(self.ball.body)?;
        self.ball = Ball::serve(cx, vec2(ball_x, 0.0), &tuning.ball)?;
        self.phase = Phase::Countdown;
        self.clock.start(tuning.rules.countdown_secs);
        cx.play("sounds/bell.wav");
        Ok(())
    }

    fn winner(&self, rules: &Rules) -> Option<usize> {
        self.score.iter().position(|&goals| goals >= rules.goals_to_win)
    }
}

/// The sign of x in a player's own half.
fn side(player: usize) -> f32 {
    [-1.0, 1.0][player]
}

export_game!(Tugball);
