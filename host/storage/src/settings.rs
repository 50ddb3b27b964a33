//! `settings.toml`. Each line is read by itself, so a bad one costs only its own setting.

use hotsplice_api::tuning::Value;
use hotsplice_files::text_file::{self, TextFile, Undecodable};
use hotsplice_files::{bounded, user_file};
use hotsplice_input::{Settings, controls, rebinding};
use hotsplice_sim::saves::{MAX_SETTING_BYTES, MAX_SETTINGS, is_name};
use std::collections::{BTreeMap, BTreeSet};
use std::{io, ops::Range, path::Path};

pub const FILE: &str = "settings.toml";
const HEADING: &str = "# One setting a line. Delete a line to get its default back.\n";
const MAX_FILE_BYTES: usize = 8 << 20;
/// For a name and its value. It leaves room for the longest setting with each of its letters escaped.
const MAX_LINE_BYTES: usize = 8 * MAX_SETTING_BYTES;

/// A line that is neither blank nor only a comment. The ranges are offsets into the file's text.
struct Line<'t> {
    /// The line's number, counted from 1.
    number: usize,
    /// What comes before `=`, or `None` if there is no `=`.
    name: Option<&'t str>,
    /// What comes after `=`, without the spaces and the comment around it.
    value: Range<usize>,
    /// The line up to its comment, or the whole line with its line end if it has no comment.
    setting: Range<usize>,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut end = 0;
    text.split_inclusive('\n').zip(1..).filter_map(move |(whole, number)| {
        let start = end;
        end += whole.len();
        // A name has no quotes, so the search for a comment begins after it and a stray quote there hides nothing.
        let after_name = whole.find(['=', '#']).unwrap_or(whole.len());
        let comment = text_file::toml_comments(&whole[after_name..]).next();
        let setting = comment.map_or(whole, |comment| &whole[..after_name + comment.start]);
        let (name, value) = setting.split_once('=').unzip();
        let value = value.unwrap_or_default().trim_end_matches(['\r', '\n']);
        let value_start = start + after_name + 1 + (value.len() - value.trim_start().len());
        (!setting.trim().is_empty()).then(|| Line {
            number,
            name: name.map(str::trim),
            value: value_start..value_start + value.trim().len(),
            setting: start..start + setting.len(),
        })
    })
}

pub fn read(folder: &Path, tell: &mut dyn FnMut(String)) -> Settings {
    let (path, mut settings) = (folder.join(FILE), Settings::new());
    let bytes = bounded::read(&path, MAX_FILE_BYTES).unwrap_or_else(|error| {
        if error.kind() != io::ErrorKind::NotFound {
            tell(format!("{}: {error}", path.display()));
        }
        Vec::new()
    });
    let file = TextFile::new(&bytes);
    let (mut undecodable, mut faults) = (file.undecodable().peekable(), 0);
    for line in lines(&file.text) {
        while undecodable.next_if(|&offset| offset < line.setting.start).is_some() {}
        let outcome = match undecodable.peek() {
            Some(offset) if line.setting.contains(offset) => Err(Undecodable { line: line.number }.to_string()),
            _ => take(&line, &file.text, &mut settings),
        };
        if let Err(cause) = outcome {
            faults += 1;
            let last = faults == text_file::MAX_FAULTS;
            let outcome = if last { "the rest of the file is ignored" } else { "the line is ignored" };
            tell(format!("{}:{}: {cause}; {outcome}", path.display(), line.number));
            if last {
                break;
            }
        }
    }
    settings
}

/// A file is held to the same limits as a game.
fn take(line: &Line, text: &str, settings: &mut Settings) -> Result<(), String> {
    let key = line.name.ok_or("write NAME = VALUE")?;
    if key.len() + line.value.len() > MAX_LINE_BYTES {
        return Err(format!("it passes the limit of {MAX_LINE_BYTES} bytes"));
    }
    let value = parse(key, &text[line.value.clone()])?;
    if matches!(&value, Value::Text(text) if text.len() > MAX_SETTING_BYTES) {
        return Err(format!("`{key}` passes the limit of {MAX_SETTING_BYTES} bytes"));
    }
    if settings.len() == MAX_SETTINGS && !settings.contains_key(key) {
        return Err(format!("`{key}` passes the limit of {MAX_SETTINGS} settings"));
    }
    settings.insert(key.to_owned(), value);
    Ok(())
}

fn parse(key: &str, written: &str) -> Result<Value, String> {
    let value = written.parse::<toml_edit::Value>().ok();
    let value = value.as_ref();
    if key.starts_with(rebinding::PREFIX) {
        let names = value.and_then(|value| value.as_array()?.iter().map(|it| it.as_str()).collect::<Option<Vec<_>>>());
        let names = names.ok_or_else(|| format!(r#"`{key}`: give a list such as ["Space", "PadSouth"]"#))?;
        names.iter().try_for_each(|name| controls::check(name)).map_err(|cause| format!("`{key}`: {cause}"))?;
        return Ok(Value::List(names.into_iter().map(|name| Value::Text(name.to_owned())).collect()));
    }
    let number = value.and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64))).map(|it| it as f32);
    match (value, number) {
        _ if !is_name(key) => Err(format!("{key:?} is no setting's name")),
        (_, Some(number)) if number.is_finite() => Ok(Value::Number(number.into())),
        (Some(toml_edit::Value::Boolean(flag)), _) => Ok(Value::Flag(*flag.value())),
        (Some(toml_edit::Value::String(text)), _) => Ok(Value::Text(text.value().clone())),
        _ => Err(format!("`{key}` must be a number such as 0.5, true, false, or text in quotes")),
    }
}

/// Changes only these values in the file as it is now, so what a player or another copy of the game wrote stays.
/// A change to `None` removes the setting. Of several changes to one setting, the last counts.
pub fn write(folder: &Path, changes: &[(String, Option<Value>)]) -> io::Result<()> {
    user_file::edit(&folder.join(FILE), MAX_FILE_BYTES, |old| {
        Ok(changed(&TextFile::new(old.unwrap_or(HEADING.as_bytes())), changes))
    })
}

fn changed(file: &TextFile, changes: &[(String, Option<Value>)]) -> Vec<u8> {
    let last_changes: BTreeMap<_, _> = changes.iter().map(|(key, value)| (key.as_str(), value)).collect();
    let new_values: BTreeMap<_, _> =
        last_changes.into_iter().map(|(key, value)| (key, value.as_ref().map(|it| written(it, file)))).collect();
    let (mut edits, mut placed) = (Vec::new(), BTreeSet::new());
    for line in lines(&file.text) {
        let Some((&key, value)) = line.name.and_then(|name| new_values.get_key_value(name)) else { continue };
        placed.insert(key);
        edits.push(value.clone().map_or((line.setting, String::new()), |value| (line.value, value)));
    }
    let (line_end, mut added) = (file.line_end(), String::new());
    for (key, _) in changes.iter().filter(|(key, _)| placed.insert(key.as_str())) {
        added.extend(new_values[key.as_str()].iter().map(|value| format!("{key} = {value}{line_end}")));
    }
    if !added.is_empty() {
        let last_line_is_open = !file.text.is_empty() && !file.text.ends_with('\n');
        let end = file.text.len();
        edits.push((end..end, if last_line_is_open { format!("{line_end}{added}") } else { added }));
    }
    file.splice(&edits)
}

fn written(value: &Value, file: &TextFile) -> String {
    match value {
        Value::Number(number) => format!("{:?}", *number as f32),
        Value::Flag(flag) => flag.to_string(),
        Value::Text(text) => text_file::toml_string(text, file),
        Value::List(items) => format!("[{}]", items.iter().map(|it| written(it, file)).collect::<Vec<_>>().join(", ")),
        Value::Table(_) | Value::Absent => "{}".to_owned(),
    }
}
