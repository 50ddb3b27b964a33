//! Paints a frame: each of its passes in turn, and then the main one's picture into a window.

use crate::atlas::Atlas;
use crate::batches::Builder;
use crate::colors::{floats, matrix};
use crate::effects::Effects;
use crate::gpu::Stream;
use crate::instances::{Instance, MeshCorner, projection};
use crate::pipelines::{Pipelines, Stage};
use crate::run_table::RunTable;
use crate::stages::{self, Stages, clear};
use crate::targets::{Resolution, Targets};
use crate::warm_up::{Ready, WarmUp};
use crate::{Gpu, Quality, Reports, Stats, culling};
use anyhow::{Context, Result};
use hotsplice_api::Layer;
use hotsplice_assets::Assets;
use hotsplice_frame::{DrawList, Pass, SHADOW_REACH_PX};
use image::RgbaImage;
use std::sync::Arc;

/// Viewports that would have more pixels than this in all are drawn at a lower resolution than the window's.
const MAX_VIEWPORTS_PX: f32 = 8192.0 * 4096.0;

pub struct Painter {
    pub gpu: Gpu,
    pub stats: Stats,
    pub(crate) pipelines: Pipelines,
    pub(crate) atlas: Atlas,
    pub(crate) effects: Effects,
    pub(crate) quads: Stream,
    pub(crate) meshes: Stream,
    pub(crate) lights: Stream,
    pub(crate) occluders: Stream,
    warm_up: Option<WarmUp>,
    /// Those of each pass of the last frame. The main pass is the last.
    targets: Vec<Targets>,
    numbers: wgpu::Buffer,
    runs: RunTable,
    frame_bindings: wgpu::BindGroup,
    instances: Vec<Instance>,
    corners: Vec<MeshCorner>,
}

/// `Frame` of `common.wgsl`.
type Numbers = [[f32; 4]; 10];

impl Painter {
    pub fn new(gpu: Gpu) -> Painter {
        let pipelines = Pipelines::new(&gpu);
        let numbers = gpu.buffer(size_of::<Numbers>() as u64, wgpu::BufferUsages::UNIFORM);
        let runs = RunTable::new(&gpu);
        let frame_bindings = pipelines.bind_frame(&gpu, &numbers, &runs.view);
        let [quads, meshes, lights, occluders] = [(); 4].map(|()| Stream::new(&gpu));
        let (stats, effects, warm_up, targets, instances, corners) = Default::default();
        Painter {
            atlas: Atlas::new(gpu.clone(), pipelines.clone()),
            gpu,
            stats,
            pipelines,
            effects,
            quads,
            meshes,
            lights,
            occluders,
            warm_up,
            targets,
            numbers,
            runs,
            frame_bindings,
            instances,
            corners,
        }
    }

    pub fn warm_up(&mut self, list: &DrawList, quality: Quality) {
        let assets: &Arc<Assets> = &list.assets;
        let start = || WarmUp::start(self.gpu.clone(), self.pipelines.clone(), assets.clone(), quality, list.smooth);
        self.warm_up.get_or_insert_with(start);
    }

    fn take_compiled(&mut self) {
        for ready in self.warm_up.iter().flat_map(|warm_up| warm_up.ready.try_iter()) {
            match ready {
                Ready::Stage(stage, pipeline) => self.pipelines.offer(stage, pipeline),
                Ready::Effect { path, bloom, revision, effect } => self.effects.offer(path, bloom, revision, effect),
            }
        }
    }

    pub fn paint(&mut self, list: &DrawList, resolution: Resolution, quality: Quality, reports: &mut Reports) {
        self.take_compiled();
        self.atlas.begin_frame(list.secs);
        self.effects.begin_frame();
        self.stats = Stats { effects_ready: self.effects.ready(), ..Stats::default() };
        let viewports = || list.passes.iter().filter(|pass| !pass.is_target).map(|pass| pass.view);
        let longest = viewports().fold(1.0, |longest: f32, view| longest.max(view.x).max(view.y));
        let viewport_scale = (MAX_VIEWPORTS_PX / viewports().map(|view| view.x * view.y).sum::<f32>().max(1.0))
            .sqrt()
            .min((self.gpu.longest_side() as f32 - 1.0) / longest)
            .min(resolution.scale);
        let of_pass = |pass: &Pass| Resolution::new(pass.view, if pass.is_target { 1.0 } else { viewport_scale });
        let resolutions = list.passes.iter().map(of_pass).chain([resolution]);
        let (mut spare, mut painted) = (std::mem::take(&mut self.targets), Vec::new());
        for (pass, resolution) in list.all_passes().zip(resolutions) {
            let fitting = spare.iter().position(|it| (it.resolution, it.quality) == (resolution, quality));
            let new = || Targets::new(&self.gpu, &self.pipelines, resolution, quality);
            let targets = fitting.map_or_else(new, |index| spare.swap_remove(index));
            self.paint_pass(list, pass, &targets, &painted, reports);
            painted.push(targets);
        }
        (self.targets, self.stats.atlas_bytes) = (painted, self.atlas.bytes());
    }

    /// Each pass is submitted by itself, so the next one can fill the same buffers.
    fn paint_pass(
        &mut self,
        list: &DrawList,
        pass: &Pass,
        targets: &Targets,
        earlier: &[Targets],
        reports: &mut Reports,
    ) {
        let (scale, atlas, instances, corners) =
            (targets.resolution.scale, &mut self.atlas, &mut self.instances, &mut self.corners);
        let mut builder = Builder { list, pass, scale, earlier, atlas, reports, instances, corners };
        let mut batches = builder.build();
        if builder.atlas.upload_wanted(&list.assets, builder.reports) {
            batches = builder.build();
        }
        self.stats.quads += self.instances.len();
        if targets.quality == Quality::High {
            batches.join_shadings();
        } else if scale == 1.0 {
            culling::cull(&mut batches, &mut self.instances, targets.resolution.view(), &self.atlas);
            self.stats.shaded_px +=
                self.instances.iter().map(|it| it.area_in_view(&batches.runs, pass.view)).sum::<u64>();
        }
        self.gpu.queue.write_buffer(&self.numbers, 0, bytemuck::bytes_of(&numbers(pass, targets, list.secs)));
        self.runs.fill(&self.gpu, &batches.runs);
        self.quads.fill(&self.gpu, &self.instances);
        self.meshes.fill(&self.gpu, &self.corners);
        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        let commands = Stages { painter: self, list, pass, targets, earlier, encoder, reports }.record(&batches);
        self.gpu.queue.submit([commands]);
    }

    /// Scales the finished frame into `viewport` (x, y, width, height) of a window, with black round it.
    pub fn present(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        window: &wgpu::TextureView,
        format: wgpu::TextureFormat,
        viewport: [f32; 4],
    ) {
        let Some(targets) = self.targets.last() else { return };
        let mut pass = stages::begin(encoder, &[(window, clear([0.0, 0.0, 0.0, 1.0]))]);
        pass.set_viewport(viewport[0], viewport[1], viewport[2], viewport[3], 0.0, 1.0);
        let exact = (0..2).all(|axis| viewport[2 + axis] % targets.resolution.size[axis] as f32 == 0.0);
        pass.set_pipeline(&self.pipelines.get(&self.gpu, Stage::Present { format, exact }));
        self.bind(&mut pass, &targets.finished.bindings, &targets.nothing.bindings);
        pass.draw(0..4, 0..1);
        self.stats.draw_calls += 1;
    }

    pub fn read_back(&self) -> Result<RgbaImage> {
        let targets = self.targets.last().context("nothing has been drawn")?;
        let ([width, height], texture) = (targets.resolution.size, targets.finished.view.texture());
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.buffer(u64::from(stride) * u64::from(height), wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
        let (done, mapped) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = done.send(result));
        self.gpu.finish();
        mapped
            .try_recv()
            .ok()
            .and_then(Result::ok)
            .with_context(|| format!("cannot read a picture of {width}×{height} from the GPU"))?;
        let rows = buffer.get_mapped_range(..)?;
        let mut pixels =
            rows.chunks(stride as usize).map(|row| &row[..4 * width as usize]).collect::<Vec<_>>().concat();
        for [r, g, b, a] in pixels.as_chunks_mut().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
            [*r, *g, *b] =
                [*r, *g, *b].map(|part| ((u16::from(part) * 255 + u16::from(*a / 2)) / u16::from(*a)).min(255) as u8);
        }
        RgbaImage::from_raw(width, height, pixels).context("the picture is cut short")
    }

    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, own: &wgpu::BindGroup, surroundings: &wgpu::BindGroup) {
        for (group, index) in [&self.frame_bindings, own, surroundings].into_iter().zip(0..) {
            pass.set_bind_group(index, group, &[]);
        }
    }
}

fn numbers(pass: &Pass, targets: &Targets, secs: f32) -> Numbers {
    let (look, seen, view) = (&pass.look, pass.visible(&Layer::world()), targets.resolution.view());
    let ([red, green, blue], sweep) = (matrix(look.grade), look.cover_direction.normalized());
    let [origin, turn] = projection(pass, &Layer::world());
    [
        [view.x, view.y, targets.resolution.scale, secs],
        [seen.min.x, seen.min.y, SHADOW_REACH_PX, 0.0],
        floats(look.ambient),
        red,
        green,
        blue,
        floats(look.cover_color),
        [sweep.x, sweep.y, look.cover, 0.0],
        [look.bloom, look.vignette, seen.size().x, seen.size().y],
        [origin.x, origin.y, turn.x, turn.y],
    ]
}
