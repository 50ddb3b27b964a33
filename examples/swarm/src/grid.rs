//! Finds the creatures near a point without looking at them all. It is made anew in each tick, and is not in the state.

use glam::Vec2;
use hecs::Entity;

const CELL_PX: f32 = 64.0;
/// Cells wrap round after this many, so that the grid has no edge.
const SIDE: i32 = 64;
/// A creature that is larger than this is looked at by every search.
const LARGE_PX: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct Target {
    pub entity: Entity,
    pub at: Vec2,
    pub radius: f32,
}

pub struct Grid {
    /// In the order of their cells. The large ones are last.
    targets: Vec<Target>,
    /// Where each cell's targets begin.
    starts: Vec<usize>,
}

const LARGE: usize = (SIDE * SIDE) as usize;

fn cell(column: i32, row: i32) -> usize {
    ((row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))) as usize
}

fn place(px: f32) -> i32 {
    (px / CELL_PX).floor() as i32
}

impl Grid {
    pub fn new(mut targets: Vec<Target>) -> Grid {
        let cell_of = |it: &Target| if it.radius > LARGE_PX { LARGE } else { cell(place(it.at.x), place(it.at.y)) };
        targets.sort_by_cached_key(cell_of);
        let mut starts = vec![0; LARGE + 2];
        targets.iter().for_each(|target| starts[cell_of(target) + 1] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        Grid { targets, starts }
    }

    /// The creatures that reach into a circle.
    pub fn near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Target> {
        let span = move |middle: f32| {
            let first = place(middle - radius - LARGE_PX);
            first..=place(middle + radius + LARGE_PX).min(first + SIDE - 1)
        };
        let cells = span(at.y).flat_map(move |row| span(at.x).map(move |column| cell(column, row))).chain([LARGE]);
        let targets = cells.flat_map(|cell| &self.targets[self.starts[cell]..self.starts[cell + 1]]);
        targets.filter(move |it| it.at.distance_squared(at) < (radius + it.radius) * (radius + it.radius))
    }

    pub fn nearest(&self, at: Vec2, reach: f32, is_wanted: impl Fn(&Target) -> bool) -> Option<Target> {
        let gap = |it: &Target| it.at.distance(at) - it.radius;
        self.near(at, reach).filter(|it| is_wanted(it)).min_by(|one, other| gap(one).total_cmp(&gap(other))).copied()
    }
}
