//! Real libraries to load, and copies of games to edit. All are built into the checkout's own target folder, where
//! their dependencies already are.

use crate::{root, target};
use std::collections::BTreeMap;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

pub fn library_name(package: &str) -> String {
    format!("{DLL_PREFIX}{}{DLL_SUFFIX}", package.replace('-', "_"))
}

/// Builds a package, and gives a copy of its library under the name `copy`.
fn build(folder: &Path, package: &str, features: &str, copy: &str) -> PathBuf {
    // Every build of a package writes the same file, in this process or another.
    let kept = target().join("test-plugins");
    fs::create_dir_all(&kept).expect("the target folder can be written");
    let lock = fs::File::create(kept.join("lock")).expect("the target folder can be written");
    lock.lock().expect("the file can be locked");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", target()).args([
        "rustc",
        "--lib",
        "--crate-type=cdylib",
        "--package",
        package,
        "--features=hotsplice-api/dylib",
        "--features",
        features,
    ]);
    let ran = cargo.output().expect("cargo runs");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let (fresh, copy) = (kept.join("fresh"), kept.join(library_name(copy)));
    fs::copy(target().join("debug").join(library_name(package)), &fresh)
        .and_then(|_| fs::rename(&fresh, &copy))
        .expect("it was built");
    copy
}

/// The test plugin with these features.
pub fn plugin(features: &str) -> PathBuf {
    built_once("hotsplice-test-plugin", features, &format!("counter-{features}"))
}

/// The game in `tests/ecosystem`.
pub fn ecosystem_game() -> PathBuf {
    built_once("hotsplice-test-ecosystem", "", "ecosystem")
}

pub(crate) fn relay() -> PathBuf {
    built_once("hotsplice-test-relay", "", "relay")
}

fn built_once(package: &str, features: &str, copy: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    built.entry(copy.to_owned()).or_insert_with(|| build(&root(), package, features, copy)).clone()
}

pub fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from).into_iter().flatten() {
        let place = to.join(entry.path().strip_prefix(from).expect("it is under the folder"));
        if entry.file_type().is_dir() { fs::create_dir_all(place) } else { fs::copy(entry.path(), place).map(drop) }
            .expect("it copies");
    }
}

/// Replaces the first `old` in a file.
#[track_caller]
pub fn edit(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).expect("the file is there");
    assert!(text.contains(old), "`{old}` is not in {}", file.display());
    fs::write(file, text.replacen(old, new, 1)).expect("the file can be written");
}

/// A game in a temporary folder whose path has spaces and accents.
pub struct Scratch {
    pub folder: PathBuf,
    package: String,
    _temporary: tempfile::TempDir,
}

impl Scratch {
    /// A copy of the test plugin. Each `name` needs to be its own, because the target folder is shared.
    pub fn counter(name: &str) -> Scratch {
        let scratch = Scratch::of(name, "tests/plugin/src", "tests/plugin/assets");
        let features = fs::read_to_string(root().join("tests/plugin/Cargo.toml")).expect("the manifest is there");
        let features = &features
            [features.find("[features]").expect("it has some")..features.find("[dependencies]").expect("it has some")];
        edit(&scratch.path("Cargo.toml"), "[dependencies]", &format!("{features}[dependencies]"));
        edit(&scratch.path("Cargo.toml"), "hotsplice-kit =", "# hotsplice-kit =");
        scratch
    }

    /// A copy of the game.
    pub fn gameplay(name: &str) -> Scratch {
        let scratch = Scratch::of(name, "gameplay/src", "assets");
        crate::copy_game_assets(&scratch.path("assets"));
        copy_folder(&root().join("gameplay"), &scratch.folder);
        let workspace = fs::read_to_string(root().join("Cargo.toml")).expect("the manifest is there");
        let shared = workspace[workspace.find("[workspace.package]").expect("it has one")..]
            .replace("path = \"gameplay/", "path  = \"")
            .replace("path = \"", &format!("path = \"{}/", root().display()));
        let manifest = scratch.path("Cargo.toml");
        edit(&manifest, "hotsplice-gameplay", &scratch.package);
        edit(&manifest, "[lib]", &format!("[workspace]\n{shared}\n[lib]"));
        scratch
    }

    /// A crate with these sources and assets of the checkout, which may use the API and the kit.
    pub fn of(name: &str, sources: &str, assets: &str) -> Scratch {
        let temporary = tempfile::tempdir().expect("there is a temporary folder");
        let (folder, package) = (temporary.path().join("mon café/jeu d'été"), format!("scratch-{name}"));
        copy_folder(&root().join(sources), &folder.join("src"));
        copy_folder(&root().join(assets), &folder.join("assets"));
        let workspace = fs::read_to_string(root().join("Cargo.toml")).expect("the manifest is there");
        let (api, kit, profiles) = (
            root().join("api"),
            root().join("api/kit"),
            &workspace[workspace.find("[profile.dev]").expect("it has one")..],
        );
        let manifest = format!(
            "[package]\nname = {package:?}\nedition = \"2024\"\n\n[lib]\ncrate-type = [\"cdylib\"]\n\n[dependencies]\n\
             hotsplice-api = {{ path = {api:?} }}\nhotsplice-kit = {{ path = {kit:?} }}\n\
             serde = {{ version = \"1\", features = [\"derive\", \"rc\"] }}\n\n[workspace]\n\n{profiles}"
        );
        fs::write(folder.join("Cargo.toml"), manifest)
            .and_then(|()| fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")))
            .expect("it writes");
        fs::create_dir(folder.join(".cargo")).expect("it writes");
        fs::write(
            folder.join(".cargo/config.toml"),
            format!("build.target-dir = {:?}\nnet.offline = true\n", target()),
        )
        .expect("it writes");
        Scratch { folder, package, _temporary: temporary }
    }

    /// Gives it its own copy of the API, and an empty `engine/host`.
    pub fn with_own_api(self) -> Scratch {
        copy_folder(&root().join("api/src"), &self.api("src"));
        copy_folder(&root().join("api/hello/src"), &self.api("hello/src"));
        for file in ["Cargo.toml", "build.rs"] {
            fs::copy(root().join("api").join(file), self.api(file)).expect("it copies");
        }
        let workspace = fs::read_to_string(root().join("Cargo.toml")).expect("the manifest is there");
        let tables = workspace.find("[workspace.package]").zip(workspace.find("[workspace.lints.rust]"));
        let tables = tables.map(|(start, end)| &workspace[start..end]).expect("it has them");
        let tables = tables.replace("path = \"", &format!("path = \"{}/", root().display()));
        edit(&self.path("Cargo.toml"), "[workspace]", &format!("[workspace]\n{tables}\n[workspace.lints]"));
        fs::create_dir_all(self.path("engine/host/sim/src")).expect("it writes");
        edit(&self.path("Cargo.toml"), &format!("{:?}", root().join("api")), &format!("\"engine/{}\"", self.package));
        edit(&self.path("Cargo.toml"), "hotsplice-api.opt-level = 2", "hotsplice-api.opt-level = 0");
        self
    }

    /// In its own copy of `api/`. Cargo tells packages apart by their relative paths, so each copy has its own.
    pub fn api(&self, inside: &str) -> PathBuf {
        self.path("engine").join(&self.package).join(inside)
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.folder.join(inside)
    }

    /// Builds it, and gives a copy of the library that is named for `version`.
    pub fn build(&self, version: &str) -> PathBuf {
        build(&self.folder, &self.package, "", &format!("{}-{version}", self.package))
    }
}
