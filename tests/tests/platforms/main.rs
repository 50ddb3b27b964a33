//! The slow tests on other platforms: a browser, Wine, Wayland, OpenGL, PulseAudio and a relay. `tools/platforms` runs them.
//!
//! They leave their screenshots in `target/platforms/`.

mod browser;
mod desktops;
mod relay;
mod web;
mod windows;

use hotsplice_tests::*;
use image::RgbImage;
use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let ran = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, errors] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(ran.status.success(), "{command:?}: {out}{errors}");
    out
}

fn host() -> Command {
    let mut host = Command::new(built("hotsplice-dev"));
    host.current_dir(root()).env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    host
}

fn kept(name: &str) -> PathBuf {
    fs::create_dir_all(target().join("platforms")).unwrap();
    target().join("platforms").join(name)
}

/// Ships a game for a target, and gives a folder with the archive's contents.
fn unpacked(game: &Path, target: &str) -> tempfile::TempDir {
    let said = succeeds(host().args(["dist", "--target", target, "--game"]).arg(game));
    let folder = tempfile::tempdir().unwrap();
    succeeds(Command::new("unzip").arg(said.lines().last().unwrap()).arg("-d").arg(folder.path()));
    folder
}

/// A game from `new`, which panics when the left arrow is pressed. `check` misses that, since its seeds are small.
fn fragile_game() -> PathBuf {
    let game = kept("fragile");
    _ = fs::remove_dir_all(&game);
    succeeds(host().arg("new").arg(&game));
    let steer = "        self.player.steer(";
    edit(
        &game.join("src/lib.rs"),
        steer,
        &format!("assert!(cx.seed() < 1000 || !cx.input().held(\"left\"), \"<b>it broke</b>\");\n{steer}"),
    );
    game
}

/// The bot's run to 100%, and the `tick N hash H` that it ends on here.
fn whole_playthrough() -> (PathBuf, String) {
    let replay = target().join("playthrough/full.replay");
    let said = succeeds(Command::new(built("hotsplice")).arg("--headless").arg("--replay").arg(&replay));
    let ticks: u64 = said.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(ticks > 100_000, "{said}");
    (replay, said.trim().to_owned())
}

/// The replay of a minute in which two players fight online, and the `tick N hash H` that it ends on.
fn short_online_game() -> (PathBuf, String) {
    let peer = |start: &[_]| Peer::new(&linked_game(), shipped_assets(), start);
    let mut table = Table::new(peer(&[("room", "arena"), ("unlock", "all")]));
    table.add(peer(&[]));
    let actions = ["right", "jump", "right", "attack", "tether", "left", "shoot"];
    for turn in 0..180 {
        table.peers[turn % 2].hold(&[actions[turn % actions.len()]]);
        table.run(20);
    }
    let path = kept("online.replay");
    table.peers[0].online.replay().unwrap().write(&path).unwrap();
    let said = succeeds(Command::new(built("hotsplice")).arg("--headless").arg("--replay").arg(&path));
    (path, said.trim().to_owned())
}

/// Starts a game that hosts, and gives it with the invitation that it prints first.
fn invited_by(host: &mut Command) -> (Running, String) {
    let mut host = Running(host.stdout(Stdio::piped()).spawn().unwrap());
    let (out, mut line, mut byte) = (host.0.stdout.as_mut().unwrap(), String::new(), [0]);
    while out.read_exact(&mut byte).map(|()| byte != *b"\n").expect("the host prints an invitation") {
        line.push(byte[0].into());
    }
    (host, line)
}

fn rest_of_output(mut program: Running) -> String {
    let said = std::io::read_to_string(program.0.stdout.take().unwrap()).unwrap();
    assert!(program.0.wait().unwrap().success(), "{said}");
    said
}

/// Whether a picture is a scene of a game, and not a blank or a page of text.
fn is_scene(picture: &RgbImage) -> bool {
    let is_colored = |pixel: &&image::Rgb<u8>| pixel.0.iter().max().unwrap() - pixel.0.iter().min().unwrap() > 16;
    let colored: Vec<_> = picture.pixels().filter(is_colored).map(|pixel| pixel.0).collect();
    colored.len() > picture.pixels().len() / 5 && BTreeSet::from_iter(colored).len() > 200
}

/// The mean difference of two pictures' channels, from 0 to 255.
fn difference(one: &RgbImage, other: &RgbImage) -> f64 {
    let sum: u64 = one.iter().zip(other.iter()).map(|(a, b)| u64::from(a.abs_diff(*b))).sum();
    sum as f64 / one.len() as f64
}

fn pause(millis: u64) {
    std::thread::sleep(std::time::Duration::from_millis(millis));
}
