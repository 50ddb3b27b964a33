//! Cameras, viewports, render targets, clipping and post effects, through the real renderer. The view is 64×48.

use hotsplice_api::prelude::*;
use hotsplice_render::Quality;
use hotsplice_tests::*;
use image::{RgbaImage, imageops};

const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const ALL: Rect = rect(0.0, 0.0, 64.0, 48.0);
const LEFT: Rect = rect(0.0, 0.0, 32.0, 48.0);
const RIGHT: Rect = rect(32.0, 0.0, 32.0, 48.0);

fn part(picture: &RgbaImage, area: Rect) -> RgbaImage {
    imageops::crop_imm(picture, area.min.x as u32, area.min.y as u32, area.size().x as u32, area.size().y as u32)
        .to_image()
}

/// The middle of all that is not black.
fn centroid(picture: &RgbaImage) -> Vec2 {
    let weighted =
        picture.enumerate_pixels().map(|(x, y, it)| (vec2(x as f32 + 0.5, y as f32 + 0.5), f32::from(it[0])));
    let (sum, weight) = weighted.fold((Vec2::ZERO, 0.0), |(sum, all), (at, weight)| (sum + at * weight, all + weight));
    sum / weight
}

fn minimap() -> Frame {
    Frame::target("minimap", vec2(8.0, 8.0))
}

/// Each part of a frame with four passes. They set every camera, look, layer and clip differently.
const PARTS: [fn(&mut Canvas) -> Result; 4] = [
    |canvas| {
        canvas.viewport(LEFT, |canvas| {
            assert_eq!(canvas.view(), LEFT);
            canvas.rect(rect(99.0, 99.0, 2.0, 2.0), Color::WHITE);
            canvas.camera(Camera2d { zoom: 4.0, ..Camera2d::at(vec2(100.0, 100.0)) });
            canvas.look(Look { sky: rgb(0x000080), ambient: rgb(0x00ff00), ..Look::default() });
            canvas.layer(Layer::screen());
            canvas.sprite(minimap(), vec2(4.0, 4.0));
            Ok(())
        })
    },
    |canvas| {
        canvas.viewport(rect(32.0, 0.0, 32.0, 40.0), |canvas| {
            canvas.look(Look { grade: Grade { brightness: 0.5, ..Grade::default() }, ..Look::default() });
            canvas.clipped(rect(4.0, 4.0, 8.0, 8.0), |canvas| {
                canvas.rect(ALL.grown(99.0), Color::WHITE);
                Ok(())
            })
        })
    },
    |canvas| {
        canvas.render_to(minimap(), |canvas| {
            canvas.camera(Camera2d { zoom: 0.5, ..Camera2d::default() });
            canvas.rect(rect(0.0, -8.0, 8.0, 16.0), rgb(0xff0000));
            Ok(())
        })
    },
    |canvas| {
        canvas.camera(vec2(32.0, -16.0));
        canvas.look(Look { sky: rgb(0x404040), ..Look::default() });
        canvas.rect(rect(32.0, 0.0, 16.0, 8.0), rgb(0xffff00));
        Ok(())
    },
];

pub fn passes_are_independent() {
    let mut studio = Studio::new(&[]);
    let expected = RgbaImage::from_fn(64, 48, |x, y| {
        image::Rgba(match (x, y) {
            (4..8, 0..8) => RED,
            (12..20, 20..28) => [0, 255, 0, 255],
            (0..32, _) => [0, 0, 128, 255],
            (36..44, 4..12) => [128, 128, 128, 255],
            (_, 0..40) => [0, 0, 0, 255],
            (32..48, _) => [255, 255, 0, 255],
            _ => [64, 64, 64, 255],
        })
    });
    let orders = (0..256).map(|n| [n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6]);
    for (count, order) in orders.filter(|order| BTreeSet::from(*order).len() == 4).enumerate() {
        studio.renderer.quality = [Quality::Low, Quality::High][count % 2];
        let list =
            studio.rig.try_draw(1.0, move |canvas| order.iter().try_for_each(|&part| PARTS[part](canvas))).unwrap();
        assert_alike("passes", &studio.renderer.capture(&list).unwrap(), &expected, 1);
        // A viewport has the window's resolution, and a target keeps its own.
        let large = studio.renderer.capture_scaled(&list, 2.0).unwrap();
        assert_alike("passes-doubled", &large, &imageops::resize(&expected, 128, 96, imageops::Nearest), 1);
    }
    assert_eq!(studio.problems(), [""; 0]);
}

#[test]
fn two_viewports_meet_without_a_gap_at_any_scale() {
    let mut studio = Studio::new(&[]);
    let fill = |canvas: &mut Canvas| {
        canvas.look(Look { sky: Color::WHITE, ..Look::default() });
        Ok(())
    };
    let list = studio
        .rig
        .try_draw(1.0, move |canvas| [LEFT, RIGHT].into_iter().try_for_each(|it| canvas.viewport(it, fill)))
        .unwrap();
    for width in [41, 43, 64, 77, 101] {
        let picture = studio.renderer.capture_scaled(&list, width as f32 / 64.0).unwrap();
        assert_eq!((picture.width(), count(&picture, WHITE)), (width, picture.pixels().len()));
    }
}

#[test]
fn a_camera_zooms_and_turns_all_that_is_in_the_world() {
    let shader = b"fn effect(at: Effect) -> vec4f { return vec4f(1.0); }";
    let map =
        br#"<map width="1" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" tilewidth="4" tileheight="4">
        <image source="a.png"/></tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let mut studio = Studio::new(&[("a.png", &png(4, 4, |_, _| WHITE)), ("a.wgsl", shader), ("a.tmx", map)]);
    const AT: Vec2 = vec2(506.0, -297.0);
    const AREA: Rect = rect(AT.x - 2.0, AT.y - 2.0, 4.0, 4.0);
    let things: [fn(&mut Canvas); 5] = [
        |canvas| canvas.sprite(canvas.image("a.png"), AT),
        |canvas| canvas.effect("a.wgsl", AREA, [0.0; 8]),
        |canvas| canvas.map_layer("a.tmx", 0, AREA.min, 0.0),
        |canvas| {
            canvas.polygon(
                &[AREA.min, vec2(AREA.max.x, AREA.min.y), AREA.max, vec2(AREA.min.x, AREA.max.y)],
                Color::WHITE,
            )
        },
        |canvas| {
            canvas.look(Look { ambient: Color::BLACK, ..Look::default() });
            canvas.rect(AREA.grown(99.0), Color::WHITE);
            canvas.light(Light::point(AT, 3.0, Color::WHITE));
        },
    ];
    for (zoom, angle) in [(1.0, 0.0), (2.0, 0.0), (2.7, 0.0), (2.5, 1.0), (2.0, -2.5)] {
        let camera = Camera2d { zoom, angle, ..Camera2d::at(vec2(500.0, -300.0)) };
        for (index, thing) in things.into_iter().enumerate() {
            let picture = studio.shoot(move |canvas| {
                thing(canvas);
                canvas.camera(camera);
            });
            let found = centroid(&picture);
            assert!(found.distance(camera.to_view(AT, ALL)) < 0.6, "thing {index} at {zoom}, {angle}: {found:?}");
            assert!(camera.to_world(found, ALL).distance(AT) < 0.5 && camera.visible(ALL).contains(AT));
            assert!(index == 4 || (count(&picture, WHITE) as f32 / (16.0 * zoom * zoom) - 1.0).abs() < 0.12);
        }
    }
    // A camera that turns clockwise sees what lay to its right above it.
    let turned = Camera2d { angle: std::f32::consts::FRAC_PI_2, ..Camera2d::default() };
    assert!(turned.to_view(vec2(10.0, 0.0), RIGHT).distance(vec2(48.0, 14.0)) < 1e-4);
}

#[test]
fn a_map_fills_the_view_without_seams_under_any_camera() {
    let cells: Vec<String> = (0..1600_u32).map(|cell| (1 | (cell % 8) << 29).to_string()).collect();
    let map = format!(
        r#"<map width="40" height="40" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8">
        <image source="a.png"/></tileset><layer width="40" height="40"><data encoding="csv">{}</data></layer></map>"#,
        cells.join(",")
    );
    let sheet = png(16, 16, |x, y| if x < 8 && y < 8 { WHITE } else { RED });
    let (mut studio, mut rng) =
        (Studio::new(&[("a.png", &sheet), ("a.tmx", map.as_bytes())]), fastrand::Rng::with_seed(1));
    for round in 0..40 {
        let center = vec2(150.0 + 20.0 * rng.f32(), 150.0 + 20.0 * rng.f32());
        let camera = Camera2d {
            zoom: 0.3 + 3.0 * rng.f32(),
            angle: (round % 4 / 2) as f32 * 6.0 * rng.f32(),
            ..Camera2d::at(center)
        };
        let picture = studio.shoot(move |canvas| {
            canvas.layer(Layer { sampling: [Sampling::Crisp, Sampling::Smooth][round % 2], ..Layer::world() });
            canvas.map_layer("a.tmx", 0, Vec2::ZERO, 0.0);
            canvas.camera(camera);
        });
        assert_eq!(count(&picture, WHITE), 64 * 48, "{camera:?}");
    }
}

#[test]
fn clips_intersect_and_end() {
    let mut studio = Studio::new(&[(
        "a.wgsl",
        b"fn effect(at: Effect) -> vec4f { return vec4f(behind(at.screen).r, 0.0, 0.0, 1.0); }",
    )]);
    let draw = |canvas: &mut Canvas| {
        canvas.clipped(rect(8.0, 8.0, 16.0, 16.0), |canvas| {
            canvas.rect(ALL, Color::WHITE);
            canvas.clipped(rect(20.0, -99.0, 999.0, 999.0), |canvas| {
                canvas.post_effect("a.wgsl", &[]);
                canvas.clipped(RIGHT, |canvas| {
                    canvas.rect(ALL, Color::WHITE);
                    Ok(())
                })
            })
        })?;
        canvas.rect(rect(60.0, 0.0, 4.0, 1.0), Color::WHITE);
        Ok(())
    };
    let picture = studio.renderer.capture(&studio.rig.try_draw(1.0, draw).unwrap()).unwrap();
    assert_eq!([count(&picture, WHITE), count(&part(&picture, rect(20.0, 8.0, 4.0, 16.0)), RED)], [12 * 16 + 4, 64]);
    assert_eq!(studio.problems(), [""; 0]);
}

const FILTER: &str = "struct Values { gain: f32, shift: vec2f, added: vec4f }
@group(3) @binding(0) var<uniform> values: Values;
@group(3) @binding(2) var mask: texture_2d<f32>;
fn effect(at: Effect) -> vec4f {
    let masked = textureSample(mask, repeat_sampler, at.screen / 8.0).r;
    return vec4f(behind(at.screen - values.shift) * values.gain * masked + values.added.rgb, 1.0);
}";

#[test]
fn a_post_effect_takes_named_values_and_textures() {
    let stripes = png(8, 8, |x, _| if x < 4 { [0, 0, 0, 255] } else { WHITE });
    let mut studio = Studio::new(&[("a.wgsl", FILTER.as_bytes()), ("mask.png", &stripes)]);
    for from_target in [false, true] {
        let picture = studio.shoot(move |canvas| {
            let mask = if from_target { minimap() } else { canvas.image("mask.png") };
            canvas.rect(rect(0.0, 0.0, 64.0, 4.0), Color::WHITE);
            let values = [
                ("added", rgb(0x000040).into()),
                ("mask", mask.into()),
                ("gain", 0.5.into()),
                ("shift", vec2(0.0, 10.0).into()),
            ];
            canvas.post_effect("a.wgsl", &values);
            canvas.layer(Layer::screen());
            canvas.rect(rect(0.0, 40.0, 4.0, 4.0), Color::WHITE);
            PARTS[2](canvas).unwrap();
        });
        assert_color(picture[(21, 12)], [128, 128, 192]);
        assert_color(picture[(18, 12)], [0, 0, 64]);
        assert_eq!((count(&picture, WHITE), studio.problems()), (16, vec![]));
    }
    studio.shoot(|canvas| canvas.post_effect("a.wgsl", &[("gian", 1.0.into()), ("shift", 1.0.into())]));
    let told = [
        "no value or texture `gian`",
        "did you mean `gain`",
        "`shift` is a vec2f, but the game gives an f32",
        "no `mask`",
    ];
    assert_says(&studio.problems().join("\n"), &told);
    for (old, new, told) in [
        ("gain: f32", "gain: f32, steps: u32", "a.wgsl:2: the value `steps`"),
        ("binding(2)", "binding(9)", "a.wgsl:3: `mask`"),
    ] {
        assert_says(
            &hotsplice_render::check_shader("a.wgsl", FILTER.replace(old, new).as_bytes()).unwrap_err(),
            &[told],
        );
    }
}

#[test]
fn a_bad_pass_is_refused_by_name_and_the_rest_is_drawn() {
    fn fill(canvas: &mut Canvas) -> Result {
        canvas.rect(ALL, rgb(0xff0000));
        Ok(())
    }
    fn nest(canvas: &mut Canvas) -> Result {
        canvas.clipped(LEFT, nest)
    }
    type Call = fn(&mut Canvas) -> Result;
    let cases: [(Call, &str); 8] = [
        (|it| it.viewport(rect(0.0, 0.0, -2.0, 9.0), fill), "viewport: its size is -2×9"),
        (|it| it.viewport(rect(f32::NAN, 0.0, 9.0, 9.0), fill), "viewport: one of its numbers is NaN"),
        (|it| it.render_to(Frame::target("a", vec2(5000.0, 1.0)), fill), "render_to: its size is 5000×1"),
        (|it| it.render_to(it.image("a.png"), fill), "no render target"),
        (|it| (0..2).try_for_each(|_| it.render_to(minimap(), fill)), "already drawn into"),
        (|it| (0..33).try_for_each(|n| it.render_to(Frame::target(&n.to_string(), Vec2::ONE), fill)), "at most 32"),
        (nest, "clipped: clips and passes nest at most 64"),
        (
            |it| {
                it.sprite(minimap(), Vec2::ZERO);
                it.render_to(minimap(), |it| {
                    it.sprite(minimap(), Vec2::ZERO);
                    Ok(())
                })
            },
            "drawn into itself",
        ),
    ];
    let mut studio = Studio::new(&[("a.png", &png(1, 1, |_, _| WHITE))]);
    for (call, told) in cases {
        Rig::on_next_draw(move |canvas| call(canvas).map(|()| canvas.rect(rect(40.0, 0.0, 4.0, 4.0), Color::WHITE)));
        let mut list = studio.rig.sim.empty_frame();
        assert_says(&studio.rig.sim.draw(1.0, &mut list).unwrap_err().message, &[told]);
        let picture = studio.renderer.capture(&list).unwrap();
        assert_eq!((count(&picture, WHITE), count(&picture, RED), studio.problems()), (16, 0, vec![]), "{told}");
    }
}

#[test]
fn a_look_leaves_a_target_transparent_and_a_viewport_opaque() {
    let picture = Studio::new(&[]).shoot(|canvas| {
        let glowing = |canvas: &mut Canvas| {
            canvas.look(Look { bloom: 1.0, ..Look::default() });
            Ok(())
        };
        canvas.rect(ALL, rgb(0xff0000));
        canvas.render_to(minimap(), glowing).unwrap();
        canvas.sprite(minimap(), vec2(8.0, 8.0));
        canvas.viewport(RIGHT, glowing).unwrap();
        canvas.viewport(rect(0.0, 0.0, 0.5, 48.0), |_| panic!("an empty viewport is not drawn")).unwrap();
    });
    assert_eq!([picture[(8, 8)].0, picture[(40, 8)].0], [RED, [0, 0, 0, 255]]);
}
