//! The files for the web: a page, the game's compressed code with its assets, and its sounds in parts.

use crate::target::WEB;
use crate::{Built, Files, Game, escaped, read};
use anyhow::{Context, Result, ensure};
use hotsplice_asset_files::{extension, list_folder};
use hotsplice_fonts::{Face, is_font};
use hotsplice_workspace::Workspace;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, sync::Arc};

const PAGE: &str = include_str!("../web/index.html");
const SCRIPTS: [(&str, &str); 2] =
    [("page.js", include_str!("../web/page.js")), ("saves.js", include_str!("../web/saves.js"))];
const UNPACKER: &str = include_str!("../web/unpack.rs");
const ZSTD_LEVEL: i32 = 19;

pub fn files(game: &Game, built: &Built, workspace: &Workspace) -> Result<Files> {
    let out_dir = built.out_dir.as_ref().context("the release has no build script to embed its assets")?;
    let (bound, mut bindgen) = (out_dir.join("bound"), Command::new(wasm_bindgen(built, workspace)?));
    bindgen
        .args(["--target=web", "--no-typescript", "--out-name=game", "--out-dir"])
        .arg(&bound)
        .arg(&built.executable);
    ensure!(bindgen.status().context("cannot run wasm-bindgen")?.success(), "wasm-bindgen failed");
    // The page unpacks it, since a static server may compress nothing.
    let (code, mut compressor) = (read(&bound.join("game_bg.wasm"))?, zstd::bulk::Compressor::new(ZSTD_LEVEL)?);
    compressor.include_checksum(true)?;
    let mut files = Files::from([
        ("game.bin".to_owned(), compressor.compress(&code)?),
        ("game.js".to_owned(), read(&bound.join("game.js"))?),
        ("unpack.wasm".to_owned(), unpacker(built, &bound, workspace)?),
    ]);
    for part in fs::read_dir(out_dir.join("parts")).context("the release's build script left no sounds")? {
        let part = part?;
        files.insert(part.file_name().to_string_lossy().into_owned(), read(&part.path())?);
    }
    files.extend(SCRIPTS.map(|(name, text)| (name.to_owned(), text.into())));
    files.extend(game.icon_of_size(64)?.map(|icon| ("icon.png".to_owned(), icon)));
    let fill = |(part, place): (&str, usize)| match (place % 2, part) {
        (1, "title") => escaped(game.title),
        (1, "about") => escaped(game.about()),
        (1, "bytes") => files["game.bin"].len().to_string(),
        (1, "unpacked") => code.len().to_string(),
        _ => part.to_owned(),
    };
    let page: String = PAGE.split("@@").zip(0..).map(fill).collect();
    files.insert("index.html".to_owned(), page.into());
    Ok(files)
}

/// Compiles `unpack.rs` in `folder`, against the zstd that the game has linked.
fn unpacker(built: &Built, folder: &Path, workspace: &Workspace) -> Result<Vec<u8>> {
    let zstd = built.zstd.as_ref().context("the game does not depend on zstd")?;
    let (source, module) = (folder.join("unpack.rs"), folder.join("unpack.wasm"));
    fs::write(&source, UNPACKER)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    // Rustup chooses the compiler by the folder, and it must be the one that compiled zstd.
    rustc.current_dir(&workspace.root).args(["--edition=2024", "--crate-type=cdylib", "--target", WEB]);
    rustc.args(["-Copt-level=s", "-Clto=fat", "-Cstrip=symbols"]).arg(&source).arg("-o").arg(&module);
    rustc.arg("--extern").arg(format!("zstd={}", zstd.display())).arg("-L").arg(zstd.with_file_name(""));
    ensure!(rustc.status().context("cannot run rustc")?.success(), "the page's unpacker does not build");
    read(&module)
}

/// Whether a font among the assets has a script whose lines break by a dictionary. `check` has refused broken fonts.
pub fn needs_dictionaries(assets: &Path) -> bool {
    let fonts = list_folder(assets).into_iter().filter(|(key, _)| is_font(&extension(key)));
    let mut faces = fonts.filter_map(|(key, path)| Face::parse(&key, Arc::new(fs::read(path).ok()?), 0).ok());
    faces.any(|face| face.needs_dictionary)
}

/// The tool must be of the very version that the game has linked. One that is not installed is built, once.
fn wasm_bindgen(built: &Built, workspace: &Workspace) -> Result<PathBuf> {
    let version = built.folders.keys().find_map(|id| id.rsplit_once("#wasm-bindgen@"));
    let (_, version) = version.context("the game does not depend on wasm-bindgen")?;
    let root = workspace.target.join(format!("wasm-bindgen-{version}"));
    let own = root.join("bin/wasm-bindgen").with_extension(env::consts::EXE_EXTENSION);
    let fits = |tool: &PathBuf| {
        let said = Command::new(tool).arg("--version").output().map(|ran| ran.stdout).unwrap_or_default();
        String::from_utf8_lossy(&said).split_whitespace().nth(1) == Some(version)
    };
    if let Some(tool) = [own.clone(), "wasm-bindgen".into()].into_iter().find(fits) {
        return Ok(tool);
    }
    let mut cargo = workspace.cargo();
    cargo.args(["install", "--force", "--bin=wasm-bindgen", "wasm-bindgen-cli", "--version", version]);
    cargo.args(["--config=profile.release.opt-level=1", "--config=profile.release.lto=false", "--root"]).arg(&root);
    let installed = cargo.stdout(Stdio::null()).status().context("cannot run cargo")?;
    ensure!(installed.success(), "cannot install wasm-bindgen-cli {version}; put that version on the PATH");
    Ok(own)
}
