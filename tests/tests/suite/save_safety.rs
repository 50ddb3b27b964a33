//! No write destroys a save that the game has not read whole, and what the game sees as saved reaches the disk.

use hotsplice_api::codec;
use hotsplice_api::prelude::*;
use hotsplice_app::{Program, Shipped};
use hotsplice_frame::DrawList;
use hotsplice_reload::Session;
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::{fs, path::Path, time::Duration};

/// A run of a game with one tick for each closure. Gives what the player is told.
fn run(folder: &Path, ticks: &[&'static dyn Fn(&mut Context) -> Result]) -> String {
    let (mut store, saves) = SaveStore::open(folder);
    let mut rig = Rig::with_saves(Default::default(), saves);
    for tick in ticks {
        rig.tick(*tick);
        store.write(std::mem::take(&mut rig.output.saves));
        store.flush();
    }
    store.finish();
    store.take_problems();
    store.take_notices().join("\n")
}

/// The value in each file of the folder whose name has `kind` after its dot.
fn values(folder: &Path, kind: &str) -> Vec<Value> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|end| end.to_string_lossy().starts_with(kind)));
    files.sort();
    let value = |path| codec::decode(codec::without_save_version(&fs::read(path).unwrap()[16..]).1).unwrap();
    files.into_iter().map(value).collect()
}

fn put(folder: &Path, value: &Value) {
    let other = tempfile::tempdir().unwrap();
    let contents = codec::encode(value).unwrap();
    SaveStore::open(other.path()).0.write(vec![hotsplice_sim::saves::Write::slot("slot", None, Some(&contents))]);
    fs::create_dir_all(folder)
        .and_then(|()| fs::copy(other.path().join("slot.save"), folder.join("slot.save")))
        .unwrap();
}

/// Whether `old` is kept when a game reads it as `T`, and then saves three times and deletes the slot.
#[track_caller]
fn is_kept_when_read_as<T: DeserializeOwned + 'static>(old: Value) -> bool {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), &old);
    let told = run(
        folder.path(),
        &[
            &|cx| cx.save("other", &cx.slot::<T>("slot").best().is_some()),
            &|cx| cx.save("slot", &1),
            &|cx| cx.save("slot", &2),
            &|cx| cx.save("slot", &3).and(cx.delete_save("slot")),
        ],
    );
    let kept = values(folder.path(), "kept");
    assert!(kept.is_empty() || kept == [old], "{kept:?}");
    assert_eq!(told.contains("slot.kept-1"), !kept.is_empty(), "{told}");
    !kept.is_empty()
}

/// It reads its slot as it starts. `confirm` saves the count of its ticks, and `cancel` deletes.
#[derive(Serialize, Deserialize)]
struct Saver {
    ticks: u32,
    seen: Option<u32>,
}

game!(Saver, |cx| Saver { ticks: 0, seen: cx.slot("slot").best() }, |game, cx| {
    game.ticks += 1;
    if cx.input().pressed("confirm") {
        cx.save("slot", &game.ticks)?;
    }
});

fn save(session: &mut Session) {
    play_ticks(session, &["confirm"], 1);
    session.flush_saves();
}

pub fn no_save_is_lost_unasked() {
    #[derive(Deserialize)]
    #[expect(dead_code, reason = "it is only read")]
    struct Purse {
        gold: u32,
    }
    #[derive(Deserialize)]
    #[serde(tag = "kind")]
    #[allow(dead_code, reason = "it is only read")]
    enum Item {
        Potion {
            heals: u32,
        },
        #[serde(other)]
        Unknown,
    }
    #[derive(Deserialize)]
    enum Hat {
        Cap,
    }
    assert!(!is_kept_when_read_as::<Purse>(json!({ "gold": 5 })));
    assert!(!is_kept_when_read_as::<Purse>(json!({})), "a field that is new loses nothing");
    assert!(!is_kept_when_read_as::<Vec<Item>>(json!([{ "kind": "Potion", "heals": 1 }])));
    assert!(!is_kept_when_read_as::<Vec<Item>>(json!([{ "kind": "Unknown" }])));
    assert!(is_kept_when_read_as::<Purse>(json!({ "coins": 500 })), "a renamed field");
    assert!(is_kept_when_read_as::<Purse>(json!("text")), "another type");
    assert!(is_kept_when_read_as::<(u8, u8)>(json!([1, 2, 3])), "a longer tuple");
    assert!(is_kept_when_read_as::<Hat>(json!({ "Cap": 4 })), "a variant's data");
    assert!(is_kept_when_read_as::<f32>(json!(16_777_217)), "a number's last digits");
    assert!(is_kept_when_read_as::<Vec<Item>>(json!([{ "kind": "Potion", "heals": 1, "doses": 2 }])));
    assert!(is_kept_when_read_as::<Vec<Item>>(json!([{ "kind": "Sword" }])), "a variant that is not known");

    // A save that is never read is kept, whether it is replaced or deleted. So is a previous one that was on offer.
    let home = tempfile::tempdir().unwrap();
    let folder = &home.path().join("saves");
    put(folder, &json!("unread"));
    run(folder, &[&|cx| cx.delete_save("slot")]);
    put(folder, &json!("offered"));
    fs::rename(folder.join("slot.save"), folder.join("slot.previous")).unwrap();
    run(folder, &[&|cx| cx.save("slot", &1), &|cx| cx.save("slot", &2)]);
    assert_eq!(values(folder, "kept"), ["unread", "offered"]);

    // A look at one field does not undo a whole read.
    put(folder, &json!({ "gold": 1, "name": "Ann" }));
    let reads = &|cx: &mut Context| cx.load::<Value>("slot").and(cx.load::<Purse>("slot")).map(drop);
    assert_eq!(run(folder, &[reads, &|cx| cx.save("slot", &1)]), "");
}

#[test]
fn saves_are_kept_across_a_rewind_a_resume_and_a_backup() {
    let home = tempfile::tempdir().unwrap();
    let (home, folder) = (home.path(), &home.path().join("saves"));
    let mut session = session::<Saver>(home);
    (0..3).for_each(|_| save(&mut session));
    assert!(session.swap(linked::<Saver>()).is_ok());
    save(&mut session);
    assert_eq!((values(folder, "kept"), session.take_notices()), (Vec::new(), Vec::new()));

    session.seek(1).unwrap();
    (0..2).for_each(|_| save(&mut session));
    assert_eq!(values(folder, "kept"), [4], "the save of the future that was rewound");
    assert_says(&session.take_notices().concat(), &["slot.kept-1"]);

    put(folder, &json!("a backup"));
    (0..2).for_each(|_| save(&mut session));
    session.close().unwrap();
    drop(session);
    put(folder, &json!("another run's"));
    let mut session = recovered::<Saver>(home, Default::default()).unwrap();
    assert_eq!(values(folder, "save"), ["another run's"], "resuming writes nothing");
    (0..2).for_each(|_| save(&mut session));
    assert_eq!(values(folder, "kept"), [json!(4), json!("a backup"), json!("another run's")]);
}

#[derive(Serialize, Deserialize, Debug, PartialEq)]
struct Record {
    best: u32,
    name: String,
}

/// It saves whatever it has read, in its first tick.
#[derive(Serialize, Deserialize)]
struct Versioned(Slot<Record>);

game!(Versioned, |cx| Versioned(cx.slot("slot")), |game, cx| {
    if let Slot::Good(record) = &game.0 {
        cx.save("slot", record)?;
    }
}
    const SAVE_VERSION: u32 = 2;
    fn migrate_save(save: &mut OldSave) -> Result {
        match save.version() {
            0 => save.convert(|best: u32| (best * 10,)),
            _ => save.convert(|(best,): (u32,)| Record { best, name: "Ann".to_owned() }),
        }
    }
);

#[test]
fn a_save_is_migrated_step_by_step_and_an_older_game_leaves_it_alone() {
    let home = tempfile::tempdir().unwrap();
    let (home, folder) = (home.path(), &home.path().join("saves"));
    put(folder, &json!(7));
    for _ in 0..2 {
        let mut session = session::<Versioned>(home);
        play_ticks(&mut session, &[], 1);
        session.close().unwrap();
        assert_eq!(
            (values(folder, "save"), values(folder, "kept")),
            (vec![json!({ "best": 70, "name": "Ann" })], Vec::new())
        );
    }
    let newer = fs::read(folder.join("slot.save")).unwrap();
    assert_eq!(newer, fs::read(root().join("tests/fixtures/saves/format-2/old.save")).unwrap());

    let older = &|cx: &mut Context| {
        cx.save("slot", &1)?;
        assert_eq!(cx.slot::<Value>("slot"), Slot::Newer);
        Ok(())
    };
    assert_says(&run(folder, &[older, &|cx| cx.delete_save("slot")]), &["slot.save", "newer version"]);
    assert_eq!(fs::read(folder.join("slot.save")).unwrap(), newer);

    put(folder, &json!("no number"));
    let mut session = session::<Versioned>(home);
    assert_eq!(state_of(&mut session, ""), "Damaged", "a failed migration does not stop the game");
    assert_says(&String::from_iter(session.sim().warnings().clone()), &["`slot` cannot be migrated", "no number"]);
}

fn set_writable(file: &Path, is_writable: bool) {
    fs::set_permissions(file, fs::Permissions::from_mode(if is_writable { 0o644 } else { 0o444 })).unwrap();
}

#[test]
fn saves_reach_the_disk() {
    let home = tempfile::tempdir().unwrap();
    let (home, folder, file) = (home.path(), &home.path().join("saves"), &home.path().join("saves/slot.save"));
    put(folder, &json!(0));

    // After a failure it is tried again, with nothing asked of the game.
    set_writable(file, false);
    let mut first = session::<Saver>(home);
    (0..3).for_each(|_| save(&mut first));
    assert_says(&first.problems().concat(), &["slot.save: not saved", "read-only"]);
    set_writable(file, true);
    wait_for("the retry", || first.problems().is_empty());
    assert_eq!((values(folder, "save"), values(folder, "kept")), (vec![json!(3)], Vec::new()));

    // Quitting says that it failed, and the next run sees the save and finishes it.
    set_writable(file, false);
    (0..2).for_each(|_| save(&mut first));
    assert_says(&first.close().unwrap_err().to_string(), &["not on the disk", "slot.save"]);
    drop(first);
    set_writable(file, true);
    let mut second = session::<Saver>(home);
    assert_eq!(state_of(&mut second, "seen"), 5);
    second.close().unwrap();
    assert_eq!((values(folder, "save"), values(folder, "kept")), (vec![json!(5)], Vec::new()));
    assert!(fs::read_dir(folder).unwrap().all(|file| !file.unwrap().file_name().to_string_lossy().starts_with('.')));

    // A process is killed while its save waits for the folder's lock.
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_saver"));
    let mut child =
        child.arg(folder).args(["6", "6", "1", "stall"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    assert_eq!(values(folder, "save"), [5]);
    child.kill().and_then(|()| child.wait()).unwrap();
    drop(SaveStore::open(folder));
    assert_eq!(fs::read(file).unwrap()[16..], 6_u32.to_le_bytes());

    // The save folder takes nothing at all, and the session crashes. Only the journal has the save.
    let home = tempfile::tempdir().unwrap();
    let (home, folder) = (home.path(), &home.path().join("saves"));
    fs::write(folder, "a file is in the way").unwrap();
    let mut crashed = session::<Saver>(home);
    save(&mut crashed);
    drop(crashed);
    fs::remove_file(folder).unwrap();
    recovered::<Saver>(home, Default::default()).unwrap().close().unwrap();
    assert_eq!(values(folder, "save"), [1]);
}

#[test]
fn what_start_saves_and_what_recorded_input_saves_reach_the_disk() {
    #[derive(Serialize, Deserialize)]
    struct Eager;
    game!(Eager, |cx| cx.save("slot", &"from start").map(|()| Eager)?, |_, _| {});
    let home = tempfile::tempdir().unwrap();
    let (home, folder) = (home.path(), &home.path().join("saves"));
    let mut eager = session::<Eager>(home);
    assert!(eager.swap(linked::<Eager>()).is_ok());
    eager.close().unwrap();
    assert_eq!(values(folder, "save"), ["from start"]);

    fs::remove_dir_all(folder).unwrap();
    let mut session = session::<Saver>(home);
    save(&mut session);
    session.seek(0).unwrap();
    session.set_state("ticks", &json!(70)).unwrap();
    session.step_recorded(None).unwrap();
    session.flush_saves();
    assert_eq!(values(folder, "save"), [1], "following the recorded input writes nothing");
    play_ticks(&mut session, &[], 1);
    session.close().unwrap();
    assert_eq!((values(folder, "save"), values(folder, "kept")), (vec![json!(71)], vec![json!(1)]));
}

#[test]
fn a_shipped_game_with_no_code_for_it_tells_the_player() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let start = || {
        let ((store, saves), plugin) = (SaveStore::open(folder), Plugin::linked::<Versioned>());
        let environment =
            Environment::new(&plugin, StartConditions { saves, ..StartConditions::default() }, Default::default())
                .unwrap();
        Shipped::live(Sim::start(&plugin, environment).unwrap(), store, folder.join("log.txt"))
    };
    let quads = |game: &mut Shipped, elapsed| {
        let mut list = DrawList::new(Default::default(), Vec2::ONE);
        game.frame(elapsed, &mut Default::default(), &mut list).unwrap();
        list.main.quads.len()
    };
    let tick = Duration::from_micros(16_667);
    put(folder, &json!(7));
    let mut game = start();
    put(folder, &json!("synced meanwhile"));
    wait_for("the banner", || quads(&mut game, tick) > 30);
    (0..30).for_each(|_| _ = quads(&mut game, Duration::from_secs(1)));
    assert_eq!(quads(&mut game, tick), 0, "the banner goes by itself");
    game.close(Ok(())).unwrap();
    assert_says(&fs::read_to_string(folder.join("log.txt")).unwrap(), &["slot.kept-1"]);

    put(folder, &json!(8));
    set_writable(&folder.join("slot.save"), false);
    let mut game = start();
    quads(&mut game, tick);
    assert_says(&game.close(Ok(())).unwrap_err().to_string(), &["not on the disk", "slot.save", "read-only"]);
}

#[test]
fn a_crash_between_a_write_and_the_removal_of_its_copy_keeps_no_needless_file() {
    let [running, crashed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (store, saves) = SaveStore::open(running.path());
    // While the folder is locked the writer can finish nothing, so all five writes are in the spool.
    let lock = fs::File::create(running.path().join("saves.lock")).unwrap();
    lock.lock().unwrap();
    let mut rig = Rig::with_saves(Default::default(), saves);
    for number in 1..=5 {
        rig.tick(move |cx| cx.save("slot", &number));
        store.write(std::mem::take(&mut rig.output.saves));
    }
    copy_folder(running.path(), crashed.path());
    drop(lock);

    put(crashed.path(), &json!(1));
    assert_eq!(run(crashed.path(), &[]), "");
    assert_eq!((values(crashed.path(), "save"), values(crashed.path(), "kept")), (vec![json!(5)], vec![]));
}
