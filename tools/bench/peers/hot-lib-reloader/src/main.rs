//! `peer-hot-lib-reloader FOLDER DEBOUNCE_MS|default LIBRARY...`: puts each library in place in turn, as a build would,
//! and prints the milliseconds until hot-lib-reloader has it loaded.

use hot_lib_reloader::LibReloader;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::time::{Duration, Instant};
use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, debounce, first, rest @ ..] = &arguments[..] else { return Err("too few arguments".into()) };
    let (watched, fresh) =
        (Path::new(folder).join(format!("{DLL_PREFIX}game{DLL_SUFFIX}")), Path::new(folder).join("fresh"));
    fs::copy(first, &watched)?;
    let mut reloader = LibReloader::new(folder, "game", debounce.parse().ok().map(Duration::from_millis), None)?;
    for library in rest {
        std::thread::sleep(Duration::from_millis(700));
        fs::copy(library, &fresh)?;
        let built = Instant::now();
        fs::remove_file(&watched)?;
        fs::rename(&fresh, &watched)?;
        while !reloader.update()? {
            if built.elapsed() > Duration::from_secs(20) {
                return Err("the library was never reloaded".into());
            }
            std::thread::sleep(Duration::from_micros(500));
        }
        println!("{}", built.elapsed().as_secs_f64() * 1e3);
    }
    Ok(())
}
