//! The window's icon.

use hotsplice_assets::Assets;
use winit::window::Icon;

/// The icon's path among a game's assets.
pub const PATH: &str = "icon.png";
/// X11 takes an icon in one request, whose length is bounded.
const MAX_SIDE_PX: u32 = 256;

/// For X11 and Windows. A picture that is broken is reported with the other assets.
pub fn read(assets: &Assets) -> Option<Icon> {
    assets.image(hotsplice_api::ImageId::of(PATH))?;
    let mut picture = image::load_from_memory(&assets.file(PATH)?.bytes).ok()?.into_rgba8();
    if picture.width().max(picture.height()) > MAX_SIDE_PX {
        picture = image::imageops::thumbnail(&picture, MAX_SIDE_PX, MAX_SIDE_PX);
    }
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

/// Wayland takes the icon from the desktop entry of the name that a window gives, and `dist` names that after the
/// executable.
#[cfg(not(target_family = "wasm"))]
pub fn with_desktop_entry(attributes: winit::window::WindowAttributes) -> winit::window::WindowAttributes {
    #[cfg(target_os = "linux")]
    if let Some(name) = std::env::current_exe().ok().as_deref().and_then(std::path::Path::file_name) {
        let name = name.to_string_lossy();
        return winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, &*name, &*name);
    }
    attributes
}
