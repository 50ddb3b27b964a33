//! Fits stored data to a type that serde reads through a buffer: one with `tag`, `untagged` or `flatten`.
//!
//! Serde copies such a value out of the reader before it looks at the type. The reader can therefore neither supply a
//! new field nor see that an old one is ignored. This module finds out both by reading altered copies of the value:
//! a *marker* put in a field causes an error only if the type reads that field, and the error says what type it wants.

use super::error::{Complaint, complaints_during};
use super::{CodecError, derived, wire};
use rmpv::Value;
use std::collections::{BTreeMap, BTreeSet};

/// It is not UTF-8, so only a type that takes any bytes accepts it. Its number follows.
const MARKER: &[u8] = b"\xffmarker ";
/// For an enum, which refuses bytes without listing its variants.
const MARKER_NAME: &str = "\0marker ";
/// The reader takes these bytes for the blank value of whatever type is asked for.
pub const BLANK: &[u8] = b"\xffblank";
/// What the reader itself says that it wants. It reads the fields beside a `flatten` one, which are not buffered.
pub const ANY_TYPED_READ: &str = "a typed value";
/// A map with more entries is taken for a collection, whose keys are data and not fields.
const MAX_FIELDS: usize = 256;

/// Reads some bytes as the type. It gives `None` once too much has been tried.
pub type Trial<'t> = &'t mut dyn FnMut(Vec<u8>) -> Option<Result<(), CodecError>>;

pub struct Fitted {
    /// The value with its new fields.
    pub bytes: Vec<u8>,
    /// The stored fields that the type ignores.
    pub dropped: BTreeSet<String>,
    /// Whether a field was added that a fresh state could have filled.
    pub wanted_fresh: bool,
}

pub enum Unfit {
    /// No added fields make it fit.
    Hopeless,
    /// It cannot be told which variant of an untagged enum it was.
    Ambiguous,
    /// The trials ran out.
    TooLarge,
}

/// `fresh` begins with the same value in a fresh state, or is empty.
pub fn fit(mut stored: &[u8], mut fresh: &[u8], trial: Trial) -> Result<Fitted, Unfit> {
    let stored = rmpv::decode::read_value(&mut stored).map_err(|_| Unfit::Hopeless)?;
    let fresh = rmpv::decode::read_value(&mut fresh).unwrap_or(Value::Nil);
    let mut search = Search {
        trial,
        fresh,
        tried: BTreeSet::new(),
        readings: Vec::new(),
        unbuffered: BTreeSet::new(),
        has_unfit_untagged: false,
    };
    search.explore(stored, BTreeSet::new())?;
    let Some(best) = search.readings.iter().min_by_key(|it| (it.ignored.len(), it.added.len())) else {
        return Err(Unfit::Hopeless);
    };
    let is_rival = |other: &Reading| {
        let adds_others = other.added.symmetric_difference(&best.added).any(|it| !search.unbuffered.contains(it));
        other.ignored.len() == best.ignored.len() && (adds_others || other.ignored != best.ignored)
    };
    // An untagged value that both loses and gains a field may have been of a variant that has been removed.
    let trades_fields = best.ignored.iter().any(|(route, _)| best.added.iter().any(|(other, _)| other == route));
    if search.readings.iter().any(is_rival) || (trades_fields && search.has_unfit_untagged) {
        return Err(Unfit::Ambiguous);
    }
    Ok(Fitted {
        bytes: bytes_of(&best.value),
        dropped: best.ignored.iter().map(|(_, field)| field.clone()).collect(),
        wanted_fresh: best.added.iter().any(|(route, _)| !route.contains(&None)),
    })
}

/// The way to a map from the value's root: a field's name, or `None` for any item of a collection.
type Route = Vec<Option<String>>;
/// A field of the maps on a route.
type Field = (Route, String);
/// The way to one value: at each level, the position of the item or entry.
type Place = Vec<usize>;

/// A way for the type to take the value.
struct Reading {
    value: Value,
    added: BTreeSet<Field>,
    ignored: BTreeSet<Field>,
}

/// Maps on the same route with the same fields. They are altered together, so a long list costs few trials.
struct Group {
    route: Route,
    fields: Vec<String>,
    places: Vec<Place>,
}

struct Search<'t> {
    trial: Trial<'t>,
    fresh: Value,
    tried: BTreeSet<Vec<u8>>,
    readings: Vec<Reading>,
    /// The added fields that the reader reads directly. They play no part in choosing a variant.
    unbuffered: BTreeSet<Field>,
    has_unfit_untagged: bool,
}

impl Search<'_> {
    fn read(&mut self, value: &Value) -> Result<(Result<(), CodecError>, Vec<Complaint>), Unfit> {
        let (outcome, complaints) = complaints_during(|| (self.trial)(bytes_of(value)));
        Ok((outcome.ok_or(Unfit::TooLarge)?, complaints))
    }

    /// Records `value` if the type takes it, and tries each field that serde asked for in vain.
    fn explore(&mut self, value: Value, added: BTreeSet<Field>) -> Result<(), Unfit> {
        if !self.tried.insert(bytes_of(&sorted(&value))) {
            return Ok(());
        }
        let (outcome, complaints) = self.read(&value)?;
        self.has_unfit_untagged |= complaints.iter().any(|it| matches!(it, Complaint::NoVariant));
        let mut groups = groups(&value, false);
        let missing = |it: &Complaint| if let Complaint::MissingField(field) = it { Some(*field) } else { None };
        let mut wanted: BTreeSet<&str> = complaints.iter().filter_map(missing).collect();
        match outcome {
            Ok(()) => {
                let ignored = self.ignored(&value, complaints.len())?;
                // Another variant can only do better where this reading ignores something.
                groups.retain(|group| ignored.iter().any(|(route, _)| group.route.starts_with(route)));
                // A field that was added for a variant which did not win makes no reading of its own.
                if !ignored.is_disjoint(&added) {
                    groups.retain(|group| added.iter().any(|(route, _)| group.route.starts_with(route)));
                } else {
                    self.readings.push(Reading { value: value.clone(), added: added.clone(), ignored });
                }
            }
            Err(error) => error.missing().into_iter().for_each(|field| wanted = [field].into()),
        }
        for field in wanted {
            for group in groups.iter().filter(|group| !group.fields.iter().any(|it| it == field)) {
                if let Some(grown) = self.with_field(&value, group, field)? {
                    let more = added.iter().cloned().chain([(group.route.clone(), field.to_owned())]).collect();
                    self.explore(grown, more)?;
                }
            }
        }
        Ok(())
    }

    /// The fields whose marker changes nothing: the read succeeds, and no further variant fails on the way.
    fn ignored(&mut self, value: &Value, usual_complaints: usize) -> Result<BTreeSet<Field>, Unfit> {
        let mut ignored = BTreeSet::<Field>::new();
        for Group { route, fields, places } in groups(value, true) {
            let is_inside = |(outer, field): &Field| {
                route.starts_with(outer) && route.get(outer.len()).is_some_and(|step| step.as_ref() == Some(field))
            };
            if ignored.iter().any(is_inside) {
                continue;
            }
            for (position, field) in fields.into_iter().enumerate() {
                let mut marked = value.clone();
                *at(at(&mut marked, &places[0]), &[position]) = marker(0);
                let (outcome, complaints) = self.read(&marked)?;
                if outcome.is_ok() && complaints.len() == usual_complaints {
                    ignored.insert((route.clone(), field));
                }
            }
        }
        Ok(ignored)
    }

    /// `value` with a new field in each map of the group, or `None` if the type does not read that field there.
    fn with_field(&mut self, value: &Value, group: &Group, field: &str) -> Result<Option<Value>, Unfit> {
        let with = |new: &Value| {
            let mut grown = value.clone();
            for place in &group.places {
                if let Value::Map(entries) = at(&mut grown, place) {
                    entries.push((field.into(), new.clone()));
                }
            }
            grown
        };
        let Some(blank) = self.blank(&with)? else { return Ok(None) };
        if blank.as_slice() == Some(BLANK) {
            self.unbuffered.insert((group.route.clone(), field.to_owned()));
        }
        let tag = tag_of(at(&mut value.clone(), &group.places[0])).map(str::to_owned);
        let fresh = group.route.iter().try_fold(&self.fresh, |value, step| Some(&value[step.as_deref()?]));
        let fresh = fresh.and_then(Value::as_map).into_iter().flatten().find(|(key, _)| key.as_str() == Some(field));
        let fresh = fresh.map(|(_, value)| value.clone());
        let default = derived::default_of(field, |_, variant| tag.as_deref() == Some(variant))
            .or_else(|| derived::default_of(field, |_, _| true))
            .and_then(|bytes| rmpv::decode::read_value(&mut bytes.as_slice()).ok());
        // Either may belong to another variant's field of the same name, so each must fit as well as the blank does.
        let mismatches =
            |complaints: &[Complaint]| complaints.iter().filter(|it| !matches!(it, Complaint::MissingField(_))).count();
        let allowed = mismatches(&self.read(&with(&blank))?.1);
        for candidate in fresh.into_iter().chain(default) {
            if mismatches(&self.read(&with(&candidate))?.1) <= allowed {
                return Ok(Some(with(&candidate)));
            }
        }
        Ok(Some(with(&blank)))
    }

    /// The zero, empty or first value of the type that is read where `with` puts its argument.
    /// A struct's blank is an empty map, to which the search then adds the fields.
    fn blank(&mut self, with: &dyn Fn(&Value) -> Value) -> Result<Option<Value>, Unfit> {
        let (mut blank, mut open) = (marker(0), vec![Place::new()]);
        let mut markers = 0;
        while let Some(place) = open.pop() {
            markers += 1;
            *at(&mut blank, &place) = marker(markers);
            let (name, bytes) = (format!("{MARKER_NAME}{markers}"), marker_bytes(markers));
            let answer = self.read(&with(&blank))?.1.into_iter().find(|complaint| match complaint {
                Complaint::Bytes(found, _) => *found == bytes,
                Complaint::Variant(found, _) => *found == String::from_utf8_lossy(&bytes),
                _ => false,
            });
            let wanted = match answer {
                Some(Complaint::Bytes(_, wanted)) => wanted,
                Some(Complaint::Variant(_, [first, ..])) => {
                    *at(&mut blank, &place) = (*first).into();
                    continue;
                }
                _ => return Ok(None),
            };
            let begins = |words: &[&str]| words.iter().any(|word| wanted.starts_with(word));
            let mut ask = |value: Value, pick: &dyn Fn(&Complaint) -> Option<Value>| {
                let mut asking = blank.clone();
                *at(&mut asking, &place) = value;
                Ok(self.read(&with(&asking))?.1.iter().find_map(pick).unwrap_or(Value::Nil))
            };
            let first_variant = |complaint: &Complaint| match complaint {
                Complaint::Variant(found, [first, ..]) if *found == name => Some((*first).into()),
                _ => None,
            };
            // These are the words of serde's own visitors and derives.
            let value = match wanted.as_str() {
                ANY_TYPED_READ => match ask(name.as_str().into(), &first_variant)? {
                    Value::Nil => Value::Binary(BLANK.to_vec()),
                    variant => variant,
                },
                "a boolean" => false.into(),
                "a character" => " ".into(),
                "a string" | "path string" => "".into(),
                "a sequence" | "an empty array" => Value::Array(Vec::new()),
                "string or map" => ask(name.as_str().into(), &first_variant)?,
                _ if begins(&["unit"]) => Value::Nil,
                _ if begins(&["a map", "struct ", "internally tagged", "adjacently tagged"]) => Value::Map(Vec::new()),
                _ if begins(&["a tuple of", "an array of"]) => markers_for(&wanted),
                _ if begins(&["tuple struct"]) => ask(Value::Array(Vec::new()), &|complaint| match complaint {
                    Complaint::Length(text) if text.starts_with(&wanted) => Some(markers_for(text)),
                    _ => None,
                })?,
                _ => 0.into(),
            };
            let items = value.as_array().map_or(0, Vec::len);
            open.extend((0..items).rev().map(|item| [&place[..], &[item]].concat()));
            *at(&mut blank, &place) = value;
        }
        Ok(Some(blank))
    }
}

/// Whether a `#[serde(other)]` variant was read in the place of one that `data` names and the type lacks.
pub fn has_unknown_tag(mut data: &[u8]) -> bool {
    fn holds(value: &Value, fallback: &derived::Fallback) -> bool {
        let is_unknown = |name: &Value| name.as_str().is_some_and(|name| !fallback.variants.contains(&name));
        match value {
            Value::Array(items) => items.iter().any(|item| holds(item, fallback)),
            Value::Map(entries) => entries.iter().any(|(key, value)| {
                (key.as_str() == Some(fallback.tag) && is_unknown(value)) || holds(value, fallback)
            }),
            _ => false,
        }
    }
    let fallbacks = derived::fallbacks();
    !fallbacks.is_empty()
        && rmpv::decode::read_value(&mut data).map_or(true, |value| fallbacks.iter().any(|it| holds(&value, it)))
}

fn marker_bytes(number: usize) -> Vec<u8> {
    [MARKER, number.to_string().as_bytes()].concat()
}

fn marker(number: usize) -> Value {
    Value::Binary(marker_bytes(number))
}

/// A list of as many markers as the last number in a text such as "a tuple of size 2".
fn markers_for(wanted: &str) -> Value {
    let count = wanted.rsplit(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
    Value::Array(vec![marker(0); count])
}

/// Serde writes an enum's tag as the first entry.
fn tag_of(map: &Value) -> Option<&str> {
    map.as_map()?.first()?.1.as_str()
}

/// Outer maps come first. With `by_tag`, maps that may be different variants are kept apart.
fn groups(root: &Value, by_tag: bool) -> Vec<Group> {
    let mut found = BTreeMap::<(Route, Vec<String>, Option<&str>), Vec<Place>>::new();
    let mut waiting = vec![(root, Route::new(), Place::new(), None)];
    while let Some((value, route, place, outer_tag)) = waiting.pop() {
        let tag = tag_of(value).filter(|_| by_tag).or(outer_tag);
        let children: Vec<(Option<String>, &Value)> = match value {
            Value::Array(items) => items.iter().map(|item| (None, item)).collect(),
            Value::Map(entries) if entries.len() <= MAX_FIELDS && entries.iter().all(|(key, _)| key.is_str()) => {
                let fields: Vec<String> = entries.iter().filter_map(|(key, _)| Some(key.as_str()?.into())).collect();
                found.entry((route.clone(), fields.clone(), tag)).or_default().push(place.clone());
                fields.into_iter().map(Some).zip(entries.iter().map(|(_, value)| value)).collect()
            }
            Value::Map(entries) => entries.iter().map(|(_, value)| (None, value)).collect(),
            _ => Vec::new(),
        };
        for (position, (step, child)) in children.into_iter().enumerate() {
            if child.is_map() || child.is_array() {
                waiting.push((child, [&route[..], &[step]].concat(), [&place[..], &[position]].concat(), tag));
            }
        }
    }
    found.into_iter().map(|((route, fields, _), places)| Group { route, fields, places }).collect()
}

fn at<'v>(root: &'v mut Value, place: &[usize]) -> &'v mut Value {
    place.iter().fold(root, |value, &position| match value {
        Value::Array(items) => &mut items[position],
        Value::Map(entries) => &mut entries[position].1,
        _ => unreachable!("a place leads only through lists and maps"),
    })
}

/// With the entries of each map in one order, so that fields which were added in another order compare equal.
fn sorted(value: &Value) -> Value {
    match value {
        Value::Array(items) => Value::Array(items.iter().map(sorted).collect()),
        Value::Map(entries) => {
            let mut entries: Vec<_> = entries.iter().map(|(key, value)| (key.clone(), sorted(value))).collect();
            entries.sort_by(|a, b| a.0.as_str().cmp(&b.0.as_str()));
            Value::Map(entries)
        }
        other => other.clone(),
    }
}

fn bytes_of(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, value).expect("a vector takes any bytes");
    bytes
}

/// The bytes of the value that `rest` begins with, unless it is damaged or nests deeper than the reader would go.
pub fn first_value(rest: &[u8]) -> Option<&[u8]> {
    let (mut after, mut open) = (rest, vec![1_usize]);
    while let Some(left) = open.last_mut() {
        if *left == 0 {
            open.pop();
            continue;
        }
        *left -= 1;
        match wire::token(&mut after).ok()? {
            wire::Token::List(length) => open.push(length),
            wire::Token::Map(length) => open.push(length.checked_mul(2)?),
            _ => {}
        }
        if open.len() > super::MAX_DEPTH + 1 {
            return None;
        }
    }
    Some(&rest[..rest.len() - after.len()])
}
