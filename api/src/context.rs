//! Changing the host's world during a tick.

use crate::boundary::Push;
use crate::{Mix, Result, Sound, SubBus, View, codec, math::*, physics::*};
use serde::de::DeserializeOwned;
use std::ops::Deref;

/// What a tick may do: read input, move bodies, play sounds and save. It also reads, as a [`View`].
///
/// A call with a stale id, a number that is not finite or a size that is not positive changes nothing, and returns
/// an error that names the call.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context, ball: BodyId) -> Result {
/// if cx.input().pressed("confirm") {
///     cx.push_body(ball, vec2(0.0, -300.0))?;
///     cx.play("sounds/hop.wav");
/// }
/// cx.step_physics(TICK_SECS)?;
/// # Ok(()) }
/// ```
pub struct Context<'a>(pub(crate) View<'a>);

impl<'a> Deref for Context<'a> {
    type Target = View<'a>;
    fn deref(&self) -> &View<'a> {
        &self.0
    }
}

impl Context<'_> {
    /// The run's random seed. The development host takes it from `--seed`, and a shipped game gets a new one at each
    /// launch. A replay has the seed that it was recorded with.
    pub fn seed(&self) -> u64 {
        self.host().seed()
    }

    /// What the earlier code's [`Game::progress`](crate::Game::progress) kept, if this start is a restart.
    #[track_caller]
    pub fn progress<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let bytes = self.host().progress().to_vec();
        Ok(if bytes.is_empty() { None } else { Some(codec::decode(&bytes)?) })
    }

    /// Closes the window after this tick.
    pub fn quit(&mut self) {
        self.host().quit();
    }

    /// Plays a sound file once. One that is missing or broken is reported once, and is silent.
    pub fn play(&mut self, path: &str) {
        // The default settings are never refused.
        _ = self.host().play(path, Sound::default(), None);
    }

    /// Plays a file once, with settings.
    #[track_caller]
    pub fn play_with(&mut self, path: &str, sound: Sound) -> Result {
        self.ask(|host| host.play(path, sound, None))
    }

    /// Keeps a file looping. The loop fades out on the first tick that does not name it, so none can be orphaned.
    /// `key` tells apart loops of the same file.
    #[track_caller]
    pub fn keep_playing(&mut self, path: &str, key: u64, sound: Sound) -> Result {
        self.ask(|host| host.play(path, sound, Some(key)))
    }

    /// Sets how a bus sounds in this tick. One that a tick does not name goes back to [`Mix::default`].
    #[track_caller]
    pub fn mix(&mut self, bus: impl Into<SubBus>, mix: Mix) -> Result {
        self.ask(|host| host.mix(bus.into(), mix))
    }

    /// Fades out the sounds that earlier ticks played once on a bus. If there are none, the log says why, once.
    pub fn stop_sounds(&mut self, bus: impl Into<SubBus>) {
        self.host().stop_sounds(bus.into());
    }

    /// Sets the gravity of dynamic bodies, in px/s². It is zero at first.
    #[track_caller]
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result {
        self.ask(|host| host.set_gravity(gravity))
    }

    /// Advances the physics world by up to a quarter of a second. Nothing else does, so a game pauses, slows and
    /// orders its physics by when and how it calls this.
    #[track_caller]
    pub fn step_physics(&mut self, secs: f32) -> Result {
        self.ask(|host| host.step_physics(secs))
    }

    /// Makes a body. The next query sees it.
    #[track_caller]
    pub fn add_body(&mut self, position: Vec2, shape: Shape, settings: BodySettings) -> Result<BodyId> {
        self.ask(|host| host.add_body(position, shape, settings))
    }

    /// Removes a body and its joints.
    #[track_caller]
    pub fn remove_body(&mut self, body: BodyId) -> Result {
        self.ask(|host| host.remove_body(body))
    }

    /// Changes how a live body behaves.
    #[track_caller]
    pub fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> Result {
        self.ask(|host| host.set_body_settings(body, settings))
    }

    /// Changes a body's shape. Its id, position, joints and contacts stay.
    #[track_caller]
    pub fn reshape_body(&mut self, body: BodyId, shape: Shape) -> Result {
        self.ask(|host| host.reshape_body(body, shape))
    }

    /// Moves a body. See [`Motion`] for what happens to a second command in one tick.
    #[track_caller]
    pub fn move_body(&mut self, body: BodyId, motion: Motion) -> Result {
        self.ask(|host| host.move_body(body, motion))
    }

    /// Adds `impulse / mass` to a dynamic body's speed. Pushes add up, and are not a [`Motion`].
    #[track_caller]
    pub fn push_body(&mut self, body: BodyId, impulse: Vec2) -> Result {
        self.ask(|host| host.push_body(body, Push::Center(impulse)))
    }

    /// Pushes a dynamic body at a point of the world. Off its centre of mass, that also spins one that
    /// [`rotates`](BodySettings::rotates).
    #[track_caller]
    pub fn push_body_at(&mut self, body: BodyId, impulse: Vec2, point: Vec2) -> Result {
        self.ask(|host| host.push_body(body, Push::At { impulse, point }))
    }

    /// Adds `impulse / inertia` to the spin of a dynamic body that [`rotates`](BodySettings::rotates), clockwise.
    /// The inertia is that of its shape with its mass: `mass * radius² / 2` for a disc.
    #[track_caller]
    pub fn spin_body(&mut self, body: BodyId, impulse: f32) -> Result {
        self.ask(|host| host.push_body(body, Push::Spin(impulse)))
    }

    /// Sets a body's angle about its origin, and its spin, at once. It is never drawn in between. This is not a
    /// [`Motion`], so it can go with a teleport. Only a dynamic body takes a spin from it.
    #[track_caller]
    pub fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> Result {
        self.ask(|host| host.turn_body(body, angle, spin))
    }

    /// Links two bodies.
    #[track_caller]
    pub fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> Result<JointId> {
        self.ask(|host| host.add_joint(a, b, joint))
    }

    /// Changes a joint in place.
    #[track_caller]
    pub fn set_joint(&mut self, id: JointId, joint: Joint) -> Result {
        self.ask(|host| host.set_joint(id, joint))
    }

    /// Removes a joint.
    #[track_caller]
    pub fn remove_joint(&mut self, id: JointId) -> Result {
        self.ask(|host| host.remove_joint(id))
    }
}
