//! Changes an input in a way that usually leaves its syntax whole, so that it reaches what lies behind the parser.

use fastrand::Rng;
use rmpv::Value;
use serde_json::Value as Json;
use std::ops::Range;

const NUMBERS: [&str; 20] = [
    "0",
    "1",
    "-1",
    "2",
    "7",
    "0.5",
    "1e-40",
    "255",
    "32767",
    "65535",
    "65536",
    "16777216",
    "2147483647",
    "-2147483648",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "3e38",
    "-3e38",
    "1e300",
];
const WORDS: [&str; 9] = ["", " ", "é", "ß😀", "..", "{", "{}", "@", "true"];

/// Makes one change, to MessagePack or JSON as a tree, and to anything else as text or bytes.
pub fn damage(input: &mut Vec<u8>, rng: &mut Rng) {
    let mut rest = input.as_slice();
    let tree = rmpv::decode::read_value(&mut rest).ok().filter(|tree| rest.is_empty() && tree.is_map());
    match (tree, serde_json::from_slice(input)) {
        _ if input.is_empty() => input.push(rng.u8(..)),
        (Some(mut tree), _) if rng.u8(..8) > 0 => {
            damage_tree(&mut tree, rng);
            input.clear();
            rmpv::encode::write_value(input, &tree).expect("a vector takes any bytes");
        }
        (_, Ok(json)) if rng.bool() => {
            let mut tree = from_json(&json);
            damage_tree(&mut tree, rng);
            *input = to_json(&tree).to_string().into_bytes();
        }
        _ => damage_bytes(input, rng),
    }
}

fn damage_bytes(input: &mut Vec<u8>, rng: &mut Rng) {
    let is_word = |byte: u8| byte.is_ascii_alphabetic() || byte == b'_';
    let in_line = |byte: u8| byte != b'\n';
    let (place, with) = match rng.u8(..10) {
        0..3 => (run_of(input, rng, |byte| byte.is_ascii_digit()), pick(&NUMBERS, rng).into()),
        3 | 4 => (run_of(input, rng, is_word), input[run_of(input, rng, is_word)].to_vec()),
        5 => (run_of(input, rng, is_word), pick(&WORDS, rng).into()),
        6 => (run_of(input, rng, in_line), input[run_of(input, rng, in_line)].to_vec()),
        7 => (run_of(input, rng, in_line), Vec::new()),
        8 => (rng.usize(..input.len())..input.len(), Vec::new()),
        _ => {
            let at = rng.usize(..input.len());
            (at..at + 1, vec![rng.u8(..)])
        }
    };
    input.splice(place, with);
}

/// Some unbroken run of bytes of one kind.
fn run_of(input: &[u8], rng: &mut Rng, is_kind: impl Fn(u8) -> bool) -> Range<usize> {
    let at = rng.usize(..input.len());
    let at = at + input[at..].iter().take_while(|&&byte| !is_kind(byte)).count();
    let before = input[..at].iter().rev().take_while(|&&byte| is_kind(byte)).count();
    at - before..at + input[at..].iter().take_while(|&&byte| is_kind(byte)).count()
}

fn pick(choices: &[&'static str], rng: &mut Rng) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn damage_tree(tree: &mut Value, rng: &mut Rng) {
    let donor = any_part(tree, rng).clone();
    let number = from_json(&pick(&NUMBERS, rng).parse().expect("it is a number"));
    match (any_part(tree, rng), rng.u8(..8)) {
        (part, 0) => *part = donor,
        (part, 1) => *part = [Value::Nil, number, Value::Array(Vec::new()), "".into()][rng.usize(..4)].clone(),
        (part @ (Value::F32(_) | Value::F64(_)), 2) => *part = [f32::NAN, f32::INFINITY][rng.usize(..2)].into(),
        (Value::Array(items), 2..5) if !items.is_empty() => drop(items.remove(rng.usize(..items.len()))),
        (Value::Array(items), _) => items.push(rng.choice(&*items).cloned().unwrap_or(donor)),
        (Value::Map(entries), 2..6) if !entries.is_empty() => drop(entries.remove(rng.usize(..entries.len()))),
        (Value::Map(entries), _) => entries.extend(donor.as_map().and_then(|others| rng.choice(others)).cloned()),
        (Value::Boolean(flag), _) => *flag = !*flag,
        (Value::String(text), _) if !text.as_bytes().is_empty() => {
            let mut bytes = text.as_bytes().to_vec();
            damage_bytes(&mut bytes, rng);
            *text = String::from_utf8_lossy(&bytes).into();
        }
        (part, _) => *part = number,
    }
}

fn any_part<'a>(tree: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = tree.as_array().map(Vec::len).or(tree.as_map().map(Vec::len)).unwrap_or(0);
    if count == 0 || rng.u8(..6) == 0 {
        return tree;
    }
    match tree {
        Value::Array(items) => any_part(&mut items[rng.usize(..count)], rng),
        Value::Map(entries) => any_part(&mut entries[rng.usize(..count)].1, rng),
        leaf => leaf,
    }
}

fn from_json(json: &Json) -> Value {
    let bytes = hotsplice_api::codec::encode(json).unwrap_or_default();
    rmpv::decode::read_value(&mut bytes.as_slice()).unwrap_or(Value::Nil)
}

fn to_json(tree: &Value) -> Json {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, tree).expect("a vector takes any bytes");
    hotsplice_api::codec::decode(&bytes).unwrap_or_default()
}
