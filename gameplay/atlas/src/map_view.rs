//! Draws part of the world map in a rectangle of the screen.

use crate::outline::{BLOCK_PX, BLOCK_TILES, blocks};
use crate::{Atlas, Marker, MarkerKind, has_bit};
use hotsplice_api::prelude::*;
use hotsplice_common::world::TILE_PX;
use hotsplice_common::{Progress, overlap};

const ICONS: &str = "sprites/icons.json";
const WATER: Color = rgb(0x2878d8);

#[derive(Clone, Copy)]
pub struct MapView {
    /// The rectangle of the screen to draw in. Nothing is drawn outside it.
    pub area: Rect,
    /// The world position at the centre of `area`.
    pub center: Vec2,
    /// The size of a tile on the screen.
    pub tile_px: f32,
    pub opacity: f32,
}

pub fn area_color(area: &str) -> Color {
    rgb(match area {
        "transit" => 0xffb45c,
        "floodworks" => 0x5ce8d0,
        _ => 0xc49cff,
    })
}

impl MapView {
    /// Converts a world position to a screen position.
    pub fn project(&self, at: Vec2) -> Vec2 {
        // The world's origin lies on a whole pixel, so that the map does not shimmer as it pans.
        let origin = self.area.center() - self.center * (self.tile_px / TILE_PX);
        vec2(origin.x.round(), origin.y.round()) + at * (self.tile_px / TILE_PX)
    }

    /// Converts a screen position to a world position.
    pub fn unproject(&self, at: Vec2) -> Vec2 {
        self.center + (at - self.area.center()) * (TILE_PX / self.tile_px)
    }

    /// Draws the explored parts of the rooms whose outlines are loaded. The room named `highlighted` is brighter.
    pub fn draw_rooms(&self, canvas: &mut Canvas, atlas: &Atlas, progress: &Progress, highlighted: &str) {
        for room in &atlas.rooms {
            let (Some(outline), Some(seen)) = (&room.outline, progress.explored.get(&room.name)) else { continue };
            let color = area_color(&room.area);
            let dim = |share: f32| {
                let part = |value: u8, night: f32| (night + (f32::from(value) - night) * share) as u8;
                Color { r: part(color.r, 14.0), g: part(color.g, 10.0), b: part(color.b, 40.0), a: 255 }
            };
            let (edge, air) = if room.name == highlighted { (color, dim(0.36)) } else { (dim(0.7), dim(0.2)) };
            let across = blocks(room.place.size()).0;
            for block in (0..outline.outer.len()).filter(|&block| has_bit(seen, block)) {
                let corner = room.place.min + vec2((block % across) as f32, (block / across) as f32) * BLOCK_PX;
                let square = self.project_rect(rect(corner.x, corner.y, BLOCK_PX, BLOCK_PX));
                if !square.overlaps(self.area) {
                    continue;
                }
                // Edges thinner than a pixel would flicker, so when zoomed out a room is drawn as a filled shape.
                if self.tile_px < 1.0 {
                    self.fill_tiles(
                        canvas,
                        square.min,
                        outline.outer[block],
                        dim(if room.name == highlighted { 0.75 } else { 0.4 }),
                    );
                    continue;
                }
                self.fill_tiles(canvas, square.min, outline.outer[block], edge);
                self.fill_tiles(canvas, square.min, outline.inner[block], air);
                for water in &outline.water {
                    let water = self.project_rect(water.moved(room.place.min));
                    self.fill(canvas, overlap(water, square), WATER.faded(0.4));
                }
            }
        }
    }

    /// Draws a marker if it is in view. The objective's marker is held at the edge when it is out of view.
    pub fn draw_marker(&self, canvas: &mut Canvas, marker: &Marker, secs: f32) {
        let (at, inside) = (self.project(marker.at), self.area.grown(-5.0));
        let is_clutter = self.tile_px < 1.0 && marker.kind == MarkerKind::Checkpoint;
        if is_clutter || (!inside.contains(at) && marker.kind != MarkerKind::Objective) {
            return;
        }
        let at =
            vec2(at.x.max(inside.min.x).min(inside.max.x).floor(), at.y.max(inside.min.y).min(inside.max.y).floor());
        let is_lit = matches!(marker.kind, MarkerKind::Hero | MarkerKind::Objective) && secs.fract() < 0.25;
        let paint = Paint {
            flash: Color::WHITE.faded(if is_lit { 0.45 } else { 0.0 }),
            ..Color::WHITE.faded(self.opacity).into()
        };
        canvas.sprite_with(
            canvas.frame(ICONS, &marker.icon(), ClipAt::Frame(0)),
            at,
            Style { paint, ..Style::default() },
        );
    }

    fn project_rect(&self, area: Rect) -> Rect {
        Rect { min: self.project(area.min), max: self.project(area.max) }
    }

    /// Fills a block's tiles, with one rectangle for each run of each stack of equal rows.
    fn fill_tiles(&self, canvas: &mut Canvas, corner: Vec2, tiles: u64, color: Color) {
        let (rows, px, mut top) = (tiles.to_le_bytes(), self.tile_px, 0);
        while top < BLOCK_TILES {
            let (mut bits, mut bottom) = (u32::from(rows[top]), top + 1);
            while bottom < BLOCK_TILES && rows[bottom] == rows[top] {
                bottom += 1;
            }
            while bits != 0 {
                let left = bits.trailing_zeros();
                let run = (bits >> left).trailing_ones();
                bits &= !0 << (left + run);
                let (x, y) = (corner.x + left as f32 * px, corner.y + top as f32 * px);
                self.fill(canvas, rect(x, y, run as f32 * px, (bottom - top) as f32 * px), color);
            }
            top = bottom;
        }
    }

    fn fill(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let area = overlap(area, self.area);
        if area.min.x < area.max.x && area.min.y < area.max.y {
            canvas.rect(area, color.faded(self.opacity));
        }
    }
}

impl Marker {
    /// A marker that belongs to no map object.
    pub fn new(kind: MarkerKind, at: Vec2) -> Marker {
        Marker { kind, at, subject: String::new(), object: 0 }
    }

    /// The marker's clip in `sprites/icons.json`.
    pub fn icon(&self) -> String {
        let name = match self.kind {
            MarkerKind::Gate => return format!("gate_{}", self.subject),
            MarkerKind::Checkpoint => "checkpoint",
            MarkerKind::Station => "station",
            MarkerKind::Shop => "shop",
            MarkerKind::Exit => "exit",
            MarkerKind::Find => "find",
            MarkerKind::Boss => "boss",
            MarkerKind::Pin => "pin",
            MarkerKind::Objective => "objective",
            MarkerKind::Hero => "hero",
        };
        name.to_owned()
    }
}
