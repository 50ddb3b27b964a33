//! This game's own tool. `hotsplice-dev` hands `playthrough`, `playtest` and the pictures of `check` over to it.

mod difficulty_chart;
mod loaded;
mod online;
mod playtest;
mod playthrough;
mod reach_table;
mod world_picture;

use anyhow::Result;
use clap::{Parser, Subcommand};
use hotsplice_assets::Assets;
use hotsplice_options::Options;
use std::{path::PathBuf, process::ExitCode, sync::Arc};

/// The bot that plays this game, and the other commands that only this game has.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Let the bot play from the title to the credits, or play some legs of the routes alone
    Playthrough(playthrough::Playthrough),
    /// Let a player with human limits try the fights and jumps; exit with 1 at a wall
    Playtest(playtest::Playtest),
    /// Measure how far and high the hero's moves go with the present tuning, and print the table
    Reach {
        /// Also put the table into this page, such as docs/game/movement.md, in place of the old one
        #[arg(long, value_name = "PAGE")]
        write: Option<PathBuf>,
    },
    /// Be the guest of `playthrough --online`
    #[command(hide = true)]
    Guest { replay: PathBuf, invitation: hotsplice_net::Invitation },
    /// Draw the rooms of the world file
    DrawWorld {
        /// The rooms where they lie, with their names, exits, gates and finds
        #[arg(long, value_name = "PNG", required_unless_present = "sheet")]
        picture: Option<PathBuf>,
        /// The rooms side by side
        #[arg(long, value_name = "PNG")]
        sheet: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    hotsplice_report::logger::init();
    run(&Arguments::parse()).unwrap_or_else(|error| {
        log::error!("{error:#}");
        ExitCode::FAILURE
    })
}

fn run(Arguments { command, options }: &Arguments) -> Result<ExitCode> {
    match command {
        Command::Playthrough(asked) => playthrough::run(options, asked),
        Command::Playtest(asked) => playtest::run(options, asked),
        Command::Guest { replay, invitation } => {
            online::play_as_guest(options, replay, invitation).map(|()| ExitCode::SUCCESS)
        }
        Command::Reach { write } => reach_table::run(options, write.as_deref()).map(|()| ExitCode::SUCCESS),
        Command::DrawWorld { picture, sheet } => {
            let assets = Arc::new(Assets::new(options.project()?.read_assets()?));
            world_picture::draw(&assets, picture.as_deref(), sheet.as_deref()).map(|()| ExitCode::SUCCESS)
        }
    }
}
