//! Every room, boss, cue and menu of the game, against the pictures in `tests/pictures/`.
//!
//! Set `HOTSPLICE_BLESS=1` to take the pictures as the new right ones, and look at them.

use crate::rooms::Play;
use crate::screens::{everything, start, tap};
use hotsplice_render::Renderer;
use hotsplice_tests::*;

struct Camera {
    renderer: Renderer,
    folder: &'static str,
}

impl Camera {
    fn new(folder: &'static str) -> Camera {
        Camera { renderer: Renderer::headless().unwrap(), folder }
    }

    #[track_caller]
    fn compare(&mut self, name: &str, play: &mut Play) {
        let mut list = play.sim.empty_frame();
        play.sim.draw(1.0, &mut list).unwrap();
        // At half the size, another driver's rounding of single pixels does not count.
        let picture = image::imageops::thumbnail(&self.renderer.capture(&list).unwrap(), 320, 180);
        assert_eq!(self.renderer.take_problems(), Vec::<String>::new(), "{name}");
        assert!(play.sim.warnings().is_empty(), "{name}: {:?}", play.sim.warnings());
        let path = root().join(format!("tests/pictures/{}/{name}.png", self.folder));
        if std::env::var_os("HOTSPLICE_BLESS").is_some() {
            hotsplice_render::save_png(&picture, &path).unwrap();
        }
        let expected = image::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert_alike(name, &picture, &expected.into_rgba8(), 24);
    }
}

/// Past any opening scene, and with health to spare.
fn in_room(values: &[(&str, &str)]) -> Play {
    let mut play = start(game_assets(), values, Default::default());
    play.set("player.health", 30.into());
    play.hold(&[], 30);
    tap(&mut play, "skip");
    play
}

#[test]
fn each_room_looks_as_it_did() {
    let (assets, mut camera) = (game_assets(), Camera::new("rooms"));
    for (path, map) in assets.maps() {
        let room = path.rsplit('/').next().unwrap().trim_end_matches(".tmx");
        // The middle of a room shows more of it than its door.
        let objects = &map.loaded.map.objects;
        let places: Vec<_> = objects.iter().filter(|it| matches!(it.class.as_str(), "start" | "checkpoint")).collect();
        let at = places.iter().min_by_key(|it| (it.area.min - map.loaded.map.bounds.center()).length() as u32).unwrap();
        let mut play = start(
            assets.clone(),
            &[("room", room), ("at", &format!("{},{}", at.area.min.x, at.area.min.y))],
            Default::default(),
        );
        play.hold(&[], 30);
        tap(&mut play, "skip");
        play.hold(&[], 30);
        camera.compare(room, &mut play);
    }
}

#[test]
fn each_boss_looks_as_it_did_in_its_last_phase() {
    let (assets, mut camera) = (game_assets(), Camera::new("bosses"));
    for (path, map) in assets.maps() {
        let Some(boss) = map.loaded.map.objects.iter().find(|it| it.class == "boss") else { continue };
        let room = path.rsplit('/').next().unwrap().trim_end_matches(".tmx");
        let at = format!("{},{}", boss.area.max.x - 200.0, boss.area.max.y);
        let mut play = in_room(&[("room", room), ("at", &at), ("unlock", "all"), ("round", "4")]);
        play.until(&[], |play| !["asleep", "entrance"].map(Into::into).contains(&play.read("boss.state")));
        play.until(&[], |play| play.read("boss.part") == "active");
        play.hold(&[], 20);
        camera.compare(boss.properties.text("kind").unwrap(), &mut play);
    }
}

#[test]
fn each_cue_of_a_blow_has_its_own_shape() {
    let mut camera = Camera::new("cues");
    for (letter, name) in [('e', "guard"), ('w', "parry"), ('g', "dodge")] {
        let hall = format!("{}.....P..{letter}.......\n{}", "................\n".repeat(8), "#".repeat(16));
        let mut play = Play::new(assets_with(&[("lab", &hall)], ""));
        play.until(&[], |play| play.read("foe.cue") != "none");
        play.hold(&[], 6);
        camera.compare(name, &mut play);
    }
}

#[test]
fn each_menu_looks_as_it_did() {
    let mut camera = Camera::new("menus");
    let mut show = |play: &mut Play, actions: &str, screen: &str, name: &str| {
        tap(play, actions);
        play.hold(&[], 100);
        assert_eq!(play.read("screen"), screen, "{name}");
        camera.compare(name, play);
    };
    let play = &mut start(game_assets(), &[], Default::default());
    show(play, "", "title", "title");
    show(play, "confirm", "slots", "slots");
    show(play, "cancel up up up up confirm", "options", "options");
    show(play, "cancel down confirm", "credits", "credits");
    show(play, "cancel down confirm", "two_players", "two_players");

    let mut flags = everything().0;
    flags.retain(|flag| flag != "mod_stomp" && flag != "mod_edge");
    let unlock = flags.join(",") + ",station_dry_dock,ending";
    let play = &mut in_room(&[("room", "stop_seven"), ("unlock", &unlock)]);
    for (actions, tab) in [("pause", "game"), ("tab_right", "map"), ("tab_right", "gear"), ("tab_right", "logs")] {
        show(play, actions, "pause", tab);
    }
    show(play, "tab_right tab_right up confirm", "runs", "runs");

    let objects = "p = { class = 'person', point = 'feet', look = 'vendor', talk = 'transit.vendor' }, \
                   R = { class = 'station', point = 'feet' }, G = { class = 'trigger', scene = 'story.ending' }, \
                   F = { class = 'find', name = 'mod_stomp', point = 'center' }";
    let assets = assets_with(&[("lab", "..........\n..........\n..........\n.Pp..R.F.G\n##########")], objects);
    let play = &mut start(assets, &[("room", "lab"), ("unlock", &unlock)], Default::default());
    show(play, "interact", "dialogue", "dialogue");
    show(play, "skip", "shop", "shop");
    tap(play, "cancel");
    play.until(&["right"], |play| play.number("player.x") > 80.0);
    show(play, "interact", "travel", "travel");
    tap(play, "cancel");
    play.until(&["right"], |play| play.read("menu.waiting") != 0);
    show(play, "", "card", "card");
    tap(play, "cancel");
    play.until(&["right"], |play| play.read("screen") == "dialogue");
    play.hold(&[], 30);
    tap(play, "skip");
    play.hold(&[], 70);
    show(play, "confirm", "closing", "closing");
    show(play, "cancel pause down confirm", "slots", "save");
    tap(play, "confirm");
    show(play, "confirm", "ask", "ask");
}
