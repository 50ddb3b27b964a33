use crate::abi::Push;
use crate::{Bus, Mix, Result, Sound, View, codec, math::*, physics::*};
use abi_stable::std_types::{RNone, RSome};
use serde::de::DeserializeOwned;
use std::ops::Deref;

pub struct Context<'a>(pub(crate) View<'a>);

impl<'a> Deref for Context<'a> {
    type Target = View<'a>;
    fn deref(&self) -> &View<'a> {
        &self.0
    }
}

impl Context<'_> {
    pub fn seed(&self) -> u64 {
        self.host().seed()
    }

    pub fn start_value(&self, key: &str) -> Option<String> {
        self.host().start_value(key.into()).into_option().map(|value| value.to_string())
    }

    #[track_caller]
    pub fn progress<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let bytes = self.host().progress().to_vec();
        Ok(if bytes.is_empty() { None } else { Some(codec::decode(&bytes)?) })
    }

    pub fn quit(&mut self) {
        self.host().quit();
    }

    pub fn play(&mut self, path: &str) {
        self.host().play(path.into(), Sound::default(), RNone);
    }

    #[track_caller]
    pub fn play_with(&mut self, path: &str, sound: Sound) -> Result {
        self.ask(|host| host.play(path.into(), sound, RNone).then_some(()))
    }

    #[track_caller]
    pub fn keep_playing(&mut self, path: &str, key: u64, sound: Sound) -> Result {
        self.ask(|host| host.play(path.into(), sound, RSome(key)).then_some(()))
    }

    #[track_caller]
    pub fn mix(&mut self, bus: Bus, mix: Mix) -> Result {
        self.ask(|host| host.mix(bus, mix).then_some(()))
    }

    pub fn stop_sounds(&mut self, bus: Bus) {
        self.host().stop_sounds(bus);
    }

    #[track_caller]
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result {
        self.ask(|host| host.set_gravity(gravity).then_some(()))
    }

    #[track_caller]
    pub fn step_physics(&mut self, secs: f32) -> Result {
        self.ask(|host| host.step_physics(secs).then_some(()))
    }

    #[track_caller]
    pub fn add_body(&mut self, position: Vec2, shape: Shape, settings: BodySettings) -> Result<BodyId> {
        self.ask(|host| host.add_body(position, shape, settings).into_option())
    }

    #[track_caller]
    pub fn remove_body(&mut self, body: BodyId) -> Result {
        self.ask(|host| host.remove_body(body).then_some(()))
    }

    #[track_caller]
    pub fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> Result {
        self.ask(|host| host.set_body_settings(body, settings).then_some(()))
    }

    #[track_caller]
    pub fn reshape_body(&mut self, body: BodyId, shape: Shape) -> Result {
        self.ask(|host| host.reshape_body(body, shape).then_some(()))
    }

    #[track_caller]
    pub fn move_body(&mut self, body: BodyId, motion: Motion) -> Result {
        self.ask(|host| host.move_body(body, motion).then_some(()))
    }

    #[track_caller]
    pub fn push_body(&mut self, body: BodyId, impulse: Vec2) -> Result {
        self.ask(|host| host.push_body(body, Push::Center(impulse)).then_some(()))
    }

    #[track_caller]
    pub fn push_body_at(&mut self, body: BodyId, impulse: Vec2, point: Vec2) -> Result {
        self.ask(|host| host.push_body(body, Push::At { impulse, point }).then_some(()))
    }

    #[track_caller]
    pub fn spin_body(&mut self, body: BodyId, impulse: f32) -> Result {
        self.ask(|host| host.push_body(body, Push::Spin(impulse)).then_some(()))
    }

    #[track_caller]
    pub fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> Result {
        self.ask(|host| host.turn_body(body, angle, spin).then_some(()))
    }

    #[track_caller]
    pub fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> Result<JointId> {
        self.ask(|host| host.add_joint(a, b, joint).into_option())
    }

    #[track_caller]
    pub fn set_joint(&mut self, id: JointId, joint: Joint) -> Result {
        self.ask(|host| host.set_joint(id, joint).then_some(()))
    }

    #[track_caller]
    pub fn remove_joint(&mut self, id: JointId) -> Result {
        self.ask(|host| host.remove_joint(id).then_some(()))
    }
}
