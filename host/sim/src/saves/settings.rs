//! `settings.toml`. Each line is read by itself, so a bad one costs only its own setting.

use super::{MAX_SETTING_BYTES, MAX_SETTINGS, is_name, slots::if_there};
use crate::input::{controls, rebinding};
use crate::{bounded, text_file, user_file};
use hotsplice_api::tuning::Value;
use std::{borrow::Cow, collections::BTreeMap, io, path::Path};

pub const FILE: &str = "settings.toml";
const HEADING: &str = "# One setting a line. Delete a line to get its default back.";
const MAX_FILE_BYTES: usize = 8 << 20;
/// Room for the longest setting with each of its letters escaped.
const MAX_LINE_BYTES: usize = 8 * MAX_SETTING_BYTES;

pub type Settings = BTreeMap<String, Value>;

pub fn read(folder: &Path, tell: &mut dyn FnMut(String)) -> Settings {
    let (path, mut settings) = (folder.join(FILE), Settings::new());
    let bytes = if_there(bounded::read(&path, MAX_FILE_BYTES)).unwrap_or_else(|error| {
        tell(format!("{}: {error}", path.display()));
        None
    });
    let (text, mut faults) = (text_file::decode(&bytes.unwrap_or_default()), 0);
    let lines = text.lines().map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        if let Err(cause) = take(line, &mut settings) {
            faults += 1;
            let last = faults == text_file::MAX_FAULTS;
            let outcome = if last { "the rest of the file is ignored" } else { "the line is ignored" };
            tell(format!("{}:{number}: {cause}; {outcome}", path.display()));
            if last {
                break;
            }
        }
    }
    settings
}

/// A file is held to the same limits as a game.
fn take(line: &str, settings: &mut Settings) -> Result<(), String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("it passes the limit of {MAX_LINE_BYTES} bytes"));
    }
    let (key, value) = parse(line)?;
    if matches!(&value, Value::Text(text) if text.len() > MAX_SETTING_BYTES) {
        return Err(format!("`{key}` passes the limit of {MAX_SETTING_BYTES} bytes"));
    }
    if settings.len() == MAX_SETTINGS && !settings.contains_key(key) {
        return Err(format!("`{key}` passes the limit of {MAX_SETTINGS} settings"));
    }
    settings.insert(key.to_owned(), value);
    Ok(())
}

fn parse(line: &str) -> Result<(&str, Value), String> {
    let (key, written) = line.split_once('=').ok_or("write NAME = VALUE")?;
    let (key, written) = (key.trim(), format!("value = {written}"));
    let document = toml_edit::Document::parse(written.as_str()).ok();
    let value = document.as_ref().and_then(|document| document.get("value")?.as_value());
    if key.starts_with(rebinding::PREFIX) {
        let names = value.and_then(|value| value.as_array()?.iter().map(|it| it.as_str()).collect::<Option<Vec<_>>>());
        let names = names.ok_or_else(|| format!(r#"`{key}`: give a list such as ["Space", "PadSouth"]"#))?;
        names.iter().try_for_each(|name| controls::check(name)).map_err(|cause| format!("`{key}`: {cause}"))?;
        return Ok((key, Value::List(names.into_iter().map(|name| Value::Text(name.to_owned())).collect())));
    }
    let number = value.and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64))).map(|it| it as f32);
    match (value, number) {
        _ if !is_name(key) => Err(format!("{key:?} is no setting's name")),
        (_, Some(number)) if number.is_finite() => Ok((key, Value::Number(number.into()))),
        (Some(toml_edit::Value::Boolean(flag)), _) => Ok((key, Value::Flag(*flag.value()))),
        (Some(toml_edit::Value::String(text)), _) => Ok((key, Value::Text(text.value().clone()))),
        _ => Err(format!("`{key}` must be a number such as 0.5, true, false, or text in quotes")),
    }
}

/// Changes only these lines of the file as it is now, so what a player or another copy of the game wrote stays.
pub fn write(folder: &Path, changes: &[(String, Option<Value>)]) -> io::Result<()> {
    let path = folder.join(FILE);
    let old = if_there(bounded::read(&path, MAX_FILE_BYTES))?;
    let text = old.map_or_else(|| HEADING.to_owned(), |bytes| text_file::decode(&bytes));
    let mut lines: Vec<_> = text.lines().map(Cow::from).collect();
    for (key, value) in changes {
        let sets_it = |line: &Cow<str>| line.split_once('=').is_some_and(|(name, _)| name.trim() == key);
        let place = lines.iter().position(sets_it).unwrap_or(lines.len());
        lines.retain(|line| !sets_it(line));
        lines.splice(place..place, value.iter().map(|value| format!("{key} = {}", written(value)).into()));
    }
    let text = lines.join("\n") + "\n";
    if text.len() > MAX_FILE_BYTES {
        return Err(bounded::too_large(MAX_FILE_BYTES));
    }
    user_file::replace(&path, text.as_bytes())
}

fn written(value: &Value) -> String {
    match value {
        Value::Number(number) => format!("{:?}", *number as f32),
        Value::Flag(flag) => flag.to_string(),
        // JSON's strings are TOML's too, and stay on one line.
        Value::Text(text) => serde_json::Value::from(text.as_str()).to_string().replace('\u{7f}', "\\u007f"),
        Value::List(items) => format!("[{}]", items.iter().map(written).collect::<Vec<_>>().join(", ")),
        Value::Table(_) | Value::Absent => "{}".to_owned(),
    }
}
