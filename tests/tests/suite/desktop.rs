//! What the window tells a game of a real X11 display, and how it survives one. The game is `src/bin/probe.rs`.

use hotsplice_tests::*;
use serde_json::json;
use std::{fs, process::Command};

fn probe() -> Command {
    Command::new(env!("CARGO_BIN_EXE_probe"))
}

#[test]
fn focus_loss_releases_keys() {
    let (desktop, elsewhere) = (Desktop::new(), tempfile::tempdir().unwrap());
    let _game = desktop.open(&mut probe());
    let _other = desktop.start(probe().arg("--surface").arg(elsewhere.path()).stderr(std::process::Stdio::null()));
    desktop.xdotool("keydown Right");
    desktop.until("the key", |seen| seen["held"] == json!(["right"]) && seen["focus_losses"] == 0);
    // The key comes up in another window.
    wait_for("the other window", || desktop.xdotool("search --onlyvisible --name second windowfocus --sync"));
    desktop.until("the release", |seen| seen["held"] == json!([]) && seen["focus_losses"] == 1);
    desktop.xdotool("keyup Right mousemove 790 440");
    assert!(desktop.xdotool("search --name Probe windowfocus --sync keydown Left"));
    desktop.until("the next key", |seen| seen["held"] == json!(["left"]) && seen["focus_losses"] == 1);
    assert_says(&desktop.run("xdotool getmouselocation").unwrap(), &["x:790 y:440"]);
}

#[test]
fn focus_loss_releases_keys_for_a_game_that_is_not_told_of_it() {
    let (desktop, elsewhere) = (Desktop::new(), tempfile::tempdir().unwrap());
    let _game = desktop.open(probe().arg("--untold"));
    let _other = desktop.start(probe().arg("--surface").arg(elsewhere.path()).stderr(std::process::Stdio::null()));
    desktop.xdotool("keydown Right");
    desktop.until("the key", |seen| seen["held"] == json!(["right"]));
    wait_for("the other window", || desktop.xdotool("search --onlyvisible --name second windowfocus --sync"));
    assert_eq!(desktop.until("the release", |seen| seen["held"] == json!([]))["focus_losses"], 0);
}

#[test]
fn azerty_moves_by_the_same_keys_and_shows_its_own_letters() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap fr").unwrap();
    let _game = desktop.open(&mut probe());
    desktop.until("the letters, before any key is pressed", |seen| seen["labels"] == "ZQSDM1");
    // X11's codes of the keys where a US keyboard has W and A.
    desktop.xdotool("keydown 25 keydown 38");
    let seen = desktop.until("the keys", |seen| seen["held"] == json!(["left", "up"]));
    assert_eq!(seen["labels"], "ZQSDM1");
}

#[test]
fn the_pointer_is_in_the_view_and_the_window_keeps_its_settings() {
    let desktop = Desktop::new();
    let _game = desktop.open(&mut probe());
    // The view is 160×90 at twice its size, with 40 px of black at each side.
    assert!(desktop.xdotool("search --name Probe windowsize --sync 400 180"));
    desktop.xdotool("mousemove 140 61 click 1 click 5");
    desktop.until("the click", |seen| seen["click"] == json!([50.0, 30.0]) && seen["wheel"].as_i64() < Some(0));
    desktop.xdotool("key F11 key v");
    let settings = || fs::read_to_string(desktop.folder.path().join("settings.toml")).unwrap_or_default();
    wait_for("the settings", || settings().contains("fullscreen = true\nvsync = false"));
    // The window has followed the game's change, so F11 now fills the screen again.
    desktop.xdotool("key f");
    wait_for("the game's change", || settings().contains("fullscreen = false"));
    desktop.xdotool("key F11");
    wait_for("the key's change", || settings().contains("fullscreen = true"));
}

#[test]
fn an_outdated_or_lost_surface_is_made_again() {
    let desktop = Desktop::new();
    let _screen = desktop.open(probe().arg("--surface"));
    let is_drawn = |x| desktop.picture()[(x, 20)].0 == [0, 255, 0];
    assert!(is_drawn(20) && !is_drawn(420));
    for size in ["100 50", "300 200", "160 90"] {
        assert!(desktop.xdotool(&format!("search --name first windowsize --sync {size}")));
        wait_for("the picture in the resized window", || is_drawn(20));
    }
    assert!(desktop.xdotool("search --name first windowclose"));
    wait_for("the picture on a new surface", || {
        assert!(!desktop.log().contains("Err") && !desktop.log().contains("panicked"), "{}", desktop.log());
        is_drawn(420)
    });
}

#[test]
fn a_window_that_is_destroyed_ends_the_game_in_good_order() {
    let desktop = Desktop::new();
    let mut game = desktop.open(&mut probe());
    assert!(desktop.xdotool("search --name Probe windowclose"));
    assert!(game.0.wait().unwrap().success(), "{}", desktop.log());

    // A busy machine can leave the window destroyed just before any call. The probe makes sure of it.
    let run = |call: &str| {
        let mut probe = probe();
        probe.args(["--destroyed-before", call]).arg(desktop.folder.path());
        crate::shipping::run(probe.env("DISPLAY", &desktop.display).env_remove("WAYLAND_DISPLAY"))
    };
    for call in ["present", "inner_size", "outer_position", "set_fullscreen"] {
        let (succeeded, said) = run(call);
        assert!(succeeded && said.contains("closed; destroyed: true") && !said.contains("panicked"), "{call}: {said}");
    }
    let (succeeded, said) = run("own_panic");
    assert!(!succeeded && said.contains("the host broke"), "a panic with the window still there is a bug: {said}");
}

#[test]
fn shortcuts_do_not_act_in_a_game_unless_it_binds_their_modifier() {
    let desktop = Desktop::new();
    let _game = desktop.open(&mut probe());
    let settings = || fs::read_to_string(desktop.folder.path().join("settings.toml")).unwrap_or_default();
    desktop.xdotool("key alt+Return");
    wait_for("the full screen", || settings().contains("fullscreen = true"));
    desktop.xdotool("key alt+KP_Enter");
    wait_for("the window", || settings().contains("fullscreen = false"));
    desktop.xdotool("keydown Left keydown alt key Tab key F4 key space keyup Left keyup alt key super+space super+d");
    desktop.xdotool("keydown Down");
    let seen = desktop.until("the last key, with the first let go under Alt", |seen| seen["held"] == json!(["down"]));
    assert_eq!(seen["confirms"], 0);
    let controls = seen["controls"].as_array().unwrap();
    assert!(controls.iter().all(|it| ["AltLeft", "ArrowLeft", "ArrowDown"].contains(&it.as_str().unwrap())), "{seen}");

    // The probe now binds the left Alt to `up`.
    desktop.xdotool("keyup Down key b");
    wait_for("the binding", || settings().contains("AltLeft"));
    desktop.xdotool("keydown Right");
    desktop.until("a tick with the binding", |seen| seen["held"] == json!(["right"]));
    desktop.xdotool("keyup Right keydown alt keydown Left key Return");
    desktop.until("the keys under Alt", |seen| seen["held"] == json!(["left", "up"]) && seen["confirms"] == 1);
    assert_says(&settings(), &["fullscreen = false"]);
}

#[test]
fn the_keypad_acts_as_the_keys_that_it_repeats() {
    let desktop = Desktop::new();
    let _game = desktop.open(&mut probe());
    // X11's code of the keypad's 4, which is also its left arrow.
    desktop.xdotool("key KP_Enter keydown 83");
    desktop.until("Enter and the arrow", |seen| seen["confirms"] == 1 && seen["held"] == json!(["left"]));
    desktop.xdotool("keyup 83 key Num_Lock keydown 83 keydown Down");
    desktop.until("a digit, which is no arrow", |seen| seen["held"] == json!(["down"]));
}

#[test]
fn a_window_goes_on_after_its_device_is_lost() {
    let desktop = Desktop::new();
    let _game = desktop.open(probe().args(["--lose-device"]));
    desktop.xdotool("keydown Right");
    desktop.until("the key", |seen| seen["held"] == json!(["right"]));
    // Only a new surface can fill the larger window.
    assert!(desktop.xdotool("search --name Probe windowsize --sync 800 450"));
    wait_for("the picture", || desktop.picture()[(639, 359)].0 == [0, 255, 0] && desktop.log().contains("frame 30"));
    assert_eq!(desktop.log().matches("drawing with").count(), 2, "{}", desktop.log());
    assert!(!desktop.log().contains("GPU"), "{}", desktop.log());
}

#[test]
fn the_first_window_suits_the_screen() {
    let screens = [(1280, 800), (1366, 768), (1920, 1080), (2560, 1440), (800, 450), (600, 400)];
    let view = hotsplice_api::vec2(640.0, 360.0);
    let widths = screens.map(|(x, y)| hotsplice_app::first_size(view, hotsplice_api::vec2(x as f32, y as f32)).x);
    assert_eq!(widths, [1088.0, 1161.0, 1280.0, 1920.0, 640.0, 510.0]);
}
