//! Getting from one place to another: starting, exits, coming back from harm, and the curtain that hides the cut.

use crate::room::{Arrival, Room};
use crate::tuning::{Tuning, WorldTuning};
use crate::{Effects, Event, Hero, Hotsplice, Progress};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Camera, GameTime, PausePolicy, Requests};

const FIRST_ROOM: &str = "gym";

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Request {
    Save,
    /// Goes back to the last save.
    Load,
    NewGame,
    Travel {
        room: String,
        entrance: String,
    },
    /// Back to the last safe ground, or with no health left to the last checkpoint.
    Recover,
}

impl hotsplice_kit::Request for Request {
    fn pause_policy(&self) -> PausePolicy {
        match self {
            Request::Save | Request::Load | Request::NewGame | Request::Travel { .. } => PausePolicy::RunsUnderMenu,
            Request::Recover => PausePolicy::WaitsForPlay,
        }
    }
}

/// What is kept when an edit of the code makes the room start again.
#[derive(Serialize, Deserialize)]
pub struct Restart {
    pub room: String,
    pub progress: Progress,
}

/// It reads the start values `room`, a map's file stem, and `at`, a point as `X,Y`.
pub fn begin(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
    let (progress, asked, at) = match cx.progress::<Restart>()? {
        Some(restart) => (restart.progress, Some(restart.room), None),
        None => (Progress::load(cx)?, cx.start_value("room"), cx.start_value("at")),
    };
    let (name, mut arrival) = resting_place(cx, &progress, asked);
    if let Some(at) = at {
        let point = at.split_once(',').and_then(|(x, y)| Some(vec2(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        arrival = Arrival::At(point.ok_or_else(|| Error::new(format!("the start value at={at} must be X,Y")))?);
    }
    let (room, feet) = Room::enter(cx, &name, &arrival, &progress, tuning)?;
    let mut game = Hotsplice {
        player: Hero::new(cx, feet, &tuning.player)?,
        effects: Effects::new(cx.seed()),
        time: GameTime::default(),
        camera: Camera::default(),
        requests: Requests::default(),
        curtain: Curtain::default(),
        progress,
        room,
    };
    game.arrive(cx, tuning, feet)?;
    Ok(game)
}

/// The last checkpoint, if it still exists and no other room is asked for.
fn resting_place(view: &View, progress: &Progress, asked: Option<String>) -> (String, Arrival) {
    match &progress.checkpoint {
        Some((room, object)) if asked.as_ref().is_none_or(|asked| asked == room) && Room::path(view, room).is_ok() => {
            (room.clone(), Arrival::Checkpoint(*object))
        }
        _ => (asked.unwrap_or_else(|| FIRST_ROOM.to_owned()), Arrival::Start),
    }
}

impl Hotsplice {
    pub(crate) fn grant(&mut self, cx: &mut Context, tuning: &Tuning, request: Request) -> Result {
        match request {
            Request::Save => return self.progress.save(cx),
            Request::Travel { room, entrance } => {
                return self.change_room(cx, tuning, &room, &Arrival::Entrance(entrance));
            }
            Request::Recover if self.player.health > 0 => {
                cx.play("sounds/respawn.wav");
                return self.arrive(cx, tuning, self.player.safe_ground);
            }
            Request::Recover => cx.play("sounds/respawn.wav"),
            Request::Load => self.progress = Progress::load(cx)?,
            Request::NewGame => self.progress = Progress::default(),
        }
        let here = self.progress.checkpoint.is_none().then(|| cx.start_value("room")).flatten();
        let (room, arrival) = resting_place(cx, &self.progress, here);
        self.player.health = tuning.player.health;
        self.change_room(cx, tuning, &room, &arrival)
    }

    fn change_room(&mut self, cx: &mut Context, tuning: &Tuning, name: &str, arrival: &Arrival) -> Result {
        self.room.leave(cx)?;
        let feet;
        (self.room, feet) = Room::enter(cx, name, arrival, &self.progress, tuning)?;
        self.arrive(cx, tuning, feet)
    }

    /// Nothing that was easing, shaking or flying comes along.
    fn arrive(&mut self, cx: &mut Context, tuning: &Tuning, feet: Vec2) -> Result {
        self.player.arrive(cx, &self.room, feet, &tuning.player)?;
        self.room.notice_arrival(self.player.mover.area());
        self.camera = Camera::snapped(self.player.mover.position, Self::VIEW, self.room.terrain.bounds, &tuning.camera);
        self.effects.clear();
        self.curtain.closing_for = None;
        Ok(())
    }
}

/// It closes, makes one request, and opens. While it closes it takes no other.
#[derive(Serialize, Deserialize, Default)]
pub struct Curtain {
    closing_for: Option<Request>,
    heading: f32,
    cover: f32,
    previous: f32,
}

impl Curtain {
    pub fn is_closing(&self) -> bool {
        self.closing_for.is_some()
    }

    pub fn hear(&mut self, event: &Event) {
        (self.closing_for, self.heading) = match event {
            _ if self.is_closing() => return,
            Event::ReachedExit { room, entrance, heading } => {
                (Some(Request::Travel { room: room.clone(), entrance: entrance.clone() }), *heading)
            }
            Event::Hurt { .. } => (Some(Request::Recover), 0.0),
            _ => return,
        };
    }

    /// Gives its request in the tick that it closes.
    pub fn advance(&mut self, tuning: &WorldTuning, secs: f32) -> Option<Request> {
        self.previous = self.cover;
        self.cover = hotsplice_kit::approach(self.cover, self.is_closing().into(), secs / tuning.curtain_secs);
        // It stays shut for a tick, so that no frame blends a half-open curtain over the new room.
        self.closing_for.clone().filter(|_| self.previous == 1.0 && secs > 0.0)
    }

    pub fn over(&self, look: Look, blend: f32) -> Look {
        let sweep = if self.is_closing() { -self.heading } else { self.heading };
        let cover = self.previous + (self.cover - self.previous) * blend;
        Look { cover, cover_color: rgb(0x07050f), cover_direction: vec2(sweep, 0.0), ..look }
    }
}
