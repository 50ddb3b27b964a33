//! Says why an asset that was asked for cannot be used. A file that may well be on the disk is never called missing.

use crate::{Assets, files};
use std::path::Path;

/// The kind that [`Assets::absence`] is given for a file that a map refers to.
pub(crate) const PART_OF_A_MAP: &str = "a part of a map";

impl Assets {
    /// Why there is no usable asset at `path`. `kind` is what it was wanted as, such as "a sound".
    pub fn absence(&self, path: &str, kind: &str) -> String {
        // The problem may be that of a folder that could not be read.
        let mut places = [path].into_iter().chain(path.rmatch_indices('/').map(|(slash, _)| &path[..slash]));
        if let Some(problem) = places.find_map(|place| self.problems.get(place)) {
            return problem.clone();
        }
        if self.files.contains_key(path) {
            return format!("{path}: it is not {kind}{}", formats_of(kind));
        }
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
        let cause = if path.starts_with("../") || Path::new(path).has_root() || path.get(1..3) == Some(":/") {
            "only files inside the assets folder are read".to_owned()
        } else if path.split('/').any(is_hidden) || name.starts_with('#') {
            "files and folders that begin with `.` are not read, nor are files that begin with `#`".to_owned()
        } else if !files::is_asset(name) {
            format!("backups and other programs' working files are not read{}", formats_of(kind))
        } else if path.contains('\\') || path.split('/').any(|part| matches!(part, "" | "." | "..")) {
            "write the path from the assets folder, with one `/` between names and no `.` or `..`".to_owned()
        } else {
            "there is no such asset".to_owned()
        };
        let other_case = self.files.keys().find(|known| known.eq_ignore_ascii_case(path));
        match other_case {
            Some(known) => format!("{path}: upper and lower case must match on every system (did you mean `{known}`?)"),
            None => {
                format!("{path}: {cause}{}", hotsplice_report::suggestion(path, self.files.keys().map(String::as_str)))
            }
        }
    }
}

fn formats_of(kind: &str) -> &'static str {
    match kind {
        "a sound" => "; use WAV, Ogg Vorbis, MP3 or FLAC",
        "an image" => "; use PNG, JPEG or an Aseprite file",
        "a sheet" => "; use an Aseprite file, or its JSON export with its image",
        "a font" => "; use a TTF or OTF file",
        "a map" => "; use a map that Tiled has saved as TMX or JSON",
        PART_OF_A_MAP => "; use PNG or JPEG for an image, TSX or TSJ for a tileset, and TX or TJ for a template",
        _ => "",
    }
}

/// What a file really holds, for the message that refuses it, such as "it is in the format MP3". `None` if its format
/// is unknown, or if it is among the extensions that were `expected`.
pub fn other_format(bytes: &[u8], expected: &[&str]) -> Option<String> {
    if bytes.is_empty() {
        return Some("it is empty".to_owned());
    }
    if bytes.starts_with(b"version https://git-lfs") {
        return Some("it is a Git LFS pointer, which `git lfs pull` replaces with the real file".to_owned());
    }
    let extension = infer::get(bytes)?.extension();
    (!expected.contains(&extension)).then(|| format!("it is in the format {}", extension.to_uppercase()))
}
