//! The benchmarks. Each prints medians with their spread, beside its target and its peer from the same run.

mod audio;
mod crowd;
mod game;
mod memory;
mod online;
mod physics;
mod reload;
mod render;
mod run;
mod save;
mod scale;
mod start;
mod text;
mod window;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    /// Edits, swaps and rewinding, beside cargo, subsecond and hot-lib-reloader
    Reload,
    /// Bodies through the API, beside bare rapier2d
    Physics,
    /// Sprites and text beside macroquad and Bevy, and the rooms' frames, offscreen and under Xvfb
    Render,
    /// Fifty machines, and changing rooms
    Game,
    /// The whole playthrough, linked and through the library
    Run,
    /// The shipped executable's size, and the time to its title screen
    Start,
    /// Memory through an hour of play
    Memory,
    /// Time and memory at ten times the entities, tiles and sprites
    Scale,
    /// A room's frames a second in a window on the present display
    Window,
    /// A save's cost to the frame, beside a direct write
    Save,
    /// 64 voices, beside bare kira
    Audio,
    /// A rollback in each fight, and the traffic and the stalls at three lags
    Online,
}

/// Runs one benchmark. Keep the machine idle meanwhile.
#[derive(Parser)]
#[command(bin_name = "tools/run bench")]
struct Arguments {
    name: Name,
    /// For `window`
    #[arg(long, default_value = "sluice")]
    room: String,
    /// One case of the benchmark. For `reload`: crates, new, one-crate, subsecond or swaps. For `render`: macroquad,
    /// bevy or rooms
    #[arg(long)]
    case: Option<String>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    match arguments.name {
        Name::Reload => reload::run(arguments.case.as_deref()),
        Name::Physics => physics::run(),
        Name::Game => game::run(),
        Name::Render => render::run(arguments.case.as_deref()),
        Name::Window => window::here(&arguments.room),
        Name::Run => run::run(),
        Name::Start => start::run(),
        Name::Memory => arguments.case.map_or_else(memory::run, |case| memory::case(&case)),
        Name::Scale => arguments.case.map_or_else(scale::run, |case| scale::case(&case)),
        Name::Save => save::run(),
        Name::Audio => audio::run(),
        Name::Online => online::run(),
    }
}

/// Measurements in milliseconds.
#[derive(Default)]
struct Samples(Vec<f64>);

impl Samples {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.since(began);
        result
    }

    fn since(&mut self, began: Instant) {
        self.0.push(began.elapsed().as_secs_f64() * 1e3);
    }

    fn at(&self, fraction: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(((sorted.len().max(1) - 1) as f64 * fraction).round() as usize).copied().unwrap_or(f64::NAN)
    }

    fn median(&self) -> f64 {
        self.at(0.5)
    }

    fn text(&self) -> String {
        let digits = [100.0, 10.0].iter().position(|&least| self.median() >= least).unwrap_or(2);
        format!(
            "{:.digits$} ms ({:.digits$} to {:.digits$}, n={})",
            self.median(),
            self.at(0.0),
            self.at(1.0),
            self.0.len()
        )
    }
}

/// A figure without a target.
fn note(what: &str, found: &str) {
    println!("{what:<58} {found}");
}

fn judge(what: &str, found: &str, target: &str, met: bool) {
    println!("{what:<58} {found:<36} target {target}: {}", if met { "met" } else { "MISSED" });
}

/// A line of `/proc/self/status`, such as `VmRSS` for the resident memory. Only Linux has it.
fn memory_mb(line: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kb = |it: &str| it.strip_prefix(line)?.strip_prefix(':')?.trim().strip_suffix(" kB")?.parse::<f64>().ok();
    status.lines().find_map(kb).map_or(f64::NAN, |kb| kb * 1024.0 / 1e6)
}

/// Runs one case of a benchmark in a fresh process, and gives the numbers that it prints.
fn apart(benchmark: &str, case: &str) -> Result<Samples> {
    peer_samples(Command::new(std::env::current_exe()?).args([benchmark, "--case", case]))
}

/// Runs cargo in the checkout.
fn cargo(arguments: &[&str]) -> Result<()> {
    let ran = Command::new(env!("CARGO")).current_dir(hotsplice_tests::root()).args(arguments).status();
    ensure!(ran.context("cannot run cargo")?.success(), "`cargo {}` failed", arguments.join(" "));
    Ok(())
}

/// Builds a peer, optimised, and gives its path.
fn peer(name: &str) -> Result<PathBuf> {
    let (folder, target) = (hotsplice_tests::root().join("tools/bench/peers"), hotsplice_tests::target().join("peers"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).args(["build", "--release", "--quiet", "--package", name, "--target-dir"]).arg(&target);
    // Rustup would obey a toolchain file in a peer's own sources, and all must have the same compiler.
    cargo.envs(Some(Path::new(env!("CARGO")).with_file_name("rustc")).filter(|it| it.exists()).map(|it| ("RUSTC", it)));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "{name} does not build");
    Ok(target.join("release").join(name))
}

/// Runs a peer that prints a measurement on each line.
fn peer_samples(command: &mut Command) -> Result<Samples> {
    let ran = command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(ran.status.success(), "the peer failed: {}", String::from_utf8_lossy(&ran.stderr));
    Ok(Samples(String::from_utf8_lossy(&ran.stdout).lines().filter_map(|line| line.parse().ok()).collect()))
}
