//! What one camera draws: the window's picture, a viewport or a render target.

use crate::draw_list::sum;
use crate::{Corner, Mesh};
use hotsplice_api::boundary::{Form, Quad};
use hotsplice_api::{Camera2d, Color, EffectValue, ImageId, Layer, Light, Look, Paint, Rect, Vec2, vec2};
use hotsplice_assets::{Assets, MapAsset};
use std::{f32::consts::FRAC_PI_2, ops::Range};

/// The most quads in all the passes of a frame.
pub(crate) const MAX_QUADS: usize = 2_000_000;
/// The most layers, clips and effects in a pass.
pub const MAX_RUNS: usize = 4096;
const MAX_LIGHTS: usize = 1024;

#[derive(Clone, Default)]
pub struct Pass {
    /// The size of the camera's view.
    pub view: Vec2,
    pub camera: Camera2d,
    pub look: Look,
    pub lights: Vec<Light>,
    pub quads: Vec<Quad>,
    /// The runs, back to front. The last is the one being filled.
    pub runs: Vec<DrawRun>,
    /// The triangles of all the meshes, three corners to each.
    pub corners: Vec<Corner>,
    /// What casts shadows near the view: triangles in the world.
    pub occluders: Vec<Vec2>,
    pub hitboxes: Vec<Rect>,
    /// The id by which another pass shows this one.
    pub image: ImageId,
    /// It is a render target, or a viewport in one, and so has one texel for each pixel of its view.
    pub is_target: bool,
    /// It is a render target, and so has nothing behind its sky. Any other pass has black.
    pub(crate) is_transparent: bool,
    /// Where it lies in the main pass's view. A render target has no such place.
    pub in_window: Option<Rect>,
    /// How many quads and hitboxes the other passes leave room for.
    pub(crate) quad_limit: usize,
    meshes: Vec<Mesh>,
    /// The calls that wait for the pass's last camera. A quad of the form `Deferred` holds the place of each.
    deferred: Vec<Option<Deferred>>,
    needs_sorting: bool,
    /// Always empty. It keeps its allocation for [`insert_deferred`](Self::insert_deferred).
    spare_quads: Vec<Quad>,
}

#[derive(Clone)]
pub(crate) enum Deferred {
    MapLayer { path: String, index: usize, shift: Vec2, secs: f32 },
    Effect(EffectCall),
}

#[derive(Clone)]
pub struct EffectCall {
    pub path: String,
    pub area: Rect,
    pub values: [f32; 8],
    pub named: Vec<(String, EffectValue)>,
}

impl EffectCall {
    /// The parts of a number or a vector. A texture has none.
    pub fn numbers(value: &EffectValue) -> &[f32] {
        match value {
            EffectValue::Number(number) => std::slice::from_ref(number),
            EffectValue::Vec2(parts) => parts,
            EffectValue::Vec3(parts) => parts,
            EffectValue::Vec4(parts) => parts,
            _ => &[],
        }
    }
}

#[derive(Clone)]
pub struct DrawRun {
    pub layer: Layer,
    /// The part of the view that the run is confined to.
    pub clip: Option<Rect>,
    pub kind: RunKind,
}

#[derive(Clone)]
pub enum RunKind {
    Quads(Range<usize>),
    Effect(EffectCall),
}

/// A quad that stands for a mesh or a deferred call has the index of that as its `source`.
fn to_source(index: usize) -> [u16; 4] {
    [index as u16, (index >> 16) as u16, 0, 0]
}

fn index_of(quad: &Quad) -> usize {
    usize::from(quad.source[0]) | usize::from(quad.source[1]) << 16
}

impl Pass {
    pub(crate) fn new(view: Vec2) -> Pass {
        let runs = vec![DrawRun { layer: Layer::world(), clip: None, kind: RunKind::Quads(0..0) }];
        let in_window = Some(Rect { min: Vec2::ZERO, max: view });
        let look = Look { sky: Color::BLACK, ..Look::default() };
        Pass { view, camera: Camera2d::at(view / 2.0), look, runs, in_window, quad_limit: MAX_QUADS, ..Pass::default() }
    }

    /// Takes over the largest allocations of a pass that is done with.
    pub(crate) fn reuse(&mut self, mut old: Pass) {
        old.quads.clear();
        (self.quads, self.spare_quads) = (old.quads, old.spare_quads);
    }

    pub(crate) fn set_look(&mut self, look: Look) {
        let Color { r, g, b, a } = look.sky;
        let [r, g, b] = [r, g, b].map(|part| (u16::from(part) * u16::from(a) / 255) as u8);
        self.look = if self.is_transparent { look } else { Look { sky: Color { r, g, b, a: 255 }, ..look } };
    }

    /// The camera as it sees a layer. A screen layer has one of its own, which never moves.
    pub fn camera_on(&self, layer: &Layer) -> Camera2d {
        let moved = Camera2d { center: self.camera.center * layer.parallax, ..self.camera };
        if layer.screen { Camera2d::at(self.view / 2.0) } else { moved }
    }

    /// The upright rectangle around the part of a layer's plane that the camera sees.
    pub fn visible(&self, layer: &Layer) -> Rect {
        self.camera_on(layer).visible(Rect { min: Vec2::ZERO, max: self.view })
    }

    /// The mesh that a quad of the form `Mesh` stands for.
    pub fn mesh_of(&self, quad: &Quad) -> Option<&Mesh> {
        self.meshes.get(index_of(quad))
    }

    pub(crate) fn held_quads(&self) -> usize {
        self.quads.len() + self.hitboxes.len()
    }

    pub(crate) fn waiting_to_be_culled(&self) -> usize {
        self.lights.len() + self.deferred.len()
    }

    pub(crate) fn add_quads(&mut self, quads: &[Quad]) -> Result<(), String> {
        let is_finite = |quad: &Quad| (sum(quad.center) + sum(quad.size) + quad.angle).is_finite();
        let (are_finite, has_depth) =
            quads.iter().fold((true, false), |(all, any), quad| (all & is_finite(quad), any | (quad.depth != 0.0)));
        if are_finite {
            self.quads.extend_from_slice(quads);
            return self.took_quads(has_depth);
        }
        self.quads.extend(quads.iter().copied().filter(is_finite));
        _ = self.took_quads(has_depth);
        Err("sprite, rect, circle or line: a position, size or angle is not finite".to_owned())
    }

    pub(crate) fn add_mesh(&mut self, mesh: Mesh, quad: Quad) -> Result<(), String> {
        self.meshes.push(mesh);
        self.add_quads(&[Quad { source: to_source(self.meshes.len() - 1), form: Form::Mesh, ..quad }])
    }

    pub(crate) fn defer(&mut self, call: Deferred, depth: f32) -> Result<(), String> {
        self.deferred.push(Some(call));
        self.add_quads(&[Quad {
            source: to_source(self.deferred.len() - 1),
            form: Form::Deferred,
            depth,
            ..Quad::default()
        }])
    }

    pub(crate) fn check_room_for_quads(&self, name: &str) -> Result<(), String> {
        if self.held_quads() < self.quad_limit {
            return Ok(());
        }
        Err(format!("{name}: a frame holds at most {MAX_QUADS} quads"))
    }

    /// Drops the quads that are past the limit, and ends the current run after those that are left.
    pub(crate) fn took_quads(&mut self, has_depth: bool) -> Result<(), String> {
        self.needs_sorting |= has_depth;
        let Some(DrawRun { kind: RunKind::Quads(run), .. }) = self.runs.last_mut() else { return Ok(()) };
        let room = self.quad_limit.saturating_sub(self.hitboxes.len()).max(run.end);
        let fits = self.quads.len() <= room;
        self.quads.truncate(room);
        run.end = self.quads.len();
        if fits { Ok(()) } else { Err(format!("sprite, text or map_layer: a frame holds at most {MAX_QUADS} quads")) }
    }

    /// Sorts each run by depth, and culls the lights, effects and map layers. Gives the limits that were passed.
    pub(crate) fn finish(&mut self, assets: &Assets) -> Vec<String> {
        let (view, mut causes) = (self.visible(&Layer::world()), Vec::new());
        self.lights.retain(|light| view.grown(light.radius).contains(light.position));
        if self.lights.len() > MAX_LIGHTS {
            self.lights.truncate(MAX_LIGHTS);
            causes.push(format!("light: a frame holds at most {MAX_LIGHTS} lights in view"));
        }
        for run in self.runs.iter().filter(|_| self.needs_sorting) {
            if let RunKind::Quads(range) = &run.kind {
                // Adding zero makes -0 and 0 the same depth.
                self.quads[range.clone()].sort_by(|one, other| (one.depth + 0.0).total_cmp(&(other.depth + 0.0)));
            }
        }
        if !self.deferred.is_empty() {
            causes.extend(self.insert_deferred(assets).err());
        }
        self.needs_sorting = false;
        causes
    }

    /// Fills the quads and runs again, with each deferred call in its place. It stops at the first limit that is passed.
    fn insert_deferred(&mut self, assets: &Assets) -> Result<(), String> {
        let (last_layer, mut drawn) = (self.layer(), std::mem::take(&mut self.spare_quads));
        std::mem::swap(&mut drawn, &mut self.quads);
        let mut deferred = std::mem::take(&mut self.deferred);
        for DrawRun { layer, clip, kind } in std::mem::replace(&mut self.runs, Pass::new(self.view).runs) {
            let RunKind::Quads(range) = kind else { continue };
            for quads in drawn[range].chunk_by(|one, next| one.form != Form::Deferred && next.form != Form::Deferred) {
                let call = deferred.get_mut(index_of(&quads[0])).filter(|_| quads[0].form == Form::Deferred);
                match call.and_then(Option::take) {
                    Some(Deferred::Effect(effect)) if !self.visible(&layer).overlaps(effect.area) => {}
                    Some(Deferred::Effect(effect)) => self.begin(layer, clip, Some(effect))?,
                    Some(Deferred::MapLayer { path, index, shift, secs }) => {
                        self.switch_to(layer, clip)?;
                        assets.map(&path).map_or(Ok(()), |map| self.map_layer(map, index, shift, secs))?;
                    }
                    None => {
                        self.switch_to(layer, clip)?;
                        self.quads.extend_from_slice(quads);
                        self.took_quads(false)?;
                    }
                }
            }
        }
        drawn.clear();
        self.spare_quads = drawn;
        self.switch_to(last_layer, None)
    }

    /// A layer that the map does not have draws nothing: the map may have been edited since the game read it.
    pub fn map_layer(&mut self, map: &MapAsset, index: usize, shift: Vec2, secs: f32) -> Result<(), String> {
        let Some(layer) = map.loaded.map.layers.get(index).filter(|layer| layer.visible) else { return Ok(()) };
        let current = self.layer();
        let shift = shift - map.loaded.parallax_origin * (Vec2::ONE - current.parallax);
        let paint = Paint::from(layer.tint.faded(layer.opacity));
        let view = self.visible(&current).moved(-shift).grown(1.0);
        map.loaded.stamps(index, view, (f64::from(secs) * 1000.0) as u64, &mut |stamp| {
            // One past the limit is enough to refuse the frame.
            if self.quads.len() > self.quad_limit {
                return;
            }
            let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
            let size = stamp.area.size() * vec2(sign(stamp.flip_x), sign(stamp.flip_y));
            // Exchanging x and y is a mirror and a quarter turn.
            let (size, turn) = if stamp.flip_diagonal { (vec2(size.y, -size.x), FRAC_PI_2) } else { (size, 0.0) };
            let (image, source) = (map.images[stamp.image], stamp.source.map(|part| part as u16));
            let (center, angle) = (stamp.area.center() + shift, stamp.rotation + turn);
            self.quads.push(Quad { image, source, center, size, angle, paint, ..Quad::default() });
        });
        self.took_quads(false)
    }

    pub(crate) fn layer(&self) -> Layer {
        self.runs.last().map_or_else(Layer::world, |run| run.layer)
    }

    pub(crate) fn clip(&self) -> Option<Rect> {
        self.runs.last().and_then(|run| run.clip)
    }

    pub(crate) fn begin_layer(&mut self, layer: Layer) -> Result<(), String> {
        self.begin(layer, self.clip(), None)
    }

    pub(crate) fn set_clip(&mut self, clip: Option<Rect>) -> Result<(), String> {
        self.begin(self.layer(), clip, None)
    }

    fn switch_to(&mut self, layer: Layer, clip: Option<Rect>) -> Result<(), String> {
        if (layer, clip) == (self.layer(), self.clip()) { Ok(()) } else { self.begin(layer, clip, None) }
    }

    fn begin(&mut self, layer: Layer, clip: Option<Rect>, effect: Option<EffectCall>) -> Result<(), String> {
        let is_empty =
            matches!(self.runs.last(), Some(DrawRun { kind: RunKind::Quads(range), .. }) if range.is_empty());
        let kept = self.runs.len() - usize::from(is_empty);
        if kept + usize::from(effect.is_some()) >= MAX_RUNS {
            return Err(format!("layer or effect: a frame holds at most {MAX_RUNS} of them"));
        }
        self.runs.truncate(kept);
        let quads = RunKind::Quads(self.quads.len()..self.quads.len());
        let kinds = effect.map(RunKind::Effect).into_iter().chain([quads]);
        self.runs.extend(kinds.map(|kind| DrawRun { layer, clip, kind }));
        Ok(())
    }
}
