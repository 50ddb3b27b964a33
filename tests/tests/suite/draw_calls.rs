//! What a frame holds, whatever the order of the game's calls and whichever of them are bad. The rig's view is 64×48.

use hotsplice_api::prelude::*;
use hotsplice_frame::DrawList;
use hotsplice_render::Renderer;
use hotsplice_sim::Fault;
use hotsplice_sim::FaultKind;
use hotsplice_tests::*;
use std::{fs, process::Command};

const RED: [u8; 4] = [255, 0, 0, 255];
const DOT: Rect = rect(1.0, 1.0, 1.0, 1.0);

/// With a map of one red tile at the origin, and an effect that is plain green.
fn rig() -> Rig {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="a.png" width="8" height="8"/></tileset>
        <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let effect = "fn effect(at: Effect) -> vec4f { return vec4f(0.0, 1.0, 0.0, 1.0); }";
    Rig::with_assets(&[("a.tmx", map.as_bytes()), ("a.png", &png(8, 8, |_, _| RED)), ("a.wgsl", effect.as_bytes())])
}

#[test]
fn the_camera_may_be_set_at_any_point_of_a_frame() {
    const CORNER: Vec2 = vec2(5000.0, -3000.0);
    fn row(x: f32, width: f32) -> Rect {
        rect(x, 0.0, width, 8.0).moved(CORNER)
    }
    // Each shape covers the right part of the one before, so the top row of pixels shows their order.
    let calls: [fn(&mut Canvas); 9] = [
        |canvas| canvas.look(Look { ambient: Color::BLACK, ..Look::default() }),
        |canvas| canvas.rect(row(40.0, 8.0), Color::WHITE),
        |canvas| canvas.light(Light::point(row(40.0, 8.0).center(), 20.0, Color::WHITE)),
        |canvas| canvas.layer(Layer { lit: false, ..Layer::world() }),
        |canvas| canvas.rect(row(0.0, 8.0), Color::WHITE),
        |canvas| canvas.map_layer("a.tmx", 0, CORNER + vec2(4.0, 0.0), 0.0),
        |canvas| canvas.effect("a.wgsl", row(8.0, 8.0), [0.0; 8]),
        |canvas| canvas.rect(row(12.0, 8.0), rgb(0x0000ff)),
        |canvas| canvas.map_layer("a.tmx", 0, CORNER + vec2(16.0, 0.0), 0.0),
    ];
    let (mut rig, mut renderer) = (rig(), Renderer::headless().unwrap());
    for before_camera in 0..=calls.len() {
        let list = rig.draw(move |canvas| {
            // These are in the view only until the camera moves, so they count towards no limit.
            (0..5000).for_each(|_| canvas.light(Light::point(DOT.min, 9.0, Color::WHITE)));
            (0..5000).for_each(|_| canvas.effect("a.wgsl", DOT, [0.0; 8]));
            calls[..before_camera].iter().for_each(|call| call(canvas));
            canvas.camera(CORNER + vec2(32.0, 24.0));
            calls[before_camera..].iter().for_each(|call| call(canvas));
        });
        let picture = renderer.capture(&list).unwrap();
        let expected = [[255; 4], RED, [0, 255, 0, 255], [0, 0, 255, 255], RED];
        assert_eq!([2, 6, 10, 14, 18].map(|x| picture[(x, 4)].0), expected, "after {before_camera} calls");
        assert!(list.main.lights.len() == 1 && picture[(44, 4)][0] > 200, "after {before_camera} calls");
    }
}

fn failed_frame(rig: &mut Rig, draw: impl FnOnce(&mut Canvas) -> Result + 'static) -> (Fault, DrawList) {
    let mut list = rig.sim.empty_frame();
    Rig::on_next_draw(draw);
    (rig.sim.draw(1.0, &mut list).expect_err("the author is told"), list)
}

#[test]
fn a_bad_call_is_named_and_the_rest_of_the_frame_is_whole() {
    const NOWHERE: Vec2 = vec2(f32::NAN, 0.0);
    type Call = fn(&mut Canvas);
    let bad_calls: [(&str, Call); 12] = [
        ("sprite", |canvas| canvas.sprite(canvas.image("a.png"), NOWHERE)),
        ("sprite", |canvas| canvas.circle(Vec2::ZERO, f32::INFINITY, Color::WHITE)),
        ("sprite", |canvas| canvas.ring(Vec2::ZERO, f32::NAN, 1.0, Color::WHITE)),
        ("sprite", |canvas| canvas.line(Vec2::ZERO, NOWHERE, 1.0, Color::WHITE)),
        ("camera", |canvas| canvas.camera(NOWHERE)),
        ("look", |canvas| canvas.look(Look { sky: Color::WHITE, cover: f32::NAN, ..Look::default() })),
        ("layer", |canvas| canvas.layer(Layer { parallax: NOWHERE, ..Layer::world() })),
        ("light", |canvas| canvas.light(Light::point(Vec2::ZERO, -1.0, Color::WHITE))),
        ("text", |canvas| canvas.text("a", NOWHERE, Color::WHITE)),
        ("map_layer", |canvas| canvas.map_layer("a.tmx", 0, NOWHERE, 0.0)),
        ("effect", |canvas| canvas.effect("a.wgsl", DOT, [f32::NAN; 8])),
        ("hitbox", |canvas| canvas.hitbox(DOT.moved(NOWHERE))),
    ];
    let around = |call: Call| {
        move |canvas: &mut Canvas| {
            canvas.map_layer("a.tmx", 0, vec2(20.0, 20.0), 0.0);
            canvas.rect(DOT, Color::WHITE);
            call(canvas);
            canvas.rect(DOT.moved(vec2(9.0, 0.0)), Color::WHITE);
            Ok(())
        }
    };
    let (mut rig, mut renderer) = (rig(), Renderer::headless().unwrap());
    let good = renderer.capture(&rig.try_draw(1.0, around(|_| {})).unwrap()).unwrap();
    for (name, call) in bad_calls {
        let (fault, list) = failed_frame(&mut rig, around(call));
        assert_says(&fault.message, &["draw_calls.rs:", &format!(": {name}")]);
        assert!(fault.kind == FaultKind::RefusedDrawCall && list.main.quads.len() == 3, "{fault}");
        assert!(renderer.capture(&list).unwrap() == good, "{fault}");
    }

    let (fault, _) = failed_frame(&mut rig, |canvas| {
        canvas.camera(NOWHERE);
        Err(Error::new("the game gave up"))
    });
    assert_eq!(fault.kind, FaultKind::Failed, "the game's own error is no skipped call");
}

#[test]
fn a_frame_past_a_limit_keeps_what_fits() {
    let (fault, list) = failed_frame(&mut rig(), |canvas| {
        (0..2000).for_each(|_| canvas.light(Light::point(DOT.min, 9.0, Color::WHITE)));
        for _ in 0..5000 {
            canvas.layer(Layer::world());
            canvas.rect(DOT, Color::WHITE);
        }
        Ok(())
    });
    assert!(fault.kind == FaultKind::RefusedDrawCall, "{fault}");
    assert_eq!((list.main.lights.len(), list.main.runs.len(), list.main.quads.len()), (1024, 4096, 5000));
    assert_says(&list.refusals.concat(), &["at most 4096", "at most 1024 lights"]);
}

#[test]
fn a_shipped_game_logs_bad_calls_once_and_plays_on() {
    let desktop = Desktop::new();
    let saves = desktop.folder.path();
    fs::write(saves.join("settings.toml"), "sloppy = true\n").unwrap();
    let mut game = desktop.open(&mut Command::new(built("doomed")));
    desktop.xdotool("key Right");
    desktop.until("a later frame", |seen| seen["presses"] == 1);
    assert_eq!(desktop.picture()[(1, 1)].0, [255, 0, 0], "what was drawn after the bad calls shows");
    assert!(game.0.try_wait().unwrap().is_none() && !saves.join("crashes").exists());
    let log = fs::read_to_string(saves.join("log.txt")).unwrap();
    assert_says(&log, &["doomed.rs:", "not finite; it was not drawn", "light: its radius is -"]);
    assert_eq!(log.matches("it was not drawn").count(), 2, "{log}");
}
