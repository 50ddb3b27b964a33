//! The command line.

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
pub use hotsplice_options::Options;
use std::{ffi::OsString, path::PathBuf};

const KEYS: &str = "\
In the window: F1 overlay, F2 pause, F3 single step, F5 resume the last session, F6 start the game again, F11 full screen.";

const SCRIPT: &str = "\
tools/run also has:
  bake [art|sound [FILTER]]  Rebuild art and sound from their sources
  reach [--write PAGE]       Measure the hero's reach with the present tuning
  bench [NAME]               Run the benchmarks, or one: reload, physics, render, game, run, start,
                             memory, scale, save, audio, window [--room ROOM]";

const PROTOCOL: &str = r#"One JSON object a line in, and one a line out: {"ok":true,...} or {"ok":false,"error":"..."}.

  {"cmd":"hold","actions":["right","jump"]}   hold these from now on
  {"cmd":"step","ticks":60}                   -> tick, hash (0 only reads)
  {"cmd":"watch"}                             -> values: the game's readouts
  {"cmd":"state","path":"player"}             -> value (path is optional)
  {"cmd":"set","path":"a.b[0]","value":1}     -> value
  {"cmd":"reload"}                            build, swap, reread assets -> report
                                              ("plugin": FILE swaps to it; "restart": true starts again, keeping progress)
  {"cmd":"rewind","ticks":60}                 -> tick, hash
  {"cmd":"screenshot","path":"view.png"}
  {"cmd":"record","path":"run.replay"}
  {"cmd":"audio"}                             -> voices"#;

/// Runs a game while you edit it. With no command it opens a window, and reloads code and assets as they are saved.
#[derive(Parser)]
#[command(version, after_help = KEYS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    pub window: WindowOptions,
}

/// The options that only the window has.
#[derive(Args, Clone, Default)]
pub struct WindowOptions {
    #[command(flatten)]
    pub online: hotsplice_net::Options,
    /// Open this many windows in one online game on this machine. Each edit reaches all of them
    #[arg(long, value_name = "N", conflicts_with_all = ["join", "relay"], value_parser = clap::value_parser!(u8).range(2..=4))]
    pub peers: Option<u8>,
    /// Be one of the other windows of `--peers`, which share this folder
    #[arg(long, hide = true)]
    pub follow: Option<PathBuf>,
}

impl Arguments {
    /// The help speaks of `tools/run` if that is what was run.
    pub fn read() -> Arguments {
        let mut command = Arguments::command();
        if std::env::var_os("HOTSPLICE_CHECKOUT").is_some() {
            command = command.bin_name("tools/run").after_help(format!("{KEYS}\n\n{SCRIPT}"));
        }
        Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a small game of your own in a new or empty folder
    New {
        /// Its name becomes the game's
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Replace the copy of the engine in a game from `new` with this host's
    Update,
    /// The same host without a window, driven over standard input
    #[command(after_help = PROTOCOL)]
    Drive,
    /// Run a replay headless; the last line is `tick N hash H`
    Replay {
        /// As `record` wrote it
        file: PathBuf,
        /// Print that line after every tick
        #[arg(long)]
        every_tick: bool,
    },
    /// Run scenarios headless
    Lab(Lab),
    /// Let the game's own bot play it; `playthrough --help` lists the bot's arguments
    #[command(disable_help_flag = true)]
    Playthrough {
        /// Handed to the game's tool unread
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Let the game's own tool measure how hard it is; `playtest --help` lists the tool's arguments
    #[command(disable_help_flag = true)]
    Playtest {
        /// Handed to the game's tool unread
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Check every asset and map; exit with 1 on a fault
    Check {
        /// Also have the game's own tool draw the world
        #[arg(long, value_name = "PNG")]
        picture: Option<PathBuf>,
        /// Also have it draw all the rooms side by side
        #[arg(long, value_name = "PNG")]
        sheet: Option<PathBuf>,
    },
    /// Build the release archive; the last line is its path
    Dist(hotsplice_dist::Dist),
    /// Work with Tiled maps
    #[command(subcommand)]
    Map(MapCommand),
}

#[derive(Args)]
pub struct Lab {
    /// Only those whose `file/name` contains this
    pub filter: Option<String>,
    /// Loop the first of them in the window at real speed, with reload
    #[arg(long)]
    pub watch: bool,
    /// Play the game's tuning as it is, without the values that the scenarios pin. --watch always does
    #[arg(long)]
    pub unpinned: bool,
    /// Write a filmstrip of each, and not only of those that fail or ask for one
    #[arg(long)]
    pub film: bool,
    /// Where filmstrips go [default: target/lab beside the assets]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The scenario files [default: scenarios/ beside the assets]
    #[arg(long, value_name = "DIR")]
    pub scenarios: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum MapCommand {
    /// Draw a map with the game's loader and renderer, on a transparent ground and without object layers
    Render {
        /// Any Tiled map
        map: PathBuf,
        /// The picture to write
        #[arg(short, long, value_name = "PNG")]
        output: PathBuf,
    },
}
