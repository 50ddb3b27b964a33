//! Pictures of a run: the view at its end, its path over a room, and a filmstrip.

use crate::chart::TILE_PX;
use crate::{BotRun, Game, Section, steps};
use anyhow::{Context, Result};
use hotsplice_api::boundary::Draw;
use hotsplice_api::{Color, Layer, Rect, TextStyle, Vec2, vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use hotsplice_lab::Filmstrip;
use hotsplice_render::Renderer;
use hotsplice_runner::Playback;
use hotsplice_sim::Sim;
use image::{Rgba, RgbaImage, imageops};
use std::sync::Arc;

pub const NIGHT: Rgba<u8> = Rgba([10, 8, 20, 255]);

pub fn screenshot(sim: &mut Sim, renderer: &mut Renderer) -> Result<RgbaImage> {
    let mut list = sim.empty_frame();
    sim.draw(1.0, &mut list)?;
    renderer.capture(&list)
}

/// A room's own layers, unlit, on the colour of its sky. The backdrops are left out, since they move with the camera.
pub fn room(assets: &Arc<Assets>, path: &str, renderer: &mut Renderer) -> Result<RgbaImage> {
    let asset = assets.map(path).with_context(|| assets.absence(path, "a map"))?;
    let map = &asset.loaded.map;
    let sky =
        map.properties.color("sky").map_or(NIGHT, |sky| Rgba([sky.r / 2 + 24, sky.g / 2 + 24, sky.b / 2 + 32, 255]));
    let mut picture = RgbaImage::from_pixel(map.bounds.max.x as u32, map.bounds.max.y as u32, sky);
    paint(&mut picture, assets, renderer, &|list| {
        let fixed = map.layers.iter().enumerate().filter(|(_, it)| it.visible && it.parallax == Vec2::ONE);
        fixed
            .map(|(index, _)| Draw::MapLayer { path: path.into(), layer: index as u32, shift: Vec2::ZERO, secs: 0.0 })
            .try_for_each(|draw| list.add(&[], draw).map(drop))
    })?;
    Ok(picture)
}

/// The hero's feet over the room, coloured by what it was doing, with the columns and rows along the edges.
pub fn path(game: Game, section: &Section, renderer: &mut Renderer) -> Result<RgbaImage> {
    let (path, map) = steps::room_path(game.assets, &section.room).context("the room has no map")?;
    let mut picture = room(game.assets, path, renderer)?;
    let mut labels = Vec::new();
    for object in map
        .objects
        .iter()
        .filter(|it| it.tile.is_none() && !matches!(it.class.as_str(), "light" | "sign" | "scrap" | "way"))
    {
        outline(
            &mut picture,
            object.area.grown(if object.area.size() == Vec2::ZERO { 3.0 } else { 0.0 }),
            [150, 150, 170],
        );
        let name = [object.name.as_str(), object.properties.text("kind").unwrap_or_default(), &object.class]
            .into_iter()
            .find(|it| !it.is_empty());
        labels.push((object.area.min - vec2(0.0, 14.0), name.unwrap_or_default().to_owned(), Color::WHITE.faded(0.7)));
    }
    for pair in section.path.windows(2).filter(|pair| (pair[1].0 - pair[0].0).length() < 60.0) {
        let color = match pair[1].1.as_str() {
            "reel" | "swing" => [80, 240, 255],
            "jump" | "fall" | "wall_slide" => [255, 230, 90],
            "attack" | "guard" => [255, 120, 40],
            "dash" => [255, 90, 255],
            _ => [120, 255, 120],
        };
        line(&mut picture, pair[0].0 - vec2(0.0, 3.0), pair[1].0 - vec2(0.0, 3.0), color, 1);
    }
    for (at, ..) in section.path.iter().filter(|it| it.2) {
        [1.0, -1.0]
            .into_iter()
            .for_each(|y| line(&mut picture, *at - vec2(7.0, 7.0 * y), *at + vec2(7.0, 7.0 * y), [255, 30, 30], 1));
    }
    section
        .path
        .last()
        .into_iter()
        .for_each(|(at, ..)| outline(&mut picture, Rect::standing(*at, crate::sight::BODY), [255; 3]));
    let ticks = |side: f32| (0..(side / TILE_PX) as u32).step_by(5);
    labels.extend(ticks(map.bounds.max.x).map(|n| (vec2(n as f32 * TILE_PX + 2.0, 2.0), n.to_string(), Color::WHITE)));
    labels.extend(ticks(map.bounds.max.y).map(|n| (vec2(2.0, n as f32 * TILE_PX + 2.0), n.to_string(), Color::WHITE)));
    write(&mut picture, &labels, 1.0, game.assets, renderer)?;
    Ok(picture)
}

/// Evenly spaced frames of the run, each cropped round the hero.
pub fn filmstrip(game: Game, run: &BotRun, renderer: &mut Renderer) -> Result<RgbaImage> {
    let (mut playback, last) = (Playback::new(run.replay(), game.plugin, game.assets.clone())?, run.sim.tick());
    let (mut strip, pictures) = (Filmstrip::new(vec2(320.0, 200.0)), Filmstrip::PICTURES as u64);
    for n in 1..=pictures {
        while playback.sim.tick() < n * last / pictures {
            playback.step(None)?;
        }
        let (mut list, label) = (playback.sim.empty_frame(), format!("{:.1} s", playback.sim.tick() as f32 / 60.0));
        playback.sim.draw(1.0, &mut list)?;
        strip.add(&mut playback.sim, list, &label, renderer)?;
    }
    Ok(strip.sheet())
}

/// `half_px` is how far it spreads to each side.
pub fn line(picture: &mut RgbaImage, from: Vec2, to: Vec2, [r, g, b]: [u8; 3], half_px: i32) {
    let steps = (to - from).length().ceil().max(1.0);
    for point in (0..=steps as u32).map(|n| from.lerp(to, n as f32 / steps)) {
        for (dx, dy) in (-half_px / 2..=half_px).flat_map(|dx| (-half_px / 2..=half_px).map(move |dy| (dx, dy))) {
            let place = u32::try_from(point.x as i32 + dx).ok().zip(u32::try_from(point.y as i32 + dy).ok());
            if let Some(pixel) = place.and_then(|(x, y)| picture.get_pixel_mut_checked(x, y)) {
                *pixel = Rgba([r, g, b, 255]);
            }
        }
    }
}

pub fn outline(picture: &mut RgbaImage, area: Rect, color: [u8; 3]) {
    let corners = [area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y), area.min];
    corners.windows(2).for_each(|pair| line(picture, pair[0], pair[1], color, 0));
}

/// Sets words in the host's font, each from its top left corner.
pub fn write(
    picture: &mut RgbaImage,
    labels: &[(Vec2, String, Color)],
    scale: f32,
    assets: &Arc<Assets>,
    renderer: &mut Renderer,
) -> Result<()> {
    paint(picture, assets, renderer, &|list| {
        labels.iter().try_for_each(|(at, text, color)| {
            let style = TextStyle { outline: Color::BLACK, scale, ..(*color).into() };
            list.add(
                &[],
                Draw::Text {
                    text: text.as_str().into(),
                    colors: Default::default(),
                    at: vec2(at.x.round(), at.y.round()),
                    style,
                },
            )
            .map(drop)
        })
    })
}

/// Draws over a picture of any size, a piece at a time.
fn paint(
    picture: &mut RgbaImage,
    assets: &Arc<Assets>,
    renderer: &mut Renderer,
    draw: &dyn Fn(&mut DrawList) -> Result<(), String>,
) -> Result<()> {
    const PIECE_PX: u32 = 512;
    let piece = Vec2::ONE * PIECE_PX as f32;
    for y in (0..picture.height()).step_by(PIECE_PX as usize) {
        for x in (0..picture.width()).step_by(PIECE_PX as usize) {
            let mut list = DrawList::new(assets.clone(), piece);
            (list.main.camera.center, list.main.look.sky) = (vec2(x as f32, y as f32) + piece / 2.0, Color::CLEAR);
            list.main.runs[0].layer = Layer { lit: false, ..Layer::world() };
            draw(&mut list).and_then(|()| list.finish()).map_err(anyhow::Error::msg)?;
            imageops::overlay(picture, &renderer.capture(&list)?, x.into(), y.into());
        }
    }
    Ok(())
}
