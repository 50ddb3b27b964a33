//! Parts that any game may compile in. The host never links this crate, so it reloads with the game.
//!
//! Each part is a plain serialisable value that lives in the game's state, and takes game time as an argument.
//!
//! | for | parts |
//! |---|---|
//! | time and chance | [`GameTime`], [`Timer`], [`Rng`], [`approach`], [`ease`] |
//! | things and their logic | [`Entities`], [`Machine`], [`Events`], [`Requests`] |
//! | a side view | [`Mover`], [`unstick`], [`Camera`], [`Route`], [`Water`] |
//! | maps | [`terrain`], [`scenery`] |
//! | show | [`Animation`], [`Particles`], [`Listener`] |
//! | menus | [`Focus`], [`layout`] |
//!
//! It grows by the rules of [`hotsplice_api`](hotsplice_api#what-stays-the-same). A tuning struct gains only keys that
//! may be left out.
#![deny(missing_docs, rustdoc::broken_intra_doc_links)]

mod animation;
mod camera;
#[cfg(feature = "hecs")]
pub mod ecs;
mod entities;
mod events;
mod focus;
pub mod layout;
mod listener;
mod machine;
mod mover;
mod particles;
mod requests;
mod rng;
mod route;
pub mod scenery;
pub mod terrain;
mod time;
pub mod unstick;
mod water;

pub use animation::Animation;
pub use camera::{Camera, CameraTuning, Subject};
pub use entities::{Entities, Entity, EntityId};
pub use events::Events;
pub use focus::{Direction, Focus, Neighbours, Outcome, Press};
pub use listener::Listener;
pub use machine::{Change, Machine, State};
pub use mover::{Forgiveness, Ground, Moved, Mover};
pub use particles::{Emitter, Particles};
pub use requests::{PausePolicy, Request, Requests};
pub use rng::Rng;
pub use route::Route;
pub use time::{GameTime, Timer};
pub use water::Water;

use hotsplice_api::{Vec2, vec2};

/// Movers and routes keep their positions on a grid this fine. Sums on it are exact, so a path does not depend on
/// where in a room it is walked or which way the room faces, and a rider never creeps along its platform.
const GRID: f32 = 256.0;

fn on_grid(vector: Vec2) -> Vec2 {
    on_grid_towards(vector, Vec2::ZERO)
}

/// Rounds each part the way that `side` points, or to the nearest where it does not.
fn on_grid_towards(vector: Vec2, side: Vec2) -> Vec2 {
    // A value within this rounding error of the grid counts as on the grid.
    const SLOP: f32 = 0.02;
    let part = |value: f32, side: f32| match side {
        ..0.0 => (value * GRID + SLOP).floor(),
        0.0 => (value * GRID).round_ties_even(),
        _ => (value * GRID - SLOP).ceil(),
    };
    vec2(part(vector.x, side.x), part(vector.y, side.y)) / GRID
}

/// `from`, moved towards `to` by at most `step`.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// assert_eq!((approach(0.0, 10.0, 3.0), approach(9.0, 10.0, 3.0)), (3.0, 10.0));
/// ```
pub fn approach(from: f32, to: f32, step: f32) -> f32 {
    if from < to { (from + step).min(to) } else { (from - step).max(to) }
}

/// The fraction of a gap that closes in `secs`, if it halves in every `half_life_secs`.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// assert_eq!(Vec2::ZERO.lerp(vec2(8.0, 0.0), ease(0.1, 0.2)), vec2(6.0, 0.0));
/// ```
pub fn ease(half_life_secs: f32, secs: f32) -> f32 {
    if half_life_secs > 0.0 { 1.0 - libm::exp2f(-secs / half_life_secs) } else { 1.0 }
}
