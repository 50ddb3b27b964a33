//! Lays out a screen by cutting strips off a rectangle. A cut never takes more than is left.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # use hotsplice_kit::*;
//! let mut area = rect(0.0, 0.0, 640.0, 360.0);
//! let title = layout::cut_top(&mut area, 40.0);
//! let list = layout::List { area, row_px: 100.0, count: 10, first: 0 }.showing(4);
//! assert_eq!(list.rows().map(|(row, _)| row).collect::<Vec<_>>(), [2, 3, 4]);
//! ```

use hotsplice_api::{Rect, Vec2, rect, vec2};

/// Takes a strip off the top of `area`.
pub fn cut_top(area: &mut Rect, px: f32) -> Rect {
    let strip = Rect { max: vec2(area.max.x, (area.min.y + px).min(area.max.y)), ..*area };
    area.min.y = strip.max.y;
    strip
}

/// Takes a strip off the bottom of `area`.
pub fn cut_bottom(area: &mut Rect, px: f32) -> Rect {
    let strip = Rect { min: vec2(area.min.x, (area.max.y - px).max(area.min.y)), ..*area };
    area.max.y = strip.min.y;
    strip
}

/// Takes a strip off the left of `area`.
pub fn cut_left(area: &mut Rect, px: f32) -> Rect {
    let strip = Rect { max: vec2((area.min.x + px).min(area.max.x), area.max.y), ..*area };
    area.min.x = strip.max.x;
    strip
}

/// Takes a strip off the right of `area`.
pub fn cut_right(area: &mut Rect, px: f32) -> Rect {
    let strip = Rect { min: vec2((area.max.x - px).max(area.min.x), area.min.y), ..*area };
    area.max.x = strip.min.x;
    strip
}

/// A box of `size` inside `area`, on whole pixels. `anchor` runs from 0, 0 at the top left to 1, 1.
pub fn place(area: Rect, size: Vec2, anchor: Vec2) -> Rect {
    let corner = area.min + (area.size() - size) * anchor;
    rect(corner.x.floor(), corner.y.floor(), size.x.ceil(), size.y.ceil())
}

/// A scrolling list of rows of equal height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List {
    /// The rectangle that the list fills.
    pub area: Rect,
    /// The height of a row.
    pub row_px: f32,
    /// How many rows there are.
    pub count: usize,
    /// The index of the top visible row.
    pub first: usize,
}

impl List {
    /// How many rows fit, which is at least one.
    pub fn capacity(&self) -> usize {
        ((self.area.size().y / self.row_px) as usize).max(1)
    }

    /// The list, scrolled just enough to show `row`.
    pub fn showing(self, row: usize) -> List {
        let first = self.first.clamp((row + 1).saturating_sub(self.capacity()), row);
        List { first: first.min(self.count.saturating_sub(self.capacity())), ..self }
    }

    /// The index and the rectangle of each visible row.
    pub fn rows(self) -> impl Iterator<Item = (usize, Rect)> {
        let top = move |row: usize| self.area.min.y + (row - self.first) as f32 * self.row_px;
        (self.first..self.count.min(self.first + self.capacity()))
            .map(move |row| (row, rect(self.area.min.x, top(row), self.area.size().x, self.row_px)))
    }
}
