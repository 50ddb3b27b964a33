//! Runs the target named in `FUZZ_TARGET` under libFuzzer, after putting its seeds in the folder `FUZZ_CORPUS`.
#![no_main]

use hotsplice_fuzz::{TARGETS, Target, damage};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use std::{env, fs, path::PathBuf, sync::LazyLock};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let asked = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == asked).unwrap_or_else(|| {
        println!("{}", TARGETS.map(|target| target.name).join(" "));
        std::process::exit(0)
    })
});

fn sow() {
    let seeds = (TARGET.seeds)().into_iter().chain(TARGET.findings());
    let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) else { return };
    for (number, seed) in seeds.enumerate() {
        // What a target sets up once is not part of any input's time.
        if number == 0 {
            (TARGET.run)(&seed);
        }
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

fuzz_target!(init: sow(), |input: &[u8]| {
    (TARGET.run)(input);
});

// libFuzzer's own changes mostly break the syntax, so half are ours, which mostly keep it.
fuzz_mutator!(|room: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(room, size, max_size);
    }
    let mut input = room[..size].to_vec();
    damage(&mut input, &mut fastrand::Rng::with_seed(seed.into()));
    input.truncate(max_size);
    room[..input.len()].copy_from_slice(&input);
    input.len()
});
