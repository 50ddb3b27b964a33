//! Gives the window the mouse cursor that a frame asks for.

use hotsplice_api::{Frame, ImageId, MouseCursor, vec2};
use hotsplice_frame::DrawList;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Window};

/// A larger picture is scaled down, because not every system shows one.
const MAX_SIDE_PX: f32 = 256.0;

/// What the window was last told.
#[derive(Default)]
pub struct Cursor {
    hidden: bool,
    confined: bool,
    /// The frame, its image's revision, and the window's scale.
    picture: Option<(Frame, u64, f32)>,
    /// The image that the frame is from, by its id and revision, so that an animated cursor decodes it once.
    decoded: Option<((ImageId, u64), RgbaImage)>,
}

impl Cursor {
    /// `scale` is the window's pixels to one of the view's. What the system refuses is told once for each change.
    pub fn set(
        &mut self,
        wanted: MouseCursor,
        list: &DrawList,
        scale: f32,
        window: &Window,
        events: &ActiveEventLoop,
    ) -> Result<(), String> {
        if std::mem::replace(&mut self.hidden, wanted.hidden) != wanted.hidden {
            window.set_cursor_visible(!wanted.hidden);
        }
        let picture = list.assets.image(wanted.frame.image).map(|image| (wanted.frame, image.revision, scale));
        if std::mem::replace(&mut self.picture, picture) != picture {
            match self.cut_out(list)? {
                Some(source) => window.set_cursor(events.create_custom_cursor(source)),
                None => window.set_cursor(CursorIcon::Default),
            }
        }
        if std::mem::replace(&mut self.confined, wanted.confined) != wanted.confined {
            let mode = if wanted.confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
            window.set_cursor_grab(mode).map_err(|error| format!("cursor: it cannot be confined: {error}"))?;
        }
        Ok(())
    }

    fn cut_out(&mut self, list: &DrawList) -> Result<Option<winit::window::CustomCursorSource>, String> {
        let Some((frame, revision, scale)) = self.picture else { return Ok(None) };
        let (Some(image), key) = (list.assets.image(frame.image), (frame.image, revision)) else { return Ok(None) };
        let known = self.decoded.take().filter(|(decoded, _)| *decoded == key);
        let (_, pixels) = self.decoded.insert(known.map_or_else(|| image.pixels().map(|(color, _)| (key, color)), Ok)?);
        let [x, y, width, height] = frame.source.map(u32::from);
        let part = imageops::crop_imm(pixels, x, y, width, height).to_image();
        if part.is_empty() {
            return Ok(None);
        }
        let size = vec2(part.width() as f32, part.height() as f32);
        let scale = scale.min(MAX_SIDE_PX / size.x.max(size.y));
        let [width, height] = [size.x, size.y].map(|side| (side * scale).round().max(1.0));
        let filter = if list.smooth { FilterType::Triangle } else { FilterType::Nearest };
        let scaled = imageops::resize(&part, width as u32, height as u32, filter).into_raw();
        let hotspot = (-frame.area.min * scale).min(vec2(width - 1.0, height - 1.0));
        let source = CustomCursor::from_rgba(scaled, width as u16, height as u16, hotspot.x as u16, hotspot.y as u16);
        source.map(Some).map_err(|error| format!("cursor: {}: {error}", image.path))
    }
}
