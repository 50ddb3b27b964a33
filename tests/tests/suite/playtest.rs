//! The player with human limits, and what it shows of the fights.

use crate::bot::REACH;
use hotsplice_assets::{Assets, File};
use hotsplice_bot::playtest::{self, Ending, MACHINES, Tactic, WIDEST_TICKS, Window, duel};
use hotsplice_bot::{Game, route};
use hotsplice_input::InputFrame;
use hotsplice_sim::{Environment, Sim, StartConditions};
use hotsplice_tests::*;
use serde_json::json;
use std::{collections::BTreeMap, fs, path::Path, process::Command, sync::Arc};

fn with_game<T>(assets: &Arc<Assets>, play: impl FnOnce(Game) -> T) -> T {
    play(Game { plugin: &linked_game(), assets, reach: *REACH, reopen: &|| Ok(linked_game()) })
}

#[test]
fn the_duels_have_every_machine() {
    let tuning = fs::read_to_string(root().join("assets/tuning/machines.toml")).unwrap();
    let with_attacks = tuning.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(".attack]"));
    let (mut tuned, mut listed) =
        (Vec::from_iter(with_attacks.filter(|name| !["dummy", "part"].contains(name))), MACHINES.to_vec());
    tuned.sort();
    listed.sort();
    assert_eq!(tuned, listed);
}

#[test]
fn a_seed_decides_an_attempt() {
    let times = || with_game(&game_assets(), |game| duel(game, &["enforcer"], Tactic::Blade, 0..3).unwrap()).0;
    let [first, second] = [(); 2].map(|()| Vec::from_iter(times().iter().map(|attempt| attempt.secs)));
    assert_eq!(first, second);
    assert!(first[0] != first[1] || first[1] != first[2], "{first:?}");
}

#[test]
fn cheap_tactics_lose_to_the_machines_that_counter_them() {
    with_game(&game_assets(), |game| {
        for (machine, tactic) in [
            ("enforcer", Tactic::Bounce),
            ("walker", Tactic::Bounce),
            ("hauler", Tactic::Bounce),
            ("hauler", Tactic::HoldGuard),
            ("walker", Tactic::HoldGuard),
            ("dredger", Tactic::HoldGuard),
            ("dredger", Tactic::Bounce),
            ("duelist", Tactic::Mash),
            ("duelist", Tactic::Parry),
            ("enforcer", Tactic::Discharge),
            ("shear", Tactic::Mash),
            ("lamprey", Tactic::Mash),
        ] {
            assert_eq!(duel(game, &[machine], tactic, 0..2).unwrap().unhurt_wins(), 0, "{machine}, {tactic:?}");
        }
    });
}

#[test]
fn the_cable_beats_every_machine_with_human_limits() {
    with_game(&game_assets(), |game| {
        for &machine in MACHINES {
            assert_eq!(duel(game, &[machine], Tactic::Cable, 0..2).unwrap().count(Ending::Won), 2, "{machine}");
        }
    });
}

/// The window of the bot's jump over a pit that is so many tiles wide.
fn window_over(tiles: u32) -> Window {
    let object = |id: u32, class: &str, [x, y, width, height]: [u32; 4]| json!({ "id": id, "type": class, "name": "", "point": width == 0, "x": x, "y": y, "width": width, "height": height });
    let objects = [
        object(1, "collision", [0, 320, 256, 48]),
        object(2, "collision", [256 + 16 * tiles, 320, 384 - 16 * tiles, 48]),
        object(3, "start", [40, 320, 0, 0]),
    ];
    let map = json!({
        "type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "width": 40, "height": 23,
        "tilesets": [], "layers": [{ "type": "objectgroup", "id": 1, "name": "things", "objects": objects }],
    });
    let mut files = game_assets().files().clone();
    files.insert("maps/lab/pit.tmj".to_owned(), File::new(map.to_string().into_bytes()));
    with_game(&Arc::new(game_assets().updated(&files, &[])), |game| {
        let legs = route::parse(Path::new("pit.route"), "leg over from start\n go 34,19").unwrap();
        let outcome = hotsplice_bot::play(game, &legs[0], &legs, Default::default()).unwrap();
        assert_eq!(outcome.failure, None);
        let settings = playtest::Settings {
            first_seed: 0,
            seeds: 1,
            skills: &[],
            measures_jumps: true,
            contrast_folder: None,
            films: None,
        };
        let found = playtest::measure(game, &outcome.run.replay(), settings, &mut |_| {}).unwrap();
        found.presses.iter().map(|press| press.1).min_by_key(|window| window.ticks).unwrap()
    })
}

#[test]
fn a_wide_pit_has_a_narrow_window() {
    assert_eq!(window_over(4).ticks, WIDEST_TICKS);
    let wide = window_over(REACH.slide_gap_tiles);
    assert!(wide.ticks < WIDEST_TICKS && wide.hurts, "{wide:?}");
}

/// The median contrast of each subject in the last fight of a leg.
fn contrasts(assets: Arc<Assets>, room: &str, leg: &str) -> BTreeMap<String, f32> {
    with_game(&assets, |game| {
        let (legs, folder) =
            (route::parse(Path::new(&format!("{room}.route")), leg).unwrap(), tempfile::tempdir().unwrap());
        let run = hotsplice_bot::play(game, &legs[0], &legs, Default::default()).unwrap().run.replay();
        let settings = playtest::Settings {
            first_seed: 0,
            seeds: 1,
            skills: &[],
            measures_jumps: false,
            contrast_folder: Some(folder.path()),
            films: None,
        };
        let found = playtest::measure(game, &run, settings, &mut |_| {}).unwrap();
        let fight = found.fights.iter().rfind(|it| it.kind != playtest::FightKind::Skirmish).unwrap();
        let is_faint = fight.contrasts.medians()[0].1 < playtest::LEAST_CONTRAST;
        assert!(!is_faint || fs::read_dir(folder.path()).unwrap().count() > 0, "no frame was saved");
        fight.contrasts.medians().into_iter().map(|(name, ratio)| (name.to_owned(), ratio)).collect()
    })
}

/// The game's assets, with one sheet in the dull colour of a wall.
fn with_dull(sheet: &str) -> Arc<Assets> {
    let (mut files, path) = (game_assets().files().clone(), format!("sprites/{sheet}.png"));
    let picture = image::load_from_memory(&files[&path].bytes).unwrap().into_rgba8();
    files.insert(path, File::new(png(picture.width(), picture.height(), |x, y| [70, 50, 60, picture[(x, y)][3]])));
    files.remove(&format!("sprites/{sheet}.glow.png"));
    Arc::new(Assets::new(files))
}

#[test]
fn a_fight_stands_out_from_its_background_and_a_dull_machine_would_not() {
    let enforcer =
        |assets| contrasts(assets, "lantern_street", "leg yard from west with tether\n fight yard")["enforcer"];
    assert!(enforcer(game_assets()) >= playtest::LEAST_CONTRAST);
    let dull = enforcer(with_dull("enforcer"));
    assert!(dull < playtest::LEAST_CONTRAST, "{dull}");
}

#[test]
fn the_command_exits_with_1_at_a_wall() {
    let folder = tempfile::tempdir().unwrap();
    let (assets, routes) = (folder.path().join("assets"), folder.path().join("routes"));
    copy_game_assets(&assets);
    fs::create_dir(&routes).unwrap();
    fs::write(routes.join("lantern_street.route"), "leg square from 116,32 with tether\n fight square").unwrap();
    fs::write(routes.join("viaduct.route"), "leg halt from 103,18 with ..grip\n fight halt").unwrap();
    let run = |leg: &str| {
        let mut command = Command::new(built("hotsplice-bot"));
        command.args(["playtest", leg, "--middling", "--seeds=1", "--only=fights", "--plugin"]).arg(game_library());
        let ran = command.arg("--assets").arg(&assets).env("HOTSPLICE_CHECKOUT", root()).output().unwrap();
        let said = String::from_utf8(ran.stdout).unwrap();
        (ran.status.code(), said.lines().last().unwrap_or_default().to_owned())
    };
    assert_eq!(
        run("lantern_street/square"),
        (Some(0), "playtest: 1 fights, 0 walls; 0 presses, 0 under 100 ms".into())
    );
    assert!(folder.path().join("target/playtest/difficulty.png").exists());
    edit(&assets.join("tuning/player.toml"), "health = 5", "health = 1");
    assert_eq!(run("viaduct/halt"), (Some(1), "playtest: 1 fights, 1 walls; 0 presses, 0 under 100 ms".into()));
}

/// The moves that the Engine makes in a minute of its second round, against a hero who stands still and cannot be hurt.
fn engines_moves(seed: u64) -> Vec<String> {
    let mut files = game_assets().files().clone();
    let path = "tuning/bosses/pursuit_engine.toml";
    let harmless = fs::read_to_string(root().join("assets").join(path)).unwrap().replace("damage = 1,", "damage = 0,");
    files.insert(path.to_owned(), File::new(harmless.into_bytes()));
    let start = [("room", "express_line"), ("at", "3300,352"), ("round", "2")].map(|(key, it)| (key.into(), it.into()));
    let (plugin, conditions) = (linked_game(), StartConditions { seed, start: start.into(), ..Default::default() });
    let environment = Environment::new(&plugin, conditions, Arc::new(game_assets().updated(&files, &[]))).unwrap();
    let (mut sim, mut moves) = (Sim::start(&plugin, environment).unwrap(), Vec::new());
    for _ in 0..180 {
        (0..20).for_each(|_| _ = sim.step(&InputFrame::default()).unwrap());
        moves.push(sim.readouts().unwrap().values["boss.state"].as_str().unwrap().to_owned());
    }
    moves.dedup();
    moves
}

#[test]
fn a_boss_chooses_its_attacks_and_keeps_offering_a_breach() {
    let [first, second] = [0, 1].map(engines_moves);
    assert_ne!(first, second);
    for moves in [first, second] {
        assert!(moves.len() > 12 && moves.windows(4).skip(2).all(|four| four.contains(&"vent".into())), "{moves:?}");
    }
}

#[test]
fn a_boss_and_its_attacks_stand_out() {
    let leg = "leg fight from west with ..swing\n go 48,31; boss";
    let found = contrasts(game_assets(), "pump_hall", leg);
    for subject in ["boss", "hero_before_boss", "slam/warning", "slam/blow", "jet/beam_warning", "jet/beam"] {
        assert!(found[subject] >= playtest::LEAST_CONTRAST, "{subject} in {found:?}");
    }
}
