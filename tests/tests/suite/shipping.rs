//! The release: its archive, and what it leaves behind when it fails.

use hotsplice_input::{InputFrame, InputLog};
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use serde_json::json;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Whether it succeeded, and all that it printed, with standard output last.
pub fn run(command: &mut Command) -> (bool, String) {
    let ran = command.output().unwrap();
    (ran.status.success(), String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into_owned())
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let (succeeded, said) = run(command);
    assert!(succeeded, "{said}");
    said
}

#[test]
fn an_hour_of_a_restless_stick_is_recorded_whole_in_two_megabytes() {
    let (mut rng, mut recording, mut plain) = (fastrand::Rng::with_seed(1), InputLog::default(), Vec::new());
    let mut input = InputFrame::default();
    for tick in 0..60 * 3600 {
        if tick % 1000 < 990 {
            input.players[0].stick = [rng.i8(..), rng.i8(..)];
            input.players[0].held ^= u64::from(rng.u8(..10) == 0) << rng.u8(..16);
        }
        recording.push(input, 1);
        plain.push(input);
    }
    assert!(recording.bytes() < 2 << 20, "{}", recording.bytes());
    assert!((0..recording.ticks()).map(|tick| recording.at(tick)).eq(plain.iter().copied()));
    assert!(recording.spans().flat_map(|(input, ticks)| vec![input; ticks as usize]).eq(plain.iter().copied()));

    // A cut inside a compressed part keeps what came before it, and the log goes on from there.
    recording.truncate(5000);
    recording.push(InputFrame::default(), 2);
    plain.splice(5000.., [InputFrame::default(); 2]);
    assert!((0..recording.ticks()).map(|tick| recording.at(tick)).eq(plain));
}

/// The log and the replay of the one crash in a save folder, which are then taken out of the way.
fn take_report(saves: &Path) -> (String, PathBuf) {
    let mut files: Vec<_> = fs::read_dir(saves.join("crashes")).unwrap().flatten().map(|it| it.path()).collect();
    files.sort();
    let [replay, log] = &files[..] else { panic!("{files:?}") };
    assert_says(&fs::read_to_string(saves.join("log")).unwrap(), &[replay.to_str().unwrap(), log.to_str().unwrap()]);
    let (text, kept) = (fs::read_to_string(log).unwrap(), saves.join("kept.replay"));
    fs::rename(replay, &kept).and_then(|()| fs::remove_file(log)).unwrap();
    (text, kept)
}

fn read_and_dismiss_the_notice(desktop: &Desktop) {
    let is_letter = |pixel: &&image::Rgb<u8>| pixel.0 == [255; 3];
    wait_for("the notice", || desktop.picture().pixels().filter(is_letter).count() > 1000 && desktop.focus());
    assert!(desktop.xdotool("search --name Doomed.has.stopped") && desktop.xdotool("key Escape"));
    wait_for("the notice to go", || !desktop.xdotool("search --name stopped"));
}

#[test]
fn a_crash_in_the_release_leaves_a_notice_a_log_a_replay_and_whole_saves() {
    let desktop = Desktop::new();
    let saves = desktop.folder.path();
    let replayed = |replay: &Path| run(Command::new(built("doomed")).arg("--replay").arg(replay).arg("--headless"));
    let ways = [
        ("Return", "the tick broke"),
        ("Escape", "the tick gave up"),
        ("Up", "the draw broke"),
        ("Down", "the call broke"),
        ("Left", "the thread broke"),
    ];
    let mut seeds = BTreeSet::new();
    // Each run begins from the save of the one before and from a new seed, so its replay must hold both.
    for ((key, cause), presses) in ways.into_iter().zip(1_u32..) {
        let mut game = desktop.open(&mut Command::new(built("doomed")));
        desktop.xdotool("key Right");
        let saved = hotsplice_api::Slot::Good(hotsplice_api::codec::encode(&presses).unwrap().into());
        wait_for("the save", || SaveStore::open(saves).1.slots.get("presses") == Some(&saved));
        desktop.xdotool(&format!("key {key}"));
        wait_for("the game to end", || game.0.try_wait().unwrap().is_some());
        assert!(!game.0.wait().unwrap().success());
        assert_eq!(SaveStore::open(saves).1.slots["presses"], saved);
        read_and_dismiss_the_notice(&desktop);

        let (log, replay) = take_report(saves);
        assert_says(&log, &["Doomed 1.2.3", "doomed.rs:", &format!("{cause} after {presses} presses")]);
        let story = log[log.find(cause).unwrap()..].lines().next().unwrap().split(" (in the").next().unwrap();
        let seed = story.split("the seed ").nth(1).unwrap().split(',').next().unwrap();
        assert!(seeds.insert(seed.to_owned()), "two runs had the seed {seed}");
        let (succeeded, said) = replayed(&replay);
        assert_says(&said, &[story]);
        assert!(!succeeded || key == "Left", "{said}");
    }

    fs::write(saves.join("settings.toml"), "unstartable = true\n").unwrap();
    let log = fs::File::create(saves.join("log")).unwrap();
    desktop.start(Command::new(built("doomed")).arg("--save-dir").arg(saves).stderr(log)).0.wait().unwrap();
    read_and_dismiss_the_notice(&desktop);
    assert_says(&replayed(&take_report(saves).1).1, &["the start broke"]);
}

#[test]
fn only_the_newest_crash_reports_are_kept() {
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("settings.toml"), "unstartable = true\n").unwrap();
    let mut game = Command::new(built("doomed"));
    game.arg("--save-dir").arg(saves.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let last = (0..12).map(|_| run(&mut game).1).collect::<Vec<_>>().pop().unwrap();
    assert_eq!(fs::read_dir(saves.path().join("crashes")).unwrap().count(), 20);
    assert!(Path::new(last.lines().find(|line| line.ends_with(".replay")).unwrap()).exists());
}

/// Runs `dist` unoptimised, and unpacks its archive. Gives the folder that came out.
pub fn unpacked_dist(host: &mut Command, into: &Path) -> PathBuf {
    let said = succeeds(host.args(["dist", "--profile", "dev"]));
    unpacked(Path::new(said.lines().last().unwrap()), into)
}

fn unpacked(archive: &Path, into: &Path) -> PathBuf {
    succeeds(Command::new("tar").arg("-xf").arg(archive).arg("-C").arg(into));
    into.join(archive.file_name().unwrap().to_str().unwrap().strip_suffix(".tar.gz").unwrap())
}

/// Each package that a selection of the checkout builds, with its features.
fn packages(selection: &[&str]) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.current_dir(root()).args(["tree", "--quiet", "--prefix=none", "--format={p} [{f}]"]).args(selection);
    succeeds(&mut tree).lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
fn the_archive_plays_anywhere_and_has_every_licence() {
    let home = tempfile::Builder::new().prefix("mes jeux d'\u{e9}t\u{e9}").tempdir().unwrap();
    let mut host = Command::new(built("hotsplice-dev"));
    let folder = unpacked_dist(host.env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target()), home.path());
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();

    let (mut drive, replay) = (Drive::shipped_game(&[]), home.path().join("run.replay"));
    let hash = drive.play(&["right"], 60)["hash"].take();
    drive.ok(json!({ "cmd": "record", "path": replay }));
    let game = || Command::new(folder.join("hotsplice"));
    let ending = succeeds(game().env_clear().current_dir("/").arg("--headless").arg("--replay").arg(&replay));
    assert_eq!(ending, format!("tick 60 hash {}\n", hash.as_str().unwrap()));
    assert_eq!(succeeds(game().arg("--version")), format!("hotsplice {}\n", env!("CARGO_PKG_VERSION")));
    assert_says(&succeeds(game().arg("--help")), &["metroidvania", "--replay"]);

    let versions = succeeds(Command::new("readelf").arg("-V").arg(folder.join("hotsplice")));
    let minors = versions.split("GLIBC_2.").skip(1).filter_map(|rest| rest.split([' ', ')', '.']).next()?.parse().ok());
    let newest: u32 = minors.max().unwrap();
    assert_says(
        &read("README.txt"),
        &["Jump", &format!("glibc 2.{newest} or later"), "libasound.so.2 ", "libudev.so.1"],
    );
    assert!(fs::read(folder.join("hotsplice.png")).unwrap() == fs::read(root().join("assets/icon.png")).unwrap());

    // As a launcher reads the entry: its escapes are undone, and `%k` is its place.
    let entry = read("hotsplice.desktop").replace(r"\\$", "$").replace("%%", "%");
    let script = format!("{} --version", entry.split('"').nth(1).unwrap());
    succeeds(Command::new("sh").args(["-c", &script, "sh"]).arg(folder.join("hotsplice.desktop")));

    let code = read("licences/code.txt");
    for package in packages(&["--package=hotsplice", "--edges=normal"]).iter().filter(|it| !it.starts_with("hotsplice"))
    {
        let named = format!("{} | ", package.split(' ').take(2).collect::<Vec<_>>().join(" ").replacen(" v", " ", 1));
        let line = code.lines().find(|line| line.starts_with(&named)).unwrap_or_else(|| panic!("{package}"));
        assert_says(&code, &[&format!("= text {} =", line.rsplit(' ').next().unwrap())]);
    }
    assert_says(&code, &["Mozilla Public License", "For Zstandard software", "Sam Lantinga", "misc-fixed"]);
    assert_says(&(read("licences/assets.txt") + &read("licences/LICENSE-MIT")), &["sounds/", "Permission is hereby"]);
}

/// Where this fails, add the feature to the dependencies that `api/` and `host/app/` mark as not used.
#[test]
fn a_game_and_a_release_reuse_what_the_host_has_built() {
    let built = packages(&["--edges=normal,build"]);
    for package in ["hotsplice-gameplay", "hotsplice", "hotsplice-dev"] {
        let mut wanted = packages(&["--edges=normal,build", "--package", package]);
        // A release is meant to have these two without the feature `dylib`.
        let is_without_dylib =
            |line: &String| ["hotsplice-api ", "hotsplice-gameplay "].iter().any(|it| line.starts_with(it));
        wanted.retain(|line| package != "hotsplice" || !is_without_dylib(line));
        assert_eq!(Vec::from_iter(wanted.difference(&built)), Vec::<&String>::new(), "for {package}");
    }
}

#[test]
fn a_dependency_with_no_known_licence_stops_the_archive() {
    // The least that looks like a game and its release, so that no engine is built.
    let home = tempfile::tempdir().unwrap();
    let package = |folder: &str, name: &str, source: &str, more: &str| {
        let folder = home.path().join(folder);
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("src").join(source), "pub fn main() {}").unwrap();
        fs::write(folder.join("Cargo.toml"), format!("[package]\nname = '{name}'\nedition = '2024'\n{more}")).unwrap();
    };
    package("stub", "hotsplice-manifest", "lib.rs", "");
    package("game", "game", "lib.rs", "[dependencies]\nfound.path = '../found'\n[workspace]\nmembers = ['release']");
    let needs = "[dependencies]\ngame.path = '..'\n[build-dependencies]\nhotsplice-manifest.path = '../../stub'";
    package("game/release", "tiny", "main.rs", needs);
    fs::write(home.path().join("game/release/README.txt"), "\u{feff}Tiny\r\n").unwrap();
    // This game is no plugin, so `check` could not load it.
    let dist =
        || hotsplice_dist::Dist { profile: "dev".to_owned(), target: None }.run(&home.path().join("game"), &|| Ok(()));
    package("found", "found", "lib.rs", "license = 'MIT'");
    let archive = dist().unwrap();
    fs::remove_file(&archive).unwrap();
    for (licence, says) in [("", "found 0.0.0 names no licence"), ("license = 'MIT AND Odd-1.0'", "`MIT AND Odd-1.0`")]
    {
        package("found", "found", "lib.rs", licence);
        assert_says(&format!("{:#}", dist().unwrap_err()), &[says]);
        assert!(!archive.exists());
    }
    fs::write(home.path().join("found/COPYING"), "Odd terms").unwrap();
    let folder = unpacked(&dist().unwrap(), home.path());
    assert_says(&fs::read_to_string(folder.join("licences/code.txt")).unwrap(), &["found 0.0.0", "Odd terms"]);
    assert_says(&fs::read_to_string(folder.join("tiny.desktop")).unwrap(), &["Name=Tiny\n"]);
}
