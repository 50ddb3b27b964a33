//! The chain of images that one device draws into a window. It must be dropped with that device.

use crate::{Gpu, adapters::Window};
use anyhow::{Context, Result};
use wgpu::CurrentSurfaceTexture as Current;

pub struct Surface {
    // Fields drop in order, and an image must go before its surface.
    next: Option<wgpu::SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    instance: wgpu::Instance,
    /// `None` when it has to be configured again.
    config: Option<wgpu::SurfaceConfiguration>,
    is_lost: bool,
    /// The last image could be shown, but the next needs a new configuration.
    is_suboptimal: bool,
}

impl Surface {
    pub fn new(instance: wgpu::Instance, surface: wgpu::Surface<'static>) -> Surface {
        Surface { next: None, surface, instance, config: None, is_lost: false, is_suboptimal: false }
    }

    /// Makes the surface anew, if the system has taken it away.
    pub fn renew(&mut self, window: &Window) -> Result<()> {
        if self.is_lost {
            *self = Surface::new(self.instance.clone(), self.instance.create_surface(window.0.clone())?);
        }
        Ok(())
    }

    /// Gives the format to draw in, which never converts to sRGB: the colours already are.
    pub fn configure(&mut self, gpu: &Gpu, [width, height]: [u32; 2], vsync: bool) -> Result<wgpu::TextureFormat> {
        let mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        let config =
            match self.config.take().filter(|it| (it.width, it.height, it.present_mode) == (width, height, mode)) {
                Some(config) => config,
                None => {
                    // It counts as lost until it has been configured, because wgpu panics if it is used before that.
                    (self.next, self.is_lost) = (None, true);
                    let default = self.surface.get_default_config(&gpu.adapter, width, height);
                    let mut config = default.context("the graphics adapter cannot draw on this window")?;
                    let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
                    let offered = self.surface.get_capabilities(&gpu.adapter).formats;
                    config.format = offered.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
                    config.view_formats = vec![config.format.remove_srgb_suffix()];
                    config.present_mode = mode;
                    // Each frame in the queue would add one refresh of the display to the lag of the input.
                    config.desired_maximum_frame_latency = 1;
                    gpu.checked(|| self.surface.configure(&gpu.device, &config))?;
                    self.is_lost = false;
                    config
                }
            };
        Ok(self.config.insert(config).format.remove_srgb_suffix())
    }

    /// Waits until there is an image to draw. A hidden or changing window gets none.
    pub fn wait_for_image(&mut self) {
        if self.next.is_some() || self.config.is_none() {
            return;
        }
        match self.surface.get_current_texture() {
            Current::Success(image) => self.next = Some(image),
            Current::Suboptimal(image) => (self.next, self.is_suboptimal) = (Some(image), true),
            Current::Timeout | Current::Occluded => {}
            other => (self.config, self.is_lost) = (None, matches!(other, Current::Lost)),
        }
    }

    pub fn take_image(&mut self) -> Option<wgpu::SurfaceTexture> {
        self.wait_for_image();
        if std::mem::take(&mut self.is_suboptimal) {
            self.config = None;
        }
        self.next.take()
    }
}
