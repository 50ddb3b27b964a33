//! Fonts: shaping, fallback, wrapping, direction and drawing. Expected widths are those of HarfBuzz's `hb-shape`.

use hotsplice_api::boundary::{Form, Quad};
use hotsplice_api::prelude::*;
use hotsplice_tests::*;
use image::RgbaImage;

const LATIN: &str = "latin.ttf";

fn font_file(name: &str) -> Vec<u8> {
    let japanese = (name == "japanese.otf").then_some("examples/swarm/assets/fonts/text.otf".to_owned());
    std::fs::read(root().join(japanese.unwrap_or(format!("tests/fixtures/fonts/{name}")))).unwrap()
}

fn studio() -> Studio {
    let names = [LATIN, "arabic.ttf", "devanagari.ttf", "hebrew.ttf", "japanese.otf", "thai.ttf"];
    let files = names.map(font_file);
    Studio::new(&names.into_iter().zip(files.iter().map(Vec::as_slice)).collect::<Vec<_>>())
}

/// At 1,000 pixels to the em, a width is in the fonts' own units.
fn glyphs(studio: &mut Studio, text: &'static str, wrap: f32) -> Vec<Quad> {
    let draw = move |canvas: &mut Canvas| {
        canvas.text(text, Vec2::ZERO, TextStyle { wrap, ..canvas.font(LATIN, 1000.0).into() })
    };
    studio.rig.draw(draw).main.quads
}

fn measure(studio: &mut Studio, text: &'static str, wrap: f32) -> Vec2 {
    studio.rig.tick(move |cx| Ok(cx.measure_text(text, TextStyle { wrap, ..cx.font(LATIN, 1000.0).into() })))
}

/// How many glyphs each line has.
fn lines(quads: &[Quad]) -> Vec<usize> {
    quads.chunk_by(|one, next| (one.center.y - next.center.y).abs() < 700.0).map(<[Quad]>::len).collect()
}

fn ink(picture: &RgbaImage) -> f32 {
    picture.pixels().map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

pub fn every_letter_is_drawn() {
    let mut studio = studio();
    let samples = [
        ("Żółć", LATIN, 4, 1915.0),
        ("AV", LATIN, 2, 1199.0),
        ("office", LATIN, 4, 2595.0),
        ("Z\u{307}o\u{301}łc\u{301}", LATIN, 4, 1915.0),
        ("ببب", "arabic.ttf", 3, 1384.0),
        ("سلام", "arabic.ttf", 4, 1757.0),
        ("שלום", "hebrew.ttf", 4, 2227.0),
        ("क्षत्रिय", "devanagari.ttf", 4, 2103.0),
        ("สวัสดี", "thai.ttf", 6, 2252.0),
        ("日本語", "japanese.otf", 3, 3000.0),
    ];
    for (text, font, count, width) in samples {
        let quads = glyphs(&mut studio, text, 0.0);
        assert!(quads.iter().all(|quad| (quad.form, quad.image) == (Form::Glyph, ImageId::of(font))), "{text}");
        assert_eq!(quads.len(), count, "{text}");
        assert_near(measure(&mut studio, text, 0.0).x, width, 0.01);
        let picture = studio.shoot(move |canvas| canvas.text(text, vec2(2.0, 8.0), canvas.font(LATIN, 20.0)));
        assert!(ink(&picture) > 40.0, "{text} has no ink");
    }
    // Text that names no font takes what the host's own lacks from the game's.
    let quads = studio.rig.draw(|canvas| canvas.text("Żж日\u{200d}", Vec2::ZERO, Color::WHITE)).main.quads;
    assert_eq!(quads.iter().map(|quad| quad.form).take(3).collect::<Vec<_>>(), [Form::Rect, Form::Rect, Form::Glyph]);
    assert_eq!(studio.problems(), [""; 0]);

    for mut studio in [studio, Studio::new(&[])] {
        let [missing, mark] =
            ["한", "?"].map(|text| studio.shoot(move |canvas| canvas.text(text, Vec2::ZERO, Color::WHITE)));
        assert!(missing == mark && ink(&mark) > 4.0);
        studio.shoot(|canvas| canvas.text("한 한", Vec2::ZERO, Color::WHITE));
        let problems = studio.problems();
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_says(&problems[0], &["`한`", "U+D55C", "font"]);
    }
}

#[test]
fn the_hosts_font_has_polish_greek_and_cyrillic_letters() {
    let mut studio = Studio::new(&[]);
    let pictures = ["Ż", "Z", "ł", "l", "λ", "ж", "€", "?"]
        .map(|text| studio.shoot(move |it| it.text(text, Vec2::ZERO, Color::WHITE)));
    assert_eq!(pictures.iter().map(RgbaImage::as_raw).collect::<BTreeSet<_>>().len(), pictures.len());
    assert_eq!(studio.problems(), [""; 0]);
}

#[test]
fn a_named_fallback_comes_before_the_other_fonts() {
    let mut studio = studio();
    let mut font_of_a =
        |font: fn(&Canvas) -> Font| studio.rig.draw(move |it| it.text("A", Vec2::ZERO, font(it))).main.quads[0].image;
    assert_eq!(font_of_a(|it| it.font("thai.ttf", 9.0)), ImageId::of("japanese.otf"));
    assert_eq!(font_of_a(|it| it.font("thai.ttf", 9.0).or(it.font(LATIN, 1.0))), ImageId::of(LATIN));
}

#[test]
fn right_to_left_text_is_ordered_line_by_line() {
    let mut studio = studio();
    let mut ids =
        |text, wrap| glyphs(&mut studio, text, wrap).iter().map(|it| (it.image, it.source[0])).collect::<Vec<_>>();
    let [a, b, one, two, alef, bet, gimel] = ["A", "B", "1", "2", "א", "ב", "ג"].map(|text| ids(text, 0.0)[0]);
    assert_eq!(ids("A אבג B", 0.0), [a, gimel, bet, alef, b]);
    // A paragraph that begins in Hebrew runs leftwards, and its numbers still run rightwards.
    assert_eq!(ids("אב 12 ג", 0.0), [gimel, one, two, bet, alef]);
    assert_eq!(ids("אב גא", 1500.0), [bet, alef, alef, gimel]);
}

#[test]
fn lines_break_where_each_script_allows() {
    let mut studio = studio();
    let cases: [(&str, f32, &[usize]); 6] = [
        ("AV AV AV", 2700.0, &[4, 2]),
        ("AV-AV", 2200.0, &[3, 2]),
        ("AAAAA", 1400.0, &[2, 2, 1]),
        ("AV\r\nA", 0.0, &[2, 1]),
        // No line begins with a full stop.
        ("日本語。です", 3100.0, &[2, 3, 1]),
        // Thai has no spaces, and breaks between the words of a dictionary.
        ("สวัสดีครับ", 3500.0, &[6, 4]),
    ];
    for (text, wrap, expected) in cases {
        assert_eq!(lines(&glyphs(&mut studio, text, wrap)), expected, "{text}");
        let size = measure(&mut studio, text, wrap);
        assert!(wrap == 0.0 || size.x <= wrap, "{text}");
        assert_near(size.y, 1362.0 * expected.len() as f32, 0.1);
    }
    let whole = measure(&mut studio, "AV office Żółć", 0.0);
    assert_eq!(measure(&mut studio, "AV office Żółć", whole.x), whole, "a text fits its own width");
}

/// A build for the web leaves the dictionaries out of such a game, and has to measure as a desktop does.
#[test]
fn a_script_that_no_font_has_is_wrapped_without_a_dictionary() {
    let mut studio = Studio::new(&[(LATIN, &font_file(LATIN))]);
    let letter = measure(&mut studio, "ก", 0.0).x;
    // The dictionary would break this after its third letter.
    assert_eq!(lines(&glyphs(&mut studio, "ของกลาง", letter * 5.5)), [5, 2]);
}

#[test]
fn colour_runs_share_one_layout() {
    const RED: Color = rgb(0xff0000);
    let mut studio = studio();
    for path in [Some(LATIN), None] {
        let font = move |canvas: &Canvas| path.map_or(Font::default(), |path| canvas.font(path, 20.0));
        let plain = studio.rig.draw(move |it| it.text("AV\nółć", Vec2::ZERO, font(it))).main.quads;
        let pieces = [("A", RED), ("V\nó", Color::WHITE), ("ł", RED), ("ć", Color::CLEAR)];
        let colored = studio.rig.draw(move |it| it.colored_text(&pieces, Vec2::ZERO, font(it))).main.quads;
        assert!(plain.iter().map(|it| it.center).eq(colored.iter().map(|it| it.center)));
        assert!(colored.iter().map(|it| it.paint.tint).eq([RED, Color::WHITE, Color::WHITE, RED, Color::CLEAR]));
    }
}

#[test]
fn crisp_text_is_whole_pixels_and_smooth_text_follows_the_resolution() {
    let mut studio = studio();
    let mut shoot = |crisp: bool, zoom: f32, scale: f32| {
        let list = studio.rig.draw(move |canvas| {
            canvas.camera(Camera2d { zoom, ..Camera2d::at(vec2(16.0, 12.0)) });
            canvas.text("AV", vec2(3.3, 0.0), Font { crisp, ..canvas.font(LATIN, 16.0) });
        });
        studio.renderer.capture_scaled(&list, scale).unwrap()
    };
    let grey = |picture: &RgbaImage| picture.pixels().filter(|pixel| (1..255).contains(&pixel[0])).count() as f32;
    let [small, large] = [1.0, 4.0].map(|scale| shoot(true, 1.0, scale));
    assert!(grey(&small) + grey(&large) == 0.0 && ink(&small) > 20.0 && ink(&large) == 16.0 * ink(&small));
    let [small, large, zoomed] = [(1.0, 1.0), (1.0, 4.0), (1.9, 2.0)].map(|(zoom, scale)| shoot(false, zoom, scale));
    assert_near(ink(&large) / ink(&small), 16.0, 0.5);
    assert_near(ink(&zoomed) / ink(&small), 3.8 * 3.8, 0.5);
    // Magnified pixels would have 16 times the grey. An edge that stays one pixel wide has about 4 times.
    assert!(grey(&small) > 20.0 && grey(&large) < 5.5 * grey(&small) && grey(&zoomed) < 9.0 * grey(&small));
}

#[test]
fn an_outline_lies_under_every_letter() {
    let mut studio = studio();
    for crisp in [false, true] {
        let [plain, outlined] = [Color::CLEAR, rgb(0x0000ff)].map(|outline| {
            studio.shoot(move |it| {
                it.text("AVA", Vec2::ZERO, TextStyle { outline, ..Font { crisp, ..it.font(LATIN, 30.0) }.into() })
            })
        });
        assert_eq!(ink(&plain), ink(&outlined));
        assert!(count(&outlined, [0, 0, 255, 255]) > 100);
    }
}

#[test]
fn a_saved_font_shows_at_once_and_a_broken_one_keeps_the_last() {
    let mut studio = Studio::new(&[(LATIN, &font_file(LATIN))]);
    let draw = |canvas: &mut Canvas| canvas.text("AV", Vec2::ZERO, canvas.font(LATIN, 30.0));
    let first = studio.shoot(draw);
    let whole = font_file(LATIN);
    let broken: [(&[u8], &str); 4] = [
        (&whole[..whole.len() / 2], "cut short"),
        (b"", "it is empty"),
        (b"a note", "no TTF or OTF"),
        (b"wOF2\0\x01\0\0....", "use TTF or OTF"),
    ];
    for (bytes, cause) in broken {
        studio.rig.save_files(&[(LATIN, bytes)]);
        assert_says(&studio.rig.sim.environment().problems().join("\n"), &["latin.ttf: ", cause]);
        assert!(studio.shoot(draw) == first);
    }
    studio.rig.save_files(&[(LATIN, &font_file("japanese.otf"))]);
    assert!(studio.shoot(draw) != first && studio.rig.sim.environment().problems().is_empty());

    // A font that is not there is told, and the host's own stands in.
    assert!(ink(&studio.shoot(|canvas| canvas.text("A", Vec2::ZERO, canvas.font("latim.ttf", 30.0)))) > 50.0);
    assert_says(&studio.problems().join("\n"), &["latim.ttf", "did you mean `latin.ttf`"]);
}

#[test]
fn a_damaged_font_never_panics_the_host() {
    let (mut studio, mut accepted) = (Studio::new(&[]), 0);
    for seed in 0..150 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut bytes = font_file(rng.choice([LATIN, "arabic.ttf", "devanagari.ttf"]).unwrap());
        for _ in 0..rng.usize(1..200) {
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
        }
        studio.rig = Rig::with_assets(&[("a.ttf", &bytes)]);
        accepted += usize::from(studio.rig.sim.environment().problems().is_empty());
        let style =
            |canvas: &Canvas| TextStyle { wrap: 50.0, outline: Color::BLACK, ..canvas.font("a.ttf", 14.0).into() };
        studio.shoot(move |canvas| canvas.text("office Żółć سلام क्षत्रिय", Vec2::ZERO, style(canvas)));
        assert!(!studio.problems().iter().any(|problem| problem.starts_with("GPU")), "seed {seed}");
    }
    assert!((20..150).contains(&accepted), "{accepted}");
}

#[test]
fn a_ligature_is_parted_where_the_colour_changes() {
    let (red, white) = (rgb(0xff0000), Color::WHITE);
    let quads = studio().rig.draw(move |canvas| {
        canvas.colored_text(
            &[("a\nf", red), ("ire ", white), ("fi", red), ("t", white)],
            Vec2::ZERO,
            canvas.font(LATIN, 10.0),
        )
    });
    let colors: Vec<_> = quads.main.quads.iter().map(|quad| quad.paint.tint).collect();
    assert_eq!(colors, [red, red, white, white, white, red, white]);
}
