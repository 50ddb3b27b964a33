//! The development host: a game in a window or over a pipe, with its code and assets reloading.

mod arguments;
mod check;
mod drive;
mod game_tool;
mod lab;
mod launch;
mod new;
mod peers;
mod window;

use anyhow::{Result, ensure};
use arguments::{Arguments, Command, MapCommand};
use hotsplice_assets::Assets;
use hotsplice_render::{Renderer, save_png};
use hotsplice_runner::replay::Replay;
use hotsplice_runner::{Drift, Playback};
use std::{path::Path, process::ExitCode, sync::Arc};

fn main() -> ExitCode {
    hotsplice_report::logger::init();
    run(&Arguments::read()).unwrap_or_else(|error| {
        if !error.is::<Drift>() {
            log::error!("{error:#}");
        }
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let options = &arguments.options;
    match &arguments.command {
        None => window::run(options, &arguments.window, None),
        Some(Command::New { folder }) => new::run(folder).map(|()| ExitCode::SUCCESS),
        Some(Command::Update) => new::update(&options.game_folder()).map(|()| ExitCode::SUCCESS),
        Some(Command::Drive) => drive::run(options),
        Some(Command::Lab(lab)) => lab::run(options, lab),
        Some(Command::Playthrough { arguments } | Command::Playtest { arguments }) => {
            game_tool::hand_over(options, arguments)
        }
        Some(Command::Check { picture, sheet }) => check::run(options, picture.as_deref(), sheet.as_deref()),
        Some(Command::Replay { file, every_tick }) => {
            let replay = Replay::read(file)?;
            let game = launch::Loaded::new(options)?;
            Playback::new(replay, &game.library.plugin, game.assets.clone())?.run_headless(*every_tick)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Dist(dist)) => {
            ensure!(
                options.plugin.is_none() && options.assets.is_none(),
                "`dist` ships the game's own code and assets, so it takes neither --plugin nor --assets"
            );
            println!("{}", dist.run(&options.game_folder(), &|| check::before_release(options))?.display());
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Map(MapCommand::Render { map, output })) => render_map(map, output).map(|()| ExitCode::SUCCESS),
    }
}

fn render_map(map: &Path, output: &Path) -> Result<()> {
    let (assets, key) = Assets::of_map(map).map_err(anyhow::Error::msg)?;
    assets.maps().flat_map(|(_, map)| &map.loaded.warnings).for_each(|warning| log::warn!("{warning}"));
    save_png(&Renderer::headless()?.map_picture(&Arc::new(assets), &key)?, output)
}
