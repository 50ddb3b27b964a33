//! Pinned tuning: values that tests lay over a game's tuning files, so that tuning the game does not change a test.

use anyhow::{Context, Result, anyhow};
use hotsplice_assets::{File, Files};
use hotsplice_files::text_file;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, TableLike, Value};

/// The name of the folder of pinned tuning, among the scenarios.
pub const FOLDER: &str = "pinned";

/// The files of a `pinned/` folder. Each has keys of the file with the same path under `assets/tuning/`.
#[derive(Default)]
pub struct Pins {
    folder: PathBuf,
    /// With each file's path among the assets.
    files: Vec<(String, DocumentMut)>,
}

impl Pins {
    /// The pins of a folder of scenarios. There are none if it has no `pinned/` folder.
    pub fn read(scenarios: &Path) -> Result<Pins> {
        let folder = scenarios.join(FOLDER);
        let paths = if folder.is_dir() { crate::list_files(&folder, "toml")? } else { Vec::new() };
        let mut files = Vec::new();
        for path in paths {
            let text = crate::read_text(&path)?;
            let document = text.parse().map_err(|error: toml_edit::TomlError| {
                anyhow!("{}:{}: {}", path.display(), text_file::line_of(&text, error.span()), error.message())
            })?;
            let inside: String =
                path.strip_prefix(&folder)?.iter().map(|name| format!("/{}", name.display())).collect();
            files.push((format!("tuning{inside}"), document));
        }
        Ok(Pins { folder, files })
    }

    /// The folder that they were read from, if there are any.
    pub fn folder(&self) -> Option<&Path> {
        (!self.files.is_empty()).then_some(&self.folder)
    }

    /// The assets with each pinned value in place of the game's. A key that is not pinned keeps the game's value.
    pub fn lay_over(&self, assets: &Files) -> Result<Files> {
        let mut pinned = assets.clone();
        for (path, pins) in &self.files {
            let file = assets.get(path).with_context(|| {
                let pin_file = self.folder.join(path.trim_start_matches("tuning/"));
                format!("{} pins {path}, which the game does not have; rename or remove it", pin_file.display())
            })?;
            // A file that is not TOML is left as it is, for the host to report in its usual words.
            let text = text_file::toml_text(path, &file.bytes).ok();
            if let Some(mut document) = text.and_then(|text| text.parse::<DocumentMut>().ok()) {
                pin_table(document.as_table_mut(), pins.as_table());
                pinned.insert(path.clone(), File::new(document.to_string().into_bytes()));
            }
        }
        Ok(pinned)
    }
}

fn pin_table(table: &mut dyn TableLike, pins: &dyn TableLike) {
    for (key, pin) in pins.iter() {
        let Some(item) = table.get_mut(key) else {
            table.insert(key, as_value(pin).map_or(Item::None, Item::Value));
            continue;
        };
        if let Some((inner, inner_pins)) = item.as_table_like_mut().zip(pin.as_table_like()) {
            pin_table(inner, inner_pins);
        } else if let Some((mut value, pin)) = as_value(item).zip(as_value(pin)) {
            pin_value(&mut value, &pin);
            *item = Item::Value(value);
        }
    }
}

/// Any table in its inline form, which can stand anywhere.
fn as_value(item: &Item) -> Option<Value> {
    item.clone().into_value().ok()
}

fn pin_value(value: &mut Value, pin: &Value) {
    match (&mut *value, pin) {
        (Value::InlineTable(table), Value::InlineTable(pins)) => pin_table(table, pins),
        // A list of tables takes its length from the pin, and each table keeps the keys that are not pinned.
        (Value::Array(list), Value::Array(pins)) if pins.iter().any(Value::is_inline_table) => {
            let mut merged = pins.clone();
            for (index, (entry, pin)) in merged.iter_mut().zip(pins).enumerate() {
                if let Some(shipped) = list.get(index).or(list.iter().last()) {
                    *entry = shipped.clone();
                    pin_value(entry, pin);
                }
            }
            *list = merged;
        }
        _ => {
            let spacing = value.decor().clone();
            *value = pin.clone();
            *value.decor_mut() = spacing;
        }
    }
}
