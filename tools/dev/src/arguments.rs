//! The command line.

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use hotsplice_render::Quality;
use std::path::PathBuf;

const KEYS: &str = "\
In the window: F1 overlay, F2 pause, F3 single step, F5 resume the last session, F6 start the game again, F11 full screen.";

const SCRIPT: &str = "\
tools/run also has:
  bake [art|sound [FILTER]]  Rebuild art and sound from their sources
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

#[derive(Args, Clone)]
pub struct Options {
    /// A game's folder, which is built and watched [default: the checkout, or without one the present folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub game: Option<PathBuf>,
    /// A library that is already built, in place of building one
    #[arg(long, global = true, value_name = "FILE")]
    pub plugin: Option<PathBuf>,
    /// The assets [default: the game's assets/]
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Where saves and the session are kept [default: the platform's data folder; for drive, nowhere]
    #[arg(long, global = true, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// The seed of the game's randomness
    #[arg(long, global = true, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Handed to the game unread, such as room=gym; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub start: Vec<(String, String)>,
    /// Go on from where the last session in the save folder stopped
    #[arg(long, global = true)]
    pub resume: bool,
    /// How long one call of the game may take before it counts as an endless loop
    #[arg(long, global = true, value_name = "SECS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    pub hang_secs: u64,
    /// The renderer's quality [default: low in a window without a GPU, else high]
    #[arg(long, global = true, value_name = "low|high")]
    pub quality: Option<Quality>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a small game of your own in a new or empty folder
    New {
        /// Its name becomes the game's
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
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
    /// Let the bot play from the title to the credits, or play some legs of the routes alone
    Playthrough(Playthrough),
    /// Check every asset and map; exit with 1 on a fault
    Check {
        /// Also draw the world, with its rooms' names, exits, gates and finds
        #[arg(long, value_name = "PNG")]
        picture: Option<PathBuf>,
        /// Also draw all its rooms side by side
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

#[derive(Args)]
pub struct Playthrough {
    /// Only these, each alone; `/WORD` is every leg whose name begins so
    #[arg(value_name = "ROOM[/LEG]")]
    pub filters: Vec<String>,
    /// Take every find on the way
    #[arg(long, conflicts_with_all = ["filters", "legs", "random"])]
    pub full: bool,
    /// Every leg of every room, each alone
    #[arg(long, conflicts_with_all = ["filters", "random"])]
    pub legs: bool,
    /// Mash buttons for so long in each room, in place of following routes
    #[arg(long, value_name = "SECS")]
    pub random: Option<u32>,
    /// Count any damage as a failure
    #[arg(long)]
    pub unhurt: bool,
    /// Swap the library this often during the run
    #[arg(long, value_name = "SECS", value_parser = clap::value_parser!(u64).range(1..100_000))]
    pub reload_every: Option<u64>,
    /// At each checkpoint quit, load the save from the title, and go on
    #[arg(long)]
    pub quit_at_checkpoints: bool,
    /// Write the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Take an earlier run's input for the rooms in which it still ends as it did
    #[arg(long, value_name = "FILE", conflicts_with = "quit_at_checkpoints")]
    pub reuse: Option<PathBuf>,
    /// Draw the path over each room, and not only where it fails
    #[arg(long)]
    pub picture: bool,
    /// Write a filmstrip
    #[arg(long)]
    pub film: bool,
    /// Print each step as it is rehearsed
    #[arg(short, long)]
    pub verbose: bool,
    /// The ticks of rehearsal that one step may take
    #[arg(long, value_name = "TICKS", default_value_t = hotsplice_bot::Settings::default().budget, value_parser = clap::value_parser!(u64).range(..1 << 40))]
    pub budget: u64,
    /// Where pictures and replays go [default: target/playthrough beside the assets]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The route files [default: routes/ beside the assets]
    #[arg(long, value_name = "DIR")]
    pub routes: Option<PathBuf>,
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

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').filter(|(key, _)| !key.is_empty()).ok_or("write it as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}
