use crate::abi::HostRef;
use crate::{Error, Result, codec, draw::*, map::Map, math::*, physics::*};
use abi_stable::std_types::{RNone, ROption, RSome};
use std::cell::{RefCell, RefMut};

pub struct View<'a>(RefCell<HostRef<'a>>);

impl<'a> View<'a> {
    pub(crate) fn new(host: HostRef<'a>) -> View<'a> {
        View(RefCell::new(host))
    }

    pub(crate) fn host(&self) -> RefMut<'_, HostRef<'a>> {
        self.0.borrow_mut()
    }

    #[track_caller]
    pub(crate) fn ask<T>(&self, call: impl FnOnce(&mut HostRef<'a>) -> Option<T>) -> Result<T> {
        let mut host = self.host();
        match call(&mut host) {
            Some(answer) => Ok(answer),
            None => Err(Error::new(host.error())),
        }
    }

    pub fn revision(&self, path: &str) -> u64 {
        self.host().revision(path.into())
    }

    pub fn list_assets(&self, folder: &str) -> Vec<String> {
        codec::decode(self.host().list_assets(folder.into()).as_slice()).unwrap_or_default()
    }

    #[track_caller]
    pub fn map(&self, path: &str) -> Result<Map> {
        Ok(self.ask(|host| host.map(path.into()).into_option().map(|bytes| codec::decode(bytes.as_slice())))??)
    }

    #[track_caller]
    pub fn world(&self, path: &str) -> Result<Vec<(String, Rect)>> {
        Ok(self.ask(|host| host.world(path.into()).into_option().map(|bytes| codec::decode(bytes.as_slice())))??)
    }

    pub fn image(&self, path: &str) -> Frame {
        self.host().image(path.into())
    }

    pub fn clip(&self, sheet: &str, clip: &str) -> Clip {
        self.host().clip(sheet.into(), clip.into())
    }

    pub fn frame(&self, sheet: &str, clip: &str, at: ClipAt) -> Frame {
        self.host().frame(sheet.into(), clip.into(), at)
    }

    pub fn measure_text(&self, text: &str, style: TextStyle) -> Vec2 {
        self.host().measure_text(text.into(), style)
    }

    #[track_caller]
    pub fn body(&self, body: BodyId) -> Result<Body> {
        self.ask(|host| host.body(body).into_option())
    }

    #[track_caller]
    pub fn body_settings(&self, body: BodyId) -> Result<BodySettings> {
        self.ask(|host| host.body_settings(body).into_option())
    }

    pub fn physics_stats(&self) -> PhysicsStats {
        self.host().physics_stats()
    }

    #[track_caller]
    pub fn cast_ray(&self, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>> {
        self.ask(|host| host.cast(RNone, from, by, filter).into_option().map(ROption::into_option))
    }

    #[track_caller]
    pub fn cast_shape(&self, shape: Shape, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>> {
        self.ask(|host| host.cast(RSome(shape), from, by, filter).into_option().map(ROption::into_option))
    }

    #[track_caller]
    pub fn overlaps(&self, shape: Shape, at: Vec2, filter: Filter) -> Result<Vec<Overlap>> {
        self.ask(|host| host.overlaps(shape, at, filter).into_option().map(|found| found.to_vec()))
    }

    #[track_caller]
    pub fn contacts_of(&self, body: BodyId) -> Result<Vec<Contact>> {
        self.ask(|host| host.contacts(RSome(body)).into_option().map(|found| found.to_vec()))
    }

    pub fn contacts(&self) -> Vec<Contact> {
        self.host().contacts(RNone).map_or_else(Vec::new, |found| found.to_vec())
    }
}
