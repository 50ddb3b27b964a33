//! `check`: every asset is read in full, the game looks for the faults that only it can see, and a short
//! random play of it must come out the same twice.

use crate::arguments::Options;
use crate::launch::{Loaded, VALIDATORS};
use anyhow::{Result, ensure};
use hotsplice_assets::Assets;
use hotsplice_sim::{Environment, Sim, StartConditions};
use std::{collections::BTreeSet, path::Path, process::ExitCode, sync::Arc};

pub fn run(options: &Options, picture: Option<&Path>, sheet: Option<&Path>) -> Result<ExitCode> {
    let game = load(options)?;
    let faults = find_faults(&game, options);
    faults.iter().for_each(|fault| println!("{fault}"));
    println!("{} assets checked, {} faults", game.assets.files().len(), faults.len());
    if picture.or(sheet).is_some() {
        crate::game_tool::draw_world(options, &game.project.assets, picture, sheet)?;
    }
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The same check for `dist`, where any fault is an error.
pub fn before_release(options: &Options) -> Result<()> {
    let faults = Vec::from_iter(find_faults(&load(options)?, options));
    ensure!(faults.is_empty(), "the game is not shipped, because `check` finds these faults:\n{}", faults.join("\n"));
    Ok(())
}

fn load(options: &Options) -> Result<Loaded> {
    // One call of the game enters every room and walks the whole world.
    Loaded::new(&Options { hang_secs: options.hang_secs.saturating_mul(24), ..options.clone() })
}

fn find_faults(game: &Loaded, options: &Options) -> BTreeSet<String> {
    let assets = Arc::new(Assets::default().updated(game.assets.files(), VALIDATORS));
    let mut faults: BTreeSet<_> = assets.problems.values().cloned().collect();
    // Those that were too large to read.
    let unread = game.assets.problems.iter().filter(|(path, _)| game.assets.file(path).is_none());
    faults.extend(unread.map(|(_, problem)| problem.clone()));
    faults.extend(assets.languages.faults(|letter| assets.fonts.has(letter)));
    faults.extend(hotsplice_asset_files::licence_faults(&game.project.assets));
    let start_conditions = StartConditions {
        seed: options.seed,
        start: options.start.iter().cloned().collect(),
        ..StartConditions::default()
    };
    match Environment::new(&game.library.plugin, start_conditions, assets) {
        Ok(environment) => {
            faults.extend(environment.problems());
            let found = Sim::check(&game.library.plugin, environment.clone());
            faults.extend(found.unwrap_or_else(|fault| vec![fault.to_string()]));
            // A game whose assets are at fault would only fail on the same ones again.
            if faults.is_empty() {
                faults.extend(hotsplice_reload::check_determinism(&game.library, &environment, &game.guard));
            }
        }
        Err(error) => faults.extend(format!("{error:#}").lines().map(str::to_owned)),
    }
    faults
}
