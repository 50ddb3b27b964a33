//! Compiles pipelines on a thread of its own before they are needed, so that no room waits for its shaders.

use crate::batches::{Shading, Technique};
use crate::effects::{self, Effect};
use crate::pipelines::{Pipelines, Stage};
use crate::{Gpu, Quality};
use hotsplice_assets::{Assets, files};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

pub enum Ready {
    Stage(Stage, wgpu::RenderPipeline),
    Effect { path: String, bloom: bool, revision: u64, effect: Effect },
}

pub struct WarmUp {
    // Fields drop in order: the thread stops once nothing receives.
    pub ready: Receiver<Ready>,
    _thread: Joined,
}

/// A process that ends while a driver is compiling may crash.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

impl WarmUp {
    /// An effect that does not compile is passed over. It is reported when it is drawn.
    pub fn start(gpu: Gpu, mut pipelines: Pipelines, assets: Arc<Assets>, quality: Quality, is_smooth: bool) -> WarmUp {
        let ((tell, ready), bloom) = (mpsc::channel(), quality == Quality::High);
        let work = move || {
            for stage in stages(bloom, is_smooth) {
                tell.send(Ready::Stage(stage, pipelines.get(&gpu, stage))).ok()?;
            }
            for path in assets.files().keys().filter(|path| files::extension(path) == "wgsl") {
                let Ok(effect) = effects::compile(path, bloom, &assets, &gpu, &pipelines) else { continue };
                tell.send(Ready::Effect { path: path.clone(), bloom, revision: assets.revision(path), effect }).ok()?;
            }
            Some(())
        };
        WarmUp { ready, _thread: Joined(thread::Builder::new().spawn(move || _ = { work }()).ok()) }
    }
}

fn stages(with_bloom: bool, is_smooth: bool) -> Vec<Stage> {
    let technique = Technique { is_smooth, ..Technique::default() };
    let mut all = vec![Stage::Occluders, Stage::Lights];
    for bloom in [false, true].into_iter().filter(|&bloom| with_bloom || !bloom) {
        let shadings = [Shading::Plain, Shading::Lit, Shading::Graded, Shading::Painted];
        all.extend(shadings.map(|shading| Stage::Shapes { shading, technique, bloom }));
        all.extend([false, true].map(|cover| Stage::Finish { bloom, cover }));
        all.extend([Stage::Shrink, Stage::Grow].into_iter().filter(|_| bloom));
    }
    all
}
