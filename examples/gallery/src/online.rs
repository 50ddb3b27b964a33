//! Online play. A game that reads `input_of` needs no network code. Try it with `--peers 2`.

use crate::{CYAN, Example, GOLD, PALE, PINK, Tuning, caption};
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Online {
    places: [Vec2; 4],
}

/// Offline, two players share the keyboard.
fn is_playing(view: &View, player: u8) -> bool {
    if view.is_online() { view.input_of(player).is_connected() } else { player < 2 }
}

/// The body of `Game::tick_local`, which runs only online. It acts for this machine alone, and is never rolled back.
pub fn tick_local(cx: &mut Context) -> Result {
    if cx.input().pressed("cancel") {
        cx.leave_online();
    }
    Ok(())
}

impl Example for Online {
    const HINT: &str = "Arrows and WASD move. F7 hosts, F8 joins, Escape leaves.";

    fn start(_: &mut Context) -> Result<Online> {
        Ok(Online { places: [vec2(60.0, 110.0), vec2(320.0, 110.0), vec2(160.0, 180.0), vec2(320.0, 180.0)] })
    }

    /// Online, this runs on every machine with the same input. Late input makes the host roll back and rerun it.
    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        for (player, at) in (0..).zip(&mut self.places).filter(|(player, _)| is_playing(cx, *player)) {
            let input = cx.input_of(player);
            *at += vec2(input.axis("left", "right"), input.axis("up", "down")) * 100.0 * TICK_SECS;
        }
        if !cx.is_online() && cx.input().pressed("host") {
            cx.host_online(); // Copies an invitation to the clipboard.
        }
        if !cx.is_online() && cx.input().pressed("join") {
            cx.join_online(); // Reads an invitation from the clipboard.
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        for ((player, at), color) in (0..).zip(self.places).zip([PINK, CYAN, GOLD, PALE]) {
            if is_playing(canvas, player) {
                // Only `draw` may ask which player is at this machine.
                let you = if canvas.local_player() == Some(player) { " (you)" } else { "" };
                canvas.circle(at, 16.0, color);
                caption(canvas, &format!("player {player}{you}"), at + vec2(0.0, 22.0));
            }
        }
        let status = if canvas.is_online() { "Online" } else { "Offline, on one keyboard. Try --peers 2." };
        caption(canvas, status, vec2(240.0, 240.0));
        Ok(())
    }
}
