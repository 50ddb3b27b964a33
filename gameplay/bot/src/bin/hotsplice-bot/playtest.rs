//! `playtest`: a player with human limits tries the fights and jumps, and the results are printed.

use crate::{difficulty_chart, loaded::Loaded};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum, builder::PossibleValuesParser};
use hotsplice_api::TICK_SECS;
use hotsplice_bot::Game;
use hotsplice_bot::playtest::*;
use hotsplice_bot::route::{self, Leg};
use hotsplice_options::Options;
use hotsplice_runner::replay::Replay;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Fights,
    Jumps,
    /// Each simple tactic against each machine and mix
    Tactics,
    /// How well the actors and hazards of each fight stand out. It is measured only when it is asked for
    Contrast,
}

#[derive(Args)]
pub struct Playtest {
    /// Only this room's legs of the main route, or this one leg, each alone
    #[arg(value_name = "ROOM[/LEG]")]
    room: Option<String>,
    /// The attempts of each player at each fight
    #[arg(long, value_name = "COUNT", default_value_t = 8, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Only these parts [default: fights, jumps and tactics; for a room, fights and jumps]
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Part>,
    /// Try the tactics only on these machines, each alone
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(MACHINES))]
    machines: Vec<String>,
    /// Only the middling player
    #[arg(long)]
    middling: bool,
    /// Write a filmstrip of the middling player's worst attempt at each fight
    #[arg(long)]
    film: bool,
    /// Where the chart, the filmstrips and the bot's run go [default: target/playtest beside the assets]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The route files [default: routes/ beside the assets]
    #[arg(long, value_name = "DIR")]
    routes: Option<PathBuf>,
}

pub fn run(options: &Options, asked: &Playtest) -> Result<ExitCode> {
    let project = options.project()?;
    let routes = asked.routes.clone().unwrap_or_else(|| project.assets.with_file_name("routes"));
    let out = asked.out.clone().unwrap_or_else(|| project.assets.with_file_name("target").join("playtest"));
    let is_default = |part| asked.only.is_empty() && (part != Part::Tactics || asked.room.is_none());
    let [fights, jumps, tactics] =
        [Part::Fights, Part::Jumps, Part::Tactics].map(|it| is_default(it) || asked.only.contains(&it));
    let contrast = asked.only.contains(&Part::Contrast);
    let all = if fights || jumps || contrast { route::read_folder(&routes)? } else { Vec::new() };
    let legs =
        if fights || jumps || contrast { choose_legs(asked.room.as_deref(), &all, &routes)? } else { Vec::new() };
    let skills: &[Skill] = if asked.middling { &[Skill::MIDDLING] } else { &Skill::ALL };
    let skills = if fights { skills } else { &[] };
    let settings = Settings {
        first_seed: options.seed,
        seeds: asked.seeds,
        skills,
        measures_jumps: jumps,
        contrast_folder: contrast.then_some(&out),
        films: asked.film.then_some(&out),
    };

    Loaded::new(options)?.with_game(|game| {
        let mut findings = Findings::default();
        if fights {
            let heads: String = skills.iter().map(|skill| format!("  {:<31}", skill.name)).collect();
            println!("{:<32}{heads}\n{:<32}{}", "", "fight", "   won died attempts damage  time".repeat(skills.len()));
        }
        for leg in legs {
            let found = measure(game, &bots_run(game, leg, &all, &out, options.seed)?, settings, &mut print_fight)?;
            findings.fights.extend(found.fights);
            findings.presses.extend(found.presses);
            findings.stretches.extend(found.stretches);
        }
        if fights {
            print_stretches(&findings, skills);
            difficulty_chart::write(game, &findings, skills, &out.join("difficulty.png"))?;
        }
        if contrast {
            print_contrasts(&findings);
        }
        if tactics {
            print_tactics(game, &asked.machines, options.seed..options.seed.saturating_add(asked.seeds))?;
        }
        Ok(summarise(&findings, skills))
    })
}

fn choose_legs<'a>(room: Option<&str>, all: &'a [Leg], routes: &Path) -> Result<Vec<&'a Leg>> {
    let main = all.iter().find(|leg| leg.name == "game/main");
    let Some(room) = room else {
        return Ok(vec![main.with_context(|| format!("{} has no leg `game/main`", routes.display()))?]);
    };
    let is_on_main_route = |leg: &&Leg| {
        main.iter()
            .flat_map(|main| &main.steps)
            .any(|it| matches!(&it.order, route::Order::Play(name) if *name == leg.name))
    };
    let in_room = || all.iter().filter(|leg| leg.name == room || (leg.room == room && !leg.name.contains("/gate_")));
    let on_main_route: Vec<_> = in_room().filter(is_on_main_route).collect();
    let legs = if on_main_route.is_empty() { in_room().collect() } else { on_main_route };
    ensure!(!legs.is_empty(), "{} has no room or leg `{room}`", routes.display());
    Ok(legs)
}

/// The bot's run is kept, and the next playtest reuses as much of it as the game still plays the same.
fn bots_run(game: Game, leg: &Leg, all: &[Leg], out: &Path, seed: u64) -> Result<Replay> {
    let path = out.join(format!("{}.replay", leg.name.replace('/', "-")));
    let earlier = Replay::read(&path).ok().filter(|_| leg.from.is_none());
    let settings = hotsplice_bot::Settings { reuse: earlier.as_ref(), seed, ..Default::default() };
    let outcome = hotsplice_bot::play(game, leg, all, settings)?;
    if let Some(failure) = outcome.failure {
        bail!("the bot cannot play {}, so there is no way to measure: {failure}", leg.name);
    }
    let replay = outcome.run.replay();
    replay.write(&path).map(|()| replay)
}

fn print_fight(fight: &FightResult) {
    if fight.kind == FightKind::Skirmish || fight.tallies.is_empty() {
        return;
    }
    let columns = |tally: &Tally| {
        let won = format!("{}/{}", tally.count(Ending::Won), tally.0.len());
        let attempts = tally.median_attempts().map_or("never".to_owned(), |it| it.to_string());
        let (died, damage) = (tally.count(Ending::Died), tally.mean(|it| it.damage as f32));
        let time = tally.win_secs().map_or("-".to_owned(), |secs| format!("{secs:.0} s"));
        format!("{won:>6}{died:>5}{attempts:>9}{damage:>7.1}{time:>6}")
    };
    println!("{:<32}{}", fight.name, fight.tallies.iter().map(columns).collect::<String>());
    if fight.kind == FightKind::Boss {
        let waiting = |tally: &Tally| 100.0 * tally.mean(|it| it.waited_secs) / tally.mean(|it| it.secs);
        println!(
            "{:<32}{}",
            "  spent waiting",
            fight.tallies.iter().map(|it| format!("{:>32.0}%", waiting(it))).collect::<String>()
        );
    }
}

fn print_stretches(findings: &Findings, skills: &[Skill]) {
    let heads: String = skills.iter().map(|skill| format!("{:>18}", skill.name)).collect();
    println!("\n{:<44}{heads}\n{:<44}{}", "", "from", "  attempts  deaths".repeat(skills.len()));
    for (from, results) in &findings.stretches {
        let columns = |it: &StretchResult| {
            let more = if it.median_attempts == MOST_ATTEMPTS { "+" } else { "" };
            format!("{:>10}{:>8.1}", format!("{}{more}", it.median_attempts), it.mean_deaths)
        };
        println!("{from:<44}{}", results.iter().map(columns).collect::<String>());
    }
}

/// Machines that roam are listed only where something stands out badly.
fn print_contrasts(findings: &Findings) {
    println!("\nContrast ratios against the background, from the least:");
    let mut faint = 0;
    for fight in &findings.fights {
        let medians = fight.contrasts.medians();
        let is_faint = medians.first().is_some_and(|least| least.1 < LEAST_CONTRAST);
        faint += usize::from(is_faint);
        if is_faint || fight.kind != FightKind::Skirmish {
            let figures: String = medians.iter().map(|(name, ratio)| format!("  {name} {ratio:.1}")).collect();
            println!("{:<30}{}{figures}", fight.name, if is_faint { "FAINT" } else { "     " });
        }
    }
    println!("{faint} of {} fights have something under {LEAST_CONTRAST:.1}", findings.fights.len());
}

/// With no machines `asked` for, it tries all of them and the mixes.
fn print_tactics(game: Game, asked: &[String], seeds: std::ops::Range<u64>) -> Result<()> {
    println!("\nWins without a hit, all wins, and their median time, in {} attempts:", seeds.end - seeds.start);
    println!("{:<30}{}", "", Tactic::ALL.map(|tactic| format!("{:>14}", tactic.name())).concat());
    let is_asked =
        |machines: &&[&str]| asked.is_empty() || matches!(machines, [one] if asked.iter().any(|it| it == one));
    let mut rows = Vec::new();
    for machines in MACHINES.iter().map(std::slice::from_ref).chain(MIXES).filter(is_asked) {
        let tallies = Tactic::ALL.iter().map(|&tactic| duel(game, machines, tactic, seeds.clone()));
        let tallies = tallies.collect::<Result<Vec<_>>>()?;
        let column = |tally: &Tally| {
            let time = tally.win_secs().map_or("-".to_owned(), |secs| format!("{secs:.1} s"));
            format!("{:>4}{:>3}{time:>7}", tally.unhurt_wins(), tally.count(Ending::Won))
        };
        println!("{:<30}{}", machines.join(" "), tallies.iter().map(column).collect::<String>());
        rows.push((machines.len() > 1, tallies));
    }
    let print_counts = |title: &str, of_mixes: bool, counts: &dyn Fn(&[Tally], usize) -> bool| {
        let rows: Vec<_> = rows.iter().filter(|row| row.0 == of_mixes).map(|row| &row.1).collect();
        let count = |tactic| format!("{} of {}", rows.iter().filter(|row| counts(row, tactic)).count(), rows.len());
        println!("{title:<30}{}", Tactic::ALL.map(|tactic| format!("{:>14}", count(tactic as usize))).concat());
    };
    print_counts("mostly beaten without a hit", false, &|row, tactic| row[tactic].is_safe());
    let is_quickest = |row: &[Tally], tactic| quickest_safe(row) == Some(tactic);
    print_counts("the quickest safe answer", false, &is_quickest);
    print_counts("the same, of the mixes", true, &is_quickest);
    Ok(())
}

fn summarise(findings: &Findings, skills: &[Skill]) -> ExitCode {
    let tight: Vec<_> = findings.presses.iter().filter(|it| it.1.ticks < LEAST_WINDOW_TICKS).collect();
    println!();
    for (name, window) in &tight {
        let cost = if window.hurts { ", and a miss hurts" } else { "" };
        println!("tight: the press at {name} has a window of {:.0} ms{cost}", window.ticks as f32 * TICK_SECS * 1e3);
    }
    let middling = skills.iter().position(|skill| *skill == Skill::MIDDLING);
    let fights: Vec<_> =
        findings.fights.iter().filter(|it| it.kind != FightKind::Skirmish && middling.is_some()).collect();
    let mut walls = 0;
    for (fight, tally) in fights.iter().filter_map(|fight| Some((fight, fight.tallies.get(middling?)?))) {
        let most = fight.kind.most_attempts();
        if tally.median_attempts().is_none_or(|attempts| attempts > most) {
            let (won, unfinished, of) = (tally.count(Ending::Won), tally.count(Ending::Unfinished), tally.0.len());
            println!(
                "WALL: {} takes the middling player over {most} attempts: {won} of {of} won, {unfinished} unfinished",
                fight.name
            );
            walls += 1;
        }
    }
    println!(
        "playtest: {} fights, {walls} walls; {} presses, {} under 100 ms",
        fights.len(),
        findings.presses.len(),
        tight.len()
    );
    if walls == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
