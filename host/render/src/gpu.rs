//! A device, whose errors do not end the process.

use anyhow::{Context, Result, anyhow};
use hotsplice_assets::Image;
use image::RgbaImage;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    lost: Arc<AtomicBool>,
    errors: Arc<Mutex<Vec<String>>>,
}

impl Gpu {
    pub(crate) async fn open(adapter: wgpu::Adapter) -> Result<Gpu> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor = wgpu::DeviceDescriptor { required_limits, memory_hints, ..Default::default() };
        let (device, queue) = (adapter.request_device(&descriptor).await)
            .with_context(|| format!("the graphics adapter {} cannot be used", adapter.get_info().name))?;
        let gpu = Gpu { adapter, device, queue, lost: Arc::default(), errors: Arc::default() };
        let (lost, errors) = (gpu.lost.clone(), gpu.errors.clone());
        gpu.device.set_device_lost_callback(move |_, _| lost.store(true, Ordering::Relaxed));
        gpu.device.on_uncaptured_error(Arc::new(move |error| {
            errors
                .lock()
                .into_iter()
                .filter(|all| all.len() < 16)
                .for_each(|mut all| all.push(format!("GPU: {error}")));
        }));
        Ok(gpu)
    }

    /// Whether the adapter is a software driver.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Waits until all that was submitted has been drawn.
    pub fn finish(&self) {
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    pub(crate) fn is_lost(&self) -> bool {
        _ = self.device.poll(wgpu::PollType::Poll);
        self.lost.load(Ordering::Relaxed)
    }

    /// Runs `work`, and gives the first error that it causes. A browser tells of errors only later, so there they
    /// come out of [`take_errors`](Self::take_errors).
    pub(crate) fn checked<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        if self.adapter.get_info().backend == wgpu::Backend::BrowserWebGpu {
            return Ok(work());
        }
        let kinds = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation];
        let scopes = kinds.map(|kind| self.device.push_error_scope(kind));
        let done = work();
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        errors.first().map_or(Ok(done), |error| Err(anyhow!("{error}")))
    }

    pub(crate) fn take_errors(&self) -> Vec<String> {
        self.errors.lock().map(|mut errors| std::mem::take(&mut *errors)).unwrap_or_default()
    }

    pub(crate) fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn check_size(&self, image: &Image) -> Result<(), String> {
        match self.longest_side() {
            limit if image.size.iter().all(|&side| side <= limit) => Ok(()),
            limit => Err(format!("{}: this GPU holds no image with a side over {limit} pixels", image.path)),
        }
    }

    /// Writes pixels into one mipmap level of a texture.
    pub(crate) fn write(&self, onto: &wgpu::TextureView, mip_level: u32, [x, y]: [u32; 2], pixels: &RgbaImage) {
        let (width, height) = pixels.dimensions();
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                mip_level,
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..onto.texture().as_image_copy()
            },
            pixels,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }

    pub(crate) fn texture(&self, size: [u32; 2], usage: wgpu::TextureUsages) -> wgpu::TextureView {
        self.new_texture(size, 1, crate::pipelines::FORMAT, usage)
    }

    /// A texture that is only written to and sampled.
    pub(crate) fn mipmapped(&self, size: [u32; 2], levels: u32) -> wgpu::TextureView {
        self.new_texture(size, levels, crate::pipelines::FORMAT, wgpu::TextureUsages::empty())
    }

    pub(crate) fn new_texture(
        &self,
        [width, height]: [u32; 2],
        mip_level_count: u32,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    pub(crate) fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entry = |(resource, binding)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = resources.iter().cloned().zip(0..).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

/// A vertex buffer that is filled anew in each frame, and grows as needed.
pub(crate) struct Stream(pub wgpu::Buffer);

impl Stream {
    pub fn new(gpu: &Gpu) -> Stream {
        Stream(gpu.buffer(1 << 16, wgpu::BufferUsages::VERTEX))
    }

    pub fn fill<T: bytemuck::Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            self.0 = gpu.buffer((bytes.len() as u64).next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.0, 0, bytes);
    }
}
