//! Files as people save them.

use crate::{Folder, floor, load, tmj, tmx};
use hotsplice_maps::{LoadedMap, is_map};
use std::path::Path;

// The host loads maps on one thread and draws them on another.
const _: () = {
    const fn shared<T: Send + Sync>() {}
    shared::<LoadedMap>();
};

#[test]
fn byte_order_marks_and_line_ends_change_nothing() {
    let folder = Folder::fixtures();
    let savers: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace("\r\n", "\n").replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in savers {
        let texts = folder.0.keys().filter(|name| !name.ends_with(".png"));
        let saved = texts.fold(folder.clone(), |saved, name| saved.with(name, save(folder.text(name))));
        for name in folder.maps() {
            assert_eq!(saved.load(name).unwrap().map, folder.load(name).unwrap().map, "{name}");
        }
    }
}

#[test]
fn paths_are_normalised() {
    let folder = Folder::fixtures();
    let tileset = folder.text("pictures/parts/sheet.tsx").replace("sheet.png", r"..\.\art\Néon Sign.PNG");
    let map = tmx(&floor(r#"encoding="csv""#, "1,0")).replace("pictures/parts/sheet.tsx", r"..\..\my sets\x\..\É.TSX");
    let image = folder.0["pictures/parts/sheet.png"].clone();
    let folder = folder.with("../my sets/É.TSX", tileset).with("../art/Néon Sign.PNG", image).with("a b/M.TMX", map);
    let images = folder.load(r"./a b\c/../M.TMX").unwrap().images;
    assert_eq!((images[0].path.as_path(), images[0].size), (Path::new("../art/Néon Sign.PNG"), [40, 20]));
}

#[test]
fn maps_are_known_by_extension_and_read_by_content() {
    let names = ["a.tmx", "a.TMX", "a.Tmj", "a.json", "a.tsx", "tmx"];
    assert_eq!(names.map(|name| is_map(name.as_ref())), [true, true, true, false, false, false]);
    let folder = Folder::fixtures().with("json.tmx", tmj("")).with("xml.json", tmx(""));
    assert_eq!(folder.load("json.tmx").unwrap().map, folder.load("xml.json").unwrap().map);
}

#[test]
fn empty_layers_open() {
    let layers = [&floor(r#"encoding="csv""#, "\n"), &floor(r#"encoding="csv""#, "0,0"), &floor("", "")];
    let others = r#"<layer/><objectgroup/><imagelayer/><imagelayer><image source=""/></imagelayer><group/>"#;
    assert_eq!(load(&tmx(&(layers.map(String::as_str).concat() + others))).map.layers.len(), 7);
    let layers = r#"{"type":"tilelayer", "chunks":[]}, {"type":"objectgroup"}, {"type":"imagelayer", "image":""}"#;
    assert_eq!(load(&tmj(layers)).map.layers.len(), 3);
}

#[test]
fn an_old_document_type_opens() {
    assert_eq!(load(&format!("<!DOCTYPE map SYSTEM \"map.dtd\">\n{}", tmx(""))).map, load(&tmx("")).map);
}
