//! What the game itself reads: the contents of a save, and dialogue.

use crate::{path, read, saves::HEADER_BYTES};
use hotsplice_api::tuning::{Field, Schema, Tuned, Value};
use hotsplice_api::{Slot, codec};
use hotsplice_assets::tuning::Tuning;
use hotsplice_assets::{Assets, File, files};
use hotsplice_common::Flags;
use hotsplice_common::text::{self, Segment};
use hotsplice_input::InputFrame;
use hotsplice_screens::{ScriptLine, Scripts};
use hotsplice_sim::{Environment, Fault, Plugin, Sim, Snapshot, StartConditions};
use serde_json::json;
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

const STORY: &str = "dialogue/story.toml";

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let assets = Assets::new(files::read_folder(&path("assets")).unwrap());
    Environment::new(&plugin(), StartConditions::default(), Arc::new(assets)).unwrap()
});

fn plugin() -> Plugin {
    Plugin::linked::<hotsplice_gameplay::Hotsplice>()
}

/// For one tick. `-` only waits.
fn press(sim: &mut Sim, action: &str) -> Result<(), Fault> {
    let (mut down, bit) = (InputFrame::default(), sim.environment().actions.bit(action).unwrap_or(0));
    (down.players[0].held, down.players[0].pressed) = (bit, bit);
    sim.step(&down).map(drop)
}

/// Presses each action in turn, and draws after each.
fn tap(sim: &mut Sim, actions: &str) -> Result<(), Fault> {
    let mut list = sim.empty_frame();
    actions.split(' ').try_for_each(|action| press(sim, action).and_then(|()| sim.draw(0.5, &mut list)))
}

pub fn progress_seeds() -> Vec<Vec<u8>> {
    let full = json!({
        "version": 2, "slot": "slot1", "owed": ["@set met_fixer", "@credits"],
        "progress": {
            "scrap": 120, "flags": ["tether", "dash", "health_1", "mod_edge"], "taken": [["gym", 3]],
            "checkpoint": ["gym", 1], "deaths": 2, "damage": 9, "ticks": 5000,
            "explored": { "gym": [255], "rooftops": [7, 1] }, "pins": [{ "x": 10.5, "y": -20.5 }],
        },
    });
    let mut owes_nothing = full.clone();
    owes_nothing["owed"] = json!([]);
    let old =
        [1, 2].map(|version| read(&format!("tests/fixtures/saves/version-{version}.save")).split_off(HEADER_BYTES));
    old.into_iter().chain([full, owes_nothing].map(|save| codec::encode(&save).unwrap())).collect()
}

/// A game and its first moment. Going back to that is far quicker than starting again.
fn started(start_conditions: StartConditions) -> RefCell<(Sim, Snapshot)> {
    let mut sim =
        Sim::start(&plugin(), Environment { start_conditions: Arc::new(start_conditions), ..ENVIRONMENT.clone() })
            .unwrap();
    let snapshot = sim.snapshot().unwrap();
    RefCell::new((sim, snapshot))
}

/// Continues from the autosave, and opens the map and the page beside it. A fault would close the shipped game.
pub fn progress(input: &[u8]) -> bool {
    thread_local! {
        static TITLE: RefCell<(Sim, Snapshot)> = {
            let mut start_conditions = StartConditions::default();
            start_conditions.saves.slots.insert("auto".to_owned(), Slot::Good(progress_seeds()[0][..].into()));
            started(start_conditions)
        };
    }
    TITLE.with_borrow_mut(|(sim, snapshot)| {
        snapshot.saves.slots.insert("auto".to_owned(), Slot::Good(input.into()));
        sim.restore(snapshot).unwrap();
        press(sim, "confirm").unwrap();
        let screen = sim.readouts().unwrap().values["screen"].clone();
        let accepted = screen == "play" || screen == "dialogue";
        if accepted {
            tap(sim, "- map tab_right").unwrap();
        }
        accepted
    })
}

/// Each script of the game, as the scene that opens it.
pub fn dialogue_seeds() -> Vec<Vec<u8>> {
    let files = ENVIRONMENT.tuning.texts.iter().filter(|(path, _)| path.starts_with("dialogue/"));
    let scripts = files.flat_map(|(_, text)| text.split("\n[[").skip(1));
    let opening = |script: &str| Some(format!("[[opening]]{}\n[[opening]]\nlines = []\n", script.split_once("]]")?.1));
    scripts.filter_map(opening).map(String::into_bytes).collect()
}

/// The input as the only file of `dialogue/`. A problem with it names the file.
fn read_dialogue(input: &[u8]) -> Option<Value> {
    let schema = Schema::Table(vec![Field::new("dialogue", "", Scripts::schema()).with_data_path("dialogue")]);
    let story = Assets::new([(STORY.to_owned(), File::new(input.to_vec()))].into());
    let read = Tuning::default().reread(&schema, &story);
    read.map_err(|problem| assert!(problem.starts_with(STORY), "{problem}")).ok()?.values.remove("dialogue")
}

/// Reads each condition and line.
pub fn dialogue(input: &[u8]) -> bool {
    let Some(scripts) = read_dialogue(input).map(|value| Scripts::read(&value)) else { return false };
    let (progress, signals, mut accepted) = (Default::default(), Default::default(), true);
    for branch in scripts.values().flat_map(|file| file.values()).flatten() {
        Flags { progress: &progress, signals: &signals }.satisfy(branch.when.as_deref().unwrap_or_default());
        accepted &= branch.lines.iter().all(|line| ScriptLine::parse(line).is_ok());
    }
    accepted
}

pub fn language_seeds() -> Vec<Vec<u8>> {
    ["en", "pl"].map(|language| read(&format!("assets/lang/{language}/menus.ftl"))).into()
}

/// Reads and checks a Fluent file, and formats each message. Cutting one at its `{action}`s loses none of its words.
pub fn language(input: &[u8]) -> bool {
    const PATH: &str = "lang/pl/all.ftl";
    let assets = Assets::new([(PATH.to_owned(), File::new(input.to_vec()))].into());
    assets.problems.values().for_each(|problem| assert!(problem.starts_with(PATH), "{problem}"));
    for id in assets.languages.ids() {
        let words = assets.languages.translate("pl", &id, &[("count", 22.into())]).unwrap_or_default();
        let written = |part| match part {
            Segment::Words(words) => words.to_owned(),
            Segment::Action(action) => format!("{{{action}}}"),
        };
        assert_eq!(text::segments(&words).map(written).collect::<String>(), words);
    }
    assets.languages.faults(|_| true).is_empty() && assets.problems.is_empty()
}

/// Plays the opening scene from such a file. A line that is wrong is an error that names it, and nothing panics.
pub fn scene(input: &[u8]) -> bool {
    thread_local! {
        static OPENING: RefCell<(Sim, Snapshot)> =
            started(StartConditions { start: [("room".to_owned(), "rooftops".to_owned())].into(), ..StartConditions::default() });
    }
    let Some(scripts) = read_dialogue(input) else { return false };
    OPENING.with_borrow_mut(|(sim, snapshot)| {
        let mut tuning = Tuning::clone(&ENVIRONMENT.tuning);
        tuning.values.insert("dialogue".to_owned(), scripts);
        sim.set_environment(Environment { tuning: Arc::new(tuning), ..sim.environment().clone() }).unwrap();
        sim.restore(snapshot).unwrap();
        let Err(Fault { message, .. }) = tap(sim, "- - confirm confirm confirm confirm") else { return true };
        assert!(!message.contains(": panicked: ") && message.contains("script"), "{message}");
        false
    })
}
