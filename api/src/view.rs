//! Reading the host's world without changing it.

use crate::boundary::Host;
use crate::saves::SaveFormat;
use crate::{Error, Result, codec, draw::*, map::Map, math::*, packed_map, physics::*};
use std::cell::{RefCell, RefMut};

/// The calls that only read. [`Context`](crate::Context) and [`Canvas`](crate::Canvas) have them all.
///
/// A path is relative to `assets/`, with `/` between folders.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// /// `tick`, `draw` and `watch` can all call this with what they are given.
/// fn can_see(view: &View, from: Vec2, to: Vec2) -> Result<bool> {
///     Ok(view.cast_ray(from, to - from, Filter { mask: 1, ..Filter::default() })?.is_none())
/// }
/// ```
pub struct View<'a> {
    host: RefCell<&'a mut dyn Host>,
    pub(crate) save_format: SaveFormat,
}

impl<'a> View<'a> {
    pub(crate) fn new(host: &'a mut dyn Host, save_format: SaveFormat) -> View<'a> {
        View { host: RefCell::new(host), save_format }
    }

    pub(crate) fn host(&self) -> RefMut<'_, &'a mut dyn Host> {
        self.host.borrow_mut()
    }

    /// The value of `--start KEY=VALUE`.
    pub fn start_value(&self, key: &str) -> Option<String> {
        self.host().start_value(key).map(|value| value.to_string())
    }

    /// Makes a call, and turns its refusal into the host's own message.
    #[track_caller]
    pub(crate) fn ask<T>(&self, call: impl FnOnce(&mut dyn Host) -> Result<T, String>) -> Result<T> {
        // A closure would lose the caller's location.
        match call(*self.host()) {
            Ok(answer) => Ok(answer),
            Err(refusal) => Err(Error::new(refusal)),
        }
    }

    /// A number that changes when the asset does, or any file that it is made from. It is 0 for a missing asset.
    pub fn revision(&self, path: &str) -> u64 {
        self.host().revision(path)
    }

    /// The paths of the assets under a folder, sorted.
    pub fn list_assets(&self, folder: &str) -> Vec<String> {
        self.host().list_assets(folder)
    }

    /// A copy of any file among the assets. To follow its edits, compare its [`revision`](Self::revision) in
    /// [`Game::refresh`](crate::Game::refresh).
    #[track_caller]
    pub fn read_bytes(&self, path: &str) -> Result<Vec<u8>> {
        self.ask(|host| host.read_bytes(path))
    }

    /// The same as text. The file may be in UTF-8, or in UTF-16 with a byte order mark. Each line of the text ends in
    /// `\n`, whatever the file has, so a game plays the same from a checkout on any system.
    #[track_caller]
    pub fn read_text(&self, path: &str) -> Result<String> {
        self.ask(|host| host.read_text(path))
    }

    /// A Tiled map. This copies the whole map, so ask when a room begins and not in every tick.
    #[track_caller]
    pub fn map(&self, path: &str) -> Result<Map> {
        self.ask(|host| host.map(path).map(packed_map::unpack))?
    }

    /// A Tiled `.world` file: the path of each map, and its area in the world.
    #[track_caller]
    pub fn world(&self, path: &str) -> Result<Vec<(String, Rect)>> {
        Ok(self.ask(|host| host.world(path).map(codec::decode))??)
    }

    /// A whole image, with its origin in the middle.
    pub fn image(&self, path: &str) -> Frame {
        self.host().image(path)
    }

    /// A clip of a sheet. A sheet is an Aseprite file or its JSON export, and a clip is one of its tags.
    pub fn clip(&self, sheet: &str, clip: &str) -> Clip {
        self.host().clip(sheet, clip)
    }

    /// The picture that a clip shows at a moment.
    pub fn frame(&self, sheet: &str, clip: &str, at: ClipAt) -> Frame {
        self.host().frame(sheet, clip, at)
    }

    /// The area that a slice of the sheet has at a moment of a clip, such as a hitbox. It is measured from the frame's
    /// origin, and is `None` in a frame that does not have the slice.
    pub fn slice(&self, sheet: &str, clip: &str, at: ClipAt, name: &str) -> Option<Rect> {
        self.host().slice(sheet, clip, at, name)
    }

    /// The whole view, from the origin. Its size is the game's [`VIEW`](crate::Game::VIEW), unless that
    /// [follows the window](crate::Game::FIT). While a viewport or a render target is drawn, it is the size of that.
    pub fn view(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.host().view_size() }
    }

    /// Where a body is and how it moves.
    #[track_caller]
    pub fn body(&self, body: BodyId) -> Result<Body> {
        self.ask(|host| host.body(body))
    }

    /// How a body behaves.
    #[track_caller]
    pub fn body_settings(&self, body: BodyId) -> Result<BodySettings> {
        self.ask(|host| host.body_settings(body))
    }

    /// Statistics of the physics world.
    pub fn physics_stats(&self) -> PhysicsStats {
        self.host().physics_stats()
    }

    /// The first body on the line from `from` to `from + by`. A ray that starts inside a body hits it at once.
    #[track_caller]
    pub fn cast_ray(&self, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>> {
        self.ask(|host| host.cast(None, from, by, filter))
    }

    /// The first body that a shape meets on its way from `from` to `from + by`.
    ///
    /// Sliding along a surface is not meeting it. A shape that starts inside a body hits it at once, unless it is
    /// on its way out.
    #[track_caller]
    pub fn cast_shape(&self, shape: Shape, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>> {
        self.ask(|host| host.cast(Some(shape), from, by, filter))
    }

    /// The bodies that share area with a shape placed at `at`, deepest first. Touching is not overlapping.
    #[track_caller]
    pub fn overlaps(&self, shape: Shape, at: Vec2, filter: Filter) -> Result<Vec<Overlap>> {
        self.ask(|host| host.overlaps(shape, at, filter).map(|found| found.to_vec()))
    }

    /// What a body touched in the last physics step, in the order of the others' ids.
    #[track_caller]
    pub fn contacts_of(&self, body: BodyId) -> Result<Vec<Contact>> {
        self.ask(|host| host.contacts(Some(body)).map(|found| found.to_vec()))
    }

    /// Every pair that touched in the last physics step, once each, in the order of their ids.
    pub fn contacts(&self) -> Vec<Contact> {
        self.host().contacts(None).map(<[Contact]>::to_vec).unwrap_or_default()
    }
}
