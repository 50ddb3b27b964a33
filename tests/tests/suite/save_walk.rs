//! A seeded random walk over the game's real menus, by input alone, held against a simple model of its three slots.

use crate::save_slots::{Player, TRIAL_RUN};
use hotsplice_api::Slot;
use hotsplice_sim::saves::SaveData;
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::Arc;

const SLOTS: [&str; 3] = ["slot1", "slot2", "slot3"];

/// Progress that was saved, and the number of that save among all those of the walk.
#[derive(Clone)]
struct Saved {
    progress: Value,
    number: u32,
}

/// What a slot should hold.
#[derive(Clone)]
struct Game {
    save: Saved,
    /// The autosave, and the number of the save that it continues.
    autosave: Option<(Saved, u32)>,
}

impl Game {
    fn must_ask(&self) -> bool {
        self.autosave.as_ref().is_some_and(|(_, continues)| *continues != self.save.number)
    }

    fn latest(&self) -> &Saved {
        self.autosave.as_ref().map_or(&self.save, |(autosave, _)| autosave)
    }
}

struct Walk {
    rng: fastrand::Rng,
    player: Player,
    games: [Option<Game>; 3],
    /// Each copy of a slot's file, and what it holds.
    backups: Vec<(Slot<Arc<[u8]>>, Saved)>,
    saves_made: u32,
    /// The slot being played, or `None` at the title.
    playing: Option<usize>,
}

impl Walk {
    fn saved(&mut self, progress: Value) -> Saved {
        self.saves_made += 1;
        Saved { progress, number: self.saves_made }
    }

    fn save_in(&mut self, slot: usize, progress: Value) {
        let save = self.saved(progress);
        self.games[slot] = Some(Game { autosave: Some((save.clone(), save.number)), save });
    }

    fn restart(&mut self, saves: &SaveData) {
        (self.player, self.playing) = (Player::start(saves, &[]), None);
    }

    /// Chooses a slot for a new game or a save. The game must ask first if another game is there.
    fn fill(&mut self, slot: usize) {
        let mut progress = self.player.choose(SLOTS[slot]);
        let is_taken = self.games[slot].is_some() && self.playing != Some(slot);
        assert_eq!(self.player.0.read("screen") == "ask", is_taken);
        if is_taken {
            progress = self.player.choose("overwrite");
        }
        self.save_in(slot, progress);
        self.playing = Some(slot);
    }

    /// Loads a slot's game by these items of the title, and answers any question at random.
    fn load(&mut self, slot: usize, items: &str) -> &'static str {
        let game = self.games[slot].clone().unwrap();
        if !game.must_ask() {
            assert_eq!(self.player.play(items), game.latest().progress);
            assert_eq!(self.player.0.read("slot"), SLOTS[slot]);
            self.playing = Some(slot);
            return "load";
        }
        self.player.choose(items);
        let empty_slot = self.games.iter().position(Option::is_none);
        assert_eq!(self.player.focus("keep_both"), empty_slot.is_some());
        if let Some(empty_slot) = empty_slot.filter(|_| self.rng.bool()) {
            self.player.choose("keep_both");
            self.save_in(empty_slot, game.latest().progress.clone());
            self.save_in(slot, game.save.progress);
            self.restart(&self.player.saves());
            return "keep both";
        }
        let (answer, kept) = if self.rng.bool() { ("load_save", &game.save) } else { ("load_autosave", game.latest()) };
        assert_eq!(self.player.play(answer), kept.progress);
        self.save_in(slot, kept.progress.clone());
        self.playing = Some(slot);
        answer
    }

    fn step_at_title(&mut self) -> &'static str {
        let slot = self.rng.usize(..3);
        let has_game = self.games[slot].is_some();
        let saved_at = |slot: usize| self.games[slot].as_ref().map(|game| game.save.number.max(game.latest().number));
        let newest = (0..3).map(saved_at).max().flatten();
        // A backup that is restored in another slot is exactly as recent as its original.
        let last_played: Vec<_> = (0..3).filter(|&slot| newest.is_some() && saved_at(slot) == newest).collect();
        match self.rng.u32(..13) {
            0 | 1 if last_played.len() == 1 => self.load(last_played[0], "continue"),
            2..=4 if has_game => self.load(slot, &format!("load {}", SLOTS[slot])),
            5 if has_game => {
                self.player.delete(SLOTS[slot]);
                self.games[slot] = None;
                assert_eq!(self.player.focus("continue"), self.games.iter().any(Option::is_some));
                "delete"
            }
            6..=10 if has_game && (self.backups.is_empty() || self.rng.bool()) => {
                let file = self.player.saves().slots[SLOTS[slot]].clone();
                self.backups.push((file, self.games[slot].clone().unwrap().save));
                "back up"
            }
            6..=10 if !self.backups.is_empty() => {
                let (file, save) = self.backups[self.rng.usize(..self.backups.len())].clone();
                let mut saves = self.player.saves();
                saves.slots.insert(SLOTS[slot].to_owned(), file);
                self.games[slot] = Some(Game { save, autosave: self.games[slot].take().and_then(|it| it.autosave) });
                self.restart(&saves);
                "restore"
            }
            11 => {
                let mut trial = Player::start(&self.player.saves(), TRIAL_RUN);
                trial.change_room();
                trial.rest();
                trial.pause_and_choose("save_and_quit");
                self.restart(&trial.saves());
                "trial run"
            }
            _ => {
                self.player.choose("new_game");
                self.fill(slot);
                "new game"
            }
        }
    }

    fn step_in_play(&mut self, slot: usize) -> &'static str {
        // The time played tells each save from the others.
        self.player.0.hold(&[], self.rng.u32(1..20));
        match self.rng.u32(..8) {
            0..=2 => {
                let progress = self.player.change_room();
                let autosave = self.saved(progress);
                let game = self.games[slot].as_mut().unwrap();
                game.autosave = Some((autosave, game.save.number));
                "change room"
            }
            3 => {
                let progress = self.player.rest();
                self.save_in(slot, progress);
                "checkpoint"
            }
            4 => {
                self.player.pause_and_choose("save");
                let target = self.rng.usize(..3);
                self.fill(target);
                self.player.tap("cancel");
                self.player.tap("cancel");
                "save"
            }
            5 => {
                let progress = self.player.pause_and_choose("save_and_quit");
                self.save_in(slot, progress);
                self.playing = None;
                "save and quit"
            }
            _ => {
                self.restart(&self.player.saves());
                "close the window"
            }
        }
    }

    /// Loads each slot in a run of its own, which leaves the walk's files as they are.
    fn check_every_slot(&self) {
        for (slot, game) in SLOTS.into_iter().zip(&self.games) {
            let saves = self.player.saves();
            let Some(game) = game else {
                assert!(!saves.slots.keys().any(|file| file.starts_with(slot)), "{slot} should be empty");
                continue;
            };
            let opened = |answer: &str| Player::start(&saves, &[]).play(&format!("load {slot}{answer}"));
            if game.must_ask() {
                assert_eq!(opened(" load_save"), game.save.progress, "{slot}");
                assert_eq!(opened(" load_autosave"), game.latest().progress, "{slot}");
            } else {
                assert_eq!(opened(""), game.latest().progress, "{slot}");
            }
        }
    }
}

#[test]
fn no_use_of_the_save_menus_loses_a_game() {
    let mut kinds_of_step = BTreeSet::new();
    for seed in 0..8 {
        let (games, backups, saves_made, playing) = Default::default();
        let (rng, player) = (fastrand::Rng::with_seed(seed), Player::start(&SaveData::default(), &[]));
        let mut walk = Walk { rng, player, games, backups, saves_made, playing };
        for _ in 0..100 {
            let step = match walk.playing {
                Some(slot) => walk.step_in_play(slot),
                None => walk.step_at_title(),
            };
            println!("seed {seed}: {step}");
            kinds_of_step.insert(step);
            if walk.playing.is_none() {
                walk.check_every_slot();
            }
        }
    }
    assert_eq!(kinds_of_step.len(), 14, "the walks took only these steps: {kinds_of_step:?}");
}
