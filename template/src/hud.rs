//! The text over the garden.

use crate::{Night, Phase, Tuning, spark, worth};
use hotsplice_api::prelude::*;

const PALE: Color = rgb(0xdfe6ff);

pub fn draw(night: &Night, canvas: &mut Canvas, tuning: &Tuning) {
    // On this layer the origin is the view's corner, and no light falls.
    canvas.layer(Layer::screen());
    let middle = Night::VIEW.x / 2.0;
    let mut say = |text: &str, at: Vec2, scale: f32, color: Color| {
        let outline = Color { a: color.a, ..rgb(0x0b0d22) };
        canvas.text(text, at, TextStyle { scale, align: 0.5, outline, ..color.into() });
    };
    match night.phase {
        Phase::Dusk => {
            say(Night::NAME, vec2(middle, 22.0), 3.0, spark::COLOR);
            say("Bring sparks to the lantern. A long tail is worth far more.", vec2(middle, 60.0), 1.0, PALE);
            say("Arrows fly. Space dashes through moths.", vec2(middle, 73.0), 1.0, PALE);
        }
        Phase::Playing => {
            let left = (tuning.night.length_secs - night.secs).max(0.0).ceil();
            say(&left.to_string(), vec2(middle, 6.0), 2.0, if left <= 10.0 { rgb(0xff7090) } else { PALE });
            say(&night.score.to_string(), vec2(28.0, 6.0), 2.0, spark::COLOR);
            if night.player.sparks() > 0 {
                say(&worth(night.player.sparks()).to_string(), night.player.at - vec2(0.0, 22.0), 1.0, PALE);
            }
        }
        Phase::Dawn => {
            say(&format!("Dawn. You scored {}", night.score), vec2(middle, 34.0), 2.0, spark::COLOR);
            say("Press Enter for another night.", vec2(middle, 62.0), 1.0, PALE);
        }
    }
    say(&format!("best {}", night.best), vec2(Night::VIEW.x - 32.0, 8.0), 1.0, PALE);
    if let Some((points, secs)) = night.banked.filter(|(_, secs)| *secs < 1.0) {
        let at = night.garden.lantern - vec2(0.0, 36.0 + 20.0 * secs);
        say(&format!("+{points}"), at, 2.0, spark::COLOR.faded(3.0 * (1.0 - secs)));
    }
}
