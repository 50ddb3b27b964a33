//! A [`Rig`] with the real renderer, for tests that look at pixels.

use crate::Rig;
use hotsplice_api::Canvas;
use hotsplice_render::Renderer;
use image::RgbaImage;

pub struct Studio {
    pub rig: Rig,
    pub renderer: Renderer,
}

impl Studio {
    pub fn new(assets: &[(&str, &[u8])]) -> Studio {
        Studio { rig: Rig::with_assets(assets), renderer: Renderer::headless().expect("there is an adapter") }
    }

    #[track_caller]
    pub fn shoot(&mut self, draw: impl FnOnce(&mut Canvas) + 'static) -> RgbaImage {
        self.renderer.capture(&self.rig.draw(draw)).expect("the view can be captured")
    }

    /// What the renderer and the simulation have reported.
    pub fn problems(&mut self) -> Vec<String> {
        self.renderer.take_problems().into_iter().chain(self.rig.sim.warnings().clone()).collect()
    }
}

/// How many pixels have exactly this colour.
pub fn count(picture: &RgbaImage, color: [u8; 4]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

#[track_caller]
pub fn assert_color(found: image::Rgba<u8>, expected: [u8; 3]) {
    assert!(found.0.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 3), "expected {expected:?}, found {found:?}");
}
