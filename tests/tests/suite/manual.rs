//! The manual's snippets, links, tutorial and gallery.
//!
//! Set `HOTSPLICE_BLESS=1` to take the gallery's pictures again, and look at them.

use crate::shipping::{run, succeeds};
use hotsplice_tests::*;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// The files under a folder that have this extension, outside build output.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|it| it.depth() == 0 || (it.file_name() != "target" && it.file_name() != ".git"));
    entries.flatten().map(|it| it.into_path()).filter(|it| it.extension().is_some_and(|end| end == extension)).collect()
}

/// A Markdown file, split at its code fences.
#[derive(Default)]
struct Page {
    prose: String,
    /// The language and the text of each fenced block.
    blocks: Vec<(String, String)>,
}

impl Page {
    fn read(path: &Path) -> Page {
        let (mut page, mut is_in_block) = (Page::default(), false);
        for line in fs::read_to_string(path).unwrap().lines() {
            if let Some(language) = line.trim().strip_prefix("```") {
                is_in_block = !is_in_block;
                if is_in_block {
                    page.blocks.push((language.to_owned(), String::new()));
                }
            } else {
                let text = if is_in_block { &mut page.blocks.last_mut().unwrap().1 } else { &mut page.prose };
                text.extend([line, "\n"]);
            }
        }
        assert!(!is_in_block, "{} has a code block that never ends", path.display());
        page
    }

    fn blocks_in(&self, language: &str) -> Vec<&str> {
        self.blocks.iter().filter(|(it, _)| it.starts_with(language)).map(|(_, text)| text.as_str()).collect()
    }

    /// The targets of its links and pictures, in Markdown or in HTML.
    fn links(&self) -> Vec<String> {
        let outside_code: String = self.prose.split('`').step_by(2).collect();
        let mut links = Vec::new();
        for (opening, closing) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
            let rests = outside_code.split(opening).skip(1);
            links.extend(rests.map(|rest| rest.split(closing).next().unwrap().to_owned()));
        }
        links
    }

    /// Whether GitHub gives one of its headings this anchor.
    fn has_anchor(&self, anchor: &str) -> bool {
        self.prose.lines().filter(|line| line.starts_with('#')).any(|heading| {
            let mut words = heading.trim_start_matches('#').trim().to_lowercase();
            words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
            words.replace(' ', "-") == anchor
        })
    }
}

/// Without indentation and blank lines. Each line lies between two line ends, so that only whole lines match.
fn bare_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    format!("\n{}\n", lines.join("\n"))
}

fn host(command: &str, game: &Path) -> Command {
    let mut host = Command::new(built("hotsplice-dev"));
    host.arg(command).args((command != "new").then_some("--game")).arg(game);
    host.env("HOTSPLICE_CHECKOUT", root()).env("CARGO_TARGET_DIR", target());
    host
}

#[test]
fn each_rust_snippet_is_an_excerpt_of_compiled_code() {
    let workspace = cargo_metadata::MetadataCommand::new().current_dir(root()).no_deps().exec().unwrap();
    let targets = workspace.packages.iter().flat_map(|package| &package.targets);
    let sources: Vec<String> = targets
        .filter(|it| !it.src_path.ends_with("build.rs"))
        .flat_map(|it| files(it.src_path.parent().unwrap().as_std_path(), "rs"))
        .map(|path| bare_lines(&fs::read_to_string(path).unwrap()))
        .collect();
    let (mut count, mut strays) = (0, Vec::new());
    for path in files(&root(), "md") {
        for snippet in Page::read(&path).blocks_in("rust") {
            count += 1;
            let lines = bare_lines(snippet);
            if !sources.iter().any(|source| source.contains(&lines)) {
                strays.push(format!("{}:\n{snippet}", path.display()));
            }
        }
    }
    assert!(strays.is_empty(), "no source file of the workspace has these lines:\n{}", strays.join("\n"));
    assert!(count >= 15, "only {count} snippets were found");
}

#[test]
fn each_relative_link_and_anchor_resolves() {
    let (mut count, mut broken) = (0, Vec::new());
    for path in files(&root(), "md") {
        for link in Page::read(&path).links().into_iter().filter(|link| !link.contains(':')) {
            count += 1;
            let (file, anchor) = link.split_once('#').unwrap_or((link.as_str(), ""));
            let linked = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let resolves = linked.exists() && (anchor.is_empty() || Page::read(&linked).has_anchor(anchor));
            if !resolves {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
    assert!(count >= 100, "only {count} links were found");
}

/// Applies one of the tutorial's blocks: a line `--- FILE`, and then hunks with a line `@@` between them.
fn apply_diff(game: &Path, diff: &str) {
    let (file, hunks) = diff.strip_prefix("--- ").unwrap().split_once('\n').unwrap();
    for hunk in hunks.split("@@\n") {
        let without = |mark: char| {
            let lines: Vec<_> = hunk.lines().filter(|line| !line.starts_with(mark)).map(|line| &line[1..]).collect();
            lines.join("\n")
        };
        edit(&game.join(file), &without('+'), &without('-'));
    }
}

#[test]
fn the_tutorials_edits_apply_to_a_running_game() {
    let home = tempfile::tempdir().unwrap();
    let game = home.path().join("glow");
    succeeds(&mut host("new", &game));
    let tutorial = Page::read(&root().join("docs/tutorial.md"));
    let diffs = tutorial.blocks_in("diff");
    let (scenario_fix, live_edits) = diffs.split_last().unwrap();

    let mut drive = Drive::start(&[&"--game", &game, &"--start", &"tail=2"]);
    for diff in live_edits {
        drive.step(5);
        apply_diff(&game, diff);
        drive.ok(json!({ "cmd": "reload" }));
    }
    assert_eq!(drive.state("garden.lantern.x"), 216.0);
    drive.play(&["down"], 60);
    drive.play(&["left"], 20);
    assert_eq!([drive.readout("score"), drive.readout("trips")], [4, 1]);
    drop(drive);

    let (passed, said) = run(&mut host("lab", &game));
    assert!(!passed && said.contains("3 passed, 1 failed"), "{said}");
    apply_diff(&game, scenario_fix);
    assert_says(&succeeds(&mut host("lab", &game)), &["4 passed, 0 failed"]);
    assert_says(&succeeds(&mut host("check", &game)), &[" 0 faults"]);
}

fn gallery() -> PathBuf {
    root().join("examples/gallery")
}

/// Each module of the gallery is an example. They are sorted by name.
fn example_names() -> Vec<String> {
    let sources = files(&gallery().join("src"), "rs");
    sources.iter().map(|it| it.file_stem().unwrap().to_str().unwrap().to_owned()).filter(|it| it != "lib").collect()
}

#[test]
fn the_gallery_passes_check_and_a_key_reaches_every_example() {
    assert_says(&succeeds(&mut host("check", &gallery())), &[", 0 faults"]);
    let (mut drive, mut visited) = (Drive::start(&[&"--game", &gallery()]), Vec::new());
    for _ in example_names() {
        visited.push(drive.readout("example").as_str().unwrap().to_owned());
        drive.play(&["next"], 1);
        drive.play(&[], 1);
    }
    assert_eq!(drive.readout("bodies"), 0, "an example has left bodies behind");
    visited.sort();
    assert_eq!(visited, example_names());
}

#[test]
fn each_gallery_example_runs_and_matches_its_picture() {
    let (scratch, links) = (tempfile::tempdir().unwrap(), Page::read(&root().join("docs/gallery.md")).links());
    for name in example_names() {
        let picture = format!("pictures/gallery/{name}.png");
        assert!(links.contains(&picture), "gallery.md lacks the picture of {name}");
        assert!(links.contains(&format!("../examples/gallery/src/{name}.rs")), "gallery.md lacks the source of {name}");

        let mut drive = Drive::start(&[&"--game", &gallery(), &"--start", &format!("example={name}")]);
        drive.ok(json!({ "cmd": "point", "x": 300, "y": 150 }));
        drive.play(&["right", "confirm"], 60);
        let (found, expected) = (scratch.path().join("found.png"), root().join("docs").join(picture));
        drive.ok(json!({ "cmd": "screenshot", "path": found }));
        let (ended_well, said) = drive.close();
        assert!(ended_well && !said.contains("warning"), "{name}: {said}");

        if std::env::var_os("HOTSPLICE_BLESS").is_some() {
            fs::copy(&found, &expected).unwrap();
        }
        // At half the size, another driver's rounding of single pixels does not count.
        let halved = |path: &Path| image::imageops::thumbnail(&image::open(path).unwrap().into_rgba8(), 240, 135);
        assert_alike(&format!("gallery-{name}"), &halved(&found), &halved(&expected), 24);
    }
}
