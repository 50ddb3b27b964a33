//! The player: a round body that is pushed through the air, and the tail of sparks behind it.

use crate::{FLIERS, ROCK, spark};
use hotsplice_api::prelude::*;
use hotsplice_kit::Timer;

const RADIUS_PX: f32 = 4.0;
/// Between two sparks of the tail.
const LINK_PX: f32 = 8.0;

tuning! {
    pub struct PlayerTuning {
        /// In px/s.
        speed: f32 = 20..=400,
        /// The time in which a change of heading is half made.
        turn_secs: f32 = 0.01..=1,
        /// In px/s.
        dash_speed: f32 = 100..=800,
        /// How long a dash stuns moths.
        dash_secs: f32 = 0.05..=1,
        /// From one dash to the next.
        dash_wait_secs: f32 = 0..=5,
        /// How far you shine with no sparks.
        light_px: f32 = 10..=300,
    }
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub at: Vec2,
    /// The host keeps the body, and the state only its id.
    body: BodyId,
    facing: Vec2,
    dashing: Timer,
    dash_wait: Timer,
    tail: Vec<Link>,
}

#[derive(Serialize, Deserialize)]
struct Link {
    at: Vec2,
    /// A tick ago, for drawing in between.
    before: Vec2,
}

/// The way that the player is steering. The actions are named in assets/input.toml.
pub fn heading(cx: &Context) -> Vec2 {
    let input = cx.input();
    let keys = vec2(input.axis("left", "right"), input.axis("up", "down"));
    if input.stick() == Vec2::ZERO { keys.normalized() } else { input.stick() }
}

impl Player {
    pub fn new(cx: &mut Context, at: Vec2) -> Result<Player> {
        let settings = BodySettings { layers: FLIERS, mask: ROCK, friction: 0.0, bounce: 0.3, ..BodySettings::DYNAMIC };
        let body = cx.add_body(at, Shape::circle(Vec2::ZERO, RADIUS_PX), settings)?;
        let (dashing, dash_wait, tail) = Default::default();
        Ok(Player { at, body, facing: vec2(1.0, 0.0), dashing, dash_wait, tail })
    }

    pub fn steer(&mut self, cx: &mut Context, tuning: &PlayerTuning) -> Result {
        self.dashing.advance(TICK_SECS);
        self.dash_wait.advance(TICK_SECS);
        let heading = heading(cx);
        if heading != Vec2::ZERO {
            self.facing = heading.normalized();
        }
        let grip = hotsplice_kit::ease(tuning.turn_secs, TICK_SECS);
        let mut linear = cx.body(self.body)?.velocity.lerp(heading * tuning.speed, grip);
        if cx.input().pressed("dash") && !self.dash_wait.is_running() {
            linear = self.facing * tuning.dash_speed;
            self.dashing.start(tuning.dash_secs);
            self.dash_wait.start(tuning.dash_wait_secs);
            cx.play("sounds/dash.wav");
        }
        cx.move_body(self.body, Motion::Velocity { linear, spin: 0.0 })
    }

    /// After the physics has moved it. Each link of the tail is dragged by the one ahead.
    pub fn follow_body(&mut self, cx: &Context) -> Result {
        self.at = cx.body(self.body)?.position;
        let mut ahead = self.at;
        for link in &mut self.tail {
            link.before = link.at;
            link.at = link.at.lerp(ahead + (link.at - ahead).clamp_length(LINK_PX), 0.6);
            ahead = link.at;
        }
        Ok(())
    }

    pub fn put_at(&mut self, cx: &mut Context, to: Vec2) -> Result {
        cx.move_body(self.body, Motion::Teleport { to, velocity: Vec2::ZERO })
    }

    pub fn is_dashing(&self) -> bool {
        self.dashing.is_running()
    }

    pub fn sparks(&self) -> u32 {
        self.tail.len() as u32
    }

    pub fn add_spark(&mut self, at: Vec2) {
        self.tail.push(Link { at, before: at });
    }

    /// Empties the tail, and gives where its sparks were.
    pub fn take_tail(&mut self) -> Vec<Vec2> {
        self.tail.drain(..).map(|link| link.at).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &PlayerTuning) -> Result {
        for link in &self.tail {
            canvas.circle(canvas.between(link.before, link.at), 2.0, Paint::glowing(spark::COLOR));
        }
        let (at, _) = canvas.pose(self.body)?;
        canvas.light(Light::point(at, tuning.light_px + 8.0 * self.sparks() as f32, rgb(0xf4ffb0)));
        if self.is_dashing() {
            canvas.line(at - self.facing * 18.0, at, 3.0, Paint::glowing(Color::WHITE.faded(0.6)));
        } else if !self.dash_wait.is_running() {
            // The ring says that a dash is ready.
            canvas.ring(at, 9.0, 1.0, Color::WHITE.faded(0.2));
        }
        let scale = vec2(if self.facing.x < 0.0 { -1.0 } else { 1.0 }, 1.0);
        canvas.sprite_with(canvas.image("sprites/player.png"), at, Style { scale, ..Style::default() });
        Ok(())
    }
}
