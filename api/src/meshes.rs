//! Shapes that are made of triangles: meshes, polygons and thick paths.

use crate::boundary::Draw;
use crate::{Canvas, Color, Frame, Paint, Vec2};

/// A corner of a [mesh](Canvas::mesh).
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeshVertex {
    /// The position on the current layer.
    pub at: Vec2,
    /// The point of the frame that is shown here: (0, 0) is its top left and (1, 1) its bottom right. It repeats beyond.
    pub uv: Vec2,
    /// Multiplies the frame's colour, and is blended across each triangle.
    pub color: Color,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl MeshVertex {
    /// A white vertex.
    pub const fn new(at: Vec2, uv: Vec2) -> MeshVertex {
        MeshVertex { at, uv, color: Color::WHITE, _non_exhaustive: () }
    }
}

impl Canvas<'_> {
    /// Draws triangles that are textured with a frame. Each three `indices` into `vertices` make one triangle.
    /// With [`Frame::default`] they are plain.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas) -> Result {
    /// let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0)].map(|uv| MeshVertex::new(uv * 80.0, uv));
    /// canvas.mesh(canvas.image("sail.png"), &corners, &[0, 1, 2], Color::WHITE);
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn mesh(&mut self, frame: Frame, vertices: &[MeshVertex], indices: &[u32], paint: impl Into<Paint>) {
        self.send(Draw::Mesh { frame, vertices: vertices.into(), indices: indices.into(), paint: paint.into() });
    }

    /// Fills a polygon, which may be concave or cross itself.
    #[track_caller]
    pub fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.send(Draw::Polygon { points: points.into(), paint: paint.into() });
    }

    /// Draws a thick line through the points, with round joins and ends. It is closed if it ends where it began.
    #[track_caller]
    pub fn path(&mut self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        self.send(Draw::Path { points: points.into(), width, paint: paint.into() });
    }
}
