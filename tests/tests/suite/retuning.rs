//! Tuning the game breaks no test, and the table of the hero's reach follows the tuning.

use crate::shipping::{run, succeeds};
use hotsplice_assets::{Assets, File, Files, files};
use hotsplice_bot::Reach;
use hotsplice_lab::Pins;
use hotsplice_tests::*;
use std::{fs, path::Path, process::Command};

/// A copy of the assets as someone who tunes the game might leave them.
fn retuned_assets() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_game_assets(folder.path());
    for (file, old, new) in [
        ("player", "run_speed = 190.0", "run_speed = 200"),
        ("player", "jump_height_tiles = 4.3", "jump_height_tiles = 5.4"),
        ("player", "swim_speed = 105.0", "swim_speed = 120"),
        ("player", "dash_speed = 480.0", "dash_speed = 600"),
        ("player", "health = 5", "health = 7"),
        ("combat", "parry_secs = 0.15", "parry_secs = 0.25"),
        ("combat", "hit_cells = 0.2", "hit_cells = 0.5"),
        ("tether", "range_px = 150.0", "range_px = 180"),
        ("attacks", "x = [4, 42]", "x = [4, 60]"),
        ("bosses/pump_warden", "health = 120", "health = 90"),
    ] {
        edit(&folder.path().join(format!("tuning/{file}.toml")), old, new);
    }
    folder
}

fn tool(name: &str, assets: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(built(name));
    command.env("HOTSPLICE_CHECKOUT", root()).current_dir(assets).args(arguments);
    command.args(["--assets", ".", "--plugin"]).arg(game_library());
    command
}

fn text(files: &Files, path: &str) -> String {
    String::from_utf8_lossy(&files[path].bytes).into_owned()
}

#[test]
fn retuned_assets_give_the_suite_and_the_lab_the_same_tuning() {
    let (retuned, unchanged) = (files::read_folder(retuned_assets().path()).unwrap(), game_assets());
    assert_ne!(text(&retuned, "tuning/player.toml"), text(unchanged.files(), "tuning/player.toml"));
    let retuned = pinned(&retuned);
    for path in retuned.keys().filter(|path| path.starts_with("tuning/")) {
        assert_eq!(text(&retuned, path), text(unchanged.files(), path), "{path}");
    }
}

#[test]
fn retuned_assets_fail_a_scenario_only_if_it_is_unpinned() {
    let (assets, scenarios) = (retuned_assets(), tempfile::tempdir().unwrap());
    let lab = |scenarios: &Path, more: &[&str]| {
        let mut lab = tool("hotsplice-dev", assets.path(), &["lab", "run/full_speed", "--out", ".films"]);
        run(lab.arg("--scenarios").arg(scenarios).args(more))
    };
    let (passed, said) = lab(&root().join("scenarios"), &[]);
    assert!(passed, "{said}");
    assert_says(&lab(&root().join("scenarios"), &["--unpinned"]).1, &["FAILED run/full_speed"]);

    copy_folder(&root().join("scenarios/pinned"), &scenarios.path().join("pinned"));
    let scenario = |name, more, speed| {
        format!("[{name}]\n{more}\nstart.room = 'gym'\nscript = 'hold left; wait 12; expect player.vx == -{speed}'\n")
    };
    let both = scenario("full_speed_pinned", "", 190) + &scenario("full_speed_as_tuned", "pinned = false", 200);
    fs::write(scenarios.path().join("run.toml"), both).unwrap();
    assert_says(&lab(scenarios.path(), &[]).1, &["2 passed, 0 failed"]);
    edit(&scenarios.path().join("pinned/player.toml"), "run_speed", "run_sped");
    assert_says(&lab(scenarios.path(), &[]).1, &["1 passed, 1 failed", "the tuning that is pinned in", "`run_sped`"]);
}

#[test]
fn pins_are_laid_over_the_tuning_key_by_key() {
    let folder = tempfile::tempdir().unwrap();
    let pin_file = folder.path().join("pinned/deep/a.toml");
    fs::create_dir_all(pin_file.parent().unwrap()).unwrap();
    let laid_over = |pins: &str, shipped: &str| {
        fs::write(&pin_file, pins).unwrap();
        let shipped = Files::from([("tuning/deep/a.toml".to_owned(), File::new(shipped.as_bytes().to_vec()))]);
        text(&Pins::read(folder.path()).unwrap().lay_over(&shipped).unwrap(), "tuning/deep/a.toml")
    };
    for (pins, shipped, expected) in [
        ("a = 1", "# Top\nnew = 5\na = 2 # px\n", "# Top\nnew = 5\na = 1 # px\n"),
        ("[t]\na = [1, 2]", "t = { a = [7], new = 5 }\n", "t = { a = [1, 2], new = 5 }\n"),
        ("t.a = 1", "[t]\nnew = 5\n", "[t]\nnew = 5\na = 1\n"),
        ("[[l]]\na = 1\n[[l]]\na = 2", "l = [{ a = 7, new = 5 }]\n", "l = [{ a = 1, new = 5 },{ a = 2, new = 5 }]\n"),
        ("a = 1", "a = 1,5\n", "a = 1,5\n"),
    ] {
        assert_eq!(laid_over(pins, shipped).replace("}, {", "},{"), expected);
    }
    let error = Pins::read(folder.path()).unwrap().lay_over(&Files::new()).err().unwrap();
    assert_says(&error.to_string(), &["pinned/deep/a.toml", "tuning/deep/a.toml", "rename or remove"]);
    fs::write(&pin_file, "a = 1\nb =").unwrap();
    assert_says(&Pins::read(folder.path()).err().unwrap().to_string(), &["pinned/deep/a.toml:2:"]);
}

/// The gaps and the ledge are those that `scenarios/reach.toml` finds in rooms made of tiles.
#[test]
fn the_measured_reach_agrees_with_the_scenarios_and_follows_the_tuning() {
    let figures = |it: Reach| {
        let tiles =
            [it.ledge_tiles, it.standing_gap_tiles, it.running_gap_tiles, it.coyote_gap_tiles, it.slide_gap_tiles];
        (tiles, [it.run_speed, it.held_jump.height_px.round(), it.swim_speed, it.float_depth_px, it.cable_px])
    };
    let before = Reach::measure(&linked_game(), &game_assets()).unwrap();
    assert_eq!(figures(before), ([4, 7, 8, 9, 12], [190.0, 69.0, 105.0, 24.0, 150.0]));
    let retuned = Assets::new(files::read_folder(retuned_assets().path()).unwrap());
    let after = Reach::measure(&linked_game(), &retuned).unwrap();
    assert_eq!((after.ledge_tiles, figures(after).1), (5, [200.0, 86.0, 120.0, 24.0, 180.0]));
    assert_near(after.dash_px / before.dash_px, 600.0 / 480.0, 0.02);
}

#[test]
fn reach_rewrites_only_the_table_in_the_manual() {
    let assets = retuned_assets();
    let (page, manual) =
        (assets.path().join(".page.md"), fs::read_to_string(root().join("docs/game/movement.md")).unwrap());
    let mut reach = tool("hotsplice-bot", assets.path(), &["reach", "--write", ".page.md"]);
    fs::write(&page, &manual).unwrap();
    let table = succeeds(&mut reach);
    let written = fs::read_to_string(&page).unwrap();
    assert_says(&table, &["| run | 200 px/s |"]);
    let (before, after) = written.split_once(&table).unwrap();
    assert!(manual.starts_with(before) && manual.ends_with(after) && !after.contains("| move | reach |"), "{written}");

    fs::write(&page, "No table.").unwrap();
    let (passed, said) = run(&mut reach);
    assert_says(&said, &[".page.md", "<!-- begin reach table -->"]);
    assert!(!passed && fs::read_to_string(&page).unwrap() == "No table.");
}
