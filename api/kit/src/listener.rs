//! Gives a sound its place in the world.

use hotsplice_api::{Sound, Vec2};

/// Nothing within this fraction of earshot is any quieter.
const NEAR: f32 = 0.25;
/// A sound in one ear only is tiring on headphones.
const WIDEST_PAN: f32 = 0.8;

/// Where the world is heard from, which is usually the camera.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// # fn example(cx: &mut Context, camera: &Camera, anvil: Vec2) -> Result {
/// let listener = Listener { at: camera.center(), earshot_px: 400.0 };
/// cx.play_with("sounds/clang.wav", listener.hear(anvil, Sound::default()))?;
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// The listener's position in the world.
    pub at: Vec2,
    /// Anything this far away is silent.
    pub earshot_px: f32,
}

impl Listener {
    /// `sound`, with the volume and pan that it has at `source`. To attach a loop to something that moves, pass this
    /// to `keep_playing` in each tick.
    pub fn hear(&self, source: Vec2, sound: Sound) -> Sound {
        let offset = (source - self.at) / self.earshot_px.max(1.0);
        let nearness = ((1.0 - offset.length()) / (1.0 - NEAR)).clamp(0.0, 1.0);
        let pan = (1.5 * offset.x).clamp(-WIDEST_PAN, WIDEST_PAN);
        Sound { volume: sound.volume * nearness * nearness, pan, ..sound }
    }
}
