//! Takes the font files among the assets, and the image of the host's own font.

use crate::images::ImageData;
use crate::{Assets, File, Image, files, other_format};
use hotsplice_api::ImageId;
use hotsplice_fonts::{Face, Fonts, built_in, is_font};
use image::{Rgba, RgbaImage};
use std::sync::{Arc, LazyLock};

static BUILT_IN: LazyLock<Arc<Image>> = LazyLock::new(|| {
    let size = built_in::image_size();
    let pixels = RgbaImage::from_fn(size[0], size[1], |x, y| Rgba([if built_in::is_set(x, y) { 255 } else { 0 }; 4]));
    Arc::new(Image { path: built_in::PATH.to_owned(), size, revision: 1, source: ImageData::Pixels(pixels, None) })
});

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Assets {
    /// A font that does not parse keeps its last good version.
    pub(crate) fn take_fonts(&mut self) {
        self.images.insert(built_in::image_id(), BUILT_IN.clone());
        let mut faces = Vec::new();
        for (path, file) in self.files.iter().filter(|(path, _)| is_font(&files::extension(path))) {
            let mut face = self.fonts.face(ImageId::of(path)).cloned();
            if face.as_ref().is_none_or(|face| face.revision != file.revision) {
                match Face::parse(path, file.clone(), file.revision) {
                    Ok(parsed) => face = Some(Arc::new(parsed)),
                    Err(cause) => {
                        let other =
                            other_format(&file.bytes, &["ttf", "otf"]).map(|it| format!("{it}; use TTF or OTF"));
                        self.problems.entry(path.clone()).or_insert(format!("{path}: {}", other.unwrap_or(cause)));
                    }
                }
            }
            faces.extend(face);
        }
        // The fonts remember the words that they have shaped, so they are replaced only when they differ.
        if !faces.iter().map(Arc::as_ptr).eq(self.fonts.faces().iter().map(Arc::as_ptr)) {
            self.fonts = Arc::new(Fonts::new(faces));
        }
    }
}
