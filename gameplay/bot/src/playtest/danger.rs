//! What the player expects to hurt, where and when, and the best way to move among it.

use super::motion::{BEAT_SECS, Body, Ground, Plan};
use super::scene::{Item, Kind, Scene};
use hotsplice_api::{Vec2, vec2};

/// Hatching that is wider than this is the path of something that has yet to start, or a floor that will be live.
pub const WIDE_PX: f32 = 260.0;
const BEAM_HALF_WIDTH_PX: f32 = 7.0;
/// How long the player takes a beam, a blast or a swing to last.
const HURT_SECS: f32 = 0.35;
/// The room that the player likes to leave, in space and in time.
const MARGIN_PX: f32 = 9.0;
const MARGIN_SECS: f32 = 0.06;
/// The cost of a hit, against one for each pixel that a plan ends from its goal.
const HIT_COST: f32 = 400.0;

/// Whether an item would hurt a body `secs` from now. `caution` is 0, or 1 with the margins.
fn hits(item: &Item, body: &Body, secs: f32, caution: f32) -> bool {
    let (area, margin_secs) = (body.area().grown(MARGIN_PX * caution - 1.5), MARGIN_SECS * caution);
    let is_due = item.secs.is_none_or(|due| (due - 2.0 * margin_secs - BEAT_SECS..due + HURT_SECS).contains(&secs));
    match item.kind {
        Kind::Warning if item.area.size().x > WIDE_PX && item.area.size().y < 60.0 => false,
        // Without its cue a swing is at least that far off.
        Kind::Swing if item.secs.is_none() => secs > 0.05 && item.area.overlaps(area),
        Kind::Swing | Kind::Warning => is_due && item.area.overlaps(area),
        Kind::Beam => {
            let (along, center) = (item.area.max - item.area.min, area.center());
            let share = ((center - item.area.min).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0);
            is_due && area.grown(BEAM_HALF_WIDTH_PX).contains(item.area.min + along * share)
        }
        Kind::Wall if body.dash_beats > 0 => false,
        Kind::Blow | Kind::Shot | Kind::Wall => {
            let spread_secs = BEAT_SECS / 2.0 + margin_secs;
            item.area_after(secs - spread_secs).union(item.area_after(secs + spread_secs)).overlaps(area)
        }
        _ => false,
    }
}

/// The first thing that would hit a hero who stays as she is, and how soon.
pub fn first_hit<'a>(scene: &'a Scene, body: &Body, ground: &Ground) -> Option<(&'a Item, f32)> {
    let mut body = *body;
    (0..Plan::BEATS).find_map(|beat| {
        let secs = beat as f32 * BEAT_SECS;
        let item = scene.items.iter().find(|item| hits(item, &body, secs, 0.3));
        body.step(Plan::default().keys(beat, &body), ground);
        item.map(|item| (item, secs))
    })
}

/// The plan that gets nearest to `goal` soonest, without touching any of `threats`.
pub fn best_plan(threats: &[Item], start: &Body, goal: Vec2, ground: &Ground) -> Plan {
    let cost = |plan: &Plan| {
        let (mut body, mut cost) = (*start, plan.effort());
        for beat in 0..Plan::BEATS {
            body.step(plan.keys(beat, &body), ground);
            let secs = (beat + 1) as f32 * BEAT_SECS;
            // What is far ahead is less sure, and there is still time to think again.
            let certainty = 1.0 - 0.7 * beat as f32 / Plan::BEATS as f32;
            for item in threats.iter().filter(|item| hits(item, &body, secs, 1.0)) {
                cost += certainty * HIT_COST * if hits(item, &body, secs, 0.0) { 1.0 } else { 0.15 };
            }
            cost += HIT_COST * (f32::from(ground.hurts(body.feet)) + 0.05 * f32::from(ground.gives_way(body.feet)));
            cost += ((goal - body.feet) * vec2(1.0, 0.0)).length() / Plan::BEATS as f32;
        }
        // Height counts only where it ends, so that a goal overhead is no reason to keep hopping.
        cost + (goal.y - body.feet.y).abs() * if body.is_grounded { 0.8 } else { 1.0 }
            + if body.is_grounded { 0.0 } else { 30.0 }
    };
    let costs = Plan::all(start).into_iter().map(|plan| (cost(&plan), plan));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plan)| plan).unwrap_or_default()
}
