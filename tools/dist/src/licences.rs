//! The licence texts of a game, its assets, and every package that its executable is made from.

use crate::{Files, read};
use anyhow::{Context, Result, bail};
use cargo_metadata::Package;
use hotsplice_workspace::{Workspace, package_folder};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fmt::Write, fs, process::Stdio};

/// For a package that names its licence and carries no text of it.
const STANDARD: [(&str, &str); 4] = [
    ("Apache-2.0", include_str!("../../../LICENSE-APACHE")),
    ("MIT", include_str!("../licences/MIT.txt")),
    ("Zlib", include_str!("../licences/Zlib.txt")),
    ("BSL-1.0", include_str!("../licences/BSL-1.0.txt")),
];

/// How a licence's file or folder begins, in lower case.
const STEMS: [&str; 7] = ["licen", "unlicen", "copying", "copyright", "notice", "ofl", "ufl"];

const PREFACE: &str = "\
The executable is made from the packages below, and from the Rust standard library (MIT OR Apache-2.0).
Its built-in font is X11's \"misc-fixed\" 6x10, which is in the public domain.

Each package is given with its licence, with where its source can be had, and with the numbers of its texts, which
follow the list. These include the texts of the C code and the data that a package bundles.
";

/// The archive's `licences/`. `folders` has each compiled package's, by cargo's id.
pub fn gather(
    workspace: &Workspace,
    release: &Package,
    folders: &BTreeMap<String, PathBuf>,
    triple: Option<&str>,
) -> Result<Files> {
    let mut files = Files::new();
    // The game's own: LICENSE and its kin, and whatever it keeps in licences/ for its assets.
    for path in
        licence_files(&workspace.root, 1).into_iter().chain(licence_files(&workspace.folder.join("licences"), 1))
    {
        files.insert(format!("licences/{}", path.file_name().unwrap_or_default().display()), read(&path)?);
    }
    let assets = workspace.assets();
    files
        .extend(fs::read(assets.join(hotsplice_asset_files::RECORD)).ok().map(|it| ("licences/assets.txt".into(), it)));
    let (entries, _) = hotsplice_asset_files::read_record(&assets);
    for licence in entries.iter().map(|entry| entry.licence.as_str()).collect::<BTreeSet<_>>() {
        for (name, text) in names(licence).filter_map(standard) {
            files.entry(format!("licences/{name}.txt")).or_insert(text.into());
        }
        if !names(licence).any(|name| files.contains_key(&format!("licences/{name}.txt"))) {
            log::warn!("some assets are under `{licence}`; if that has a text, put it in licences/{licence}.txt");
        }
    }
    files.insert("licences/code.txt".to_owned(), of_code(workspace, release, folders, triple)?.into());
    Ok(files)
}

fn of_code(
    workspace: &Workspace,
    release: &Package,
    folders: &BTreeMap<String, PathBuf>,
    triple: Option<&str>,
) -> Result<String> {
    let mut cargo = workspace.cargo();
    cargo.args(["tree", "--package", &release.name, "--edges=normal", "--prefix=none", "--format={l}\t{r}\t{p}"]);
    cargo.args(triple.into_iter().flat_map(|triple| ["--target", triple]));
    let ran = cargo.arg("--color=never").stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    if !ran.status.success() {
        bail!("cargo cannot list what `{}` depends on", release.name);
    }
    let tree = String::from_utf8_lossy(&ran.stdout);
    let packages: BTreeSet<_> = tree.lines().filter_map(Listed::parse).collect();

    // Most packages have the same few texts, which differ only in their spacing.
    let (mut list, mut texts, mut numbers, mut faults) = (String::new(), String::new(), BTreeMap::new(), Vec::new());
    for package @ Listed { name, version, licence, source } in &packages {
        let (_, folder) =
            folders.iter().find(|(id, _)| package.has_id(id)).with_context(|| format!("`{name}` was not built"))?;
        // Texts further down are of what it bundles, and do not speak for the package.
        let has_text = fs::read_dir(folder)?.flatten().any(|entry| is_licence(&entry.file_name()));
        if *folder == workspace.root
            || (!has_text && workspace.members.iter().any(|it| package_folder(&it.manifest_path) == folder))
        {
            continue;
        }
        let mut own = Vec::new();
        for path in licence_files(folder, usize::MAX) {
            own.push(hotsplice_text::decode(&read(&path)?));
        }
        if !has_text {
            match standard_texts(licence) {
                Some(standard) => own.extend(standard.into_iter().map(str::to_owned)),
                None if licence.is_empty() => {
                    faults.push(format!("{name} {version} names no licence, and has no file of one"))
                }
                None => faults.push(format!("{name} {version} is under `{licence}`, and has no text of that")),
            }
        }
        let mut cited = BTreeSet::new();
        for text in own {
            let next = numbers.len() + 1;
            cited.insert(*numbers.entry(text.split_whitespace().collect::<String>()).or_insert_with(|| {
                _ = write!(texts, "\n{:=^80}\n\n{}\n", format!(" text {next} "), text.trim_end());
                next
            }));
        }
        let cited: Vec<_> = cited.iter().map(ToString::to_string).collect();
        writeln!(list, "{name} {version} | {licence} | {source} | {}", cited.join(", "))?;
    }
    if !faults.is_empty() {
        bail!("a dependency with no known licence may not ship:\n  {}", faults.join("\n  "));
    }
    Ok(format!("{PREFACE}\n{list}{texts}"))
}

/// A line of `cargo tree`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed<'a> {
    name: &'a str,
    version: &'a str,
    licence: &'a str,
    source: &'a str,
}

impl Listed<'_> {
    fn parse(line: &str) -> Option<Listed<'_>> {
        let mut columns = line.splitn(3, '\t');
        let (licence, source, mut words) = (columns.next()?, columns.next()?, columns.next()?.split(' '));
        Some(Listed { name: words.next()?, version: words.next()?.strip_prefix('v')?, licence, source })
    }

    /// An id is `URL#NAME@VERSION`, or `URL#VERSION` where the URL's path ends in the name.
    fn has_id(&self, id: &str) -> bool {
        let (url, end) = id.rsplit_once('#').unwrap_or_default();
        let last_part = url.split('?').next().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        end.split_once('@').unwrap_or((last_part, end)) == (self.name, self.version)
    }
}

/// The licences in an SPDX expression.
fn names(expression: &str) -> impl Iterator<Item = &str> {
    let parts = expression.split(['/', '(', ')']).flat_map(|part| part.split(" OR ")).flat_map(|it| it.split(" AND "));
    parts.map(str::trim)
}

fn standard(name: &str) -> Option<(&'static str, &'static str)> {
    STANDARD.into_iter().find(|(known, _)| *known == name)
}

/// Texts that satisfy an expression: one choice from each part between its `AND`s.
fn standard_texts(expression: &str) -> Option<Vec<&'static str>> {
    // Apache's comes first, because it needs no line that names the author.
    let choose = |part: &str| STANDARD.into_iter().find(|(known, _)| names(part).any(|name| name == *known));
    expression.split(" AND ").map(|part| Some(choose(part)?.1)).collect()
}

fn is_licence(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    STEMS.iter().any(|stem| name.starts_with(stem)) && !name.ends_with(".rs")
}

/// The files within `depth` of `folder` that are named as licences are, or whose folder is.
fn licence_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let is_built =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && matches!(entry.file_name().to_str(), Some("target" | ".git"));
    let walk = walkdir::WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    let paths = walk.filter_entry(|entry| !is_built(entry)).flatten().map(walkdir::DirEntry::into_path);
    let is_in_licences = |path: &Path| {
        path.parent()
            .and_then(Path::file_name)
            .is_some_and(|name| ["licences", "licenses"].iter().any(|it| name.eq_ignore_ascii_case(it)))
    };
    paths.filter(|path| path.is_file() && (path.file_name().is_some_and(is_licence) || is_in_licences(path))).collect()
}
