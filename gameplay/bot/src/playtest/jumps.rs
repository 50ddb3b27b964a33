//! How wide the window of each of the bot's presses is: how far it can be shifted before the hero misses her landing.

use crate::follow::toward;
use crate::pad::*;
use crate::rehearsal::{Bookmark, Rehearsal};
use hotsplice_api::Vec2;
use hotsplice_sim::Fault;

/// A flight begins this long before its press, so that the press can be made early.
pub const LEAD_BEATS: usize = 4;
const LEAD_TICKS: usize = LEAD_BEATS * BEAT_TICKS as usize;
/// No window is measured beyond this, which is 200 ms.
pub const WIDEST_TICKS: u32 = 12;
/// How much longer than the bot's a flight may take.
const SLACK_TICKS: usize = 45;
/// A landing is as good as the bot's within this distance.
const NEAR: Vec2 = hotsplice_api::vec2(40.0, 20.0);

/// One press of the jump, the cable or the dash, and the rest of the way to the ground.
pub struct Flight {
    pub start: Bookmark,
    /// The keys of each beat from the start to the landing.
    pub keys: Vec<Keys>,
    pub landing: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub ticks: u32,
    /// Whether any of the shifted presses that were tried cost health.
    pub hurts: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Landed,
    Missed,
    Hurt,
}

impl Flight {
    pub fn window(&self, game: &mut Rehearsal) -> Result<Window, Fault> {
        let mut hurts = false;
        let mut lands = |shift: i32| -> Result<bool, Fault> {
            // A person who is early or late with one press may keep the rest in step with it, or not.
            for moves_the_rest in [true, false] {
                match self.try_shifted(game, shift, moves_the_rest)? {
                    Outcome::Landed => return Ok(true),
                    outcome => hurts |= outcome == Outcome::Hurt,
                }
            }
            Ok(false)
        };
        let mut ticks = 1;
        for way in [-1, 1] {
            // A window is taken to have no holes, so its edge is found by halving.
            let (mut good, mut bad) = (0, (WIDEST_TICKS - ticks + 1) as i32);
            let mut next = bad - 1;
            while next > good {
                *if lands(way * next)? { &mut good } else { &mut bad } = next;
                next = (good + bad) / 2;
            }
            ticks += good as u32;
        }
        Ok(Window { ticks, hurts })
    }

    /// The keys of each tick, with the press later by `shift` ticks.
    fn shifted(&self, shift: i32, moves_the_rest: bool) -> Vec<Keys> {
        let at = |tick: i32| self.keys[(tick.max(0) as usize / BEAT_TICKS as usize).min(self.keys.len() - 1)];
        let (press, length) = (LEAD_TICKS as i32, self.keys.len() as i32 * BEAT_TICKS as i32);
        let button = at(press) & !at(press - 1) & (JUMP | TETHER | DASH);
        let keys = |tick: i32| {
            let moved = if tick < press + shift { at(tick.min(press - 1)) } else { at(tick - shift) };
            // The button has to be up for a tick before it can be pressed.
            let moved = if tick == press + shift - 1 { moved & !button } else { moved };
            if moves_the_rest { moved } else { at(tick) & !button | moved & button }
        };
        (0..length + if moves_the_rest { shift } else { 0 }).map(keys).collect()
    }

    fn try_shifted(&self, game: &mut Rehearsal, shift: i32, moves_the_rest: bool) -> Result<Outcome, Fault> {
        game.restore(&self.start)?;
        let (keys, start) = (self.shifted(shift, moves_the_rest), self.start.sight());
        let is_press = |tick: &usize| keys[*tick] & !keys[tick - 1] & (JUMP | TETHER | DASH) != 0;
        let last_press = (1..keys.len()).rfind(is_press).unwrap_or(0);
        for tick in 0..keys.len() + SLACK_TICKS {
            let sight = &game.sight;
            let planned = keys.get(tick).copied().unwrap_or(keys[keys.len() - 1] & UP);
            // On the way down from the last press, anyone steers for the landing.
            let steers = tick > last_press && (tick >= keys.len() || sight.state() == "fall");
            game.tick(if steers { planned & !(LEFT | RIGHT) | toward(sight, self.landing.x) } else { planned })?;
            if !tick.is_multiple_of(BEAT_TICKS as usize) {
                continue;
            }
            game.look()?;
            let (sight, miss) = (&game.sight, game.sight.at - self.landing);
            if sight.damage > start.damage {
                return Ok(Outcome::Hurt);
            } else if tick > last_press && sight.is_supported() && miss.x.abs() < NEAR.x && miss.y.abs() < NEAR.y {
                return Ok(Outcome::Landed);
            }
        }
        Ok(Outcome::Missed)
    }
}
