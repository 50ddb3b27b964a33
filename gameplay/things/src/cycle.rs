//! Timetables: something that is on and off in turn, and something that goes along a track.

use crate::properties::number;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_kit::Route;

/// Switches on and off in turn. It is always on unless both times are set.
#[derive(Serialize, Deserialize)]
pub struct Cycle {
    on_secs: f32,
    off_secs: f32,
    phase_secs: f32,
}

impl Cycle {
    pub fn new(object: &Object) -> Cycle {
        let [on_secs, off_secs, phase_secs] = ["on", "off", "phase"].map(|name| number(object, name, 0.0));
        Cycle { on_secs, off_secs, phase_secs }
    }

    /// The time until the cycle next switches on, or 0 while it is on.
    pub fn secs_until_on(&self, elapsed_secs: f32) -> f32 {
        if self.on_secs <= 0.0 || self.off_secs <= 0.0 {
            return 0.0;
        }
        let whole = self.on_secs + self.off_secs;
        let secs = (elapsed_secs + self.phase_secs).rem_euclid(whole);
        if secs < self.on_secs { 0.0 } else { whole - secs }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Track {
    pub route: Route,
    /// Whether it jumps back to the start on reaching the far end, and does not travel back.
    wraps: bool,
}

impl Track {
    pub fn new(object: &Object) -> Track {
        let route = Route {
            start: object.area.center(),
            travel: vec2(number(object, "dx", 0.0), number(object, "dy", 0.0)),
            speed: number(object, "speed", 60.0),
            wait_secs: number(object, "wait", 0.5).max(0.0),
            secs: 0.0,
        };
        let mut track = Track { route, wraps: object.properties.flag("wrap") == Some(true) };
        let round = track.one_way_secs() * if track.wraps { 1.0 } else { 2.0 };
        if round > 0.0 {
            track.route.secs = number(object, "phase", 0.0).rem_euclid(round);
        }
        track
    }

    /// The time for one wait and one trip from end to end.
    pub fn one_way_secs(&self) -> f32 {
        self.route.wait_secs + self.route.leg_secs()
    }

    /// Moves along the track. Returns whether it reached the far end, and whether it then jumped back.
    pub fn advance(&mut self, secs: f32) -> (bool, bool) {
        let arrived = self.route.advance(secs);
        if arrived && self.wraps {
            self.route.secs -= self.one_way_secs();
        }
        (arrived, arrived && self.wraps)
    }

    /// Draws the track as a rail.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (start, end) = (self.route.start, self.route.start + self.route.travel);
        if start != end {
            canvas.line(start, end, 4.0, rgb(0x14121f).faded(0.8));
            canvas.line(start, end, 2.0, rgb(0x3c3a58));
            [start, end].into_iter().for_each(|end| canvas.circle(end, 3.0, rgb(0x55547a)));
        }
    }
}
