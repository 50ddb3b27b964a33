//! The layering, and what may ship.

use crate::source_rules;
use hotsplice_tests::*;
use std::collections::BTreeSet;
use std::{fs, path::PathBuf, process::Command};

/// The game's own tool. It is no part of the game's library, and may use the host.
const BOT_FOLDER: &str = "gameplay/bot";

/// Everything that a package needs at run time, by name.
fn dependencies(package: &str, depth: &str) -> BTreeSet<String> {
    let arguments = ["tree", "--edges", "normal", "--prefix", "none", "--depth", depth, "--package", package];
    let ran = Command::new(env!("CARGO")).current_dir(root()).args(arguments).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout)
        .unwrap()
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
        .map(str::to_owned)
        .collect()
}

fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let files = walkdir::WalkDir::new(root().join(folder)).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let files = files.filter(|path| !path.starts_with(root().join(BOT_FOLDER)));
    let is_source = |path: &PathBuf| {
        path.extension().is_some_and(|end| end == "rs" || end == "wgsl") && path.iter().any(|part| part == "src")
    };
    let all: Vec<_> = files.filter(is_source).map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!all.is_empty(), "there is no source in {folder}");
    all
}

pub fn parts_of_the_game() -> Vec<String> {
    let folders =
        fs::read_dir(root().join("gameplay")).unwrap().flatten().filter(|it| it.path().join("Cargo.toml").exists());
    folders
        .filter(|it| it.path() != root().join(BOT_FOLDER))
        .map(|it| format!("hotsplice-{}", it.file_name().display()))
        .chain(["hotsplice-gameplay".to_owned()])
        .collect()
}

#[test]
fn host_knows_no_game() {
    for (path, text) in sources("host").into_iter().chain(sources("api")) {
        let used = source_rules::game_words(&text);
        assert!(used.is_empty(), "{} says {used:?}", path.display());
    }
    for folder in fs::read_dir(root().join("host")).unwrap().flatten() {
        let needs = dependencies(&format!("hotsplice-{}", folder.file_name().display()), "99");
        assert!(
            !needs.iter().any(|name| parts_of_the_game().contains(name) || name == "hotsplice-kit"),
            "{folder:?} needs {needs:?}"
        );
    }
    assert_eq!(
        dependencies("hotsplice-kit", "99").iter().filter(|name| name.starts_with("hotsplice")).collect::<Vec<_>>(),
        ["hotsplice-api", "hotsplice-derive"]
    );
}

#[test]
fn the_development_host_needs_nothing_of_this_game() {
    let needs_of = |package| {
        let arguments = ["tree", "--edges", "normal,build", "--prefix", "none", "--package", package];
        let tree = crate::shipping::succeeds(Command::new(env!("CARGO")).current_dir(root()).args(arguments));
        let folder = format!("({}", root().join("gameplay").display());
        tree.lines().skip(1).filter(|line| line.contains(&folder)).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(needs_of("hotsplice-dev"), Vec::<String>::new());
    assert!(!needs_of("hotsplice").is_empty(), "the search finds the game where it is linked");
}

#[test]
fn gameplay_sees_only_the_api() {
    let parts = parts_of_the_game();
    for part in &parts {
        let mut needs = dependencies(part, "1");
        needs.retain(|name| !parts.contains(name));
        assert!(
            needs.iter().all(|name| ["hotsplice-api", "hotsplice-kit", "libm", "serde"].contains(&name.as_str())),
            "{part} needs {needs:?}"
        );
    }
    assert_eq!(Vec::from_iter(dependencies("hotsplice-kit", "1")), ["hotsplice-api", "libm", "serde"]);
    for (path, text) in ["gameplay", "api/kit", "api/hello", "examples", "template"].into_iter().flat_map(sources) {
        let used = source_rules::impurities(&text);
        assert!(used.is_empty(), "{} uses {used:?}", path.display());
    }
}

#[test]
fn each_part_of_the_host_needs_only_its_own_libraries() {
    let absent = [
        ("hotsplice-api", &["abi_stable", "libloading"][..]),
        ("hotsplice-frame", &["rapier2d"]),
        ("hotsplice-render", &["rapier2d", "hotsplice-sim"]),
        ("hotsplice-audio", &["rapier2d", "hotsplice-sim"]),
        ("hotsplice-sim", &["hotsplice-storage", "hotsplice-reload", "abi_stable", "wgpu", "kira", "winit"]),
    ];
    for (package, names) in absent {
        let needs = dependencies(package, "99");
        assert!(
            needs.contains("serde") && !names.iter().any(|name| needs.contains(*name)),
            "{package} needs {needs:?}"
        );
    }
    // The system's Vulkan and X11 libraries are opened with libloading, but nothing of ours uses it.
    for package in dependencies("hotsplice", "99").iter().filter(|name| name.starts_with("hotsplice")) {
        assert!(!dependencies(package, "1").contains("libloading"), "{package}");
    }
}

#[test]
fn release_has_no_dev_code() {
    let (shipped, dev) = (dependencies("hotsplice", "99"), dependencies("hotsplice-dev", "99"));
    for name in ["hotsplice-reload", "hotsplice-overlay", "hotsplice-lab", "notify", "egui", "object", "abi_stable"] {
        assert!(dev.contains(name) && !shipped.contains(name), "{name}");
    }
    let [shipped, dev] = ["hotsplice", "hotsplice-dev"]
        .map(|name| String::from_utf8_lossy(&fs::read(built(name)).unwrap()).into_owned());
    for sign in
        ["is not a Hotsplice plugin", "HOTSPLICE_WORKER_FOLDER", "Play on from here", "the script checks nothing"]
    {
        assert!(dev.contains(sign) && !shipped.contains(sign), "{sign}");
    }
    assert!(!shipped.contains("What the letters of a scenario"));
}

#[test]
fn every_asset_may_ship() {
    assert_eq!(hotsplice_asset_files::licence_faults(&root().join("assets")), Vec::<String>::new());
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    ["art/ours.png", "art/found.png", "tune.ogg"]
        .into_iter()
        .for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    let embedding = |record: &str| {
        fs::write(folder.path().join("licences.txt"), record).unwrap();
        hotsplice_manifest::pack(folder.path())
    };
    let faults = embedding("\u{feff}art/ | baked | MIT\r\nart/found.png | a forum | pending\r\ntune.ogg | | MIT\r\n")
        .unwrap_err();
    assert_eq!(faults.len(), 3);
    assert_says(
        &faults.concat(),
        &["art/found.png: its licence is pending", "tune.ogg: it has no source", "licences.txt:3"],
    );
    let pack = embedding("art/ | baked | MIT\ntune.ogg | composed | CC0\n").unwrap();
    assert_says(&String::from_utf8_lossy(&pack), &["art/found.png", "tune.ogg"]);
}
