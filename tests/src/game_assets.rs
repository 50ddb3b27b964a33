//! This game's assets for tests. Most tests take them with the tuning of `scenarios/pinned/`, as the lab does, so that
//! tuning the game does not change what they see.

use crate::{copy_folder, root};
use hotsplice_assets::{Assets, Files, files};
use hotsplice_lab::Pins;
use std::sync::{Arc, LazyLock};
use std::{fs, path::Path};

static SHIPPED: LazyLock<Files> =
    LazyLock::new(|| files::read_folder(&root().join("assets")).expect("the assets can be read"));

/// The assets with the pinned tuning.
pub fn game_assets() -> Arc<Assets> {
    static ASSETS: LazyLock<Arc<Assets>> = LazyLock::new(|| Arc::new(Assets::new(pinned(&SHIPPED))));
    ASSETS.clone()
}

/// The assets as the release has them. A test that uses these must pass with any tuning.
pub fn shipped_assets() -> Arc<Assets> {
    static ASSETS: LazyLock<Arc<Assets>> = LazyLock::new(|| Arc::new(Assets::new(SHIPPED.clone())));
    ASSETS.clone()
}

/// Copies the assets, with the pinned tuning, into a folder.
pub fn copy_game_assets(to: &Path) {
    copy_folder(&root().join("assets"), to);
    for (path, file) in pinned(&SHIPPED).iter().filter(|(path, _)| path.starts_with("tuning/")) {
        fs::write(to.join(path), &*file.bytes).expect("the copy can be written");
    }
}

/// Some assets with the pinned tuning laid over them.
pub fn pinned(assets: &Files) -> Files {
    Pins::read(&root().join("scenarios")).and_then(|pins| pins.lay_over(assets)).expect("the pins fit the tuning")
}
