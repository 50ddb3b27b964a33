//! Edits of code, each beside a plain cargo build of the same edit in a checkout of the first release.

use super::running::{ROOM, Running};
use crate::{Samples, crowd, judge, note};
use anyhow::{Result, ensure};
use hotsplice_reload::{BuildSummary, Project};
use hotsplice_tests::{built, edit, root, target};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const BASELINE_COMMIT: &str = "ac57be6";
pub const ROUNDS: usize = 7;

/// An edit that can be made again and again: the file, the text to find, and what to put after that text.
/// `#` stands for the number of the round.
#[derive(Clone, Copy)]
pub struct Edit(pub &'static str, pub &'static str, pub &'static str);

/// It changes the library, which a constant that is folded away would not.
const TERM: &str = "std::hint::black_box(0.0) + ";
/// It also moves the lines below it.
const STATEMENT: &str = "\nstd::hint::black_box(#);";

pub const HERO_BODY: Edit = Edit("hero/src/movement.rs", "self.move_state.advance(", TERM);

impl Edit {
    pub fn make(self, folder: &Path, round: usize) {
        let Edit(file, anchor, more) = self;
        edit(&folder.join(file), anchor, &format!("{anchor}{}", more.replace('#', &round.to_string())));
    }
}

/// A folder in which cargo builds a package's library, with nothing else running.
pub struct PlainCargo {
    pub folder: PathBuf,
    pub package: String,
    pub target: PathBuf,
}

impl PlainCargo {
    fn of_first_release(package: &str) -> Result<PlainCargo> {
        let folder = target().join("peers/baseline");
        std::fs::create_dir_all(&folder)?;
        let mut git = Command::new("git");
        let mut archive = git.current_dir(root()).args(["archive", BASELINE_COMMIT]).stdout(Stdio::piped()).spawn()?;
        let mut tar = Command::new("tar");
        let unpacked =
            tar.current_dir(&folder).arg("-xm").stdin(archive.stdout.take().expect("it is piped")).status()?;
        ensure!(archive.wait()?.success() && unpacked.success(), "this clone lacks the commit {BASELINE_COMMIT}");
        Ok(PlainCargo { target: folder.join("target"), folder, package: package.to_owned() })
    }

    pub fn build(&self) -> Result<()> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        let ran = cargo.args(["rustc", "--lib", "--crate-type=cdylib", "--package", &self.package]).output()?;
        ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        Ok(())
    }
}

/// Makes an edit in turns here and in the baseline. The target is a share of the baseline's time, as a fraction.
pub fn compare(
    what: &str,
    (running, folder, ours): (&mut Running, &Path, Edit),
    (baseline, theirs): (&PlainCargo, Edit),
    target: Option<[u32; 2]>,
) -> Result<()> {
    let [mut saved, mut plain, mut compiling, mut linking, mut swapping] = [(); 5].map(|()| Samples::default());
    baseline.build()?;
    for round in 0..ROUNDS {
        running.time(&mut saved, |live| live.swapped, || ours.make(folder, round))?;
        swapping.0.push(running.live.swap_time.as_secs_f64() * 1e3);
        if let Some(BuildSummary::Patch { compile_secs, link_secs, .. }) = running.live.last_build {
            compiling.0.push(f64::from(compile_secs) * 1e3);
            linking.0.push(f64::from(link_secs) * 1e3);
        }
        theirs.make(&baseline.folder, round);
        plain.time(|| baseline.build())?;
    }
    let share = saved.median() / plain.median();
    match target {
        Some([part, whole]) => {
            let is_met = share <= f64::from(part) / f64::from(whole);
            judge(what, &saved.text(), &format!("{part}/{whole} of cargo's"), is_met);
        }
        None => note(what, &saved.text()),
    }
    note("  a plain cargo build", &format!("{}, so ours is {share:.2} of it", plain.text()));
    let [compiling_ms, linking_ms, swapping_ms] = [&compiling, &linking, &swapping].map(Samples::median);
    let patches = format!("{} patches: {compiling_ms:.0} ms to compile, {linking_ms:.0} to link", compiling.0.len());
    let way = if compiling.0.is_empty() { "by cargo" } else { &patches };
    note("  ours was built", &format!("{way}; {swapping_ms:.0} ms to swap"));
    Ok(())
}

pub fn in_this_game() -> Result<()> {
    let (game, baseline) = (crowd::game("bench")?, PlainCargo::of_first_release("hotsplice-gameplay")?);
    let mut running = Running::start(Project::find(&game.folder)?, &[("room", ROOM)])?;
    note(&format!("Saved → running, with {} lines of gameplay:", crowd::lines(&game.folder)), "");
    let (signals, approach) =
        ("pub fn advance(&mut self, secs: f32) {", "pub fn approach(from: f32, to: f32, step: f32) -> f32 {");
    let cases = [
        ("a body in the hero", HERO_BODY, Edit("gameplay/hero/src/movement.rs", "self.verb.advance(", TERM), [1, 3]),
        (
            "a body in `common`",
            Edit("common/src/progress.rs", signals, STATEMENT),
            Edit("gameplay/common/src/progress.rs", signals, STATEMENT),
            [1, 6],
        ),
        (
            "a body in the kit",
            Edit("kit/src/lib.rs", approach, STATEMENT),
            Edit("api/kit/src/lib.rs", approach, STATEMENT),
            [1, 6],
        ),
        (
            "a state field added",
            Edit("hero/src/timers.rs", "    pub jump_buffer: Timer,", "\n    new#: u32,"),
            Edit("gameplay/hero/src/lib.rs", "    jump_buffer: Timer,", "\n    new#: u32,"),
            [2, 3],
        ),
    ];
    cases.into_iter().try_for_each(|(what, ours, theirs, target)| {
        compare(what, (&mut running, &game.folder, ours), (&baseline, theirs), Some(target))
    })
}

pub fn in_a_new_game() -> Result<()> {
    let (home, baseline) = (tempfile::tempdir()?, PlainCargo::of_first_release("hotsplice-template")?);
    let folder = home.path().join("bench");
    ensure!(Command::new(built("hotsplice-dev")).arg("new").arg(&folder).output()?.status.success(), "`new` failed");
    let mut running = Running::start(Project::find(&folder)?, &[])?;
    let tick = "fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {";
    let (ours, theirs) = (Edit("src/lib.rs", tick, STATEMENT), Edit("template/src/lib.rs", tick, STATEMENT));
    compare("a body in a game from `new`", (&mut running, &folder, ours), (&baseline, theirs), Some([1, 2]))
}
