//! The hero's reach: how far and high each move goes, measured by playing it in a generated room.
//!
//! The bot plans with these figures, and `docs/game/movement.md` shows them as a table.

use crate::chart::TILE_PX;
use crate::pad::*;
use crate::sight::{CHEST, Sight};
use anyhow::{Context, Result};
use hotsplice_api::{TICK_SECS, Vec2, vec2};
use hotsplice_assets::{Assets, File};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use serde_json::json;
use std::sync::Arc;

// The room is a stack of lanes. Lane N has a wall N tiles high at its left, and a gap N tiles wide in its middle.
// Lane 0 is therefore flat, and has a hook. Under the last lane is a pool.
const ROOM: &str = "reach_measurement";
const LANES: u32 = 32;
const MAX_WALL_TILES: u32 = 16;
const LANE_HEIGHT_PX: f32 = 24.0 * TILE_PX;
const WIDTH_PX: f32 = 96.0 * TILE_PX;
const WALL_X: f32 = 8.0 * TILE_PX;
/// Where each gap begins.
const EDGE_X: f32 = 24.0 * TILE_PX;
const RUN_UP_PX: f32 = 136.0;
const HOOK_X: f32 = 80.0 * TILE_PX;
const MAX_CABLE_PX: u32 = 640;
/// The longest wait for anything, so that tuning with which the hero cannot move still gives figures.
const MAX_TICKS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    /// In px/s, as are the other speeds.
    pub run_speed: f32,
    pub tapped_jump: Jump,
    pub held_jump: Jump,
    pub ledge_tiles: u32,
    pub standing_gap_tiles: u32,
    pub running_gap_tiles: u32,
    pub coyote_gap_tiles: u32,
    pub slide_gap_tiles: u32,
    pub wall_jump_px: f32,
    pub dash_px: f32,
    pub cable_px: f32,
    pub swim_speed: f32,
    /// How far under the surface the feet of a floating hero are.
    pub float_depth_px: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub height_px: f32,
    pub rise_secs: f32,
    pub air_ticks: u32,
}

impl Reach {
    /// Plays each move with the tuning in these assets.
    pub fn measure(plugin: &Plugin, assets: &Assets) -> Result<Reach> {
        Course::new(plugin, assets).and_then(|course| course.measure()).context("cannot measure the hero's reach")
    }

    /// The even gravity that would give a held jump its height and time, to the nearest 10 px/s².
    pub fn mean_gravity(&self) -> f32 {
        let Jump { height_px, rise_secs, .. } = self.held_jump;
        (2.0 * height_px / rise_secs.max(TICK_SECS).powi(2) / 10.0).round().max(1.0) * 10.0
    }

    /// The speed from which a run-up counts as complete.
    pub fn running_from(&self) -> f32 {
        self.run_speed - 40.0
    }

    /// The figures as a Markdown table.
    pub fn table(&self) -> String {
        let jump = |Jump { height_px, rise_secs, air_ticks }| {
            let tiles = height_px / TILE_PX;
            format!("{height_px:.1} px ({tiles:.1} tiles) in {rise_secs:.2} s; {air_ticks} ticks in the air")
        };
        let tiles = |tiles: u32, most: u32| format!("{tiles} tiles{}", if tiles == most { " or more" } else { "" });
        let rows = [
            ("run", format!("{} px/s", self.run_speed)),
            ("tapped jump", jump(self.tapped_jump)),
            ("held jump", jump(self.held_jump)),
            ("highest ledge", tiles(self.ledge_tiles, MAX_WALL_TILES)),
            ("widest gap, standing", tiles(self.standing_gap_tiles, LANES)),
            ("widest gap, running", tiles(self.running_gap_tiles, LANES)),
            ("widest gap, with coyote time", tiles(self.coyote_gap_tiles, LANES)),
            ("widest gap, from a slide", tiles(self.slide_gap_tiles, LANES)),
            ("wall jump", format!("rises {} px", self.wall_jump_px)),
            ("air dash", format!("{} px", self.dash_px)),
            ("cable", format!("{} px", self.cable_px)),
            ("swim", format!("{} px/s; floats with its feet {} px under", self.swim_speed, self.float_depth_px)),
        ];
        let rows = rows.map(|(name, figure)| format!("| {name} | {figure} |\n"));
        format!("| move | reach |\n|---|---|\n{}", rows.concat())
    }
}

/// The game with the generated room among its maps.
struct Course<'a> {
    plugin: &'a Plugin,
    environment: Environment,
}

impl Course<'_> {
    fn new<'a>(plugin: &'a Plugin, assets: &Assets) -> Result<Course<'a>> {
        let mut files = assets.files().clone();
        files.insert(format!("maps/lab/{ROOM}.tmj"), File::new(map().to_string().into_bytes()));
        Ok(Course {
            plugin,
            environment: Environment::new(plugin, StartConditions::default(), Arc::new(assets.updated(&files, &[])))?,
        })
    }

    fn measure(&self) -> Result<Reach> {
        let coyote_ticks = largest(30, |ticks| {
            let mut trial = self.run_off_edge(LANES, ticks)?;
            trial.tick(RIGHT | JUMP)?;
            Ok(trial.sight.velocity.y < 0.0)
        })?;
        let widest_gap =
            |approach: &dyn Fn(u32) -> Result<Trial>| largest(LANES, |lane| approach(lane)?.clears_gap(lane));
        let (swim_speed, float_depth_px) = self.swim()?;
        Ok(Reach {
            run_speed: self.start(EDGE_X, 0)?.top_speed()?,
            tapped_jump: self.start(EDGE_X, 0)?.jump(0)?,
            held_jump: self.start(EDGE_X, 0)?.jump(JUMP)?,
            ledge_tiles: largest(MAX_WALL_TILES, |lane| self.climbs_wall(lane))?,
            standing_gap_tiles: widest_gap(&|lane| self.start(EDGE_X, lane))?,
            running_gap_tiles: widest_gap(&|lane| self.run_to_edge(lane, 0))?,
            coyote_gap_tiles: widest_gap(&|lane| self.run_off_edge(lane, coyote_ticks))?,
            slide_gap_tiles: widest_gap(&|lane| self.run_to_edge(lane, DOWN))?,
            wall_jump_px: self.wall_jump()?,
            dash_px: self.dash()?,
            cable_px: largest(MAX_CABLE_PX, |px| self.marks_hook(px))? as f32,
            swim_speed,
            float_depth_px,
        })
    }

    /// The hero standing on a lane's floor, with every unlock.
    fn start(&self, x: f32, lane: u32) -> Result<Trial> {
        self.start_at(vec2(x, floor_y(lane)))
    }

    fn start_at(&self, feet: Vec2) -> Result<Trial> {
        let start = [("room", ROOM), ("unlock", "all"), ("at", &format!("{},{}", feet.x, feet.y))];
        let start = start.map(|(key, value)| (key.to_owned(), value.to_owned())).into();
        let environment = Environment {
            start_conditions: Arc::new(StartConditions { start, ..StartConditions::default() }),
            ..self.environment.clone()
        };
        let mut trial = Trial {
            pad: Pad::new(&environment.actions),
            sim: Sim::start(self.plugin, environment)?,
            sight: Sight::default(),
        };
        trial.tick(0)?;
        Ok(trial)
    }

    /// Runs to within 3 px of a gap, with `last_keys` held too for the last 12 px.
    fn run_to_edge(&self, lane: u32, last_keys: Keys) -> Result<Trial> {
        let mut trial = self.start(EDGE_X - RUN_UP_PX, lane)?;
        trial.hold_until(RIGHT, |sight| sight.at.x >= EDGE_X - 12.0)?;
        trial.hold_until(RIGHT | last_keys, |sight| sight.at.x >= EDGE_X - 3.0)?;
        Ok(trial)
    }

    /// Runs into a gap, and falls for `ticks`.
    fn run_off_edge(&self, lane: u32, ticks: u32) -> Result<Trial> {
        let mut trial = self.start(EDGE_X - RUN_UP_PX, lane)?;
        trial.hold_until(RIGHT, |sight| !sight.grounded || sight.at.x > EDGE_X + TILE_PX)?;
        (0..ticks).try_for_each(|_| trial.tick(RIGHT))?;
        Ok(trial)
    }

    fn climbs_wall(&self, lane: u32) -> Result<bool> {
        let mut trial = self.start(WALL_X + 1.5 * TILE_PX, lane)?;
        trial.tick(LEFT | JUMP)?;
        trial.hold_until(LEFT | JUMP, |sight| sight.grounded)?;
        Ok(trial.sight.at.y < floor_y(lane) - 1.0)
    }

    fn wall_jump(&self) -> Result<f32> {
        let mut trial = self.start_at(vec2(WALL_X + TILE_PX, floor_y(MAX_WALL_TILES) - 10.0 * TILE_PX))?;
        trial.hold_until(LEFT, |sight| sight.state() == "wall_slide" || sight.grounded)?;
        let from = trial.sight.at.y;
        trial.tick(LEFT | JUMP)?;
        trial.hold_until(LEFT | JUMP, |sight| sight.velocity.y >= 0.0)?;
        Ok((from - trial.sight.at.y).round())
    }

    fn dash(&self) -> Result<f32> {
        let mut trial = self.start_at(vec2(EDGE_X, floor_y(0) - 10.0 * TILE_PX))?;
        trial.tick(RIGHT | DASH)?;
        let mut end_x = EDGE_X;
        trial.hold_until(RIGHT, |sight| {
            let is_dashing = sight.state() == "dash";
            end_x = if is_dashing { sight.at.x } else { end_x };
            !is_dashing
        })?;
        Ok((end_x - EDGE_X).round())
    }

    /// Whether the cable would take a hook that is level with the hero's chest and `px` ahead, to the nearest pixel.
    fn marks_hook(&self, px: u32) -> Result<bool> {
        Ok(self.start(HOOK_X - (px as f32 - 0.5), 0)?.sight.marked().is_some())
    }

    /// The speed, and the depth at which the hero floats.
    fn swim(&self) -> Result<(f32, f32)> {
        let mut trial = self.start_at(vec2(EDGE_X, surface_y() + 2.0 * TILE_PX))?;
        let speed = trial.top_speed()?;
        (0..60).try_for_each(|_| trial.tick(0))?;
        Ok((speed, (trial.sight.at.y - surface_y()).round()))
    }
}

/// One attempt at one move, in a game of its own.
struct Trial {
    sim: Sim,
    pad: Pad,
    sight: Sight,
}

impl Trial {
    fn tick(&mut self, keys: Keys) -> Result<()> {
        let frame = self.pad.frame(&mut self.sim, keys)?;
        self.sim.step(&frame)?;
        self.sight = Sight::read(&mut self.sim)?;
        Ok(())
    }

    /// Gives the number of ticks that it took.
    fn hold_until(&mut self, keys: Keys, mut is_done: impl FnMut(&Sight) -> bool) -> Result<u32> {
        let mut ticks = 0;
        while ticks < MAX_TICKS && !is_done(&self.sight) {
            self.tick(keys)?;
            ticks += 1;
        }
        Ok(ticks)
    }

    /// Holds right until the hero stops gaining speed.
    fn top_speed(&mut self) -> Result<f32> {
        let mut speed = -1.0;
        self.tick(RIGHT)?;
        self.hold_until(RIGHT, |sight| sight.velocity.x <= std::mem::replace(&mut speed, sight.velocity.x))?;
        Ok(speed.round())
    }

    /// Presses jump for one tick, and then holds `keys` until the hero lands.
    fn jump(&mut self, keys: Keys) -> Result<Jump> {
        let floor = self.sight.at.y;
        self.tick(JUMP)?;
        let mut falling_speeds = Vec::new();
        let mut top = floor;
        let air_ticks = 1 + self.hold_until(keys, |sight| {
            top = top.min(sight.at.y);
            falling_speeds.push(sight.velocity.y);
            sight.grounded
        })?;
        // The top lies between two ticks, and is found from the last two speeds before it.
        let rising_ticks = falling_speeds.iter().take_while(|&&speed| speed < 0.0).count();
        let last_part = match falling_speeds[..rising_ticks] {
            [.., before, last] if last > before => (-last / (last - before)).min(1.0),
            _ => 0.0,
        };
        Ok(Jump { height_px: floor - top, rise_secs: (rising_ticks as f32 + last_part) * TICK_SECS, air_ticks })
    }

    /// Jumps now, and says whether the hero lands on the far side.
    fn clears_gap(mut self, lane: u32) -> Result<bool> {
        self.tick(RIGHT | JUMP)?;
        self.hold_until(RIGHT | JUMP, |sight| sight.grounded || sight.at.y > floor_y(lane) + 20.0)?;
        Ok(self.sight.grounded && self.sight.at.x > EDGE_X + (lane as f32 - 0.5) * TILE_PX)
    }
}

/// The largest number up to `most` for which a test passes, given that it passes for all smaller ones.
fn largest(most: u32, mut passes: impl FnMut(u32) -> Result<bool>) -> Result<u32> {
    let (mut passing, mut failing) = (0, most + 1);
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        *if passes(middle)? { &mut passing } else { &mut failing } = middle;
    }
    Ok(passing)
}

fn floor_y(lane: u32) -> f32 {
    (lane + 1) as f32 * LANE_HEIGHT_PX
}

fn surface_y() -> f32 {
    floor_y(LANES + 1) - LANE_HEIGHT_PX / 2.0
}

/// The room, in Tiled's JSON.
fn map() -> serde_json::Value {
    let mut objects = Vec::new();
    let mut add = |class: &str, min: Vec2, size: Vec2| {
        objects.push(json!({
            "id": objects.len() + 1, "type": class, "name": "", "point": size == Vec2::ZERO,
            "x": min.x, "y": min.y, "width": size.x, "height": size.y,
        }));
    };
    for lane in 0..=LANES {
        let (floor, far_x) = (floor_y(lane), EDGE_X + lane as f32 * TILE_PX);
        let wall_px = lane.min(MAX_WALL_TILES) as f32 * TILE_PX;
        add("collision", vec2(0.0, floor - wall_px), vec2(WALL_X, wall_px + 3.0 * TILE_PX));
        add("collision", vec2(WALL_X, floor), vec2(EDGE_X - WALL_X, 3.0 * TILE_PX));
        add("collision", vec2(far_x, floor), vec2(WIDTH_PX - far_x, 3.0 * TILE_PX));
    }
    let bottom = floor_y(LANES + 1);
    add("water", vec2(0.0, surface_y()), vec2(WIDTH_PX, bottom - surface_y()));
    add("anchor", vec2(HOOK_X, floor_y(0)) + CHEST, Vec2::ZERO);
    add("start", vec2(EDGE_X, floor_y(0)), Vec2::ZERO);
    json!({
        "type": "map", "orientation": "orthogonal", "tilewidth": TILE_PX as u32, "tileheight": TILE_PX as u32,
        "width": (WIDTH_PX / TILE_PX) as u32, "height": (bottom / TILE_PX) as u32, "tilesets": [],
        "layers": [{ "type": "objectgroup", "id": 1, "name": "things", "objects": objects }],
    })
}
