//! A game's words in several languages: what a game gets, what an edit does, and what `check` finds.

use crate::screens::{start, tap};
use hotsplice_api::{Argument, tuning::Value};
use hotsplice_assets::{Assets, File, Files};
use hotsplice_sim::saves::SaveData;
use hotsplice_tests::*;
use std::{process::Command, sync::Arc};

const ENGLISH: &str = "title = Hello\nonly = Only here\n  .hint = A hint\nhelp = { KEY(\"jump\") } jumps, { $name }\n\
                       lives = { $count ->\n  [one] One life\n *[other] { $count } lives\n}\n";
const POLISH: &str = "# en: Hello\ntitle = Cześć\nhelp = { $name }: { KEY(\"jump\") }\n\
                      lives = { $count ->\n  [one] życie\n  [few] życia\n *[many] żyć\n}\n";

fn files(english: &str, polish: &[u8]) -> Files {
    let files = [
        ("lang/de/a.ftl", &b"title = Hallo\n"[..]),
        ("lang/en/a.ftl", english.as_bytes()),
        ("lang/pl/a.ftl", polish),
        ("lang/pt-BR/a.ftl", b"title = Oi\n"),
        ("lang/zh-Hans/a.ftl", b"title = Ni hao\n"),
    ];
    files.map(|(path, bytes)| (path.to_owned(), File::new(bytes.to_vec()))).into()
}

fn assets() -> Assets {
    Assets::new(files(ENGLISH, POLISH.as_bytes()))
}

#[test]
fn messages_follow_the_players_language() {
    let mut rig = Rig::on(Arc::new(assets()));
    rig.tick(|cx| {
        assert_eq!(cx.languages(), ["en", "de", "pl", "pt-BR", "zh-Hans"]);
        assert_eq!(cx.message_ids(), ["help", "lives", "only", "title"]);
        let lives = |cx: &hotsplice_api::View, count: Argument| cx.translate("lives", &[("count", count)]);
        assert_eq!([1.0, 0.1, f32::NAN].map(|it| lives(cx, it.into())), ["One life", "0.1 lives", "NaN lives"]);
        cx.set_setting("language", "pl-PL".to_owned())?;
        assert_eq!(cx.language(), "pl");
        assert_eq!([1, 2, 5, 12, 22].map(|it| lives(cx, it.into())), ["życie", "życia", "żyć", "żyć", "życia"]);
        assert_eq!(cx.translate("help", &[("name", "{ $count }".into())]), "{ $count }: {jump}");
        assert_eq!(["only", "only.hint", "none"].map(|id| cx.translate(id, &[])), ["Only here", "A hint", "none"]);
        assert_eq!(["title", "other"].map(|id| cx.translate_to("de", id, &[])), [Some("Hallo".to_owned()), None]);
        cx.set_setting("language", "no such thing".to_owned())?;
        assert_eq!(cx.translate("title", &[]), "Hello");
        assert_eq!(cx.split_at_line_breaks("二つ。a b"), ["二", "つ。", "a ", "b"]);
        assert_eq!(cx.split_at_line_breaks(""), [""; 0]);
        Ok(())
    });
    let warnings = format!("{:?}", rig.sim.warnings());
    assert!(warnings.contains("no message `none`") && !warnings.contains("other"), "{warnings}");
}

#[test]
fn the_systems_language_is_only_a_default() {
    let chosen = |wanted: &str, mut saves: SaveData| {
        saves.default_to_language(&assets(), &Vec::from_iter(wanted.split(' ').map(str::to_owned)));
        saves.settings.remove("language")
    };
    let text = |name: &str| Some(Value::Text(name.to_owned()));
    for (wanted, found) in
        [("de-AT", "de"), ("pt-PT", "pt-BR"), ("zh-CN", "zh-Hans"), ("fi-FI pl en", "pl"), ("en-GB de", "en")]
    {
        assert_eq!(chosen(wanted, SaveData::default()), text(found), "{wanted}");
    }
    assert_eq!(chosen("C fi", SaveData::default()), None);
    let settings = [("language".to_owned(), Value::Text("pl".to_owned()))].into();
    assert_eq!(chosen("de", SaveData { settings, ..SaveData::default() }), text("pl"));
}

#[test]
fn the_shipped_game_starts_in_the_systems_language() {
    let title = |variable: &str| {
        let (desktop, mut game) = (Desktop::new(), Command::new(built("hotsplice")));
        let _game = desktop.open(game.env_remove("LANGUAGE").env("LC_ALL", variable));
        let (mut last, mut widths) = (0, 0);
        // The menu's bright letters, which stand still while the city moves behind them.
        wait_for("the title's menu", || {
            let menu = image::imageops::crop_imm(&desktop.picture(), 52, 150, 130, 110).to_image();
            last = std::mem::replace(&mut widths, menu.pixels().filter(|pixel| pixel.0 == [0xe8, 0xe4, 0xf4]).count());
            widths > 100 && widths == last
        });
        assert!(!desktop.folder.path().join("settings.toml").exists());
        widths
    };
    let english = title("en_US.UTF-8");
    assert_eq!(title("fi_FI.UTF-8"), english);
    assert_ne!(title("ru_RU.UTF-8"), english);
}

#[test]
fn a_broken_language_file_keeps_its_last_good_words() {
    let title = |assets: &Assets| assets.languages.translate("pl", "title", &[]).unwrap();
    let utf16: Vec<u8> = "\u{feff}title = Żółw\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edited = assets().updated(&files(ENGLISH, &utf16), &[]);
    assert_eq!((title(&edited).as_str(), edited.problems.len()), ("Żółw", 0));
    let deep = format!("title = Nowy\nhelp = {}", "{ F(\n".repeat(100_000));
    for (broken, said) in [
        (&b"title = Nowy\n\nhelp = { $name\nlives = x\n"[..], "lang/pl/a.ftl:3: "),
        (b"title = Nowy\nhelp = \xbf\xf3\xb3w\n", "lang/pl/a.ftl:2: "),
        (deep.as_bytes(), "at most 100 brackets"),
    ] {
        let mut assets = edited.clone();
        for _ in 0..2 {
            assets = assets.updated(&files(ENGLISH, broken), &[]);
            assert_says(&assets.problems["lang/pl/a.ftl"], &[said]);
            assert_eq!(title(&assets), "Żółw");
        }
    }
    let misnamed = Assets::new([("lang/my german/a.ftl".to_owned(), File::new(b"title = Hallo".to_vec()))].into());
    assert_says(&misnamed.problems["lang/my german/a.ftl"], &["`my german` is not a language's tag"]);
}

#[test]
fn check_finds_a_missing_or_stale_line_and_a_missing_letter() {
    let faults = |english: &str, polish: &str| {
        let assets = Assets::new(files(english, polish.as_bytes()));
        let faults = assets.languages.faults(|letter| assets.fonts.has(letter));
        faults.into_iter().filter(|fault| fault.starts_with("lang/pl/")).collect::<Vec<_>>()
    };
    let unmarked = "does not say what it was translated from; check it, and put";
    let expected = [
        "lang/pl/: `only` is missing; translate lang/en/a.ftl:2".to_owned(),
        format!("lang/pl/a.ftl:3: `help` {unmarked} `# en: {{ KEY(\"jump\") }} jumps, {{ $name }}` above it"),
        format!(
            "lang/pl/a.ftl:4: `lives` {unmarked} `# en: {{ $count -> [one] One life *[other] {{ $count }} lives }}` above it"
        ),
    ];
    assert_eq!(faults(ENGLISH, POLISH), expected);
    let polish = POLISH.replace("{ $name }: { KEY(\"jump\") }", "{ $imie } { -brand } →") + "extra = x\ntitle = Hej\n";
    let said = [
        "lang/pl/a.ftl:2: `title` is stale; translate it again, and make its comment `# en: Good day`",
        "a.ftl:3: `help` has `→` (U+2192), which no font has",
        "`help` lacks `$name`",
        "`help` lacks `KEY(\"jump\")`",
        "`help` has `$imie`, which lang/en/ does not",
        "`help` quotes `-brand`, which is not defined",
        "`extra` is not a message of lang/en/",
        "`title` is defined again",
    ];
    assert_says(&faults(&ENGLISH.replace("Hello", "Good day"), &polish).join("\n"), &said);
}

#[test]
fn this_game_has_ten_whole_languages_whose_every_line_names_its_source() {
    let assets = game_assets();
    assert_eq!(Vec::from_iter(assets.languages.names()).join(" "), "en de es fr ja ko pl pt-BR ru zh-Hans");
    assert_eq!(assets.languages.faults(|letter| assets.fonts.has(letter)), [""; 0]);
    let mut files = assets.files().clone();
    for (_, file) in files.iter_mut().filter(|(path, _)| path.starts_with("lang/en/")) {
        *file = File::new(String::from_utf8_lossy(&file.bytes).replace(" =", " = New").into_bytes());
    }
    let faults = assets.updated(&files, &[]).languages.faults(|_| true);
    assert_eq!(faults.iter().filter(|fault| fault.contains("is stale")).count(), 9 * assets.languages.ids().len());
}

#[test]
fn the_options_change_the_language_at_once() {
    let play = &mut start(game_assets(), &[], SaveData::default());
    tap(play, "down confirm up confirm down");
    assert_eq!(play.read("menu.item"), "de");
    let mut letters = |actions: &str| {
        tap(play, actions);
        let mut list = play.sim.empty_frame();
        play.sim.draw(1.0, &mut list).unwrap();
        list.main.quads.iter().filter(|quad| quad.image == hotsplice_api::ImageId::of("fonts/ko.otf")).count()
    };
    assert!(letters("down down down down") < 10 && letters("confirm") > 40);
    assert_eq!(play.sim.saves().settings["language"], Value::Text("ko".to_owned()));
}
