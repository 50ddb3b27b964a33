//! A player that follows routes through the game by input alone. `docs/game/playthrough.md` has the format.
//!
//! It rehearses each step on a copy of the game, and gives the real [`Run`] only the buttons that worked.

mod chart;
mod field;
mod fight;
mod follow;
mod menus;
mod model;
mod moves;
mod pad;
mod partner;
pub mod pictures;
pub mod playtest;
pub mod random;
mod reach;
mod rehearsal;
pub mod route;
mod run;
mod search;
mod sight;
mod steps;

pub use pad::Company;
pub use reach::{Jump, Reach};
pub use run::{BotRun, Game, Section};

use anyhow::{Context, Result, anyhow};
use hotsplice_api::{Rect, Vec2, vec2};
use hotsplice_runner::replay::Replay;
use hotsplice_sim::{Fault, StartConditions};
use rehearsal::Rehearsal;
use route::{Leg, Order, Spot, Step};
use search::{Effort, Stuck};
use std::collections::{BTreeMap, BTreeSet};
use steps::{Memory, Stepper};

/// How many steps it goes back to try a failed one from elsewhere.
const MAX_BACKTRACK: usize = 2;
/// How often it then tries the same step again.
const MAX_RETRIES: usize = 3;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// An earlier run of the same leg. Its input is used for each room that it still leads through to the same end.
    pub reuse: Option<&'a Replay>,
    pub seed: u64,
    pub company: Company,
    /// Ticks of rehearsal for one step.
    pub budget: u64,
    /// Any damage is a failure.
    pub unhurt: bool,
    pub reload_every_ticks: Option<u64>,
    /// At each checkpoint it quits, and loads the save from the title.
    pub quit_at_checkpoints: bool,
    /// It prints each step as it is done.
    pub verbose: bool,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Settings {
            reuse: None,
            seed: 0,
            company: Company::Alone,
            budget: 15_000,
            unhurt: false,
            reload_every_ticks: None,
            quit_at_checkpoints: false,
            verbose: false,
        }
    }
}

pub struct Outcome<'a> {
    pub run: BotRun<'a>,
    /// With the route's file and line, the room and the tile.
    pub failure: Option<String>,
    pub rehearsed_ticks: u64,
    /// The checkpoints that it quit at.
    pub quits: BTreeSet<(String, u32)>,
}

/// Plays one leg, among `all` that it may call on. An error means that the game or the leg would not start.
pub fn play<'a>(game: Game<'a>, leg: &Leg, all: &[Leg], settings: Settings) -> Result<Outcome<'a>> {
    let steps = route::unfold(leg, all, 0)?;
    let mut start = start_values(game, leg)?;
    start.extend((settings.company == Company::SameScreen).then(|| ("players".to_owned(), "2".to_owned())));
    let mut run = BotRun::start(game, StartConditions { seed: settings.seed, start, ..StartConditions::default() })?;
    if settings.company == Company::Online {
        run.go_online();
    }
    run.reload_every_ticks = settings.reload_every_ticks;
    let mut outcome = Outcome { run, failure: None, rehearsed_ticks: 0, quits: BTreeSet::new() };
    let (mut next, mut memory) = (0, Memory::default());
    while next < steps.len() {
        match outcome.play_room(game, &steps[next..], &mut memory, settings) {
            Ok(done) => next += done,
            Err((at, why)) => {
                let sight = &outcome.run.sight;
                outcome.failure =
                    Some(format!("{}: in {} at {}: {why:#}", steps[next + at].line, sight.room(), sight.tile()));
                break;
            }
        }
    }
    Ok(outcome)
}

fn start_values(game: Game, leg: &Leg) -> Result<BTreeMap<String, String>> {
    let Some(from) = &leg.from else { return Ok(BTreeMap::new()) };
    let (_, map) = steps::room_path(game.assets, &leg.room)
        .with_context(|| format!("{}: there is no room `{}`", leg.line, leg.room))?;
    let feet = match from {
        Spot::Tile(tile) => steps::tile_feet(*tile),
        Spot::Named(name) => steps::object(map, name, &["entrance"], Vec2::ZERO)
            .map_err(|why| anyhow!("{}: {why}", leg.line))?
            .area
            .feet(),
    };
    let mut values =
        BTreeMap::from([("room".to_owned(), leg.room.clone()), ("at".to_owned(), format!("{},{}", feet.x, feet.y))]);
    values.extend((!leg.flags.is_empty()).then(|| ("unlock".to_owned(), leg.flags.join(","))));
    Ok(values)
}

impl Outcome<'_> {
    /// Rehearses the steps as far as the next room, and plays them. It gives how many are done, or which failed.
    fn play_room(
        &mut self,
        game: Game,
        steps: &[Step],
        memory: &mut Memory,
        settings: Settings,
    ) -> Result<usize, (usize, anyhow::Error)> {
        let mut copy = self.run.rehearsal().map_err(|error| (0, error))?;
        // The length of the tape after each step.
        let mut ends = Vec::new();
        let stuck = match settings.reuse.map_or(Ok(false), |old| repeat(&mut copy, old, self.run.sim.tick())) {
            Ok(true) => {
                let last = steps.iter().position(|step| matches!(step.order, Order::Exit(..) | Order::Travel(_)));
                ends.resize(last.map_or(steps.len(), |last| last + 1), copy.tape.len());
                None
            }
            Ok(false) => rehearse(&mut copy, game, steps, memory, settings, &mut ends).err(),
            Err(fault) => Some(fault.into()),
        };
        self.rehearsed_ticks += copy.spent;
        for (beat, &keys) in copy.tape.iter().enumerate() {
            let step = ends.partition_point(|&end| end <= beat).min(steps.len() - 1);
            let room = self.run.sight.room().to_owned();
            // Entering a room saves too, and an entrance may lie close by a checkpoint that is not yet touched.
            let saved = self.run.beat(keys).map_err(|error| (step, error))? && self.run.sight.room() == room;
            if saved && settings.quit_at_checkpoints && self.quit_here(game).map_err(|error| (step, error))? {
                *memory = Memory::default();
                return Ok(step);
            }
        }
        let done = ends.len();
        match stuck {
            Some(Stuck::Because(why) | Stuck::Barred(why)) => Err((done, anyhow!(why))),
            Some(Stuck::Fault(fault)) => Err((done, fault.into())),
            None if settings.unhurt && self.run.sight.damage > 0 => Err((done - 1, anyhow!("the hero was hurt"))),
            None => copy
                .hash()
                .map_err(Into::into)
                .and_then(|hash| self.run.compare(hash))
                .map(|()| done)
                .map_err(|error| (done - 1, error)),
        }
    }

    /// Says whether this is a checkpoint that it had not yet quit at.
    fn quit_here(&mut self, game: Game) -> Result<bool> {
        let before = self.run.sight.clone();
        // The game also saves for a flag or a new room, which may be close by a checkpoint.
        let reach = |feet| Rect::standing(feet, vec2(40.0, 56.0));
        let objects = steps::room_path(game.assets, before.room()).into_iter().flat_map(|(_, map)| &map.objects);
        let post =
            objects.into_iter().find(|it| it.class == "checkpoint" && reach(it.area.min).overlaps(before.body()));
        if !post.is_some_and(|post| self.quits.insert((before.room().to_owned(), post.id))) {
            return Ok(false);
        }
        self.run.quit_and_start()?;
        let mut copy = self.run.rehearsal()?;
        copy.read_on()?;
        copy.tape.iter().try_for_each(|&keys| self.run.beat(keys).map(drop))?;
        let after = &self.run.sight;
        let kept = |name| before.values.get(name) == after.values.get(name);
        match ["room", "score", "completion", "deaths", "damage"].into_iter().find(|name| !kept(*name)) {
            Some(name) => {
                Err(anyhow!("`{name}` was {} on saving, and is {} on loading", before.values[name], after.values[name]))
            }
            None => Ok(true),
        }
    }
}

/// Presses what `old` did from `tick` to the end of that room. If that ends elsewhere now, it is taken back.
fn repeat(copy: &mut Rehearsal, old: &Replay, tick: u64) -> Result<bool, Fault> {
    let next = old.checks.range(tick + 1..).next().filter(|_| tick == 0 || old.checks.contains_key(&tick));
    let Some((&end, &hash)) = next else { return Ok(false) };
    let (start, pad) = (copy.mark()?, pad::Pad::new(&old.actions));
    (tick..end).step_by(pad::BEAT_TICKS as usize).try_for_each(|tick| copy.press(pad.keys(&old.input.at(tick))))?;
    if copy.hash()? == hash { Ok(true) } else { copy.restore(&start).map(|()| false) }
}

fn rehearse(
    copy: &mut Rehearsal,
    game: Game,
    steps: &[Step],
    memory: &mut Memory,
    settings: Settings,
    ends: &mut Vec<usize>,
) -> Result<(), Stuck> {
    copy.read_on()?;
    let room = copy.sight.room().to_owned();
    // The moment before each step.
    let mut moments = Vec::new();
    let mut carry_out = |copy: &mut Rehearsal, step: &Step, salt: u64| {
        let effort = Effort { budget: settings.budget / (1 + 2 * salt.min(1)), salt, may_hurt: !settings.unhurt };
        let (spent, beats) = (copy.spent, copy.tape.len());
        let outcome = Stepper { game: copy, assets: game.assets, memory, effort }.carry_out(&step.order);
        if settings.verbose {
            let (secs, sight) = (copy.tape.len().saturating_sub(beats) as f32 / pad::BEATS_A_SEC, &copy.sight);
            let word = if outcome.is_ok() { "done" } else { "stuck" };
            println!(
                "  {}: {word} at {} after {secs:.1} s, damage {}, {} ticks rehearsed",
                step.line,
                sight.tile(),
                sight.damage,
                copy.spent - spent
            );
        }
        outcome
    };
    for (index, step) in steps.iter().enumerate() {
        if copy.sight.room() != room {
            break;
        }
        moments.push(copy.mark()?);
        let mut outcome = carry_out(copy, step, 0);
        let may_retry = !matches!(step.order, Order::Cannot(_) | Order::Begin(..) | Order::Expect(_));
        let may_redo = |back: &usize| !matches!(steps[index - back].order, Order::Cannot(_) | Order::Begin(..));
        // From a step or two back, and then the same step afresh, each time with other luck.
        let earlier = (1..=MAX_BACKTRACK.min(index)).take_while(may_redo).map(|back| (back, back));
        let afresh = (1..=MAX_RETRIES).map(|retry| (0, MAX_BACKTRACK + retry));
        for (back, salt) in earlier.chain(afresh).filter(|_| may_retry) {
            if !matches!(outcome, Err(Stuck::Because(_))) {
                break;
            }
            let (nearest, mut again) = (copy.mark()?, Vec::new());
            copy.restore(&moments[index - back])?;
            let retried = steps[index - back..=index].iter().try_for_each(|step| {
                again.push(copy.mark()?);
                carry_out(copy, step, salt as u64)
            });
            if let Err(Stuck::Because(_) | Stuck::Barred(_)) = retried {
                copy.restore(&nearest)?;
            } else {
                moments.splice(index - back.., again);
                (outcome, *ends) = (retried, moments[1..].iter().map(|moment| moment.beats()).collect());
            }
        }
        outcome?;
        ends.push(copy.tape.len());
        // A save without a new flag is a checkpoint's, and whatever was rehearsed beyond it would be thrown away.
        let before = &moments[index];
        if settings.quit_at_checkpoints
            && copy.has_saved_since(before)
            && copy.sight.text("flags") == before.sight().text("flags")
        {
            break;
        }
    }
    Ok(())
}
