//! Timed runs and the ending, where scenarios cannot look: the ghost, the files, and what a scene draws.

use crate::rooms::Play;
use crate::screens::{start, tap};
use hotsplice_api::ImageId;
use hotsplice_assets::File;
use hotsplice_tests::*;
use std::sync::Arc;

/// A finished game in `lab`, whose only timed run is along the flat floor of `course`.
fn with_a_course() -> Play {
    let room = |floor: &str| format!("{}{floor}\n{}", "..............................\n".repeat(4), "#".repeat(30));
    let rooms = [room(".P............................"), room(".P...o......................F.")];
    let assets =
        assets_with(&[("lab", &rooms[0]), ("course", &rooms[1])], "F = { class = 'finish', point = 'center' }");
    let mut files = assets.files().clone();
    let runs = "runs = [{ room = 'course', title = 'rooms.crown', until = 'finish' }]";
    files.insert("tuning/runs.toml".to_owned(), File::new(runs.as_bytes()));
    start(
        Arc::new(assets.updated(&files, &[])),
        &[("room", "lab"), ("unlock", "ending,splice_cut")],
        Default::default(),
    )
}

/// Where each hero is drawn, from the left.
fn heroes(play: &mut Play) -> Vec<f32> {
    let mut list = play.sim.empty_frame();
    play.sim.draw(1.0, &mut list).unwrap();
    let sprites =
        list.main.quads.iter().filter(|quad| quad.image == ImageId::of("sprites/hero.png") && quad.size.y < 64.0);
    let mut places: Vec<_> = sprites.map(|quad| quad.center.x).collect();
    places.sort_by(f32::total_cmp);
    places
}

#[test]
fn a_run_races_the_ghost_of_the_best_and_keeps_only_a_better_time() {
    let play = &mut with_a_course();
    tap(play, "pause up confirm confirm");
    play.hold(&[], 30);
    assert_eq!((play.read("room"), play.number("run.secs"), heroes(play).len()), ("course".into(), 0.0, 1));
    let finish = |play: &mut Play, pause_ticks: u32| {
        play.hold(&["right"], 20);
        play.hold(&[], pause_ticks);
        play.until(&["right"], |play| play.read("screen") == "runs");
        let secs = play.number("run.secs");
        play.hold(&[], 60);
        tap(play, "confirm");
        play.hold(&[], 5);
        secs
    };
    let first = finish(play, 30);
    assert_eq!(play.number("run.best"), first);
    assert!(finish(play, 60) > first && play.number("run.best") == first);

    // The ghost stops where the best run did, and the hero runs on.
    play.hold(&["right"], 48);
    let [ghost, hero] = heroes(play)[..] else { panic!("there is no ghost") };
    assert!((ghost - 88.0).abs() < 12.0 && hero > ghost + 60.0, "{ghost} {hero}");
    tap(play, "pause down confirm");
    play.hold(&[], 5);
    let best = finish(play, 0);
    assert!(best < first && play.number("run.best") == best);
}

#[test]
fn a_run_leaves_the_real_game_as_it_was() {
    let play = &mut with_a_course();
    play.hold(&["right"], 40);
    play.hold(&[], 20);
    let seen = |play: &mut Play| ["room", "player.x", "flags", "score", "deaths"].map(|name| play.read(name));
    let before = seen(play);
    tap(play, "pause up confirm confirm");
    play.hold(&["right"], 60);
    assert_eq!([play.read("score"), play.read("flags")], [serde_json::json!(1), "".into()]);
    tap(play, "pause down down confirm");
    play.hold(&[], 5);
    assert_eq!(seen(play), before);
}

#[test]
fn the_ending_shows_the_city_without_the_hero_and_comes_back() {
    let objects = "G = { class = 'trigger', scene = 'story.ending' }";
    let assets = assets_with(&[("lab", "....\n....\n....\n.PG.\n####")], objects);
    let play = &mut start(assets, &[("room", "lab"), ("unlock", "all,pump_warden,splice_cut")], Default::default());
    play.until(&["right"], |play| play.read("screen") == "dialogue");
    let mut rooms = Vec::new();
    while play.read("screen") == "dialogue" {
        assert!(play.sim.tick() < 20_000);
        play.hold(&[], 90);
        if play.read("room") != "lab" && play.read("menu.item") != "wren" {
            assert_eq!(heroes(play), Vec::<f32>::new());
        }
        rooms.push(play.read("room"));
        tap(play, "confirm");
    }
    rooms.dedup();
    assert_eq!(rooms, ["lab", "lantern_street", "pump_hall", "relay_hut", "lab"]);
    assert_eq!(play.get("progress.explored"), serde_json::json!({}));
}
