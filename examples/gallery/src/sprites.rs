//! Sprites and animation. A sheet is an Aseprite file or its JSON export, and each of its tags is a clip.

use crate::{CYAN, Example, GOLD, Tuning, caption};
use hotsplice_api::prelude::*;
use hotsplice_kit::Animation;

const SHEET: &str = "sprites/scout.json";

#[derive(Serialize, Deserialize)]
pub struct Sprites {
    animation: Animation,
    secs: f32,
}

impl Example for Sprites {
    const HINT: &str = "Space plays a clip once.";

    fn start(_: &mut Context) -> Result<Sprites> {
        Ok(Sprites { animation: Animation::new("idle"), secs: 0.0 })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.secs += TICK_SECS;
        if cx.input().pressed("jump") {
            self.animation.restart("attack");
        }
        let has_ended = self.animation.advance(cx, SHEET, TICK_SECS);
        if has_ended {
            self.animation.play("idle");
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        // The kit's `Animation` remembers which clip is playing.
        let large = Style { scale: Vec2::splat(3.0), ..Style::default() };
        canvas.sprite_with(self.animation.frame(canvas, SHEET), vec2(240.0, 120.0), large);
        caption(canvas, self.animation.clip(), vec2(240.0, 130.0));

        // A clip that only loops needs no state but the time.
        let frame = canvas.frame(SHEET, "move", ClipAt::Secs(self.secs));
        let plain = Style { scale: Vec2::splat(2.0), ..Style::default() };
        let styles = [
            ("mirrored", Style { scale: vec2(-2.0, 2.0), ..plain }),
            ("turned", Style { angle: -0.5, ..plain }),
            ("outline", Style { paint: Paint { outline: CYAN, ..Paint::default() }, ..plain }),
            ("flash", Style { paint: Paint { flash: GOLD, ..Paint::default() }, ..plain }),
            ("dissolve", Style { paint: Paint { dissolve: 110, ..Paint::default() }, ..plain }),
        ];
        for (index, (name, style)) in styles.into_iter().enumerate() {
            let feet = vec2(56.0 + 92.0 * index as f32, 220.0);
            canvas.sprite_with(frame, feet, style);
            caption(canvas, name, feet + vec2(0.0, 18.0));
        }
        Ok(())
    }
}
