//! A rough model of how the hero moves from cell to cell. It only suggests: the rehearsal decides what works.

use crate::chart::{self, *};
use crate::reach::Reach;
use crate::sight::{CHEST, Sight};
use hotsplice_api::{TICK_SECS, Vec2, vec2};

/// The phase of a flight in which the hero stops rising.
const APEX: u8 = 4;
const SLOTS: usize = 48;

/// In tenths of a tick. Risky verbs cost more than they take.
pub type Cost = u32;
/// What a [`Verb::Wish`] costs to begin: more than any way through a room.
pub const WISH: Cost = 60_000;
/// A [`State`], numbered.
pub type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Walk,
    Climb,
    Swim,
    Ride,
    Jump,
    SlideJump,
    StepOff,
    Drop,
    Air,
    Dash,
    Land,
    Board,
    Grab,
    Kick,
    Pogo,
    Reel,
    Swing,
    Sling,
    Release,
    /// What the model cannot do. It keeps a sense of direction where the model sees no way.
    Wish,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Placed(Cell),
    /// `rush` is ±2 at a slide's speed, and ±1 when it is too fast to turn at once.
    Flying {
        cell: Cell,
        phase: u8,
        rush: i32,
        dashed: bool,
    },
    /// On the anchor of that index.
    Hanging(usize),
    Wishing(Cell),
}

/// A step in the air lasts this long, and a running hero crosses one cell in it.
pub fn air_step_ticks(reach: &Reach) -> usize {
    (TILE_PX / (reach.run_speed * TICK_SECS)).round().clamp(1.0, 60.0) as usize
}

/// For each phase of a flight, the rows that it falls and the next phase. A jump begins at 0, and a bounce at 1.
fn phases(reach: &Reach) -> [(i32, u8); 8] {
    // Phases 2 and 3 rise a row each, and the first phase rises the rest of the way to the highest ledge.
    let first_rows = reach.ledge_tiles.saturating_sub(2) as i32;
    [(-first_rows, 2), (-1, 2), (-1, 3), (-1, 4), (0, 5), (0, 6), (1, 7), (2, 7)]
}

fn flying(cell: Cell, phase: u8, rush: i32) -> State {
    State::Flying { cell, phase, rush, dashed: false }
}

pub struct Model {
    pub chart: Chart,
    /// The anchors in reach of each cell.
    anchors_in_reach: Vec<Vec<u16>>,
    /// The states that lead to each, as ranges of `sources`.
    first_source: Vec<u32>,
    sources: Vec<(Id, u16, Verb)>,
    pub known: Vec<bool>,
}

impl Model {
    pub fn new(chart: Chart) -> Model {
        let latches = |cell| {
            (0..chart.anchors.len() as u16).filter(|&n| chart.can_latch(cell, chart.anchors[n as usize].at)).collect()
        };
        let anchors_in_reach =
            chart.all().map(|cell| if chart.is(cell, LOW) { latches(cell) } else { Vec::new() }).collect();
        let count = chart.size() * SLOTS + chart.anchors.len();
        let mut model =
            Model { chart, anchors_in_reach, first_source: Vec::new(), sources: Vec::new(), known: Vec::new() };
        let (mut known, mut edges, mut first) = (vec![false; count], Vec::new(), vec![0; count + 1]);
        let mut open = vec![model.id(State::Wishing((0, 0)))];
        known[open[0] as usize] = true;
        while let Some(from) = open.pop() {
            model.successors(model.state(from), &mut |verb, to, cost| {
                let to = model.id(to);
                edges.push((to, (from, cost as u16, verb)));
                first[to as usize] += 1;
                if !std::mem::replace(&mut known[to as usize], true) {
                    open.push(to);
                }
            });
        }
        (1..=count).for_each(|id| first[id] += first[id - 1]);
        model.sources = vec![(0, 0, Verb::Wish); edges.len()];
        for (to, source) in edges {
            first[to as usize] -= 1;
            model.sources[first[to as usize] as usize] = source;
        }
        (model.first_source, model.known) = (first, known);
        model
    }

    pub fn sources(&self, id: Id) -> &[(Id, u16, Verb)] {
        &self.sources[self.first_source[id as usize] as usize..self.first_source[id as usize + 1] as usize]
    }

    pub fn id(&self, state: State) -> Id {
        let (cell, slot) = match state {
            State::Flying { cell, phase, dashed: true, .. } => (cell, 40 + phase.max(5) as usize - 5),
            State::Flying { cell, phase, rush, .. } => (cell, (rush + 2) as usize * 8 + phase as usize),
            State::Placed(cell) => (cell, 43),
            State::Wishing(cell) => (cell, 44),
            State::Hanging(anchor) => return (self.chart.size() * SLOTS + anchor) as Id,
        };
        (self.chart.index(self.chart.clamp(cell)).unwrap_or_default() * SLOTS + slot) as Id
    }

    pub fn state(&self, id: Id) -> State {
        let (id, anchors) = (id as usize, self.chart.size() * SLOTS);
        let cell = self.chart.cell(id / SLOTS);
        match id % SLOTS {
            _ if id >= anchors => State::Hanging(id - anchors),
            slot @ ..40 => flying(cell, slot as u8 % 8, slot as i32 / 8 - 2),
            slot @ 40..43 => State::Flying { cell, phase: slot as u8 - 35, rush: 0, dashed: true },
            43 => State::Placed(cell),
            _ => State::Wishing(cell),
        }
    }

    pub fn cell(&self, state: State) -> Cell {
        match state {
            State::Placed(cell) | State::Wishing(cell) | State::Flying { cell, .. } => cell,
            State::Hanging(anchor) => self.chart.clamp(cell_of(self.chart.anchors[anchor].at)),
        }
    }

    /// The state that is most like what is seen.
    pub fn locate(&self, sight: &Sight) -> State {
        let (chart, velocity) = (&self.chart, sight.velocity);
        if let Some(cell) = chart.footing(sight.at).filter(|_| sight.is_supported()) {
            return State::Placed(cell);
        }
        if sight.cable() == "swing" {
            let point = sight.point("cable").unwrap_or(sight.chest());
            let distance = |&n: &usize| (chart.anchors[n].at - point).length() as u32;
            if let Some(n) =
                (0..chart.anchors.len()).filter(|&n| chart.anchors[n].hold == Hold::Swing).min_by_key(distance)
            {
                return State::Hanging(n);
            }
        }
        let cell = chart.clamp(cell_of(sight.at));
        let rise_px = velocity.y.min(0.0).powi(2) / (2.0 * chart.reach.mean_gravity());
        let phase = match cell_of(sight.at).1 - cell_of(sight.at - vec2(0.0, rise_px)).1 {
            rows @ 1.. => APEX - rows.min(4) as u8,
            _ => APEX + [20.0, 130.0, 280.0].iter().filter(|&&speed| velocity.y > speed).count() as u8,
        };
        let rush_speeds = [chart.reach.run_speed - 30.0, chart.reach.run_speed + 60.0];
        let rush = rush_speeds.iter().filter(|&&speed| velocity.x.abs() > speed).count() as i32;
        flying(cell, phase, rush * velocity.x.signum() as i32)
    }

    pub fn successors(&self, state: State, each: &mut impl FnMut(Verb, State, Cost)) {
        let chart = &self.chart;
        match state {
            State::Placed(cell) => self.set_out(cell, each),
            State::Flying { cell, phase, rush, dashed } => self.fly(cell, phase, rush, dashed, each),
            State::Hanging(anchor) => self.let_go(chart.anchors[anchor], each),
            State::Wishing((x, y)) => {
                for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                    if chart.index(next).is_some() {
                        each(Verb::Wish, State::Wishing(next), if chart.is(next, LOW) { 600 } else { 4000 });
                    }
                }
                if chart.is_place((x, y)) {
                    each(Verb::Wish, State::Placed((x, y)), 0);
                }
            }
        }
    }

    fn boarding(&self, cell: Cell) -> Cost {
        if self.chart.is(cell, DOCK) { 500 } else { 1200 }
    }

    fn set_out(&self, (x, y): Cell, each: &mut impl FnMut(Verb, State, Cost)) {
        let chart = &self.chart;
        let here = chart.marks((x, y));
        let is = |marks| here & marks != 0;
        let risk = |cell| if chart.is(cell, RISK) { 60 } else { 0 };
        let swims = is(WATER) && !(is(FLOOR) && is(SURFACE));
        let stands = is(FLOOR | LIFT) && !swims;
        each(Verb::Wish, State::Wishing((x, y)), WISH);
        for way in [-1, 1] {
            let beside = (x + way, y);
            for dy in [0, -1, 1] {
                let next = (x + way, y + dy);
                let is_level = dy == 0 || is(SLOPE) || chart.is(next, SLOPE);
                let is_stemmed = is(WATER) && chart.help(next, vec2(way as f32, 0.0)) < 12.0 - chart.reach.swim_speed;
                if is(FLOOR | LIFT | WATER) && is_level && !is_stemmed && chart.is(next, FLOOR) {
                    let cost = if swims || !chart.is(next, TALL) { 100 } else { 50 };
                    each(Verb::Walk, State::Placed(next), cost + risk(next));
                }
            }
            if stands && chart.is(beside, LOW) && !chart.is(beside, FLOOR) {
                each(Verb::StepOff, flying(beside, 5, 0), 70);
                if chart.is(beside, LIFT) && !is(LIFT) {
                    each(Verb::Board, State::Placed(beside), self.boarding(beside));
                }
                if is(TALL) && chart.is((x - way, y), FLOOR | LIFT) {
                    each(Verb::SlideJump, flying((x, y), 0, 2 * way), 400);
                }
            }
        }
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let (next, is_straight) = ((x + dx, y + dy), dx * dy == 0);
            if !chart.is(next, LOW) {
                continue;
            }
            if is(LIFT) && chart.is(next, LIFT) {
                each(Verb::Ride, State::Placed(next), if is_straight { 50 } else { 75 });
            }
            let speed = chart.reach.swim_speed + chart.help(next, vec2(dx as f32, dy as f32));
            if is_straight && is(WATER) && chart.is(next, WATER) && chart.is(next, TALL) && speed > 12.0 {
                each(Verb::Swim, State::Placed(next), (10_000.0 / speed) as Cost + risk(next));
            }
            let lower = if dy < 0 { (x, y) } else { next };
            if dx == 0 && chart.is(lower, LADDER) && chart.is_place(next) {
                each(Verb::Climb, State::Placed(next), 90 + risk(next));
            }
        }
        if is(TALL) && (stands || is(SURFACE | LADDER)) {
            each(Verb::Jump, flying((x, y), 0, 0), if stands { 80 } else { 250 });
        }
        if stands && chart.is((x, y + 1), LEDGE) && chart.is((x, y + 1), LOW) && !chart.is((x, y + 1), LADDER) {
            each(Verb::Drop, flying((x, y + 1), 6, 0), 120);
        }
        self.latch((x, y), false, each);
    }

    fn fly(&self, (x, y): Cell, phase: u8, rush: i32, dashed: bool, each: &mut impl FnMut(Verb, State, Cost)) {
        let chart = &self.chart;
        let here = chart.marks((x, y));
        let is = |marks| here & marks != 0;
        if phase >= APEX && is(LOW) {
            if is(FLOOR | WATER) {
                // An edge is a poor place to aim for.
                let is_narrow = is(FLOOR) && !(chart.is_place((x - 1, y)) && chart.is_place((x + 1, y)));
                each(Verb::Land, State::Placed((x, y)), if is_narrow && phase > 5 { 30 } else { 0 });
                if phase > 5 && (is(FLOOR) || !is(SURFACE) || !chart.is((x, y + 1), SURFACE)) {
                    return;
                }
            } else if is(LIFT) {
                each(Verb::Board, State::Placed((x, y)), self.boarding((x, y)) + 100);
            }
        }
        if is(LADDER) && is(LOW) && phase > 1 {
            each(Verb::Grab, State::Placed((x, y)), 100);
        }
        let state = |cell, phase, rush| State::Flying { cell, phase, rush, dashed };
        let way = rush.signum();
        let steers = match rush.abs() {
            0 => [(-1, 0), (0, 0), (1, 0)],
            // Off a wall it cannot turn back in time to gain height on the same one.
            1 if phase == 3 => [(way, rush); 3],
            1 => [(way, rush), (0, 0), (0, 0)],
            _ => [(if phase < 6 { rush } else { way }, rush), (way, way), (way, way)],
        };
        for (_, &(dx, rush)) in steers.iter().enumerate().filter(|&(n, it)| n == 0 || steers[n - 1] != *it) {
            let (mut dy, mut next) = phases(&chart.reach)[phase as usize];
            if is(UPDRAFT) && !is(WATER) {
                (dy, next) = (-1, 3);
            }
            // A wind of half a run's speed is worth a cell in every other step.
            let half_run = (chart.reach.run_speed / 2.0).max(1.0);
            let wind = if phase.is_multiple_of(2) {
                chart.help((x, y), vec2(dx.signum() as f32, 0.0)) / half_run
            } else {
                0.0
            };
            if let Some((cell, bumped)) = self.sweep((x, y), dx.signum() * (dx.abs() + wind.round() as i32).max(0), dy)
            {
                let (rush, next) = (if cell.0 == x { 0 } else { rush }, if bumped { 5 } else { next });
                // Of two equal flights, the one that moves sideways early wins.
                let cost = 60 + dx.unsigned_abs() * (1 + Cost::from(phase)) + if chart.is(cell, RISK) { 60 } else { 0 };
                each(Verb::Air, state(cell, next, rush), cost);
                if next < APEX || is(UPDRAFT) {
                    each(Verb::Air, state(cell, APEX + u8::from(is(UPDRAFT)), rush), cost + 10);
                }
            }
        }
        if is(UPDRAFT) && phase >= APEX {
            self.sweep((x, y), 0, 1).into_iter().for_each(|(cell, _)| each(Verb::Air, state(cell, 6, 0), 300));
        }
        for way in [-1, 1] {
            let by_wall = chart.is((x + way, y - 1), SOLID) && !is(FLOOR);
            if chart.can_grip && by_wall && phase >= 3 && rush * way >= 0 {
                let kicked = self.sweep((x, y), -2 * way, -2).filter(|(cell, _)| cell.0 != x);
                kicked
                    .into_iter()
                    .for_each(|(cell, bumped)| each(Verb::Kick, flying(cell, if bumped { 5 } else { 3 }, -way), 230));
            }
            if chart.can_dash && !dashed && (3..7).contains(&phase) {
                let is_open = |n: &i32| (0..3).all(|up| !chart.is((x + way * n, y - up), SOLID | SPIKES | SHUNNED));
                let end = (1..=(chart.reach.dash_px / TILE_PX) as i32)
                    .take_while(is_open)
                    .map(|n| (x + way * n, y))
                    .filter(|&it| chart.is(it, TALL))
                    .last();
                end.into_iter()
                    .for_each(|cell| each(Verb::Dash, State::Flying { cell, phase: 5, rush: 0, dashed: true }, 450));
            }
        }
        if phase >= 5 && (1..=2).any(|down| chart.is((x, y + down), SPIKES)) {
            each(Verb::Pogo, flying((x, y), 1, 0), 600);
        }
        self.latch((x, y), true, each);
    }

    /// Where a step in the air ends, and whether the head struck a ceiling. `None` if it falls into harm.
    fn sweep(&self, (mut x, mut y): Cell, dx: i32, dy: i32) -> Option<(Cell, bool)> {
        let chart = &self.chart;
        let mut bumped = false;
        for _ in dy..0 {
            bumped |= !chart.is((x, y - 1), TALL);
            y -= i32::from(!bumped);
        }
        for _ in 0..dx.abs() {
            x += if chart.is((x + dx.signum(), y), TALL) { dx.signum() } else { 0 };
        }
        for fallen in 0..dy {
            if chart.is((x, y), FLOOR) || (fallen > 0 && chart.is((x, y), LIFT | SURFACE)) {
                break;
            }
            if !chart.is((x, y + 1), LOW) {
                return (fallen > 0).then_some(((x, y), false));
            }
            y += 1;
        }
        Some(((x, y), bumped))
    }

    fn latch(&self, cell: Cell, in_air: bool, each: &mut impl FnMut(Verb, State, Cost)) {
        let chart = &self.chart;
        for &n in chart.index(cell).map_or(&[][..], |index| &self.anchors_in_reach[index]) {
            let anchor = chart.anchors[n as usize];
            let offset = anchor.at - (feet_of(cell) + CHEST);
            let cost = 150 + (offset.length() * 2.0) as Cost + if anchor.roam_px > 12.0 { 300 } else { 0 };
            match anchor.hold {
                _ if anchor.from_air && !in_air => {}
                Hold::Reel => each(Verb::Reel, State::Hanging(n as usize), cost),
                Hold::Swing if offset.y < 0.0 => each(Verb::Swing, State::Hanging(n as usize), cost + 350),
                Hold::Swing => {}
                Hold::Sling => {
                    let way = offset.normalized();
                    let rush = if way.x.abs() > 0.4 { 2 * way.x.signum() as i32 } else { 0 };
                    if let Some(end) = self.beyond(anchor.at, way * 72.0 - CHEST) {
                        each(Verb::Sling, flying(end, if way.y < -0.3 { 0 } else { APEX }, rush), cost + 200);
                    }
                }
            }
        }
    }

    fn let_go(&self, anchor: Anchor, each: &mut impl FnMut(Verb, State, Cost)) {
        if anchor.hold == Hold::Swing {
            for way in [-1, 1] {
                let end = self.beyond(anchor.at, vec2(way as f32 * 80.0, 80.0));
                end.into_iter().for_each(|cell| each(Verb::Release, flying(cell, 1, 2 * way), 200));
            }
        } else {
            let (x, y) = cell_of(anchor.at);
            let mut near = [0, -1, 1].into_iter().flat_map(|dx| (0..4).map(move |dy| (x + dx, y + dy)));
            near.find(|&cell| self.chart.is(cell, TALL))
                .into_iter()
                .for_each(|cell| each(Verb::Release, flying(cell, 1, 0), 0));
        }
    }

    /// The furthest cell along `by` that the hero fits in with no wall between.
    fn beyond(&self, from: Vec2, by: Vec2) -> Option<Cell> {
        let cells = (1..=8).map(|n| chart::cell_of(from + by * (n as f32 / 8.0)));
        cells.take_while(|&cell| !self.chart.is(cell, SOLID | BARRIER)).filter(|&cell| self.chart.is(cell, TALL)).last()
    }
}
