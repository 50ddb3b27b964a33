//! What can happen in a tick. Whoever causes it only says so; progress, sound and effects follow from here.

use hotsplice_api::Vec2;

#[derive(Debug)]
pub enum Event {
    Jumped {
        at: Vec2,
    },
    WallJumped {
        at: Vec2,
        away: f32,
    },
    Landed {
        at: Vec2,
        speed: f32,
    },
    Stepped,
    Climbed,
    Stroked,
    Slid {
        at: Vec2,
        facing: f32,
    },
    Scraped {
        at: Vec2,
        facing: f32,
    },
    Splashed {
        at: Vec2,
    },
    /// The hero was pressed flat, or fell out of the room.
    Crushed {
        at: Vec2,
    },
    Hurt {
        at: Vec2,
        fatal: bool,
    },
    TookScrap {
        at: Vec2,
        object: u32,
    },
    Rested {
        at: Vec2,
        object: u32,
    },
    PistonStruck {
        at: Vec2,
    },
    ReachedExit {
        room: String,
        entrance: String,
        heading: f32,
    },
}
