//! Checks tuning files against the game's schema, and keeps the last good version of each.

use crate::Assets;
use crate::files::extension;
use hotsplice_api::codec;
use hotsplice_api::tuning::{Field, Schema, Value};
use hotsplice_files::text_file::{self, line_of};
use hotsplice_report::suggestion;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};
use std::{collections::BTreeMap, ops::Range};
use toml_edit::{Item, TableLike};
use xxhash_rust::xxh3::Xxh3;

/// The tuning in force.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tuning {
    /// A table with an entry for each file.
    pub values: BTreeMap<String, Value>,
    /// The text that each file's values came from, by path.
    pub texts: BTreeMap<String, String>,
    /// What is wrong with the files as they are now.
    pub problems: Vec<String>,
    /// For each entry of `values` whose files had no fault: its schema, and a hash of their paths and contents.
    #[serde(skip)]
    valid: BTreeMap<String, (Arc<Schema>, u64)>,
    #[serde(skip)]
    encoded: Encoded,
}

/// The values' bytes, made when a game first takes them. A copy starts without, because its values may be changed.
#[derive(Debug, Default)]
struct Encoded(OnceLock<Vec<u8>>);

impl Clone for Encoded {
    fn clone(&self) -> Encoded {
        Encoded::default()
    }
}

impl Tuning {
    /// Reads each file, or else the text that it had in `self`. It fails if neither gives the game all its values.
    pub fn reread(&self, schema: &Schema, assets: &Assets) -> Result<Tuning, String> {
        let Schema::Table(files) = schema else { return Err("a game's Tuning must be a `tuning!` struct".to_owned()) };
        let mut next = Tuning::default();
        for field @ Field { name, schema, .. } in files {
            let (contents, stem) = (contents(field, assets), stem(field));
            // Most edits change one file, and reading the rest again would be most of their cost.
            if let Some(known) = self.known(field, contents) {
                let texts = self.texts.iter().filter(|(path, _)| is_source(path, &stem));
                next.texts.extend(texts.map(|(path, text)| (path.clone(), text.clone())));
                next.values.insert(name.clone(), self.values[name].clone());
                next.valid.insert(name.clone(), known.clone());
                continue;
            }
            let problems = next.problems.len();
            let value = next.take_entry(field, self, assets)?;
            next.values.insert(name.clone(), value);
            if next.problems.len() == problems {
                next.valid.insert(name.clone(), (Arc::new(schema.clone()), contents));
            }
        }
        Ok(next)
    }

    /// Whether [`reread`](Self::reread) would find nothing new.
    pub fn is_current(&self, schema: &Schema, assets: &Assets) -> bool {
        let is_known = |field: &Field| self.known(field, contents(field, assets)).is_some();
        matches!(schema, Schema::Table(files) if files.len() == self.values.len() && files.iter().all(is_known))
    }

    fn known(&self, field: &Field, contents: u64) -> Option<&(Arc<Schema>, u64)> {
        self.valid.get(&field.name).filter(|known| known.1 == contents && *known.0 == field.schema)
    }

    /// The values, as a game takes them.
    pub fn encoded(&self) -> &[u8] {
        self.encoded.0.get_or_init(|| codec::encode(&Value::Table(self.values.clone())).unwrap_or_default())
    }

    /// One field of the outermost struct, from its file or its folder.
    fn take_entry(&mut self, field: &Field, before: &Tuning, assets: &Assets) -> Result<Value, String> {
        let (Field { name, schema, .. }, path, folder) = (field, stem(field) + ".toml", stem(field) + "/");
        let mut in_folder = assets.files().keys().filter(|it| it.starts_with(&folder) && extension(it) == "toml");
        match (schema, assets.file(&path)) {
            (Schema::Named(each), None) => {
                let mut table = BTreeMap::new();
                for path in in_folder {
                    match self.take(path, each, before, assets) {
                        Ok(value) => _ = table.insert(path[folder.len()..path.len() - 5].to_owned(), value),
                        // A new file that is not right yet must not hold back every other edit.
                        Err(problem) if before.values.contains_key(name) && !before.texts.contains_key(path) => {
                            self.problems.push(problem);
                        }
                        Err(problem) => return Err(problem),
                    }
                }
                Ok(Value::Table(table))
            }
            (Schema::Optional(_), None) => Ok(Value::Absent),
            _ => {
                let unread = in_folder.next().filter(|_| matches!(schema, Schema::Named(_)));
                self.problems.extend(unread.map(|it| format!("{it}: it is not read, because {path} is there")));
                self.take(&path, schema, before, assets)
            }
        }
    }

    fn take(&mut self, path: &str, schema: &Schema, before: &Tuning, assets: &Assets) -> Result<Value, String> {
        let file = assets.file(path).ok_or_else(|| why_unread(path, assets));
        let current = file.and_then(|file| text_file::toml_text(path, &file.bytes));
        let earlier = before.texts.get(path).filter(|text| current.as_ref() != Ok(*text));
        let readings = [current.as_ref().ok(), earlier].map(|text| text.map(|text| (text, read(path, text, schema))));
        let problems = match &readings[0] {
            Some((_, reading)) => reading.problems.clone(),
            None => current.clone().err().into_iter().collect(),
        };
        // A key that the code has stopped reading is worth a message, but must not hold the code back.
        let complete = || readings.iter().flatten().filter(|(_, reading)| reading.value.is_some());
        let best = complete().find(|(_, reading)| reading.problems.is_empty()).or_else(|| complete().next());
        let Some((text, Reading { value: Some(value), .. })) = best else { return Err(problems.join("\n")) };
        self.texts.insert(path.to_owned(), (*text).clone());
        self.problems.extend(problems);
        Ok(value.clone())
    }

    /// The file that holds the value that `keys` lead to, and the keys within that file.
    pub fn locate<'k>(&self, keys: &'k [String]) -> Option<(&str, &'k [String])> {
        let is_file = |path: &str, keys: &[String]| path[..path.len() - 5] == format!("tuning/{}", keys.join("/"));
        let file = |depth: usize| self.texts.keys().find(|path| is_file(path, &keys[..depth]));
        (1..=keys.len().min(2)).find_map(|depth| Some((file(depth)?.as_str(), &keys[depth..])))
    }
}

/// Why a file that the game reads is not among the assets.
fn why_unread(path: &str, assets: &Assets) -> String {
    // Windows ignores case, and its editors may add `.txt` to a name.
    let misnamed = assets.files().keys().find(|it| it.trim_end_matches(".txt").eq_ignore_ascii_case(path));
    match (assets.problems.get(path), misnamed) {
        (Some(problem), _) => problem.clone(),
        (None, Some(misnamed)) => format!("{path}: the game reads this file; rename {misnamed} to it"),
        (None, None) => format!("{path}: the game reads this file, and it is not there"),
    }
}

/// The path of the folder of a field of the outermost struct, or of its file without `.toml`.
fn stem(field: &Field) -> String {
    field.data_path.clone().unwrap_or_else(|| format!("tuning/{}", field.name))
}

/// Whether a file may hold the field that has this stem.
fn is_source(path: &str, stem: &str) -> bool {
    path.strip_prefix(stem).is_some_and(|rest| rest == ".toml" || (rest.starts_with('/') && extension(rest) == "toml"))
}

fn contents(field: &Field, assets: &Assets) -> u64 {
    let (mut hash, stem) = (Xxh3::new(), stem(field));
    for (path, file) in assets.files().iter().filter(|(path, _)| is_source(path, &stem)) {
        hash.update(path.as_bytes());
        hash.update(&file.revision.to_le_bytes());
    }
    hash.digest()
}

struct Reading {
    /// The file's values, if nothing is wrong but unknown keys.
    value: Option<Value>,
    problems: Vec<String>,
}

fn read(path: &str, text: &str, schema: &Schema) -> Reading {
    match text_file::parse_toml(path, text) {
        Ok(document) => {
            let mut checker = Checker { path, text, problems: Vec::new() };
            Reading { value: checker.item("", document.as_item(), schema), problems: checker.problems }
        }
        Err(problem) => Reading { value: None, problems: vec![problem] },
    }
}

struct Checker<'a> {
    path: &'a str,
    text: &'a str,
    problems: Vec<String>,
}

impl Checker<'_> {
    fn refuse(&mut self, key: &str, span: Option<Range<usize>>, cause: &str) -> Option<Value> {
        if self.problems.len() < text_file::MAX_FAULTS {
            self.problems.push(format!("{}:{}: `{key}` {cause}", self.path, line_of(self.text, span)));
        }
        None
    }

    fn item(&mut self, key: &str, item: &Item, schema: &Schema) -> Option<Value> {
        match (item, schema) {
            (_, Schema::Optional(schema)) => self.item(key, item, schema),
            (Item::Value(value), _) => self.value(key, value, schema),
            (Item::Table(table), _) => self.table(key, table, table.span(), schema),
            (Item::ArrayOfTables(tables), Schema::List(each)) => {
                let items = tables.iter().enumerate();
                all(items.map(|(n, table)| self.table(&format!("{key}[{n}]"), table, table.span(), each)))
                    .map(Value::List)
            }
            _ => self.refuse(key, item.span(), &format!("must be {}, not a list of tables", wanted(schema))),
        }
    }

    fn value(&mut self, key: &str, value: &toml_edit::Value, schema: &Schema) -> Option<Value> {
        use toml_edit::Value as Toml;
        let written = value.span().and_then(|span| self.text.get(span)).unwrap_or_default();
        let number = value.as_float().or(value.as_integer().map(|number| number as f64));
        match (value, number, schema) {
            (.., Schema::Optional(schema)) => self.value(key, value, schema),
            (_, Some(number), &Schema::Number { min, max, whole }) if !whole || number.fract() == 0.0 => {
                if (min..=max).contains(&number) {
                    return Some(Value::Number(number));
                }
                let range =
                    if max < f64::from(f32::MAX) { format!("from {min} to {max}") } else { "finite".to_owned() };
                self.refuse(key, value.span(), &format!("is {written}; it must be {range}"))
            }
            (Toml::Boolean(flag), _, Schema::Flag) => Some(Value::Flag(*flag.value())),
            (Toml::String(text), _, Schema::Text) => Some(Value::Text(text.value().clone())),
            (Toml::String(text), _, Schema::Choice(names)) if names.contains(text.value()) => {
                Some(Value::Text(text.value().clone()))
            }
            (.., Schema::Choice(names)) => {
                let hint = suggestion(value.as_str().unwrap_or(written), names.iter().map(String::as_str));
                self.refuse(key, value.span(), &format!("is {written}; it must be {}{hint}", wanted(schema)))
            }
            (Toml::Array(items), _, Schema::List(each) | Schema::Pair(each) | Schema::Color(each))
                if matches!(
                    (schema, items.len()),
                    (Schema::List(_), _) | (Schema::Pair(_), 2) | (Schema::Color(_), 3)
                ) =>
            {
                let items = items.iter().enumerate();
                all(items.map(|(n, item)| self.value(&format!("{key}[{n}]"), item, each))).map(Value::List)
            }
            (Toml::InlineTable(table), ..) => self.table(key, table, value.span(), schema),
            _ => self.refuse(key, value.span(), &format!("is {written}; it must be {}", wanted(schema))),
        }
    }

    fn table(
        &mut self,
        key: &str,
        table: &dyn TableLike,
        span: Option<Range<usize>>,
        schema: &Schema,
    ) -> Option<Value> {
        let inner = |name: &str| if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") };
        let entries = match schema {
            Schema::Named(each) => {
                all(table.iter().map(|(name, item)| Some((name.to_owned(), self.item(&inner(name), item, each)?))))
            }
            Schema::Table(fields) => {
                let absent = || fields.iter().map(|field| field.name.as_str()).filter(|name| !table.contains_key(name));
                let mut explained = String::new();
                for (name, _) in table.iter().filter(|(name, _)| fields.iter().all(|field| field.name != *name)) {
                    let mut hint = suggestion(name, absent());
                    if hint.is_empty() {
                        hint = suggestion(name, fields.iter().map(|field| field.name.as_str()));
                    }
                    let span = table.key(name).and_then(|key| key.span());
                    self.refuse(&inner(name), span, &format!("is not a key that the game reads{hint}"));
                    explained += &hint;
                }
                all(fields.iter().map(|field @ Field { name, schema, .. }| {
                    let value = match table.get(name) {
                        Some(item) => self.item(&inner(name), item, schema),
                        None if matches!(schema, Schema::Optional(_)) => Some(Value::Absent),
                        // A misspelt key must not quietly leave its field at the default.
                        None if explained.contains(&format!("`{name}`")) => None,
                        None if let Some(default) = default_of(field) => match fits(&default, schema) {
                            true => Some(default),
                            false => self.refuse(&inner(name), span.clone(), "has a default that is outside its range"),
                        },
                        None => self.refuse(&inner(name), span.clone(), &format!("is missing; add {}", wanted(schema))),
                    };
                    Some((name.clone(), value?))
                }))
            }
            _ => return self.refuse(key, span, &format!("must be {}, not a table", wanted(schema))),
        };
        Some(Value::Table(entries?.into_iter().collect()))
    }
}

/// Runs every check, so that one reading reports every fault.
fn all<T>(checks: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    checks.collect::<Vec<_>>().into_iter().collect()
}

/// The value of a key that is left out. A table may be, if each of its own keys may.
fn default_of(field: &Field) -> Option<Value> {
    match &field.schema {
        Schema::Table(fields) if fields.iter().any(|inner| default_of(inner).is_some_and(|it| it != Value::Absent)) => {
            let entries = fields.iter().map(|inner| Some((inner.name.clone(), default_of(inner)?)));
            entries.collect::<Option<_>>().map(Value::Table)
        }
        Schema::Optional(_) => Some(Value::Absent),
        _ => field.default.clone(),
    }
}

/// Whether the numbers of a default lie in their ranges. The compiler has checked its type.
fn fits(value: &Value, schema: &Schema) -> bool {
    match (value, schema) {
        (Value::Number(number), Schema::Number { min, max, .. }) => (min..=max).contains(&number),
        (Value::List(items), Schema::List(each) | Schema::Pair(each)) => items.iter().all(|item| fits(item, each)),
        (Value::Table(values), Schema::Table(fields)) => fields.iter().all(|it| fits(&values[&it.name], &it.schema)),
        _ => true,
    }
}

fn wanted(schema: &Schema) -> String {
    let words = match schema {
        Schema::Choice(names) => return format!("one of \"{}\"", names.join("\", \"")),
        Schema::Number { whole: true, .. } => "a whole number",
        Schema::Number { .. } => "a number",
        Schema::Flag => "true or false",
        Schema::Text => "text in quotes",
        Schema::Pair(_) => "a pair such as [1, 2]",
        Schema::Color(_) => "a colour such as [255, 128, 0]",
        Schema::List(_) => "a list",
        Schema::Optional(schema) => return wanted(schema),
        Schema::Named(_) | Schema::Table(_) => "a table",
    };
    words.to_owned()
}
