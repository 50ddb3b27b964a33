//! `peer-hot-lib-reloader FOLDER DEBOUNCE_MS|default POLL_US LIBRARY...`: puts each library in place in turn, as a
//! build would, and prints the milliseconds until hot-lib-reloader has it loaded.

use hot_lib_reloader::LibReloader;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::time::{Duration, Instant};
use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, debounce, poll, first, rest @ ..] = &arguments[..] else { return Err("too few arguments".into()) };
    let (watched, fresh) =
        (Path::new(folder).join(format!("{DLL_PREFIX}game{DLL_SUFFIX}")), Path::new(folder).join("fresh"));
    fs::copy(first, &watched)?;
    let mut reloader = LibReloader::new(folder, "game", debounce.parse().ok().map(Duration::from_millis), None)?;
    let poll = Duration::from_micros(poll.parse()?);
    for (library, round) in rest.iter().zip(0..) {
        std::thread::sleep(Duration::from_millis(700));
        fs::copy(library, &fresh)?;
        let built = Instant::now();
        fs::remove_file(&watched)?;
        fs::rename(&fresh, &watched)?;
        // A library is finished at any moment between two polls.
        std::thread::sleep(poll.mul_f64(f64::from(round) * 0.618 % 1.0));
        while !reloader.update()? {
            if built.elapsed() > Duration::from_secs(20) {
                return Err("the library was never reloaded".into());
            }
            std::thread::sleep(poll);
        }
        println!("{}", built.elapsed().as_secs_f64() * 1e3);
    }
    Ok(())
}
