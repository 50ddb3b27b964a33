//! The same edit of a body, patched in turns by the host and by subsecond's `dx`.

use super::edits::{Edit, ROUNDS};
use super::running::{ROOM, Running};
use crate::{Samples, cargo, crowd, judge, note};
use anyhow::{Result, ensure};
use hotsplice_reload::Project;
use hotsplice_tests::{Scratch, edit, root, target};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const VERSION: &str = "0.7.10";
const EDITION: &str = "\npub fn edition() -> u32 {\n    0\n}\n";
const EDIT: Edit = Edit("hero/src/lib.rs", "pub fn edition() -> u32 {\n", "    1 +");
/// Its first build compiles all the dependencies.
const FIRST_BUILD: Duration = Duration::from_secs(900);
const PATIENCE: Duration = Duration::from_secs(40);

/// It ends `dx`, which ends the program that it serves.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = Command::new("kill").args(["-INT", &self.0.id().to_string()]).status();
        _ = self.0.wait();
    }
}

pub fn run() -> Result<()> {
    let folder = target().join("peers/dx");
    if !folder.join("bin/dx").exists() {
        let features = "--features=disable-telemetry,no-downloads";
        cargo(&[
            "install",
            "--locked",
            "dioxus-cli",
            "--version",
            VERSION,
            features,
            "--root",
            &folder.to_string_lossy(),
        ])?;
    }
    let (ours, theirs) = (with_edition("bench")?, with_edition("subsecond")?);
    edit(
        &ours.path("src/lib.rs"),
        "let mut events =",
        "std::hint::black_box(hotsplice_hero::edition());\nlet mut events =",
    );
    let mut running = Running::start(Project::find(&ours.folder)?, &[("room", ROOM)])?;
    let home = tempfile::tempdir()?;
    let (copy, edition, log) = (home.path().join("game"), home.path().join("edition"), home.path().join("log"));
    let mut server = serve(&folder.join("bin/dx"), &theirs, &copy, &edition, &log)?;
    let mut wait_for = |wanted: usize| {
        let began = Instant::now();
        while fs::read_to_string(&edition).ok() != Some(wanted.to_string()) {
            let is_alive =
                server.0.try_wait()?.is_none() && began.elapsed() < if wanted == 0 { FIRST_BUILD } else { PATIENCE };
            ensure!(is_alive, "dx never ran edition {wanted}:\n{}", fs::read_to_string(&log)?);
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    };
    wait_for(0)?;
    let (mut host, mut peer) = (Samples::default(), Samples::default());
    for round in 0..ROUNDS {
        std::thread::sleep(Duration::from_secs(2));
        running.time(&mut host, |live| live.swapped, || EDIT.make(&ours.folder, round))?;
        peer.time(|| {
            EDIT.make(&copy, round);
            wait_for(round + 1)
        })?;
    }
    judge("a body in the hero, saved → running", &host.text(), "ahead of subsecond", host.median() < peer.median());
    note(&format!("  subsecond {VERSION}, which carries no state"), &peer.text());
    Ok(())
}

fn with_edition(name: &str) -> Result<Scratch> {
    let game = crowd::game(name)?;
    fs::write(game.path(EDIT.0), fs::read_to_string(game.path(EDIT.0))? + EDITION)?;
    Ok(game)
}

/// Serves a copy of the game in `folder`, a path without spaces, with an executable as one more member.
fn serve(dx: &Path, game: &Scratch, folder: &Path, edition: &Path, log: &Path) -> Result<Server> {
    hotsplice_tests::copy_folder(&game.folder, folder);
    hotsplice_tests::copy_folder(&root().join("tools/bench/peers/subsecond"), &folder.join("peer"));
    edit(&folder.join("Cargo.toml"), "[workspace]", "[workspace]\nmembers = ['peer']");
    // Subsecond does nothing without debug assertions, which the game's profile turns off in dependencies.
    let assertions = "subsecond.debug-assertions = true\ndioxus-devtools.debug-assertions = true";
    edit(&folder.join("Cargo.toml"), "[profile.dev.package]", &format!("[profile.dev.package]\n{assertions}"));
    let manifest = format!(
        "[package]\nname = 'peer'\nversion = '0.1.0'\nedition = '2024'\n[dependencies]\n\
         game = {{ path = '..', package = 'scratch-subsecond', default-features = false }}\n\
         hotsplice-api.workspace = true\nhotsplice-hero.workspace = true\ndioxus-devtools = '={VERSION}'\n"
    );
    fs::write(folder.join("peer/Cargo.toml"), manifest)?;
    fs::remove_dir_all(folder.join(".cargo"))?;
    let (mut command, log) = (Command::new(dx), File::create(log)?);
    command.current_dir(folder).env("CARGO_TARGET_DIR", target().join("peers/subsecond")).env("EDITION_FILE", edition);
    command.args(["serve", "--hot-patch", "--interactive=false", "--package=peer", "--addr=127.0.0.1"]);
    Ok(Server(command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()?))
}
