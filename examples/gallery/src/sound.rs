//! Sound: a one-shot, a loop with a place in the world, and a bus of the game's own.

use crate::{CYAN, Example, GOLD, SLATE, Tuning, caption};
use hotsplice_api::prelude::*;
use hotsplice_kit::Listener;

const WATER: SubBus = Bus::Ambience.sub_bus("water");
const FOUNTAIN: Vec2 = vec2(290.0, 140.0);
const EARSHOT_PX: f32 = 110.0;

#[derive(Serialize, Deserialize)]
pub struct Sounds {
    ear: Vec2,
}

impl Example for Sounds {
    const HINT: &str = "The arrows move. Space chimes. Hold Escape to muffle.";

    fn start(_: &mut Context) -> Result<Sounds> {
        Ok(Sounds { ear: vec2(170.0, 140.0) })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.ear += vec2(cx.input().axis("left", "right"), cx.input().axis("up", "down"));
        if cx.input().pressed("jump") {
            cx.play_with("sounds/spark.wav", Sound { pitch: 1.5, ..Sound::default() })?;
        }
        // A loop plays, and a mix holds, for as long as every tick asks for it.
        cx.keep_playing("sounds/water.ogg", 0, self.fountain_as_heard())?;
        if cx.input().held("cancel") {
            cx.mix(WATER, Mix { muffle: 0.8, ..Mix::default() })?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.ring(FOUNTAIN, EARSHOT_PX, 1.0, SLATE);
        canvas.circle(FOUNTAIN, 8.0, Paint::glowing(CYAN));
        caption(canvas, "water", FOUNTAIN + vec2(0.0, 14.0));
        canvas.circle(self.ear, 5.0, GOLD);
        caption(canvas, "you", self.ear + vec2(0.0, 14.0));
        let Sound { volume, pan, .. } = self.fountain_as_heard();
        canvas.text(
            &format!("volume {volume:.2}\npan   {pan:+.2}"),
            vec2(20.0, 40.0),
            TextStyle { scale: 2.0, ..GOLD.into() },
        );
        Ok(())
    }
}

impl Sounds {
    /// The listener turns a distance and a direction into a volume and a pan.
    fn fountain_as_heard(&self) -> Sound {
        Listener { at: self.ear, earshot_px: EARSHOT_PX }.hear(FOUNTAIN, Sound::on(WATER))
    }
}
