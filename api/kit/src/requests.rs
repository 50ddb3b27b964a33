//! Requests: work that is asked for anywhere in a tick, and done at one place in it.

use hotsplice_api::Result;
use serde::{Deserialize, Serialize};

/// Whether a request runs while a menu is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PausePolicy {
    /// The request runs at once, as saving, loading and travel must.
    RunsUnderMenu,
    /// The request waits until the menu has closed.
    WaitsForPlay,
}

/// Something that can be queued. There is no default policy, so a new kind does not compile until it states one.
pub trait Request {
    /// Whether this request runs while a menu is open.
    fn pause_policy(&self) -> PausePolicy;
}

/// The queue. It belongs to the game and not to a room, so what waits behind a room change is still there after it.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// enum Errand { Save, Respawn }
///
/// impl Request for Errand {
///     fn pause_policy(&self) -> PausePolicy {
///         match self { Errand::Save => PausePolicy::RunsUnderMenu, Errand::Respawn => PausePolicy::WaitsForPlay }
///     }
/// }
///
/// #[derive(Default)]
/// struct World { errands: Requests<Errand>, done: u32 }
///
/// let (mut world, paused) = (World::default(), true);
/// world.errands.push(Errand::Respawn);
/// world.errands.push(Errand::Save);
/// Requests::run(&mut world, |world| &mut world.errands, paused, |world, _errand| Ok(world.done += 1))?;
/// assert_eq!((world.done, world.errands.waiting().len()), (1, 1));
/// # Ok::<(), Error>(())
/// ```
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Requests<R>(Vec<R>);

impl<R> Default for Requests<R> {
    fn default() -> Requests<R> {
        Requests(Vec::new())
    }
}

impl<R: Request> Requests<R> {
    /// Queues a request.
    pub fn push(&mut self, request: R) {
        self.0.push(request);
    }

    /// The requests that are waiting, oldest first.
    pub fn waiting(&self) -> &[R] {
        &self.0
    }

    /// Runs those that may run now, oldest first. `queue` finds this queue in `game`, so that `run` can have all of
    /// the game. What `run` queues waits for the next call.
    pub fn run<G>(
        game: &mut G,
        queue: fn(&mut G) -> &mut Requests<R>,
        paused: bool,
        mut run: impl FnMut(&mut G, R) -> Result,
    ) -> Result {
        let may_run = |request: &mut R| !paused || request.pause_policy() == PausePolicy::RunsUnderMenu;
        // Taken out first, so that even a load that replaces the whole game cannot drop the rest.
        let mut waiting = std::mem::take(&mut queue(game).0);
        let due: Vec<_> = waiting.extract_if(.., may_run).collect();
        let outcome = due.into_iter().try_for_each(|request| run(game, request));
        queue(game).0.splice(..0, waiting);
        outcome
    }
}
