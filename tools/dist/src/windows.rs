//! The files for Windows: one executable with its icon and version, which opens no console.

use crate::{Files, Game, REPORTS};
use anyhow::{Context, Result, anyhow, bail};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};
use object::Object;

const GUI_SUBSYSTEM: u16 = 2;
const ICON_SIDES: [u32; 5] = [256, 64, 48, 32, 16];
/// How the names of compilers' runtimes begin. Windows does not come with them.
const RUNTIMES: [&str; 5] = ["vcruntime", "msvcp1", "libgcc", "libwinpthread", "libstdc++"];

pub fn files(game: &Game, executable: Vec<u8>) -> Result<Files> {
    let imports =
        object::File::parse(&*executable).and_then(|file| file.imports()).context("cannot read the executable")?;
    let mut libraries = imports.iter().map(|import| String::from_utf8_lossy(import.library()).to_lowercase());
    if let Some(runtime) = libraries.find(|library| RUNTIMES.iter().any(|start| library.starts_with(start))) {
        bail!("the executable needs {runtime}, which a player may not have; unset RUSTFLAGS, or link it statically");
    }
    let readme = format!(
        "{}\n\nWhat it needs\n\nWindows 10 or later, and a graphics driver for Direct3D 12, Vulkan or OpenGL 3.3. Its save folder \
         is in %APPDATA%.\n\n{REPORTS}",
        game.readme
    );
    Ok(Files::from([
        ("README.txt".to_owned(), readme.replace('\n', "\r\n").into()),
        (format!("{}.exe", game.command), with_resources(game, executable)?),
    ]))
}

fn with_resources(game: &Game, executable: Vec<u8>) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Debug| anyhow!("cannot give the executable its icon and version: {cause:?}");
    let mut image = Image::parse(executable).map_err(|cause| failed(&cause))?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    if let Some(icon) = icon_file(game)? {
        resources.set_main_icon(icon).map_err(|cause| failed(&cause))?;
    }
    resources.set_version_info(&version_info(game)).map_err(|cause| failed(&cause))?;
    image.set_resource_directory(resources).map_err(|cause| failed(&cause))?;
    image.set_subsystem(GUI_SUBSYSTEM);
    Ok(image.data().to_vec())
}

fn version_info(game: &Game) -> VersionInfo {
    let (version, text) = (&game.package.version, game.package.version.to_string());
    let [major, minor, patch] = [version.major, version.minor, version.patch].map(|part| part.min(0xffff) as u32);
    let number = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let strings = [
        ("ProductName", game.title),
        // Windows shows this as the program's name.
        ("FileDescription", game.title),
        ("Comments", game.about()),
        ("ProductVersion", &text),
        ("FileVersion", &text),
        ("OriginalFilename", &format!("{}.exe", game.command)),
    ];
    let strings = strings.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    // Both name US English in UTF-16.
    let (key, language) = ("040904B0".to_owned(), VersionU16 { major: 0x0409, minor: 0x04b0 });
    VersionInfo {
        info: FixedFileInfo { file_version: number, product_version: number, ..FixedFileInfo::default() },
        strings: vec![VersionStringTable { key, strings }],
        vars: vec![language],
    }
}

/// An ICO file: a header, sixteen bytes about each picture, and the pictures as PNG files.
fn icon_file(game: &Game) -> Result<Option<Vec<u8>>> {
    let (mut file, mut pictures) = (vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0], Vec::new());
    for side in ICON_SIDES {
        let Some(picture) = game.icon_of_size(side)? else { return Ok(None) };
        // A side of 256 is written as 0.
        file.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        let offset = 6 + 16 * ICON_SIDES.len() + pictures.len();
        file.extend([picture.len(), offset].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(picture);
    }
    Ok(Some([file, pictures].concat()))
}
