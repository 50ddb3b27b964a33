//! Finds buttons that reach a goal: a best-first search over moves, each tried on the copy of the game.

use crate::chart::{Cell, cell_of};
use crate::field::{Field, Stretch};
use crate::fight::Tactic;
use crate::follow::{Style, follow, styles, toward};
use crate::model::{Cost, Model, State, Verb, WISH};
use crate::moves::{Attempt, Deed, Leap, Release, Transfer, attempts, leaps, releases};
use crate::pad::*;
use crate::rehearsal::{Bookmark, Flow, Rehearsal, Take, finish};
use crate::sight::Sight;
use hotsplice_api::{BodyKind, Rect, Vec2, vec2};
use hotsplice_kit::Rng;
use hotsplice_sim::Fault;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

// Penalties are in ticks: how much nearer to the goal something has to be, to be tried first all the same.
const HURT: u32 = 500;
const CROWDED: u32 = 45;
const BLIND: u32 = 70;
const ADRIFT: u32 = 150;
/// For each move that has failed since the hero left the ground, so that a doomed flight is given up early.
const PAIN: u32 = 12;
/// The ticks for which it looks on, after reaching the goal hurt or with nowhere to land.
const SECOND_THOUGHTS: u64 = 1500;
/// How often the search may come to the same cell in the same state.
const MAX_VISITS: u32 = 6;
const WAIT_BEATS: usize = 6;

pub struct Goal<'a> {
    /// The cells to make for, told whether the hero would be resting there.
    pub cells: &'a dyn Fn(Cell, bool) -> bool,
    pub reached: &'a dyn Fn(&Rehearsal) -> bool,
    pub at: Vec2,
    /// What to do on getting there.
    pub deed: Option<Deed>,
    /// Having reached it in the air, the hero should come down safely.
    pub lands: bool,
    pub hint: Option<Verb>,
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// Ticks of rehearsal.
    pub budget: u64,
    /// Any but 0 shuffles the order of moves.
    pub salt: u64,
    pub may_hurt: bool,
}

/// Why a step failed. The rehearsal is left where it came nearest.
pub enum Stuck {
    Because(String),
    /// The model sees no way either, so coming at it differently will not help.
    Barred(String),
    Fault(Fault),
}

impl From<Fault> for Stuck {
    fn from(fault: Fault) -> Stuck {
        Stuck::Fault(fault)
    }
}

#[derive(Clone)]
enum Move {
    Follow(Rc<Stretch>, Style),
    Wait,
    /// It stands on a lift until that has brought it nearer.
    Ride,
    Hold(Keys, usize),
    Approach,
    Transfer(Transfer),
    Leap(Leap),
    Release(Release, Vec2),
    Attempt(Attempt),
    Fight(Tactic),
    /// It has been tried, and hurts.
    Despite(Rc<Move>),
}

struct Node {
    bookmark: Bookmark,
    state: State,
    cost: Cost,
    /// All that counts against it but its cost.
    burden: u32,
    /// The part of that which its children take on.
    inherited: u32,
    is_reached: bool,
    /// In the air: the first node since the ground. Else itself.
    flight: usize,
    /// Of the flight that it begins.
    pain: u32,
    /// The last is the next to try. They are listed when it is first taken up.
    moves: Option<Vec<(u32, Move)>>,
}

struct Search<'a> {
    game: &'a mut Rehearsal,
    goal: &'a Goal<'a>,
    field: Field<'a>,
    effort: Effort,
    rng: Rng,
    visits: BTreeMap<(Cell, u8, i64), u32>,
}

pub fn search(game: &mut Rehearsal, model: &Model, goal: &Goal, effort: Effort) -> Result<(), Stuck> {
    if (goal.reached)(game) {
        return Ok(());
    }
    let mut field = Field::new(model, goal.cells, goal.hint);
    if !field.has_goal() {
        return Err(Stuck::Because("there is nowhere for the hero to be there".to_owned()));
    }
    let state = model.locate(&game.sight);
    let (bookmark, cost) = (game.mark()?, field.cost(state, None));
    let root =
        Node { bookmark, state, cost, burden: 0, inherited: 0, is_reached: false, flight: 0, pain: 0, moves: None };
    let budget = if cost >= WISH { effort.budget / 4 } else { effort.budget };
    let mut deadline = game.spent + budget + u64::from(cost % WISH / 5).min(budget);
    let mut search = Search { game, goal, field, effort, rng: Rng::new(effort.salt), visits: BTreeMap::new() };
    let (mut nodes, mut open) = (vec![root], BinaryHeap::from([(Reverse(0), 0)]));
    while let Some((Reverse(queued), index)) = open.pop().filter(|_| search.game.spent < deadline) {
        if queued < rank(&nodes, index) {
            open.push((Reverse(rank(&nodes, index)), index));
            continue;
        }
        let (count, node) = (nodes.len(), &mut nodes[index]);
        search.game.restore(&node.bookmark)?;
        if node.is_reached {
            return Ok(());
        }
        let mut moves = node.moves.take().unwrap_or_else(|| search.moves(node));
        let Some((penalty, next)) = moves.pop() else { continue };
        let (child, is_flying) = (search.attempt(node, &next)?, !node.bookmark.sight().is_supported());
        let is_hurt = search.game.sight.damage > node.bookmark.sight().damage;
        if is_hurt && effort.may_hurt && moves.iter().filter(|it| it.0 >= HURT).count() < 2 && penalty < HURT {
            moves.insert(0, (HURT + penalty, Move::Despite(Rc::new(next))));
        }
        let (flight, has_more) = (node.flight, !moves.is_empty());
        node.moves = Some(moves);
        match child {
            Some(child) if child.is_reached && child.burden == child.inherited => return Ok(()),
            Some(child) => {
                if child.is_reached {
                    deadline = deadline.min(search.game.spent + SECOND_THOUGHTS);
                }
                let flies_on = is_flying && !child.bookmark.sight().is_supported();
                nodes.push(Node { flight: if flies_on { flight } else { count }, ..child });
                open.push((Reverse(rank(&nodes, count)), count));
            }
            None => nodes[flight].pain += if is_flying { PAIN } else { 0 },
        }
        open.extend(has_more.then(|| (Reverse(rank(&nodes, index)), index)));
    }
    let order =
        |node: &&Node| (!node.is_reached, !node.bookmark.sight().is_supported(), node.cost / 10 + node.inherited);
    let nearest = nodes.iter().min_by_key(order).expect("there is the root");
    search.game.restore(&nearest.bookmark)?;
    match (nearest.is_reached, nearest.cost, goal.deed) {
        (true, ..) => Ok(()),
        (_, WISH.., _) => {
            Err(Stuck::Barred("it sees no way there, and this is the nearest; is something shut?".to_owned()))
        }
        (_, 0, Some(_)) => Err(Stuck::Because("it got near enough, and nothing that it did there worked".to_owned())),
        _ => Err(Stuck::Because("it sees a way on from here, and could not make it".to_owned())),
    }
}

/// The lowest is tried first.
fn rank(nodes: &[Node], index: usize) -> u32 {
    let node = &nodes[index];
    let next = node.moves.as_ref().and_then(|moves| moves.last()).map_or(0, |(penalty, _)| *penalty);
    node.cost / 10 + node.burden + next + nodes[node.flight].pain
}

impl Search<'_> {
    fn moves(&mut self, node: &Node) -> Vec<(u32, Move)> {
        let (sight, chart) = (node.bookmark.sight(), &self.field.model.chart);
        let underfoot = Rect::around(sight.at + vec2(0.0, 2.0), vec2(14.0, 2.0));
        let deck = self.game.solids(underfoot, |kind| kind == BodyKind::Kinematic).pop().filter(|_| sight.grounded);
        let stretches = if node.cost == 0 { Vec::new() } else { self.field.stretches(node.state, node.cost, deck) };
        let first = stretches.first().and_then(|(_, it)| it.last()).map(|&(_, state)| self.field.model.cell(state));
        let way = first.map_or(self.goal.at.x - sight.at.x, |cell| (cell.0 - cell_of(sight.at).0) as f32);
        let way = if way < 0.0 { -1.0 } else { 1.0 };
        let mut moves = Vec::new();
        if node.cost == 0 || (self.goal.at - sight.at).length() < 48.0 {
            let deeds = self.goal.deed.into_iter().flat_map(attempts).map(Move::Attempt);
            let base = if node.cost == 0 { 0 } else { 20 };
            moves.extend(deeds.chain([Move::Approach]).zip(0..).map(|(it, n)| (base + 2 * n, it)));
        }
        if sight.cable() == "swing" {
            let anchor =
                if let State::Hanging(n) = node.state { chart.anchors[n].at } else { sight.at - vec2(0.0, 100.0) };
            let way = first.map_or(way, |cell| if cell.0 < cell_of(anchor).0 { -1.0 } else { 1.0 });
            for (base, way) in [(0, way), (60, -way)] {
                moves.extend(
                    releases(way).into_iter().zip(0..).map(|(it, n)| (base + 8 * n, Move::Release(it, anchor))),
                );
            }
        } else {
            for ((extra, stretch), rank) in stretches.into_iter().zip(0..) {
                let (ways, stretch) = (styles(&stretch, sight.is_supported()), Rc::new(stretch));
                let penalty = |n: u32| 2 + extra / 10 + 14 * rank + n * (8 + 6 * rank);
                moves.extend(
                    ways.into_iter().zip(0..).map(|(style, n)| (penalty(n), Move::Follow(stretch.clone(), style))),
                );
            }
            let foe = sight.foe().map(|foe| foe - sight.at).filter(|foe| foe.length() < 130.0);
            if sight.is_supported() {
                let may_change = foe.is_some() || sight.is("fight") || chart.is_timed_near(sight.at);
                moves.push((if may_change { 12 } else { 160 }, Move::Wait));
                moves.extend(deck.map(|_| (8, Move::Ride)));
                let around = Rect::around(sight.at + vec2(0.0, 16.0), vec2(440.0, 160.0));
                for other in self.game.solids(around, |kind| kind == BodyKind::Kinematic) {
                    let top = vec2(sight.at.x.max(other.min.x + 8.0).min(other.max.x - 8.0), other.min.y);
                    let Some(cell) = chart.footing(top).filter(|_| Some(other) != deck && around.contains(top)) else {
                        continue;
                    };
                    if self.field.cost(State::Placed(cell), Some(node.cost)) < node.cost {
                        let ways = [(5, Some(14.0)), (16, None), (24, Some(-2.0))];
                        moves.extend(
                            ways.map(|(penalty, early_px)| {
                                (penalty, Move::Transfer(Transfer { deck: other, early_px }))
                            }),
                        );
                    }
                }
                let steps = [
                    (side(way), 2),
                    (side(-way), 3),
                    (side(way), 8),
                    (side(-way), 10),
                    (UP, 6),
                    (DOWN, 6),
                    (DOWN | side(way), 12),
                ];
                moves.extend(
                    steps.into_iter().zip(0..).map(|((keys, beats), n)| (BLIND - 25 + 10 * n, Move::Hold(keys, beats))),
                );
            } else {
                moves.push((BLIND - 20, Move::Hold(self.game.held() & JUMP, 4)));
            }
            if let Some(foe) = foe.filter(|_| sight.grounded && !sight.is_holding()) {
                let is_in_the_way =
                    foe.y.abs() < 20.0 && (-20.0..90.0).contains(&(foe.x * way)) && self.goal.deed.is_none();
                let tactics = [Tactic::Combo(3), Tactic::Combo(1), Tactic::Parry(2), Tactic::Pogo];
                let base = if is_in_the_way && node.burden < CROWDED { 0 } else { 30 };
                moves.extend(tactics.into_iter().zip(0..).map(|(it, n)| (base + 12 * n, Move::Fight(it))));
            }
            for (base, way) in [(BLIND, way), (BLIND + 40, -way)] {
                moves.extend(leaps(sight, way).into_iter().zip(0..).map(|(it, n)| (base + 6 * n, Move::Leap(it))));
            }
        }
        if self.effort.salt != 0 {
            moves.iter_mut().for_each(|(penalty, _)| *penalty += self.rng.index(30) as u32);
        }
        moves.sort_by_key(|&(penalty, _)| Reverse(penalty));
        moves
    }

    fn make(&mut self, node: &Node, next: &Move, cut: &dyn Fn(&Rehearsal) -> bool) -> Flow {
        let (model, at) = (self.field.model, self.goal.at);
        let take = &mut Take { game: self.game, cut };
        match next {
            Move::Follow(stretch, style) => follow(take, model, node.state, stretch, *style),
            Move::Despite(next) => self.make(node, next, cut),
            // Whoever has ducked under something stays down.
            Move::Wait => take.hold(when(take.sight().state() == "crouch", DOWN), WAIT_BEATS),
            Move::Ride => {
                let field = &mut self.field;
                let is_nearer = |field: &mut Field, sight: &Sight| {
                    field.cost(model.locate(sight), Some(node.cost)) + 140 < node.cost
                };
                let mut still = (0, node.bookmark.sight().at);
                take.steer(400, |game| {
                    // At the end of the line it looks about once, in case this is the stop.
                    still = if game.sight.at == still.1 { (still.0 + 1, still.1) } else { (0, game.sight.at) };
                    let has_stopped = still.0 == 2 && still.1 != node.bookmark.sight().at;
                    (game.sight.grounded && !has_stopped && !is_nearer(field, &game.sight)).then_some(0)
                })
                .map(drop)
            }
            Move::Hold(keys, beats) => take.hold(*keys, *beats),
            Move::Approach => {
                let dive = |sight: &Sight| {
                    when(sight.state() == "swim" || sight.state() == "climb", aim(vec2(0.0, at.y - sight.at.y)))
                };
                take.steer(8, |game| Some(toward(&game.sight, at.x) | dive(&game.sight))).map(drop)
            }
            Move::Transfer(transfer) => transfer.make(take),
            Move::Leap(leap) => leap.make(take, &model.chart),
            Move::Release(release, anchor) => release.make(take, *anchor),
            Move::Attempt(attempt) => attempt.make(take, at),
            Move::Fight(tactic) => tactic.make(take, &|sight| sight.foe().map(|feet| feet - vec2(0.0, 16.0))),
        }
    }

    /// The node that a move leads to, unless it is of no use.
    fn attempt(&mut self, node: &Node, next: &Move) -> Result<Option<Node>, Fault> {
        let (before, goal) = (node.bookmark.sight(), self.goal);
        let is_lost = |sight: &Sight| {
            sight.room() != before.room() || sight.screen() != "play" || sight.count("deaths") > before.count("deaths")
        };
        let cut = |game: &Rehearsal| game.sight.damage > before.damage || is_lost(&game.sight) || (goal.reached)(game);
        finish(self.make(node, next, &cut))?;
        let is_hurt = self.game.sight.damage > before.damage;
        if self.game.tape.len() == node.bookmark.beats()
            || (is_hurt && (!matches!(next, Move::Despite(_)) || self.game.sight.count("player.health") == 0))
        {
            return Ok(None);
        }
        if is_hurt {
            recover(self.game)?;
        }
        let is_reached = (goal.reached)(self.game);
        let is_adrift = is_reached && goal.lands && !self.land(before.at.x)?;
        let sight = &self.game.sight;
        if !is_reached && (is_lost(sight) || (before.is_holding() && !sight.is_holding())) {
            return Ok(None);
        }
        let state = self.field.model.locate(sight);
        let cost = if is_reached { 0 } else { self.field.cost(state, Some(node.cost)) };
        let is_patient = matches!(next, Move::Wait | Move::Ride);
        let beats = (self.game.tape.len() - node.bookmark.beats()) as u32;
        let inherited =
            node.inherited + if is_hurt { HURT } else { 0 } + if is_patient { 4 } else { beats.min(30) / 2 };
        let manner = u8::from(sight.is_supported())
            + 2 * u8::from(sight.velocity.y < 0.0)
            + 4 * u8::from(sight.cable() == "swing");
        let visits =
            self.visits.entry((cell_of(sight.at), manner, sight.count("dealt") - 1000 * sight.damage)).or_default();
        let crowding = match is_patient {
            _ if is_reached => {
                if is_adrift {
                    ADRIFT
                } else {
                    0
                }
            }
            true => node.burden - node.inherited,
            false if *visits >= MAX_VISITS * if self.field.model.chart.is_timed_near(sight.at) { 4 } else { 1 } => {
                return Ok(None);
            }
            false => std::mem::replace(visits, *visits + 1).min(MAX_VISITS) * CROWDED,
        };
        Ok(Some(Node {
            bookmark: self.game.mark()?,
            state,
            cost,
            burden: inherited + crowding,
            inherited,
            is_reached,
            flight: 0,
            pain: 0,
            moves: None,
        }))
    }

    /// Comes down unhurt if some plain steering can, and else stays as it was.
    fn land(&mut self, back_x: f32) -> Result<bool, Fault> {
        if self.game.sight.is_supported() || self.game.sight.screen() != "play" {
            return Ok(true);
        }
        let (start, jump) = (self.game.mark()?, self.game.held() & JUMP);
        let from = start.sight();
        for x in [from.at.x + from.velocity.x * 0.2, back_x, from.at.x + 500.0, from.at.x - 500.0] {
            let is_spoiled = |game: &Rehearsal| game.sight.damage > from.damage || game.sight.room() != from.room();
            let mut take = Take { game: self.game, cut: &is_spoiled };
            finish(
                take.steer(40, |game| (!game.sight.is_supported()).then(|| jump | toward(&game.sight, x))).map(drop),
            )?;
            if self.game.sight.is_supported() && !is_spoiled(self.game) && self.game.sight.at.y < from.at.y + 160.0 {
                return Ok(true);
            }
            self.game.restore(&start)?;
        }
        Ok(false)
    }
}

/// Waits until the hero is in control again after a hit.
pub fn recover(game: &mut Rehearsal) -> Result<(), Fault> {
    for _ in 0..60 {
        if !matches!(game.sight.state(), "hurt" | "staggered") {
            break;
        }
        game.beat(0)?;
    }
    Ok(())
}
