//! A window's surface: fitting the frame into it, and surviving its resizing and its loss.

use crate::adapters::{self, Window};
use crate::{Drivers, Gpu, Quality, Renderer, stages, surface::Surface, targets::Resolution};
use anyhow::{Context, Result};
use hotsplice_api::{Rect, Vec2, rect, vec2};
use hotsplice_frame::DrawList;
use std::sync::Arc;

/// Beyond this multiple of the view, more pixels add cost and no smoothness that can be seen.
const MAX_SCALE: f32 = 4.0;

/// The largest rectangle of the view's proportions in the middle of a window, on whole pixels.
pub fn fit(view: Vec2, [width, height]: [u32; 2]) -> Rect {
    let (width, height) = (width as f32, height as f32);
    let size = view * (width / view.x).min(height / view.y);
    let (fitted_width, fitted_height) =
        (size.x.round().clamp(1.0, width.max(1.0)), size.y.round().clamp(1.0, height.max(1.0)));
    rect(
        ((width - fitted_width) / 2.0).floor().max(0.0),
        ((height - fitted_height) / 2.0).floor().max(0.0),
        fitted_width,
        fitted_height,
    )
}

/// Fits the view within a part of a window.
pub fn fit_within(view: Vec2, room: Rect) -> Rect {
    fit(view, [room.size().x as u32, room.size().y as u32]).moved(room.min)
}

/// For drawing over the finished window.
pub struct ScreenPass<'a> {
    pub gpu: &'a Gpu,
    pub encoder: &'a mut wgpu::CommandEncoder,
    pub format: wgpu::TextureFormat,
    pub size: [u32; 2],
    /// Where the game is in the window.
    pub area: Rect,
    target: &'a wgpu::TextureView,
}

impl ScreenPass<'_> {
    pub fn begin(&mut self) -> wgpu::RenderPass<'static> {
        stages::begin(self.encoder, &[(self.target, wgpu::LoadOp::Load)])
    }
}

fn log_adapter(gpu: &Gpu) {
    let info = gpu.adapter.get_info();
    log::info!("drawing with {} on {}", info.name, info.backend);
}

pub struct Screen {
    /// It is `None` only while a lost device is being replaced.
    surface: Option<Surface>,
    pub renderer: Renderer,
    pub vsync: bool,
    /// A browser's canvas has none.
    window: Option<Window>,
}

impl Screen {
    /// `size` is the window's, in pixels. A software driver starts at low quality.
    pub fn new(window: Arc<dyn wgpu::DisplayAndWindowHandle>, size: [u32; 2], drivers: Drivers) -> Result<Screen> {
        let window = Window(window);
        let (gpu, surface) = adapters::open(drivers, Some((&window, size)))?;
        if gpu.is_software() && adapters::may_have_a_gpu() {
            log::warn!("no driver for a GPU was found, so the processor draws, at low quality");
        }
        Ok(Screen::with(gpu, surface, Some(window)))
    }

    /// Draws with WebGPU if that is allowed and the browser has it, and otherwise with WebGL2.
    #[cfg(target_family = "wasm")]
    pub async fn on_canvas(canvas: wgpu::SurfaceTarget<'static>, allows_webgpu: bool) -> Result<Screen> {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.flags = wgpu::InstanceFlags::empty();
        descriptor.backends.set(wgpu::Backends::BROWSER_WEBGPU, allows_webgpu);
        let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
        let missing = "this browser has neither WebGL2 nor WebGPU, or they are turned off";
        let surface = instance.create_surface(canvas).ok().context(missing)?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let gpu = Gpu::open(instance.request_adapter(&options).await.ok().context(missing)?).await?;
        Ok(Screen::with(gpu, Some(Surface::new(instance, surface)), None))
    }

    fn with(gpu: Gpu, surface: Option<Surface>, window: Option<Window>) -> Screen {
        log_adapter(&gpu);
        let mut renderer = Renderer::new(gpu);
        if renderer.gpu().is_software() {
            renderer.quality = Quality::Low;
        }
        Screen { surface, renderer, vsync: true, window }
    }

    /// Shows a frame within `room`. It says whether it did: a hidden or changing window skips frames.
    pub fn present(
        &mut self,
        list: &DrawList,
        size: [u32; 2],
        room: Rect,
        over: &mut dyn FnMut(ScreenPass),
    ) -> Result<bool> {
        if size.contains(&0) {
            return Ok(false);
        }
        if self.renderer.gpu().is_lost() {
            // The old surface belongs to the old device, and a window can have only one.
            self.surface = None;
            let window = self.window.as_ref().context("the browser has taken the graphics away")?;
            self.surface = self.renderer.recover(Some((window, size)))?;
            log_adapter(self.renderer.gpu());
        }
        let (Some(surface), limit) = (&mut self.surface, self.renderer.gpu().longest_side()) else { return Ok(false) };
        self.window.iter().try_for_each(|window| surface.renew(window))?;
        let size = size.map(|side| side.min(limit));
        let format = match surface.configure(self.renderer.gpu(), size, self.vsync) {
            Ok(format) => format,
            Err(error) => {
                self.renderer.reports.once(&format!("GPU: {error:#}"));
                return Ok(false);
            }
        };
        let Some(texture) = surface.take_image() else { return Ok(false) };
        let corner = vec2(room.max.x.min(size[0] as f32), room.max.y.min(size[1] as f32));
        let (view, is_low) = (list.main.view, self.renderer.quality == Quality::Low);
        let area = fit_within(view, Rect { max: corner, ..room });
        let (fitted, largest) = (area.size().x / view.x, MAX_SCALE.min(limit as f32 / view.x.max(view.y)));
        let resolution = if list.smooth && !(is_low && fitted > 1.0) {
            Resolution { size: [area.size().x as u32, area.size().y as u32], scale: fitted }
        } else {
            Resolution::new(view, if is_low { 1.0 } else { fitted.clamp(1.0, largest.max(1.0)).floor() })
        };
        self.renderer.draw_at(list, resolution)?;

        let painter = &mut self.renderer.painter;
        let target =
            texture.texture.create_view(&wgpu::TextureViewDescriptor { format: Some(format), ..Default::default() });
        let mut encoder = painter.gpu.device.create_command_encoder(&Default::default());
        painter.present(&mut encoder, &target, format, [area.min.x, area.min.y, area.size().x, area.size().y]);
        over(ScreenPass { gpu: &painter.gpu, encoder: &mut encoder, format, size, area, target: &target });
        painter.gpu.queue.submit([encoder.finish()]);
        painter.gpu.queue.present(texture);
        self.renderer.warm_up(list);
        // A browser's image lasts only until its page is next shown.
        if self.window.is_some() {
            surface.wait_for_image();
        }
        Ok(true)
    }
}
