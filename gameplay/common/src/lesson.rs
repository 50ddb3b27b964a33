//! The moves that a sign can teach. Such a sign shows until the hero has made its move.

use crate::{DamageKind, Event, HitOutcome};

/// The values of a sign's property `until`.
pub const LESSONS: [&str; 18] = [
    "jump",
    "slide",
    "wall_jump",
    "dash",
    "strike",
    "bounce",
    "parry",
    "latch",
    "pull",
    "kick",
    "swing",
    "sling",
    "throw",
    "tear",
    "tow",
    "pulse",
    "discharge",
    "cable_cut",
];

/// The move that an event shows the hero to have made.
pub fn lesson_in(event: &Event) -> Option<&'static str> {
    match *event {
        Event::Jumped { .. } => Some("jump"),
        Event::WallJumped { .. } => Some("wall_jump"),
        Event::CableAttached { .. } => Some("latch"),
        Event::EnemyThrown { .. } => Some("throw"),
        Event::CableCut { .. } => Some("cable_cut"),
        Event::Hit(hit) if hit.to.hero().is_some() => (hit.outcome == HitOutcome::Parried).then_some("parry"),
        Event::Hit(hit) if hit.from.hero().is_some() => match hit.kind {
            DamageKind::Blade => Some("strike"),
            DamageKind::DownStrike => Some("bounce"),
            DamageKind::Kick => Some("kick"),
            _ => None,
        },
        // The other moves play a cue of their own name.
        Event::Cue { name, .. } => LESSONS.contains(&name).then_some(name),
        _ => None,
    }
}
