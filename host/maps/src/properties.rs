//! Reads custom properties.

use crate::element::{Element, parse_color, parse_flag};
use crate::error::{Result, quoted};
use hotsplice_api::Color;
use hotsplice_api::map::{Properties, Property};

/// The properties written on `owner` itself.
pub fn of(owner: &Element) -> Result<Properties> {
    over(Properties::default(), owner)
}

/// `inherited`, with the properties of `owner` replacing those of the same name.
pub fn over(mut inherited: Properties, owner: &Element) -> Result<Properties> {
    for property in owner.all("properties").flat_map(|list| &list.children) {
        let name = property.name();
        if property.tag != "property" {
            return Err(property.error(format!("{} is no property; remove it", quoted(&property.tag))));
        }
        let value = value(property).map_err(|error| error.within(format_args!("property {}", quoted(name))))?;
        inherited.0.insert(name.to_owned(), value);
    }
    Ok(inherited)
}

fn value(element: &Element) -> Result<Property> {
    // A string of several lines is written as the element's text.
    let text = element.raw("value").unwrap_or(&element.text);
    let word = text.trim();
    let kind = element.get("type").unwrap_or("string");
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
        "class" => Some(Property::Class(of(element)?)),
        "list" => Some(Property::List(element.all("item").map(value).collect::<Result<_>>()?)),
        _ => {
            let kinds = "string, int, float, bool, color, file, object, class or list";
            return Err(element.error(format!("the type {} is not supported; use {kinds}", quoted(kind))));
        }
    };
    if !element.children.is_empty() && !matches!(kind, "class" | "list") {
        return Err(element.error(format!("a {kind} cannot have members; use the type class or list")));
    }
    value.ok_or_else(|| element.error(format!("{} is no {kind}", quoted(text))))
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
