//! Saves and settings. Both are still there after the game has been closed.

use crate::{CYAN, Example, GOLD, SLATE, Tuning, caption};
use hotsplice_api::prelude::*;

/// What is saved. Fields may be added and removed, and older saves still load.
#[derive(Serialize, Deserialize, Default)]
struct Save {
    coins: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Saves {
    save: Save,
}

impl Example for Saves {
    const HINT: &str = "Enter saves a coin. Left and Right set the volume.";

    fn start(cx: &mut Context) -> Result<Saves> {
        // `best` is the last save, or the one before it if the last is damaged.
        Ok(Saves { save: cx.slot("slot-1").best().unwrap_or_default() })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        if cx.input().pressed("confirm") {
            self.save.coins += 1;
            cx.save("slot-1", &self.save)?;
            cx.play("sounds/spark.wav");
        }
        for (action, step) in [("left", -0.05), ("right", 0.05)] {
            if cx.input().repeated(action) {
                cx.set_setting("volume", (volume(cx) + step).clamp(0.0, 1.0))?;
            }
        }
        cx.mix(Bus::Effects, Mix { volume: volume(cx), ..Mix::default() })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        let large = TextStyle { scale: 3.0, align: 0.5, ..GOLD.into() };
        canvas.text(&format!("coins: {}", self.save.coins), vec2(240.0, 64.0), large);
        caption(canvas, &format!("saved slots: {:?}", canvas.slots()), vec2(240.0, 104.0));
        canvas.rect(rect(120.0, 170.0, 240.0, 16.0), SLATE);
        canvas.rect(rect(120.0, 170.0, 240.0 * volume(canvas), 16.0), CYAN);
        caption(canvas, &format!("settings.toml: volume = {:.2}", volume(canvas)), vec2(240.0, 196.0));
        Ok(())
    }
}

/// Players can edit `settings.toml`, so a number from it must be bounded.
fn volume(view: &View) -> f32 {
    view.setting("volume").unwrap_or(0.4_f32).clamp(0.0, 1.0)
}
