//! A scenario's script: one command a line, or several with `;` between.

use crate::condition::Condition;

/// How long `until` waits if it is not told.
const PATIENCE_TICKS: u64 = 600;
/// An hour.
const MAX_TICKS: u64 = 216_000;

pub struct Line {
    /// In the scenario's file.
    pub number: usize,
    pub command: Command,
}

pub enum Command {
    Hold(Vec<String>),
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
    Ok(match *words {
        ["hold", ref actions @ ..] => Command::Hold(actions.iter().map(ToString::to_string).collect()),
        ["wait", count] => Command::Wait(ticks(count)?),
        ["until", ref condition @ .., "within", count] => Command::Until(Condition::parse(condition)?, ticks(count)?),
        ["until", ref condition @ ..] => Command::Until(Condition::parse(condition)?, PATIENCE_TICKS),
        ["expect", ref condition @ ..] => Command::Expect(Condition::parse(condition)?),
        ["always", ref condition @ ..] => Command::Always(Condition::parse(condition)?),
        ["note", name, "=", readout] => Command::Note(name.to_owned(), readout.to_owned()),
        _ => {
            return Err(
                "the commands are hold ACTIONS, wait N, until C [within N], expect C, always C, note NAME = READOUT"
                    .into(),
            );
        }
    })
}
