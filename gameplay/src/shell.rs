//! How the screens meet the game.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_common::Progress;

const SLOT: &str = "auto";

pub fn load(cx: &Context) -> Result<Progress> {
    Ok(cx.load(SLOT)?.unwrap_or_default())
}

impl Hotsplice {
    /// Says whether the player has control of the hero.
    pub(crate) fn run_screens(&mut self, cx: &mut Context, _: &Tuning) -> Result<bool> {
        self.time.paused ^= cx.input().pressed("pause");
        Ok(!self.time.paused)
    }

    pub(crate) fn save(&self, cx: &mut Context) -> Result {
        cx.save(SLOT, &self.progress)
    }

    pub(crate) fn draw_screens(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.layer(Layer::screen());
        for pip in 0..self.player.health.min(40) {
            canvas.sprite(
                canvas.frame("sprites/hud.json", "health_full", ClipAt::Frame(0)),
                vec2(12.0 + 12.0 * pip as f32, 12.0),
            );
        }
        Ok(())
    }

    pub(crate) fn watch_screens(&self, out: &mut Readouts) {
        out.text("screen", if self.time.paused { "pause" } else { "play" });
    }
}
