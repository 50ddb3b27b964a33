//! The shop and the station. The bot knows neither menu: it tries each row on the copy, and keeps what works.

use crate::pad::{CANCEL, CONFIRM, DOWN};
use crate::rehearsal::Rehearsal;
use crate::search::Stuck;
use crate::sight::Sight;
use hotsplice_sim::Fault;

const MAX_ROWS: usize = 12;

pub fn close(game: &mut Rehearsal) -> Result<(), Fault> {
    for _ in 0..4 {
        if matches!(game.sight.screen(), "shop" | "travel") {
            game.tap(CANCEL)?;
        }
    }
    game.read_on()
}

/// Chooses the first row after which `worked` holds, and else leaves all as it was.
fn choose(game: &mut Rehearsal, patience_beats: usize, worked: &dyn Fn(&Sight) -> bool) -> Result<bool, Fault> {
    game.tap(0)?;
    let start = game.mark()?;
    for row in 0..MAX_ROWS {
        (0..row).try_for_each(|_| game.tap(DOWN))?;
        // The second press answers a question, if there is one.
        for _ in 0..2 {
            game.tap(CONFIRM)?;
            for _ in 0..patience_beats {
                if worked(&game.sight) {
                    return Ok(true);
                }
                game.press(0)?;
            }
        }
        game.restore(&start)?;
    }
    Ok(false)
}

pub fn buy(game: &mut Rehearsal) -> Result<(), Stuck> {
    if game.sight.screen() != "shop" {
        return Err(Stuck::Because("talking did not open a shop".to_owned()));
    }
    for _ in 0..MAX_ROWS {
        let scrap = game.sight.count("score");
        if !choose(game, 2, &|sight| sight.count("score") < scrap)? {
            break;
        }
    }
    Ok(close(game)?)
}

pub fn travel(game: &mut Rehearsal, room: &str) -> Result<(), Stuck> {
    match choose(game, 40, &|sight| sight.room() == room && sight.screen() == "play")? {
        true => Ok(()),
        false => Err(Stuck::Because(format!("the station offers no way to `{room}`"))),
    }
}
