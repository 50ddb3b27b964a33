//! Isometric, staggered and hexagonal maps as a game sees them, and tiles' collision shapes against the real physics.

use hotsplice_api::map::{Map, ObjectShape};
use hotsplice_api::prelude::*;
use hotsplice_kit::terrain::Terrain;
use hotsplice_tests::*;

fn rig(attributes: &str, tiles: &str, cells: &str, rest: &str) -> (Rig, Map) {
    let map = format!(
        r#"<map {attributes} width="3" height="2"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/>{tiles}
        </tileset><layer width="3" height="2"><data encoding="csv">{cells}</data></layer>{rest}</map>"#
    );
    let mut rig = Rig::with_assets(&[("a.tmx", map.as_bytes()), ("a.png", &png(64, 16, |_, _| [255; 4]))]);
    assert_eq!(rig.sim.environment().problems(), [""; 0]);
    let map = rig.tick(|cx| cx.map("a.tmx"));
    let copy = map.clone();
    rig.tick(move |cx| Terrain::build(cx, &copy, 1));
    (rig, map)
}

fn is_solid(rig: &mut Rig, at: Vec2) -> bool {
    rig.tick(move |cx| {
        Ok(!cx.overlaps(Shape::rect(Rect::around(Vec2::ZERO, Vec2::splat(0.2))), at, Filter::default())?.is_empty())
    })
}

const SQUARE: &str = r#"tilewidth="16" tileheight="16""#;
const ISOMETRIC: &str = r#"orientation="isometric" tilewidth="32" tileheight="16""#;

#[test]
fn every_point_lies_in_the_cell_that_is_found_for_it() {
    let mut grids = vec![SQUARE.to_owned(), ISOMETRIC.to_owned()];
    for (orientation, axis, index) in
        (0..8).map(|n| (["staggered", "hexagonal"][n & 1], ["x", "y"][n >> 1 & 1], ["odd", "even"][n >> 2]))
    {
        grids.push(format!(r#"orientation="{orientation}" staggeraxis="{axis}" staggerindex="{index}" hexsidelength="6" tilewidth="28" tileheight="20""#));
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for grid in grids {
        let (mut rig, map) = rig(
            &grid,
            r#"<tile id="0"><properties><property name="role" value="solid"/></properties></tile>"#,
            "0,0,0,0,1,0",
            "",
        );
        for _ in 0..2000 {
            let point = vec2(rng.f32() - 0.5, rng.f32() - 0.5) * 300.0;
            let (column, row) = map.cell_at(point);
            let outline = map.cell_outline(column, row);
            let sides = || {
                (0..outline.len()).map(|n| (outline[(n + 1) % outline.len()] - outline[n]).perp_dot(point - outline[n]))
            };
            assert!(sides().all(|side| side > -0.01) || sides().all(|side| side < 0.01), "{grid}: {point:?}");
        }
        for (column, row) in [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)] {
            let area = map.cell_area(column, row);
            assert!(map.bounds.union(area) == map.bounds && map.cell_at(area.center()) == (column, row), "{grid}");
            assert_eq!(is_solid(&mut rig, area.center()), (column, row) == (1, 1), "{grid}");
        }
    }
}

#[test]
fn objects_of_an_isometric_map_arrive_in_pixels() {
    let objects = r#"<objectgroup><object x="24" y="8"><point/></object><object type="collision" x="16" y="16" width="16" height="16"/>
        <object gid="1" x="24" y="8" width="16" height="16"/></objectgroup>"#;
    let (mut rig, map) = rig(ISOMETRIC, "", "0,0,0,0,0,0", objects);
    let middle = map.cell_area(1, 0).center();
    assert_eq!((middle, map.objects[0].area.min, map.objects[2].area.feet()), (vec2(48.0, 16.0), middle, middle));
    let ObjectShape::Polygon(diamond) = &map.objects[1].shape else { panic!("a rectangle slants") };
    assert_eq!(*diamond, map.cell_outline(1, 1));
    let cell = map.cell_area(1, 1);
    assert!(is_solid(&mut rig, cell.center()) && !is_solid(&mut rig, cell.min + Vec2::ONE));
}

#[test]
fn a_tiles_collision_shapes_block_and_follow_its_flips() {
    // An L along the left and the bottom, whose foot is short, and a marker that must not block.
    let tiles = r#"<tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,0 4,0 4,12 12,12 12,16 0,16"/></object>
        <object name="muzzle" type="marker" x="8" y="0" width="8" height="8"/></objectgroup></tile>"#;
    for flips in 0..8_u32 {
        let (mut rig, map) = rig(SQUARE, tiles, &format!("0,0,0,0,{},0", 1 | flips << 29), "");
        assert_eq!(map.tiles[0].shapes.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["", "muzzle"]);
        for (x, y) in (0..16).map(|n| (n % 4, n / 4)) {
            let (u, v) = (if flips & 4 != 0 { 3 - x } else { x }, if flips & 2 != 0 { 3 - y } else { y });
            let (u, v) = if flips & 1 != 0 { (v, u) } else { (u, v) };
            let at = vec2(18.0 + 4.0 * x as f32, 18.3 + 4.0 * y as f32);
            assert_eq!(is_solid(&mut rig, at), u == 0 || (v == 3 && u < 3), "flips {flips} at {x}, {y}");
        }
    }
}

#[test]
fn whole_tiles_join_and_ellipses_lines_and_one_way_shapes_block() {
    let tiles = r#"<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
        <tile id="1"><objectgroup><object width="16" height="16"><ellipse/></object></objectgroup></tile>
        <tile id="2"><objectgroup><object y="8"><polyline points="0,0 16,0"/></object></objectgroup></tile>
        <tile id="3"><objectgroup><object class="one_way" y="4" width="16" height="4"/></objectgroup></tile>"#;
    let (mut rig, _) = rig(SQUARE, tiles, "2,3,4,1,1,1", "");
    let solid = [(8.0, 8.0), (1.0, 1.0), (24.0, 8.0), (24.0, 6.0)].map(|at| is_solid(&mut rig, at.into()));
    assert_eq!(solid, [true, false, true, false]);
    let (floor, platform) = rig.tick(|cx| {
        let under =
            |x: f32, y: f32| Ok::<_, Error>(cx.cast_ray(vec2(x, y), vec2(0.0, 20.0), Filter::default())?.unwrap().body);
        Ok(([under(20.0, 12.0)?, under(40.0, 12.0)?], cx.body_settings(under(40.0, 0.0)?)?))
    });
    assert!(floor[0] == floor[1] && platform.one_way);
}

#[test]
fn the_unseen_walls_round_a_map_are_those_that_are_asked_for() {
    use hotsplice_kit::terrain::Edges;
    let (_, map) = rig(r#"tilewidth="16" tileheight="16""#, "", "0,0,0,0,0,0", "");
    let beside = [vec2(-1.0, 16.0), vec2(49.0, 16.0), vec2(24.0, -1.0), vec2(24.0, 33.0)];
    for (edges, walls) in
        [(Edges::OpenBelow, [true, true, false, false]), (Edges::Closed, [true; 4]), (Edges::Open, [false; 4])]
    {
        let (mut rig, map) = (Rig::default(), map.clone());
        rig.tick(move |cx| Terrain::build_with_edges(cx, &map, 1, edges));
        assert_eq!(beside.map(|at| is_solid(&mut rig, at)), walls, "{edges:?}");
    }
}
