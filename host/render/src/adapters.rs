//! Chooses a graphics adapter: a GPU through any interface before a software driver, and only one that works.

use crate::pipelines::{FORMAT, Pipelines, Stage};
use crate::{Gpu, surface::Surface};
use anyhow::{Result, anyhow};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use wgpu::{Backends, DeviceType, InstanceFlags, PowerPreference, rwh};

const NO_ADAPTER: &str = "no graphics adapter was found. Install your GPU's Vulkan driver, or Mesa's, which also draws \
    without a GPU (Debian and Ubuntu: apt install mesa-vulkan-drivers)";

#[derive(Clone)]
pub struct Window(pub Arc<dyn wgpu::DisplayAndWindowHandle>);

impl std::fmt::Debug for Window {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a window")
    }
}

impl rwh::HasDisplayHandle for Window {
    fn display_handle(&self) -> Result<rwh::DisplayHandle<'_>, rwh::HandleError> {
        self.0.display_handle()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Interface {
    /// Vulkan, Direct3D 12 or Metal.
    Modern,
    /// Vulkan, with the drivers that claim no conformance. Wgpu hides those, and some are the only driver of their GPU.
    Uncertified,
    OpenGl,
}

impl Interface {
    fn load(self, window: Option<&Window>) -> wgpu::Instance {
        let (backends, flags) = match self {
            Interface::Modern => (Backends::PRIMARY, InstanceFlags::empty()),
            Interface::Uncertified => (Backends::VULKAN, InstanceFlags::ALLOW_UNDERLYING_NONCOMPLIANT_ADAPTER),
            Interface::OpenGl => (Backends::GL, InstanceFlags::empty()),
        };
        let mut descriptor =
            wgpu::InstanceDescriptor { flags, ..wgpu::InstanceDescriptor::new_without_display_handle() }.with_env();
        descriptor.backends &= backends;
        descriptor.display = window.filter(|_| self == Interface::OpenGl).map(|window| Box::new(window.clone()) as _);
        wgpu::Instance::new(descriptor)
    }
}

/// The system's graphics drivers, which load on another thread while the window is being opened.
#[derive(Default)]
pub struct Drivers(Option<JoinHandle<wgpu::Instance>>);

impl Drivers {
    pub fn load() -> Drivers {
        Drivers(thread::Builder::new().spawn(|| Interface::Modern.load(None)).ok())
    }

    fn wait(&mut self) -> Option<wgpu::Instance> {
        self.0.take()?.join().ok()
    }
}

/// A process that ends while a driver is loading may crash.
impl Drop for Drivers {
    fn drop(&mut self) {
        self.wait();
    }
}

/// Opens the best adapter. For a window of a size, that is one whose surface has been configured.
pub fn open(mut drivers: Drivers, window: Option<(&Window, [u32; 2])>) -> Result<(Gpu, Option<Surface>)> {
    let modern = drivers.wait().unwrap_or_else(|| Interface::Modern.load(None));
    let mut choices = vec![(Interface::Modern, false)];
    if may_have_a_gpu() {
        choices.extend([(Interface::Uncertified, false), (Interface::OpenGl, false)]);
    }
    choices.extend([(Interface::Modern, true), (Interface::OpenGl, true)]);
    let mut failures = Vec::new();
    for (interface, takes_software) in choices {
        let instance = if interface == Interface::Modern { modern.clone() } else { interface.load(window.unzip().0) };
        let mut adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        adapters.retain(|adapter| takes_software || adapter.get_info().device_type != DeviceType::Cpu);
        adapters.sort_by_key(rank);
        for adapter in adapters {
            let info = adapter.get_info();
            match try_adapter(&instance, adapter, window) {
                Ok(opened) => {
                    failures.iter().for_each(|failure| log::warn!("{failure}"));
                    return Ok(opened);
                }
                Err(error) => failures.push(format!("cannot draw with {} on {}: {error:#}", info.name, info.backend)),
            }
        }
    }
    failures.dedup();
    Err(if failures.is_empty() { anyhow!(NO_ADAPTER) } else { anyhow!(failures.join("\n")) })
}

fn try_adapter(
    instance: &wgpu::Instance,
    adapter: wgpu::Adapter,
    window: Option<(&Window, [u32; 2])>,
) -> Result<(Gpu, Option<Surface>)> {
    let gpu = pollster::block_on(Gpu::open(adapter))?;
    // Direct3D compiles shaders with a separate library. Wine's has an adapter, and cannot compile ours.
    if gpu.adapter.get_info().backend == wgpu::Backend::Dx12 {
        gpu.checked(|| Pipelines::new(&gpu).get(&gpu, Stage::Present { format: FORMAT, exact: false }))?;
    }
    let Some((window, size)) = window else { return Ok((gpu, None)) };
    let mut surface = Surface::new(instance.clone(), instance.create_surface(window.0.clone())?);
    surface.configure(&gpu, size.map(|side| side.clamp(1, gpu.longest_side())), true)?;
    Ok((gpu, Some(surface)))
}

/// Otherwise the system's order stands, which begins with the GPU of the display.
fn rank(adapter: &wgpu::Adapter) -> u8 {
    match (adapter.get_info().device_type, PowerPreference::from_env()) {
        (DeviceType::DiscreteGpu, Some(PowerPreference::HighPerformance))
        | (DeviceType::IntegratedGpu, Some(PowerPreference::LowPower)) => 0,
        (DeviceType::Cpu, _) => 2,
        _ => 1,
    }
}

/// Loading more drivers takes time, which a machine with no GPU is spared.
pub fn may_have_a_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}
