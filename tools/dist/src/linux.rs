//! The files for Linux: what a player's system must have, and how the game gets into its menu.

use crate::{Files, Game, REPORTS};
use anyhow::{Context, Result};
use object::Endianness;
use object::elf::{DT_NEEDED, FileHeader64};
use object::read::elf::{Dyn, FileHeader};

pub fn files(game: &Game, executable: Vec<u8>) -> Result<Files> {
    let command = game.command;
    let readme = format!("{}\n\n{}", game.readme, needs(&executable, command, game.icon.is_some())?);
    let mut files = Files::from([
        ("README.txt".to_owned(), readme.into()),
        (format!("{command}.desktop"), desktop_entry(command, game.title, game.about()).into()),
        (command.to_owned(), executable),
    ]);
    files.extend(game.icon.clone().map(|icon| (format!("{command}.png"), icon)));
    Ok(files)
}

/// The end of the player's README.
fn needs(executable: &[u8], command: &str, has_icon: bool) -> Result<String> {
    let (libraries, glibc) = linked(executable).context("cannot read what the executable links")?;
    let glibc = glibc.map(|version| format!(" with glibc {version} or later")).unwrap_or_default();
    let icon = format!("  install -D -m 644 {command}.png ~/.local/share/icons/hicolor/256x256/apps/{command}.png\n");
    Ok(format!(
        "\
What it needs

Linux on {arch}{glibc}, and these of the system's libraries:

  always       {libraries}
  to draw      libvulkan.so.1 and a Vulkan driver, or else libEGL.so.1 and OpenGL 3.3; Mesa's work without a GPU
  on X11       libX11.so.6 libX11-xcb.so.1 libxcb.so.1 libXcursor.so.1 libXi.so.6 libxkbcommon.so.0 libxkbcommon-x11.so.0
  on Wayland   libwayland-client.so.0 libxkbcommon.so.0

A desktop has them. On a bare Debian:

  apt install libasound2 libudev1 libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0

In the menu

Opened from this folder, {command}.desktop starts the game beside it. To put it in your desktop's menu, run this here:

  install -D {command} ~/.local/bin/{command}
  install -D {command}.desktop ~/.local/share/applications/{command}.desktop
{icon}
{REPORTS}",
        arch = std::env::consts::ARCH,
        libraries = libraries.join(" "),
        icon = if has_icon { &icon } else { "" },
    ))
}

/// The libraries that an executable is linked to, and the newest glibc that it asks for.
fn linked(executable: &[u8]) -> object::Result<(Vec<String>, Option<String>)> {
    let header = FileHeader64::<Endianness>::parse(executable)?;
    let order = header.endian()?;
    let sections = header.sections(order, executable)?;
    let (mut libraries, mut glibcs) = (Vec::new(), Vec::new());
    if let Some((entries, names)) = sections.dynamic(order, executable)? {
        let names = sections.strings(order, executable, names)?;
        for entry in entries.iter().filter(|entry| entry.tag32(order) == Some(DT_NEEDED)) {
            libraries.push(String::from_utf8_lossy(entry.string(order, names)?).into_owned());
        }
    }
    if let Some((mut files, names)) = sections.gnu_verneed(order, executable)? {
        let names = sections.strings(order, executable, names)?;
        while let Some((_, mut versions)) = files.next()? {
            while let Some(version) = versions.next()? {
                glibcs.extend(
                    String::from_utf8_lossy(version.name(order, names)?).strip_prefix("GLIBC_").map(String::from),
                );
            }
        }
    }
    let numbers = |version: &String| version.split('.').map(|part| part.parse().unwrap_or(0)).collect::<Vec<u32>>();
    Ok((libraries, glibcs.into_iter().max_by_key(numbers)))
}

/// An entry cannot name a relative path. So a shell looks beside the entry, whose place is `%k`, and then where the
/// README installs the game.
fn desktop_entry(command: &str, title: &str, about: &str) -> String {
    let script = format!("entry=${{1#file://}}; PATH=${{entry%/*}}:$HOME/.local/bin:$PATH; exec {command}");
    let script = script.replace('$', r"\\$").replace('%', "%%");
    let [title, about] = [title, about].map(|text| text.replace('\\', r"\\").replace('\n', " "));
    format!(
        "[Desktop Entry]\nType=Application\nName={title}\nComment={about}\nExec=sh -c \"{script}\" sh %k\n\
         Icon={command}\nStartupWMClass={command}\nTerminal=false\nCategories=Game;\n"
    )
}
