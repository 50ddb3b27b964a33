//! The boundary between the Hotsplice host and a game.
//!
//! A game is one serialisable value that implements [`Game`]. It changes in [`Game::tick`], 60 times a second,
//! through a [`Context`], and shows itself in [`Game::draw`] on a [`Canvas`]. The same code runs loaded from a
//! library in development and linked into the release.
//!
//! ```
#![doc = include_str!("../hello/src/lib.rs")]
//! # fn main() {}
//! ```
//!
//! # Where to look
//!
//! | topic | begin at |
//! |---|---|
//! | a game's life | [`Game`], [`export_game!`], [`Error`] |
//! | numbers that change while it runs | [`tuning!`] |
//! | input | [`Controls`], [`Pointer`], [`Finger`], [`Context::text_input`], [`Context::rebind`] |
//! | pictures and text | [`Canvas`], [`Frame`], [`Layer`], [`Light`], [`Font`], [`TextStyle`] |
//! | cameras and passes | [`Camera2d`], [`ViewFit`], [`Canvas::viewport`], [`Frame::target`], [`Canvas::post_effect`] |
//! | bodies, joints and queries | [`BodySettings`], [`Shape`], [`Motion`], [`Joint`], [`Filter`], [`Contact`] |
//! | sound | [`Sound`], [`Mix`], [`SubBus`] |
//! | online play | [`View::is_online`], [`Game::tick_local`], [`Context::host_online`] |
//! | maps | [`map`] |
//! | saves and settings | [`Slot`], [`OldSave`], [`Setting`], [`codec`] |
//!
//! Lengths are pixels, y points down, angles are radians clockwise, and paths are relative to `assets/`.
//!
//! # What stays the same
//!
//! A game's source goes on compiling, unless the changelog gives a step. Its library must be rebuilt whenever this
//! crate changes.
//!
//! - A struct of settings or answers may gain fields. It has a hidden one already, so a literal must end in a base,
//!   as in `Sound { volume: 0.5, ..Sound::default() }`, and a pattern must end in `..`.
//! - An enum keeps its variants, so a `match` stays exhaustive, unless it is marked `#[non_exhaustive]`.
//! - [`Game`] gains only methods that have a default.
//! - What these pages do not show is not part of the promise.
#![deny(missing_docs, rustdoc::broken_intra_doc_links)]

mod borrowed;
pub mod boundary;
mod camera;
mod canvas;
pub mod codec;
mod context;
mod conversions;
mod draw;
#[cfg(feature = "dylib")]
pub mod dylib;
mod effects;
mod error;
#[doc(hidden)]
pub mod export;
mod game;
#[cfg(feature = "dylib")]
mod hooks;
mod input;
mod languages;
pub mod map;
mod map_grid;
mod math;
mod meshes;
mod online;
mod packed_cells;
#[doc(hidden)]
pub mod packed_map;
mod passes;
mod physics;
mod pointing;
mod saves;
mod sound;
mod text;
#[doc(hidden)]
pub mod tuning;
mod typing;
mod view;

pub use camera::{Camera2d, ViewFit};
pub use canvas::Canvas;
pub use context::Context;
pub use draw::*;
pub use effects::EffectValue;
pub use error::{Error, Result};
pub use game::{Game, Readouts};
pub use input::{Action, Controls, Device, Notices, Pointer, Prompt, Rebound};
pub use languages::Argument;
pub use math::*;
pub use meshes::MeshVertex;
pub use physics::*;
pub use pointing::{Finger, MouseCursor};
pub use saves::{OldSave, SaveFailure, Setting, Slot};
pub use sound::{Bus, Mix, Sound, SubBus};
pub use text::{Font, TextStyle};
pub use typing::TypedText;
pub use view::View;

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// The length of a tick.
pub const TICK_SECS: f32 = 1.0 / TICK_RATE as f32;

/// All that a game needs in scope.
pub mod prelude {
    pub use crate::{Action, Bus, Canvas, Context, Error, Game, Readouts, Result, Sound, TICK_SECS, View};
    pub use crate::{
        Camera2d, EffectValue, Finger, Font, MeshVertex, MouseCursor, SubBus, TextStyle, TypedText, ViewFit,
    };
    pub use crate::{Controls, Device, Mix, Notices, OldSave, Pointer, Prompt, Rebound, SaveFailure, Slot};
    pub use crate::{draw::*, export_game, math::*, physics::*, tuning};
    pub use hotsplice_derive::Deserialize;
    pub use serde::{Serialize, de::Deserialize};
    pub use std::collections::{BTreeMap, BTreeSet};
}
