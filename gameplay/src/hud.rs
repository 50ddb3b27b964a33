//! What lies over the world: health, scrap, the room's name, and the pause screen.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;

const SHEET: &str = "sprites/hud.json";
const INK: Color = rgb(0x120c20);
const CONTROLS: [(&str, &str); 7] = [
    ("Move", "Arrows, WASD or the left stick"),
    ("Jump", "Space, Z or the south button"),
    ("Crouch", "Down"),
    ("Slide", "Down while running"),
    ("Drop through", "Down and jump"),
    ("Climb", "Up at a ladder"),
    ("Go on", "Escape or Start"),
];

pub fn pause_menu(game: &mut Hotsplice, cx: &mut Context) {
    if cx.input().pressed("pause") {
        game.time.paused = !game.time.paused;
        cx.play("sounds/pause.wav");
    }
}

pub fn draw(game: &Hotsplice, canvas: &mut Canvas, tuning: &Tuning) {
    canvas.layer(Layer::screen());
    let text = |color: Color| TextStyle { outline: INK, ..color.into() };
    for pip in 0..tuning.player.health.max(game.player.health).min(40) {
        let clip = if pip < game.player.health { "health_full" } else { "health_empty" };
        canvas.sprite(canvas.frame(SHEET, clip, ClipAt::Frame(0)), vec2(12.0 + 12.0 * pip as f32, 12.0));
    }
    canvas.sprite(canvas.frame(SHEET, "scrap", ClipAt::Frame(0)), vec2(12.0, 26.0));
    canvas.text(&game.progress.scrap.to_string(), vec2(26.0, 27.0), text(rgb(0xffe9a8)));

    let middle = Hotsplice::VIEW / 2.0;
    let shown = (game.room.secs * 3.0).min((tuning.world.title_secs - game.room.secs) * 2.0);
    if let Some(title) = game.room.scenery.properties().text("title").filter(|_| shown > 0.0 && !game.time.paused) {
        canvas.text(
            title,
            vec2(middle.x, 28.0),
            TextStyle { scale: 2.0, align: 0.5, ..text(Color::WHITE.faded(shown)) },
        );
    }
    if game.time.paused {
        canvas.rect(Rect::around(middle, Hotsplice::VIEW), INK.faded(0.6));
        let panel = Rect::around(middle, vec2(280.0, 152.0));
        canvas.nine_slice(
            canvas.frame("sprites/machinery.json", "panel", ClipAt::Frame(0)),
            panel,
            8,
            Paint::default(),
        );
        canvas.text(
            "Paused",
            vec2(middle.x, panel.min.y + 12.0),
            TextStyle { scale: 2.0, align: 0.5, ..text(Color::WHITE) },
        );
        for (row, (verb, keys)) in CONTROLS.into_iter().enumerate() {
            let at = vec2(panel.min.x + 92.0, panel.min.y + 44.0 + 14.0 * row as f32);
            canvas.text(verb, at, TextStyle { align: 1.0, ..text(rgb(0x50f0ff)) });
            canvas.text(keys, at + vec2(12.0, 0.0), text(rgb(0xe8e4f0)));
        }
    }
}
