//! The player's feel for how the hero moves: a rough model, which it runs ahead to choose where to go.

use crate::chart::{Chart, LEDGE, SHUNNED, SLOPE, SOLID, SPIKES, TILE_PX, WATER, cell_of};
use crate::pad::*;
use crate::sight::{BODY, Sight};
use hotsplice_api::{Rect, Vec2, vec2};

pub const BEAT_SECS: f32 = 1.0 / BEATS_A_SEC;
const GROUND_ACCELERATION: f32 = 2100.0;
const AIR_ACCELERATION: f32 = 1370.0;
const FALL_GRAVITY_FACTOR: f32 = 1.5;
const FALL_SPEED: f32 = 400.0;
const DASH_BEATS: u8 = 3;

/// The room's tiles, and the solid things that stand in it.
pub struct Ground {
    pub chart: Chart,
    pub blocks: Vec<Rect>,
    /// The ledges that give way.
    pub crumbling: Vec<Rect>,
}

impl Ground {
    fn is_solid(&self, point: Vec2) -> bool {
        self.chart.is(cell_of(point), SOLID) || self.blocks.iter().any(|block| block.contains(point))
    }

    /// The first floor that feet at `x` meet between two heights.
    fn floor(&self, x: f32, from: f32, to: f32, drops: bool) -> Option<f32> {
        let (toes, marks) = ([x - 5.0, x + 5.0], SOLID | SLOPE | if drops { 0 } else { LEDGE });
        let rows =
            (((from - 2.0) / TILE_PX).ceil() as i32..=(to / TILE_PX).floor() as i32).map(|row| row as f32 * TILE_PX);
        let tiles = rows.filter(|y| toes.iter().any(|&x| self.chart.is(cell_of(vec2(x, y + 8.0)), marks)));
        let blocks = self.blocks.iter().filter(|it| it.min.x < toes[1] && it.max.x > toes[0]).map(|it| it.min.y);
        tiles.chain(blocks.filter(|y| (from - 2.0..=to).contains(y))).reduce(f32::min)
    }

    pub fn gives_way(&self, feet: Vec2) -> bool {
        self.crumbling.iter().any(|ledge| ledge.grown(3.0).contains(feet))
    }

    pub fn hurts(&self, feet: Vec2) -> bool {
        self.chart.is(cell_of(feet), SPIKES | SHUNNED) || cell_of(feet).1 >= self.chart.rows
    }
}

#[derive(Clone, Copy)]
pub struct Body {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub facing: f32,
    pub is_grounded: bool,
    pub can_dash: bool,
    pub dash_beats: u8,
    pub held: Keys,
}

impl Body {
    pub fn of(sight: &Sight, held: Keys, can_dash: bool) -> Body {
        let (facing, is_grounded) = (sight.number("player.facing"), sight.is_supported());
        let dash_beats = u8::from(sight.state() == "dash");
        Body { feet: sight.at, velocity: sight.velocity, facing, is_grounded, can_dash, dash_beats, held }
    }

    pub fn area(&self) -> Rect {
        let is_low = self.is_grounded && self.held & DOWN != 0;
        Rect::standing(self.feet, vec2(BODY.x, if is_low { BODY.y / 2.0 } else { BODY.y }))
    }

    /// One beat with these keys held.
    pub fn step(&mut self, keys: Keys, ground: &Ground) {
        let (reach, pressed) = (ground.chart.reach, keys & !self.held);
        let way = f32::from(keys & RIGHT != 0) - f32::from(keys & LEFT != 0);
        let (gravity, drops) = (reach.mean_gravity(), pressed & JUMP != 0 && keys & DOWN != 0);
        let is_slow = self.is_grounded && keys & DOWN != 0 || ground.chart.is(cell_of(self.feet), WATER);
        let wanted = way * reach.run_speed * if is_slow { 0.5 } else { 1.0 };
        let most = BEAT_SECS * if self.is_grounded { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        self.velocity.x += (wanted - self.velocity.x).clamp(-most, most);
        (self.held, self.dash_beats) = (keys, self.dash_beats.saturating_sub(1));
        if way != 0.0 {
            self.facing = way;
        }
        if pressed & JUMP != 0 && self.is_grounded && !drops {
            self.velocity.y = -gravity * reach.held_jump.rise_secs;
        } else if pressed & DASH != 0 && self.can_dash && !self.is_grounded {
            (self.can_dash, self.dash_beats) = (false, DASH_BEATS);
        }
        let before = self.velocity.y;
        let pull = if before < 0.0 && keys & JUMP != 0 { gravity } else { gravity * FALL_GRAVITY_FACTOR };
        self.velocity.y = (before + pull * BEAT_SECS).min(FALL_SPEED);
        let mut step = vec2(self.velocity.x, (before + self.velocity.y) / 2.0) * BEAT_SECS;
        if self.dash_beats > 0 {
            (step, self.velocity.y) = (vec2(self.facing * reach.dash_px / f32::from(DASH_BEATS), 0.0), 0.0);
        }
        let front = self.feet.x + step.x + step.x.signum() * BODY.x / 2.0;
        if [10.0, 30.0].iter().any(|up| ground.is_solid(vec2(front, self.feet.y - up))) {
            (step.x, self.velocity.x) = (0.0, 0.0);
        }
        if step.y < 0.0 && ground.is_solid(self.feet + step - vec2(0.0, BODY.y)) {
            (step.y, self.velocity.y) = (0.0, 0.0);
        }
        let is_on_slope = self.is_grounded && ground.chart.is(cell_of(self.feet), SLOPE | WATER) && step.y > 0.0;
        let floor =
            ground.floor(self.feet.x + step.x, self.feet.y, self.feet.y + step.y, drops).filter(|_| step.y > 0.0);
        let floor = floor.or(is_on_slope.then_some(self.feet.y));
        self.feet = vec2(self.feet.x + step.x, floor.unwrap_or(self.feet.y + step.y));
        self.is_grounded = floor.is_some();
        if self.is_grounded {
            self.velocity.y = 0.0;
        }
    }
}

/// A way to move for the next second.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Plan {
    way: f32,
    run_beats: usize,
    /// The beats at which it jumps and dashes.
    jump: Option<usize>,
    dash: Option<usize>,
    is_low: bool,
}

impl Plan {
    pub const BEATS: usize = 18;

    /// The simplest come first.
    pub fn all(body: &Body) -> Vec<Plan> {
        let runs = [-1.0, 1.0].into_iter().flat_map(|way| [2, 4, 7, 11, Plan::BEATS].map(|beats| (way, beats)));
        let on_foot: Vec<_> = [(0.0, 0)]
            .into_iter()
            .chain(runs)
            .map(|(way, run_beats)| Plan { way, run_beats, ..Plan::default() })
            .collect();
        let mut plans = on_foot.clone();
        for beat in [0, 2, 5, 9] {
            plans.extend(on_foot.iter().filter(|it| it.run_beats != 2).map(|&it| Plan { jump: Some(beat), ..it }));
        }
        plans.extend([None, Some(0)].map(|jump| Plan { jump, is_low: true, ..Plan::default() }));
        for way in [-1.0, 1.0].into_iter().filter(|_| body.can_dash) {
            for beat in 0..6 {
                let (jump, dash) = if body.is_grounded { (Some(beat), Some(beat + 4)) } else { (None, Some(beat)) };
                plans.push(Plan { way, run_beats: Plan::BEATS, jump, dash, is_low: false });
            }
        }
        plans
    }

    /// How much a player would rather not bother.
    pub fn effort(&self) -> f32 {
        let cost = |beat: Option<usize>| beat.map_or(0.0, |beat| 12.0 - 0.3 * beat as f32);
        cost(self.jump) + 2.0 * cost(self.dash) + if self.is_low { 6.0 } else { 0.0 }
    }

    pub fn keys(&self, beat: usize, body: &Body) -> Keys {
        let is_rising = body.held & JUMP != 0 && body.velocity.y < 0.0;
        let jumps =
            self.jump.is_some_and(|from| (from..from + 2).contains(&beat)) && body.is_grounded && body.held & JUMP == 0;
        when(beat < self.run_beats, side(self.way))
            | when(jumps || is_rising, JUMP)
            | when(self.dash == Some(beat), DASH)
            | when(self.is_low && (beat < 2 || self.jump.is_none()), DOWN)
    }
}
