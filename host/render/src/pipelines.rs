//! The bind group layouts that all stages share, and each stage's pipeline, made when it is first needed.

use crate::Gpu;
use crate::batches::{Shading, Technique};
use hotsplice_api::BlendMode;
use std::collections::HashMap;
use wgpu::{BlendFactor, BlendState, VertexAttribute, vertex_attr_array};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const COMMON: &str = include_str!("shaders/common.wgsl");
/// The most that an effect's own bind group holds.
pub const EFFECT_VALUES_BYTES: usize = 1024;
pub const EFFECT_TEXTURES: usize = 4;

const QUAD: [VertexAttribute; 4] = vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Uint16x4, 3 => Uint32x4];
const CORNER: [VertexAttribute; 5] =
    vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Uint16x4, 3 => Uint32x4, 4 => Unorm8x4];
const POINT: [VertexAttribute; 1] = vertex_attr_array![0 => Float32x2];
const LIGHT: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];

const ADD: BlendState = {
    let one = wgpu::BlendFactor::One;
    let add = wgpu::BlendComponent { src_factor: one, dst_factor: one, operation: wgpu::BlendOperation::Add };
    BlendState { color: add, alpha: add }
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    /// With `bloom`, it also writes the glow target.
    Shapes {
        shading: Shading,
        technique: Technique,
        bloom: bool,
    },
    Occluders,
    Lights,
    Shrink,
    Grow,
    Finish {
        bloom: bool,
        cover: bool,
    },
    /// With `exact`, the window is a whole multiple of the picture.
    Present {
        format: wgpu::TextureFormat,
        exact: bool,
    },
}

#[derive(Clone)]
pub struct Pipelines {
    /// Group 0: the frame's numbers, its runs, and three samplers.
    frame: wgpu::BindGroupLayout,
    /// Groups 1 and 2: three textures each.
    textures: wgpu::BindGroupLayout,
    /// Group 3: the values and textures that an effect declares.
    effect_inputs: wgpu::BindGroupLayout,
    /// Without group 3, and with it.
    layouts: [wgpu::PipelineLayout; 2],
    module: wgpu::ShaderModule,
    made: HashMap<Stage, wgpu::RenderPipeline>,
}

/// What differs between pipelines.
pub struct Recipe<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub entries: [&'a str; 2],
    pub constants: &'a [(&'a str, f64)],
    pub vertices: Option<wgpu::VertexBufferLayout<'a>>,
    pub topology: wgpu::PrimitiveTopology,
    pub blend: Option<BlendState>,
    pub formats: &'a [wgpu::TextureFormat],
    pub has_effect_inputs: bool,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Pipelines {
        let group = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let buffer = |ty| wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let (uniform, sampler) =
            (buffer(wgpu::BufferBindingType::Uniform), wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering));
        let [table, texture] = [false, true].map(|filterable| wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        });
        let frame = group(&[uniform, table, sampler, sampler, sampler]);
        let (textures, effect_inputs) =
            (group(&[texture; 3]), group(&[&[uniform][..], &[texture; EFFECT_TEXTURES]].concat()));
        let groups = [Some(&frame), Some(&textures), Some(&textures), Some(&effect_inputs)];
        let layouts = [&groups[..3], &groups].map(|bind_group_layouts| {
            gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label: None,
                bind_group_layouts,
                immediate_size: 0,
            })
        });
        let sources = [
            include_str!("shaders/sprite.wgsl"),
            include_str!("shaders/light.wgsl"),
            include_str!("shaders/post.wgsl"),
        ];
        Pipelines {
            frame,
            textures,
            effect_inputs,
            layouts,
            module: compile(gpu, COMMON.to_owned() + &sources.concat()),
            made: HashMap::new(),
        }
    }

    pub fn bind_frame(&self, gpu: &Gpu, numbers: &wgpu::Buffer, runs: &wgpu::TextureView) -> wgpu::BindGroup {
        let (mag_filter, min_filter, repeat) =
            (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear, wgpu::AddressMode::Repeat);
        let linear = wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() };
        let mipmapped = wgpu::SamplerDescriptor { mipmap_filter: wgpu::MipmapFilterMode::Linear, ..linear.clone() };
        let repeating = wgpu::SamplerDescriptor { address_mode_u: repeat, address_mode_v: repeat, ..linear.clone() };
        let samplers = [linear, mipmapped, repeating].map(|sampler| gpu.device.create_sampler(&sampler));
        let data = [numbers.as_entire_binding(), wgpu::BindingResource::TextureView(runs)];
        gpu.bind(&self.frame, &[&data[..], &samplers.each_ref().map(wgpu::BindingResource::Sampler)].concat())
    }

    pub fn bind_effect_inputs(
        &self,
        gpu: &Gpu,
        values: &wgpu::Buffer,
        textures: [&wgpu::TextureView; EFFECT_TEXTURES],
    ) -> wgpu::BindGroup {
        let textures = textures.map(wgpu::BindingResource::TextureView);
        gpu.bind(&self.effect_inputs, &[&[values.as_entire_binding()][..], &textures].concat())
    }

    pub fn bind_textures(&self, gpu: &Gpu, views: [&wgpu::TextureView; 3]) -> wgpu::BindGroup {
        gpu.bind(&self.textures, &views.map(wgpu::BindingResource::TextureView))
    }

    pub fn get(&mut self, gpu: &Gpu, stage: Stage) -> wgpu::RenderPipeline {
        if !self.made.contains_key(&stage) {
            self.made.insert(stage, self.make(gpu, stage));
        }
        self.made[&stage].clone()
    }

    pub fn offer(&mut self, stage: Stage, pipeline: wgpu::RenderPipeline) {
        self.made.entry(stage).or_insert(pipeline);
    }

    fn make(&self, gpu: &Gpu, stage: Stage) -> wgpu::RenderPipeline {
        let buffer = |step_mode, attributes: &'static [VertexAttribute]| {
            let array_stride = attributes.iter().map(|attribute| attribute.format.size()).sum();
            Some(wgpu::VertexBufferLayout { array_stride, step_mode, attributes })
        };
        let (each_instance, each_vertex) = (wgpu::VertexStepMode::Instance, wgpu::VertexStepMode::Vertex);
        let whole = |fragment| Recipe {
            module: &self.module,
            entries: ["whole_vertex", fragment],
            constants: &[],
            vertices: None,
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend: None,
            formats: &[FORMAT],
            has_effect_inputs: false,
        };
        let switches = match stage {
            Stage::Shapes { shading, technique, .. } => vec![
                ("SHADING", f64::from(shading as u8)),
                ("SMOOTH", f64::from(technique.is_smooth)),
                ("MIPMAPS", f64::from(!technique.lacks_mipmaps)),
                ("MULTIPLY", f64::from(technique.blend == BlendMode::Multiply)),
            ],
            Stage::Finish { bloom, cover } => vec![("BLOOM", f64::from(bloom)), ("COVER", f64::from(cover))],
            _ => Vec::new(),
        };
        let recipe = match stage {
            Stage::Shapes { technique, bloom, .. } => {
                let sprites = Recipe {
                    entries: ["sprite_vertex", if bloom { "sprite_with_glow" } else { "sprite_alone" }],
                    constants: &switches,
                    vertices: buffer(each_instance, &QUAD),
                    blend: Some(blend_state(technique.blend)),
                    formats: if bloom { &[FORMAT; 2] } else { &[FORMAT] },
                    ..whole("")
                };
                let entries = ["mesh_vertex", if bloom { "mesh_with_glow" } else { "mesh_alone" }];
                let (vertices, topology) = (buffer(each_vertex, &CORNER), wgpu::PrimitiveTopology::TriangleList);
                if technique.is_mesh { Recipe { entries, vertices, topology, ..sprites } } else { sprites }
            }
            Stage::Occluders => Recipe {
                entries: ["occluder_vertex", "occluder_fragment"],
                vertices: buffer(each_vertex, &POINT),
                topology: wgpu::PrimitiveTopology::TriangleList,
                ..whole("")
            },
            Stage::Lights => Recipe {
                entries: ["light_vertex", "light_fragment"],
                vertices: buffer(each_instance, &LIGHT),
                blend: Some(ADD),
                ..whole("")
            },
            Stage::Shrink => whole("shrink"),
            Stage::Grow => Recipe { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..whole("grow") },
            Stage::Finish { .. } => Recipe { constants: &switches, ..whole("finish") },
            Stage::Present { ref format, exact } => Recipe {
                formats: std::slice::from_ref(format),
                ..whole(if exact { "present_whole" } else { "present" })
            },
        };
        self.cook(gpu, recipe)
    }

    pub fn cook(&self, gpu: &Gpu, recipe: Recipe) -> wgpu::RenderPipeline {
        let (module, blend, [vertex, fragment]) = (recipe.module, recipe.blend, recipe.entries.map(Some));
        let options = || wgpu::PipelineCompilationOptions { constants: recipe.constants, ..Default::default() };
        let target = |&format| Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL });
        let targets = &recipe.formats.iter().map(target).collect::<Vec<_>>();
        let buffers = &recipe.vertices.clone().into_iter().map(Some).collect::<Vec<_>>();
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: fragment,
            layout: Some(&self.layouts[usize::from(recipe.has_effect_inputs)]),
            vertex: wgpu::VertexState { module, entry_point: vertex, compilation_options: options(), buffers },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: fragment,
                compilation_options: options(),
                targets,
            }),
            primitive: wgpu::PrimitiveState { topology: recipe.topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// For colours with premultiplied alpha.
fn blend_state(mode: BlendMode) -> BlendState {
    let mix =
        |src_factor, dst_factor| wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    match mode {
        BlendMode::Multiply => BlendState {
            color: mix(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
            alpha: mix(BlendFactor::Zero, BlendFactor::One),
        },
        BlendMode::Screen => {
            BlendState { color: mix(BlendFactor::One, BlendFactor::OneMinusSrc), alpha: wgpu::BlendComponent::OVER }
        }
        _ => BlendState::PREMULTIPLIED_ALPHA_BLENDING,
    }
}

pub fn compile(gpu: &Gpu, source: String) -> wgpu::ShaderModule {
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}
