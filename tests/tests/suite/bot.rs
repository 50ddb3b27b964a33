//! The bot: that it plays by input alone, fails where it should, and says where.

use crate::shipping::succeeds;
use hotsplice_bot::{Game, Outcome, Reach, Settings, route};
use hotsplice_runner::Playback;
use hotsplice_tests::*;
use std::collections::BTreeSet;
use std::{fs, path::Path, process::Command, sync::LazyLock};

pub static REACH: LazyLock<Reach> = LazyLock::new(|| Reach::measure(&linked_game(), &game_assets()).unwrap());

/// Plays the first leg of a route in the gym.
fn play(text: &str, settings: Settings, judge: impl FnOnce(Game, &mut Outcome)) {
    let (plugin, assets) = (linked_game(), game_assets());
    let game = Game { plugin: &plugin, assets: &assets, reach: *REACH, reopen: &|| Ok(linked_game()) };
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
            playback.step(None).unwrap();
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
        ("leg a from west\nhold left until", "a condition after `until`"),
        ("\nleg a from west with ..wings", "the unlocks are"),
        ("\nleg a from west", "no steps"),
    ] {
        let error = route::parse(Path::new("room.route"), text).err().expect(text).to_string();
        assert_says(&error, &["room.route:2", cause]);
    }
    let circle = route::parse(Path::new("room.route"), "leg a from west\nplay a").unwrap();
    assert_says(&route::unfold(&circle[0], &circle, 0).err().unwrap().to_string(), &["circle"]);
}

#[test]
fn hold_until_watches_and_fails_if_its_condition_never_holds() {
    assert_eq!(failure("leg a from start\n hold left until player.x < 280; expect player.x in 270..280"), "");
    assert_says(&failure("leg a from start\n hold down until player.x < 280"), &["gym.route:2", "found 328"]);
}

#[test]
fn no_route_holds_buttons_for_a_fixed_time() {
    let legs = route::read_folder(&root().join("routes")).unwrap();
    let blind = legs.iter().flat_map(|leg| &leg.steps).filter(|step| matches!(step.order, route::Order::Hold(..)));
    assert_eq!(Vec::from_iter(blind.map(|step| &step.line)), Vec::<&String>::new(), "use `hold ... until`");
}

#[test]
fn tools_test_plays_every_leg() {
    let script = fs::read_to_string(root().join("tools/lib/playthroughs.sh")).unwrap();
    let calls = script.lines().filter_map(|line| line.trim().trim_start_matches("said=$(").strip_prefix("bot "));
    let mut played = BTreeSet::new();
    for call in calls.filter(|call| !call.contains("--random")) {
        let mut bot = Command::new(built("hotsplice-bot"));
        bot.env("HOTSPLICE_CHECKOUT", root()).args(["playthrough", "--list", "--plugin"]).arg(game_library());
        let arguments = call.split([')', '|']).next().unwrap().split_whitespace();
        played.extend(succeeds(bot.args(arguments)).lines().map(str::to_owned));
    }
    let legs = route::read_folder(&root().join("routes")).unwrap();
    let left_out: Vec<_> = legs.iter().map(|leg| &leg.name).filter(|name| !played.contains(*name)).collect();
    assert_eq!(left_out, Vec::<&String>::new());
}

#[test]
fn the_development_host_hands_this_games_commands_to_its_tool() {
    let folder = tempfile::tempdir().unwrap();
    let host = |arguments: &[&str]| {
        let mut host = Command::new(built("hotsplice-dev"));
        host.current_dir(folder.path()).env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
        succeeds(host.arg("--plugin").arg(game_library()).args(arguments))
    };
    fs::write(folder.path().join("gym.route"), "leg rest from start\n wait 1").unwrap();
    assert_says(&host(&["playthrough", "gym", "--routes", ".", "-v", "--seed", "3"]), &["`wait 1`: done", "1 passed"]);
    assert_says(&host(&["playthrough", "--help"]), &["--quit-at-checkpoints"]);
    // A world of one room is drawn quickly. The faults that this gives do not stop the pictures.
    copy_game_assets(&folder.path().join("assets"));
    let world = r#"{"type":"world","maps":[{"fileName":"transit/gym.tmx","x":0,"y":0}]}"#;
    fs::write(folder.path().join("assets/maps/hotsplice.world"), world).unwrap();
    let mut check = Command::new(built("hotsplice-dev"));
    check.current_dir(folder.path()).env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    check.args(["check", "--assets", "assets", "--picture", "world.png", "--sheet", "rooms.png", "--plugin"]);
    let ran = check.arg(game_library()).output().unwrap();
    for picture in ["world.png", "rooms.png"] {
        let picture = image::open(folder.path().join(picture)).unwrap_or_else(|_| panic!("{ran:?}")).into_rgb8();
        let colors = BTreeSet::from_iter(picture.pixels().map(|pixel| pixel.0));
        assert!(picture.width() > 400 && colors.len() > 500, "the tiles are missing: {} colours", colors.len());
    }
}
