//! The named values and textures that an effect declares in bind group 3, and what a call gives it for them.

use crate::pipelines::{EFFECT_TEXTURES, EFFECT_VALUES_BYTES, Pipelines};
use crate::silhouette::Silhouette;
use crate::{Gpu, Reports};
use hotsplice_api::{EffectValue, ImageId};
use hotsplice_assets::Assets;
use hotsplice_frame::EffectCall;
use hotsplice_report::suggestion;
use std::collections::BTreeMap;
use wgpu::naga::{self, AddressSpace, ImageClass, ImageDimension, Scalar, ScalarKind, TypeInner};
use wgpu::util::DeviceExt;

const GROUP: u32 = 3;
/// A texture that no effect has used for this many frames is freed.
const IDLE_FRAMES: u64 = 1200;

#[derive(Clone, Default)]
pub struct Inputs(BTreeMap<String, Input>);

#[derive(Clone, Copy)]
enum Input {
    /// So many `f32`s at a byte of the uniform struct.
    Numbers {
        offset: usize,
        count: usize,
    },
    Texture {
        binding: usize,
    },
}

fn type_name(numbers: usize) -> &'static str {
    ["a texture", "an f32", "a vec2f", "a vec3f", "a vec4f"][numbers]
}

impl Inputs {
    /// An error has the place of the declaration that is wrong.
    pub fn declared_in(module: &naga::Module) -> Result<Inputs, (naga::Span, String)> {
        let mut inputs = BTreeMap::new();
        for (handle, global) in module.global_variables.iter() {
            let Some(binding) = global.binding.filter(|it| it.group >= GROUP) else { continue };
            let (name, at) = (global.name.clone().unwrap_or_default(), module.global_variables.get_span(handle));
            let texture = ImageClass::Sampled { kind: ScalarKind::Float, multi: false };
            match (binding.group, binding.binding as usize, &module.types[global.ty].inner) {
                (GROUP, 0, TypeInner::Struct { members, span })
                    if global.space == AddressSpace::Uniform && *span as usize <= EFFECT_VALUES_BYTES =>
                {
                    for member in members {
                        let name = member.name.clone().unwrap_or_default();
                        let count = match module.types[member.ty].inner {
                            TypeInner::Scalar(Scalar::F32) => 1,
                            TypeInner::Vector { size, scalar: Scalar::F32 } => size as usize,
                            _ => return Err((at, format!("the value `{name}` must be an f32, vec2f, vec3f or vec4f"))),
                        };
                        inputs.insert(name, Input::Numbers { offset: member.offset as usize, count });
                    }
                }
                (
                    GROUP,
                    binding @ 1..=EFFECT_TEXTURES,
                    &TypeInner::Image { dim: ImageDimension::D2, arrayed: false, class },
                ) if class == texture => {
                    inputs.insert(name, Input::Texture { binding });
                }
                _ => {
                    let rule = format!(
                        "in `@group({GROUP})`, binding 0 is a uniform struct of up to {EFFECT_VALUES_BYTES} bytes, and \
                         bindings 1 to {EFFECT_TEXTURES} are each a `texture_2d<f32>`"
                    );
                    return Err((at, format!("`{name}` cannot be set by a game; {rule}")));
                }
            }
        }
        Ok(Inputs(inputs))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Group 3 for one call, if the effect has one. What the call leaves out is zero, and is reported.
    pub fn bind(
        &self,
        call: &EffectCall,
        textures: &BTreeMap<ImageId, wgpu::TextureView>,
        empty: &wgpu::TextureView,
        gpu: &Gpu,
        pipelines: &Pipelines,
        reports: &mut Reports,
    ) -> Option<wgpu::BindGroup> {
        let (mut bytes, mut views, path) = ([0; EFFECT_VALUES_BYTES], [empty; EFFECT_TEXTURES], &call.path);
        for (name, value) in &call.named {
            let numbers = EffectCall::numbers(value);
            match (self.0.get(name), value) {
                (Some(&Input::Numbers { offset, count }), _) if count == numbers.len() => {
                    bytes[offset..][..4 * count].copy_from_slice(bytemuck::cast_slice(numbers));
                }
                (Some(&Input::Texture { binding }), EffectValue::Texture(frame)) => {
                    views[binding - 1] = textures.get(&frame.image).unwrap_or(empty);
                }
                (Some(input), _) => {
                    let wanted = type_name(if let Input::Numbers { count, .. } = input { *count } else { 0 });
                    reports.once(&format!(
                        "{path}: `{name}` is {wanted}, but the game gives {}",
                        type_name(numbers.len())
                    ));
                }
                (None, _) => reports.once_for(&format!("{path}\0{name}"), || {
                    format!(
                        "{path}: it declares no value or texture `{name}`{}",
                        suggestion(name, self.0.keys().map(String::as_str))
                    )
                }),
            }
        }
        for name in self.0.keys().filter(|name| !call.named.iter().any(|(given, _)| given == *name)) {
            reports.once(&format!("{path}: the game gives it no `{name}`, which is therefore zero"));
        }
        (!self.is_empty()).then(|| {
            let values =
                wgpu::util::BufferInitDescriptor { label: None, contents: &bytes, usage: wgpu::BufferUsages::UNIFORM };
            pipelines.bind_effect_inputs(gpu, &gpu.device.create_buffer_init(&values), views)
        })
    }
}

/// The images that effects use. Each has a texture of its own, so that it can repeat.
#[derive(Default)]
pub struct Textures {
    /// Each with its revision, and the frame in which it was last used.
    uploaded: BTreeMap<ImageId, (u64, u64, Option<wgpu::TextureView>)>,
    frame: u64,
}

impl Textures {
    pub fn begin_frame(&mut self) {
        self.frame += 1;
        self.uploaded.retain(|_, (_, used, _)| *used + IDLE_FRAMES >= self.frame);
    }

    /// The textures that a call names: images, or the `pictures` of earlier passes.
    pub fn of_call(
        &mut self,
        call: &EffectCall,
        assets: &Assets,
        pictures: BTreeMap<ImageId, &wgpu::TextureView>,
        gpu: &Gpu,
        reports: &mut Reports,
    ) -> BTreeMap<ImageId, wgpu::TextureView> {
        let ids = call
            .named
            .iter()
            .filter_map(|(_, it)| if let EffectValue::Texture(it) = it { Some(it.image) } else { None });
        let mut find =
            |id| pictures.get(&id).map(|&view| view.clone()).or_else(|| self.of_image(id, assets, gpu, reports));
        ids.filter_map(|id| Some((id, find(id)?))).collect()
    }

    fn of_image(
        &mut self,
        id: ImageId,
        assets: &Assets,
        gpu: &Gpu,
        reports: &mut Reports,
    ) -> Option<wgpu::TextureView> {
        let image = assets.image(id)?;
        let known = self.uploaded.remove(&id).filter(|(revision, ..)| *revision == image.revision);
        let view = known.map(|(.., view)| view).unwrap_or_else(|| {
            let decoded = gpu.check_size(image).and_then(|()| image.pixels());
            let (mut pixels, _) = decoded.map_err(|problem| reports.once(&problem)).ok()?;
            Silhouette::premultiplying(&mut pixels, None);
            let view = gpu.mipmapped(image.size, 1);
            gpu.write(&view, 0, [0; 2], &pixels);
            Some(view)
        });
        self.uploaded.insert(id, (image.revision, self.frame, view.clone()));
        view
    }
}
