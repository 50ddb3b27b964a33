//! Embeds the assets, and stops the build if one may not ship.

use std::{env, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let assets = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../assets");
    println!("cargo::rerun-if-changed={}", assets.display());
    match hotsplice_manifest::embedding(&assets) {
        Ok(table) => fs::write(PathBuf::from(env::var("OUT_DIR")?).join("assets.rs"), table)?,
        Err(faults) => faults.iter().for_each(|fault| println!("cargo::error={fault}")),
    }
    Ok(())
}
