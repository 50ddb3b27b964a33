//! `playthrough --online`: the two bots' run is played again by two processes, each of which gives one bot's input.
//!
//! The bots cannot play over the network directly, because they take back their moves.

use crate::loaded::Loaded;
use anyhow::{Context, Result, ensure};
use hotsplice_net::{Invitation, Online, Script};
use hotsplice_options::Options;
use hotsplice_runner::{Playback, replay::Replay};
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::{Command, Stdio};

/// Either process may wait long for the other on a busy machine.
const TIMEOUT_SECS: u64 = 300;

fn script(loaded: &Loaded, replay: Replay, options: hotsplice_net::Options) -> Result<Script> {
    let own = Playback::new(replay.clone(), &loaded.open()?, loaded.assets.clone())?.sim;
    let options = hotsplice_net::Options { timeout_secs: Some(TIMEOUT_SECS), ..options };
    let online = Online::new(options, Some(loaded.library.digest), None, &own);
    Script::new(replay, own, online)
}

pub fn play_as_host(loaded: &Loaded, options: &Options, replay: Replay, lag_ms: u32, loss_percent: u32) -> Result<()> {
    let (file, mut command) = (loaded.folder.path().join("online.replay"), Command::new(std::env::current_exe()?));
    replay.write(&file)?;
    command.arg("--plugin").arg(loaded.library.path()).arg("--assets").arg(options.project()?.assets);
    command.arg("guest").arg(file).stdout(Stdio::piped());
    let (bind, mut guest) = (Some((Ipv4Addr::LOCALHOST, 0).into()), None);
    let options = hotsplice_net::Options { host: true, bind, lag_ms, loss_percent, ..Default::default() };
    let outcome = script(loaded, replay, options)?.run(|invitation| {
        guest = Some(command.arg(invitation).spawn()?);
        Ok(())
    });
    let guest = guest.map(std::process::Child::wait_with_output).transpose()?;
    let (outcome, guest) = (outcome?.to_string(), guest.context("the guest did not start")?);
    let theirs = String::from_utf8_lossy(&guest.stdout);
    outcome.lines().for_each(|line| println!("host:  {line}"));
    theirs.lines().for_each(|line| println!("guest: {line}"));
    ensure!(guest.status.success() && theirs.lines().last() == outcome.lines().last(), "the guest ends elsewhere");
    Ok(())
}

pub fn play_as_guest(options: &Options, replay: &Path, invitation: &Invitation) -> Result<()> {
    let joins = hotsplice_net::Options { join: Some(invitation.clone()), ..Default::default() };
    println!("{}", script(&Loaded::new(options)?, Replay::read(replay)?, joins)?.run(|_| Ok(()))?);
    Ok(())
}
