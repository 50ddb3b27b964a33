//! `lab`: runs scenarios, and shows the ones that fail.

use crate::arguments::{Lab, Options};
use crate::launch::Loaded;
use anyhow::{Result, bail};
use hotsplice_assets::Assets;
use hotsplice_lab::{Scenario, Vocabulary};
use hotsplice_reload::Library;
use hotsplice_render::{Renderer, save_png};
use std::{path::Path, process::ExitCode};

pub fn run(options: &Options, lab: &Lab) -> Result<ExitCode> {
    let assets = options.project()?.assets;
    let folder = lab.scenarios.clone().unwrap_or_else(|| assets.with_file_name("scenarios"));
    let filter = lab.filter.as_deref().unwrap_or_default();
    let mut scenarios = hotsplice_lab::read_folder(&folder)?;
    scenarios.retain(|scenario| scenario.name.contains(filter));
    if scenarios.is_empty() {
        bail!("no scenario in {} has `{filter}` in its name", folder.display());
    }
    // In the window a pin would hide the very edits that are being watched.
    if lab.unpinned || lab.watch {
        scenarios.iter_mut().for_each(|scenario| scenario.pins = None);
    }
    if lab.watch {
        // A whole name comes first, then a file of that name, then any match.
        let rank = |name: &str| (!name.ends_with(&format!("/{filter}")), !name.starts_with(filter));
        return crate::window::run(
            options,
            &Default::default(),
            scenarios.into_iter().min_by_key(|scenario| rank(&scenario.name)),
        );
    }

    let (game, films) =
        (Loaded::new(options)?, lab.out.clone().unwrap_or_else(|| assets.with_file_name("target").join("lab")));
    let (mut renderer, mut failed, mut unfilmed) = (None, 0, 0);
    let vocabulary = vocabulary(&game.library, &game.assets);
    for scenario in &scenarios {
        let failure = scenario.failure(&game.library.plugin, &game.assets, &vocabulary);
        match &failure {
            Some(failure) => println!("FAILED {}: {failure}", scenario.name),
            None => println!("ok     {}", scenario.name),
        }
        failed += usize::from(failure.is_some());
        if failure.is_some() || scenario.film || lab.film {
            let path = films.join(scenario.name.replace('/', "-") + ".png");
            match film(scenario, &game, &mut renderer, &path) {
                Ok(()) => println!("       filmstrip: {}", path.display()),
                Err(error) => {
                    println!("       no filmstrip: {error:#}");
                    unfilmed += 1;
                }
            }
        }
    }
    println!("lab: {} passed, {failed} failed", scenarios.len() - failed);
    if lab.film && unfilmed > 0 {
        bail!("{unfilmed} of the filmstrips that --film asks for could not be written");
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The words that the game's readouts could hold.
pub fn vocabulary(library: &Library, assets: &Assets) -> Vocabulary {
    let sources = library.file.as_ref().and_then(|file| hotsplice_workspace::sources_of(&file.origin));
    Vocabulary::new(sources.unwrap_or_default(), library.copy_path().map(Path::to_owned), assets.files().clone())
}

fn film(scenario: &Scenario, game: &Loaded, renderer: &mut Option<Renderer>, path: &Path) -> Result<()> {
    let ready = renderer.take().map_or_else(Renderer::headless, Ok)?;
    save_png(&scenario.filmstrip(&game.library.plugin, &game.assets, renderer.insert(ready))?, path)
}
