//! A sheet of evenly spaced frames, each cropped round the game's trail point and marked with its time.

use crate::Scenario;
use anyhow::Result;
use hotsplice_api::boundary::Draw;
use hotsplice_api::{Color, Layer, Rect, TextStyle, Vec2, vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use hotsplice_render::Renderer;
use hotsplice_sim::{Plugin, Sim};
use image::{Rgba, RgbaImage, imageops};

const COLUMNS: usize = 6;

pub struct Filmstrip {
    crop: Vec2,
    pictures: Vec<RgbaImage>,
}

impl Filmstrip {
    /// How many make a whole sheet.
    pub const PICTURES: usize = 24;

    pub fn new(crop: Vec2) -> Filmstrip {
        Filmstrip { crop, pictures: Vec::new() }
    }

    /// `list` is what `sim` has just drawn.
    pub fn add(&mut self, sim: &mut Sim, mut list: DrawList, label: &str, renderer: &mut Renderer) -> Result<()> {
        let focus = sim.readouts()?.trail.map_or(list.main.view / 2.0, |point| {
            list.main.camera.to_view(point, Rect { min: Vec2::ZERO, max: list.main.view })
        });
        let (crop, corner) = (self.crop, Rect::around(focus, self.crop).min);
        let [x, y] = [corner.x.min(list.main.view.x - crop.x), corner.y.min(list.main.view.y - crop.y)]
            .map(|it| it.max(0.0).floor());
        let style = TextStyle { outline: Color::BLACK, ..Color::WHITE.into() };
        for draw in [
            Draw::Layer(Layer::screen()),
            Draw::Text { text: label.into(), colors: Default::default(), at: vec2(x + 3.0, y + crop.y - 12.0), style },
        ] {
            list.add(&[], draw).map_err(anyhow::Error::msg)?;
        }
        let whole = renderer.capture(&list)?;
        self.pictures.push(imageops::crop_imm(&whole, x as u32, y as u32, crop.x as u32, crop.y as u32).to_image());
        Ok(())
    }

    pub fn sheet(&self) -> RgbaImage {
        let (width, height) = (self.crop.x as usize + 2, self.crop.y as usize + 2);
        let size = [COLUMNS * width, self.pictures.len().div_ceil(COLUMNS).max(1) * height].map(|side| side as u32);
        let mut sheet = RgbaImage::from_pixel(size[0], size[1], Rgba([0, 0, 0, 255]));
        for (n, picture) in self.pictures.iter().enumerate() {
            imageops::replace(&mut sheet, picture, (n % COLUMNS * width + 1) as i64, (n / COLUMNS * height + 1) as i64);
        }
        sheet
    }
}

impl Scenario {
    pub fn filmstrip(&self, plugin: &Plugin, assets: &Assets, renderer: &mut Renderer) -> Result<RgbaImage> {
        let last = self.run(plugin, assets, None)?.frames.saturating_sub(1);
        let wanted: Vec<_> = (0..Filmstrip::PICTURES).map(|n| n * last / (Filmstrip::PICTURES - 1)).collect();
        let (mut frame, mut strip, mut added) = (0, Filmstrip::new(vec2(224.0, 160.0)), Ok(()));
        let mut camera = |sim: &mut Sim, list: &DrawList, blend: f32| {
            if added.is_ok() && wanted.contains(&frame) {
                let label = format!("tick {:.1}", (sim.tick() as f32 + blend - 1.0).max(0.0));
                added = strip.add(sim, list.clone(), &label, renderer);
            }
            frame += 1;
        };
        self.run(plugin, assets, Some(&mut camera))?;
        added.map(|()| strip.sheet())
    }
}
