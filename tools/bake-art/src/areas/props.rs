//! An area's props: their pictures, and the image collection through which Tiled places them.

use std::path::Path;

use anyhow::Result;

use super::{
    paint::{Ink, Painter},
    tsx::HEAD,
};

/// The pictures in every animated prop's loop.
pub const FRAMES: i32 = 6;

/// Each starts with its file stem.
pub enum Prop {
    Still(&'static str, fn() -> Painter),
    /// The milliseconds that a frame lasts, and the code that draws a frame in `0..FRAMES`.
    Loop(&'static str, i32, fn(i32) -> Painter),
}

/// How far through its loop a frame is, in `0..1`.
pub fn phase(frame: i32) -> f32 {
    frame as f32 / FRAMES as f32
}

/// Puts every level top edge in shadow, because a lit one means floor.
fn shade_ledges(p: &mut Painter) {
    const LEDGE_PX: i32 = 8;
    for y in 0..p.canvas.height {
        let mut run = 0;
        for x in 0..=p.canvas.width {
            if x < p.canvas.width && p.painted(x, y) && !p.painted(x, y - 1) {
                run += 1;
                continue;
            }
            if run >= LEDGE_PX {
                p.rect(x - run, y, run, 1, Ink::Gain(0.55));
                p.rect(x - run, y + 1, run, 1, Ink::Gain(0.85));
            }
            run = 0;
        }
    }
}

/// Saves every picture into `folder`, which is called `set`, and returns the text of the tileset.
pub fn bake(props: &[Prop], set: &str, folder: &Path) -> Result<String> {
    let mut tiles = Vec::new();
    for (id, prop) in (0..).zip(props) {
        match *prop {
            Prop::Still(name, draw) => tiles.push((id, name.to_owned(), draw(), String::new())),
            Prop::Loop(name, frame_ms, draw) => {
                // Later frames take ids far above the props', so that adding a prop renumbers nothing.
                let id_of = |frame| if frame == 0 { id } else { 1000 + 10 * id + frame };
                let line = |frame| format!("   <frame tileid=\"{}\" duration=\"{frame_ms}\"/>\n", id_of(frame));
                let lines: String = (0..FRAMES).map(line).collect();
                tiles.push((id, name.to_owned(), draw(0), format!("  <animation>\n{lines}  </animation>\n")));
                tiles.extend((1..FRAMES).map(|n| (id_of(n), format!("frames/{name}_{n}"), draw(n), String::new())));
            }
        }
    }
    tiles.sort_by_key(|tile| tile.0);

    let (mut widest, mut tallest, mut xml) = (0, 0, String::new());
    for (id, name, picture, animation) in &mut tiles {
        shade_ledges(picture);
        picture.canvas.save(&folder.join(format!("{name}.png")))?;
        let (width, height) = (picture.canvas.width, picture.canvas.height);
        (widest, tallest) = (width.max(widest), height.max(tallest));
        let image = format!("<image width=\"{width}\" height=\"{height}\" source=\"{set}/{name}.png\"/>");
        xml += &format!(" <tile id=\"{id}\">\n  {image}\n{animation} </tile>\n");
    }
    Ok(format!(
        "{HEAD} name=\"{set}\" tilewidth=\"{widest}\" tileheight=\"{tallest}\" tilecount=\"{}\" columns=\"0\">\n \
         <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n{xml}</tileset>\n",
        tiles.len()
    ))
}
