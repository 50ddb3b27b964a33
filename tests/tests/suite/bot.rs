//! The bot: that it plays by input alone, fails where it should, and says where.

use hotsplice_bot::{Game, Outcome, Settings, route};
use hotsplice_sim::replay::Playback;
use hotsplice_tests::*;
use std::path::Path;

/// Plays the first leg of a route in the gym.
fn play(text: &str, settings: Settings, judge: impl FnOnce(Game, &mut Outcome)) {
    let (plugin, assets) = (linked_game(), game_assets());
    let game = Game { plugin: &plugin, assets: &assets, reopen: &|| Ok(linked_game()) };
    let legs = route::parse(Path::new("gym.route"), text).unwrap();
    judge(game, &mut hotsplice_bot::play(game, &legs[0], &legs, Settings { budget: 2000, ..settings }).unwrap());
}

fn failure(text: &str) -> String {
    let mut failure = None;
    play(text, Settings::default(), |_, outcome| failure = outcome.failure.take());
    failure.unwrap_or_default()
}

#[test]
fn the_bots_run_is_its_input_and_nothing_else() {
    let settings = Settings { reload_every_ticks: Some(100), ..Settings::default() };
    play("leg up from start with ..grip\n take 124,6", settings, |game, outcome| {
        assert_eq!(outcome.failure, None);
        assert!(outcome.run.reloads > 3 && outcome.run.sight.at.y == 8.0 * 16.0);
        let replay = outcome.run.replay();
        assert!(replay.edits.is_empty());
        // No button is held or let go for less than three ticks.
        let held: Vec<_> = (0..replay.input.ticks()).map(|tick| replay.input.at(tick).players[0].held).collect();
        assert!(held.chunk_by(|a, b| a == b).all(|span| span.len() >= 3));
        let mut playback = Playback::new(replay, game.plugin, game.assets.clone()).unwrap();
        while !playback.is_over() {
            playback.step().unwrap();
        }
        assert_eq!(playback.sim.hash(), outcome.run.sim.hash());
    });
}

#[test]
fn a_failed_step_names_its_line_room_and_tile() {
    assert_says(&failure("leg up from 127,23\n\n take 124,6"), &["gym.route:3: `take 124,6`", "in gym at "]);
    assert_says(&failure("leg a from start\n use levr"), &["gym.route:2", "no object `levr`"]);
    assert_says(&failure("leg a from start\n expect tether"), &["gym.route:2", "the flags are"]);
    assert_says(
        &failure("leg a from start\n play b\nleg b from west with dash\n go east"),
        &["gym.route:2", "needs `dash`"],
    );
}

#[test]
fn cannot_fails_when_the_bot_can() {
    assert_eq!(failure("leg up from 127,23\n cannot take 124,6"), "");
    assert_says(&failure("leg up from 127,23 with grip\n cannot take 124,6"), &["it can"]);
    // A slip in the route must not pass for a gate that holds.
    assert_says(&failure("leg up from 127,23\n cannot exit nowhere"), &["no object `nowhere`"]);
    assert_says(&failure("leg up from 127,23\n cannot go 20,3"), &["prove nothing"]);
}

#[test]
fn a_bad_route_is_refused_with_its_line() {
    for (text, cause) in [
        ("\ngo 1,1", "begin with `leg"),
        ("leg a from west\nfly 1,1", "the steps are"),
        ("leg a from west\ngo 1,x", "COLUMN,ROW"),
        ("leg a from west\ngo 1,1 by magic", "the hints are"),
        ("leg a from west\nhold jmp 1", "the actions are"),
        ("\nleg a from west with ..wings", "the unlocks are"),
        ("\nleg a from west", "no steps"),
    ] {
        let error = route::parse(Path::new("room.route"), text).err().expect(text).to_string();
        assert_says(&error, &["room.route:2", cause]);
    }
    let circle = route::parse(Path::new("room.route"), "leg a from west\nplay a").unwrap();
    assert_says(&route::unfold(&circle[0], &circle, 0).err().unwrap().to_string(), &["circle"]);
}
