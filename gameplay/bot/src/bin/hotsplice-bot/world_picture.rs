//! `check --picture` and `--sheet`: the rooms of the world file, drawn where they lie or side by side.

use anyhow::{Context, Result};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::{Color, Rect, Vec2, rgb, vec2};
use hotsplice_assets::Assets;
use hotsplice_bot::pictures::{self, NIGHT};
use hotsplice_render::{Renderer, save_png};
use image::{RgbaImage, imageops};
use serde::Deserialize;
use std::{path::Path, sync::Arc};

const WORLD: &str = "maps/hotsplice.world";
/// The world is drawn at a quarter of its size.
const SHRINK: f32 = 4.0;
const MARGIN_PX: f32 = 40.0;
const MAX_SIDE_PX: f32 = 16_000.0;
const SHEET_WIDTH_PX: u32 = 3400;

#[derive(Deserialize)]
struct WorldFile {
    maps: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    file_name: String,
    x: f32,
    y: f32,
}

struct Room<'a> {
    name: String,
    map: &'a Map,
    /// Of its corner in the world, shrunk like its picture.
    at: Vec2,
    picture: RgbaImage,
}

pub fn draw(assets: &Arc<Assets>, world: Option<&Path>, sheet: Option<&Path>) -> Result<()> {
    let file = assets.file(WORLD).with_context(|| assets.absence(WORLD, "a world"))?;
    let entries =
        serde_json::from_str::<WorldFile>(&hotsplice_files::text_file::decode(&file.bytes)).context(WORLD)?.maps;
    let (mut renderer, mut rooms) = (Renderer::headless()?, Vec::new());
    for entry in entries {
        let path = format!("maps/{}", entry.file_name);
        let whole = pictures::room(assets, &path, &mut renderer)?;
        rooms.push(Room {
            name: Path::new(&path).file_stem().unwrap_or_default().display().to_string(),
            map: &assets.map(&path).context("it was just drawn")?.loaded.map,
            at: vec2(entry.x, entry.y) / SHRINK,
            picture: imageops::thumbnail(&whole, whole.width() / SHRINK as u32, whole.height() / SHRINK as u32),
        });
    }
    if let Some(path) = world {
        save_png(&in_place(&rooms, assets, &mut renderer)?, path)?;
    }
    sheet.map_or(Ok(()), |path| save_png(&side_by_side(&rooms, assets, &mut renderer)?, path))
}

fn size(room: &Room) -> Vec2 {
    vec2(room.picture.width() as f32, room.picture.height() as f32)
}

/// The words and colour of an object that matters to the world's logic.
fn mark(object: &Object) -> Option<(String, u32)> {
    let text = |name| object.properties.text(name).unwrap_or_default();
    Some(match object.class.as_str() {
        "exit" => (String::new(), 0x60ff80),
        "gate" if text("needs").is_empty() => ("one way".to_owned(), 0xff7070),
        "gate" => (text("needs").to_owned(), 0xff7070),
        "find" if object.name.contains('_') => (object.name.clone(), 0xffe070),
        "find" => (object.name.to_uppercase(), 0x50f0ff),
        "boss" => (text("kind").to_uppercase(), 0xff60ff),
        "station" => ("station".to_owned(), 0xffffff),
        "checkpoint" => (String::new(), 0xffffff),
        _ => return None,
    })
}

fn in_place(rooms: &[Room], assets: &Arc<Assets>, renderer: &mut Renderer) -> Result<RgbaImage> {
    let area = |room: &Room| Rect { min: room.at, max: room.at + size(room) };
    let all = rooms.iter().map(area).reduce(Rect::union).context("the world has no rooms")?.grown(MARGIN_PX);
    anyhow::ensure!(all.size().x.max(all.size().y) < MAX_SIDE_PX, "{WORLD}: its rooms lie too far apart to draw");
    let mut picture = RgbaImage::from_pixel(all.size().x as u32, all.size().y as u32, NIGHT);
    let (mut names, mut labels) = (Vec::new(), Vec::new());
    for room in rooms {
        let at = room.at - all.min;
        imageops::replace(&mut picture, &room.picture, at.x as i64, at.y as i64);
        pictures::outline(&mut picture, area(room).moved(-all.min), [200; 3]);
        names.push((at + vec2(4.0, 2.0), room.name.clone(), Color::WHITE));
    }
    for (room, object) in rooms.iter().flat_map(|room| room.map.objects.iter().map(move |object| (room, object))) {
        if let Some((words, color)) = mark(object) {
            let (at, color) = (room.at - all.min + object.area.center() / SHRINK, rgb(color));
            pictures::line(
                &mut picture,
                at,
                at,
                [color.r, color.g, color.b],
                if object.class == "exit" { 7 } else { 3 },
            );
            labels.push((at + vec2(6.0, -5.0), words, color));
        }
    }
    let key = "green: an exit   red: a gate and what it needs   cyan: an unlock   yellow: a find   white: a checkpoint";
    names.push((vec2(MARGIN_PX, 8.0), key.to_owned(), Color::WHITE));
    pictures::write(&mut picture, &labels, 1.0, assets, renderer)?;
    pictures::write(&mut picture, &names, 2.0, assets, renderer)?;
    Ok(picture)
}

/// In rows, from the tallest to the flattest, all at one scale.
fn side_by_side(rooms: &[Room], assets: &Arc<Assets>, renderer: &mut Renderer) -> Result<RgbaImage> {
    const GAP_PX: u32 = 28;
    let mut sorted: Vec<_> = rooms.iter().collect();
    sorted.sort_by_key(|room| std::cmp::Reverse(room.picture.height()));
    let (mut x, mut y, mut bottom, mut places) = (GAP_PX, GAP_PX, 0, Vec::new());
    for room in sorted {
        if x + room.picture.width() + GAP_PX > SHEET_WIDTH_PX && x > GAP_PX {
            (x, y) = (GAP_PX, bottom + GAP_PX * 3 / 2);
        }
        places.push((room, x, y));
        (x, bottom) = (x + room.picture.width() + GAP_PX, bottom.max(y + room.picture.height()));
    }
    let (mut sheet, mut names) = (RgbaImage::from_pixel(SHEET_WIDTH_PX, bottom + GAP_PX, NIGHT), Vec::new());
    for (room, x, y) in places {
        imageops::replace(&mut sheet, &room.picture, x.into(), y.into());
        names.push((vec2(x as f32, y as f32 - 23.0), room.name.clone(), Color::WHITE));
    }
    pictures::write(&mut sheet, &names, 2.0, assets, renderer)?;
    Ok(sheet)
}
