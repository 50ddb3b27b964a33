//! The passes of a frame, in order: shadows, light, the world, bloom, the finish, the interface.

use crate::atlas::Atlas;
use crate::batches::{self, Batch, Instance, RunData, floats};
use crate::effects::Effects;
use crate::gpu::Stream;
use crate::pipelines::{Pass, Pipelines};
use crate::targets::{Target, Targets};
use crate::warm_up::{Ready, WarmUp};
use crate::{Gpu, Quality, Reports, Stats, culling};
use anyhow::{Context, Result};
use hotsplice_api::{Layer, Light};
use hotsplice_assets::Assets;
use hotsplice_frame::{DrawList, MAX_RUNS, SHADOW_REACH_PX};
use image::RgbaImage;
use std::sync::Arc;
use wgpu::LoadOp;

pub struct Painter {
    pub gpu: Gpu,
    pub stats: Stats,
    pipelines: Pipelines,
    atlas: Atlas,
    effects: Effects,
    warm_up: Option<WarmUp>,
    targets: Option<Targets>,
    numbers: wgpu::Buffer,
    runs: wgpu::Buffer,
    frame_bindings: wgpu::BindGroup,
    instances: Vec<Instance>,
    quads: Stream,
    lights: Stream,
    occluders: Stream,
}

/// `Frame` of `common.wgsl`.
type Numbers = [[f32; 4]; 9];

impl Painter {
    pub fn new(gpu: Gpu) -> Painter {
        let pipelines = Pipelines::new(&gpu);
        let numbers = gpu.buffer(size_of::<Numbers>() as u64, wgpu::BufferUsages::UNIFORM);
        let runs = gpu.buffer((MAX_RUNS * size_of::<RunData>()) as u64, wgpu::BufferUsages::STORAGE);
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let sampler =
            gpu.device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() });
        let resources =
            [numbers.as_entire_binding(), runs.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler)];
        let frame_bindings = gpu.bind(&pipelines.frame, &resources);
        let [quads, lights, occluders] = [(); 3].map(|()| Stream::new(&gpu));
        let (stats, atlas, effects, warm_up, targets, instances) = Default::default();
        Painter {
            gpu,
            stats,
            pipelines,
            atlas,
            effects,
            warm_up,
            targets,
            numbers,
            runs,
            frame_bindings,
            instances,
            quads,
            lights,
            occluders,
        }
    }

    pub fn warm_up(&mut self, assets: &Arc<Assets>, quality: Quality) {
        let start = || WarmUp::start(self.gpu.clone(), self.pipelines.clone(), assets.clone(), quality);
        self.warm_up.get_or_insert_with(start);
    }

    fn take_compiled(&mut self) {
        for ready in self.warm_up.iter().flat_map(|warm_up| warm_up.ready.try_iter()) {
            match ready {
                Ready::Pass(pass, pipeline) => self.pipelines.offer(pass, pipeline),
                Ready::Effect { path, bloom, revision, effect } => self.effects.offer(path, bloom, revision, effect),
            }
        }
    }

    pub fn paint(&mut self, list: &DrawList, scale: u32, quality: Quality, reports: &mut Reports) {
        self.take_compiled();
        let targets = self.targets.take().filter(|targets| targets.made_for == (list.view, scale, quality));
        let targets = targets.unwrap_or_else(|| Targets::new(&self.gpu, &self.pipelines, list.view, scale, quality));
        self.atlas.begin_frame(&self.gpu, &self.pipelines);
        let mut batches = batches::build(list, &mut self.instances, &mut |image| self.atlas.place(image, &list.assets));
        if self.atlas.upload_wanted(&list.assets, &self.gpu, &self.pipelines, reports) {
            batches = batches::build(list, &mut self.instances, &mut |image| self.atlas.place(image, &list.assets));
        }
        self.stats = Stats { quads: self.instances.len(), effects_ready: self.effects.ready(), ..Stats::default() };
        if quality == Quality::High {
            batches.join_shadings();
        } else if scale == 1 {
            culling::cull(&mut batches, &mut self.instances, list.view, &self.atlas);
            self.stats.shaded_px = self.instances.iter().map(|it| it.area_in_view(&batches.runs, list.view)).sum();
        }
        self.gpu.queue.write_buffer(&self.numbers, 0, bytemuck::bytes_of(&numbers(list, scale, quality)));
        self.gpu.queue.write_buffer(&self.runs, 0, bytemuck::cast_slice(&batches.runs));
        self.quads.fill(&self.gpu, &self.instances);

        let bloom = quality == Quality::High && list.look.bloom > 0.0;
        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut frame = Frame { painter: self, targets: &targets, encoder, list, reports };
        frame.light();
        let [r, g, b, a] = floats(list.look.sky);
        frame.batches(&batches.world, &targets.scene, bloom, clear([r * a, g * a, b * a, a]));
        if bloom {
            frame.bloom();
        }
        let finish = Pass::Finish { bloom, cover: list.look.cover > 0.0 };
        frame.whole(finish, &targets.to_finish, &targets.finished, clear([0.0; 4]));
        frame.batches(&batches.screen, &targets.finished, false, LoadOp::Load);
        let commands = frame.encoder.finish();
        self.gpu.queue.submit([commands]);
        self.targets = Some(targets);
    }

    /// Scales the finished frame into `viewport` (x, y, width, height) of a window, with black round it.
    pub fn present(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        window: &wgpu::TextureView,
        format: wgpu::TextureFormat,
        viewport: [f32; 4],
    ) {
        let Some(targets) = &self.targets else { return };
        let mut pass = begin(encoder, &[(window, clear([0.0, 0.0, 0.0, 1.0]))]);
        pass.set_viewport(viewport[0], viewport[1], viewport[2], viewport[3], 0.0, 1.0);
        let exact = (0..2).all(|axis| viewport[2 + axis] % targets.size[axis] as f32 == 0.0);
        pass.set_pipeline(&self.pipelines.get(&self.gpu, Pass::Present { format, exact }));
        self.bind(&mut pass, &targets.finished.bindings, &targets.nothing.bindings);
        pass.draw(0..4, 0..1);
        self.stats.draw_calls += 1;
    }

    pub fn read_back(&self) -> Result<RgbaImage> {
        let targets = self.targets.as_ref().context("nothing has been drawn")?;
        let ([width, height], texture) = (targets.size, targets.finished.view.texture());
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

    fn bind(&self, pass: &mut wgpu::RenderPass, own: &wgpu::BindGroup, surroundings: &wgpu::BindGroup) {
        for (group, index) in [&self.frame_bindings, own, surroundings].into_iter().zip(0..) {
            pass.set_bind_group(index, group, &[]);
        }
    }
}

/// One frame that is being recorded.
struct Frame<'a> {
    painter: &'a mut Painter,
    targets: &'a Targets,
    encoder: wgpu::CommandEncoder,
    list: &'a DrawList,
    reports: &'a mut Reports,
}

impl Frame<'_> {
    /// The light target holds half the light, so that it can go up to twice white.
    fn light(&mut self) {
        let (list, targets, [r, g, b, _]) = (self.list, self.targets, floats(self.list.look.ambient));
        let ambient = clear([r / 2.0, g / 2.0, b / 2.0, 1.0]);
        if list.lights.is_empty() {
            return drop(begin(&mut self.encoder, &[(&targets.light.view, ambient)]));
        }
        let painter = &mut *self.painter;
        painter
            .occluders
            .fill(&painter.gpu, &list.occluders.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>());
        painter.lights.fill(&painter.gpu, &list.lights.iter().map(light_data).collect::<Vec<_>>());

        let mut pass = self.begin(Pass::Occluders, &targets.nothing.bindings, &targets.occluders, clear([0.0; 4]));
        pass.set_vertex_buffer(0, self.painter.occluders.0.slice(..));
        pass.draw(0..list.occluders.len() as u32, 0..1);
        drop(pass);
        let mut pass = self.begin(Pass::Lights, &targets.occluders.bindings, &targets.light, ambient);
        pass.set_vertex_buffer(0, self.painter.lights.0.slice(..));
        pass.draw(0..4, 0..list.lights.len() as u32);
    }

    fn batches(&mut self, batches: &[Batch], onto: &Target, bloom: bool, load: LoadOp<wgpu::Color>) {
        let (painter, targets) = (&mut *self.painter, self.targets);
        let open = |encoder: &mut wgpu::CommandEncoder, painter: &Painter, load, glow_load| {
            let mut pass =
                begin(encoder, &[(&onto.view, load), (&targets.glow.view, glow_load)][..1 + usize::from(bloom)]);
            painter.bind(&mut pass, &targets.nothing.bindings, &targets.surroundings);
            pass.set_vertex_buffer(0, painter.quads.0.slice(..));
            pass
        };
        let mut pass = open(&mut self.encoder, painter, load, clear([0.0; 4]));
        for batch in batches {
            match batch {
                Batch::Quads { page, shading, instances } => {
                    pass.set_pipeline(&painter.pipelines.get(&painter.gpu, Pass::Sprites { shading: *shading, bloom }));
                    pass.set_bind_group(1, &painter.atlas.pages[page.unwrap_or(0)].bindings, &[]);
                    pass.draw(0..4, instances.clone());
                    painter.stats.draw_calls += 1;
                }
                Batch::Effect { path, runs } => {
                    let (assets, gpu, pipelines) = (&self.list.assets, &painter.gpu, &painter.pipelines);
                    let Some(effect) = painter.effects.get(path, bloom, assets, gpu, pipelines, self.reports) else {
                        continue;
                    };
                    // One that reads what is behind it has to see the one before.
                    let at_once = if effect.reads_behind { 1 } else { runs.len() };
                    for first in runs.clone().step_by(at_once) {
                        if effect.reads_behind {
                            drop(pass);
                            let (from, to) = (onto.view.texture(), targets.behind.view.texture());
                            self.encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
                            pass = open(&mut self.encoder, painter, LoadOp::Load, LoadOp::Load);
                        }
                        pass.set_pipeline(&effect.pipeline);
                        pass.draw(0..4, first..first + at_once as u32);
                        painter.stats.draw_calls += 1;
                    }
                }
            }
        }
    }

    /// Shrinks the glow level by level, then mixes each level into the one above.
    fn bloom(&mut self) {
        let levels = &self.targets.bloom;
        for (from, to) in [&self.targets.glow].into_iter().chain(levels).zip(levels) {
            self.whole(Pass::Shrink, &from.bindings, to, clear([0.0; 4]));
        }
        for pair in levels.windows(2).rev() {
            self.whole(Pass::Grow, &pair[1].bindings, &pair[0], LoadOp::Load);
        }
    }

    fn whole(&mut self, pass: Pass, from: &wgpu::BindGroup, onto: &Target, load: LoadOp<wgpu::Color>) {
        self.begin(pass, from, onto, load).draw(0..4, 0..1);
    }

    /// A render pass for one draw call.
    fn begin(
        &mut self,
        kind: Pass,
        from: &wgpu::BindGroup,
        onto: &Target,
        load: LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'static> {
        let mut pass = begin(&mut self.encoder, &[(&onto.view, load)]);
        pass.set_pipeline(&self.painter.pipelines.get(&self.painter.gpu, kind));
        self.painter.bind(&mut pass, from, &self.targets.nothing.bindings);
        self.painter.stats.draw_calls += 1;
        pass
    }
}

pub fn begin(
    encoder: &mut wgpu::CommandEncoder,
    onto: &[(&wgpu::TextureView, LoadOp<wgpu::Color>)],
) -> wgpu::RenderPass<'static> {
    let attach = |&(view, load)| {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
    };
    let color_attachments = &onto.iter().map(attach).collect::<Vec<_>>();
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() }).forget_lifetime()
}

fn clear(color: [f32; 4]) -> LoadOp<wgpu::Color> {
    let [r, g, b, a] = color.map(f64::from);
    LoadOp::Clear(wgpu::Color { r, g, b, a })
}

fn numbers(list: &DrawList, scale: u32, quality: Quality) -> Numbers {
    let (look, corner) = (&list.look, list.visible(&Layer::world()).min);
    let ([red, green, blue], sweep) = (batches::matrix(look.grade), look.cover_direction.normalized());
    let shadow_steps = if quality == Quality::High { 20.0 } else { 10.0 };
    [
        [list.view.x, list.view.y, scale as f32, list.secs],
        [corner.x, corner.y, SHADOW_REACH_PX, shadow_steps],
        floats(look.ambient),
        red,
        green,
        blue,
        floats(look.cover_color),
        [sweep.x, sweep.y, look.cover, 0.0],
        [look.bloom, look.vignette, 0.0, 0.0],
    ]
}

fn light_data(light: &Light) -> [[f32; 3]; 3] {
    let ([r, g, b, a], (sin, cos)) = (floats(light.color), light.direction.sin_cos());
    let edge = if light.spread >= std::f32::consts::TAU { -2.0 } else { (light.spread / 2.0).cos() };
    [
        [light.position.x, light.position.y, light.radius],
        [r, g, b].map(|part| part * a * light.intensity),
        [cos, sin, edge],
    ]
}
