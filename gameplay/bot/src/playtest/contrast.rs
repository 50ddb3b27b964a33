//! How well the actors and hazards of a fight stand out from what lies behind them.
//!
//! A frame is drawn twice, the second time without them. The pixels that differ are theirs. In a boss's fight it is
//! drawn twice more: also without the boss's attacks, and then also without the boss.

use super::scene::{Item, Kind, Scene};
use crate::rehearsal::Rehearsal;
use crate::sight::Sight;
use crate::steps::room_path;
use anyhow::{Context, Result};
use hotsplice_api::{Color, ImageId, Rect, Vec2, vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::{DrawList, Pass, RunKind};
use hotsplice_render::Renderer;
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

/// A subject stands out badly if its contrast ratio is under this.
pub const LEAST_CONTRAST: f32 = 2.0;
/// A pixel belongs to a subject if one of its channels changes by more than this.
const CHANGED: u8 = 10;
/// A subject of which fewer pixels show is off the screen, or is not yet there.
const LEAST_PIXELS: usize = 60;
/// A thicker shape, such as the one that dims the scenery, is no part of an attack.
const THICKEST_PX: f32 = 40.0;

struct Capture {
    /// The frame as a player sees it.
    shown: RgbaImage,
    /// The frame without bloom. It decides which pixels are a subject's, which those of its halo are not.
    plain: RgbaImage,
}

impl Capture {
    fn of(list: &mut DrawList, renderer: &mut Renderer) -> Result<Capture> {
        let shown = renderer.capture(list)?;
        let bloom = std::mem::take(&mut list.main.look.bloom);
        let plain = renderer.capture(list)?;
        list.main.look.bloom = bloom;
        Ok(Capture { shown, plain })
    }
}

/// The contrast ratios that were measured of each subject. A subject is `hero`, the kind of a machine or a hazard,
/// `boss`, `hero_before_boss`, or a boss's attack, such as `slam/warning`.
#[derive(Default)]
pub struct Contrasts {
    ratios: BTreeMap<String, Vec<f32>>,
    /// For each subject, its lowest ratio and the frame that had it.
    faintest: BTreeMap<String, (f32, RgbaImage)>,
}

impl Contrasts {
    /// Each subject with its median, from the least.
    pub fn medians(&self) -> Vec<(&str, f32)> {
        let median = |ratios: &Vec<f32>| percentile(ratios.clone(), 0.5);
        let mut medians: Vec<_> = self.ratios.iter().map(|(name, ratios)| (name.as_str(), median(ratios))).collect();
        medians.sort_by(|a, b| a.1.total_cmp(&b.1));
        medians
    }

    /// Takes the worst frame of each subject that stands out badly, and drops the other frames.
    pub fn take_faint_frames(&mut self) -> Vec<(String, RgbaImage)> {
        let mut frames = std::mem::take(&mut self.faintest);
        let faint = self.medians().into_iter().filter(|(_, ratio)| *ratio < LEAST_CONTRAST);
        faint.filter_map(|(name, _)| Some((name.to_owned(), frames.remove(name)?.1))).collect()
    }

    fn add(&mut self, name: String, ratio: Option<f32>, frame: &Capture) {
        let Some(ratio) = ratio else { return };
        if ratio < self.faintest.get(&name).map_or(LEAST_CONTRAST, |(least, _)| *least) {
            self.faintest.insert(name.clone(), (ratio, frame.shown.clone()));
        }
        self.ratios.entry(name).or_default().push(ratio);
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
        let with = Capture::of(&mut list, renderer)?;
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
        let without = Capture::of(&mut list, renderer)?;
        let corner = list.main.camera.center - list.main.view / 2.0;
        for (name, area) in actors.into_iter().chain(hazards) {
            self.add(name, ratio(&with, &without, area.moved(-corner), |_| true), &with);
        }
        let Some(boss) = map.objects.iter().find(|it| it.class == "boss" && sight.count("boss.health") > 0) else {
            return Ok(());
        };

        let sheet = ImageId::of(&format!("sprites/{}.png", boss.properties.text("kind").unwrap_or_default()));
        let attacks = boss_attacks(&sight);
        attacks.iter().for_each(|(_, attack)| hide_attack(&mut list.main, attack, sheet));
        let calm = Capture::of(&mut list, renderer)?;
        for (name, attack) in attacks {
            self.add(name, ratio(&without, &calm, bounds(&attack).moved(-corner), |_| true), &with);
        }
        list.main.quads.iter_mut().filter(|quad| quad.image == sheet).for_each(|quad| quad.size = Vec2::ZERO);
        let empty = Capture::of(&mut list, renderer)?;
        self.add(
            "boss".to_owned(),
            ratio(&calm, &empty, Rect { min: Vec2::ZERO, max: list.main.view }, |_| true),
            &with,
        );
        let before_boss = ratio(&with, &without, sight.body().moved(-corner), |place| differ(&calm, &empty, place));
        self.add("hero_before_boss".to_owned(), before_boss, &with);
        Ok(())
    }
}

/// The warnings and attacks on the screen, each named by the boss's present move and by its own kind.
pub fn boss_attacks(sight: &Sight) -> Vec<(String, Item)> {
    let is_attack = |it: &Item| matches!(it.kind, Kind::Warning | Kind::Blow | Kind::Shot | Kind::Wall | Kind::Beam);
    let named = |attack: Item| {
        let is_coming = attack.kind == Kind::Beam && attack.secs.is_some_and(|secs| secs > 0.0);
        (format!("{}/{}", sight.text("boss.state"), if is_coming { "beam_warning" } else { &attack.name }), attack)
    };
    Scene::read(sight, 0).items.into_iter().filter(is_attack).map(named).collect()
}

/// The area in which an attack is drawn.
fn bounds(attack: &Item) -> Rect {
    let Rect { min, max } = attack.area;
    let sorted = Rect { min: vec2(min.x.min(max.x), min.y.min(max.y)), max: vec2(min.x.max(max.x), min.y.max(max.y)) };
    sorted.grown(if attack.kind == Kind::Beam { 22.0 } else { 4.0 })
}

/// Takes an attack out of a frame: its hatching, its plain shapes, and the sprite that deals it.
fn hide_attack(pass: &mut Pass, attack: &Item, boss_sheet: ImageId) {
    let (area, is_solid) = (bounds(attack), matches!(attack.kind, Kind::Blow | Kind::Shot));
    for quad in &mut pass.quads {
        let is_shape = quad.image == ImageId::default() && quad.size.x.min(quad.size.y) <= THICKEST_PX;
        let is_part = is_solid && [boss_sheet, ImageId::of("sprites/impacts.png")].contains(&quad.image);
        if (is_shape && area.contains(quad.center)) || (is_part && area.grown(16.0).contains(quad.center)) {
            quad.size = Vec2::ZERO;
        }
    }
    for run in &mut pass.runs {
        if matches!(&run.kind, RunKind::Effect(call) if call.area == attack.area) {
            run.kind = RunKind::Quads(0..0);
        }
    }
}

fn differ(first: &Capture, second: &Capture, place: (u32, u32)) -> bool {
    (0..3).any(|channel| first.plain[place][channel].abs_diff(second.plain[place][channel]) > CHANGED)
}

/// The contrast ratio that the best-seen quarter of a subject's pixels reach, against what each one hides.
/// Only the pixels in `area` for which `counts` holds are taken.
fn ratio(with: &Capture, without: &Capture, area: Rect, counts: impl Fn((u32, u32)) -> bool) -> Option<f32> {
    let span = |from: f32, to: f32, size: u32| from.max(0.0) as u32..(to.max(0.0) as u32).min(size);
    let rows = span(area.min.y, area.max.y, with.shown.height());
    let places = rows.flat_map(|y| span(area.min.x, area.max.x, with.shown.width()).map(move |x| (x, y)));
    let is_changed = |&place: &(u32, u32)| differ(with, without, place) && counts(place);
    let of_pixel = |place| {
        let [front, back] = [with.shown[place], without.shown[place]].map(|pixel| luminance(pixel) + 0.05);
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
