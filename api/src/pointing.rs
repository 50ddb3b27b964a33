//! The touch screen, and the look of the mouse cursor.

use crate::boundary::Draw;
use crate::{Canvas, Frame, Vec2, View};

/// A finger on the screen. A tap shorter than a tick has `began` and `ended` at once.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finger {
    /// Tells this finger from the others, for as long as it is down.
    pub id: u32,
    /// The position, in whole pixels from the view's top left.
    pub at: Vec2,
    /// Whether the finger came down since the last tick.
    pub began: bool,
    /// Whether the finger was lifted since the last tick.
    pub ended: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// How the mouse cursor looks and behaves, for [`Canvas::cursor`]. The default is the system's own.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// canvas.cursor(MouseCursor { frame: canvas.image("crosshair.png"), confined: true, ..MouseCursor::default() });
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MouseCursor {
    /// A picture in place of the system's arrow. The frame's origin is the point that it points at.
    pub frame: Frame,
    /// Whether the cursor is invisible over the window.
    pub hidden: bool,
    /// Whether the cursor is kept inside the window while that has the focus.
    pub confined: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl View<'_> {
    /// The fingers on the screen, up to ten. The first one down also acts as the [pointer](Self::pointer).
    pub fn touches(&self) -> Vec<Finger> {
        self.host().touches()
    }
}

impl Canvas<'_> {
    /// Sets the mouse cursor for this frame. A frame that does not call this has the system's own.
    #[track_caller]
    pub fn cursor(&mut self, cursor: MouseCursor) {
        self.send(Draw::Cursor(cursor));
    }
}
