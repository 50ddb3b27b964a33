//! A game's own data files, and other crates' types in a game.

use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, files};
use hotsplice_tests::*;
use serde_json::json;
use std::{fs, sync::Arc};

fn meadow(assets: &std::path::Path) -> Drive {
    copy_folder(&root().join("tests/ecosystem/assets"), assets);
    Drive::start(&[&"--plugin", &ecosystem_game(), &"--assets", &assets])
}

#[test]
fn a_hecs_world_keeps_its_hash_over_a_rewind_and_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let mut drive = meadow(folder.path());
    let played: Vec<_> = (0..300).map(|_| drive.step(1)).collect();
    assert!(drive.readout("insects").as_u64().unwrap() > 30 && drive.readout("archetypes") == 5);
    assert_eq!(drive.ok(json!({ "cmd": "rewind", "ticks": 297 })), played[2]);
    for (tick, expected) in played.iter().enumerate().skip(3) {
        if tick % 7 == 0 {
            drive.swap(&ecosystem_game());
        }
        assert_eq!(&drive.step(1), expected);
    }
    assert_eq!(drive.said(), "");

    drive.ok(json!({ "cmd": "hold", "actions": ["confirm"] }));
    assert_says(&drive.error(json!({ "cmd": "step", "ticks": 1 })), &["a component is not listed in `Insects`"]);
}

#[test]
fn a_ron_file_reloads_and_a_broken_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (mut drive, file) = (meadow(folder.path()), folder.path().join("kinds.ron"));
    assert_eq!(drive.state("kinds[1].speed"), 90.0);
    edit(&file, "speed: 90", "speed: 15");
    drive.ok(json!({ "cmd": "reload" }));
    assert_eq!(drive.state("kinds[1].speed"), 15.0);
    edit(&file, "speed: 15", "speed: fast");
    assert_says(&drive.error(json!({ "cmd": "reload" })), &["1:74", "Expected float"]);
    drive.step(5);
    assert_eq!(drive.state("kinds[1].speed"), 15.0);
}

#[test]
fn any_file_reads_the_same_from_the_folder_and_from_a_release() {
    let folder = tempfile::tempdir().unwrap();
    let sound = crate::pack::wav(1, 1, 16, 48_000, 5000, b"LIST\x04\0\0\0INFO");
    let data: [(&str, &[u8]); 4] =
        [("waves.csv", b"a,1\r\nb,2\r\n"), ("level.bin", &[0, 255, 13, 10]), ("README", b"read"), ("a.wav", &sound)];
    let left_out = ["waves.csv~", "waves.csv.bak", "Thumbs.db", "cover.PSD"];
    fs::create_dir(folder.path().join("data"))
        .and_then(|()| fs::write(folder.path().join("licences.txt"), "data/ | me | MIT"))
        .unwrap();
    for (name, bytes) in data.into_iter().chain(left_out.map(|name| (name, &b"secret"[..]))) {
        fs::write(folder.path().join("data").join(name), bytes).unwrap();
    }
    let shipped = files::embedded(hotsplice_manifest::pack(folder.path()).unwrap().leak()).unwrap();
    assert!(shipped["data/a.wav"].is_flac);
    for files in [files::read_folder(folder.path()).unwrap(), shipped] {
        let mut rig = Rig::on(Arc::new(Assets::new(files)));
        assert_eq!(rig.tick(|cx| Ok(cx.list_assets("data"))).len(), data.len());
        for (name, bytes) in data {
            assert_eq!(rig.tick(move |cx| cx.read_bytes(&format!("data/{name}"))), bytes, "{name}");
        }
        assert_eq!(rig.tick(|cx| cx.read_text("data/waves.csv")), "a,1\nb,2\n");
        let mut refusal = |path: &'static str| rig.tick(move |cx| Ok(cx.read_text(path).unwrap_err().to_string()));
        assert_says(&refusal("data/level.bin"), &["read_text: data/level.bin:1: the text is not valid UTF-8"]);
        assert_says(&refusal("data/wave.csv"), &["no such asset (did you mean `data/waves.csv`?)"]);
        assert_says(&refusal("data/cover.PSD"), &["working files are not read"]);
        assert_says(&refusal("../Cargo.toml"), &["only files inside the assets folder"]);
    }
}

#[test]
fn a_data_file_reads_alike_however_it_was_saved() {
    for (way, save) in crate::user_files::ways_to_save() {
        let mut rig = Rig::with_assets(&[("a.csv", &save("one,1\ntwo,2\n"))]);
        assert_eq!(rig.tick(|cx| cx.read_text("a.csv")), "one,1\ntwo,2\n", "{way}");
    }
}

#[test]
fn vectors_convert_and_turn_the_way_that_their_docs_say() {
    let way = vec2(3.0, -4.0);
    assert_eq!(mint::Vector2::from(way), mint::Vector2 { x: 3.0, y: -4.0 });
    assert_eq!([Vec2::from(mint::Point2 { x: 3.0, y: -4.0 }), [3.0, -4.0].into(), (3.0, -4.0).into()], [way; 3]);
    assert_eq!((Vec2::X.perp(), Vec2::X.perp_dot(Vec2::Y)), (Vec2::Y, 1.0));
    assert_near(Vec2::X.angle_to(-Vec2::Y), -std::f32::consts::FRAC_PI_2, 1e-6);
    assert_near(Vec2::from_angle(way.angle()).distance(way / 5.0), 0.0, 1e-6);
    assert_eq!([2.5, 9.0].map(|step| Vec2::ZERO.move_towards(way, step)), [0.5 * way, way]);
    assert_eq!((way.reflect(Vec2::Y), way.project_onto(2.0 * Vec2::X)), (vec2(3.0, 4.0), vec2(3.0, 0.0)));
    assert_eq!((way.project_onto(Vec2::ZERO), way.clamp(-Vec2::ONE, Vec2::splat(2.0))), (Vec2::ZERO, vec2(2.0, -1.0)));
    assert_eq!(([way, way.abs()].into_iter().sum::<Vec2>(), way.length_squared()), (vec2(6.0, 0.0), 25.0));
    let half = way / vec2(2.0, 8.0);
    assert_eq!([half.floor(), half.ceil(), half.round()], [vec2(1.0, -1.0), vec2(2.0, 0.0), vec2(2.0, -1.0)]);
}
