//! The looping sounds: music, ambience and hums. Each has to be requested again in every tick.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_common::Options;
use hotsplice_common::world::{ENDING, PEACE};
use hotsplice_kit::Listener;

impl Hotsplice {
    /// Sets the volumes from one machine's options.
    pub(crate) fn mix_buses(&self, cx: &mut Context, tuning: &Tuning, options: &Options, is_paused: bool) -> Result {
        let room = &self.room;
        let is_sunk = room.water.depth(self.leader().mover.area().min, room.elapsed_secs) > 0.0;
        let is_muffled = self.screens.soundtrack().is_none() && (is_paused || is_sunk);
        let muffle = if is_muffled { tuning.world.muffle } else { 0.0 };
        for (bus, volume) in
            [(Bus::Music, options.music), (Bus::Ambience, options.ambience), (Bus::Effects, options.effects)]
        {
            cx.mix(bus, Mix { volume, muffle, ..Mix::default() })?;
        }
        cx.mix(Bus::Menus, Mix { volume: options.menus, muffle: 0.0, ..Mix::default() })
    }

    pub(crate) fn play_loops(&self, cx: &mut Context, tuning: &Tuning) -> Result {
        let (room, world) = (&self.room, &tuning.world);
        let local = room.scenery.properties().text("music").unwrap_or(room.area());
        let music = room.boss_slot.active_boss().map_or(local, |boss| boss.music(tuning.boss()));
        // Cutting the splice leaves silence, until the last scene has shown the city.
        let is_last_scene = self.progress.has(PEACE) && !self.progress.has(ENDING);
        let music = match (is_last_scene, &self.visit) {
            (true, Some(_)) => "ending",
            (true, None) => "",
            (false, _) => music,
        };
        let (music, ambience) = self.screens.soundtrack().unwrap_or((music, room.area()));
        for (folder, name, bus, volume) in
            [("music", music, Bus::Music, world.music_volume), ("ambience", ambience, Bus::Ambience, 1.0)]
        {
            let path = format!("sounds/{folder}/{name}.ogg");
            if cx.revision(&path) != 0 {
                cx.keep_playing(&path, 0, Sound { bus, volume, fade_secs: world.crossfade_secs, ..Sound::default() })?;
            }
        }
        if !self.time.paused {
            let listener = Listener { at: self.camera.center(), earshot_px: world.earshot_px };
            room.things.play_loops(cx, listener)?;
            room.enemies.play_loops(cx, listener)?;
            room.boss_slot.active_boss().map_or(Ok(()), |boss| boss.play_loops(cx))?;
            self.heroes().try_for_each(|hero| hero.play_loops(cx))?;
        }
        Ok(())
    }
}
