//! A scenario's script: one command a line, or several with `;` between.

use crate::condition::Condition;
use hotsplice_api::{Device, SaveFailure, Vec2, vec2};
use hotsplice_input::{Side, controls};
use std::collections::BTreeMap;

/// How long `until` waits if it is not told.
const PATIENCE_TICKS: u64 = 600;
/// An hour.
const MAX_TICKS: u64 = 216_000;

const COMMANDS: &str = "the commands are hold ACTIONS, tap ACTIONS, press CONTROLS, down CONTROLS, up CONTROLS, \
    point X Y, click [X Y], wheel N, stick [playerN] left|right X Y, trigger [playerN] left|right PULL, type TEXT, \
    touch ID X Y, lift ID, resize WIDTH HEIGHT, plug [FAMILY], unplug, unfocus, fail_save disk_full|read_only, damage_save SLOT, \
    newer_save SLOT, restart [fresh|KEY=VALUE], wait N, until C [within N], expect C, always C, note NAME = READOUT";

pub struct Line {
    /// In the scenario's file.
    pub number: usize,
    pub command: Command,
}

pub enum Command {
    Hold(Vec<String>),
    /// Holds these for a tick beside the others, and lets them go for a tick.
    Tap(Vec<String>),
    /// The same for controls, with the pointer moved first.
    Press(Vec<String>, Option<Vec2>),
    Set(Vec<String>, bool),
    Point(Vec2),
    Wheel(f32),
    /// The player is counted from 1.
    Stick(usize, Side, Vec2),
    Trigger(usize, Side, f32),
    Type(String),
    /// Without a point, the touch is lifted.
    Touch(u64, Option<Vec2>),
    Resize(Vec2),
    Plug(Device),
    Unplug,
    Unfocus,
    FailSave(SaveFailure),
    /// A slot's file is cut short, or with `true` given a later format, before the next restart.
    Spoil(String, bool),
    /// With other start values, if any are given.
    Restart(Option<BTreeMap<String, String>>),
    Wait(u64),
    Until(Condition, u64),
    Expect(Condition),
    Always(Condition),
    /// A name for a readout's present value.
    Note(String, String),
}

/// An error has its line.
pub fn parse(text: &str, first_line: usize) -> Result<Vec<Line>, (usize, String)> {
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(first_line..) {
        for part in line.split('#').next().unwrap_or_default().split(';').filter(|part| !part.trim().is_empty()) {
            let command = command(&part.split_whitespace().collect::<Vec<_>>());
            lines.push(Line {
                number,
                command: command.map_err(|cause| (number, format!("`{}`: {cause}", part.trim())))?,
            });
        }
    }
    let checks = |line: &Line| matches!(line.command, Command::Until(..) | Command::Expect(_) | Command::Always(_));
    if lines.iter().any(checks) {
        Ok(lines)
    } else {
        Err((first_line, "the script checks nothing; add an `expect`".to_owned()))
    }
}

fn command(words: &[&str]) -> Result<Command, String> {
    let ticks = |word: &str| {
        word.parse().ok().filter(|ticks| *ticks <= MAX_TICKS).ok_or(format!("give 0 to {MAX_TICKS} ticks"))
    };
    let owned = |words: &[&str]| words.iter().map(ToString::to_string).collect();
    let physical = |names: &[&str]| names.iter().try_for_each(|name| controls::check(name)).map(|()| owned(names));
    let number =
        |word: &str| word.parse().ok().filter(|it: &f32| it.is_finite()).ok_or(format!("`{word}` is no number"));
    let player = |named: &[&str]| match named {
        [] => Ok(1),
        [name] => name
            .strip_prefix("player")
            .and_then(|it| it.parse().ok())
            .ok_or(format!("`{name}` is no player; write player2")),
        _ => Err(COMMANDS.to_owned()),
    };
    let side = |word: &str| if word == "left" { Side::Left } else { Side::Right };
    let id = |word: &str| word.parse().map_err(|_| format!("`{word}` is no whole number"));
    Ok(match *words {
        ["hold", ref actions @ ..] => Command::Hold(owned(actions)),
        ["tap", _, ..] => Command::Tap(owned(&words[1..])),
        ["press", _, ..] => Command::Press(physical(&words[1..])?, None),
        [way @ ("down" | "up"), _, ..] => Command::Set(physical(&words[1..])?, way == "down"),
        ["point", x, y] => Command::Point(vec2(number(x)?, number(y)?)),
        ["click"] => Command::Press(owned(&["MouseLeft"]), None),
        ["click", x, y] => Command::Press(owned(&["MouseLeft"]), Some(vec2(number(x)?, number(y)?))),
        ["wheel", notches] => Command::Wheel(number(notches)?),
        ["stick", ref who @ .., which @ ("left" | "right"), x, y] => {
            Command::Stick(player(who)?, side(which), vec2(number(x)?, number(y)?))
        }
        ["trigger", ref who @ .., which @ ("left" | "right"), pull] => {
            Command::Trigger(player(who)?, side(which), number(pull)?)
        }
        ["type", _, ..] => Command::Type(words[1..].join(" ").replace("\\b", "\u{8}")),
        ["touch", touch, x, y] => Command::Touch(id(touch)?, Some(vec2(number(x)?, number(y)?))),
        ["lift", touch] => Command::Touch(id(touch)?, None),
        ["resize", width, height] => Command::Resize(vec2(number(width)?, number(height)?)),
        ["plug"] | ["plug", "xbox"] => Command::Plug(Device::Xbox),
        ["plug", "playstation"] => Command::Plug(Device::PlayStation),
        ["plug", "nintendo"] => Command::Plug(Device::Nintendo),
        ["unplug"] => Command::Unplug,
        ["unfocus"] => Command::Unfocus,
        ["fail_save", "disk_full"] => Command::FailSave(SaveFailure::DiskFull),
        ["fail_save", "read_only"] => Command::FailSave(SaveFailure::ReadOnly),
        [how @ ("damage_save" | "newer_save"), slot] => Command::Spoil(slot.to_owned(), how == "newer_save"),
        ["restart"] => Command::Restart(None),
        ["restart", "fresh"] => Command::Restart(Some(BTreeMap::new())),
        ["restart", ref pairs @ ..] => {
            let pairs = pairs.iter().map(|pair| pair.split_once('=').map(|(key, value)| (key.into(), value.into())));
            Command::Restart(Some(pairs.collect::<Option<_>>().ok_or("give start values as KEY=VALUE")?))
        }
        ["wait", count] => Command::Wait(ticks(count)?),
        ["until", ref condition @ .., "within", count] => Command::Until(Condition::parse(condition)?, ticks(count)?),
        ["until", ref condition @ ..] => Command::Until(Condition::parse(condition)?, PATIENCE_TICKS),
        ["expect", ref condition @ ..] => Command::Expect(Condition::parse(condition)?),
        ["always", ref condition @ ..] => Command::Always(Condition::parse(condition)?),
        ["note", name, "=", readout] => Command::Note(name.to_owned(), readout.to_owned()),
        _ => return Err(COMMANDS.to_owned()),
    })
}
