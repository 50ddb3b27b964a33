//! `playthrough`: the bot plays routes, or at random, and says how it went.

use crate::{loaded::Loaded, online};
use anyhow::{Result, bail, ensure};
use clap::Args;
use hotsplice_assets::Assets;
use hotsplice_bot::route::{self, Leg};
use hotsplice_bot::{BotRun, Company, Game, Outcome, Settings, pictures, random};
use hotsplice_options::Options;
use hotsplice_render::{Renderer, save_png};
use hotsplice_runner::replay::{Replay, hash_text};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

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
    /// Each leg that neither whole run nor a `gate_` leg plays, alone
    #[arg(long, conflicts_with_all = ["filters", "full", "legs", "random"])]
    pub side_legs: bool,
    /// Print the names of the legs that would be played, and play nothing
    #[arg(long, conflicts_with = "random")]
    pub list: bool,
    /// Mash buttons for so long in each room, in place of following routes
    #[arg(long, value_name = "SECS")]
    pub random: Option<u32>,
    /// With 2, a second bot plays Tam
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with_all = ["random", "quit_at_checkpoints"], value_parser = clap::value_parser!(u8).range(1..=2))]
    pub players: u8,
    /// Then play the run again as two processes over sockets, and fail unless both end on its hash
    #[arg(long, conflicts_with_all = ["reload_every", "random", "quit_at_checkpoints"])]
    pub online: bool,
    /// Add this much to each round trip, with a fifth of it as jitter
    #[arg(long, value_name = "N", default_value_t = 0, requires = "online", value_parser = clap::value_parser!(u32).range(..=2000))]
    pub lag_ms: u32,
    /// Lose this share of the input packets in each direction, and double as many
    #[arg(long, value_name = "N", default_value_t = 0, requires = "online", value_parser = clap::value_parser!(u32).range(..=90))]
    pub loss_percent: u32,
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
    #[arg(long, value_name = "TICKS", default_value_t = Settings::default().budget, value_parser = clap::value_parser!(u64).range(..1 << 40))]
    pub budget: u64,
    /// Where pictures and replays go [default: target/playthrough beside the assets]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The route files [default: routes/ beside the assets]
    #[arg(long, value_name = "DIR")]
    pub routes: Option<PathBuf>,
}

pub fn run(options: &Options, asked: &Playthrough) -> Result<ExitCode> {
    ensure!(asked.players == 2 || !asked.online, "--online needs --players 2");
    let project = options.project()?;
    let routes = asked.routes.clone().unwrap_or_else(|| project.assets.with_file_name("routes"));
    let all = if asked.random.is_some() { Vec::new() } else { route::read_folder(&routes)? };
    let legs = if asked.random.is_some() { Vec::new() } else { choose_legs(asked, &all, &routes)? };
    if asked.list {
        route::with_played(legs, &all).into_iter().for_each(|name| println!("{name}"));
        return Ok(ExitCode::SUCCESS);
    }

    let out = asked.out.clone().unwrap_or_else(|| project.assets.with_file_name("target").join("playthrough"));
    let loaded = Loaded::new(options)?;
    loaded.with_game(|game| play((&loaded, game), options, asked, (&legs, &all), out))
}

fn play(
    (loaded, game): (&Loaded, Game),
    options: &Options,
    asked: &Playthrough,
    (legs, all): (&[&Leg], &[Leg]),
    out: PathBuf,
) -> Result<ExitCode> {
    let mut report = Report { game, asked, out, renderer: None, passed: 0, failed: 0, lacks_a_picture: false };
    if let Some(secs) = asked.random {
        return report.rampages(&choose_rooms(asked, game.assets)?, secs, options.seed);
    }

    let earlier = asked.reuse.as_deref().map(Replay::read).transpose()?;
    let settings = Settings {
        reuse: earlier.as_ref(),
        seed: options.seed,
        company: [Company::Alone, Company::SameScreen, Company::Online]
            [usize::from(asked.players - 1 + u8::from(asked.online))],
        budget: asked.budget,
        unhurt: asked.unhurt,
        reload_every_ticks: asked.reload_every.map(|secs| secs * 60),
        quit_at_checkpoints: asked.quit_at_checkpoints,
        verbose: asked.verbose,
    };
    for leg in legs {
        let mut outcome = hotsplice_bot::play(game, leg, all, settings)?;
        let (sight, ticks) = (&outcome.run.sight, outcome.run.sections.iter().map(|it| it.ticks).sum());
        let figures = format!("{}, damage {}, {} ticks rehearsed", clock(ticks), sight.damage, outcome.rehearsed_ticks);
        report.verdict(&leg.name, &mut outcome.run, outcome.failure.as_deref(), &figures)?;
        if leg.from.is_none() {
            print_sections(&mut outcome)?;
        }
        // A leg that only shows a way to be shut has no input to send.
        if asked.online && outcome.failure.is_none() && ticks > 0 {
            online::play_as_host(loaded, options, outcome.run.replay(), asked.lag_ms, asked.loss_percent)?;
        }
    }
    Ok(report.end(legs.iter().any(|leg| leg.from.is_some())))
}

fn choose_legs<'a>(asked: &Playthrough, all: &'a [Leg], routes: &Path) -> Result<Vec<&'a Leg>> {
    let whole = if asked.full { "game/full" } else { "game/main" };
    let matches = |leg: &Leg, filter: &String| {
        leg.name == *filter
            || leg.room == filter.trim_end_matches('/')
            || (filter.starts_with('/') && leg.name.contains(filter))
    };
    let whole_runs_and_gates = all.iter().filter(|leg| leg.from.is_none() || leg.name.contains("/gate_"));
    let played_by_those = route::with_played(whole_runs_and_gates, all);
    let is_wanted = |leg: &&Leg| match &asked.filters[..] {
        _ if asked.legs => leg.from.is_some(),
        _ if asked.side_legs => !played_by_those.contains(leg.name.as_str()),
        [] => leg.name == whole,
        filters => filters.iter().any(|filter| matches(leg, filter)),
    };
    let legs: Vec<_> = all.iter().filter(is_wanted).collect();
    let unmatched = asked.filters.iter().find(|filter| !all.iter().any(|leg| matches(leg, filter)));
    if legs.is_empty() && asked.side_legs {
        bail!("{} has no side legs", routes.display());
    }
    if legs.is_empty() || unmatched.is_some() {
        bail!("{} has no room or leg `{}`", routes.display(), unmatched.map_or(whole, String::as_str));
    }
    Ok(legs)
}

/// The rooms to play at random: those named, or else all.
fn choose_rooms(asked: &Playthrough, assets: &Assets) -> Result<Vec<String>> {
    let stem = |path: &str| Some(path.strip_prefix("maps/")?.rsplit('/').next()?.rsplit_once('.')?.0.to_owned());
    let mut rooms = asked.filters.clone();
    if rooms.is_empty() {
        rooms.extend(assets.maps().filter_map(|(path, _)| stem(path)));
    }
    if rooms.is_empty() {
        bail!("the game has no maps under assets/maps/ to play at random; name a room");
    }
    Ok(rooms)
}

fn clock(ticks: u64) -> String {
    format!("{}:{:04.1}", ticks / 3600, (ticks % 3600) as f32 / 60.0)
}

fn print_sections(outcome: &mut Outcome) -> Result<()> {
    let run = &mut outcome.run;
    println!("{:<24}{:>8}{:>8}{:>8}", "section", "time", "deaths", "damage");
    for it in &run.sections {
        println!("{:<24}{:>8}{:>8}{:>8}", it.room, clock(it.ticks), it.deaths, it.damage);
    }
    if run.reloads > 0 || !outcome.quits.is_empty() {
        println!("{} reloads of the library, {} checkpoints quit at and loaded", run.reloads, outcome.quits.len());
    }
    println!("tick {} hash {}", run.sim.tick(), hash_text(run.sim.hash()?));
    let (ticks, sight) = (run.sections.iter().map(|it| it.ticks).sum(), &run.sight);
    println!("deaths {}, damage {}", sight.count("deaths"), sight.damage);
    println!("total game time {}, completion {}%", clock(ticks), sight.count("completion"));
    Ok(())
}

struct Report<'a> {
    game: Game<'a>,
    asked: &'a Playthrough,
    out: PathBuf,
    renderer: Option<Renderer>,
    passed: usize,
    failed: usize,
    /// A picture could not be written.
    lacks_a_picture: bool,
}

impl Report<'_> {
    fn rampages(&mut self, rooms: &[String], secs: u32, seed: u64) -> Result<ExitCode> {
        for room in rooms {
            let mut rampage = random::rampage(self.game, room, secs, seed)?;
            self.verdict(
                &format!("{room}/random"),
                &mut rampage.run,
                rampage.failure.as_deref(),
                &format!("{secs} s"),
            )?;
        }
        Ok(self.end(true))
    }

    fn verdict(&mut self, name: &str, run: &mut BotRun, failure: Option<&str>, figures: &str) -> Result<()> {
        match failure {
            Some(failure) => println!("FAILED {name}: {failure}"),
            None => println!("ok     {name}: {figures}"),
        }
        *if failure.is_some() { &mut self.failed } else { &mut self.passed } += 1;
        self.asked.record.iter().try_for_each(|file| run.replay().write(file))?;
        if let Err(error) = self.illustrate(name, run, failure.is_some()) {
            println!("       no picture: {error:#}");
            self.lacks_a_picture = true;
        }
        Ok(())
    }

    fn illustrate(&mut self, name: &str, run: &mut BotRun, has_failed: bool) -> Result<()> {
        let file = |kind: &str, end: &str| {
            let path = self.out.join(format!("{}-{kind}.{end}", name.replace('/', "-")));
            println!("       {kind}: {}", path.display());
            path
        };
        if has_failed {
            run.replay().write(&file("run", "replay"))?;
        } else if !self.asked.picture && !self.asked.film {
            return Ok(());
        }
        let ready = self.renderer.take().map_or_else(Renderer::headless, Ok)?;
        let renderer = self.renderer.insert(ready);
        for section in
            run.sections.iter().filter(|it| self.asked.picture || (has_failed && it.room == run.sight.room()))
        {
            let kind = if run.sections.len() > 1 { format!("path-{}", section.room) } else { "path".to_owned() };
            save_png(&pictures::path(self.game, section, renderer)?, &file(&kind, "png"))?;
        }
        if has_failed {
            save_png(&pictures::screenshot(&mut run.sim, renderer)?, &file("view", "png"))?;
        }
        if self.asked.film {
            save_png(&pictures::filmstrip(self.game, run, renderer)?, &file("film", "png"))?;
        }
        Ok(())
    }

    fn end(&self, counts: bool) -> ExitCode {
        if counts {
            println!("playthrough: {} passed, {} failed", self.passed, self.failed);
        }
        if self.failed == 0 && !self.lacks_a_picture { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
