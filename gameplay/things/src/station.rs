//! A transit station. Once touched, it can be travelled to from any other.

use crate::Show;
use crate::thing::Spot;
use hotsplice_api::prelude::*;
use hotsplice_common::world::STATION;
use hotsplice_common::{Event, Scene};

pub const SIZE: Vec2 = vec2(40.0, 56.0);

#[derive(Serialize, Deserialize)]
pub struct Station {
    flag: String,
}

impl Station {
    pub fn new(room: &str) -> Station {
        Station { flag: format!("{STATION}{room}") }
    }

    pub fn meet(&self, spot: &Spot, scene: &mut Scene) {
        if !scene.flags.has(&self.flag) {
            scene.events.emit(Event::SetFlag { flag: self.flag.clone(), on: true });
            scene.cue("station", spot.area.center(), 1.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot, show: &Show) {
        let is_on = show.flags.has(&self.flag);
        let clip = if is_on { "station_on" } else { "station_off" };
        canvas.sprite(canvas.frame("sprites/fixtures.json", clip, ClipAt::Secs(show.secs)), spot.area.feet());
        let intensity = if is_on { 0.55 } else { 0.25 };
        canvas.light(Light { intensity, ..Light::point(spot.area.center(), 80.0, rgb(0xb0ffd8)) });
    }
}
