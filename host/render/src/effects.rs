//! WGSL effects that a game supplies. A broken one costs only itself.

use crate::effect_inputs::{Inputs, Textures};
use crate::pipelines::{self, COMMON, FORMAT, Pipelines, Recipe};
use crate::{Gpu, Reports};
use hotsplice_assets::Assets;
use hotsplice_files::text_file::TextFile;
use std::{collections::HashMap, sync::Arc};
use wgpu::naga;

const FRAME: &str = include_str!("shaders/effect.wgsl");

#[derive(Clone)]
pub struct Effect {
    pub pipeline: wgpu::RenderPipeline,
    /// Whether it reads what has been drawn, and so needs a copy of that.
    pub reads_behind: bool,
    pub inputs: Arc<Inputs>,
}

#[derive(Default)]
pub struct Effects {
    /// By path and by whether it also writes the glow target: the revision that was compiled, and the result.
    compiled: HashMap<(String, bool), (u64, Option<Effect>)>,
    pub textures: Textures,
}

/// The game's text comes first, so that its line numbers hold.
fn whole_source(text: &str) -> String {
    format!("{text}\n{COMMON}{FRAME}")
}

/// A [`Validator`](hotsplice_assets::Validator) for `.wgsl` files.
pub fn check_shader(path: &str, bytes: &[u8]) -> Result<(), String> {
    if hotsplice_assets::files::extension(path) != "wgsl" {
        return Ok(());
    }
    inspect(path, &TextFile::new(bytes).text).map(drop)
}

/// What a good effect declares, and whether it reads what is behind it.
fn inspect(path: &str, text: &str) -> Result<(Inputs, bool), String> {
    let source = whole_source(text);
    let fault = |at: Option<naga::SourceLocation>, cause: String| match at
        .filter(|at| at.length > 0)
        .map(|at| at.line_number as usize)
    {
        None => format!("{path}: {cause}"),
        Some(line) if line <= text.lines().count() => format!("{path}:{line}: {cause}"),
        _ => {
            format!("{path}:{}: {cause}; it must define `fn effect(at: Effect) -> vec4f`", text.lines().count().max(1))
        }
    };
    let module = naga::front::wgsl::parse_str(&source)
        .map_err(|error| fault(error.location(&source), error.message().into()))?;
    let mut validator =
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::default());
    let uses = validator.validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| cause.source());
        let innermost = error.spans().last().map(|(span, _)| span.location(&source));
        fault(innermost, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    })?;
    let inputs = Inputs::declared_in(&module).map_err(|(at, cause)| fault(Some(at.location(&source)), cause))?;
    let mut copies = module.global_variables.iter().filter(|(_, it)| it.name.as_deref() == Some("behind_texture"));
    let is_used = |global: naga::Handle<naga::GlobalVariable>| {
        (0..module.entry_points.len()).any(|entry| !uses.get_entry_point(entry)[global].is_empty())
    };
    Ok((inputs, copies.any(|(global, _)| is_used(global))))
}

impl Effects {
    pub fn begin_frame(&mut self) {
        self.textures.begin_frame();
    }

    pub fn ready(&self) -> usize {
        self.compiled.values().filter(|(_, effect)| effect.is_some()).count()
    }

    pub fn offer(&mut self, path: String, bloom: bool, revision: u64, effect: Effect) {
        self.compiled.entry((path, bloom)).or_insert((revision, Some(effect)));
    }

    pub fn get(
        &mut self,
        path: &str,
        bloom: bool,
        assets: &Assets,
        gpu: &Gpu,
        pipelines: &Pipelines,
        reports: &mut Reports,
    ) -> Option<Effect> {
        let (key, revision) = ((path.to_owned(), bloom), assets.revision(path));
        if self.compiled.get(&key).is_none_or(|(compiled, _)| *compiled != revision) {
            let effect = compile(path, bloom, assets, gpu, pipelines).map_err(|problem| reports.once(&problem)).ok();
            self.compiled.insert(key.clone(), (revision, effect));
        }
        self.compiled[&key].1.clone()
    }
}

pub fn compile(path: &str, bloom: bool, assets: &Assets, gpu: &Gpu, pipelines: &Pipelines) -> Result<Effect, String> {
    let file = assets.file(path).filter(|_| path.to_lowercase().ends_with(".wgsl"));
    let bytes = &file.ok_or_else(|| assets.absence(path, "a WGSL effect"))?.bytes;
    let text = TextFile::new(bytes).text;
    let (inputs, reads_behind) = inspect(path, &text)?;
    let pipeline = gpu.checked(|| {
        let recipe = Recipe {
            module: &pipelines::compile(gpu, whole_source(&text)),
            entries: ["effect_vertex", if bloom { "effect_with_glow" } else { "effect_alone" }],
            constants: &[],
            vertices: None,
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            formats: if bloom { &[FORMAT; 2] } else { &[FORMAT] },
            has_effect_inputs: !inputs.is_empty(),
        };
        pipelines.cook(gpu, recipe)
    });
    let pipeline = pipeline.map_err(|error| format!("{path}: {error}"))?;
    Ok(Effect { pipeline, reads_behind, inputs: Arc::new(inputs) })
}
