//! Measures how hard the game is, with a player that has human limits. `docs/game/playtest.md` describes it.

mod attempt;
mod contrast;
mod danger;
mod detour;
mod duels;
mod fights;
mod hands;
mod jumps;
mod motion;
mod offence;
mod player;
mod scene;
mod stretches;
mod survey;

pub use attempt::{Attempt, Ending, Tally};
pub use contrast::{Contrasts, LEAST_CONTRAST};
pub use duels::{MACHINES, MIXES, duel, quickest_safe};
pub use fights::FightKind;
pub use jumps::{WIDEST_TICKS, Window};
pub use player::{Skill, Tactic};
pub use stretches::{MOST_ATTEMPTS, StretchResult};

use crate::run::Game;
use anyhow::Result;
use hotsplice_render::{Renderer, save_png};
use hotsplice_runner::replay::Replay;
use std::path::Path;
use stretches::Obstacle;
use survey::Moment;

/// A press is tight if its window is under this, which is 100 ms.
pub const LEAST_WINDOW_TICKS: u32 = 6;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub first_seed: u64,
    pub seeds: u64,
    pub skills: &'a [Skill],
    pub measures_jumps: bool,
    /// If contrast is measured, the folder for a frame of each subject that stands out badly.
    pub contrast_folder: Option<&'a Path>,
    /// The folder for a filmstrip of the middling player's worst attempt at each fight.
    pub films: Option<&'a Path>,
}

pub struct FightResult {
    pub name: String,
    pub kind: FightKind,
    /// In the order of the skills.
    pub tallies: Vec<Tally>,
    pub contrasts: Contrasts,
}

/// What lies along a run of the bot, in order.
#[derive(Default)]
pub struct Findings {
    pub fights: Vec<FightResult>,
    pub presses: Vec<(String, Window)>,
    /// Each by the checkpoint that it begins at, with a result for each skill.
    pub stretches: Vec<(String, Vec<StretchResult>)>,
}

/// What the hero has met since the last checkpoint.
enum OnTheWay {
    /// An index into the findings' fights.
    Fight(usize),
    Press(Window),
}

/// Plays each fight of a run of the bot, and shifts each of its presses. `on_fight` is told each result as it comes.
pub fn measure(
    game: Game,
    run: &Replay,
    settings: Settings,
    on_fight: &mut dyn FnMut(&FightResult),
) -> Result<Findings> {
    let (mut copy, moments) = survey::survey(game, run)?;
    let (mut findings, mut checkpoint, mut health) = (Findings::default(), "the start".to_owned(), 1);
    let mut renderer =
        (settings.films.is_some() || settings.contrast_folder.is_some()).then(Renderer::headless).transpose()?;
    let mut on_the_way = Vec::new();
    for (name, moment) in moments.into_iter().chain([(String::new(), Moment::Checkpoint)]) {
        match moment {
            Moment::Fight(fight) => {
                health = health.max(fight.start.sight().count("player.health"));
                let tallies = settings.skills.iter().map(|&skill| fight.play(&mut copy, game, skill, settings));
                let tallies = tallies.collect::<Result<_>>()?;
                let mut contrasts = Contrasts::default();
                if let Some((folder, renderer)) = settings.contrast_folder.zip(renderer.as_mut()) {
                    contrasts = fight.contrasts(&mut copy, game, settings, renderer)?;
                    for (subject, frame) in contrasts.take_faint_frames() {
                        save_png(&frame, &folder.join(format!("faint-{name}-{subject}.png").replace('/', "-")))?;
                    }
                }
                let result = FightResult { name, kind: fight.kind, tallies, contrasts };
                let middling = settings.skills.iter().position(|skill| *skill == Skill::MIDDLING);
                if let Some(((folder, renderer), middling)) = settings.films.zip(renderer.as_mut()).zip(middling) {
                    let strip = fight.film_worst(&mut copy, game, &result.tallies[middling], settings, renderer)?;
                    save_png(&strip, &folder.join(format!("{}.png", result.name.replace('/', "-"))))?;
                }
                on_fight(&result);
                on_the_way.push(OnTheWay::Fight(findings.fights.len()));
                findings.fights.push(result);
            }
            Moment::Flight(flight) if settings.measures_jumps => {
                health = health.max(flight.start.sight().count("player.health"));
                let window = flight.window(&mut copy)?;
                on_the_way.push(OnTheWay::Press(window));
                findings.presses.push((name, window));
            }
            Moment::Flight(_) => {}
            Moment::Checkpoint => {
                let result = |(index, &skill): (usize, &Skill)| {
                    let obstacle = |met: &OnTheWay| match *met {
                        OnTheWay::Fight(at) => {
                            Obstacle::Fight(findings.fights[at].kind, &findings.fights[at].tallies[index])
                        }
                        OnTheWay::Press(window) => Obstacle::Jump(window),
                    };
                    let obstacles: Vec<_> = on_the_way.iter().map(obstacle).collect();
                    stretches::simulate(&obstacles, health, skill)
                };
                let results = settings.skills.iter().enumerate().map(result).collect();
                let from = std::mem::replace(&mut checkpoint, name);
                findings.stretches.extend((!on_the_way.is_empty()).then_some((from, results)));
                on_the_way.clear();
            }
        }
    }
    Ok(findings)
}
