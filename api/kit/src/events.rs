//! Events: the code that causes something does not know who cares.

use hotsplice_api::{Error, Result};
use std::{collections::VecDeque, fmt::Debug};

/// Listeners may emit, and those events may cause more, this many times over.
const MAX_GENERATIONS: usize = 16;
const MAX_EVENTS: usize = 100_000;

/// The events of one tick. It is drained within the tick, so it is no part of the state.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// #[derive(Debug)]
/// enum Event { Collected, Scored(u32) }
///
/// let (mut events, mut score) = (Events::default(), 0);
/// events.emit(Event::Collected);
/// events.dispatch(|event, events| {
///     match event {
///         Event::Collected => events.emit(Event::Scored(10)),
///         Event::Scored(points) => score += points,
///     }
///     Ok(())
/// })?;
/// assert_eq!(score, 10);
/// # Ok::<(), Error>(())
/// ```
pub struct Events<E>(VecDeque<E>);

impl<E> Default for Events<E> {
    fn default() -> Events<E> {
        Events(VecDeque::new())
    }
}

impl<E: Debug> Events<E> {
    /// Queues an event.
    pub fn emit(&mut self, event: E) {
        self.0.push_back(event);
    }

    /// Hands over every event in the order emitted. What `listeners` emits goes to the back of the queue.
    /// A cascade that does not end is an error.
    #[track_caller]
    pub fn dispatch(&mut self, mut listeners: impl FnMut(&E, &mut Events<E>) -> Result) -> Result {
        for _ in 0..MAX_GENERATIONS {
            if self.0.is_empty() || self.0.len() > MAX_EVENTS {
                break;
            }
            for event in std::mem::take(&mut self.0) {
                listeners(&event, self)?;
            }
        }
        match std::mem::take(&mut self.0).front() {
            Some(event) => {
                Err(Error::new(format!("the cascade of events does not end: {event:?} is still being emitted")))
            }
            None => Ok(()),
        }
    }
}
