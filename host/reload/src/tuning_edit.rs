//! Writes one tuning value back to its file. Every other byte of the file stays as it is.

use anyhow::{Context, Result, anyhow, bail};
use hotsplice_api::tuning::Value;
use hotsplice_assets::files::MAX_TEXT_BYTES;
use hotsplice_files::text_file::{self, TextFile};
use hotsplice_files::user_file;
use std::{io, path::Path};

/// `keys` lead to the value: names in tables, and indices in lists. `whole` numbers get no decimal point.
pub fn write(path: &Path, keys: &[String], value: &Value, whole: bool) -> Result<()> {
    let name = path.display().to_string();
    let change = |bytes: Option<&[u8]>| {
        let file = TextFile::new(bytes.with_context(|| format!("{name} has been deleted"))?);
        let document = text_file::parse_toml(&name, &file.text).map_err(|error| anyhow!(error))?;
        let item = keys
            .iter()
            .try_fold(document.as_item(), |item, key| item.get(key).or_else(|| item.get(key.parse::<usize>().ok()?)));
        let span = item.and_then(|item| item.as_value()?.span());
        let span = span.with_context(|| format!("{name} has no `{}`", keys.join(".")))?;
        let written = match value {
            Value::Number(number) if whole => format!("{number:.0}"),
            Value::Number(number) => format!("{:?}", *number as f32),
            Value::Flag(flag) => flag.to_string(),
            Value::Text(text) => text_file::toml_string(text, &file),
            Value::List(_) | Value::Table(_) | Value::Absent => bail!("only a single value can be written"),
        };
        Ok(file.splice(&[(span, written)]))
    };
    user_file::edit(path, MAX_TEXT_BYTES, change)
        .map_err(|error| if error.is::<io::Error>() { anyhow!("cannot write {name}: {error}") } else { error })
}
