//! A moth flutters about until it sees a light, and the brighter that is, the faster it comes.

use crate::{FLIERS, ROCK, player::Player};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Rng, Timer};

const RADIUS_PX: f32 = 5.0;
/// From its middle to the player's.
const TOUCH_PX: f32 = 10.0;

tuning! {
    pub struct MothTuning {
        /// Between one moth's waking and the next's.
        wake_secs: f32 = 1..=60,
        /// In px/s.
        speed: f32 = 0..=200,
        /// What each spark of your tail adds to a chase, in px/s.
        speed_per_spark: f32 = 0..=40,
        /// The time in which a change of heading is half made. A slow turn can be dodged.
        turn_secs: f32 = 0.01..=2,
        /// How long it is harmless after a bump.
        stun_secs: f32 = 0..=10,
    }
}

#[derive(Serialize, Deserialize)]
pub struct Moth {
    body: BodyId,
    heading: Vec2,
    is_chasing: bool,
    stunned: Timer,
    wing_radians: f32,
}

impl Moth {
    pub fn new(cx: &mut Context, at: Vec2) -> Result<Moth> {
        let settings = BodySettings { layers: FLIERS, friction: 0.0, bounce: 0.9, ..BodySettings::DYNAMIC };
        let body = cx.add_body(at, Shape::circle(Vec2::ZERO, RADIUS_PX), settings)?;
        // It is harmless at first, in case the player is at its nest.
        let mut stunned = Timer::default();
        stunned.start(1.0);
        Ok(Moth { body, heading: vec2(1.0, 0.0), is_chasing: false, stunned, wing_radians: 0.0 })
    }

    pub fn steer(&mut self, cx: &mut Context, player: &Player, rng: &mut Rng, tuning: &MothTuning) -> Result {
        self.stunned.advance(TICK_SECS);
        let body = cx.body(self.body)?;
        let way = player.at - body.position;
        let is_hidden = cx.cast_ray(body.position, way, Filter { mask: ROCK, ..Filter::default() })?.is_some();
        self.is_chasing = player.sparks() > 0 && !is_hidden && !self.stunned.is_running();

        let mut speed = if self.stunned.is_running() { 0.0 } else { tuning.speed };
        if self.is_chasing {
            self.heading = way.normalized();
            speed += tuning.speed_per_spark * player.sparks() as f32;
        } else if !cx.contacts_of(self.body)?.is_empty() {
            self.heading = vec2(1.0, 0.0).rotated(rng.between(0.0, std::f32::consts::TAU));
        } else {
            self.heading = self.heading.rotated(rng.between(-0.15, 0.15));
        }
        self.wing_radians += speed * 0.008;
        let linear = body.velocity.lerp(self.heading * speed, hotsplice_kit::ease(tuning.turn_secs, TICK_SECS));
        cx.move_body(self.body, Motion::Velocity { linear, spin: 0.0 })
    }

    pub fn touches(&self, cx: &Context, player: &Player) -> Result<bool> {
        Ok(!self.stunned.is_running() && cx.body(self.body)?.position.distance(player.at) < TOUCH_PX)
    }

    /// Sends it reeling away from a point.
    pub fn stun(&mut self, cx: &mut Context, from: Vec2, tuning: &MothTuning) -> Result {
        self.stunned.start(tuning.stun_secs);
        let away = (cx.body(self.body)?.position - from).normalized();
        cx.push_body(self.body, away * 260.0)
    }

    pub fn remove(self, cx: &mut Context) -> Result {
        cx.remove_body(self.body)
    }

    pub fn draw(&self, canvas: &mut Canvas) -> Result {
        let (at, _) = canvas.pose(self.body)?;
        let scale = vec2(0.8 + 0.2 * libm::cosf(self.wing_radians), 1.0);
        let angle = self.stunned.left() * 8.0;
        let paint = Color::WHITE.faded(if self.stunned.is_running() { 0.5 } else { 1.0 }).into();
        canvas.sprite_with(canvas.image("sprites/moth.png"), at, Style { scale, angle, paint, ..Style::default() });
        if self.is_chasing {
            canvas.light(Light::point(at, 40.0, rgb(0xff4080)));
        }
        Ok(())
    }
}
