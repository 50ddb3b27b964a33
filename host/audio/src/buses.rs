//! The mixer's tracks: one for each of the four buses, and within those one for each bus that a game names.

use crate::MAX_VOICES;
use crate::strip::{Knobs, Strip};
use hotsplice_api::{Bus, Mix, SubBus};
use hotsplice_frame::MAX_SUB_BUSES;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, backend::Backend};
use std::collections::BTreeMap;

const MAIN: [Bus; 4] = [Bus::Effects, Bus::Music, Bus::Ambience, Bus::Menus];

pub struct Buses(BTreeMap<SubBus, (TrackHandle, Knobs)>);

fn new_track(knobs: &Knobs) -> TrackBuilder {
    // A track that has been dropped keeps its place until the device next pulls.
    let track = TrackBuilder::new().sound_capacity(4 * MAX_VOICES).sub_track_capacity(4 * MAX_SUB_BUSES);
    track.with_built_effect(Box::new(Strip::new(knobs.clone())))
}

impl Buses {
    pub fn new(manager: &mut AudioManager<impl Backend>) -> Buses {
        let add = |bus: Bus| {
            let knobs = Knobs::default();
            (
                bus.into(),
                (manager.add_sub_track(new_track(&knobs)).expect("a new manager has room for four tracks"), knobs),
            )
        };
        Buses(MAIN.map(add).into())
    }

    /// A bus's track. A game's own bus gets one when a sound first plays on it, already at this tick's mix.
    pub fn track(&mut self, bus: SubBus, mixes: &BTreeMap<SubBus, Mix>) -> Option<&mut TrackHandle> {
        if !self.0.contains_key(&bus) {
            let (knobs, mix) = (Knobs::default(), mixes.get(&bus).copied().unwrap_or_default());
            knobs.set([mix.volume, 0.0, mix.muffle]);
            let track = self.0.get_mut(&bus.parent.into())?.0.add_sub_track(new_track(&knobs)).ok()?;
            self.0.insert(bus, (track, knobs));
        }
        self.0.get_mut(&bus).map(|(track, _)| track)
    }

    /// Drops the tracks of a game's own buses on which nothing plays, once there are many.
    pub fn drop_idle(&mut self, is_playing: impl Fn(SubBus) -> bool) {
        if self.0.len() > MAIN.len() + MAX_SUB_BUSES {
            self.0.retain(|bus, _| bus.name().is_empty() || is_playing(*bus));
        }
    }

    /// `duck` is how far the music is turned down.
    pub fn turn_knobs(&self, mixes: &BTreeMap<SubBus, Mix>, duck: f32) {
        for (bus, (_, knobs)) in &self.0 {
            let mix = mixes.get(bus).copied().unwrap_or_default();
            knobs.set([mix.volume, if *bus == Bus::Music.into() { duck } else { 0.0 }, mix.muffle]);
        }
    }
}
