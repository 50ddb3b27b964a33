//! Sessions of small games that a test declares, linked into the test's own process.

use hotsplice_api::Game;
use hotsplice_assets::Assets;
use hotsplice_input::InputFrame;
use hotsplice_reload::{Guard, Library, Session, Setup};
use hotsplice_sim::Plugin;
use std::{path::Path, sync::Arc};

/// Makes a type into a game that draws nothing: `game!(Type, |cx| first_state, |game, cx| { tick })`.
/// Any further items go into its `impl Game`.
#[macro_export]
macro_rules! game {
    ($type:ty, |$start_cx:pat_param| $start:expr, |$game:pat_param, $cx:pat_param| $tick:block $($more:tt)*) => {
        impl hotsplice_api::Game for $type {
            const NAME: &str = "Test";
            type Tuning = ();
            fn start($start_cx: &mut hotsplice_api::Context, _: &()) -> hotsplice_api::Result<Self> {
                Ok($start)
            }
            fn tick(&mut self, $cx: &mut hotsplice_api::Context, _: &()) -> hotsplice_api::Result {
                let $game = self;
                $tick
                Ok(())
            }
            fn draw(&self, _: &mut hotsplice_api::Canvas, _: &()) -> hotsplice_api::Result {
                Ok(())
            }
            $($more)*
        }
    };
}

pub fn session_setup(folder: &Path) -> Setup {
    Setup { folder: folder.join("session"), saves: folder.join("saves"), validators: &[], guard: Guard::default() }
}

pub fn linked<G: Game>() -> Library {
    Library::linked(Plugin::linked::<G>())
}

/// A new session, with its journal and its saves under `folder`.
pub fn session<G: Game>(folder: &Path) -> Session {
    session_on::<G>(folder, Arc::default())
}

pub fn session_on<G: Game>(folder: &Path, assets: Arc<Assets>) -> Session {
    Session::start(session_setup(folder), linked::<G>(), assets, 0, Default::default(), &[]).expect("the game starts")
}

/// The session that the journal under `folder` holds.
pub fn recovered<G: Game>(folder: &Path, on_disk: Arc<Assets>) -> anyhow::Result<Session> {
    let setup = session_setup(folder);
    Session::recover(setup.clone(), &setup.folder, on_disk, None, &mut || Ok(linked::<G>()))
}

/// The input of a tick in which these actions are held and pressed.
pub fn pressing(session: &Session, actions: &[&str]) -> InputFrame {
    let bits = actions.iter().map(|action| session.sim().environment().actions.bit(action).expect("it is bound")).sum();
    let mut input = InputFrame::default();
    (input.players[0].held, input.players[0].pressed) = (bits, bits);
    input
}

/// Plays some ticks, and gives the hash after each.
#[track_caller]
pub fn play_ticks(session: &mut Session, actions: &[&str], ticks: u64) -> Vec<u64> {
    let input = pressing(session, actions);
    (0..ticks).map(|_| session.step(&input).and_then(|_| session.hash()).expect("the tick runs")).collect()
}

/// The part of the state at `path`.
#[track_caller]
pub fn state_of(session: &mut Session, path: &str) -> serde_json::Value {
    let state = session.state().expect("the state can be written");
    hotsplice_runner::state_tree::get(&state, path).expect("the state has that path")
}
