//! Every shot in flight, the hero's and the enemies'. A parried shot changes team.

use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, CYAN, DamageKind, Event, HitOutcome, Hitbox, Impact, Module, Progress, RoomContext, Scene, SceneItem,
    Shot, StoppedBy, Team, first_wall, timing_cue,
};

/// A shot is removed this far off screen, so that it hits nothing that the player cannot see.
const VIEW_MARGIN_PX: f32 = 48.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Shots {
    all: Vec<ShotInFlight>,
    last_id: u64,
}

#[derive(Serialize, Deserialize)]
struct ShotInFlight {
    id: u64,
    shot: Shot,
    previous: Vec2,
    /// Where it was fired from, which is where a parry sends it.
    source: Vec2,
    /// Changes with each parry, which makes the shot a new attack.
    attack_id: u32,
    is_spent: bool,
}

/// What a parry makes of a shot.
#[derive(Clone, Copy)]
pub struct Reflection {
    pub speed_factor: f32,
    pub impact: Impact,
    /// The shot flies at least this far.
    pub range_px: f32,
}

impl Shots {
    pub fn count(&self) -> usize {
        self.all.iter().filter(|in_flight| !in_flight.is_spent).count()
    }

    pub fn tick(&mut self, view: &View, room: &mut RoomContext) -> Result {
        self.all.retain(|in_flight| !in_flight.is_spent);
        for in_flight in &mut self.all {
            let (from, shot) = (in_flight.shot.at, &mut in_flight.shot);
            shot.velocity.y += shot.gravity * room.delta_secs;
            shot.secs -= room.delta_secs;
            let to = from + shot.velocity * room.delta_secs;
            let wall = first_wall(view, from, to)?;
            (in_flight.previous, shot.at) = (from, wall.unwrap_or(to));
            // A lobbed shot may leave by the top and come back.
            let seen = room.view.grown(VIEW_MARGIN_PX);
            let is_lost =
                !seen.contains(vec2(shot.at.x, if shot.gravity > 0.0 { shot.at.y.max(seen.min.y) } else { shot.at.y }));
            in_flight.is_spent = wall.is_some() || shot.secs <= 0.0 || is_lost;
            if wall.is_some() {
                room.cue("shot_spent", shot.at, 1.0);
            }
            // The hitbox covers this tick's whole path, so that a fast shot passes through nothing.
            let swept = Rect::around(from, Vec2::ZERO).union(Rect::around(shot.at, Vec2::ZERO)).grown(shot.radius_px);
            let hitbox = Hitbox::new(
                ActorId::Shot(in_flight.id),
                in_flight.attack_id,
                shot.team,
                DamageKind::Shot,
                swept,
                shot.impact,
            );
            room.colliders.hitboxes.push(Hitbox { flight: Some(shot.velocity), stopped_by: shot.stopped_by, ..hitbox });
        }
        Ok(())
    }

    pub fn on_event(&mut self, event: &Event, progress: &Progress, reflection: Reflection) {
        match *event {
            Event::Fired(shot) => {
                self.last_id += 1;
                self.all.push(ShotInFlight {
                    id: self.last_id,
                    shot,
                    previous: shot.at,
                    source: shot.at,
                    attack_id: 0,
                    is_spent: false,
                });
            }
            Event::Hit(hit) => {
                let Some(in_flight) = self.all.iter_mut().find(|in_flight| ActorId::Shot(in_flight.id) == hit.from)
                else {
                    return;
                };
                let shot = &mut in_flight.shot;
                match hit.outcome {
                    HitOutcome::Parried => {
                        let speed = shot.velocity.length() * reflection.speed_factor;
                        let back = Some((in_flight.source - shot.at).normalized())
                            .filter(|direction| *direction != Vec2::ZERO);
                        let impact = reflection.impact;
                        let damage = impact.damage * if progress.uses(Module::Mirror) { 2 } else { 1 };
                        shot.velocity = back.unwrap_or(-shot.velocity.normalized()) * speed;
                        (shot.team, shot.gravity, shot.impact) = (Team::Hero, 0.0, Impact { damage, ..impact });
                        shot.secs = shot.secs.max(reflection.range_px / speed.max(1.0));
                        shot.stopped_by = StoppedBy::Guard;
                        in_flight.attack_id += 1;
                    }
                    HitOutcome::Dodged => {}
                    HitOutcome::Struck if shot.team == Team::Hero && progress.uses(Module::Pierce) => {}
                    HitOutcome::Struck | HitOutcome::Blocked => in_flight.is_spent = true,
                }
            }
            _ => {}
        }
    }

    pub fn add_to_scene(&self, scene: &mut Scene) {
        for ShotInFlight { shot, .. } in self.all.iter().filter(|it| !it.is_spent && it.shot.team != Team::Hero) {
            let area = Rect::around(shot.at, Vec2::ONE * (2.0 * shot.radius_px));
            scene.add(SceneItem {
                kind: "shot",
                area,
                can_be_parried: shot.stopped_by != StoppedBy::Nothing,
                ..SceneItem::default()
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for ShotInFlight { shot, previous, .. } in self.all.iter().filter(|in_flight| !in_flight.is_spent) {
            let at = canvas.between(*previous, shot.at);
            let (clip, color) = if shot.team == Team::Hero { ("pulse", CYAN) } else { ("bolt", rgb(0xff5040)) };
            let frame = canvas.frame("sprites/impacts.json", clip, ClipAt::Secs(shot.secs.rem_euclid(60.0)));
            let scale = Vec2::ONE * (shot.radius_px / 4.0).round().max(1.0);
            canvas.sprite_with(frame, at, Style { scale, angle: shot.velocity.angle(), ..Style::default() });
            if shot.team != Team::Hero && shot.stopped_by != StoppedBy::Guard {
                timing_cue::draw_mark(canvas, at, shot.stopped_by);
            }
            canvas.light(Light { intensity: 0.5, ..Light::point(at, 46.0, color) });
            canvas.hitbox(Rect::around(at, Vec2::ONE * (2.0 * shot.radius_px)));
        }
    }
}
