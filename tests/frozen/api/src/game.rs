use crate::abi::Readout;
use crate::{Canvas, Context, Result, Vec2, View, tuning::Tuned, vec2};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Deref;

pub trait Game: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    const VIEW: Vec2 = vec2(640.0, 360.0);

    type Tuning: Tuned;

    fn start(cx: &mut Context, tuning: &Self::Tuning) -> Result<Self>;

    fn tick(&mut self, cx: &mut Context, tuning: &Self::Tuning) -> Result;

    fn draw(&self, canvas: &mut Canvas, tuning: &Self::Tuning) -> Result;

    fn watch(&self, _out: &mut Readouts, _tuning: &Self::Tuning) -> Result {
        Ok(())
    }

    fn refresh(&mut self, _cx: &mut Context, _tuning: &Self::Tuning) -> Result {
        Ok(())
    }

    fn progress(&self) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn check(_cx: &mut Context, _tuning: &Self::Tuning) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

pub struct Readouts<'a>(pub(crate) View<'a>);

impl<'a> Deref for Readouts<'a> {
    type Target = View<'a>;
    fn deref(&self) -> &View<'a> {
        &self.0
    }
}

impl Readouts<'_> {
    pub fn number(&mut self, name: &str, value: f32) {
        self.host().readout(name.into(), Readout::Number(value));
    }

    pub fn count(&mut self, name: &str, value: i64) {
        self.host().readout(name.into(), Readout::Count(value));
    }

    pub fn flag(&mut self, name: &str, value: bool) {
        self.host().readout(name.into(), Readout::Flag(value));
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.host().readout(name.into(), Readout::Text(value.into()));
    }

    pub fn trail(&mut self, point: Vec2) {
        self.host().readout("".into(), Readout::Trail(point));
    }
}
