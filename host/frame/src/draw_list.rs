//! One frame as plain data, which the game fills and a renderer reads. It checks each call, and hands it to a pass.

use crate::pass::{Deferred, EffectCall, MAX_QUADS, Pass};
use crate::{meshes, pass_order};
use hotsplice_api::boundary::{Draw, Form, NamedValue, Quad};
use hotsplice_api::{
    BlendMode, Color, EffectValue, Frame, Grade, ImageId, Layer, MouseCursor, Paint, Rect, Sampling, Vec2, vec2,
};
use hotsplice_assets::Assets;
use hotsplice_fonts::{MissingLetters, Text};
use std::sync::Arc;

/// The most lights, effects and map layers in a frame before they are culled.
const MAX_CULLED: usize = 1_000_000;
const MAX_REFUSALS: usize = 16;
/// The most viewports and render targets in a frame, the longest side of one, and the area of them all.
const MAX_PASSES: usize = 32;
const MAX_PASS_SIDE_PX: f32 = 4096.0;
const MAX_PASSES_AREA_PX: f32 = 2.0 * MAX_PASS_SIDE_PX * MAX_PASS_SIDE_PX;
const MAX_NESTING: usize = 64;
const MAX_NAMED_VALUES: usize = 64;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.001..=1000.0;
/// A light that is further from the view than this casts no shadow into it.
pub const SHADOW_REACH_PX: f32 = 160.0;

#[derive(Clone)]
pub struct DrawList {
    pub assets: Arc<Assets>,
    /// The pass that the window shows.
    pub main: Pass,
    /// The viewports and render targets. Once the frame is finished, each comes after those that it shows.
    pub passes: Vec<Pass>,
    /// Whether the game has smooth art.
    pub smooth: bool,
    pub cursor: MouseCursor,
    /// The game's ticks as seconds, for effects.
    pub secs: f32,
    /// Why calls were left out of this frame: each cause once, oldest first.
    pub refusals: Vec<String>,
    pub missing_letters: MissingLetters,
    /// The index in `passes` of the pass that is being filled, or `None` for the main one.
    current: Option<usize>,
    /// What to go back to at the end of each pass or clip that is open.
    open: Vec<Outer>,
    /// The depth of calls other than quads.
    depth: f32,
}

#[derive(Clone)]
enum Outer {
    Pass(Option<usize>),
    Clip(Option<Rect>),
}

impl DrawList {
    pub fn new(assets: Arc<Assets>, view: Vec2) -> DrawList {
        let (passes, smooth, cursor, secs, refusals, missing_letters, current, open, depth) = Default::default();
        let main = Pass::new(view);
        DrawList { assets, main, passes, smooth, cursor, secs, refusals, missing_letters, current, open, depth }
    }

    /// Empties the list, and keeps its largest allocations.
    pub fn reset(&mut self, assets: Arc<Assets>, view: Vec2) {
        let old = std::mem::replace(self, DrawList::new(assets, view));
        self.main.reuse(old.main);
    }

    /// The pass that is being filled.
    pub fn pass(&mut self) -> &mut Pass {
        self.current.map_or(&mut self.main, |index| &mut self.passes[index])
    }

    /// Every pass, with the main one last.
    pub fn all_passes(&self) -> impl Iterator<Item = &Pass> {
        self.passes.iter().chain([&self.main])
    }

    /// Whether a layer is drawn with filtering and soft edges.
    pub fn is_smooth(&self, layer: &Layer) -> bool {
        layer.sampling == Sampling::Smooth || (layer.sampling == Sampling::Game && self.smooth)
    }

    /// Takes a run of quads and the call that follows them. It gives the path of a missing map, which draws nothing.
    ///
    /// A quad or a call that is bad, or past a limit, is left out, and the frame stays fit to draw. The error names the
    /// call of the canvas. Map layers, effects and lights are not complete until the game's `draw` has returned.
    pub fn add(&mut self, quads: &[Quad], then: Draw) -> Result<Option<String>, String> {
        let held: usize = self.all_passes().map(Pass::held_quads).sum();
        let pass = self.pass();
        pass.quad_limit = MAX_QUADS.saturating_sub(held - pass.held_quads());
        let added = pass.add_quads(quads);
        added.and(self.call(then)).inspect_err(|cause| self.note_refusal(cause))
    }

    fn call(&mut self, call: Draw) -> Result<Option<String>, String> {
        let depth = self.depth;
        match call {
            Draw::Nothing => {}
            Draw::Camera(camera) => {
                finite("camera", &[camera.center.x, camera.center.y, camera.zoom, camera.angle])?;
                if !ZOOMS.contains(&camera.zoom) {
                    return Err(format!("camera: its zoom is {}; it must be 0.001 to 1000", camera.zoom));
                }
                self.pass().camera = camera;
            }
            Draw::Depth(depth) => self.depth = finite("depth", &[depth]).map(|()| depth)?,
            Draw::Look(look) => {
                let numbers = [look.bloom, look.vignette, look.cover, sum(look.cover_direction), grade_sum(look.grade)];
                finite("look", &numbers)?;
                self.pass().set_look(look);
            }
            Draw::Layer(layer) => {
                finite("layer", &[sum(layer.parallax), grade_sum(layer.grade)])?;
                self.pass().begin_layer(layer)?;
            }
            Draw::Light(light) => {
                finite("light", &[sum(light.position), light.radius, light.intensity, light.direction, light.spread])?;
                if light.radius < 0.0 {
                    return Err(format!("light: its radius is {}", light.radius));
                }
                self.check_room_to_cull("light")?;
                self.pass().lights.push(light);
            }
            Draw::Text { text, colors, at, style } => {
                finite("text", &[sum(at)])?;
                let pass = self.current.map_or(&mut self.main, |index| &mut self.passes[index]);
                pass.check_room_for_quads("text")?;
                let text = Text { text: &text, colors: &colors, at, style, depth };
                let set = self.assets.fonts.set(text, &mut pass.quads, &mut self.missing_letters);
                set.map_err(|cause| format!("text: {cause}"))?;
                pass.took_quads(depth != 0.0)?;
            }
            Draw::MapLayer { path, layer, shift, secs } => {
                finite("map_layer", &[sum(shift), secs])?;
                if self.assets.map(&path).is_none() {
                    return Ok(Some(path.to_string()));
                }
                self.check_room_to_cull("map_layer")?;
                self.pass()
                    .defer(Deferred::MapLayer { path: path.to_string(), index: layer as usize, shift, secs }, depth)?;
            }
            Draw::Effect { path, area, values, named } => {
                finite("effect", &[sum(area.min), sum(area.max), values.iter().sum()])?;
                self.effect("effect", &path, area, values, &named)?;
            }
            Draw::PostEffect { path, named } => self.on_screen_layer(|list| {
                let area = Rect { min: Vec2::ZERO, max: list.pass().view };
                list.effect("post_effect", &path, area, [0.0; 8], &named)
            })?,
            Draw::Mesh { frame, vertices, indices, paint } => {
                self.mesh("mesh", frame, paint, |corners| meshes::indexed(&vertices, &indices, corners))?;
            }
            Draw::Polygon { points, paint } => {
                let is_soft = self.is_on_smooth_layer();
                self.mesh("polygon", Frame::default(), paint, |corners| meshes::fill(&points, is_soft, corners))?;
            }
            Draw::Path { points, width, paint } => {
                let (is_soft, zoom) = (self.is_on_smooth_layer(), self.pass().camera.zoom);
                let shows_overlaps = paint.tint.a < 255 || paint.blend != BlendMode::Alpha;
                let stroke = meshes::Stroke { width, zoom, is_soft, shows_overlaps };
                self.mesh("path", Frame::default(), paint, |corners| meshes::stroke(&points, stroke, corners))?;
            }
            Draw::BeginViewport(area) => self.begin_viewport(area)?,
            Draw::BeginTarget(target) => self.begin_target(target)?,
            Draw::BeginClip(area) => {
                finite("clipped", &[sum(area.min), sum(area.max)])?;
                self.check_nesting("clipped")?;
                let outer = self.pass().clip();
                let inner =
                    outer.map_or(area, |outer| Rect { min: area.min.max(outer.min), max: area.max.min(outer.max) });
                self.pass().set_clip(Some(inner))?;
                self.open.push(Outer::Clip(outer));
            }
            Draw::End => match self.open.pop() {
                Some(Outer::Pass(outer)) => self.current = outer,
                Some(Outer::Clip(outer)) => self.pass().set_clip(outer)?,
                None => {}
            },
            Draw::Cursor(cursor) => {
                self.cursor =
                    finite("cursor", &[sum(cursor.frame.area.min), sum(cursor.frame.area.max)]).map(|()| cursor)?;
            }
            Draw::Hitbox(area) => {
                finite("hitbox", &[sum(area.min), sum(area.max)])?;
                self.pass().check_room_for_quads("hitbox")?;
                self.pass().hitboxes.push(area);
            }
        }
        Ok(None)
    }

    /// The same for the layer that is being filled.
    pub fn is_on_smooth_layer(&mut self) -> bool {
        let layer = self.pass().layer();
        self.is_smooth(&layer)
    }

    fn effect(
        &mut self,
        call: &str,
        path: &str,
        area: Rect,
        values: [f32; 8],
        named: &[NamedValue],
    ) -> Result<(), String> {
        if named.len() > MAX_NAMED_VALUES {
            return Err(format!("{call}: it has {} values; the limit is {MAX_NAMED_VALUES}", named.len()));
        }
        if let Some(bad) = named.iter().find(|it| finite(call, EffectCall::numbers(&it.value)).is_err()) {
            return Err(format!("{call}: its value `{}` is not finite", &*bad.name));
        }
        self.check_room_to_cull(call)?;
        let named: Vec<(String, EffectValue)> = named.iter().map(|it| (it.name.to_string(), it.value)).collect();
        let depth = self.depth;
        self.pass().defer(Deferred::Effect(EffectCall { path: path.to_owned(), area, values, named }), depth)
    }

    fn mesh(
        &mut self,
        call: &str,
        frame: Frame,
        paint: Paint,
        add_corners: impl FnOnce(&mut meshes::Corners) -> Result<(), String>,
    ) -> Result<(), String> {
        let (held, depth) = (self.all_passes().map(|pass| pass.corners.len()).sum(), self.depth);
        let pass = self.pass();
        pass.check_room_for_quads(call)?;
        let corners = meshes::add(&mut pass.corners, held, add_corners).map_err(|cause| format!("{call}: {cause}"))?;
        pass.add_mesh(
            meshes::Mesh { corners, source: frame.source },
            Quad { image: frame.image, paint, depth, ..Quad::default() },
        )
    }

    /// Draws on the current layer if that is a screen layer, and otherwise on one of its own.
    fn on_screen_layer(&mut self, draw: impl FnOnce(&mut DrawList) -> Result<(), String>) -> Result<(), String> {
        let layer = self.pass().layer();
        if layer.screen {
            return draw(self);
        }
        self.pass().begin_layer(Layer::screen())?;
        let drawn = draw(self);
        self.pass().begin_layer(layer).and(drawn)
    }

    fn begin_viewport(&mut self, area: Rect) -> Result<(), String> {
        finite("viewport", &[sum(area.min), sum(area.max)])?;
        self.check_room_for_pass("viewport", area.size())?;
        let image = ImageId::of(&format!("\0\0{}", self.passes.len()));
        let quad = Quad { image, center: area.center(), size: area.size(), form: Form::Viewport, ..Quad::default() };
        self.on_screen_layer(|list| {
            let depth = list.depth;
            list.pass().add_quads(&[Quad { depth, ..quad }])
        })?;
        let in_window = self.pass().in_window.map(|outer| area.moved(outer.min));
        let mut pass = Pass::new(area.size());
        (pass.image, pass.is_target, pass.in_window) = (image, self.pass().is_target, in_window);
        self.begin_pass(pass);
        Ok(())
    }

    fn begin_target(&mut self, target: Frame) -> Result<(), String> {
        if target.image == ImageId::default() || self.assets.image(target.image).is_some() {
            return Err("render_to: the frame is no render target; make one with `Frame::target`".to_owned());
        }
        if self.passes.iter().any(|pass| pass.image == target.image) {
            return Err("render_to: this frame has already drawn into a target of that name".to_owned());
        }
        let size = vec2(target.source[2].into(), target.source[3].into());
        self.check_room_for_pass("render_to", size)?;
        let mut pass = Pass::new(size);
        (pass.image, pass.is_target, pass.in_window, pass.look.sky) = (target.image, true, None, Color::CLEAR);
        pass.is_transparent = true;
        self.begin_pass(pass);
        Ok(())
    }

    fn begin_pass(&mut self, pass: Pass) {
        self.open.push(Outer::Pass(self.current.replace(self.passes.len())));
        self.passes.push(pass);
    }

    fn check_room_for_pass(&self, call: &str, size: Vec2) -> Result<(), String> {
        self.check_nesting(call)?;
        let area: f32 = self.passes.iter().map(|pass| pass.view).chain([size]).map(|size| size.x * size.y).sum();
        if ![size.x, size.y].iter().all(|side| (1.0..=MAX_PASS_SIDE_PX).contains(side)) {
            Err(format!("{call}: its size is {}×{}; each side must be 1 to {MAX_PASS_SIDE_PX}", size.x, size.y))
        } else if self.passes.len() == MAX_PASSES || area > MAX_PASSES_AREA_PX {
            let limit = format!("{MAX_PASSES} viewports and render targets, of {MAX_PASSES_AREA_PX} pixels in all");
            Err(format!("{call}: a frame holds at most {limit}"))
        } else {
            Ok(())
        }
    }

    fn check_nesting(&self, call: &str) -> Result<(), String> {
        if self.open.len() < MAX_NESTING {
            return Ok(());
        }
        Err(format!("{call}: clips and passes nest at most {MAX_NESTING} deep"))
    }

    fn check_room_to_cull(&self, call: &str) -> Result<(), String> {
        if self.all_passes().map(Pass::waiting_to_be_culled).sum::<usize>() < MAX_CULLED {
            return Ok(());
        }
        Err(format!("{call}: a frame holds at most {MAX_CULLED} lights, effects and map layers, in view or not"))
    }

    fn note_refusal(&mut self, cause: &str) {
        if self.refusals.len() < MAX_REFUSALS && !self.refusals.iter().any(|noted| noted == cause) {
            self.refusals.push(cause.to_owned());
        }
    }

    /// Ends the game's frame. Only now are the cameras known, so this culls the lights, effects and map layers.
    /// What is past a limit is left out, and the error is the first of the frame's [`refusals`](Self::refusals).
    pub fn finish(&mut self) -> Result<(), String> {
        (self.current, self.depth) = (None, 0.0);
        self.open.clear();
        let (mut held, mut causes): (usize, _) = (self.all_passes().map(Pass::held_quads).sum(), Vec::new());
        for pass in self.passes.iter_mut().chain([&mut self.main]) {
            held -= pass.held_quads();
            pass.quad_limit = MAX_QUADS.saturating_sub(held);
            causes.extend(pass.finish(&self.assets));
            held += pass.held_quads();
        }
        causes.extend(pass_order::sort(&self.main, &mut self.passes).err());
        causes.iter().for_each(|cause| self.note_refusal(cause));
        self.refusals.first().cloned().map_or(Ok(()), Err)
    }
}

fn finite(call: &str, numbers: &[f32]) -> Result<(), String> {
    match numbers.iter().find(|number| !number.is_finite()) {
        Some(number) => Err(format!("{call}: one of its numbers is {number}")),
        None => Ok(()),
    }
}

#[inline]
pub(crate) fn sum(vector: Vec2) -> f32 {
    vector.x + vector.y
}

fn grade_sum(grade: Grade) -> f32 {
    grade.hue + grade.saturation + grade.contrast + grade.brightness
}
