//! Route files: named legs, each a list of goals. `docs/game/playthrough.md` has the format.

use crate::model::Verb;
use crate::moves::Deed;
use crate::pad::{ACTIONS, BEATS_A_SEC, Keys};
use anyhow::{Context, Result, anyhow, bail};
use hotsplice_api::{Vec2, vec2};
use hotsplice_files::text_file;
use hotsplice_lab::Condition;
use hotsplice_report::suggestion;
use std::{collections::BTreeSet, fs, path::Path, rc::Rc};

/// In the order that they are found, for `with ..UNLOCK`.
const UNLOCKS: [&str; 7] = ["tether", "grip", "catch", "pulse", "swing", "discharge", "dash"];
const HINTS: [(&str, Verb); 11] = [
    ("jump", Verb::Jump),
    ("slide", Verb::SlideJump),
    ("climb", Verb::Climb),
    ("swim", Verb::Swim),
    ("lift", Verb::Board),
    ("walls", Verb::Kick),
    ("pogo", Verb::Pogo),
    ("hook", Verb::Reel),
    ("swing", Verb::Swing),
    ("sling", Verb::Sling),
    ("dash", Verb::Dash),
];
const STEPS: &str = "go via exit take use strike shoot pull discharge throw fetch push fight boss wait expect buy travel hold cannot play";
/// How deep `play` may nest.
const MAX_DEPTH: usize = 8;

#[derive(Clone)]
pub struct Leg {
    /// `FILE/NAME`.
    pub name: String,
    /// The file's stem: the room, unless the leg begins at the title.
    pub room: String,
    /// Where it begins when it is run alone. `None` is the title.
    pub from: Option<Spot>,
    pub flags: Vec<String>,
    pub steps: Vec<Step>,
    pub line: String,
}

#[derive(Clone)]
pub struct Step {
    /// `FILE:LINE`, and the words there.
    pub line: String,
    pub order: Order,
}

#[derive(Clone, PartialEq)]
pub enum Spot {
    /// A column and a row.
    Tile(Vec2),
    /// An object's name, or a class for the nearest of it.
    Named(String),
}

#[derive(Clone)]
pub enum Order {
    Go(Spot, Option<Verb>),
    Via(Spot, Option<Verb>),
    Exit(String, Option<Verb>),
    Take(Spot, Option<Verb>),
    Do(Deed, Spot),
    Fetch(Option<String>),
    Push(Spot, Spot),
    Fight(Option<String>),
    Boss,
    Pause(usize),
    Wait(Test),
    Expect(Test),
    Buy,
    Travel(String),
    Hold(Keys, usize),
    HoldUntil(Keys, Test),
    Cannot(Box<Order>),
    Play(String),
    /// Where `play` has been replaced by a leg's steps: its room, and the flags that it needs.
    Begin(String, Vec<String>),
}

#[derive(Clone)]
pub enum Test {
    Flags(String),
    Readouts(Rc<Condition>),
}

/// Every leg of every `.route` file in a folder and its subfolders.
pub fn read_folder(folder: &Path) -> Result<Vec<Leg>> {
    let paths = hotsplice_lab::list_files(folder, "route");
    let paths = paths.with_context(|| format!("cannot read the routes in {}", folder.display()))?;
    let mut legs = Vec::new();
    for path in paths {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        legs.extend(parse(&path, &text_file::script_text(path.display(), &bytes).map_err(anyhow::Error::msg)?)?);
    }
    Ok(legs)
}

pub fn parse(path: &Path, text: &str) -> Result<Vec<Leg>> {
    let (room, mut legs) = (path.file_stem().unwrap_or_default().display().to_string(), Vec::<Leg>::new());
    for (whole, number) in text.lines().zip(1..) {
        for part in whole.split('#').next().unwrap_or_default().split(';').map(str::trim).filter(|it| !it.is_empty()) {
            let line = format!("{}:{number}: `{part}`", path.display());
            let words: Vec<_> = part.split_whitespace().collect();
            if let ["leg", name, rest @ ..] = &words[..] {
                let (name, (from, flags)) =
                    (format!("{room}/{name}"), heading(rest).map_err(|why| anyhow!("{line}: {why}"))?);
                if legs.iter().any(|leg| leg.name == name) {
                    bail!("{line}: another leg has this name");
                }
                legs.push(Leg { name, room: room.clone(), from, flags, steps: Vec::new(), line });
            } else {
                let order = order(&words, &room).map_err(|why| anyhow!("{line}: {why}"))?;
                let leg = legs.last_mut().with_context(|| format!("{line}: begin with `leg NAME from PLACE`"))?;
                leg.steps.push(Step { line, order });
            }
        }
    }
    match legs.iter().find(|leg| leg.steps.is_empty()) {
        Some(empty) => bail!("{}: the leg has no steps", empty.line),
        None => Ok(legs),
    }
}

fn heading(words: &[&str]) -> Result<(Option<Spot>, Vec<String>), String> {
    let (from, flags) = match words {
        ["from", from] => (from, &[][..]),
        ["from", from, "with", flags @ ..] => (from, flags),
        _ => return Err("write `leg NAME from PLACE`, and after it `with FLAG...` if it needs any".to_owned()),
    };
    let mut all = Vec::new();
    for &flag in flags {
        match flag.strip_prefix("..") {
            Some(last) => {
                let at = UNLOCKS
                    .iter()
                    .position(|it| *it == last)
                    .ok_or(format!("the unlocks are {}", UNLOCKS.join(", ")))?;
                all.extend(UNLOCKS[..=at].iter().map(ToString::to_string));
            }
            None => all.push(flag.to_owned()),
        }
    }
    Ok(((*from != "title").then(|| spot(from)).transpose()?, all))
}

fn spot(word: &str) -> Result<Spot, String> {
    let Some((x, y)) = word.split_once(',') else { return Ok(Spot::Named(word.to_owned())) };
    let tile = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| vec2(x, y)).filter(|tile| tile.is_finite());
    tile.map(Spot::Tile).ok_or(format!("`{word}` is not COLUMN,ROW"))
}

fn beats(secs: &str) -> Result<usize, String> {
    let secs =
        secs.parse::<f32>().ok().filter(|secs| (0.05..=600.0).contains(secs)).ok_or("give 0.05 to 600 seconds")?;
    Ok((secs * BEATS_A_SEC).round() as usize)
}

fn keys(actions: &[&str]) -> Result<Keys, String> {
    actions.iter().try_fold(0, |keys: Keys, action| match ACTIONS.iter().position(|known| known == action) {
        Some(index) => Ok(keys | 1 << index),
        None => Err(format!("the actions are {}", ACTIONS.join(", "))),
    })
}

fn test(words: &[&str]) -> Result<Test, String> {
    let is_flag = |word: &&str| {
        *word != "not" && word.trim_start_matches('!').chars().all(|it| it.is_alphanumeric() || it == '_')
    };
    match words.iter().all(is_flag) && !words.contains(&"has") && !words.contains(&"lacks") {
        true => Ok(Test::Flags(words.join(" "))),
        false => Ok(Test::Readouts(Rc::new(Condition::parse(words)?))),
    }
}

fn order(words: &[&str], room: &str) -> Result<Order, String> {
    let (words, hint) = match words {
        [rest @ .., "by", hint] if words[0] != "cannot" => {
            let known = HINTS.iter().find(|it| it.0 == *hint);
            (rest, Some(known.ok_or(format!("the hints are {}", HINTS.map(|it| it.0).join(", ")))?.1))
        }
        _ => (words, None),
    };
    Ok(match *words {
        ["go", to] => Order::Go(spot(to)?, hint),
        ["via", to] => Order::Via(spot(to)?, hint),
        ["exit", name] => Order::Exit(name.to_owned(), hint),
        ["take", what] => Order::Take(spot(what)?, hint),
        ["use", what] => Order::Do(Deed::Use, spot(what)?),
        ["strike", what] => Order::Do(Deed::Strike, spot(what)?),
        ["shoot", what] => Order::Do(Deed::Shoot, spot(what)?),
        ["pull", what] => Order::Do(Deed::Pull, spot(what)?),
        ["discharge", what] => Order::Do(Deed::Discharge, spot(what)?),
        ["throw", at] => Order::Do(Deed::Throw, spot(at)?),
        ["fetch"] => Order::Fetch(None),
        ["fetch", name] => Order::Fetch(Some(name.to_owned())),
        ["push", what, "to", to] => Order::Push(spot(what)?, spot(to)?),
        ["fight"] => Order::Fight(None),
        ["fight", name] => Order::Fight(Some(name.to_owned())),
        ["boss"] => Order::Boss,
        ["wait", secs] if secs.parse::<f32>().is_ok() => Order::Pause(beats(secs)?),
        ["wait", _, ..] => Order::Wait(test(&words[1..])?),
        ["expect", _, ..] => Order::Expect(test(&words[1..])?),
        ["buy"] => Order::Buy,
        ["travel", room] => Order::Travel(room.to_owned()),
        ["hold", ref rest @ .., last] => match rest.iter().position(|word| *word == "until") {
            Some(until) => Order::HoldUntil(keys(&rest[..until])?, test(&words[until + 2..])?),
            None if last == "until" => return Err("write a condition after `until`".to_owned()),
            None => Order::Hold(keys(rest)?, beats(last)?),
        },
        ["cannot", _, ..] => match order(&words[1..], room)? {
            it @ (Order::Go(..) | Order::Via(..) | Order::Exit(..) | Order::Take(..) | Order::Do(..)) => {
                Order::Cannot(Box::new(it))
            }
            _ => return Err("only a step that names a place or a thing can follow `cannot`".to_owned()),
        },
        ["play", leg] => Order::Play(if leg.contains('/') { leg.to_owned() } else { format!("{room}/{leg}") }),
        _ => {
            return Err(format!(
                "this is no step, or it has the wrong words; the steps are {}",
                STEPS.replace(' ', ", ")
            ));
        }
    })
}

/// A leg's steps, with each `play` replaced by what it plays.
pub fn unfold(leg: &Leg, all: &[Leg], depth: usize) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for step in &leg.steps {
        let Order::Play(name) = &step.order else {
            steps.push(step.clone());
            continue;
        };
        let hint = || suggestion(name, all.iter().map(|leg| leg.name.as_str()));
        let played = all
            .iter()
            .find(|leg| leg.name == *name)
            .with_context(|| format!("{}: there is no such leg{}", step.line, hint()))?;
        if depth == MAX_DEPTH {
            bail!("{}: legs play each other in a circle", step.line);
        }
        if played.from.is_some() {
            steps
                .push(Step { line: step.line.clone(), order: Order::Begin(played.room.clone(), played.flags.clone()) });
        }
        steps.extend(unfold(played, all, depth + 1)?);
    }
    Ok(steps)
}

/// The names of these legs and of all the legs that they play, directly or not.
pub fn with_played<'a>(legs: impl IntoIterator<Item = &'a Leg>, all: &'a [Leg]) -> BTreeSet<&'a str> {
    let (mut names, mut unread) = (BTreeSet::new(), Vec::from_iter(legs));
    while let Some(leg) = unread.pop() {
        if names.insert(leg.name.as_str()) {
            let plays =
                |other: &&Leg| leg.steps.iter().any(|it| matches!(&it.order, Order::Play(name) if *name == other.name));
            unread.extend(all.iter().filter(plays));
        }
    }
    names
}
