//! Scrap, which is the game's money: pieces that a map places, and loose ones that enemies drop.

use crate::ThingsTuning;
use crate::context::ThingContext;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Module, RoomContext, layers};

/// The pickup area is larger than the sprite, so that a near miss still collects it.
pub const SIZE: Vec2 = vec2(14.0, 14.0);
/// A dropped piece flies free for this long before it is attracted to the hero.
const FREE_SECS: f32 = 0.4;
const ATTRACTED_SPEED: f32 = 380.0;
/// A larger drop is split into this many pieces, which are each worth more.
const MOST_PIECES: u32 = 12;

#[derive(Serialize, Deserialize, Default)]
pub struct LooseScrap(Vec<ScrapPiece>);

#[derive(Serialize, Deserialize)]
struct ScrapPiece {
    at: Vec2,
    previous: Vec2,
    velocity: Vec2,
    secs: f32,
    worth: u32,
    is_attracted: bool,
}

impl LooseScrap {
    pub fn scatter(&mut self, at: Vec2, scrap: u32) {
        let count = scrap.min(MOST_PIECES);
        for n in 0..count {
            let fan = (n as f32 + 0.5) / count as f32 - 0.5;
            let velocity = vec2(0.0, -210.0 - 35.0 * (n % 3) as f32).rotated(fan * 1.3);
            let worth = scrap / count + u32::from(n < scrap % count);
            self.0.push(ScrapPiece { at, previous: at, velocity, secs: 0.0, worth, is_attracted: false });
        }
    }

    pub fn tick(&mut self, view: &View, room: &mut RoomContext, tuning: &ThingsTuning) -> Result {
        let (heroes, secs) = (room.heroes, room.delta_secs);
        let to_nearest = |from: Vec2| {
            let offsets = heroes.iter().map(|hero| hero.area.center() - from);
            offsets.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
        };
        let reach =
            if room.flags.progress.uses(Module::Magnet) { tuning.scrap_reach_px.y } else { tuning.scrap_reach_px.x };
        for piece in &mut self.0 {
            let offset = to_nearest(piece.at);
            (piece.previous, piece.secs) = (piece.at, piece.secs + secs);
            piece.is_attracted |= piece.secs > FREE_SECS && offset.length() < reach;
            if piece.is_attracted {
                piece.velocity =
                    piece.velocity.lerp(offset.normalized() * (ATTRACTED_SPEED + 60.0 * piece.secs.min(5.0)), 0.25);
                piece.at += piece.velocity * secs;
                continue;
            }
            let floats = room.water.depth(piece.at, room.elapsed_secs) > 0.0;
            piece.velocity =
                if floats { vec2(0.0, -30.0) } else { piece.velocity + vec2(0.0, tuning.gravity * 0.7 * secs) };
            let (step, filter) = (piece.velocity * secs, Filter { mask: layers::SOLID, ..Filter::default() });
            // The ray reaches a little further than the step, so that the piece rests on a floor and not in it.
            match view.cast_ray(piece.at, step + step.normalized() * 5.0, filter)? {
                Some(hit) => {
                    piece.velocity = (piece.velocity - hit.normal * (2.0 * piece.velocity.dot(hit.normal))) * 0.45
                }
                None => piece.at += step,
            }
        }
        self.0.retain(|piece| {
            let is_taken = piece.is_attracted && to_nearest(piece.at).length() < SIZE.x;
            if is_taken {
                room.events.emit(Event::TookScrap { at: piece.at, object: None, amount: piece.worth });
            }
            !is_taken && piece.at.y < room.bounds.max.y + SIZE.y
        });
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas, secs: f32) {
        self.0.iter().for_each(|piece| draw(canvas, canvas.between(piece.previous, piece.at), secs));
    }
}

/// The next position of a piece from the map, if the magnet module is attracting it.
pub fn pulled_by_magnet(this: &ThingContext, room: &RoomContext, tuning: &ThingsTuning) -> Option<Vec2> {
    let offset = room.hero.area.center() - this.area.center();
    (offset.length() < tuning.scrap_reach_px.x && room.flags.progress.uses(Module::Magnet))
        .then(|| this.area.center() + offset.normalized() * (ATTRACTED_SPEED * room.delta_secs))
}

pub fn draw(canvas: &mut Canvas, at: Vec2, secs: f32) {
    // Offset the animation by position, so that a row of pieces ripples.
    let secs = secs + at.x.abs() / 160.0;
    let bob = vec2(0.0, 1.5).rotated(secs * 3.0).y;
    canvas.sprite(canvas.frame("sprites/scrap.json", "spin", ClipAt::Secs(secs)), at + vec2(0.0, bob));
}
