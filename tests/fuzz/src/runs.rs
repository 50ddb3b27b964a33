//! What records or steers a run: replays, states, snapshots, the journal and the drive protocol.

use crate::specimen::{self, Specimen};
use hotsplice_api::{Slot, codec, tuning::Value};
use hotsplice_drive::{Command, DriveSession, next_line};
use hotsplice_input::InputFrame;
use hotsplice_reload::{Code, Guard, Library, Project, Session, Setup};
use hotsplice_render::Quality;
use hotsplice_runner::Playback;
use hotsplice_runner::replay::Replay;
use hotsplice_runner::state_tree;
use hotsplice_sim::{Environment, Sim, Snapshot, StartConditions};
use serde_json::json;
use std::{fs, path::Path, sync::LazyLock};

/// More would only make an input slow.
const MOST_TICKS: u64 = 50;

fn setup(folder: &Path) -> Setup {
    Setup { folder: folder.join("session"), saves: folder.join("saves"), validators: &[], guard: Guard::default() }
}

fn session(folder: &Path) -> Session {
    let start = [("key".to_owned(), "value".to_owned())].into();
    Session::start(setup(folder), Library::linked(specimen::plugin()), specimen::assets(), 7, start, &[]).unwrap()
}

/// With every kind of input, an edit and a restart.
fn played(folder: &Path) -> Session {
    let mut session = session(folder);
    for tick in 0..44 {
        let mut input = InputFrame::default();
        input.players[tick / 11].held = 1 << (tick / 9);
        input.players[0].stick = [tick as i8 / 20, -127];
        (input.extras.control, input.extras.pointer.clicked) = ((tick == 5).then_some(70), tick == 5);
        session.step(&input).unwrap();
        match tick {
            10 => session.set_state("presses", &json!(5)).unwrap(),
            20 => session.restart().unwrap(),
            _ => {}
        }
    }
    session
}

fn environment() -> Environment {
    static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
        Environment::new(&specimen::plugin(), StartConditions::default(), specimen::assets()).unwrap()
    });
    ENVIRONMENT.clone()
}

fn moment() -> &'static Snapshot {
    static MOMENT: LazyLock<Snapshot> = LazyLock::new(|| {
        let mut sim = Sim::start(&specimen::plugin(), environment()).unwrap();
        let mut input = InputFrame::default();
        (input.players[0].held, input.extras.control) = (16, Some(70));
        (0..20).for_each(|_| drop(sim.step(&input).unwrap()));
        let mut snapshot = sim.snapshot().unwrap();
        snapshot.saves.slots.insert("one".to_owned(), Slot::Good([5].into()));
        snapshot
    });
    &MOMENT
}

/// A game may refuse what it is given, but nothing may panic inside it.
fn no_panic<T, E: std::fmt::Display>(outcome: Result<T, E>) -> Option<T> {
    outcome.map_err(|error| assert!(!format!("{error:#}").contains("panicked"), "{error:#}")).ok()
}

pub fn replay_seeds() -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let mut replay = played(folder.path()).replay().unwrap();
    let plain = replay.text().unwrap();
    replay.start_conditions.saves = moment().saves.clone();
    replay.start_conditions.saves.settings.insert("music".to_owned(), Value::Number(0.5));
    replay.checks.clear();
    vec![plain.into(), replay.text().unwrap().into()]
}

/// What is read writes back the same, and plays.
pub fn replay(input: &[u8]) -> bool {
    let Ok(mut replay) = Replay::parse(&hotsplice_files::text_file::decode(input)) else { return false };
    assert_eq!(Replay::parse(&replay.text().unwrap()).unwrap(), replay);
    // Each would print a warning.
    replay.checks.clear();
    let Some(mut playback) = no_panic(Playback::new(replay, &specimen::plugin(), specimen::assets())) else {
        return false;
    };
    (0..MOST_TICKS).all(|_| playback.is_over() || no_panic(playback.step(None)).is_some())
}

pub fn state_seeds() -> Vec<Vec<u8>> {
    let older = json!({ "former": [[]], "gone": 1, "tree": { "children": [{}] }, "scalars": [1], "maybe": "some" });
    vec![moment().state.clone(), codec::encode(&older).unwrap()]
}

/// Whatever migrates is written, and from then on reads and writes the same.
pub fn state(input: &[u8]) -> bool {
    _ = codec::decode::<serde_json::Value>(input);
    _ = codec::migrate::<Specimen>(&[0x80], input);
    let Ok((state, _)) = codec::migrate::<Specimen>(input, &moment().state) else { return false };
    // Reading may add levels, such as a variant's blank data.
    let Ok(written) = codec::encode(&state) else { return false };
    let (again, notes) = codec::migrate::<Specimen>(&written, &[]).unwrap();
    assert_eq!((codec::encode(&again).unwrap(), notes.is_whole(), notes.wanted_fresh), (written.clone(), true, false));
    state_tree::get(&written, "").unwrap();
    true
}

pub fn snapshot_seeds() -> Vec<Vec<u8>> {
    vec![[&[0], &moment().state[..]].concat(), [&[1], &moment().physics[..]].concat()]
}

/// A snapshot with one part replaced. The first byte says whether that is the state or the physics world.
pub fn snapshot(input: &[u8]) -> bool {
    let snapshot = match input {
        [0, state @ ..] => Snapshot { state: state.to_vec(), ..moment().clone() },
        [_, physics @ ..] => Snapshot { physics: physics.to_vec(), ..moment().clone() },
        [] => return false,
    };
    let Some((mut sim, _)) = no_panic(Sim::resume(&specimen::plugin(), environment(), &snapshot)) else { return false };
    // Only the journal's checksums vouch for a physics world, so a forged one is read but not run.
    snapshot.physics != moment().physics || no_panic(sim.step(&InputFrame::default())).is_some()
}

pub fn journal_seeds() -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    drop(played(folder.path()));
    vec![fs::read(setup(folder.path()).folder.join("journal")).unwrap()]
}

/// Resumes a session from a journal.
pub fn journal(input: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let from = folder.path().join("before");
    fs::create_dir_all(&from).and_then(|()| fs::write(from.join("journal"), input)).unwrap();
    let linked = &mut || Ok(Library::linked(specimen::plugin()));
    let recovered = Session::recover(setup(folder.path()), &from, specimen::assets(), None, linked);
    let Some(mut session) = no_panic(recovered) else { return false };
    for tick in [u64::MAX, 1] {
        no_panic(session.seek(tick));
        no_panic(session.step(&InputFrame::default()));
    }
    no_panic(session.replay()).is_some()
}

pub fn drive_seeds() -> Vec<Vec<u8>> {
    let state = state_tree::get(&moment().state, "").unwrap();
    let commands = [
        json!({ "cmd": "hold", "actions": ["confirm", "left"] }),
        json!({ "cmd": "step", "ticks": 2 }),
        json!({ "cmd": "watch" }),
        json!({ "cmd": "state", "path": "tree.children[1].name" }),
        json!({ "cmd": "set", "path": "by_number.3.Fields.at.x", "value": 2.5 }),
        json!({ "cmd": "step", "ticks": 41 }),
        json!({ "cmd": "rewind", "ticks": 7 }),
        json!({ "cmd": "set", "path": "by_pair", "value": state["by_pair"] }),
        json!({ "cmd": "set", "path": "", "value": state }),
        json!({ "cmd": "audio" }),
    ];
    let lines = commands.map(|command| command.to_string());
    lines.iter().cloned().chain([format!("\u{feff}{}", lines.join("\r\n\n"))]).map(String::into_bytes).collect()
}

/// Each line gets one line of JSON back, and afterwards the session still answers.
pub fn drive(mut input: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let (code, assets) = (Code::Prebuilt(folder.path().into()), folder.path().into());
    let project = Project { code, assets, extra_assets: Default::default() };
    let (mut driven, mut accepted) = (DriveSession::new(session(folder.path()), project, Quality::Low), true);
    while let Some(line) = next_line(&mut input).unwrap() {
        let command = match line.and_then(|line| Command::parse(&line)) {
            // These would read or write any path that the fuzzer makes up.
            Ok(Command::Reload { .. } | Command::Screenshot { .. } | Command::Record { .. }) => continue,
            Ok(Command::Step { ticks }) => Ok(Command::Step { ticks: ticks.min(MOST_TICKS as f64) }),
            command => command,
        };
        let answer = driven.answer(command);
        assert!(!answer.contains('\n') && !answer.contains(": panicked: "), "{answer}");
        accepted &= answer.starts_with(r#"{"ok":true"#);
    }
    let answer = driven.answer(Ok(Command::Step { ticks: 0.0 }));
    assert!(answer.starts_with(r#"{"ok":true"#), "{answer}");
    accepted
}
