//! Packs images into a few large pages as they are first drawn. Each page has a twin for glow maps.

use crate::{Gpu, Reports, culling::Silhouette, pipelines::Pipelines};
use etagere::{AllocId, AtlasAllocator, size2};
use hotsplice_api::ImageId;
use hotsplice_sim::{Assets, assets::Image};
use image::RgbaImage;
use std::collections::BTreeMap;

const PAGE_PX: u32 = 2048;
/// An image that has not been drawn for this many frames gives up its place when another needs one.
const IDLE_FRAMES: u64 = 60;

#[derive(Default)]
pub struct Atlas {
    pub pages: Vec<Page>,
    entries: BTreeMap<ImageId, Entry>,
    frame: u64,
}

pub struct Page {
    pub bindings: wgpu::BindGroup,
    color: wgpu::TextureView,
    glow: wgpu::TextureView,
    space: AtlasAllocator,
    /// Of each image on it.
    silhouettes: Vec<(Place, Silhouette)>,
}

struct Entry {
    revision: u64,
    last_drawn: u64,
    /// `None` if it cannot be decoded.
    slot: Option<(Place, AllocId)>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub corner: [u16; 2],
    pub size: [u16; 2],
    pub glows: bool,
    /// The first row with anything in it, and the row after the last.
    pub rows: [u16; 2],
}

impl Atlas {
    pub fn begin_frame(&mut self, gpu: &Gpu, pipelines: &Pipelines) {
        self.frame += 1;
        // Plain shapes sample nothing, but their pipeline needs some page bound.
        if self.pages.is_empty() {
            self.add_page(gpu, pipelines, [PAGE_PX; 2]);
        }
    }

    /// `None` for an image that is missing or broken.
    pub fn place(
        &mut self,
        id: ImageId,
        assets: &Assets,
        gpu: &Gpu,
        pipelines: &Pipelines,
        reports: &mut Reports,
    ) -> Option<Place> {
        let image = assets.image(id)?;
        if self.entries.get(&id).is_none_or(|entry| entry.revision != image.revision) {
            self.evict(|other, _| other == id);
            let slot = self.upload(image, gpu, pipelines).map_err(|problem| reports.once(problem)).ok();
            self.entries.insert(id, Entry { revision: image.revision, last_drawn: 0, slot });
        }
        let entry = self.entries.get_mut(&id)?;
        entry.last_drawn = self.frame;
        entry.slot.map(|(place, _)| place)
    }

    fn upload(&mut self, image: &Image, gpu: &Gpu, pipelines: &Pipelines) -> Result<(Place, AllocId), String> {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if image.size.iter().any(|&side| side > limit) {
            return Err(format!("{}: this GPU holds no image with a side over {limit} pixels", image.path));
        }
        let (color, glow) = image.pixels()?;
        let size = [color.width(), color.height()];
        let (page, space) =
            self.allocate(size, gpu, pipelines).ok_or_else(|| format!("{}: it is empty", image.path))?;
        let corner = [space.rectangle.min.x as u32, space.rectangle.min.y as u32];
        let is_used = |&y: &u32| {
            [Some(&color), glow.as_ref()].into_iter().flatten().any(|image| (0..size[0]).any(|x| image[(x, y)][3] != 0))
        };
        let rows = [(0..size[1]).find(is_used).unwrap_or(0), (0..size[1]).rfind(is_used).map_or(0, |y| y + 1)];
        let (glows, rows) = (glow.is_some(), rows.map(|y| y as u16));
        let place = Place { page, corner: corner.map(|at| at as u16), size: size.map(|side| side as u16), glows, rows };
        self.pages[page].silhouettes.push((place, Silhouette::of(&color, glow.as_ref())));
        write(gpu, &self.pages[page].color, corner, color);
        glow.into_iter().for_each(|glow| write(gpu, &self.pages[page].glow, corner, glow));
        Ok((place, space.id))
    }

    /// The image that holds a rectangle (x, y, width, height) of a page, and the rectangle's corner within it.
    pub fn silhouette_at(&self, page: usize, source: [u16; 4]) -> Option<([i32; 2], &Silhouette)> {
        self.pages[page].silhouettes.iter().find_map(|(place, silhouette)| {
            let within = [0, 1].map(|axis| i32::from(source[axis]) - i32::from(place.corner[axis]));
            let room = |axis: usize| i32::from(place.size[axis]) - i32::from(source[2 + axis]);
            (0..2).all(|axis| (0..=room(axis)).contains(&within[axis])).then_some((within, silhouette))
        })
    }

    fn allocate(&mut self, size: [u32; 2], gpu: &Gpu, pipelines: &Pipelines) -> Option<(usize, etagere::Allocation)> {
        let first_fit = |pages: &mut [Page]| {
            let wanted = size2(size[0] as i32, size[1] as i32);
            pages.iter_mut().enumerate().find_map(|(index, page)| Some((index, page.space.allocate(wanted)?)))
        };
        first_fit(&mut self.pages)
            .or_else(|| {
                let now = self.frame;
                self.evict(|_, entry| entry.last_drawn + IDLE_FRAMES < now);
                first_fit(&mut self.pages)
            })
            .or_else(|| {
                self.add_page(gpu, pipelines, size.map(|side| side.next_multiple_of(64).max(PAGE_PX)));
                first_fit(&mut self.pages)
            })
    }

    fn evict(&mut self, goes: impl Fn(ImageId, &Entry) -> bool) {
        for (_, entry) in self.entries.extract_if(.., |id, entry| goes(*id, entry)) {
            if let Some((place, id)) = entry.slot {
                self.pages[place.page].space.deallocate(id);
                self.pages[place.page].silhouettes.retain(|(other, _)| other.corner != place.corner);
            }
        }
    }

    fn add_page(&mut self, gpu: &Gpu, pipelines: &Pipelines, size: [u32; 2]) {
        let [color, glow] = [(); 2].map(|()| gpu.texture(size, wgpu::TextureUsages::empty()));
        let space = AtlasAllocator::new(size2(size[0] as i32, size[1] as i32));
        let bindings = pipelines.bind_textures(gpu, [&color, &glow, &glow]);
        self.pages.push(Page { bindings, color, glow, space, silhouettes: Vec::new() });
    }
}

fn write(gpu: &Gpu, page: &wgpu::TextureView, [x, y]: [u32; 2], mut pixels: RgbaImage) {
    for [r, g, b, a] in pixels.as_chunks_mut().0.iter_mut().filter(|pixel| pixel[3] != 255) {
        [*r, *g, *b] = [*r, *g, *b].map(|part| ((u16::from(part) * u16::from(*a) + 127) / 255) as u8);
    }
    let (width, height) = pixels.dimensions();
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..page.texture().as_image_copy() },
        &pixels,
        wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}
