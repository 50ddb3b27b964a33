//! Games that depend on more than their state and input, as real libraries in a real host.

use hotsplice_tests::*;
use serde_json::json;
use std::{fs, path::Path, process::Command};

/// A game with these further fields, each starting as its `Default`, and this tick.
fn build(scratch: &Scratch, name: &str, fields: &str, tick: &str) -> std::path::PathBuf {
    let source = format!(
        "#![allow(unused)]
        use hotsplice_api::prelude::*;
        use std::{{cell::Cell, collections::*, rc::Rc, sync::atomic::*}};
        #[derive(Serialize, Deserialize, Default)] struct Stats {{ calm: u32, luck: u64 }}
        #[derive(Serialize, Deserialize, Default)] struct Trial {{ ticks: u64, stats: Stats, {fields} }}
        impl Game for Trial {{
            const NAME: &str = \"Trial\";
            type Tuning = ();
            fn start(_: &mut Context, _: &()) -> Result<Trial> {{ Ok(Trial::default()) }}
            fn tick(&mut self, _: &mut Context, _: &()) -> Result {{ self.ticks += 1; {tick} Ok(()) }}
            fn draw(&self, _: &mut Canvas, _: &()) -> Result {{ Ok(()) }}
        }}
        export_game!(Trial);"
    );
    fs::write(scratch.path("src/lib.rs"), source).unwrap();
    scratch.build(name)
}

/// What the host says in four seconds of play, and what `check` says, which is `None` if it passes.
fn verdicts(library: &Path) -> (String, Option<String>) {
    let assets = tempfile::tempdir().unwrap();
    let mut drive = Drive::start(&[&"--plugin", &library, &"--assets", &assets.path()]);
    drive.step(240);
    let mut check = Command::new(built("hotsplice-dev"));
    let ran = check.args(["check", "--plugin"]).arg(library).arg("--assets").arg(assets.path()).output().unwrap();
    (drive.close().1, (!ran.status.success()).then(|| String::from_utf8(ran.stdout).unwrap()))
}

#[test]
fn nondeterminism_is_named() {
    let scratch = Scratch::counter("determinism");
    let causes = ["a static", "clock", "HashMap", "serde(skip)", "an Rc"];
    let games = [
        ("", "static N: AtomicU64 = AtomicU64::new(0); self.stats.luck += N.fetch_add(1, Ordering::Relaxed);", ""),
        ("", "self.stats.luck += u64::from(std::time::UNIX_EPOCH.elapsed()?.subsec_nanos());", ""),
        (
            "foes: HashMap<u64, ()>",
            "self.foes.extend((0..50).map(|n| (n, ()))); for n in self.foes.keys() { self.stats.luck = self.stats.luck.rotate_left(7) ^ n }",
            "`Trial.foes`",
        ),
        ("#[serde(skip)] combo: u64", "self.combo += 1; self.stats.luck += self.combo;", "`Trial.combo`"),
        (
            "purse: Rc<Cell<u64>>, shop: Rc<Cell<u64>>",
            "if self.ticks == 1 { self.shop = self.purse.clone() } self.purse.set(self.ticks); self.stats.luck += self.shop.get();",
            "`Trial.purse`",
        ),
    ];
    for (number, (fields, tick, suspect)) in games.into_iter().enumerate() {
        let (played, checked) = verdicts(&build(&scratch, &number.to_string(), fields, tick));
        for said in [played, checked.expect("`check` fails")] {
            assert_says(&said, &["not deterministic", "`stats.luck` differs", suspect]);
            assert_eq!(
                Vec::from_iter(causes.iter().filter(|cause| said.contains(**cause))),
                [&causes[number]],
                "{said}"
            );
        }
    }

    // A hash collection that is never iterated, and a skipped cache, are no fault. Nor is a print seen twice.
    let fields = "seen: HashSet<u64>, #[serde(skip)] cache: u64";
    let tick = "self.seen.insert(self.ticks % 30); self.cache = self.ticks * 2; self.stats.luck += self.cache; \
                if self.ticks == 9 { println!(\"out\"); eprintln!(\"err\") }";
    let library = build(&scratch, "sound", fields, tick);
    let (played, checked) = verdicts(&library);
    let mut lines: Vec<_> = played.lines().collect();
    lines.sort_unstable();
    assert_eq!((lines, checked), (vec!["err", "out"], None));

    let replay = scratch.path("run.replay");
    let mut drive = Drive::start(&[&"--plugin", &library, &"--assets", &scratch.path("assets")]);
    drive.step(100);
    drive.ok(json!({ "cmd": "record", "path": replay }));
    let mut again = Command::new(built("hotsplice-dev"));
    again.arg("replay").arg(replay).arg("--plugin").arg(library).arg("--assets").arg(scratch.path("assets"));
    assert!(again.output().unwrap().status.success());
}

#[test]
fn check_finds_a_clock_that_is_read_only_once() {
    let tick = "static SEED: std::sync::OnceLock<u64> = std::sync::OnceLock::new();
        self.stats.luck = *SEED.get_or_init(|| std::time::UNIX_EPOCH.elapsed().unwrap().as_secs());";
    let checked = verdicts(&build(&Scratch::counter("clock"), "once", "", tick)).1.expect("`check` fails");
    assert_says(&checked, &["a second later", "`stats.luck` differs", "clock"]);
}

#[test]
fn check_finds_a_start_that_differs_and_a_state_that_does_not_read_back() {
    use hotsplice_api::prelude::*;
    use std::cell::Cell;
    thread_local!(static STARTS: Cell<u32> = const { Cell::new(0) });
    #[derive(Serialize, Deserialize)]
    struct Seeded {
        seed: u32,
    }
    game!(Seeded, |_| Seeded { seed: STARTS.replace(STARTS.get() + 1) }, |_, _| {});
    #[derive(Serialize, Deserialize)]
    struct Forgetful {
        #[serde(skip_deserializing)]
        lives: u32,
    }
    game!(Forgetful, |_| Forgetful { lives: 3 }, |_, _| {});

    let check = |library| hotsplice_reload::check_determinism(&library, &Default::default(), &Default::default());
    assert_says(&check(linked::<Seeded>()).unwrap(), &["started twice", "`seed` differs (0 and 1)"]);
    assert_says(&check(linked::<Forgetful>()).unwrap(), &["saved and loaded again", "`lives` differs (3 and 0)"]);
}
