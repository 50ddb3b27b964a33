//! The processor's cost of text that changes in every frame.

use crate::render::{FRAMES, frame_times, peer_times};
use crate::{judge, note};
use anyhow::Result;
use hotsplice_api::prelude::*;
use hotsplice_render::Renderer;

/// Each has 40 glyphs, of which a number of seven digits is new in every frame.
const LINES: u32 = 250;
const FONT: &str = "examples/swarm/assets/fonts/title.ttf";

/// The same work as the peer's. It holds the number of the frame.
#[derive(Serialize, Deserialize)]
struct Scores(u32);

impl Game for Scores {
    const NAME: &str = "Scores";
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> hotsplice_api::Result<Scores> {
        Ok(Scores(0))
    }

    fn tick(&mut self, _: &mut Context, _: &()) -> hotsplice_api::Result {
        self.0 += 1;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> hotsplice_api::Result {
        let font = canvas.font("font.ttf", 14.0);
        for line in 0..LINES {
            let score = (self.0 * LINES + line).wrapping_mul(2_654_435_761) % 10_000_000;
            let text = format!("Diver {line:04} scored {score:07} points near sector {:02}", (self.0 + line) % 100);
            canvas.text(&text, vec2((line % 7 * 40) as f32, (line * 13 % 350) as f32), font);
        }
        Ok(())
    }
}

pub fn run(renderer: &mut Renderer) -> Result<()> {
    let font = hotsplice_tests::root().join(FONT);
    let ours = frame_times::<Scores>(0, ("font.ttf", std::fs::read(&font)?), renderer)?;
    anyhow::ensure!(renderer.stats().quads == 40 * LINES as usize, "{} glyphs were drawn", renderer.stats().quads);
    let mut best = f64::MAX;
    for (settings, label) in [("default", "at its defaults"), ("large", "with its largest batches")] {
        let theirs = peer_times(
            "peer-macroquad",
            &[&LINES.to_string(), &FRAMES.to_string(), settings, &font.to_string_lossy()],
        )?;
        note(&format!("  macroquad {label}, before its upload"), &theirs.text());
        best = best.min(theirs.median());
    }
    judge("10,000 changing glyphs: shaping, uploading, submitting", &ours.text(), "ahead", ours.median() < best);
    Ok(())
}
