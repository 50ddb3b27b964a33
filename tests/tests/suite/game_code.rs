//! This game's typed flags, the tuning of its bosses and aim assist, and the order of its modules.

use crate::rooms::Play;
use hotsplice_api::codec;
use hotsplice_assets::{Assets, File};
use hotsplice_common::{Flag, FlagKind, Module, Progress, Unlock};
use hotsplice_sim::{Environment, Sim, StartConditions};
use hotsplice_tests::*;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, sync::Arc};

/// The assets with one edit of a tuning file.
fn retuned(assets: &Assets, file: &str, old: &str, new: &str) -> Arc<Assets> {
    let (mut files, path) = (assets.files().clone(), format!("tuning/{file}.toml"));
    let text = String::from_utf8_lossy(&files[&path].bytes).into_owned();
    assert!(text.contains(old), "{path} has no `{old}`");
    files.insert(path, File::new(text.replacen(old, new, 1).into_bytes()));
    Arc::new(assets.updated(&files, &[]))
}

#[test]
fn flags_have_kinds_and_are_saved_as_their_names() {
    let kinds = [
        ("cache_roof", FlagKind::Cache),
        ("charge_ram", FlagKind::ChargeUpgrade),
        ("dash", FlagKind::Unlock),
        ("dash_door", FlagKind::Story),
        ("health_1", FlagKind::HealthUpgrade),
        ("log_storm", FlagKind::Log),
        ("logged_in", FlagKind::Story),
        ("mod_edge", FlagKind::Module),
        ("station_depot", FlagKind::Station),
    ];
    let names = kinds.map(|(name, _)| name);
    let progress: Progress = codec::decode(&codec::encode(&json!({ "flags": names })).unwrap()).unwrap();
    assert_eq!(progress.flags.iter().map(|flag| (flag.name(), flag.kind())).collect::<Vec<_>>(), kinds);
    assert_eq!(codec::encode(&progress.flags).unwrap(), codec::encode(&names.to_vec()).unwrap());
    assert!(progress.has(Unlock::Dash) && progress.uses(Module::Edge) && progress.has(Flag::station("depot")));
    assert!(!progress.has(Unlock::Swing) && !progress.uses(Module::Mend));
    assert_eq!(progress.flags.iter().filter_map(Flag::station_room).collect::<Vec<_>>(), ["depot"]);
    assert_eq!(progress.count(FlagKind::Story), 2);
}

/// The damage of the Pump Warden's first slam to a hero who stands still.
fn damage_of_first_slam(assets: Arc<Assets>) -> f32 {
    let mut play = Play::of(start_game(assets, &[("room", "pump_hall"), ("at", "1000,512"), ("unlock", "all")]));
    play.until(&["right"], |play| play.read("boss.state") == "entrance");
    play.until(&[], |play| play.read("boss.state") == "slam");
    play.until(&[], |play| play.read("boss.state") != "slam");
    play.number("damage")
}

#[test]
fn tuning_decides_a_boss_s_damage_tracking_and_hitboxes() {
    let assets = game_assets();
    assert_eq!(damage_of_first_slam(assets.clone()), 1.0);
    let harder = retuned(&assets, "bosses/pump_warden", "1.3], damage = 1", "1.3], damage = 3");
    assert_eq!(damage_of_first_slam(harder), 3.0);
    let unstated = retuned(
        &retuned(&assets, "bosses/pump_warden", "1.3], damage = 1", "1.3]"),
        "bosses/pump_warden",
        "{ damage = 1,",
        "{ damage = 4,",
    );
    assert_eq!(damage_of_first_slam(unstated), 4.0, "a move without a damage of its own has `hit`'s");
    let untracked = retuned(&assets, "bosses/pump_warden", "tracking_share = 0.55", "tracking_share = 0");
    assert_eq!(damage_of_first_slam(untracked.clone()), 0.0, "the fist drops where it was");
    let wide = retuned(&untracked, "boss_attacks", "fist_width_px = 56.0", "fist_width_px = 200");
    assert_eq!(damage_of_first_slam(wide), 1.0);
}

#[test]
fn a_move_of_another_boss_is_refused() {
    let assets =
        retuned(&game_assets(), "bosses/pump_warden", "[moves]", "[moves]\ncleave_slow = { secs = [1, 1, 1] }");
    let start_conditions =
        StartConditions { start: [("room".to_owned(), "pump_hall".to_owned())].into(), ..StartConditions::default() };
    let environment = Environment::new(&game_plugin(), start_conditions, assets).unwrap();
    let error = Sim::start(&game_plugin(), environment).err().expect("the move is refused").message;
    assert_says(&error, &["tuning/bosses/pump_warden.toml", "`moves.cleave_slow` must begin with one of slam, clap"]);
}

#[test]
fn tuning_decides_what_aim_assist_picks() {
    // The far hook is on the line of aim, and the near one is well above it.
    let room = "............\n........A...\n..B.........\n............\n............\n.P..........\n############\n";
    let target_x = |assets| {
        let mut play = Play::with(assets, "tether");
        play.hold(&[], 3);
        play.number("target.x")
    };
    let assets = assets_with(&[("lab", room)], "");
    assert_eq!(target_x(assets.clone()), 136.0);
    assert_eq!(target_x(retuned(&assets, "tether", "aim_distance_cost = 0.3", "aim_distance_cost = 2")), 40.0);
}

/// The source of each module of a crate, without its comments, by its path such as `engine::course`.
fn modules(folder: &str) -> BTreeMap<String, String> {
    let src = root().join(folder).join("src");
    let files = walkdir::WalkDir::new(&src).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let module = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&src).unwrap().with_extension("");
        let parts: Vec<_> = path.iter().filter_map(|part| part.to_str()).filter(|part| *part != "mod").collect();
        let text = fs::read_to_string(entry.path()).unwrap();
        let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (parts.join("::"), code.join("\n"))
    };
    files.map(module).collect()
}

/// The identifiers that directly follow `prefix` in `code`. One is empty where something else follows.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && it != '_').next())
}

/// The modules that a module imports from, or whose methods it calls on a `self` of a type that both extend.
fn used_by<'a>(name: &str, all: &'a BTreeMap<String, String>) -> BTreeSet<&'a str> {
    let code = &all[name];
    let (parent, prefix) = (name.rsplit_once("::").map_or("lib", |(parent, _)| parent), format!("{name}::"));
    let is_used = |(other, other_code): &(&String, &String)| {
        let from_root = |it: &str| if all.contains_key(it) { it == *other } else { *other == "lib" };
        let sibling = |it: &str| Some(format!("{parent}::{it}")).filter(|sibling| all.contains_key(sibling));
        let from_parent = |it: &str| sibling(it).as_deref().unwrap_or(parent) == *other;
        let child = other.strip_prefix(if name == "lib" { "" } else { &prefix });
        let shares_a_type = names_after(code, "impl ").any(|it| names_after(other_code, "impl ").any(|own| own == it));
        let is_called = |method: &str| code.contains(&format!("self.{method}("));
        names_after(code, "crate::").any(from_root)
            || names_after(code, "super::").any(from_parent)
            || names_after(code, "use ").any(|it| Some(it) == child)
            || (shares_a_type && names_after(other_code, "fn ").any(is_called))
    };
    all.iter().filter(is_used).map(|(other, _)| other.as_str()).filter(|other| *other != name).collect()
}

#[test]
fn the_modules_of_the_hero_and_the_bosses_depend_one_way() {
    for folder in ["gameplay/hero", "gameplay/bosses"] {
        let all = modules(folder);
        let mut left: BTreeMap<_, _> = all.keys().map(|name| (name.as_str(), used_by(name, &all))).collect();
        assert!(left.values().any(|used| !used.is_empty()), "no module of {folder} uses another");
        while let Some((&leaf, _)) = left.iter().find(|(_, used)| used.iter().all(|it| !left.contains_key(it))) {
            left.remove(leaf);
        }
        assert!(left.is_empty(), "these modules of {folder} are in a cycle, or use one: {left:#?}");
    }
}
