//! The game's three slots, as a player uses them: with autosaves, restored backups, trial runs and older folders.

use crate::rooms::Play;
use hotsplice_api::Slot;
use hotsplice_assets::{Assets, File};
use hotsplice_runner::state_tree;
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Environment, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::sync::{Arc, LazyLock};

pub const TRIAL_RUN: &[(&str, &str)] = &[("room", "east"), ("unlock", "all")];

/// The game in a world of two rooms. Each has a checkpoint on the left, and on the right an exit to the other.
fn small_world() -> Arc<Assets> {
    static ASSETS: LazyLock<Arc<Assets>> = LazyLock::new(|| {
        let room = |exit| format!("{0}{0}{0}.K..PE..{exit}\n#########", format!("........{exit}\n"));
        let rooms = [("lab", &*room('X')), ("east", &*room('Y'))];
        let mut files = assets_with(&rooms, "X = { to = 'east' }, Y = { to = 'lab' }").files().clone();
        let tuning = String::from_utf8_lossy(&files["tuning/world.toml"].bytes).replace("\"rooftops\"", "\"lab\"");
        files.insert("tuning/world.toml".to_owned(), File::new(tuning.into_bytes()));
        let maps = [json!({ "fileName": "lab/lab.tmj", "x": 0, "y": 0, "width": 144, "height": 80 })];
        let world = json!({ "type": "world", "maps": maps }).to_string();
        files.insert("maps/hotsplice.world".to_owned(), File::new(world.into_bytes()));
        Arc::new(game_assets().updated(&files, &[]))
    });
    ASSETS.clone()
}

/// Works the menus by input alone. A method that saves or loads gives the progress of the tick in which that happens.
pub struct Player(pub Play);

impl Player {
    pub fn start(saves: &SaveData, start: &[(&str, &str)]) -> Player {
        Player::start_on(small_world(), saves, start)
    }

    fn start_on(assets: Arc<Assets>, saves: &SaveData, start: &[(&str, &str)]) -> Player {
        let start = start.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        let environment =
            Environment::new(&linked_game(), StartConditions { start, saves: saves.clone(), seed: 0 }, assets).unwrap();
        Player(Play::of(Sim::start(&linked_game(), environment).unwrap()))
    }

    pub fn saves(&self) -> SaveData {
        self.0.sim.saves().clone()
    }

    pub fn tap(&mut self, action: &str) -> Value {
        self.0.hold(&[], 2);
        self.0.tick(&[action]);
        self.0.get("progress")
    }

    /// Moves to an item of the menu, and says whether the menu has it.
    pub fn focus(&mut self, item: &str) -> bool {
        self.0.hold(&[], 2);
        for _ in 0..6 {
            if self.0.read("menu.item") == item {
                return true;
            }
            self.tap("down");
        }
        false
    }

    /// Chooses each of these items in turn.
    #[track_caller]
    pub fn choose(&mut self, items: &str) -> Value {
        let mut progress = Value::Null;
        for item in items.split(' ') {
            assert!(self.focus(item), "the screen {} has no `{item}`", self.0.read("screen"));
            progress = self.tap("confirm");
        }
        progress
    }

    /// Chooses these items, which must lead to play.
    #[track_caller]
    pub fn play(&mut self, items: &str) -> Value {
        let progress = self.choose(items);
        assert_eq!(self.0.read("screen"), "play", "after `{items}`");
        progress
    }

    pub fn pause_and_choose(&mut self, items: &str) -> Value {
        self.tap("pause");
        self.choose(items)
    }

    /// From the title, and back to it.
    #[track_caller]
    pub fn delete(&mut self, row: &str) {
        self.choose("load");
        assert!(self.focus(row));
        self.tap("delete");
        self.choose("delete");
        self.tap("cancel");
    }

    /// Writes the autosave.
    pub fn change_room(&mut self) -> Value {
        let room = self.0.read("room");
        self.0.until(&["right"], |play| play.read("room") != room);
        self.0.get("progress")
    }

    /// Walks to the checkpoint, which writes the slot and the autosave.
    pub fn rest(&mut self) -> Value {
        self.0.until(&["right"], |play| play.number("player.x") > 60.0);
        assert!((0..200).any(|_| !self.0.tick(&["left"]).saves.is_empty()), "the checkpoint did not save");
        self.0.get("progress")
    }
}

/// A folder with one game in slot 1, after this many changes of room. It gives the progress of the last save too.
fn played(rooms: usize) -> (SaveData, Value) {
    let mut player = Player::start(&SaveData::default(), &[]);
    player.play("new_game slot1");
    (0..rooms).for_each(|_| _ = player.change_room());
    let progress = player.pause_and_choose("save_and_quit");
    (player.saves(), progress)
}

/// What these items of the title lead to, in a new run.
#[track_caller]
fn opened(saves: &SaveData, items: &str) -> Value {
    Player::start(saves, &[]).play(items)
}

fn restore(saves: &mut SaveData, file: &str, backup: &SaveData) {
    saves.slots.insert(file.to_owned(), backup.slots[file].clone());
}

/// A folder whose `slot1.save` was replaced by that of a game that is further on. It gives the progress of that save,
/// and of the autosave.
pub fn folder_with_a_restored_backup() -> (SaveData, Value, Value) {
    let ((mut saves, autosaved), (backup, restored)) = (played(1), played(3));
    restore(&mut saves, "slot1", &backup);
    (saves, restored, autosaved)
}

#[test]
fn each_slot_has_its_own_autosave() {
    let mut saves = SaveData::default();
    let latest = [("slot1", 1), ("slot3", 2), ("slot2", 3)].map(|(slot, rooms)| {
        let mut player = Player::start(&saves, &[]);
        player.play(&format!("new_game {slot}"));
        let progress = (0..rooms).map(|_| player.change_room()).fold(Value::Null, |_, last| last);
        saves = player.saves();
        (slot, progress)
    });
    for (slot, progress) in &latest {
        assert_eq!(opened(&saves, &format!("load {slot}")), *progress, "{slot}");
    }
    assert_eq!([opened(&saves, "continue"), opened(&saves, "load auto")], [&latest[2].1; 2].map(Value::clone));
}

#[test]
fn a_deleted_slot_leaves_no_file_and_no_copy() {
    // A trial run begins as a copy of the game.
    let mut trial = Player::start(&played(1).0, TRIAL_RUN);
    trial.change_room();
    let mut player = Player::start(&trial.saves(), &[]);
    player.delete("slot1");
    assert!(!player.focus("continue") && !player.focus("load"));
    assert_eq!(player.saves().slots.keys().next(), None);
}

#[test]
fn deleting_an_autosave_goes_back_to_the_last_save() {
    let (saves, saved) = played(1);
    let mut player = Player::start(&saves, &[]);
    player.play("continue");
    player.change_room();
    let mut player = Player::start(&player.saves(), &[]);
    player.delete("auto");
    assert_eq!(player.play("continue"), saved);
    let autosaved = player.change_room();
    assert_eq!(opened(&player.saves(), "load slot1"), autosaved);
}

#[test]
fn a_restored_backup_is_never_replaced_or_hidden_unasked() {
    let (further_on, restored, autosaved) = folder_with_a_restored_backup();
    let ((mut behind, later), (backup, earlier)) = (played(3), played(1));
    restore(&mut behind, "slot1", &backup);
    for (saves, restored, autosaved) in [(further_on, restored, autosaved), (behind, earlier, later)] {
        for way_in in ["continue", "load auto", "load slot1"] {
            let mut player = Player::start(&saves, &[]);
            player.choose(way_in);
            assert_eq!([player.0.read("screen"), player.0.read("menu.item")], ["ask", "no"], "{way_in}");
            player.choose("no");
            assert!(player.saves().slots == saves.slots);
        }
        for (answer, progress) in [("load_save", &restored), ("load_autosave", &autosaved)] {
            let mut player = Player::start(&saves, &[]);
            assert_eq!(player.play(&format!("continue {answer}")), *progress);
            assert_eq!(opened(&player.saves(), "continue"), *progress, "the question is settled");
        }
        let mut player = Player::start(&saves, &[]);
        player.choose("continue keep_both");
        assert_eq!(["load slot1", "load slot2"].map(|items| opened(&player.saves(), items)), [restored, autosaved]);
    }
}

#[test]
fn a_save_that_is_replaced_during_play_is_not_saved_over() {
    let (backup, restored) = played(3);
    let mut player = Player::start(&played(1).0, &[]);
    player.play("continue");
    let mut snapshot = player.0.sim.snapshot().unwrap();
    restore(&mut snapshot.saves, "slot1", &backup);
    player.0.sim.restore(&snapshot).unwrap();
    player.change_room();
    let rested = player.rest();
    assert_eq!(player.0.read("menu.notice"), "save_conflict");
    player.pause_and_choose("save slot1");
    assert_eq!(player.0.read("screen"), "ask");
    let found = ["continue load_save", "continue load_autosave"].map(|items| opened(&player.saves(), items));
    assert_eq!(found, [restored, rested]);
}

#[test]
fn either_file_of_a_slot_makes_up_for_the_other() {
    let (saves, saved) = played(1);
    let mut player = Player::start(&saves, &[]);
    player.play("continue");
    let autosaved = player.change_room();
    let cases = [
        ("slot1", Some(Slot::Damaged), "continue", &autosaved),
        ("slot1", Some(Slot::Damaged), "load slot1 load_autosave", &autosaved),
        ("slot1", None, "continue load_autosave", &autosaved),
        ("slot1-auto", Some(Slot::Damaged), "continue load_save", &saved),
        ("slot1-auto", None, "continue", &saved),
    ];
    for (file, contents, items, progress) in cases {
        let mut saves = player.saves();
        saves.slots.remove(file);
        saves.slots.extend(contents.map(|contents| (file.to_owned(), contents)));
        let mut player = Player::start(&saves, &[]);
        assert_eq!(player.play(items), *progress, "{file}: {items}");
        let autosaved = player.change_room();
        assert_eq!(opened(&player.saves(), "load slot1"), autosaved, "{file}: the slot is sound again");
    }
}

#[test]
fn a_trial_run_never_touches_a_real_game() {
    let (saves, real) = played(2);
    let mut trial = Player::start(&saves, TRIAL_RUN);
    assert_eq!(trial.0.get("progress.ticks"), real["ticks"], "it begins as a copy of the real game");
    trial.change_room();
    trial.rest();
    let ending = json!({ "lines": ["@credits"], "page": 0, "secs": 0.0, "looking_at": null });
    trial.0.set("screens.waiting", json!([[{ "Dialogue": ending }, 0]]));
    trial.0.hold(&[], 150);
    trial.tap("confirm");
    trial.0.hold(&[], 70);
    assert_eq!(trial.0.read("screen"), "closing");
    let ended = trial.choose("save_and_quit");
    assert_eq!([trial.play("continue"), trial.0.read("slot")], [ended, json!("none")]);
    trial.change_room();
    trial.pause_and_choose("save slot1");
    assert_eq!(trial.0.read("screen"), "ask");

    let mut after = trial.saves();
    for items in ["continue", "load auto", "load slot1"] {
        assert_eq!(opened(&after, items), real);
    }
    after.slots.remove("trial");
    assert!(after.slots == saves.slots);
}

#[test]
fn a_real_game_that_is_loaded_in_a_trial_run_takes_no_start_value() {
    let (saves, real) = played(0);
    let mut player = Player::start(&saves, TRIAL_RUN);
    player.pause_and_choose("save_and_quit");
    assert_eq!([player.play("load slot1"), player.0.read("room")], [real, json!("lab")]);
    // An edit of the code can make the game start again.
    let sim = &mut player.0.sim;
    let progress = sim.progress().unwrap();
    let mut again =
        Play::of(Sim::restart(sim.plugin(), sim.environment().clone(), 0, sim.saves().clone(), progress).unwrap());
    assert_eq!([again.read("slot"), again.read("flags")], ["slot1", ""]);
}

/// A folder of `tests/fixtures/saves/shared-autosave/`, written when all slots shared one autosave. Each has a game in
/// slot 1. It gives the progress in the files `slot1` and `auto` too.
fn older_folder(name: &str) -> (SaveData, Value, Value) {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&root().join("tests/fixtures/saves/shared-autosave").join(name), folder.path());
    let saves = SaveStore::open(folder.path()).1;
    let progress = |file: &str| {
        let mut progress = state_tree::get(&saves.slots[file].clone().best().unwrap(), "progress").unwrap();
        // These fields came later, and a game with no modules gets them empty.
        (progress["spare_modules"], progress["least_slots"]) = (json!([]), json!(0));
        progress
    };
    let (slot1, auto) = (progress("slot1"), progress("auto"));
    assert_eq!([&slot1["scrap"], &auto["scrap"]], [11, 77]);
    (saves, slot1, auto)
}

/// At the title of the real world, whose rooms the older saves name.
fn at_real_title(saves: &SaveData) -> Player {
    Player::start_on(game_assets(), saves, &[])
}

#[test]
fn an_older_shared_autosave_stays_with_its_slot() {
    let (saves, slot1, auto) = older_folder("newer-than-its-slot");
    let mut player = at_real_title(&saves);
    assert_eq!([player.play("continue"), player.0.read("slot")], [auto.clone(), json!("slot2")]);

    let mut player = at_real_title(&saves);
    player.play("new_game slot3");
    player.pause_and_choose("save_and_quit");
    assert_eq!(player.play("load slot1"), slot1);
    player.pause_and_choose("save_and_quit");
    assert_eq!(player.play("load slot2"), auto);
    let saved = player.pause_and_choose("save_and_quit");
    assert_eq!(player.play("continue"), saved);

    let mut player = at_real_title(&saves);
    player.delete("slot2");
    assert_eq!(Vec::from_iter(player.saves().slots.keys()), ["slot1"]);

    let mut restored = saves;
    let late = tempfile::tempdir().unwrap();
    copy_folder(&root().join("tests/fixtures/saves/late"), late.path());
    restored.slots.insert("slot2".to_owned(), SaveStore::open(late.path()).1.slots["slot1"].clone());
    assert_eq!(at_real_title(&restored).play("continue load_save")["scrap"], 1626);
}

#[test]
fn an_older_autosave_with_no_slot_is_a_game_of_its_own() {
    for name in ["of-a-deleted-slot", "of-a-trial-run"] {
        let (saves, slot1, auto) = older_folder(name);
        assert_eq!(at_real_title(&saves).play("continue"), slot1, "{name}");

        // Neither a trial run, nor a game that comes and goes in the slot that it names, costs it anything.
        let mut trial = Player::start_on(game_assets(), &saves, &[("room", "gym")]);
        trial.pause_and_choose("save_and_quit");
        let mut player = at_real_title(&trial.saves());
        player.play(if name == "of-a-deleted-slot" { "new_game slot2" } else { "new_game slot2 overwrite" });
        player.pause_and_choose("save_and_quit");
        player.delete("slot2");
        assert_eq!([player.play("load auto"), player.0.read("slot")], [auto, json!("none")], "{name}");

        let saved = player.pause_and_choose("save_and_quit");
        assert_eq!(player.play("continue"), saved, "{name}");
        let moved = player.pause_and_choose("save slot3");
        let mut player = at_real_title(&player.saves());
        assert_eq!(player.play("load slot3"), moved, "{name}");
        player.pause_and_choose("save_and_quit");
        player.delete("slot3");
        assert_eq!(Vec::from_iter(player.saves().slots.keys()), ["slot1", "trial"], "{name}");
    }
}
