//! What scenarios cannot see of the screens: their sound, their saves' bytes, and their check.

use crate::rooms::Play;
use hotsplice_api::prelude::*;
use hotsplice_api::{codec, tuning::Value};
use hotsplice_assets::{Assets, File};
use hotsplice_input::InputDevice;
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Environment, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use serde_json::json;
use std::sync::Arc;

const FLAT: &str = "............\n............\n............\n.P..^.......\n############";

pub fn start(assets: Arc<Assets>, start: &[(&str, &str)], saves: SaveData) -> Play {
    let start = start.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    let environment = Environment::new(&linked_game(), StartConditions { start, saves, seed: 0 }, assets).unwrap();
    let mut play = Play::of(Sim::start(&linked_game(), environment).unwrap());
    play.hold(&[], 2);
    play
}

fn settings(numbers: &[(&str, f64)]) -> SaveData {
    let settings = numbers.iter().map(|&(key, value)| (key.to_owned(), Value::Number(value))).collect();
    SaveData { settings, ..SaveData::default() }
}

pub fn tap(play: &mut Play, actions: &str) {
    for action in actions.split_whitespace() {
        play.tick(&[action]);
        play.tick(&[]);
    }
}

/// The game's assets with one piece of one file replaced.
pub fn edited(path: &str, from: &str, to: &str) -> Arc<Assets> {
    let text = String::from_utf8(game_assets().files()[path].bytes.to_vec()).unwrap();
    assert!(text.contains(from), "{path} has no `{from}`");
    let mut files = game_assets().files().clone();
    files.insert(path.to_owned(), File::new(text.replacen(from, to, 1).into_bytes()));
    Arc::new(game_assets().updated(&files, &[]))
}

/// The flags of everything that counts towards completion, and the rooms.
pub fn everything() -> (Vec<String>, Vec<String>) {
    let (mut flags, rooms) = Rig::on(game_assets()).tick(|cx| {
        let (mut flags, mut rooms) = (Vec::new(), Vec::new());
        for (path, _) in cx.world("maps/hotsplice.world")? {
            rooms.extend(path.rsplit('/').next().and_then(|file| file.strip_suffix(".tmx")).map(str::to_owned));
            for object in cx.map(&path)?.objects {
                flags.extend((object.class == "find").then_some(object.name));
                flags.extend(object.properties.text("kind").filter(|_| object.class == "boss").map(str::to_owned));
            }
        }
        Ok((flags, rooms))
    });
    let shop = std::fs::read_to_string(root().join("assets/tuning/shop.toml")).unwrap();
    flags.extend(shop.split("flag = \"").skip(1).filter_map(|rest| rest.split('"').next()).map(str::to_owned));
    (flags, rooms)
}

#[test]
fn a_save_of_each_version_of_the_game_opens() {
    for (version, scrap, flags, ticks) in [(1, 1, "", 0..10), (2, 1, "tether", 60..200), (3, 1, "tether", 92..200)] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(
            root().join(format!("tests/fixtures/saves/version-{version}.save")),
            folder.path().join("auto.save"),
        )
        .unwrap();
        let mut play = start(game_assets(), &[], SaveStore::open(folder.path()).1);
        assert_eq!(play.read("menu.item"), "continue");
        tap(&mut play, "confirm");
        let found = ["room", "player.x", "score", "flags"].map(|name| play.read(name));
        assert_eq!(found, [json!("gym"), json!(536.0), json!(scrap), json!(flags)], "version {version}");
        assert!(ticks.contains(&play.get("progress.ticks").as_u64().unwrap()));
    }
}

#[test]
fn a_late_save_and_its_settings_open_whole() {
    // The game wrote them on the way to the last boss, and no later version may lose any of it.
    let folder = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir(root().join("tests/fixtures/saves/late")).unwrap().flatten() {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let (store, profile) = SaveStore::open(folder.path());
    assert!(store.take_problems().is_empty());
    let mut play = start(game_assets(), &[], profile);
    tap(&mut play, "confirm");
    play.hold(&[], 30);
    let readouts = ["screen", "slot", "room", "player.health", "score", "objective", "damage"];
    assert_eq!(
        json!(readouts.map(|name| play.read(name))),
        json!(["play", "slot1", "crown", 11, 1626, "command_chassis", 7])
    );

    assert_eq!(["modules.fitted", "modules.slots"].map(|name| play.read(name)), [8, 8]);

    let progress = play.get("progress");
    let count =
        |name: &str| progress[name].as_array().map_or_else(|| progress[name].as_object().unwrap().len(), Vec::len);
    assert_eq!(["flags", "taken", "explored", "pins"].map(count), [148, 423, 27, 1]);
    assert!((136_400..136_500).contains(&progress["ticks"].as_u64().unwrap()));
    // A save names objects by their ids, so a map that renumbers them brings back what was taken.
    let assets = game_assets();
    let class = |place: &serde_json::Value| {
        let file = format!("/{}.tmx", place[0].as_str().unwrap());
        let (_, map) = assets.maps().find(|(path, _)| path.ends_with(&file)).expect(&file);
        map.loaded.map.objects.iter().find(|it| place[1] == it.id).map_or("gone", |it| it.class.as_str())
    };
    assert_eq!(class(&progress["checkpoint"]), "checkpoint");
    for place in progress["taken"].as_array().unwrap() {
        assert!(["scrap", "breakable", "trigger", "gate"].contains(&class(place)), "{place} is {}", class(place));
    }

    let options = play.get("screens.options");
    let dials = [
        ("music", 0.72),
        ("effects", 0.63),
        ("ambience", 0.54),
        ("menus", 0.45),
        ("text_size", 1.5),
        ("shake", 0.9),
        ("flash", 0.8),
        ("rumble", 0.7),
        ("game_speed", 0.9),
    ];
    dials.into_iter().for_each(|(name, value)| assert_near(options[name].as_f64().unwrap() as f32, value, 1e-4));
    assert_eq!(
        ["wide_parry", "no_damage", "run_timer", "minimap"].map(|name| &options[name]),
        [true, true, true, false]
    );
    play.devices.set(InputDevice::Keyboard, "KeyP", true);
    play.tick(&[]);
    assert_eq!(play.read("player.state"), "jump");
}

#[test]
fn the_flags_of_a_late_save_can_finish_the_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(root().join("tests/fixtures/saves/late/slot1.save"), folder.path().join("slot1.save")).unwrap();
    let mut play = start(game_assets(), &[], SaveStore::open(folder.path()).1);
    tap(&mut play, "confirm");
    let flags = play.read("flags");
    let leg = format!("leg old from west with {}\n play crown/west_end\n expect ending", flags.as_str().unwrap());
    let mut legs = hotsplice_bot::route::parse("crown.route".as_ref(), &leg).unwrap();
    legs.extend(hotsplice_bot::route::read_folder(&root().join("routes")).unwrap());
    let (plugin, assets) = (&linked_game(), &shipped_assets());
    let game = hotsplice_bot::Game { plugin, assets, reach: *crate::bot::REACH, reopen: &|| Ok(linked_game()) };
    assert_eq!(hotsplice_bot::play(game, &legs[0], &legs, Default::default()).unwrap().failure, None);
}

#[test]
fn the_minimap_gives_way_to_a_machine_under_it() {
    let opacity = |drone: &str| {
        let air = |rows| format!("{}\n", ".".repeat(40)).repeat(rows);
        let drawing = format!("{}{drone:.>36}....\n{}{:.<40}\n{}", air(3), air(17), ".P", "#".repeat(40));
        let mut files = assets_with(&[("lab", &drawing)], "").files().clone();
        let maps = [json!({ "fileName": "lab/lab.tmj", "x": 0, "y": 0, "width": 640, "height": 368 })];
        let world = json!({ "type": "world", "maps": maps }).to_string();
        files.insert("maps/hotsplice.world".to_owned(), File::new(world.into_bytes()));
        let mut play = start(Arc::new(game_assets().updated(&files, &[])), &[("room", "lab")], SaveData::default());
        play.hold(&[], 40);
        let mut list = play.sim.empty_frame();
        play.sim.draw(1.0, &mut list).unwrap();
        let is_interface = |image| ["sprites/interface.png", "sprites/icons.png"].map(ImageId::of).contains(&image);
        let corner = list.main.quads.iter().filter(|quad| is_interface(quad.image) && quad.center.x > 500.0);
        corner.map(|quad| quad.paint.tint.a).max().unwrap_or(0)
    };
    assert_eq!([opacity("."), opacity("f")], [255, 0]);
}

#[test]
fn a_save_of_a_newer_game_is_neither_read_nor_replaced() {
    #[derive(Serialize)]
    struct Future {
        version: u32,
        progress: &'static str,
    }
    let bytes: Arc<[u8]> = codec::encode(&Future { version: 1000, progress: "of another shape" }).unwrap().into();
    for file in ["auto", "slot1", "slot1-auto", "trial"] {
        let saves = SaveData { slots: [(file.into(), Slot::Good(bytes.clone()))].into(), ..SaveData::default() };
        let mut play = start(game_assets(), &[], saves.clone());
        tap(&mut play, "confirm");
        assert_eq!([play.read("screen"), play.read("menu.item")], ["ask", "ok"], "{file}");
        tap(&mut play, "confirm down confirm confirm");
        assert_eq!(play.read("slot"), if file.starts_with("slot1") { "slot2" } else { "slot1" });
        assert!(play.sim.saves().slots[file] == Slot::Good(bytes.clone()), "{file}");

        let mut trial = start(game_assets(), &[("room", "gym")], saves);
        tap(&mut trial, "pause up confirm");
        assert_eq!(trial.read("menu.notice"), if file == "trial" { "save_newer" } else { "none" });
        assert!(trial.sim.saves().slots[file] == Slot::Good(bytes.clone()), "{file}");
    }
}

#[test]
fn each_volume_reaches_its_own_bus() {
    let mut play = start(assets_with(&[("lab", FLAT)], ""), &[("room", "lab")], settings(&[("menus_volume", 7.0)]));
    tap(&mut play, "pause tab_left confirm left left left left left down left down left left down left left left");
    let mixes = play.tick(&[]).sounds.mixes;
    for (bus, volume) in [(Bus::Music, 0.45), (Bus::Effects, 0.4), (Bus::Ambience, 0.35), (Bus::Menus, 0.5)] {
        assert_near(mixes[&bus.into()].volume, volume, 1e-4);
    }
}

#[test]
fn rumble_and_flashes_follow_their_options() {
    let hurt = |share: f64| {
        let profile = settings(&[("rumble", share), ("flash", share)]);
        let mut play = start(assets_with(&[("lab", FLAT)], ""), &[("room", "lab")], profile);
        let mut rumble = 0.0;
        while play.read("damage") == 0 {
            rumble = play.tick(&["right"]).rumbles.iter().map(|it| it.strength).sum();
        }
        let mut list = play.sim.empty_frame();
        play.sim.draw(1.0, &mut list).unwrap();
        let hero = list.main.quads.iter().rfind(|quad| quad.image == ImageId::of("sprites/hero.png")).unwrap();
        (rumble, f32::from(hero.paint.flash.a))
    };
    let [none, half, whole] = [0.0, 0.5, 1.0].map(hurt);
    assert!(whole.0 > 0.0 && whole.1 > 0.0);
    assert_eq!(none, (0.0, 0.0));
    assert_near(half.0, whole.0 / 2.0, 0.01);
    assert_near(half.1, whole.1 / 2.0, 1.0);
}

#[test]
fn completion_reaches_100_only_with_everything() {
    let (flags, rooms) = everything();
    let mut play = start(game_assets(), &[("room", "gym"), ("unlock", &flags.join(","))], SaveData::default());
    tap(&mut play, "pause");
    let mut with = |flags: &[String], rooms: &[String]| {
        play.set("progress.flags", json!(flags));
        play.set("progress.explored", rooms.iter().map(|room| (room.clone(), json!([]))).collect());
        play.number("completion")
    };
    assert_eq!([with(&flags, &rooms), with(&[], &[])], [100.0, 0.0]);
    for short in [with(&flags[1..], &rooms), with(&flags[..flags.len() - 1], &rooms), with(&flags, &rooms[1..])] {
        assert!((95.0..100.0).contains(&short), "{short}");
    }
}

#[test]
fn the_map_marks_only_what_has_been_seen() {
    let objects = "q = { class = 'gate', point = 'feet', needs = 'tether open' }, T = { kind = 'target' }, \
                   X = { to = 'gym' }, F = { class = 'find', name = 'cache_it', point = 'center' }";
    let row = format!("F.P..K.T{0}q{0}X", ".".repeat(45));
    let air = format!("{}\n", ".".repeat(row.len())).repeat(3);
    let mut files = assets_with(&[("lab", &format!("{air}{row}\n{}", "#".repeat(row.len())))], objects).files().clone();
    let world = json!({ "type": "world", "maps": [{ "fileName": "lab/lab.tmj", "x": 0, "y": 0, "width": 1600, "height": 80 }] });
    files.insert("maps/hotsplice.world".to_owned(), File::new(world.to_string().into_bytes()));
    let assets = Arc::new(game_assets().updated(&files, &[]));
    let marks_on_the_way = |unlock| {
        let mut play = start(assets.clone(), &[("room", "lab"), ("unlock", unlock)], SaveData::default());
        [0.0, 700.0, 1400.0].map(|x| {
            while play.number("player.x") < x {
                play.tick(&["right"]);
            }
            tap(&mut play, "map");
            let marks = play.read("map.marks");
            tap(&mut play, "map");
            marks
        })
    };
    assert_eq!(marks_on_the_way("tether"), ["checkpoint", "checkpoint gate_pulse", "checkpoint gate_pulse exit"]);
    let equipped = marks_on_the_way("pulse,mod_sonar");
    assert_eq!(equipped, ["find checkpoint", "find checkpoint gate_pulse", "find checkpoint exit"]);
}

#[test]
fn the_map_leaves_little_in_the_state() {
    let mut play = start(game_assets(), &[("room", "stop_seven")], SaveData::default());
    play.set("progress.explored", everything().1.into_iter().map(|room| (room, json!([u64::MAX]))).collect());
    let mut outlines_after = |action| {
        tap(&mut play, action);
        play.hold(&[], 40);
        let rooms = play.get("screens.atlas.rooms");
        rooms.as_array().unwrap().iter().filter(|room| !room["outline"].is_null()).count()
    };
    assert_eq!(outlines_after("map"), everything().1.len());
    assert!((2..9).contains(&outlines_after("map")));
}

#[test]
fn the_check_finds_what_dangles() {
    const STORY: &str = "dialogue/story.toml";
    const WORLD: &str = "lang/en/world.ftl";
    const EFFECTS: &str = "tuning/effects.toml";
    let cases = [
        (STORY, "@wait 0.6", "@wait soon", "story.toml: opening, branch 1, line 1: `soon` is not a number"),
        (STORY, "@shake 0.3", "@quake 0.3", "line 2: the commands are"),
        (STORY, "wren: oda_youve_been", "wren: Hello, Oda", "neither `speaker: name_of_line` nor"),
        (STORY, "wren: mine", "nobody: mine", "has no `people-nobody`"),
        (STORY, "wren: a_year", "wren: a_month", "has no `say-wren-a_month`"),
        (STORY, "@wait 0.5", "@sound hush", "there is no sounds/hush.wav"),
        (STORY, "@look loft", "@look attic", "looks at `attic`, which is not in this room"),
        (STORY, "[[mast]]", "[[pole]]", "has no script `story.mast`"),
        (WORLD, "KEY(\"tether\")", "KEY(\"rope\")", "finds-tether_about: `rope` is no action"),
        (WORLD, "log_ticket_title", "log_other_title", "has no `logs-log_ticket_title`"),
        (WORLD, "rooms-rooftops", "rooms-roofs", "has no `rooms-rooftops`"),
        ("lang/en/menus.ftl", "credits-kite", "credits-kit", "has no `credits-kite`"),
        ("tuning/objectives.toml", "object = \"tether\"", "object = \"rope\"", "`cable_loft` has no object `rope`"),
        (STORY, "@visit pump_hall pumps", "@visit pump_hall pipes", "`pump_hall` has no object `pipes`"),
        ("tuning/runs.toml", "until = \"pump_warden\"", "until = \"finish\"", "pump_hall: the room has no `finish`"),
        (EFFECTS, "step_1 step_2", "step_1 step_9", "effects.toml: cues.step: there is no sounds/step_9.wav"),
        (EFFECTS, "puff = \"dust_jump\"", "puff = \"dust_hop\"", "sprites/effects.json: it has no clip `dust_hop`"),
        (EFFECTS, "flare = \"zap\"", "flare = \"zip\"", "sprites/impacts.json: it has no clip `zip`"),
        (EFFECTS, "burst = \"grit\"", "burst = \"grits\"", "cues.land_hard: `emitters` has no `grits`"),
        ("tuning/shop.toml", "mod_edge", "mod_hedge", "has no `gear-mod_hedge`"),
    ];
    let mut files = game_assets().files().clone();
    for (path, from, to, _) in cases {
        let text = String::from_utf8(files[path].bytes.to_vec()).unwrap();
        assert!(text.contains(from), "{path} has no `{from}`");
        files.insert(path.to_owned(), File::new(text.replacen(from, to, 1).into_bytes()));
    }
    let environment =
        Environment::new(&linked_game(), StartConditions::default(), Arc::new(game_assets().updated(&files, &[])))
            .unwrap();
    assert_says(&Sim::check(&linked_game(), environment).unwrap().join("\n"), &cases.map(|case| case.3));
}
