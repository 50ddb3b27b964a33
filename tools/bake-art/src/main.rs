//! Bakes the game's sprites, tilesets and backdrops from the sources in this crate.

mod areas;
mod canvas;
mod characters;
mod sheet;

use std::{
    cell::Cell,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: hotsplice-bake-art [FILTER] [--out DIR] [--sprites DIR]
  FILTER         bake only what has this text in its name
  --out DIR      write under DIR instead of the repository's assets folder
  --sprites DIR  read the palette, rigs and stills from DIR instead of tools/bake-art/sprites";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let mut out = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let mut sprites = Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites");
    let mut filter = String::new();
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--out" => out = PathBuf::from(arguments.next().context("--out needs a folder")?),
            "--sprites" => sprites = PathBuf::from(arguments.next().context("--sprites needs a folder")?),
            "-h" | "--help" => {
                println!("{USAGE}");
                return Ok(());
            }
            _ if argument.starts_with('-') || !filter.is_empty() => bail!("unexpected argument `{argument}`\n{USAGE}"),
            _ => filter = argument,
        }
    }
    let has_matched = Cell::new(false);
    let is_wanted = |name: &str| {
        has_matched.set(has_matched.get() || name.contains(&filter));
        name.contains(&filter)
    };
    characters::bake(&sprites, &out, &is_wanted)?;
    areas::bake(&out, &is_wanted)?;
    if !has_matched.get() {
        bail!("no sprite, tileset or backdrop has `{filter}` in its name");
    }
    Ok(())
}
