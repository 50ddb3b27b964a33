//! The text of every screen, in every language and at every text size.
//!
//! `HOTSPLICE_SHOTS=DIR` saves each frame, or with `HOTSPLICE_SHOTS_OF="ja 2"` those whose names have that text.

use crate::rooms::Play;
use crate::screens::{edited, everything, start, tap};
use hotsplice_api::boundary::{Form, Quad};
use hotsplice_api::prelude::*;
use hotsplice_api::tuning::Value;
use hotsplice_fonts::{Fonts, Glyph};
use hotsplice_render::Renderer;
use hotsplice_sim::saves::SaveData;
use hotsplice_tests::*;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

fn settings(language: &str, size: f64) -> SaveData {
    let settings = [("language", Value::Text(language.to_owned())), ("text_size", Value::Number(size))];
    SaveData { settings: settings.map(|(key, value)| (key.to_owned(), value)).into(), ..SaveData::default() }
}

/// Reads the letters off a frame.
struct Proofreader {
    /// The letters of `menus.`, which begins the key that a missing text shows.
    missing: Vec<[u16; 4]>,
    /// The images that letters come from.
    fonts: Vec<ImageId>,
    title: String,
    faults: Vec<String>,
    camera: Option<(Renderer, std::path::PathBuf)>,
    filmed: String,
}

impl Proofreader {
    fn new() -> Proofreader {
        let quads = Rig::default().draw(|canvas| canvas.text("menus.", Vec2::ZERO, Color::WHITE)).main.quads;
        let others = ["sprites/capitals.png", "fonts/ja.otf", "fonts/ko.otf", "fonts/zh-Hans.otf"].map(ImageId::of);
        Proofreader {
            missing: quads.iter().map(|quad| quad.source).collect(),
            fonts: [&[quads[0].image][..], &others].concat(),
            title: String::new(),
            faults: Vec::new(),
            filmed: std::env::var("HOTSPLICE_SHOTS_OF").unwrap_or_default(),
            camera: std::env::var_os("HOTSPLICE_SHOTS").map(|folder| (Renderer::headless().unwrap(), folder.into())),
        }
    }

    /// Reads a screen once it has opened.
    #[track_caller]
    fn read(&mut self, play: &mut Play, screen: &str) {
        play.hold(&[], 70);
        self.read_now(play, screen);
    }

    /// Every letter is in view, on the panel that it belongs to, and clear of every other. No text is cut short.
    #[track_caller]
    fn read_now(&mut self, play: &mut Play, screen: &str) {
        let seen = play.sim.readouts().unwrap().values;
        let place = if screen == "play" { &seen["room"] } else { &seen["menu.item"] };
        let what = format!("{} {screen} {} {place}", self.title, seen["menu.tab"]).replace('"', "");
        assert_eq!(seen["screen"], screen, "{what}");
        let mut list = play.sim.empty_frame();
        play.sim.draw(1.0, &mut list).unwrap();
        assert!(play.sim.warnings().is_empty(), "{what}: {:?}", play.sim.warnings());
        // What lies under the last veil of the whole view is not there to be read.
        let is_veil = |quad: &Quad| quad.image == ImageId::default() && quad.size == list.main.view;
        let shown = &list.main.quads[list.main.quads.iter().rposition(is_veil).unwrap_or(0)..];
        self.faults.extend(self.first_fault(shown, screen).map(|fault| format!("{what}: {fault}")));
        if let Some((renderer, folder)) = self.camera.as_mut().filter(|_| what.contains(&self.filmed)) {
            let path = folder.join(what.replace(' ', "-") + ".png");
            hotsplice_render::save_png(&renderer.capture(&list).unwrap(), &path).unwrap();
        }
    }

    fn first_fault(&self, shown: &[Quad], screen: &str) -> Option<String> {
        let letters: Vec<_> =
            shown.iter().filter(|quad| self.fonts.contains(&quad.image)).filter(|quad| !is_outline(quad)).collect();
        let (sources, dot) = (Vec::from_iter(letters.iter().map(|quad| quad.source)), self.missing[5]);
        // A sentence may end in that word too, but no letter follows it closely.
        let is_key = |(sources, quads): (&[[u16; 4]], &[&Quad])| {
            sources[..6] == self.missing && area(quads[5]).grown(2.5).overlaps(area(quads[6]))
        };
        if letters.len() < 4 || sources.windows(7).zip(letters.windows(7)).any(is_key) {
            return Some("a text is missing".to_owned());
        }
        // Two dots, and not three, end a text that is cut short.
        let is_dot = |quad: &Quad| quad.source == dot && quad.image == self.fonts[0];
        let mut runs = letters.chunk_by(|a, b| is_dot(a) && is_dot(b) && a.center.distance(b.center) < 5.0);
        if let Some(dots) = runs.find(|run| run.len() == 2) {
            return Some(format!("a text is cut short at {:?}", dots[0].center));
        }
        // The corners of a panel are the only parts of the interface that are 8 px square.
        let is_corner = |quad: &&Quad| quad.image == ImageId::of("sprites/interface.png") && quad.source[2..] == [8, 8];
        let (panel, view) =
            (shown.iter().filter(is_corner).map(area).reduce(Rect::union), rect(0.0, 0.0, 640.0, 360.0));
        let inks: Vec<_> = letters.iter().map(|quad| area(quad).grown(-1.0)).collect();
        inks.iter().enumerate().find_map(|(index, &letter)| {
            let crosses = panel.is_some_and(|panel| panel.overlaps(letter) && panel.union(letter) != panel);
            let fault = match () {
                () if view.union(letter) != view => "a letter is out of view",
                // A speaker's name sits on the edge.
                () if crosses && screen != "dialogue" => "a letter crosses the panel's edge",
                () if inks[..index].iter().any(|other| other.overlaps(letter)) => "two letters overlap",
                () => return None,
            };
            Some(format!("{fault} at {:?}", letter.center()))
        })
    }

    /// Reads with the focus on each item that pressing `step` reaches.
    #[track_caller]
    fn read_each(&mut self, play: &mut Play, screen: &str, step: &str) {
        play.hold(&[], 40);
        let first = play.read("menu.item");
        for _ in 0..40 {
            self.read_now(play, screen);
            tap(play, step);
            if play.read("menu.item") == first {
                return;
            }
        }
        panic!("the focus did not come round to {first}");
    }
}

/// A letter of a font file has a second quad for its outline.
fn is_outline(quad: &Quad) -> bool {
    quad.form == Form::Glyph && quad.source[2] != 0
}

/// A letter's ink and the pixel of outline around it. The quad of a font file's letter holds its origin and its scale.
fn area(quad: &Quad) -> Rect {
    static FONTS: LazyLock<Arc<Fonts>> = LazyLock::new(|| game_assets().fonts.clone());
    static INKS: Mutex<BTreeMap<(ImageId, [u16; 4]), Rect>> = Mutex::new(BTreeMap::new());
    if quad.form != Form::Glyph {
        return Rect::around(quad.center, quad.size);
    }
    let ink = *INKS.lock().unwrap().entry((quad.image, quad.source)).or_insert_with(|| {
        let face = FONTS.face(quad.image).unwrap();
        let bitmap = face.rasterize(Glyph::from_source(quad.source), quad.size.x, 0.0).unwrap();
        let ([left, top], width) = (bitmap.corner.map(|edge| edge as f32), bitmap.size[0] as usize);
        let inked = (0..bitmap.coverage.len()).filter(|&at| bitmap.coverage[at] > 0);
        let pixels = inked.map(|at| rect(left + (at % width) as f32, top + (at / width) as f32, 1.0, 1.0));
        pixels.reduce(Rect::union).unwrap_or_default()
    });
    Rect { min: quad.center + ink.min * quad.size.y, max: quad.center + ink.max * quad.size.y }.grown(1.0)
}

fn read_every_menu(reader: &mut Proofreader, settings: SaveData) {
    let objects = "p = { class = 'person', point = 'feet', look = 'vendor', talk = 'transit.vendor' }, \
                   R = { class = 'station', point = 'feet' }, G = { class = 'trigger', scene = 'story.ending' }, \
                   F = { class = 'find', name = 'log_pumps', point = 'center' }";
    static SETUP: LazyLock<String> = LazyLock::new(|| {
        let flags: Vec<_> = everything().0.into_iter().filter(|flag| flag != "log_pumps").collect();
        flags.join(",") + ",station_stop_seven,station_dry_dock,station_relay_hut"
    });
    let assets = assets_with(&[("lab", "..........\n..........\n..........\n.Pp..R.F.G\n##########")], objects);
    let walk_to = |play: &mut Play, x: f32| {
        while play.number("player.x") < x && play.read("menu.waiting") == 0 && play.read("screen") == "play" {
            play.tick(&["right"]);
        }
    };
    let play = &mut start(assets.clone(), &[("room", "lab"), ("unlock", &SETUP)], settings.clone());
    tap(play, "interact");
    reader.read(play, "dialogue");
    tap(play, "skip");
    reader.read_each(play, "shop", "down");
    tap(play, "cancel");
    walk_to(play, 88.0);
    tap(play, "interact");
    reader.read_each(play, "travel", "down");
    tap(play, "cancel");
    walk_to(play, 200.0);
    reader.read(play, "card");
    tap(play, "cancel pause tab_right tab_right");
    for _shelf in 0..4 {
        reader.read_each(play, "pause", "right");
        tap(play, "down");
    }
    tap(play, "tab_right");
    reader.read_each(play, "pause", "down");
    tap(play, "tab_right");
    for _group in 0..5 {
        reader.read_now(play, "pause");
        tap(play, "confirm");
        reader.read_each(play, "pause", "down");
        tap(play, "cancel down");
    }
    tap(play, "pause");
    walk_to(play, 200.0);
    play.hold(&[], 30);
    tap(play, "skip");
    reader.read(play, "credits");
    tap(play, "confirm");
    reader.read(play, "closing");
    tap(play, "up confirm");
    reader.read_each(play, "runs", "down");
    tap(play, "cancel pause");
    reader.read_now(play, "pause");
    tap(play, "down down confirm");
    reader.read_each(play, "two_players", "down");
    tap(play, "cancel pause down down down confirm");
    reader.read_each(play, "title", "down");
    tap(play, "down down confirm");
    reader.read(play, "slots");
    tap(play, "delete");
    reader.read(play, "ask");

    // A new game has an objective, a map with marks, and gear and logs that are not found yet.
    let play = &mut start(assets, &[("room", "stop_seven")], settings);
    reader.read(play, "play");
    tap(play, "pause");
    for _tab in 0..4 {
        reader.read(play, "pause");
        tap(play, "tab_right right right right right");
    }
}

fn read_the_questions_about_a_slots_two_files(reader: &mut Proofreader, saves: SaveData) {
    let play = &mut start(game_assets(), &[], saves);
    reader.read(play, "title");
    tap(play, "down down confirm");
    reader.read(play, "slots");
    for keys in ["delete", "down confirm", "down down confirm"] {
        tap(play, keys);
        reader.read_now(play, "ask");
        tap(play, "cancel");
    }
}

fn read_languages(half: usize) {
    let (mut reader, mut slots) = (Proofreader::new(), crate::save_slots::folder_with_a_restored_backup().0.slots);
    // Slot 1 holds two different saves, and slot 3 is damaged. Slot 2 is empty, so both saves can be kept.
    slots.insert("slot3".to_owned(), Slot::Previous(slots["slot1"].clone().best().unwrap()));
    slots.insert("slot3-auto".to_owned(), slots["slot1-auto"].clone());
    for language in game_assets().languages.names().skip(half).step_by(2) {
        for size in [1.0, 1.5, 2.0] {
            reader.title = format!("{language} {size}");
            read_every_menu(&mut reader, settings(language, size));
            let saves = SaveData { slots: slots.clone(), ..settings(language, size) };
            read_the_questions_about_a_slots_two_files(&mut reader, saves);
        }
    }
    assert!(reader.faults.is_empty(), "{}", reader.faults.join("\n"));
}

#[test]
fn every_screen_fits_at_every_text_size_in_half_of_the_languages() {
    read_languages(0);
}

#[test]
fn every_screen_fits_at_every_text_size_in_the_other_languages() {
    read_languages(1);
}

#[test]
fn every_rooms_title_and_objective_fits_the_narrowest_line_that_shows_one() {
    let too_wide = Rig::on(game_assets()).tick(|cx| {
        let (font, mut too_wide) = (cx.font("fonts/ja.otf", 12.0).crisp(), Vec::new());
        for id in cx.message_ids() {
            let room_px = match id.split('-').next() {
                Some("rooms" | "courses") => 150.0,
                Some("objectives") => 570.0,
                _ => continue,
            };
            let texts = cx.languages().into_iter().filter_map(|language| cx.translate_to(&language, &id, &[]));
            too_wide.extend(texts.filter(|text| cx.measure_text(text, font.into()).x > room_px));
        }
        Ok(too_wide)
    });
    assert_eq!(too_wide, [""; 0]);
}

#[test]
fn a_text_that_cannot_fit_is_cut_short_and_overlaps_nothing() {
    let assets = edited("lang/en/menus.ftl", "= New game", "= Begin a wholly new game from its very start");
    let mut reader = Proofreader::new();
    reader.read(&mut start(assets, &[], settings("en", 1.0)), "title");
    assert_says(&reader.faults.concat(), &["a text is cut short"]);
}

#[test]
fn a_long_speech_turns_pages() {
    let long = format!("= {}Halfway up", "Many more words. ".repeat(30));
    let presses = |assets| {
        let mut play = start(assets, &[("room", "rooftops")], settings("en", 2.0));
        let (mut reader, mut presses) = (Proofreader::new(), 0);
        while play.read("screen") == "dialogue" {
            if play.read("menu.item") == "radio" {
                reader.read(&mut play, "dialogue");
            }
            tap(&mut play, "confirm");
            presses += 1;
        }
        assert_eq!(reader.faults, [""; 0]);
        presses
    };
    assert!(presses(edited("lang/en/dialogue.ftl", "= Halfway up", &long)) >= presses(game_assets()) + 3);
}
