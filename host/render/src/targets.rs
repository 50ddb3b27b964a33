//! The textures that a pass of one size is drawn through.

use crate::{Gpu, Quality, pipelines::Pipelines};
use hotsplice_api::{Rect, Vec2, vec2};
use hotsplice_frame::SHADOW_REACH_PX;

/// Bloom halves the view this many times.
const BLOOM_LEVELS: u32 = 4;

/// The size of a pass's picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Resolution {
    pub size: [u32; 2],
    /// The picture's pixels to one of the view's.
    pub scale: f32,
}

impl Resolution {
    /// The least that holds the whole view.
    pub fn new(view: Vec2, scale: f32) -> Resolution {
        Resolution { size: [view.x, view.y].map(|side| ((side * scale - 0.01).ceil() as u32).max(1)), scale }
    }

    /// What the picture covers, in the view's pixels. It differs from the view by less than one of the picture's.
    pub fn view(&self) -> Vec2 {
        vec2(self.size[0] as f32, self.size[1] as f32) / self.scale
    }

    /// The x, y, width and height in the picture of an area of the view, or of all of it.
    pub fn pixels_of(&self, area: Option<Rect>) -> [u32; 4] {
        let Some(area) = area else { return [0, 0, self.size[0], self.size[1]] };
        let pixel = |at: Vec2| {
            [(at.x, self.size[0]), (at.y, self.size[1])].map(|(at, side)| ((at * self.scale).round() as u32).min(side))
        };
        let ([left, top], [right, bottom]) = (pixel(area.min), pixel(area.max));
        [left, top, right.saturating_sub(left), bottom.saturating_sub(top)]
    }
}

pub struct Target {
    pub view: wgpu::TextureView,
    /// Binds the target as the first texture of a group.
    pub bindings: wgpu::BindGroup,
}

pub struct Targets {
    pub resolution: Resolution,
    pub quality: Quality,
    pub occluders: Target,
    pub light: Target,
    pub scene: Target,
    pub glow: Target,
    /// A copy for effects to read.
    pub behind: Target,
    pub bloom: Vec<Target>,
    pub finished: Target,
    /// The light and the copy, for sprites and effects.
    pub surroundings: wgpu::BindGroup,
    /// The scene, the bloom and the light, for the finishing pass.
    pub to_finish: wgpu::BindGroup,
    /// A placeholder for a group that a pass does not read.
    pub nothing: Target,
}

impl Targets {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, resolution: Resolution, quality: Quality) -> Targets {
        let target = |size: Vec2| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
            let view = gpu.texture([size.x, size.y].map(|side| (side.ceil() as u32).max(1)), usage);
            Target { bindings: pipelines.bind_textures(gpu, [&view; 3]), view }
        };
        let full = vec2(resolution.size[0] as f32, resolution.size[1] as f32);
        let (view, high) = (resolution.view(), quality == Quality::High);
        let (scene, behind, light) = (target(full), target(full), target(view / if high { 1.0 } else { 4.0 }));
        let bloom: Vec<_> = (1..=BLOOM_LEVELS).map(|level| target(view / (1 << level) as f32)).collect();
        Targets {
            resolution,
            quality,
            occluders: target((view + Vec2::ONE * (2.0 * SHADOW_REACH_PX)) / if high { 2.0 } else { 4.0 }),
            glow: target(if high { full } else { Vec2::ONE }),
            finished: target(full),
            surroundings: pipelines.bind_textures(gpu, [&light.view, &behind.view, &behind.view]),
            to_finish: pipelines.bind_textures(gpu, [&scene.view, &bloom[0].view, &light.view]),
            nothing: target(Vec2::ONE),
            light,
            scene,
            behind,
            bloom,
        }
    }
}
