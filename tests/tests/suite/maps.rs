//! Maps through the GPU, and the checker of collision against art. `host/maps` tests the reader itself.

use hotsplice_assets::Assets;
use hotsplice_kit::terrain;
use hotsplice_render::Renderer;
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::Arc;

/// The expected pictures are Tiled's own.
#[test]
fn maps_draw_as_tiled_draws_them() {
    let mut renderer = Renderer::headless().unwrap();
    let files =
        std::fs::read_dir(root().join("host/maps/tests/fixtures/pictures")).unwrap().flatten().map(|file| file.path());
    let maps: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "tmx" || end == "tmj")).collect();
    assert!(maps.len() >= 12);
    for path in maps {
        let (assets, key) = Assets::of_map(&path).unwrap();
        let expected = image::open(path.with_extension("expected.png")).unwrap().into_rgba8();
        assert_alike(
            path.file_stem().unwrap().to_str().unwrap(),
            &renderer.map_picture(&Arc::new(assets), &key).unwrap(),
            &expected,
            3,
        );
    }
}

/// What a game is given. The reader's own test of this name goes through every kind of property and place.
pub fn properties_survive() {
    let files = hotsplice_assets::files::read_folder(&root().join("host/maps/tests/fixtures")).unwrap();
    let mut rig = Rig::on(Arc::new(Assets::new(files)));
    for path in ["properties/room.tmx", "properties/room.tmj"] {
        let map = rig.tick(move |cx| cx.map(path));
        assert_eq!(map, rig.sim.environment().assets.map(path).unwrap().loaded.map);
        assert_eq!((map.properties.flag("dark"), map.properties.number("gravity")), (Some(true), Some(0.5)));
        assert!(map.layers.iter().any(|layer| layer.properties.text("from") == Some("layer")));
        assert!(map.objects.iter().any(|it| !it.class.is_empty() && map.layers[it.layer as usize].class == "spawns"));
    }
}

#[test]
fn a_game_receives_every_kind_of_object_and_property_as_it_was_read() {
    let every_kind = br##"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
        <object id="1" name="a" type="b" x="1" y="2" width="3" height="4" rotation="30" visible="0"><properties>
            <property name="flag" type="bool" value="true"/> <property name="number" type="float" value="0.1"/>
            <property name="text" value="caf&#233;"/> <property name="color" type="color" value="#01020304"/>
            <property name="object" type="object" value="2"/>
            <property name="class" type="class"><properties><property name="n" type="int" value="7"/></properties></property>
            <property name="list" type="list"><item type="int" value="7"/><item value="key"/></property>
        </properties></object>
        <object id="2"><point/></object> <object id="3" width="5" height="6"><ellipse/></object>
        <object id="4"><polygon points="0,0 4,0 0,5"/></object> <object id="5"><polyline points="0,1 2,3"/></object>
        <object id="6" width="5" height="6"><text>Keep out</text></object>
    </objectgroup></map>"##;
    let (mut shapes, mut properties) = (HashSet::new(), HashSet::new());
    for mut rig in [Rig::with_assets(&[("a.tmx", every_kind)]), Rig::on(game_assets())] {
        for (path, asset) in rig.sim.environment().assets.clone().maps() {
            let asked = path.to_owned();
            let map = rig.tick(move |cx| cx.map(&asked));
            assert!(map == asset.loaded.map, "{path}");
            shapes.extend(map.objects.iter().map(|it| discriminant(&it.shape)));
            properties.extend(map.objects.iter().flat_map(|it| it.properties.0.values()).map(discriminant));
        }
    }
    assert_eq!((shapes.len(), properties.len()), (6, 7));
}

/// What a game is told. The reader's own test of this name goes through every feature.
pub fn unsupported_maps_say_so() {
    let map = br#"<map orientation="oblique" width="1" height="1" tilewidth="8" tileheight="8"/>"#;
    let error = Rig::with_assets(&[("maps/a.tmx", map)]).tick(|cx| Ok(cx.map("maps/a.tmx"))).unwrap_err();
    assert_says(error.message(), &["map: maps/a.tmx:1", "oblique", "orthogonal"]);
}

/// Tiles: 1 is solid, 2 only looks walkable, and 3 and 4 are the halves of a unit.
fn faults(shown: [u32; 4], hidden: [u32; 4], blocks: &[[f32; 2]]) -> Vec<String> {
    let tile = |id: u32, name: &str, kind: &str, value: Value| json!({ "id": id, "properties": [{ "name": name, "type": kind, "value": value }] });
    let tiles = [
        tile(0, "role", "string", json!("solid")),
        tile(1, "cap", "bool", json!(true)),
        tile(2, "next_right", "int", json!(3)),
    ];
    let layer = |name: &str, data: [u32; 4]| json!({ "type": "tilelayer", "name": name, "visible": name == "shown", "width": 4, "height": 1, "data": data });
    let objects: Vec<_> = blocks
        .iter()
        .map(|[x, width]| json!({ "id": 9, "type": "collision", "x": x, "y": 0, "width": width, "height": 16 }))
        .collect();
    let map = json!({
        "type": "map", "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{ "firstgid": 1, "name": "set", "image": "set.png", "imagewidth": 64, "imageheight": 16, "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 4, "tiles": tiles }],
        "layers": [layer("shown", shown), layer("hidden", hidden), { "type": "objectgroup", "name": "things", "objects": objects }],
    });
    let mut rig =
        Rig::with_assets(&[("room.tmj", map.to_string().as_bytes()), ("set.png", &png(64, 16, |_, _| [255; 4]))]);
    rig.tick(|cx| Ok(terrain::faults(&cx.map("room.tmj")?)))
}

pub fn collision_agrees_with_art() {
    const FLIPPED: u32 = 1 << 31;
    for whole in
        [faults([1, 2, 3, 4], [0; 4], &[[16.0, 16.0]]), faults([4 | FLIPPED, 3 | FLIPPED, 0, 2], [0, 0, 0, 1], &[])]
    {
        assert_eq!(whole, Vec::<String>::new());
    }
    let cases = [
        (faults([1, 1, 0, 0], [0; 4], &[[0.0, 30.5]]), "object 9: the collision rectangle is not snapped"),
        (faults([1, 0, 0, 0], [0; 4], &[[0.0, 32.0]]), "object 9: it blocks at (1, 0), where no tile is drawn"),
        (faults([0; 4], [0, 0, 1, 0], &[]), "layer `hidden` at (2, 0): it blocks where no tile is drawn"),
        (faults([1, 2, 0, 0], [0; 4], &[]), "layer `shown` at (1, 0): a walkable cap has no collision"),
        (faults([3, 1, 0, 0], [0; 4], &[]), "layer `shown` at (0, 0): tile 2 is part of a unit"),
        (faults([3, 4, 0, 4], [0; 4], &[]), "layer `shown` at (3, 0): tile 3 is part of a unit"),
    ];
    for (found, expected) in cases {
        assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?}");
    }
}

#[test]
fn a_world_places_its_maps_and_keeps_its_last_good_version() {
    let map = |tiles: u32| {
        format!(r#"<map orientation="orthogonal" width="{tiles}" height="2" tilewidth="8" tileheight="8"/>"#)
    };
    let world = |second: &str| {
        format!(
            "{{\"maps\": [\n{{\"fileName\": \"a/one.tmx\", \"x\": -16, \"y\": 0, \"width\": 1, \"height\": 1}},\n{second}]}}"
        )
    };
    let good = world(r#"{"fileName": "..\\two.tmx", "x": 16, "y": 8}"#);
    let mut rig = Rig::with_assets(&[
        ("maps/a/one.tmx", map(4).as_bytes()),
        ("two.tmx", map(1).as_bytes()),
        ("maps/all.world", good.as_bytes()),
    ]);
    let read = |rig: &mut Rig| rig.tick(|cx| Ok((cx.world("maps/all.world")?, cx.revision("maps/all.world"))));
    let (maps, revision) = read(&mut rig);
    let area = hotsplice_api::rect;
    assert_eq!(
        maps,
        [("maps/a/one.tmx".into(), area(-16.0, 0.0, 32.0, 16.0)), ("two.tmx".into(), area(16.0, 8.0, 8.0, 16.0))]
    );
    let faults = [
        (r#"{"fileName": "a/won.tmx", "x": 0, "y": 0}"#, "maps/a/won.tmx: there is no such asset"),
        (r#"{"fileName": "../../far.tmx", "x": 0, "y": 0}"#, "outside the assets"),
        (r#"{"fileName": "../two.tmx", "x": 0}"#, "missing field `y`"),
    ];
    for (second, cause) in faults {
        rig.save_files(&[("maps/all.world", world(second).as_bytes())]);
        assert_says(&rig.sim.environment().problems().concat(), &["maps/all.world:3: ", cause]);
        assert_eq!(read(&mut rig), (maps.clone(), revision));
    }
    rig.save_files(&[("maps/all.world", good.as_bytes()), ("two.tmx", map(3).as_bytes())]);
    let (maps, newer) = read(&mut rig);
    assert!(maps[1].1.size().x == 24.0 && newer != revision);
    assert_says(rig.tick(|cx| Ok(cx.world("two.tmx"))).unwrap_err().message(), &["world: two.tmx: it is not a world"]);
}
