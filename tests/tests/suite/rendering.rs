//! The real renderer, on whatever adapter the machine has. The rig's view is 64×48.

use hotsplice_api::prelude::*;
use hotsplice_render::{Quality, Renderer};
use hotsplice_tests::*;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const ALL: Rect = rect(0.0, 0.0, 64.0, 48.0);

fn square(color: [u8; 4]) -> Vec<u8> {
    png(8, 8, |_, _| color)
}

fn middle(canvas: &mut Canvas) {
    canvas.sprite(canvas.image("a.png"), vec2(32.0, 24.0));
}

pub fn missing_texture_draws_nothing() {
    // Its header is whole, so the fault shows only when it is first drawn.
    let cut_short = square(WHITE)[..50].to_vec();
    for (assets, told) in [(vec![], "no such asset"), (vec![("a.png", &cut_short[..])], "not a whole")] {
        let mut studio = Studio::new(&assets);
        (0..3).for_each(|_| assert_eq!(count(&studio.shoot(middle), BLACK), 64 * 48));
        let problems: Vec<_> =
            studio.renderer.take_problems().into_iter().chain(studio.rig.sim.warnings().clone()).collect();
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_says(&problems[0], &["a.png", told]);
        for color in [RED, WHITE] {
            studio.rig.save_files(&[("a.png", &square(color))]);
            assert_eq!(count(&studio.shoot(middle), color), 64);
        }
    }
}

fn shader(body: &str) -> Vec<u8> {
    format!("// A test's.\nfn effect(at: Effect) -> vec4f {{\n    {body}\n}}\n").into_bytes()
}

pub fn render_failure_is_contained() {
    let mut studio = Studio::new(&[
        ("good.wgsl", &shader("return vec4f(at.a.rgb, 1.0);")),
        ("bad.wgsl", &shader("return vec4f(nothing);")),
    ]);
    let scene = |canvas: &mut Canvas| {
        canvas.rect(rect(0.0, 0.0, 8.0, 8.0), Color::WHITE);
        canvas.map_layer("gone.tmx", 0, Vec2::ZERO, 0.0);
        ["bad.wgsl", "gone.wgsl"].into_iter().for_each(|path| canvas.effect(path, rect(20.0, 0.0, 5.0, 5.0), [0.0; 8]));
        canvas.effect("good.wgsl", rect(10.0, 0.0, 4.0, 4.0), [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    };
    for told in [2, 0] {
        let picture = studio.shoot(scene);
        assert_eq!([WHITE, RED, BLACK].map(|color| count(&picture, color)), [64, 16, 64 * 48 - 80]);
        let problems = studio.renderer.take_problems();
        assert_eq!(problems.len(), told, "{problems:?}");
        assert_says(&problems.concat(), &["bad.wgsl:3:", "gone.wgsl"][..told]);
    }
    assert_says(studio.rig.sim.warnings().first().unwrap(), &["gone.tmx"]);
    studio.rig.save_files(&[("bad.wgsl", &shader("return vec4f(behind(at.screen - vec2f(20.0, 0.0)), 1.0);"))]);
    assert_eq!(count(&studio.shoot(scene), WHITE), 64 + 25, "mended, it copies what is behind it");

    let list = studio.rig.draw(|_| {});
    let outcomes = (0..10).map(|_| {
        studio.renderer.gpu().device.destroy();
        studio.renderer.capture(&list).map_err(|error| error.to_string())
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert_eq!(outcomes.iter().position(Result::is_err), Some(8));
    assert_says(outcomes[9].as_ref().unwrap_err(), &["gave up after 8"]);
}

pub fn device_loss_recovers() {
    let (mut sim, mut renderer) = (start_game(game_assets(), &[("room", "gym")]), Renderer::headless().unwrap());
    let mut list = sim.empty_frame();
    sim.draw(1.0, &mut list).unwrap();
    let before = renderer.capture(&list).unwrap();
    renderer.gpu().device.destroy();
    (0..2).for_each(|_| assert_alike("device_loss_recovers", &renderer.capture(&list).unwrap(), &before, 0));
    assert_eq!(renderer.take_problems(), Vec::<String>::new());
}

pub fn look_applies_from_the_first_frame() {
    let picture = Studio::new(&[]).shoot(|canvas| {
        canvas.rect(rect(0.0, 0.0, 64.0, 8.0), Color::WHITE);
        let grade = Grade { tint: rgb(0xff80ff), ..Grade::default() };
        canvas.look(Look { sky: rgb(0x204060), ambient: rgb(0x404040), grade, ..Look::default() });
        canvas.light(Light::point(vec2(60.5, 4.5), 12.0, rgb(0x800000)));
    });
    assert_color(picture[(5, 40)], [0x20, 0x20, 0x60]);
    assert_color(picture[(5, 4)], [0x40, 0x20, 0x40]);
    assert!(picture[(60, 4)][0] > 0xb0);
}

pub fn parallax_is_per_axis() {
    let mut studio = Studio::new(&[]);
    let mut place = |camera: Vec2| {
        let picture = studio.shoot(move |canvas| {
            canvas.camera(camera);
            canvas.layer(Layer { parallax: vec2(0.25, 1.0), ..Layer::world() });
            canvas.rect(rect(0.0, 100.0, 1.0, 1.0), Color::WHITE);
        });
        picture.enumerate_pixels().find(|(.., pixel)| pixel.0 == WHITE).map(|(x, y, _)| (x, y))
    };
    assert_eq!(
        [vec2(0.0, 100.0), vec2(40.0, 100.0), vec2(40.0, 110.0)].map(&mut place),
        [Some((32, 24)), Some((22, 24)), Some((22, 14))]
    );
}

pub fn colour_is_tunable() {
    let map = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="2" columns="2"><image source="a.png" width="16" height="8"/></tileset>
        <layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>"#;
    let mut studio = Studio::new(&[
        ("a.tmx", map.as_bytes()),
        ("a.png", &png(16, 8, |x, _| if x < 8 { [200, 100, 40, 255] } else { [0x20, 0x20, 0, 255] })),
    ]);
    let plain = Grade::default();
    let mut colors = |grade: Grade| {
        let picture = studio.shoot(move |canvas| {
            canvas.layer(Layer { grade, ..Layer::world() });
            canvas.map_layer("a.tmx", 0, Vec2::ZERO, 0.0);
            canvas.sprite(canvas.image("a.png"), vec2(8.0, 20.0));
        });
        assert_eq!(
            [picture[(4, 4)], picture[(12, 4)]],
            [picture[(4, 20)], picture[(12, 20)]],
            "tiles and sprites agree"
        );
        [picture[(4, 4)], picture[(12, 4)]]
    };
    assert_color(colors(plain)[0], [200, 100, 40]);
    assert_color(colors(Grade { tint: rgb(0x80ff00), ..plain })[0], [100, 100, 0]);
    assert_color(colors(Grade { brightness: 0.5, ..plain })[0], [100, 50, 20]);
    assert_color(colors(Grade { contrast: 0.5, ..plain })[0], [164, 114, 84]);
    assert_color(colors(Grade { saturation: 0.0, ..plain })[0], [123; 3]);
    assert_color(colors(Grade { hue: 120_f32.to_radians(), ..plain })[0], [40, 200, 100]);
    assert_color(colors(Grade { colorize: rgb(0x0000ff), ..plain })[1], [0, 0, 113]);
}

pub fn capture_is_the_camera_view() {
    let mut studio = Studio::new(&[]);
    let mut list = studio.rig.draw(|canvas| {
        canvas.camera(vec2(1032.0, -476.0));
        canvas.rect(rect(1000.0, -500.0, 1.0, 1.0), Color::WHITE);
        canvas.layer(Layer::screen());
        canvas.rect(rect(63.0, 47.0, 9.0, 9.0), rgb(0xff0000));
    });
    let picture = studio.renderer.capture(&list).unwrap();
    assert_eq!(
        (picture.dimensions(), picture[(0, 0)].0, picture[(63, 47)].0, count(&picture, BLACK)),
        ((64, 48), WHITE, RED, 64 * 48 - 2)
    );
    list.main.view.x = 100_000.0;
    assert_says(&studio.renderer.capture(&list).unwrap_err().to_string(), &["100000×48"]);
}

#[test]
fn lights_have_cones_and_terrain_casts_shadows() {
    for quality in [Quality::High, Quality::Low] {
        let mut studio = Studio::new(&[]);
        studio.renderer.quality = quality;
        studio.rig.block(rect(4.0, 0.0, 20.0, 48.0), BodySettings::FIXED);
        let mut scene = |shadow_mask, spread| {
            studio.shoot(move |canvas| {
                canvas.look(Look { ambient: Color::BLACK, shadow_mask, ..Look::default() });
                canvas.light(Light { spread, ..Light::point(vec2(32.0, 24.0), 90.0, Color::WHITE) });
                canvas.rect(ALL, rgb(0xc0c0c0));
            })
        };
        let (open, shadowed, cone) = (scene(0, 7.0), scene(1, 7.0), scene(0, 1.5));
        assert!(
            open[(2, 24)][0] > 140 && shadowed[(2, 24)][0] < 45 && shadowed[(61, 24)] == open[(61, 24)],
            "{quality:?}"
        );
        assert!(
            cone[(61, 24)] == open[(61, 24)] && cone[(32, 2)].0 == BLACK && cone[(2, 24)].0 == BLACK,
            "{quality:?}"
        );
    }
}

#[test]
fn glow_shines_in_the_dark_and_blooms() {
    let mut studio = Studio::new(&[("a.png", &square(WHITE)), ("a.glow.png", &square(RED))]);
    let mut scene = |bloom, covered: bool| {
        studio.shoot(move |canvas| {
            canvas.look(Look { ambient: Color::BLACK, bloom, ..Look::default() });
            middle(canvas);
            canvas.rect(if covered { ALL } else { Rect::default() }, Color::BLACK);
        })
    };
    assert_eq!([RED, BLACK].map(|color| count(&scene(0.0, false), color)), [64, 64 * 48 - 64]);
    let halo = scene(1.0, false);
    assert!(halo[(38, 24)][0] > 20 && halo[(38, 24)][0] > halo[(46, 24)][0] && halo[(38, 24)][1] == 0);
    assert_eq!(count(&scene(1.0, true), BLACK), 64 * 48, "what is hidden does not bloom");
}

#[test]
fn sprites_flash_outline_and_dissolve_and_shapes_have_their_size() {
    let mut studio = Studio::new(&[
        ("a.png", &square(WHITE)),
        ("frame.png", &png(6, 6, |x, y| if (2..4).contains(&x) && (2..4).contains(&y) { RED } else { WHITE })),
    ]);
    let mut counts = |draw: Box<dyn FnOnce(&mut Canvas)>| {
        let picture = studio.shoot(draw);
        [WHITE, RED].map(|color| count(&picture, color))
    };
    let painted = |paint: Paint| {
        Box::new(move |canvas: &mut Canvas| {
            canvas.sprite_with(canvas.image("a.png"), vec2(32.0, 24.0), Style { paint, ..Style::default() })
        })
    };
    assert_eq!(counts(painted(Paint { flash: rgb(0xff0000), ..Paint::default() })), [0, 64]);
    assert_eq!(counts(painted(Paint { outline: rgb(0xff0000), ..Paint::default() })), [64, 32]);
    assert!((20..44).contains(&counts(painted(Paint { dissolve: 128, ..Paint::default() }))[0]));
    assert_eq!(counts(painted(Paint { dissolve: 255, ..Paint::default() })), [0, 0]);
    assert_eq!(
        counts(Box::new(|canvas| canvas.nine_slice(
            canvas.image("frame.png"),
            rect(3.0, 3.0, 21.0, 11.0),
            2,
            Paint::default()
        ))),
        [112, 119]
    );
    assert_eq!(counts(Box::new(|canvas| canvas.line(vec2(9.0, 4.0), vec2(9.0, 34.0), 2.0, Color::WHITE))), [60, 0]);
    assert!((305..325).contains(&counts(Box::new(|canvas| canvas.circle(vec2(32.0, 24.0), 10.0, Color::WHITE)))[0]));
    let ring = counts(Box::new(|canvas| canvas.ring(vec2(32.0, 24.0), 15.0, 2.0, Color::WHITE)))[0];
    assert!((170..205).contains(&ring), "{ring}");

    let half = Look { cover: 0.5, cover_color: rgb(0xff0000), cover_direction: vec2(1.0, 0.0), ..Look::default() };
    let picture = studio.shoot(move |canvas| canvas.look(half));
    assert_eq!([picture[(10, 20)].0, picture[(54, 20)].0], [RED, BLACK]);
}

#[test]
fn text_wraps_inside_what_it_measures() {
    let mut studio = Studio::new(&[]);
    let (words, style) = ("Déjà vu, indeed", TextStyle { wrap: 48.0, ..Color::WHITE.into() });
    let size = studio.rig.tick(move |cx| Ok(cx.measure_text(words, style)));
    let picture = studio.shoot(move |canvas| canvas.text(words, vec2(2.0, 2.0), style));
    let inked = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0 == WHITE)
        .map(|(x, y, _)| rect(x as f32, y as f32, 1.0, 1.0));
    let ink = inked.reduce(Rect::union).unwrap();
    assert!(
        size.x <= 48.0 && size.y == 22.0 && ink.size().x == size.x && ink.size().y > 15.0 && ink.max.y <= 24.0,
        "{ink:?} {size:?}"
    );
}

#[test]
fn pixels_stay_square_while_the_camera_moves_in_fractions_of_them() {
    let mut studio = Studio::new(&[("a.png", &png(8, 8, |x, _| if x % 2 == 0 { WHITE } else { RED }))]);
    for thirds in 0..7 {
        let list = studio.rig.draw(move |canvas| {
            canvas.camera(vec2(32.0 + thirds as f32 / 3.0, 24.0));
            middle(canvas);
        });
        let picture = studio.renderer.capture_scaled(&list, 3.0).unwrap();
        let row: Vec<_> = (0..192).map(|x| picture[(x, 72)].0).collect();
        let runs: Vec<_> = row.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        assert_eq!(runs[..9], [84 - thirds, 3, 3, 3, 3, 3, 3, 3, 3]);
    }
}

#[test]
fn a_room_takes_under_thirty_draw_calls() {
    let mut renderer = Renderer::headless().unwrap();
    for room in ["gym", "arena", "lantern_street", "sluice", "root"] {
        let mut sim = start_game(game_assets(), &[("room", room)]);
        (0..200).for_each(|_| _ = sim.step(&Default::default()).unwrap());
        let mut list = sim.empty_frame();
        sim.draw(1.0, &mut list).unwrap();
        renderer.capture(&list).unwrap();
        assert!(renderer.stats().draw_calls < 30, "{room} takes {:?}, and a window one more", renderer.stats());
        assert!(renderer.take_problems().is_empty() && sim.warnings().is_empty());
    }
}

#[test]
fn low_quality_shades_only_what_can_be_seen_and_draws_the_same() {
    let blotched = |seed: u32| {
        png(90, 70, move |x, y| {
            let alpha = [255, 0, 255, 128, 0][((x / 19 + 2 * (y / 23) + seed) % 5) as usize];
            [(x * 2) as u8, (y * 3) as u8, (seed * 90) as u8, alpha]
        })
    };
    let glow = png(90, 70, |x, y| [0, 90, 0, if (x + y) % 31 == 0 { 255 } else { 0 }]);
    let mirror = b"fn effect(at: Effect) -> vec4f { return vec4f(behind(at.screen.yx), 0.5); }";
    let wall = png(64, 48, |_, _| RED);
    let (a, b) = (blotched(0), blotched(1));
    let assets = [("a.png", &a[..]), ("b.png", &b), ("b.glow.png", &glow), ("wall.png", &wall), ("e.wgsl", mirror)];
    let mut studio = Studio::new(&assets);
    let plain = Look { bloom: 0.0, ..Look::default() };
    for seed in 0..60 {
        let list = studio.rig.draw(move |canvas| {
            let mut rng = fastrand::Rng::with_seed(seed);
            canvas.look(plain);
            for _ in 0..6 {
                canvas.layer(Layer { lit: rng.bool(), parallax: vec2(rng.f32(), rng.f32()), ..Layer::world() });
                let tint = Color::WHITE.faded(if rng.u8(..5) == 0 { 0.6 } else { 1.0 });
                let scale = vec2(rng.choice([1.0, 1.0, -1.0, 2.0]).unwrap(), rng.choice([1.0, 1.0, -1.0]).unwrap());
                let (frame, at) = (canvas.image(["a.png", "b.png"][rng.usize(..2)]), vec2(rng.f32(), rng.f32()));
                canvas.sprite_with(
                    frame,
                    at * 140.0 - vec2(40.0, 40.0),
                    Style { scale, paint: tint.into(), ..Style::default() },
                );
                if rng.u8(..8) == 0 {
                    canvas.effect("e.wgsl", ALL, [0.0; 8]);
                }
            }
        });
        let [high, low] = [Quality::High, Quality::Low].map(|quality| {
            studio.renderer.quality = quality;
            studio.renderer.capture(&list).unwrap()
        });
        assert!(high == low, "scene {seed} differs");
    }
    studio.shoot(|canvas| {
        ["a.png", "wall.png", "b.png", "wall.png"]
            .into_iter()
            .for_each(|it| canvas.sprite(canvas.image(it), ALL.center()));
    });
    assert_eq!(studio.renderer.stats().shaded_px, 64 * 48);
}

#[test]
fn a_run_of_one_effect_is_one_draw_call_unless_it_reads_what_is_behind() {
    let (flat, brighter) = (shader("return at.a;"), shader("return vec4f(behind(at.screen) + at.a.rgb, 1.0);"));
    let mut studio = Studio::new(&[("flat.wgsl", &flat), ("brighter.wgsl", &brighter)]);
    let mut row = |path: &'static str, count: u8| {
        let picture = studio.shoot(move |canvas| {
            for n in (0..count).map(f32::from) {
                canvas.effect(path, rect(4.0 * n, 0.0, 8.0, 8.0), [0.2 * (n + 1.0), 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
            }
        });
        ([2, 6, 10, 14].map(|x| picture[(x, 4)][0]), studio.renderer.stats().draw_calls)
    };
    let one = row("flat.wgsl", 1).1;
    assert_eq!(row("flat.wgsl", 3), ([51, 102, 153, 153], one));
    assert_eq!(row("brighter.wgsl", 3), ([51, 153, 255, 153], one + 2));
}

#[test]
fn images_that_arrive_together_each_get_their_own_pixels() {
    let color = |n: u8| [10 * n + 10, 250 - 10 * n, 0, 255];
    let mut files: Vec<_> = (0..8).map(|n| (format!("{n}.png"), png(8 + u32::from(n), 8, |_, _| color(n)))).collect();
    // Its header is whole, so it is given a place before it fails.
    let broken = files[3].1.len() - 24;
    files[3].1.truncate(broken);
    let mut studio = Studio::new(&files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..])).collect::<Vec<_>>());
    let place = |n: u8| [8 + 16 * u32::from(n % 4), 8 + 16 * u32::from(n / 4)];
    let picture = studio.shoot(move |canvas| {
        for n in 0..8 {
            canvas.sprite(canvas.image(&format!("{n}.png")), vec2(place(n)[0] as f32, place(n)[1] as f32));
        }
    });
    (0..8).for_each(|n| assert_eq!(picture[place(n).into()].0, if n == 3 { BLACK } else { color(n) }, "{n}.png"));
    assert_says(&studio.renderer.take_problems().concat(), &["3.png"]);
}

#[test]
fn warming_up_reports_nothing_and_never_outdates_an_edit() {
    let (red, white) = (shader("return vec4f(1.0, 0.0, 0.0, 1.0);"), shader("return vec4f(1.0);"));
    let mut studio = Studio::new(&[("bad.wgsl", b"fn"), ("e.wgsl", &red)]);
    studio.renderer.quality = Quality::Low;
    studio.renderer.warm_up(&studio.rig.sim.empty_frame());
    studio.rig.save_files(&[("e.wgsl", &white)]);
    wait_for("the warm-up", || {
        studio.shoot(|_| ());
        studio.renderer.stats().effects_ready > 0
    });
    assert_eq!(count(&studio.shoot(|canvas| canvas.effect("e.wgsl", ALL, [0.0; 8])), WHITE), 64 * 48);
    assert_eq!(studio.renderer.take_problems(), [""; 0]);
}

#[test]
fn a_thin_wall_far_from_the_view_casts_an_even_shadow() {
    for quality in [Quality::High, Quality::Low] {
        let mut studio = Studio::new(&[]);
        studio.renderer.quality = quality;
        studio.rig.block(rect(-120.0, -100.0, 4.0, 250.0), BodySettings::FIXED);
        let [open, shadowed] = [0, 1].map(|shadow_mask| {
            studio.shoot(move |canvas| {
                canvas.look(Look { ambient: Color::BLACK, shadow_mask, ..Look::default() });
                canvas.light(Light::point(vec2(-150.0, 24.0), 900.0, Color::WHITE));
                canvas.rect(ALL, rgb(0xc0c0c0));
            })
        });
        for x in 0..64 {
            // Light falls to a third in 11 pixels of wall.
            let share = f32::from(shadowed[(x, 24)][0]) / f32::from(open[(x, 24)][0]);
            assert!((0.62..0.76).contains(&share), "{quality:?}: {share} of the light reaches x = {x}");
        }
    }
}
