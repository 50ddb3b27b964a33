//! One frame as plain data, which the game fills and a renderer reads.

use crate::assets::{Assets, MapAsset};
use crate::font;
use hotsplice_api::abi::{Draw, Quad};
use hotsplice_api::{BodyKind, Grade, Layer, Light, Look, Paint, Rect, Vec2, vec2};
use hotsplice_physics::Physics;
use std::{f32::consts::FRAC_PI_2, ops::Range, sync::Arc};

const MAX_QUADS: usize = 2_000_000;
/// The most layers and effects in a frame.
pub const MAX_RUNS: usize = 4096;
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_LIGHTS: usize = 1024;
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
    /// Back to front. The last is the one being filled.
    pub runs: Vec<Run>,
    /// What casts shadows near the view: triangles in the world.
    pub occluders: Vec<Vec2>,
    pub hitboxes: Vec<Rect>,
    /// The run's ticks as seconds, for effects.
    pub secs: f32,
}

#[derive(Clone)]
pub struct Run {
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
        let (lights, quads, occluders, hitboxes) = Default::default();
        let runs = vec![Run { layer: Layer::world(), kind: RunKind::Quads(0..0) }];
        let (camera, look) = (view / 2.0, Look::default());
        DrawList { assets, view, camera, look, lights, quads, runs, occluders, hitboxes, secs: 0.0 }
    }

    /// Empties it, and keeps its largest allocation.
    pub fn reset(&mut self, assets: Arc<Assets>, view: Vec2) {
        self.quads.clear();
        *self = DrawList { quads: std::mem::take(&mut self.quads), ..DrawList::new(assets, view) };
    }

    /// The part of a layer's plane that the camera sees.
    pub fn visible(&self, layer: &Layer) -> Rect {
        Rect::around(if layer.screen { self.view / 2.0 } else { self.camera * layer.parallax }, self.view)
    }

    /// Gives the path of a missing map, which draws nothing. An error names the call of the canvas.
    pub fn add(&mut self, quads: &[Quad], then: Draw) -> Result<Option<String>, String> {
        if !quads.iter().fold(true, |all, quad| all & (sum(quad.center) + sum(quad.size) + quad.angle).is_finite()) {
            return Err("sprite, rect, circle or line: a position, size or angle is not finite".to_owned());
        }
        self.quads.extend_from_slice(quads);
        let mut missing = None;
        let finite = |call: &str, numbers: &[f32]| match numbers.iter().find(|number| !number.is_finite()) {
            Some(number) => Err(format!("{call}: one of its numbers is {number}")),
            None => Ok(()),
        };
        match then {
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
                self.begin(layer, None);
            }
            Draw::Light(light) => {
                finite("light", &[sum(light.position), light.radius, light.intensity, light.direction, light.spread])?;
                if light.radius < 0.0 {
                    return Err(format!("light: its radius is {}", light.radius));
                }
                if self.visible(&Layer::world()).grown(light.radius).contains(light.position) {
                    self.lights.push(light);
                }
            }
            Draw::Text { text, at, style } => {
                finite("text", &[sum(at), style.scale, style.align, style.wrap])?;
                if style.scale <= 0.0 {
                    return Err(format!("text: its scale is {}", style.scale));
                }
                if text.len() > MAX_TEXT_BYTES {
                    return Err(format!("text: it is {} bytes; the limit is {MAX_TEXT_BYTES}", text.len()));
                }
                font::set(&text, at, style, &mut self.quads);
            }
            Draw::MapLayer { path, layer, shift, secs } => {
                finite("map_layer", &[sum(shift), secs])?;
                match self.assets.clone().map(&path) {
                    Some(map) => self.map_layer(map, layer as usize, shift, secs),
                    None => missing = Some(path.to_string()),
                }
            }
            Draw::Effect { path, area, values } => {
                finite("effect", &[sum(area.min), sum(area.max), values.iter().sum()])?;
                let layer = self.layer();
                if self.visible(&layer).overlaps(area) {
                    self.begin(layer, Some(RunKind::Effect { path: path.to_string(), area, values }));
                }
            }
            Draw::Hitbox(area) => self.hitboxes.push(area),
        }
        self.end_run();
        let counts = [
            (self.quads.len() + self.hitboxes.len(), MAX_QUADS, "sprite", "quads"),
            (self.runs.len(), MAX_RUNS, "layer or effect", "of them"),
            (self.lights.len(), MAX_LIGHTS, "light", "lights in view"),
        ];
        match counts.iter().find(|(count, limit, ..)| count > limit) {
            Some((_, limit, call, what)) => {
                self.reset(self.assets.clone(), self.view);
                Err(format!("{call}: a frame holds at most {limit} {what}"))
            }
            None => Ok(missing),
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

    pub(crate) fn gather_occluders(&mut self, physics: &Physics) {
        if self.lights.is_empty() || self.look.shadow_mask == 0 {
            return;
        }
        physics.outlines(self.visible(&Layer::world()).grown(SHADOW_REACH_PX), &mut |piece| {
            let body = piece.settings;
            if body.kind == BodyKind::Fixed && body.layers & self.look.shadow_mask != 0 && !body.sensor && !body.one_way
            {
                self.occluders
                    .extend(piece.points[1..].windows(2).flat_map(|edge| [piece.points[0], edge[0], edge[1]]));
            }
        });
    }

    fn layer(&self) -> Layer {
        self.runs.last().map_or_else(Layer::world, |run| run.layer)
    }

    fn end_run(&mut self) {
        if let Some(Run { kind: RunKind::Quads(range), .. }) = self.runs.last_mut() {
            range.end = self.quads.len();
        }
    }

    fn begin(&mut self, layer: Layer, effect: Option<RunKind>) {
        self.end_run();
        self.runs.pop_if(|run| matches!(&run.kind, RunKind::Quads(range) if range.is_empty()));
        let quads = RunKind::Quads(self.quads.len()..self.quads.len());
        self.runs.extend(effect.into_iter().chain([quads]).map(|kind| Run { layer, kind }));
    }
}

#[inline]
fn sum(vector: Vec2) -> f32 {
    vector.x + vector.y
}

fn grade_sum(grade: Grade) -> f32 {
    grade.hue + grade.saturation + grade.contrast + grade.brightness
}
