//! The camera of a pass, and how the view follows the window.

use crate::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// Where a pass looks in the world. A [`Vec2`] converts to a camera that is centred there.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas, player: Vec2) -> Result {
/// let camera = Camera2d { zoom: 2.0, ..Camera2d::at(player) };
/// canvas.camera(camera);
/// let aim = camera.to_world(canvas.pointer().at, canvas.view());
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub struct Camera2d {
    /// The point of the world in the middle of the view.
    pub center: Vec2,
    /// How many pixels of the view one pixel of the world covers, from 0.001 to 1000.
    pub zoom: f32,
    /// The camera's rotation, clockwise, in radians. The world seems to turn the other way.
    pub angle: f32,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl Camera2d {
    /// An upright camera with no zoom.
    pub const fn at(center: Vec2) -> Camera2d {
        Camera2d { center, zoom: 1.0, angle: 0.0, _non_exhaustive: () }
    }

    /// The point of the world that is seen at `point` of the view. `viewport` is the area that this camera draws:
    /// [`View::view`](crate::View::view), or what was given to [`Canvas::viewport`](crate::Canvas::viewport).
    pub fn to_world(self, point: Vec2, viewport: Rect) -> Vec2 {
        self.center + (point - viewport.center()).rotated(self.angle) / self.zoom
    }

    /// The point of the view at which a point of the world is seen. It is the inverse of [`to_world`](Self::to_world).
    pub fn to_view(self, point: Vec2, viewport: Rect) -> Vec2 {
        viewport.center() + (point - self.center).rotated(-self.angle) * self.zoom
    }

    /// The smallest upright rectangle of the world that holds all that is seen in `viewport`.
    pub fn visible(self, viewport: Rect) -> Rect {
        let (size, axis) = (viewport.size() / self.zoom, Vec2::X.rotated(self.angle).abs());
        Rect::around(self.center, Vec2::new(size.x * axis.x + size.y * axis.y, size.x * axis.y + size.y * axis.x))
    }
}

impl Default for Camera2d {
    fn default() -> Camera2d {
        Camera2d::at(Vec2::ZERO)
    }
}

impl From<Vec2> for Camera2d {
    fn from(center: Vec2) -> Camera2d {
        Camera2d::at(center)
    }
}

/// How a game's view follows its window. It is a game's [`FIT`](crate::Game::FIT).
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViewFit {
    /// The view is always [`VIEW`](crate::Game::VIEW), and black bars fill the rest of the window.
    #[default]
    Letterbox,
    /// The view is `VIEW`, made wider or taller until it has the window's shape.
    Expand,
    /// The view has one pixel for each of the window's. `VIEW` is only the size that it begins with.
    Window,
}
