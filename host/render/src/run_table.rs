//! The runs of a pass as a texture, which `run_from_table` of `common.wgsl` reads.

use crate::{Gpu, instances::RunData};
use bytemuck::Zeroable;
use hotsplice_frame::MAX_RUNS;

const RUNS_PER_ROW: usize = 32;
const ROW_BYTES: u32 = (RUNS_PER_ROW * size_of::<RunData>()) as u32;
const WIDTH: u32 = ROW_BYTES / size_of::<[f32; 4]>() as u32;

pub struct RunTable {
    pub view: wgpu::TextureView,
    /// The runs that were written last, padded to whole rows.
    rows: Vec<RunData>,
}

impl RunTable {
    pub fn new(gpu: &Gpu) -> RunTable {
        let size = [WIDTH, MAX_RUNS.div_ceil(RUNS_PER_ROW) as u32];
        let view = gpu.new_texture(size, 1, wgpu::TextureFormat::Rgba32Float, wgpu::TextureUsages::empty());
        RunTable { view, rows: Vec::new() }
    }

    pub fn fill(&mut self, gpu: &Gpu, runs: &[RunData]) {
        let height = runs.len().div_ceil(RUNS_PER_ROW);
        runs.clone_into(&mut self.rows);
        self.rows.resize(height * RUNS_PER_ROW, RunData::zeroed());
        gpu.queue.write_texture(
            self.view.texture().as_image_copy(),
            bytemuck::cast_slice(&self.rows),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(ROW_BYTES), rows_per_image: None },
            wgpu::Extent3d { width: WIDTH, height: height as u32, depth_or_array_layers: 1 },
        );
    }
}
