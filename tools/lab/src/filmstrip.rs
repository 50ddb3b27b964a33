//! A scenario as a sheet of evenly spaced frames, each cropped round the game's trail point and marked with its tick.

use crate::Scenario;
use anyhow::Result;
use hotsplice_api::abi::Draw;
use hotsplice_api::{Color, Layer, Rect, TextStyle, Vec2, vec2};
use hotsplice_render::Renderer;
use hotsplice_sim::{Assets, DrawList, Plugin, Sim};
use image::{Rgba, RgbaImage, imageops};

const COLUMNS: usize = 6;
const PICTURES: usize = 24;
const CROP: Vec2 = vec2(224.0, 160.0);

impl Scenario {
    pub fn filmstrip(&self, plugin: &Plugin, assets: &Assets, renderer: &mut Renderer) -> Result<RgbaImage> {
        let last = self.run(plugin, assets, None)?.frames.saturating_sub(1);
        let wanted: Vec<_> = (0..PICTURES).map(|n| n * last / (PICTURES - 1)).collect();
        let (mut frame, mut pictures) = (0, Vec::new());
        let mut camera = |sim: &mut Sim, list: &DrawList, blend: f32| {
            if wanted.contains(&frame) {
                pictures.push(picture(sim, list.clone(), blend, renderer));
            }
            frame += 1;
        };
        self.run(plugin, assets, Some(&mut camera))?;
        let (width, height) = (CROP.x as usize + 2, CROP.y as usize + 2);
        let size = [COLUMNS * width, pictures.len().div_ceil(COLUMNS).max(1) * height].map(|side| side as u32);
        let mut strip = RgbaImage::from_pixel(size[0], size[1], Rgba([0, 0, 0, 255]));
        for (n, picture) in pictures.into_iter().enumerate() {
            imageops::replace(
                &mut strip,
                &picture?,
                (n % COLUMNS * width + 1) as i64,
                (n / COLUMNS * height + 1) as i64,
            );
        }
        Ok(strip)
    }
}

fn picture(sim: &mut Sim, mut list: DrawList, blend: f32, renderer: &mut Renderer) -> Result<RgbaImage> {
    let focus = sim.readouts()?.trail.map_or(list.view / 2.0, |point| point - list.visible(&Layer::world()).min);
    let corner = Rect::around(focus, CROP).min;
    let corner =
        vec2(corner.x.min(list.view.x - CROP.x).max(0.0).floor(), corner.y.min(list.view.y - CROP.y).max(0.0).floor());
    let label = format!("tick {:.1}", (sim.tick() as f32 + blend - 1.0).max(0.0));
    let style = TextStyle { outline: Color::BLACK, ..Color::WHITE.into() };
    for draw in [
        Draw::Layer(Layer::screen()),
        Draw::Text { text: label.as_str().into(), at: corner + vec2(3.0, CROP.y - 12.0), style },
    ] {
        list.add(&[], draw).map_err(anyhow::Error::msg)?;
    }
    Ok(imageops::crop_imm(&renderer.capture(&list)?, corner.x as u32, corner.y as u32, CROP.x as u32, CROP.y as u32)
        .to_image())
}
