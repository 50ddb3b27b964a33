//! The wipe that hides a change of room, a death or a fall.

use crate::Request;
use crate::tuning::WorldTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::Event;

/// The screen wipe. It closes, issues one request, and opens. While it is closing it ignores other requests.
#[derive(Serialize, Deserialize, Default)]
pub struct Transition {
    closing_for: Option<Request>,
    /// The time left before the wipe begins to close.
    delay_secs: f32,
    pub heading: Vec2,
    cover: f32,
    previous: f32,
}

impl Transition {
    /// A wipe that covers the screen and is about to open.
    pub fn closed() -> Transition {
        Transition { cover: 1.0, previous: 1.0, ..Transition::default() }
    }

    pub fn close_for(&mut self, request: Request) {
        if !self.is_closing() {
            (self.closing_for, self.heading, self.delay_secs) = (Some(request), vec2(1.0, 0.0), 0.0);
        }
    }

    /// Drops the request, so that the wipe opens.
    pub fn open(&mut self) {
        self.closing_for = None;
    }

    pub fn is_closing(&self) -> bool {
        self.closing_for.is_some()
    }

    pub fn on_event(&mut self, event: &Event, tuning: &WorldTuning) {
        (self.closing_for, self.heading) = match event {
            // A death outranks an exit that was reached in the same tick.
            _ if self.is_closing() && !matches!(event, Event::HeroHurt { fatal: true, .. }) => return,
            Event::ReachedExit { room, entrance, heading } => {
                (Some(Request::Travel { room: room.clone(), entrance: entrance.clone() }), *heading)
            }
            Event::HeroHurt { fatal: true, .. } | Event::HeroHurt { lost_footing: true, .. } => {
                (Some(Request::Recover), Vec2::ZERO)
            }
            _ => return,
        };
        self.delay_secs = if matches!(event, Event::HeroHurt { fatal: true, .. }) { tuning.death_secs } else { 0.0 };
    }

    /// Moves the wipe. Returns its request once it has fully closed.
    pub fn advance(&mut self, tuning: &WorldTuning, secs: f32) -> Option<Request> {
        self.previous = self.cover;
        self.delay_secs = (self.delay_secs - secs).max(0.0);
        let closes = self.is_closing() && self.delay_secs == 0.0;
        self.cover = hotsplice_kit::approach(self.cover, closes.into(), secs / tuning.curtain_secs);
        // It stays closed for a tick, so that no frame blends a half-open wipe over the new room.
        self.closing_for.clone().filter(|_| self.previous == 1.0 && secs > 0.0)
    }

    pub fn apply_to(&self, look: Look, blend: f32) -> Look {
        let sweep = if self.is_closing() { -self.heading } else { self.heading };
        let cover = self.previous + (self.cover - self.previous) * blend;
        Look { cover, cover_color: rgb(0x07050f), cover_direction: sweep, ..look }
    }
}
