//! A window's surface: fitting the frame into it, and surviving its resizing and its loss.

use crate::{Drivers, Gpu, Quality, Renderer, stages, targets::Resolution};
use anyhow::{Context, Result};
use hotsplice_api::{Rect, Vec2, rect, vec2};
use hotsplice_frame::DrawList;
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture as Current;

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

pub struct Screen {
    surface: wgpu::Surface<'static>,
    /// The device and settings that the surface was last configured with.
    configured: Option<(wgpu::Device, wgpu::SurfaceConfiguration)>,
    pub renderer: Renderer,
    pub vsync: bool,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
}

impl Screen {
    /// A software driver starts at low quality.
    pub fn new(window: Arc<dyn wgpu::DisplayAndWindowHandle>, drivers: Drivers) -> Result<Screen> {
        let instance = drivers.wait();
        // Without any driver there is no surface either, and the adapter's message is the useful one.
        let surface = instance.create_surface(window.clone());
        let mut renderer = Renderer::new(instance, surface.as_ref().ok())?;
        if renderer.gpu().is_software() {
            renderer.quality = Quality::Low;
        }
        let surface = surface.context("the window cannot be drawn on")?;
        Ok(Screen { surface, configured: None, renderer, vsync: true, window })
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
        self.renderer.recover(Some(&self.surface))?;
        let limit = self.renderer.gpu().longest_side();
        let size = size.map(|side| side.min(limit));
        let format = self.configure(size)?;
        let (texture, stale) = match self.surface.get_current_texture() {
            Current::Success(texture) => (texture, false),
            Current::Suboptimal(texture) => (texture, true),
            Current::Timeout | Current::Occluded => return Ok(false),
            other => {
                self.configured = None;
                if matches!(other, Current::Lost) {
                    self.surface = self.renderer.instance.create_surface(self.window.clone())?;
                }
                return Ok(false);
            }
        };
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
        if stale {
            self.configured = None;
        }
        Ok(true)
    }

    /// Gives the format to draw in, which never converts to sRGB: the colours already are.
    fn configure(&mut self, [width, height]: [u32; 2]) -> Result<wgpu::TextureFormat> {
        let gpu = self.renderer.gpu();
        let mode = if self.vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        let current = self.configured.take().filter(|(device, it)| {
            *device == gpu.device && (it.width, it.height, it.present_mode) == (width, height, mode)
        });
        let config = match current {
            Some((_, config)) => config,
            None => {
                let default = self.surface.get_default_config(&gpu.adapter, width, height);
                let mut config = default.context("the graphics adapter cannot draw on this window")?;
                let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
                let offered = self.surface.get_capabilities(&gpu.adapter).formats;
                config.format = plain.into_iter().find(|format| offered.contains(format)).unwrap_or(config.format);
                config.view_formats = vec![config.format.remove_srgb_suffix()];
                config.present_mode = mode;
                self.surface.configure(&gpu.device, &config);
                config
            }
        };
        Ok(self.configured.insert((gpu.device.clone(), config)).1.format.remove_srgb_suffix())
    }
}
