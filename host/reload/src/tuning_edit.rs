//! Writes one tuning value back to its file. Every other byte of the file stays as it is.

use anyhow::{Context, Result, anyhow, bail};
use hotsplice_api::tuning::Value;
use hotsplice_assets::files::MAX_TEXT_BYTES;
use hotsplice_assets::tuning::Tuning;
use hotsplice_files::text_file::{self, TextFile};
use hotsplice_files::user_file;
use std::{io, ops::Range, path::Path};
use toml_edit::{Item, Key};

/// Changes a value of the tuning in force, where `keys` begin with the file's name. A key that the file leaves to its
/// default is added.
pub fn change(assets: &Path, tuning: &Tuning, keys: &[String], value: &Value, whole: bool) -> Result<()> {
    let (path, inner) = tuning.locate(keys).context("it is in no file")?;
    let (outer, path) = (&keys[..keys.len() - inner.len()], assets.join(path));
    let mut file = tuning.values.get(&outer[0]).cloned();
    for key in &outer[1..] {
        file = file.and_then(|mut it| child(&mut it, key).cloned());
    }
    let mut file = file.context("it is in no file")?;
    *inner.iter().try_fold(&mut file, |it, key| child(it, key)).context("the game does not read it")? = value.clone();
    splice(&path, |root, text| match find(root, inner) {
        Some(span) => Ok((span, written(value, whole, text)?)),
        None => {
            // A list is added whole, even if one of its items has changed.
            let (mut added, mut depth) = (&mut file.clone(), 0);
            while matches!(added, Value::Table(_)) {
                (added, depth) = (child(added, &inner[depth]).context("the game does not read it")?, depth + 1);
            }
            insertion(root, &inner[..depth], &written(added, whole, text)?, text)
        }
    })
}

/// Replaces a value that the file has. `keys` are names in tables, and indices in lists. `whole` numbers get no point.
pub fn write(path: &Path, keys: &[String], value: &Value, whole: bool) -> Result<()> {
    splice(path, |root, text| {
        let span = find(root, keys).with_context(|| format!("{} has no `{}`", path.display(), keys.join(".")))?;
        Ok((span, written(value, whole, text)?))
    })
}

fn splice(path: &Path, edit: impl Fn(&Item, &TextFile) -> Result<(Range<usize>, String)>) -> Result<()> {
    let name = path.display().to_string();
    let change = |bytes: Option<&[u8]>| -> Result<Vec<u8>> {
        let file = TextFile::new(bytes.with_context(|| format!("{name} has been deleted"))?);
        let document = text_file::parse_toml(&name, &file.text).map_err(|error| anyhow!(error))?;
        let bytes = file.splice(&[edit(document.as_item(), &file)?]);
        text_file::parse_toml(&name, &TextFile::new(&bytes).text)
            .map_err(|_| anyhow!("add its key to {name} by hand"))?;
        Ok(bytes)
    };
    user_file::edit(path, MAX_TEXT_BYTES, change)
        .map_err(|error| if error.is::<io::Error>() { anyhow!("cannot write {name}: {error}") } else { error })
}

fn child<'a>(value: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    match value {
        Value::Table(table) => table.get_mut(key),
        Value::List(items) => items.get_mut(key.parse::<usize>().ok()?),
        _ => None,
    }
}

fn item_at<'a>(root: &'a Item, keys: &[String]) -> Option<&'a Item> {
    keys.iter().try_fold(root, |item, key| item.get(key).or_else(|| item.get(key.parse::<usize>().ok()?)))
}

fn find(root: &Item, keys: &[String]) -> Option<Range<usize>> {
    item_at(root, keys)?.as_value()?.span()
}

/// Where to add a key that is not in the file, and the text to add: in the nearest table that is written out there.
fn insertion(root: &Item, keys: &[String], value: &str, file: &TextFile) -> Result<(Range<usize>, String)> {
    let is_written_out = |item: &Item| match item {
        Item::Table(table) => !table.is_implicit() && !table.is_dotted(),
        _ => item.as_inline_table().is_some_and(|table| !table.is_dotted()),
    };
    let depth = (1..keys.len()).rfind(|&depth| item_at(root, &keys[..depth]).is_some_and(is_written_out)).unwrap_or(0);
    let rest: Vec<_> = keys[depth..].iter().map(|key| Key::new(key).to_string()).collect();
    let (entry, line_end) = (format!("{} = {value}", rest.join(".")), file.line_end());
    Ok(match item_at(root, &keys[..depth]) {
        Some(Item::Table(table)) => {
            let ends = table.get_values().into_iter().filter_map(|(_, value)| value.span());
            match ends.chain(table.span().filter(|_| depth > 0).map(|it| it.start..it.start)).map(|it| it.end).max() {
                Some(end) => {
                    let at = file.text[end..].find(['\r', '\n']).map_or(file.text.len(), |offset| end + offset);
                    (at..at, format!("{line_end}{entry}"))
                }
                None => (0..0, format!("{entry}{line_end}")),
            }
        }
        Some(Item::Value(inline)) => {
            let at = inline.span().context("its table has no place in the file")?.start + 1;
            let is_empty = inline.as_inline_table().is_some_and(|table| table.is_empty());
            (at..at, format!(" {entry}{}", if is_empty { " " } else { "," }))
        }
        _ => bail!("its table is not in the file"),
    })
}

fn written(value: &Value, whole: bool, file: &TextFile) -> Result<String> {
    Ok(match value {
        Value::Number(number) if whole => format!("{number:.0}"),
        // Twelve digits leave out what a slider's arithmetic has added.
        Value::Number(number) => format!("{:?}", format!("{number:.11e}").parse::<f64>()?),
        Value::Flag(flag) => flag.to_string(),
        Value::Text(text) => text_file::toml_string(text, file),
        Value::List(items) => {
            let items = items.iter().map(|item| written(item, whole, file)).collect::<Result<Vec<_>>>()?;
            format!("[{}]", items.join(", "))
        }
        Value::Table(_) | Value::Absent => bail!("only a single value can be written"),
    })
}
