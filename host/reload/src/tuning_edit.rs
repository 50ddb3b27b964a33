//! Writes one tuning value back to its file. Comments, order, line ends and a byte order mark stay. It writes UTF-8.

use anyhow::{Context, Result, anyhow};
use hotsplice_api::tuning::Value;
use hotsplice_sim::text_file;
use std::path::Path;

/// `keys` lead to the value: names in tables, and indices in lists. `whole` numbers get no decimal point.
pub fn write(file: &Path, keys: &[String], value: &Value, whole: bool) -> Result<()> {
    let name = file.display().to_string();
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {name}"))?;
    let text = text_file::decode(&bytes);
    let document = text_file::parse_toml(&name, &text).map_err(|error| anyhow!(error))?;
    let item = keys
        .iter()
        .try_fold(document.as_item(), |item, key| item.get(key).or_else(|| item.get(key.parse::<usize>().ok()?)));
    let span =
        item.and_then(|item| item.as_value()?.span()).with_context(|| format!("{name} has no `{}`", keys.join(".")))?;
    let written = match value {
        Value::Number(number) if whole => format!("{number:.0}"),
        Value::Number(number) => format!("{:?}", *number as f32),
        Value::Flag(flag) => flag.to_string(),
        Value::Text(text) => toml_edit::Value::from(text).to_string(),
        Value::List(_) | Value::Table(_) | Value::Absent => return Err(anyhow!("only a single value can be written")),
    };
    let mark = if bytes.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    // Renamed into place, so that a crash cannot leave half a file. It is not synced: a slider writes at every frame.
    let file = file.canonicalize()?;
    let fresh = file.with_extension("toml-new");
    std::fs::write(&fresh, [mark, &text[..span.start], &written, &text[span.end..]].concat())
        .and_then(|()| std::fs::rename(&fresh, &file))
        .with_context(|| format!("cannot write {name}"))
}
