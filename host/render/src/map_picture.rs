//! A whole map as one picture, drawn a piece at a time through the same passes as a game's frame.

use crate::Renderer;
use anyhow::{Context, Result, anyhow, bail};
use hotsplice_api::map::LayerKind;
use hotsplice_api::{Color, Layer, Vec2, vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use image::{RgbaImage, imageops};
use std::sync::Arc;

const PIECE_PX: u32 = 1024;
const MAX_PIXELS: u64 = 1 << 28;

impl Renderer {
    /// As Tiled draws it: on a transparent ground, unlit, without parallax and without object layers.
    pub fn map_picture(&mut self, assets: &Arc<Assets>, path: &str) -> Result<RgbaImage> {
        let map = assets.map(path).with_context(|| assets.absence(path, "a map"))?;
        let area = map.loaded.picture_area();
        let (width, height) = (area.size().x as u32, area.size().y as u32);
        if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
            bail!("{path}: its picture would be {width}×{height}; a picture has 1 to {MAX_PIXELS} pixels");
        }
        let mut picture = RgbaImage::new(width, height);
        let piece = vec2(width.min(PIECE_PX) as f32, height.min(PIECE_PX) as f32);
        for y in (0..height).step_by(PIECE_PX as usize) {
            for x in (0..width).step_by(PIECE_PX as usize) {
                let mut list = DrawList::new(assets.clone(), piece);
                list.main.camera.center = area.min + vec2(x as f32, y as f32) + piece / 2.0;
                list.main.look.sky = Color::CLEAR;
                list.main.runs[0].layer = Layer { lit: false, ..Layer::world() };
                for (index, _) in
                    map.loaded.map.layers.iter().enumerate().filter(|(_, it)| it.kind != LayerKind::Objects)
                {
                    list.main.map_layer(map, index, Vec2::ZERO, 0.0).map_err(|cause| anyhow!("{path}: {cause}"))?;
                }
                imageops::replace(&mut picture, &self.capture(&list)?, x.into(), y.into());
            }
        }
        match self.take_problems().first() {
            Some(problem) => bail!("{path}: {problem}"),
            None => Ok(picture),
        }
    }
}
