//! Reads custom properties.

use crate::classes::Classes;
use crate::element::{Element, parse_color, parse_flag};
use crate::error::{MapError, Result, quoted};
use crate::limits;
use hotsplice_api::Color;
use hotsplice_api::map::{Properties, Property};

/// The properties written on `owner` itself.
pub fn of(owner: &Element, classes: &mut Classes) -> Result<Properties> {
    over(Properties::default(), owner, classes)
}

/// The properties written on `owner`, over the defaults of its class. `usage` is Tiled's word for what `owner` is.
pub fn with_defaults(owner: &Element, usage: &str, classes: &mut Classes) -> Result<Properties> {
    over(classes.defaults(owner.class().unwrap_or_default(), &[usage], owner)?, owner, classes)
}

/// `inherited`, with the properties of `owner` replacing those of the same name.
pub fn over(inherited: Properties, owner: &Element, classes: &mut Classes) -> Result<Properties> {
    read_each(inherited, owner, |property, _| value(property, None, classes))
}

/// `lower`, with the properties of `upper` replacing those of the same name.
pub fn merged(mut lower: Properties, upper: Properties) -> Properties {
    lower.0.extend(upper.0);
    lower
}

/// `read` is given each property of `owner`, and the value that it replaces.
fn read_each(
    mut properties: Properties,
    owner: &Element,
    mut read: impl FnMut(&Element, Option<Property>) -> Result<Property>,
) -> Result<Properties> {
    for property in owner.all("properties").flat_map(|list| &list.children) {
        let name = property.name();
        if property.tag != "property" {
            return Err(property.error(format!("{} is no property; remove it", quoted(&property.tag))));
        }
        let value = read(property, properties.0.remove(name));
        let value = value.map_err(|error| error.within(format_args!("property {}", quoted(name))))?;
        properties.0.insert(name.to_owned(), value);
    }
    Ok(properties)
}

/// A value of the type `class` or `list`. Tiled writes only the members of a class that differ from its defaults.
fn compound(element: &Element, default: Option<Property>, classes: &mut Classes) -> Result<Property> {
    if classes.depth == limits::PROPERTY_DEPTH {
        return Err(too_deep(element));
    }
    classes.depth += 1;
    let compound = if element.get("type") == Some("list") {
        Property::List(element.all("item").map(|item| value(item, None, classes)).collect::<Result<_>>()?)
    } else {
        let defaults = match default {
            Some(Property::Class(members)) => members,
            _ => classes.defaults(element.get("propertytype").unwrap_or_default(), &["property"], element)?,
        };
        Property::Class(read_each(defaults, element, |member, default| value(member, default, classes))?)
    };
    classes.depth -= 1;
    Ok(compound)
}

/// `default` is given for a member of a class.
fn value(element: &Element, default: Option<Property>, classes: &mut Classes) -> Result<Property> {
    // A string of several lines is written as the element's text.
    let text = element.raw("value").unwrap_or(&element.text);
    let word = text.trim();
    // JSON gives the members of a class no types, so there a colour looks like text and an object's id like a number.
    let kind = match (element.get("type").unwrap_or("string"), &default) {
        ("string", Some(Property::Color(_))) if word.is_empty() || parse_color(word).is_some() => "color",
        ("float", Some(Property::Object(_))) if word.parse::<u32>().is_ok() => "object",
        (kind, _) => kind,
    };
    let value = match kind {
        "string" | "file" => Some(Property::Text(text.to_owned())),
        "bool" if word.is_empty() => Some(Property::Flag(false)),
        "bool" => parse_flag(word).map(Property::Flag),
        "int" | "float" if word.is_empty() => Some(Property::Number(0.0)),
        "int" => word.parse().ok().map(|number: i64| Property::Number(number as f64)),
        "float" => word.parse().ok().filter(|number: &f64| number.is_finite()).map(Property::Number),
        "color" if word.is_empty() => Some(Property::Color(Color::CLEAR)),
        "color" => parse_color(word).map(Property::Color),
        "object" if word.is_empty() => Some(Property::Object(0)),
        "object" => word.parse().ok().map(Property::Object),
        "class" | "list" => return compound(element, default, classes),
        _ => {
            let kinds = "string, int, float, bool, color, file, object, class or list";
            return Err(element.error(format!("the type {} is not supported; use {kinds}", quoted(kind))));
        }
    };
    if !element.children.is_empty() {
        return Err(element.error(format!("a {kind} cannot have members; use the type class or list")));
    }
    value.ok_or_else(|| element.error(format!("{} is no {kind}", quoted(text))))
}

pub fn too_deep(at: &Element) -> MapError {
    at.error(format!("classes and lists nest past the limit of {}; flatten them", limits::PROPERTY_DEPTH))
}

/// How many class and list values lie inside one another.
pub fn depth(properties: &Properties) -> usize {
    properties.0.values().map(value_depth).max().unwrap_or(0)
}

fn value_depth(value: &Property) -> usize {
    match value {
        Property::Class(members) => 1 + depth(members),
        Property::List(items) => 1 + items.iter().map(value_depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Roughly the memory that a copy takes.
pub fn weight_bytes(properties: &Properties) -> u64 {
    properties.0.iter().map(|(name, value)| name.len() as u64 + value_bytes(value)).sum()
}

fn value_bytes(value: &Property) -> u64 {
    let held = match value {
        Property::Text(text) => text.len() as u64,
        Property::Class(members) => weight_bytes(members),
        Property::List(items) => items.iter().map(value_bytes).sum(),
        Property::Flag(_) | Property::Number(_) | Property::Color(_) | Property::Object(_) => 0,
    };
    held + size_of::<(String, Property)>() as u64
}
