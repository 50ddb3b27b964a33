//! Drawing a part of a frame by itself: in a viewport, into a render target, or within a clipping rectangle.

use crate::boundary::Draw;
use crate::{Canvas, Frame, ImageId, Rect, Result, Vec2};

impl Frame {
    /// A render target: an image that [`Canvas::render_to`] fills anew in each frame. Its origin is in the middle.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas) -> Result {
    /// let minimap = Frame::target("minimap", vec2(96.0, 96.0));
    /// canvas.render_to(minimap, |canvas| {
    ///     canvas.camera(Camera2d { zoom: 0.05, ..Camera2d::default() });
    ///     canvas.circle(Vec2::ZERO, 900.0, rgb(0x203040));
    ///     Ok(())
    /// })?;
    /// canvas.sprite(minimap, vec2(580.0, 60.0));
    /// # Ok(()) }
    /// ```
    pub fn target(name: &str, size: Vec2) -> Frame {
        let (image, size) = (ImageId::of(&format!("\0{name}")), size.round());
        Frame { image, source: [0, 0, size.x as u16, size.y as u16], area: Rect::around(Vec2::ZERO, size) }
    }
}

impl Canvas<'_> {
    /// Draws a pass with its own camera, look, lights and layers into `area` of the view, as for a split screen.
    /// The result lies on a screen layer: over this pass's world, and under the screen layers that are drawn later.
    /// In an area that is narrower than a pixel, `draw` is not run.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas, players: [Vec2; 2]) -> Result {
    /// for (left, player) in [0.0, 320.0].into_iter().zip(players) {
    ///     canvas.viewport(rect(left, 0.0, 320.0, 360.0), |canvas| {
    ///         canvas.camera(player);
    ///         canvas.circle(player, 8.0, Color::WHITE);
    ///         Ok(())
    ///     })?;
    /// }
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn viewport(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas) -> Result) -> Result {
        let is_empty = [area.size().x, area.size().y].iter().any(|side| (0.0..1.0).contains(side));
        if is_empty { Ok(()) } else { self.within(Draw::BeginViewport(area), 0.0, draw) }
    }

    /// Draws a pass with its own camera, look, lights and layers into a [`Frame::target`], which begins transparent.
    /// The target may be drawn anywhere else in the same frame, before this call or after it.
    #[track_caller]
    pub fn render_to(&mut self, target: Frame, draw: impl FnOnce(&mut Canvas) -> Result) -> Result {
        self.within(Draw::BeginTarget(target), 0.0, draw)
    }

    /// Shows only the part of what `draw` draws that lies in `area` of the view. Clips within clips intersect.
    #[track_caller]
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas) -> Result) -> Result {
        self.within(Draw::BeginClip(area), self.depth, draw)
    }

    /// If `begin` is refused, `draw` is not run.
    #[track_caller]
    fn within(&mut self, begin: Draw, depth: f32, draw: impl FnOnce(&mut Canvas) -> Result) -> Result {
        self.send(Draw::Nothing);
        if !self.send(begin) {
            return Ok(());
        }
        let outer_depth = std::mem::replace(&mut self.depth, depth);
        let drawn = draw(self);
        self.depth = outer_depth;
        self.send(Draw::End);
        drawn
    }
}
