//! A seeded mix of play, saves, edits, rewinds, crashes, full disks and a second copy, in real host processes.
//! Every outcome is held against a simple model.
//!
//! A full disk is a limit on the size of the worker's files, which makes the kernel refuse its writes.
//! `HOTSPLICE_MISHAP_SEEDS=N` runs more seeds.

use hotsplice_api::codec;
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const MOVES: usize = 150;

/// One tick as it was played.
#[derive(Clone, Debug, PartialEq)]
struct Moment {
    gold: u64,
    saved: Option<u64>,
    hash: Value,
}

/// What a session is expected to hold.
#[derive(Clone)]
struct Timeline {
    /// By tick, with any future that has been rewound.
    moments: Vec<Moment>,
    tick: usize,
    /// It differs from `moments[tick]` after an edit that has not been played on from.
    present: Moment,
    wage: u64,
}

/// What the save folder is expected to hold. Each save has a stamp of its own.
#[derive(Default)]
struct Disk {
    save: Option<u64>,
    kept: BTreeSet<u64>,
}

impl Disk {
    /// A write by a game that saw `seen` in the slot. Anything else that is there has to be kept.
    fn write(&mut self, seen: Option<u64>, new: Option<u64>) {
        self.kept.extend(self.save.filter(|&stamp| Some(stamp) != seen));
        self.save = new;
    }
}

/// The stamp that the game saw in the slot, and the one that it wrote.
type Write = (Option<u64>, Option<u64>);

struct World {
    rng: fastrand::Rng,
    folder: PathBuf,
    /// By wage.
    libraries: BTreeMap<u64, PathBuf>,
    drive: Drive,
    timeline: Timeline,
    disk: Disk,
    /// While the disk is full: the timeline that the journal holds, and the writes that wait.
    full: Option<(Timeline, Vec<Write>)>,
    stamps: u64,
}

fn start(folder: &Path, library: &Path, more: &[&str]) -> Drive {
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap "" XFSZ; exec "$@""#, "sh"]).arg(built("hotsplice-dev")).arg("drive").args(more);
    command.arg("--plugin").arg(library).arg("--assets").arg(folder).arg("--save-dir").arg(folder.join(".saves"));
    Drive::spawn(command)
}

fn observe(drive: &mut Drive) -> (usize, Moment) {
    let (at, state) = (drive.step(0), drive.state(""));
    let moment =
        Moment { gold: state["gold"].as_u64().unwrap(), saved: state["saved"].as_u64(), hash: at["hash"].clone() };
    (at["tick"].as_u64().unwrap() as usize, moment)
}

impl World {
    fn stamps_in(&self, kind: &str) -> BTreeSet<u64> {
        let files = fs::read_dir(self.folder.join(".saves")).unwrap().flatten();
        let files = files.filter(|file| file.file_name().to_string_lossy().starts_with(&format!("slot.{kind}")));
        let value = |file: fs::DirEntry| codec::decode::<Value>(fs::read(file.path()).ok()?.get(16..)?).ok();
        files.filter_map(value).map(|page| page["stamp"].as_u64().unwrap()).collect()
    }

    /// Waits for the writes under way, and compares the folder with the model.
    fn check_disk(&mut self) {
        let is_idle = |folder: &Path| {
            let files = walkdir::WalkDir::new(folder).min_depth(2).into_iter().flatten();
            !files
                .filter(|file| file.file_name() != "lock")
                .any(|file| file.path().to_string_lossy().contains(".unsaved-"))
        };
        wait_for("the save", || {
            self.stamps_in("save") == self.disk.save.into_iter().collect() && is_idle(&self.folder.join(".saves"))
        });
        assert_eq!(self.stamps_in("kept"), self.disk.kept);
    }

    fn check_game(&mut self) {
        assert_eq!(observe(&mut self.drive), (self.timeline.tick, self.timeline.present.clone()));
    }

    fn tick(&mut self, action: &str) {
        let line = &mut self.timeline;
        line.moments.truncate(line.tick);
        line.moments.push(line.present.clone());
        let seen = line.present.saved;
        match action {
            "right" => line.present.gold += line.wage,
            "confirm" => line.present.saved = Some(self.stamps),
            "cancel" => line.present.saved = None,
            _ => {}
        }
        line.present.hash = self.drive.play(&[action], 1)["hash"].clone();
        line.moments.push(line.present.clone());
        line.tick += 1;
        match &mut self.full {
            _ if !matches!(action, "confirm" | "cancel") => {}
            Some((_, waiting)) => waiting.push((seen, line.present.saved)),
            None => self.disk.write(seen, line.present.saved),
        }
    }

    fn set(&mut self, path: &str, value: u64) {
        self.drive.ok(json!({ "cmd": "set", "path": path, "value": value }));
        self.timeline.present.hash = self.drive.step(0)["hash"].clone();
    }

    fn save(&mut self) {
        self.stamps += 1;
        self.set("stamp", self.stamps);
        self.tick("confirm");
    }

    fn rewind(&mut self) {
        let line = &mut self.timeline;
        if line.tick == 0 {
            return;
        }
        let wanted = self.rng.usize(line.tick.saturating_sub(70)..line.tick);
        let answer = self.drive.ok(json!({ "cmd": "rewind", "ticks": line.tick - wanted }));
        let reached = answer["tick"].as_u64().unwrap() as usize;
        // Older code is not kept across a crash, so the host may have to stop at another tick, and must then say so.
        assert_eq!(reached != wanted, answer["notices"].to_string().contains("cannot be reproduced"), "{answer}");
        assert!(reached < line.tick && reached.abs_diff(wanted) < 40, "{answer}");
        (line.tick, line.present) = (reached, line.moments[reached].clone());
    }

    fn limit_files(&mut self, bytes: &str) {
        let mut limit = Command::new("prlimit");
        assert!(
            limit
                .args([format!("--pid={}", self.drive.worker()), format!("--fsize={bytes}:")])
                .status()
                .unwrap()
                .success()
        );
    }

    fn toggle_full_disk(&mut self) {
        if let Some((_, waiting)) = self.full.take() {
            self.limit_files("unlimited");
            waiting.into_iter().for_each(|(seen, new)| self.disk.write(seen, new));
            self.check_game();
            self.check_disk();
        } else {
            self.check_disk();
            self.limit_files("32");
            self.full = Some((self.timeline.clone(), Vec::new()));
            // Something is played that the journal cannot take.
            self.tick("right");
        }
    }

    /// After the process has gone, the session is where the journal ends, and it says so if play had gone further.
    fn expect_return(&mut self, said_before: usize) {
        let was_full = self.full.take().map(|(journalled, _)| self.timeline = journalled).is_some();
        self.check_game();
        wait_for("the right notice", || {
            self.drive.said()[said_before..].contains("the journal ends at tick") == was_full
        });
    }

    fn crash(&mut self) {
        let said_before = self.drive.said().len();
        let kill = format!("kill -9 {}", self.drive.worker());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_says(&self.drive.error(json!({ "cmd": "step", "ticks": 0 })), &["back on tick"]);
        self.expect_return(said_before);
    }

    fn quit(&mut self) {
        let has_waiting = self.full.as_ref().is_some_and(|(_, waiting)| !waiting.is_empty());
        let (is_success, said) = self.drive.close();
        assert_eq!((is_success, said.contains("not on the disk")), (!has_waiting, has_waiting), "{said}");
        self.check_disk();
    }

    fn quit_and_resume(&mut self) {
        self.quit();
        let wage = self.full.as_ref().map_or(&self.timeline, |(journalled, _)| journalled).wage;
        self.drive = start(&self.folder, &self.libraries[&wage], &["--resume"]);
        self.expect_return(0);
    }

    fn second_copy(&mut self) {
        self.check_disk();
        let mut other = start(&self.folder, &self.libraries[&1], &[]);
        assert_eq!(observe(&mut other).1.saved, self.disk.save);
        self.stamps += 1;
        other.ok(json!({ "cmd": "set", "path": "stamp", "value": self.stamps }));
        other.play(&["confirm"], 1);
        self.disk.save = Some(self.stamps);
    }

    /// Gives the name of the move that it made.
    fn make_a_move(&mut self) -> &'static str {
        let is_full = self.full.is_some();
        match self.rng.u32(..20) {
            0..=4 => {
                let action = ["right", "left"][self.rng.usize(..2)];
                (0..self.rng.u32(1..30)).for_each(|_| self.tick(action));
                "play"
            }
            5..=8 => {
                self.save();
                if is_full { "save on a full disk" } else { "save" }
            }
            // A full disk does not stop a deletion, but one that has to wait for a save first would blur the model.
            9 if !is_full => {
                self.tick("cancel");
                "delete"
            }
            10 => {
                self.timeline.present.gold = self.rng.u64(..1000);
                self.set("gold", self.timeline.present.gold);
                "state edit"
            }
            11 if !is_full => {
                self.timeline.wage = 11 - self.timeline.wage;
                self.drive.swap(&self.libraries[&self.timeline.wage]);
                "code edit"
            }
            12 | 13 => {
                self.rewind();
                "rewind"
            }
            14 => {
                self.drive.ok(json!({ "cmd": "hold", "actions": ["right", "confirm", "up"] }));
                assert_says(&self.drive.error(json!({ "cmd": "step", "ticks": 1 })), &["it broke"]);
                // The attempt to play on has replaced any future.
                let line = &mut self.timeline;
                line.moments.splice(line.tick.., [line.present.clone()]);
                "panic"
            }
            15 | 9 => {
                self.crash();
                if is_full { "crash on a full disk" } else { "crash" }
            }
            16 => {
                self.quit_and_resume();
                if is_full { "resume after a full disk" } else { "resume" }
            }
            17 => {
                self.second_copy();
                "second copy"
            }
            _ => {
                self.toggle_full_disk();
                if is_full { "free the disk" } else { "fill the disk" }
            }
        }
    }
}

#[test]
fn nothing_is_lost_in_a_mix_of_play_and_mishaps() {
    let scratch = Scratch::counter("ledger");
    fs::copy(root().join("tests/fixtures/games/ledger.rs"), scratch.path("src/lib.rs")).unwrap();
    let first = scratch.build("1");
    edit(&scratch.path("src/lib.rs"), "WAGE: u64 = 1", "WAGE: u64 = 10");
    let libraries = BTreeMap::from([(1, first), (10, scratch.build("10"))]);

    let (mut made, mut kept) = (BTreeSet::new(), 0);
    for seed in 0..std::env::var("HOTSPLICE_MISHAP_SEEDS").map_or(3, |seeds| seeds.parse().unwrap()) {
        let folder = tempfile::tempdir().unwrap();
        let mut drive = start(folder.path(), &libraries[&1], &[]);
        let present = observe(&mut drive).1;
        let timeline = Timeline { moments: vec![present.clone()], tick: 0, present, wage: 1 };
        let (rng, folder, libraries) = (fastrand::Rng::with_seed(seed), folder.path().to_owned(), libraries.clone());
        let mut world = World { rng, folder, libraries, drive, timeline, disk: Disk::default(), full: None, stamps: 0 };
        world.tick("right");
        for number in 0..MOVES {
            let name = world.make_a_move();
            println!("seed {seed}, move {number}: {name}");
            made.insert(name);
            world.check_game();
        }
        world.quit();
        kept += world.disk.kept.len();
    }
    assert_eq!(made.len(), 15, "some kind of move was never made: {made:?}");
    assert!(kept > 10, "only {kept} saves had to be kept");
}
