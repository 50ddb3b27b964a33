//! The files for macOS: an application bundle.

use crate::{Files, Game, REPORTS, escaped};
use anyhow::Result;

pub fn files(game: &Game, executable: Vec<u8>) -> Result<Files> {
    let (bundle, version) = (format!("{}.app/Contents", game.title.replace(['/', ':'], " ")), &game.package.version);
    let version = format!("{}.{}.{}", version.major, version.minor, version.patch);
    let identifier = format!("game.hotsplice.{}", game.command.replace(|it: char| !it.is_ascii_alphanumeric(), "-"));
    let keys = [
        ("CFBundleExecutable", game.command),
        ("CFBundleName", game.title),
        ("CFBundleIdentifier", &identifier),
        ("CFBundleVersion", &version),
        ("CFBundleShortVersionString", &version),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleIconFile", "icon"),
        ("LSApplicationCategoryType", "public.app-category.games"),
    ];
    let keys = keys.map(|(key, value)| format!("  <key>{key}</key><string>{}</string>\n", escaped(value))).concat();
    let list = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{keys}  \
         <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n"
    );
    let readme = format!(
        "{}\n\nWhat it needs\n\nA Mac with Metal. The application is not notarised, so the first time, allow it under Privacy & \
         Security in System Settings.\nIts save folder is in ~/Library/Application Support.\n\n{REPORTS}",
        game.readme
    );
    let mut files = Files::from([
        ("README.txt".to_owned(), readme.into()),
        (format!("{bundle}/Info.plist"), list.into()),
        (format!("{bundle}/MacOS/{}", game.command), executable),
    ]);
    // An ICNS file is a chunk that holds chunks. `ic08` is a PNG file of 256×256.
    let chunk = |kind: &[u8; 4], body: Vec<u8>| [kind, &(body.len() as u32 + 8).to_be_bytes(), &body[..]].concat();
    let icon = game.icon_of_size(256)?.map(|picture| chunk(b"icns", chunk(b"ic08", picture)));
    files.extend(icon.map(|icon| (format!("{bundle}/Resources/icon.icns"), icon)));
    Ok(files)
}
