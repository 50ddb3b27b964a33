//! `dist` by itself, so that `tools/run dist` need not first build the development host.

use clap::Parser;
use hotsplice_dist::Dist;
use std::{path::PathBuf, process::ExitCode};

/// Builds the release archive; the last line is its path.
#[derive(Parser)]
#[command(version, bin_name = "tools/run dist")]
struct Arguments {
    /// Another game's folder
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    #[command(flatten)]
    dist: Dist,
}

fn main() -> ExitCode {
    let Arguments { game, dist } = Arguments::parse();
    let built = dist.run(&game.or_else(hotsplice_workspace::checkout).unwrap_or_else(|| ".".into()));
    built.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
