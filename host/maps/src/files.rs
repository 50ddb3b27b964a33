//! Finds and opens the files that a map refers to.

use crate::element::Element;
use crate::error::{MapError, Result, quoted};
use crate::limits::{self, Budget};
use crate::{MapImage, json_schema, xml};
use hotsplice_text::TextFile;
use image::{ImageFormat, ImageReader};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

/// The tilesets, templates and image sizes that maps have in common, so that each is parsed once. It holds only for as
/// long as no file changes.
#[derive(Default)]
pub struct Shared {
    documents: Mutex<BTreeMap<(PathBuf, &'static str), Arc<Element>>>,
    image_sizes: Mutex<BTreeMap<OsString, [u32; 2]>>,
}

/// What is known under `key`, or else what `make` gives. A fault is not kept.
fn remembered<K: Ord, T: Clone>(known: &Mutex<BTreeMap<K, T>>, key: K, make: impl FnOnce() -> Result<T>) -> Result<T> {
    let found = known.lock().ok().and_then(|known| known.get(&key).cloned());
    found.map_or_else(|| make().inspect(|made| _ = known.lock().map(|mut known| known.insert(key, made.clone()))), Ok)
}

pub struct Files<'a> {
    read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    shared: &'a Shared,
    /// By normalised path, as text: comparing paths part by part is slow.
    image_sizes: BTreeMap<OsString, [u32; 2]>,
    opened: Budget,
}

impl<'a> Files<'a> {
    pub fn new(read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>, shared: &'a Shared) -> Files<'a> {
        Files { read, shared, image_sizes: BTreeMap::new(), opened: limits::FILES }
    }

    pub fn map(&mut self, path: &Path) -> Result<Element> {
        let bytes = (self.read)(path).map_err(|cause| whole_file(path, format!("cannot read the map: {cause}")))?;
        parse(&bytes, path, "map")
    }

    /// The tileset, template or project at `path`, which `referrer` asks for.
    pub fn document(&mut self, path: &Path, tag: &'static str, referrer: &Element) -> Result<Arc<Element>> {
        let bytes = self.bytes(path, tag, referrer)?;
        remembered(&self.shared.documents, (path.to_owned(), tag), || parse(&bytes, path, tag).map(Arc::new))
    }

    /// What an `<image>` refers to. Its size is the file's own, as in Tiled, whatever size the element states.
    pub fn image(&mut self, element: &Element) -> Result<MapImage> {
        if element.child("data").is_some() || element.get("source").is_some_and(|text| text.starts_with("data:")) {
            return Err(element.error("embedded images are not supported; use a PNG file"));
        }
        let path = beside(element, element.required("source", element.get("source"))?);
        let transparent = element.color("trans")?.map(|color| [color.r, color.g, color.b]);
        if let Some(&size) = self.image_sizes.get(path.as_os_str()) {
            return Ok(MapImage { path, transparent, size });
        }
        let bytes = self.bytes(&path, "image", element)?;
        let size = remembered(&self.shared.image_sizes, path.clone().into(), || {
            image_size(&bytes).map_err(|cause| element.error(format!("the image {} {cause}", path.display())))
        })?;
        self.image_sizes.insert(path.clone().into(), size);
        Ok(MapImage { path, transparent, size })
    }

    fn bytes(&mut self, path: &Path, what: &str, referrer: &Element) -> Result<Vec<u8>> {
        self.opened.spend(1, referrer)?;
        (self.read)(path).map_err(|cause| referrer.error(format!("cannot read the {what} {}: {cause}", path.display())))
    }
}

/// The path that `source` means in the file of `referrer`.
pub fn beside(referrer: &Element, source: &str) -> PathBuf {
    normalised(&referrer.file.parent().unwrap_or(Path::new("")).join(source.replace('\\', "/")))
}

/// Without `.`, inner `..` or backslashes, so that one file has one name.
pub fn normalised(path: &Path) -> PathBuf {
    // On Windows `components` splits at backslashes already, and a verbatim prefix needs them.
    let slashed = path.to_str().filter(|_| !cfg!(windows)).map(|text| PathBuf::from(text.replace('\\', "/")));
    let mut parts = Vec::new();
    for part in slashed.as_deref().unwrap_or(path).components() {
        match (part, parts.last()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.iter().collect()
}

fn parse(bytes: &[u8], path: &Path, tag: &str) -> Result<Element> {
    if bytes.len() > limits::FILE_BYTES {
        let limit_mib = limits::FILE_BYTES >> 20;
        return Err(whole_file(path, format!("the file passes the limit of {limit_mib} MiB; compress its layers")));
    }
    let decoded = TextFile::new(bytes);
    let checked = decoded.check(xml_comments(&decoded.text));
    checked.map_err(|cause| MapError { line: Some(cause.line as u32), ..whole_file(path, cause.to_string()) })?;
    let (text, file) = (decoded.text, Arc::from(path));
    let root = match text.trim_start().chars().next() {
        Some('<') => xml::parse(&text, &file)?,
        Some('{') if tag == "project" => json_schema::parse_project(&text, &file)?,
        Some('{') => json_schema::parse(&text, &file)?,
        Some(_) => {
            let message = format!("the file is neither XML nor JSON; use a {tag} saved by Tiled");
            return Err(MapError { line: Some(1), ..whole_file(path, message) });
        }
        None => return Err(MapError { line: Some(1), ..whole_file(path, "the file is empty".into()) }),
    };
    match root.tag.as_str() {
        found if found == tag => Ok(root),
        "world" => Err(root.error("world files are not supported; use one of its maps")),
        found => Err(root.error(format!("the file holds a {}; use a {tag} saved by Tiled", quoted(found)))),
    }
}

/// Where the comments are, if the text is XML.
fn xml_comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = if text.trim_start().starts_with('<') { 0 } else { text.len() };
    std::iter::from_fn(move || {
        let start = end + text[end..].find("<!--")?;
        end = start + text[start..].find("-->")?;
        Some(start..end)
    })
}

/// The error finishes a sentence that begins with the image's name.
fn image_size(bytes: &[u8]) -> std::result::Result<[u32; 2], String> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        Ok(other) => {
            return Err(format!("is {}, which is not supported; use PNG", format!("{other:?}").to_uppercase()));
        }
        Err(_) => return Err("is neither PNG nor JPEG; use PNG".into()),
    };
    let header = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions();
    let (width, height) = header.map_err(|cause| format!("is broken: {cause}"))?;
    if width.min(height) == 0 || width.max(height) > limits::IMAGE_SIDE_PX {
        return Err(format!("is {width}x{height}; use sides from 1 to the limit of {}", limits::IMAGE_SIDE_PX));
    }
    Ok([width, height])
}

fn whole_file(path: &Path, message: String) -> MapError {
    MapError { file: path.to_owned(), line: None, message }
}
