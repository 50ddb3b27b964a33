//! Everything under `assets/`, parsed. A broken or deleted file keeps its last good version.
//!
//! An [`Assets`] never changes. A change of files makes a new one that shares all the rest, so history can keep the
//! assets that each moment was played with.

mod absence;
mod aseprite;
pub mod files;
mod fonts;
mod images;
mod languages;
mod sheet_json;
mod sheets;
mod shelves;
mod side_by_side;
mod tiled_projects;
pub mod tuning;
mod worlds;

pub use absence::other_format;
pub use files::{File, Files};
pub use hotsplice_languages::SETTING as LANGUAGE_SETTING;
pub use images::{Image, MAX_IMAGE_PX};
pub use sheets::{Sheet, SheetClip};
pub use side_by_side::side_by_side;

use aseprite::is_aseprite;
use hotsplice_api::{ImageId, codec, packed_map};
use hotsplice_files::{bounded, text_file};
use hotsplice_fonts::Fonts;
use hotsplice_input::Bindings;
use hotsplice_languages::Languages;
use hotsplice_maps::{LoadedMap, MapError, MapImage, Shared};
use image::metadata::Orientation;
use images::ImageData;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::{io, path::Path, sync::Arc};
use xxhash_rust::xxh3::Xxh3;

/// Checks a kind of file that another part of the host reads: given its path and bytes, it names any fault.
pub type Validator = fn(&str, &[u8]) -> Result<(), String>;

const BINDINGS: &str = "input.toml";

#[derive(Clone, Default)]
pub struct Assets {
    files: Files,
    images: BTreeMap<ImageId, Arc<Image>>,
    sheets: BTreeMap<String, Arc<Sheet>>,
    maps: BTreeMap<String, Arc<MapAsset>>,
    /// The worlds, encoded as a game receives them.
    worlds: BTreeMap<String, Arc<File>>,
    pub bindings: Arc<Bindings>,
    pub fonts: Arc<Fonts>,
    pub languages: Arc<Languages>,
    /// What is wrong with the files as they are now, by path.
    pub problems: BTreeMap<String, String>,
}

pub struct MapAsset {
    pub loaded: LoadedMap,
    /// The id of each of `loaded.images`.
    pub images: Vec<ImageId>,
    /// The map, encoded as a game receives it.
    pub encoded: Vec<u8>,
    /// A hash of the map as the codec writes it, so that repainting a tileset does not make a game rebuild its room.
    /// Games keep it in their state, so a replay's hashes depend on it.
    revision: u64,
    /// The files that it was read from, with their revisions.
    sources: Vec<(String, u64)>,
    /// The Tiled projects that were nearest to the map.
    projects: Vec<String>,
}

impl Assets {
    /// Parses files as they come. Images are checked only by their headers, which keeps start-up quick.
    pub fn new(mut files: Files) -> Assets {
        let too_large = files.iter().filter_map(|(path, file)| Some((path.clone(), file.check_size(path).err()?)));
        let problems: BTreeMap<_, _> = too_large.collect();
        files.retain(|path, _| !problems.contains_key(path));
        Assets::default().parse(files, problems)
    }

    /// The assets after a change of files. Each file that differs is checked in full before it is taken.
    pub fn updated(&self, on_disk: &Files, validators: &[Validator]) -> Assets {
        let (mut files, mut problems) = (self.files.clone(), BTreeMap::new());
        for path in self.files.keys().filter(|path| !on_disk.contains_key(*path)) {
            problems.insert(path.clone(), format!("{path}: it was deleted; its last version stays until a restart"));
        }
        let mut needs_parsing = self.images.is_empty() || !self.problems.is_empty();
        for (path, file) in on_disk {
            let changed = self.files.get(path).is_none_or(|old| old.revision != file.revision);
            if changed || self.problems.contains_key(path) {
                needs_parsing |= !is_read_elsewhere(path);
                match check_in_full(path, file, validators) {
                    Ok(()) => _ = files.insert(path.clone(), file.clone()),
                    Err(problem) => _ = problems.insert(path.clone(), problem),
                }
            }
        }
        // Parsing every sheet again would be most of the wait for a saved tuning file.
        if !needs_parsing {
            return Assets { files, problems, ..self.clone() };
        }
        let next = self.parse(files.clone(), problems);
        // A sheet's last good version needs the image that it was cut from.
        let is_broken =
            |path: &str| next.problems.get(path).is_some_and(|it| next.sheets[path].warning.as_ref() != Some(it));
        let broken = self.sheets.iter().filter(|(path, _)| is_broken(path));
        let images = broken.flat_map(|(_, sheet)| [sheet.image.clone(), images::glow_path(&sheet.image)]);
        let kept: Files = images.filter_map(|path| Some((path.clone(), self.files.get(&path)?.clone()))).collect();
        if kept.is_empty() {
            return next;
        }
        files.extend(kept);
        self.parse(files, next.problems)
    }

    /// A map from anywhere on disk with the files that it needs, and its path among them.
    pub fn of_map(path: &Path) -> Result<(Assets, String), String> {
        let mut files = Files::new();
        let mut first = None;
        hotsplice_maps::load(path, &mut |path| {
            let bytes = bounded::read(path, files::MAX_FILE_BYTES)?;
            first.get_or_insert_with(|| files::key(path));
            files.insert(files::key(path), File::new(bytes.clone()));
            Ok(bytes)
        })
        .map_err(|error| error.to_string())?;
        let (mut assets, key) = (Assets::new(files), first.unwrap_or_default());
        // Among assets, a map is known by its extension. This one may have any.
        assets.take_maps([key.as_str()].into_iter());
        Ok((assets, key))
    }

    /// `self` supplies the last good version of whatever does not parse.
    fn parse(&self, files: Files, problems: BTreeMap<String, String>) -> Assets {
        let (sheets, maps, bindings) = (self.sheets.clone(), self.maps.clone(), self.bindings.clone());
        let (images, worlds) = (BTreeMap::new(), self.worlds.clone());
        let (fonts, languages) = (self.fonts.clone(), self.languages.clone());
        let mut next =
            Assets { files: files.clone(), images, sheets, maps, worlds, bindings, fonts, languages, problems };
        next.take_fonts();
        next.take_languages();
        next.take_maps(files.keys().map(String::as_str).filter(|path| hotsplice_maps::is_map(Path::new(path))));
        // Sheets need their images, and worlds their maps.
        let mut in_order: Vec<_> = files.iter().collect();
        in_order.sort_by_cached_key(|(path, _)| (!is_image(path), is_world(path)));
        for (path, file) in in_order {
            if let Err(problem) = next.take(path, file) {
                next.problems.entry(path.clone()).or_insert(problem);
            }
        }
        next.images.extend(next.sheets.values().flat_map(|sheet| sheet.own_images.clone()));
        for map in next.maps.values().cloned().collect::<Vec<_>>() {
            for (image, &id) in map.loaded.images.iter().zip(&map.images) {
                let path = files::key(&image.path);
                if id != ImageId::of(&path) {
                    // The image was checked under its own name.
                    let _ = next.take_image(&path, Some((id, image)));
                }
            }
        }
        next
    }

    fn take(&mut self, path: &str, file: &File) -> Result<(), String> {
        if is_image(path) {
            return self.take_image(path, None);
        }
        if is_aseprite(path) {
            // Flattening takes long, so it is done only for a file that has changed.
            let is_current = |sheet: &Arc<Sheet>| sheet.own_images.iter().all(|it| it.1.revision == file.revision);
            if !self.sheets.get(path).is_some_and(is_current) {
                self.sheets.insert(path.to_owned(), Arc::new(aseprite::parse(path, file)?));
            }
            return self.sheets[path].warning.clone().map_or(Ok(()), Err);
        }
        if path == BINDINGS {
            self.bindings = Arc::new(Bindings::parse(path, &text_file::toml_text(path, &file.bytes)?)?);
        }
        if is_world(path) {
            let maps = worlds::parse(path, &text_file::json_text(path, &file.bytes)?, self)?;
            let encoded = codec::encode(&maps).map_err(|error| format!("{path}: {error}"))?;
            self.worlds.insert(path.to_owned(), File::new(encoded));
        }
        if files::extension(path) == "json" {
            let text = text_file::TextFile::new(&file.bytes).text;
            let has = |key: &str| text.contains(&format!("\"{key}\""));
            if self.sheets.contains_key(path) || (has("frames") && has("sourceSize")) {
                file.check_within(path, files::MAX_TEXT_BYTES)?;
                let sheet = Arc::new(sheet_json::parse(path, &text_file::json_text(path, &file.bytes)?, self)?);
                self.sheets.insert(path.to_owned(), sheet.clone());
                return sheet.warning.clone().map_or(Ok(()), Err);
            } else if self.maps.contains_key(path) || (has("layers") && has("tilesets")) {
                self.take_maps([path].into_iter());
            } else if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(&text) {
                text_file::json_text(path, &file.bytes)?;
                return Err(format!("{path}:{}: {error}", error.line()));
            }
        }
        Ok(())
    }

    /// With `for_map`, it makes the version of the image that a map draws, under that id.
    fn take_image(&mut self, path: &str, for_map: Option<(ImageId, &MapImage)>) -> Result<(), String> {
        let Some(color) = self.files.get(path).cloned() else { return Ok(()) };
        let (id, transparent, orientation) = match for_map {
            Some((id, image)) => (id, image.transparent, Orientation::NoTransforms),
            None => (ImageId::of(path), None, images::orientation(&color)),
        };
        let size = images::turned_size(images::size(path, &color)?, orientation);
        let glow_path = images::glow_path(path);
        let (glow, unfit) = match self.files.get(&glow_path).map(|glow| (glow, images::size(&glow_path, glow))) {
            Some((glow, Ok(glow_size))) if glow_size == size => (Some(glow.clone()), false),
            other => (None, matches!(other, Some((_, Ok(_))))),
        };
        let revision = color.revision ^ glow.as_ref().map_or(0, |glow| glow.revision.rotate_left(1));
        let source = ImageData::Encoded { color, glow, transparent, orientation };
        self.images.insert(id, Arc::new(Image { path: path.to_owned(), size, revision, source }));
        if unfit {
            Err(format!("{glow_path}: a glow map must be the size of {path}, {}×{}", size[0], size[1]))
        } else {
            Ok(())
        }
    }

    /// Those that have changed are read side by side, because they are most of the wait at a start.
    fn take_maps<'a>(&mut self, paths: impl Iterator<Item = &'a str>) {
        let revision_of = |path: &str| self.files.get(path).map_or(0, |file| file.revision);
        let projects = self.tiled_projects();
        let is_current = |path: &str, map: &MapAsset| {
            map.projects == tiled_projects::nearest(&projects, path)
                && map.sources.iter().all(|(source, was)| revision_of(source) == *was)
        };
        let due: Vec<_> = paths.filter(|path| !self.map(path).is_some_and(|map| is_current(path, map))).collect();
        let shared = Shared::default();
        let read = |n: usize| self.read_map(due[n], tiled_projects::nearest(&projects, due[n]), &shared);
        for (path, map) in due.iter().zip(side_by_side(due.len(), read)) {
            match map {
                Ok(map) => _ = self.maps.insert((*path).to_owned(), Arc::new(map)),
                Err(problem) => _ = self.problems.entry((*path).to_owned()).or_insert(problem),
            }
        }
    }

    fn read_map(&self, path: &str, projects: Vec<String>, shared: &Shared) -> Result<MapAsset, String> {
        let mut sources = Vec::new();
        let mut read = |path: &Path| {
            let key = files::key(path);
            let absent = || {
                let message = self.absence(&key, absence::PART_OF_A_MAP);
                io::Error::other(message.strip_prefix(&format!("{key}: ")).unwrap_or(&message))
            };
            let file = self.files.get(&key).ok_or_else(absent)?;
            sources.push((key, file.revision));
            Ok(file.bytes.to_vec())
        };
        let project = projects.first().map(Path::new);
        let mut loaded =
            hotsplice_maps::load_sharing(Path::new(path), project, &mut read, shared).map_err(|error| {
                if error.file == Path::new(path) { error.to_string() } else { format!("{error} (needed by {path})") }
            })?;
        if let [used, other, ..] = &projects[..] {
            let message = format!("its classes come from {used}, but {other} is as near to it; keep one project");
            loaded.warnings.push(MapError { file: path.into(), line: None, message });
        }
        let images = loaded.images.iter().map(|image| self.map_image_id(image)).collect();
        let named = codec::encode(&loaded.map).map_err(|error| format!("{path}: {error}"))?;
        let revision = File::new(named).revision;
        let encoded = packed_map::pack(&loaded.map).map_err(|error| format!("{path}: {}", error.message()))?;
        Ok(MapAsset { loaded, images, encoded, revision, sources, projects })
    }

    /// A map needs its own version of an image that has a colour key, and of one that its Exif data turns, because
    /// Tiled ignores that data.
    fn map_image_id(&self, image: &MapImage) -> ImageId {
        let path = files::key(&image.path);
        let is_turned = self.files.get(&path).is_some_and(|it| images::orientation(it) != Orientation::NoTransforms);
        match image.transparent {
            Some(key) => ImageId::of(&format!("{path}#{key:?}")),
            None if is_turned => ImageId::of(&format!("{path}#as stored")),
            None => ImageId::of(&path),
        }
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn file(&self, path: &str) -> Option<&Arc<File>> {
        self.files.get(path)
    }

    /// The contents of a file, or why there are none.
    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        self.file(path).ok_or_else(|| self.absence(path, "a file"))?.original(path)
    }

    /// The same as text, with LF for each line end.
    pub fn read_text(&self, path: &str) -> Result<String, String> {
        let bytes = self.read(path)?;
        let file = text_file::TextFile::new(&bytes);
        file.check([]).map_err(|error| error.in_file(path))?;
        Ok(file.text.replace("\r\n", "\n"))
    }

    pub fn image(&self, id: ImageId) -> Option<&Image> {
        self.images.get(&id).map(|image| &**image)
    }

    pub fn sheet(&self, path: &str) -> Option<&Sheet> {
        self.sheets.get(path).map(|sheet| &**sheet)
    }

    pub fn map(&self, path: &str) -> Option<&MapAsset> {
        self.maps.get(path).map(|map| &**map)
    }

    pub fn world(&self, path: &str) -> Option<&File> {
        self.worlds.get(path).map(|world| &**world)
    }

    pub fn maps(&self) -> impl Iterator<Item = (&str, &MapAsset)> {
        self.maps.iter().map(|(path, map)| (path.as_str(), &**map))
    }

    /// 0 for an asset that is missing, and for a map or world that has never been good.
    pub fn revision(&self, path: &str) -> u64 {
        match self.maps.get(path) {
            Some(map) => map.revision,
            None if hotsplice_maps::is_map(Path::new(path)) => 0,
            None if is_world(path) => self.world(path).map_or(0, |world| world.revision),
            None => self.files.get(path).map_or(0, |file| file.revision),
        }
    }

    /// A hash of all the files together.
    pub fn digest(&self) -> u64 {
        let mut hash = Xxh3::new();
        self.files.values().for_each(|file| hash.update(&file.revision.to_le_bytes()));
        hash.digest()
    }
}

fn check_in_full(path: &str, file: &File, validators: &[Validator]) -> Result<(), String> {
    file.check_size(path)?;
    if is_image(path) {
        images::decode(path, file)?;
    }
    validators.iter().try_for_each(|check| check(path, &file.bytes))
}

fn is_image(path: &str) -> bool {
    matches!(files::extension(path).as_str(), "png" | "jpg" | "jpeg")
}

/// Whether nothing here is made from a file, and only its bytes are kept.
fn is_read_elsewhere(path: &str) -> bool {
    path != BINDINGS
        && matches!(
            files::extension(path).as_str(),
            "toml" | "wgsl" | "wav" | "ogg" | "mp3" | "flac" | "ron" | "csv" | "txt"
        )
}

fn is_world(path: &str) -> bool {
    files::extension(path) == "world"
}
