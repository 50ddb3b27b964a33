//! The copy of the game that the bot tries things on. Only its tape of buttons ever reaches the real run.

use crate::pad::{BEAT_TICKS, CONFIRM, Keys, Pad};
use crate::reach::Reach;
use crate::sight::Sight;
use hotsplice_api::{BodyKind, Rect};
use hotsplice_sim::{Fault, Sim, Snapshot};
use std::rc::Rc;

/// The game's physics layer for what can be stood on.
const SOLID: u32 = 1;
/// Presses of `confirm` that one stretch of dialogue, cards and credits may take.
const MAX_CONFIRMS: usize = 1500;

/// Why a move ended before its policy did.
pub enum Halt {
    /// What it was watching for happened.
    Cut,
    Fault(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Fault(fault)
    }
}

pub type Flow = Result<(), Halt>;

pub struct Rehearsal {
    pub sim: Sim,
    pad: Pad,
    pub reach: Reach,
    pub sight: Sight,
    /// The buttons of each beat since the copy was made.
    pub tape: Vec<Keys>,
    /// How often it has had something to read.
    pub talks: u32,
    /// Ticks run, on every branch.
    pub spent: u64,
    /// The moment that it is at, if nothing has happened since it was marked.
    resting_on: Option<Bookmark>,
}

#[derive(Clone)]
pub struct Bookmark(Rc<(Snapshot, Pad, Sight, Vec<Keys>, u32)>);

impl Bookmark {
    pub fn sight(&self) -> &Sight {
        &self.0.2
    }

    pub fn beats(&self) -> usize {
        self.0.3.len()
    }
}

impl Rehearsal {
    pub fn new(mut sim: Sim, pad: Pad, reach: Reach) -> Result<Rehearsal, Fault> {
        Ok(Rehearsal {
            sight: Sight::read(&mut sim)?,
            sim,
            pad,
            reach,
            tape: Vec::new(),
            talks: 0,
            spent: 0,
            resting_on: None,
        })
    }

    pub fn mark(&mut self) -> Result<Bookmark, Fault> {
        if let Some(bookmark) = &self.resting_on {
            return Ok(bookmark.clone());
        }
        let bookmark = Bookmark(Rc::new((
            self.sim.snapshot()?,
            self.pad.clone(),
            self.sight.clone(),
            self.tape.clone(),
            self.talks,
        )));
        Ok(self.resting_on.insert(bookmark).clone())
    }

    pub fn restore(&mut self, bookmark: &Bookmark) -> Result<(), Fault> {
        if !self.resting_on.as_ref().is_some_and(|now| Rc::ptr_eq(&now.0, &bookmark.0)) {
            let (snapshot, pad, sight, tape, talks) = &*bookmark.0;
            self.sim.restore(snapshot)?;
            (self.pad, self.sight, self.tape, self.talks) = (pad.clone(), sight.clone(), tape.clone(), *talks);
            self.resting_on = Some(bookmark.clone());
        }
        Ok(())
    }

    /// Gives the machines and the bosses other random numbers from here on.
    pub fn reseed(&mut self, seed: u64) -> anyhow::Result<()> {
        let state = hotsplice_runner::state_tree::set(&self.sim.state()?, "rng", &(!seed).into())?;
        self.resting_on = None;
        Ok(self.sim.load(&state).map(drop)?)
    }

    /// One beat, and nothing else.
    pub fn press(&mut self, keys: Keys) -> Result<(), Fault> {
        self.tape.push(keys);
        self.pad.begin_beat(&self.sight);
        self.spent += BEAT_TICKS;
        (0..BEAT_TICKS).try_for_each(|_| self.tick(keys))?;
        self.look()
    }

    /// One tick, which is left off the tape. The sight stays as it was until [`look`](Self::look).
    pub fn tick(&mut self, keys: Keys) -> Result<(), Fault> {
        self.resting_on = None;
        let frame = self.pad.frame(&mut self.sim, keys)?;
        self.sim.step(&frame).map(drop)
    }

    pub fn look(&mut self) -> Result<(), Fault> {
        self.sight = Sight::read(&mut self.sim)?;
        Ok(())
    }

    /// Presses a menu's button, at the pace of a quick reader.
    pub fn tap(&mut self, keys: Keys) -> Result<(), Fault> {
        [keys, 0, 0, 0, 0].into_iter().try_for_each(|keys| self.press(keys))
    }

    /// One beat, and then through any title, card, dialogue or credits that it leads to.
    pub fn beat(&mut self, keys: Keys) -> Result<(), Fault> {
        self.press(keys)?;
        self.read_on()
    }

    pub fn read_on(&mut self) -> Result<(), Fault> {
        for _ in 0..MAX_CONFIRMS {
            if matches!(self.sight.screen(), "play" | "shop" | "travel") {
                break;
            }
            self.talks += 1;
            self.press(0)?;
            self.tap(CONFIRM)?;
        }
        Ok(())
    }

    pub fn has_saved_since(&self, bookmark: &Bookmark) -> bool {
        *self.sim.saves() != bookmark.0.0.saves
    }

    pub fn held(&self) -> Keys {
        self.pad.held
    }

    pub fn hash(&mut self) -> Result<u64, Fault> {
        self.sim.hash()
    }

    /// The solid things in `area`, as a player would see them: the bounds of each.
    pub fn solids(&self, area: Rect, wanted: impl Fn(BodyKind) -> bool) -> Vec<Rect> {
        let mut found = Vec::new();
        self.sim.physics().outlines(area, &mut |piece| {
            if piece.settings.layers & SOLID != 0 && wanted(piece.settings.kind) {
                found.extend(piece.points.iter().map(|&point| Rect { min: point, max: point }).reduce(Rect::union));
            }
        });
        found.retain(|solid| solid.overlaps(area));
        found
    }
}

/// One try of one move, which ends as soon as `cut` holds.
pub struct Take<'a> {
    pub game: &'a mut Rehearsal,
    pub cut: &'a dyn Fn(&Rehearsal) -> bool,
}

impl Take<'_> {
    pub fn sight(&self) -> &Sight {
        &self.game.sight
    }

    pub fn beat(&mut self, keys: Keys) -> Flow {
        self.game.beat(keys)?;
        if (self.cut)(self.game) { Err(Halt::Cut) } else { Ok(()) }
    }

    pub fn hold(&mut self, keys: Keys, beats: usize) -> Flow {
        (0..beats).try_for_each(|_| self.beat(keys))
    }

    /// A new press of `button`, which is let go first if it is down.
    pub fn strike(&mut self, button: Keys, with: Keys) -> Flow {
        if self.game.held() & button != 0 {
            self.beat(with & !button)?;
        }
        self.beat(button | with)
    }

    /// Holds what `policy` asks for until it asks for nothing, and says whether that was within `beats`.
    pub fn steer(&mut self, beats: usize, mut policy: impl FnMut(&Rehearsal) -> Option<Keys>) -> Result<bool, Halt> {
        for _ in 0..beats {
            match policy(self.game) {
                Some(keys) => self.beat(keys)?,
                None => return Ok(true),
            }
        }
        Ok(false)
    }
}

/// A cut is no error.
pub fn finish(flow: Flow) -> Result<(), Fault> {
    match flow {
        Err(Halt::Fault(fault)) => Err(fault),
        Ok(()) | Err(Halt::Cut) => Ok(()),
    }
}
