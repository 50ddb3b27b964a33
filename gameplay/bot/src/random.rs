//! A seeded player that mashes buttons in a room, and what must hold whatever it presses.

use crate::chart::{Chart, FLOOR, TALL, feet_of};
use crate::pad::*;
use crate::sight::Sight;
use crate::{BotRun, Game, steps};
use anyhow::{Context, Result, bail};
use hotsplice_kit::Rng;
use hotsplice_sim::StartConditions;

/// How long one life in the room lasts, before it starts again somewhere else there.
const SPELL_BEATS: usize = 15 * 20;
/// The hero has stuck if this much random input does not move it.
const STUCK_BEATS: usize = 10 * 20;
const INSIDE_BEATS: usize = 10;
/// Beyond the walls above a map, and the fall below it that ends in a respawn.
const MARGIN_PX: f32 = 130.0;
/// The bodies that a swing and a room's passing things may add.
const SPARE_BODIES: i64 = 8;

pub struct Rampage<'a> {
    /// The last spell.
    pub run: BotRun<'a>,
    pub failure: Option<String>,
}

/// Plays `secs` in a room with every unlock. A section of the world is played in spells that begin all over it.
/// A practice room, which has no objective, is played in one, so that a slow leak shows.
pub fn rampage<'a>(game: Game<'a>, room: &str, secs: u32, seed: u64) -> Result<Rampage<'a>> {
    let (_, map) = steps::room_path(game.assets, room).with_context(|| format!("there is no room `{room}`"))?;
    let begin = |at: Option<String>| {
        let start = [("room", Some(room.to_owned())), ("unlock", Some("all".to_owned())), ("at", at)];
        let start = start.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect();
        BotRun::start(game, StartConditions { seed, start, ..StartConditions::default() })
    };
    let (mut run, mut rng, mut left) = (begin(None)?, Rng::new(seed), secs as usize * BEATS_A_SEC as usize);
    let chart = Chart::new(map, &run.rehearsal()?, &run.sight, None);
    // Near something that a builder placed, and so not in a sealed hollow or on the roof.
    let is_visited = |cell| {
        map.objects.iter().any(|it| it.tile.is_none() && it.class != "light" && chart.can_latch(cell, it.area.center()))
    };
    let floors: Vec<_> =
        chart.all().filter(|&cell| chart.is(cell, FLOOR) && chart.is(cell, TALL) && is_visited(cell)).collect();
    let is_section = run.sight.is("objective");
    loop {
        let beats = if is_section { left.min(SPELL_BEATS) } else { left };
        match spell(&mut run, &mut rng, beats, map.bounds.grown(MARGIN_PX)) {
            Ok(played) => left -= played.max(1).min(left),
            Err(why) => {
                let failure = Some(format!(
                    "in {} at {}, at tick {}: {why:#}",
                    run.sight.room(),
                    run.sight.tile(),
                    run.sim.tick()
                ));
                return Ok(Rampage { run, failure });
            }
        }
        if left == 0 {
            return Ok(Rampage { run, failure: None });
        }
        let feet = floors.get(rng.index(floors.len())).map(|&cell| feet_of(cell));
        run = begin(feet.map(|feet| format!("{},{}", feet.x, feet.y)))?;
    }
}

/// Gives the beats played, which are fewer if the hero left the room.
fn spell(run: &mut BotRun, rng: &mut Rng, beats: usize, bounds: hotsplice_api::Rect) -> Result<usize> {
    let first = run.sight.clone();
    let fixtures = |sight: &Sight| sight.count("bodies") - sight.count("enemies");
    let (mut keys, mut moved, mut inside, mut surplus) = (0, (0, first.at), 0, 0);
    for beat in 0..beats {
        keys = if run.sight.screen() == "play" { mash(keys, rng) } else { [0, CONFIRM, 0, CANCEL][beat % 4] };
        run.beat(keys)?;
        let sight = &run.sight;
        if sight.room() != first.room() {
            return Ok(beat);
        }
        if (sight.at - moved.1).length() > 4.0 || sight.screen() != "play" {
            moved = (beat, sight.at);
        }
        inside = if sight.is("player.inside") { inside + 1 } else { 0 };
        // A wreck keeps its body for a moment, so only a surplus that lasts is a leak.
        surplus = if fixtures(sight) > fixtures(&first) + SPARE_BODIES { surplus + 1 } else { 0 };
        if !bounds.contains(sight.at) {
            bail!("the hero has left the map");
        } else if inside > INSIDE_BEATS {
            bail!("the hero stays inside a wall");
        } else if beat - moved.0 > STUCK_BEATS {
            bail!("the hero has stuck, in the state `{}`", sight.state());
        } else if surplus > STUCK_BEATS {
            bail!("bodies have leaked: {} are no machine's, and at first {} were", fixtures(sight), fixtures(&first));
        } else if let Some(warning) = run.sim.warnings().first() {
            bail!("{warning}");
        }
    }
    Ok(beats)
}

/// Each button changes now and then. Directions last, so that it gets about.
fn mash(mut keys: Keys, rng: &mut Rng) -> Keys {
    if rng.index(10) == 0 {
        keys = keys & !(LEFT | RIGHT) | [LEFT, RIGHT, LEFT, RIGHT, 0][rng.index(5)];
    }
    // A button, and one in how many beats it goes down and comes up.
    let odds = [
        (UP, 20, 4),
        (DOWN, 25, 4),
        (JUMP, 5, 6),
        (ATTACK, 10, 1),
        (GUARD, 40, 3),
        (TETHER, 10, 4),
        (SHOOT, 25, 1),
        (DASH, 15, 1),
        (INTERACT, 50, 5),
    ];
    for (button, down, up) in odds {
        keys ^= when(rng.index(if keys & button == 0 { down } else { up }) == 0, button);
    }
    keys & !(CONFIRM | CANCEL)
}
