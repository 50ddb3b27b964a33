//! The policy that follows one stretch of the model in the game: on foot, a take-off, a flight, and what ends it.

use crate::chart::{Anchor, Cell, Chart, FLOOR, Hold, LADDER, SPIKES, TALL, cell_of, feet_of};
use crate::field::{STRIDE_CELLS, is_on_foot};
use crate::model::{Model, State, Verb, air_step_ticks};
use crate::pad::*;
use crate::rehearsal::{Flow, Halt, Rehearsal, Take};
use crate::sight::{CHEST, Sight};
use hotsplice_api::{BodyKind, Rect, Vec2, vec2};

/// The longest wait for a lift or a moving anchor.
const PATIENCE_BEATS: usize = 400;
const FLIGHT_BEATS: usize = 120;

/// One of the ways to do the same stretch.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Style {
    /// How far past the middle of the take-off cell it jumps.
    pub late_px: f32,
    /// It backs away first, to arrive at full speed.
    pub run_up: bool,
    /// It stops before it jumps.
    pub standing: bool,
    /// It heads straight for the end, and not along the model's path.
    pub direct: bool,
    /// It holds a jump that the model cuts short, or the other way about.
    pub other_height: bool,
    /// Beats by which the steering, a dash, a kick or a cast comes later.
    pub delay: usize,
    /// On foot: it stops after so many cells.
    pub cells: Option<usize>,
    /// On foot: it slides or crawls.
    pub low: bool,
}

pub fn styles(stretch: &[(Verb, State)], is_supported: bool) -> Vec<Style> {
    let plain = Style::default();
    if !is_supported {
        let late = |delay| Style { standing: true, delay, ..plain };
        return vec![plain, Style { direct: true, delay: 1, ..plain }, late(2), late(4)];
    }
    if stretch.iter().all(|&(verb, _)| is_on_foot(verb)) {
        let short = |cells| Style { cells: Some(cells), ..plain };
        return vec![plain, Style { low: true, ..plain }, short(3), short(1)];
    }
    vec![
        plain,
        Style { late_px: 10.0, direct: true, run_up: true, ..plain },
        Style { standing: true, delay: 2, ..plain },
        Style { late_px: -12.0, other_height: true, direct: true, ..plain },
        Style { late_px: 20.0, run_up: true, delay: 1, ..plain },
        Style { standing: true, direct: true, delay: 4, ..plain },
        Style { cells: Some(3), ..plain },
        Style { low: true, standing: true, ..plain },
    ]
}

/// The way to press to come to rest at `x`.
pub fn toward(sight: &Sight, x: f32) -> Keys {
    let gap = x - (sight.at.x + sight.velocity.x * if sight.grounded { 0.05 } else { 0.09 });
    when(gap.abs() > 4.0, side(gap))
}

pub fn follow(take: &mut Take, model: &Model, start: State, stretch: &[(Verb, State)], style: Style) -> Flow {
    let lead = stretch.iter().take_while(|(verb, _)| is_on_foot(*verb)).count();
    let (on_foot, flight) = stretch.split_at(lead);
    let cells: Vec<_> = on_foot.iter().map(|&(verb, state)| (verb, model.cell(state))).collect();
    if flight.is_empty() || (style.cells.is_some() && lead > 0) {
        // A long stretch stops short, so that the next has room to prepare a jump.
        let count = style.cells.unwrap_or(if lead == STRIDE_CELLS { lead - 3 } else { lead }).min(lead);
        walk(take, &model.chart, &cells[..count], style.low)?;
        return if style.cells.is_some() { take.hold(0, 2) } else { Ok(()) };
    }
    let from = cells.last().map_or(model.cell(start), |&(_, cell)| cell);
    let &(ending, end) = &flight[flight.len() - 1];
    // A kick, a bounce and a cast are made from the state before the one that they lead to.
    let is_made_before = matches!(ending, Verb::Kick | Verb::Pogo | Verb::Reel | Verb::Swing | Verb::Sling);
    let path: Vec<_> = flight[..flight.len() - usize::from(is_made_before)]
        .iter()
        .map(|&(verb, state)| (verb, model.cell(state)))
        .collect();
    let last = path.last().map_or(from, |&(_, cell)| cell);
    let anchor = match end {
        State::Hanging(n) => Some(model.chart.anchors[n]),
        _ if ending == Verb::Sling => {
            let distance = |it: &Anchor| (it.at - feet_of(model.cell(end))).length() as u32;
            let slings =
                model.chart.anchors.iter().filter(|it| it.hold == Hold::Sling && model.chart.can_latch(last, it.at));
            slings.copied().min_by_key(distance)
        }
        _ => None,
    };
    let way = path.iter().map(|(_, cell)| cell.0 - from.0).find(|&dx| dx != 0).unwrap_or(0).signum() as f32;
    let is_cut = flight.windows(2).any(|pair| {
        matches!((pair[0].1, pair[1].1), (State::Flying { phase: ..3, .. }, State::Flying { phase: 4, .. }))
    });
    let rows = path.iter().map(|(_, cell)| from.1 - cell.1).max().unwrap_or(0);
    let is_short = (is_cut && rows <= 2 && (last.0 - from.0).abs() <= 3) != style.other_height;
    let wall = (last.0 - model.cell(end).0).signum() as f32;
    let trip = Trip { chart: &model.chart, from, path, last, ending, anchor, way, wall, is_short, style };
    if matches!(start, State::Placed(_)) && !trip.take_off(take, &cells, flight[0].0)? {
        return Ok(());
    }
    trip.fly(take)
}

/// Along cells that touch: walking, crawling, climbing and swimming.
fn walk(take: &mut Take, chart: &Chart, cells: &[(Verb, Cell)], low: bool) -> Flow {
    let (mut next, mut still) = (0, 0);
    take.steer(cells.len() * 10 + 6, |game| {
        let sight = &game.sight;
        let is_past = |n: usize| {
            let (verb, cell) = cells[n];
            let gap = feet_of(cell) - sight.at;
            let onward = n.checked_sub(1).map_or(gap.x.signum(), |before| (cell.0 - cells[before].1.0) as f32);
            match verb {
                Verb::Climb if chart.is(cell, FLOOR) && n + 1 == cells.len() => gap.y.abs() < 2.0,
                Verb::Climb if chart.is(cell, FLOOR) && cells[n + 1].0 != Verb::Climb => gap.y.abs() < 2.0,
                Verb::Climb => gap.y.abs() < 6.0 && gap.x.abs() < 9.0,
                Verb::Swim => gap.x.abs() < 7.0 && (-6.0..11.0).contains(&gap.y),
                _ => gap.x * onward < 6.0 && gap.x.abs() < 24.0,
            }
        };
        // A current can sweep the hero by a cell or two.
        let is_near = |n: &usize| sight.state() == "swim" && (feet_of(cells[*n].1) - sight.at).length() < 14.0;
        next = (next..cells.len()).rfind(is_near).unwrap_or(next);
        while next < cells.len() && is_past(next) {
            next += 1;
        }
        still = if sight.velocity == Vec2::ZERO { still + 1 } else { 0 };
        let &(verb, cell) = cells.get(next).filter(|_| still < 4)?;
        let gap = feet_of(cell) - sight.at;
        let upright = if gap.y < 0.0 { UP } else { DOWN };
        Some(match verb {
            Verb::Climb if gap.x.abs() > 6.0 && sight.state() != "climb" => toward(sight, feet_of(cell).x),
            Verb::Climb if sight.state() == "run" && gap.y > 0.0 => 0,
            Verb::Climb => upright,
            _ if sight.state() == "swim" => {
                when(gap.x.abs() > 3.0, side(gap.x)) | when(gap.y > 2.0, DOWN) | when(gap.y < -8.0, UP)
            }
            _ if sight.state() == "climb" => side(gap.x) | if gap.y.abs() > 1.0 { upright } else { JUMP },
            _ => side(gap.x) | when(low || cells[next..].iter().take(2).any(|&(_, cell)| !chart.is(cell, TALL)), DOWN),
        })
    })?;
    Ok(())
}

/// The part of a stretch that is in the air.
struct Trip<'a> {
    chart: &'a Chart,
    from: Cell,
    path: Vec<(Verb, Cell)>,
    last: Cell,
    ending: Verb,
    anchor: Option<Anchor>,
    /// The side that it first moves to.
    way: f32,
    /// The side of the wall that it kicks.
    wall: f32,
    is_short: bool,
    style: Style,
}

impl Trip<'_> {
    /// Says whether there is a flight to make.
    fn take_off(&self, take: &mut Take, cells: &[(Verb, Cell)], verb: Verb) -> Result<bool, Halt> {
        let (style, way, origin) = (self.style, self.way, feet_of(self.from));
        // The last steps of a run are part of the jump.
        let is_plain = |&&(verb, cell): &&(Verb, Cell)| {
            verb == Verb::Walk && self.chart.is(cell, TALL) && (self.from.0 - cell.0) as f32 * way >= 0.0
        };
        let leaps = matches!(verb, Verb::Jump | Verb::SlideJump) && way != 0.0;
        let run = if leaps { cells.iter().rev().take(3).take_while(is_plain).count() } else { 0 };
        walk(take, self.chart, &cells[..cells.len() - run], style.low)?;
        let waits = self.ending == Verb::Board || self.anchor.is_some_and(|it| it.roam_px > 12.0 && !it.from_air);
        let moves_at_once = self.path.iter().take(3).any(|(_, cell)| cell.0 != self.from.0);
        let runs = leaps && take.sight().grounded && (verb == Verb::SlideJump || (moves_at_once && !style.standing));
        if (waits || (!runs && verb != Verb::StepOff && self.anchor.is_none()) || style.standing)
            && take.sight().state() != "climb"
        {
            let x = origin.x - if runs { way * 12.0 } else { 0.0 };
            take.steer(20, |game| {
                (toward(&game.sight, x) != 0 || game.sight.velocity.x.abs() > 80.0).then(|| toward(&game.sight, x))
            })?;
        }
        if self.ending == Verb::Board
            && !take.steer(PATIENCE_BEATS, |game| self.deck(game, 12.0).is_none().then_some(0))?
        {
            return Ok(false);
        }
        match verb {
            Verb::Board => {
                take.steer(12, |game| {
                    self.deck(game, 12.0)
                        .map(|deck| toward(&game.sight, deck.center().x.clamp(origin.x - 36.0, origin.x + 36.0)))
                        .filter(|&keys| keys != 0)
                })?;
                return Ok(false);
            }
            Verb::StepOff => {
                let crawl = when(!self.chart.is(self.from, TALL), DOWN);
                take.steer(14, |game| game.sight.grounded.then_some(side(way) | crawl))?;
            }
            Verb::Drop => {
                take.beat(DOWN)?;
                take.strike(JUMP, DOWN)?;
            }
            Verb::Jump | Verb::SlideJump => {
                if runs {
                    self.run_up(take, verb == Verb::SlideJump)?;
                }
                take.steer(40, |game| {
                    (game.sight.state() == "swim" && game.sight.velocity.y.abs() > 30.0).then_some(0)
                })?;
                take.strike(JUMP, when(runs || (moves_at_once && style.delay == 0), side(way)))?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn run_up(&self, take: &mut Take, slides: bool) -> Flow {
        let (way, origin) = (self.way, feet_of(self.from));
        let reach = &self.chart.reach;
        let is_far = self.last.0.abs_diff(self.from.0) >= reach.standing_gap_tiles;
        let line = origin.x + way * (self.style.late_px + if is_far { 6.0 } else { 0.0 });
        let ahead = |sight: &Sight| (line - sight.at.x) * way;
        let is_ready = take.sight().velocity.x * way > reach.running_from() && (!slides || ahead(take.sight()) > 8.0);
        if (self.style.run_up || slides || is_far) && !is_ready {
            let room = (1..=3).take_while(|n| self.chart.is_place((self.from.0 - way as i32 * n, self.from.1))).count();
            let back = origin.x - way * 16.0 * room as f32;
            take.steer(14, |game| ((game.sight.at.x - back) * way > 12.0).then_some(side(-way)))?;
        }
        let mut beats = 0;
        take.steer(24, |game| {
            let (sight, speed) = (&game.sight, game.sight.velocity.x * way);
            beats += 1;
            let is_blocked = beats > 2 && speed.abs() < 1.0;
            let goes_on = sight.grounded && !is_blocked && ahead(sight) > speed.max(0.0) * 0.025;
            goes_on
                .then(|| side(way) | when(slides && ahead(sight) < 28.0 && speed > reach.running_from() - 10.0, DOWN))
        })?;
        Ok(())
    }

    /// The lift that is at the end of the flight.
    fn deck(&self, game: &Rehearsal, slack_px: f32) -> Option<Rect> {
        let spot = feet_of(self.last);
        let decks = game.solids(Rect::around(spot, vec2(slack_px, slack_px) * 2.0), |kind| kind == BodyKind::Kinematic);
        decks.into_iter().find(|deck| (deck.min.y - spot.y).abs() <= slack_px)
    }

    fn fly(&self, take: &mut Take) -> Flow {
        let (style, end) = (self.style, feet_of(self.last));
        let air: Vec<_> =
            self.path.iter().filter(|(verb, _)| matches!(verb, Verb::Air | Verb::Dash | Verb::StepOff)).collect();
        let onward = (self.last.0 - self.from.0).signum();
        let inland = self.ending == Verb::Land && self.chart.is_place((self.last.0 + onward, self.last.1));
        let end_x = end.x + if inland { onward as f32 * 6.0 } else { 0.0 };
        let mut dash = air.iter().position(|(verb, _)| *verb == Verb::Dash);
        let mut jump = take.game.held() & JUMP;
        let (mut left_ground, mut due) = (!take.sight().is_supported(), 0);
        for beat in
            0..if air.is_empty() && self.anchor.is_some() && !left_ground { PATIENCE_BEATS } else { FLIGHT_BEATS }
        {
            let sight = take.sight().clone();
            let step = (beat + 1) * BEAT_TICKS as usize / air_step_ticks(&self.chart.reach);
            left_ground |= !sight.is_supported();
            if sight.is_supported() && (left_ground || (beat > 3 && self.anchor.is_none_or(|it| it.roam_px <= 12.0))) {
                break;
            }
            jump = when(!(self.is_short && beat >= 2), jump);
            let mut x = if style.direct { None } else { air.get(step + 1) }.map_or(end_x, |(_, cell)| feet_of(*cell).x);
            if let Some(deck) =
                (self.ending == Verb::Board && step + 2 >= air.len()).then(|| self.deck(take.game, 56.0)).flatten()
            {
                x = x.max(deck.min.x + 12.0).min(deck.max.x - 12.0);
            }
            let is_late = style.standing && beat < style.delay;
            let mut keys = jump | when(!is_late, toward(&sight, x));
            if let Some(at) = dash.filter(|&at| step >= at) {
                let before = at.checked_sub(1).map_or(self.from, |before| air[before].1);
                due += 1;
                if due > style.delay {
                    let way = side((air[at].1.0 - before.0) as f32);
                    take.strike(DASH, way)?;
                    take.hold(way, 2)?;
                    (dash, jump) = (None, 0);
                    continue;
                }
            }
            match self.ending {
                Verb::Grab if (sight.at.x - end.x).abs() < 9.0 && self.chart.is(cell_of(sight.at), LADDER) => {
                    keys |= UP
                }
                Verb::Kick if step + 2 >= air.len() => {
                    keys = jump | side(self.wall);
                    let is_there = (sight.at.x - end.x) * self.wall > -2.0 && sight.velocity.x * self.wall < 1.0;
                    if is_there && (sight.velocity.y > -150.0 || sight.at.y < end.y) {
                        due += 1;
                        if due > style.delay {
                            take.strike(JUMP, side(self.wall))?;
                            return take.hold(JUMP | side(-self.wall), 2);
                        }
                    }
                }
                Verb::Pogo if sight.velocity.y > 0.0 => {
                    let reach = 26.0 + sight.velocity.y * 0.1 - style.delay as f32 * 6.0;
                    if (0..=reach as i32 / 8)
                        .any(|n| self.chart.is(cell_of(sight.at + vec2(0.0, n as f32 * 8.0)), SPIKES))
                    {
                        let way = side(onward as f32);
                        take.strike(ATTACK, DOWN | way)?;
                        return take.steer(6, |game| (game.sight.velocity.y > 0.0).then_some(way | JUMP)).map(drop);
                    }
                }
                _ => {}
            }
            if let Some(anchor) = self.anchor {
                let offset = anchor.at - sight.chest();
                let is_time = anchor.hold == Hold::Reel || air.is_empty() || step >= air.len();
                if is_time && offset.length() < self.chart.reach.cable_px + 15.0 && !(anchor.from_air && sight.grounded)
                {
                    let is_ours = |at: Vec2| (at - anchor.at).length() <= anchor.roam_px;
                    let aimed = aim(offset) & !when(sight.grounded, DOWN);
                    if sight.marked().is_some_and(is_ours) {
                        due += 1;
                        if due > style.delay {
                            return cast(take, anchor.hold, take.game.held() & (LEFT | RIGHT | UP | DOWN));
                        }
                    }
                    // While it waits for one that moves, it must not run off its ledge.
                    let stays =
                        sight.grounded && anchor.roam_px > 12.0 && sight.number("player.facing") * offset.x > 0.0;
                    keys = jump | when(!stays, aimed);
                } else if sight.grounded {
                    keys = toward(&sight, (anchor.at - CHEST).x);
                }
            }
            take.beat(keys)?;
        }
        Ok(())
    }
}

/// Fires the cable at what is marked, and goes on until the hero hangs or is free again.
pub fn cast(take: &mut Take, hold: Hold, aimed: Keys) -> Flow {
    take.strike(TETHER, aimed)?;
    let (button, mut beats) = (when(hold == Hold::Swing, TETHER), 0);
    take.steer(40, |game| {
        beats += 1;
        match game.sight.cable() {
            "swing" if hold == Hold::Swing => None,
            "none" | "" if beats > 2 => None,
            _ => Some(button),
        }
    })?;
    Ok(())
}
