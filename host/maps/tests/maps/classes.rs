//! The defaults of classes, which come from the Tiled project.

use crate::{Folder, key, tmj, tmx};
use hotsplice_api::map::{Map, Properties, Property};
use hotsplice_api::rgb;
use hotsplice_maps::Shared;
use std::path::Path;

/// `uses` is the inside of a JSON array, and so is `members`.
fn class(name: &str, uses: &str, members: &str) -> String {
    format!(r#"{{"type": "class", "name": "{name}", "useAs": [{uses}], "members": [{members}]}}"#)
}

fn int(name: &str, value: u32) -> String {
    format!(r#"{{"name": "{name}", "type": "int", "value": {value}}}"#)
}

fn member(name: &str, class: &str, value: &str) -> String {
    format!(r#"{{"name": "{name}", "type": "class", "propertyType": "{class}", "value": {value}}}"#)
}

fn load(folder: Folder, map: &str, classes: &[String]) -> Result<Map, String> {
    let project = format!("{{\"propertyTypes\": [\n{}]}}", classes.join(",\n"));
    let folder = folder.with("m.tmx", map).with("p.tiled-project", project);
    let mut read = |path: &Path| folder.0.get(&key(path)).cloned().ok_or(std::io::ErrorKind::NotFound.into());
    let project = Some(Path::new("p.tiled-project"));
    let loaded = hotsplice_maps::load_sharing(Path::new("m.tmx"), project, &mut read, &Shared::default());
    loaded.map(|loaded| loaded.map).map_err(|error| error.to_string())
}

fn numbers(properties: &Properties) -> String {
    let each = properties.0.keys().map(|name| format!("{name}={}", properties.number(name).unwrap()));
    each.collect::<Vec<_>>().join(" ")
}

fn written(name: &str, value: u32) -> String {
    format!(r#"<properties><property name="{name}" type="int" value="{value}"/></properties>"#)
}

#[test]
fn everything_with_a_class_gets_its_defaults() {
    let all_four = ["a", "b", "c", "d"].map(|name| int(name, 1)).join(",");
    let classes = [
        class("thing", r#""map""#, &int("map", 1)),
        class("thing", r#""tileset""#, &int("set", 1)),
        class("thing", r#""layer""#, &[int("a", 1), int("b", 1)].join(",")),
        class("thing", r#""object", "tile""#, &all_four),
        class("other", r#""object""#, &int("e", 1)),
        class("unfit", r#""layer""#, &int("f", 1)),
        r#"{"type": "enum", "name": "other", "values": []}"#.to_owned(),
    ];
    let tileset = format!(
        r#"<tileset class="thing" tilewidth="8" tileheight="8"><image source="pictures/parts/sheet.png"/>
        <tile id="0" type="thing">{}</tile></tileset>"#,
        written("b", 2)
    );
    let template = format!(
        r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="1">{}</object></template>"#,
        written("c", 3)
    );
    let objects = format!(
        r#"<group>{}<objectgroup class="thing">{}<object template="t.tx">{}</object>
        <object template="t.tx" class="other"/><object type="unfit"/></objectgroup></group>"#,
        written("g", 2),
        written("b", 2),
        written("d", 4)
    );
    let folder = Folder::fixtures().with("t.tsx", tileset).with("t.tx", template);
    let map = load(folder, &tmx(&objects).replacen("<map", r#"<map class="thing""#, 1), &classes).unwrap();
    let others = [&map.properties, &map.tilesets[1].properties, &map.layers[0].properties, &map.tiles[0].properties];
    assert_eq!(others.map(numbers), ["map=1", "set=1", "a=1 b=2 g=2", "a=1 b=2 c=1 d=1"]);
    let objects: Vec<_> = map.objects.iter().map(|object| numbers(&object.properties)).collect();
    assert_eq!(objects, ["a=1 b=2 c=3 d=4", "b=2 c=3 e=1", ""]);
}

#[test]
fn a_class_property_gets_the_members_that_it_leaves_out() {
    let typed = r##"{"name": "tint", "type": "color", "value": ""}, {"name": "aim", "type": "object", "value": 0}"##;
    let classes = [
        class(
            "gun",
            r#""property""#,
            &format!("{typed}, {}, {}", int("rate", 5), member("shot", "shot", r#"{"size": 2}"#)),
        ),
        class("shot", r#""property""#, &["size", "speed", "range"].map(|name| int(name, 1)).join(",")),
    ];
    let xml = r##"<objectgroup><properties><property name="gun" type="class" propertytype="gun"><properties>
        <property name="tint" type="color" value="#102030"/><property name="aim" type="object" value="7"/>
        <property name="shot" type="class" propertytype="shot"><properties><property name="speed" type="int" value="3"/>
        </properties></property></properties></property></properties></objectgroup>"##;
    let json = r##"{"type": "objectgroup", "properties": [{"name": "gun", "type": "class", "propertytype": "gun",
        "value": {"tint": "#102030", "aim": 7, "shot": {"speed": 3}}}]}"##;
    for map in [tmx(xml), tmj(json)] {
        let map = load(Folder::fixtures(), &map, &classes).unwrap();
        let Property::Class(gun) = &map.layers[0].properties.0["gun"] else { panic!() };
        let Property::Class(shot) = &gun.0["shot"] else { panic!() };
        assert_eq!(
            (gun.color("tint"), &gun.0["aim"], gun.number("rate")),
            (Some(rgb(0x102030)), &Property::Object(7), Some(5.0))
        );
        assert_eq!(numbers(shot), "range=1 size=2 speed=3");
    }
}

#[test]
fn classes_without_an_end_are_refused() {
    let map = tmx(r#"<objectgroup><object type="0"/></objectgroup>"#);
    let refusal = |count: usize, members: &dyn Fn(usize) -> String| {
        let classes: Vec<_> =
            (0..count).map(|n| class(&n.to_string(), r#""object", "property""#, &members(n))).collect();
        load(Folder::fixtures(), &map, &classes).map(drop).unwrap_err()
    };
    let next = |name: &str, n: usize| member(name, &(n + 1).to_string(), "{}");
    let refusals = [
        (refusal(2, &|n| member("a", &(1 - n).to_string(), "{}")), "contains itself"),
        (refusal(5000, &|n| next("a", n)), "limit of 64"),
        (refusal(60, &|n| [next(&"a".repeat(1000), n), next(&"b".repeat(1000), n)].join(",")), "bytes copied"),
        (refusal(1, &|_| r#"{"name": "a", "type": "int", "value": "many"}"#.to_owned()), "\"many\" is no int"),
    ];
    for (message, cause) in refusals {
        assert!(message.starts_with("p.tiled-project:") && message.contains(cause), "{message:.300}");
    }
}
