//! The bind group layouts that all passes share, and each pass's pipeline, made when it is first needed.

use crate::{Gpu, batches::Shading};
use std::collections::HashMap;
use wgpu::{BlendState, VertexAttribute, vertex_attr_array};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const COMMON: &str = include_str!("shaders/common.wgsl");

const QUAD: [VertexAttribute; 4] = vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Uint16x4, 3 => Uint32x4];
const POINT: [VertexAttribute; 1] = vertex_attr_array![0 => Float32x2];
const LIGHT: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];

const ADD: BlendState = {
    let one = wgpu::BlendFactor::One;
    let add = wgpu::BlendComponent { src_factor: one, dst_factor: one, operation: wgpu::BlendOperation::Add };
    BlendState { color: add, alpha: add }
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pass {
    /// With `bloom`, it also writes the glow target.
    Sprites {
        shading: Shading,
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
    /// Group 0: the frame's numbers, its runs, and a linear sampler.
    pub frame: wgpu::BindGroupLayout,
    /// Groups 1 and 2: three textures each.
    textures: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    module: wgpu::ShaderModule,
    made: HashMap<Pass, wgpu::RenderPipeline>,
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
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Pipelines {
        let group = |types: [wgpu::BindingType; 3]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries = [0, 1, 2].map(|n| wgpu::BindGroupLayoutEntry {
                binding: n,
                visibility,
                ty: types[n as usize],
                count: None,
            });
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let buffer = |ty| wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let frame = group([
            buffer(wgpu::BufferBindingType::Uniform),
            buffer(wgpu::BufferBindingType::Storage { read_only: true }),
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ]);
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let textures = group([texture; 3]);
        let bind_group_layouts = &[Some(&frame), Some(&textures), Some(&textures)];
        let layout = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts, immediate_size: 0 };
        let layout = gpu.device.create_pipeline_layout(&layout);
        let sources = [
            include_str!("shaders/sprite.wgsl"),
            include_str!("shaders/light.wgsl"),
            include_str!("shaders/post.wgsl"),
        ];
        Pipelines {
            frame,
            textures,
            layout,
            module: compile(gpu, COMMON.to_owned() + &sources.concat()),
            made: HashMap::new(),
        }
    }

    pub fn bind_textures(&self, gpu: &Gpu, views: [&wgpu::TextureView; 3]) -> wgpu::BindGroup {
        gpu.bind(&self.textures, &views.map(wgpu::BindingResource::TextureView))
    }

    pub fn get(&mut self, gpu: &Gpu, pass: Pass) -> wgpu::RenderPipeline {
        if !self.made.contains_key(&pass) {
            self.made.insert(pass, self.make(gpu, pass));
        }
        self.made[&pass].clone()
    }

    pub fn offer(&mut self, pass: Pass, pipeline: wgpu::RenderPipeline) {
        self.made.entry(pass).or_insert(pipeline);
    }

    fn make(&self, gpu: &Gpu, pass: Pass) -> wgpu::RenderPipeline {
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
        };
        let switches = match pass {
            Pass::Sprites { shading, .. } => vec![("SHADING", f64::from(shading as u8))],
            Pass::Finish { bloom, cover } => vec![("BLOOM", f64::from(bloom)), ("COVER", f64::from(cover))],
            _ => Vec::new(),
        };
        let recipe = match pass {
            Pass::Sprites { bloom, .. } => Recipe {
                entries: ["sprite_vertex", if bloom { "sprite_with_glow" } else { "sprite_alone" }],
                constants: &switches,
                vertices: buffer(each_instance, &QUAD),
                blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                formats: if bloom { &[FORMAT; 2] } else { &[FORMAT] },
                ..whole("")
            },
            Pass::Occluders => Recipe {
                entries: ["occluder_vertex", "occluder_fragment"],
                vertices: buffer(each_vertex, &POINT),
                topology: wgpu::PrimitiveTopology::TriangleList,
                ..whole("")
            },
            Pass::Lights => Recipe {
                entries: ["light_vertex", "light_fragment"],
                vertices: buffer(each_instance, &LIGHT),
                blend: Some(ADD),
                ..whole("")
            },
            Pass::Shrink => whole("shrink"),
            Pass::Grow => Recipe { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..whole("grow") },
            Pass::Finish { .. } => Recipe { constants: &switches, ..whole("finish") },
            Pass::Present { ref format, exact } => Recipe {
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
            layout: Some(&self.layout),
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

pub fn compile(gpu: &Gpu, source: String) -> wgpu::ShaderModule {
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}
