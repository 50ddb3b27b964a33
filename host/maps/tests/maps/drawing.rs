//! Stamps: against Tiled's own pictures, and for any view and time.

use crate::{Dice, Folder, floor, key, load, stamps, tmx};
use hotsplice_api::{Rect, Vec2, rect, vec2};
use hotsplice_maps::{LoadedMap, Stamp};
use image::RgbaImage;

const EVERYWHERE: Rect =
    Rect { min: vec2(f32::NEG_INFINITY, f32::NEG_INFINITY), max: vec2(f32::INFINITY, f32::INFINITY) };

#[test]
fn stamps_paint_tileds_pictures() {
    let folder = Folder::fixtures();
    let mut compared = 0;
    for name in folder.maps().filter(|name| !name.starts_with("properties/")) {
        let map = folder.load(name).unwrap();
        assert_eq!(map.warnings, [], "{name}");
        let expected = decode(&folder, &format!("{}.expected.png", &name[..name.len() - 4]));
        let area = map.picture_area();
        assert_eq!(area.size(), vec2(expected.width() as f32, expected.height() as f32), "{name}");
        for (x, y, ours) in paint(&folder, &map) {
            let theirs = premultiplied(expected.get_pixel(x, y).0.map(|channel| f32::from(channel) / 255.0));
            let close = ours.iter().zip(theirs).all(|(ours, theirs)| (ours - theirs).abs() * 255.0 <= 3.0);
            assert!(close, "{name} at {x},{y}: {ours:?}, where Tiled has {theirs:?}");
        }
        compared += 1;
    }
    assert!(compared >= 13);
}

fn decode(folder: &Folder, name: &str) -> RgbaImage {
    image::load_from_memory(&folder.0[name]).unwrap().into_rgba8()
}

fn premultiplied([r, g, b, a]: [f32; 4]) -> [f32; 4] {
    [r * a, g * a, b * a, a]
}

/// Each pixel of the picture, premultiplied, from stamps for a view of that pixel alone. So this tests culling too.
fn paint(folder: &Folder, map: &LoadedMap) -> Vec<(u32, u32, [f32; 4])> {
    let images: Vec<_> = map.images.iter().map(|image| decode(folder, &key(&image.path))).collect();
    let (area, mut pixels) = (map.picture_area(), Vec::new());
    for (x, y) in (0..area.size().y as u32).flat_map(|y| (0..area.size().x as u32).map(move |x| (x, y))) {
        let point = area.min + vec2(x as f32 + 0.5, y as f32 + 0.5);
        let mut pixel = [0.0; 4];
        for (index, layer) in map.map.layers.iter().enumerate().filter(|(_, layer)| layer.visible) {
            for stamp in stamps(map, index, Rect::around(point, vec2(0.1, 0.1)), 0) {
                let Some(texel) = sample(&stamp, &images[stamp.image], point) else { continue };
                if map.images[stamp.image].transparent == Some([texel[0], texel[1], texel[2]]) {
                    continue;
                }
                let tint = [layer.tint.r, layer.tint.g, layer.tint.b, layer.tint.a];
                let tinted = [0, 1, 2, 3].map(|at| f32::from(texel[at]) * f32::from(tint[at]) / (255.0 * 255.0));
                let over = premultiplied(tinted).map(|channel| channel * layer.opacity);
                pixel = [0, 1, 2, 3].map(|at| over[at] + pixel[at] * (1.0 - over[3]));
            }
        }
        pixels.push((x, y, pixel));
    }
    pixels
}

fn sample(stamp: &Stamp, image: &RgbaImage, point: Vec2) -> Option<[u8; 4]> {
    let (from_center, size) = ((point - stamp.area.center()).rotated(-stamp.rotation), stamp.area.size());
    let (u, v) = (from_center.x / size.x + 0.5, from_center.y / size.y + 0.5);
    if !rect(0.0, 0.0, 1.0, 1.0).contains(vec2(u, v)) {
        return None;
    }
    let (u, v) = (if stamp.flip_x { 1.0 - u } else { u }, if stamp.flip_y { 1.0 - v } else { v });
    let (u, v) = if stamp.flip_diagonal { (v, u) } else { (u, v) };
    let [x, y, width, height] = stamp.source;
    Some(image.get_pixel(x + (u * width as f32) as u32, y + (v * height as f32) as u32).0)
}

#[test]
fn a_view_holds_exactly_the_stamps_that_touch_it() {
    let mut dice = Dice(1);
    let objects: String = (0..300)
        .map(|_| [dice.below(3000), dice.below(3000), 1 + dice.below(400)])
        .map(|[x, y, side]| format!(r#"<object gid="1" x="{x}" y="-{y}" width="{side}" height="{side}"/>"#))
        .collect();
    let map = load(&tmx(&format!("<objectgroup>{objects}</objectgroup>")));
    let all = stamps(&map, 0, EVERYWHERE, 0);
    assert_eq!(all.len(), 300);
    assert!(all.is_sorted_by_key(|stamp| stamp.area.max.y), "the draw order is top down");
    for _ in 0..200 {
        let view = rect(dice.below(3000) as f32, -(dice.below(3000) as f32), 640.0, 360.0);
        let touching: Vec<_> = all.iter().copied().filter(|stamp| stamp.area.overlaps(view)).collect();
        assert_eq!(stamps(&map, 0, view, 0), touching);
    }
}

#[test]
fn any_view_is_bounded() {
    let map =
        load(&tmx(r#"<imagelayer repeatx="1" repeaty="1"><image source="pictures/parts/small.png"/></imagelayer>"#));
    let mut count = 0;
    map.stamps(0, EVERYWHERE, 0, &mut |_| count += 1);
    assert_eq!(count, 1 << 20);
    for view in [rect(f32::NAN, 0.0, 9.0, 9.0), rect(9.0, 9.0, -9.0, -9.0), rect(1e30, 1e30, 1e30, 1e30)] {
        assert_eq!(stamps(&map, 0, view, 0), []);
    }
    assert_eq!(stamps(&map, 1, EVERYWHERE, 0), [], "there is no such layer");
}

#[test]
fn an_image_one_pixel_wide_is_stretched_instead_of_repeated() {
    let mut png = std::io::Cursor::new(Vec::new());
    RgbaImage::new(1, 50).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let map = tmx(r#"<imagelayer repeatx="1"><image source="sky.png"/></imagelayer>"#);
    let map = Folder::fixtures().with("sky.png", png.into_inner()).with("m.tmx", map).load("m.tmx").unwrap();
    let areas: Vec<_> = stamps(&map, 0, rect(-9.5, 0.0, 640.0, 360.0), 0).iter().map(|stamp| stamp.area).collect();
    assert_eq!(areas, [rect(-10.0, 0.0, 641.0, 50.0)]);
}

#[test]
fn animations_loop_and_stop_at_a_frame_without_duration() {
    let shown = |folder: &Folder, millis| stamps(&folder.load("m.tmx").unwrap(), 0, EVERYWHERE, millis)[0].source[1];
    let folder = Folder::fixtures().with("m.tmx", tmx(&floor(r#"encoding="csv""#, "7,0")));
    assert_eq!([0, 99, 100, 149, 150, 250].map(|millis| shown(&folder, millis)), [1, 1, 11, 11, 1, 11]);

    let held = folder.text("pictures/parts/sheet.tsx").replace(r#"duration="50""#, r#"duration="0""#);
    let folder = folder.with("pictures/parts/sheet.tsx", held);
    assert_eq!([99, 100, 9000].map(|millis| shown(&folder, millis)), [1, 11, 11]);
}

/// The expected areas follow the format's reference, since these attributes are newer than the pictures' Tiled 1.8.
#[test]
fn tiles_take_part_of_an_image_and_fit_the_grid() {
    let stamp = |attributes: &str| {
        let tile = r#"<tile id="0" x="2" y="4" width="4" height="16"><image source="pictures/parts/tall.png"/></tile>"#;
        let tileset = format!(r#"<tileset firstgid="9" {attributes}>{tile}</tileset>"#);
        stamps(&load(&tmx(&(tileset + &floor(r#"encoding="csv""#, "0,9")))), 0, EVERYWHERE, 0)[0]
    };
    assert_eq!((stamp("").source, stamp("").area), ([2, 4, 4, 16], rect(8.0, -8.0, 4.0, 16.0)));
    assert_eq!(stamp(r#"tilerendersize="grid""#).area, rect(8.0, 0.0, 8.0, 8.0));
    assert_eq!(stamp(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#).area, rect(11.0, 0.0, 2.0, 8.0));
}
