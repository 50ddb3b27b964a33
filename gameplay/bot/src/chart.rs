//! A room as the bot pictures it: what each tile is good for, given the flags held and what is still standing.

use crate::reach::Reach;
use crate::rehearsal::Rehearsal;
use crate::sight::{BODY, CHEST, Sight};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::{BodyKind, Rect, Vec2, vec2};

pub const TILE_PX: f32 = 16.0;
/// The rows above a map that a jump can use.
const SKY_ROWS: i32 = 4;
/// How much of the cable's range the bot does not count on.
const CABLE_MARGIN_PX: f32 = 10.0;

/// A column and a row. The hero is in the cell that its feet are just above the bottom of.
pub type Cell = (i32, i32);
pub type Marks = u16;

pub const SOLID: Marks = 1;
/// Its top is a one-way floor.
pub const LEDGE: Marks = 1 << 1;
pub const SLOPE: Marks = 1 << 2;
pub const LADDER: Marks = 1 << 3;
/// Deep enough to swim in, at least at high tide.
pub const WATER: Marks = 1 << 4;
/// The hero floats here, at least at some tide.
pub const SURFACE: Marks = 1 << 5;
pub const SPIKES: Marks = 1 << 6;
/// It hurts some of the time.
pub const RISK: Marks = 1 << 7;
/// A lift, train or piston carries the hero through here.
pub const LIFT: Marks = 1 << 8;
pub const BARRIER: Marks = 1 << 9;
pub const UPDRAFT: Marks = 1 << 10;
/// A lasting hazard, or an exit that is not the goal.
pub const SHUNNED: Marks = 1 << 11;
/// The hero fits here crouching, or standing.
pub const LOW: Marks = 1 << 12;
pub const TALL: Marks = 1 << 13;
pub const FLOOR: Marks = 1 << 14;
/// A lift stops here.
pub const DOCK: Marks = 1 << 15;

pub fn cell_of(feet: Vec2) -> Cell {
    ((feet.x / TILE_PX).floor() as i32, ((feet.y - 1.0) / TILE_PX).floor() as i32)
}

pub fn feet_of((column, row): Cell) -> Vec2 {
    vec2(column as f32 + 0.5, row as f32 + 1.0) * TILE_PX
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Reel,
    Swing,
    Sling,
}

/// One way to use one tether point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    pub at: Vec2,
    pub hold: Hold,
    /// How far from `at` it may be.
    pub roam_px: f32,
    /// From the ground the cable would do something else with it.
    pub from_air: bool,
}

#[derive(Clone, PartialEq)]
pub struct Chart {
    pub columns: i32,
    pub rows: i32,
    cells: Vec<Marks>,
    /// The wind or current in each cell, and whether it comes in gusts.
    flows: Vec<(Vec2, bool)>,
    pub anchors: Vec<Anchor>,
    /// Where things come and go, so that waiting may help.
    timed: Vec<Rect>,
    pub reach: Reach,
    pub can_grip: bool,
    pub can_dash: bool,
}

impl Chart {
    /// `entered` is the sight on coming into the room, and `exit` the one exit that may be touched.
    pub fn new(map: &Map, game: &Rehearsal, entered: &Sight, exit: Option<&str>) -> Chart {
        let (columns, rows) = ((map.bounds.max.x / TILE_PX) as i32, (map.bounds.max.y / TILE_PX) as i32);
        let mut chart = Chart {
            columns,
            rows,
            cells: vec![0; (columns * (rows + SKY_ROWS)) as usize],
            flows: vec![(Vec2::ZERO, false); (columns * (rows + SKY_ROWS)) as usize],
            anchors: Vec::new(),
            timed: Vec::new(),
            reach: game.reach,
            can_grip: game.sight.has("grip"),
            can_dash: game.sight.has("dash"),
        };
        for cell in map.layers.iter().filter(|layer| layer.parallax == Vec2::ONE).flat_map(|layer| &layer.cells) {
            let marks = match map.tiles[cell.tile.index as usize].properties.text("role") {
                Some("solid") => SOLID,
                Some("one_way") => LEDGE,
                Some("slope") => SLOPE,
                Some("ladder") => LADDER,
                _ => continue,
            };
            chart.index((cell.x, cell.y)).into_iter().for_each(|index| chart.cells[index] = marks);
        }
        for (x, y) in chart.all().filter(|&cell| chart.is(cell, LADDER)).collect::<Vec<_>>() {
            match chart.marks((x, y - 1)) {
                0 => chart.add((x, y), LEDGE),
                LEDGE => chart.add((x, y - 1), LADDER),
                _ => {}
            }
        }
        for object in map.objects.iter().filter(|it| entered.holds(it.properties.text("if").unwrap_or_default())) {
            chart.place(object, game, exit);
        }
        for area in game.solids(map.bounds, |kind| kind == BodyKind::Dynamic) {
            chart.fill(area.grown(-3.0), SOLID);
        }
        for (x, y) in chart.all() {
            let free = |up: i32| y - up < -SKY_ROWS || !chart.is((x, y - up), SOLID | SPIKES | BARRIER | SHUNNED);
            if free(0) && free(1) {
                let stands = chart.is((x, y), SLOPE) || (y + 1 < rows && chart.is((x, y + 1), SOLID | LEDGE));
                chart.add((x, y), LOW | if free(2) { TALL } else { 0 } | if stands { FLOOR } else { 0 });
            }
        }
        chart
    }

    fn place(&mut self, object: &Object, game: &Rehearsal, exit: Option<&str>) {
        let (sight, area) = (&game.sight, object.area);
        let number = |name| object.properties.number(name).unwrap_or(0.0);
        let text = |name| object.properties.text(name).unwrap_or_default();
        let (travel, is_on, inner) = (vec2(number("dx"), number("dy")), sight.holds(text("when")), area.grown(-3.0));
        match object.class.as_str() {
            "collision" => self.fill(inner, SOLID),
            "door" if !is_on => self.fill(inner, SOLID),
            "door" => self.timed.push(area),
            "breakable" if !game.solids(inner, |_| true).is_empty() => self.fill(inner, SOLID),
            "barrier" if is_on => self.fill(inner, BARRIER),
            "exit" if exit != Some(&object.name) => self.fill(inner, SHUNNED),
            "crumble" => {
                self.fill(inner, LEDGE);
                self.timed.push(area);
            }
            "hazard" if is_on && number("off") > 0.0 => {
                self.fill(inner, RISK);
                self.timed.push(area);
            }
            "hazard" if is_on => self.fill(inner, if matches!(text("kind"), "" | "spikes") { SPIKES } else { SHUNNED }),
            "flow" if is_on => {
                self.fill(inner.moved(vec2(0.0, TILE_PX)), if travel.y < -100.0 { UPDRAFT } else { 0 });
                for (index, cell) in self.all().enumerate() {
                    if area.contains(feet_of(cell) - vec2(0.0, BODY.y / 2.0)) {
                        self.flows[index] = (self.flows[index].0 + travel, number("off") > 0.0);
                    }
                }
                self.timed.extend((number("off") > 0.0).then_some(area));
            }
            "lift" | "piston" | "train" => {
                let travel = if is_on { travel } else { Vec2::ZERO };
                let steps = (travel.length() / 8.0).ceil().max(1.0);
                for step in 0..=steps as i32 {
                    let top = area.moved(travel * (step as f32 / steps));
                    let row = (top.min.y / TILE_PX).round() * TILE_PX - 8.0;
                    let stops = step == 0 || step == steps as i32 || object.class == "train";
                    let deck = Rect { min: vec2(top.min.x + 6.0, row), max: vec2(top.max.x - 6.0, row) };
                    self.fill(deck, LIFT | if stops { DOCK } else { 0 });
                }
                self.timed.push(area.union(area.moved(travel)));
            }
            "water" => {
                let (rest, raised) = (area.min.y, area.min.y - number("rise"));
                let levels = match number("period") > 0.0 {
                    true => [rest.min(raised), rest.max(raised)],
                    false => [if is_on && !text("when").is_empty() { raised } else { rest }; 2],
                };
                let [high, low] = levels.map(|level| level + self.reach.float_depth_px - 1.0);
                let band = |top, bottom| Rect { min: vec2(inner.min.x, top), max: vec2(inner.max.x, bottom) };
                if high < area.max.y {
                    self.fill(band(high, inner.max.y), WATER);
                    self.fill(band(high, low.min(inner.max.y)), SURFACE);
                }
                self.timed.extend((rest != raised).then_some(area.grown((rest - raised).abs())));
            }
            "anchor" if is_on && sight.has("tether") => {
                let holds: &[Hold] = match (text("kind"), sight.has("swing")) {
                    ("pivot", true) => &[Hold::Swing],
                    ("elastic", true) => &[Hold::Sling],
                    ("pivot" | "elastic", false) => &[],
                    (_, true) => &[Hold::Reel, Hold::Swing],
                    (_, false) => &[Hold::Reel],
                };
                for &hold in holds {
                    let from_air = hold == Hold::Swing && holds.len() > 1;
                    let roam_px = if travel == Vec2::ZERO { 12.0 } else { 36.0 };
                    self.hang(Anchor { at: area.center(), hold, roam_px, from_air }, travel);
                }
            }
            "machine" if text("kind") == "drone" && sight.has("tether") => {
                let at = area.center() - vec2(0.0, 8.0);
                self.hang(Anchor { at, hold: Hold::Reel, roam_px: 72.0, from_air: true }, travel);
            }
            _ => {}
        }
    }

    /// One that moves counts at places along its way.
    fn hang(&mut self, anchor: Anchor, travel: Vec2) {
        let steps = (travel.length() / 64.0).ceil();
        for step in 0..=steps as i32 {
            self.anchors.push(Anchor { at: anchor.at + travel * (step as f32 / steps.max(1.0)), ..anchor });
        }
        self.timed.extend((steps > 0.0).then(|| Rect::around(anchor.at, Vec2::ZERO).grown(travel.length())));
    }

    fn fill(&mut self, area: Rect, marks: Marks) {
        let [left, top, right, bottom] =
            [area.min.x, area.min.y, area.max.x, area.max.y].map(|px| (px / TILE_PX).floor() as i32);
        for y in top.min(bottom)..=bottom.max(top) {
            (left.min(right)..=right.max(left)).for_each(|x| self.add((x, y), marks));
        }
    }

    fn add(&mut self, cell: Cell, marks: Marks) {
        self.index(cell).into_iter().for_each(|index| self.cells[index] |= marks);
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (-SKY_ROWS..self.rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
    }

    pub fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.columns).contains(&x) && (-SKY_ROWS..self.rows).contains(&y))
            .then(|| ((y + SKY_ROWS) * self.columns + x) as usize)
    }

    pub fn cell(&self, index: usize) -> Cell {
        (index as i32 % self.columns, index as i32 / self.columns - SKY_ROWS)
    }

    pub fn clamp(&self, (x, y): Cell) -> Cell {
        (x.clamp(0, self.columns - 1), y.clamp(-SKY_ROWS, self.rows - 1))
    }

    /// Outside the map there is nothing, and no room either.
    pub fn marks(&self, cell: Cell) -> Marks {
        self.index(cell).map_or(0, |index| self.cells[index])
    }

    /// Whether it has any of the marks.
    pub fn is(&self, cell: Cell, marks: Marks) -> bool {
        self.marks(cell) & marks != 0
    }

    /// How fast wind or water carries the hero along `way`, in px/s. A gust can be waited for, or waited out.
    pub fn help(&self, cell: Cell, way: Vec2) -> f32 {
        let (flow, is_gusty) = self.index(cell).map(|index| self.flows[index]).unwrap_or_default();
        if is_gusty { flow.dot(way).max(0.0) } else { flow.dot(way) }
    }

    /// The hero can stay there.
    pub fn is_place(&self, cell: Cell) -> bool {
        self.is(cell, FLOOR) || (self.is(cell, LADDER | WATER | LIFT) && self.is(cell, LOW))
    }

    pub fn is_timed_near(&self, point: Vec2) -> bool {
        self.timed.iter().any(|area| area.grown(160.0).contains(point))
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let steps = ((to - from).length() / 6.0).ceil();
        // The last step is left out: a thing may be set into a wall.
        (0..steps as i32 - 2).all(|step| !self.is(cell_of(from.lerp(to, step as f32 / steps)), SOLID | BARRIER))
    }

    pub fn can_latch(&self, cell: Cell, at: Vec2) -> bool {
        let chest = feet_of(cell) + CHEST;
        (24.0..self.reach.cable_px - CABLE_MARGIN_PX).contains(&(at - chest).length()) && self.is_clear(chest, at)
    }

    /// The place that a route means by a cell that is a little off it.
    pub fn nearest_place(&self, (x, y): Cell) -> Option<Cell> {
        let rows = [0, -1, 1, 2, -2, 3, 4];
        [0, -1, 1].into_iter().flat_map(|dx| rows.map(|dy| (x + dx, y + dy))).find(|&cell| self.is_place(cell))
    }

    /// The cell that bears a hero who is supported at `feet`, perhaps by no more than a toe.
    pub fn footing(&self, feet: Vec2) -> Option<Cell> {
        let offsets =
            [(0.0, 0.0), (0.0, 8.0), (0.0, -8.0), (8.0, 0.0), (-8.0, 0.0), (8.0, 8.0), (-8.0, 8.0), (0.0, 16.0)];
        offsets.into_iter().map(|(x, y)| cell_of(feet + vec2(x, y))).find(|&cell| self.is_place(cell))
    }
}
