//! Calls into a game, whether it was loaded from a library or linked in.

use crate::{Call, Fault};
use hotsplice_api::boundary::{Description, Instance};
use hotsplice_api::codec;
use std::rc::Rc;

/// The largest encoded state.
const MAX_STATE_BYTES: usize = 64 << 20;

/// Is told of each call as it begins, and `None` as it returns.
pub type CallObserver = dyn Fn(Option<Call>);

/// A game's code.
#[derive(Clone)]
pub struct Plugin {
    instantiate: Rc<dyn Fn() -> Box<dyn Instance>>,
    /// It also owns the library, if there is one, which must outlive every instance.
    observer: Option<Rc<CallObserver>>,
}

impl Plugin {
    /// A game that is part of this executable.
    pub fn linked<G: hotsplice_api::Game>() -> Plugin {
        Plugin { instantiate: Rc::new(hotsplice_api::export::instance::<G>), observer: None }
    }

    /// A game from a library that `observer` keeps open.
    pub fn loaded(instantiate: impl Fn() -> Box<dyn Instance> + 'static, observer: Rc<CallObserver>) -> Plugin {
        Plugin { instantiate: Rc::new(instantiate), observer: Some(observer) }
    }

    /// The game's name, view and tuning schema.
    pub fn describe(&self) -> Result<Description, Fault> {
        Ok(self.open()?.description)
    }

    /// An instance with no tuning or state yet.
    pub fn open(&self) -> Result<Opened, Fault> {
        let mut game = Game { instance: (self.instantiate)(), plugin: self.clone() };
        let described = game.call(Call::Describe, |game| game.describe())?;
        let description: Description = codec::decode(&described).map_err(|error| Fault::new(Call::Describe, error))?;
        let view = description.view;
        if ![view.x, view.y].iter().all(|side| (16.0..=4096.0).contains(side) && side.fract() == 0.0) {
            let message = format!("VIEW is {}×{}; each side must be a whole 16 to 4096", view.x, view.y);
            return Err(Fault::new(Call::Describe, message));
        }
        Ok(Opened { game, description })
    }
}

/// A game that has described itself, and waits for an environment that fits it.
pub struct Opened {
    pub(crate) game: Game,
    pub description: Description,
}

/// A live instance of a game.
pub(crate) struct Game {
    // Fields drop in order: the instance goes while its library is still open.
    instance: Box<dyn Instance>,
    pub plugin: Plugin,
}

impl Game {
    pub fn call<T>(
        &mut self,
        call: Call,
        run: impl FnOnce(&mut dyn Instance) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let observe = |call| self.plugin.observer.iter().for_each(|observer| observer(call));
        observe(Some(call));
        let outcome = run(&mut *self.instance);
        observe(None);
        outcome.map_err(|message| Fault::new(call, message))
    }

    /// A call that gives the state, or a part of it.
    pub fn encode(
        &mut self,
        call: Call,
        run: fn(&mut dyn Instance) -> Result<Vec<u8>, String>,
    ) -> Result<Vec<u8>, Fault> {
        let bytes = self.call(call, run)?;
        if bytes.len() > MAX_STATE_BYTES {
            let message = format!("the state is {} bytes; the limit is {} MiB", bytes.len(), MAX_STATE_BYTES >> 20);
            return Err(Fault::new(call, message));
        }
        Ok(bytes)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if let Err(fault) = self.call(Call::Drop, |game| game.close()) {
            log::warn!("{fault}");
        }
    }
}
