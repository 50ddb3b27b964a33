//! The beach ball.

use crate::shapes::{self, CREAM, TEAMS};
use crate::{Tuning, feedback::Feedback};
use hotsplice_api::prelude::*;

pub const RADIUS_PX: f32 = 11.0;

tuning! {
    pub struct BallTuning {
        /// A wrecker's is 1.
        mass: f32 = 0.1..=4,
        /// Off a hull. Whatever else it hits is bouncier, and decides.
        bounce: f32 = 0..=1,
        /// How soon it loses speed, per second.
        drag: f32 = 0..=4,
        /// In px/s. Squeezed between two things, it would otherwise leave too fast to see.
        top_speed: f32 = 100..=900,
    }
}

#[derive(Serialize, Deserialize)]
pub struct Ball {
    pub body: BodyId,
}

impl Ball {
    pub fn serve(cx: &mut Context, at: Vec2, tuning: &BallTuning) -> Result<Ball> {
        Ok(Ball { body: cx.add_body(at, Shape::circle(Vec2::ZERO, RADIUS_PX), settings(tuning))? })
    }

    pub fn tick(&self, cx: &mut Context, feedback: &mut Feedback, tuning: &Tuning) -> Result {
        let body = cx.body(self.body)?;
        let linear = body.velocity.clamp_length(tuning.ball.top_speed);
        cx.move_body(self.body, Motion::Velocity { linear, spin: body.spin })?;
        cx.set_body_settings(self.body, settings(&tuning.ball))?;
        feedback.wake(&body, &tuning.feedback)
    }

    pub fn draw(&self, canvas: &mut Canvas) -> Result {
        let (at, angle) = canvas.pose(self.body)?;
        shapes::float(canvas, at, angle, Vec2::ONE * (2.0 * RADIUS_PX), CREAM);
        for (quarter, team) in TEAMS.iter().cycle().take(4).enumerate() {
            let spot = vec2(5.5, 0.0).rotated(angle + quarter as f32 * std::f32::consts::FRAC_PI_2);
            canvas.circle(at + spot, 3.0, team.color);
        }
        Ok(())
    }

    pub fn watch(&self, out: &mut Readouts) -> Result {
        let body = out.body(self.body)?;
        out.number("ball.x", body.position.x);
        out.number("ball.y", body.position.y);
        out.number("ball.speed", body.velocity.length());
        out.trail(body.position);
        Ok(())
    }
}

fn settings(tuning: &BallTuning) -> BodySettings {
    let &BallTuning { mass, bounce, drag, .. } = tuning;
    BodySettings { mass, bounce, damping: drag, spin_damping: drag, friction: 0.2, ..BodySettings::DYNAMIC }
}
