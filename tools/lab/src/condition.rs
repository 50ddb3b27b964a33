//! What must hold: `player.grounded`, `not player.low`, `player.state == slide`, `floor - player.y in 64..72`.

use hotsplice_report::suggestion;
use serde_json::{Map, Value};
use std::fmt;

/// Numbers this close are equal.
const EPSILON: f64 = 1e-4;

/// The readouts, the notes and `tick`.
pub type Values = Map<String, Value>;

pub struct Condition {
    text: String,
    /// Terms with `+` or `-` between.
    left: Vec<String>,
    test: Test,
}

enum Test {
    Is(bool),
    Compare(String, Vec<String>),
    Within(f64, f64),
    /// Whether a text of words with spaces between has this one.
    Has(String, bool),
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Condition, String> {
        let sum = |words: &[&str]| {
            let is_sum = words.len() % 2 == 1 && words.iter().skip(1).step_by(2).all(|sign| matches!(*sign, "+" | "-"));
            is_sum.then(|| words.iter().map(ToString::to_string).collect::<Vec<_>>())
        };
        let operator = words.iter().position(|word| matches!(*word, "==" | "!=" | "<" | "<=" | ">" | ">="));
        let parts = || match (words, operator) {
            ([name, verb @ ("has" | "lacks"), word], _) => {
                Some((vec![(*name).to_owned()], Test::Has((*word).to_owned(), *verb == "has")))
            }
            (_, Some(at)) => Some((sum(&words[..at])?, Test::Compare(words[at].to_owned(), sum(&words[at + 1..])?))),
            ([left @ .., "in", range], _) => {
                let (min, max) = range.split_once("..")?;
                Some((sum(left)?, Test::Within(min.parse().ok()?, max.parse().ok()?)))
            }
            (["not", name], _) | ([name], _) => Some((vec![(*name).to_owned()], Test::Is(words.len() == 1))),
            _ => None,
        };
        let (left, test) = parts().ok_or(
            "write NAME, not NAME, A == B (or != < <= > >=), A in MIN..MAX, A has WORD or A lacks WORD, with spaces",
        )?;
        Ok(Condition { text: words.join(" "), left, test })
    }

    /// `Ok(Err(found))` if it does not hold. The outer error is a name that does not exist, or a wrong type.
    pub fn check(&self, values: &Values) -> Result<Result<(), String>, String> {
        let left = evaluate(&self.left, values, false)?;
        let number =
            |value: &Value| value.as_f64().ok_or_else(|| format!("`{self}` needs a number, and found {value}"));
        let mut found = left.to_string();
        let holds = match &self.test {
            Test::Is(wanted) => {
                left.as_bool().ok_or_else(|| format!("`{self}` needs true or false, and found {left}"))? == *wanted
            }
            Test::Has(word, wanted) => {
                let words = left.as_str().ok_or_else(|| format!("`{self}` needs a text, and found {left}"))?;
                words.split_whitespace().any(|it| it == word) == *wanted
            }
            Test::Within(min, max) => (min - EPSILON..=max + EPSILON).contains(&number(&left)?),
            Test::Compare(operator, terms)
                if !left.is_number() && operator.ends_with('=') && !operator.starts_with(['<', '>']) =>
            {
                let right = match (&left, evaluate(terms, values, left.is_string())?) {
                    // A text such as "3" or "true" is compared with what the script says, letter for letter.
                    (Value::String(_), right) if !right.is_string() && is_literal(terms) => terms[0].as_str().into(),
                    (_, right) => right,
                };
                if std::mem::discriminant(&left) != std::mem::discriminant(&right) {
                    return Err(format!("`{self}` compares {left} with {right}, which is another kind of value"));
                }
                (left == right) == (operator == "==")
            }
            Test::Compare(operator, terms) => {
                let right = number(&evaluate(terms, values, false)?)?;
                if terms[0].parse::<f64>().is_err() {
                    found = format!("{left} against {right}");
                }
                let over = number(&left)? - right;
                match operator.as_str() {
                    "==" => over.abs() <= EPSILON,
                    "!=" => over.abs() > EPSILON,
                    "<" => over < -EPSILON,
                    "<=" => over <= EPSILON,
                    ">" => over > EPSILON,
                    _ => over >= -EPSILON,
                }
            }
        };
        Ok(if holds { Ok(()) } else { Err(found) })
    }

    /// Its terms, each of which may be the name of a readout.
    pub(crate) fn terms(&self) -> impl Iterator<Item = &String> {
        let right = if let Test::Compare(_, terms) = &self.test { &terms[..] } else { &[] };
        self.left.iter().chain(right)
    }

    /// For `NAME != WORD` and `NAME lacks WORD`, the name and the word. These hold even if the word is misspelt.
    pub(crate) fn denied_word(&self, values: &Values) -> Option<(&str, &str)> {
        let word = match &self.test {
            Test::Has(word, false) => word,
            Test::Compare(operator, terms) if operator == "!=" && terms.len() == 1 => {
                Some(&terms[0]).filter(|word| !is_literal(terms) && !values.contains_key(*word))?
            }
            _ => return None,
        };
        Some((&self.left[0], word))
    }
}

/// Whether the terms are one number, `true`, `false` or quoted text.
fn is_literal(terms: &[String]) -> bool {
    matches!(terms, [only] if serde_json::from_str::<Value>(only).is_ok())
}

pub fn lookup(name: &str, values: &Values) -> Result<Value, String> {
    let missing =
        || format!("there is no readout or note `{name}`{}", suggestion(name, values.keys().map(String::as_str)));
    values.get(name).cloned().ok_or_else(missing)
}

/// With `is_word`, a lone term that names nothing stands for itself.
fn evaluate(terms: &[String], values: &Values, is_word: bool) -> Result<Value, String> {
    let term = |word: &String| match serde_json::from_str(word) {
        Ok(literal) => Ok(literal),
        Err(_) => lookup(word, values).or_else(|missing| if is_word { Ok(word.as_str().into()) } else { Err(missing) }),
    };
    let number = |word: &String| term(word)?.as_f64().ok_or_else(|| format!("`{word}` is not a number"));
    match terms {
        [only] => term(only),
        _ => {
            let add = |sum: f64, pair: &[String]| {
                Ok::<_, String>(sum + number(&pair[1])? * if pair[0] == "-" { -1.0 } else { 1.0 })
            };
            Ok(terms[1..].chunks(2).try_fold(number(&terms[0])?, add)?.into())
        }
    }
}
