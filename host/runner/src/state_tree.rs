//! The game's state as JSON, to be read and edited by path: `player.mover.velocity.x`, `things[3].at`.

use anyhow::{Context, Result};
use hotsplice_api::codec;
use hotsplice_report::suggestion;
use rmpv::Value;
use serde_json::Value as Json;
use std::collections::BTreeMap;

/// The part at `path`. An empty path is the whole.
pub fn get(state: &[u8], path: &str) -> Result<Json> {
    Ok(to_json(find(&mut read_tree(state)?, path)?))
}

/// The state with the part at `path` replaced.
pub fn set(state: &[u8], path: &str, value: &Json) -> Result<Vec<u8>> {
    let mut tree = read_tree(state)?;
    let place = find(&mut tree, path)?;
    *place = from_json(value, place);
    Ok(write_tree(&tree))
}

pub fn read_tree(mut state: &[u8]) -> Result<Value> {
    Ok(rmpv::decode::read_value(&mut state)?)
}

pub fn write_tree(tree: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, tree).expect("a vector takes any bytes");
    bytes
}

/// Names the first value in which two states differ, with what each has there.
pub fn first_difference(one: &[u8], other: &[u8]) -> Option<String> {
    let (one, other, mut path) = (read_tree(one).ok()?, read_tree(other).ok()?, String::new());
    let [one, other] = differing(&one, &other, &mut path)?.map(|value| {
        let text = to_json(value).to_string();
        text.char_indices().nth(60).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
    });
    Some(format!("`{path}` differs ({one} and {other})"))
}

fn differing<'a>(one: &'a Value, other: &'a Value, path: &mut String) -> Option<[&'a Value; 2]> {
    let children: Vec<(String, &Value, &Value)> = match (one, other) {
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            one.iter().zip(other).enumerate().map(|(n, (one, other))| (format!("[{n}]"), one, other)).collect()
        }
        (Value::Map(entries), Value::Map(others)) if entries.len() == others.len() => {
            let others: BTreeMap<_, _> = others.iter().map(|(key, value)| (key_text(key), value)).collect();
            let child = |(key, value): &'a (Value, Value)| {
                let (text, dot) = (key_text(key), if path.is_empty() { "" } else { "." });
                Some((
                    if key.is_str() { format!("{dot}{text}") } else { format!("[{text}]") },
                    value,
                    *others.get(&text)?,
                ))
            };
            let Some(children) = entries.iter().map(child).collect() else { return Some([one, other]) };
            children
        }
        // Floats are compared by their bytes, so that a NaN equals itself.
        _ => return (write_tree(one) != write_tree(other)).then_some([one, other]),
    };
    let length = path.len();
    children.into_iter().find_map(|(step, one, other)| {
        path.replace_range(length.., &step);
        differing(one, other, path)
    })
}

fn find<'a>(mut at: &'a mut Value, path: &str) -> Result<&'a mut Value> {
    for step in path.split(['.', '[', ']', '/']).filter(|step| !step.is_empty()) {
        let known: Vec<_> = at.as_map().into_iter().flatten().map(|(key, _)| key_text(key)).collect();
        let length = at.as_array().map(Vec::len);
        let next = match at {
            Value::Map(entries) => entries.iter_mut().find(|(key, _)| key_text(key) == step).map(|(_, value)| value),
            Value::Array(items) => step.parse().ok().and_then(|index: usize| items.get_mut(index)),
            _ => None,
        };
        at = next.with_context(|| {
            let hint = suggestion(step, known.iter().map(String::as_str));
            let there = length
                .map_or_else(|| format!("it has [{}]", known.join(", ")), |length| format!("it has {length} items"));
            format!("`{path}`: the state has no `{step}` there{hint}; {there}")
        })?;
    }
    Ok(at)
}

fn key_text(key: &Value) -> String {
    key.as_str().map_or_else(|| to_json(key).to_string(), str::to_owned)
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Nil => Json::Null,
        // JSON's readers lose the digits of a number past 64 bits, so it is given as text.
        Value::Ext(kind, bytes) => codec::wide_number(*kind, bytes).into(),
        Value::Boolean(flag) => (*flag).into(),
        Value::Integer(number) => number.as_u64().map_or_else(|| number.as_i64().into(), Json::from),
        // Through its shortest decimal, which reads back as the same number.
        Value::F32(number) => number.to_string().parse::<f64>().ok().into(),
        Value::F64(number) => (*number).into(),
        Value::String(text) => text.as_str().into(),
        Value::Binary(bytes) => bytes.as_slice().into(),
        Value::Array(items) => items.iter().map(to_json).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key_text(key), to_json(value))).collect(),
    }
}

/// JSON's keys are all text, so the value being replaced tells whether they should be.
fn from_json(json: &Json, old: &Value) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => {
            let whole = number.as_u64().map(Value::from).or(number.as_i64().map(Value::from));
            whole.unwrap_or_else(|| number.as_f64().unwrap_or_default().into())
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => {
            Value::Array(items.iter().enumerate().map(|(n, item)| from_json(item, &old[n])).collect())
        }
        Json::Object(entries) => {
            let old = old.as_map().map_or(&[][..], Vec::as_slice);
            let keys_are_text = old.first().is_some_and(|(key, _)| key.is_str());
            let old: BTreeMap<_, _> = old.iter().map(|(key, was)| (key_text(key), was)).collect();
            let entry = |(key, value): (&String, &Json)| {
                let was = old.get(key).copied().unwrap_or(&Value::Nil);
                let parsed = serde_json::from_str(key).ok().filter(|_| !keys_are_text);
                (parsed.map_or_else(|| key.as_str().into(), |key| from_json(&key, &Value::Nil)), from_json(value, was))
            };
            Value::Map(entries.iter().map(entry).collect())
        }
    }
}
