//! A draw list in, a picture out: to a window or to an image.
//!
//! Pixel art is drawn at a whole multiple of the game's view, so it stays square while the camera moves in fractions of
//! its pixels. Smooth art is drawn at the window's resolution. `stages` has the order of a pass's work. Colours are blended as sRGB numbers with
//! premultiplied alpha, as Tiled and Aseprite blend them.

mod adapters;
mod atlas;
mod batches;
mod colors;
mod culling;
mod effect_inputs;
mod effects;
mod glyphs;
mod gpu;
mod instances;
mod map_picture;
mod mipmaps;
mod painter;
mod pipelines;
mod run_table;
mod screen;
mod silhouette;
mod stages;
mod surface;
mod targets;
mod warm_up;

pub use adapters::Drivers;
pub use effects::check_shader;
pub use gpu::Gpu;
pub use screen::{Screen, ScreenPass, fit, fit_within};

use anyhow::{Context, Result, bail};
use hotsplice_frame::DrawList;
use hotsplice_report::Reports;
use image::RgbaImage;
use painter::Painter;
use targets::Resolution;

/// How often in a row a lost device is asked for again.
const MAX_REBUILDS: u32 = 8;
/// After this many good frames, a loss counts as a new one.
const FRAMES_TO_TRUST: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// At the game's own resolution, with coarser light and no bloom.
    Low,
    High,
}

impl std::str::FromStr for Quality {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Quality, &'static str> {
        [("low", Quality::Low), ("high", Quality::High)]
            .iter()
            .find(|it| it.0 == word)
            .map(|it| it.1)
            .ok_or("use low or high")
    }
}

/// Writes a picture as a PNG, whatever the path's extension, and makes its folder.
pub fn save_png(picture: &RgbaImage, path: &std::path::Path) -> Result<()> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png)?;
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| std::fs::write(path, bytes.get_ref()))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// What the last frame cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub draw_calls: u32,
    pub quads: usize,
    /// The effects that have been compiled, ahead or on being drawn.
    pub effects_ready: usize,
    /// The area of the quads as far as they are in the view, in its pixels. It is counted only at low quality.
    pub shaded_px: u64,
    /// The memory that the atlas of images and glyphs takes on the GPU.
    pub atlas_bytes: u64,
}

pub struct Renderer {
    /// Everything that lives on the device. A loss replaces it whole, so nothing stale can remain.
    painter: Painter,
    pub quality: Quality,
    reports: Reports,
    rebuilds: u32,
    good_frames: u32,
}

impl Renderer {
    /// A renderer that needs no display.
    pub fn headless() -> Result<Renderer> {
        Ok(Renderer::new(adapters::open(Drivers::default(), None)?.0))
    }

    fn new(gpu: Gpu) -> Renderer {
        let (painter, reports) = (Painter::new(gpu), Reports::default());
        Renderer { painter, quality: Quality::High, reports, rebuilds: 0, good_frames: 0 }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.painter.gpu
    }

    pub fn stats(&self) -> Stats {
        self.painter.stats
    }

    /// The problems that are new since this was last called.
    pub fn take_problems(&mut self) -> Vec<String> {
        self.painter.gpu.take_errors().into_iter().for_each(|error| self.reports.once(&error));
        self.reports.take()
    }

    /// The camera's view at the game's resolution, with straight alpha.
    pub fn capture(&mut self, list: &DrawList) -> Result<RgbaImage> {
        self.capture_scaled(list, 1.0)
    }

    /// The same at a multiple of it, as a window of that size shows it.
    pub fn capture_scaled(&mut self, list: &DrawList, scale: f32) -> Result<RgbaImage> {
        loop {
            self.draw(list, scale)?;
            match self.painter.read_back() {
                Err(_) if self.painter.gpu.is_lost() => {}
                picture => return picture,
            }
        }
    }

    /// Draws a frame at `scale` times the view, and leaves it on the GPU.
    pub fn draw(&mut self, list: &DrawList, scale: f32) -> Result<()> {
        self.recover(None)?;
        self.draw_at(list, Resolution::new(list.main.view, scale))
    }

    fn draw_at(&mut self, list: &DrawList, resolution: Resolution) -> Result<()> {
        let (limit, size) = (self.gpu().longest_side(), (list.main.view * resolution.scale).round());
        if !(resolution.scale > 0.0 && resolution.size.iter().all(|&side| side <= limit)) {
            bail!("cannot draw a picture of {}×{}: on this GPU each side is 1 to {limit} pixels", size.x, size.y);
        }
        self.painter.paint(list, resolution, self.quality, &mut self.reports);
        self.good_frames += 1;
        Ok(())
    }

    /// Begins to compile all that this game may need at the present quality, on another thread. It does so once.
    pub fn warm_up(&mut self, list: &DrawList) {
        self.painter.warm_up(list, self.quality);
    }

    /// Replaces a lost device. For a window of a size, it gives the new device's surface.
    fn recover(&mut self, window: Option<(&adapters::Window, [u32; 2])>) -> Result<Option<surface::Surface>> {
        let mut surface = None;
        while self.painter.gpu.is_lost() {
            if std::mem::take(&mut self.good_frames) >= FRAMES_TO_TRUST {
                self.rebuilds = 0;
            }
            if self.rebuilds == MAX_REBUILDS {
                bail!("the GPU was lost again and again; gave up after {MAX_REBUILDS} rebuilds");
            }
            self.rebuilds += 1;
            drop(surface.take());
            match adapters::open(Drivers::default(), window) {
                Ok((gpu, new)) => (self.painter, surface) = (Painter::new(gpu), new),
                Err(_) => std::thread::sleep(std::time::Duration::from_millis(250)),
            }
        }
        Ok(surface)
    }
}
