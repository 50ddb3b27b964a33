//! Tuning files as people write them, rightly and wrongly.

use hotsplice_api::tuning::{Tuned, Value};
use hotsplice_api::{Vec2, boundary::Description, tuning, vec2};
use hotsplice_assets::tuning::Tuning;
use hotsplice_assets::{Assets, File};
use hotsplice_reload::tuning_edit;
use hotsplice_sim::Environment;
use hotsplice_tests::assert_says;
use std::{collections::BTreeMap, sync::Arc};

tuning! {
    struct All { hero: Hero }
    struct Hero { run_speed: f32 = 0..=600, lives: u32 = 1..=9, spring: Spring }
    struct Spring { loud: bool, push: Vec2 = -9..=9 }
}

const GOOD: &str = "run_speed = 190.0\nlives = 3\n\n[spring]\nloud = true\npush = [0.5, -2.0]\n";

fn reread(last: &Tuning, bytes: &[u8]) -> Result<Tuning, String> {
    last.reread(&All::schema(), &Assets::new([("tuning/hero.toml".to_owned(), File::new(bytes.to_vec()))].into()))
}

#[test]
fn every_spelling_reads_the_same() {
    let good = reread(&Tuning::default(), GOOD.as_bytes()).unwrap();
    let hero = All::read(&Value::Table(good.values.clone())).hero;
    assert_eq!((hero.run_speed, hero.lives, hero.spring.loud, hero.spring.push), (190.0, 3, true, vec2(0.5, -2.0)));
    let utf16: Vec<u8> = format!("\u{feff}{GOOD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings = [
        GOOD.replace("190.0", "190").replace("= 3", "= 3.0").into_bytes(),
        format!("\u{feff}{}", GOOD.replace('\n', "\r\n")).into_bytes(),
        b"# caf\xe9\nspring = { push = [5e-1, -2], loud = true } # ours\n\tlives=3\n  run_speed = 1.9e2".to_vec(),
        utf16,
    ];
    for bytes in spellings {
        let read = reread(&Tuning::default(), &bytes).unwrap();
        assert_eq!((&read.values, &read.problems), (&good.values, &Vec::new()));
    }
}

#[test]
fn a_mistake_names_its_place_and_the_last_good_values_stay() {
    let good = reread(&Tuning::default(), GOOD.as_bytes()).unwrap();
    let cases: [(&str, &str, &[&str]); 12] = [
        ("run_speed", "run_sped", &["hero.toml:1:", "`run_sped`", "did you mean `run_speed`"]),
        ("loud", "luod", &["hero.toml:5:", "`spring.luod`", "did you mean `loud`"]),
        ("190.0", "\"fast\"", &["hero.toml:1:", "`run_speed`", "a number"]),
        ("190.0", "190,5", &["hero.toml:1:", "`run_speed`", "decimal comma", "190.5"]),
        ("190.0", ".5", &["hero.toml:1:", "`run_speed`", "0.5"]),
        ("190.0", "nan", &["hero.toml:1:", "`run_speed`", "nan", "0 to 600"]),
        ("190.0", "601", &["hero.toml:1:", "`run_speed`", "601", "0 to 600"]),
        ("190.0", "", &["hero.toml:1:", "`run_speed`"]),
        ("= 3", "= 2.5", &["hero.toml:2:", "`lives`", "whole"]),
        ("lives = 3", "lives = 3\nlives = 4", &["hero.toml:3:", "`lives`"]),
        ("-2.0]", "-20]", &["hero.toml:6:", "`spring.push[1]`", "-9 to 9"]),
        ("loud = true\n", "", &["hero.toml:4:", "`spring.loud` is missing"]),
    ];
    for (old, new, says) in cases {
        let broken = GOOD.replace(old, new).replace("0.5,", "0.75,");
        let read = reread(&good, broken.as_bytes()).unwrap();
        assert_eq!((&read.values, read.problems.len()), (&good.values, 1), "{:?}", read.problems);
        assert_says(&read.problems[0], says);
        assert_says(&reread(&Tuning::default(), broken.as_bytes()).unwrap_err(), says);
    }
}

#[test]
fn a_slider_changes_only_its_own_value() {
    let folder = tempfile::tempdir().unwrap();
    let (file, before) = (
        folder.path().join("héro.toml"),
        "\u{feff}# Mine\r\nrun_speed =  190 # px/s\r\nlives = 3\r\n[spring]\r\npush = [ 0.5,-2 ]\r\n",
    );
    std::fs::write(&file, before).unwrap();
    let write = |keys: &[&str], number, whole| {
        tuning_edit::write(
            &file,
            &keys.iter().map(ToString::to_string).collect::<Vec<_>>(),
            &Value::Number(number),
            whole,
        )
    };
    write(&["run_speed"], 0.1 + 0.2, false).unwrap();
    write(&["lives"], 7.0, true).unwrap();
    write(&["spring", "push", "1"], 4.0, false).unwrap();
    assert_says(&write(&["spring", "loud"], 1.0, false).unwrap_err().to_string(), &["héro.toml", "spring.loud"]);
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        before.replace("190", "0.3").replace("= 3", "= 7").replace("-2", "4.0")
    );
}

tuning! {
    struct Shelf { books: BTreeMap<String, Book>, lamp: Option<Spring> }
    struct Book { pages: u32, price: Option<f32> = 0..=50, spring: Option<Spring> }
}

fn shelf(last: &Tuning, files: &[(&str, &str)]) -> Result<Tuning, String> {
    let files = files.iter().map(|(path, text)| (format!("tuning/{path}"), File::new(text.as_bytes().to_vec())));
    last.reread(&Shelf::schema(), &Assets::new(files.collect()))
}

#[test]
fn a_folder_is_a_table_and_an_optional_key_may_be_left_out() {
    let books = |tuning: &Tuning| {
        let Shelf { books, lamp } = Shelf::read(&Value::Table(tuning.values.clone()));
        assert!(lamp.is_none());
        books
            .iter()
            .map(|(key, it)| format!("{key} {} {:?} {}", it.pages, it.price, it.spring.is_some()))
            .collect::<Vec<_>>()
    };
    assert!(books(&shelf(&Tuning::default(), &[]).unwrap()).is_empty());
    let atlas = ("books/atlas.toml", "pages = 9\nprice = 2\n[spring]\nloud = true\npush = [1, 1]");
    let good = shelf(&Tuning::default(), &[atlas, ("books/diary.toml", "pages = 1"), ("books/note.txt", "")]).unwrap();
    assert_eq!(books(&good), ["atlas 9 Some(2.0) true", "diary 1 None false"]);
    let keys = ["books", "atlas", "spring", "loud"].map(str::to_owned);
    assert_eq!(good.locate(&keys), Some(("tuning/books/atlas.toml", &keys[2..])));

    let edited =
        [("books/atlas.toml", "pages = 8"), ("books/diary.toml", "pages = 2\nprice = 51"), ("books/new.toml", "")];
    let next = shelf(&good, &edited).unwrap();
    assert_eq!(books(&next), ["atlas 8 None false", "diary 1 None false"]);
    assert_says(
        &next.problems.concat(),
        &["tuning/books/diary.toml:2: `price` is 51", "tuning/books/new.toml:1: `pages`"],
    );
    assert_says(&shelf(&Tuning::default(), &edited).unwrap_err(), &["tuning/books/diary.toml:2:"]);

    let both = shelf(&good, &[atlas, ("books.toml", "[guide]\npages = 3")]).unwrap();
    assert_eq!(books(&both), ["guide 3 None false"]);
    assert_says(&both.problems.concat(), &["atlas.toml: it is not read"]);
    assert_eq!(both.locate(&keys), Some(("tuning/books.toml", &keys[1..])));
}

#[test]
fn an_unchanged_file_is_checked_again_when_its_range_changes() {
    tuning! {
        struct Strict { hero: Slow }
        struct Slow { run_speed: f32 = 0..=100, lives: u32 = 1..=9, spring: Spring }
    }
    let assets = Arc::new(Assets::new([("tuning/hero.toml".to_owned(), File::new(GOOD.as_bytes().to_vec()))].into()));
    let game = |tuning| Description {
        save_version: 0,
        online_players: 4,
        name: String::new(),
        view: vec2(64.0, 48.0),
        fit: Default::default(),
        smooth: false,
        tuning,
    };
    let environment = Environment::default().refitted(&game(All::schema()), assets.clone()).unwrap();
    let same = environment.refitted(&game(All::schema()), assets.clone()).unwrap();
    assert!(Arc::ptr_eq(&environment.tuning, &same.tuning), "it was read again");
    assert_says(&environment.refitted(&game(Strict::schema()), assets).err().unwrap(), &["hero.toml:1:", "0 to 100"]);
}

tuning! {
    struct Workshop { gun: Gun }
    struct Gun {
        mode: Mode,
        #[default(0.1)]
        spread: f32 = 0.0..=0.1,
        /// It needs more digits than an `f32` has.
        #[default(1.0)]
        drift: f64,
        #[default(vec2(1.0, 2.0))]
        muzzle: Vec2,
        recoil: Recoil,
    }
    struct Recoil {
        #[default(vec![Mode::Single])]
        modes: Vec<Mode>,
        #[default("thud")]
        sound: String,
    }
    #[derive(Debug, PartialEq)]
    enum Mode { Single, ThreeShot }
}

fn read_gun(text: &str) -> Result<Tuning, String> {
    let assets = Assets::new([("tuning/gun.toml".to_owned(), File::new(text.as_bytes().to_vec()))].into());
    Tuning::default().reread(&Workshop::schema(), &assets)
}

#[test]
fn tuning_takes_enums_defaults_and_f64() {
    let gun = |text| Workshop::read(&Value::Table(read_gun(text).unwrap().values)).gun;
    let Gun { mode, spread, drift, muzzle, recoil } = gun("mode = 'three_shot'\ndrift = 1.000000000001");
    assert_eq!((mode, spread, drift, muzzle), (Mode::ThreeShot, 0.1, 1.000_000_000_001, vec2(1.0, 2.0)));
    assert_eq!((recoil.modes, &*recoil.sound), (vec![Mode::Single], "thud"));
    let recoil = gun("mode = 'single'\nrecoil.modes = ['three_shot']").recoil;
    assert_eq!((recoil.modes, &*recoil.sound), (vec![Mode::ThreeShot], "thud"));

    let refusal = |text| read_gun(text).unwrap_err();
    let choices = r#"it must be one of "single", "three_shot" (did you mean `three_shot`?)"#;
    assert_says(&refusal("\nmode = 'ThreeShot'"), &["gun.toml:2: `mode` is 'ThreeShot'", choices]);
    assert_says(&refusal(""), &[r#"`mode` is missing; add one of "single""#]);
    assert_says(&refusal("mode = 'single'\nspraed = 0"), &["did you mean `spread`"]);

    tuning! {
        struct Wrong { gun: Wide }
        struct Wide { #[default(2.0)] spread: f32 = 0..=1 }
    }
    let assets = Assets::new([("tuning/gun.toml".to_owned(), File::new(Vec::new()))].into());
    assert_says(
        &Tuning::default().reread(&Wrong::schema(), &assets).unwrap_err(),
        &["`spread` has a default that is outside"],
    );
    assert_eq!(Wrong::read(&Value::Table(read_gun("mode = 'single'").unwrap().values)).gun.spread, 0.1);
}

#[test]
fn a_slider_adds_a_key_that_was_left_to_its_default() {
    let (loud, number) = (Value::Text("bang".to_owned()), Value::Number(0.05));
    let cases = [
        ("mode = 'single' # one\n", "spread", &number, "mode = 'single' # one\nspread = 0.05\n"),
        ("mode = 'single'", "muzzle.1", &number, "mode = 'single'\nmuzzle = [1.0, 0.05]"),
        ("mode = 'single'\r\n[recoil]\r\n", "drift", &number, "mode = 'single'\r\ndrift = 0.05\r\n[recoil]\r\n"),
        ("mode = 'single'\n", "recoil.sound", &loud, "mode = 'single'\nrecoil.sound = \"bang\"\n"),
        (
            "mode = 'single'\n[recoil] # kick\n",
            "recoil.sound",
            &loud,
            "mode = 'single'\n[recoil] # kick\nsound = \"bang\"\n",
        ),
        (
            "recoil.modes = []\nmode = 'single'",
            "recoil.sound",
            &loud,
            "recoil.modes = []\nmode = 'single'\nrecoil.sound = \"bang\"",
        ),
        (
            "mode = 'single'\nrecoil = { modes = [] }",
            "recoil.sound",
            &loud,
            "mode = 'single'\nrecoil = { sound = \"bang\", modes = [] }",
        ),
        ("mode = 'single'\nspread = 0", "spread", &number, "mode = 'single'\nspread = 0.05"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tuning/gun.toml");
    for (before, path, value, after) in cases {
        std::fs::create_dir_all(file.parent().unwrap()).and_then(|()| std::fs::write(&file, before)).unwrap();
        let keys: Vec<_> = ["gun"].into_iter().chain(path.split('.')).map(str::to_owned).collect();
        tuning_edit::change(folder.path(), &read_gun(before).unwrap(), &keys, value, false).unwrap();
        assert_eq!(std::fs::read_to_string(&file).unwrap(), after);
        assert_eq!(read_gun(after).unwrap().problems, [""; 0]);
    }
}
