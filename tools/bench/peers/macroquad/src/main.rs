//! `peer-macroquad SPRITES FRAMES default|large`: prints the milliseconds that each frame takes to move its sprites
//! and hand them to macroquad. Macroquad's upload and draw calls come after that, and are not counted.
//!
//! With a font's path after those, it draws that many lines of changing text in place of the sprites.

use macroquad::prelude::*;
use std::time::Instant;

fn argument(index: usize) -> String {
    std::env::args().nth(index).unwrap_or_default()
}

fn configuration() -> macroquad::conf::Conf {
    let miniquad_conf = Conf { window_width: 640, window_height: 360, ..Conf::default() };
    let plain = macroquad::conf::Conf { miniquad_conf, ..Default::default() };
    match argument(3).as_str() {
        // As many as its 16-bit indices allow in one draw call.
        "large" => {
            macroquad::conf::Conf { draw_call_vertex_capacity: 64_000, draw_call_index_capacity: 96_000, ..plain }
        }
        _ => plain,
    }
}

#[macroquad::main(configuration)]
async fn main() {
    let [count, frames] = [1, 2].map(|index| argument(index).parse::<u32>().unwrap_or(0));
    if !argument(4).is_empty() {
        return text(count, frames).await;
    }
    let texture = Texture2D::from_rgba8(2, 2, &[255; 16]);
    let start =
        |n: u32| (vec2((n * 7 % 640) as f32, (n * 13 % 360) as f32), vec2((n % 9) as f32 - 4.0, (n % 7) as f32 - 3.0));
    let mut sprites: Vec<_> = (0..count).map(start).collect();
    for _ in 0..frames {
        let began = Instant::now();
        for (at, velocity) in &mut sprites {
            *at += *velocity;
            velocity.x *= if (0.0..640.0).contains(&at.x) { 1.0 } else { -1.0 };
            velocity.y *= if (0.0..360.0).contains(&at.y) { 1.0 } else { -1.0 };
        }
        for (at, _) in &sprites {
            draw_texture(&texture, at.x, at.y, WHITE);
        }
        println!("{}", began.elapsed().as_secs_f64() * 1e3);
        next_frame().await;
    }
}

async fn text(lines: u32, frames: u32) {
    let font = load_ttf_font(&argument(4)).await.expect("the font can be read");
    for frame in 0..frames {
        let began = Instant::now();
        for line in 0..lines {
            let score = (frame * lines + line).wrapping_mul(2_654_435_761) % 10_000_000;
            let text = format!("Diver {line:04} scored {score:07} points near sector {:02}", (frame + line) % 100);
            let style = TextParams { font: Some(&font), font_size: 14, ..TextParams::default() };
            draw_text_ex(&text, (line % 7 * 40) as f32, (line * 13 % 350) as f32 + 14.0, style);
        }
        println!("{}", began.elapsed().as_secs_f64() * 1e3);
        next_frame().await;
    }
}
