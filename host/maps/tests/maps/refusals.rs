//! What is refused, and what the message says.

use crate::{Folder, floor, load, tmj, tmx};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::io::Write;

const CSV: &str = r#"encoding="csv""#;

/// Loads `m.tmx` and expects a message of one line that begins with `place` and holds all `words`.
#[track_caller]
fn check_in(folder: Folder, place: &str, words: &[&str]) {
    let message = folder.load("m.tmx").map(drop).expect_err("the map was accepted").to_string().replace('\\', "/");
    assert!(message.starts_with(&format!("{place}: ")) && !message.contains('\n'), "not at {place}: {message}");
    assert!(words.iter().all(|word| message.contains(word)), "not all of {words:?}: {message}");
}

#[track_caller]
fn check(map: &str, line: u32, words: &[&str]) {
    check_in(Folder::fixtures().with("m.tmx", map), &format!("m.tmx:{line}"), words);
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    tmx(&floor(&format!(r#"encoding="base64" compression="{compression}""#), &STANDARD.encode(bytes)))
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// A Zstandard frame of `blocks` runs of `run` zero bytes.
fn zstd_zeros(blocks: usize, run: u32) -> Vec<u8> {
    let block = |last: bool| (run << 3 | 2 | u32::from(last)).to_le_bytes();
    [0x28, 0xb5, 0x2f, 0xfd, 0, 0x38].into_iter().chain((1..=blocks).flat_map(|at| block(at == blocks))).collect()
}

#[test]
fn unsupported_maps_say_so() {
    check(&tmx("").replace("orthogonal", "oblique"), 1, &["oblique", "use orthogonal or isometric"]);
    check(&tmj("").replace("orthogonal", "oblique"), 1, &["oblique", "use orthogonal or isometric"]);
    check(&tmx("").replace("orthogonal", r#"hexagonal" hexsidelength="9"#), 1, &["hexsidelength is 9", "at most 8"]);
    let object = |object: &str| tmx(&format!(r#"<objectgroup name="things">{object}</objectgroup>"#));
    let cases: &[(String, &[&str])] = &[
        (tmx(r#"<group name="glow" mode="add"/>"#), &["glow", "blend mode \"add\"", "use normal"]),
        (tmj(r#"{"type":"imagelayer", "mode":"multiply"}"#), &["blend mode \"multiply\"", "use normal"]),
        (tmj(r#"{"type":"voxels", "name":"deep"}"#), &["deep", "voxels", "use tilelayer"]),
        (tmx(&floor(r#"encoding="hex""#, "")), &["floor", "hex", "use csv or base64"]),
        (packed("lzma", &[0]), &["floor", "lzma", "use zlib or gzip or zstd"]),
        (object(r#"<object id="4"><capsule/></object>"#), &["things", "object 4", "capsule", "use a rectangle"]),
        (tmj(r#"{"type":"objectgroup", "objects":[{"capsule":true}]}"#), &["capsule", "use a rectangle"]),
        (object(r#"<object gid="1" opacity="0.5"/>"#), &["opacity", "use the layer's"]),
        (tmx(r#"<imagelayer><image format="png"><data/></image></imagelayer>"#), &["embedded", "use a PNG"]),
        (tmx(r#"<properties><property name="v" type="vector"/></properties>"#), &["\"v\"", "vector", "use string"]),
    ];
    for (map, words) in cases {
        check(map, 3, words);
    }
    check(&tmx("").replacen("<map", r#"<map renderorder="spiral""#, 1), 1, &["spiral", "use right-down"]);
    check(r#"{"maps":[]}"#, 1, &["world", "use one of its maps"]);
    check("<tileset/>", 1, &["tileset", "use a map"]);
    check(&format!("<!DOCTYPE map [\n<!ENTITY a \"b\">]>{}", tmx("")), 2, &["entity", "use plain text"]);
    let gif = Folder::fixtures().with("m.tmx", tmx("")).with("pictures/parts/sheet.png", "GIF89a");
    check_in(gif, "pictures/parts/sheet.tsx:3", &["sheet.png", "GIF", "use PNG"]);
    let nested = Folder::fixtures().with("m.tmx", object(r#"<object template="t.tx"/>"#));
    let nested = nested.with("t.tx", r#"<template><object template="t.tx"/></template>"#);
    check_in(nested, "t.tx:1", &["m.tmx", "template inside a template", "use a detached"]);

    // What leaves the picture and the game's view whole opens, with a warning.
    let warnings = load(&tmx("<weather/>")).warnings;
    let [stranger] = &warnings.iter().map(ToString::to_string).collect::<Vec<_>>()[..] else { panic!() };
    assert!(stranger.starts_with("m.tmx:3: \"weather\""), "{stranger}");
}

#[test]
fn bad_layer_data_names_the_layer() {
    let json = |data| tmj(&format!(r#"{{"type":"tilelayer", "name":"floor", "width":2, "height":1, "data":{data}}}"#));
    let cases = [
        (tmx(&floor(CSV, "1")), "short"),
        (tmx(&floor(CSV, "1,2,3")), "too long"),
        (tmx(&floor("", "<tile/>")), "short"),
        (tmx(&floor(CSV, r#"<chunk width="2" height="2">1,2,3</chunk>"#)), "short"),
        (json("[1]"), "short"),
        (json("[1, -2]"), "tile ids"),
        (json("[1, 9]"), "cell 1,0: tile id 9 is out of range"),
        (tmx(&floor(r#"encoding="base64""#, "A!")), "base64"),
        (packed("", &[0; 7]), "short"),
        (packed("", &[0; 9]), "too long"),
        (packed("zlib", &zlib(&[0; 4])), "short"),
        (packed("zlib", &zlib(&[0; 1 << 20])), "too long"),
        (packed("gzip", &[1; 30]), "broken"),
        (packed("zstd", &zstd_zeros(1, 4)), "short"),
        (packed("zstd", &zstd_zeros(1, 12)), "too long"),
        (packed("zstd", &zstd_zeros(100_000, 1 << 17)), "too long"),
        (packed("zstd", &zstd_zeros(2, 4)[..12]), "broken"),
    ];
    for (map, cause) in cases {
        check(&map, 3, &["layer \"floor\"", cause]);
    }
    assert_eq!(load(&packed("zstd", &zstd_zeros(2, 4))).map.layers[0].cells, []);
    check(&tmx(&floor(CSV, "\n1,\nx")), 5, &["layer \"floor\"", "\"x\" is no tile id"]);
    check(&tmx("<objectgroup name=\"a&#10;b\">\n<object gid=\"9\"/></objectgroup>"), 4, &["\"a b\"", "out of range"]);
}

#[test]
fn missing_and_broken_files_are_named() {
    let folder = || Folder::fixtures().with("m.tmx", tmx(&floor(CSV, "7,0")));
    let without = |mut folder: Folder, name| folder.0.remove(name).map(|_| folder).unwrap();
    let (tileset, image) = ("pictures/parts/sheet.tsx", "pictures/parts/sheet.png");
    check_in(Folder::fixtures(), "m.tmx", &["cannot read the map"]);
    check_in(without(folder(), tileset), "m.tmx:2", &[tileset]);
    check_in(without(folder(), image), &format!("{tileset}:3"), &["layer \"floor\" of m.tmx", image]);
    check_in(without(folder().with("m.tmx", tmx("")), image), &format!("{tileset}:3"), &["\"sheet\"", image]);
    check_in(folder().with(image, &folder().0[image][..20]), &format!("{tileset}:3"), &[image, "broken"]);
    check_in(folder().with(tileset, "<tileset>\n<a></b>"), &format!("{tileset}:2"), &["broken XML"]);
    let far_frame = folder().text(tileset).replace(r#"tileid="2""#, r#"tileid="8""#);
    check_in(folder().with(tileset, far_frame), "m.tmx:3", &["floor", "frame 8", "out of range"]);
    check(&tmx(r#"<imagelayer name="sky"><image source="no.png"/></imagelayer>"#), 3, &["layer \"sky\"", "no.png"]);
    check(&tmx(r#"<objectgroup><object template="no.tx"/></objectgroup>"#), 3, &["no.tx"]);

    check("", 1, &["empty"]);
    check(tmx("<group/>").trim_end_matches("</map>"), 3, &["cut short"]);
    check(&tmj("{,}"), 3, &["broken JSON"]);
    check(&tmj("{\"type\":\"group\", \"name\":\"\\\"{\"},\n{\"type\":\"group\", \"opacity\":[]}"), 4, &["opacity"]);
    check(&tmx(r#"<layer offsetx="NaN"/>"#), 3, &["offsetx", "NaN"]);
    check(&tmx("").replace(r#"tilewidth="8""#, r#"tilewidth="0""#), 1, &["tilewidth"]);
    check_in(folder().with("m.tmx", b"<map>\n\xe9</map>"), "m.tmx:2", &["UTF-8"]);
}

#[test]
fn limits_are_enforced() {
    let groups = |depth| tmx(&("<group>".repeat(depth) + "<layer/>" + &"</group>".repeat(depth)));
    assert_eq!(load(&groups(32)).map.layers.len(), 1);
    check(&groups(33), 3, &["groups", "limit of 32"]);
    check(&groups(100_000), 3, &["limit of 128"]);
    check(&tmj(&r#"{"type":"group", "layers":["#.repeat(100_000)), 3, &["limit"]);
    check(&tmx(&"<layer/>".repeat(4097)), 3, &["limit of 4096 layers"]);
    check(
        &tmx(&floor(CSV, r#"<chunk width="4097" height="4096">1</chunk>"#)),
        3,
        &["floor", "limit of 16777216 cells"],
    );
    check(&tmx(&floor(CSV, r#"<chunk x="2147483647" width="2" height="1">1,1</chunk>"#)), 3, &["floor", "limit"]);
    check(&tmx("").replace(r#"width="2""#, r#"width="4000000000""#), 1, &["limit of 16777216 pixels"]);
    check_in(Folder::fixtures().with("m.tmx", vec![b' '; (64 << 20) + 1]), "m.tmx", &["limit of 64 MiB"]);

    let heavy = format!(r#"<properties><property name="a" value="{}"/></properties>"#, "a".repeat(1 << 20));
    check(&tmx(&format!("<group>{heavy}{}</group>", "<group/>".repeat(300))), 3, &["limit", "inherited"]);
}
