//! An edit in a large game of one crate: this game, with each of its crates made into a module.

use super::edits::{Edit, HERO_BODY, PlainCargo, compare};
use super::running::{ROOM, Running};
use crate::crowd;
use anyhow::Result;
use hotsplice_reload::Project;
use hotsplice_tests::{Scratch, root, target};
use std::fs;

const PARTS: [&str; 11] =
    ["atlas", "bosses", "check", "common", "effects", "enemies", "hero", "room", "screens", "things", "widgets"];

pub fn run() -> Result<()> {
    let [game, twin] = [merged("one")?, merged("one-plain")?];
    let baseline =
        PlainCargo { folder: twin.folder.clone(), package: "scratch-one-plain".to_owned(), target: target() };
    let mut running = Running::start(Project::find(&game.folder)?, &[("room", ROOM)])?;
    let what = format!("a body in one crate of {} lines", crowd::lines(&game.path("src")));
    let edit = Edit("src/part_hero/movement.rs", HERO_BODY.1, HERO_BODY.2);
    compare(&what, (&mut running, &game.folder, edit), (&baseline, edit), None)
}

fn merged(name: &str) -> Result<Scratch> {
    let game = Scratch::of(name, "gameplay/src", "assets");
    let features = "[features]\ndefault = ['hotsplice-api/dylib']\n[dependencies]\nlibm = '0.2'";
    hotsplice_tests::edit(&game.path("Cargo.toml"), "[dependencies]", features);
    let as_modules = |text: String| {
        PARTS
            .iter()
            .fold(text, |text, part| text.replace(&format!("hotsplice_{part}::"), &format!("crate::part_{part}::")))
    };
    for file in fs::read_dir(game.path("src"))? {
        let path = file?.path();
        let modules = PARTS.map(|part| format!("pub mod part_{part};\n")).concat();
        let more = if path.ends_with("lib.rs") { modules.as_str() } else { "" };
        fs::write(&path, as_modules(fs::read_to_string(&path)?) + more)?;
    }
    for part in PARTS {
        let sources = root().join("gameplay").join(part).join("src");
        for entry in walkdir::WalkDir::new(&sources).into_iter().flatten().filter(|it| it.file_type().is_file()) {
            let inside = entry.path().strip_prefix(&sources)?.to_string_lossy().replace("lib.rs", "mod.rs");
            let (place, text) = (game.path(&format!("src/part_{part}/{inside}")), fs::read_to_string(entry.path())?);
            place.parent().map(fs::create_dir_all).transpose()?;
            fs::write(place, as_modules(text.replace("crate::", &format!("crate::part_{part}::"))))?;
        }
    }
    Ok(game)
}
