//! Input: actions from `assets/input.toml`, prompts, the stick, the mouse, and rebinding.

use crate::{CYAN, Example, GOLD, PINK, SLATE, Tuning, caption};
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Input {
    is_rebinding: bool,
}

impl Example for Input {
    const HINT: &str = "Press keys. Click, then press a key, to rebind jump.";

    fn start(_: &mut Context) -> Result<Input> {
        Ok(Input { is_rebinding: false })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        if !self.is_rebinding {
            self.is_rebinding = cx.pointer().clicked;
        } else if let Some(control) = cx.pressed_control() {
            // The host keeps the new binding in the player's settings.
            self.is_rebinding = cx.rebind("jump", &control)? == Rebound::Refused;
        }
        if cx.input().pressed("jump") {
            cx.rumble(0, 0.5, 0.1)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        for (index, action) in ["left", "right", "up", "down", "jump"].into_iter().enumerate() {
            // A prompt names the key or the pad's button, whichever the player used last.
            let (is_held, prompt) = (canvas.input().held(action), canvas.input().prompt(action));
            let key = Rect::around(vec2(64.0 + 88.0 * index as f32, 64.0), vec2(76.0, 32.0));
            canvas.rect(key, if is_held { PINK } else { SLATE });
            let is_waiting = self.is_rebinding && action == "jump";
            caption(canvas, if is_waiting { "Press a key" } else { &prompt.label }, key.center() - vec2(0.0, 5.0));
            caption(canvas, action, key.feet() + vec2(0.0, 6.0));
        }

        let input = canvas.input();
        let keys = vec2(input.axis("left", "right"), input.axis("up", "down"));
        let heading = (keys + input.stick()).clamp_length(1.0);
        canvas.ring(vec2(150.0, 175.0), 44.0, 2.0, SLATE);
        canvas.circle(vec2(150.0, 175.0) + heading * 44.0, 12.0, CYAN);
        caption(canvas, "arrows and stick", vec2(150.0, 236.0));

        let pointer = canvas.pointer();
        canvas.ring(pointer.at, if pointer.held { 6.0 } else { 12.0 }, 2.0, GOLD);
        caption(canvas, &format!("mouse {}, {}", pointer.at.x, pointer.at.y), pointer.at + vec2(0.0, 18.0));
        Ok(())
    }
}
