//! Lays frames out in rows, for an image that the host makes itself.

use crate::MAX_IMAGE_PX;

/// Keeps filtering from reaching into the next frame.
const GAP_PX: u32 = 1;

/// The top left corner of each, and the size of the whole. Gives `None` if they do not fit in one image.
pub fn pack(sizes: impl Iterator<Item = [u32; 2]> + Clone) -> Option<(Vec<[u32; 2]>, [u32; 2])> {
    let area: u64 = sizes.clone().map(|[w, h]| u64::from(w + GAP_PX) * u64::from(h + GAP_PX)).sum();
    let row_width = ((area.isqrt() * 9 / 8).min(MAX_IMAGE_PX.into()) as u32).max(sizes.clone().map(|[w, _]| w).max()?);
    let ([mut x, mut y], mut whole, mut places) = ([0, 0], [1, 1], Vec::new());
    for [w, h] in sizes {
        if x + w > row_width {
            (x, y) = (0, whole[1] + GAP_PX);
        }
        places.push([x, y]);
        whole = [whole[0].max(x + w), whole[1].max(y + h)];
        x += w + GAP_PX;
        if whole[0].max(whole[1]) > MAX_IMAGE_PX {
            return None;
        }
    }
    Some((places, whole))
}
