//! The stages of one pass, in order: shadows, light, the world, bloom, the finish, the interface.

use crate::batches::{Batch, Batches, Shapes, Texture};
use crate::colors::floats;
use crate::painter::Painter;
use crate::pipelines::Stage;
use crate::targets::{Target, Targets};
use crate::{Quality, Reports};
use hotsplice_api::{Grade, Light, Rect};
use hotsplice_frame::{DrawList, Pass};
use wgpu::LoadOp;

/// One pass that is being recorded.
pub struct Stages<'a> {
    pub painter: &'a mut Painter,
    pub list: &'a DrawList,
    pub pass: &'a Pass,
    pub targets: &'a Targets,
    /// Those of the passes before this one.
    pub earlier: &'a [Targets],
    pub encoder: wgpu::CommandEncoder,
    pub reports: &'a mut Reports,
}

impl Stages<'_> {
    pub fn record(mut self, batches: &Batches) -> wgpu::CommandBuffer {
        let (look, targets) = (&self.pass.look, self.targets);
        let (bloom, cover) = (targets.quality == Quality::High && look.bloom > 0.0, look.cover > 0.0);
        let has_finish =
            bloom || cover || look.vignette != 0.0 || look.grade != Grade::default() || !self.pass.lights.is_empty();
        self.light();
        let [r, g, b, a] = floats(look.sky);
        let scene = if has_finish { &targets.scene } else { &targets.finished };
        self.batches(&batches.world, scene, bloom, clear([r * a, g * a, b * a, a]));
        if bloom {
            self.bloom();
        }
        if has_finish {
            self.whole(Stage::Finish { bloom, cover }, &targets.to_finish, &targets.finished, clear([0.0; 4]));
        }
        self.batches(&batches.screen, &targets.finished, false, LoadOp::Load);
        self.encoder.finish()
    }

    /// The light target holds half the light, so that it can go up to twice white.
    fn light(&mut self) {
        let (drawn, targets, [r, g, b, _]) = (self.pass, self.targets, floats(self.pass.look.ambient));
        let ambient = clear([r / 2.0, g / 2.0, b / 2.0, 1.0]);
        if drawn.lights.is_empty() {
            return drop(begin(&mut self.encoder, &[(&targets.light.view, ambient)]));
        }
        let painter = &mut *self.painter;
        painter
            .occluders
            .fill(&painter.gpu, &drawn.occluders.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>());
        painter.lights.fill(&painter.gpu, &drawn.lights.iter().map(light_data).collect::<Vec<_>>());

        let mut pass = self.begin(Stage::Occluders, &targets.nothing.bindings, &targets.occluders, clear([0.0; 4]));
        pass.set_vertex_buffer(0, self.painter.occluders.0.slice(..));
        pass.draw(0..drawn.occluders.len() as u32, 0..1);
        drop(pass);
        let mut pass = self.begin(Stage::Lights, &targets.occluders.bindings, &targets.light, ambient);
        pass.set_vertex_buffer(0, self.painter.lights.0.slice(..));
        pass.draw(0..4, 0..drawn.lights.len() as u32);
    }

    fn batches(&mut self, batches: &[Batch], onto: &Target, bloom: bool, load: LoadOp<wgpu::Color>) {
        let (painter, targets) = (&mut *self.painter, self.targets);
        let open = |encoder: &mut wgpu::CommandEncoder, painter: &Painter, load, glow_load| {
            let mut pass =
                begin(encoder, &[(&onto.view, load), (&targets.glow.view, glow_load)][..1 + usize::from(bloom)]);
            painter.bind(&mut pass, &targets.nothing.bindings, &targets.surroundings);
            pass
        };
        let clip_to = |pass: &mut wgpu::RenderPass, clip: Option<Rect>| {
            let [x, y, width, height] = targets.resolution.pixels_of(clip);
            pass.set_scissor_rect(x, y, width, height);
        };
        let mut pass = open(&mut self.encoder, painter, load, clear([0.0; 4]));
        for batch in batches {
            match batch {
                &Batch::Shapes(Shapes { texture, shading, technique, clip, ref range }) => {
                    pass.set_pipeline(
                        &painter.pipelines.get(&painter.gpu, Stage::Shapes { shading, technique, bloom }),
                    );
                    let bindings = texture.and_then(|texture| match texture {
                        Texture::Page(page) => painter.atlas.bindings(page),
                        Texture::Pass(shown) => Some(&self.earlier[shown].finished.bindings),
                    });
                    pass.set_bind_group(1, bindings.unwrap_or(&targets.nothing.bindings), &[]);
                    clip_to(&mut pass, clip);
                    if technique.is_mesh {
                        pass.set_vertex_buffer(0, painter.meshes.0.slice(..));
                        pass.draw(range.clone(), 0..1);
                    } else {
                        pass.set_vertex_buffer(0, painter.quads.0.slice(..));
                        pass.draw(0..4, range.clone());
                    }
                    painter.stats.draw_calls += 1;
                }
                Batch::Effect { call, clip, runs } => {
                    let (assets, gpu, pipelines) = (&self.list.assets, &painter.gpu, &painter.pipelines);
                    let Some(effect) = painter.effects.get(&call.path, bloom, assets, gpu, pipelines, self.reports)
                    else {
                        continue;
                    };
                    let pictures =
                        self.list.passes.iter().zip(self.earlier).map(|(pass, it)| (pass.image, &it.finished.view));
                    let textures =
                        painter.effects.textures.of_call(call, assets, pictures.collect(), gpu, self.reports);
                    let inputs =
                        effect.inputs.bind(call, &textures, &targets.nothing.view, gpu, pipelines, self.reports);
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
                        inputs.iter().for_each(|inputs| pass.set_bind_group(3, inputs, &[]));
                        clip_to(&mut pass, *clip);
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
            self.whole(Stage::Shrink, &from.bindings, to, clear([0.0; 4]));
        }
        for pair in levels.windows(2).rev() {
            self.whole(Stage::Grow, &pair[1].bindings, &pair[0], LoadOp::Load);
        }
    }

    fn whole(&mut self, stage: Stage, from: &wgpu::BindGroup, onto: &Target, load: LoadOp<wgpu::Color>) {
        self.begin(stage, from, onto, load).draw(0..4, 0..1);
    }

    /// A render pass for one draw call.
    fn begin(
        &mut self,
        stage: Stage,
        from: &wgpu::BindGroup,
        onto: &Target,
        load: LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'static> {
        let mut pass = begin(&mut self.encoder, &[(&onto.view, load)]);
        pass.set_pipeline(&self.painter.pipelines.get(&self.painter.gpu, stage));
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

pub fn clear(color: [f32; 4]) -> LoadOp<wgpu::Color> {
    let [r, g, b, a] = color.map(f64::from);
    LoadOp::Clear(wgpu::Color { r, g, b, a })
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
