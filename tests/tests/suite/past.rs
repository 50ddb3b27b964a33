//! Going back: rewinds, rollbacks, recoveries and undone edits give what was played, and the journal stays small.

use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File, Files};
use hotsplice_input::InputFrame;
use hotsplice_reload::{Session, SessionFolder};
use hotsplice_tests::*;
use serde_json::json;
use std::{cell::Cell, fs, path::Path, sync::Arc};

thread_local!(static OUTSIDE: Cell<u64> = const { Cell::new(0) });

/// It adds up a number from outside its state, from its 51st tick on. `cancel` makes it fail.
#[derive(Serialize, Deserialize)]
struct Leaky {
    ticks: u64,
    sum: u64,
    ballast: String,
}

game!(Leaky, |_| Leaky { ticks: 0, sum: 0, ballast: String::new() }, |game, cx| {
    game.ticks += 1;
    game.sum += if game.ticks > 50 { OUTSIDE.get() } else { 1 };
    assert!(!cx.input().held("cancel"), "it broke");
});

fn notices(session: &mut Session) -> String {
    session.take_notices().join("\n")
}

fn moment(session: &mut Session) -> (u64, u64) {
    (session.tick(), session.hash().unwrap())
}

/// A session at tick 75 whose last 25 ticks cannot be reproduced, and the hash of each tick.
fn leaky(folder: &Path) -> (Session, Vec<u64>) {
    OUTSIDE.set(1);
    let mut session = session::<Leaky>(folder);
    let played = [vec![session.hash().unwrap()], play_ticks(&mut session, &[], 75)].concat();
    OUTSIDE.set(2);
    (session, played)
}

#[test]
fn the_past_is_what_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let shortfall =
        |wanted: u64| [format!("tick {wanted} cannot be reproduced"), "differs".into(), "on tick 50".into()];
    let assert_falls_short = |session: &mut Session, played: &[u64], wanted| {
        assert_eq!(moment(session), (50, played[50]));
        assert_says(&notices(session), &shortfall(wanted).each_ref().map(String::as_str));
    };

    let (mut session, played) = leaky(folder);
    session.seek(45).unwrap();
    assert_eq!((moment(&mut session), notices(&mut session)), ((45, played[45]), String::new()));
    session.seek(70).unwrap();
    assert_falls_short(&mut session, &played, 70);

    let (mut session, played) = leaky(folder);
    assert!(session.step(&pressing(&session, &["cancel"])).is_err());
    assert_falls_short(&mut session, &played, 75);

    let (session, played) = leaky(folder);
    drop(session);
    assert_falls_short(&mut recovered::<Leaky>(folder, Arc::default()).unwrap(), &played, 75);

    // A session that was closed has a snapshot of its last tick.
    let (mut session, played) = leaky(folder);
    session.close().unwrap();
    let mut session = recovered::<Leaky>(folder, Arc::default()).unwrap();
    assert_eq!((moment(&mut session), notices(&mut session)), ((75, played[75]), String::new()));

    // The keyframe after the wanted tick is nearer than the last tick that can be run again.
    let (mut session, mut played) = leaky(folder);
    played.extend(play_ticks(&mut session, &[], 30));
    session.seek(77).unwrap();
    assert_eq!(moment(&mut session), (80, played[80]));
}

#[test]
fn a_large_state_is_checked_by_the_next_hash_or_said_to_be_unchecked() {
    let folder = tempfile::tempdir().unwrap();
    OUTSIDE.set(1);
    let mut session = session::<Leaky>(folder.path());
    session.set_state("ballast", &json!("x".repeat(200_000))).unwrap();
    (0..90).for_each(|_| drop(session.step(&InputFrame::default()).unwrap()));
    assert!(session.step(&pressing(&session, &["cancel"])).is_err());
    assert_says(&notices(&mut session), &["tick 90", "checked only up to tick 88"]);
    session.seek(60).unwrap();
    assert_eq!((state_of(&mut session, "sum"), notices(&mut session)), (json!(60), String::new()));
    OUTSIDE.set(2);
    session.seek(59).unwrap();
    assert_eq!((session.tick(), state_of(&mut session, "sum")), (48, json!(48)));
    assert_says(&notices(&mut session), &["tick 59 cannot be reproduced"]);
}

#[test]
fn state_edits_are_part_of_the_past_across_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    OUTSIDE.set(1);
    let mut session = session::<Leaky>(folder.path());
    play_ticks(&mut session, &[], 10);
    session.set_state("sum", &json!(500)).unwrap();
    let after_edit = play_ticks(&mut session, &[], 10);
    session.set_state("sum", &json!(900)).unwrap();
    let end = moment(&mut session);
    drop(session);

    let mut session = recovered::<Leaky>(folder.path(), Arc::default()).unwrap();
    assert_eq!(moment(&mut session), end);
    assert_eq!(session.replay().unwrap().edits.keys().collect::<Vec<_>>(), [&10, &20]);
    session.seek(15).unwrap();
    assert_eq!((moment(&mut session), notices(&mut session)), ((15, after_edit[4]), String::new()));
}

macro_rules! purse {
    ($name:ident { $(#[$attribute:meta])* $field:ident $(, $extra:ident)? }, $item:ident { $(#[$item_attribute:meta])* $item_field:ident }) => {
        #[derive(Serialize, Deserialize)]
        struct $name {
            $($extra: u64,)?
            $(#[$attribute])*
            $field: u64,
            items: Vec<$item>,
        }
        #[derive(Serialize, Deserialize)]
        struct $item {
            id: u64,
            $(#[$item_attribute])*
            $item_field: u64,
        }
        // `right` earns, `up` adds an item, and `down` removes the oldest.
        game!($name, |_| $name { $($extra: 0,)? $field: 0, items: Vec::new() }, |game, cx| {
            game.$field += u64::from(cx.input().held("right"));
            if cx.input().held("up") {
                let id = game.items.last().map_or(1, |last| last.id + 1);
                game.items.push($item { id, $item_field: id * 11 });
            }
            if cx.input().held("down") {
                game.items.remove(0);
            }
        });
    };
}

purse!(Gold { gold }, Heavy { weight });
purse!(Mistyped { glod }, Misspelt { wieght });
purse!(
    Renaming {
        #[serde(alias = "gold")]
        coins,
        bonus
    },
    Changing {
        #[serde(alias = "weight")]
        mass
    }
);
purse!(Coins { coins, bonus }, Massive { mass });

#[track_caller]
fn swap<G: Game>(session: &mut Session) -> String {
    session.swap(linked::<G>()).unwrap_or_else(|refusal| panic!("{refusal}")).to_string()
}

#[test]
fn undone_edit_restores_values() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Gold>(folder.path());
    play_ticks(&mut session, &["right", "up"], 3);
    let before = session.hash().unwrap();
    assert_says(&swap::<Mistyped>(&mut session), &["dropped: gold, items[*].weight"]);
    assert_says(&swap::<Gold>(&mut session), &["restored: gold, items[*].weight"]);
    assert_eq!(session.hash().unwrap(), before);

    // Play goes on under the mistake, the list shifts, and the host crashes before the edit is undone.
    swap::<Mistyped>(&mut session);
    play_ticks(&mut session, &["up", "down"], 1);
    drop(session);
    let mut session = recovered::<Mistyped>(folder.path(), Arc::default()).unwrap();
    swap::<Gold>(&mut session);
    let items = json!([{ "id": 2, "weight": 22 }, { "id": 3, "weight": 33 }, { "id": 4, "weight": 0 }]);
    assert_eq!(state_of(&mut session, ""), json!({ "gold": 3, "items": items }));

    // A rename that is undone takes its latest value back with it.
    swap::<Renaming>(&mut session);
    play_ticks(&mut session, &["right"], 5);
    assert_says(&swap::<Gold>(&mut session), &["renamed: coins -> gold"]);
    assert_eq!((state_of(&mut session, "gold"), state_of(&mut session, "items")), (json!(8), items));
}

#[test]
fn an_alias_that_comes_late_brings_the_value_back_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Gold>(folder.path());
    play_ticks(&mut session, &["right", "up"], 3);
    swap::<Coins>(&mut session);
    play_ticks(&mut session, &["right"], 1);
    assert_says(&swap::<Renaming>(&mut session), &["restored: coins, items[*].mass"]);
    assert_eq!([state_of(&mut session, "coins"), state_of(&mut session, "items[2].mass")], [3, 33]);
    play_ticks(&mut session, &["right"], 2);
    swap::<Renaming>(&mut session);
    assert_eq!(state_of(&mut session, "coins"), 5);
}

#[test]
fn a_rewind_ignores_an_alias_whose_rename_has_gone() {
    #[derive(Serialize, Deserialize)]
    struct Both {
        gold: u32,
        spare: u32,
    }
    #[derive(Serialize, Deserialize)]
    struct Neither {}
    #[derive(Serialize, Deserialize)]
    struct Aliased {
        #[serde(alias = "gold", skip_serializing_if = "Option::is_none")]
        coins: Option<u32>,
    }
    #[derive(Serialize, Deserialize)]
    struct Plain {
        gold: u32,
    }
    game!(Both, |_| Both { gold: 0, spare: 0 }, |game, _| {
        game.gold += 1;
    });
    game!(Neither, |_| Neither {}, |_, _| {});
    game!(Aliased, |_| Aliased { coins: None }, |_, _| {});
    game!(Plain, |_| Plain { gold: 0 }, |_, _| {});
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Both>(folder.path());
    play_ticks(&mut session, &[], 9);
    // The alias finds no `gold` in the present, but would rename the one in the past.
    for edit in [swap::<Neither>, swap::<Aliased>, swap::<Plain>] {
        edit(&mut session);
        play_ticks(&mut session, &[], 1);
    }
    session.seek(5).unwrap();
    assert_eq!(state_of(&mut session, "gold"), 5);
}

#[test]
fn a_number_that_a_retype_rounds_is_reported() {
    #[derive(Serialize, Deserialize)]
    struct Exact {
        large: u64,
        small: u64,
    }
    #[derive(Serialize, Deserialize)]
    struct Floating {
        large: f32,
        small: f32,
    }
    game!(Exact, |_| Exact { large: (1 << 24) + 1, small: 7 }, |_, _| {});
    game!(Floating, |_| Floating { large: 0.0, small: 0.0 }, |_, _| {});
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(swap::<Floating>(&mut session::<Exact>(folder.path())), "the state is kept; rounded: large");
}

#[test]
fn a_rewind_past_a_rename_keeps_the_value() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Gold>(folder.path());
    play_ticks(&mut session, &["right", "up"], 2);
    // At the rename the list is empty, so no state shows what became of `weight`.
    play_ticks(&mut session, &["down"], 2);
    // At the rename `gold` has the value of the new `bonus`, too.
    session.set_state("gold", &json!(0)).unwrap();
    play_ticks(&mut session, &[], 1);
    swap::<Renaming>(&mut session);
    swap::<Coins>(&mut session);
    play_ticks(&mut session, &[], 5);
    session.seek(1).unwrap();
    let expected = json!({ "bonus": 0, "coins": 1, "items": [{ "id": 1, "mass": 11 }] });
    assert_eq!((state_of(&mut session, ""), notices(&mut session)), (expected, String::new()));

    // After a crash the older code is gone. The logged rename still holds, and what is lost is named.
    drop(session);
    let mut session = recovered::<Coins>(folder.path(), Arc::default()).unwrap();
    session.seek(4).unwrap();
    session.seek(0).unwrap();
    assert_eq!(notices(&mut session), "");
    swap::<Mistyped>(&mut session);
    session.seek(7).unwrap();
    assert_says(&notices(&mut session), &["no place for", "coins"]);
}

#[test]
fn the_last_good_assets_outlast_a_crash() {
    #[derive(Serialize, Deserialize)]
    struct Surveyor {
        sum: f32,
    }
    game!(Surveyor, |_| Surveyor { sum: 0.0 }, |game, cx| {
        game.sum += cx.map("room.tmx")?.bounds.size().x + cx.image("dot.png").area.size().x;
    });
    let map =
        |width: u32| format!(r#"<map width="{width}" height="1" tilewidth="8" tileheight="8"></map>"#).into_bytes();
    let files = |room: Vec<u8>, dot: Vec<u8>| {
        Files::from([("room.tmx".into(), File::new(room)), ("dot.png".into(), File::new(dot))])
    };
    let (folder, dot) = (tempfile::tempdir().unwrap(), png(3, 3, |_, _| [255; 4]));
    let mut session = session_on::<Surveyor>(folder.path(), Arc::new(Assets::new(files(map(1), dot.clone()))));
    let broken = files(b"<map <".to_vec(), dot[..20].to_vec());
    for on_disk in [files(map(2), dot.clone()), files(b"<map <".to_vec(), dot.clone()), broken.clone()] {
        session.set_assets(session.assets_from(&on_disk));
        play_ticks(&mut session, &[], 7);
    }
    let end = moment(&mut session);
    drop(session);
    for _ in 0..2 {
        let mut session = recovered::<Surveyor>(folder.path(), Arc::new(Assets::new(broken.clone()))).unwrap();
        assert_eq!((moment(&mut session), notices(&mut session)), (end, String::new()));
        assert_says(&session.problems().join("\n"), &["room.tmx", "dot.png"]);
    }
}

#[test]
fn a_failed_tick_that_is_restored_saves_nothing() {
    let mut rig = Rig::default();
    let before = rig.sim.snapshot().unwrap();
    Rig::on_next_tick(|cx| cx.save("slot", &1).and(cx.rumble(0, 1.0, 1.0)).and(Err(Error::new("it broke"))));
    assert!(rig.sim.step(&InputFrame::default()).is_err());
    rig.sim.restore(&before).unwrap();
    rig.tick(|_| Ok(()));
    assert!(rig.output.saves.is_empty() && rig.output.rumbles.is_empty());
}

/// A megabyte that does not compress. Each tick changes one number, or all of them while `up` is held.
#[derive(Serialize, Deserialize)]
struct Field {
    ticks: u64,
    cells: Vec<u64>,
}

game!(Field, |_| Field { ticks: 0, cells: (0..120_000).map(scramble).collect() }, |game, cx| {
    game.ticks += 1;
    let changed = if cx.input().held("up") && game.ticks.is_multiple_of(40) { 0..120_000 } else { 77..78 };
    game.cells[changed].iter_mut().for_each(|cell| *cell = scramble(*cell));
});

fn scramble(number: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&number.to_le_bytes())
}

#[test]
fn the_journal_costs_what_changed() {
    let folder = tempfile::tempdir().unwrap();
    let length = || folder.path().join("session/journal").metadata().unwrap().len();
    let mut session = session::<Field>(folder.path());
    let mut cost = |play: &dyn Fn(&mut Session)| {
        let before = length();
        play(&mut session);
        length() - before
    };
    let step = |session: &mut Session, actions: &[&str], ticks| {
        (0..ticks).for_each(|_| drop(session.step(&pressing(session, actions)).unwrap()));
    };
    let quiet = cost(&|session| step(session, &[], 400));
    assert!(quiet < 300_000, "ten keyframes with little changed took {quiet} bytes");
    let edits = |session: &mut Session| {
        for n in 0..5 {
            session.set_state("cells[60000]", &json!(session.tick() + n)).unwrap();
            step(session, &[], 1);
        }
    };
    let [first, second] = [cost(&edits), cost(&edits)];
    assert!(first < 400_000 && second < 2 * first, "five edits took {first} bytes, and the next five {second}");
    let busy = cost(&|session| step(session, &["up"], 800));
    assert!(busy < 11_000_000, "twenty keyframes of a state that changes all over took {busy} bytes");

    // The keyframes that were left out are made up for by running the input again.
    let end = moment(&mut session);
    drop(session);
    let mut session = recovered::<Field>(folder.path(), Arc::default()).unwrap();
    assert_eq!((moment(&mut session), notices(&mut session)), (end, String::new()));
}

#[test]
fn many_reloads_do_not_fill_the_history() {
    #[derive(Serialize, Deserialize)]
    struct Noise(Vec<u64>);
    game!(Noise, |_| Noise((0..10_000).collect()), |game, _| {
        game.0.iter_mut().for_each(|number| *number = scramble(*number + 1));
    });
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Noise>(folder.path());
    for _ in 0..200 {
        swap::<Noise>(&mut session);
        play_ticks(&mut session, &[], 1);
    }
    // A keyframe for each reload would take 18 MB.
    assert!(session.history_bytes() < 8 << 20, "{}", session.history_bytes());
    session.seek(3).unwrap();
    assert_eq!((session.tick(), notices(&mut session)), (3, String::new()));
}

#[test]
fn crashes_leave_nothing_behind() {
    let saves = tempfile::tempdir().unwrap();
    let mut drive =
        Drive::counter("", &[&"--save-dir", &saves.path(), &"--start", &"fail=abort", &"--start", &"in=tick"]);
    let mut crash = || {
        drive.error(json!({ "cmd": "step", "ticks": 60 }));
        let files = walkdir::WalkDir::new(saves.path()).into_iter().flatten();
        files.map(|file| file.metadata().unwrap().len()).sum::<u64>()
    };
    let sizes = [(); 4].map(|()| crash());
    assert!(sizes[3] - sizes[0] < 20_000, "{sizes:?}");
}

#[test]
fn a_journal_that_is_cut_or_damaged_gives_a_moment_that_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("session/journal");
    let (session, played) = leaky(folder.path());
    drop(session);
    OUTSIDE.set(1);
    let (whole, mut reached) = (fs::read(&file).unwrap(), std::collections::BTreeSet::new());
    for at in (30..whole.len()).step_by(37) {
        fs::write(&file, [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat()).unwrap();
        match recovered::<Leaky>(folder.path(), Arc::default()) {
            Ok(mut session) => {
                assert_eq!(session.hash().unwrap(), played[session.tick() as usize]);
                assert_says(&notices(&mut session), &["the journal ends at tick", "damaged"]);
                reached.insert(session.tick());
            }
            Err(error) => assert_says(&error.to_string(), &["is damaged"]),
        }
    }
    assert!(reached.len() > 60, "damage costs only the play after it, but only these were reached: {reached:?}");
}

#[test]
fn a_session_played_with_the_mouse_is_the_one_to_resume() {
    let saves = tempfile::tempdir().unwrap();
    let play = |ticks: u64, change: &dyn Fn(&mut InputFrame)| {
        let folder = SessionFolder::claim(saves.path()).unwrap();
        let (mut session, mut input) = (session::<Gold>(saves.path()), InputFrame::default());
        change(&mut input);
        (0..ticks).for_each(|_| drop(session.step(&input).unwrap()));
        session.close().unwrap();
        SessionFolder::previous(folder.path()).map(|(_, tick)| tick)
    };
    let before = [
        play(2, &|input| input.extras.pointer.clicked = true),
        play(7, &|input| input.extras.pointer.wheel = 1),
        play(150, &|input| input.extras.pointer.moved = true),
        // The pointer only crosses the window.
        play(20, &|input| input.extras.pointer.moved = true),
        play(1, &|_| {}),
    ];
    assert_eq!(before, [None, Some(2), Some(7), Some(150), Some(150)]);
}

/// The files were made by the first release: the test plugin with a state edit, and this game from a late save.
#[test]
fn replays_of_the_first_release_open() {
    let replay = |name: &str, plugin: &Path, assets: &str| {
        let mut command = std::process::Command::new(built("hotsplice-dev"));
        command.arg("replay").arg(root().join("tests/fixtures/replays").join(name)).arg("--plugin").arg(plugin);
        let ran = command.arg("--assets").arg(root().join(assets)).output().unwrap();
        (ran.status.success(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
    };
    let (agrees, said) = replay("counter-1.replay", &plugin(""), "tests/plugin/assets");
    assert!(agrees && said.contains("tick 130 hash"), "{said}");
    let (agrees, said) = replay("counter-1.replay", &plugin("edited"), "tests/plugin/assets");
    assert!(!agrees && said.contains("has changed"), "{said}");
    // This game is tuned often, so its replay need only open, run to its end, and say if it has drifted.
    let (agrees, said) = replay("game-1.replay", &game_library(), "assets");
    assert!(said.contains("tick 400 hash") && agrees != said.contains("has changed"), "{said}");
}
