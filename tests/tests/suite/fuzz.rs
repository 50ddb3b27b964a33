//! Keeps the fuzz targets working, and what they found mended. `tools/fuzz` is the real search.

use hotsplice_fuzz::{TARGETS, damage};

/// The seeds are accepted, the findings pass, and of some damaged seeds a part is accepted and a part refused.
#[track_caller]
fn check(name: &str, rounds: u64) {
    let target = TARGETS.iter().find(|target| target.name == name).unwrap();
    let seeds = (target.seeds)();
    for (number, seed) in seeds.iter().enumerate() {
        assert!((target.run)(seed), "seed {number} is refused: {}", String::from_utf8_lossy(seed));
    }
    target.findings().iter().for_each(|input| _ = (target.run)(input));
    let accepted = (0..rounds).filter(|&round| {
        let mut rng = fastrand::Rng::with_seed(round);
        let mut input = rng.choice(&seeds).unwrap().clone();
        (0..rng.u8(1..3)).for_each(|_| damage(&mut input, &mut rng));
        std::panic::catch_unwind(|| (target.run)(&input)).unwrap_or_else(|_| panic!("round {round}"))
    });
    assert!((1..rounds as usize).contains(&accepted.count()), "only one side is tested");
}

macro_rules! targets {
    ($($name:ident: $rounds:literal),*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name), $rounds);
        })*

        #[test]
        fn every_target_is_run_and_documented() {
            assert_eq!(TARGETS.map(|target| target.name), [$(stringify!($name)),*]);
            let page = std::fs::read_to_string(hotsplice_tests::root().join("docs/limits.md")).unwrap();
            hotsplice_tests::assert_says(&page, &[$(concat!("`", stringify!($name), "`")),*]);
        }
    };
}

targets!(
    slot: 30, settings: 40, progress: 20, dialogue: 500, scene: 30, language: 100, replay: 300, state: 2000, snapshot: 500,
    journal: 60, drive: 150, json_map: 1000, xml_map: 1000, sheet: 500, world: 300, toml: 300,
    invitation: 500, message: 500, datagram: 1000
);

#[test]
fn the_scene_that_is_fuzzed_is_the_one_that_is_played() {
    let scene = TARGETS.iter().find(|target| target.name == "scene").unwrap().run;
    assert!(scene(b"[[opening]]\nlines = []"));
    assert!(!scene(b"[[opening]]\nlines = ['@no_such_command']"));
}
