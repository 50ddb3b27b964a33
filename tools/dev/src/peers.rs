//! The other windows of `--peers`. Each is a development host of its own, which follows the first window's folder.

use crate::arguments::{Options, WindowOptions};
use anyhow::Result;
use hotsplice_reload::PeerFolder;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io, thread, time::Duration};

const LOOK_AGAIN: Duration = Duration::from_millis(50);

/// The folder that the windows share, in the first one's session.
pub fn folder_in(session: &Path) -> PathBuf {
    session.join("peers")
}

/// Opens the windows once the first has built the game. They close when this process ends.
pub fn open(options: &Options, window: &WindowOptions, session: &Path) -> Result<()> {
    let (folder, assets) = (folder_in(session), options.project()?.assets);
    fs::create_dir_all(&folder)?;
    for player in 2..=window.peers.unwrap_or(1) {
        let (library, mut command) = (PeerFolder::library_in(&folder), Command::new(std::env::current_exe()?));
        command.arg("--follow").arg(&folder).arg("--plugin").arg(&library).arg("--assets").arg(&assets);
        command.arg("--save-dir").arg(options.save_folder()?.join(format!("player-{player}")));
        command.args(["--hang-secs", &options.hang_secs.to_string()]).stdin(Stdio::piped());
        command.args(window.online.timeout_secs.map(|secs| format!("--timeout-secs={secs}")));
        command.args(options.quality.map(|quality| format!("--quality={quality:?}").to_lowercase()));
        thread::spawn(move || {
            while !library.exists() {
                thread::sleep(LOOK_AGAIN);
            }
            // Waiting for a child closes its input, which is how it learns that this process has ended.
            let ended = command.spawn().and_then(|mut child| (child.stdin.take(), child.wait()).1);
            ended.err().into_iter().for_each(|error| log::error!("cannot open player {player}'s window: {error}"));
        });
    }
    Ok(())
}

/// In one of the other windows: ends this process when the first window's has ended.
pub fn end_with_first_window() {
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(0);
    });
}
