//! Smooth art, blending, meshes, depth and the atlas's memory, through the real renderer. The view is 64×48.

use hotsplice_api::prelude::*;
use hotsplice_render::Quality;
use hotsplice_tests::*;
use image::RgbaImage;
use std::f32::consts::PI;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const MIDDLE: Vec2 = vec2(32.0, 24.0);

fn layer(sampling: Sampling) -> Layer {
    Layer { sampling, ..Layer::world() }
}

fn scaled(scale: f32) -> Style {
    Style { scale: Vec2::splat(scale), ..Style::default() }
}

fn area(picture: &RgbaImage) -> f32 {
    picture.pixels().map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

fn greys(picture: &RgbaImage) -> usize {
    64 * 48 - count(picture, WHITE) - count(picture, BLACK)
}

#[test]
fn smooth_art_is_filtered_when_large_and_averaged_when_small() {
    let checks = png(250, 250, |x, y| if (x / 2 + y / 2) % 2 == 0 { WHITE } else { BLACK });
    let mut studio = Studio::new(&[
        ("checks.png", &checks),
        ("ramp.png", &png(2, 1, |x, _| [BLACK, WHITE][x as usize])),
        ("red.png", &png(30, 30, |_, _| RED)),
    ]);
    let mut shoot = |sampling, path: &'static str, scale| {
        studio.shoot(move |canvas| {
            canvas.look(Look { sky: Color::CLEAR, ..Look::default() });
            canvas.layer(layer(sampling));
            canvas.sprite(canvas.image("red.png"), Vec2::splat(-99.0));
            canvas.sprite_with(canvas.image(path), MIDDLE + vec2(0.3, 0.0), scaled(scale));
        })
    };
    let shades = |picture: &RgbaImage| picture.pixels().filter(|it| it[3] != 0).map(|it| it.0).collect::<BTreeSet<_>>();
    for scale in [0.15, 0.07, 0.03] {
        assert_eq!(shades(&shoot(Sampling::Crisp, "checks.png", scale)), [BLACK, WHITE].into());
        let picture = shoot(Sampling::Smooth, "checks.png", scale);
        // No neighbour in the atlas shows at its edges.
        assert!(shades(&picture).iter().all(|&[r, g, _, a]| r == g && a == 255), "at {scale}");
        assert!((0..3).all(|x| picture[(31 + x, 23)][0].abs_diff(128) < 6), "at {scale}");
    }
    assert_eq!(shades(&shoot(Sampling::Crisp, "ramp.png", 20.0)).len(), 2);
    assert_eq!(shades(&shoot(Sampling::Smooth, "ramp.png", 20.0)).len(), 22);
}

#[test]
fn shapes_cover_their_area_with_hard_or_soft_edges() {
    type Shape = fn(&mut Canvas);
    let shapes: [(Shape, f32); 7] = [
        (|it| it.circle(MIDDLE, 15.0, Color::WHITE), PI * 225.0),
        (|it| it.line(vec2(10.0, 10.0), vec2(50.0, 40.0), 6.0, Color::WHITE), 300.0),
        (|it| it.ring(MIDDLE, 16.0, 6.0, Color::WHITE), 2.0 * PI * 16.0 * 6.0),
        // An arrowhead, which is concave.
        (|it| it.polygon(&[(4.0, 4.0), (60.0, 24.0), (4.0, 44.0), (20.0, 24.0)].map(Vec2::from), Color::WHITE), 800.0),
        // A bow tie, which crosses itself.
        (|it| it.polygon(&[(4.0, 4.0), (60.0, 44.0), (60.0, 4.0), (4.0, 44.0)].map(Vec2::from), Color::WHITE), 1120.0),
        (
            |it| it.path(&[(10.0, 10.0), (50.0, 10.0), (50.0, 40.0)].map(Vec2::from), 12.0, Color::WHITE),
            840.0 + PI * 36.0 - 7.7,
        ),
        (|it| it.path(&[MIDDLE], 30.0, Color::WHITE), PI * 225.0),
    ];
    let mut studio = Studio::new(&[]);
    for (index, (shape, expected)) in shapes.into_iter().enumerate() {
        let [crisp, smooth] = [Sampling::Crisp, Sampling::Smooth].map(|sampling| {
            studio.shoot(move |canvas| {
                canvas.layer(layer(sampling));
                shape(canvas);
            })
        });
        assert!(greys(&crisp) == 0 && greys(&smooth) > 30, "shape {index}");
        assert!((area(&crisp) / expected - 1.0).abs() < 0.06, "shape {index} covers {}", area(&crisp));
        // A soft edge of a mesh adds half a pixel all round.
        assert!((0.99..1.18).contains(&(area(&smooth) / expected)), "shape {index} covers {}", area(&smooth));
    }
    // No part of a translucent path is painted twice at a join.
    let picture = studio.shoot(|it| {
        it.path(&[(9.0, 9.0), (50.0, 12.0), (20.0, 40.0), (9.0, 9.0)].map(Vec2::from), 5.0, Color::WHITE.faded(0.5))
    });
    assert_eq!(picture.pixels().map(|pixel| pixel[0]).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn each_blend_mode_follows_its_formula() {
    let (under, over) = ([0.8, 0.4, 0.2], [0.4, 0.6, 1.0]);
    type Formula = fn(f32, f32) -> f32;
    let modes: [(BlendMode, Formula); 4] = [
        (BlendMode::Alpha, |_, over| over),
        (BlendMode::Add, |under, over| under + over),
        (BlendMode::Multiply, |under, over| under * over),
        (BlendMode::Screen, |under, over| 1.0 - (1.0 - under) * (1.0 - over)),
    ];
    let mut studio = Studio::new(&[
        ("under.png", &png(64, 48, |_, _| [204, 102, 51, 255])),
        ("over.png", &png(64, 16, |_, _| WHITE)),
    ]);
    for (quality, opacity, bloom) in [(Quality::Low, 1.0, 0.0), (Quality::High, 0.5, 0.0), (Quality::High, 1.0, 0.5)] {
        studio.renderer.quality = quality;
        for (blend, formula) in modes {
            let paint = Paint { blend, ..rgb(0x6699ff).faded(opacity).into() };
            let picture = studio.shoot(move |canvas| {
                canvas.look(Look { bloom, ..Look::default() });
                canvas.sprite(canvas.image("under.png"), MIDDLE);
                canvas.sprite_with(canvas.image("over.png"), vec2(32.0, 8.0), Style { paint, ..Style::default() });
                canvas.polygon(&[(0.0, 20.0), (40.0, 20.0), (0.0, 40.0)].map(Vec2::from), paint);
            });
            let mixed = [0, 1, 2].map(|part| under[part] + (formula(under[part], over[part]) - under[part]) * opacity);
            [(4, 4), (4, 24)].into_iter().for_each(|at| assert_color(picture[at], mixed.map(|it| (it * 255.0) as u8)));
        }
    }
}

#[test]
fn a_mesh_is_textured_repeats_and_blends_its_colours() {
    let sheet = png(6, 2, |x, _| [RED, RED, WHITE, BLACK, RED, RED][x as usize]);
    let mut studio = Studio::new(&[("a.png", &sheet)]);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(Vec2::from);
    let picture = studio.shoot(move |canvas| {
        let frame = Frame { source: [2, 0, 2, 2], ..canvas.image("a.png") };
        let vertices = corners.map(|it| MeshVertex::new(it * vec2(64.0, 8.0), it * vec2(4.0, 1.0)));
        canvas.mesh(frame, &vertices, &[0, 1, 2, 0, 2, 3], Color::WHITE);
        let shaded = corners.map(|it| MeshVertex {
            color: Color::BLACK.lerp(Color::WHITE, it.x),
            ..MeshVertex::new(it * 64.0 + vec2(0.0, 8.0), it)
        });
        canvas.mesh(Frame::default(), &shaded, &[0, 1, 2, 0, 2, 3], rgb(0x00ff00));
    });
    for x in 0..64 {
        assert_eq!(picture[(x, 4)].0, [WHITE, BLACK][x as usize / 8 % 2], "at {x}");
        assert_color(picture[(x, 20)], [0, (x * 4 + 2) as u8, 0]);
    }
    type Call = fn(&mut Canvas);
    const ONE: [MeshVertex; 1] = [MeshVertex::new(Vec2::ZERO, Vec2::ZERO)];
    let refused: [(Call, &str); 5] = [
        (
            |it| it.mesh(Frame::default(), &ONE, &[0, 0, 1], Color::WHITE),
            "mesh: it has the index 1, and only 1 vertices",
        ),
        (|it| it.mesh(Frame::default(), &ONE, &[0, 0], Color::WHITE), "mesh: it has 2 indices"),
        (|it| it.mesh(Frame::default(), &ONE, &vec![0; 1_500_003], Color::WHITE), "at most 500000 triangles"),
        (|it| it.polygon(&[Vec2::ZERO; 4097], Color::WHITE), "polygon: it has 4097 points"),
        (|it| it.path(&[Vec2::ZERO, Vec2::splat(f32::NAN)], 1.0, Color::WHITE), "path: its point 1 is not finite"),
    ];
    for (call, told) in refused {
        let draw = move |canvas: &mut Canvas| {
            call(canvas);
            Ok(())
        };
        assert_says(&studio.rig.try_draw(1.0, draw).err().unwrap().message, &[told, "drawing.rs:"]);
    }
}

#[test]
fn depth_orders_all_that_is_on_a_layer() {
    let map =
        br#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8">
        <image source="a.png"/></tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let shader = b"fn effect(at: Effect) -> vec4f { return vec4f(0.0, 1.0, 1.0, 1.0); }";
    let mut studio = Studio::new(&[("a.png", &png(8, 8, |_, _| RED)), ("a.tmx", map), ("a.wgsl", shader)]);
    type Thing = fn(&mut Canvas);
    let things: [(Thing, [u8; 3]); 5] = [
        (|it| it.rect(rect(0.0, 0.0, 8.0, 8.0), rgb(0x0000ff)), [0, 0, 255]),
        (|it| it.map_layer("a.tmx", 0, Vec2::ZERO, 0.0), [255, 0, 0]),
        (|it| it.effect("a.wgsl", rect(0.0, 0.0, 8.0, 8.0), [0.0; 8]), [0, 255, 255]),
        (|it| it.path(&[Vec2::ZERO], 20.0, rgb(0x00ff00)), [0, 255, 0]),
        (|it| it.text("|", vec2(0.0, -16.0), TextStyle { scale: 4.0, ..TextStyle::default() }), [255; 3]),
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..40 {
        let mut order: Vec<_> = things.iter().map(|&(thing, color)| (thing, color, f32::from(rng.i8(-2..2)))).collect();
        rng.shuffle(&mut order);
        // Of equal depths, `max_by` gives the last, which is also the one in front.
        let front = order.iter().max_by(|one, other| one.2.total_cmp(&other.2)).unwrap().1;
        let picture = studio.shoot(move |canvas| {
            for (thing, _, depth) in order {
                canvas.depth(depth);
                thing(canvas);
            }
            canvas.layer(Layer::world());
            canvas.depth(-9.0);
            canvas.rect(rect(2.0, 2.0, 1.0, 1.0), Color::BLACK);
        });
        assert_color(picture[(1, 1)], front);
        assert_eq!(picture[(2, 2)].0, BLACK, "a later layer is in front at any depth");
    }
}

#[test]
fn the_atlas_gives_memory_back() {
    const PAGE_BYTES: u64 = 4 * 2048 * 2048;
    let large = png(1500, 1500, |_, _| RED);
    let mut studio =
        Studio::new(&[("0.png", &large), ("1.png", &large), ("2.png", &large), ("dot.png", &png(2, 2, |_, _| WHITE))]);
    let all = |canvas: &mut Canvas| {
        ["0.png", "1.png", "2.png", "dot.png"].into_iter().for_each(|it| canvas.sprite(canvas.image(it), MIDDLE))
    };
    let first = studio.shoot(all);
    assert_eq!(studio.renderer.stats().atlas_bytes, 3 * PAGE_BYTES);
    let dot = studio.rig.draw(|canvas| canvas.sprite(canvas.image("dot.png"), MIDDLE));
    for frame in 0..2400 {
        studio.renderer.draw(&dot, 1.0).unwrap();
        (frame % 100 == 0).then(|| studio.renderer.gpu().finish());
    }
    assert_eq!(
        (studio.renderer.stats().atlas_bytes, count(&studio.renderer.capture(&dot).unwrap(), WHITE)),
        (PAGE_BYTES, 4)
    );
    assert!(studio.shoot(all) == first);

    // A machine that draws one frame a second frees the pages after the same 40 seconds of play.
    let mut dot = dot;
    for secs in 1..=41 {
        dot.secs = secs as f32;
        studio.renderer.draw(&dot, 1.0).unwrap();
    }
    assert_eq!(studio.renderer.stats().atlas_bytes, PAGE_BYTES);
}

#[test]
fn a_translucent_path_covers_no_pixel_twice() {
    let square = [(12.0, 12.0), (50.0, 12.0), (50.0, 36.0), (12.0, 36.0), (12.0, 12.0)];
    let crossing = [(8.0, 8.0), (56.0, 40.0), (56.0, 8.0), (8.0, 40.0), (56.0, 8.0)];
    let mut studio = Studio::new(&[]);
    for (points, sampling) in
        [square, crossing].into_iter().flat_map(|it| [(it, Sampling::Crisp), (it, Sampling::Smooth)])
    {
        let [solid, faded] = [1.0, 0.5].map(|alpha| {
            studio.shoot(move |canvas| {
                canvas.layer(layer(sampling));
                canvas.path(&points.map(|(x, y)| vec2(x, y)), 9.0, Color::WHITE.faded(alpha));
            })
        });
        // The soft edges of an inner corner meet.
        assert!(faded.pixels().filter(|pixel| pixel[0] > 132).count() <= 8, "{points:?} {sampling:?}");
        assert_near(area(&faded) / area(&solid), 0.5, 0.02);
    }
}
