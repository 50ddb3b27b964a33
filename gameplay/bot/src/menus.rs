//! The shop and the station.

use crate::pad::{CANCEL, CONFIRM, DOWN};
use crate::rehearsal::Rehearsal;
use crate::search::Stuck;
use crate::sight::Sight;
use hotsplice_sim::Fault;

const MAX_ROWS: usize = 16;
const PATIENCE_BEATS: usize = 40;
/// Online, a purchase takes a few ticks to arrive.
const PURCHASE_BEATS: usize = 2;

/// Leaves a shop or a station, and sees out any card or scene that is about to open.
pub fn close(game: &mut Rehearsal) -> Result<(), Fault> {
    for _ in 0..PATIENCE_BEATS {
        match game.sight.screen() {
            "shop" | "travel" => game.tap(CANCEL)?,
            "play" if game.sight.count("menu.waiting") == 0 || !game.sight.grounded => break,
            _ => game.beat(0)?,
        }
    }
    Ok(())
}

/// Chooses the first row after which `worked` holds, and else leaves all as it was.
fn choose(game: &mut Rehearsal, wanted: Option<&str>, worked: &dyn Fn(&Sight) -> bool) -> Result<bool, Fault> {
    game.tap(0)?;
    game.tap(0)?;
    let start = game.mark()?;
    for _ in 0..MAX_ROWS {
        if wanted.is_none_or(|item| game.sight.text("menu.item") == item) {
            let row = game.mark()?;
            game.tap(CONFIRM)?;
            for _ in 0..if wanted.is_some() { PATIENCE_BEATS } else { PURCHASE_BEATS } {
                if worked(&game.sight) {
                    return Ok(true);
                }
                game.press(0)?;
            }
            game.restore(&row)?;
        }
        game.tap(DOWN)?;
    }
    game.restore(&start).map(|()| false)
}

pub fn buy(game: &mut Rehearsal) -> Result<(), Stuck> {
    if game.sight.screen() != "shop" {
        return Err(Stuck::Because("talking did not open a shop".to_owned()));
    }
    for _ in 0..MAX_ROWS {
        let scrap = game.sight.count("score");
        if !choose(game, None, &|sight| sight.count("score") < scrap)? {
            break;
        }
    }
    Ok(close(game)?)
}

pub fn travel(game: &mut Rehearsal, room: &str) -> Result<(), Stuck> {
    match choose(game, Some(room), &|sight| sight.room() == room && sight.screen() == "play")? {
        true => Ok(()),
        false => Err(Stuck::Because(format!("the station offers no way to `{room}`"))),
    }
}
