//! The save store and the settings, on real files and under real faults.

use hotsplice_api::prelude::*;
use hotsplice_app::{Program, Shipped};
use hotsplice_sim::saves::Write;
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{fs, path::Path, time::Duration};

const SAVER: &str = env!("CARGO_BIN_EXE_saver");

/// A run of a game with one tick. Gives what the tick gave, and the store's problems.
fn run<T: 'static>(folder: &Path, tick: impl FnOnce(&mut Context) -> Result<T> + 'static) -> (T, String) {
    let (mut store, saves) = SaveStore::open(folder);
    let mut rig = Rig::with_saves(Default::default(), saves);
    let value = rig.tick(tick);
    store.write(rig.output.saves);
    store.finish();
    (value, store.take_problems().join("\n"))
}

fn save(folder: &Path, text: &'static str) -> String {
    run(folder, move |cx| cx.load::<String>("slot").and(cx.save("slot", &text))).1
}

fn load(folder: &Path) -> (Slot<String>, String) {
    run(folder, |cx| Ok(cx.slot("slot")))
}

fn files(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().display().to_string()).collect();
    names.retain(|name| name != "saves.lock");
    names.sort();
    names
}

/// The number that `saver` left in the slot, which must be whole.
#[track_caller]
fn saved_number(folder: &Path, words: usize) -> u32 {
    let (store, mut saves) = SaveStore::open(folder);
    assert_eq!(store.take_problems(), Vec::<String>::new());
    let Some(Slot::Good(bytes)) = saves.slots.remove("slot") else { panic!("there is no good save") };
    assert!(*bytes == bytes[..4].repeat(words), "the save is torn");
    u32::from_le_bytes(bytes[..4].try_into().unwrap())
}

fn saver(folder: &Path, first: u32, last: u32, words: usize) -> Command {
    let mut command = Command::new(SAVER);
    command.arg(folder).args([first.to_string(), last.to_string(), words.to_string()]);
    command
}

fn printed(command: &mut Command) -> String {
    let ran = command.output().unwrap();
    String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
}

pub fn last_save_wins() {
    let folder = tempfile::tempdir().unwrap();
    let folder = &folder.path().join("new");
    let (store, _) = SaveStore::open(folder);
    let mut old = None::<Vec<u8>>;
    let second = hotsplice_api::codec::encode("second").unwrap();
    [vec![1; 8 << 20], second]
        .into_iter()
        .for_each(|it| store.write(vec![Write::slot("slot", old.replace(it.clone()).as_deref(), Some(&it))]));
    drop(store);
    assert_eq!(load(folder), (Slot::Good("second".into()), String::new()));
    assert_eq!(run(folder, |cx| Ok(cx.slots())).0, ["slot"]);
}

#[test]
fn a_deleted_slot_stays_gone() {
    let folder = tempfile::tempdir().unwrap();
    ["one", "two"].into_iter().for_each(|text| _ = save(folder.path(), text));
    let listed = run(folder.path(), |cx| {
        cx.save("other", &1)?;
        cx.load::<String>("slot")?;
        cx.delete_save("slot")?;
        cx.delete_save("never")?;
        Ok(cx.slots())
    });
    assert_eq!(listed, (vec!["other".to_owned()], String::new()));
    assert_eq!((load(folder.path()).0, files(folder.path())), (Slot::Missing, vec!["other.save".to_owned()]));
}

#[test]
fn save_survives_a_kill() {
    const WORDS: usize = 64_000;
    let (folder, mut rng, mut torn) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(7), 0);
    for round in 1..=200 {
        let mut child = saver(folder.path(), round * 10_000, u32::MAX, WORDS).stdout(Stdio::piped()).spawn().unwrap();
        let mut done = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // The kill comes at a random point of a save, however long one takes on this machine.
        let (_, began) = (done.next().unwrap(), std::time::Instant::now());
        let first = done.next().unwrap();
        std::thread::sleep(began.elapsed().mul_f64(rng.f64() * 1.5));
        child.kill().unwrap();
        child.wait().unwrap();
        let last: u32 = done.last().unwrap_or(first).strip_suffix(" None").unwrap().parse().unwrap();
        torn += usize::from(files(folder.path()).iter().any(|name| name.starts_with(".slot")));
        assert!([last, last + 1].contains(&saved_number(folder.path(), WORDS)));
        assert!(files(folder.path()).iter().all(|name| name == "slot.save" || name == "slot.previous"));
    }
    println!("{torn} of 200 kills left a half-written temporary file");
    assert!(torn >= 10, "only {torn} kills came during a write");
}

pub fn failed_save_is_reported() {
    let home = tempfile::tempdir().unwrap();
    let folder = &home.path().join("saves");
    assert_eq!(printed(&mut saver(folder, 1, 1, 10)), "1 None\n");

    // The kernel refuses a write part of the way through.
    let limited = r#"trap "" XFSZ; ulimit -f 8; exec "$0" "$1" 2 2 100000"#;
    let said = printed(Command::new("sh").args(["-c", limited, SAVER]).arg(folder));
    assert_says(&said, &["2 DiskFull", "slot.save: not saved, and the old file stands"]);
    assert_eq!(saved_number(folder, 10), 1);

    // A disk of 64 kB, in a namespace of its own. Not every container allows one.
    let full = r#"mount -t tmpfs -o size=64k small "$1" && echo mounted && "$0" "$1" 3 3 10 && "$0" "$1" 4 4 100000 &&
        cp "$1"/slot.save "$2""#;
    let copy = tempfile::tempdir().unwrap();
    let said = printed(Command::new("unshare").args(["-rm", "sh", "-c", full, SAVER]).args([folder, copy.path()]));
    if said.contains("mounted") {
        assert_says(&said, &["3 None", "4 DiskFull", "No space left"]);
        assert_eq!(saved_number(copy.path(), 10), 3);
    } else {
        println!("no small disk could be made, so only the size limit was tried: {said}");
    }

    // Root may write anywhere, so then another user runs a copy of the program.
    let mut command = Command::new(home.path().join("saver"));
    assert!(Command::new("cp").arg(SAVER).arg(home.path()).status().unwrap().success());
    for (path, mode) in [(home.path(), 0o755), (&folder.join("slot.save"), 0o444), (folder, 0o555)] {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }
    if folder.metadata().unwrap().uid() == 0 {
        command.uid(65534).gid(65534);
    }
    let said = printed(command.arg(folder).args(["5", "5", "10"]));
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert_says(&said, &["5 ReadOnly", "the file is read-only"]);
    assert_eq!(saved_number(folder, 10), 1);

    a_game_is_told_of_a_failed_save_and_the_log_has_each_warning_once();
}

fn shipped(folder: &Path, log: &Path) -> Shipped {
    let (store, saves) = SaveStore::open(folder);
    Shipped::live(Rig::with_saves(Default::default(), saves).sim, store, log.to_owned())
}

/// Runs a frame of one tick. Gives whether the game goes on.
fn frame(game: &mut Shipped, tick: impl FnOnce(&mut Context) -> Result + 'static) -> bool {
    Rig::on_next_tick(tick);
    let mut list = hotsplice_frame::DrawList::new(Default::default(), Vec2::ONE);
    game.frame(Duration::from_micros(16_667), &mut Default::default(), &mut list).unwrap()
}

fn a_game_is_told_of_a_failed_save_and_the_log_has_each_warning_once() {
    let home = tempfile::tempdir().unwrap();
    let (in_the_way, log) = (home.path().join("a file"), home.path().join("log.txt"));
    fs::write(&in_the_way, "").unwrap();
    let mut game = shipped(&in_the_way.join("saves"), &log);
    frame(&mut game, |cx| cx.save("slot", &1));
    wait_for("the game to be told", || {
        !frame(&mut game, |cx| {
            cx.play("absent.wav");
            if cx.notices().save_failure == SaveFailure::Other {
                cx.quit();
            }
            Ok(())
        })
    });
    assert!(game.close(Err(anyhow::anyhow!("the end"))).is_err());
    let log = fs::read_to_string(log).unwrap();
    assert_says(&log, &["slot.save: not saved", "absent.wav: there is no such asset", "error: the end"]);
    assert_eq!(log.matches("absent.wav").count(), 1);
}

#[test]
fn quitting_straight_after_saving_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = shipped(folder.path(), &folder.path().join("log.txt"));
    let goes_on = frame(&mut game, |cx| {
        cx.save("large", &"x".repeat(8 << 20))?;
        cx.save("slot", &"last words")?;
        cx.quit();
        Ok(())
    });
    assert!(!goes_on && game.close(Ok(())).is_ok());
    assert_eq!(files(folder.path()), ["large.save", "slot.save"]);
    assert_eq!(load(folder.path()).0, Slot::Good("last words".into()));
}

pub fn damaged_save_falls_back() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("slot.save"));
    assert_eq!(load(folder).0, Slot::Missing);
    ["older", "newer"].into_iter().for_each(|text| _ = save(folder, text));
    let whole = fs::read(&file).unwrap();
    let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
    let flipped =
        (0..whole.len()).filter(|&at| at != 4).map(|at| [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat());
    for (spoilt, number) in cut.chain(flipped).zip(1..) {
        fs::write(&file, &spoilt).unwrap();
        let (slot, problems) = load(folder);
        assert_eq!(slot, Slot::Previous("older".into()));
        assert_says(&problems, &["slot.save", "damaged"]);
        assert_eq!(fs::read(folder.join(format!("slot.damaged-{number}"))).unwrap(), spoilt);
    }
    assert_eq!(load(folder).0, Slot::Previous("older".into()), "the offer stands until the next save");
    assert_eq!(run(folder, |cx| Ok(cx.slot::<bool>("slot"))).0, Slot::Damaged, "it does not fit the type");
    fs::write(folder.join("slot.previous"), "HSAV").unwrap();
    assert_eq!(load(folder).0, Slot::Damaged);
    assert_eq!((save(folder, "anew"), load(folder).0), (String::new(), Slot::Good("anew".into())));

    let future = [&whole[..4], &[9], &whole[5..]].concat();
    fs::write(&file, &future).unwrap();
    assert_eq!(run(folder, |cx| cx.save("slot", &"mine").map(|()| cx.slot::<String>("slot"))).0, Slot::Newer);
    assert_says(&run(folder, |cx| cx.delete_save("slot")).1, &["not saved", "newer version"]);
    assert_says(&printed(&mut saver(folder, 1, 1, 1)), &["1 Newer"]);
    assert_eq!(fs::read(&file).unwrap(), future);
}

#[test]
fn two_copies_at_once_tear_nothing_and_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    printed(&mut saver(folder, 0, 0, 4000));
    let mut copies =
        [1, 1001].map(|n| saver(folder, n, n + 39, 4000).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    wait_for("both to end", || {
        saved_number(folder, 4000);
        copies.iter_mut().all(|copy| copy.try_wait().unwrap().is_some())
    });
    for copy in copies {
        assert_eq!(String::from_utf8(copy.wait_with_output().unwrap().stdout).unwrap().matches("None").count(), 40);
    }
    assert!([40, 1040].contains(&saved_number(folder, 4000)));

    // One copy that has been open for long saves twice over what another has done meanwhile.
    let (mut store, saves) = SaveStore::open(folder);
    let mut rig = Rig::with_saves(Default::default(), saves);
    run(folder, |cx| cx.save("slot", &"theirs").and(cx.set_setting("theirs", true)));
    let kept = format!("slot.kept-{}", 1 + files(folder).iter().filter(|name| name.starts_with("slot.kept")).count());
    for text in ["mine", "mine again"] {
        rig.tick(move |cx| cx.save("slot", &text).and(cx.set_setting("mine", true)));
        store.write(std::mem::take(&mut rig.output.saves));
    }
    store.finish();
    assert_says(&store.take_problems().concat(), &["another copy", &kept]);
    assert_eq!(run(folder, |cx| Ok([cx.setting("mine"), cx.setting("theirs")])).0, [Some(true); 2]);
    assert_eq!(load(folder).0, Slot::Good("mine again".into()));
    fs::rename(folder.join(kept), folder.join("slot.save")).unwrap();
    assert_eq!(load(folder).0, Slot::Good("theirs".into()));
}

pub fn old_saves_open() {
    /// The fixture of format 1 holds `{ place: "quay", coins: 7, hat: "red" }`.
    #[derive(Deserialize, Debug, PartialEq)]
    struct Today {
        coins: u64,
        place: String,
        added_since: Vec<u32>,
    }
    let home = tempfile::tempdir().unwrap();
    let folder = &home.path().join("saves");
    save(folder, "today's");
    let put = |format| {
        fs::copy(root().join(format!("tests/fixtures/saves/format-{format}/old.save")), folder.join("old.save"))
    };
    // Format 2 is that of a game with a save version. `save_safety` holds its fixture against such a game's save.
    put(2).unwrap();
    let contents = SaveStore::open(folder).1.slots["old"].clone().best().unwrap();
    assert_eq!(hotsplice_api::codec::without_save_version(&contents).0, 2);
    put(1).unwrap();
    let today = Today { coins: 7, place: "quay".to_owned(), added_since: Vec::new() };
    assert_eq!(run(folder, |cx| Ok(cx.slot("old"))), (Slot::Good(today), String::new()));

    fs::copy(folder.join("old.save"), home.path().join("outside.save")).unwrap();
    for name in ["../outside", "..", "a/b", "a\\b", "/slot", "", "Slot", "slot.save", "a\0"] {
        let outcomes = run(folder, move |cx| Ok(([cx.save(name, &1), cx.delete_save(name)], cx.slot::<Today>(name)))).0;
        assert_eq!(outcomes.1, Slot::Missing);
        outcomes.0.into_iter().for_each(|outcome| assert_says(outcome.unwrap_err().message(), &["save: the name"]));
    }
    assert_eq!(files(home.path()), ["outside.save", "saves"]);
    assert_eq!(files(folder), ["old.save", "slot.save"]);
}

#[test]
fn a_bad_line_costs_only_its_setting() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("settings.toml"));
    let odd = "a \"b\"\\\né = #\u{7f}";
    let read =
        |cx: &mut Context| Ok((cx.setting::<f32>("music"), cx.setting::<bool>("vsync"), cx.setting::<String>("name")));
    run(folder, move |cx| {
        cx.set_setting("music", 0.7).and(cx.set_setting("vsync", false)).and(cx.set_setting("name", odd.to_owned()))
    });
    assert_says(&fs::read_to_string(&file).unwrap(), &["\nmusic = 0.7\nvsync = false\n"]);
    assert_eq!(run(folder, read), ((Some(0.7), Some(false), Some(odd.to_owned())), String::new()));

    for bad in [
        "music = 0,5",
        "music = nan",
        "music = 1e99",
        "music",
        "music = [1",
        "[music]",
        "Music = 1",
        "music = \"loud",
        "bind.up = [\"W\"]",
    ] {
        fs::write(&file, format!("\u{feff}# mine\r\n  vsync=true # too\r\n{bad}\r\nname = 'Ann'")).unwrap();
        let (values, problems) = run(folder, read);
        assert_eq!(values, (None, Some(true), Some("Ann".to_owned())), "{bad}");
        assert!(problems.contains("settings.toml:3: ") && problems.lines().count() == 1, "{problems}");
    }
    fs::write(&file, "# mine\nmusic = loud\nvsync = 3\nnewer_option = 2\n").unwrap();
    assert_eq!(run(folder, read).0, (None, None, None));
    run(folder, |cx| cx.set_setting("music", 1.0));
    assert_eq!(fs::read_to_string(&file).unwrap(), "# mine\nmusic = 1.0\nvsync = 3\nnewer_option = 2\n");
    let refused = run(folder, |cx| Ok([cx.set_setting("music", f32::NAN), cx.set_setting("bind.up", true)])).0;
    refused.into_iter().for_each(|outcome| assert_says(outcome.unwrap_err().message(), &["set_setting: "]));
}

#[test]
fn a_games_name_becomes_a_folder_that_windows_allows() {
    let names = ["Moth: Night", "Why?", "The End...", "con", "Żółć 2", "?"].map(hotsplice_storage::windows_name);
    assert_eq!(names, ["Moth Night", "Why", "The End", "_con", "Żółć 2", "_"]);
}
