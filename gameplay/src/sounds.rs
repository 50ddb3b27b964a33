//! The sounds that go on: music, ambience and hums. Each is declared afresh in every tick.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_kit::Listener;

impl Hotsplice {
    pub(crate) fn keep_sounds_going(&self, cx: &mut Context, tuning: &Tuning) -> Result {
        let (room, world) = (&self.room, &tuning.world);
        let music = room.scenery.properties().text("music").unwrap_or(room.area());
        for (folder, name, bus, volume) in
            [("music", music, Bus::Music, world.music_volume), ("ambience", room.area(), Bus::Ambience, 1.0)]
        {
            let path = format!("sounds/{folder}/{name}.ogg");
            if cx.revision(&path) != 0 {
                cx.keep_playing(&path, 0, Sound { bus, volume, fade_secs: world.crossfade_secs, ..Sound::default() })?;
            }
        }
        let is_sunk = room.water.depth(self.player.mover.area().min, room.secs) > 0.0;
        for bus in [Bus::Music, Bus::Ambience, Bus::Effects] {
            let muffle = if self.time.paused || is_sunk { world.muffle } else { 0.0 };
            cx.mix(bus, Mix { volume: 1.0, muffle })?;
        }
        if !self.time.paused {
            let listener = Listener { at: self.camera.center(), earshot_px: world.earshot_px };
            room.things.play_loops(cx, listener)?;
            room.pack.play_loops(cx, listener)?;
            self.player.play_loops(cx)?;
        }
        Ok(())
    }
}
