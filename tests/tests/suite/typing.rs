//! Typing, pasting, the cursor and a view that follows the window, on a real X11 display. The game is `src/bin/typist.rs`.

use hotsplice_tests::*;
use serde_json::json;
use std::process::Command;
use x11rb::protocol::xfixes::ConnectionExt;

fn open(desktop: &Desktop) -> Running {
    desktop.open(Command::new(env!("CARGO_BIN_EXE_typist")).env("LC_ALL", "C.UTF-8").env_remove("XMODIFIERS"))
}

#[test]
fn a_text_field_takes_keys_accents_and_the_clipboard_and_only_while_it_is_open() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap us -variant intl").unwrap();
    let copied = desktop.folder.path().join("copied");
    std::fs::write(&copied, "Żółć\r\n日本語").unwrap();
    let _owner = desktop.start(
        Command::new("xclip")
            .args(["-selection", "clipboard", "-quiet"])
            .arg(copied)
            .stderr(std::process::Stdio::null()),
    );
    wait_for("the clipboard", || desktop.run("xclip -selection clipboard -out").is_some());
    let _game = open(&desktop);
    desktop.xdotool("key w");
    desktop.until("a key of play", |seen| seen["controls"] == json!(["KeyW"]));
    desktop.xdotool("key Tab");
    desktop.until("the field", |seen| seen["is_open"] == true);
    // Turning the input method on takes the window a moment, and a key that is pressed meanwhile may be lost.
    wait_for("the first letter", || desktop.xdotool("key x sleep 0.2") && desktop.seen()["field"] != "");
    desktop.xdotool("key W space q ctrl+a BackSpace dead_acute e ctrl+v");
    let is_typed = |seen: &serde_json::Value| seen["field"].as_str().is_some_and(|it| it.ends_with("日本語"));
    let seen = desktop.until("the text", is_typed);
    assert_eq!(seen["field"].as_str().unwrap().trim_start_matches('x'), "W éŻółć日本語");
    assert!(
        seen["controls"].as_array().unwrap()[2..].iter().all(|it| it == "ShiftLeft" || it == "ControlLeft"),
        "{seen}"
    );
    desktop.xdotool("key Tab");
    desktop.until("the field to close", |seen| seen["is_open"] == false);
    wait_for("a key of play", || desktop.xdotool("key a sleep 0.2") && desktop.seen().to_string().contains("KeyA"));
    assert_eq!(desktop.seen()["field"], seen["field"]);
}

#[test]
fn the_view_follows_the_window_and_the_cursor_is_replaced_hidden_and_confined() {
    let desktop = Desktop::new();
    let _game = open(&desktop);
    assert!(desktop.xdotool("search --name Typist windowsize --sync 320 300"));
    desktop.until("the view", |seen| seen["view"] == json!([160.0, 150.0]));
    wait_for("a picture with no bars", || {
        [(1, 1), (318, 298)].iter().all(|&at| desktop.picture()[at].0 == [0, 255, 0])
    });

    let (display, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    display.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    let cursor = || display.xfixes_get_cursor_image().unwrap().reply().unwrap();
    desktop.xdotool("mousemove 100 100 key 1");
    wait_for("the game's cursor", || cursor().cursor_image == [0xffff0000; 12 * 8]);
    assert_eq!((cursor().xhot, cursor().yhot), (6, 4));
    desktop.xdotool("key 2");
    wait_for("no cursor", || cursor().cursor_image.iter().all(|pixel| pixel >> 24 == 0));
    let escapes =
        || desktop.xdotool("mousemove 700 400") && desktop.run("xdotool getmouselocation").unwrap().contains("x:700");
    desktop.xdotool("key 3");
    wait_for("the cursor to be confined", || !escapes());
    desktop.xdotool("key 4");
    wait_for("the cursor to be free", escapes);
}
