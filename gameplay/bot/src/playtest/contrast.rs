//! How well the actors and hazards of a fight stand out from what lies behind them.
//!
//! A frame is drawn twice, the second time without them. The pixels that differ are theirs.

use super::scene::{Kind, Scene};
use crate::rehearsal::Rehearsal;
use crate::steps::room_path;
use anyhow::{Context, Result};
use hotsplice_api::{Color, ImageId, Rect, Vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::RunKind;
use hotsplice_render::Renderer;
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

/// A subject stands out badly if its contrast ratio is under this.
pub const LEAST_CONTRAST: f32 = 2.0;
/// A pixel belongs to a subject if one of its channels changes by more than this. Its glow changes those around it less.
const CHANGED: u8 = 10;
/// A subject of which fewer pixels show is off the screen, or is not yet there.
const LEAST_PIXELS: usize = 60;

/// The contrast ratios that were measured of each subject: `hero`, or the kind of a machine or a hazard.
#[derive(Default)]
pub struct Contrasts(BTreeMap<String, Vec<f32>>);

impl Contrasts {
    /// Each subject with its median, from the least.
    pub fn medians(&self) -> Vec<(&str, f32)> {
        let median = |ratios: &Vec<f32>| percentile(ratios.clone(), 0.5);
        let mut medians: Vec<_> = self.0.iter().map(|(name, ratios)| (name.as_str(), median(ratios))).collect();
        medians.sort_by(|a, b| a.1.total_cmp(&b.1));
        medians
    }

    /// Measures everything that the present frame shows.
    pub fn measure(&mut self, game: &mut Rehearsal, assets: &Assets, renderer: &mut Renderer) -> Result<()> {
        let (sight, mut list) = (game.sight.clone(), game.sim.empty_frame());
        game.sim.draw(1.0, &mut list)?;
        let (_, map) = room_path(assets, sight.room()).context("the game is in no room")?;
        let scene = Scene::read(&sight, 0);
        let machines = scene.all(Kind::Machine).filter(|it| it.state != "warp_in").map(|it| (it.name.clone(), it.area));
        let actors: Vec<_> = machines.chain([("hero".to_owned(), sight.body())]).collect();
        let hazards: Vec<_> = map
            .objects
            .iter()
            .filter(|it| it.class == "hazard")
            .map(|it| (it.properties.text("kind").unwrap_or_default().to_owned(), it.area))
            .collect();

        let sheets: Vec<_> = actors.iter().map(|(name, _)| ImageId::of(&format!("sprites/{name}.png"))).collect();
        // A machine must show by itself, without the flash of a hit or the outline of a wind-up.
        for quad in list.main.quads.iter_mut().filter(|quad| sheets[..sheets.len() - 1].contains(&quad.image)) {
            (quad.paint.flash, quad.paint.outline) = (Color::CLEAR, Color::CLEAR);
        }
        let with = renderer.capture(&list)?;
        let is_hazard = |at: Vec2| hazards.iter().any(|(_, area)| area.grown(4.0).contains(at));
        for quad in &mut list.main.quads {
            if sheets.contains(&quad.image)
                || (quad.image == ImageId::of("sprites/blocks.png") && is_hazard(quad.center))
            {
                quad.size = Vec2::ZERO;
            }
        }
        for run in &mut list.main.runs {
            if matches!(&run.kind, RunKind::Effect(call) if hazards.iter().any(|(_, area)| *area == call.area)) {
                run.kind = RunKind::Quads(0..0);
            }
        }
        let without = renderer.capture(&list)?;
        let corner = list.main.camera.center - list.main.view / 2.0;
        for (name, area) in actors.into_iter().chain(hazards) {
            self.0.entry(name).or_default().extend(ratio(&with, &without, area.moved(-corner)));
        }
        self.0.retain(|_, ratios| !ratios.is_empty());
        Ok(())
    }
}

/// The contrast ratio that the best-seen quarter of a subject's pixels in `area` reach, against what each one hides.
fn ratio(with: &RgbaImage, without: &RgbaImage, area: Rect) -> Option<f32> {
    let span = |from: f32, to: f32, size: u32| from.max(0.0) as u32..(to.max(0.0) as u32).min(size);
    let rows = span(area.min.y, area.max.y, with.height());
    let places = rows.flat_map(|y| span(area.min.x, area.max.x, with.width()).map(move |x| (x, y)));
    let is_changed = |&place: &(u32, u32)| (0..3).any(|it| with[place][it].abs_diff(without[place][it]) > CHANGED);
    let of_pixel = |place| {
        let [front, back] = [with[place], without[place]].map(|pixel| luminance(pixel) + 0.05);
        front.max(back) / front.min(back)
    };
    let ratios: Vec<_> = places.filter(is_changed).map(of_pixel).collect();
    (ratios.len() >= LEAST_PIXELS).then(|| percentile(ratios, 0.75))
}

/// Relative luminance, as WCAG 2 defines it.
fn luminance(Rgba([r, g, b, _]): Rgba<u8>) -> f32 {
    let linear = |part: u8| match f32::from(part) / 255.0 {
        part @ ..=0.04045 => part / 12.92,
        part => ((part + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

fn percentile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values[(values.len() as f32 * share) as usize]
}
