//! The score, the banners and each player's prompts.

use crate::shapes::{CREAM, INK, TEAMS};
use crate::{Phase, Tugball, Tuning, side};
use hotsplice_api::prelude::*;

/// How far the harbour is moved down, to make room for the score.
pub const HEADROOM_PX: f32 = 12.0;
const MIDDLE_X: f32 = Tugball::VIEW.x / 2.0;

pub fn draw(game: &Tugball, canvas: &mut Canvas, tuning: &Tuning) {
    canvas.layer(Layer::screen());
    for (player, team) in TEAMS.iter().enumerate() {
        for goal in 0..tuning.rules.goals_to_win {
            let at = vec2(MIDDLE_X + side(player) * (24.0 + 20.0 * goal as f32), 20.0);
            canvas.circle(at, 8.0, INK);
            canvas.circle(at, 6.0, if goal < game.score[player] { team.color } else { INK.lerp(team.color, 0.25) });
        }
        if game.phase == Phase::Lobby || game.time.paused {
            let at = vec2(MIDDLE_X + side(player) * 150.0, 250.0);
            write(canvas, team.name, at, 2.0, team.color);
            canvas.rect(Rect::around(at + vec2(0.0, 42.0), vec2(176.0, 40.0)), INK.faded(0.75));
            canvas.text(&prompts(canvas, player), at + vec2(0.0, 27.0), TextStyle { align: 0.5, ..CREAM.into() });
        }
    }
    if game.phase == Phase::Lobby && !canvas.is_online() {
        write(canvas, "F7 invites a friend online, and F8 joins one", vec2(MIDDLE_X, 158.0), 1.0, CREAM);
    }
    let (title, color, line) = match (game.phase, game.winner(&tuning.rules)) {
        _ if game.time.paused => {
            ("PAUSED".to_owned(), CREAM, format!("{} to go on", canvas.input().prompt("pause").label))
        }
        (Phase::Lobby, None) => ("TUGBALL".to_owned(), CREAM, "Both whirl to begin".to_owned()),
        (Phase::Lobby, Some(winner)) => {
            (format!("{} wins!", TEAMS[winner].name), TEAMS[winner].color, "Both whirl for a rematch".to_owned())
        }
        (Phase::Countdown, _) => (game.clock.left().ceil().to_string(), CREAM, game.harbour.name.clone()),
        (Phase::Goal { scorer }, _) => {
            ("GOAL!".to_owned(), TEAMS[scorer].color, format!("{} - {}", game.score[0], game.score[1]))
        }
        (Phase::Play, _) => return,
    };
    write(canvas, &title, vec2(MIDDLE_X, 76.0), 5.0, color);
    write(canvas, &line, vec2(MIDDLE_X, 130.0), 2.0, CREAM);
}

/// The host knows what each player last touched, and what is written on it.
fn prompts(view: &View, player: usize) -> String {
    let input = view.input_of(player as u8);
    let keys = ["up", "left", "down", "right"].map(|action| input.prompt(action).label).join(" ");
    let (helm, swing) = (if input.device().is_pad() { "Stick" } else { &keys }, input.prompt("swing").label);
    format!("{helm} to steer\nHold {swing} to whirl\nLet go to throw")
}

fn write(canvas: &mut Canvas, text: &str, at: Vec2, scale: f32, color: Color) {
    canvas.text(text, at, TextStyle { outline: INK, scale, align: 0.5, ..color.into() });
}
