//! How far each state of the model is from a goal, and the next stretches of way that this suggests.

use crate::chart::{Cell, LIFT, feet_of};
use crate::model::{Cost, Id, Model, State, Verb};
use hotsplice_api::Rect;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// How much worse than the present a state may be and still be told from others.
const HORIZON: Cost = 5000;
/// A stretch on foot ends after this many cells.
pub const STRIDE_CELLS: usize = 10;
const MAX_STRETCHES: usize = 4;
const MAX_VISITS: usize = 700;

/// The verbs from one resting place to the next, each with the state that it leads to.
pub type Stretch = Vec<(Verb, State)>;

/// Dijkstra's search back from the goal, run only as far as it is asked about.
pub struct Field<'a> {
    pub model: &'a Model,
    costs: Vec<Cost>,
    open: BinaryHeap<Reverse<(Cost, Id)>>,
    hint: Option<Verb>,
}

impl<'a> Field<'a> {
    /// `is_goal` is told each cell, and whether the hero would be resting there. Other verbs than `hint` cost more.
    pub fn new(model: &'a Model, is_goal: &dyn Fn(Cell, bool) -> bool, hint: Option<Verb>) -> Field<'a> {
        let mut field = Field { model, costs: vec![Cost::MAX; model.known.len()], open: BinaryHeap::new(), hint };
        for cell in model.chart.all() {
            let mut goals = Vec::new();
            if is_goal(cell, false) {
                goals.extend(
                    model.id(State::Flying { cell, phase: 0, rush: -2, dashed: false })
                        ..=model.id(State::Wishing(cell)),
                );
            } else if model.chart.is_place(cell) && is_goal(cell, true) {
                goals.push(model.id(State::Placed(cell)));
            }
            for id in goals {
                field.costs[id as usize] = 0;
                field.open.push(Reverse((0, id)));
            }
        }
        field
    }

    pub fn has_goal(&self) -> bool {
        !self.open.is_empty()
    }

    fn price(&self, verb: Verb, cost: Cost) -> Cost {
        use Verb::*;
        let is_choice =
            matches!(verb, Jump | SlideJump | Dash | Board | Kick | Pogo | Reel | Swing | Sling | Climb | Swim);
        match self.hint {
            Some(hint) if hint == verb => cost / 4,
            Some(_) if is_choice => cost * 3,
            _ => cost,
        }
    }

    /// Exact up to `limit`, and above it some greater number.
    fn settled(&mut self, id: Id, limit: Cost) -> Cost {
        while let Some(&Reverse((cost, next))) = self.open.peek() {
            if cost >= self.costs[id as usize] || cost > limit {
                break;
            }
            self.open.pop();
            if cost == self.costs[next as usize] {
                for &(source, step, verb) in self.model.sources(next) {
                    let total = cost + self.price(verb, step.into());
                    if total < self.costs[source as usize] {
                        self.costs[source as usize] = total;
                        self.open.push(Reverse((total, source)));
                    }
                }
            }
        }
        self.costs[id as usize].min(limit.saturating_add(HORIZON))
    }

    fn estimate(&mut self, state: State, limit: Cost, depth: u32) -> Cost {
        let id = self.model.id(state);
        if self.model.known[id as usize] || self.costs[id as usize] == 0 {
            return self.settled(id, limit);
        }
        // The hero is somewhere that the model would not have taken it.
        let (mut best, model) = (Cost::MAX, self.model);
        if depth > 0 {
            model.successors(state, &mut |verb, next, cost| {
                best = best.min(self.estimate(next, limit, depth - 1).saturating_add(self.price(verb, cost)));
            });
        }
        best
    }

    /// `near` is the cost of a state close by, which bounds the work.
    pub fn cost(&mut self, state: State, near: Option<Cost>) -> Cost {
        let limit = near.map_or(Cost::MAX / 4, |near| near + HORIZON);
        match self.estimate(state, limit, 4) {
            cost if cost < limit => cost,
            _ => self.settled(self.model.id(State::Wishing(self.model.cell(state))), limit) + 2000,
        }
    }

    /// The best few different stretches from `start`, each with how much worse it is than the best. `deck` is the
    /// lift underfoot, which can be walked along.
    pub fn stretches(&mut self, start: State, here: Cost, deck: Option<Rect>) -> Vec<(Cost, Stretch)> {
        let model = self.model;
        // Each with its parent, its cost so far, and the cells gone on foot.
        let mut steps = vec![(0, Verb::Walk, start, 0, 0)];
        let (mut open, mut seen) = (BinaryHeap::from([(Reverse(0), 0)]), BTreeSet::new());
        let mut found: Vec<(Cost, Stretch)> = Vec::new();
        while let Some((Reverse(total), index)) = open.pop().filter(|_| seen.len() < MAX_VISITS) {
            let (_, verb, state, spent, strides) = steps[index];
            use Verb::*;
            let rests = matches!(verb, Land | Board | Grab | Kick | Pogo | Reel | Swing | Sling);
            if index > 0 && (rests || total == spent || strides == STRIDE_CELLS) {
                let back = std::iter::successors(Some(index), |&at| Some(steps[at].0)).take_while(|&at| at > 0);
                let mut stretch: Stretch = back.map(|at| (steps[at].1, steps[at].2)).collect();
                stretch.reverse();
                if !found.iter().any(|(_, other)| is_alike(model, other, &stretch)) {
                    found.push((total, stretch));
                }
                if found.len() == MAX_STRETCHES {
                    break;
                }
            } else if seen.insert(model.id(state)) {
                model.successors(state, &mut |verb, next, cost| {
                    let feet = feet_of(model.cell(next));
                    let on_deck = deck.is_some_and(|deck| {
                        (deck.min.x + 4.0..deck.max.x - 4.0).contains(&feet.x)
                            && model.cell(next).1 == model.cell(state).1
                    });
                    let is_off_lift = verb == Ride && !(on_deck && model.chart.is(model.cell(next), LIFT));
                    let rest =
                        if verb == Wish || is_off_lift { Cost::MAX } else { self.estimate(next, here + HORIZON, 2) };
                    if rest < here + HORIZON {
                        let spent = spent + self.price(verb, cost);
                        steps.push((index, verb, next, spent, strides + usize::from(is_on_foot(verb))));
                        open.push((Reverse(spent + rest), steps.len() - 1));
                    }
                });
            }
        }
        let best = found.first().map_or(0, |(total, _)| (*total).min(here + 300));
        found.into_iter().map(|(total, stretch)| (total.saturating_sub(best), stretch)).collect()
    }
}

pub fn is_on_foot(verb: Verb) -> bool {
    matches!(verb, Verb::Walk | Verb::Climb | Verb::Swim | Verb::Ride)
}

fn is_alike(model: &Model, a: &Stretch, b: &Stretch) -> bool {
    let verbs = |it: &Stretch| {
        it.iter().map(|step| step.0).filter(|&verb| !is_on_foot(verb) && verb != Verb::Air).collect::<Vec<_>>()
    };
    let [(ax, ay), (bx, by)] = [a, b].map(|it| model.cell(it[it.len() - 1].1));
    verbs(a) == verbs(b) && (ax - bx).abs() <= 2 && (ay - by).abs() <= 1
}
