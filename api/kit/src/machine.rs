//! A state machine with declared edges, timed states and one level of phases.

use hotsplice_api::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// The states of a [`Machine`]: a plain enum, with its rules beside it.
pub trait State: Copy + PartialEq + Debug + 'static {
    /// The parts of a state, such as wind-up and recovery, or `()`.
    type Phase: Copy + PartialEq + Debug + 'static;
    /// The type that durations are read from.
    type Tuning;
    /// States that every other state may go to.
    const FROM_ANYWHERE: &'static [Self] = &[];

    /// The states that this state may go to. It may restart only if it lists itself.
    fn edges(self) -> &'static [Self];

    /// How long the whole state lasts, and what follows it.
    fn deadline(self, _tuning: &Self::Tuning) -> Option<(f32, Self)> {
        None
    }

    /// This state's phases, in order. The last phase lasts until the state ends.
    fn phases(self) -> &'static [Self::Phase] {
        &[]
    }

    /// How long a phase other than the last lasts.
    fn phase_secs(self, _phase: Self::Phase, _tuning: &Self::Tuning) -> f32 {
        0.0
    }
}

/// One step of a move. A move gives those that apply, in the order listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change<S: State> {
    /// A phase ended.
    PhaseExited(S::Phase),
    /// A state ended.
    Exited(S),
    /// A state began.
    Entered(S),
    /// A phase began.
    PhaseEntered(S::Phase),
    /// The move is complete. From one phase to the next, both are the same state.
    Changed {
        /// The state before.
        from: S,
        /// The state now.
        to: S,
    },
}

/// The present state and how long it has lasted. It holds nothing else, so restoring one fires nothing.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Door { Shut, Open }
///
/// impl State for Door {
///     type Phase = ();
///     type Tuning = f32; // How long it stays open.
///
///     fn edges(self) -> &'static [Door] {
///         match self { Door::Shut => &[Door::Open], Door::Open => &[Door::Shut] }
///     }
///     fn deadline(self, open_secs: &f32) -> Option<(f32, Door)> {
///         (self == Door::Open).then_some((*open_secs, Door::Shut))
///     }
/// }
///
/// let mut door = Machine::new(Door::Shut);
/// door.go(Door::Open)?;
/// assert!(door.advance(2.0, &1.5)?.contains(&Change::Entered(Door::Shut)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Machine<S> {
    state: S,
    secs: f32,
    phase: usize,
    phase_secs: f32,
}

/// A tolerance, so that six ticks add up to a tenth of a second despite rounding.
const SLOP_SECS: f32 = 1e-5;

impl<S: State> Machine<S> {
    /// A state machine at the start of a state.
    pub fn new(state: S) -> Machine<S> {
        Machine { state, secs: 0.0, phase: 0, phase_secs: 0.0 }
    }

    /// The present state.
    pub fn state(&self) -> S {
        self.state
    }

    /// The present phase, if the state has any.
    pub fn phase(&self) -> Option<S::Phase> {
        self.state.phases().get(self.phase).or(self.state.phases().last()).copied()
    }

    /// The time in the present state, and in its present phase.
    pub fn secs(&self) -> (f32, f32) {
        (self.secs, self.phase_secs)
    }

    /// Whether [`go`](Self::go) would succeed.
    pub fn can_go(&self, to: S) -> bool {
        self.state.edges().contains(&to) || (to != self.state && S::FROM_ANYWHERE.contains(&to))
    }

    /// Changes state along a declared edge. Any other change is an error, and has no effect.
    #[track_caller]
    pub fn go(&mut self, to: S) -> Result<Vec<Change<S>>> {
        let from = self.state;
        if !self.can_go(to) {
            return Err(Error::new(format!("there is no edge from {from:?} to {to:?}")));
        }
        let left = self.phase().map(Change::PhaseExited);
        *self = Machine::new(to);
        let changes =
            [left, Some(Change::Exited(from)), Some(Change::Entered(to)), self.phase().map(Change::PhaseEntered)];
        Ok(changes.into_iter().flatten().chain([Change::Changed { from, to }]).collect())
    }

    /// Lets time pass. However long the step, it enters at most one state, or else one phase, and so skips none.
    #[track_caller]
    pub fn advance(&mut self, secs: f32, tuning: &S::Tuning) -> Result<Vec<Change<S>>> {
        let (state, deadline) = (self.state, self.state.deadline(tuning));
        let timed_phase = state.phases().get(self.phase..).and_then(|rest| rest.first_chunk::<2>());
        let phase_limit = timed_phase.map(|&[phase, _]| state.phase_secs(phase, tuning));
        for limit in [deadline.map(|(limit, _)| limit), phase_limit].into_iter().flatten() {
            if !(limit > 0.0 && limit.is_finite()) {
                return Err(Error::new(format!("a duration of {state:?} is {limit}; it must be positive and finite")));
            }
        }
        if let Some((_, next)) = deadline.filter(|(limit, _)| self.secs + secs + SLOP_SECS >= *limit) {
            return self.go(next);
        }
        self.secs += secs;
        self.phase_secs += secs;
        let Some(&[ended, begun]) = timed_phase.filter(|_| Some(self.phase_secs + SLOP_SECS) >= phase_limit) else {
            return Ok(Vec::new());
        };
        (self.phase, self.phase_secs) = (self.phase + 1, 0.0);
        Ok(vec![Change::PhaseExited(ended), Change::PhaseEntered(begun), Change::Changed { from: state, to: state }])
    }
}
