//! Bakes the game's sprites, tilesets and backdrops from the sources in this crate.

mod canvas;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: hotsplice-bake-art [FILTER] [--out DIR]
  FILTER     bake only what has this text in its name
  --out DIR  write under DIR instead of the repository's assets folder";

fn main() -> Result<()> {
    let mut out = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let mut filter = String::new();
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--out" => out = PathBuf::from(arguments.next().context("--out needs a folder")?),
            "-h" | "--help" => {
                println!("{USAGE}");
                return Ok(());
            }
            _ if argument.starts_with('-') || !filter.is_empty() => bail!("unexpected argument `{argument}`\n{USAGE}"),
            _ => filter = argument,
        }
    }
    if Path::new(&out).is_file() {
        bail!("{}: --out needs a folder, and this is a file", out.display());
    }
    Ok(())
}
