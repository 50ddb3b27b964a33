//! Packs images into a few large pages as they are first drawn. Each page has a twin for glow maps.

use crate::{Gpu, Reports, pipelines::Pipelines, silhouette::Silhouette};
use etagere::{AllocId, Allocation, AtlasAllocator, size2};
use hotsplice_api::ImageId;
use hotsplice_assets::{Assets, Image, side_by_side};
use image::RgbaImage;
use std::collections::BTreeMap;

const PAGE_PX: u32 = 2048;
/// An image that has not been drawn for this many frames gives up its place when another needs one.
const IDLE_FRAMES: u64 = 60;

#[derive(Default)]
pub struct Atlas {
    pub pages: Vec<Page>,
    entries: BTreeMap<ImageId, Entry>,
    /// New or changed, in the order drawn, so that what is drawn together tends to share a page.
    wanted: Vec<ImageId>,
    frame: u64,
}

pub struct Page {
    pub bindings: wgpu::BindGroup,
    color: wgpu::TextureView,
    glow: wgpu::TextureView,
    space: AtlasAllocator,
    /// The silhouette of each image on the page.
    silhouettes: Vec<(Place, Silhouette)>,
}

struct Entry {
    revision: u64,
    last_drawn: u64,
    /// The image's place, or `None` if it cannot be decoded.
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

    /// `None` for an image that is missing or broken, or that waits for [`upload_wanted`](Self::upload_wanted).
    pub fn place(&mut self, id: ImageId, assets: &Assets) -> Option<Place> {
        let revision = assets.image(id)?.revision;
        let Some(entry) = self.entries.get_mut(&id).filter(|entry| entry.revision == revision) else {
            if !self.wanted.contains(&id) {
                self.wanted.push(id);
            }
            return None;
        };
        entry.last_drawn = self.frame;
        entry.slot.map(|(place, _)| place)
    }

    /// Takes in the images that had no place, and says whether there were any. A new area brings many at once, so they
    /// are decoded side by side.
    pub fn upload_wanted(&mut self, assets: &Assets, gpu: &Gpu, pipelines: &Pipelines, reports: &mut Reports) -> bool {
        let wanted = std::mem::take(&mut self.wanted);
        if wanted.is_empty() {
            return false;
        }
        self.evict(|id, _| wanted.contains(&id));
        let images: Vec<_> = wanted.into_iter().filter_map(|id| Some((id, assets.image(id)?))).collect();
        let spaces: Vec<_> = images.iter().map(|(_, image)| self.reserve(image, gpu, pipelines)).collect();
        let filled = side_by_side(images.len(), |n| {
            let (page, space) = spaces[n].clone()?;
            self.fill(images[n].1, page, [space.rectangle.min.x as u32, space.rectangle.min.y as u32], gpu)
        });
        for (((id, image), space), filled) in images.into_iter().zip(spaces).zip(filled) {
            let mut slot = None;
            match (space, filled.map_err(|problem| reports.once(&problem))) {
                (Ok((page, space)), Ok((place, silhouette))) => {
                    self.pages[page].silhouettes.push((place, silhouette));
                    slot = Some((place, space.id));
                }
                (Ok((page, space)), Err(())) => self.pages[page].space.deallocate(space.id),
                (Err(_), _) => {}
            }
            self.entries.insert(id, Entry { revision: image.revision, last_drawn: self.frame, slot });
        }
        true
    }

    fn reserve(&mut self, image: &Image, gpu: &Gpu, pipelines: &Pipelines) -> Result<(usize, Allocation), String> {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if image.size.iter().any(|&side| side > limit) {
            return Err(format!("{}: this GPU holds no image with a side over {limit} pixels", image.path));
        }
        self.allocate(image.size, gpu, pipelines).ok_or_else(|| format!("{}: it is empty", image.path))
    }

    fn fill(&self, image: &Image, page: usize, corner: [u32; 2], gpu: &Gpu) -> Result<(Place, Silhouette), String> {
        let (mut color, mut glow) = image.pixels()?;
        let silhouette = Silhouette::premultiplying(&mut color, glow.as_mut());
        write(gpu, &self.pages[page].color, corner, &color);
        glow.iter().for_each(|glow| write(gpu, &self.pages[page].glow, corner, glow));
        let (corner, size) = (corner.map(|at| at as u16), image.size.map(|side| side as u16));
        Ok((Place { page, corner, size, glows: glow.is_some(), rows: silhouette.rows() }, silhouette))
    }

    /// The image that holds a rectangle (x, y, width, height) of a page, and the rectangle's corner within it.
    pub fn silhouette_at(&self, page: usize, source: [u16; 4]) -> Option<([i32; 2], &Silhouette)> {
        self.pages[page].silhouettes.iter().find_map(|(place, silhouette)| {
            let within = [0, 1].map(|axis| i32::from(source[axis]) - i32::from(place.corner[axis]));
            let room = |axis: usize| i32::from(place.size[axis]) - i32::from(source[2 + axis]);
            (0..2).all(|axis| (0..=room(axis)).contains(&within[axis])).then_some((within, silhouette))
        })
    }

    fn allocate(&mut self, size: [u32; 2], gpu: &Gpu, pipelines: &Pipelines) -> Option<(usize, Allocation)> {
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

fn write(gpu: &Gpu, page: &wgpu::TextureView, [x, y]: [u32; 2], pixels: &RgbaImage) {
    let (width, height) = pixels.dimensions();
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..page.texture().as_image_copy() },
        pixels,
        wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}
