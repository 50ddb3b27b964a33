//! Calls into a game, whether it was loaded or linked.

use crate::world::World;
use abi_stable::sabi_trait::TD_Opaque;
use hotsplice_api::abi::{Description, GameModule, HostRef, InstanceBox};
use hotsplice_api::codec;
use serde::{Deserialize, Serialize};
use std::{fmt, rc::Rc};

/// The largest encoded state.
const MAX_STATE_BYTES: usize = 64 << 20;

/// Is told the name of each export as it begins, and `None` as it returns.
pub type CallObserver = dyn Fn(Option<&'static str>);

/// A game's code.
#[derive(Clone)]
pub struct Plugin {
    module: GameModule,
    /// It also owns the library, if there is one, which must outlive `module` and every instance.
    observer: Option<Rc<CallObserver>>,
}

impl Plugin {
    /// A game that is part of this executable.
    pub fn linked<G: hotsplice_api::Game>() -> Plugin {
        Plugin { module: hotsplice_api::export::module::<G>(), observer: None }
    }

    /// A game from a library that `observer` keeps open.
    pub fn loaded(module: GameModule, observer: Rc<CallObserver>) -> Plugin {
        Plugin { module, observer: Some(observer) }
    }

    /// The game's name, view and tuning schema.
    pub fn describe(&self) -> Result<Description, Fault> {
        Ok(self.open()?.description)
    }

    /// An instance with no tuning or state yet.
    pub fn open(&self) -> Result<Opened, Fault> {
        let (instance, reply) = self.call("open", &mut World::default(), |host| self.module.open()(host));
        let game = Game { instance, plugin: self.clone() };
        let fault = |message| Fault { call: "open".to_owned(), message };
        let description: Description = codec::decode(&reply?).map_err(|error| fault(error.to_string()))?;
        let view = description.view;
        if ![view.x, view.y].iter().all(|side| (16.0..=4096.0).contains(side) && side.fract() == 0.0) {
            return Err(fault(format!("VIEW is {}×{}; each side must be a whole 16 to 4096", view.x, view.y)));
        }
        Ok(Opened { game, description })
    }

    fn call<T>(&self, name: &'static str, world: &mut World, export: impl FnOnce(HostRef) -> T) -> (T, Reply) {
        let observe = |call| self.observer.iter().for_each(|observer| observer(call));
        observe(Some(name));
        let value = export(HostRef::from_ptr(&mut *world, TD_Opaque));
        observe(None);
        world.physics.end_call();
        let (mut failure, reply) = (world.failure.take(), std::mem::take(&mut world.reply));
        if reply.len() > MAX_STATE_BYTES {
            failure = Some(format!("the state is {} bytes; the limit is {} MiB", reply.len(), MAX_STATE_BYTES >> 20));
        }
        (value, failure.map_or(Ok(reply), |message| Err(Fault { call: name.to_owned(), message })))
    }
}

/// A panic or an error in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The export that failed.
    pub call: String,
    /// With the file and line, where there are any.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (in the game's `{}`)", self.message, self.call)
    }
}

impl std::error::Error for Fault {}

type Reply = Result<Vec<u8>, Fault>;

/// A game that has described itself, and waits for a stage that fits it.
pub struct Opened {
    pub(crate) game: Game,
    pub description: Description,
}

/// A live instance of a game.
pub(crate) struct Game {
    // Fields drop in order: the instance goes while its library is still open.
    instance: InstanceBox,
    pub plugin: Plugin,
}

impl Game {
    pub fn call(
        &mut self,
        name: &'static str,
        world: &mut World,
        export: impl FnOnce(&mut InstanceBox, HostRef),
    ) -> Reply {
        self.plugin.call(name, world, |host| export(&mut self.instance, host)).1
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if let Err(fault) = self.call("drop", &mut World::default(), |game, host| game.close(host)) {
            eprintln!("warning: {fault}");
        }
    }
}
