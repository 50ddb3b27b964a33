//! The watcher and the builder, with files saved in every way, and the time travel that the overlay drives.

use hotsplice_assets::Assets;
use hotsplice_input::{Devices, InputDevice};
use hotsplice_reload::{BuildStatus, Guard, Library, Live, Project, Session, Setup};
use hotsplice_runner::state_tree;
use hotsplice_tests::*;
use std::process::Command;
use std::time::{Duration, SystemTime};
use std::{fs, sync::Arc};

const TICK: Duration = Duration::from_micros(16_667);

pub fn open(scratch: &Scratch) -> Live {
    let project = Project::find(&scratch.folder).unwrap();
    let (folder, saves) = (scratch.folder.with_file_name("session"), scratch.folder.with_file_name("saves"));
    let setup = Setup { folder, saves, validators: &[], guard: Guard::default() };
    let library = Library::open(project.build(&setup.libraries(), false).unwrap().file, &setup.guard).unwrap();
    let assets = Arc::new(Assets::new(project.read_assets().unwrap()));
    let mut live =
        Live::new(Session::start(setup, library, assets, 0, Default::default(), &[]).unwrap(), project).unwrap();
    until(&mut live, "the first build", |live| live.build == BuildStatus::UpToDate);
    live
}

#[track_caller]
pub fn until(live: &mut Live, what: &str, mut done: impl FnMut(&mut Live) -> bool) {
    wait_for(what, || {
        live.poll();
        done(live)
    });
}

fn count(live: &mut Live) -> u64 {
    state_tree::get(&live.session.state().unwrap(), "count").unwrap().as_u64().unwrap()
}

/// What one tick adds to the count.
pub fn stride(live: &mut Live) -> u64 {
    let before = count(live);
    live.session.step(&Default::default()).unwrap();
    count(live) - before
}

#[test]
fn any_way_of_saving_source_works() {
    let scratch = Scratch::counter("saving");
    let source = scratch.path("src/lib.rs");
    let original = fs::read_to_string(&source).unwrap();
    let version = |stride: u64| original.replace("{ 10 } else { 1 }", &format!("{{ 10 }} else {{ {stride} }}"));
    let mut live = open(&scratch);
    // Between two versions only those two may run: never one that was overtaken before it was built.
    let mut last = 1;
    let mut expect = |live: &mut Live, wanted: u64| {
        until(live, &format!("version {wanted}"), |live| {
            let running = stride(live);
            assert!([last, wanted].contains(&running), "version {running} ran between {last} and {wanted}");
            running == wanted && live.build == BuildStatus::UpToDate
        });
        last = wanted;
    };

    fs::write(scratch.path("src/.lib.rs.tmp"), version(2)).unwrap();
    fs::rename(scratch.path("src/.lib.rs.tmp"), &source).unwrap();
    expect(&mut live, 2);

    (3..=4).for_each(|stride| fs::write(&source, version(stride)).unwrap());
    expect(&mut live, 4);

    // A build script holds the build open until the next edit has been saved.
    let gate = scratch.folder.with_file_name("gate");
    let script = format!(
        "fn main() {{ let gate = std::path::Path::new({gate:?}); std::fs::write(gate, \"\").unwrap(); while gate.exists() && !gate.with_extension(\"open\").exists() {{ std::thread::sleep(std::time::Duration::from_millis(5)) }} }}"
    );
    fs::write(scratch.path("build.rs"), script).unwrap();
    wait_for("the build to be under way", || gate.exists());
    fs::write(&source, version(6)).unwrap();
    fs::write(gate.with_extension("open"), "").unwrap();
    expect(&mut live, 6);
    fs::remove_file(scratch.path("build.rs")).unwrap();

    fs::write(&source, version(7).replace("let ball =", "let bal =")).unwrap();
    until(&mut live, "the errors", |live| matches!(live.build, BuildStatus::Failed(_)));
    assert_says(&format!("{:?}", live.build), &["src/lib.rs:", "cannot find value `ball`"]);
    assert_eq!(stride(&mut live), 6);

    fs::remove_dir_all(scratch.path("src")).unwrap();
    until(
        &mut live,
        "other errors",
        |live| matches!(&live.build, BuildStatus::Failed(errors) if !errors.contains("`ball`")),
    );
    // Put back with an old date, which cargo alone would take for no change.
    fs::create_dir(scratch.path("src")).unwrap();
    for stride in [8, 9] {
        let backup = scratch.folder.with_file_name("backup");
        fs::write(&backup, version(stride)).unwrap();
        fs::File::options()
            .append(true)
            .open(&backup)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30))
            .unwrap();
        fs::rename(&backup, &source).unwrap();
        expect(&mut live, stride);
    }
}

#[test]
fn a_git_checkout_of_code_and_tuning_arrives_whole() {
    let scratch = Scratch::counter("checkout");
    let git = |arguments: &[&str]| {
        let identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
        assert!(
            Command::new("git")
                .current_dir(&scratch.folder)
                .args(identity)
                .args(arguments)
                .output()
                .unwrap()
                .status
                .success()
        );
    };
    let commit = |tag| [&["add", "src", "assets"][..], &["commit", "-m", tag], &["tag", tag]].into_iter().for_each(git);
    git(&["init"]);
    commit("plain");
    fs::create_dir(scratch.path("src/parts")).unwrap();
    let parts: String = (0..40).map(|n| format!("#[path = \"parts/p{n}.rs\"] mod p{n};\n")).collect();
    (0..40).for_each(|n| {
        fs::write(scratch.path(&format!("src/parts/p{n}.rs")), format!("pub const N: u32 = {n};")).unwrap()
    });
    edit(&scratch.path("src/lib.rs"), "const FAILS_AT_TICK", &format!("{parts}const FAILS_AT_TICK"));
    edit(&scratch.path("src/lib.rs"), "{ step: u32 = 0..=1000 }", "{ pace: u32 = 0..=1000 }");
    edit(&scratch.path("src/lib.rs"), "tuning.counter.step", "tuning.counter.pace * p39::N");
    edit(&scratch.path("src/lib.rs"), "tuning.counter.step", "tuning.counter.pace");
    fs::write(scratch.path("assets/tuning/counter.toml"), "pace = 2\n").unwrap();
    commit("many");
    git(&["checkout", "plain"]);

    let mut live = open(&scratch);
    for (tag, wanted) in [("many", 78), ("plain", 1), ("many", 78)] {
        git(&["checkout", tag]);
        until(&mut live, tag, |live| {
            stride(live) == wanted && live.build == BuildStatus::UpToDate && live.session.problems().is_empty()
        });
    }
    fs::write(scratch.path("src/parts/p39.rs"), "pub const N: u32 = 5;").unwrap();
    until(&mut live, "an edit in a folder that has gone and come back", |live| stride(live) == 10);
}

#[test]
fn any_way_of_saving_tuning_works_and_the_host_asks_for_its_restart() {
    let scratch = Scratch::counter("tuning").with_own_api();
    let (mut live, file) = (open(&scratch), scratch.path("assets/tuning/counter.toml"));
    (2..=30).for_each(|step| fs::write(&file, format!("step = {step}")).unwrap());
    until(&mut live, "the last of a burst", |live| stride(live) == 30 && live.session.problems().is_empty());

    fs::remove_dir_all(scratch.path("assets")).unwrap();
    until(&mut live, "the loss to be told", |live| live.session.problems().concat().contains("tuning/counter.toml"));
    assert_eq!(stride(&mut live), 30);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, "step = 31").unwrap();
    until(&mut live, "the file that was put back", |live| stride(live) == 31 && live.session.problems().is_empty());

    for part in [scratch.api("src/math.rs"), scratch.path("engine/host/sim/src/lib.rs")] {
        assert_eq!(live.needs_restart, None);
        fs::write(&part, "// edited").unwrap();
        until(&mut live, "the notice", |live| live.needs_restart.is_some());
        assert_eq!(live.needs_restart.take(), part.canonicalize().ok());
    }
}

/// The real game, linked in, with its assets watched.
pub fn live_game(folder: &tempfile::TempDir) -> Live {
    let assets = folder.path().join("assets");
    copy_game_assets(&assets);
    let project = Project {
        code: hotsplice_reload::Code::Prebuilt(folder.path().join("none")),
        assets,
        extra_assets: Default::default(),
    };
    let setup = Setup {
        folder: folder.path().join("session"),
        saves: folder.path().join("saves"),
        validators: &[],
        guard: Guard::default(),
    };
    let assets = Arc::new(Assets::new(project.read_assets().unwrap()));
    let start = [("room".to_owned(), "gym".to_owned())].into();
    Live::new(Session::start(setup, Library::linked(linked_game()), assets, 0, start, &[]).unwrap(), project).unwrap()
}

fn play(live: &mut Live, devices: &mut Devices, keys: &[&str], ticks: u32) {
    keys.iter().for_each(|key| devices.set(InputDevice::Injected, key, true));
    (0..ticks).for_each(|_| assert_eq!(live.advance(TICK, devices, None).len(), 1));
    devices.release(InputDevice::Injected);
}

fn set_jump_height(live: &mut Live, tiles: f64) {
    let (value, keys) = (hotsplice_api::tuning::Value::Number(tiles), ["jump_height_tiles".to_owned()]);
    hotsplice_reload::tuning_edit::write(&live.project.assets.join("tuning/player.toml"), &keys, &value, false)
        .unwrap();
    until(live, "the new height", |live| {
        *live.session.sim().environment().tuning.values["player"].field(&keys[0]) == value
    });
}

#[test]
fn the_trail_follows_the_tuning_and_keeps_the_old_one() {
    let (folder, mut devices) = (tempfile::tempdir().unwrap(), Devices::default());
    let mut live = live_game(&folder);
    play(&mut live, &mut devices, &[], 10);
    play(&mut live, &mut devices, &["ArrowLeft", "Space"], 50);
    let (end, landed) = (live.session.hash(), live.session.readouts().unwrap().trail.unwrap());
    live.paused = true;
    live.session.seek(5).unwrap();
    let moment = live.session.hash();
    let height = |points: &[hotsplice_api::Vec2]| {
        (points[0].y - points[..55].iter().map(|point| point.y).fold(f32::MAX, f32::min)) / 16.0
    };

    let first = live.trails(Duration::MAX).now.clone();
    assert_eq!((first.len(), first[55], live.trails(Duration::MAX).before.len()), (181, landed, 0));
    assert_near(height(&first), 4.3, 0.05);
    set_jump_height(&mut live, 6.0);
    assert_near(height(&live.trails(Duration::MAX).now), 6.0, 0.05);
    assert_eq!(live.trails(Duration::MAX).before, first);
    assert_eq!(live.session.hash(), moment, "tracing moves nothing");
    live.session.seek(60).unwrap();
    assert_eq!(live.session.hash(), end, "and the place that was left is still there");
}

#[test]
fn a_span_loops_its_input_through_edits() {
    let (folder, mut devices) = (tempfile::tempdir().unwrap(), Devices::default());
    let mut live = live_game(&folder);
    play(&mut live, &mut devices, &[], 10);
    play(&mut live, &mut devices, &["Space"], 50);
    play(&mut live, &mut devices, &["ArrowLeft"], 30);
    let end = live.session.hash();
    live.looping = Some(5..55);
    let mut lap = |live: &mut Live| -> Vec<_> {
        devices.set(InputDevice::Keyboard, "ArrowRight", true);
        let mut point = |_| {
            live.advance(TICK, &mut devices, None);
            live.session.readouts().unwrap().trail.unwrap()
        };
        (0..50).map(&mut point).collect()
    };
    let first = lap(&mut live);
    assert_eq!((lap(&mut live), live.session.tick()), (first.clone(), 55));
    assert!(first.iter().all(|point| point.x == first[0].x), "live input has no say in a loop");
    set_jump_height(&mut live, 2.0);
    let peak = |points: Vec<hotsplice_api::Vec2>| points.iter().map(|point| first[0].y - point.y).fold(0.0, f32::max);
    assert_near(peak(lap(&mut live)), 32.0, 1.0);
    live.session.seek(90).unwrap();
    assert_eq!(live.session.hash(), end);
}

#[test]
fn pause_step_and_speed_decide_the_ticks() {
    let (folder, mut devices) = (tempfile::tempdir().unwrap(), Devices::default());
    let mut live = live_game(&folder);
    live.speed = 0.25;
    assert_eq!((0..40).map(|_| live.advance(TICK, &mut devices, None).len()).sum::<usize>(), 10);
    live.paused = true;
    devices.set(InputDevice::Keyboard, "Space", true);
    devices.set(InputDevice::Keyboard, "Space", false);
    assert!(live.advance(TICK * 5, &mut devices, None).is_empty());
    live.step(&mut devices, None).unwrap();
    assert_eq!((live.session.tick(), live.blend()), (11, 1.0));
    assert_eq!(live.session.readouts().unwrap().values["player.grounded"], true, "a tap during the pause is forgotten");
}
