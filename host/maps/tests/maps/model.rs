//! What a game sees of a map.

use crate::{Folder, floor, load, tmx};
use hotsplice_api::map::{LayerKind, ObjectShape, PlacedTile, Properties, Property};
use hotsplice_api::{Color, rect, rgb, vec2};

fn properties<const N: usize>(pairs: [(&str, Property); N]) -> Properties {
    Properties(pairs.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

fn text(text: &str) -> Property {
    Property::Text(text.to_owned())
}

#[test]
fn properties_survive() {
    // The two maps mix the formats of their tilesets and templates, and spell each class the other way.
    let map = Folder::fixtures().load("properties/room.tmx").unwrap().map;
    assert_eq!(Folder::fixtures().load("properties/room.tmj").unwrap().map, map);

    let wind = properties([("speed", Property::Number(2.0)), ("gusty", Property::Flag(false))]);
    let expected = properties([
        ("title", text("Café {1}")),
        ("note", text("two\nlines")),
        ("dark", Property::Flag(true)),
        ("depth", Property::Number(-3.0)),
        ("gravity", Property::Number(0.5)),
        ("fog", Property::Color(Color { a: 0x80, ..rgb(0x102030) })),
        ("unset", Property::Color(Color::CLEAR)),
        ("music", text("../hum.ogg")),
        ("boss", Property::Object(2)),
        ("wind", Property::Class(wind)),
        ("loot", Property::List(vec![Property::Number(7.0), text("key")])),
    ]);
    assert_eq!((map.class.as_str(), &map.properties), ("room", &expected));

    let [floor, actors] = &map.layers[..] else { panic!("{:?}", map.layers) };
    assert_eq!(floor.properties, properties([("from", text("layer")), ("wet", Property::Flag(true))]));
    assert_eq!((floor.class.as_str(), floor.parallax), ("solid", vec2(0.25, 1.0)));
    assert_eq!((actors.class.as_str(), actors.kind), ("spawns", LayerKind::Objects));
    assert_eq!(actors.properties.text("from"), Some("group"));

    let [tileset] = &map.tilesets[..] else { panic!("the template's tileset is the map's") };
    assert_eq!((tileset.class.as_str(), tileset.properties.text("area")), ("art", Some("docks")));
    let tile = |placed: PlacedTile| &map.tiles[placed.index as usize];
    let cells: Vec<_> = floor.cells.iter().map(|cell| (tile(cell.tile).class.as_str(), cell.tile.flip_x)).collect();
    assert_eq!(cells, [("crate", false), ("lamp", true)]);
    assert_eq!(tile(floor.cells[0].tile).properties.text("c"), Some("tile"));

    let objects: Vec<_> = map.objects.iter().map(|it| (it.id, it.layer, it.name.as_str(), it.class.as_str())).collect();
    let named = [(1, 1, "door", "exit"), (2, 1, "guard", "enemy"), (3, 1, "chief", "boss"), (4, 1, "", "crate")];
    assert_eq!(objects[..4], named);
    assert_eq!(objects[4], (5, 1, "", "patrol"));
    assert_eq!(
        map.objects[1].properties,
        properties([("a", text("object")), ("b", text("template")), ("c", text("tile"))])
    );
    assert_eq!(map.objects[2].properties, properties([("a", text("template")), ("b", text("template"))]));
}

#[test]
fn objects_take_their_shape_from_templates_and_tiles() {
    let map = Folder::fixtures().load("properties/room.tmx").unwrap().map;
    let [door, guard, chief, crated, path, point, ellipse, sign] = &map.objects[..] else { panic!() };
    let tile_id = |tile: Option<PlacedTile>| map.tiles[tile.unwrap().index as usize].id;
    assert_eq!((door.area, &door.shape), (rect(101.0, 2.0, 3.0, 4.0), &ObjectShape::Rect));
    assert_eq!((guard.area, guard.visible, tile_id(guard.tile)), (rect(110.0, 8.0, 6.0, 12.0), false, 0));
    assert_eq!((chief.area, chief.visible, tile_id(chief.tile)), (rect(100.0, -4.0, 16.0, 4.0), true, 1));
    assert_eq!((guard.rotation, chief.rotation), (45f32.to_radians(), 0.0));
    assert_eq!(crated.area, rect(100.0, 0.0, 8.0, 8.0));
    assert_eq!(path.area, rect(110.0, 6.0, 20.0, 4.0));
    let ObjectShape::Polyline(points) = &path.shape else { panic!("{path:?}") };
    assert!(points[0] == vec2(110.0, 10.0) && (points[1] - vec2(114.0, 30.0)).length() < 1e-4, "{points:?}");
    assert_eq!((point.area, &point.shape), (rect(105.0, 6.0, 0.0, 0.0), &ObjectShape::Point));
    assert_eq!((&ellipse.shape, &sign.shape), (&ObjectShape::Ellipse, &ObjectShape::Text("Keep out".into())));
}

#[test]
fn a_template_brings_a_tileset_that_the_map_lacks() {
    let map = load(&tmx(r#"<objectgroup><object template="properties/guard.tx"/></objectgroup>"#)).map;
    assert_eq!(map.tilesets[map.tiles[0].tileset as usize].name, "things");
}

#[test]
fn json_from_before_tiled_1_2_keeps_its_properties() {
    let map = load(
        r##"{"width":1, "height":1, "tilewidth":8, "tileheight":8,
        "properties":{"fog":"#102030"}, "propertytypes":{"fog":"color"},
        "tilesets":[{"firstgid":1, "tilewidth":8, "tileheight":8, "image":"pictures/parts/keyed.png",
            "tiles":{"1":{"type":"lamp"}},
            "tileproperties":{"1":{"watts":40}}, "tilepropertytypes":{"1":{"watts":"int"}}}],
        "layers":[{"type":"tilelayer", "width":1, "height":1, "data":[2]}]}"##,
    )
    .map;
    assert_eq!(map.properties.color("fog"), Some(rgb(0x102030)));
    assert_eq!((map.tiles[0].class.as_str(), map.tiles[0].properties.number("watts")), ("lamp", Some(40.0)));
}

#[test]
fn cells_of_chunks_come_row_by_row_and_the_later_chunk_wins() {
    let chunk = |x, ids| format!(r#"<chunk x="{x}" y="-1" width="1" height="2">{ids}</chunk>"#);
    let chunks = [chunk(5, "1,2"), chunk(-3, "3,268435460"), chunk(5, "5,6")].concat();
    let map = load(&tmx(&floor(r#"encoding="csv""#, &chunks)).replacen("<map", r#"<map infinite="1""#, 1)).map;
    let cells = map.layers[0].cells.iter().map(|cell| (cell.x, cell.y, map.tiles[cell.tile.index as usize].id));
    // The large id has the hexagonal rotation bit, which means nothing here.
    assert_eq!(cells.collect::<Vec<_>>(), [(-3, -1, 2), (5, -1, 4), (-3, 0, 3), (5, 0, 5)]);
    assert_eq!(map.bounds, rect(-128.0, -128.0, 256.0, 256.0));
}

#[test]
fn the_parallax_origin_and_background_are_kept() {
    let attributes = r##"<map parallaxoriginx="3" parallaxoriginy="-4" backgroundcolor="#102030""##;
    let map = load(&tmx("").replacen("<map", attributes, 1));
    assert_eq!((map.parallax_origin, map.background), (vec2(3.0, -4.0), Some(rgb(0x102030))));
}
