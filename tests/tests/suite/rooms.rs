//! The real game in small rooms: the order of its tick, its camera, and changing and editing rooms.

use hotsplice_api::prelude::*;
use hotsplice_assets::Assets;
use hotsplice_gameplay::Request;
use hotsplice_input::Devices;
use hotsplice_kit::{PausePolicy, Request as _};
use hotsplice_runner::Clock;
use hotsplice_runner::state_tree;
use hotsplice_sim::{Output, Sim};
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::{sync::Arc, time::Duration};

pub struct Play {
    pub sim: Sim,
    pub devices: Devices,
}

impl Play {
    /// In the room named `lab`.
    pub fn new(assets: Arc<Assets>) -> Play {
        Play::with(assets, "grip")
    }

    pub fn with(assets: Arc<Assets>, flags: &str) -> Play {
        Play::of(start_game(assets, &[("room", "lab"), ("unlock", flags)]))
    }

    #[track_caller]
    pub fn until(&mut self, actions: &[&str], done: impl Fn(&mut Play) -> bool) {
        let began = self.sim.tick();
        while !done(self) {
            assert!(self.sim.tick() < began + 600, "it does not come about");
            self.tick(actions);
        }
    }

    pub fn of(sim: Sim) -> Play {
        Play { sim, devices: Devices::default() }
    }

    pub fn tick(&mut self, actions: &[&str]) -> Output {
        self.devices
            .hold(&actions.iter().map(ToString::to_string).collect::<Vec<_>>(), self.sim.environment())
            .unwrap();
        self.sim.step(&self.devices.next_frame(&self.sim)).unwrap()
    }

    pub fn hold(&mut self, actions: &[&str], ticks: u32) {
        (0..ticks).for_each(|_| _ = self.tick(actions));
    }

    pub fn read(&mut self, name: &str) -> Value {
        self.sim.readouts().unwrap().values[name].clone()
    }

    pub fn number(&mut self, name: &str) -> f32 {
        self.read(name).as_f64().unwrap() as f32
    }

    /// A second game, made from a snapshot of this one.
    pub fn restored(&mut self) -> Play {
        let snapshot = self.sim.snapshot().unwrap();
        Play {
            sim: Sim::resume(self.sim.plugin(), self.sim.environment().clone(), &snapshot).unwrap().0,
            devices: self.devices.clone(),
        }
    }

    pub fn face(&mut self, side: f32) {
        self.set("player.mover.facing", json!(side));
    }

    pub fn get(&mut self, path: &str) -> Value {
        state_tree::get(&self.sim.state().unwrap(), path).unwrap()
    }

    pub fn set(&mut self, path: &str, value: Value) {
        let state = state_tree::set(&self.sim.state().unwrap(), path, &value).unwrap();
        self.sim.load(&state).unwrap();
    }

    /// Where the hero, the first lift and the camera are drawn.
    fn drawn(&mut self, blend: f32) -> [Vec2; 3] {
        let mut list = self.sim.empty_frame();
        self.sim.draw(blend, &mut list).unwrap();
        let machinery = list.main.quads.iter().find(|quad| quad.image == ImageId::of("sprites/machinery.png"));
        // Its frames are trimmed, so a quad's middle moves as it breathes. Its box is drawn from the same pose.
        let hero = list.main.hitboxes.iter().rfind(|area| (area.size() - vec2(14.0, 36.0)).length() < 0.01).unwrap();
        [hero.center(), machinery.map_or(Vec2::ZERO, |quad| quad.center), list.main.camera.center]
    }
}

/// A hall 100 wide and 60 high, with these rows at its middle.
fn hall(rows: &[&str]) -> String {
    let row = |middle: &str| format!("{middle:.^100}\n");
    let (air, floor) = (row("").repeat(30), "#".repeat(100));
    format!("{air}{}{air}{floor}", rows.iter().map(|middle| row(middle)).collect::<String>())
}

const WEST: &str = "..............X\n..............X\n.P..C.....o.o.X\n###############";

pub fn rider_platform_camera_hold_still() {
    let assets = assets_with(&[("lab", &hall(&[".P.", "LLL"]))], "L = { dx = 131, dy = -57, speed = 173, wait = 0 }");
    let frames: [&[u64]; 5] =
        [&[33_333], &[16_667], &[10_000], &[6_944], &[4_000, 31_000, 9_000, 17_000, 50_000, 1_000]];
    for micros in frames {
        let (mut play, mut clock, mut drawn) = (Play::new(assets.clone()), Clock::default(), Vec::new());
        play.hold(&[], 2);
        for frame in micros.iter().cycle() {
            play.hold(&[], clock.advance(Duration::from_micros(*frame), 1.0));
            drawn.push(play.drawn(clock.blend()));
            if play.sim.tick() > 220 {
                break;
            }
        }
        let spread = |part: &dyn Fn(&[Vec2; 3]) -> Vec2| {
            drawn.iter().map(|it| Rect { min: part(it), max: part(it) }).reduce(Rect::union).unwrap().size()
        };
        assert!(spread(&|it| it[1]).x > 125.0, "the lift did not run");
        assert!(
            spread(&|it| it[0] - it[1]).length() <= 0.25 && spread(&|it| it[0] - it[2]).length() <= 0.25,
            "with frames of {micros:?}: {:?} from the lift, {:?} from the camera",
            spread(&|it| it[0] - it[1]),
            spread(&|it| it[0] - it[2])
        );
    }
}

pub fn phase_sees_earlier_phase() {
    let mut play = Play::new(assets_with(
        &[("lab", &hall(&["........", ".P...o..", "LLL....."]))],
        "L = { dx = 100, speed = 120, wait = 0 }",
    ));
    let offset = play.number("player.x") - play.number("lift.x");
    loop {
        let output = play.tick(&[]);
        assert_eq!(
            play.number("player.x") - play.number("lift.x"),
            offset,
            "the lift moves, then the physics, then the hero"
        );
        assert_eq!(play.number("camera.x"), play.number("player.x"), "then the camera");
        let touches = play.number("player.x") + 7.0 > (46.0 + 5.5) * 16.0 - 7.0;
        let heard = output.sounds.requests.iter().any(|sound| sound.path == "sounds/pickup.wav");
        assert_eq!(
            [play.read("score") == 1, heard, play.number("effects") > 0.0],
            [touches; 3],
            "and all that follows a touch"
        );
        if touches {
            break;
        }
    }
}

fn load() -> Request {
    Request::Load { slot: "auto".to_owned() }
}

pub fn requests_state_their_pause_policy() {
    let travel = Request::Travel { room: "east".to_owned(), entrance: "door".to_owned() };
    assert!(
        [Request::Save, load(), Request::NewGame, travel.clone()]
            .iter()
            .all(|it| it.pause_policy() == PausePolicy::RunsUnderMenu)
    );
    let mut play =
        Play::new(assets_with(&[("lab", WEST), ("east", ".......\n.......\n.P..E..\n#######")], "X = { to = 'east' }"));
    play.set("progress.scrap", json!(7));
    let mut under_menu = |request: Request| {
        if play.read("screen") == "play" {
            play.tick(&["pause"]);
        }
        play.set("requests", json!([request]));
        let saved = play.tick(&[]).saves.len();
        let is_another_game = [Request::NewGame, load()].contains(&request);
        assert_eq!(play.read("screen"), if is_another_game { "play" } else { "pause" });
        (play.read("room"), play.read("score"), saved, state_tree::get(&play.sim.state().unwrap(), "requests").unwrap())
    };
    assert_eq!(under_menu(Request::Save), (json!("lab"), json!(7), 1, json!([])));
    assert_eq!(under_menu(travel), (json!("east"), json!(7), 1, json!([])));
    assert_eq!(under_menu(Request::NewGame), (json!("lab"), json!(0), 0, json!([])));
    assert_eq!(under_menu(load()), (json!("lab"), json!(7), 0, json!([])));
    assert_eq!(under_menu(Request::Recover).3, json!(["Recover"]));
    assert!(play.tick(&["pause"]).sounds.requests.iter().any(|sound| sound.path == "sounds/respawn.wav"));
}

pub fn requests_survive_a_room_change() {
    let mut play =
        Play::new(assets_with(&[("lab", WEST), ("east", ".......\n.......\n.P..E..\n#######")], "X = { to = 'east' }"));
    let travel = |room: &str| Request::Travel { room: room.to_owned(), entrance: "door".to_owned() };
    play.tick(&["pause"]);
    play.set("requests", json!([Request::Recover, load(), travel("east"), Request::Save]));
    assert_eq!((play.tick(&[]).saves.len(), play.read("room"), play.number("player.x")), (1, json!("east"), 72.0));
    assert!(
        play.tick(&["pause"]).sounds.requests.iter().any(|sound| sound.path == "sounds/respawn.wav"),
        "the one that waited has run"
    );

    play.set("requests", json!([travel("nowhere")]));
    assert_says(&play.sim.step(&Default::default()).err().unwrap().message, &["no room `nowhere`", "east"]);
}

pub fn room_change_resets_smoothing() {
    // The entrance lies on an exit that leads back, which must not fire.
    let east = hall(&["YY.....", "YY.....", "YYE..P.", "#######"]);
    let mut play = Play::new(assets_with(
        &[("lab", &WEST.replace('C', ".")), ("east", &east)],
        "X = { to = 'east' }, Y = { to = 'lab' }, E = { shift = [-8, 0] }",
    ));
    let mut doors = 0;
    while play.read("room") == "lab" {
        play.set("camera.shake", json!(1));
        let effects = play.number("effects");
        doors += play.tick(&["right"]).sounds.requests.iter().filter(|sound| sound.path == "sounds/door.wav").count();
        assert!(play.read("room") == "lab" || effects > 0.0, "there was nothing to leave behind");
        assert!(play.sim.tick() < 200);
    }
    assert_eq!([play.number("camera.shake"), play.number("effects"), play.number("player.facing")], [0.0, 0.0, 1.0]);
    let first = play.drawn(0.0);
    assert_eq!((play.drawn(0.9), first[2].x), (first, play.number("player.x")));
    play.hold(&[], 60);
    assert_eq!((play.read("room"), doors, play.drawn(0.5)[2]), (json!("east"), 1, first[2]));
}

pub fn camera_survives_restore() {
    let mut play = Play::new(assets_with(&[("lab", &hall(&["P....................", "#######........######"]))], ""));
    let mut copies: Vec<Play> = Vec::new();
    for tick in 0..90 {
        let actions: &[&str] = if (25..45).contains(&tick) {
            &["right", "jump"]
        } else if tick < 70 {
            &["right"]
        } else {
            &["left"]
        };
        if tick % 10 == 3 {
            copies.push(play.restored());
        }
        play.tick(actions);
        for copy in &mut copies {
            copy.tick(actions);
            assert_eq!(copy.drawn(0.5), play.drawn(0.5), "at tick {tick}");
        }
        if tick == 44 {
            assert!(
                play.number("camera.x") > play.number("player.x") && play.number("player.y") < 440.0,
                "it looks ahead"
            );
            assert_eq!(play.number("camera.y"), 31.0 * 16.0 - 62.0, "and keeps its height through a jump");
        }
    }
}

#[test]
fn a_map_edit_keeps_the_player_or_moves_them_to_the_nearest_free_spot() {
    let room = |last: &str| format!("{}{last}\n####################", "....................\n".repeat(6));
    let mut play = Play::new(assets_with(&[("lab", &room(".P..C.............o."))], ""));
    play.hold(&["right"], 90);
    play.hold(&["jump"], 12);
    let mut edit = |drawing: &str| {
        let environment =
            play.sim.environment().refitted(&play.sim.description, assets_with(&[("lab", drawing)], "")).unwrap();
        play.sim.set_environment(environment).and_then(|()| play.sim.refresh()).unwrap();
        (
            ["player.x", "player.y", "player.vy", "crate.x"].map(|name| play.number(name)),
            play.read("player.inside"),
            play.read("bodies"),
        )
    };
    let before = edit(&room(".P..C.............o."));
    let [x, y, vy, crate_x] = before.0;
    assert!(vy < 0.0 && crate_x > 120.0);
    assert_eq!(edit(&room("#P..C.............o#")), before, "in the same jump, with the crate where it was pushed to");

    let column = (x / 16.0) as usize;
    let walled: Vec<_> =
        room(".P..C.............o.").lines().map(|row| format!("{}#{}", &row[..column], &row[column + 1..])).collect();
    let (place, inside, _) = edit(&walled.join("\n"));
    assert!(inside == false && place[1] == y && (place[0] - x).abs() <= 16.0, "from ({x}, {y}) to {place:?}");
}

#[test]
fn a_misspelt_class_or_property_is_reported_in_play() {
    let room = |objects: &str| assets_with(&[("lab", ".P..o.\n######"), ("next", ".E..q.\n######")], objects);
    let mut play = Play::new(room("q = { class = 'scrap' }"));
    let edited = room("q = { class = 'scrap' }, o = { class = 'scarp' }");
    let environment = play.sim.environment().refitted(&play.sim.description, edited).unwrap();
    let fault = play.sim.set_environment(environment).and_then(|()| play.sim.refresh()).unwrap_err();
    assert_says(&fault.to_string(), &["maps/lab/lab.tmj: object 2: the class `scarp` is not one of", "scrap"]);

    let mut play = Play::new(room("q = { class = 'door', wen = 'it' }, o = { class = 'exit', to = 'next' }"));
    play.tick(&["right"]);
    let fault = (0..200).find_map(|_| play.sim.step(&play.devices.next_frame(&play.sim)).err());
    assert_says(
        &fault.expect("it is refused").to_string(),
        &["maps/lab/next.tmj: object 2: a `door` has no property `wen`"],
    );
}

#[test]
fn tiled_offers_just_the_properties_that_the_game_takes() {
    use hotsplice_things::{CLASSES, COMMON_PROPERTIES};
    use std::collections::{BTreeMap, BTreeSet};
    let project = std::fs::read(root().join("assets/maps/hotsplice.tiled-project")).unwrap();
    let project: Value = serde_json::from_slice(&project).unwrap();
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    let classes = project["propertyTypes"].as_array().unwrap().iter();
    let offered: BTreeMap<_, BTreeSet<_>> =
        classes.map(|class| (name(class), class["members"].as_array().unwrap().iter().map(name).collect())).collect();
    let taken = CLASSES.iter().map(|(class, own)| {
        (class.to_string(), own.iter().chain(COMMON_PROPERTIES).map(ToString::to_string).collect())
    });
    assert_eq!(offered, taken.collect());
}

#[test]
fn a_boss_begins_at_the_round_asked_for_whatever_deaths_came_before() {
    let mut play = Play::of(start_game(game_assets(), &[("room", "crown"), ("round", "4")]));
    play.set("progress.deaths", json!(2));
    let (progress, saves) = (play.sim.progress().unwrap(), play.sim.saves().clone());
    let mut again =
        Play::of(Sim::restart(play.sim.plugin(), play.sim.environment().clone(), 0, saves, progress).unwrap());
    assert_eq!((again.read("deaths"), again.get("room.boss_slot.boss.fight.round")), (json!(2), json!(3)));
}
