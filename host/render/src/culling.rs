//! Cuts away what is clear or hidden before it is shaded, for low quality.
//!
//! A software driver pays as much for a clear pixel as for any other, and a room is many layers deep. Going from the
//! front to the back with a bit for each pixel of the view finds exactly what can be seen, so the picture is the same.

use crate::atlas::Atlas;
use crate::batches::{Batch, Batches, Shading, Shapes, Technique, Texture};
use crate::instances::Instance;
use crate::silhouette::{Mask, Silhouette};
use hotsplice_api::Vec2;
use std::ops::Range;

/// A large quad is cut into bands of the view this high, and those into runs of columns this wide. Smaller pieces cost
/// more in edges than they save.
const BAND_PX: i32 = 32;
const COLUMN_PX: i32 = 16;
/// With more quads than this, they are small, and this would only add to their cost.
const MAX_QUADS: usize = 10_000;

/// A quad whose texels are the view's pixels, one for one.
struct Upright<'a> {
    instance: Instance,
    silhouette: &'a Silhouette,
    /// Its top left corner in the view and in its image, and the view's on its layer.
    corner: [i32; 2],
    in_image: [i32; 2],
    origin: [f32; 2],
}

impl<'a> Upright<'a> {
    fn new(instance: Instance, page: usize, origin: [f32; 2], atlas: &'a Atlas) -> Option<Upright<'a>> {
        let ([x, y, width, height], source) = (instance.center_size, instance.source);
        let fits = instance.angle == 0.0 && [width.abs(), height.abs()] == [source[2], source[3]].map(f32::from);
        let (in_image, silhouette) = atlas.silhouette_at(page, source).filter(|_| fits && instance.is_textured())?;
        // The corner, rounded as the vertex shader rounds it.
        let corner = [(x, width, origin[0]), (y, height, origin[1])]
            .map(|(center, size, origin)| (center - size.abs() * 0.5 - origin + 0.5).floor().clamp(-1e6, 1e6) as i32);
        Some(Upright { instance, silhouette, corner, in_image, origin })
    }

    /// The part of the view that it covers on an axis.
    fn span(&self, axis: usize) -> Range<i32> {
        self.corner[axis]..self.corner[axis] + i32::from(self.instance.source[2 + axis])
    }

    /// How far into its source the texels of a part of the view begin.
    fn offset(&self, axis: usize, part: &Range<i32>) -> i32 {
        let mirrored = self.instance.center_size[2 + axis] < 0.0;
        if mirrored { self.span(axis).end - part.end } else { part.start - self.corner[axis] }
    }

    fn bits(&self, mask: &Mask, xs: &Range<i32>, y: i32) -> u64 {
        let (x, y) = (self.in_image[0] + self.offset(0, xs), self.in_image[1] + self.offset(1, &(y..y + 1)));
        let bits = mask.get(x, y, xs.len() as i32);
        if self.instance.center_size[2] < 0.0 { bits.reverse_bits() >> (64 - xs.len()) } else { bits }
    }

    fn piece(&self, area: &[Range<i32>; 2]) -> Instance {
        let mut piece = self.instance;
        for (axis, part) in area.iter().enumerate() {
            piece.center_size[axis] = self.origin[axis] + (part.start + part.end) as f32 / 2.0;
            piece.center_size[2 + axis] = (part.len() as f32).copysign(piece.center_size[2 + axis]);
            piece.source[axis] += self.offset(axis, part) as u16;
            piece.source[2 + axis] = part.len() as u16;
        }
        piece
    }

    /// Adds the pieces of it that can be seen, and marks what they hide.
    fn cut(&self, view: [i32; 2], hidden: &mut Mask, pieces: &mut Vec<Instance>) {
        let [across, down] = [0, 1].map(|axis| self.span(axis).start.max(0)..self.span(axis).end.min(view[axis]));
        let (mut seen, hides) = (Vec::<[Range<i32>; 2]>::new(), self.instance.is_opaque());
        for band in steps(&down, BAND_PX) {
            let first = seen.len();
            for xs in steps(&across, COLUMN_PX) {
                let mut rows: Option<Range<i32>> = None;
                for y in band.clone() {
                    if self.bits(&self.silhouette.shown, &xs, y) & !hidden.get(xs.start, y, xs.len() as i32) != 0 {
                        rows = Some(rows.map_or(y, |rows| rows.start)..y + 1);
                        hidden.add(xs.start, y, if hides { self.bits(&self.silhouette.opaque, &xs, y) } else { 0 });
                    }
                }
                match (rows, seen[first..].last_mut()) {
                    (Some(rows), Some([run, ys])) if run.end == xs.start => {
                        (run.end, *ys) = (xs.end, ys.start.min(rows.start)..ys.end.max(rows.end));
                    }
                    (rows, _) => seen.extend(rows.map(|rows| [xs, rows])),
                }
            }
        }
        // A piece that goes on straight below another is one with it.
        for later in (1..seen.len()).rev() {
            let [xs, ys] = seen[later].clone();
            if let Some([_, above]) = seen[..later].iter_mut().rfind(|it| it[0] == xs && it[1].end == ys.start) {
                above.end = ys.end;
                seen.remove(later);
            }
        }
        pieces.extend(seen.iter().map(|area| self.piece(area)));
    }
}

/// A range, cut at the multiples of `step`.
fn steps(range: &Range<i32>, step: i32) -> impl Iterator<Item = Range<i32>> {
    let (start, end) = (range.start, range.end);
    let all = (start / step..=end / step).map(move |n| (n * step).max(start)..((n + 1) * step).min(end));
    all.filter(|part| !part.is_empty())
}

/// For a frame at the view's own size.
pub fn cull(batches: &mut Batches, instances: &mut Vec<Instance>, view: Vec2, atlas: &Atlas) {
    if instances.len() > MAX_QUADS {
        return;
    }
    let (view, mut kept) = ([view.x as i32, view.y as i32], Vec::new());
    let mut hidden = Mask::new(view[0] as usize, view[1] as usize);
    // The finishing pass comes between the two, and the interface is small.
    for (batch, is_world) in
        batches.screen.iter_mut().map(|it| (it, false)).chain(batches.world.iter_mut().rev().map(|it| (it, true)))
    {
        let Batch::Shapes(Shapes { texture, shading, technique, clip, range }) = batch else {
            // An effect may read any pixel behind it.
            hidden.clear();
            continue;
        };
        if technique.is_mesh {
            continue;
        }
        let is_plain = is_world && *shading != Shading::Painted && *technique == Technique::default() && clip.is_none();
        let page = texture.and_then(|it| if let Texture::Page(page) = it { Some(page) } else { None });
        let (start, page) = (kept.len(), page.filter(|_| is_plain));
        for &instance in instances[range.start as usize..range.end as usize].iter().rev() {
            let run = &batches.runs[instance.run()];
            match page.filter(|_| run.is_unzoomed()).and_then(|page| Upright::new(instance, page, run.origin, atlas)) {
                Some(upright) => upright.cut(view, &mut hidden, &mut kept),
                None => kept.push(instance),
            }
        }
        kept[start..].reverse();
        *range = start as u32..kept.len() as u32;
    }
    batches.world.retain(|batch| !matches!(batch, Batch::Shapes(shapes) if shapes.range.is_empty()));
    *instances = kept;
}
