//! The real window under Xvfb, with real key presses.

use hotsplice_tests::*;
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Whether an error's red letters are in the lower left.
fn shows_an_error(desktop: &Desktop) -> bool {
    let is_red = |&(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
        x < 320 && y > 290 && pixel[0] > 220 && (110..140).contains(&pixel[1]) && pixel[1].abs_diff(pixel[2]) < 6
    };
    desktop.picture().enumerate_pixels().filter(is_red).count() > 30
}

/// Makes a copy of the game print its state in every tick, which is how the test sees into a window.
fn make_talkative(scratch: &Scratch) {
    let print = r#"let crate_x = self.room.things.find("first_crate").map_or(0.0, |at| at.x);
        let (at, speed) = (self.player.mover.position, self.player.mover.velocity.x);
        let line = format!("seen {{\"x\":{},\"y\":{},\"vx\":{speed},\"crate\":{crate_x:.1},\"score\":{},\"secs\":{}}}\n", at.x, at.y, self.progress.scrap, self.time.secs());
        eprint!("{line}");
        let mut events = Events::default();"#;
    edit(&scratch.path("assets/maps/transit/gym.tmx"), "type=\"crate\"", "name=\"first_crate\" type=\"crate\"");
    edit(&scratch.path("src/lib.rs"), "let mut events = Events::default();", print);
}

fn dev_host(game: &Path) -> Command {
    let mut command = Command::new(built("hotsplice-dev"));
    command.arg("--game").arg(game).args(["--start", "room=gym"]);
    command
}

#[test]
fn an_edit_shows_in_the_window_with_the_old_state() {
    let (scratch, desktop) = (Scratch::gameplay("window"), Desktop::new());
    make_talkative(&scratch);
    let host = desktop.open(&mut dev_host(&scratch.folder));
    let number = |seen: &Value, name: &str| seen[name].as_f64().unwrap_or(f64::NAN);
    let place = |seen: &Value| ["x", "y", "crate", "score"].map(|name| number(seen, name));
    let at_rest = || {
        let secs = number(&desktop.until("the hero to stop", |seen| number(seen, "vx") == 0.0), "secs");
        desktop.until("all to settle", |seen| number(seen, "secs") > secs + 1.0)
    };
    let start = desktop.until("a tick", |seen| !seen.is_null());

    desktop.xdotool("keydown Right");
    desktop.until("the crate to be pushed", |seen| number(seen, "crate") > number(&start, "crate") + 8.0);
    desktop.xdotool("keyup Right");
    let before = at_rest();
    assert_eq!(number(&before, "score"), 3.0);

    let movement = scratch.path("hero/src/movement.rs");
    edit(
        &movement,
        "intent.horizontal * tuning.run_speed, acceleration)",
        "intent.horizontal * HALF * tuning.run_speed, acceleration)",
    );
    wait_for("the error in the terminal", || desktop.log().contains("cannot find value `HALF`"));
    wait_for("the error in the window", || shows_an_error(&desktop));
    assert_eq!(place(&at_rest()), place(&before), "the old code plays on");

    edit(&movement, "HALF", "0.5");
    wait_for("the swap", || desktop.log().contains("reloaded at tick"));
    assert_eq!(place(&at_rest()), place(&before));
    wait_for("the error to go", || !shows_an_error(&desktop));
    desktop.xdotool("keydown Left");
    desktop
        .until("the new speed", |seen| number(seen, "vx") == -95.0 && number(seen, "x") < number(&before, "x") - 30.0);
    edit(&scratch.path("assets/tuning/player.toml"), "run_speed = 190.0", "run_speed = 40");
    desktop.until("the new tuning", |seen| number(seen, "vx") == -20.0);
    desktop.xdotool("keyup Left");
    let before = at_rest();

    // The window comes back from a crash, paused, and the next good build goes on from there.
    edit(
        &movement,
        "self.move_state.advance(secs, tuning)?;",
        "if tick.intent.jump.held { std::process::abort() }\nself.move_state.advance(secs, tuning)?;",
    );
    wait_for("the second swap", || desktop.log().matches("reloaded at tick").count() == 2);
    desktop.xdotool("keydown space");
    wait_for("the crash to be told", || desktop.log().contains("there was an abort"));
    desktop.xdotool("keyup space");
    wait_for("the crash in the window", || desktop.focus() && shows_an_error(&desktop));
    edit(&movement, "if tick.intent.jump.held { std::process::abort() }", "");
    let last = at_rest();
    assert_eq!(place(&last), place(&before));

    drop(host);
    let lock = fs::File::open(desktop.folder.path().join("session.lock")).unwrap();
    wait_for("the host to go", || !desktop.focus() && lock.try_lock().is_ok());
    drop(lock);
    let _host = desktop.open(&mut dev_host(&scratch.folder));
    wait_for("the offer", || desktop.log().contains("F5 resumes"));
    assert_ne!(place(&desktop.until("a tick", |seen| !seen.is_null())), place(&last));
    desktop.xdotool("key F5");
    wait_for("the session", || desktop.log().contains("resumed at tick"));
    desktop.xdotool("key F2");
    desktop.until("the old place", |seen| place(seen) == place(&last));
}

#[test]
fn a_game_that_does_not_compile_waits_in_a_window_and_then_shows_its_log() {
    let (scratch, desktop) = (crate::debugging::troubled("waiting"), Desktop::new());
    let source = scratch.path("src/lib.rs");
    edit(&source, "log::warn!(\"doubled {doubled}\")", "log::error!(\"doubled {tripled}\")");
    let mut host = desktop.open(&mut dev_host(&scratch.folder));
    let shows_red = || {
        let is_red = |it: &&image::Rgb<u8>| it[0] > 220 && (110..140).contains(&it[1]) && it[1].abs_diff(it[2]) < 6;
        desktop.picture().pixels().filter(is_red).count() > 30
    };
    wait_for("the error in the window", shows_red);
    assert_says(&desktop.log(), &["starts when you save a fix", "cannot find value `tripled`"]);
    edit(&source, "tripled", "halved");
    wait_for("the next error", || desktop.log().contains("cannot find value `halved`"));

    edit(&source, "halved", "doubled");
    wait_for("the game", || desktop.log().contains("error: tick 5: doubled 10"));
    assert!(!desktop.xdotool("search --name waiting") && host.0.try_wait().unwrap().is_none());
    wait_for("the log in the window", shows_red);
}

#[test]
fn the_shipped_game_plays_saves_and_survives_any_window_size() {
    let desktop = Desktop::new();
    let mut game = desktop
        .open(Command::new(built("hotsplice")).current_dir(desktop.folder.path()).env("WINIT_X11_SCALE_FACTOR", "1.5"));
    let window = "search --name Hotsplice";
    for change in ["windowsize 1 1", "windowunmap", "windowmap --sync", "windowsize 333 444", "windowsize 640 240"] {
        assert!(desktop.xdotool(&format!("{window} {change}")));
        std::thread::sleep(std::time::Duration::from_millis(150));
    }
    // The view keeps its proportions: 427×240, with black at the sides.
    wait_for("the picture to fit", || {
        let picture = desktop.picture();
        (0..240).all(|y| picture[(105, y)].0 == [0; 3] && picture[(534, y)].0 == [0; 3])
            && picture[(108, 120)].0 != [0; 3]
    });
    assert!(desktop.focus());
    // Through the title, a slot and the opening scene.
    wait_for("a new game's first save", || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        desktop.xdotool("key Return") && desktop.folder.path().join("slot1.save").exists()
    });
    assert!(game.0.try_wait().unwrap().is_none());
    assert!(!desktop.log().contains("warning") && !desktop.log().contains("ALSA lib"), "{}", desktop.log());
}

/// Without its fonts, egui draws a box for every letter and reports nothing.
#[test]
fn the_overlay_has_letters() {
    assert!(!egui::FontDefinitions::default().font_data.is_empty());
}
