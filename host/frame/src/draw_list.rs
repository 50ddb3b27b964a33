//! One frame as plain data, which the game fills and a renderer reads.

use hotsplice_api::boundary::{Draw, Quad};
use hotsplice_api::{Grade, Layer, Light, Look, Paint, Rect, Vec2, vec2};
use hotsplice_assets::{Assets, MapAsset, font};
use std::{f32::consts::FRAC_PI_2, ops::Range, sync::Arc};

const MAX_QUADS: usize = 2_000_000;
/// The most layers and effects in a frame.
pub const MAX_RUNS: usize = 4096;
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_LIGHTS: usize = 1024;
/// The most lights, effects and map layers in a frame before they are culled.
const MAX_CULLED: usize = 1_000_000;
const MAX_REFUSALS: usize = 16;
/// A light that is further from the view than this casts no shadow into it.
pub const SHADOW_REACH_PX: f32 = 160.0;

#[derive(Clone)]
pub struct DrawList {
    pub assets: Arc<Assets>,
    /// The size of the camera's view.
    pub view: Vec2,
    /// The middle of the view, in the world.
    pub camera: Vec2,
    pub look: Look,
    pub lights: Vec<Light>,
    pub quads: Vec<Quad>,
    /// The runs, back to front. The last is the one being filled.
    pub runs: Vec<DrawRun>,
    /// What casts shadows near the view: triangles in the world.
    pub occluders: Vec<Vec2>,
    pub hitboxes: Vec<Rect>,
    /// The game's ticks as seconds, for effects.
    pub secs: f32,
    /// Why calls were left out of this frame: each cause once, oldest first.
    pub refusals: Vec<String>,
    /// The calls that wait for the frame's last camera, in the order drawn.
    deferred: Vec<Deferred>,
    /// Always empty. It keeps its allocation for [`insert_deferred`](Self::insert_deferred).
    spare_quads: Vec<Quad>,
}

/// A call that waits for the end of the frame, because the game may yet move the camera.
#[derive(Clone)]
struct Deferred {
    quads_before: usize,
    layer: Layer,
    call: Culled,
}

#[derive(Clone)]
enum Culled {
    MapLayer { path: String, index: usize, shift: Vec2, secs: f32 },
    Effect { path: String, area: Rect, values: [f32; 8] },
}

#[derive(Clone)]
pub struct DrawRun {
    pub layer: Layer,
    pub kind: RunKind,
}

#[derive(Clone)]
pub enum RunKind {
    Quads(Range<usize>),
    Effect { path: String, area: Rect, values: [f32; 8] },
}

impl DrawList {
    pub fn new(assets: Arc<Assets>, view: Vec2) -> DrawList {
        let (lights, quads, occluders, hitboxes, refusals, deferred, spare_quads) = Default::default();
        let runs = vec![DrawRun { layer: Layer::world(), kind: RunKind::Quads(0..0) }];
        let (camera, look) = (view / 2.0, Look::default());
        DrawList {
            assets,
            view,
            camera,
            look,
            lights,
            quads,
            runs,
            occluders,
            hitboxes,
            secs: 0.0,
            refusals,
            deferred,
            spare_quads,
        }
    }

    /// Empties the list, and keeps its largest allocations.
    pub fn reset(&mut self, assets: Arc<Assets>, view: Vec2) {
        self.quads.clear();
        let (quads, spare_quads) = (std::mem::take(&mut self.quads), std::mem::take(&mut self.spare_quads));
        *self = DrawList { quads, spare_quads, ..DrawList::new(assets, view) };
    }

    /// The part of a layer's plane that the camera sees.
    pub fn visible(&self, layer: &Layer) -> Rect {
        Rect::around(if layer.screen { self.view / 2.0 } else { self.camera * layer.parallax }, self.view)
    }

    /// Takes a run of quads and the call that follows them. It gives the path of a missing map, which draws nothing.
    ///
    /// A quad or a call that is bad, or past a limit, is left out, and the frame stays fit to draw. The error names the
    /// call of the canvas. Map layers, effects and lights are not complete until the game's `draw` has returned.
    pub fn add(&mut self, quads: &[Quad], then: Draw) -> Result<Option<String>, String> {
        let added = self.add_quads(quads).and(self.keep_to_quad_limit());
        added.and(self.call(then)).inspect_err(|cause| self.note_refusal(cause))
    }

    fn add_quads(&mut self, quads: &[Quad]) -> Result<(), String> {
        let is_finite = |quad: &Quad| (sum(quad.center) + sum(quad.size) + quad.angle).is_finite();
        if quads.iter().fold(true, |all, quad| all & is_finite(quad)) {
            self.quads.extend_from_slice(quads);
            return Ok(());
        }
        self.quads.extend(quads.iter().copied().filter(is_finite));
        Err("sprite, rect, circle or line: a position, size or angle is not finite".to_owned())
    }

    fn call(&mut self, call: Draw) -> Result<Option<String>, String> {
        let finite = |call: &str, numbers: &[f32]| match numbers.iter().find(|number| !number.is_finite()) {
            Some(number) => Err(format!("{call}: one of its numbers is {number}")),
            None => Ok(()),
        };
        match call {
            Draw::Nothing => {}
            Draw::Camera(center) => self.camera = finite("camera", &[center.x, center.y]).map(|()| center)?,
            Draw::Look(look) => {
                finite(
                    "look",
                    &[look.bloom, look.vignette, look.cover, sum(look.cover_direction), grade_sum(look.grade)],
                )?;
                self.look = look;
            }
            Draw::Layer(layer) => {
                finite("layer", &[sum(layer.parallax), grade_sum(layer.grade)])?;
                self.begin(layer, None)?;
            }
            Draw::Light(light) => {
                finite("light", &[sum(light.position), light.radius, light.intensity, light.direction, light.spread])?;
                if light.radius < 0.0 {
                    return Err(format!("light: its radius is {}", light.radius));
                }
                self.check_room_to_cull("light")?;
                self.lights.push(light);
            }
            Draw::Text { text, at, style } => {
                finite("text", &[sum(at), style.scale, style.align, style.wrap])?;
                if style.scale <= 0.0 {
                    return Err(format!("text: its scale is {}", style.scale));
                }
                if text.len() > MAX_TEXT_BYTES {
                    return Err(format!("text: it is {} bytes; the limit is {MAX_TEXT_BYTES}", text.len()));
                }
                self.check_room_for_quads("text")?;
                font::set(&text, at, style, &mut self.quads);
                self.keep_to_quad_limit()?;
            }
            Draw::MapLayer { path, layer, shift, secs } => {
                finite("map_layer", &[sum(shift), secs])?;
                if self.assets.map(&path).is_none() {
                    return Ok(Some(path.to_string()));
                }
                self.defer(
                    "map_layer",
                    Culled::MapLayer { path: path.to_string(), index: layer as usize, shift, secs },
                )?;
            }
            Draw::Effect { path, area, values } => {
                finite("effect", &[sum(area.min), sum(area.max), values.iter().sum()])?;
                self.defer("effect", Culled::Effect { path: path.to_string(), area, values })?;
            }
            Draw::Hitbox(area) => {
                finite("hitbox", &[sum(area.min), sum(area.max)])?;
                self.check_room_for_quads("hitbox")?;
                self.hitboxes.push(area);
            }
        }
        Ok(None)
    }

    fn defer(&mut self, name: &str, call: Culled) -> Result<(), String> {
        self.check_room_to_cull(name)?;
        self.deferred.push(Deferred { quads_before: self.quads.len(), layer: self.layer(), call });
        Ok(())
    }

    fn check_room_to_cull(&self, name: &str) -> Result<(), String> {
        if self.lights.len() + self.deferred.len() < MAX_CULLED {
            return Ok(());
        }
        Err(format!("{name}: a frame holds at most {MAX_CULLED} lights, effects and map layers, in view or not"))
    }

    fn check_room_for_quads(&self, name: &str) -> Result<(), String> {
        if self.quads.len() + self.hitboxes.len() < MAX_QUADS {
            return Ok(());
        }
        Err(format!("{name}: a frame holds at most {MAX_QUADS} quads"))
    }

    /// Drops the quads that are past the limit, and ends the current run after those that are left.
    fn keep_to_quad_limit(&mut self) -> Result<(), String> {
        let room = MAX_QUADS - self.hitboxes.len();
        let fits = self.quads.len() <= room;
        self.quads.truncate(room);
        self.end_run();
        if fits { Ok(()) } else { Err(format!("sprite, text or map_layer: a frame holds at most {MAX_QUADS} quads")) }
    }

    fn note_refusal(&mut self, cause: &str) {
        if self.refusals.len() < MAX_REFUSALS && !self.refusals.iter().any(|noted| noted == cause) {
            self.refusals.push(cause.to_owned());
        }
    }

    /// Ends the game's frame. Only now is the camera known, so this culls the lights, effects and map layers against it.
    /// What is past a limit is left out, and the error is the first of the frame's [`refusals`](Self::refusals).
    pub fn finish(&mut self) -> Result<(), String> {
        let view = self.visible(&Layer::world());
        self.lights.retain(|light| view.grown(light.radius).contains(light.position));
        if self.lights.len() > MAX_LIGHTS {
            self.lights.truncate(MAX_LIGHTS);
            self.note_refusal(&format!("light: a frame holds at most {MAX_LIGHTS} lights in view"));
        }
        if !self.deferred.is_empty()
            && let Err(cause) = self.insert_deferred()
        {
            self.note_refusal(&cause);
        }
        self.refusals.first().cloned().map_or(Ok(()), Err)
    }

    /// Fills the quads and runs again, with each deferred call in its place. It stops at the first limit that is passed.
    fn insert_deferred(&mut self) -> Result<(), String> {
        let (last_layer, mut drawn) = (self.layer(), std::mem::take(&mut self.spare_quads));
        std::mem::swap(&mut drawn, &mut self.quads);
        let runs =
            std::mem::replace(&mut self.runs, vec![DrawRun { layer: Layer::world(), kind: RunKind::Quads(0..0) }]);
        let mut deferred = std::mem::take(&mut self.deferred).into_iter().peekable();
        for run in runs {
            let RunKind::Quads(Range { mut start, end }) = run.kind else { continue };
            while let Some(next) = deferred.next_if(|next| next.quads_before <= end) {
                self.append(run.layer, &drawn[start..next.quads_before])?;
                start = next.quads_before;
                self.insert(next)?;
            }
            self.append(run.layer, &drawn[start..end])?;
        }
        drawn.clear();
        self.spare_quads = drawn;
        self.switch_to(last_layer)
    }

    fn append(&mut self, layer: Layer, quads: &[Quad]) -> Result<(), String> {
        if quads.is_empty() {
            return Ok(());
        }
        self.switch_to(layer)?;
        self.quads.extend_from_slice(quads);
        self.keep_to_quad_limit()
    }

    fn insert(&mut self, Deferred { layer, call, .. }: Deferred) -> Result<(), String> {
        match call {
            Culled::Effect { area, .. } if !self.visible(&layer).overlaps(area) => Ok(()),
            Culled::Effect { path, area, values } => self.begin(layer, Some(RunKind::Effect { path, area, values })),
            Culled::MapLayer { path, index, shift, secs } => {
                self.switch_to(layer)?;
                if let Some(map) = self.assets.clone().map(&path) {
                    self.map_layer(map, index, shift, secs);
                }
                self.keep_to_quad_limit()
            }
        }
    }

    /// A layer that the map does not have draws nothing: the map may have been edited since the game read it.
    pub fn map_layer(&mut self, map: &MapAsset, index: usize, shift: Vec2, secs: f32) {
        let Some(layer) = map.loaded.map.layers.get(index).filter(|layer| layer.visible) else { return };
        let current = self.layer();
        let shift = shift - map.loaded.parallax_origin * (Vec2::ONE - current.parallax);
        let paint = Paint::from(layer.tint.faded(layer.opacity));
        let view = self.visible(&current).moved(-shift).grown(1.0);
        map.loaded.stamps(index, view, (f64::from(secs) * 1000.0) as u64, &mut |stamp| {
            // One past the limit is enough to refuse the frame.
            if self.quads.len() > MAX_QUADS {
                return;
            }
            let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
            let size = stamp.area.size() * vec2(sign(stamp.flip_x), sign(stamp.flip_y));
            // Exchanging x and y is a mirror and a quarter turn.
            let (size, turn) = if stamp.flip_diagonal { (vec2(size.y, -size.x), FRAC_PI_2) } else { (size, 0.0) };
            let (image, source) = (map.images[stamp.image], stamp.source.map(|part| part as u16));
            let (center, angle) = (stamp.area.center() + shift, stamp.rotation + turn);
            self.quads.push(Quad { image, source, center, size, angle, paint, round: false });
        });
        self.end_run();
    }

    fn layer(&self) -> Layer {
        self.runs.last().map_or_else(Layer::world, |run| run.layer)
    }

    fn end_run(&mut self) {
        if let Some(DrawRun { kind: RunKind::Quads(range), .. }) = self.runs.last_mut() {
            range.end = self.quads.len();
        }
    }

    fn switch_to(&mut self, layer: Layer) -> Result<(), String> {
        if layer == self.layer() { Ok(()) } else { self.begin(layer, None) }
    }

    fn begin(&mut self, layer: Layer, effect: Option<RunKind>) -> Result<(), String> {
        self.end_run();
        let is_empty =
            matches!(self.runs.last(), Some(DrawRun { kind: RunKind::Quads(range), .. }) if range.is_empty());
        let kept = self.runs.len() - usize::from(is_empty);
        if kept + usize::from(effect.is_some()) >= MAX_RUNS {
            return Err(format!("layer or effect: a frame holds at most {MAX_RUNS} of them"));
        }
        self.runs.truncate(kept);
        let quads = RunKind::Quads(self.quads.len()..self.quads.len());
        self.runs.extend(effect.into_iter().chain([quads]).map(|kind| DrawRun { layer, kind }));
        Ok(())
    }
}

#[inline]
fn sum(vector: Vec2) -> f32 {
    vector.x + vector.y
}

fn grade_sum(grade: Grade) -> f32 {
    grade.hue + grade.saturation + grade.contrast + grade.brightness
}
