//! The textures that a frame of one size is drawn through.

use crate::{Gpu, Quality, pipelines::Pipelines};
use hotsplice_api::Vec2;
use hotsplice_frame::SHADOW_REACH_PX;

/// Bloom halves the view this many times.
const BLOOM_LEVELS: u32 = 4;

pub struct Target {
    pub view: wgpu::TextureView,
    /// Binds the target as the first texture of a group.
    pub bindings: wgpu::BindGroup,
}

pub struct Targets {
    pub made_for: (Vec2, u32, Quality),
    pub size: [u32; 2],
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
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, view: Vec2, scale: u32, quality: Quality) -> Targets {
        let target = |size: Vec2| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
            let view = gpu.texture([size.x, size.y].map(|side| (side.ceil() as u32).max(1)), usage);
            Target { bindings: pipelines.bind_textures(gpu, [&view; 3]), view }
        };
        let (full, high) = (view * scale as f32, quality == Quality::High);
        let (scene, behind, light) = (target(full), target(full), target(view / if high { 1.0 } else { 4.0 }));
        let bloom: Vec<_> = (1..=BLOOM_LEVELS).map(|level| target(view / (1 << level) as f32)).collect();
        Targets {
            made_for: (view, scale, quality),
            size: [full.x as u32, full.y as u32],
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
