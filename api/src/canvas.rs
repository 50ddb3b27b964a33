//! Drawing a frame.

use crate::boundary::{Draw, Form, Quad};
use crate::{Camera2d, Error, Result, View, draw::*, math::*, physics::BodyId};
use std::{f32::consts::PI, ops::Deref};

/// Quads cross the boundary in runs of this many, which stay in the processor's cache.
const RUN: usize = 1024;
/// A nine-slice repeats its middle at most this often on an axis, and stretches it beyond.
const MAX_REPEATS: f32 = 128.0;
/// The most sides that a ring gains by its size.
const MAX_SIDES: f32 = 248.0;

/// One frame, drawn back to front. It also reads the world, as a [`View`].
///
/// A call with a number that is not finite, or past a limit, draws nothing. The development host then pauses with an
/// error that names the call. A shipped game logs the error and shows the rest of the frame.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas, ball: BodyId) -> Result {
/// let (at, angle) = canvas.pose(ball)?; // Between its last two ticks, so it moves smoothly at any frame rate.
/// canvas.camera(at);
/// canvas.rect(rect(-200.0, 100.0, 400.0, 16.0), rgb(0x405060));
/// canvas.sprite_with(canvas.image("ball.png"), at, Style { angle, ..Style::default() });
/// canvas.layer(Layer::screen());
/// canvas.text("Score: 12", vec2(8.0, 8.0), Color::WHITE);
/// # Ok(()) }
/// ```
pub struct Canvas<'a> {
    view: View<'a>,
    blend: f32,
    quads: Vec<Quad>,
    refused: Option<Error>,
    pub(crate) depth: f32,
    /// The depth that the host gives to all but quads.
    sent_depth: f32,
}

impl<'a> Deref for Canvas<'a> {
    type Target = View<'a>;
    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(view: View<'a>, blend: f32) -> Canvas<'a> {
        Canvas { view, blend, quads: Vec::with_capacity(RUN), refused: None, depth: 0.0, sent_depth: 0.0 }
    }

    /// Gives the first call that was refused.
    #[track_caller]
    pub(crate) fn finish(mut self) -> Option<Error> {
        self.send(Draw::Nothing);
        self.refused
    }

    /// How far this frame lies between the tick before last and the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// Where to draw something that went from `before` to `now` in the last tick.
    pub fn between(&self, before: Vec2, now: Vec2) -> Vec2 {
        if self.blend >= 1.0 { now } else { before.lerp(now, self.blend) }
    }

    /// Where to draw a body, and at what angle.
    #[track_caller]
    pub fn pose(&self, body: BodyId) -> Result<(Vec2, f32)> {
        let body = self.body(body)?;
        let turn = (body.angle - body.previous_angle + PI).rem_euclid(2.0 * PI) - PI;
        let angle = if body.angle == body.previous_angle { body.angle } else { body.angle - turn * (1.0 - self.blend) };
        Ok((self.between(body.previous_position, body.position), angle))
    }

    /// Puts the middle of the view at a point of the world, or sets a [`Camera2d`]. By default the view's top left
    /// corner is at the origin. The last call applies to the whole pass, including what was drawn before it.
    #[track_caller]
    pub fn camera(&mut self, camera: impl Into<Camera2d>) {
        self.send(Draw::Camera(camera.into()));
    }

    /// Sets this pass's sky, light, bloom, grade and transition.
    #[track_caller]
    pub fn look(&mut self, look: Look) {
        self.send(Draw::Look(look));
    }

    /// Begins a layer, at depth 0.
    #[track_caller]
    pub fn layer(&mut self, layer: Layer) {
        self.depth = 0.0;
        self.send(Draw::Layer(layer));
    }

    /// Sets the depth of what is drawn next. Within a layer, a greater depth lies in front, and equal depths keep the
    /// order of their calls. Give each actor the y of its feet to sort a scene that is seen from above.
    #[inline]
    #[track_caller]
    pub fn depth(&mut self, depth: f32) {
        if depth.is_finite() {
            self.depth = depth;
        } else {
            self.send(Draw::Depth(depth));
        }
    }

    /// Lights every lit layer of this pass.
    #[track_caller]
    pub fn light(&mut self, light: Light) {
        self.send(Draw::Light(light));
    }

    /// Draws a frame with its origin at `at`.
    #[inline]
    #[track_caller]
    pub fn sprite(&mut self, frame: Frame, at: Vec2) {
        let (center, size) = (at + frame.area.center(), frame.area.size());
        self.quad(Quad { image: frame.image, source: frame.source, center, size, ..Quad::default() });
    }

    /// Draws a frame mirrored, scaled, turned or painted.
    #[track_caller]
    pub fn sprite_with(&mut self, frame: Frame, at: Vec2, style: Style) {
        self.quad(Quad {
            image: frame.image,
            source: frame.source,
            center: at + (frame.area.center() * style.scale).rotated(style.angle),
            size: frame.area.size() * style.scale,
            angle: style.angle,
            paint: style.paint,
            ..Quad::default()
        });
    }

    /// Fills `area` with a frame whose corners of `border` pixels stay as they are and whose rest repeats.
    #[track_caller]
    pub fn nine_slice(&mut self, frame: Frame, area: Rect, border: u16, paint: Paint) {
        let [x, y, width, height] = frame.source;
        let columns = slices(x, width, border, area.min.x, area.size().x);
        for (source_y, source_height, top, height) in slices(y, height, border, area.min.y, area.size().y) {
            for &(source_x, source_width, left, width) in &columns {
                let (source, part) =
                    ([source_x, source_y, source_width, source_height], rect(left, top, width, height));
                self.sprite_with(
                    Frame { source, area: part, ..frame },
                    Vec2::ZERO,
                    Style { paint, ..Style::default() },
                );
            }
        }
    }

    /// Fills a rectangle.
    #[track_caller]
    pub fn rect(&mut self, area: Rect, paint: impl Into<Paint>) {
        self.quad(Quad { center: area.center(), size: area.size(), paint: paint.into(), ..Quad::default() });
    }

    /// Fills a disc.
    #[track_caller]
    pub fn circle(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        let size = Vec2::ONE * (2.0 * radius);
        self.quad(Quad { center, size, paint: paint.into(), form: Form::Ellipse, ..Quad::default() });
    }

    /// Draws the outline of a circle, as straight lines that are short enough to look round.
    #[track_caller]
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        let (sides, paint) = ((8.0 + (4.0 * radius.abs().sqrt()).min(MAX_SIDES)).ceil(), paint.into());
        let corner = |side: u32| center + vec2(radius, 0.0).rotated(2.0 * PI * side as f32 / sides);
        // The soft ends of separate lines would show where they meet.
        if self.host().is_drawing_smoothly() {
            let corners: Vec<Vec2> = (0..sides as u32).chain([0]).map(corner).collect();
            return self.path(&corners, width, paint);
        }
        for side in 0..sides as u32 {
            self.line(corner(side), corner(side + 1), width, paint);
        }
    }

    /// Draws a straight line.
    #[track_caller]
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let along = to - from;
        let (size, angle) = (vec2(along.length(), width), along.angle());
        self.quad(Quad { center: from.lerp(to, 0.5), size, angle, paint: paint.into(), ..Quad::default() });
    }

    /// Draws one layer of a map on the current layer, moved by `shift`, with animated tiles as they are at `secs`.
    /// The map gives its visibility, opacity and tint; the current [`Layer`] gives its parallax.
    #[track_caller]
    pub fn map_layer(&mut self, path: &str, layer: u32, shift: Vec2, secs: f32) {
        self.send(Draw::MapLayer { path: path.into(), layer, shift, secs });
    }

    /// Marks an area of the world that only the development overlay shows.
    #[track_caller]
    pub fn hitbox(&mut self, area: Rect) {
        self.send(Draw::Hitbox(area));
    }

    #[inline]
    #[track_caller]
    fn quad(&mut self, quad: Quad) {
        self.quads.push(Quad { depth: self.depth, ..quad });
        // A bad quad goes at once, so that the error names the line that drew it.
        if self.quads.len() == RUN || !(quad.center.x + quad.center.y + quad.size.x + quad.size.y).is_finite() {
            self.send(Draw::Nothing);
        }
    }

    /// Sends the quads so far, and then one call. It says whether the host took them all.
    #[track_caller]
    pub(crate) fn send(&mut self, then: Draw) -> bool {
        if self.sent_depth != self.depth {
            self.sent_depth = self.depth;
            self.send(Draw::Depth(self.depth));
        }
        let quads = self.quads.as_slice();
        let refusal = self.view.ask(|host| host.draw(quads, then)).err();
        self.quads.clear();
        refusal.map(|error| self.refused.get_or_insert(error)).is_none()
    }
}

/// Cuts one axis of a nine-slice into (source start, source length, start, length).
fn slices(source: u16, source_length: u16, border: u16, start: f32, length: f32) -> Vec<(u16, u16, f32, f32)> {
    let border = border.min(source_length / 2).min((length / 2.0) as u16);
    let (edge, middle) = (f32::from(border), source_length - 2 * border);
    let span = length - 2.0 * edge;
    let far = source.saturating_add(source_length - border);
    let mut parts = vec![(source, border, start, edge), (far, border, start + length - edge, edge)];
    let step = f32::from(middle).max(span / MAX_REPEATS).max(1.0);
    for repeat in 0..(span / step).ceil().min(MAX_REPEATS) as u32 {
        let done = repeat as f32 * step;
        let part = step.min(span - done);
        parts.push((source.saturating_add(border), middle.min(part.ceil() as u16).max(1), start + edge + done, part));
    }
    parts
}
