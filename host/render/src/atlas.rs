//! Packs images and glyphs into a few large pages as they are first drawn, and frees the pages that fall out of use.

use crate::mipmaps::{self, ALIGNMENT_PX};
use crate::{Gpu, Reports, pipelines::Pipelines, silhouette::Silhouette};
use etagere::{AllocId, Allocation, AllocatorOptions, AtlasAllocator, size2};
use hotsplice_api::{ImageId, TICK_SECS};
use hotsplice_assets::{Assets, Image, side_by_side};
use hotsplice_fonts::{Face, Glyph};
use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

const PAGE_PX: u32 = 2048;
/// An image that has not been drawn for this many frames gives up its place when another needs one.
const IDLE_FRAMES: u64 = 60;
/// Once in this many frames, pages on which little was drawn meanwhile are freed.
const SWEEP_FRAMES: u64 = 1200;
/// The most pixels of glyphs that are kept.
const MAX_GLYPH_PX: u32 = 4 * PAGE_PX * PAGE_PX;

pub struct Atlas {
    gpu: Gpu,
    pipelines: Pipelines,
    /// A freed page leaves a gap, so that the others keep their indices.
    pages: Vec<Option<Page>>,
    entries: FxHashMap<Key, Entry>,
    /// New or changed, in the order drawn, so that what is drawn together tends to share a page.
    wanted: Vec<(ImageId, bool)>,
    glyph_px: u32,
    /// The last frame in which the glyphs passed their limit.
    glyphs_evicted: u64,
    /// It counts frames, and also those that a slow machine has skipped.
    frame: u64,
    game_secs: f32,
}

struct Page {
    bindings: wgpu::BindGroup,
    color: wgpu::TextureView,
    /// It is made when the first image with a glow map comes.
    glow: Option<wgpu::TextureView>,
    is_smooth: bool,
    space: AtlasAllocator,
    /// The silhouette of each image on the page.
    silhouettes: Vec<(Place, Silhouette)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    /// With `true`, the copy that has mipmaps.
    Image(ImageId, bool),
    /// With its font's revision.
    Glyph(u64, GlyphSize),
}

/// A glyph as it is rasterised. Both lengths are in quarters of a pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphSize {
    pub glyph: Glyph,
    pub em: u16,
    pub shift: u8,
}

struct Entry {
    revision: u64,
    last_drawn: u64,
    /// Its place, or `None` if it is empty or cannot be decoded.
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
    /// For a glyph, its top left corner from its origin.
    pub bearing: [i16; 2],
}

impl Place {
    fn area(&self) -> u32 {
        u32::from(self.size[0]) * u32::from(self.size[1])
    }
}

impl Atlas {
    pub fn new(gpu: Gpu, pipelines: Pipelines) -> Atlas {
        let (pages, entries, wanted) = Default::default();
        Atlas { gpu, pipelines, pages, entries, wanted, glyph_px: 0, glyphs_evicted: 0, frame: 0, game_secs: 0.0 }
    }

    pub fn begin_frame(&mut self, game_secs: f32) {
        let ticks = ((game_secs - std::mem::replace(&mut self.game_secs, game_secs)) / TICK_SECS).round() as u64;
        let before = self.frame;
        self.frame += ticks.clamp(1, IDLE_FRAMES);
        if self.frame / SWEEP_FRAMES != before / SWEEP_FRAMES {
            self.sweep();
        }
    }

    /// Frees each page that is unused, and each nearly unused one whose images would fit on an earlier page.
    fn sweep(&mut self) {
        let mut used = vec![0; self.pages.len()];
        for entry in self.entries.values().filter(|entry| entry.last_drawn + SWEEP_FRAMES >= self.frame) {
            entry.slot.iter().for_each(|(place, _)| used[place.page] += place.area());
        }
        let mut has_room = [false; 2];
        for (index, used) in used.into_iter().enumerate() {
            let Some(kind) = self.pages[index].as_ref().map(|page| usize::from(page.is_smooth)) else { continue };
            if used == 0 || (used < PAGE_PX * PAGE_PX / 8 && has_room[kind]) {
                self.evict(|_, entry| entry.slot.is_some_and(|(place, _)| place.page == index));
                self.pages[index] = None;
            } else {
                has_room[kind] |= used < PAGE_PX * PAGE_PX / 2;
            }
        }
        let now = self.frame;
        self.evict(|_, entry| entry.slot.is_none() && entry.last_drawn + SWEEP_FRAMES < now);
    }

    /// The memory that the pages take on the GPU.
    pub fn bytes(&self) -> u64 {
        let views = self.pages.iter().flatten().flat_map(|page| page.glow.iter().chain([&page.color]));
        let levels = views.map(wgpu::TextureView::texture).flat_map(|texture| {
            (0..texture.mip_level_count())
                .map(|level| 4 * u64::from(texture.width() >> level) * u64::from(texture.height() >> level))
        });
        levels.sum()
    }

    pub fn bindings(&self, page: usize) -> Option<&wgpu::BindGroup> {
        Some(&self.pages.get(page)?.as_ref()?.bindings)
    }

    /// `None` for an image that is missing or broken, or that waits for [`upload_wanted`](Self::upload_wanted).
    pub fn place(&mut self, id: ImageId, is_smooth: bool, assets: &Assets) -> Option<Place> {
        let revision = assets.image(id)?.revision;
        let Some(entry) = self.entries.get_mut(&Key::Image(id, is_smooth)).filter(|it| it.revision == revision) else {
            if !self.wanted.contains(&(id, is_smooth)) {
                self.wanted.push((id, is_smooth));
            }
            return None;
        };
        entry.last_drawn = self.frame;
        entry.slot.map(|(place, _)| place)
    }

    /// Rasterises the glyph if it is new. `None` for one that has no ink.
    #[inline]
    pub fn place_glyph(&mut self, face: &Face, size: GlyphSize, reports: &mut Reports) -> Option<Place> {
        if let Some(entry) = self.entries.get_mut(&Key::Glyph(face.revision, size)) {
            entry.last_drawn = self.frame;
            return entry.slot.map(|(place, _)| place);
        }
        self.add_glyph(face, size).map_err(|problem| reports.once(&problem)).ok()?
    }

    fn add_glyph(&mut self, face: &Face, size: GlyphSize) -> Result<Option<Place>, String> {
        let now = self.frame;
        if self.glyph_px > MAX_GLYPH_PX && std::mem::replace(&mut self.glyphs_evicted, now) != now {
            self.evict(|key, entry| matches!(key, Key::Glyph(..)) && entry.last_drawn < now);
        }
        if self.glyph_px > MAX_GLYPH_PX {
            return Err(format!("text: the different glyphs of one frame cover at most {MAX_GLYPH_PX} pixels"));
        }
        let bitmap = face.rasterize(size.glyph, f32::from(size.em) / 4.0, f32::from(size.shift) / 4.0)?;
        let slot =
            (!bitmap.coverage.is_empty()).then(|| self.allocate(bitmap.size, false)).flatten().map(|(page, space)| {
                let [width, height] = bitmap.size;
                let pixels =
                    RgbaImage::from_fn(width, height, |x, y| Rgba([bitmap.coverage[(y * width + x) as usize]; 4]));
                self.gpu.write(&self.page(page).color, 0, corner_of(&space), &pixels);
                let [corner, size] = [corner_of(&space), bitmap.size].map(|pair| pair.map(|part| part as u16));
                let bearing = bitmap.corner.map(|part| part as i16);
                (Place { page, corner, size, glows: false, rows: [0, size[1]], bearing }, space.id)
            });
        self.glyph_px += slot.map_or(0, |(place, _)| place.area());
        self.entries.insert(Key::Glyph(face.revision, size), Entry { revision: 0, last_drawn: now, slot });
        Ok(slot.map(|(place, _)| place))
    }

    /// Takes in the images that had no place, and says whether there were any. A new area brings many at once, so they
    /// are decoded side by side.
    pub fn upload_wanted(&mut self, assets: &Assets, reports: &mut Reports) -> bool {
        let wanted = std::mem::take(&mut self.wanted);
        if wanted.is_empty() {
            return false;
        }
        self.evict(|key, _| matches!(key, Key::Image(id, is_smooth) if wanted.contains(&(id, is_smooth))));
        let images: Vec<_> =
            wanted.into_iter().filter_map(|(id, smooth)| Some((id, smooth, assets.image(id)?))).collect();
        let spaces: Vec<_> = images.iter().map(|&(_, is_smooth, image)| self.reserve(image, is_smooth)).collect();
        let filled = side_by_side(images.len(), |n| {
            let (page, space) = spaces[n].clone()?;
            self.fill(images[n].2, page, corner_of(&space))
        });
        for (((id, is_smooth, image), space), filled) in images.into_iter().zip(spaces).zip(filled) {
            let mut slot = None;
            match (space, filled.map_err(|problem| reports.once(&problem))) {
                (Ok((page, space)), Ok((place, silhouette))) => {
                    self.page_mut(page).silhouettes.push((place, silhouette));
                    slot = Some((place, space.id));
                }
                (Ok((page, space)), Err(())) => self.page_mut(page).space.deallocate(space.id),
                (Err(_), _) => {}
            }
            let entry = Entry { revision: image.revision, last_drawn: self.frame, slot };
            self.entries.insert(Key::Image(id, is_smooth), entry);
        }
        true
    }

    fn reserve(&mut self, image: &Image, is_smooth: bool) -> Result<(usize, Allocation), String> {
        self.gpu.check_size(image)?;
        let size = image.size.map(|side| side.next_multiple_of(if is_smooth { ALIGNMENT_PX } else { 1 }));
        let (index, space) = self.allocate(size, is_smooth).ok_or_else(|| format!("{}: it is empty", image.path))?;
        let page = self.page(index);
        if image.has_glow() && page.glow.is_none() {
            let color = page.color.texture();
            let glow = self.gpu.mipmapped([color.width(), color.height()], color.mip_level_count());
            let bindings = self.pipelines.bind_textures(&self.gpu, [&page.color, &glow, &glow]);
            let page = self.page_mut(index);
            (page.glow, page.bindings) = (Some(glow), bindings);
        }
        Ok((index, space))
    }

    fn fill(&self, image: &Image, index: usize, corner: [u32; 2]) -> Result<(Place, Silhouette), String> {
        let ((mut color, mut glow), page) = (image.pixels()?, self.page(index));
        let silhouette = Silhouette::premultiplying(&mut color, glow.as_mut());
        for (pixels, onto) in [(&color, &page.color)].into_iter().chain(glow.iter().zip(&page.glow)) {
            if page.is_smooth {
                for (pixels, level) in mipmaps::levels(pixels).zip(0..) {
                    self.gpu.write(onto, level, corner.map(|at| at >> level), &pixels);
                }
            } else {
                self.gpu.write(onto, 0, corner, pixels);
            }
        }
        let (corner, size) = (corner.map(|at| at as u16), image.size.map(|side| side as u16));
        let place =
            Place { page: index, corner, size, glows: glow.is_some(), rows: silhouette.rows(), bearing: [0; 2] };
        Ok((place, silhouette))
    }

    /// The image that holds a rectangle (x, y, width, height) of a page, and the rectangle's corner within it.
    pub fn silhouette_at(&self, page: usize, source: [u16; 4]) -> Option<([i32; 2], &Silhouette)> {
        self.page(page).silhouettes.iter().find_map(|(place, silhouette)| {
            let within = [0, 1].map(|axis| i32::from(source[axis]) - i32::from(place.corner[axis]));
            let room = |axis: usize| i32::from(place.size[axis]) - i32::from(source[2 + axis]);
            (0..2).all(|axis| (0..=room(axis)).contains(&within[axis])).then_some((within, silhouette))
        })
    }

    fn page(&self, index: usize) -> &Page {
        self.pages[index].as_ref().expect("a page is freed only with all its entries")
    }

    fn page_mut(&mut self, index: usize) -> &mut Page {
        self.pages[index].as_mut().expect("a page is freed only with all its entries")
    }

    fn allocate(&mut self, size: [u32; 2], is_smooth: bool) -> Option<(usize, Allocation)> {
        let first_fit = |pages: &mut [Option<Page>]| {
            pages.iter_mut().enumerate().find_map(|(index, page)| {
                let page = page.as_mut().filter(|page| page.is_smooth == is_smooth)?;
                Some((index, page.space.allocate(size2(size[0] as i32, size[1] as i32))?))
            })
        };
        first_fit(&mut self.pages)
            .or_else(|| {
                let now = self.frame;
                self.evict(|_, entry| entry.last_drawn + IDLE_FRAMES < now);
                first_fit(&mut self.pages)
            })
            .or_else(|| {
                self.add_page(size.map(|side| side.next_multiple_of(64).max(PAGE_PX)), is_smooth);
                first_fit(&mut self.pages)
            })
    }

    fn evict(&mut self, goes: impl Fn(Key, &Entry) -> bool) {
        for (key, entry) in self.entries.extract_if(|key, entry| goes(*key, entry)).collect::<Vec<_>>() {
            let Some((place, id)) = entry.slot else { continue };
            let page = self.page_mut(place.page);
            page.space.deallocate(id);
            match key {
                Key::Image(..) => page.silhouettes.retain(|(other, _)| other.corner != place.corner),
                Key::Glyph(..) => self.glyph_px -= place.area(),
            }
        }
    }

    fn add_page(&mut self, size: [u32; 2], is_smooth: bool) {
        let (levels, step) = if is_smooth { (mipmaps::LEVELS, ALIGNMENT_PX as i32) } else { (1, 1) };
        let color = self.gpu.mipmapped(size, levels);
        let options = AllocatorOptions { alignment: size2(step, step), ..AllocatorOptions::default() };
        let space = AtlasAllocator::with_options(size2(size[0] as i32, size[1] as i32), &options);
        let bindings = self.pipelines.bind_textures(&self.gpu, [&color; 3]);
        let page = Some(Page { bindings, color, glow: None, is_smooth, space, silhouettes: Vec::new() });
        match self.pages.iter_mut().find(|page| page.is_none()) {
            Some(gap) => *gap = page,
            None => self.pages.push(page),
        }
    }
}

fn corner_of(space: &Allocation) -> [u32; 2] {
    [space.rectangle.min.x as u32, space.rectangle.min.y as u32]
}
