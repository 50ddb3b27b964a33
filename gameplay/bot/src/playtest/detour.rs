//! What the player does when it cannot get at its enemies: it tries from somewhere else.

use super::motion::Ground;
use super::offence::{Outlook, Wish};
use super::scene::{Kind, Scene};
use crate::chart::{FLOOR, cell_of, feet_of};
use crate::sight::{CHEST, Sight};
use hotsplice_api::Vec2;
use hotsplice_kit::Rng;

/// It looks for another way after this many beats without landing a hit, and tries each for half as long.
const PATIENCE_BEATS: u32 = 80;
/// How far it looks for somewhere to stand, in columns and rows.
const RANGE: (i32, i32) = (14, 7);
const HOOK_PX: f32 = 220.0;

#[derive(Clone, Copy)]
enum Way {
    Stand(Vec2),
    Hook(Vec2),
}

#[derive(Default)]
pub struct Detour {
    dealt: i64,
    fruitless_beats: u32,
    way: Option<Way>,
}

impl Detour {
    /// Call it once a beat.
    pub fn update(&mut self, sight: &Sight, scene: &Scene, ground: &Ground, rng: &mut Rng) {
        let has_hit = std::mem::replace(&mut self.dealt, sight.count("dealt")) != self.dealt;
        // A boss cannot be hurt for long stretches, and is always within reach.
        self.fruitless_beats = if has_hit || sight.boss().is_some() { 0 } else { self.fruitless_beats + 1 };
        match self.fruitless_beats % PATIENCE_BEATS {
            0 if self.fruitless_beats > 0 => self.way = choose(sight, scene, ground, rng),
            beats if beats > PATIENCE_BEATS / 2 || self.fruitless_beats == 0 => self.way = None,
            _ => {}
        }
        if sight.cable() == "reel" {
            self.way = None;
        }
    }

    pub fn wish(&self, outlook: &Outlook) -> Option<Wish> {
        match self.way? {
            Way::Stand(feet) => ((feet - outlook.body.feet).length() > 12.0).then_some(Wish::Go(feet)),
            Way::Hook(at) => Some(outlook.cast(at)),
        }
    }
}

/// A place near the hero, or a hook. It prefers places from which a machine is in sight.
fn choose(sight: &Sight, scene: &Scene, ground: &Ground, rng: &mut Rng) -> Option<Way> {
    let (chart, (column, row)) = (&ground.chart, cell_of(sight.at));
    let cells = (-RANGE.0..=RANGE.0).flat_map(|x| (-RANGE.1..=RANGE.1).map(move |y| (column + x, row + y)));
    let places: Vec<_> =
        cells.filter(|&cell| chart.is(cell, FLOOR)).map(feet_of).filter(|&feet| !ground.gives_way(feet)).collect();
    let has_view = |feet: &Vec2| scene.all(Kind::Machine).any(|it| chart.is_clear(*feet + CHEST, it.area.center()));
    let with_view: Vec<_> = places.iter().copied().filter(has_view).collect();
    let hooks = chart.anchors.iter().filter(|it| !it.from_air && (it.at - sight.at).length() < HOOK_PX);
    let hooks: Vec<_> = hooks.map(|it| it.at).collect();
    let mut pick = |points: &[Vec2]| (!points.is_empty()).then(|| points[rng.index(points.len())]);
    let ways = [pick(&places).map(Way::Stand), pick(&with_view).map(Way::Stand), pick(&hooks).map(Way::Hook)];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    (!ways.is_empty()).then(|| ways[rng.index(ways.len())])
}
