//! The score notation: a line of bars split by `|`, each shared evenly among its steps.

use anyhow::{Context, Result, bail, ensure};

/// The key that a drum hit plays: A4.
const HIT_KEY: i32 = 69;
const ACCENT_DB: f32 = 3.0;
const SOFT_DB: f32 = -7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Rest,
    Hold,
    Play(Stroke),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pitch: Pitch,
    semis: i32,
    pub db: f32,
    pub glide: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pitch {
    Key(i32),
    /// The chord's bass note is 0, and the notes of its voicing count from 1.
    Tone(usize),
    Voicing,
}

impl Stroke {
    /// The MIDI keys to play over `chord`, which is a bass note and at least one more.
    pub fn keys(&self, chord: &[i32]) -> Vec<i32> {
        let voicing = &chord[1..];
        let keys = match self.pitch {
            Pitch::Key(key) => vec![key],
            Pitch::Tone(0) => vec![chord[0]],
            Pitch::Tone(tone) => vec![voicing[(tone - 1) % voicing.len()] + 12 * ((tone - 1) / voicing.len()) as i32],
            Pitch::Voicing => voicing.to_vec(),
        };
        keys.into_iter().map(|key| key + self.semis).collect()
    }
}

/// Parses a line into bars. The steps of each must divide `grid`, which catches a miscounted bar.
pub fn parse_line(line: &str, grid: usize) -> Result<Vec<Vec<Step>>> {
    let bars = line.split('|').enumerate();
    bars.map(|(index, bar)| parse_bar(bar, grid).with_context(|| format!("bar {}", index + 1))).collect()
}

/// The MIDI key of a name such as `c4` (60), `f#3` or `bb2`.
pub fn parse_key(name: &str) -> Result<i32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter @ b'a'..=b'g', octave @ b'0'..=b'8'] => (letter, 0, octave),
        [letter @ b'a'..=b'g', b'#', octave @ b'0'..=b'8'] => (letter, 1, octave),
        [letter @ b'a'..=b'g', b'b', octave @ b'0'..=b'8'] => (letter, -1, octave),
        _ => bail!("`{name}` is not a note; write one like c4, f#3 or bb2"),
    };
    Ok([9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'a')] + accidental + 12 * (i32::from(octave - b'0') + 1))
}

fn parse_bar(bar: &str, grid: usize) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for word in bar.split_whitespace() {
        match word.chars().map(drum_step).collect::<Option<Vec<_>>>() {
            Some(run) => steps.extend(run),
            None => steps.push(Step::Play(parse_stroke(word)?)),
        }
    }
    let count = steps.len();
    ensure!(count > 0, "it is empty; write `.` for a silent bar");
    ensure!(grid.is_multiple_of(count), "its {count} steps do not divide the grid of {grid}");
    Ok(steps)
}

fn drum_step(sign: char) -> Option<Step> {
    let hit = |db| Step::Play(Stroke { pitch: Pitch::Key(HIT_KEY), semis: 0, db, glide: false });
    match sign {
        '.' => Some(Step::Rest),
        '-' => Some(Step::Hold),
        'X' => Some(hit(ACCENT_DB)),
        'x' => Some(hit(0.0)),
        'o' => Some(hit(SOFT_DB)),
        _ => None,
    }
}

fn parse_stroke(word: &str) -> Result<Stroke> {
    let marked = word.strip_prefix('~').unwrap_or(word);
    let name = marked.trim_end_matches(['\'', ',', '!', '?']);
    let pitch = match *name.as_bytes() {
        [b'*'] => Pitch::Voicing,
        [digit @ b'0'..=b'9'] => Pitch::Tone(usize::from(digit - b'0')),
        _ => Pitch::Key(parse_key(name)?),
    };
    let count = |mark| marked.matches(mark).count() as i32;
    let db = count('!') as f32 * ACCENT_DB + count('?') as f32 * SOFT_DB;
    Ok(Stroke { pitch, semis: 12 * (count('\'') - count(',')), db, glide: word.starts_with('~') })
}
